use super::{Msg, outline};
use crate::{
    cryptarithm::scene,
    explanation::{Case, Ending, Explanation, Scene, Step},
    language::Lang,
    web::{app, harness::Harness},
};

fn step(text: &str, narrows: &str, uses: &[u32]) -> Step {
    Step {
        rule: "rule".into(),
        text: text.into(),
        digits: narrows.chars().map(|letter| (letter.into(), vec![1])).collect(),
        uses: uses.into(),
        ending: None,
        cases: Vec::new(),
        scene: Scene::Cryptarithm(scene::Scene::default()),
        ..Step::default()
    }
}

/// 0 and 1 stand alone; 2 splits into a rejected case (3, 4) and one that is solved (5, 6).
fn explanation() -> Explanation {
    let closed = |ending, step| Step { ending: Some(ending), ..step };
    let rejected =
        vec![step("Then this.", "", &[0]), closed(Ending::Impossible, step("Too big.", "", &[3]))];
    let solved =
        vec![step("Found C.", "C", &[]), closed(Ending::Solved, step("Found D.", "D", &[1]))];
    let cases = [("If one", rejected), ("If two", solved)]
        .map(|(text, steps)| Case { text: text.into(), steps });
    let split = Step { cases: cases.into(), ..step("Two cases.", "", &[]) };
    Explanation {
        outcome: crate::explanation::Outcome::Complete,
        start: Scene::Cryptarithm(scene::Scene::default()),
        steps: vec![step("Found A.", "A", &[]), step("Found B.", "B", &[]), split],
        grade: None,
        techniques: Vec::new(),
        remarks: Vec::new(),
    }
}

fn opened(query: &str) -> Harness {
    let mut harness = Harness::open(&format!("p=TO+GO=OUT&{query}"));
    super::show(Box::new(explanation()), &mut harness.app.page);
    harness
}

#[test]
fn a_letter_needs_its_premises_its_split_and_the_rejection_of_the_other_cases() {
    assert_eq!(
        outline::leading_to("C", &explanation()),
        [true, false, true, true, true, true, false]
    );
    assert_eq!(
        outline::leading_to("B", &explanation()),
        [false, true, false, false, false, false, false]
    );
}

#[test]
fn moving_skips_the_steps_that_a_letter_does_not_need() {
    let mut harness = opened("");
    harness.send(Msg::Letter("C".into()));
    harness.click("Next step");
    harness.click("Next step");
    assert_eq!(harness.text("#said-step"), "Two cases.");
    harness.click("Previous step");
    assert_eq!(harness.text("#said-step"), "Found A.");
}

#[test]
fn a_rejected_case_is_folded_to_its_reason_until_it_is_opened_or_entered() {
    let mut harness = opened("");
    assert_eq!(harness.texts(".verdict"), ["impossible", "solution"]);
    assert_eq!(harness.texts(".reason"), ["… Too big."]);
    harness.click(".fold");
    assert!(harness.texts(".reason").is_empty());
    harness.click(".fold");
    harness.send(Msg::Go(4));
    assert!(harness.texts(".reason").is_empty());
}

#[test]
fn a_verdict_waits_for_the_end_of_its_case() {
    let mut harness = opened("");
    (0..4).for_each(|_| harness.send(Msg::Next));
    assert_eq!(harness.text(".verdict"), "");
    harness.send(Msg::Next);
    assert_eq!(harness.text(".verdict"), "impossible");
}

#[test]
fn playing_stops_at_the_end_or_when_the_user_moves() {
    let mut harness = opened("");
    harness.send(Msg::Play);
    harness.wait();
    harness.send(Msg::Previous);
    harness.wait();
    assert_eq!(harness.app.page.steps.position, 1);
    harness.send(Msg::Play);
    (0..7).for_each(|_| harness.wait());
    assert_eq!(harness.text(".counter"), "7 / 7");
}

#[test]
fn present_holds_back_everything_after_the_current_step() {
    let mut harness = opened("view=present&step=4");
    assert_eq!(harness.texts(".sentence"), ["Found A.", "Found B.", "Two cases.", "Then this."]);
    assert_eq!(harness.text(".assumptions"), "If one");
    assert_eq!(
        harness.text("#status") + &harness.text("#solutions") + &harness.text("#said-outcome"),
        ""
    );
    harness.click("Show all");
    assert_eq!(harness.text("#status"), "Exactly one solution");
}

#[test]
fn the_step_outlives_a_change_of_language_but_not_of_puzzle() {
    let mut harness = Harness::open("p=SEND+MORE=MONEY&step=2");
    harness.send(app::Msg::Lang(Lang::Fr));
    assert_eq!(harness.app.address().step, 2);
    harness.send(app::Msg::Edit("TO+GO=OUT".into()));
    assert_eq!(harness.app.address().step, 0);
}

#[test]
fn a_key_pressed_before_the_reasoning_comes_shows_its_first_step() {
    let mut harness = Harness::open("p=&view=present");
    harness.post(app::Msg::Open("TO+GO=OUT".into()));
    harness.send(Msg::Next);
    assert_eq!(harness.texts(".sentence").len(), 1);
}
