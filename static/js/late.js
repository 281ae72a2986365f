// Joins the rest of the wasm to its first part: see src/web/late.rs.

/** @type {WebAssembly.Table} */
let functions;

/**
 * What the rest imports.
 * @param {WebAssembly.Exports} first the exports of the first part
 */
export function importsOfRest(first) {
  functions = /** @type {WebAssembly.Table} */ (first.__indirect_function_table);
  return { __wasm_split: first };
}

/**
 * A function marked `#[wasm_split(rest)]` asks for its code by this name, and waits to be called back.
 * None is run before the rest has arrived, so there is nothing left to load.
 * @param {number} callback its place in the table of functions
 * @param {number} data
 */
export function __wasm_split_load_rest(callback, data) {
  functions.get(callback)(data, true);
}
