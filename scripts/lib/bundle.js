// Trunk's post-build hook: folds the wasm, its script and the styles into one index.html.

import { createHash } from "node:crypto";
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { buildSync, transformSync } from "esbuild";
import { licences } from "./licences.js";
import { pack } from "./pack.js";
import { shrink } from "./shrink.js";

const staging = process.env.TRUNK_STAGING_DIR ?? "dist";
const isRelease = process.env.TRUNK_PROFILE === "release";
const target = ["chrome120", "firefox121", "safari17.4"];

function script() {
  const { outputFiles } = buildSync({
    entryPoints: ["static/js/boot.js"],
    alias: { "retenue:wasm": resolve(staging, "retenue.js"), "retenue:browser": resolve("static/js/browser.js") },
    define: { "import.meta.url": '""' },
    bundle: true,
    format: "iife",
    // wasm-bindgen lists an imported module once for each block that uses it.
    logOverride: { "duplicate-object-key": "silent" },
    minify: isRelease,
    target,
    write: false,
  });
  return outputFiles[0].text;
}

/** The base comes first, so that a component's rules win over it. */
function style() {
  const sheets = ["static/css/base", "static/css"].flatMap((folder) =>
    readdirSync(folder)
      .filter((name) => name.endsWith(".css"))
      .sort()
      .map((name) => readFileSync(join(folder, name), "utf8")),
  );
  return transformSync(sheets.join("\n"), { loader: "css", minify: isRelease, target }).code;
}

/**
 * @param {string} js
 * @param {string} css
 */
function policy(js, css) {
  const hash = (/** @type {string} */ text) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
  return [
    "default-src 'none'",
    `script-src ${hash(js)} 'wasm-unsafe-eval'`,
    `style-src ${hash(css)}`,
    "worker-src blob:",
    "frame-src 'self' file:",
    "img-src data: blob:",
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");
}

/**
 * Data that the script reads, and the browser does not run.
 * @param {string} id
 * @param {string} text
 */
function data(id, text) {
  return `<script id="${id}" type="text/plain">${text.replaceAll("<", "‹")}</script>`;
}

/** A development build skips the slow part, and holds its wasm as it is. */
async function wasm() {
  const path = join(staging, "retenue_bg.wasm");
  if (!isRelease) return data("wasm", readFileSync(path, "base64"));
  shrink(path);
  const { packer, packed, label } = await pack(readFileSync(path), staging);
  return data("wasm", packed.toString("base64")) + data("packer", packer.toString("base64")) + data("label", label);
}

const [js, css] = [script(), style()];
const notices = licences();
/** @type {Record<string, string>} */
const parts = {
  policy: `<meta http-equiv="Content-Security-Policy" content="${policy(js, css)}">`,
  style: `<style>${css}</style>`,
  program: `${await wasm()}${data("licences", notices)}<script>${js}</script>`,
};
const page = readFileSync(join(staging, "index.html"), "utf8").replace(/<!-- (\w+) -->/g, (_, name) => parts[name]);

for (const name of readdirSync(staging)) rmSync(join(staging, name), { recursive: true });
writeFileSync(join(staging, "index.html"), page);
writeFileSync(join(staging, "LICENSES.txt"), notices);
