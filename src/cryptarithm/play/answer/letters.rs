//! An answer that gives digits to letters: `T=7 W=3`, `t = 7, w = 3 and o = 4`, `TWO=734`.

use unicode_segmentation::UnicodeSegmentation;

use super::{Attempt, Misfit, digit, write};
use crate::cryptarithm::{notation::letter_key, puzzle::Cryptarithm};

const LINKS: [&str; 2] = ["and", "et"];

pub fn read(puzzle: &Cryptarithm, text: &str) -> Result<Attempt, Misfit> {
    let spaced = text.replace('=', " = ");
    let tokens = spaced.split(|next: char| next.is_whitespace() || ",;/".contains(next));
    let tokens: Vec<_> = tokens.filter(|token| !token.is_empty()).collect();
    let (names, mut attempt) = (puzzle.names(), Attempt::empty(puzzle));
    let unknown = |glyph: &str| {
        let key = letter_key(glyph, puzzle.rules.exact_letters);
        names.iter().position(|name| name == glyph || *name == key).ok_or(Misfit::Shape)
    };
    let mut rest = &tokens[..];
    while let [word, "=", number, later @ ..] = rest {
        if word.graphemes(true).count() != number.chars().count() {
            return Err(Misfit::Shape);
        }
        for (glyph, character) in word.graphemes(true).zip(number.chars()) {
            write(&mut attempt, unknown(glyph)?, digit(character, puzzle.base, number)?)?;
        }
        rest = match later {
            [link, after @ ..] if LINKS.contains(link) && after.first() != Some(&"=") => after,
            _ => later,
        };
    }
    if tokens.is_empty() || !rest.is_empty() { Err(Misfit::Shape) } else { Ok(attempt) }
}
