//! The labels of lists: `3.`, `(b)`, `C)`, `iv.`. They number exercises, and name options.

use crate::cryptarithm::notation::source::{Typed, contains, run_length, supply, trimmed};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Series {
    Number,
    Capital,
    Small,
    Roman,
}

#[derive(Clone, Copy, Debug)]
pub struct Label {
    pub series: Series,
    /// From 1.
    pub rank: usize,
    /// The mark that ends it. A space, for the `A 6  B 8` of some contests.
    pub mark: char,
    pub start: usize,
    pub end: usize,
}

/// The label that stands at a position, if the text starts or has a space before it.
pub fn label_at(text: &[Typed], start: usize) -> Option<Label> {
    const ROMAN: [&str; 8] = ["i", "ii", "iii", "iv", "v", "vi", "vii", "viii"];
    if start > 0 && !text[start - 1].symbol.is_whitespace() && text[start].symbol != '(' {
        return None;
    }
    let is_open = matches!(text[start].symbol, '(' | '[');
    let rest = &text[start + usize::from(is_open)..];
    let length = run_length(&rest[..rest.len().min(5)], &|symbol| symbol.is_ascii_alphanumeric());
    let name: String = rest[..length].iter().map(|typed| typed.symbol).collect();
    let (series, rank) = match name.as_bytes() {
        _ if let Some(rank) = ROMAN.iter().position(|roman| *roman == name) => {
            (Series::Roman, rank + 1)
        }
        [letter @ b'A'..=b'H'] => (Series::Capital, usize::from(letter - b'A') + 1),
        [letter @ b'a'..=b'z'] => (Series::Small, usize::from(letter - b'a') + 1),
        _ => (Series::Number, name.parse().ok().filter(|_| length <= 3)?),
    };
    let degree = usize::from(rest.get(length)?.symbol == '°');
    let mark = rest.get(length + degree)?.symbol;
    let is_spaced = rest.get(length + degree + 1).is_none_or(|next| next.symbol.is_whitespace());
    let is_closed = match mark {
        ')' | ']' => is_open || mark == ')',
        '.' | ':' | '/' => !is_open && is_spaced,
        ' ' | '\t' => !is_open && series == Series::Capital,
        _ => false,
    };
    is_closed.then_some(Label {
        series,
        rank,
        mark,
        start,
        end: start + usize::from(is_open) + length + degree + 1,
    })
}

/// The longest run of labels that follow each other, from the `first` one.
pub fn run_from(text: &[Typed], first: Label, is_label: impl Fn(Label) -> bool) -> Vec<Label> {
    let mut run = vec![first];
    for start in first.end..text.len() {
        let last = run[run.len() - 1];
        let is_next = |label: &Label| {
            (label.series, label.mark, label.rank) == (last.series, last.mark, last.rank + 1)
        };
        run.extend(
            label_at(text, start)
                .filter(|label| start >= last.end && is_next(label) && is_label(*label)),
        );
    }
    run
}

/// Blanks the number or the bullet that starts a line. Columns stay where they are.
pub fn without_numbers(lines: &[&[Typed]]) -> Vec<Typed> {
    let label_end = |(index, line): (usize, &&[Typed])| {
        let above = index.checked_sub(1).map_or(&[][..], |above| trimmed(lines[above]));
        let indent = run_length(line, &|symbol| symbol == ' ' || symbol == '\t');
        let label = (indent < line.len()).then(|| label_at(line, indent)).flatten();
        label.filter(|&label| numbers_line(label, line, above)).map_or(0, |label| label.end)
    };
    let ends = Vec::from_iter(lines.iter().enumerate().map(label_end));
    let mut text = Vec::new();
    for (index, (line, &end)) in lines.iter().zip(&ends).enumerate() {
        // The rows of a sum have no labels: `a) 4_1` and `b) 72_` are two items.
        let follows_item = index > 0 && ends[index - 1] > 0;
        let item = trimmed(&line[end..]);
        let is_word = !contains(item, " ") || !item.iter().any(|it| it.symbol.is_lowercase());
        let is_bare = is_word && !item.is_empty() && !contains(item, "+-×÷=<>≠≤≥");
        if end > 0 && follows_item && is_bare {
            supply(&mut text, ";\n");
        }
        text.extend(line[..end].iter().map(|&typed| Typed { symbol: ' ', ..typed }));
        text.extend(&line[end..]);
        supply(&mut text, "\n");
    }
    text
}

