// Cuts the wasm in two, binds it to JavaScript, and optimises and gzips each part: see docs/architecture.md.

import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { promisify } from "node:util";
import { gzipSync } from "node:zlib";
import { gzipAsync } from "@gfx/zopfli";

const run = promisify(execFile);
const WASM_OPT = createRequire(import.meta.url).resolve("binaryen/bin/wasm-opt");
// Functions of like names are alike, so that gzip finds more to share between neighbours.
// Rust's stack lies lowest in memory, and would overflow before it reached the first kilobyte.
const PASSES = ["--low-memory-unused", "-Oz", "--reorder-functions-by-name", "--strip-debug", "--strip-producers"];

/**
 * Gives the path of wasm-bindgen's script, and the two gzipped parts.
 * @param {string} linked the module as the linker wrote it
 * @param {string} folder where to work
 * @param {boolean} isRelease false skips the slow steps
 */
export async function cutWasm(linked, folder, isRelease) {
  await run("wasm-split-cli", [linked, folder]);
  // The rest shares the first part's memory and table, which the linker exports.
  const binding = ["--target=web", "--keep-lld-exports", "--no-demangle", "--no-typescript"];
  await run("wasm-bindgen", [...binding, "--out-dir", folder, join(folder, "main.wasm")]);
  const packed = isRelease ? optimised : (/** @type {string} */ path) => gzipSync(readFileSync(path), { level: 1 });
  const [first, rest] = await Promise.all(
    ["main_bg.wasm", "split_rest.wasm"].map((name) => packed(join(folder, name))),
  );
  return { bindings: join(folder, "main.js"), first, rest };
}

/** @param {string} path */
async function optimised(path) {
  await run(process.execPath, [WASM_OPT, path, "-o", path, ...PASSES]);
  // Zopfli writes ordinary gzip, about 6% smaller than zlib's.
  return Buffer.from(await gzipAsync(readFileSync(path), { numiterations: 5 }));
}
