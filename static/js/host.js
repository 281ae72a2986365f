// What the wasm asks of the browser where web-sys would need far more code: see src/web/browser/js.rs.

/** @type {{ source: string, module: WebAssembly.Module } | undefined} */
let program;

/**
 * Keeps what a worker is made of: the page's own script, and its compiled wasm.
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

export function languages() {
  return [...navigator.languages];
}

/** @param {string} id */
export function focus(id) {
  document.getElementById(id)?.focus();
}

/** @param {ClipboardEvent} event */
export function pastedText(event) {
  return event.clipboardData?.getData("text/plain") ?? "";
}

/** @param {Uint8Array} bytes */
function decode(bytes) {
  const [first, second] = bytes;
  const marked = first === 0xff && second === 0xfe ? "utf-16le" : first === 0xfe && second === 0xff ? "utf-16be" : "";
  try {
    return new TextDecoder(marked || "utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

/**
 * @param {string} id
 * @param {(text?: string) => void} then
 */
export function readFile(id, then) {
  const input = /** @type {HTMLInputElement} */ (document.getElementById(id));
  input.files?.[0]?.arrayBuffer().then(
    (buffer) => then(decode(new Uint8Array(buffer))),
    () => then(),
  );
  // Otherwise choosing the same file again would raise no event.
  input.value = "";
}

/**
 * @param {string} text
 * @param {(copied: boolean) => void} then
 */
export async function copy(text, then) {
  let copied = true;
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    copied = false;
  }
  then(copied);
}

/**
 * @param {string} name
 * @param {string} type
 * @param {BlobPart} content
 */
export function download(name, type, content) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
