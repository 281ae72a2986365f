// Files and the clipboard.

/** The page up to this script, which runs before anything has changed it, and before the rest has arrived. */
const served = typeof document === "undefined" ? "" : document.documentElement.outerHTML;
/** A PNG is this many times the size of its SVG, to stay sharp on a slide. */
const PNG_SCALE = 3;
const MOST_PNG_PIXELS_A_SIDE = 4096;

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
 * False if the file is too large, and so is not read.
 * @param {string} id
 * @param {number} mostBytes
 * @param {(text?: string) => void} then
 */
export function readFile(id, mostBytes, then) {
  const input = /** @type {HTMLInputElement} */ (document.getElementById(id));
  const file = input.files?.[0];
  // Otherwise choosing the same file again would raise no event.
  input.value = "";
  if (file && file.size > mostBytes) return false;
  file?.arrayBuffer().then(
    (buffer) => then(decode(new Uint8Array(buffer))),
    () => then(),
  );
  return true;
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

export function downloadPage() {
  if (document.readyState === "loading") return addEventListener("DOMContentLoaded", downloadPage, { once: true });
  const start = served.slice(0, served.lastIndexOf("</body>"));
  const rest = [...document.querySelectorAll("body > :is(script[type='text/plain'], #late)")];
  download(
    "retenue.html",
    "text/html",
    `<!doctype html>\n${start}${rest.map((part) => `${part.outerHTML}\n`).join("")}`,
  );
}

/**
 * @param {string} name
 * @param {string} svg
 */
export async function downloadPng(name, svg) {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const scale = Math.min(PNG_SCALE, MOST_PNG_PIXELS_A_SIDE / Math.max(image.width, image.height));
  const canvas = document.createElement("canvas");
  canvas.width = image.width * scale;
  canvas.height = image.height * scale;
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  canvas.toBlob((blob) => blob && download(name, "image/png", blob));
}
