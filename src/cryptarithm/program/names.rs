//! The Python names of a puzzle's letters and words.
//!
//! They cannot clash. A letter or a blank is one character, and a word is all in capitals, which no
//! keyword is. The program's own names are longer and in small letters.

use crate::{
    cryptarithm::puzzle::{Cryptarithm, Symbol, UnknownId, WordId},
    language::Lang,
    text::computer as text,
};

pub struct Names {
    pub unknowns: Vec<String>,
    pub words: Vec<String>,
    /// The unknowns that Python cannot name as the puzzle does, such as 🍎.
    pub renamed: Vec<UnknownId>,
}

impl Names {
    pub fn of(puzzle: &Cryptarithm, lang: Lang) -> Self {
        let (mut unknowns, mut renamed) = (puzzle.names(), Vec::new());
        for (unknown, name) in unknowns.iter_mut().enumerate() {
            if !is_python_letter(name) {
                renamed.push(unknown);
                *name = format!("{}{}", text::name_symbol(lang), renamed.len());
            }
        }
        let mut numbered: Vec<&[Symbol]> = Vec::new();
        let mut words = Vec::new();
        for word in &puzzle.words {
            let spelt = word.symbols.iter().map(|symbol| Some(&unknowns[symbol.unknown()?][..]));
            words.push(match spelt.collect::<Option<String>>() {
                Some(name) if word.symbols.len() == 1 || name.chars().all(char::is_uppercase) => {
                    name
                }
                _ if word.symbols.iter().all(|symbol| symbol.unknown().is_none()) => {
                    puzzle.word_value(words.len(), &[]).to_string()
                }
                _ => {
                    let known = numbered.iter().position(|symbols| *symbols == word.symbols);
                    let index = known.unwrap_or(numbered.len());
                    numbered.extend(known.is_none().then_some(&word.symbols[..]));
                    format!("{}{}", text::name_number(lang), index + 1)
                }
            });
        }
        Self { unknowns, words, renamed }
    }

    pub fn symbol(&self, symbol: Symbol) -> String {
        match symbol {
            Symbol::Unknown(unknown) => self.unknowns[unknown].clone(),
            Symbol::Digit(digit) => digit.to_string(),
        }
    }

    pub fn list(&self, unknowns: impl IntoIterator<Item = UnknownId>) -> String {
        let names: Vec<_> =
            unknowns.into_iter().map(|unknown| &self.unknowns[unknown][..]).collect();
        names.join(", ")
    }

    /// `SEND = 1000*S + 100*E + 10*N + D`, unless the word is one letter or a plain number.
    pub fn definition(&self, puzzle: &Cryptarithm, word: WordId) -> Option<String> {
        let symbols = &puzzle.words[word].symbols;
        if symbols.len() == 1 || symbols.iter().all(|symbol| symbol.unknown().is_none()) {
            return None;
        }
        let term = |(place, &symbol): (usize, &Symbol)| match (place, puzzle.base) {
            (0, _) => self.symbol(symbol),
            (1, base) => format!("{base}*{}", self.symbol(symbol)),
            (..=6, 10) => format!("1{}*{}", "0".repeat(place), self.symbol(symbol)),
            (_, base) => format!("{base}**{place}*{}", self.symbol(symbol)),
        };
        let terms: Vec<_> = symbols.iter().rev().enumerate().rev().map(term).collect();
        Some(format!("{} = {}", self.words[word], terms.join(" + ")))
    }
}

/// Latin, Greek or Cyrillic. Python takes other letters too, but reads some pairs as one: µ and μ.
fn is_python_letter(name: &str) -> bool {
    let mut characters = name.chars();
    let is_plain = |letter: char| {
        letter.is_alphabetic() && matches!(letter, 'A'..='z' | 'À'..='ı' | 'Α'..='ω' | 'Ѐ'..='џ')
    };
    characters.next().is_some_and(is_plain) && characters.next().is_none()
}
