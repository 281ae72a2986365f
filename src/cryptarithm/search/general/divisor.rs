//! Tests divisibility with a multiplication, as a compiler does for a constant.

#[derive(Clone, Copy)]
pub struct Divisor {
    /// Of its odd part, modulo 2⁶⁴.
    inverse: u64,
    twos: u32,
    largest_quotient: u64,
}

impl Divisor {
    pub fn new(divisor: u64) -> Self {
        let twos = divisor.trailing_zeros();
        let odd = divisor >> twos;
        // Newton's method doubles the correct bits each time, from three.
        let improve =
            |guess: u64, _| guess.wrapping_mul(2u64.wrapping_sub(odd.wrapping_mul(guess)));
        Self { inverse: (0..5).fold(odd, improve), twos, largest_quotient: u64::MAX / divisor }
    }

    #[inline(always)]
    pub fn divides(self, number: u64) -> bool {
        number.wrapping_mul(self.inverse).rotate_right(self.twos) <= self.largest_quotient
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_agrees_with_the_remainder() {
        for divisor in [1, 2, 7, 10, 16, 1000, 36u64.pow(5), 10u64.pow(17)] {
            for number in
                (0..40).flat_map(|times| [0, 1, divisor / 2].map(|more| times * divisor + more))
            {
                assert_eq!(Divisor::new(divisor).divides(number), number % divisor == 0);
            }
        }
    }
}
