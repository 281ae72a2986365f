use super::{Msg, board::Target};
use crate::{
    cryptarithm::search::{
        find,
        samples::{self, KINDS},
    },
    language::Lang,
    random::Random,
    web::{app, harness::Harness, page::Mode},
};

const KEY: &str = "retenue.play:SEND+MORE=MONEY";
/// What version 1 stores. Every later page must still read it.
const STORED: &str = "1\nM\t1\nnot S\t02\ncarry 2 4\t1";

fn play(puzzle: &str) -> Harness {
    let mut harness = Harness::open("mode=play");
    harness.send(app::Msg::Set(puzzle.into()));
    harness
}

fn unknown(harness: &Harness, name: &str) -> usize {
    let board = harness.app.components.play.board.as_ref().unwrap();
    board.names.iter().position(|known| known == name).unwrap()
}

fn type_on(harness: &mut Harness, target: Target, typed: char) {
    let spot = harness.app.components.play.board.as_ref().unwrap().spot_of(target).unwrap();
    harness.send(Msg::Typed(spot, typed.into(), Some(typed)));
}

fn write(harness: &mut Harness, letters: &str, digits: &str) {
    for (letter, digit) in letters.chars().zip(digits.chars()) {
        type_on(harness, Target::Unknown(unknown(harness, &letter.to_string())), digit);
    }
}

fn written(harness: &Harness) -> usize {
    harness.app.components.play.attempt.written.len()
}

/// Goes through every degree of one hint, carries it out, and returns all that it said.
fn take_hint(harness: &mut Harness) -> String {
    let mut said = String::new();
    for _ in 0..4 {
        harness.click("#hint");
        match harness.texts(".play-hint").pop() {
            Some(hint) => said = hint,
            None => break,
        }
    }
    said
}

/// The corrections that it took.
fn finish_by_hints(harness: &mut Harness) -> Vec<String> {
    let mut corrections = Vec::new();
    for _ in 0..100 {
        if harness.app.components.play.game.is_solved() {
            return corrections;
        }
        let before = written(harness);
        let said = take_hint(harness);
        corrections.extend((written(harness) <= before).then_some(said));
    }
    panic!("{}: {}", harness.app.page.text, harness.text("#said"));
}

#[test]
fn hints_alone_finish_any_puzzle_that_has_a_solution_and_never_go_back() {
    let (mut random, mut played) = (Random::new(3), 0);
    for kind in KINDS.into_iter().cycle().take(80) {
        let (text, puzzle) = samples::puzzle(&mut random, kind);
        if !find(&puzzle, &puzzle.domains(), 1, 1_000_000).solutions.is_empty() {
            assert_eq!(finish_by_hints(&mut play(&text)), [""; 0], "{text}");
            played += 1;
        }
    }
    assert!(played > 20);
}

#[test]
fn a_hint_comes_by_degrees() {
    let mut harness = play("SEND+MORE=MONEY");
    harness.click("#hint");
    assert!(harness.text("#said").ends_with("you can find M."), "{}", harness.text("#said"));
    assert!(!harness.texts(".lit").is_empty());
    harness.click("Which idea?");
    assert!(harness.text("#said").contains("The extra digit"));
    assert!(!harness.text("#said").contains("M = 1"));
    harness.click("Show the step");
    assert!(harness.text("#said").contains("M = 1"));
    assert_eq!(written(&harness), 0);
    harness.click("Write it in");
    assert_eq!(harness.app.components.play.game.get("M"), "1");
}

#[test]
fn hints_keep_to_the_solution_that_the_player_has_chosen() {
    let mut harness = play("TWO+TWO=FOUR");
    write(&mut harness, "TW", "92");
    assert!(finish_by_hints(&mut harness).is_empty());
    assert!(harness.text("#said").ends_with("928 + 928 = 1856. It is one of 7 solutions."));
}

