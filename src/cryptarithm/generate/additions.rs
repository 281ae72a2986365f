//! Every addition of words from a list that has exactly one solution.
//!
//! Candidates that start with the same words share their work: the weights of those words, and the
//! list of words that still fit within ten letters.

use std::ops::RangeInclusive;

use super::vocabulary::{DIGITS, Entry};
use crate::cryptarithm::{
    notation,
    puzzle::DigitSet,
    search::{
        Halt, Method, Search,
        weights::{Letter, WeightSearch},
    },
};

/// More terms could overflow the weights.
pub const TERMS: RangeInclusive<u32> = 2..=40;

/// The words chosen so far, as weighted letters.
#[derive(Clone, Copy)]
struct Partial {
    /// A letter's index is its number in the vocabulary.
    letters: [Letter; DIGITS],
    size: usize,
    mask: u64,
    /// What the terms still to come must be worth, in a sum that is true in words.
    value: u32,
}

/// The choice of one term.
struct Frame {
    before: Partial,
    /// Indices of the words that fit, longest first.
    fitting: Vec<u32>,
    tried: usize,
}

/// What became of the candidates.
#[derive(Clone, Copy, Default)]
pub struct Verdicts {
    pub impossible: u64,
    pub ambiguous: u64,
    pub unique: u64,
}

pub struct Additions {
    words: Vec<Entry>,
    /// The result, when it is not to be each word in turn.
    fixed: Option<Entry>,
    terms: RangeInclusive<u32>,
    /// Results begun, over all numbers of terms.
    begun: usize,
    stack: Vec<Frame>,
    search: WeightSearch,
    pub verdicts: Verdicts,
    /// Any but the fast one solves each candidate afresh from its text, as a baseline.
    method: Method,
}

impl Partial {
    fn with(mut self, word: &Entry, sign: i64) -> Option<Self> {
        let any = DigitSet::below(DIGITS as u8);
        for (position, &(number, weight)) in word.letters.iter().enumerate() {
            let index = number as usize;
            let known = self.letters[..self.size].iter().position(|letter| letter.index == index);
            let letter = self.letters.get_mut(known.unwrap_or(self.size))?;
            if known.is_none() {
                (*letter, self.size) = (Letter { weight: 0, domain: any, index }, self.size + 1);
            }
            letter.weight += sign * weight;
            if position == 0 && word.length > 1 {
                letter.domain = any.without(0);
            }
        }
        self.mask |= word.mask;
        self.value = if sign < 0 { word.value } else { self.value - word.value };
        Some(self)
    }

    fn has_room_for(&self, word: &Entry) -> bool {
        (self.mask | word.mask).count_ones() as usize <= DIGITS && word.value <= self.value
    }
}

impl Additions {
    /// The words come longest first. Those that name numbers may be used more than once.
    pub fn new(
        words: Vec<Entry>,
        fixed: Option<Entry>,
        terms: RangeInclusive<u32>,
        method: Method,
    ) -> Self {
        Self {
            words,
            fixed,
            terms,
            begun: 0,
            stack: Vec::new(),
            search: WeightSearch::default(),
            verdicts: Verdicts::default(),
            method,
        }
    }

    fn results(&self) -> usize {
        if self.fixed.is_some() { 1 } else { self.words.len() }
    }

    fn rounds(&self) -> usize {
        self.results() * self.terms.clone().count()
    }

    /// The result being tried, and its number of terms. Short words and short sums come first.
    fn goal(&self) -> (&Entry, usize) {
        let (terms, result) =
            ((self.begun - 1) / self.results(), (self.begun - 1) % self.results());
        let result =
            self.fixed.as_ref().unwrap_or_else(|| &self.words[self.words.len() - 1 - result]);
        (result, *self.terms.start() as usize + terms)
    }

    /// In thousandths.
    pub fn progress(&self) -> u32 {
        let within = self
            .stack
            .first()
            .map_or(1000, |first| 1000 * first.tried / first.fitting.len().max(1));
        let done = (1000 * self.begun as u64 + within as u64).saturating_sub(1000);
        (done / self.rounds().max(1) as u64) as u32
    }

