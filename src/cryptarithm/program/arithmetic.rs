//! Sums, products and comparisons in Python's notation.

use crate::cryptarithm::puzzle::{Comparison, Cryptarithm, Expr, Relation, Sign, WordId};

/// For an expression of +, − and × only.
pub fn expression(expr: &Expr, word: &impl Fn(WordId) -> String) -> String {
    let operand = |part: &Expr| match part {
        Expr::Sum(_) => format!("({})", expression(part, word)),
        _ => expression(part, word),
    };
    match expr {
        Expr::Word(id) => word(*id),
        Expr::Constant(constant) => constant.to_string(),
        Expr::Sum(terms) => total(
            terms
                .iter()
                .map(|(sign, term)| (if *sign == Sign::Plus { 1 } else { -1 }, operand(term))),
        ),
        Expr::Product(first, rest) => rest
            .iter()
            .fold(operand(first), |product, (_, factor)| product + " * " + &operand(factor)),
        Expr::Power(..) | Expr::Factorial(_) => unreachable!("no program is written for these"),
    }
}

pub fn comparison(relation: &Relation, equals: &str, word: &impl Fn(WordId) -> String) -> String {
    let mut written = expression(&relation.sides[0], word);
    for (comparison, side) in relation.comparisons.iter().zip(&relation.sides[1..]) {
        let sign = match comparison {
            Comparison::Equal => equals,
            Comparison::Unequal => "!=",
            Comparison::Less => "<",
            Comparison::AtMost => "<=",
            Comparison::Greater => ">",
            Comparison::AtLeast => ">=",
        };
        written += &format!(" {sign} {}", expression(side, word));
    }
    written
}

/// `A + 2*B - C`, from each term and its multiple. It is empty if there are none.
pub fn total(terms: impl Iterator<Item = (i64, String)>) -> String {
    let mut written = String::new();
    for (multiple, term) in terms {
        written += match (written.is_empty(), multiple < 0) {
            (true, false) => "",
            (true, true) => "-",
            (false, false) => " + ",
            (false, true) => " - ",
        };
        if multiple.abs() != 1 {
            written += &format!("{}*", multiple.abs());
        }
        written += &term;
    }
    written
}

/// What `no carry` applies to.
pub fn sides_of_equations(puzzle: &Cryptarithm) -> impl Iterator<Item = &Expr> {
    let is_equation =
        |relation: &&Relation| relation.comparisons.iter().all(|&sign| sign == Comparison::Equal);
    puzzle.relations.iter().filter(is_equation).flat_map(|relation| &relation.sides)
}
