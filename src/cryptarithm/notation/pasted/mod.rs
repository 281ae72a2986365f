//! Pasted text to the one-line notation: markup goes, and layouts become relations.

mod columns;
mod crossed;
mod division;
mod latex;
mod markup;
mod rows;

use self::rows::Line;
use super::{
    error::Error,
    source::{self, Typed, contains, supply, trimmed},
    tokens::{Kind, Token, tokens},
};

/// How many rows in a row may fail to start a layout. Trying every one would take quadratic time.
const MAX_FAILURES: usize = 3;

pub fn flatten(text: &[Typed]) -> Result<Vec<Typed>, Error> {
    let text = markup::strip(text);
    if !contains(trimmed(&text), "\n") && !contains(&text, ")") {
        return Ok(markup::without_number(trimmed(&text)).to_vec());
    }
    let lines = rows::classify(&source::lines(&text));
    let (mut flat, mut rest) = (Vec::new(), &lines[..]);
    // The statement that is being written already has its relation.
    let mut is_complete = true;
    // It ends with a sign, so the next line goes on with it.
    let mut is_open = false;
    let mut failures = 0;
    while let Some(line) = rest.first() {
        let mut layout = Vec::new();
        let mut used =
            if is_open || failures > MAX_FAILURES { 0 } else { set_out(rest, &mut layout)? };
        failures = match line.row {
            Some(_) if used == 0 => failures + 1,
            None if line.is_rule || line.text.is_empty() => failures,
            _ => 0,
        };
        if used > 0 {
            supply(&mut flat, "\n");
            flat.extend(layout);
            is_complete = true;
        } else if line.is_rule {
            is_open = !is_complete;
            flat.extend(
                line.text.last().filter(|_| is_open).map(|&last| Typed { symbol: '=', ..last }),
            );
            is_complete = true;
        } else if !line.text.is_empty() {
            let text = markup::without_number(line.text);
            let words = tokens(text);
            let has_relation = words.iter().any(Token::is_comparison);
            let starts_with_sign = words.first().is_some_and(is_binary);
            let is_bullet = matches!(
                text,
                [Typed { symbol: '-' | '*' | '×', .. }, Typed { symbol: ' ', .. }, ..]
            ) && lines.len() > 1
                && !is_open
                && (is_complete || has_relation && line.is_prose())
                && (has_relation || line.is_prose());
            let continues = is_open
                || starts_with_sign
                    && !is_bullet
                    && !(is_complete && has_relation && !words[0].is_comparison());
            // After a rule, an equals sign is already there.
            let repeats_sign =
                flat.last().is_some_and(|last: &Typed| last.symbol == '=') && text[0].symbol == '=';
            supply(&mut flat, if continues { " " } else { "\n" });
            flat.extend(&text[usize::from(is_bullet || repeats_sign)..]);
            is_complete = has_relation
                || continues && is_complete
                || !words.iter().any(is_binary) && !continues && line.row.is_none();
            is_open = words.last().is_some_and(is_binary);
        }
        used = used.max(1);
        rest = &rest[used..];
    }
    Ok(flat)
}

fn is_binary(token: &Token) -> bool {
    token.is_comparison() || matches!(token.kind, Kind::Sign(_) | Kind::Operator(_))
}

/// Writes the layout that some lines start with, and says how many of them it takes.
fn set_out(lines: &[Line], out: &mut Vec<Typed>) -> Result<usize, Error> {
    if lines[0].text.is_empty() {
        return Ok(0);
    }
    for read in [division::read, crossed::read, columns::read] {
        let used = read(lines, out)?;
        if used > 0 {
            return Ok(used);
        }
    }
    Ok(0)
}
