//! A binary arithmetic coder, in either direction.

use crate::CAPACITY;

pub struct Coder<'a> {
    bytes: &'a mut [u8; CAPACITY],
    is_packing: bool,
    /// The bytes that are settled.
    length: usize,
    low: u32,
    high: u32,
    /// When unpacking, the next four bytes.
    window: u32,
}

impl<'a> Coder<'a> {
    pub fn new(bytes: &'a mut [u8; CAPACITY], is_packing: bool) -> Self {
        let window = u32::from_be_bytes([bytes[0], bytes[1], bytes[2], bytes[3]]);
        Self { bytes, is_packing, length: 0, low: 0, high: u32::MAX, window }
    }

    /// Writes `bit`, or reads one in its place. `chance` is that of a 1, in 65,536ths.
    pub fn code(&mut self, chance: u16, bit: bool) -> bool {
        let middle =
            self.low + ((u64::from(self.high - self.low) * u64::from(chance)) >> 16) as u32;
        let bit = if self.is_packing { bit } else { self.window <= middle };
        (self.low, self.high) = if bit { (self.low, middle) } else { (middle + 1, self.high) };
        while (self.low ^ self.high) >> 24 == 0 {
            self.shift();
        }
        bit
    }

    fn shift(&mut self) {
        self.bytes[self.length % CAPACITY] = (self.low >> 24) as u8;
        self.window = self.window << 8 | u32::from(self.bytes[(self.length + 4) % CAPACITY]);
        (self.low, self.high) = (self.low << 8, self.high << 8 | 0xff);
        self.length += 1;
    }

    pub fn finish(mut self) -> usize {
        (0..4).for_each(|_| self.shift());
        self.length
    }
}
