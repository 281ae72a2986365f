// Runs static/packer, in the build and in the page.

const CAPACITY = 1 << 22;

/**
 * Packs `bytes`, or unpacks them if their plain length is given.
 * @param {BufferSource} packer its wasm
 * @param {Uint8Array} bytes
 * @param {number} [plainLength]
 */
export async function convert(packer, bytes, plainLength) {
  const { exports } = (await WebAssembly.instantiate(packer)).instance;
  const { allocate, run } = /** @type {Record<string, (...values: number[]) => number>} */ (exports);
  const plain = allocate();
  const packed = plain + CAPACITY;
  const memory = new Uint8Array(/** @type {WebAssembly.Memory} */ (exports.memory).buffer);
  if (plainLength === undefined) {
    memory.set(bytes, plain);
    return memory.slice(packed, packed + run(plain, bytes.length, 1));
  }
  memory.set(bytes, packed);
  run(plain, plainLength, 0);
  return memory.slice(plain, plain + plainLength);
}
