// Compiles the wasm out of the page, while the page is still arriving: see scripts/lib/bundle.js.

/** The file ended before the program did. */
export class CutShort extends Error {}

/** @param {string} base64 */
function bytesOf(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}

/** @returns {Promise<void>} */
function moreOfThePage() {
  return new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      observer.disconnect();
      resolve();
    });
    observer.observe(document.body, { childList: true });
    document.addEventListener("readystatechange", () => resolve(), { once: true });
  });
}

/**
 * The text of a piece, once the parser has gone past it.
 * @param {string} part
 * @param {number} index
 */
async function piece(part, index) {
  for (;;) {
    const element = document.querySelectorAll(`script[data-part=${part}]`)[index];
    if (element?.nextSibling) return element.textContent;
    if (document.readyState !== "loading") throw new CutShort();
    await moreOfThePage();
  }
}

/** @param {"first" | "rest"} part */
export async function compile(part) {
  const { readable, writable } = new DecompressionStream("gzip");
  const headers = { "content-type": "application/wasm" };
  const feed = async () => {
    const writer = writable.getWriter();
    for (let index = 0; ; index++) {
      const text = await piece(part, index);
      if (!text) return writer.close();
      await writer.write(bytesOf(text));
    }
  };
  const [module] = await Promise.all([WebAssembly.compileStreaming(new Response(readable, { headers })), feed()]);
  return module;
}
