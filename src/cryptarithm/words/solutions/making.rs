//! What the makers of puzzles have to say, in plain text.

use crate::{
    cryptarithm::generate::{
        additions::{TERMS, Verdicts},
        vocabulary::{Flaw, MAX_LETTERS, MAX_WORDS},
    },
    language::Lang,
};

#[cfg(any(target_arch = "wasm32", test, fuzzing))]
pub fn made(count: usize, lang: Lang) -> String {
    let (en, fr) = match count {
        0 => ("No puzzles yet", "Pas encore d’énigme"),
        1 => ("1 puzzle", "1 énigme"),
        _ => ("{0} puzzles", "{0} énigmes"),
    };
    lang.fill(en, fr, &[&lang.count(count as u64)])
}

/// One sentence for each reason, with every word that it sets aside.
pub fn unusable(words: &[(String, Flaw)], lang: Lang) -> Vec<String> {
    let sentence = |flaw: Flaw| {
        let words: Vec<_> =
            words.iter().filter(|word| word.1 == flaw).map(|word| &word.0[..]).collect();
        let parts = [&reason(flaw, lang)[..], &words.join(", ")];
        (!words.is_empty())
            .then(|| lang.fill("Not used ({0}): {1}", "Mots écartés ({0}) : {1}", &parts))
    };
    let flaws = [Flaw::NotLetters, Flaw::TooManyLetters, Flaw::TooLong, Flaw::Repeated];
    flaws.into_iter().filter_map(sentence).collect()
}

fn reason(flaw: Flaw, lang: Lang) -> String {
    let (en, fr) = match flaw {
        Flaw::NotLetters => ("not only letters", "pas seulement des lettres"),
        Flaw::TooManyLetters => {
            ("more than ten different letters", "plus de dix lettres différentes")
        }
        Flaw::TooLong => ("more than {0} letters", "plus de {0} lettres"),
        Flaw::Repeated => ("already in the list", "déjà dans la liste"),
    };
    lang.fill(en, fr, &[&MAX_LETTERS.to_string()])
}

pub fn unusable_result(word: &str, flaw: Flaw, lang: Lang) -> String {
    lang.fill(
        "“{0}” cannot be the result: {1}.",
        "« {0} » ne peut pas être le résultat : {1}.",
        &[word, &reason(flaw, lang)],
    )
}

pub fn too_many_words(lang: Lang) -> String {
    lang.fill(
        "A list has at most {0} words.",
        "Une liste compte au plus {0} mots.",
        &[&lang.count(MAX_WORDS as u64)],
    )
}

pub fn bad_terms(lang: Lang) -> String {
    lang.fill(
        "The number of terms goes from 2 to {0}, with the smaller number first.",
        "Le nombre de termes va de 2 à {0}, le plus petit nombre en premier.",
        &[&TERMS.end().to_string()],
    )
}

pub fn too_few_words(needed: u32, usable: usize, lang: Lang) -> String {
    lang.fill(
        "These additions need at least {0} usable words, and the list has {1}. Add some words.",
        "Ces additions demandent au moins {0} mots utilisables, et la liste en a {1}. Ajoutez des mots.",
        &[&needed.to_string(), &usable.to_string()],
    )
}

/// Why a list gave no puzzle, and what to try.
pub fn nothing_found(verdicts: Verdicts, lang: Lang) -> String {
    if verdicts.impossible + verdicts.ambiguous == 0 {
        return lang.fill(
            "Every addition of these words has more than ten different letters, or a result of the wrong length. Try words of similar lengths that share more letters.",
            "Chaque addition de ces mots a plus de dix lettres différentes, ou un résultat d’une longueur impossible. Essayez des mots de longueurs voisines, avec plus de lettres en commun.",
            &[],
        );
    }
    lang.fill(
        "No addition has exactly one solution (with none: {0}; with several: {1}). Try more words, or more terms.",
        "Aucune addition n’a exactement une solution (sans solution : {0} ; avec plusieurs : {1}). Essayez avec plus de mots, ou plus de termes.",
        &[&lang.count(verdicts.impossible), &lang.count(verdicts.ambiguous)],
    )
}

pub fn stopped_at(limit: u32, lang: Lang) -> String {
    lang.fill(
        "The list stops at {0}, and there may be more. Choose a result word or fewer terms to see others.",
        "La liste s’arrête à {0}, et il peut y en avoir d’autres. Pour les voir, imposez le résultat ou réduisez le nombre de termes.",
        &[&lang.count(limit.into())],
    )
}

pub fn ran_short(lang: Lang) -> String {
    lang.fill(
        "No more puzzles of this kind and level were found. Try another level.",
        "Il n’y a pas d’autre énigme de ce type à ce niveau. Essayez un autre niveau.",
        &[],
    )
}

/// What came of looking for digits to give.
#[derive(Clone, Copy)]
pub enum Advice {
    NoSolution,
    TooSlow,
    Fewest(usize),
    Enough(usize),
    Easier,
    AlreadyEasy,
    NoneEasier,
}

pub fn advice(advice: Advice, lang: Lang) -> String {
    let (en, fr) = match advice {
        Advice::NoSolution => (
            "This puzzle has no solution, so no given digit can help.",
            "Cette énigme n’a pas de solution : donner un chiffre n’y changera rien.",
        ),
        Advice::TooSlow => (
            "The solutions of this puzzle take too long to find. Give one digit yourself, then try again.",
            "Les solutions de cette énigme sont trop longues à trouver. Donnez vous-même un chiffre, puis réessayez.",
        ),
        Advice::Fewest(1) => (
            "One given digit is enough to leave exactly one solution.",
            "Il suffit de donner un chiffre pour qu’il ne reste qu’une solution.",
        ),
        Advice::Fewest(_) => (
            "It takes {0} given digits to leave exactly one solution: fewer will not do.",
            "Il faut donner {0} chiffres pour qu’il ne reste qu’une solution : impossible avec moins.",
        ),
        Advice::Enough(_) => (
            "These {0} given digits leave exactly one solution. Fewer might do: there were too many solutions to check.",
            "Avec ces {0} chiffres donnés, il ne reste qu’une solution. Il en faut peut-être moins : les solutions étaient trop nombreuses pour le vérifier.",
        ),
        Advice::Easier => (
            "This puzzle has exactly one solution. Each of these givens makes it easier, and the first helps most.",
            "Cette énigme a une seule solution. Chacun de ces indices la rend plus facile, le premier surtout.",
        ),
        Advice::AlreadyEasy => (
            "This puzzle has exactly one solution, and is already easy.",
            "Cette énigme a une seule solution, et elle est déjà facile.",
        ),
        Advice::NoneEasier => (
            "This puzzle has exactly one solution. No single given digit shortens its reasoning.",
            "Cette énigme a une seule solution. Aucun chiffre donné ne suffit à raccourcir le raisonnement.",
        ),
    };
    let givens =
        if let Advice::Fewest(givens) | Advice::Enough(givens) = advice { givens } else { 0 };
    lang.fill(en, fr, &[&givens.to_string()])
}
