use super::{Goal, Msg};
use crate::{
    cryptarithm::{puzzle::DigitSet, scene},
    explanation::{Case, Ending, Explanation, Row, Scene, Stage, Step, Table, Trial},
    language::Lang,
    web::{
        app,
        harness::Harness,
        node::Input,
        page::{Pointed, View},
        shell,
    },
};

/// TO + GO = OUT, with one digit known for T, its first letter.
fn scene(digit_of_t: Option<u8>) -> scene::Scene {
    let mut candidates = vec![DigitSet::below(10); 4];
    candidates[0] = digit_of_t.map_or(candidates[0], DigitSet::only);
    scene::Scene { candidates, ..scene::Scene::default() }
}

fn step(text: &str, narrows: &str, uses: &[u32]) -> Step {
    Step {
        text: text.into(),
        digits: narrows.chars().map(|letter| (letter.into(), vec![1])).collect(),
        uses: uses.into(),
        scene: Scene::Cryptarithm(scene(None)),
        ..Step::default()
    }
}

fn stage(title: &str, result: &str, step: Step) -> Step {
    Step {
        stage: Some(Stage { title: title.into(), result: result.into(), ..Stage::default() }),
        ..step
    }
}

/// 0 and 1 are a stage. 2 splits on T, into a rejected case (3, 4) and a solved one (5, 6).
fn explanation() -> Explanation {
    let supposing = |digit, step| Step {
        scene: Scene::Cryptarithm(scene::Scene { supposed: vec![0], ..scene(Some(digit)) }),
        ..step
    };
    let mut clash =
        supposing(1, Step { ending: Some(Ending::Impossible), ..step("Too big.", "", &[3]) });
    if let Scene::Cryptarithm(scene) = &mut clash.scene {
        (scene.clash, scene.clashing_digits) = (vec![(0, 1), (1, 1)], vec![(2, 1)]);
    }
    let rejected = vec![supposing(1, step("Then this.", "", &[0])), clash];
    let last = Step { ending: Some(Ending::Solved), ..step("Found D.", "D", &[1]) };
    let solved = vec![supposing(2, step("Found C.", "C", &[])), supposing(2, last)];
    let cases = [("If one", rejected), ("If two", solved)].map(|(text, steps)| Case {
        text: text.into(),
        start: None,
        steps,
    });
    let split = Step { cases: cases.into(), ..step("Two cases.", "", &[]) };
    let first = Step {
        prompt: "Look left.".into(),
        scene: Scene::Cryptarithm(scene::Scene { lit: vec![(2, 2)], ..scene(None) }),
        ..step("Found A.", "A", &[])
    };
    let trial = Trial { text: "B = 5".into(), fits: false, why: "taken".into() };
    let second = Step { trials: vec![trial], ..step("Found {u1:B}.", "B", &[0]) };
    Explanation {
        start: Scene::Cryptarithm(scene(None)),
        steps: vec![stage("The ends", "A, B", first), second, stage("The cases", "", split)],
        ..Explanation::default()
    }
}

fn with_table() -> Explanation {
    let row = |cells: [&str; 2], ending, last_step| Row {
        supposed: vec![format!("`T = {}`", cells[0])],
        cells: cells.map(String::from).into(),
        ending: Some(ending),
        last_step,
    };
    let rows =
        vec![row(["1", "big"], Ending::Impossible, 4), row(["2", "fits"], Ending::Solved, 6)];
    let mut explanation = explanation();
    explanation.steps[2].table =
        Some(Table { head: vec!["T".into(), "So".into()], rows, kept: None });
    explanation
}

fn showing(explanation: Explanation, query: &str) -> Harness {
    let mut harness = Harness::open(&format!("p=TO+GO=OUT&{query}"));
    harness.app.page.steps = super::Steps::at(crate::web::address::Address::read(query).step);
    super::show(Box::new(explanation), &mut harness.app.page);
    harness
}

fn opened(query: &str) -> Harness {
    showing(explanation(), query)
}

fn kept(goal: Goal) -> Vec<usize> {
    let kept = goal.steps(opened("").app.page.steps.outline().unwrap());
    (0..kept.len()).filter(|&index| kept[index]).collect()
}

