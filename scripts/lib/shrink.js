// Makes the release wasm small.

import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";

/**
 * The functions that word a panic. In wasm that message goes nowhere and the panic ends in a trap,
 * so they may as well trap at once: every check stays, and all that only they needed goes.
 */
const panics = [
  /core(\[\w+\])?::(panicking::|option::\w+_failed|result::unwrap_failed|cell::panic_)/,
  /core(\[\w+\])?::(slice|str)::(\w+::)*\w+_fail/,
  /std(\[\w+\])?::(panicking::(begin_panic|panic_handler|panic_with_hook)|alloc::rust_oom)/,
  /alloc(\[\w+\])?::(raw_vec::(capacity_overflow|handle_error)|alloc::handle_alloc_error)/,
];

const [CUSTOM_SECTION, CODE_SECTION, FUNCTION_NAMES] = [0, 10, 1];
const [UNREACHABLE, END] = [0x00, 0x0b];

class Reader {
  /** @param {Buffer} bytes */
  constructor(bytes) {
    this.bytes = bytes;
    this.at = 0;
  }

  number() {
    for (let value = 0, scale = 1; ; scale *= 128) {
      const byte = this.bytes[this.at++];
      value += (byte % 128) * scale;
      if (byte < 128) return value;
    }
  }

  /** A length, then that many bytes. */
  block() {
    const length = this.number();
    this.at += length;
    return new Reader(this.bytes.subarray(this.at - length, this.at));
  }

  sections() {
    const sections = [];
    while (this.at < this.bytes.length) sections.push({ id: this.number(), content: this.block() });
    return sections;
  }
}

/**
 * Overwrites their bodies in place, which leaves every offset as it is.
 * @param {Buffer} wasm
 */
function trapOnPanics(wasm) {
  const sections = new Reader(wasm.subarray(8)).sections();
  const code = sections.find(({ id }) => id === CODE_SECTION)?.content;
  const names = sections
    .find(({ id, content }) => id === CUSTOM_SECTION && content.block().bytes.toString() === "name")
    ?.content.sections()
    .find(({ id }) => id === FUNCTION_NAMES)?.content;
  if (!code || !names) throw new Error("the wasm has lost the names of its functions");
  const imports = WebAssembly.Module.imports(new WebAssembly.Module(new Uint8Array(wasm)));
  const imported = imports.filter(({ kind }) => kind === "function").length;
  const bodies = Array.from({ length: code.number() }, () => code.block().bytes);
  for (let left = names.number(); left > 0; left--) {
    const [body, name] = [bodies[names.number() - imported], names.block().bytes.toString()];
    // The first zero says that there are no locals.
    if (panics.some((pattern) => pattern.test(name))) body?.fill(UNREACHABLE).fill(END, body.length - 1);
  }
}

/** @param {string} path */
export function shrink(path) {
  const wasm = readFileSync(path);
  trapOnPanics(wasm);
  writeFileSync(path, wasm);
  // Rust's stack lies lowest in memory, and would overflow before it reached the first kilobyte.
  const passes = ["--low-memory-unused", "--zero-filled-memory", "-Oz", "--gufa", "-Oz", "--strip-producers"];
  execFileSync("wasm-opt", [path, "-o", path, ...passes], { stdio: "inherit" });
}
