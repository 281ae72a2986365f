//! An answer that is the calculation in digits, with its sides, its terms or its factors in any order.

use std::ops::Range;

use super::{Attempt, Misfit, Reader, digit, write};
use crate::cryptarithm::{
    notation::{Piece, Writer, digit_glyph, write_solution},
    puzzle::{Comparison, Cryptarithm, Expr, Operator, Sign, Symbol, WordId},
};

/// Far more than the orders of a pupil's terms can need, since a wrong length ends a try at once.
const MOST_TRIES: usize = 10_000;

pub fn read(puzzle: &Cryptarithm, text: &str, reader: Reader) -> Result<Attempt, Misfit> {
    let is_carries =
        |line: &str| line.chars().all(|next| next.is_numeric() || next.is_whitespace());
    match (as_written(puzzle, text, reader), text.trim_start_matches(['\r', '\n']).split_once('\n'))
    {
        (Err(misfit), Some((first, rest))) if is_carries(first) => {
            match as_written(puzzle, rest, reader) {
                Err(Misfit::Shape) => Err(misfit),
                read => read,
            }
        }
        (read, _) => read,
    }
}

fn as_written(puzzle: &Cryptarithm, text: &str, reader: Reader) -> Result<Attempt, Misfit> {
    let text = if puzzle.has_decimals() { &with_points(text) } else { text };
    // Among digits, an x can only be a sign.
    let text = &if puzzle.base <= 10 { text.replace(['x', 'X'], "×") } else { text.into() };
    let mut answer = reader(text).ok_or(Misfit::Shape)?;
    // Only its numbers are compared, so anything else in it would pass unread.
    let has_more = !answer.properties.is_empty()
        || (0..answer.unknowns.len()).any(|it| !answer.is_letter(it) || puzzle.base <= 10)
        || !answer.alternatives.is_empty()
        || answer.has_question()
        || (0..answer.relations.len()).any(|it| answer.is_condition(it));
    let as_typed = answer.clone();
    let wanted = Arithmetic::of(puzzle);
    if Arithmetic::of(&answer).signs != wanted.signs {
        let equations = (answer.relations.iter_mut())
            .filter(|relation| relation.comparisons.iter().all(|sign| *sign == Comparison::Equal));
        equations.for_each(|equation| equation.sides.reverse());
    }
    let found = Arithmetic::of(&answer);
    if found.signs != wanted.signs {
        return Err(Misfit::Shape);
    }
    let mut matching = Matching {
        puzzle,
        wanted: &wanted,
        numbers: found.numbers.into_iter().map(|number| number.text).collect(),
        tries: 0,
        best: (0, Err(Misfit::Shape)),
    };
    matching.fit_from(0, &Attempt::empty(puzzle));
    let mut attempt =
        matching.best.1.map_err(|misfit| if has_more { Misfit::Shape } else { misfit })?;
    fit_rows(puzzle, &answer, &mut attempt)?;
    // The puzzle's own conditions, in digits, say nothing new.
    let is_the_puzzle = || reader(&write_solution(puzzle, &attempt.padded())) == Some(as_typed);
    if has_more && !is_the_puzzle() { Err(Misfit::Shape) } else { Ok(attempt) }
}

/// In answer to decimals, even the comma of `1,234` is a decimal mark.
fn with_points(text: &str) -> String {
    let is_mark = |at: usize| text[at + 1..].starts_with(|next: char| next.is_ascii_digit());
    text.char_indices().map(|(at, own)| if own == ',' && is_mark(at) { '.' } else { own }).collect()
}

/// The relations that are not conditions.
#[derive(Default)]
struct Arithmetic {
    numbers: Vec<Number>,
    /// With `#` for each number.
    signs: String,
}

struct Number {
    /// A constant such as `'12'` is no word.
    word: Option<WordId>,
    text: String,
    /// The numbers, from this one on, that may stand in its place.
    exchangeable: Range<usize>,
}

impl Arithmetic {
    fn of(puzzle: &Cryptarithm) -> Self {
        let mut all = Self::default();
        for (index, relation) in puzzle.relations.iter().enumerate() {
            if puzzle.is_condition(index) {
                continue;
            }
            Writer::compact(puzzle).pieces(relation, &mut |piece| {
                let (word, text) = match piece {
                    Piece::Word(word) => (Some(word), puzzle.words[word].text()),
                    Piece::Sign(sign) if sign.starts_with('\'') => (None, sign.replace('\'', "")),
                    Piece::Sign(sign) => return all.signs.push_str(sign.trim()),
                };
                let rank = all.numbers.len();
                all.numbers.push(Number { word, text, exchangeable: rank..rank + 1 });
                all.signs.push('#');
            });
            all.signs.push(';');
            // The rows of a working tell the multiplier from the multiplicand.
            let sides = relation.sides.iter().filter(|_| puzzle.working.is_none());
            for words in sides.filter(|side| commutes(side)).map(Expr::words) {
                let first = all.numbers.iter().rposition(|number| number.word == Some(words[0]));
                let group = first.map_or(0..0, |first| first..first + words.len());
                group.clone().for_each(|rank| all.numbers[rank].exchangeable.end = group.end);
            }
        }
        all
    }
}

