//! A list of words, read and weighed once for all the additions that will be tried.

use crate::cryptarithm::{
    notation,
    puzzle::{Expr, Symbol, Unknown},
};

pub const MAX_WORDS: usize = 500_000;
/// The weights of longer words would not fit in 64 bits.
pub const MAX_LETTERS: usize = 16;
pub const DIGITS: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    NotLetters,
    TooManyLetters,
    TooLong,
    Repeated,
}

#[derive(Clone)]
pub struct Entry {
    /// In capitals.
    pub text: String,
    /// Each different letter with its weight, the initial first.
    pub letters: Vec<(u32, i64)>,
    /// A bit for each letter. Past 64 letters bits are shared, so it can only undercount them.
    pub mask: u64,
    pub length: u32,
    /// The number that the word names, for sums that must be true in words; otherwise 0.
    pub value: u32,
    /// Its place in the list.
    rank: usize,
}

#[derive(Default)]
pub struct Vocabulary {
    pub entries: Vec<Entry>,
    pub unusable: Vec<(String, Flaw)>,
    /// The keys of the letters met so far. A letter's number is its place here.
    alphabet: Vec<String>,
}

impl Vocabulary {
    pub fn add(&mut self, word: &str, value: u32) {
        match self.weigh(word, value) {
            Ok(entry) => self.entries.push(entry),
            Err(flaw) => self.unusable.push((word.into(), flaw)),
        }
    }

    /// Reads the word as a puzzle would, so that the two agree on what a letter is.
    pub fn weigh(&mut self, word: &str, value: u32) -> Result<Entry, Flaw> {
        let capitals: String =
            word.chars().map(|next| notation::letter_key(&next.to_string(), true)).collect();
        let puzzle =
            notation::read(&format!("{capitals}={capitals}")).map_err(|_| Flaw::NotLetters)?;
        let ([read, _], [relation]) = (&puzzle.words[..], &puzzle.relations[..]) else {
            return Err(Flaw::NotLetters);
        };
        if !matches!(relation.sides[0], Expr::Word(_)) {
            return Err(Flaw::NotLetters);
        }
        let mut letters = Vec::new();
        for unknown in &puzzle.unknowns {
            let Unknown::Letter { key } = unknown else { return Err(Flaw::NotLetters) };
            let number = self.alphabet.iter().position(|known| known == key).unwrap_or_else(|| {
                self.alphabet.push(key.clone());
                self.alphabet.len() - 1
            });
            letters.push((number as u32, 0));
        }
        if letters.len() > DIGITS {
            return Err(Flaw::TooManyLetters);
        } else if read.symbols.len() > MAX_LETTERS {
            return Err(Flaw::TooLong);
        }
        let mut weight = 1;
        for symbol in read.symbols.iter().rev() {
            let Symbol::Unknown(unknown) = *symbol else { return Err(Flaw::NotLetters) };
            letters[unknown].1 += weight;
            weight *= DIGITS as i64;
        }
        let mask = letters.iter().fold(0, |mask, letter| mask | 1 << (letter.0 % 64));
        Ok(Entry {
            text: read.text(),
            letters,
            mask,
            length: read.symbols.len() as u32,
            value,
            rank: self.entries.len(),
        })
    }

    /// Sets aside the words that spell the same as an earlier one, and puts the longest first.
    pub fn finish(&mut self) {
        self.entries.sort_by(|a, b| a.letters.cmp(&b.letters));
        let unusable = &mut self.unusable;
        self.entries.dedup_by(|later, earlier| {
            let is_repeated = later.letters == earlier.letters;
            unusable.extend(is_repeated.then(|| (later.text.clone(), Flaw::Repeated)));
            is_repeated
        });
        self.entries.sort_by_key(|entry| (std::cmp::Reverse(entry.length), entry.rank));
    }
}
