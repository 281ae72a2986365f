//! Which characters are letters, and when two of them are the same letter.

use std::borrow::Cow;

use unicode_normalization::char::{canonical_combining_class, is_combining_mark};
use unicode_segmentation::UnicodeSegmentation;

use crate::unicode::{composed, decomposed};

/// A character from `*` to `z` as a glyph, without an allocation.
pub fn ascii_glyph(symbol: u8) -> Cow<'static, str> {
    const GLYPHS: &str =
        "*+,-./0123456789:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^_`abcdefghijklmnopqrstuvwxyz";
    Cow::Borrowed(&GLYPHS[usize::from(symbol - b'*')..][..1])
}

/// The keyboard character that a typographic one stands for.
pub fn plain_form(typed: char) -> char {
    let code = typed as u32;
    let after = |first: char, offset: u32| char::from_u32(first as u32 + offset).unwrap_or(typed);
    match typed {
        '\n' | '\t' | ' '..='~' => typed,
        '\r' | '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        '！'..='～' => after('!', code - '！' as u32),
        '𝐀'..='𝚣' => match (code - '𝐀' as u32) % 52 {
            capital @ ..26 => after('A', capital),
            small => after('a', small - 26),
        },
        '𝟎'..='𝟿' => after('0', (code - '𝟎' as u32) % 10),
        '٠'..='٩' | '۰'..='۹' => after('0', code % 16),
        '०'..='९' => after('0', code - '०' as u32),
        'ℎ' => 'h',
        '‐'..='―' | '−' | '﹣' | '➖' | '─' | '━' | '⎯' | '‾' | '¯' | '⁃' => '-',
        '➕' | '﹢' | '✚' => '+',
        '✕' | '✖' | '⨯' | '⨉' | '⋅' => '×',
        '·' | '∙' | '・' => '•',
        '∗' | '﹡' | '⁎' => '*',
        '÷' | '➗' | '∕' | '⁄' => '÷',
        '∶' => ':',
        '🟰' | '═' | '﹦' => '=',
        '⩽' | '≦' => '≤',
        '⩾' | '≧' => '≥',
        '❓' | '❔' => '?',
        '☐' | '▢' | '◻' | '⬜' | '◽' | '▫' => '□',
        '‘' | '’' | '′' | '´' => '\'',
        '“' | '”' | '„' | '«' | '»' | '‹' | '›' | '「' | '」' => '"',
        '│' | '┃' | '├' | '∣' => '|',
        '⟌' => ')',
        '。' => '.',
        '、' => ',',
        _ if typed.is_whitespace() || typed == '\u{2800}' => ' ',
        _ => typed,
    }
}

/// Characters that only steer display: byte order marks, soft hyphens, direction and style marks.
pub fn is_invisible(typed: char) -> bool {
    matches!(typed, '\u{ad}' | '\u{200b}' | '\u{200c}' | '\u{200e}' | '\u{200f}' | '\u{feff}')
        || matches!(typed, '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}')
}

pub fn is_shape(symbol: char) -> bool {
    matches!(symbol, '∆' | '∇' | '⊕'..='⊡' | '⋄' | '⋆' | '©' | '®' | '⌀'..='⏿' | '①'..='⓿')
        || matches!(symbol, '■'..='➿' | '⬀'..='⯿' | '〇' | '\u{1f000}'..='\u{1faff}')
}

pub fn is_letter(symbol: char) -> bool {
    (symbol.is_alphabetic() || is_shape(symbol)) && !is_mark(symbol)
}

fn is_accent(symbol: char) -> bool {
    matches!(symbol, '\u{300}'..='\u{36f}')
}

pub fn is_style_selector(symbol: char) -> bool {
    matches!(symbol, '\u{fe0e}' | '\u{fe0f}' | '\u{20e3}')
}

/// Whether a character is part of the letter before it: an accent, a vowel sign, a skin tone.
pub fn is_mark(symbol: char) -> bool {
    is_combining_mark(symbol)
        || matches!(symbol, '\u{200d}' | '\u{1160}'..='\u{11ff}' | '🏻'..='🏿' | '\u{e0020}'..='\u{e007f}')
}

/// How many characters make the letter that a text starts with: a whole emoji, say.
pub fn letter_length(text: impl Iterator<Item = char>) -> usize {
    const LONGEST_EMOJI: usize = 16;
    const VIRAMA: u8 = 9;
    let start: String = text.take(LONGEST_EMOJI).collect();
    let cluster = start.graphemes(true).next().unwrap_or_default();
    // An Indic conjunct is one cluster, and as many letters as it has consonants.
    let mut letters = cluster.split_inclusive(|symbol| canonical_combining_class(symbol) == VIRAMA);
    letters.next().map_or(0, |letter| letter.chars().count())
}

/// What two glyphs share when they are the same letter.
pub fn key(glyph: &str, keep_accents: bool) -> String {
    if glyph.is_ascii() {
        return glyph.to_ascii_uppercase();
    }
    let drops_accents = !keep_accents && glyph.starts_with(is_latin_or_greek);
    let is_kept =
        |&symbol: &char| !(is_style_selector(symbol) || drops_accents && is_accent(symbol));
    let kept: String = decomposed(glyph).chars().filter(is_kept).collect();
    composed(&kept).chars().map(capital).collect()
}

fn is_latin_or_greek(letter: char) -> bool {
    letter < '\u{400}' || matches!(letter, '\u{1e00}'..='\u{1fff}')
}

/// A letter whose capital is two letters, such as ß, stays as it is.
fn capital(letter: char) -> char {
    let mut capitals = letter.to_uppercase();
    match (capitals.next(), capitals.next()) {
        (Some('ẞ'), _) => 'ß',
        (Some(only), None) => only,
        _ => letter,
    }
}

#[cfg(test)]
mod tests {
    use unicode_normalization::UnicodeNormalization;

    use super::*;

    #[test]
    fn latin_and_greek_letters_fold_as_unicode_decomposes_them() {
        let letters = ('A'..='\u{3ff}').chain('\u{1e00}'..='\u{1fff}').filter(|&c| is_letter(c));
        for letter in letters.filter(|letter| letter.nfd().count() > 1) {
            let decomposed: String = letter.nfd().collect();
            let bare: String = decomposed.chars().filter(|&c| !is_combining_mark(c)).collect();
            assert_eq!(key(&letter.to_string(), false), key(&bare, false), "{letter}");
            assert_eq!(key(&decomposed, false), key(&bare, false), "{letter}");
        }
    }

    #[test]
    fn a_letter_is_the_same_whether_composed_or_not() {
        for letter in "éÈçñőžșάϊйЁїがパ한가".chars() {
            let decomposed: String = letter.nfd().collect();
            assert_eq!(key(&decomposed, true), letter.to_uppercase().to_string());
        }
    }

    #[test]
    fn only_latin_and_greek_accents_are_ignored() {
        assert_eq!([key("й", false), key("и\u{306}", false), key("ß", false)], ["Й", "Й", "ß"]);
        assert_eq!([key("ς", false), key("❤\u{fe0f}", false)], ["Σ", "❤"]);
    }

    #[test]
    fn wide_and_mathematical_forms_agree_with_unicode() {
        for styled in ('！'..='～').chain('𝐀'..='𝚣').chain('𝟎'..='𝟿') {
            let plain = styled.nfkc().next().unwrap();
            assert!(plain == styled || plain == plain_form(styled), "{styled}");
        }
    }
}
