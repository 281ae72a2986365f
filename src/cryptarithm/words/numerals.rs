//! Numbers as single words, for sums that are also true when read aloud.

use crate::{
    cryptarithm::puzzle::{Comparison, Cryptarithm, Expr, Operator, Sign, Symbol, Unknown, WordId},
    language::Lang,
    text::solutions as say,
};

/// The name of a number up to 100, or of a thousand or a million, as a puzzle writes it: in
/// capitals, without accents, spaces or hyphens.
pub fn spell(number: u32, lang: Lang) -> Option<String> {
    let (small, tens) = (say::numbers_to_nineteen(lang), say::tens_from_twenty(lang));
    let nth = |names: &'static str, index: u32| names.split(' ').nth(index as usize);
    let parts = match (number, lang) {
        (0..20, _) => [nth(small, number)?, "", ""],
        (80, Lang::Fr) => ["QUATREVINGTS", "", ""],
        (20..100, _) => {
            // French counts on from sixty and from eighty, up to nineteen.
            let rest = number % if lang == Lang::Fr && number >= 60 { 20 } else { 10 };
            let link = if lang == Lang::Fr && number % 10 == 1 && number < 80 { "ET" } else { "" };
            [nth(tens, number / 10 - 2)?, link, if rest == 0 { "" } else { nth(small, rest)? }]
        }
        (100, _) => [say::hundred(lang), "", ""],
        (1000, _) => [say::thousand(lang), "", ""],
        (1_000_000, _) => [say::million(lang), "", ""],
        _ => return None,
    };
    Some(parts.concat())
}

/// The first relation in numbers (`1 + 2 + 5 = 8`), if its words name numbers that make it true.
pub fn true_in_words(puzzle: &Cryptarithm) -> Option<String> {
    let relation = puzzle.relations.first()?;
    let ([left, right], [Comparison::Equal]) = (&relation.sides[..], &relation.comparisons[..])
    else {
        return None;
    };
    [Lang::En, Lang::Fr].into_iter().find_map(|lang| {
        let (left, right) = (read_aloud(puzzle, left, lang)?, read_aloud(puzzle, right, lang)?);
        (left.0 == right.0 && left.1 != right.1).then(|| left.1 + " = " + &right.1)
    })
}

fn read_aloud(puzzle: &Cryptarithm, expr: &Expr, lang: Lang) -> Option<(i64, String)> {
    let word = |expr: &Expr| match expr {
        Expr::Word(word) => {
            named_number(puzzle, *word, lang).map(|number| (i64::from(number), number.to_string()))
        }
        _ => None,
    };
    match expr {
        Expr::Sum(terms) => {
            terms.iter().try_fold((0, String::new()), |(total, text), (sign, term)| {
                let (value, digits) = word(term)?;
                Some(match sign {
                    Sign::Plus if text.is_empty() => (value, digits),
                    Sign::Plus => (total + value, text + " + " + &digits),
                    Sign::Minus => (total - value, text + " − " + &digits),
                })
            })
        }
        Expr::Product(first, rest) => {
            rest.iter().try_fold(word(first)?, |(total, text), (operator, factor)| {
                let (value, digits) = word(factor).filter(|_| *operator == Operator::Times)?;
                Some((total.checked_mul(value)?, text + " × " + &digits))
            })
        }
        _ => word(expr),
    }
}

fn named_number(puzzle: &Cryptarithm, word: WordId, lang: Lang) -> Option<u32> {
    let mut name = String::new();
    for symbol in &puzzle.words[word].symbols {
        let Symbol::Unknown(unknown) = symbol else { return None };
        let Unknown::Letter { key } = &puzzle.unknowns[*unknown] else { return None };
        name.push_str(key);
    }
    (0..=100).chain([1000, 1_000_000]).find(|&number| spell(number, lang).as_ref() == Some(&name))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn compound_names_follow_each_language() {
        let french = [21, 70, 71, 80, 81, 97].map(|number| spell(number, Lang::Fr).unwrap());
        assert_eq!(
            french,
            [
                "VINGTETUN",
                "SOIXANTEDIX",
                "SOIXANTEETONZE",
                "QUATREVINGTS",
                "QUATREVINGTUN",
                "QUATREVINGTDIXSEPT"
            ]
        );
        assert_eq!(spell(72, Lang::En).unwrap(), "SEVENTYTWO");
        assert_eq!(spell(101, Lang::En), None);
    }
}
