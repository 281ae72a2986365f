//! The code that a pupil hands in: see docs/series.md for its format.

use num_bigint::BigUint;
use num_integer::Integer;

const PREFIX: &str = "RT";
const VERSION: &str = "1";
/// Crockford's base 32, which has no letter that could be taken for a digit.
const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const GROUP: usize = 6;
/// A code is a multiple of this prime, which no slip in one or two neighbouring characters preserves.
const CHECK: u32 = 1_073_741_789;
const TAGS: u32 = 65_521;
/// The characters of a text that take one hexadecimal digit. Any other byte follows an escape.
const COMMON: &[u8; 14] = b"0123456789\t-/x";
const END: u8 = 14;
const ESCAPE: u8 = 15;
/// More than sixty puzzles take. A damaged code is followed no further through a text.
const LONGEST: usize = 10_000;

#[derive(Clone, Debug, PartialEq)]
pub struct Code {
    pub name: String,
    pub work: Vec<Work>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Work {
    /// Tells the puzzle, wherever it now stands in the series.
    pub tag: u16,
    pub hints: u8,
    /// As `engine::marking::played` gives them.
    pub entries: String,
}

#[derive(Debug, PartialEq)]
pub enum Found {
    Whole(Code),
    /// With its line, from 1, and how it starts.
    Damaged(usize, String),
    Newer(usize, String),
}

pub fn tag(puzzle: &str) -> u16 {
    (BigUint::from_bytes_be(puzzle.as_bytes()) % TAGS).try_into().unwrap_or_default()
}

fn halves(bytes: &[u8]) -> impl Iterator<Item = u8> {
    bytes.iter().flat_map(|byte| [byte >> 4, byte & 15])
}

fn byte(digits: &mut impl Iterator<Item = u8>) -> Option<u8> {
    Some(digits.next()? << 4 | digits.next()?)
}

impl Code {
    pub fn write(&self) -> String {
        let name = &self.name.as_bytes()[..self.name.floor_char_boundary(255)];
        // The 1 keeps the zeros after it.
        let mut digits = Vec::from_iter([1].into_iter().chain(halves(&[name.len() as u8])));
        digits.extend(halves(name));
        for Work { tag, hints, entries } in &self.work {
            digits.extend(halves(&tag.to_be_bytes()).chain(halves(&[*hints])));
            for byte in entries.bytes() {
                match COMMON.iter().position(|&common| common == byte) {
                    Some(digit) => digits.push(digit as u8),
                    None => digits.extend([ESCAPE].into_iter().chain(halves(&[byte]))),
                }
            }
            digits.push(END);
        }
        let number = BigUint::from_radix_be(&digits, 16).unwrap_or_default() * CHECK;
        let group = |digits: &[u8]| {
            String::from_iter(digits.iter().map(|&it| char::from(ALPHABET[usize::from(it)])))
        };
        let groups = Vec::from_iter(number.to_radix_be(32).chunks(GROUP).map(group));
        format!("{PREFIX}{VERSION}-{}", groups.join("-"))
    }

