//! The options of a multiple choice: `(A) 9 (B) 6 (C) 3`.

use super::{
    clause::{Clause, Role},
    labels::{self, Label, Series},
    sentence::{self, Belonging, punctuation},
    wording::{Chart, TABLES, has_thousands_point},
};
use crate::{
    cryptarithm::notation::{
        Span,
        source::{self, Typed, lines, run_length, starts_with, trimmed},
        tokens::tokens,
    },
    square::puzzle::Number,
};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Choices {
    pub options: Vec<Choice>,
    pub at: Span,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    /// Without its brackets. Bullets are lettered from A.
    pub label: String,
    pub text: String,
    pub says: Says,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Says {
    /// "7", or "0 or 9".
    Values(Vec<Number>),
    /// "A = 6, B = 7".
    Conditions,
    NoneOfThese,
    Undetermined,
    NotRead,
}

/// What a question wants of its options, if not the one value that the puzzle fixes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wanted {
    Possible,
    Impossible,
    /// How many solutions there are.
    Solutions,
}

/// Adds the clause of the options. "Which cannot be A?" has no answer unless they can be judged, nor
/// has "Which is possible?", which `names_nothing`.
pub fn add_clause(
    choices: Option<&Choices>,
    wanted: Option<(Wanted, Clause)>,
    names_nothing: bool,
    clauses: &mut Vec<Clause>,
) {
    let options = choices.map(|it| Clause { role: it.role(wanted.is_some()), at: it.at });
    if let Some((wanted, question)) = wanted
        && (wanted == Wanted::Impossible || wanted == Wanted::Possible && names_nothing)
        && options.is_none_or(|options| options.role != Role::Used)
    {
        clauses.iter_mut().filter(|it| **it == question).for_each(|it| it.role = Role::NotRead);
    }
    clauses.extend(options);
}

impl Choices {
    pub fn written(&self) -> String {
        self.options.iter().map(Choice::written).collect::<Vec<_>>().join(" ")
    }

    /// Options that are not all read are never judged. And words, or unlike conditions that no
    /// question `weighs`, may be clues and not options.
    fn role(&self, weighs: bool) -> Role {
        let saying = |says: Says| self.options.iter().filter(move |it| it.says == says);
        let has_word = |it: &Choice| {
            it.text.split(|mark: char| !mark.is_alphabetic()).any(|word| word.len() > 1)
        };
        let mut firsts = saying(Says::Conditions).map(|it| it.text.chars().next());
        let are_alike = firsts.next().is_none_or(|first| firsts.all(|other| other == first));
        match saying(Says::NotRead).count() {
            _ if saying(Says::NotRead).any(has_word) || !(are_alike || weighs) => Role::NotRead,
            0 => Role::Used,
            _ => Role::SetAside,
        }
    }
}

impl Wanted {
    pub fn named(name: &str) -> Option<Self> {
        [("possible", Self::Possible), ("impossible", Self::Impossible)]
            .iter()
            .find(|it| it.0 == name)
            .map(|it| it.1)
    }
}

impl Choice {
    fn new(label: String, typed: &[Typed]) -> Self {
        let text = written(typed)
            .trim_matches([',', ';', '.', ' ', ':'])
            .trim_start_matches(')')
            .trim()
            .to_owned();
        let symbols: Vec<_> = text.chars().map(|symbol| Typed { symbol, index: 0 }).collect();
        let words =
            sentence::words(&punctuation::settle(&tokens(&symbols)), &|_| Belonging::Foreign);
        let mut terms =
            TABLES.iter().flat_map(|table| Chart::new(table, &words).kind("option", 0).to_vec());
        let says = match terms.find(|(end, _)| *end == words.len()).map(|(_, term)| term) {
            _ if has_thousands_point(&text) => Says::NotRead,
            Some(term) if let Some(values) = term.numbers() => {
                Says::Values(values.into_iter().map(|it| it.value).collect())
            }
            Some(term) if term.name() == "none" => Says::NoneOfThese,
            Some(_) => Says::Undetermined,
            None if text.contains('=') => Says::Conditions,
            None => Says::NotRead,
        };
        Self { label, text, says }
    }

    pub fn written(&self) -> String {
        format!("({}) {}", self.label, self.text)
    }
}

fn written(part: &[Typed]) -> String {
    trimmed(part).iter().map(|typed| typed.symbol).collect()
}

/// Takes the options out of a text.
pub fn take(text: &mut Vec<Typed>) -> Option<Choices> {
    /// Each try reads on to the end of the text.
    const MOST_TRIES: usize = 8;
    let firsts = (1..text.len()).rev().filter_map(|start| labels::label_at(text, start));
    let mut firsts = firsts.filter(|label| label.rank == 1).take(MOST_TRIES);
    let (mut options, start, end) =
        firsts.find_map(|first| labelled(text, first)).or_else(|| bulleted(text))?;
    drop(firsts);
    // `10,652` beside `10 652` must be another number.
    for later in 1..options.len() {
        let (earlier, rest) = options.split_at_mut(later);
        if matches!(rest[0].says, Says::Values(_))
            && earlier.iter().any(|it| it.says == rest[0].says)
        {
            rest[0].says = Says::NotRead;
        }
    }
    let at = source::span(trimmed(&text[start..end]));
    text.splice(start..end, [Typed { symbol: '\n', ..text[start] }]);
    Some(Choices { options, at })
}

