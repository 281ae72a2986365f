//! Predicts each decision: every context has a counter, and their opinions are mixed as log-odds.

use crate::{
    coder::Coder,
    reader::{CONTEXTS, KINDS, mix},
    tree::{ROOT, Tree},
};

const LINES: usize = 1 << 20;
/// Log-odds are tabulated from −12 to 12, in this many steps a unit.
const STEPS: f32 = 170.0;
const LEARNING_RATE: f32 = 0.004;
/// A decision predicted better than this teaches the mixer too little to be worth the time.
const NEGLIGIBLE: f32 = 0.02;
const FIRST_WEIGHT: f32 = 0.25;
/// A counter holds the chance of a 1 in its top 13 bits, and how often it was seen in the others.
const FRESH: u16 = 1 << 15;
/// How far a counter moves towards what it sees, in 256ths, by how often it was seen.
const RATES: [i32; 8] = [190, 115, 80, 62, 50, 40, 30, 19];

/// A check on the context's hash, then a counter for each of the next four levels of the tree:
/// one visit to memory serves them all.
type Line = [u16; 16];

#[repr(C, align(64))]
pub struct Model {
    lines: [Line; LINES],
    /// By kind of byte, number of contexts seen before, context, and how often its counter was seen.
    weights: [[[[f32; 8]; CONTEXTS]; CONTEXTS + 1]; KINDS],
    log_odds: [f32; 4096],
    chances: [f32; 4096],
}

impl Model {
    pub fn prepare(&mut self) {
        self.weights.as_flattened_mut().as_flattened_mut().as_flattened_mut().fill(FIRST_WEIGHT);
        // e⁻¹², then a step at a time, since `core` has no exponential.
        let mut odds = 5.9e-6;
        let mut inverted = 0;
        for (step, chance) in self.chances.iter_mut().enumerate() {
            *chance = odds / (1.0 + odds);
            odds *= 1.0 + 1.0 / STEPS + 0.5 / (STEPS * STEPS);
            while inverted < 4096 && inverted as f32 + 0.5 <= *chance * 4096.0 {
                self.log_odds[inverted] = (step as f32 - 2048.0) / STEPS;
                inverted += 1;
            }
        }
        self.log_odds[2048] = 0.0;
    }

    /// Writes `byte`, or reads one in its place.
    #[inline(never)]
    pub fn code(
        &mut self,
        coder: &mut Coder,
        tree: &Tree,
        kind: usize,
        contexts: &[u32; CONTEXTS],
        byte: u8,
    ) -> u8 {
        let (mut node, mut path) = (ROOT, tree.paths[usize::from(byte)]);
        while node > 255 {
            let lines = self.find(contexts, node);
            let mut place = 1;
            while place < 16 && node > 255 {
                let bit = usize::from(self.decide(coder, &lines, kind, place, path & 1 == 1));
                (node, place, path) =
                    (tree.children[node % 512][bit].into(), 2 * place + bit, path >> 1);
            }
        }
        node as u8
    }

    fn find(&mut self, contexts: &[u32; CONTEXTS], node: usize) -> [usize; CONTEXTS] {
        let hashes: [u32; CONTEXTS] =
            core::array::from_fn(|index| mix(contexts[index], (node * CONTEXTS + index) as u32));
        let lines = hashes.map(|hash| hash as usize % LINES);
        // Read before any is judged, so that the waits for memory overlap.
        let checks = lines.map(|line| self.lines[line % LINES][0]);
        for index in 0..CONTEXTS {
            let check = (hashes[index] >> 16) as u16 | 1;
            if checks[index] != check {
                let line = &mut self.lines[lines[index] % LINES];
                *line = [FRESH; 16];
                line[0] = check;
            }
        }
        lines
    }

    fn decide(
        &mut self,
        coder: &mut Coder,
        lines: &[usize; CONTEXTS],
        kind: usize,
        place: usize,
        bit: bool,
    ) -> bool {
        let counters = lines.map(|line| usize::from(self.lines[line % LINES][place % 16]));
        let opinions = counters.map(|counter| self.log_odds[counter >> 4]);
        let known = counters.iter().filter(|&counter| counter % 8 > 0).count();
        let weights = &mut self.weights[kind % KINDS][known];
        let mixed: f32 =
            (0..CONTEXTS).map(|index| weights[index][counters[index] % 8] * opinions[index]).sum();
        let chance = self.chances
            [((mixed * STEPS) as i32).clamp(-1800, 1800).wrapping_add(2048) as usize % 4096];
        let bit = coder.code((chance * 65_536.0) as u16, bit);

        let error = f32::from(bit) - chance;
        if error.abs() > NEGLIGIBLE {
            for index in 0..CONTEXTS {
                weights[index][counters[index] % 8] += LEARNING_RATE * error * opinions[index];
            }
        }
        let target = if bit { 0xffff } else { 8 };
        for (line, counter) in lines.iter().zip(counters) {
            let seen = counter % 8;
            let moved = counter as i32 + (((target - counter as i32) * RATES[seen]) >> 8);
            self.lines[line % LINES][place % 16] = moved as u16 & !7 | (seen + 1).min(7) as u16;
        }
        bit
    }
}
