//! The three ways for a computer, described for a coding class.

use crate::{cryptarithm::search::Method, language::Lang};

pub fn name(method: Method, lang: Lang) -> &'static str {
    match method {
        Method::Permutations => lang.pick("Try everything", "Tout essayer"),
        Method::Columns => lang.pick("Column by column", "Colonne par colonne"),
        Method::Fast => lang.pick("Weights and bounds", "Poids et encadrements"),
    }
}

/// Markup.
pub fn description(method: Method, lang: Lang) -> String {
    let (en, fr) = match method {
        Method::Permutations => (
            "Go through all the permutations: give each letter a digit, in every possible way, and check the sum each time. It is the shortest program to write. Ten letters take `10! = 3,628,800` tries.",
            "On parcourt toutes les permutations : on donne un chiffre à chaque lettre, de toutes les façons possibles, et on vérifie l’addition à chaque fois. C’est le programme le plus court à écrire. Dix lettres demandent `10! = 3\u{202f}628\u{202f}800` essais.",
        ),
        Method::Columns => (
            "Start from the units, as by hand. Choose the digits of the terms, then work out the result’s digit and the carry. When a digit is already taken, go back to the last choice: this is called backtracking.",
            "On part des unités, comme à la main. On choisit les chiffres des termes, puis on calcule celui du résultat et la retenue. Si un chiffre est déjà pris, on revient au dernier choix : c’est le retour sur trace.",
        ),
        Method::Fast => (
            "Give each letter one weight: in `AB + BA`, `A` counts `10 + 1 = 11` times. Choose the heaviest letters first. Drop a choice as soon as the digits left are too small or too large to balance the sum. Retenue works this way: the more terms there are, the more it gains.",
            "On donne un poids à chaque lettre : dans `AB + BA`, `A` compte `10 + 1 = 11` fois. On choisit d’abord les lettres les plus lourdes. On abandonne un choix dès que les chiffres restants sont trop petits ou trop grands pour équilibrer l’addition. C’est la méthode de Retenue : plus il y a de termes, plus elle gagne.",
        ),
    };
    lang.fill(en, fr, &[])
}

pub fn tried(nodes: u64, lang: Lang) -> String {
    let (en, fr) = if nodes == 1 { ("{0} try", "{0} essai") } else { ("{0} tries", "{0} essais") };
    lang.fill(en, fr, &[&lang.count(nodes)])
}

pub fn verdict(agree: bool, lang: Lang) -> String {
    if agree {
        lang.fill("The three methods agree.", "Les trois méthodes sont d’accord.", &[])
    } else {
        lang.fill(
            "The methods disagree. This is a fault in Retenue: please report it.",
            "Les méthodes ne sont pas d’accord. C’est une erreur de Retenue : merci de la signaler.",
            &[],
        )
    }
}
