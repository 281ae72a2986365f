//! The options of a multiple choice: `(A) 9 (B) 6 (C) 3`.

use super::labels::{self, Label, Series};
use crate::cryptarithm::notation::{
    error::Span,
    source::{self, Typed, run_length, trimmed},
};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Choices {
    /// Each label, without its brackets, and the text of its option.
    pub options: Vec<(String, String)>,
    pub at: Span,
}

/// An option as answers are written (`1600`, `-8/5`), if it is a number.
pub fn value(option: &str) -> Option<String> {
    let groups: Vec<&str> = option.split([' ', ',']).collect();
    let is_grouped = groups[1..].iter().all(|group| group.len() == 3);
    let number = groups.concat().replace(['(', ')'], "");
    let is_number = number
        .strip_prefix('-')
        .unwrap_or(&number)
        .split('/')
        .all(|part| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit()));
    (is_grouped && is_number).then_some(number)
}

/// Takes the options out of a text.
pub fn take(text: &mut Vec<Typed>) -> Option<Choices> {
    /// Each try reads on to the end of the text.
    const MOST_TRIES: usize = 8;
    let firsts = (1..text.len()).rev().filter_map(|start| labels::label_at(text, start));
    let mut firsts = firsts.filter(|label| label.rank == 1).take(MOST_TRIES);
    let (choices, start, end) = firsts.find_map(|first| options_from(text, first))?;
    drop(firsts);
    text.splice(start..end, [Typed { symbol: '\n', ..text[start] }]);
    Some(choices)
}

fn options_from(text: &[Typed], first: Label) -> Option<(Choices, usize, usize)> {
    let run = labels::run_from(text, first, |_| true);
    let last = run[run.len() - 1];
    let gap = run_length(&text[last.end..], &char::is_whitespace);
    let mut end = last.end
        + gap
        + run_length(&text[last.end + gap..], &|symbol| symbol != '\n' && symbol != ';');
    end = (last.end..end.saturating_sub(1))
        .find(|&at| text[at].symbol == '.' && text[at + 1].symbol == ' ')
        .map_or(end, |stop| stop + 1);
    let ends = run[1..].iter().map(|next| next.start).chain([end]);
    let written =
        |part: &[Typed]| trimmed(part).iter().map(|typed| typed.symbol).collect::<String>();
    let options: Vec<(String, String)> = run
        .iter()
        .zip(ends)
        .map(|(label, end)| {
            let name = written(&text[label.start..label.end])
                .replace(|mark: char| !mark.is_alphanumeric(), "");
            (
                name,
                written(&text[label.end..end]).trim_matches([',', ';', '.', ' ', ')', ':']).into(),
            )
        })
        .collect();
    let numbers = options.iter().filter(|option| value(&option.1).is_some()).count();
    let starts_alike =
        options.iter().all(|option| option.1.chars().next() == options[0].1.chars().next());
    let are_values = options.iter().all(|(_, option)| {
        option.len() < 60
            && !option.contains(['+', '×', '÷', '\n'])
            && (starts_alike || !option.contains('='))
    });
    let are_listed = options
        .iter()
        .filter(|option| {
            option.1.contains('=')
                || option.1.contains(|digit: char| digit.is_ascii_digit())
                    && !option.1.contains(['*', '_', '?'])
                    && !option.1.contains(|letter: char| {
                        letter.is_alphabetic() && !"andoretu".contains(letter)
                    })
        })
        .count();
    let least = if first.mark.is_whitespace() || first.series == Series::Number { 4 } else { 3 };
    let has_problem =
        text[..first.start].iter().any(|typed| typed.symbol.is_lowercase() || typed.symbol == '=');
    let is_plain_enough = if first.mark.is_whitespace() || first.series == Series::Number {
        numbers
    } else {
        are_listed
    } + 2
        > options.len().max(3);
    (options.len() >= least && are_values && has_problem && is_plain_enough).then(|| {
        (Choices { options, at: source::span(trimmed(&text[first.start..end])) }, first.start, end)
    })
}
