//! Reads the sentences around a grid, and writes what they say in the square's notation.

use std::ops::Range;

use super::{Part, Role, Statement, grid};
use crate::{
    cryptarithm::{
        notation::{
            self, Item,
            Sense::{self, *},
        },
        puzzle::Property as Has,
        words::refusals::quoted,
    },
    language::Lang,
    refusal::{MAX_CHARACTERS, Offer, Refusal},
    square::{
        notation::{self as plain, print},
        puzzle::Square,
        words,
    },
    text::refusals as say,
};

pub struct Found {
    pub statement: Statement,
    /// In the notation, unless the text already is.
    written: Option<String>,
    /// In bytes of the text.
    grid: Range<usize>,
}

const TITLE: &str = "magic\n";

/// The square of a text that announces one.
pub fn find(text: &str) -> Option<Found> {
    let as_typed = || Found { statement: Statement::default(), written: None, grid: 0..0 };
    let is_plain = plain::is_square(text);
    if is_plain && (text.len() > MAX_CHARACTERS || plain::read(text).is_ok()) {
        return Some(as_typed());
    }
    let small = text.get(..MAX_CHARACTERS).unwrap_or(text).to_lowercase();
    let is_announced = ["magic", "magique", "diagonal"].iter().any(|word| small.contains(word));
    let is_sentence = |found: &Found| {
        found
            .statement
            .sentences(text)
            .iter()
            .any(|(_, words)| words.split_whitespace().count() > 3)
    };
    // After a `;`, a few words that say nothing are a mistyped clause, and no title.
    let drops_a_clause = |found: &Found| {
        let follows_separator = |part: &Part| {
            text.chars().take(part.at[0] as usize).filter(|symbol| *symbol != ' ').last()
                == Some(';')
        };
        found
            .statement
            .parts
            .iter()
            .any(|part| part.role == Role::SetAside && follows_separator(part))
    };
    let found = is_announced.then(|| around_grid(text)).flatten();
    // A fault in the plain notation is best told by that notation.
    found
        .filter(|found| {
            !is_plain
                || is_sentence(found)
                || found.read(text, Lang::En).is_ok() && !drops_a_clause(found)
        })
        .or_else(|| is_plain.then(as_typed))
}

/// A grid that nothing announces, in the notation. A grid of letters is a sum of spaced words.
pub fn unannounced(text: &str, lang: Lang) -> Option<String> {
    let grid = &text[grid::find(text)?];
    let letters = grid.chars().filter(|symbol| symbol.is_alphabetic()).count();
    let has_rule = text.lines().any(|line| {
        line.trim().len() > 1 && line.trim().chars().all(|mark| "-_=─—".contains(mark))
    });
    let is_layout = has_rule
        || text.contains("\\hline") && text.contains('+')
        || text
            .lines()
            .any(|line| line.trim_start_matches([' ', '|', '\t']).starts_with(['+', '×', '=']));
    let found = around_grid(text).filter(|_| !is_layout)?;
    let square = found.read(text, lang).ok()?;
    (letters * 2 < square.givens.len()
        || grid.starts_with(['[', '\\']) && letters > square.givens.len())
    .then(|| print(&square, lang == Lang::Fr))
}

fn around_grid(text: &str) -> Option<Found> {
    let range = grid::find(text);
    let typed_grid = range.clone().map(|range| &text[range]);
    let range = range.unwrap_or(0..0);
    let is_grid = |byte: usize| range.contains(&byte);
    let prose: String = text
        .char_indices()
        .map(|(byte, symbol)| if is_grid(byte) { '\n' } else { symbol })
        .collect();
    let letters = typed_grid
        .unwrap_or_default()
        .split(|symbol: char| !symbol.is_alphabetic())
        .filter(|word| word.chars().count() == 1);
    let (sentences, choices) =
        notation::sentences_around(&prose, &letters.collect::<Vec<_>>().join(" "));
    let symbols: Vec<char> = text.chars().collect();
    let mut reader = Reader { symbols: &symbols, clauses: Vec::new(), size: None };
    let mut parts = Vec::new();
    for (at, items) in &sentences {
        let typed = reader.typed(*at);
        let clause = typed.trim_end_matches('.');
        let before = reader.clauses.len();
        let role = if typed_grid
            .is_some_and(|grid| plain::read(&format!("{TITLE}{grid};{clause}")).is_ok())
            && !clause.ends_with('?')
        {
            reader.clauses.push(clause.into());
            Role::Used
        } else {
            match reader.sentence(items) {
                Some(()) if items.iter().all(|item| matches!(item.sense, Magic | Break)) => {
                    Role::Notation
                }
                Some(())
                    if reader.clauses.len() == before
                        && !items.iter().any(|item| item.sense == Magic) =>
                {
                    Role::SetAside
                }
                Some(()) => Role::Used,
                None => Role::NotUnderstood,
            }
        };
        parts.push(Part { role, at: *at });
    }
    parts.extend(choices.iter().map(|choices| Part { role: Role::Used, at: choices.at }));
    let has_relation =
        sentences.iter().flat_map(|sentence| &sentence.1).any(|item| item.sense == Relation);
    let grid = typed_grid
        .map(String::from)
        .or(reader.size.filter(|_| !has_relation).map(|side| format!("{side}x{side}")))?;
    let mut written = format!("{TITLE}{grid}");
    for (index, clause) in reader.clauses.iter().enumerate() {
        let is_said_again = reader.clauses[..index].contains(clause)
            || clause == "product"
                && reader.clauses.iter().any(|other| other.starts_with("product "));
        written += &if is_said_again { String::new() } else { format!("; {clause}") };
    }
    let counts_solutions =
        sentences.iter().flat_map(|sentence| &sentence.1).any(|item| item.sense == HowMany);
    Some(Found {
        statement: Statement { parts, choices, counts_solutions },
        written: Some(written),
        grid: range,
    })
}

