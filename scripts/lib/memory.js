// Measures what the page holds, for the tests and the benchmark.

/** @typedef {import("@playwright/test").Page} Page */

/**
 * Before the page loads: keeps hold of the memory of its wasm, which the late part only imports.
 * @param {Page} page
 */
export function watchMemory(page) {
  return page.addInitScript(`{
    const { instantiate } = WebAssembly;
    WebAssembly.instantiate = async (...values) => {
      const made = await instantiate(...values);
      globalThis.wasmMemory = (made.instance ?? made).exports.memory ?? globalThis.wasmMemory;
      return made;
    };
  }`);
}

/**
 * Bytes of wasm memory and of JavaScript heap, and DOM nodes, on the main thread after a collection.
 * @param {Page} page
 */
export async function memoryOf(page) {
  const session = await page.context().newCDPSession(page);
  await session.send("HeapProfiler.collectGarbage");
  const { usedSize } = await session.send("Runtime.getHeapUsage");
  const { nodes } = await session.send("Memory.getDOMCounters");
  await session.detach();
  return { wasm: Number(await page.evaluate("wasmMemory.buffer.byteLength")), heap: usedSize, nodes };
}
