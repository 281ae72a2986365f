//! Writes out the calculations that steps quote.

use crate::{
    markup::{self, Mention},
    square::puzzle::{Law, Number, Slot, raised},
};

#[derive(Clone)]
pub struct Term {
    /// How many times it counts.
    pub times: i64,
    pub text: String,
    /// The cell that holds it.
    pub cell: Option<Slot>,
}

impl Term {
    pub fn new(times: i64, text: impl Into<String>) -> Self {
        Self { times, text: text.into(), cell: None }
    }

    pub fn marked(&self) -> String {
        self.cell.map_or(self.text.clone(), |cell| Mention::Unknown(cell).mark(&self.text))
    }
}

fn bracketed(text: &str) -> String {
    format!("({text})")
}

fn is_plain(text: &str) -> bool {
    !text.contains([' ', '/', '×', '−'])
}

/// `a + 2 × b − c`, or `a × b² ÷ c`.
pub fn chain(law: Law, terms: &[Term]) -> String {
    let mut written = String::new();
    for term @ Term { times, text, .. } in terms {
        let size = Number::of(times.abs());
        let is_first = written.is_empty() && *times > 0;
        let is_mixed = text.contains('/') && text.contains(' ');
        let is_monomial =
            text.contains(char::is_alphabetic) && text.chars().count() > 1 && !text.contains(' ');
        let is_safe = match law {
            _ if terms.len() == 1 && *times == 1 => true,
            Law::Sum => (is_first && size.is_one()) || !(text.contains(['+', '−']) || is_mixed),
            Law::Product if size.is_one() => !text.contains(['/', '×', '−']) && !is_monomial,
            Law::Product => text.chars().all(|mark| mark.is_ascii_digit() || "□?".contains(mark)),
        };
        let operand = if is_safe { term.marked() } else { bracketed(&term.marked()) };
        written += match (written.is_empty(), *times > 0) {
            (true, true) => "",
            (true, false) => law.pick("−", "1 ÷ "),
            (false, true) => law.pick(" + ", " × "),
            (false, false) => law.pick(" − ", " ÷ "),
        };
        written += &match law {
            Law::Sum if !size.is_one() => size.exact() + " × " + &operand,
            _ => operand + &raised(&size),
        };
    }
    if written.is_empty() { law.pick("0", "1").to_owned() } else { written }
}

/// A chain divided by `parts`, or its root of that degree.
pub fn shared(law: Law, terms: &[Term], parts: i64) -> String {
    let whole = chain(law, terms);
    let operand =
        if is_plain(&markup::unmarked(&whole)) { whole.clone() } else { bracketed(&whole) };
    match (law, parts) {
        (_, 1) => whole,
        (Law::Sum, _) => format!("{operand} ÷ {parts}"),
        (Law::Product, 2) => format!("√{operand}"),
        (Law::Product, _) => raised(&Number::of(parts)) + "√" + &operand,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_divisor_of_several_factors_is_bracketed() {
        let terms = [(1, "72"), (-1, "9c"), (-1, "c"), (-1, "2²")];
        assert_eq!(
            chain(Law::Product, &terms.map(|(times, text)| Term::new(times, text))),
            "72 ÷ (9c) ÷ c ÷ 2²"
        );
    }
}