    /// The addition at which it has just stopped.
    pub fn text(&self) -> String {
        let term = |frame: &Frame| &self.words[frame.fitting[frame.tried - 1] as usize].text[..];
        self.stack.iter().map(term).collect::<Vec<_>>().join("+") + "=" + &self.goal().0.text
    }

    pub fn next(&mut self, fuel: &mut i64) -> Halt {
        while *fuel > 0 {
            *fuel -= 5;
            let Some(frame) = self.stack.last_mut() else {
                if self.begun == self.rounds() {
                    return Halt::Finished;
                }
                self.begin_result(fuel);
                continue;
            };
            let Some(&word) = frame.fitting.get(frame.tried) else {
                self.stack.pop();
                continue;
            };
            frame.tried += 1;
            let word = &self.words[word as usize];
            let (partial, length) = (frame.before.with(word, 1), word.length);
            let (result, terms) = self.goal();
            // The first term is the longest, and all together must reach the length of the result.
            if self.stack.len() == 1 && length + (terms - 1).ilog10() + 1 < result.length {
                self.stack.pop();
            } else if let Some(partial) = partial {
                if self.stack.len() < terms {
                    self.extend(partial, terms, fuel);
                } else if partial.value == 0 && self.is_unique(partial, fuel) {
                    return Halt::Solution;
                }
            }
        }
        Halt::OutOfFuel
    }

    fn begin_result(&mut self, fuel: &mut i64) {
        self.begun += 1;
        let (result, _) = self.goal();
        let unused = Letter { weight: 0, domain: DigitSet::EMPTY, index: 0 };
        let empty = Partial { letters: [unused; DIGITS], size: 0, mask: 0, value: 0 };
        let Some(before) = empty.with(result, -1) else { return };
        let fits = |&index: &u32| {
            let word = &self.words[index as usize];
            word.length <= result.length
                && before.has_room_for(word)
                && word.letters != result.letters
        };
        let fitting = (0..self.words.len() as u32).filter(fits).collect();
        *fuel -= self.words.len() as i64;
        self.stack.push(Frame { before, fitting, tried: 0 });
    }

    fn extend(&mut self, before: Partial, terms: usize, fuel: &mut i64) {
        let Some(Frame { fitting, tried, .. }) = self.stack.last() else { return };
        let may_repeat = self.goal().0.value > 0;
        let later = &fitting[tried - usize::from(may_repeat)..];
        let fits = |index: &u32| before.has_room_for(&self.words[*index as usize]);
        let fitting: Vec<_> = later.iter().copied().filter(fits).collect();
        *fuel -= later.len() as i64;
        if may_repeat || self.stack.len() + fitting.len() >= terms {
            self.stack.push(Frame { before, fitting, tried: 0 });
        }
    }

    fn is_unique(&mut self, partial: Partial, fuel: &mut i64) -> bool {
        let solutions = self.count_to_two(partial, fuel);
        let Verdicts { impossible, unique, ambiguous } = &mut self.verdicts;
        *[impossible, unique, ambiguous][solutions] += 1;
        solutions == 1
    }

    fn count_to_two(&mut self, mut partial: Partial, fuel: &mut i64) -> usize {
        if self.method != Method::Fast {
            return count_afresh(&self.text(), self.method, fuel);
        }
        let letters = &mut partial.letters[..partial.size];
        letters.iter_mut().for_each(|letter| letter.index = 0);
        self.search.start(letters, DigitSet::below(DIGITS as u8), 0, 0);
        let mut endless = i64::MAX;
        let solutions = (0..2).take_while(|_| self.search.next(&mut [0], &mut endless)).count();
        *fuel -= 60 + (i64::MAX - endless);
        solutions
    }
}

fn count_afresh(text: &str, method: Method, fuel: &mut i64) -> usize {
    let Ok(puzzle) = notation::read(text) else { return 0 };
    let mut search = Search::new(&puzzle, &puzzle.domains(), method);
    let mut endless = i64::MAX;
    let solutions =
        (0..2).take_while(|_| search.next(&puzzle, &mut endless) == Halt::Solution).count();
    *fuel -= i64::MAX - endless;
    solutions
}
