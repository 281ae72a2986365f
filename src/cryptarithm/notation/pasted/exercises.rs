//! Numbered items, each of which may be an exercise of its own.

use super::labels::{self, Label, Series};
use crate::cryptarithm::notation::{
    error::Span,
    prose::{lexicon, sense::Sense},
    source::{self, Typed, run_length, trimmed},
    tokens::tokens,
};

/// Each way to cut a text at its numbers: what comes before the first, then each item.
pub fn numbered(text: &str) -> Vec<Vec<Span>> {
    /// Each try reads on to the end of the text.
    const MOST_TRIES: usize = 4;
    let text = source::characters(text).unwrap_or_default();
    let is_label = |label: Label| stands_apart(&text, label);
    let firsts = (0..text.len()).filter_map(|start| labels::label_at(&text, start));
    let runs = firsts
        .filter(|&first| is_label(first))
        .take(MOST_TRIES)
        .map(|first| labels::run_from(&text, first, is_label));
    let runs = runs.map(|run| run.iter().map(|label| [label.start, label.end]).collect());
    let index = |at: usize| {
        text.get(at).map_or(text.last().map_or(0, |last| last.index + 1), |typed| typed.index)
    };
    let cut = |labels: Vec<[usize; 2]>| {
        let starts = [0].into_iter().chain(labels.iter().map(|label| label[1]));
        let ends = labels.iter().map(|label| label[0]).chain([text.len()]);
        starts.zip(ends).map(|(start, end)| [index(start), index(end)]).collect()
    };
    [titles(&text)].into_iter().chain(runs).filter(|labels| labels.len() > 1).map(cut).collect()
}

/// In `A = 1. B = 2.` and `(A + 1) × 2`, the numbers are no labels.
fn stands_apart(text: &[Typed], label: Label) -> bool {
    let line = text[..label.start].rsplit(|typed| typed.symbol == '\n').next().unwrap_or_default();
    let follows_sign = trimmed(line).last().is_some_and(|last| "+-×*/÷=<>^(".contains(last.symbol));
    let is_style = match label.series {
        Series::Capital => label.mark == ')',
        _ => ").]/".contains(label.mark),
    };
    is_style && !follows_sign
}

/// The lines that start with `Exercise 2`, `Problème 3` or `Q4`.
fn titles(text: &[Typed]) -> Vec<[usize; 2]> {
    let starts = (0..text.len()).filter(|&at| at == 0 || text[at - 1].symbol == '\n');
    let title = |start: usize| {
        let word = run_length(&text[start..], &char::is_alphabetic);
        let gap = run_length(&text[start + word..], &|symbol| " .#".contains(symbol));
        let digits = run_length(&text[start + word + gap..], &|symbol| symbol.is_ascii_digit());
        let is_title = tokens(&text[start..start + word]).first().and_then(lexicon::sense)
            == Some(Sense::Title);
        let end = start + word + gap + digits;
        (is_title && digits > 0)
            .then(|| [start, end + run_length(&text[end..], &|symbol| " .:)".contains(symbol))])
    };
    starts.filter_map(title).collect()
}
