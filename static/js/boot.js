// The one script of the page. It is also the script of its workers.

import init, { initSync } from "retenue:wasm";
import { followDeviceTheme, isWorker, reveal } from "./browser.js";
import { importsOfRest } from "./late.js";
import { showOpening } from "./opening.js";
import { CutShort, compile } from "./program.js";
import { followEachPress } from "./scroll.js";
import { keepFirstPart, keepRest, prepareWorkers } from "./workers.js";

/** The newest CSS that the styles need. Without it the page runs, but parts of it are out of place. */
const NEEDED_STYLES = ["selector(:has(*))", "(container-type: size)", "(color: color-mix(in srgb, red, red))"];

/** @param {unknown} error what stopped the page from starting */
function noticeOf(error) {
  if (error instanceof CutShort) return "cut-short";
  if (typeof WebAssembly === "undefined") return "no-webassembly";
  return error instanceof WebAssembly.RuntimeError || error instanceof WebAssembly.LinkError ? "broken" : "too-old";
}

async function startPage() {
  const script = document.currentScript?.textContent ?? "";
  try {
    if (!NEEDED_STYLES.every((style) => CSS.supports(style))) reveal("too-old");
    followDeviceTheme();
    followEachPress();
    showOpening();
    prepareWorkers(script);
    const first = await compile("first");
    keepFirstPart(first);
    const exported = await init({ module_or_path: first });
    const rest = await compile("rest");
    // The page runs the rest itself where workers are forbidden.
    await WebAssembly.instantiate(rest, importsOfRest(exported));
    keepRest(rest);
  } catch (error) {
    reveal(noticeOf(error));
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