/// The options from a first label on, and where they start and end.
fn labelled(text: &[Typed], first: Label) -> Option<(Vec<Choice>, usize, usize)> {
    const LONGEST_OPTION: usize = 60;
    let run = labels::run_from(text, first, |_| true);
    let last = run[run.len() - 1];
    let gap = run_length(&text[last.end..], &char::is_whitespace);
    let end = last.end
        + gap
        + run_length(&text[last.end + gap..], &|symbol| symbol != '\n' && symbol != ';');
    let stop = (last.end..end.saturating_sub(1))
        .find(|&at| text[at].symbol == '.' && text[at + 1].symbol == ' ');
    let end = stop.map_or(end, |stop| stop + 1);
    let is_bare = first.mark.is_whitespace() || first.series == Series::Number;
    let mut typed: Vec<_> = run
        .iter()
        .zip(run[1..].iter().map(|next| next.start).chain([end]))
        .map(|(label, end)| trimmed(&text[label.end..end]))
        .collect();
    // In `A - 13  B - 6`, the dashes are no signs.
    if typed.iter().all(|option| starts_with(option, "- ")) {
        typed.iter_mut().for_each(|option| *option = &option[2..]);
    }
    // `A + B = 11` and `A + B = 12` are options, where other calculations are exercises.
    let left = |option: &[Typed]| Some(written(&option[..source::position(option, '=')?]));
    let have_one_side = typed.iter().all(|it| left(it).is_some() && left(it) == left(typed[0]));
    let barred = if have_one_side { "\n" } else { "+×÷\n" };
    let is_short =
        |option: &&[Typed]| option.len() < LONGEST_OPTION && !source::contains(option, barred);
    let are_answers = !is_bare && ends_in_question(&text[..first.start]);
    let fewest = if is_bare { 4 } else { 3 - usize::from(are_answers) };
    (run.len() >= fewest && typed.iter().all(is_short)).then_some(())?;
    let name = |label: &Label| {
        written(&text[label.start..label.end]).replace(|mark: char| !mark.is_alphanumeric(), "")
    };
    let options: Vec<_> =
        run.iter().zip(typed).map(|(label, typed)| Choice::new(name(label), typed)).collect();
    let starts_alike =
        |option: &Choice| option.text.chars().next() == options[0].text.chars().next();
    // "6, 7" is an option that is not read, and `4*7` an exercise.
    let is_option = |option: &&Choice| match option.says {
        Says::Conditions => {
            !is_bare && options.iter().filter(|it| it.says == Says::Conditions).all(starts_alike)
        }
        Says::NotRead => {
            !is_bare
                && option.text.chars().all(|mark| mark.is_ascii_digit() || " ,()".contains(mark))
        }
        _ => true,
    };
    let has_stray_relation =
        options.iter().any(|it| it.says == Says::Conditions && !is_option(&it));
    let are_options = options.iter().filter(is_option).count() + 2 > options.len().max(3);
    (are_answers || are_options && !has_stray_relation).then_some((options, first.start, end))
}

/// Whether a text has a calculation and ends in a question. A list after that is never of conditions.
fn ends_in_question(text: &[Typed]) -> bool {
    let text = trimmed(text);
    let last = text.rsplit(|typed| typed.symbol == '\n').next().unwrap_or_default();
    last.last().is_some_and(|mark| mark.symbol == '?')
        && last.iter().filter(|typed| typed.symbol.is_lowercase()).count() > 3
        && (source::contains(text, "=")
            || lines(text).iter().any(|line| starts_with(trimmed(line), "--")))
}

/// Three lines or more under a question, each a bullet and an option, or only a number.
fn bulleted(text: &[Typed]) -> Option<(Vec<Choice>, usize, usize)> {
    let (mut start, mut end, mut typed) = (text.len() + 1, 0, Vec::new());
    let mut has_bare = false;
    for line in lines(text).into_iter().rev() {
        // A form that is copied loses its bullets.
        let is_number = |line: &&[Typed]| line.iter().all(|typed| typed.symbol.is_ascii_digit());
        let bare = Some(trimmed(line)).filter(is_number);
        has_bare |= bare.is_some_and(|it| !it.is_empty());
        match (trimmed(line), labels::after_bullet(line, ";-*•◦○▪").or(bare)) {
            ([], _) => {}
            (_, Some(rest)) => {
                end = if typed.is_empty() { start - 1 } else { end };
                typed.insert(0, rest);
            }
            _ if typed.is_empty() => {}
            (above, None) => {
                let is_sentence =
                    above.iter().any(|typed| typed.symbol.is_lowercase() || typed.symbol == '?');
                let options: Vec<_> = ('A'..='H')
                    .zip(&typed)
                    .map(|(label, it)| Choice::new(label.into(), it))
                    .collect();
                let are_read =
                    options.iter().all(|it| !matches!(it.says, Says::NotRead | Says::Conditions));
                return (is_sentence
                    && (3..=8).contains(&typed.len())
                    && (are_read && !has_bare || ends_in_question(&text[..start - 1])))
                .then_some((options, start, end));
            }
        }
        start -= line.len() + 1;
    }
    None
}
