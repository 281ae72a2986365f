// Finds the functions of a wasm module that can only be reached through a given one.
//
// The linker's relocations (`--emit-relocs`) name every function and every piece of data that each
// other one refers to, so that calls through vtables and closures are followed too. The format is
// that of WebAssembly/tool-conventions, Linking.md.

const [CUSTOM, EXPORTS, CODE, DATA] = [0, 7, 10, 11];
const HEADER_BYTES = 8;
const FUNCTION_EXPORT = 0;
const SYMBOL_TABLE = 8;
const [FUNCTION_SYMBOL, DATA_SYMBOL, SECTION_SYMBOL] = [0, 1, 3];
const [UNDEFINED, EXPLICIT_NAME] = [0x10, 0x40];
/** The one relocation whose index is not that of a symbol. */
const TYPE_RELOCATION = 6;
const RELOCATIONS_WITH_ADDEND = [3, 4, 5, 8, 9, 11, 14, 15, 16, 17, 21, 22, 23, 25];

class Reader {
  /** @param {Buffer} bytes */
  constructor(bytes) {
    this.bytes = bytes;
    this.at = 0;
  }

  /** LEB128. */
  number() {
    for (let value = 0, scale = 1; ; scale *= 128) {
      const byte = this.bytes[this.at++];
      value += (byte % 128) * scale;
      if (byte < 128) return value;
    }
  }

  /** Passes over a length and that many bytes, and gives their place. */
  span() {
    const length = this.number();
    this.at += length;
    return { start: this.at - length, end: this.at };
  }

  block() {
    const { start, end } = this.span();
    return new Reader(this.bytes.subarray(start, end));
  }

  name() {
    return this.block().bytes.toString();
  }

  /**
   * @template T
   * @param {() => T} item
   */
  list(item) {
    return Array.from({ length: this.number() }, item);
  }

  /** By number, or by name for the custom sections of a module. */
  sections() {
    /** @type {Map<number | string, Reader>} */
    const sections = new Map();
    while (this.at < this.bytes.length) {
      const [id, content] = [this.number(), this.block()];
      sections.set(id === CUSTOM ? content.name() : id, content);
    }
    return (/** @type {number | string} */ id) => {
      const section = sections.get(id);
      if (!section) throw new Error(`the wasm has no section ${id}: it must be linked with --emit-relocs`);
      return section;
    };
  }
}

/** @typedef {{ section: number, start: number, end: number, name: string, isExported: boolean }} Definition */

/**
 * Each symbol, or nothing if it is not a function or data of this module.
 * @param {Buffer} wasm
 * @param {(id: number | string) => Reader} section
 * @returns {(Definition | undefined)[]}
 */
function readSymbols(wasm, section) {
  const imports = WebAssembly.Module.imports(new WebAssembly.Module(new Uint8Array(wasm)));
  const imported = imports.filter(({ kind }) => kind === "function").length;
  const [exports, code, data, linking] = [EXPORTS, CODE, DATA, "linking"].map(section);
  const entries = exports.list(() => ({ name: exports.name(), kind: exports.number(), index: exports.number() }));
  const exported = new Set(entries.filter(({ kind }) => kind === FUNCTION_EXPORT).map(({ index }) => index));
  const bodies = code.list(() => code.span());
  const segments = data.list(() => {
    // Its flags, then its address: i32.const, a number, end.
    for (let field = 0; field < 4; field++) data.number();
    return data.span();
  });
  const _version = linking.number();
  const table = linking.sections()(SYMBOL_TABLE);
  return table.list(() => {
    const [kind, flags] = [table.number(), table.number()];
    const isDefined = !(flags & UNDEFINED);
    if (kind === DATA_SYMBOL) {
      const name = table.name();
      if (!isDefined) return undefined;
      const [segment, offset, size] = [segments[table.number()], table.number(), table.number()];
      const start = segment?.start + offset;
      // Data that starts as zeros is not in the file.
      return segment && { section: DATA, start, end: start + size, name, isExported: false };
    }
    const index = table.number();
    const name = kind !== SECTION_SYMBOL && (isDefined || flags & EXPLICIT_NAME) ? table.name() : "";
    const isFunction = kind === FUNCTION_SYMBOL && isDefined;
    return isFunction
      ? { section: CODE, ...bodies[index - imported], name, isExported: exported.has(index) }
      : undefined;
  });
}

/**
 * The symbol referred to at each offset of a section.
 * @param {Reader} reader
 */
function readReferences(reader) {
  /** @type {Map<number, number>} */
  const references = new Map();
  const _section = reader.number();
  reader.list(() => {
    const [type, offset, symbol] = [reader.number(), reader.number(), reader.number()];
    if (RELOCATIONS_WITH_ADDEND.includes(type)) reader.number();
    if (type !== TYPE_RELOCATION) references.set(offset, symbol);
  });
  return references;
}

/**
 * The names of the functions that no export can reach, unless by way of the gate.
 * @param {Buffer} wasm
 * @param {string} gate a part of the name of one function
 */
export function functionsBehind(wasm, gate) {
  const section = new Reader(wasm.subarray(HEADER_BYTES)).sections();
  const symbols = readSymbols(wasm, section);
  const references = { [CODE]: readReferences(section("reloc.CODE")), [DATA]: readReferences(section("reloc.DATA")) };
  const defined = symbols.filter((symbol) => symbol !== undefined);
  if (!defined.some(({ name }) => name.includes(gate))) throw new Error(`the wasm has no function named ${gate}`);

  const reached = new Set(defined.filter(({ isExported }) => isExported));
  for (const { section, start, end } of reached) {
    for (let offset = start; offset < end; offset++) {
      const target = symbols[references[section].get(offset) ?? -1];
      if (target && !target.name.includes(gate)) reached.add(target);
    }
  }
  // Identical functions share one body under several names.
  const kept = new Set([...reached].filter(({ section }) => section === CODE).map(({ start }) => start));
  return defined.filter(({ section, start }) => section === CODE && !kept.has(start)).map(({ name }) => name);
}

/**
 * The module without the sections read here, which Binaryen would carry along.
 * @param {Buffer} wasm
 */
export function withoutRelocations(wasm) {
  const reader = new Reader(wasm);
  const kept = [wasm.subarray(0, HEADER_BYTES)];
  for (reader.at = HEADER_BYTES; reader.at < wasm.length; ) {
    const [start, id, content] = [reader.at, reader.number(), reader.block()];
    if (id !== CUSTOM || !/^(linking|reloc\.)/.test(content.name())) kept.push(wasm.subarray(start, reader.at));
  }
  return Buffer.concat(kept);
}