fn numbers_line(label: Label, line: &[Typed], above: &[Typed]) -> bool {
    let rest = trimmed(&line[label.end..]);
    let is_bracketed = matches!(line[label.start].symbol, '(' | '[');
    let is_spaced = line.get(label.end).is_none_or(|next| next.symbol.is_whitespace());
    let is_one_word = |text: &[Typed]| {
        !text.is_empty()
            && text
                .iter()
                .all(|typed| !typed.symbol.is_lowercase() && !"=.?:".contains(typed.symbol))
    };
    // `7) ABC` under a quotient, and `7) ABC (DE`, are divisions.
    let is_divisor = label.mark == ')'
        && !is_bracketed
        && is_one_word(rest)
        && (is_one_word(above) || contains(rest, "(") && !contains(rest, ")"));
    let goes_on = match rest.first().map(|first| first.symbol) {
        Some('(') => is_bracketed,
        Some('x') => rest.get(1).is_some_and(|next| next.symbol == ' '),
        Some('*') => is_bracketed && rest.get(1).is_some_and(|next| next.symbol == ' '),
        Some(first) => "+-×÷/:=<>^%".contains(first),
        None => {
            label.mark == '.'
                && !above.is_empty()
                && !above.iter().any(|typed| typed.symbol.is_lowercase())
        }
    };
    let is_style = match label.series {
        Series::Capital => label.mark == ')' && !is_bracketed,
        Series::Number => {
            ").]/".contains(label.mark)
                && (label.mark != '/'
                    || line[label.start..label.end].len() < 4
                        && !contains(&line[..label.end], " ")
                        && rest.len() > 8)
        }
        Series::Small | Series::Roman => ").".contains(label.mark),
    };
    is_style
        && (is_spaced || label.series == Series::Number && !is_bracketed)
        && !is_divisor
        && !goes_on
}

/// The text of a line that starts with one of these bullets. Each may be a sign, a blank or a shape too.
pub fn after_bullet<'a>(line: &'a [Typed], bullets: &str) -> Option<&'a [Typed]> {
    let [bullet, space, rest @ ..] = trimmed(line) else { return None };
    (bullets.contains(bullet.symbol) && space.symbol.is_whitespace()).then_some(rest)
}

/// Puts a `;` for each bullet that cannot be a sign or a blank.
pub fn without_bullets(text: &[Typed]) -> Vec<Typed> {
    let mut text = text.to_vec();
    for line in text.split_mut(|typed| typed.symbol == '\n') {
        let Some(item) = after_bullet(line, "-*•◦▪‣") else { continue };
        let indent = run_length(line, &char::is_whitespace);
        let words = || item.split(|typed| typed.symbol == ' ').filter(|word| !word.is_empty());
        let is_small =
            |word: &&[Typed]| word.iter().filter(|it| it.symbol.is_lowercase()).count() > 1;
        let (small, has_relation) = (words().filter(is_small).count(), contains(item, "="));
        let is_item = if "-*".contains(line[indent].symbol) {
            // `- more` and `- more = money` are rows of a subtraction.
            (item[0].symbol.is_alphabetic() || item[0].symbol == '~')
                && (small > 2 || small > 0 && words().count() > 1 && !has_relation)
        } else {
            let is_word =
                |it: &Typed| it.symbol.is_lowercase() || has_relation && it.symbol.is_alphabetic();
            !contains(item, "•") && item.iter().any(is_word)
        };
        if is_item {
            line[indent].symbol = ';';
        }
    }
    text
}
