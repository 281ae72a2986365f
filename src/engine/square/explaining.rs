//! The checked reasoning for a square.

use super::solving::Solving;
use crate::{
    explanation::{self, Explanation},
    language::Lang,
    paused::pause,
    square::{
        check::check,
        derive::{derive, second_method},
        lesson::Topic,
        proof::{Board, Conclusion, Proof},
        puzzle::{Number, Square, Value},
        scene::Scene,
        search::Search,
        words::{self, Wording},
    },
};

pub async fn explain(square: &Square, by_second_method: bool, lang: Lang) -> Explanation {
    let proof = proof(square, by_second_method).await;
    pause().await;
    worded(Wording { square, lang }, &proof).await
}

/// Not checked yet.
pub async fn proof(square: &Square, by_second_method: bool) -> Proof {
    let example = Search::example(square).await;
    let mut proof = match by_second_method && square.has_general_form() {
        true => second_method(square).await,
        false => derive(square, example.as_deref()).await,
    };
    proof.examples = examples(square, &proof, example).await;
    proof
}

/// Where the steps stop short: a solution to show, and one for each answer that they leave possible.
async fn examples(square: &Square, proof: &Proof, known: Option<Vec<Number>>) -> Vec<Vec<Number>> {
    let open = Board::new(square).open_ends(&proof.steps);
    let mut examples: Vec<_> = known.into_iter().collect();
    if examples.is_empty() && !open.is_empty() {
        examples.extend(Search::any(square).await.found());
    }
    for board in open {
        let Some(answer) = board.answer().filter(|answer| answer.number().is_some()) else { break };
        let has_it = |cells: &Vec<Number>| {
            square.answer_in(&Value::all_of(cells)).is_some_and(|own| own == answer)
        };
        if !examples.is_empty() && !examples.iter().any(has_it) {
            let narrowed = Square { givens: board.known, ..square.clone() };
            examples.extend(Search::any(&narrowed).await.found());
        }
    }
    examples
}

/// A lesson, whose example is `square`.
pub async fn teach(topic: Topic, square: &Square, lang: Lang) -> Explanation {
    words::lesson(topic, square, explain(square, topic == Topic::GeneralForm, lang).await, lang)
}

/// A proof that the checker rejects is never shown.
async fn worded(wording: Wording<'_>, proof: &Proof) -> Explanation {
    match check(wording.square, proof) {
        Ok(conclusion) => {
            let searched = match needs_the_search(wording.square, proof, &conclusion) {
                true => Solving::conclusion(wording.square, wording.lang).await,
                false => None,
            };
            words::explain(wording, proof, &conclusion, searched.as_ref()).await
        }
        Err(_) => {
            let start = explanation::Scene::Square(Scene::of_puzzle(wording.square));
            Explanation::rejected(start, wording.lang)
        }
    }
}

/// The steps leave the question open, or whether there is a solution at all.
fn needs_the_search(square: &Square, proof: &Proof, conclusion: &Conclusion) -> bool {
    let has_question = square.question.is_some()
        || square.asked_cell().is_some()
        || !conclusion.asked_cells.is_empty();
    let may_have_none = !conclusion.is_complete && proof.examples.is_empty();
    conclusion.count != Some(0) && (may_have_none || (has_question && !conclusion.has_reply()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{explanation::Outcome, paused::finish, square::testing::parse};

    #[test]
    fn a_rejected_proof_is_owned_up_to_and_not_shown() {
        let square = &parse("magic 15 * 35 | 50 * ? | 25 * *");
        let mut proof = finish(derive(square, None));
        proof.steps[1].cites.pop();
        let explanation = finish(worded(Wording { square, lang: Lang::En }, &proof));
        assert_eq!((explanation.outcome, explanation.steps.len()), (Outcome::Rejected, 1));
    }
}
