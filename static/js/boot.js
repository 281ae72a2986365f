// The one script of the page. It is also the script of its workers.

import init, { initSync } from "retenue:wasm";
import { followDeviceTheme, isWorker, keepProgram } from "./browser.js";

async function unpackWasm() {
  const text = atob(document.getElementById("wasm")?.textContent ?? "");
  const packed = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) packed[index] = text.charCodeAt(index);
  return new Response(new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

async function startPage() {
  const script = document.currentScript?.textContent ?? "";
  followDeviceTheme();
  try {
    const module = await WebAssembly.compile(await unpackWasm());
    keepProgram(script, module);
    await init({ module_or_path: module });
  } catch (error) {
    document.getElementById("unsupported")?.removeAttribute("hidden");
    console.error(error);
  }
}

if (isWorker()) {
  addEventListener("message", (event) => initSync({ module: event.data }), { once: true });
} else {
  startPage();
}
