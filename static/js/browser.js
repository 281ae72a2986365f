// What the wasm imports, where web-sys would need far more code: see src/web/browser/js.rs.

export * from "./document.js";
export * from "./files.js";
export * from "./focus.js";
export * from "./frame.js";
export * from "./opening.js";
export * from "./workers.js";