    fn read(characters: &[u8]) -> Option<Self> {
        let (number, rest) = BigUint::from_radix_be(characters, 32)?.div_rem(&CHECK.into());
        let mut digits = number.to_radix_be(16).into_iter().peekable();
        (rest == BigUint::ZERO && digits.next()? == 1).then_some(())?;
        let name: Option<_> = (0..byte(&mut digits)?).map(|_| byte(&mut digits)).collect();
        let mut code = Self { name: String::from_utf8(name?).ok()?, work: Vec::new() };
        while digits.peek().is_some() {
            let tag = u16::from_be_bytes([byte(&mut digits)?, byte(&mut digits)?]);
            let (hints, mut entries) = (byte(&mut digits)?, Vec::new());
            loop {
                entries.push(match digits.next()? {
                    END => break,
                    ESCAPE => byte(&mut digits)?,
                    digit => COMMON[usize::from(digit)],
                });
            }
            code.work.push(Work { tag, hints, entries: String::from_utf8(entries).ok()? });
        }
        Some(code)
    }
}

/// In either case, and with O for 0 and I or L for 1, as a code is copied by hand.
fn value(character: char) -> Option<u8> {
    let meant = match character.to_ascii_uppercase() {
        'O' => '0',
        'I' | 'L' => '1',
        other => other,
    };
    ALPHABET.iter().position(|&own| char::from(own) == meant).map(|it| it as u8)
}

/// A word processor may have changed a hyphen into a dash.
fn is_a_hyphen(character: char) -> bool {
    "-‐‑–—".contains(character)
}

/// Every code in any text, in order, and the lines that hold none.
pub fn find_all(text: &str) -> (Vec<Found>, String) {
    let (mut others, mut kept_from) = (String::new(), 0);
    let (mut found, mut line, mut counted, mut end) = (Vec::new(), 1, 0, 0);
    for (at, _) in text.to_ascii_uppercase().match_indices(PREFIX) {
        let after = &text[at + PREFIX.len()..];
        let body = after.trim_start_matches(|it: char| it.is_ascii_digit());
        let version = &after[..after.len() - body.len()];
        let first_group = body.chars().skip(1).take_while(char::is_ascii_alphanumeric).take(GROUP);
        let is_in_a_word = text[..at].ends_with(char::is_alphabetic);
        // A group of a code may itself look like the start of one.
        if at < end
            || version.is_empty()
            || !body.starts_with(is_a_hyphen)
            || first_group.count() < GROUP
        {
            continue;
        }
        line += text[std::mem::replace(&mut counted, at)..at].matches('\n').count();
        let start = text[at..].chars().take_while(|it| !it.is_whitespace()).take(17).collect();
        found.push(match follow(body).filter(|_| version == VERSION) {
            Some((code, length)) => {
                end = text.len() - body.len() + length;
                Found::Whole(code)
            }
            None if is_in_a_word => continue,
            None if version != VERSION => Found::Newer(line, start),
            None => Found::Damaged(line, start),
        });
        let line_start = text[..at].rfind('\n').map_or(0, |it| it + 1);
        others += text.get(kept_from..line_start).unwrap_or_default();
        kept_from = text[at.max(end)..].find('\n').map_or(text.len(), |it| at.max(end) + it + 1);
    }
    (found, others + &text[kept_from..])
}

/// Mail breaks long lines and quotes them. The code ends at the first break where it is whole,
/// so many bytes on.
fn follow(body: &str) -> Option<(Code, usize)> {
    let (mut characters, mut rest) = (Vec::new(), 0);
    for (at, next) in body.char_indices().take(LONGEST).chain([(body.len(), '\0')]) {
        if let Some(value) = value(next) {
            characters.push(value);
            rest = (32 * rest + u64::from(value)) % u64::from(CHECK);
        } else if let Some(code) = (rest == 0).then(|| Code::read(&characters)).flatten() {
            return Some((code, at));
        } else if !is_a_hyphen(next) && !next.is_whitespace() && !">=".contains(next) {
            break;
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, test_runner::RngSeed};

    use super::*;

    fn found(text: &str) -> Vec<Found> {
        find_all(text).0
    }

    fn sample() -> Code {
        let work = |puzzle, hints, entries: &str| Work {
            tag: tag(puzzle),
            hints,
            entries: entries.into(),
        };
        let work = vec![work("TO+GO=OUT", 2, "2180"), work("A+A=B; max B", 0, "\n8")];
        Code { name: "Léa".into(), work }
    }

    #[test]
    fn version_1_stays_as_it_is() {
        assert_eq!(sample().write(), "RT1-849K1H-P1VYEN-GD652W-836S34-ZREZ33-MP");
    }

    #[test]
    fn a_code_is_found_as_mail_and_forms_carry_it() {
        let code = sample().write();
        let (head, tail) = code.split_at(20);
        for text in [
            format!("Hello,\nhere it is: {code}. Thanks"),
            format!("12/01/2027,lea@example.org,\"{code}\",5B"),
            format!("> {head}\r\n> {tail}\r\n> Sent from my phone"),
            format!("{head}=\n{tail}"),
            format!("code{code} and more words"),
            code.to_lowercase().replace('0', "o").replace('-', "–"),
        ] {
            assert_eq!(found(&text), [Found::Whole(sample())], "{text}");
        }
        assert_eq!(find_all(&format!("Ada;8\nis {head}\n{tail} too\nBob;7")).1, "Ada;8\nBob;7");
        assert_eq!(found("ART1-SMITHSON, the RT1-line, PART2-ABCDEF"), []);
        assert!(matches!(
            found(&format!("\n{}", code.replace("RT1", "RT2")))[..],
            [Found::Newer(2, _)]
        ));
    }

    #[test]
    fn any_slip_or_cut_is_named() {
        let code = sample().write();
        for at in (10..code.len()).filter(|&at| &code[at..=at] != "-") {
            let other = if &code[at..=at] == "7" { "8" } else { "7" };
            let [head, tail] = [&code[..at], &code[at + 1..]];
            for text in [format!("{head}{other}{tail}"), format!("{head}{tail}"), head.into()] {
                assert!(matches!(found(&text)[..], [Found::Damaged(1, _)]), "{text}");
            }
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn a_code_reads_back(name in ".{0,40}", work in any::<Vec<(u16, u8, [char; 3])>>()) {
            let work = work.into_iter().map(|(tag, hints, it)| Work { tag, hints, entries: String::from_iter(it) });
            let code = Code { name, work: work.collect() };
            prop_assert_eq!(found(&code.write()), [Found::Whole(code)]);
        }
    }
}
