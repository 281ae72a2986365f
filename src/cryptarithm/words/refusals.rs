//! Why a text is not a cryptarithm.

use crate::{
    cryptarithm::{
        notation::{Error, ErrorKind, fixes, unmistakable},
        puzzle::{MAX_BRACKET_DEPTH, MAX_PLACES, MAX_VALUE_DIGITS},
    },
    language::Lang,
    refusal::{MAX_CHARACTERS, Refusal},
};

/// A message quotes no more of the text than this.
const MAX_QUOTED: usize = 40;

pub fn refusal(error: Error, text: &str, lang: Lang) -> Refusal {
    let [start, end] = error.at.map(|index| index as usize);
    let mut quoted: String = text
        .chars()
        .skip(start)
        .take((end - start).min(MAX_QUOTED))
        .map(|symbol| if symbol.is_control() { ' ' } else { symbol })
        .collect();
    if end - start > MAX_QUOTED {
        quoted.push('…');
    }
    let (kind, en, fr) = wording(error.kind);
    let is_at_end = text.chars().skip(end).all(char::is_whitespace);
    Refusal {
        kind: kind.into(),
        message: lang.fill(en, fr, &[&quoted, &lang.count(figure(error.kind))]),
        at: error.at,
        half_typed: is_half_typed(error.kind, is_at_end),
        readings: fixes(text, error).iter().map(|puzzle| unmistakable(puzzle, lang)).collect(),
    }
}

/// For a text whose literal reading has no solution, where another reading has one.
pub fn ambiguous(text: &str, readings: Vec<String>, lang: Lang) -> Refusal {
    let message = lang.fill(
        "This text can be read in more than one way. Choose the one that you mean.",
        "Ce texte peut se lire de plusieurs façons. Choisissez la bonne.",
        &[],
    );
    Refusal {
        kind: "ambiguous".into(),
        message,
        at: [0, text.chars().count() as u32],
        half_typed: false,
        readings,
    }
}

fn is_half_typed(kind: ErrorKind, is_at_end: bool) -> bool {
    use ErrorKind::*;
    match kind {
        Empty | UnclosedBracket => true,
        MissingOperand | MissingOperator | MissingRelation | UnknownClause | UnfinishedClause
        | BadBase | BadDigits | MissingRemainder | BadLayout => is_at_end,
        _ => false,
    }
}

/// The limit or the base that a message names.
fn figure(kind: ErrorKind) -> u64 {
    match kind {
        ErrorKind::TooLong => MAX_CHARACTERS as u64,
        ErrorKind::WordTooLong => MAX_PLACES as u64,
        ErrorKind::TooDeep => MAX_BRACKET_DEPTH as u64,
        ErrorKind::ConstantTooLong => MAX_VALUE_DIGITS,
        ErrorKind::DigitOutsideBase(number) | ErrorKind::PrintedTwice(number) => number.into(),
        _ => 0,
    }
}

