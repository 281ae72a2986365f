//! The result of a search, in words.

use super::names::{Voice, capitalised, figure};
use crate::square::{
    puzzle::{Number, Slot, Value},
    search::{Findings, Obstacle},
};

/// More values than this are given as a count and a range.
const LONGEST_LIST: usize = 12;

/// The headline, then the details. `clashing` are givens that cannot go together, if any are known.
pub fn sentences(voice: Voice, findings: &Findings, clashing: &[Slot]) -> Vec<String> {
    let count = voice.lang.count(findings.count);
    if let Some(obstacle) = findings.obstacle {
        return impossible(voice, obstacle, clashing);
    }
    if !findings.is_complete {
        let mut said = vec![match findings.count {
            0 => voice.say(
                "No solution found so far.",
                "Aucune solution trouvée pour l’instant.",
                &[],
            ),
            1 => voice.say("1 solution so far.", "1 solution pour l’instant.", &[]),
            _ => voice.say("{0} solutions so far.", "{0} solutions pour l’instant.", &[&count]),
        }];
        said.extend(findings.unfactored.iter().map(|number| {
            voice.say(
                "`{0}` is too large to factorise, so solutions may be missed.",
                "`{0}` est trop grand pour être factorisé : des solutions peuvent manquer.",
                &[&number.exact()],
            )
        }));
        return said;
    }
    let mut said = Vec::from_iter(answer(voice, findings));
    let square = voice.square;
    let shared: Vec<_> =
        findings.shared.iter().map(|number| number.clone().map(Value::of)).collect();
    let sum = square.totals(&shared).into_iter().flatten().next();
    match (&findings.family, findings.count, sum) {
        (Some(family), ..) => {
            said.push(voice.say("Endlessly many solutions.", "Une infinité de solutions.", &[]));
            let (en, fr) = match family.free {
                1 => ("One value is free.", "Une valeur est libre."),
                _ => ("{0} values are free.", "{0} valeurs sont libres."),
            };
            said.push(voice.say(en, fr, &[&figure(family.free)]));
            let is_forced =
                |&cell: &Slot| shared[cell].is_some() && shared[cell] != square.givens[cell];
            said.push(match (0..shared.len()).filter(is_forced).collect::<Vec<_>>()[..] {
                [] => voice.say(
                    "No other cell has a fixed number.",
                    "Aucune autre case n’a de valeur imposée.",
                    &[],
                ),
                [cell] if square.asked_cell() == Some(cell) => String::new(),
                [cell] => voice.say(
                    "In every solution, {0} is `{1}`.",
                    "Dans chaque solution, {0} vaut `{1}`.",
                    &[
                        &voice.slot(cell),
                        &shared[cell].as_ref().map_or(String::new(), |v| voice.show(v)),
                    ],
                ),
                ref cells => voice.say(
                    "The givens force {0} cells.",
                    "Les données imposent {0} cases.",
                    &[&figure(cells.len())],
                ),
            });
            said.truncate(said.len() - usize::from(shared.iter().all(Option::is_none)));
        }
        (None, 1, Some(sum)) => {
            let (en, fr) = match (is_full(voice), square.diagonals) {
                (true, true) => ("This square is magic.", "Ce carré est magique."),
                (true, false) => ("This square is semi-magic.", "Ce carré est semi-magique."),
                (false, _) => ("One solution.", "Une seule solution."),
            };
            said.extend([voice.say(en, fr, &[]), capitalised(&voice.all_lines(&sum)) + "."]);
        }
        _ => {
            said.push(count.clone() + " solutions.");
            let values: [&str; 3] = [
                &count,
                &voice.lang.count(findings.classes),
                &voice.lang.count(findings.symmetries),
            ];
            if findings.symmetries > 1 && findings.count == findings.classes * findings.symmetries {
                said.push(voice.say(
                    "`{0} = {1} × {2}`, as turning or reflecting a solution gives another.",
                    "`{0} = {1} × {2}`, car tourner ou retourner une solution en donne une autre.",
                    &values,
                ));
            } else if findings.classes < findings.count {
                said.push(voice.say(
                    "That is {1} if rotations and reflections count as the same square.",
                    "Cela en fait {1} à rotation ou symétrie près.",
                    &values,
                ));
            }
        }
    }
    said.retain(|sentence| !sentence.is_empty());
    said
}

