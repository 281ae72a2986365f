//! Finds the fractions of a text, for a view to stack them.

/// A longer numerator or denominator must be able to wrap.
const MOST_FIGURES: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Run<'a> {
    Text(&'a str),
    /// The figures above and below the bar.
    Fraction(&'a str, &'a str),
}

/// Only two whole numbers that stand apart make a fraction: not `3x/2`, `1/2²` or `1.5/2`.
pub fn runs(text: &str) -> Vec<Run<'_>> {
    let is_figure = |mark: char| mark.is_ascii_digit();
    let (mut runs, mut done) = (Vec::new(), 0);
    for (bar, _) in text.match_indices('/') {
        let before = text[..bar].trim_end_matches(is_figure);
        let after = text[bar + 1..].trim_start_matches(is_figure);
        let (above, below) = (&text[before.len()..bar], &text[bar + 1..text.len() - after.len()]);
        let is_apart = |next: Option<char>, marks: &str| {
            next.is_none_or(|mark| mark.is_whitespace() || marks.contains(mark))
        };
        if [above, below].iter().all(|side| (1..=MOST_FIGURES).contains(&side.len()))
            && is_apart(before.chars().next_back(), "(−+")
            && is_apart(after.trim_start_matches(['.', ',']).chars().next(), ")−+")
        {
            runs.extend([Run::Text(&text[done..before.len()]), Run::Fraction(above, below)]);
            done = text.len() - after.len();
        }
    }
    runs.push(Run::Text(&text[done..]));
    runs.retain(|run| *run != Run::Text(""));
    runs
}

#[cfg(any(target_arch = "wasm32", test, fuzzing))]
pub fn count(text: &str) -> usize {
    runs(text).iter().filter(|run| matches!(run, Run::Fraction(..))).count()
}

/// The text with each fraction as its longer side, which is the room that it takes once stacked.
#[cfg(any(target_arch = "wasm32", test, fuzzing))]
pub fn footprint(text: &str) -> String {
    let widest = |run| match run {
        Run::Text(text) => text,
        Run::Fraction(above, below) if above.len() > below.len() => above,
        Run::Fraction(_, below) => below,
    };
    runs(text).into_iter().map(widest).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_whole_numbers_that_stand_apart_are_stacked() {
        let expected = [Run::Text("1 "), Run::Fraction("1", "2"), Run::Text(" − (−")];
        assert_eq!(runs("1 1/2 − (−11/12).")[..3], expected);
        assert_eq!(footprint("1 1/2 − (−11/12)."), "1 2 − (−12).");
        for text in ["3x/2", "x1/2", "1/2x", "1/2²", "1.5/2", "1/2,5", "1/2/3", "/", "1/1234567"] {
            assert_eq!(runs(text), [Run::Text(text)]);
        }
    }
}
