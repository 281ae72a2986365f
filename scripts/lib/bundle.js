// Trunk's post-build hook: folds the wasm, its script and the styles into one index.html, in the order
// in which a visitor needs them.

import { createHash } from "node:crypto";
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { licences } from "./licences.js";
import { splitWasm } from "./wasm.js";

const staging = process.env.TRUNK_STAGING_DIR ?? "dist";
const isRelease = process.env.TRUNK_PROFILE === "release";
/** The oldest browsers of docs/browsers.md. */
const target = ["chrome120", "firefox128", "safari17.6"];
/** The page compiles each piece of the wasm while the next one arrives. */
const PIECE_BYTES = 48_000;

/** @param {import("esbuild").BuildOptions} options */
function bundled(options) {
  return buildSync({ ...options, bundle: true, minify: isRelease, target, write: false }).outputFiles[0].text;
}

function script() {
  return bundled({
    entryPoints: ["static/js/boot.js"],
    alias: { "retenue:wasm": resolve(staging, "retenue.js"), "retenue:browser": resolve("static/js/browser.js") },
    define: { "import.meta.url": '""' },
    format: "iife",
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

/** A development build skips the slow steps: all its code is in the first part. */
function wasm() {
  const bound = join(staging, "retenue_bg.wasm");
  const linked = join(process.env.CARGO_TARGET_DIR ?? "target", "wasm32-unknown-unknown/wasm/retenue.wasm");
  if (isRelease) return splitWasm(linked, bound, staging);
  const emptyModule = Buffer.from("\0asm\x01\0\0\0");
  return { first: gzipSync(readFileSync(bound), { level: 1 }), rest: gzipSync(emptyModule) };
}

// The base comes first, so that a component's rules win over it.
const [js, css, lateCss] = [script(), style("static/css/base", "static/css"), style("static/css/late")];
const [{ first, rest }, notices] = [await wasm(), licences()];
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
const page = readFileSync(join(staging, "index.html"), "utf8").replace(/<!-- (\w+) -->/g, (_, name) => parts[name]);

for (const name of readdirSync(staging)) rmSync(join(staging, name), { recursive: true });
writeFileSync(join(staging, "index.html"), page);
writeFileSync(join(staging, "LICENSES.txt"), notices);
