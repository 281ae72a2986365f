//! Why the text of a square was not accepted.

use super::names::figure;
use crate::{
    language::Lang,
    refusal::{MAX_CHARACTERS, Refusal},
    square::{
        notation::{Error, Problem, offset},
        puzzle::{Flaw, MAX_BRACKETS, MAX_DIGITS, MAX_LETTERS},
    },
};

/// A message quotes this many characters at most.
const LONGEST_QUOTE: usize = 24;

pub fn refusal(text: &str, Error(problem, place): Error, lang: Lang) -> Refusal {
    let start = text[..offset(text, place)].chars().count();
    let (kind, message) = message(problem, place, lang);
    let half_typed = match problem {
        Problem::Size(rows) => rows < 3,
        Problem::UnknownClause(is_started) => is_started,
        Problem::NumberCount(listed, wanted) => listed < wanted,
        Problem::Unfinished | Problem::MissingValue => true,
        _ => false,
    };
    let at = [start as u32, (start + place.chars().count()) as u32];
    Refusal { kind: kind.to_owned(), message, at, half_typed, ..Refusal::default() }
}

/// The stable name of a problem, and a plain text that says what to do about it.
pub fn message(problem: Problem, place: &str, lang: Lang) -> (&'static str, String) {
    let mut quote: String = place.chars().take(LONGEST_QUOTE).collect();
    quote += if quote.len() < place.len() { "…" } else { "" };
    let (kind, en, fr, numbers) = match problem {
        Problem::TooLong => (
            "too-long",
            "A puzzle has at most {1} characters.",
            "Une énigme a au plus {1} caractères.",
            [MAX_CHARACTERS, 0, 0],
        ),
        Problem::Size(rows) => (
            "square-size",
            "A square has 3 to 8 rows, separated by |. This one has {1}.",
            "Un carré a de 3 à 8 lignes, séparées par |. Celui-ci en a {1}.",
            [rows, 0, 0],
        ),
        Problem::Ragged(row, cells, side) => (
            "row-length",
            "Row {1} needs {3} cells, and has {2}. Write * for an empty cell, and no space inside a cell.",
            "La ligne {1} doit avoir {3} cases, et en a {2}. Écrivez * pour une case vide, et aucune espace dans une case.",
            [row + 1, cells, side],
        ),
        Problem::Unreadable => (
            "unreadable",
            "“{0}” is not a number such as -7, 2.5 or 3/8, nor an expression such as 2x-4.",
            "« {0} » n’est ni un nombre comme -7, 2,5 ou 3/8, ni une expression comme 2x-4.",
            [0; 3],
        ),
        Problem::Unfinished => {
            ("unfinished", "“{0}” is not finished.", "« {0} » n’est pas terminé.", [0; 3])
        }
        Problem::TooDeep => (
            "too-deep",
            "Brackets and powers go at most {1} levels deep.",
            "Il y a au plus {1} niveaux de parenthèses ou de puissances.",
            [MAX_BRACKETS, 0, 0],
        ),
        Problem::TooManyLetters => (
            "too-many-letters",
            "A square has at most {1} different letters.",
            "Un carré a au plus {1} lettres différentes.",
            [MAX_LETTERS, 0, 0],
        ),
        Problem::Arithmetic(Flaw::NotLinear) => (
            "not-linear",
            "“{0}” is not linear: a letter may only be multiplied or divided by a number.",
            "« {0} » n’est pas du premier degré : une lettre ne peut être multipliée ou divisée que par un nombre.",
            [0; 3],
        ),
        Problem::Arithmetic(Flaw::DivisionByZero) => {
            ("division-by-zero", "“{0}” divides by zero.", "« {0} » divise par zéro.", [0; 3])
        }
        Problem::Arithmetic(Flaw::FractionalExponent) => (
            "fractional-exponent",
            "In “{0}”, the exponent must be a whole number.",
            "Dans « {0} », l’exposant doit être entier.",
            [0; 3],
        ),
        Problem::Arithmetic(Flaw::TooLarge) => (
            "too-large",
            "“{0}” needs numbers of more than {1} digits, which is the limit.",
            "« {0} » demande des nombres de plus de {1} chiffres, ce qui est la limite.",
            [MAX_DIGITS as usize, 0, 0],
        ),
        Problem::ZeroInProduct => (
            "zero-in-product",
            "A product square cannot hold 0.",
            "Un carré multiplicatif ne peut pas contenir 0.",
            [0; 3],
        ),
        Problem::SumInProduct => (
            "sum-in-product",
            "“{0}” is a sum. A product square takes numbers, letters and multiples such as 2x.",
            "« {0} » est une somme. Un carré multiplicatif accepte des nombres, des lettres et des multiples comme 2x.",
            [0; 3],
        ),
        Problem::UnknownClause(_) => (
            "unknown-clause",
            "“{0}” is not a condition. Use sum, product, numbers, integers, positive, distinct, semi or find.",
            "« {0} » n’est pas une condition. Utilisez somme, produit, nombres, entiers, positifs, distincts, semi ou trouver.",
            [0; 3],
        ),
        Problem::MissingValue => (
            "missing-value",
            "Something must follow “{0}”.",
            "Il manque quelque chose après « {0} ».",
            [0; 3],
        ),
        Problem::Repeated => (
            "repeated-clause",
            "“{0}” repeats an earlier condition. Keep only one.",
            "« {0} » répète une condition. N’en gardez qu’une.",
            [0; 3],
        ),
        Problem::SumAndProduct => (
            "sum-and-product",
            "A square has a magic sum or a magic product, not both.",
            "Un carré a une somme magique ou un produit magique, pas les deux.",
            [0; 3],
        ),
        Problem::UnknownLetter => (
            "unknown-letter",
            "“{0}” uses a letter that is not in the square.",
            "« {0} » utilise une lettre absente du carré.",
            [0; 3],
        ),
        Problem::NumberCount(listed, wanted) => (
            "number-count",
            "The square needs {2} numbers, and the list has {1}.",
            "Il faut {2} nombres pour ce carré, et la liste en a {1}.",
            [listed, wanted, 0],
        ),
        Problem::Range => (
            "number-list",
            "“{0}” does not fit in a list of numbers such as 7..15 or 1, 3, 5, …, 17.",
            "« {0} » ne convient pas dans une liste de nombres comme 7..15 ou 1, 3, 5, …, 17.",
            [0; 3],
        ),
    };
    let [first, second, third] = numbers;
    (kind, lang.fill(en, fr, &[&quote, &lang.count(first as u64), &figure(second), &figure(third)]))
}
