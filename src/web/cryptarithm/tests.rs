use super::{Msg, Outcome, PAGE_SIZE};
use crate::web::{
    app,
    harness::Harness,
    page::Mode,
    status::{self, State},
};

fn listed(harness: &Harness) -> &[Vec<u8>] {
    &harness.app.components.cryptarithm.list.solutions
}

#[test]
fn a_solution_is_set_out_with_its_carries_and_its_key() {
    let harness = Harness::open("p=SEND+MORE=MONEY");
    assert_eq!(harness.text("#solutions"), "9567 + 1085 = 10652");
    assert_eq!(harness.texts(".carry"), ["1", "1", "1"]);
    assert_eq!(harness.texts(".letter")[..2], ["S = 9", "E = 5"]);
}

#[test]
fn pages_hold_every_solution_once() {
    let mut harness = Harness::open("p=AB+CD=EF");
    let count = harness.app.components.cryptarithm.summary.count;
    let mut all = Vec::new();
    for number in 0..count.div_ceil(PAGE_SIZE) {
        harness.send(Msg::Turn(number));
        all.extend_from_slice(listed(&harness));
    }
    assert_eq!(all.len(), 476);
    all.sort();
    all.dedup();
    assert_eq!(all.len(), 476);
    harness.send(Msg::Turn(u64::MAX));
    assert_eq!(listed(&harness).len(), 26);
}

#[test]
fn a_digit_filters_the_list_and_leaves_the_count() {
    let mut harness = Harness::open("p=TWO+TWO=FOUR");
    harness.click("Solutions");
    harness.click("T = 8: 3");
    assert_eq!(listed(&harness).len(), 3);
    assert_eq!(harness.app.page.status.count, "7");
    harness.click("T = 8: 3");
    assert_eq!(listed(&harness).len(), 7);
}

#[test]
fn the_answer_to_a_question_comes_first() {
    let harness = Harness::open("p=TWO+TWO=FOUR; max FOUR");
    assert!(harness.text("#status").starts_with("The largest value of FOUR is 1876."));
}

#[test]
fn half_typed_text_is_an_error_only_once_it_is_entered() {
    let mut harness = Harness::open("");
    harness.send(app::Msg::Edit("SEND+MORE=".into()));
    assert_eq!(status::state(&harness.app.page), State::Idle);
    assert_eq!(harness.text("mark") + &harness.text("#solutions"), "");
    harness.send(app::Msg::Enter);
    assert_eq!(status::state(&harness.app.page), State::Error);
    assert_ne!(harness.text("mark"), "");
}

#[test]
fn the_underline_counts_characters_and_not_bytes() {
    assert_eq!(Harness::open("p=ÉTÉ+🍎)=ABC").text("mark"), ")");
}

#[test]
fn a_stopped_search_never_reads_as_no_solution() {
    let mut harness = Harness::open("");
    harness.post(app::Msg::Edit("TWO+TWO=FOUR".into()));
    harness.send(app::Msg::Stop);
    assert_eq!(status::state(&harness.app.page), State::Stopped);
    assert_eq!(harness.text("#status"), "Stopped before the end: there may be more solutions.");
}

#[test]
fn a_mend_is_offered_without_enter() {
    for (typed, mended) in [
        ("SEND + MORE - MONEY", "SEND + MORE = MONEY"),
        ("TWO+TWO=FOUR; O evem", "TWO + TWO = FOUR"),
    ] {
        let mut harness = Harness::open("");
        harness.send(app::Msg::Edit(typed.into()));
        assert!(
            harness.text(".options-choices").contains(mended),
            "{typed}: {:?}",
            harness.app.page.refusal
        );
    }
}

#[test]
fn stopping_once_the_count_is_final_leaves_it_final() {
    let mut harness = Harness::open("p=");
    harness.post(app::Msg::Edit("ABCDEFGHIJ=ABCDEFGHIJ".into()));
    while harness.app.components.cryptarithm.summary.outcome == Outcome::Unfinished {
        harness.slice();
    }
    assert_eq!(status::state(&harness.app.page), State::Working);
    harness.send(app::Msg::Stop);
    assert_eq!(status::state(&harness.app.page), State::Done);
    assert!(!harness.text("#status").contains("Stopped"));
}

#[test]
fn the_table_of_digits_counts_only_the_solutions_that_pass_the_filter() {
    let mut harness = Harness::open("p=TWO+TWO=FOUR&pane=solutions");
    let totals = |harness: &Harness| -> Vec<u64> {
        let tallies = &harness.app.components.cryptarithm.list.tallies;
        tallies.iter().map(|counts| counts.iter().sum()).collect()
    };
    harness.click("T = 8: 3");
    assert_eq!(totals(&harness), [3; 6]);
    harness.send(Msg::Unfilter);
    assert_eq!(totals(&harness), [7; 6]);
}

#[test]
fn a_huge_paste_is_refused_on_its_first_characters_and_kept_whole() {
    let (mut harness, pasted) = (Harness::open("p="), "AB+".repeat(100_000));
    harness.send(app::Msg::Edit(pasted.clone()));
    assert!(harness.text("#refusal").contains("20,000"));
    assert!(harness.text(".mirror").len() < 21_000);
    assert_eq!(harness.app.page.text, pasted);
}

#[test]
fn a_player_who_changes_tab_or_example_is_not_shown_a_solution() {
    let mut harness = Harness::open("p=TO+GO=OUT&mode=play");
    for target in ["Cryptarithm", "Magic square", "Cryptarithm", "Examples", "Subtraction"] {
        harness.click(target);
        assert_eq!(harness.app.page.mode, Mode::Play, "{target}");
    }
}

#[test]
fn a_stopped_search_goes_on_from_where_it_was() {
    let mut harness = Harness::open("p=");
    harness.post(app::Msg::Edit("ABCD*EF>GHIJ*K; base 11; A=1; B=2; C=3".into()));
    harness.slice();
    harness.send(app::Msg::Stop);
    let stopped_at: u64 = harness.app.page.status.count.parse().unwrap();
    assert_eq!(status::state(&harness.app.page), State::Stopped);
    harness.click("Resume");
    assert_eq!(status::state(&harness.app.page), State::Done);
    let whole = Harness::open("p=ABCD*EF>GHIJ*K; base 11; A=1; B=2; C=3").app.page.status.count;
    assert!(stopped_at < whole.parse().unwrap());
    assert_eq!(harness.app.page.status.count, whole);
    assert_eq!(listed(&harness).len(), 50);
}

#[test]
fn a_long_division_of_blanks_has_no_empty_table_and_names_only_what_its_steps_name() {
    let division = "?????/??=?7?; rows ???, ???, ??, ???, ???, 0";
    let mut harness = Harness::open(&format!("p={division}"));
    harness.click("Solutions");
    assert!(!harness.texts(".sums").is_empty() && harness.texts(".tallies").is_empty());
    let harness = Harness::open("p=??6*4?=?????; rows 1?52, 9??&step=1");
    assert!(harness.text("#board").contains('a') && !harness.text("#board").contains('i'));
}