#[test]
fn a_letter_needs_its_premises_its_split_and_the_rejection_of_the_other_cases() {
    assert_eq!(kept(Goal::Letter(3, "C".into())), [0, 2, 3, 4, 5]);
    assert_eq!(kept(Goal::Letter(1, "B".into())), [0, 1]);
}

#[test]
fn a_letter_that_only_a_case_sets_has_steps_too() {
    assert_eq!(kept(Goal::Letter(0, "T".into())), [0, 2, 3, 4, 5]);
}

#[test]
fn the_route_to_a_solution_leaves_out_the_other_cases() {
    let goal = opened("").app.page.steps.route_to(&[2, 1, 8, 0]).unwrap();
    assert_eq!(kept(goal), [0, 1, 2, 5, 6]);
}

#[test]
fn moving_skips_the_steps_that_a_letter_does_not_need() {
    let mut harness = opened("");
    harness.send(Msg::Follow(Goal::Letter(3, "C".into())));
    harness.click("Next step");
    harness.click("Next step");
    assert_eq!(harness.text("#said-step"), "Two cases.");
    harness.click("Previous step");
    assert_eq!(harness.text("#said-step"), "Found A.");
}

#[test]
fn a_finished_stage_shrinks_to_its_title_and_its_result() {
    let mut harness = opened("step=2");
    assert_eq!([harness.text(".result"), harness.text(".stages-ahead")], ["", "The cases"]);
    harness.send(Msg::Next);
    assert_eq!(harness.seen(".stage-title"), ["The endsA, B", "The cases"]);
    assert_eq!(harness.seen(".sentence"), ["Two cases."]);
    harness.click(".stage-title");
    assert_eq!(harness.seen(".sentence").len(), 3);
}

#[test]
fn trials_wait_until_they_are_asked_for() {
    let mut harness = opened("");
    assert_eq!(harness.text(".trials"), "");
    harness.click("1 trial");
    assert_eq!(harness.text(".trials"), "B = 5taken impossible");
}

#[test]
fn a_table_is_walked_a_row_at_a_time_and_a_row_opens_into_its_steps() {
    let mut harness = showing(with_table(), "step=3");
    harness.send(Msg::Next);
    assert_eq!(harness.text(".counter"), "3.1 / 3");
    assert_eq!(harness.seen(".case-row"), ["1big"]);
    assert_eq!(harness.text("#said-step"), "If one\nToo big.");
    harness.click(".case-row");
    assert_eq!(harness.seen(".sentence"), ["Two cases.", "Then this."]);
    harness.send(Msg::Next);
    assert_eq!(harness.seen(".sentence"), ["Two cases.", "Then this.", "Too big."]);
}

#[test]
fn a_link_to_a_step_inside_a_row_opens_the_row() {
    assert_eq!(showing(with_table(), "step=6").seen(".sentence"), ["Two cases.", "Found C."]);
}

#[test]
fn a_supposition_is_in_pencil_and_a_clash_is_marked_in_both_places() {
    let harness = opened("step=5");
    assert_eq!(harness.texts(".clash"), ["T1", "G1"]);
    assert!(harness.texts(".deduced").is_empty());
    assert_eq!(harness.texts(".supposed"), ["1"; 3]);
}

#[test]
fn pointing_at_a_letter_or_a_cited_step_lights_it_on_the_board() {
    let mut harness = opened("step=2");
    harness.fire(".mention", "mouseover", &Input::default());
    assert_eq!(harness.texts(".pointed"), ["O"; 3]);
    harness.fire(".cited", "focusin", &Input::default());
    assert_eq!(harness.app.page.pointed, Some(Pointed::Step(0)));
    assert_eq!(harness.texts(".pointed"), ["O"]);
    harness.fire(".cited", "focusout", &Input::default());
    assert!(harness.texts(".pointed").is_empty());
}

#[test]
fn a_rejected_case_is_folded_to_its_reason_until_it_is_entered() {
    let mut harness = opened("");
    assert_eq!(harness.texts(".verdict"), ["impossible", "solution"]);
    assert_eq!(harness.texts(".reason"), ["… Too big."]);
    harness.send(Msg::Go(4));
    assert!(harness.texts(".reason").is_empty());
}

