// The one script of the page. It is also the script of its workers.

import init, { initSync } from "retenue:wasm";
import { followDeviceTheme, isWorker, reveal } from "./browser.js";
import { importsOfRest } from "./late.js";
import { showOpening } from "./opening.js";
import { CutShort, compile } from "./program.js";
import { keepFirstPart, keepRest, prepareWorkers } from "./workers.js";

async function startPage() {
  const script = document.currentScript?.textContent ?? "";
  followDeviceTheme();
  showOpening();
  try {
    prepareWorkers(script);
    const first = await compile("first");
    keepFirstPart(first);
    const exported = await init({ module_or_path: first });
    const rest = await compile("rest");
    // The page runs the rest itself where workers are forbidden.
    await WebAssembly.instantiate(rest, importsOfRest(exported));
    keepRest(rest);
  } catch (error) {
    const hasTrapped = error instanceof Error && error.name === "RuntimeError";
    reveal(error instanceof CutShort ? "cut-short" : hasTrapped ? "broken" : "unsupported");
    console.error(error);
  }
}

/** @param {MessageEvent<{ first: WebAssembly.Module, rest?: WebAssembly.Module }>} message */
function startWorker({ data: { first, rest } }) {
  const exported = initSync({ module: first });
  if (rest) new WebAssembly.Instance(rest, importsOfRest(exported));
}

if (isWorker()) {
  addEventListener("message", startWorker, { once: true });
} else {
  startPage();
}
