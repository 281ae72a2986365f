// Compiles static/packer, and packs the page's wasm with it.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { convert } from "../../static/js/packer.js";

/**
 * The label gives the plain length and its hash.
 * @param {Buffer} plain
 * @param {string} folder where to compile
 */
export async function pack(plain, folder) {
  const path = join(folder, "packer.wasm");
  const options = ["--edition=2024", "--crate-type=cdylib", "--target=wasm32-unknown-unknown"];
  const tuning = ["-Copt-level=3", "-Clto", "-Cstrip=symbols"];
  execFileSync("rustc", [...options, ...tuning, "static/packer/lib.rs", "-o", path], { stdio: "inherit" });
  const packer = Buffer.from(readFileSync(path));
  const packed = Buffer.from(await convert(packer, plain));
  if (!plain.equals(await convert(packer, packed, plain.length))) throw new Error("the packed wasm does not unpack");
  return { packer, packed, label: `${plain.length} ${createHash("sha256").update(plain).digest("base64")}` };
}
