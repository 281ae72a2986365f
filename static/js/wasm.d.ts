// The script that wasm-bindgen writes: see scripts/lib/bundle.js.
declare module "retenue:wasm" {
  export default function init(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
  export function initSync(options: { module: WebAssembly.Module }): unknown;
}