#[test]
fn a_wrong_digit_strike_or_carry_comes_before_any_step() {
    let mut harness = play("SEND+MORE=MONEY");
    write(&mut harness, "MES", "149");
    harness.send(Msg::Strike(unknown(&harness, "Y"), 2));
    harness.send(Msg::Strike(unknown(&harness, "Y"), 3));
    type_on(&mut harness, Target::Carry((2, 1)), '0');
    assert!(take_hint(&mut harness).ends_with("E = 4 leads to no solution."));
    assert!(take_hint(&mut harness).contains("Y can still be 2"));
    assert!(take_hint(&mut harness).contains("A carry of 0 in the tens"));
    assert_eq!(harness.storage[KEY], "1\nM\t1\nS\t9\nnot Y\t3");
    assert!(finish_by_hints(&mut harness).is_empty());
}

#[test]
fn a_strike_that_leaves_a_solution_is_respected() {
    let mut harness = play("A+A=B");
    for digit in [1, 2, 4] {
        harness.send(Msg::Strike(0, digit));
    }
    assert!(finish_by_hints(&mut harness).is_empty());
    assert!(harness.text("#said").contains("3 + 3 = 6"));
}

#[test]
fn an_extreme_must_be_reached() {
    let mut harness = play("TWO+TWO=FOUR; max FOUR");
    write(&mut harness, "TWOFUR", "734168");
    assert_eq!(harness.text("#said"), "The calculation is right, but FOUR can be larger.");
    finish_by_hints(&mut harness);
    assert!(harness.text("#said").contains("938 + 938 = 1876"));
}

#[test]
fn a_puzzle_with_no_solution_gets_no_false_hint() {
    let mut harness = play("AB+AB=A");
    harness.click("#hint");
    assert!(harness.text("#said").starts_with("This puzzle has no solution."));
}

#[test]
fn rows_that_cannot_be_set_out_can_still_be_filled_in() {
    assert!(finish_by_hints(&mut play("26*3??=????; rows ??, ??")).is_empty());
}

#[test]
fn check_names_a_wrong_carry() {
    let mut harness = play("SEND+MORE=MONEY");
    write(&mut harness, "DE", "75");
    type_on(&mut harness, Target::Carry((2, 1)), '0');
    harness.click("#check");
    assert_eq!(harness.text("#said"), "In the units, 7 + 5 makes 12: the carry is 1, not 0.");
}

#[test]
fn undo_goes_back_a_move_at_a_time_even_past_a_restart() {
    let mut harness = play("SEND+MORE=MONEY");
    write(&mut harness, "MMS", "219");
    harness.click("#restart");
    assert_eq!(harness.storage[KEY], "");
    harness.click("#undo");
    harness.click("#undo");
    assert_eq!(harness.storage[KEY], "1\nM\t1");
    harness.click("#undo");
    assert_eq!(harness.storage[KEY], "1\nM\t2");
}

#[test]
fn the_stored_sample_is_what_is_written_and_read() {
    let mut harness = play("SEND+MORE=MONEY");
    write(&mut harness, "M", "1");
    harness.send(Msg::Strike(0, 2));
    harness.send(Msg::Strike(0, 0));
    type_on(&mut harness, Target::Carry((2, 4)), '1');
    assert_eq!(harness.storage[KEY], STORED);

    let attempt_from = |stored: &str| {
        let mut harness = Harness::open("p=SEND+MORE=MONEY");
        harness.storage.insert(KEY.into(), stored.into());
        harness.send(app::Msg::Mode(Mode::Play));
        format!("{:?}", harness.app.components.play.attempt)
    };
    assert_eq!(attempt_from(STORED), format!("{:?}", harness.app.components.play.attempt));
    assert_eq!(attempt_from("2\nM\t1"), attempt_from(""));
    assert_eq!(attempt_from("1\nM\tx\nQ\t1\ncarry 9 9\t1\nE\t12\n\t\n?"), attempt_from(""));
}

#[test]
fn a_change_of_language_keeps_the_entries_without_storage() {
    let mut harness = play("SEND+MORE=MONEY");
    write(&mut harness, "M", "1");
    harness.storage.clear();
    harness.send(app::Msg::Lang(Lang::Fr));
    assert_eq!(written(&harness), 1);
}