/// The stable name, then the sentence in each language: `{0}` is the text at fault, `{1}` the figure.
fn wording(kind: ErrorKind) -> (&'static str, &'static str, &'static str) {
    use ErrorKind::*;
    match kind {
        Empty => (
            "empty",
            "Type a puzzle, such as SEND + MORE = MONEY.",
            "Écrivez une énigme, par exemple UN + UN + NEUF = ONZE.",
        ),
        TooLong => (
            "too-long",
            "A puzzle has at most {1} characters.",
            "Une énigme compte au plus {1} caractères.",
        ),
        WordTooLong => (
            "word-too-long",
            "A word has at most {1} places.",
            "Un mot compte au plus {1} chiffres.",
        ),
        TooDeep => (
            "too-deep",
            "Brackets and powers go at most {1} levels deep.",
            "Les parenthèses et les puissances s’emboîtent sur {1} niveaux au plus.",
        ),
        ConstantTooLong => (
            "value-too-large",
            "A number has at most {1} digits.",
            "Un nombre compte au plus {1} chiffres.",
        ),
        UnknownCharacter => (
            "unknown-character",
            "“{0}” is not a letter, a digit or a sign that a puzzle can use.",
            "« {0} » n’est ni une lettre, ni un chiffre, ni un signe utilisable ici.",
        ),
        DecimalPoint => (
            "decimal-point",
            "Words stand for whole numbers. Leave “{0}” out, or write × for a product.",
            "Les mots désignent des nombres entiers. Enlevez « {0} », ou écrivez × pour un produit.",
        ),
        Function => (
            "function",
            "“{0}” looks like a function, and puzzles have only sqrt and cbrt. For a product, write ×.",
            "« {0} » ressemble à une fonction, et seules les racines sont connues. Pour un produit, écrivez ×.",
        ),
        MissingOperand => (
            "missing-operand",
            "A word or a number is missing after “{0}”.",
            "Il manque un mot ou un nombre après « {0} ».",
        ),
        UnexpectedSign => (
            "unexpected-sign",
            "A word or a number is missing before “{0}”.",
            "Il manque un mot ou un nombre avant « {0} ».",
        ),
        MissingOperator => (
            "missing-operator",
            "A sign such as + or = is missing before “{0}”.",
            "Il manque un signe comme + ou = avant « {0} ».",
        ),
        MissingRelation => (
            "missing-relation",
            "“{0}” needs an equals sign and a result.",
            "Il manque un signe égal et un résultat à « {0} ».",
        ),
        UnclosedBracket => (
            "unclosed-bracket",
            "The bracket “{0}” is never closed.",
            "La parenthèse « {0} » n’est pas refermée.",
        ),
        UnopenedBracket => (
            "unopened-bracket",
            "The bracket “{0}” closes nothing.",
            "La parenthèse « {0} » n’a pas été ouverte.",
        ),
        UnknownClause => (
            "unknown-clause",
            "“{0}” is not a known condition. Conditions look like S = 8, no zero, base 12 or find A + B.",
            "« {0} » n’est pas une condition connue. Exemples : S = 8, sans zéro, base 12, trouver A + B.",
        ),
        UnfinishedClause => (
            "unfinished-clause",
            "Something is missing after “{0}”.",
            "Il manque quelque chose après « {0} ».",
        ),
        RepeatedClause => (
            "repeated-clause",
            "“{0}” is the second condition of its kind: keep only one.",
            "« {0} » est la deuxième condition de ce type : n’en gardez qu’une.",
        ),
        BadBase => (
            "bad-base",
            "The base is a number from 2 to 36, and “{0}” is not.",
            "La base est un nombre de 2 à 36, ce que « {0} » n’est pas.",
        ),
        BadDigits => (
            "bad-digits",
            "“{0}” does not list digits. Write digits 1..7 or digits 2,3,5,7.",
            "« {0} » n’est pas une liste de chiffres. Écrivez chiffres 1..7 ou chiffres 2,3,5,7.",
        ),
        DigitOutsideBase(_) => (
            "digit-outside-base",
            "{0} is not a digit in base {1}.",
            "{0} n’est pas un chiffre en base {1}.",
        ),
        Roots => (
            "roots",
            "In “{0}”, roots that do not come out exactly could add up or cancel, and Retenue only computes exactly. Keep one root in an equation, or write powers: AB² = CDE.",
            "Dans « {0} », des racines qui ne tombent pas juste pourraient se compenser, et Retenue ne fait que des calculs exacts. Gardez une seule racine par égalité, ou écrivez des puissances : AB² = CDE.",
        ),
        PrintedTwice(_) => (
            "printed-twice",
            "“{0}” cannot hold: the digit {1} is already written twice.",
            "« {0} » est impossible : le chiffre {1} est déjà écrit deux fois.",
        ),
        BlankInClause => (
            "blank-in-clause",
            "A blank has no name to ask about: put a letter in its place, here and in the puzzle.",
            "Une case vide n’a pas de nom : remplacez-la par une lettre, ici et dans l’énigme.",
        ),
        RowsWithoutOperation => (
            "rows-without-operation",
            "Rows need a multiplication or a division of two words, such as AB × CD = EFG.",
            "Les lignes accompagnent une multiplication ou une division de deux mots, comme AB × CD = EFG.",
        ),
        TooManyRows => (
            "too-many-rows",
            "There are more rows than this operation can have.",
            "Il y a plus de lignes que cette opération ne peut en avoir.",
        ),
        MissingRemainder => (
            "missing-remainder",
            "The rows of a division end with a product and then the remainder, even when it is 0.",
            "Les lignes d’une division se terminent par un produit puis le reste, même s’il vaut 0.",
        ),
        BadLayout => (
            "bad-layout",
            "The row “{0}” does not fit an operation set out in columns.",
            "La ligne « {0} » ne trouve pas sa place dans une opération posée.",
        ),
    }
}
