// The script that wasm-bindgen writes: see scripts/lib/bundle.js.
declare module "retenue:wasm" {
  export default function init(options: { module_or_path: WebAssembly.Module }): Promise<WebAssembly.Exports>;
  export function initSync(options: { module: WebAssembly.Module }): WebAssembly.Exports;
}
