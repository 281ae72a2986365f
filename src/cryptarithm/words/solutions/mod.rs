//! What the search found, in sentences of markup.

pub mod making;
#[cfg(any(target_arch = "wasm32", test, fuzzing))]
pub mod methods;

use crate::{
    cryptarithm::{
        notation::Writer,
        puzzle::{Cryptarithm, Expr, Extreme, MAX_VALUE_DIGITS, Symbol, Unknown, UnknownId},
        search::{MAX_COUNT, listing::result_word},
    },
    language::Lang,
};

/// A longer list of values is given by its size and its ends.
const MOST_VALUES_SAID: usize = 12;

pub fn solutions(count: u64, lang: Lang) -> String {
    match count {
        0 => lang.fill("No solution", "Aucune solution", &[]),
        1 => "1 solution".into(),
        _ => lang.count(count) + " solutions",
    }
}

pub fn so_far(count: u64, lang: Lang) -> String {
    lang.fill("{0} so far", "{0} pour l’instant", &[&solutions(count, lang)])
}

/// The full count, with the groups of letters whose exchanges multiply it.
pub fn headline(puzzle: &Cryptarithm, count: u64, groups: &[Vec<UnknownId>], lang: Lang) -> String {
    let total = solutions(count, lang);
    if count > 0 && puzzle.extreme.is_some() {
        return match count {
            1 => lang.fill(
                "Only one solution reaches this value",
                "Une seule solution atteint cette valeur",
                &[],
            ),
            _ => lang.fill("{0} reach this value", "{0} atteignent cette valeur", &[&total]),
        };
    } else if count == 1 {
        return lang.fill("Exactly one solution", "Une seule solution", &[]);
    } else if count == 0 || groups.is_empty() || puzzle.rules.repeats {
        return total;
    }
    let orders: u64 = groups.iter().flat_map(|group| 1..=group.len() as u64).product();
    let named = |group: &Vec<UnknownId>| {
        lang.all_of(&group.iter().map(|&letter| name(puzzle, letter)).collect::<Vec<_>>())
    };
    let letters = groups.iter().map(named).collect::<Vec<_>>().join(lang.pick(", or ", ", ou "));
    let values = [&total[..], &lang.count(count / orders), &lang.count(orders), &letters];
    if count == orders {
        lang.fill(
            "{0}, which differ only by exchanging {3}",
            "{0}, qui ne diffèrent que par l’échange de {3}",
            &values,
        )
    } else {
        lang.fill("{0} = {1} × {2}, exchanging {3}", "{0} = {1} × {2}, en échangeant {3}", &values)
    }
}

fn name(puzzle: &Cryptarithm, unknown: UnknownId) -> String {
    match &puzzle.unknowns[unknown] {
        Unknown::Letter { key } => ["`", key, "`"].concat(),
        Unknown::Blank => "`?`".into(),
    }
}

fn different_letters(puzzle: &Cryptarithm) -> usize {
    (0..puzzle.unknowns.len()).filter(|&unknown| puzzle.is_letter(unknown)).count()
}

/// The reason for "no solution", when the letters outnumber the digits.
pub fn too_many_letters(puzzle: &Cryptarithm, lang: Lang) -> Option<String> {
    let (letters, digits) = (different_letters(puzzle), puzzle.allowed_digits().len());
    (letters > digits && !puzzle.rules.repeats).then(|| {
        lang.fill(
            "{0} different letters need {0} different digits, and the rules allow only {1}.",
            "{0} lettres différentes demandent {0} chiffres différents, et les règles n’en permettent que {1}.",
            &[&letters.to_string(), &digits.to_string()],
        )
    })
}

/// How many letters are written, and how many digits they use.
pub fn census(puzzle: &Cryptarithm, lang: Lang) -> Option<String> {
    let mut words = Vec::new();
    for (index, relation) in puzzle.relations.iter().enumerate() {
        if !puzzle.is_condition(index) {
            relation.sides.iter().for_each(|side| side.collect_words(&mut words));
        }
    }
    words.extend(puzzle.working.iter().flat_map(|working| &working.rows));
    let is_letter = |symbol: &&Symbol| matches!(symbol, Symbol::Unknown(u) if puzzle.is_letter(*u));
    let written =
        words.iter().flat_map(|&word| &puzzle.words[word].symbols).filter(is_letter).count();
    let different = different_letters(puzzle);
    if different < 2 || written < different {
        return None;
    }
    let counts = [&written.to_string()[..], &different.to_string()];
    let census = if written == different {
        lang.fill("{0} letters, all different", "{0} lettres, toutes différentes", &counts)
    } else {
        lang.fill(
            "{0} letters, {1} of them different",
            "{0} lettres, dont {1} différentes",
            &counts,
        )
    };
    Some(if different == puzzle.allowed_digits().len() && !puzzle.rules.repeats {
        lang.fill("{0}: every digit is used.", "{0} : tous les chiffres servent.", &[&census])
    } else {
        census + "."
    })
}

