//! What a cryptarithm is, and what it takes to solve one.

mod breakdown;
mod digits;
mod either;
mod expansion;
mod expression;
mod operations;
mod property;
mod question;
mod roots;
mod size;
mod verify;
mod working;

use std::borrow::Cow;

pub use breakdown::{Breakdown, Ground};
pub use digits::DigitSet;
pub use either::{Condition, Either};
pub use expression::{Comparison, Expr, Operator, Relation, Sign, Undefined};
pub use operations::{Entry, Number, Operation, Place, Product};
pub use property::{Property, Requirement};
pub use question::{Answer, total};
pub use verify::Fault;
pub use working::{Working, WorkingKind};

pub const MAX_PLACES: usize = 200;
pub const MAX_BRACKET_DEPTH: usize = 50;
pub const MAX_VALUE_DIGITS: u64 = 10_000;
/// Telling whether a longer number is prime takes too long for one slice of work.
pub const MAX_PRIME_DIGITS: u64 = 400;
pub const BASES: std::ops::RangeInclusive<u8> = 2..=36;

/// An index into [`Cryptarithm::unknowns`], and into a solution's digits.
pub type UnknownId = usize;
/// An index into [`Cryptarithm::words`].
pub type WordId = usize;

#[derive(Clone, Debug, PartialEq)]
pub struct Cryptarithm {
    pub base: u8,
    /// Letters and blanks, in order of first appearance.
    pub unknowns: Vec<Unknown>,
    /// One entry for each occurrence of a word, in a relation, a clause or the working.
    pub words: Vec<Word>,
    /// There is at least one relation or one property.
    pub relations: Vec<Relation>,
    pub properties: Vec<Requirement>,
    /// Conditions only: they are never the calculation, and add no rule about leading zeros.
    pub alternatives: Vec<Either>,
    pub working: Option<Working>,
    pub rules: Rules,
    pub find: Option<Expr>,
    pub asked: Asked,
    pub extreme: Option<(Extreme, Expr)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unknown {
    /// The key is in upper case, without the ignored accents.
    Letter { key: String },
    /// Each blank is an unknown of its own.
    Blank,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Word {
    /// In reading order: the units come last.
    pub symbols: Vec<Symbol>,
    /// How each symbol is shown, in the same order: `É` where the key is `E`.
    /// Borrowed where it is ASCII, so that reading a word allocates nothing for each letter.
    pub glyphs: Vec<Cow<'static, str>>,
    /// How many of the places follow the point. It is the same for all the words of a relation,
    /// which is a sum and so holds just when it does without the points: no value has regard to them.
    pub decimals: usize,
    /// How many of the last places are zeros that fill the word out, and are not written.
    pub padding: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Symbol {
    Unknown(UnknownId),
    Digit(u8),
}

/// What is asked about the values that `find` takes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Asked {
    #[default]
    Values,
    Count,
    Total,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extreme {
    Max,
    Min,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Rules {
    /// From `digits …`; every digit of the base when absent.
    pub digits: Option<DigitSet>,
    pub no_zero: bool,
    pub leading_zeros: bool,
    pub repeats: bool,
    pub exact_letters: bool,
    pub no_carry: bool,
    pub blanks_unlike_letters: bool,
    /// No two letters, blanks or printed digits are equal.
    pub each_digit_once: bool,
}

impl Word {
    /// The symbol in a place counted from the units, if the word reaches that far.
    pub fn at(&self, place: usize) -> Option<Symbol> {
        self.symbols.iter().rev().nth(place).copied()
    }

    pub fn text(&self) -> String {
        self.spelt(".", |index| self.glyphs[index].to_string())
    }

    /// How many places come before the point.
    pub fn whole_places(&self) -> usize {
        self.symbols.len() - self.decimals
    }

    /// The index of each symbol that is written, and nothing where the point is.
    pub fn written(&self) -> impl Iterator<Item = Option<usize>> + use<> {
        let (whole, end) = (self.whole_places(), self.symbols.len() - self.padding);
        (0..whole).map(Some).chain((whole < end).then_some(None)).chain((whole..end).map(Some))
    }

    /// With this decimal mark, and a text for the symbol at each index.
    pub fn spelt(&self, mark: &str, symbol: impl Fn(usize) -> String) -> String {
        self.written().map(|index| index.map_or_else(|| mark.into(), &symbol)).collect()
    }
}

impl Symbol {
    pub fn unknown(self) -> Option<UnknownId> {
        match self {
            Self::Unknown(unknown) => Some(unknown),
            Self::Digit(_) => None,
        }
    }

    pub fn digit(self, digits: &[u8]) -> u8 {
        match self {
            Self::Unknown(unknown) => digits[unknown],
            Self::Digit(digit) => digit,
        }
    }
}

impl Cryptarithm {
    pub fn is_letter(&self, unknown: UnknownId) -> bool {
        matches!(self.unknowns[unknown], Unknown::Letter { .. })
    }

    /// Whether the rules forbid two unknowns to be the same digit.
    pub fn must_differ(&self, a: UnknownId, b: UnknownId) -> bool {
        a != b
            && match (self.is_letter(a), self.is_letter(b)) {
                _ if self.rules.each_digit_once => true,
                (true, true) => !self.rules.repeats,
                (false, false) => false,
                _ => self.rules.blanks_unlike_letters,
            }
    }

    /// Whether an unknown belongs to the group whose digits all differ from each other.
    pub fn is_exclusive(&self, unknown: UnknownId) -> bool {
        self.rules.each_digit_once || !self.rules.repeats && self.is_letter(unknown)
    }

    /// The digits that the clauses leave to every letter and blank.
    pub fn allowed_digits(&self) -> DigitSet {
        match self.rules.each_digit_once {
            true => self.listed_digits() - self.printed_digits().into_iter().collect(),
            false => self.listed_digits(),
        }
    }

    /// The digits that `digits …` and `no zero` leave.
    pub fn listed_digits(&self) -> DigitSet {
        let all = DigitSet::below(self.base);
        let listed = self.rules.digits.map_or(all, |digits| digits & all);
        if self.rules.no_zero { listed.without(0) } else { listed }
    }

    /// Each digit that is written in the puzzle itself. Those of conditions and exponents are not.
    pub fn printed_digits(&self) -> Vec<u8> {
        let mut words = self.calculation_words();
        words.extend(self.main_properties().into_iter().flat_map(|i| self.properties[i].words()));
        words.sort_unstable();
        words.dedup();
        for expr in self.expressions() {
            expr.visit(&mut |part| {
                if let Expr::Power(_, exponent) = part {
                    let raised = exponent.words();
                    words.retain(|word| !raised.contains(word));
                }
            });
        }
        let words = words.iter().map(|&word| &self.words[word]);
        let symbols = words.flat_map(|word| &word.symbols[..word.symbols.len() - word.padding]);
        symbols.filter(|symbol| symbol.unknown().is_none()).map(|digit| digit.digit(&[])).collect()
    }

    /// The sides of the relations and the subjects of the properties, those of an `or` included.
    pub fn expressions(&self) -> impl Iterator<Item = &Expr> {
        let sides = self.relations.iter().flat_map(|relation| &relation.sides);
        let subjects = self.properties.iter().map(|requirement| &requirement.subject);
        sides.chain(subjects).chain(self.alternatives.iter().flat_map(Either::expressions))
    }

    /// Whether a relation only qualifies the puzzle, as `S=8` and `A<B` do: it has no operation,
    /// and something else stands for the puzzle.
    pub fn is_condition(&self, relation: usize) -> bool {
        let is_plain = |relation: &Relation| {
            relation.sides.iter().all(|side| matches!(side, Expr::Word(_) | Expr::Constant(_)))
        };
        let has_long_subject = || {
            let mut words = self.properties.iter().flat_map(Requirement::words);
            words.any(|word| self.words[word].symbols.len() > 1)
        };
        is_plain(&self.relations[relation])
            && (relation > 0 || !self.relations.iter().all(is_plain) || has_long_subject())
    }

    /// The words of the relations that are not conditions, and of the working.
    pub fn calculation_words(&self) -> Vec<WordId> {
        let calculations = (0..self.relations.len()).filter(|&index| !self.is_condition(index));
        calculations.flat_map(|index| self.words_of_relation(index)).collect()
    }

    /// The letters that only a condition or a question names. Each may be a slip.
    pub fn new_letters(&self) -> Vec<UnknownId> {
        let mut words = self.calculation_words();
        if words.is_empty() {
            words.extend(self.main_properties().iter().flat_map(|&i| self.properties[i].words()));
        }
        let mut is_new = vec![true; self.unknowns.len()];
        self.unknowns_in(&words).for_each(|unknown| is_new[unknown] = false);
        (0..is_new.len()).filter(|&unknown| is_new[unknown] && self.is_letter(unknown)).collect()
    }

    /// The words that may not start with 0, each with the unknown that starts it.
    ///
    /// They are those of the relations, the working and the main properties. Any other word is a
    /// way to read letters off, and adds no rule of its own.
    pub fn leading_unknowns(&self) -> Vec<(WordId, UnknownId)> {
        if self.rules.leading_zeros {
            return Vec::new();
        }
        let mut words = Vec::new();
        for side in self.relations.iter().flat_map(|relation| &relation.sides) {
            side.collect_words(&mut words);
        }
        words.extend(self.working.iter().flat_map(|working| &working.rows));
        words.extend(self.main_properties().into_iter().flat_map(|i| self.properties[i].words()));
        let leader =
            |word: WordId| match self.words[word].symbols[..self.words[word].whole_places()] {
                [Symbol::Unknown(unknown), _, ..] => Some((word, unknown)),
                _ => None,
            };
        words.into_iter().filter_map(leader).collect()
    }

    /// The words of a relation, with those of its working.
    pub fn words_of_relation(&self, index: usize) -> Vec<WordId> {
        let mut words = Vec::new();
        self.relations[index].sides.iter().for_each(|side| side.collect_words(&mut words));
        words.extend(
            self.working
                .iter()
                .filter(|working| working.relation == index)
                .flat_map(|working| &working.rows),
        );
        words
    }

    /// How many decimal places the words of a relation have.
    pub fn decimals(&self, relation: &Relation) -> usize {
        relation.sides[0].words().first().map_or(0, |&word| self.words[word].decimals)
    }

    pub fn has_decimals(&self) -> bool {
        self.words.iter().any(|word| word.decimals > 0)
    }

    /// The words of `find`, `max` and `min`.
    pub fn words_asked(&self) -> Vec<WordId> {
        let mut words = Vec::new();
        self.find
            .iter()
            .chain(self.extreme.iter().map(|(_, expr)| expr))
            .for_each(|expr| expr.collect_words(&mut words));
        words
    }

    /// Each occurrence of an unknown in the words.
    pub fn unknowns_in<'a>(&'a self, words: &'a [WordId]) -> impl Iterator<Item = UnknownId> + 'a {
        words
            .iter()
            .flat_map(|&word| &self.words[word].symbols)
            .filter_map(|symbol| symbol.unknown())
    }

    /// The digits that each unknown may take before any arithmetic is done.
    pub fn domains(&self) -> Vec<DigitSet> {
        let mut domains = vec![self.allowed_digits(); self.unknowns.len()];
        for (_, unknown) in self.leading_unknowns() {
            domains[unknown] = domains[unknown].without(0);
        }
        domains
    }

    pub fn tests_a_prime(&self) -> bool {
        let conditions = self.alternatives.iter().flat_map(|either| &either.conditions);
        let optional = conditions.filter_map(|condition| match condition {
            Condition::Property(requirement) => Some(requirement),
            Condition::Relation(_) => None,
        });
        self.properties.iter().chain(optional).any(|it| it.property == Property::Prime)
    }

    /// In all its words together.
    pub fn place_count(&self) -> usize {
        self.words.iter().map(|word| word.symbols.len()).sum()
    }

    /// A word with its blanks called by their names.
    pub fn named(&self, word: WordId) -> String {
        let (names, word) = (self.names(), &self.words[word]);
        word.spelt(".", |index| match word.symbols[index].unknown() {
            Some(blank) if !self.is_letter(blank) => names[blank].clone(),
            _ => word.glyphs[index].to_string(),
        })
    }

    /// As [`Self::names`], but a letter that was typed small stays small.
    pub fn names_as_typed(&self) -> Vec<String> {
        let mut names = self.names();
        for (symbol, glyph) in
            self.words.iter().rev().flat_map(|it| it.symbols.iter().zip(&it.glyphs))
        {
            let name = symbol.unknown().map(|unknown| &mut names[unknown]);
            if let Some(name) = name.filter(|name| name.to_lowercase() == glyph.to_lowercase()) {
                *name = glyph.to_string();
            }
        }
        names
    }

    /// What each unknown is called in a sentence: its key, or a small letter for a blank.
    pub fn names(&self) -> Vec<String> {
        // No l or o, which read as digits, and no x, which reads as a sign.
        const SMALL: &[u8] = b"abcdefghijkmnpqrstuvwyz";
        let is_key = |name: &str| {
            self.unknowns.iter().any(|unknown| matches!(unknown, Unknown::Letter { key } if key.eq_ignore_ascii_case(name)))
        };
        let small = || SMALL.iter().map(|&letter| char::from(letter).to_string());
        // A key is one letter, so it can be none of these.
        let numbered = (2_usize..).flat_map(|round| {
            let subscript: String =
                round.to_string().chars().filter_map(crate::unicode::subscript).collect();
            small().map(move |letter| letter + &subscript)
        });
        let mut spare = small().filter(|name| !is_key(name)).chain(numbered);
        let name = |unknown: &Unknown| match unknown {
            Unknown::Letter { key } => key.clone(),
            Unknown::Blank => spare.next().unwrap_or_default(),
        };
        self.unknowns.iter().map(name).collect()
    }
}
