//! What each control does to the text.

use crate::{
    cryptarithm::{
        notation::{self, Keyword, Switch, Writer},
        puzzle::{Cryptarithm, DigitSet, Extreme, Property},
        words::refusals::refusal,
    },
    language::Lang,
};

pub enum Change {
    Flip(Switch),
    FlipDigit(u8),
    Base(u8),
    DropRelation(usize),
    DropProperty(usize),
    /// The clause of this kind gives way to one with this argument, or goes if it is empty.
    Clause(Keyword, String),
    Statement(String),
}

/// The controls that hold a text.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Field {
    Find,
    /// `max` or `min`.
    Direction,
    Extreme,
    Rows,
    /// The three parts of a new condition.
    Subject,
    Verb,
    Value,
}

pub type Drafts = [String; Field::COUNT];

pub const COMPARISONS: [&str; 6] = ["=", "≠", "<", "≤", ">", "≥"];
pub const PROPERTIES: [Property; 4] =
    [Property::Even, Property::Odd, Property::Prime, Property::Square];

impl Field {
    pub const COUNT: usize = 7;

    pub fn id(self) -> &'static str {
        [
            "option-find",
            "option-direction",
            "option-extreme",
            "option-rows",
            "option-subject",
            "option-verb",
            "option-value",
        ][self as usize]
    }

    /// The change that typing here makes at once. A new condition waits to be added.
    pub fn change(self, drafts: &Drafts) -> Option<Change> {
        let is_min = drafts[Self::Direction as usize] == "min";
        let (keyword, field) = match self {
            Self::Find => (Keyword::Find, self),
            Self::Rows => (Keyword::Rows, self),
            Self::Direction | Self::Extreme => {
                (Keyword::Extreme(if is_min { Extreme::Min } else { Extreme::Max }), Self::Extreme)
            }
            Self::Subject | Self::Verb | Self::Value => return None,
        };
        Some(Change::Clause(keyword, drafts[field as usize].trim().into()))
    }
}

/// The fields as a puzzle fills them.
pub fn drafts(puzzle: &Cryptarithm) -> Drafts {
    let (writer, mut drafts) = (Writer::typeset(puzzle), Drafts::default());
    drafts[Field::Verb as usize] = "=".into();
    drafts[Field::Direction as usize] = "max".into();
    if let Some(question) = &puzzle.find {
        drafts[Field::Find as usize] = writer.expression(question);
    }
    if let Some((direction, measure)) = &puzzle.extreme {
        drafts[Field::Direction as usize] = Keyword::Extreme(*direction).spelling(Lang::En).into();
        drafts[Field::Extreme as usize] = writer.expression(measure);
    }
    if let Some((_, rows)) = writer.rows(Lang::En).unwrap_or_default().split_once(' ') {
        drafts[Field::Rows as usize] = rows.into();
    }
    drafts
}

pub fn takes_value(drafts: &Drafts) -> bool {
    COMPARISONS.contains(&&drafts[Field::Verb as usize][..])
}

/// The new condition, or the field that is still empty.
pub fn condition(drafts: &Drafts) -> Result<Change, Field> {
    let [subject, verb, value] =
        [Field::Subject, Field::Verb, Field::Value].map(|field| drafts[field as usize].trim());
    match takes_value(drafts) {
        _ if subject.is_empty() => Err(Field::Subject),
        true if value.is_empty() => Err(Field::Value),
        true => Ok(Change::Statement([subject, " ", verb, " ", value].concat())),
        false => Ok(Change::Statement([subject, " ", verb].concat())),
    }
}

/// The text after a change, or why it would be refused.
pub fn changed(
    text: &str,
    puzzle: &Cryptarithm,
    change: Change,
    lang: Lang,
) -> Result<String, String> {
    let mut puzzle = puzzle.clone();
    let mut added = String::new();
    match change {
        Change::Flip(switch) => *switch.of(&mut puzzle.rules) ^= true,
        Change::FlipDigit(digit) => {
            let allowed = DigitSet(puzzle.listed_digits().0 ^ 1 << digit);
            let all = DigitSet::below(puzzle.base);
            if allowed.is_empty() {
                return Err(lang
                    .pick("Keep at least one digit.", "Gardez au moins un chiffre.")
                    .into());
            }
            puzzle.rules.no_zero = allowed == all.without(0);
            puzzle.rules.digits = Some(allowed).filter(|_| allowed.with(0) != all);
        }
        Change::Base(base) => {
            puzzle.base = base;
            puzzle.rules.digits = puzzle
                .rules
                .digits
                .map(|digits| digits & DigitSet::below(base))
                .filter(|digits| !digits.is_empty());
        }
        Change::DropRelation(index) if index < puzzle.relations.len() => {
            drop(puzzle.relations.remove(index))
        }
        Change::DropProperty(index) if index < puzzle.properties.len() => {
            puzzle.properties.remove(index);
        }
        Change::DropRelation(_) | Change::DropProperty(_) => {}
        Change::Clause(keyword, argument) => {
            match keyword {
                Keyword::Find => puzzle.find = None,
                Keyword::Rows => puzzle.working = None,
                _ => puzzle.extreme = None,
            }
            // A keyword next to a sign would be a word, so a leading minus goes in brackets.
            added = match keyword {
                _ if argument.is_empty() => argument,
                Keyword::Rows => ["rows ", &argument].concat(),
                _ if argument.starts_with(['-', '−']) => {
                    [keyword.spelling(lang), " (", &argument, ")"].concat()
                }
                _ => [keyword.spelling(lang), " ", &argument].concat(),
            };
        }
        Change::Statement(statement) => added = statement,
    }
    let whole = [&Writer::typeset(&puzzle).text(lang), ";", &added].concat();
    let puzzle = notation::read(&whole).map_err(|error| refusal(error, &whole, lang).message)?;
    Ok(keeping_start(text, &puzzle, lang))
}

/// Writes a puzzle, and keeps what was typed before the first `;` if it still belongs.
fn keeping_start(typed: &str, puzzle: &Cryptarithm, lang: Lang) -> String {
    /// A pasted layout stands for this many statements at most.
    const MAX_STATEMENTS: usize = 12;
    let start = typed.split(';').next().unwrap_or_default().trim_end();
    let written = notation::unmistakable(puzzle, lang);
    let ends =
        written.match_indices(';').map(|(end, _)| end).take(MAX_STATEMENTS).chain([written.len()]);
    let mut texts = ends.map(|end| [start, &written[end..]].concat());
    texts
        .find(|text| notation::read(text).as_ref() == Ok(puzzle))
        .unwrap_or_else(|| written.clone())
}