#[test]
fn a_verdict_waits_for_the_end_of_its_case() {
    let mut harness = opened("step=4");
    assert_eq!(harness.text(".verdict"), "");
    harness.send(Msg::Next);
    assert_eq!(harness.text(".verdict"), "impossible");
}

#[test]
fn playing_stops_at_the_end_or_when_the_user_moves() {
    let mut harness = opened("");
    assert_eq!(harness.text(".counter"), "7 steps");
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
fn a_link_to_a_step_hides_the_later_ones_from_all_but_a_printer() {
    let harness = opened("step=2");
    assert_eq!(harness.seen(".sentence"), ["Found A.", "Found B."]);
    assert_eq!(harness.texts(".sentence").len(), 7);
}

#[test]
fn present_holds_back_everything_after_the_current_step() {
    let mut harness = opened("view=present&step=4");
    assert_eq!(harness.texts(".sentence"), ["Found A.", "Found B.", "Two cases.", "Then this."]);
    assert_eq!(harness.text(".breadcrumb"), "The casesIf one");
    assert_eq!(
        harness.text("#status") + &harness.text("#solutions") + &harness.text("#said-outcome"),
        ""
    );
    harness.click("Show all");
    assert_eq!(harness.text("#status"), "Exactly one solution");
}

#[test]
fn with_beats_present_asks_before_it_tells() {
    let mut harness = opened("view=present&beats=1");
    let space = Input { key: " ".into(), tag: "BUTTON".into(), ..Input::default() };
    harness.send(shell::shortcut(&harness.app, &space).unwrap());
    assert_eq!([harness.text(".sentence"), harness.text(".lit")], ["Look left.", "O"]);
    assert_eq!(harness.app.address().step, 0);
    harness.send(Msg::Next);
    assert_eq!(harness.text(".sentence"), "Found A.");

    let mut harness = opened("view=present");
    harness.send(Msg::Next);
    assert_eq!(harness.text(".sentence"), "Found A.");
}

#[test]
fn leaving_present_neither_reveals_the_answer_nor_forgets_the_step() {
    for step in [0, 2] {
        let mut harness = opened(&format!("view=present&step={step}"));
        harness.send(app::Msg::View(View::Full));
        assert_eq!(harness.seen(".sentence").len(), step);
        assert!(harness.texts(".deduced").is_empty());
        harness.send(app::Msg::View(View::Present));
        assert_eq!(harness.app.address().step, step);
    }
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

#[test]
fn a_strip_marks_only_the_cases_that_have_been_read() {
    let harness = showing(with_table(), "view=present&step=5");
    assert_eq!(harness.text(".case-strip"), "T = 1 2");
    assert!(harness.texts(".solved").is_empty());
    assert_eq!(harness.texts(".impossible")[0], " 1");
}

#[test]
fn the_last_stage_is_not_named_before_it_is_reached() {
    let harness = Harness::open("p=AB+AB=A&view=present");
    assert_eq!(harness.text(".stages-ahead"), "Conclusion");
}

#[test]
fn a_reload_and_a_change_of_language_keep_the_question_that_was_put() {
    let mut harness = Harness::open("p=SEND+MORE=MONEY&view=present&beats=1");
    for _ in 0..3 {
        harness.send(Msg::Next);
    }
    let question = harness.text(".asked");
    assert!(!question.is_empty());
    assert_eq!(Harness::open(&harness.app.address().fragment()).text(".asked"), question);
    harness.send(crate::web::app::Msg::Lang(crate::language::Lang::Fr));
    assert_eq!(harness.texts(".asked").len(), 1);
}

#[test]
fn show_all_in_an_embed_shows_every_step_even_from_the_last() {
    let mut harness = Harness::open("p=SEND+MORE=MONEY&view=embed&step=999");
    assert_eq!(harness.texts(".one-step").len(), 1);
    harness.click("#show-all");
    assert!(harness.texts(".one-step").is_empty() && harness.texts(".print-only").is_empty());
}

#[test]
fn a_question_does_not_stand_under_the_title_of_the_last_stage() {
    let mut harness = Harness::open("p=CHAT+CHIEN=AMOURS;no%20carry&view=present&beats=1");
    while !harness.app.page.steps.is_at_end() {
        assert!(!harness.text(".stage-name").contains("contradiction"));
        harness.send(Msg::Next);
    }
    assert!(harness.text(".stage-name").contains("contradiction"));
}

#[test]
fn a_printer_gets_the_statement_the_answer_and_a_solution_at_any_step() {
    let mut harness = Harness::open("p=TO+GO=OUT.%20What%20is%20G?%20(A)%206%20(B)%208&step=1");
    assert_eq!(harness.text(".answer"), "");
    harness.send(crate::web::app::Msg::Printing(true));
    assert!(harness.text(".printed-statement").contains("The answer is (B) 8"));
    assert!(harness.text(".answer").contains('8'));
    assert_eq!(harness.text(".place"), "T2O1G8O1O1U0T2");
    harness.send(crate::web::app::Msg::Printing(false));
    assert!(harness.text(".answer").is_empty() && harness.app.page.steps.position == 1);
}

#[test]
fn ask_first_puts_a_case_before_it_tells_how_it_ends() {
    let mut harness = showing(with_table(), "view=present&beats=1&step=3");
    harness.send(Msg::Next);
    assert_eq!(harness.text(".case-row"), "1what happens?");
    assert!(harness.texts(".impossible").is_empty());
    harness.send(Msg::Next);
    assert_eq!(harness.text(".case-row"), "1big");
}

#[test]
fn the_board_of_a_case_that_is_asked_about_has_only_what_it_supposes() {
    for (puzzle, selector, expected) in [
        ("AMOUR+HAINE=NEANT", ".place", "A1MOURHA1INENEA1NT"),
        ("magic%20*%20*%20*|*%20*%20*|*%20*%20*;numbers%201..9", ".square-cell", "925"),
    ] {
        let mut harness = Harness::open(&format!("p={puzzle}&view=present&beats=1"));
        while harness.texts(".case-row").is_empty() {
            harness.send(Msg::Next);
        }
        let noted = harness.texts(".noted");
        let board = noted.iter().fold(harness.text(selector), |all, it| all.replacen(it, "", 1));
        assert_eq!(board, expected);
    }
}

#[test]
fn an_opened_case_keeps_its_row_and_its_strip_from_its_first_step() {
    let harness = showing(with_table(), "view=present&step=4");
    assert_eq!(harness.seen(".case-row").len(), 1);
    assert_eq!(harness.text(".case-strip"), "T = 1 2");
}

#[test]
fn a_case_that_is_asked_about_shows_nothing_that_it_or_its_split_will_prove() {
    let mut harness = Harness::open("p=CROSS+ROADS=DANGER&view=present&beats=1");
    while harness.texts(".case-row").is_empty() {
        harness.send(Msg::Next);
    }
    let mut proved = harness.texts(".deduced");
    proved.dedup();
    assert_eq!(proved, ["1"]);
    assert_eq!(harness.text(".breadcrumb"), harness.text(".stage-name"));
}

#[test]
fn end_goes_to_the_last_step_and_not_to_the_whole_list() {
    let mut harness = Harness::open("p=SEND+MORE=MONEY&view=present");
    harness.send(Msg::End);
    assert!(harness.app.page.steps.is_at_end() && harness.texts(".one-step").len() == 1);
}

#[test]
fn back_undoes_one_press_of_ask_first() {
    let mut harness = Harness::open("p=CROSS+ROADS=DANGER&view=present&beats=1");
    let mut seen = Vec::new();
    while !harness.app.page.steps.is_at_end() {
        seen.push(harness.app.address());
        harness.send(Msg::Next);
    }
    assert!(seen.iter().any(|address| address.is_asking));
    while let Some(address) = seen.pop() {
        harness.send(Msg::Previous);
        assert_eq!(harness.app.address(), address);
    }
}

#[test]
fn a_reload_keeps_a_case_open_at_its_last_step() {
    let mut harness = Harness::open("p=CROSS+ROADS=DANGER&view=present");
    while harness.texts(".case-row").is_empty() {
        harness.send(Msg::Next);
    }
    for is_open in [false, true] {
        let again = Harness::open(&harness.app.address().fragment());
        assert_eq!(again.texts(".opened").len(), usize::from(is_open));
        harness.click(".case-row");
    }
}

#[test]
fn what_is_left_out_is_struck_out_on_paper_and_is_no_part_of_the_title() {
    let mut harness = Harness::open("p=~~Tom%20is%203.~~%20TO+GO=OUT");
    assert_eq!(shell::title(&harness.app.page), "TO+GO=OUT · Retenue");
    harness.send(crate::web::app::Msg::Printing(true));
    assert_eq!(harness.text(".as-written"), "Tom is 3. TO+GO=OUT");
}

#[test]
fn where_the_search_takes_over_the_last_step_shows_what_it_finds() {
    let harness = Harness::open("p=AB+CD=EF&view=present&step=999");
    assert!(harness.text(".key").chars().filter(char::is_ascii_digit).count() == 6);
    assert!(Harness::open("p=AB+CD=EF&view=present").texts(".deduced").is_empty());
}

#[test]
fn options_come_with_the_question_that_they_answer() {
    for question in [
        "Which of these cannot be W? (A) 2 (B) 3 (C) 5",
        "How many solutions are there? (A) 5 (B) 6 (C) 7",
        "What are T and W? (A) T = 7, W = 3 (B) T = 5, W = 2",
    ] {
        let mut harness = Harness::open("view=present");
        harness.send(app::Msg::Open(format!("TWO + TWO = FOUR\n{question}")));
        assert_eq!(harness.text("#options-set").replace(' ', ""), question.replace(' ', ""));
        assert_eq!(harness.text(".conditions"), "");
    }
}

#[test]
fn a_printer_gets_every_step_from_present_too() {
    let mut harness = Harness::open("p=SEND+MORE=MONEY&view=present&step=1");
    harness.send(app::Msg::Printing(true));
    assert!(harness.texts(".sentence").last().unwrap().contains("9567 + 1085"));
}

#[test]
fn the_strip_has_the_case_that_will_be_left_in_its_place() {
    let mut harness = Harness::open("p=CROSS+ROADS=DANGER&view=present");
    while harness.texts(".case-strip").is_empty() {
        harness.send(Msg::Next);
    }
    assert_eq!(harness.text(".case-strip"), "S = 2 3 4 6 7 8 9");
}

#[test]
fn a_printed_long_division_opens_with_its_statement() {
    let mut harness = Harness::open("p=FGHI/DE=ABC; B=0; rows FG, HI, HI, 0");
    harness.app.page.is_printing = true;
    let statement = harness.text(".as-written");
    assert!(statement.starts_with("FGHI ÷ DE = ABC") && statement.contains("FG, HI, HI and 0"));
}

#[test]
fn the_question_about_an_inner_case_keeps_what_the_outer_one_found() {
    let mut harness = Harness::open("p=CROSS+ROADS=DANGER&view=present&beats=1");
    let known = |harness: &Harness| {
        let board = harness.app.page.steps.scene().unwrap().as_cryptarithm().unwrap();
        board.candidates.iter().filter(|it| it.len() == 1).count()
    };
    let (mut inner_cases, mut before) = (0, (0, 0));
    while harness.app.page.steps.next().is_some() {
        harness.send(Msg::Next);
        let steps = &harness.app.page.steps;
        let depth = steps.places[steps.focus().unwrap()].cases.len();
        if steps.asked.is_some() && depth == 2 && before.0 == 1 {
            assert!(known(&harness) >= before.1 && !harness.text(".assumption").is_empty());
            inner_cases += 1;
        }
        before = (depth, known(&harness));
    }
    assert!(inner_cases > 0);
}

#[test]
fn end_pressed_before_the_reasoning_has_come_goes_to_the_last_step() {
    let mut harness = Harness::open("view=present");
    harness.post(crate::web::app::Msg::Open("TO+GO=OUT".into()));
    harness.send(Msg::End);
    let steps = &harness.app.page.steps;
    assert_eq!((steps.position, steps.is_revealed), (steps.places.len(), false));
}