impl Found {
    pub fn read(&self, text: &str, lang: Lang) -> Result<Square, Refusal> {
        let Some(written) = &self.written else { return words::read(text, lang) };
        let square = words::read(written, lang).map_err(|refusal| {
            let [before, length] = [&text[..self.grid.start], &text[self.grid.clone()]]
                .map(|part| part.chars().count() as u32);
            let at = refusal.at.map(|index| index.saturating_sub(TITLE.len() as u32));
            let at = if at[1] <= length {
                at.map(|index| index + before)
            } else {
                [0, text.chars().count() as u32]
            };
            Refusal { at, half_typed: false, ..refusal }
        });
        let Some(part) = self.statement.parts.iter().find(|part| part.role == Role::NotUnderstood)
        else {
            return square;
        };
        Err(Refusal {
            kind: "unknown-clause".into(),
            message: say::not_understood_of_square(lang, &quoted(text, part.at)),
            at: part.at,
            half_typed: false,
            readings: square.iter().map(|square| print(square, lang == Lang::Fr)).collect(),
            offer: Offer::LastLeavesOut,
        })
    }
}

struct Reader<'a> {
    symbols: &'a [char],
    clauses: Vec<String>,
    size: Option<u32>,
}

/// How many items at the start have one of these senses.
fn run(items: &[Item], senses: &[Sense]) -> usize {
    items.iter().take_while(|item| senses.contains(&item.sense)).count()
}

