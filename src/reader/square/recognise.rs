//! Tells a square from a cryptarithm that happens to start with the word MAGIC.

use crate::square::notation::{Draft, after_title};

/// Whether the grid of a text in the notation has words around it.
pub fn has_words(text: &str) -> bool {
    let grid = after_title(text).unwrap_or(text).split(';').next().unwrap_or_default();
    let is_sentence = |line: &str| {
        line.split_whitespace()
            .filter(|word| word.starts_with(char::is_alphabetic) && word.len() > 1)
            .count()
            > 1
    };
    let has_word = |part: &str, shortest: usize| {
        part.split(|mark: char| !mark.is_alphabetic()).any(|word| word.len() >= shortest)
            && !part.contains('\\')
    };
    grid.lines().any(|line| is_sentence(line) || after_title(line).is_some())
        || grid.split_once('\n').is_some_and(|(subtitle, _)| has_word(subtitle, 4))
        || (has_word(grid, 3) || grid.contains(':')) && !Draft::is_whole(text)
}

/// The dash of "Magic sum - 15", "sum-15" or "sum:- 15" may be a colon.
pub fn has_loose_dash(clause: &str) -> bool {
    clause.match_indices(['-', '–', '—']).any(|(at, dash)| {
        let (before, after) = (&clause[..at], &clause[at + dash.len()..]);
        let label = before.trim_end_matches([' ', ':']).chars().rev();
        let is_a_sign = dash != "—" && before.ends_with(' ') && !after.starts_with(' ');
        label.take_while(|it| it.is_alphabetic()).count() > 1
            && after.trim_start().starts_with(|first: char| first.is_ascii_digit())
            && !is_a_sign
    })
}

/// Whether `text` starts as the notation of a square does, and goes on as a grid, be it a faulty one.
pub fn is_notation(text: &str) -> bool {
    let Some(rest) = after_title(text) else { return false };
    let grid = rest.split(';').next().unwrap_or_default();
    let tokens: Vec<&str> = grid.split_whitespace().collect();
    let has_relation = grid.contains(['=', '<', '>', '≠', '≤', '≥']);
    if !has_relation && Draft::is_whole(text) || grid.contains("[[") || grid.contains("\\begin{") {
        return true;
    }
    if grid.contains('|') {
        return !has_relation || grid.matches('|').count() > 1;
    }
    let is_rule = |token: &&str| {
        token.chars().count() > 1 && token.chars().all(|mark| "-_─━—–".contains(mark))
    };
    let is_operator = |token: &&str| ["+", "×", "÷", "/"].contains(token);
    // A sum set out in columns has one word a line, where a grid has three cells or more.
    let has_row = grid.lines().any(|line| line.split([' ', '\t']).count() > 2);
    has_row
        && tokens.len() > 2
        && !has_relation
        && !tokens.iter().any(|token| is_rule(token) || is_operator(token))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn grids_are_squares_even_when_faulty() {
        for text in [
            "magic * * * | * * * | * * *",
            " Magique -3 * * | * -8 * | -5 * -13; somme = 3",
            "CARRÉ MAGIQUE : +2,5 * *|* * *|* * *",
            "magic 1 2 | 3 4 5",
            "magic 12x12",
            "magic [[1,2],[3]]",
            "magic\n8\t1\t6\n3\t\t7\n4\t9\t2",
            "magic 1 2 3 4 5 6 7 8 9",
        ] {
            assert!(is_notation(text), "{text}");
        }
    }

    #[test]
    fn sums_that_start_with_the_keyword_are_not() {
        for text in [
            "MAGIC+MAGIC=SQUARE",
            "MAGIC + MAGIC = SQUARE",
            "magic + magic",
            "MAGIC * 2 = SQUARE",
            "MAGIC - A = TRICK; A even",
            "MAGIC\n+ MAGIC\n------\nSQUARE",
            "MAGIC\nMAGIC\nSQUARE",
            "MAGICAL 1 2 3 | 4",
            "MAGIC",
        ] {
            assert!(!is_notation(text), "{text}");
        }
    }
}