/// The results of the first and the last solution in order, if they differ.
pub fn ends(puzzle: &Cryptarithm, first: &[u8], last: &[u8], lang: Lang) -> Option<String> {
    let word = result_word(puzzle)?;
    let written = |digits| Writer::typeset(puzzle).with(digits).word(word);
    let (name, smallest, largest) =
        (Writer::typeset(puzzle).word(word), written(first), written(last));
    (smallest != largest).then(|| {
        lang.fill(
            "The smallest `{0}` is `{1}`, and the largest is `{2}`.",
            "`{0}` vaut au minimum `{1}` et au maximum `{2}`.",
            &[&name, &smallest, &largest],
        )
    })
}

pub fn extreme(puzzle: &Cryptarithm, value: &str, lang: Lang) -> Option<String> {
    let (extreme, expr) = puzzle.extreme.as_ref()?;
    let which = match extreme {
        Extreme::Max => lang.pick("largest", "plus grande"),
        Extreme::Min => lang.pick("smallest", "plus petite"),
    };
    Some(lang.fill(
        "The {0} value of `{1}` is *{2}*{3}.",
        "La {0} valeur de `{1}` est *{2}*{3}.",
        &[which, &Writer::typeset(puzzle).expression(expr), value, in_decimal(puzzle, lang)],
    ))
}

/// The values that the expression asked for takes.
pub fn values(puzzle: &Cryptarithm, expr: &Expr, values: &[String], lang: Lang) -> String {
    let (asked, unit) = (Writer::typeset(puzzle).expression(expr), in_decimal(puzzle, lang));
    match values {
        [] => lang.fill(
            "`{0}` has no value in any solution.",
            "`{0}` n’a de valeur dans aucune solution.",
            &[&asked],
        ),
        [only] => lang.fill("*{0} = {1}*{2}.", "*{0} = {1}*{2}.", &[&asked, only, unit]),
        [first, .., last] if values.len() > MOST_VALUES_SAID => lang.fill(
            "`{0}` takes {1} values, from *{2}* to *{3}*{4}.",
            "`{0}` prend {1} valeurs, de *{2}* à *{3}*{4}.",
            &[&asked, &lang.count(values.len() as u64), first, last, unit],
        ),
        _ => {
            let marked: Vec<_> = values.iter().map(|value| ["*", value, "*"].concat()).collect();
            lang.fill(
                "`{0}` can be {1}{2}.",
                "`{0}` peut valoir {1}{2}.",
                &[&asked, &lang.one_of(&marked), unit],
            )
        }
    }
}

fn in_decimal(puzzle: &Cryptarithm, lang: Lang) -> &'static str {
    if puzzle.base == 10 { "" } else { lang.pick(" (in base ten)", " (en base dix)") }
}

pub fn value_too_large(lang: Lang) -> String {
    lang.fill(
        "Some choices give a number of more than {0} digits, which cannot be checked. The answer may be incomplete.",
        "Certains choix donnent un nombre de plus de {0} chiffres, impossible à vérifier. La réponse est peut-être incomplète.",
        &[&lang.count(MAX_VALUE_DIGITS)],
    )
}

pub fn too_many_solutions(lang: Lang) -> String {
    lang.fill("More than {0}", "Plus de {0}", &[&solutions(MAX_COUNT, lang)])
}

pub fn too_many_values(most: usize, lang: Lang) -> String {
    lang.fill(
        "The question has more than {0} different answers, too many to list.",
        "La question a plus de {0} réponses différentes : c’est trop pour les énumérer.",
        &[&lang.count(most as u64)],
    )
}

/// Plain text.
pub fn not_a_sum(lang: Lang) -> String {
    lang.fill(
        "The method of columns only solves additions and subtractions.",
        "La méthode des colonnes ne résout que les additions et les soustractions.",
        &[],
    )
}
