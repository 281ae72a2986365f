//! Settles the symbols that have two meanings (`*`, `x`, `!=`, `:`) and joins spaced letters.

use super::tokens::{EQUALS, Holds, Kind, MINUS, TIMES, Token};
use crate::cryptarithm::puzzle::{Comparison, Operator};

/// What holds for the whole puzzle, and so is decided from all its relations at once.
#[derive(Clone, Copy, Debug, Default)]
pub struct Meanings {
    /// An `x` multiplies even inside a word.
    pub small_x_multiplies: bool,
    /// A star inside a word is a blank.
    pub stars_are_blanks: bool,
    pub lone_relation: bool,
}

impl Meanings {
    pub fn of(relations: &[Vec<Token>]) -> Self {
        let (mut other_small, mut other_unknown, mut x_at_edge) = (false, false, false);
        let (mut stars_are_blanks, mut comparisons) = (false, 0);
        for tokens in relations {
            for (index, token) in tokens.iter().enumerate() {
                let (follows, precedes) = neighbours(tokens, index);
                comparisons += usize::from(token.is_comparison());
                stars_are_blanks |=
                    token.kind == Kind::Stars && !(follows && precedes && token.places.len() <= 2);
                for (position, place) in token.places.iter().enumerate() {
                    if place.glyph == "x" {
                        x_at_edge |= position == 0 && !follows
                            || position + 1 == token.places.len() && !precedes;
                    } else if token.kind == Kind::Word && !matches!(place.holds, Holds::Digit(_)) {
                        other_unknown = true;
                        other_small |= place.is_small();
                    }
                }
            }
        }
        Self {
            small_x_multiplies: (other_unknown || stars_are_blanks) && !other_small && !x_at_edge,
            stars_are_blanks,
            lone_relation: comparisons == 1,
        }
    }
}

/// Whether an operand, or what may be one, comes just before a token, and just after it.
fn neighbours(tokens: &[Token], index: usize) -> (bool, bool) {
    let (before, after) = (tokens[..index].last(), tokens.get(index + 1));
    // A*-B is a product, where 5*-23 is a missing digit.
    let is_negated = tokens[index].kind == Kind::Stars
        && after.is_some_and(|token| token.kind == MINUS)
        && before
            .is_some_and(|token| token.places.iter().all(|place| place.holds == Holds::Letter));
    (
        before.is_some_and(|token| token.ends_operand() || token.kind == Kind::Stars),
        is_negated
            || after.is_some_and(|token| token.starts_operand() || token.kind == Kind::Stars),
    )
}

/// In `4*7 multiple of 9`, a star among digits is a blank: a product would leave nothing to find.
pub fn stars_as_blanks(mut tokens: Vec<Token>) -> Vec<Token> {
    if tokens.iter().all(|token| {
        token.kind == Kind::Stars || token.kind == Kind::Word && token.number().is_some()
    }) {
        tokens.iter_mut().for_each(|token| token.kind = Kind::Word);
        return join_words(tokens);
    }
    tokens
}

pub fn settle(tokens: Vec<Token>, meanings: Meanings) -> Vec<Token> {
    let mut tokens = settle_punctuation(tokens, meanings);
    if meanings.small_x_multiplies {
        tokens = split_at_small_x(tokens);
    }
    settle_lone_x(&mut tokens);
    settle_stars(&mut tokens, meanings);
    join_words(tokens)
}

fn settle_punctuation(tokens: Vec<Token>, meanings: Meanings) -> Vec<Token> {
    // Beside other factorials, as in A!+B!=CD, it is one more.
    let is_factorial = meanings.lone_relation
        || tokens.iter().any(|token| token.kind == Kind::Factorial)
            && tokens.iter().filter(|token| token.is_comparison()).count() == 1;
    let mut settled: Vec<Token> = Vec::new();
    for mut token in tokens {
        match token.kind {
            Kind::BangEqual if is_factorial && (meanings.lone_relation || !token.spaced) => {
                settled.push(Token::sign(Kind::Factorial, token.at));
                token.kind = EQUALS;
            }
            Kind::BangEqual => token.kind = Kind::Comparison(Comparison::Unequal),
            Kind::Colon => token.kind = Kind::Operator(Operator::Over),
            Kind::Point if token.spaced => token.kind = TIMES,
            _ => {}
        }
        settled.push(token);
    }
    settled
}

