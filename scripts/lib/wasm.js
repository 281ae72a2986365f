// Cuts the release wasm in two, optimises each part and gzips it: see docs/architecture.md.

import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipAsync } from "@gfx/zopfli";
import { functionsBehind, withoutRelocations } from "./relocations.js";

/** In src/web/late.rs. What only it leads to is not needed for the first answer. */
const GATE = "with_whole_program";
// Functions of like names are alike, so that gzip finds more to share between neighbours.
// Rust's stack lies lowest in memory, and would overflow before it reached the first kilobyte.
const PASSES = ["--low-memory-unused", "-Oz", "--reorder-functions-by-name", "--strip-debug", "--strip-producers"];

/**
 * @param {string} linked the module as the linker wrote it
 * @param {string} bound the module as wasm-bindgen rewrote it
 * @param {string} folder where to work
 */
export async function splitWasm(linked, bound, folder) {
  const [names, first, rest] = ["names.txt", "first.wasm", "rest.wasm"].map((name) => join(folder, name));
  writeFileSync(names, functionsBehind(readFileSync(linked), GATE).join("\n"));
  writeFileSync(first, withoutRelocations(readFileSync(bound)));
  execFileSync("wasm-split", [
    first,
    `--split-funcs=@${names}`,
    "--no-placeholders",
    "-g",
    "-q",
    "-o1",
    first,
    "-o2",
    rest,
  ]);
  return { first: await optimised(first), rest: await optimised(rest) };
}

/** @param {string} path */
async function optimised(path) {
  execFileSync("wasm-opt", [path, "-o", path, ...PASSES], { stdio: "inherit" });
  // Zopfli writes ordinary gzip, about 6% smaller than zlib's.
  return Buffer.from(await gzipAsync(readFileSync(path), { numiterations: 5 }));
}
