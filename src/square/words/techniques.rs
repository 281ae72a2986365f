//! The name of each rule, and why it holds.

use super::names::Voice;
use crate::{
    explanation::{Grade, Technique},
    square::{
        proof::{Claim, Rule},
        puzzle::Law,
    },
};

/// The stable name of a step's rule, and how hard it is.
pub fn classify(claim: &Claim) -> (&'static str, Grade) {
    match (claim, claim.rule()) {
        (Claim::Signs(..), _) => ("two-roots", Grade::Expert),
        (Claim::Place(_), _) => ("place-a-number", Grade::Expert),
        (Claim::Pairs(..), _) => ("pairs", Grade::Expert),
        (Claim::Equate(..), Some(Rule::Line(_))) => ("line", Grade::Medium),
        (_, Some(Rule::Line(_))) => ("line", Grade::Easy),
        (_, Some(Rule::Total)) => ("total", Grade::Medium),
        (_, Some(Rule::Centre)) => ("centre", Grade::Medium),
        (_, Some(Rule::Opposite(_))) => ("opposite-cells", Grade::Hard),
        (_, Some(Rule::Corner(_))) => ("corner", Grade::Hard),
        (_, Some(Rule::Crossing(..))) => ("crossing-lines", Grade::Hard),
        (_, Some(Rule::Combination(_))) => ("combined-lines", Grade::Expert),
        (Claim::General, _) | (_, Some(Rule::General(_))) => ("general-form", Grade::Hard),
        (Claim::Break(..), _) => ("condition", Grade::Easy),
        (Claim::Keep(_) | Claim::Choose(..), _) => ("free-choice", Grade::Easy),
        (Claim::Answer(_), _) => ("answer", Grade::Easy),
        (Claim::Solved, _) => ("check", Grade::Easy),
        _ => ("search", Grade::Expert),
    }
}

pub fn technique(voice: Voice, rule: &str) -> Option<Technique> {
    let (name, why) = match rule {
        "line" => (
            ["A whole line", "Un alignement complet"],
            [
                "All lines have the same sum. A full line tells what it is, and a line with one empty cell is finished by a subtraction.",
                "Tous les alignements ont la même somme. Un alignement complet la donne, et celui auquel il manque une case se termine par une soustraction.",
            ],
        ),
        "total" => (
            ["The total of all the numbers", "Le total de tous les nombres"],
            [
                "Together the rows hold each number once, and each row makes the magic sum.",
                "À elles toutes, les lignes contiennent chaque nombre une fois, et chacune fait la somme magique.",
            ],
        ),
        "centre" => (
            ["Three times the centre", "Trois fois le centre"],
            [
                "Call `S` the magic sum, `M` the centre, `C` the total of the corners and `E` that of the edge cells. Adding and subtracting lines gives `S = 3M`. In the pictures, each cell shows how often it is counted.",
                "Notons `S` la somme magique, `M` le centre, `C` le total des coins et `E` celui des milieux de côté. Ajouter et soustraire des alignements donne `S = 3M`. Sur les figures, chaque case indique combien de fois elle est comptée.",
            ],
        ),
        "opposite-cells" => (
            ["Opposite cells", "Cases opposées"],
            [
                "A line through the centre `M` adds up to `3M`. Take the centre away: its two ends add up to `2M`, so `M` is their mean.",
                "Un alignement qui passe par le centre `M` a pour somme `3M`. Sans le centre, il reste `2M` pour ses deux extrémités : `M` est leur moyenne.",
            ],
        ),
        "corner" => (
            ["A corner and the far edges", "Un coin et les côtés d’en face"],
            [
                "Take the diagonal and the row through the corner. Compare them with the middle column and the far column: two magic sums each. Cross out the cells that both share, and twice the corner equals the two edge cells.",
                "Prenons la diagonale et la ligne du coin, puis la colonne du milieu et celle d’en face : deux sommes magiques de chaque côté. Barrons les cases communes : deux fois le coin égale les deux milieux de côté.",
            ],
        ),
        "crossing-lines" => (
            ["Crossing lines", "Alignements qui se croisent"],
            [
                "Two lines have the same sum. Take away the cell that they share, and what is left is still equal. No need to know that cell, or the magic sum.",
                "Deux alignements ont la même somme. Si on leur enlève leur case commune, les restes sont encore égaux. Inutile de connaître cette case, ni la somme magique.",
            ],
        ),
        "combined-lines" => (
            ["Combining lines", "Combiner des alignements"],
            [
                "Each line is worth the magic sum, so lines can be added and subtracted. A cell that is added as often as it is subtracted drops out. `R`, `C` and `D` are short for row, column and diagonal.",
                "Chaque alignement vaut la somme magique : on peut les ajouter et les soustraire. Une case ajoutée autant de fois qu’elle est retirée disparaît. `L`, `C` et `D` abrègent ligne, colonne et diagonale.",
            ],
        ),
        "general-form" => (
            ["The general form", "La forme générale"],
            [
                "The centre and two neighbouring corners settle every other cell, one line at a time. So three numbers describe every magic 3×3.",
                "Le centre et deux coins voisins fixent toutes les autres cases, un alignement après l’autre. Trois nombres décrivent donc tous les carrés magiques 3×3.",
            ],
        ),
        _ => return None,
    };
    let mut why = voice.say(why[0], why[1], &[]);
    if voice.square.law == Law::Product {
        why += voice.lang.pick(
            " In a product square, multiply instead of adding, and divide instead of subtracting.",
            " Dans un carré multiplicatif, on multiplie au lieu d’ajouter, et on divise au lieu de soustraire.",
        );
    }
    Some(Technique { rule: rule.to_owned(), name: voice.say(name[0], name[1], &[]), why })
}
