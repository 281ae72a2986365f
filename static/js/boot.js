// The one script of the page. It is also the script of its workers.

import init, { initSync } from "retenue:wasm";
import { followDeviceTheme, isWorker, keepProgram, reveal } from "./browser.js";
import { unpackWasm } from "./unpack.js";

async function startPage() {
  const script = document.currentScript?.textContent ?? "";
  followDeviceTheme();
  try {
    const module = await WebAssembly.compile(await unpackWasm());
    keepProgram(script, module);
    await init({ module_or_path: module });
  } catch (error) {
    reveal(error instanceof Error && error.name === "RuntimeError" ? "broken" : "unsupported");
    console.error(error);
  }
}

if (isWorker()) {
  addEventListener("message", (event) => initSync({ module: event.data }), { once: true });
} else {
  startPage();
}
