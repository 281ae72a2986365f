// Gets the wasm out of the page. Unpacking takes a moment, so the result is kept where that is allowed.

import { textOf } from "./document.js";
import { convert } from "./packer.js";

const CACHE = "retenue";
/** One entry for the whole site, so that an old version does not stay behind. */
const ENTRY = "/retenue.wasm";

/** @param {string} id */
function bytesOf(id) {
  const text = atob(textOf(id));
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}

/** @param {string} hash any page of the site may write to its caches, and versions differ */
async function recall(hash) {
  const kept = await (await caches.match(ENTRY, { cacheName: CACHE }))?.arrayBuffer();
  const digest = kept && new Uint8Array(await crypto.subtle.digest("SHA-256", kept));
  return digest && btoa(String.fromCharCode(...digest)) === hash ? kept : undefined;
}

/** @param {BufferSource} wasm */
async function keep(wasm) {
  await (await caches.open(CACHE)).put(ENTRY, new Response(wasm));
}

export async function unpackWasm() {
  const [length, hash] = textOf("label").split(" ");
  if (!length) return bytesOf("wasm");
  const kept = await recall(hash).catch(() => undefined);
  if (kept) return kept;
  const wasm = await convert(bytesOf("packer"), bytesOf("wasm"), Number(length));
  keep(wasm).catch(() => undefined);
  return wasm;
}