fn is_full(voice: Voice) -> bool {
    let cells = &voice.square.givens[..voice.square.cell_count()];
    cells.iter().all(|given| given.as_ref().is_some_and(|given| given.number().is_some()))
}

fn answer(voice: Voice, findings: &Findings) -> Option<String> {
    let question = voice.question();
    let show = |number: &Number| voice.square.style.number(number);
    let marked = |number: &Number| String::from("*") + &show(number) + "*";
    Some(match &findings.answers[..] {
        [] if !findings.is_answer_open => return None,
        [] if findings.family.is_none() => voice.say(
            "`{0}` has no values that can be listed.",
            "Les valeurs de `{0}` ne peuvent pas être listées.",
            &[&question],
        ),
        [] => voice.say(
            "The givens do not fix `{0}`.",
            "Les données ne fixent pas `{0}`.",
            &[&question],
        ),
        [only] => voice.say("*{0} = {1}*", "*{0} = {1}*", &[&question, &show(only)]),
        all @ [least, .., most] if all.len() > LONGEST_LIST => voice.say(
            "`{0}` takes {1} values, from {2} to {3}.",
            "`{0}` prend {1} valeurs, de {2} à {3}.",
            &[&question, &voice.lang.count(all.len() as u64), &marked(least), &marked(most)],
        ),
        all => {
            let list = voice.lang.one_of(&all.iter().map(marked).collect::<Vec<_>>());
            voice.say("`{0}` can be {1}.", "`{0}` peut valoir {1}.", &[&question, &list])
        }
    })
}

fn impossible(voice: Voice, obstacle: Obstacle, clashing: &[Slot]) -> Vec<String> {
    let square = voice.square;
    let failing = if is_full(voice) { square.failing_lines(&square.givens) } else { Vec::new() };
    if !failing.is_empty() {
        let mut said =
            vec![voice.say("This square is not magic.", "Ce carré n’est pas magique.", &[])];
        said.extend(failing.iter().map(|fault| voice.fault(fault, &square.givens)));
        return said;
    }
    let (en, fr) = match obstacle {
        Obstacle::Lines => {
            ("The lines cannot all agree.", "Les alignements ne peuvent pas tous s’accorder.")
        }
        Obstacle::Irrational => (
            "A cell would have to be an irrational number.",
            "Il faudrait un nombre irrationnel dans une case.",
        ),
        Obstacle::Signs => (
            "No choice of signs makes all the products equal.",
            "Aucun choix de signes ne rend tous les produits égaux.",
        ),
        Obstacle::Fraction => (
            "The cells cannot all be whole numbers.",
            "Les cases ne peuvent pas toutes être entières.",
        ),
        Obstacle::Negative => (
            "The cells cannot all be positive.",
            "Les cases ne peuvent pas toutes être strictement positives.",
        ),
        Obstacle::Conditions => (
            "Every way to fill the grid breaks a condition.",
            "Chaque façon de remplir la grille enfreint une condition.",
        ),
    };
    let given = |&slot: &Slot| {
        let name = if slot == square.sum_slot() { voice.sum() + " " } else { String::new() };
        name + "`" + &square.show_given(slot) + "`"
    };
    let reason = if obstacle == Obstacle::Lines && (2..=LONGEST_LIST).contains(&clashing.len()) {
        let list = voice.lang.all_of(&clashing.iter().map(given).collect::<Vec<_>>());
        voice.say(
            "These givens cannot go together: {0}.",
            "Ces données sont incompatibles : {0}.",
            &[&list],
        )
    } else {
        voice.say(en, fr, &[])
    };
    vec![voice.say("No solution.", "Aucune solution.", &[]), reason]
}
