//! Text that is far past a limit is turned away before it is read or laid out: a browser takes
//! minutes to put megabytes in a field.

use crate::{
    language::Lang,
    refusal::MAX_CHARACTERS,
    text::{refusals, shell as text},
};

/// In UTF-16 units. A puzzle that is only somewhat too long gets in, so that it can be shortened.
const MOST_IN_A_FIELD: usize = 50_000;
/// In UTF-16 units, or in bytes for a file: room for the most words that a list may have.
pub const MOST_IN_A_LIST: usize = 8_000_000;

/// Room for the mail of several classes.
const MOST_ANSWERS: usize = 500_000;

/// What was turned away.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Oversized {
    Puzzle,
    /// A list of words, pasted or in a file.
    List,
    Answers,
    Other,
}

impl Oversized {
    /// For a text that `event` is about to put in the field of this id.
    pub fn of(event: &str, field: &str, length: usize) -> Option<Self> {
        let (kind, most) = match field {
            // Make keeps a long paste out of its box, but not a text that is dropped there.
            "make-words" if event == "paste" => (Self::List, MOST_IN_A_LIST),
            "answer" => (Self::Answers, MOST_ANSWERS),
            _ if field == "puzzle" || field.starts_with("cell-") => (Self::Puzzle, MOST_IN_A_FIELD),
            _ => (Self::Other, MOST_IN_A_FIELD),
        };
        (length > most).then_some(kind)
    }

    pub fn message(self, lang: Lang) -> String {
        let limit = match self {
            Self::Puzzle => refusals::too_long(lang, MAX_CHARACTERS as u64),
            Self::List => text::most_in_a_list(lang, MOST_IN_A_LIST / 1_000_000),
            Self::Answers => text::most_in_a_field(lang, MOST_ANSWERS as u64),
            Self::Other => text::most_in_a_field(lang, MOST_IN_A_FIELD as u64),
        };
        format!("{} {limit}", text::turned_away(lang))
    }
}

/// A text up to its first character past the limit, which is enough for it to be refused.
pub fn cut(text: &str) -> &str {
    text.char_indices().nth(MAX_CHARACTERS + 1).map_or(text, |(end, _)| &text[..end])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::web::{app::Msg, harness::Harness};

    #[test]
    fn each_field_names_its_own_limit_and_keeps_what_it_held() {
        let mut harness = Harness::open("p=TO+GO=OUT");
        for (field, limit) in [
            ("puzzle", "20,000"),
            ("cell-4", "20,000"),
            ("make-words", "8 MB"),
            ("answer", "500,000"),
            ("sheet-title", "50,000"),
        ] {
            harness.send(Msg::TurnAway(Oversized::of("paste", field, 10_000_000)));
            assert!(harness.text("#oversized").contains(limit), "{field}");
            assert_eq!(harness.app.page.text, "TO+GO=OUT");
        }
    }

    #[test]
    fn the_longest_puzzle_and_a_dictionary_get_in() {
        assert_eq!(Oversized::of("paste", "puzzle", 2 * MAX_CHARACTERS), None);
        assert_eq!(Oversized::of("paste", "make-words", 5_000_000), None);
    }

    #[test]
    fn a_link_brings_no_more_than_it_takes_to_refuse_it() {
        let harness = Harness::open(&format!("p={}", "A%0A".repeat(100_000)));
        assert!(harness.text("#refusal").contains("20,000"));
        assert_eq!(harness.app.page.text.len(), MAX_CHARACTERS + 1);
    }
}
