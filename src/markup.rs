//! The light markup of explanations: `` `N + R` `` is mathematics, and `*E = 5*` is a finding.
//!
//! Only our own sentences are markup. Neither mark can be a puzzle's letter, and a message that
//! quotes raw input is plain text.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Prose,
    Maths,
    /// Mathematics that the sentence concludes.
    Finding,
}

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

pub fn plain(markup: &str) -> String {
    pieces(markup).into_iter().map(|(_, text)| text).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn marks_set_the_style() {
        assert_eq!(
            pieces("`E + E` ends in E: *E = 0*"),
            [(Style::Maths, "E + E"), (Style::Prose, " ends in E: "), (Style::Finding, "E = 0")]
        );
    }

    #[test]
    fn a_lone_mark_stays_text() {
        assert_eq!(plain("`A` and 2 * 3"), "A and 2 * 3");
    }
}
