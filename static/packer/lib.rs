//! Packs the page's wasm at build time, and unpacks it in the browser.
//!
//! The page must fit in 350 KB, which neither gzip, Brotli nor LZMA reaches. This is context
//! mixing: `reader` follows the wasm's structure to give contexts, `model` turns what followed each
//! context before into a probability, and `coder` spends bits accordingly. The three run alike in
//! both directions, and a file that `reader` misreads only packs less well.

#![no_std]

mod coder;
mod model;
mod reader;
mod tree;

use coder::Coder;
use model::Model;
use reader::{KINDS, Reader};
use tree::Tree;

/// The size of each buffer. A power of two, so that a mask keeps an index in bounds.
const CAPACITY: usize = 1 << 22;

/// All zeros is a valid start for everything here, and costs nothing in the module.
#[repr(C)]
pub struct Memory {
    plain: [u8; CAPACITY],
    packed: [u8; CAPACITY],
    model: Model,
    trees: [Tree; KINDS],
}

/// Makes room, for one use. The plain bytes lie at this address, and the packed ones `CAPACITY` after.
#[unsafe(no_mangle)]
pub extern "C" fn allocate() -> *mut Memory {
    const PAGE: usize = 1 << 16;
    (core::arch::wasm32::memory_grow(0, size_of::<Memory>().div_ceil(PAGE)) * PAGE) as *mut Memory
}

/// Fills one buffer from the other, and gives the packed length.
#[unsafe(no_mangle)]
pub extern "C" fn run(memory: &mut Memory, plain_length: usize, is_packing: bool) -> usize {
    let Memory { plain, packed, model, trees } = memory;
    let mut coder = Coder::new(packed, is_packing);
    let mut counts = [[0u32; 256]; KINDS];
    if is_packing {
        let mut reader = Reader::START;
        for (at, &byte) in plain.iter().enumerate().take(plain_length) {
            counts[reader.kind()][usize::from(byte)] += 1;
            reader.read(byte, at);
        }
    }
    model.prepare();

    // First comes how common each byte is, from which both sides grow the same trees.
    let mut even = Tree::EMPTY;
    even.grow(&[0; 256]);
    for (tree, counts) in trees.iter_mut().zip(&counts) {
        let mut magnitudes = [0; 256];
        let mut last = 0;
        for (magnitude, count) in magnitudes.iter_mut().zip(counts) {
            let contexts = core::array::from_fn(|index| u32::from(last) * (index as u32 % 2));
            last = model.code(&mut coder, &even, 0, &contexts, (count + 1).ilog2() as u8);
            *magnitude = last;
        }
        tree.grow(&magnitudes);
    }

    let mut reader = Reader::START;
    for (at, byte) in plain.iter_mut().enumerate().take(plain_length) {
        let kind = reader.kind();
        *byte = model.code(&mut coder, &trees[kind], kind, &reader.contexts(), *byte);
        reader.read(*byte, at);
    }
    coder.finish()
}

#[panic_handler]
fn trap(_: &core::panic::PanicInfo) -> ! {
    core::arch::wasm32::unreachable()
}
