// Workers are made of the page's own script and its compiled wasm.

let source = "";
/** @type {{ first?: WebAssembly.Module, rest?: WebAssembly.Module }} */
const program = {};
/** @type {Worker | undefined} */
let spare;
let tellWhole = () => {};

export function isWorker() {
  return typeof document === "undefined";
}

/** A classic worker from a blob is the one kind that runs from disk and in a sandboxed frame. */
function newWorker() {
  try {
    return new Worker(source);
  } catch {
    return undefined;
  }
}

/**
 * The first worker starts while the wasm is still arriving.
 * @param {string} script
 */
export function prepareWorkers(script) {
  source = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  spare = newWorker();
  spare?.addEventListener("error", () => {
    spare = undefined;
  });
}

/** @param {WebAssembly.Module} module */
export function keepFirstPart(module) {
  program.first = module;
}

/** @param {WebAssembly.Module} module */
export function keepRest(module) {
  program.rest = module;
  tellWhole();
}

/** @param {() => void} then */
export function whenProgramIsWhole(then) {
  tellWhole = then;
}

/** A worker has as much of the program as had arrived when it started. */
export function startWorker() {
  const worker = spare ?? newWorker();
  spare = undefined;
  worker?.postMessage(program);
  return worker;
}
