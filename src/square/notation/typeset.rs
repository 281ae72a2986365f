//! Sets a typed formula as a book would, and changes none of its numbers: `2(x-1)` is `2(x − 1)`.

use super::formula::MINUS;
use crate::square::puzzle::SUPERSCRIPTS;

/// The result holds no mark of markup, provided that `typed` reads as a formula.
pub fn typeset(typed: &str) -> String {
    let typed = without_outer_brackets(typed.trim()).replace("**", "^");
    let (mut rest, mut written) = (typed.as_str(), String::new());
    while let Some(mark) = rest.chars().next() {
        rest = &rest[mark.len_utf8()..];
        let is_digit_next = rest.starts_with(|next: char| next.is_ascii_digit());
        let follows_term =
            !written.is_empty() && !written.ends_with(['(', '^', ' ', '×', '/', '−']);
        match mark {
            '^' => match raised_exponent(rest) {
                Some((raised, after)) => (written, rest) = (written + &raised, after),
                None => written.push('^'),
            },
            '+' if follows_term => written += " + ",
            '*' | '·' | '⋅' => written.push('×'),
            'x' if follows_term && is_digit_next => written.push('×'),
            _ if MINUS.contains(mark) => written += if follows_term { " − " } else { "−" },
            _ if !mark.is_whitespace() => written.push(mark),
            // The space of a mixed number.
            _ if is_digit_next && written.ends_with(|last: char| last.is_ascii_digit()) => {
                written.push(' ')
            }
            _ => {}
        }
    }
    written
}

/// A whole exponent at the start of `text` in raised figures, and what follows it.
fn raised_exponent(text: &str) -> Option<(String, &str)> {
    let figures = text.strip_prefix(|mark| MINUS.contains(mark)).unwrap_or(text);
    let after = figures.trim_start_matches(|mark: char| mark.is_ascii_digit());
    let raise = |mark: char| mark.to_digit(10).map_or('⁻', |digit| SUPERSCRIPTS[digit as usize]);
    let is_whole = after.len() < figures.len() && !after.starts_with(['.', ',', '^']);
    is_whole.then(|| (text[..text.len() - after.len()].chars().map(raise).collect(), after))
}

fn without_outer_brackets(text: &str) -> &str {
    let inner = text.strip_prefix('(').and_then(|text| text.strip_suffix(')'));
    inner.filter(|inner| !inner.contains(['(', ')'])).unwrap_or(text)
}
