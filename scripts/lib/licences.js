// The licences of what the page is made of, read from the crates themselves.

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";

const TARGET = "wasm32-unknown-unknown";
const FONT_LICENCE = "node_modules/@fontsource-variable/atkinson-hyperlegible-next/LICENSE";
const UNICODE_DATA = " AND Unicode-3.0";
const PERMISSION = "Permission is hereby granted";
/** wasm-bindgen needs it for its macros alone: none of it is in the page. */
const NOT_SHIPPED = ["unicode-ident"];

/** @param {string[]} words */
function cargo(...words) {
  return execFileSync("cargo", words, { encoding: "utf8", maxBuffer: 1 << 26 });
}

/** @typedef {{ name: string, version: string, license: string, authors: string[], manifest_path: string }} Crate */

/** @param {Crate} crate */
function notice({ name, version, license, authors, manifest_path }) {
  const choices = license.replace(UNICODE_DATA, "").split(/ OR |[/()]/);
  if (!choices.includes("MIT") || choices.join().includes(" AND ")) throw new Error(`${name} is under ${license}`);
  const folder = dirname(manifest_path);
  const file = readdirSync(folder).find((name) => /^LICEN[CS]E(-MIT)?(\.\w+)?$/i.test(name));
  const stated = file && readFileSync(join(folder, file), "utf8").match(/^Copyright .*/m)?.[0];
  const holders = authors.map((author) => author.replace(/ <.*/, "")).join(", ") || `the ${name} developers`;
  return `${name} ${version}: ${stated ?? `Copyright (c) ${holders}`}`;
}

export function licences() {
  const tree = cargo("tree", "--target", TARGET, "--edges", "normal,no-proc-macro", "--prefix", "none");
  /** @type {Crate[]} */
  const crates = JSON.parse(cargo("metadata", "--format-version", "1", "--filter-platform", TARGET)).packages;
  const shipped = crates.filter(
    ({ name, version }) => `\n${tree}`.includes(`\n${name} v${version}`) && !NOT_SHIPPED.includes(name),
  );
  const mit = readFileSync("LICENSE-MIT", "utf8");
  const unicode = shipped
    .filter(({ license }) => license.endsWith(UNICODE_DATA))
    .map(({ manifest_path }) => readFileSync(join(dirname(manifest_path), "LICENSE-UNICODE"), "utf8"));
  return [
    "Retenue is free software, under the MIT licence or the Apache License 2.0, as you choose.",
    "This page is made of the following, each used under the MIT licence below.",
    "",
    ...shipped.map(notice),
    "The Rust standard library: Copyright (c) The Rust Project Contributors",
    "dlmalloc: Copyright (c) 2014 Alex Crichton",
    "",
    mit.slice(mit.indexOf(PERMISSION)),
    ...new Set(unicode),
    "Its typeface is Atkinson Hyperlegible Next, used under the SIL Open Font License below.",
    "",
    readFileSync(FONT_LICENCE, "utf8"),
  ].join("\n");
}