/// Whether it is a sum or a product of plain words.
fn commutes(side: &Expr) -> bool {
    let is_word = |expr: &Expr| matches!(expr, Expr::Word(_));
    match side {
        Expr::Sum(terms) => terms.iter().all(|(sign, term)| *sign == Sign::Plus && is_word(term)),
        Expr::Product(first, rest) => {
            is_word(first) && rest.iter().all(|(by, next)| *by == Operator::Times && is_word(next))
        }
        _ => false,
    }
}

/// Looks for the order of the numbers under which the answer is nearest to right.
struct Matching<'a> {
    puzzle: &'a Cryptarithm,
    wanted: &'a Arithmetic,
    numbers: Vec<String>,
    tries: usize,
    /// How far the best order got, and what came of it. The order as written wins a tie.
    best: (usize, Result<Attempt, Misfit>),
}

impl Matching<'_> {
    /// True once a solution is found.
    fn fit_from(&mut self, rank: usize, attempt: &Attempt) -> bool {
        let Some(wanted) = self.wanted.numbers.get(rank) else {
            let is_valid = attempt.is_valid(self.puzzle);
            self.keep(rank + 1 + usize::from(is_valid), Ok(attempt.clone()));
            return is_valid;
        };
        for other in wanted.exchangeable.clone() {
            if other > rank && self.tries > MOST_TRIES {
                break;
            }
            self.tries += 1;
            self.numbers.swap(rank, other);
            let mut attempt = attempt.clone();
            let fitted = match wanted.word {
                Some(word) => fit(self.puzzle, word, &self.numbers[rank], &mut attempt),
                None if wanted.text == self.numbers[rank] => Ok(()),
                None => Err(Misfit::Shape),
            };
            match fitted {
                Ok(()) if self.fit_from(rank + 1, &attempt) => return true,
                Ok(()) => {}
                Err(misfit) => self.keep(rank + 1, Err(misfit)),
            }
            self.numbers.swap(rank, other);
        }
        false
    }

    fn keep(&mut self, reach: usize, outcome: Result<Attempt, Misfit>) {
        if reach > self.best.0 {
            self.best = (reach, outcome);
        }
    }
}

pub fn fit(
    puzzle: &Cryptarithm,
    word: WordId,
    number: &str,
    attempt: &mut Attempt,
) -> Result<(), Misfit> {
    let symbols = &puzzle.words[word].symbols;
    // 2.5 and 2.50 are one number.
    let (whole, decimals) = number.split_once('.').unwrap_or((number, ""));
    let places = whole.chars().chain(decimals.trim_end_matches('0').chars());
    let mut digits: Vec<u8> =
        places.map(|next| digit(next, puzzle.base, number)).collect::<Result<_, _>>()?;
    if whole.len() != puzzle.words[word].whole_places() || digits.len() > symbols.len() {
        let is_as_long =
            number.replace('.', "").len() == puzzle.words[word].written().flatten().count();
        return Err(if is_as_long { Misfit::Shape } else { Misfit::Length(word, number.into()) });
    }
    digits.resize(symbols.len(), 0);
    symbols.iter().zip(digits).try_for_each(|(&symbol, digit)| match symbol {
        Symbol::Unknown(unknown) => write(attempt, unknown, digit),
        Symbol::Digit(printed) if printed == digit => Ok(()),
        Symbol::Digit(_) => Err(Misfit::Printed(word, number.into())),
    })
}

/// Rows that the answer leaves out are those that its numbers would give.
fn fit_rows(
    puzzle: &Cryptarithm,
    answer: &Cryptarithm,
    attempt: &mut Attempt,
) -> Result<(), Misfit> {
    let Some(working) = &puzzle.working else { return Ok(()) };
    let mut rows: Vec<String> = Vec::new();
    if let Some(written) = &answer.working {
        rows.extend(written.rows.iter().map(|&row| answer.words[row].text()));
    } else if let Some((_, values)) = working.carried_out(puzzle, &attempt.padded()) {
        for value in values {
            let digits = value.to_radix_le(puzzle.base.into()).1;
            rows.push(digits.into_iter().rev().map(digit_glyph).collect());
        }
    }
    working.rows.iter().zip(&rows).try_for_each(|(&row, number)| fit(puzzle, row, number, attempt))
}
