//! What a player is told: how things stand, and hints in three degrees.

use super::{
    names::{Voice, capitalised, figure},
    refusals::message,
    steps::{idea, sentence},
};
use crate::square::{
    notation::Problem,
    proof::{Board, Claim, Step},
    puzzle::{Slot, Value},
};

/// The entry itself is not quoted, since this is markup.
pub fn unreadable(voice: Voice, cell: Slot, problem: Problem) -> String {
    let reason = message(problem, "…", voice.lang).1;
    capitalised(&voice.say(
        "{0} cannot be read. {1}",
        "{0} est illisible. {1}",
        &[&voice.place(cell), &reason],
    ))
}

pub fn progress(voice: Voice, is_solved: bool, sum: Option<&Value>, left: usize) -> String {
    match (sum, left) {
        (Some(sum), _) => voice.say("Well done: {0}.", "Bravo : {0}.", &[&voice.all_lines(sum)]),
        _ if is_solved => voice.say(
            "Well done: that is the value of `?`.",
            "Bravo : c’est la valeur de `?`.",
            &[],
        ),
        (_, 1) => voice.say(
            "No rule is broken so far. One cell is left.",
            "Aucune règle n’est enfreinte pour l’instant. Il reste une case.",
            &[],
        ),
        _ => voice.say(
            "No rule is broken so far. {0} cells are left.",
            "Aucune règle n’est enfreinte pour l’instant. Il reste {0} cases.",
            &[&figure(left)],
        ),
    }
}

pub fn for_wrong_entry(voice: Voice, cell: Slot) -> [String; 3] {
    let place = voice.place(cell);
    [
        voice.say("Look again at {0}.", "Revoyez {0}.", &[&place]),
        voice.say(
            "What you wrote in {0} cannot be right.",
            "Ce que vous avez écrit dans {0} ne peut pas convenir.",
            &[&place],
        ),
        voice.say(
            "The square cannot be finished with that entry: erase {0}.",
            "On ne peut pas finir le carré ainsi : effacez {0}.",
            &[&place],
        ),
    ]
}

/// `told` are the steps that lead to `value` in `cell`, each with the board that it is made on.
pub fn for_move(
    voice: Voice,
    told: &[(Board, &Step)],
    cell: Slot,
    value: &Value,
    given: &str,
) -> [String; 3] {
    let (place, value) = (voice.place(cell), voice.show(value));
    let first = told.first();
    let lines = first.and_then(|told| told.1.claim.rule()).map_or(Vec::new(), |rule| rule.lines());
    let lines: Vec<String> = lines.iter().map(|line| voice.line(line.0)).collect();
    let sought = first.and_then(|told| told.1.claim.slot()).unwrap_or(cell);
    let look = match lines.len() {
        1..=3 => voice.say("Look at {0}.", "Regardez {0}.", &[&voice.lang.all_of(&lines)]),
        _ => voice.say("Look for {0}.", "Cherchez {0}.", &[&voice.place(sought)]),
    };
    let is_substitution = voice.square.clues()[cell].is_some();
    let idea = first.and_then(|(board, step)| idea(voice, board, step)).unwrap_or_else(|| {
        match is_substitution {
            true => voice.say(
                "Replace each letter with its value.",
                "Remplacez chaque lettre par sa valeur.",
                &[],
            ),
            false => voice.say(
                "No line forces it: try a number.",
                "Aucun alignement ne l’impose : essayez un nombre.",
                &[],
            ),
        }
    });
    let mut steps: Vec<String> =
        told.iter().map(|(board, step)| sentence(voice, board, step)).collect();
    if is_substitution {
        steps.push(voice.say("So `{0}` is *{1}*.", "Donc `{0}` vaut *{1}*.", &[given, &value]));
    } else if !told.last().is_some_and(|told| {
        matches!(told.1.claim, Claim::Find(..) | Claim::Choose(..) | Claim::Keep(_))
    }) {
        steps.push(voice.say(
            "Putting *{1}* in {0} leads to a solution.",
            "Mettre *{1}* dans {0} mène à une solution.",
            &[&place, &value],
        ));
    }
    // The degrees stay on show together, so the step does not say the idea again.
    let steps = steps.join(" ");
    let step = steps.strip_prefix(&idea).unwrap_or(&steps).trim_start().to_owned();
    [look, idea, step]
}
