//! The light markup of explanations: `` `N + R` `` is mathematics, and `*E = 5*` is a finding.
//! Anywhere, `{u3:N}` is the text `N`, which stands for unknown 3 on the board.
//!
//! Only our own sentences are markup. No mark can be a puzzle's letter, and a message that
//! quotes raw input is plain text.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Prose,
    Maths,
    /// Mathematics that the sentence concludes.
    Finding,
}

/// Something on the board that a sentence names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mention {
    /// A letter or a blank of a cryptarithm, or a cell of a square.
    Unknown(usize),
    /// Keyed as a scene's carries are.
    Carry { result: usize, place: usize },
}

/// Numbers as a sentence writes them, with `−` for the keyboard's hyphen.
pub fn with_minus(numbers: &(impl ToString + ?Sized)) -> String {
    numbers.to_string().replace('-', "−")
}

impl Mention {
    /// The markup for `text`, standing for this.
    pub fn mark(self, text: &str) -> String {
        match self {
            Self::Unknown(unknown) => format!("{{u{unknown}:{text}}}"),
            Self::Carry { result, place } => format!("{{c{result}.{place}:{text}}}"),
        }
    }

    fn read(key: &str) -> Option<Self> {
        if let Some(unknown) = key.strip_prefix('u') {
            return unknown.parse().ok().map(Self::Unknown);
        }
        let (result, place) = key.strip_prefix('c')?.split_once('.')?;
        Some(Self::Carry { result: result.parse().ok()?, place: place.parse().ok()? })
    }
}

/// Each sign that marks something, and the key that stands for the sign itself: `{star:}`.
const SIGNS: [(&str, &str); 3] = [("{", "brace"), ("*", "star"), ("`", "tick")];

/// The markup for a text that must be shown as it is, such as what a user typed.
pub fn literal(text: &str) -> String {
    SIGNS.iter().fold(text.into(), |text, (sign, key)| text.replace(sign, &format!("{{{key}:}}")))
}

/// The runs of one style. Each may hold mentions, which [`parts`] sets apart.
pub fn pieces(markup: &str) -> Vec<(Style, &str)> {
    let mut pieces = Vec::new();
    let mut rest = markup;
    while let Some(start) = rest.find(['`', '*']) {
        let (mark, style) = if rest[start..].starts_with('`') {
            ('`', Style::Maths)
        } else {
            ('*', Style::Finding)
        };
        let Some((inside, after)) = rest[start + 1..].split_once(mark) else { break };
        pieces.push((Style::Prose, &rest[..start]));
        pieces.push((style, inside));
        rest = after;
    }
    pieces.push((Style::Prose, rest));
    pieces.retain(|(_, text)| !text.is_empty());
    pieces
}

/// The plain texts of a piece, each with what it stands for, if anything.
pub fn parts(piece: &str) -> Vec<(Option<Mention>, &str)> {
    let mut parts = Vec::new();
    let mut rest = piece;
    while let Some((before, marked)) = rest.split_once('{')
        && let Some((inside, after)) = marked.split_once('}')
        && let Some((key, text)) = inside.split_once(':')
        && let Some(part) = (Mention::read(key).map(|mention| (Some(mention), text)))
            .or_else(|| SIGNS.iter().find(|sign| sign.1 == key).map(|sign| (None, sign.0)))
    {
        parts.extend([(None, before), part]);
        rest = after;
    }
    parts.push((None, rest));
    parts.retain(|(_, text)| !text.is_empty());
    parts
}

/// The text of a piece, without the marks of its mentions.
pub fn unmarked(piece: &str) -> String {
    parts(piece).into_iter().map(|(_, text)| text).collect()
}

pub fn plain(markup: &str) -> String {
    pieces(markup).into_iter().map(|(_, piece)| unmarked(piece)).collect()
}

/// With a no-break space between two digits, so that no line ends inside a mixed number, and
/// after the `=` that leads to a finding.
#[cfg(any(target_arch = "wasm32", test, fuzzing))]
pub fn with_numbers_tied(text: &str) -> String {
    let is_digit = |symbol: Option<char>| symbol.is_some_and(|it| it.is_ascii_digit());
    let is_inside =
        |at: usize| is_digit(text[..at].chars().last()) && is_digit(text[at + 1..].chars().next());
    let is_tied = |at: usize| is_inside(at) || text[..at].ends_with("=`");
    text.char_indices()
        .map(|(at, it)| if it == ' ' && is_tied(at) { '\u{a0}' } else { it })
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_space_of_a_mixed_number_is_tied() {
        assert_eq!(with_numbers_tied("1 1/2 − 2, 3 é"), "1\u{a0}1/2 − 2, 3 é");
    }

    #[test]
    fn marks_set_the_style() {
        assert_eq!(
            pieces("`E + E` ends in E: *E = 0*"),
            [(Style::Maths, "E + E"), (Style::Prose, " ends in E: "), (Style::Finding, "E = 0")]
        );
    }

    #[test]
    fn a_literal_text_is_shown_as_typed() {
        for typed in ["2*3*x", "`a` {u1:b} {star:} {", "}{*"] {
            let markup = format!("*A* {} `B`", literal(typed));
            assert_eq!(plain(&markup), format!("A {typed} B"));
            assert_eq!(pieces(&markup).len(), 3);
        }
    }

    #[test]
    fn a_lone_mark_stays_text() {
        assert_eq!(plain("`A` and 2 * 3 {x}"), "A and 2 * 3 {x}");
    }

    #[test]
    fn a_mention_is_read_back_with_its_text() {
        let (letter, carry) = (Mention::Unknown(3), Mention::Carry { result: 2, place: 1 });
        let piece = format!("{} + {}", letter.mark("N"), carry.mark("carry"));
        assert_eq!(parts(&piece), [(Some(letter), "N"), (None, " + "), (Some(carry), "carry")]);
        assert_eq!(plain(&format!("`{piece}`")), "N + carry");
    }
}
