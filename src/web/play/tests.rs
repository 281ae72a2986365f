use super::{Msg, board::Target, game::Control};
use crate::{
    cryptarithm::search::{
        find,
        samples::{self, KINDS},
    },
    language::Lang,
    random::Random,
    web::{
        app,
        harness::Harness,
        node::Input,
        page::{Mode, View},
    },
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
    harness.send(Msg::Typed(Some(spot), typed));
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

/// The corrections that it took. No hint may open as an earlier one did.
fn finish_by_hints(harness: &mut Harness) -> Vec<String> {
    let (mut corrections, mut openings) = (Vec::new(), Vec::new());
    for _ in 0..100 {
        if harness.app.components.play.game.is_solved() {
            return corrections;
        }
        harness.click("#hint");
        let (puzzle, opening) = (harness.app.page.text.clone(), harness.text("#said"));
        if harness.texts(".wrong").contains(&opening) {
            corrections.push(take_hint(harness));
            continue;
        }
        let has_one_operation =
            harness.app.page.cryptarithm.as_ref().unwrap().breakdown().operations.len() == 1;
        assert!(!has_one_operation || !openings.contains(&opening), "{puzzle}: {opening}");
        openings.push(opening);
        take_hint(harness);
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
fn a_hint_comes_by_degrees_and_names_its_technique() {
    let mut harness = play("SEND+MORE=MONEY");
    harness.click("#hint");
    assert!(harness.text("#said").contains("you can find M."), "{}", harness.text("#said"));
    assert!(!harness.texts(".lit").is_empty());
    harness.click("Which idea?");
    assert!(!harness.text(".written-title").is_empty());
    assert!(!harness.text("#said").contains("M = 1"));
    harness.click("Show the step");
    assert!(harness.text("#said").contains("M = 1"));
    assert_eq!(written(&harness), 0);
    harness.click("Write it in");
    assert_eq!(harness.app.components.play.game.get("M"), "1");
}

#[test]
fn no_step_is_told_twice() {
    for puzzle in ["SEND+MORE=MONEY", "HOMME+FEMME=PARITÉ", "FORTY+TEN+TEN=SIXTY"] {
        let mut harness = play(puzzle);
        while !harness.app.components.play.game.is_solved() {
            harness.click("#hint");
            if harness.app.components.play.game.shows_a_whole_hint() {
                let told = &harness.app.components.play.told.steps;
                let different: std::collections::HashSet<_> = told.iter().collect();
                assert_eq!(different.len(), told.len(), "{puzzle}: {told:#?}");
            }
        }
        assert!(harness.app.components.play.told.steps.len() > 3, "{puzzle}");
    }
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

#[test]
fn a_change_in_another_tab_is_taken_up_and_can_be_undone() {
    let mut harness = play("SEND+MORE=MONEY");
    write(&mut harness, "M", "1");
    let from_other_tab =
        |key: &str| Msg::Game(Control::Restore(key.into(), "1\nM\t1\nS\t9".into()));
    harness.send(from_other_tab("retenue.play:SUM+SUM=MESS"));
    assert_eq!(written(&harness), 1);
    harness.send(from_other_tab(KEY));
    write(&mut harness, "O", "0");
    assert_eq!(harness.storage[KEY], "1\nM\t1\nS\t9\nO\t0");
    harness.click("#undo");
    harness.click("#undo");
    assert_eq!(harness.storage[KEY], "1\nM\t1");
}

#[test]
fn keys_reach_the_board_while_a_button_has_the_focus() {
    let mut harness = play("SEND+MORE=MONEY");
    let key = |key: &str, command| Input {
        tag: "BUTTON".into(),
        key: key.into(),
        command,
        ..Input::default()
    };
    harness.fire(".play", "keydown", &key("9", false));
    assert_eq!(harness.storage[KEY], "1\nS\t9");
    harness.fire(".play", "keydown", &key("z", true));
    assert_eq!(harness.storage[KEY], "");
}

#[test]
fn a_long_carry_takes_two_digits_in_a_row_and_starts_afresh_on_return() {
    let mut harness = play(&format!("{}=CDE", ["AB"; 20].join("+")));
    let carry = Target::Carry((20, 1));
    "15".chars().for_each(|digit| type_on(&mut harness, carry, digit));
    assert_eq!(harness.app.components.play.game.get("carry 20 1"), "15");
    harness.send(Msg::Select(0));
    "16".chars().for_each(|digit| type_on(&mut harness, carry, digit));
    assert_eq!(harness.app.components.play.game.get("carry 20 1"), "16");
}

#[test]
fn a_solved_puzzle_is_counted_and_leads_to_a_new_one_of_its_kind() {
    let mut harness = play("1?+?2=46");
    write(&mut harness, "ab", "43");
    assert_eq!(harness.storage["retenue.progress"], "1\neasy\t1?+?2=46");
    harness.click("#harder-puzzle");
    let page = &harness.app.page;
    assert!(page.mode == Mode::Play && page.text.contains('?') && page.text != "1?+?2=46");
    assert_eq!(written(&harness), 0);
    finish_by_hints(&mut harness);
    assert_eq!(harness.text("#progress"), "Solved on this device: 1 easy and 1 medium.");
    assert_eq!(harness.text("#next-puzzle"), "Another puzzle (medium)");
}

#[test]
fn the_progress_of_a_later_version_is_left_alone() {
    let mut harness = Harness::open("p=1?%2B?2=46");
    harness.storage.insert("retenue.progress".into(), "2\nanything".into());
    harness.send(app::Msg::Mode(Mode::Play));
    write(&mut harness, "ab", "43");
    assert_eq!(harness.storage["retenue.progress"], "2\nanything");
    assert_eq!(harness.texts("#next-puzzle").len(), 1);
}

fn mark(harness: &mut Harness, answers: &str) {
    if harness.texts("#answer").is_empty() {
        harness.click("#marking");
    }
    harness.fire("#answer", "input", &Input { value: answers.into(), ..Input::default() });
    harness.click("#judge");
}

#[test]
fn a_marked_answer_is_never_the_game() {
    let mut harness = play("SEND+MORE=MONEY");
    write(&mut harness, "M", "1");
    mark(&mut harness, "Léa : 9567+1085=10652");
    assert_eq!(harness.text("#said"), "The board shows the answer of Léa.Right.");
    assert_eq!((written(&harness), &harness.storage[KEY][..]), (8, "1\nM\t1"));
    mark(&mut harness, "9567+1085=1065");
    assert_eq!(written(&harness), 0);
    assert!(harness.texts("#check").is_empty());

    mark(&mut harness, "9567+1085=10652");
    harness.send(app::Msg::View(View::Present));
    assert_eq!(written(&harness), 1);
    assert!(harness.texts("#answer").is_empty() && !harness.text("main").contains("9567"));
    assert!(!harness.storage.contains_key("retenue.progress"));
}

#[test]
fn a_class_is_marked_a_row_a_pupil() {
    let mut harness = play("TWO+TWO=FOUR");
    let class = "Léa : 734+734=1468\r\nJean-Luc\t765 + 765 = 1530\nMOREAU;Marie;540+540=1080\n\
        N’Golo T=7 W=3\nÉlève 5: je ne sais pas\nTom :\n  1\n  836\n+ 836\n-----\n 1672\n\n\
        Inès - 846+846=1692, 867+867=1734\nSam :";
    mark(&mut harness, class);
    let names =
        ["Léa", "Jean-Luc", "MOREAU Marie", "N’Golo", "Élève 5", "Tom", "Inès", "Inès", "Sam"];
    assert!(harness.texts("th").ends_with(&names.map(String::from)), "{:?}", harness.texts("th"));
    let signs: String =
        harness.texts(".verdict").iter().filter_map(|said| said.chars().next()).collect();
    assert_eq!(signs, "✓✓✗NT✓✓✓N");
    assert_eq!(harness.text("caption"), "5 right answers of 9");
    harness.click("MOREAU Marie");
    assert_eq!(harness.texts(".lit").len(), 4);

    mark(&mut harness, "734+734=1468\n734+734=1458\n73+73=146");
    assert_eq!(harness.text("caption"), "1 right answer of 3");
    mark(&mut harness, "T=7\nW=3\nO=4\nF=1\nU=6\nR=8");
    assert_eq!(harness.text("#said"), "Right.");
}

#[test]
fn a_question_is_marked_by_the_search() {
    let mut harness = play("TWO+TWO=FOUR; max FOUR");
    mark(&mut harness, "Ada: 1876\nSam: 1468\nZoe: 734+734=1468\nMax: 938+938=1876");
    let signs: String =
        harness.texts(".verdict").iter().filter_map(|said| said.chars().next()).collect();
    assert_eq!(signs, "✓✗✗✓");
}

#[test]
fn a_pupil_has_no_marking_and_no_way_to_the_reasoning() {
    let harness = Harness::open("p=SEND%2BMORE=MONEY&role=pupil");
    assert_eq!(["#hint", "#marking", "#reasoning"].map(|id| harness.texts(id).len()), [1, 0, 0]);
}

#[test]
fn a_hint_starts_from_the_carries_that_the_player_noted() {
    let after_one_hint = |carries: &[(usize, char)]| {
        let mut harness = play("SEND+MORE=MONEY");
        write(&mut harness, "MOS", "109");
        for &(place, carry) in carries {
            type_on(&mut harness, Target::Carry((2, place)), carry);
        }
        take_hint(&mut harness)
    };
    let known = [(4, '1'), (3, '0')];
    assert_ne!(
        after_one_hint(&known),
        after_one_hint(&[&known[..], &[(2, '1'), (1, '1')]].concat())
    );
}

#[test]
fn a_player_is_told_the_rules_once_in_every_view() {
    for view in ["", "present", "embed"] {
        let harness = Harness::open(&format!("p=TO+GO=OUT&mode=play&view={view}"));
        let page = harness.text("main");
        assert_eq!(page.matches("Each letter is a different digit.").count(), 1, "{view}");
    }
}
