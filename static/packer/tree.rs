//! A Huffman tree that spells a byte as yes-or-no decisions. Time goes by decisions, and this
//! takes about half as many as the byte's own bits would.

/// Nodes below 256 are the bytes.
pub const ROOT: usize = 510;

pub struct Tree {
    pub children: [[u16; 2]; 512],
    /// The decisions that lead to each node, the first in the lowest bit.
    pub paths: [u64; 512],
}

impl Tree {
    pub const EMPTY: Self = Self { children: [[0; 2]; 512], paths: [0; 512] };

    /// Each byte weighs two to the power of its magnitude.
    #[inline(never)]
    pub fn grow(&mut self, magnitudes: &[u8; 256]) {
        let mut weights = [u32::MAX; 512];
        for (weight, magnitude) in weights.iter_mut().zip(magnitudes) {
            *weight = 1 << magnitude;
        }
        for parent in 256..=ROOT {
            let mut total = 0;
            for child in &mut self.children[parent] {
                let lightest = (0..parent).min_by_key(|&node| weights[node]).unwrap_or(0);
                total += core::mem::replace(&mut weights[lightest], u32::MAX);
                *child = lightest as u16;
            }
            weights[parent] = total;
        }
        let mut depths = [0u8; 512];
        for parent in (256..=ROOT).rev() {
            for (bit, child) in (0..).zip(self.children[parent].map(usize::from)) {
                self.paths[child] = self.paths[parent] | bit << depths[parent];
                depths[child] = depths[parent] + 1;
            }
        }
    }
}
