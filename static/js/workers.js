// Workers are made of the page's own script and its compiled wasm.

/** @type {{ source: string, module: WebAssembly.Module } | undefined} */
let program;

/**
 * @param {string} script
 * @param {WebAssembly.Module} module
 */
export function keepProgram(script, module) {
  program = { source: URL.createObjectURL(new Blob([script], { type: "text/javascript" })), module };
}

export function isWorker() {
  return typeof document === "undefined";
}

/** A classic worker from a blob is the one kind that runs from disk and in a sandboxed frame. */
export function startWorker() {
  if (!program) return undefined;
  try {
    const worker = new Worker(program.source);
    worker.postMessage(program.module);
    return worker;
  } catch {
    return undefined;
  }
}
