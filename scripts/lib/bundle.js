// Folds the wasm, its script and the styles into dist/index.html, in the order in which a visitor needs
// them: node scripts/lib/bundle.js WASM [--dev]

import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { buildSync } from "esbuild";
import { licences } from "./licences.js";
import { cutWasm } from "./wasm.js";

const [linked, mode] = process.argv.slice(2);
const isRelease = mode !== "--dev";
/** The oldest browsers of docs/browsers.md. */
const target = ["chrome111", "firefox121", "safari16.4", "ios16.4"];
/** A browser older than those must still be able to read the script, which then tells it so. */
const SCRIPT_TARGET = "es2017";
/** The page compiles each piece of the wasm while the next one arrives. */
const PIECE_BYTES = 48_000;

/** @param {import("esbuild").BuildOptions} options */
function bundled(options) {
  return buildSync({ target, ...options, bundle: true, minify: isRelease, write: false }).outputFiles[0].text;
}

/** @param {string} bindings the script that wasm-bindgen wrote */
function script(bindings) {
  // The cutter's own loader fetches a second file. Ours takes its place.
  const loader = `export * from ${JSON.stringify(resolve("static/js/late.js"))};`;
  writeFileSync(join(dirname(bindings), "__wasm_split.js"), loader);
  return bundled({
    entryPoints: ["static/js/boot.js"],
    alias: { "retenue:wasm": resolve(bindings), "retenue:browser": resolve("static/js/browser.js") },
    define: { "import.meta.url": '""' },
    format: "iife",
    target: SCRIPT_TARGET,
    // wasm-bindgen lists an imported module once for each block that uses it.
    logOverride: { "duplicate-object-key": "silent" },
  });
}

/** @param {string[]} folders */
function style(...folders) {
  const sheets = folders.flatMap((folder) =>
    readdirSync(folder)
      .filter((name) => name.endsWith(".css"))
      .sort()
      .map((name) => `@import "./${folder}/${name}";`),
  );
  return bundled({
    stdin: { contents: sheets.join("\n"), loader: "css", resolveDir: "." },
    loader: { ".woff2": "dataurl" },
  });
}

/**
 * @param {string} js
 * @param {string[]} sheets
 */
function policy(js, sheets) {
  const hash = (/** @type {string} */ text) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
  return [
    "default-src 'none'",
    `script-src ${hash(js)} 'wasm-unsafe-eval'`,
    `style-src ${sheets.map(hash).join(" ")}`,
    "worker-src blob:",
    "frame-src 'self' file:",
    "img-src data: blob:",
    "font-src data:",
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");
}

/**
 * Data that the script reads, and the browser does not run.
 * @param {string} attributes
 * @param {string} text
 */
function data(attributes, text) {
  return `<script type="text/plain" ${attributes}>${text.replaceAll("<", "‹")}</script>\n`;
}

/**
 * As static/js/program.js reads it. An empty piece ends the part.
 * @param {string} part
 * @param {Buffer} bytes
 */
function pieces(part, bytes) {
  const piece = (/** @type {number} */ index) => bytes.subarray(index * PIECE_BYTES, (index + 1) * PIECE_BYTES);
  const count = Math.ceil(bytes.length / PIECE_BYTES) + 1;
  return Array.from({ length: count }, (_, index) => data(`data-part="${part}"`, piece(index).toString("base64")));
}

const { bindings, first, rest } = await cutWasm(linked, join(dirname(linked), "parts"), isRelease);
// The base comes first, so that a component's rules win over it.
const [js, css, lateCss] = [script(bindings), style("static/css/base", "static/css"), style("static/css/late")];
const notices = licences();
/** @type {Record<string, string>} */
const parts = {
  policy: `<meta http-equiv="Content-Security-Policy" content="${policy(js, [css, lateCss])}">`,
  style: `<style>${css}</style>`,
  program: [
    `<script>${js}</script>\n`,
    ...pieces("first", first),
    `<style id="late">${lateCss}</style>\n`,
    data('id="licences"', notices),
    ...pieces("rest", rest),
  ].join(""),
};
const page = readFileSync("index.html", "utf8").replace(/<!-- (\w+) -->/g, (_, name) => parts[name]);

rmSync("dist", { recursive: true, force: true });
mkdirSync("dist");
writeFileSync("dist/index.html", page);
writeFileSync("dist/LICENSES.txt", notices);
