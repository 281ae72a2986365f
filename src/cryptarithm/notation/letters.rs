//! Which characters are letters, and when two of them are the same letter.

use std::borrow::Cow;

use super::tables::{BARE_LETTERS, COMPOSED};

pub const JOINER: char = '\u{200d}';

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
        '✕' | '✖' | '⨯' | '⨉' | '·' | '⋅' | '∙' | '•' | '・' => '×',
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

/// Whether a character is part of the letter before it.
pub fn is_mark(symbol: char) -> bool {
    let code = symbol as u32;
    let is_indic_sign = matches!(code, 0x900..=0xd7f)
        && matches!(code % 0x80, 0..=3 | 0x3a..=0x3c | 0x3e..=0x4d | 0x51..=0x57 | 0x62 | 0x63);
    is_accent(symbol)
        || is_style_selector(symbol)
        || is_indic_sign
        || matches!(code, 0x483..=0x489 | 0x591..=0x5bd | 0x5c1 | 0x5c2 | 0x64b..=0x65f)
        || matches!(code, 0xe31 | 0xe34..=0xe3a | 0xe47..=0xe4e | 0x1160..=0x11ff | 0x200d)
        || matches!(code, 0x3099 | 0x309a | 0x1f3fb..=0x1f3ff | 0xe0020..=0xe007f)
}

/// Whether `next` continues a letter: a mark, the rest of a joined emoji or the end of a flag.
pub fn continues(glyph: &str, next: char) -> bool {
    let is_half_flag = |symbol: char| matches!(symbol, '🇦'..='🇿');
    is_mark(next)
        || glyph.ends_with(JOINER) && is_shape(next)
        || is_half_flag(next) && glyph.len() == 4 && glyph.starts_with(is_half_flag)
}

/// What two glyphs share when they are the same letter.
pub fn key(glyph: &str, keep_accents: bool) -> String {
    if glyph.is_ascii() {
        return glyph.to_ascii_uppercase();
    }
    let mut key = String::new();
    for symbol in glyph.chars().filter(|&symbol| !is_style_selector(symbol)) {
        match key.chars().next_back() {
            None if keep_accents => key.push(capital(symbol)),
            None => key.push(bare(symbol).unwrap_or_else(|| capital(symbol))),
            Some(last) if is_accent(symbol) && !keep_accents && is_latin_or_greek(last) => {}
            Some(last) => match composed(last, symbol) {
                Some(whole) => {
                    key.pop();
                    key.push(whole);
                }
                None => key.push(symbol),
            },
        }
    }
    key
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

fn bare(letter: char) -> Option<char> {
    let listed = BARE_LETTERS.iter().find_map(|(first, letters)| {
        letters.chars().nth((letter as u32).checked_sub(*first)? as usize)
    });
    listed.filter(|&bare| bare != '.')
}

fn composed(letter: char, mark: char) -> Option<char> {
    let (code, next) = (letter as u32, mark as u32);
    let is_open_syllable = matches!(code, 0xac00..=0xd7a3) && (code - 0xac00).is_multiple_of(28);
    match (code, next) {
        // Voiced kana follow the plain ones, and Hangul syllables are numbered by their parts.
        (0x304b..=0x307b | 0x30ab..=0x30db, 0x3099 | 0x309a) => {
            char::from_u32(code + next - 0x3098)
        }
        (0x1100..=0x1112, 0x1161..=0x1175) => {
            char::from_u32(0xac00 + ((code - 0x1100) * 21 + next - 0x1161) * 28)
        }
        (_, 0x11a8..=0x11c2) if is_open_syllable => char::from_u32(code + next - 0x11a7),
        _ => {
            let mut pairs = COMPOSED.iter().find(|(listed, _)| *listed == mark)?.1.chars();
            while pairs.next()? != letter {
                pairs.next();
            }
            pairs.next()
        }
    }
}

#[cfg(test)]
mod tests {
    use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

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
