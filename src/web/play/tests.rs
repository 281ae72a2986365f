use super::{Msg, board::Target, game::Control};
use crate::{
    cryptarithm::{
        notation::Writer,
        search::{
            find,
            samples::{self, KINDS},
        },
    },
    engine::{
        Event, Status,
        make::{self, Kind, LEVELS},
    },
    language::Lang,
    random::Random,
    web::{
        app, course,
        harness::Harness,
        node::Input,
        page::{Mode, Tab},
    },
};

const KEY: &str = "retenue.play:SEND+MORE=MONEY";
/// What version 1 stores. Every later page must still read it.
const STORED: &str = "1\nM\t1\nnot S\t02\ncarry 2 4\t1";

fn play(puzzle: &str) -> Harness {
    let mut harness = Harness::open("p=&mode=play");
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
    // A hint that writes nothing is followed at once by the next.
    if !harness.texts(".whole").is_empty() {
        harness.click("#hint");
    }
    while !harness.app.components.play.game.shows_a_whole_hint() {
        harness.click("#hint");
        assert!(!harness.texts(".play-hint").is_empty(), "{}", harness.text("main"));
    }
    let said = harness.texts(".play-hint").remove(0);
    if harness.text("#hint") != "Hint" {
        harness.click("#hint");
    }
    said
}

/// The corrections that it took. No hint may come twice in one case, and only the last few may write
/// the solution out.
fn finish_by_hints(harness: &mut Harness) -> Vec<String> {
    let (puzzle, mut corrections, mut told) =
        (harness.app.page.text.clone(), Vec::new(), Vec::new());
    while !harness.app.components.play.game.is_solved() {
        let (case, before) = (harness.text("#pencil"), written(harness));
        let said = take_hint(harness);
        assert!(
            told.len() < 400 && !told.contains(&(case.clone(), said.clone())),
            "{puzzle}: {said} {told:#?}"
        );
        if written(harness) < before && case == harness.text("#pencil") {
            corrections.push(said.clone());
        }
        told.push((case, said));
    }
    let play = &harness.app.components.play;
    let puzzle = &play.board.as_ref().unwrap().puzzle;
    if !puzzle.has_question() && puzzle.unknowns.len() > 3 {
        let sum = Writer::typeset(puzzle).with(&play.attempt.padded()).arithmetic(Lang::En);
        // A bound may happen to be the solution, and is not given as one.
        let gives_it =
            |said: &str| said.contains(&sum) && !said.contains(&format!("at most {sum}"));
        let early = told[..told.len().saturating_sub(1)].iter().find(|it| gives_it(&it.1));
        assert_eq!(early, None, "{}", harness.app.page.text);
    }
    corrections
}

