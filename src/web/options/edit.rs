//! What each control does to the text.

use crate::{
    cryptarithm::{
        notation::{Keyword, Switch, Writer},
        puzzle::{Asked, Cryptarithm, DigitSet, Extreme},
        words::refusals::refusal,
    },
    language::Lang,
    reader::{self, Problem},
    text::options as say,
};

pub enum Change {
    Flip(Switch),
    FlipDigit(u8),
    Base(u8),
    DropRelation(usize),
    DropProperty(usize),
    DropEither(usize),
    /// The clause of this kind gives way to one with this argument, or goes if it is empty.
    Clause(Keyword, String),
    Statement(String),
}

/// The controls that hold a text.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Field {
    /// `find`, `count values of` or `add values of`.
    Asked,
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
pub const QUESTIONS: [Asked; 3] = [Asked::Values, Asked::Count, Asked::Total];

impl Field {
    pub const COUNT: usize = 8;

    pub fn id(self) -> &'static str {
        [
            "option-asked",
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
            Self::Asked | Self::Find => {
                let is_chosen =
                    |&keyword: &Keyword| keyword.spelling(Lang::En) == drafts[Self::Asked as usize];
                (QUESTIONS.map(Keyword::Find).into_iter().find(is_chosen)?, Self::Find)
            }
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
    drafts[Field::Asked as usize] = Keyword::Find(puzzle.asked).spelling(Lang::En).into();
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
    let verb = &drafts[Field::Verb as usize][..];
    COMPARISONS.contains(&verb) || verb.ends_with("multiple of")
}

/// The new condition, or the field that is still empty.
pub fn condition(drafts: &Drafts) -> Result<Change, Field> {
    let [subject, verb, value] =
        [Field::Subject, Field::Verb, Field::Value].map(|field| drafts[field as usize].trim());
    let is_whole = |typed: &str| {
        typed.contains(['=', '≠', '<', '≤', '>', '≥'])
            || typed.contains(' ') && !typed.contains(['+', '-', '−', '*', '×', '/', '^'])
    };
    match takes_value(drafts) {
        _ if subject.is_empty() => Err(Field::Subject),
        // The whole condition may be typed in the first field.
        true if value.is_empty() && is_whole(subject) => Ok(Change::Statement(subject.into())),
        true if value.is_empty() => Err(Field::Value),
        true => Ok(Change::Statement(format!("{subject} {verb} {value}"))),
        false => Ok(Change::Statement(format!("{subject} {verb}"))),
    }
}

/// The text after a change, or why it would be refused.
pub fn changed(
    (problem, typed): (&Problem, &str),
    puzzle: &Cryptarithm,
    change: Change,
    lang: Lang,
) -> Result<String, String> {
    let mut puzzle = puzzle.clone();
    let (mut added, is_condition) = (String::new(), matches!(change, Change::Statement(_)));
    match change {
        Change::Flip(switch) => *switch.of(&mut puzzle.rules) ^= true,
        Change::FlipDigit(digit) => {
            let allowed = DigitSet(puzzle.listed_digits().0 ^ 1 << digit);
            let all = DigitSet::below(puzzle.base);
            if allowed.is_empty() {
                return Err(say::keep_a_digit(lang).into());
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
        Change::DropEither(index) if index < puzzle.alternatives.len() => {
            puzzle.alternatives.remove(index);
        }
        Change::DropRelation(_) | Change::DropProperty(_) | Change::DropEither(_) => {}
        Change::Clause(keyword, argument) => {
            match keyword {
                Keyword::Find(_) => (puzzle.find, puzzle.asked) = (None, Asked::Values),
                Keyword::Rows => puzzle.working = None,
                _ => puzzle.extreme = None,
            }
            // A keyword next to a sign would be a word, so a leading minus goes in brackets.
            added = match keyword {
                _ if argument.is_empty() => argument,
                Keyword::Rows => format!("rows {argument}"),
                _ if argument.starts_with(['-', '−']) => {
                    format!("{} ({argument})", keyword.spelling(lang))
                }
                _ => format!("{} {argument}", keyword.spelling(lang)),
            };
        }
        Change::Statement(statement) => added = statement,
    }
    let written = Writer::typeset(&puzzle).text(lang);
    let whole = format!("{written};{added}");
    let puzzle =
        reader::read_calculation(&whole).map_err(|error| refusal(error, &whole, lang).message)?;
    let statements = Writer::typeset(&puzzle).text(lang);
    if is_condition
        && statements
            .split("; ")
            .all(|statement| written.split("; ").any(|known| known == statement))
    {
        return Ok(typed.into());
    }
    problem.with_cryptarithm(typed, &puzzle, lang).ok_or_else(|| say::edit_the_text(lang).into())
}
