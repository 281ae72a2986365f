//! The checked reasoning for a square.

use crate::{
    explanation::{self, Explanation},
    language::Lang,
    paused::pause,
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

pub async fn explain(square: &Square, by_second_method: bool, lang: Lang) -> Explanation {
    let example = Search::example(square).await;
    let proof = match by_second_method && square.has_general_form() {
        true => second_method(square).await,
        false => derive(square, example.as_deref()).await,
    };
    let search =
        async { if example.is_some() { example } else { Search::any(square).await.found() } };
    pause().await;
    worded(Wording { square, lang }, &proof, search).await
}

/// A lesson, whose example is `square`.
pub async fn teach(topic: Topic, square: &Square, lang: Lang) -> Explanation {
    words::lesson(topic, square, explain(square, topic == Topic::GeneralForm, lang).await, lang)
}

/// A proof that the checker rejects is never shown.
async fn worded(
    wording: Wording<'_>,
    proof: &Proof,
    search: impl Future<Output = Option<Vec<Number>>>,
) -> Explanation {
    match check(wording.square, proof) {
        Ok(is_complete) => words::explain(wording, proof, is_complete, search).await,
        Err(_) => {
            let start = explanation::Scene::Square(Scene::of_puzzle(wording.square));
            Explanation::rejected(start, wording.lang)
        }
    }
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
        let explanation =
            finish(worded(Wording { square, lang: Lang::En }, &proof, async { None }));
        assert_eq!((explanation.outcome, explanation.steps.len()), (Outcome::Rejected, 1));
    }
}
