//! The checked reasoning for a square.

use crate::{
    explanation::{self, Explanation},
    language::Lang,
    square::{
        check::check,
        derive::{derive, second_method},
        lesson::Topic,
        proof::Proof,
        puzzle::{Number, Square},
        scene::Scene,
        search::Search,
        words::{self, Wording},
    },
};

pub fn explain(square: &Square, by_second_method: bool, lang: Lang) -> Explanation {
    let example = Search::example(square);
    let proof = match by_second_method && square.has_general_form() {
        true => second_method(square),
        false => derive(square, example.as_deref()),
    };
    let search = || example.or_else(|| Search::any(square).found());
    worded(Wording { square, lang }, &proof, search)
}

/// A lesson, whose example is `square`.
pub fn teach(topic: Topic, square: &Square, lang: Lang) -> Explanation {
    words::lesson(topic, square, explain(square, topic == Topic::GeneralForm, lang), lang)
}

/// A proof that the checker rejects is never shown.
fn worded(
    wording: Wording,
    proof: &Proof,
    search: impl FnOnce() -> Option<Vec<Number>>,
) -> Explanation {
    match check(wording.square, proof) {
        Ok(is_complete) => words::explain(wording, proof, is_complete, search),
        Err(_) => {
            let start = explanation::Scene::Square(Scene::of_puzzle(wording.square));
            Explanation::rejected(start, wording.lang)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{explanation::Outcome, square::testing::parse};

    #[test]
    fn a_rejected_proof_is_owned_up_to_and_not_shown() {
        let square = &parse("magic 15 * 35 | 50 * ? | 25 * *");
        let mut proof = derive(square, None);
        proof.steps[1].cites.pop();
        let explanation = worded(Wording { square, lang: Lang::En }, &proof, || None);
        assert_eq!((explanation.outcome, explanation.steps.len()), (Outcome::Rejected, 1));
    }
}