impl Reader<'_> {
    fn typed(&self, [start, end]: [u32; 2]) -> String {
        self.symbols[start as usize..end as usize].iter().collect()
    }

    /// Nothing if a part of it might change the answer in an unknown way.
    fn sentence(&mut self, items: &[Item]) -> Option<()> {
        let has = |sense| items.iter().any(|item| item.sense == sense);
        let is_denied = has(Not) || has(NotNecessarily) || has(Except);
        let (mut rest, mut has_list) = (items, false);
        while let Some((item, after)) = rest.split_first() {
            let length = match item.sense {
                Numeral | Operand | Name | Count if let Some(length) = self.size(rest) => length,
                Risky
                    if self.typed(item.at).starts_with("ord")
                        && let Some(side) = after.first().and_then(Item::number) =>
                {
                    self.size = Some(side);
                    2
                }
                Ask if let Some(length) = self.question(after) => 1 + length,
                Sum | Product if let Some(length) = self.constant(rest) => length,
                // "Find the sum of the four corners" asks for something that the grid does not show.
                Sum | Product
                    if has(Ask)
                        && after.first().is_some_and(|next| next.sense == Of)
                        && !has(Each)
                        && !has(Diagonal) =>
                {
                    return None;
                }
                Numeral | Operand
                    if let Some(length) = self
                        .numbers(rest)
                        .filter(|_| !is_denied || has(Repeat) || has(Times(2))) =>
                {
                    has_list = true;
                    length
                }
                Distinct | Risky
                    if has(Sum)
                        && !is_denied
                        && (item.sense == Risky || !has(Number) && !has(Integer)) =>
                {
                    return None;
                }
                Product => self.add("product"),
                Distinct
                    if !is_denied
                        && (has(Number) || has(Integer) || has(Digit) || items.len() <= 2)
                        && !has(Solution)
                        && !has(HowMany) =>
                {
                    self.add("distinct")
                }
                Repeat if has(Not) => self.add("distinct"),
                Integer if !is_denied => self.add("integers"),
                Positive if !is_denied => self.add("positive"),
                Diagonal if has(Not) || has(Except) => self.add("semi"),
                Numeral if has(Title) && !has(Is) => 1,
                // "Five of the numbers are represented by v, w, x, y and z."
                Operand
                    if self.typed(item.at).chars().count() == 1
                        && (has(Letter) || has(Number) || has(Blank))
                        && !has(Same)
                        && !has(Ask) =>
                {
                    1
                }
                Numeral | Operand | Relation | Multiple | Divides | Composite | Compare(_)
                | Max | Min | Half | Remainder | Suppose => return None,
                Property(Has::Square)
                    if !after.first().is_some_and(|next| next.sense == Number) =>
                {
                    1
                }
                Property(_) => return None,
                Risky | Times(_)
                    if !has(Ask)
                        && !has(Not)
                        && items.iter().any(|item| item.sense.is_subject()) =>
                {
                    return None;
                }
                _ => 1,
            };
            rest = &rest[length..];
        }
        (has_list || !has(Consecutive)).then_some(())
    }

    fn add(&mut self, clause: &str) -> usize {
        self.clauses.push(clause.into());
        1
    }

    /// `3x3`, `3 × 3`, `3 by 3`.
    fn size(&mut self, items: &[Item]) -> Option<usize> {
        let typed = self.typed(items[0].at);
        let (sides, length) = match typed.split_once(['x', 'X', '×']) {
            Some((a, b)) => ([a, b].map(|side| side.trim().parse().ok()), 1),
            None => ([items[0].number(), items.get(1)?.number()], 2),
        };
        self.size =
            Some(sides[0].filter(|&side| sides[1] == Some(side) && (3..=8).contains(&side))?);
        Some(length)
    }

    /// "What is x + y?", "the sum of a and b". The others are answered by the grid.
    fn question(&mut self, items: &[Item]) -> Option<usize> {
        let mut start = run(
            items,
            &[
                Is,
                Of,
                Value,
                Number,
                Letter,
                May,
                Blank,
                That,
                Use,
                In,
                Calculation,
                Unknown,
                Property(Has::Square),
            ],
        );
        let sign =
            items.get(start).map(|item| item.sense).filter(|sense| matches!(sense, Sum | Product));
        start += sign.map_or(0, |_| 1 + run(&items[start + 1..], &[Of, Value, Number]));
        let listed = &items[start..start + run(&items[start..], &[Operand, Break, And])];
        let operands: Vec<_> = listed
            .iter()
            .filter(|item| item.sense == Operand)
            .map(|item| self.typed(item.at).replace('$', ""))
            .collect();
        match (&operands[..], sign) {
            ([], _) => return None,
            ([only], _) => self.clauses.push(format!("find {only}")),
            (_, Some(sign)) => self
                .clauses
                .push(format!("find {}", operands.join(if sign == Sum { "+" } else { "×" }))),
            _ => {}
        }
        Some(start + listed.len())
    }

    /// "The magic sum is 15", "each row, column and diagonal adds up to 34".
    fn constant(&mut self, items: &[Item]) -> Option<usize> {
        let start = 1 + run(
            &items[1..],
            &[
                Of,
                In,
                Each,
                Line,
                Diagonal,
                Magic,
                Is,
                To,
                And,
                Or,
                Break,
                Same,
                Number,
                Count,
                Blank,
                Property(Has::Square),
            ],
        );
        let between = |sense| items[1..start].iter().any(|item| item.sense == sense);
        let is_one_line = !between(Each) && !between(Magic) && between(Diagonal) != between(Line);
        let length = self.value_length(&items[start..]).filter(|_| !is_one_line)?;
        let value = self.typed([items[start].at[0], items[start + length - 1].at[1]]);
        self.clauses
            .push(format!("{} {value}", if items[0].sense == Sum { "sum" } else { "product" }));
        Some(start + length)
    }

    /// A number with a decimal comma is three items.
    fn value_length(&self, items: &[Item]) -> Option<usize> {
        let is_glued = |a: &Item, b: &Item| a.at[1] == b.at[0];
        match items {
            [whole, comma, decimals, rest @ ..]
                if [comma.sense, decimals.sense] == [Break, Numeral]
                    && is_glued(whole, comma)
                    && is_glued(comma, decimals)
                    && !rest.first().is_some_and(|next| {
                        next.sense == Break
                            && rest.get(1).is_some_and(|after| is_glued(next, after))
                    }) =>
            {
                Some(3)
            }
            [value, ..] => matches!(value.sense, Numeral | Operand).then_some(1),
            [] => None,
        }
    }

    /// "from 1 to 9", "2, 4, 6, …, 18".
    fn numbers(&mut self, items: &[Item]) -> Option<usize> {
        let is_number = |item: &Item| {
            item.sense == Numeral
                || item.sense == Operand && !self.typed(item.at).contains(char::is_alphabetic)
        };
        let listed = items
            .iter()
            .take_while(|item| is_number(item) || matches!(item.sense, Break | And | To))
            .count();
        let listed = &items[..items[..listed].iter().rposition(is_number)? + 1];
        let numbers: Vec<String> =
            listed.iter().filter(|item| is_number(item)).map(|item| self.typed(item.at)).collect();
        let written = match &numbers[..] {
            [] | [_] => return None,
            [low, high] => format!("{low}..{high}"),
            [first @ .., last] if listed.iter().any(|item| item.sense == To) => {
                format!("{},…,{last}", first.join(","))
            }
            _ => numbers.join(" "),
        };
        self.clauses.push(format!("numbers {written}"));
        Some(listed.len())
    }
}