#[test]
fn hints_alone_finish_generated_games_with_no_repeat_and_no_early_answer() {
    let made = |kind, level, lesson: &str, count| {
        let task = make::Task { text: lesson.into(), ..make::Task::batch(kind, level, count, 5) };
        let (mut job, mut events) = (make::start(task, Lang::En).unwrap(), Vec::new());
        while job.advance(&mut events) == Status::Working {}
        let texts = events.into_iter().filter_map(|event| match event {
            Event::Make(make::Event::Made(text, _)) => Some(text),
            _ => None,
        });
        let texts = Vec::from_iter(texts);
        assert_eq!(texts.len(), count as usize, "{kind:?} {level:?} {lesson}");
        texts
    };
    let mut games = Vec::new();
    for (level, count) in LEVELS.into_iter().zip([40, 40, 10, 2]) {
        games.extend(made(Kind::Letters, level, "", count));
        games.extend(made(Kind::MissingDigits, level, "", 15));
    }
    for lesson in course::ladder(Tab::Cryptarithm) {
        games.extend(made(Kind::Practice, LEVELS[0], lesson.id, 8));
    }
    for text in games {
        assert_eq!(finish_by_hints(&mut play(&text)), [""; 0], "{text}");
    }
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
fn hints_take_the_steps_of_solve_and_select_the_letter_that_they_name() {
    for (puzzle, letter) in [("CROSS+ROADS=DANGER", "D"), ("SEND+MORE=MONEY", "M")] {
        let mut harness = play(puzzle);
        harness.click("#hint");
        assert!(harness.text("#said").ends_with(&format!("you can find {letter}.")), "{puzzle}");
        harness.send(Msg::Press(Some(1)));
        assert_eq!(harness.app.components.play.game.get(letter), "1");
    }
    for puzzle in ["DONALD+GERALD=ROBERT", "HOMME+FEMME=PARITÉ", "FORTY+TEN+TEN=SIXTY"] {
        let mut harness = play(puzzle);
        while !harness.app.components.play.game.is_solved() {
            assert!(!take_hint(&mut harness).contains("computer"), "{puzzle}");
        }
    }
}

#[test]
fn a_case_is_pencilled_in_and_taken_back() {
    let mut harness = play("TWO+TWO=FOUR");
    while harness.texts("#pencil").is_empty() {
        take_hint(&mut harness);
    }
    assert!(harness.text("#pencil").contains("(so O = 2)") && written(&harness) == 3);
    assert!(!harness.reloaded().texts(".pencilled").is_empty());
    harness.click("#take-back");
    assert_eq!((written(&harness), harness.texts(".pencilled").len()), (1, 0));
    harness.click("#undo");
    while !take_hint(&mut harness).contains("Impossible") {}
    assert_eq!(written(&harness), 1);
    assert!(take_hint(&mut harness).contains("What follows if T = 6 and the hundreds receive 1"));
    let mut harness = play("BASE+BALL=GAMES");
    while !take_hint(&mut harness).contains("Impossible") {}
    assert!(harness.app.components.play.game.get("not A").contains('3'));
}

#[test]
fn a_hint_shows_the_sum_that_it_works_on_and_keeps_it_in_sight() {
    let mut harness = play("COUNT-COIN=SNUB");
    let said = take_hint(&mut harness);
    assert!(said.contains("Read upwards"), "{said}");
    assert!(harness.reloaded().text("#found").contains("Read upwards"));
}

#[test]
fn a_reload_keeps_what_was_found_and_what_can_be_undone() {
    let mut harness = play("SEND+MORE=MONEY");
    while !harness.text("#found").contains("N = E + 1") {
        take_hint(&mut harness);
    }
    let (mut again, before) = (harness.reloaded(), written(&harness));
    assert_eq!(again.text("#found"), harness.text("#found"));
    (0..20).for_each(|_| again.send(Msg::Game(Control::Undo)));
    assert_eq!((before, written(&again)), (3, 0));
}

#[test]
fn a_question_is_answered_in_its_box_or_by_its_buttons() {
    let mut harness = play("TWO+TWO=FOUR; T=7; find W");
    for (typed, said) in [
        ("5", "5 is not the answer."),
        ("3", "That is right, but there are 2"),
        ("6 3", "Well done"),
    ] {
        harness.fire("#reply", "input", &Input { value: typed.into(), ..Input::default() });
        harness.click("#give-answer");
        assert!(harness.text("#said").starts_with(said), "{}", harness.text("#said"));
    }
    assert!(harness.reloaded().app.components.play.game.is_solved());

    let mut harness = play("AB+AB=CD; max CD");
    harness.fire("#reply", "focusin", &Input::default());
    [Some(9), Some(8), None, Some(6)].into_iter().for_each(|key| harness.send(Msg::Press(key)));
    harness.click("#give-answer");
    assert!(harness.app.components.play.game.is_solved() && written(&harness) == 0);

    let mut harness = play("~~Tom has 3 sisters~~. If B2 × 7B = 6396, then B =\n(A) 3 (B) 5 (C) 8");
    harness.click("(A) 3");
    assert_eq!(harness.text("#said"), "(A) 3 is not the answer.");
    harness.click("(C) 8");
    assert!(harness.app.components.play.game.is_solved());
    assert!(harness.storage["retenue.progress"].contains("helped"));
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
    assert_eq!(harness.storage[KEY], "1\nhelped\t1\nhints\t4\nM\t1\nS\t9\nnot Y\t3");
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
    assert!(harness.text("#said").contains("1876"));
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
fn a_pupil_has_no_marking_and_no_way_to_the_reasoning() {
    let harness = Harness::open("p=SEND%2BMORE=MONEY&role=pupil");
    assert_eq!(["#hint", "#marking", "#reasoning"].map(|id| harness.texts(id).len()), [1, 0, 0]);
}

#[test]
fn a_player_who_is_ahead_of_solve_is_taken_on_from_their_own_digits() {
    let mut harness = play("SEND+MORE=MONEY");
    write(&mut harness, "DE", "75");
    assert!(take_hint(&mut harness).contains("7 + 5 = 12"));
    assert!(finish_by_hints(&mut harness).is_empty());
}

#[test]
fn a_player_is_told_the_rules_once_in_every_view() {
    for view in ["", "present", "embed"] {
        let harness = Harness::open(&format!("p=TO+GO=OUT&mode=play&view={view}"));
        let page = harness.text("main");
        assert_eq!(page.matches("Each letter is a different digit.").count(), 1, "{view}");
    }
}

#[test]
fn a_hint_proposes_a_case_at_every_split_and_shows_how_those_passed_over_end() {
    let mut long = play("DONALD+GERALD=ROBERT");
    assert!((0..4).any(|_| take_hint(&mut long).contains("What follows if E = 0")));
    let mut harness = play("CROSS+ROADS=DANGER");
    let mut hints = std::iter::repeat_with(|| take_hint(&mut harness));
    let said = hints.find(|it| it.contains("One case is left: S = 3")).unwrap();
    assert!(["S = 4", "S = 7", "S = 8"].iter().all(|it| said.contains(it)), "{said}");
    assert!(!said.contains("S = 9"), "{said}");
}

#[test]
fn a_case_is_not_said_to_fail_before_each_of_its_own_cases_is_seen() {
    let mut harness = play("DONALD+GERALD=ROBERT");
    let mut seen = String::new();
    while !seen.contains("if E = 0") || !harness.text("#pencil").is_empty() {
        seen += &take_hint(&mut harness);
    }
    let steps = Harness::open("p=DONALD%2BGERALD=ROBERT").app.page.steps.explanation.unwrap().steps;
    let outer = steps.iter().find_map(|it| it.cases.first()).unwrap();
    let cases = &outer.steps.last().unwrap().cases;
    assert!(cases.len() > 4);
    for case in cases {
        let supposed = crate::markup::plain(&case.text);
        assert!(seen.contains(&supposed["If ".len()..][.."R = 3".len()]), "{supposed}: {seen}");
    }
}

#[test]
fn a_broken_condition_is_said_in_words() {
    let mut harness = play("52A7 multiple of 9");
    write(&mut harness, "A", "3");
    harness.click("#check");
    assert_eq!(
        harness.text("#said"),
        "5237 is not a multiple of 9, and the puzzle says: 52A7 is a multiple of 9."
    );
}

#[test]
fn a_solution_that_is_not_the_largest_is_not_called_impossible() {
    let mut harness = play("AB+AB=CD; max CD");
    write(&mut harness, "ABCD", "1326");
    let said = take_hint(&mut harness);
    assert!(said.contains("A = 1 cannot give the largest value of CD"), "{said}");
}

#[test]
fn check_judges_the_answer_where_that_was_written_last() {
    let mut harness = play("AB+AB=CD; max CD");
    harness.send(Msg::Game(super::game::Control::TypeAnswer("96".into())));
    write(&mut harness, "A", "4");
    harness.click("#check");
    assert!(harness.text("#said").contains("still to find"), "{}", harness.text("#said"));
    harness.send(Msg::Game(super::game::Control::EnterAnswer));
    harness.click("#check");
    assert!(harness.app.components.play.game.is_solved());
}

#[test]
fn a_look_at_the_reasoning_is_help() {
    let mut harness = play("TO+GO=OUT");
    harness.click("#reasoning");
    harness.click("Play");
    write(&mut harness, "TOGU", "2180");
    assert!(
        harness.text("#said").starts_with("Solved, with some help"),
        "{}",
        harness.text("#said")
    );
}

#[test]
fn a_hint_names_no_column_in_a_calculation_on_one_line() {
    let mut harness = play("A/BC+D/EF+G/HI=1; no zero");
    let said = String::from_iter((0..3).map(|_| take_hint(&mut harness)));
    assert!(!said.contains("the tens") && !said.contains("the units"), "{said}");
}

#[test]
fn a_step_that_was_read_and_not_written_in_is_told_again_after_a_reload() {
    let mut harness = play("SEND+MORE=MONEY");
    take_hint(&mut harness);
    while !harness.app.components.play.game.shows_a_whole_hint() {
        harness.click("#hint");
    }
    let read = harness.texts(".play-hint").remove(0);
    assert_eq!(take_hint(&mut harness.reloaded()), read);
}

#[test]
fn what_hints_have_left_in_sight_follows_a_change_of_language() {
    let in_french = |text: &str, part: &str, english: &str| {
        let mut harness = play(text);
        while !harness.text(part).contains(english) {
            take_hint(&mut harness);
        }
        harness.send(crate::web::app::Msg::Lang(Lang::Fr));
        harness.reloaded().text(part)
    };
    assert!(in_french("EARTH+AIR+FIRE+WATER=NATURE", "#found", "receive").contains("retenue"));
    assert!(in_french("COUNT-COIN=SNUB", "#found", "upwards").contains("addition"));
    assert!(in_french("TWO+TWO=FOUR", "#pencil", "If").contains("Si T"));
    assert!(in_french("AB+AB=CD; max CD", "#said", "Solved").contains("résolu"));
}

#[test]
fn a_hint_does_not_join_two_columns_that_have_nothing_to_do_with_each_other() {
    let mut harness = play("LETTRE+ELEVE=CAHIER; E=5");
    let mut hints = std::iter::repeat_with(|| take_hint(&mut harness));
    let said = hints.find(|it| it.contains("R = 0")).unwrap();
    assert!(!said.contains("C = L + 1"), "{said}");
}

#[test]
fn once_its_factors_are_known_a_product_is_worked_out_and_not_searched() {
    let mut harness = play("?7?*??=????5; rows 1875, 1?25");
    let said = [(); 3].map(|()| take_hint(&mut harness));
    assert!(said[2].contains("Doing the operation fills in the rest"), "{said:?}");
}

#[test]
fn a_digit_that_comes_down_is_hinted_before_it_is_used() {
    let mut harness = play("7??4/?6=???; rows ?2, ???, 1?2, ???, ???, 0");
    while written(&harness) == 0 {
        harness.click("#hint");
    }
    assert_eq!(["p", "s"].map(|it| harness.app.components.play.game.get(it)), ["4", ""]);
}
