//! A square's conditions, as a teacher writes them under the grid.

use super::names::Wording;
use crate::{
    language::Lang,
    square::puzzle::{Law, Square},
    text::square as text,
};

/// Markup: what a player has to do.
pub fn goal(square: &Square, lang: Lang) -> String {
    let is_asked = !square.asked.is_empty() || square.question.is_some();
    let goal = if is_asked { text::goal_of_a_question } else { text::goal };
    goal(lang, square.law.into(), Wording { square, lang }.every_line())
}

/// Markup: the rules, then what is asked, a sentence for each.
pub fn conditions(square: &Square, lang: Lang) -> Vec<String> {
    let mut said = rules(square, lang);
    if square.question.is_some() {
        said.push(text::find(lang, &Wording { square, lang }.question()));
    } else if !square.asked.is_empty() {
        said.push(text::only_asked(lang, square.asked.len() as u64, "?"));
    }
    said
}

/// Markup: whatever the grid and the usual rule do not say of a solution.
pub fn rules(square: &Square, lang: Lang) -> Vec<String> {
    let (wording, sum) = (Wording { square, lang }, square.sum_slot());
    let mut said = Vec::new();
    if square.givens[sum].is_some() {
        let total = square.show_given(sum);
        said.push(text::lines_make(lang, square.law.into(), wording.every_line(), &total));
    } else if square.law == Law::Product {
        said.push(text::same_product(lang, wording.every_line()));
    }
    said.extend((!square.diagonals).then(|| text::no_diagonals(lang).into()));
    said.extend(numbers(square, lang));
    let kinds = [
        (square.positive, text::kind_positive(lang)),
        (square.integers, text::kind_whole(lang)),
        (square.distinct, text::kind_distinct(lang)),
    ];
    let kinds: Vec<String> = kinds.iter().filter(|kind| kind.0).map(|kind| kind.1.into()).collect();
    said.extend((!kinds.is_empty()).then(|| text::numbers_are(lang, &kinds)));
    said
}

fn numbers(square: &Square, lang: Lang) -> Option<String> {
    let shown: Vec<String> = square.numbers.iter().map(|n| square.style.number(n)).collect();
    let (first, last) = (shown.first()?, shown.last()?);
    let is_run = square.numbers[0].is_whole()
        && square.numbers.windows(2).all(|pair| (&pair[1] - &pair[0]).is_one());
    if is_run {
        return Some(text::use_range(lang, first, last));
    }
    // A comma could be read as a decimal mark.
    let separator = if shown.iter().any(|number| number.contains(',')) { " ; " } else { ", " };
    let marked: Vec<String> = shown.iter().map(|number| format!("`{number}`")).collect();
    Some(text::use_list(lang, &marked.join(separator)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{markup::plain, square::testing::parse};

    #[test]
    fn every_clause_becomes_a_sentence() {
        let said = |clauses: &str| {
            let square = parse(&format!("magic x * * | * * * | * * ?{clauses}"));
            plain(&conditions(&square, Lang::En).join(" "))
        };
        assert_eq!(said(""), "Only the cell marked ? is asked for.");
        assert_eq!(
            said("; sum 15; numbers 1..9; find 2*x"),
            "Every row, column and diagonal adds up to 15. Use each whole number from 1 to 9 once. Find 2×x."
        );
        assert_eq!(
            said("; product; semi; integers; distinct; find x"),
            "Every row and column has the same product. The diagonals do not count. The numbers are whole and all different. Find x."
        );
    }
}
