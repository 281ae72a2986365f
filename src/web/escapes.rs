//! Percent-encoding, and what a `+` stands for.
//!
//! In a link typed by hand, `p=SEND+MORE=MONEY`, it is a plus. A blog or a mailer that adds its own
//! parameter writes the whole query again as a form would, with `+` for each space.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use crate::{language::Lang, reader};

/// Even a full stop is escaped, since a mailer would leave a final one out of the link.
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_');

pub fn encode(value: &str) -> String {
    utf8_percent_encode(value, ESCAPED).to_string()
}

/// The page escapes each plus, so a bare one is a space, unless the value was typed by hand.
pub fn decode(raw: &str) -> String {
    if could_come_from_a_form(raw) { unescape(&raw.replace('+', " ")) } else { unescape(raw) }
}

pub fn decode_puzzle(raw: &str) -> String {
    let with_pluses = unescape(raw);
    if !raw.contains('+') || !could_come_from_a_form(raw) {
        return with_pluses;
    }
    let with_spaces = decode(raw);
    let has_spaces = if shows_signs_of_spaces(raw, &with_pluses) {
        is_a_puzzle(&with_spaces) || !is_a_puzzle(&with_pluses)
    } else {
        is_a_puzzle(&with_spaces) && !is_a_puzzle(&with_pluses)
    };
    if has_spaces { with_spaces } else { with_pluses }
}

/// A `%` that starts no escape is itself.
fn unescape(raw: &str) -> String {
    percent_decode_str(raw).decode_utf8_lossy().into_owned()
}

/// A form never writes `%20`, nor leaves a sign such as `=` unescaped.
fn could_come_from_a_form(raw: &str) -> bool {
    !raw.contains("%20")
        && raw.chars().all(|sign| sign.is_ascii_alphanumeric() || "%+-_.*~".contains(sign))
}

/// The real pluses are escaped, or a `+` stands where nobody would write one.
fn shows_signs_of_spaces(raw: &str, with_pluses: &str) -> bool {
    const MISPLACED: [&str; 12] =
        ["+=", "=+", "++", "+*+", "+-+", "+/", "+×", "+|", "|+", ";+", "+<", "+>"];
    raw.to_ascii_uppercase().contains("%2B")
        || MISPLACED.iter().any(|signs| with_pluses.contains(signs))
}

fn is_a_puzzle(text: &str) -> bool {
    reader::read(text, Lang::En).puzzle.err().is_none_or(|refusal| refusal.kind == "ambiguous")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_that_was_encoded_again_holds_the_same_puzzle() {
        for text in [
            "SEND + MORE = MONEY",
            "SEND+MORE=MONEY; base 12",
            "AB * C = DE",
            "AB * C=DE",
            "AB x C = DE",
            "AB*C=DE;base 8",
            "COUNT - COIN = SNUB",
            "4?7 + ?8? = 1?23",
            "HOMME + FEMME = PARITÉ",
            "  SEND\n+ MORE\n------\n MONEY",
            "magic 8 1 * | * 5 * | * * *",
            "magic\n8 1 6\n3 5 7\n4 9 2",
            "magic x+3 ? x+1 | * x * | * * *",
            "SEND + MORE =",
        ] {
            let again = encode(text).replace("%20", "+");
            // URLSearchParams leaves a star as it is, and PHP does not.
            for raw in [again.replace("%2A", "*"), again] {
                assert_eq!(decode_puzzle(&raw), text, "{raw}");
            }
        }
    }

    #[test]
    fn a_plus_typed_by_hand_stays_a_plus() {
        for (raw, text) in [
            ("SEND+MORE=MONEY", "SEND+MORE=MONEY"),
            ("SEND+MORE%3DMONEY", "SEND+MORE=MONEY"),
            ("SEND%20+%20MORE%20%3D%20MONEY", "SEND + MORE = MONEY"),
            ("FORTY+TEN%2BTEN%3DSIXTY", "FORTY+TEN+TEN=SIXTY"),
            ("A+*+B=CD", "A+*+B=CD"),
            ("SEND+MORE", "SEND+MORE"),
        ] {
            assert_eq!(decode_puzzle(raw), text);
        }
    }
}
