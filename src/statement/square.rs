//! Finds the magic square in a text: its grid, and the role of each sentence around it.

use std::ops::Range;

use super::{Part, Role, Statement, grid, square_clauses::Reader};
use crate::{
    cryptarithm::{
        notation::{
            self,
            Sense::{Break, HowMany, Magic, Relation},
        },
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