fn split_at_small_x(tokens: Vec<Token>) -> Vec<Token> {
    let mut split: Vec<Token> = Vec::new();
    for token in tokens {
        if token.kind != Kind::Word {
            split.push(token);
            continue;
        }
        for (position, place) in token.places.into_iter().enumerate() {
            let spaced = token.spaced && position == 0;
            let kind = if place.glyph == "x" { TIMES } else { Kind::Word };
            let piece = Token { kind, at: place.at, spaced, places: vec![place] };
            match split.last_mut() {
                Some(last) if position > 0 && last.kind == Kind::Word && kind == Kind::Word => {
                    last.extend(piece);
                }
                _ => split.push(piece),
            }
        }
    }
    split
}

fn is_single(token: &Token) -> bool {
    matches!(token.kind, Kind::Word | Kind::Stars) && token.places.len() == 1
}

/// Whether the words have spaces between their letters, as in S I X T Y.
fn is_spelled_out(tokens: &[Token]) -> bool {
    let is_plain = |token: &Token| is_single(token) && token.kind == Kind::Word && !is_x(token);
    tokens.windows(2).any(|pair| is_plain(&pair[0]) && is_plain(&pair[1]) && pair[1].spaced)
}

/// The Cyrillic letter looks the same, and is typed for the same reason.
fn is_x(token: &Token) -> bool {
    is_single(token) && token.places[0].holds == Holds::Letter && token.is_one_of("X Х")
}

fn settle_lone_x(tokens: &mut [Token]) {
    let may_be_letter = is_spelled_out(tokens) && tokens.iter().any(Token::is_arithmetic);
    for index in 0..tokens.len() {
        if is_x(&tokens[index]) && neighbours(tokens, index) == (true, true) {
            let (before, after) = (&tokens[index - 1], &tokens[index + 1]);
            let is_glued = before.kind == Kind::Stars && !tokens[index].spaced;
            if !(may_be_letter && is_single(before) && is_single(after) || is_glued) {
                tokens[index].kind = TIMES;
            }
        }
    }
}

fn settle_stars(tokens: &mut [Token], meanings: Meanings) {
    let spelled_out = is_spelled_out(tokens)
        || tokens.windows(2).any(|pair| pair.iter().all(is_single) && pair[1].spaced)
            && tokens.iter().all(|token| token.places.len() <= 1);
    let is_operator = |tokens: &[Token], index: usize| {
        tokens[index].kind == Kind::Stars
            && tokens[index].places.len() <= 2
            && neighbours(tokens, index) == (true, true)
    };
    let stands_apart = |tokens: &[Token], index: usize| {
        is_operator(tokens, index) && tokens[index].spaced && tokens[index + 1].spaced
    };
    // Where stars are blanks, one of them multiplies only if nothing else could be the operation.
    let mut has_operation = tokens.iter().any(Token::is_arithmetic);
    let some_apart = (0..tokens.len()).any(|index| stands_apart(tokens, index));
    for index in 0..tokens.len() {
        if tokens[index].kind != Kind::Stars {
            continue;
        }
        let is_lone = tokens[index].places.len() == 1;
        let multiplies = match (meanings.stars_are_blanks, stands_apart(tokens, index)) {
            (false, _) => is_operator(tokens, index),
            (true, true) => is_lone && !(spelled_out && has_operation),
            (true, false) => is_lone && is_operator(tokens, index) && !has_operation && !some_apart,
        };
        has_operation |= multiplies;
        tokens[index].kind = match (multiplies, is_lone) {
            (true, true) => TIMES,
            (true, false) => Kind::Power,
            (false, _) => Kind::Word,
        };
    }
}

/// Joins the pieces of a word: spaced letters, blanks, and the groups of three of a long number.
pub fn join_words(tokens: Vec<Token>) -> Vec<Token> {
    let mut joined: Vec<Token> = Vec::new();
    let (mut last_length, mut last_is_numeric) = (0, false);
    for token in tokens {
        let length = token.places.len();
        let is_numeric = token.places.iter().any(|place| place.holds != Holds::Letter);
        let is_piece = !token.spaced
            || length == 1 && last_length == 1
            || length == 3 && last_length <= 3 && (is_numeric || last_is_numeric);
        (last_length, last_is_numeric) = (length, is_numeric);
        match joined.last_mut() {
            Some(last) if is_piece && last.kind == Kind::Word && token.kind == Kind::Word => {
                last.extend(token);
            }
            _ => joined.push(token),
        }
    }
    joined
}
