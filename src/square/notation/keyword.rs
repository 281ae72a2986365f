//! The words of the notation: the one that announces a square, and those that start a clause.

use super::cell::unquoted;

const ENGLISH_TITLES: [&str; 2] = ["magic square", "magic"];
const FRENCH_TITLES: [&str; 3] = ["carré magique", "carre magique", "magique"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keyword {
    Sum,
    Product,
    Numbers,
    Find,
    Integers,
    Positive,
    Distinct,
    Semi,
}

/// The English spelling comes first, then the French one, then the others.
const SPELLINGS: [(Keyword, &str); 8] = [
    (Keyword::Sum, "sum,somme,total,magic sum,somme magique"),
    (Keyword::Product, "product,produit,multiplicative,multiplicatif"),
    (Keyword::Numbers, "numbers,nombres"),
    (Keyword::Find, "find,trouver,trouve,calculer"),
    (Keyword::Integers, "integers,entiers,integer,entier,whole,whole numbers,nombres entiers"),
    (Keyword::Positive, "positive,positifs,positif,positives,strictement positifs"),
    (Keyword::Distinct, "distinct,distincts,different,différents,differents"),
    (Keyword::Semi, "semi,semi,semi-magic,semi-magique,no diagonals,sans diagonales"),
];

impl Keyword {
    pub fn spelling(self, french: bool) -> &'static str {
        SPELLINGS[self as usize].1.split(',').nth(french.into()).unwrap_or_default()
    }
}

/// The longest keyword that starts a clause, and what follows it.
pub fn keyword(clause: &str) -> Option<(Keyword, &str)> {
    let mut best: Option<(Keyword, &str)> = None;
    for (keyword, spellings) in SPELLINGS {
        for rest in spellings.split(',').filter_map(|spelling| strip_word(clause, spelling)) {
            if best.is_none_or(|(_, shortest)| rest.len() < shortest.len()) {
                best = Some((keyword, rest));
            }
        }
    }
    best.map(|(keyword, rest)| {
        (keyword, rest.trim_start().trim_start_matches([':', '=', ',']).trim())
    })
}

/// Whether more typing could make a keyword of `text`.
pub fn starts_a_keyword(text: &str) -> bool {
    SPELLINGS.iter().flat_map(|(_, all)| all.split(',')).any(|spelling| spelling.starts_with(text))
}

/// What follows the word that announces a square.
pub fn after_title(text: &str) -> Option<&str> {
    after_one_of(&ENGLISH_TITLES, text).or_else(|| after_one_of(&FRENCH_TITLES, text))
}

pub fn has_french_title(text: &str) -> bool {
    after_one_of(&FRENCH_TITLES, text).is_some()
}

fn after_one_of<'a>(titles: &[&str], text: &'a str) -> Option<&'a str> {
    let text = unquoted(text.trim_start_matches('\u{feff}')).trim_start();
    titles.iter().find_map(|title| {
        let rest = strip_word(text, title)?;
        let after_colon = rest.trim_start_matches([' ', '\u{a0}']).strip_prefix(':');
        let is_apart = rest.starts_with(|next: char| next.is_whitespace() || next == '[');
        after_colon.or((rest.is_empty() || is_apart).then_some(rest))
    })
}

/// What follows `word` at the start of `text`, whatever its case.
pub fn strip_word<'a>(text: &'a str, word: &str) -> Option<&'a str> {
    let mut rest = text.chars();
    let same = |wanted: char, typed: char| {
        wanted == typed.to_ascii_lowercase() || (wanted, typed) == ('é', 'É')
    };
    let matches = word.chars().all(|wanted| rest.next().is_some_and(|typed| same(wanted, typed)));
    (matches && !rest.as_str().starts_with(char::is_alphabetic)).then_some(rest.as_str())
}
