use std::collections::HashMap;

use crate::web::{
    app::Msg,
    harness::Harness,
    page::{Mode, Source, Tab},
    play,
};

/// A new visit on a day, on which Play is pressed.
fn play_on(day: u32, storage: &HashMap<String, String>) -> Harness {
    let mut harness = Harness::visit("".into(), storage.clone());
    harness.app.page.today = day;
    harness.click("#play");
    harness
}

fn solve_unaided(harness: &mut Harness) {
    let puzzle = harness.app.page.cryptarithm.clone().unwrap();
    let found = crate::cryptarithm::search::find(&puzzle, &puzzle.domains(), 1, u64::MAX);
    let entries = puzzle.names().into_iter().zip(&found.solutions[0]);
    let stored = String::from_iter(entries.map(|(name, digit)| format!("\n{name}\t{digit}")));
    let key = format!("retenue.play:{}", harness.app.page.text);
    harness.send(play::Msg::Game(play::game::Control::Restore(key, format!("1{stored}"))));
}

fn solve_by_hints(harness: &mut Harness) {
    while harness.texts(".play-next").is_empty() {
        harness.click("#hint");
    }
}

#[test]
fn play_opens_on_the_days_puzzle_then_on_the_game_left_unfinished() {
    let mut first = play_on(7, &HashMap::new());
    let text = first.app.page.text.clone();
    assert_eq!(first.text("#daily"), "Today’s puzzle");
    assert_eq!(play_on(7, &first.storage).app.page.text, text);
    assert_ne!(play_on(8, &first.storage).app.page.text, text);
    first.send(play::Msg::Press(Some(4)));
    assert_eq!(play_on(8, &first.storage).app.page.text, text);
    solve_by_hints(&mut first);
    assert_ne!(play_on(7, &first.storage).app.page.text, text);
}

#[test]
fn the_lessons_on_squares_deal_one_with_fractions_on_a_childs_screen() {
    let mut harness = Harness::open("mode=learn");
    harness.click("Magic square");
    assert!(harness.texts("#teachers").is_empty());
    harness.click("Fractions");
    assert!(harness.app.page.text.contains('/') && harness.app.page.is_for_a_child());
}

#[test]
fn a_game_and_its_undo_outlast_another_that_is_solved() {
    let mut first = play_on(7, &HashMap::new());
    let text = first.app.page.text.clone();
    first.send(play::Msg::Press(Some(4)));
    first.send(Msg::Open("TO+GO=OUT".into()));
    first.click("Play");
    solve_by_hints(&mut first);
    let mut later = play_on(8, &first.storage);
    assert_eq!(later.app.page.text, text);
    let written = |it: &Harness| it.storage[&format!("retenue.play:{text}")].contains('4');
    assert!(written(&later));
    later.click("Undo");
    assert!(!written(&later));
}

#[test]
fn a_childs_screen_has_no_tool_of_a_teacher_even_after_a_reload() {
    let mut harness = play_on(7, &HashMap::new());
    for tab in [Tab::Cryptarithm, Tab::Square] {
        harness.send(Msg::Tab(tab));
        let again = harness.reloaded();
        assert!(again.app.page.source == Source::Daily && again.app.page.tab == tab);
        let tools = ["#puzzle", "#marking", "#teachers", "#reasoning", "#hint", ".play-pad"];
        assert_eq!(tools.map(|it| again.texts(it).len()), [0, 0, 0, 0, 1, 1]);
    }
}

#[test]
fn a_puzzle_that_the_user_brought_is_the_one_played() {
    let example = Harness::open("").app.page.text;
    let mut harness = Harness::open("");
    harness.send(Msg::Open(example.clone()));
    harness.click("#play");
    assert_eq!((harness.reloaded().app.page.text, harness.texts("#marking").len()), (example, 1));
}

#[test]
fn help_leads_to_the_lesson_and_only_unaided_work_to_a_harder_puzzle() {
    let mut harness = play_on(7, &HashMap::new());
    solve_by_hints(&mut harness);
    assert!(harness.text("#said").starts_with("Solved, with some help."));
    assert!(harness.text("#progress").contains("1 with help"));
    assert_eq!(["#to-lesson", "#harder-puzzle"].map(|it| harness.texts(it).len()), [1, 0]);
    for _ in 0..3 {
        harness.click("#next-puzzle");
        solve_unaided(&mut harness);
    }
    assert_eq!(harness.text(".primary"), "See the lesson: Organised cases");
    assert_eq!(harness.text("#harder-puzzle"), "A harder one (medium)");
    let mut next_day = play_on(8, &harness.storage);
    solve_unaided(&mut next_day);
    assert!(next_day.text("#progress").ends_with("4 easy and 1 medium."));
}

#[test]
fn to_look_at_the_solution_of_a_dealt_puzzle_counts_as_help() {
    let mut harness = play_on(7, &HashMap::new());
    harness.click("#solve");
    harness.click("#play");
    solve_unaided(&mut harness);
    assert!(harness.text("#progress").contains("1 with help"));
}

#[test]
fn exercises_lead_on_are_ticked_and_never_run_out() {
    let mut harness = Harness::open("mode=learn&lesson=carries&step=99");
    harness.click(".exercise");
    solve_unaided(&mut harness);
    for _ in 0..2 {
        harness.click("#next-exercise");
        solve_by_hints(&mut harness);
    }
    harness.click("#more-practice");
    assert!(harness.app.page.mode == Mode::Play && harness.texts(".play-next").is_empty());
    harness.click("#back-to-lesson");
    assert_eq!(harness.texts(".tick").len(), 3);
    let ladder = Harness::visit("mode=learn".into(), harness.storage);
    assert_eq!(ladder.text(".tally"), "1 unaided and 2 with help");
    assert!(ladder.texts(".tick").len() == 1 && ladder.text(".next").starts_with('2'));
}

#[test]
fn the_progress_of_version_1_still_counts_and_that_of_a_later_one_is_left_alone() {
    let after_a_game = |stored: &str| {
        let mut harness = play_on(7, &[("retenue.progress".into(), stored.into())].into());
        solve_unaided(&mut harness);
        (harness.text("#progress"), harness.storage["retenue.progress"].clone())
    };
    assert!(after_a_game("1\nhard\tTWO+TWO=FOUR").0.ends_with("1 easy and 1 hard."));
    assert_eq!(after_a_game("3\nanything").1, "3\nanything");
}

#[test]
fn a_pupil_who_follows_the_lessons_is_dealt_only_what_they_have_taught() {
    let mut harness = Harness::open("mode=learn&lesson=carries&step=99");
    for _ in 0..2 {
        harness.click(".exercise");
        for _ in 0..2 {
            solve_unaided(&mut harness);
            harness.click("#next-exercise");
        }
        solve_unaided(&mut harness);
        harness.click("#next-lesson");
        harness.send(crate::web::steps::Msg::End);
    }
    let mut today = play_on(7, &harness.storage);
    solve_unaided(&mut today);
    assert_eq!(today.app.page.progress.solved.last().unwrap().lesson, "same-letter");
    assert_eq!(today.text(".primary"), "Next lesson: Twin columns");
}

#[test]
fn the_language_that_was_chosen_comes_back_unless_a_link_names_one() {
    let mut harness = Harness::open("");
    harness.click("#language");
    assert_eq!(play_on(7, &harness.storage).text("#daily"), "L’énigme du jour");
    assert_eq!(Harness::visit("lang=en".into(), harness.storage).text("#play"), "Play");
}

#[test]
fn a_shortcut_that_was_not_needed_gets_no_credit() {
    let mut harness = Harness::open("mode=play&p=magic 4 * * | 3 5 ? | 8 * *");
    while harness.texts("#progress").is_empty() {
        harness.click("#hint");
    }
    assert_eq!(harness.app.page.progress.solved[0].lesson, "square-line");
}

#[test]
fn one_solution_of_many_counts_as_easy() {
    for puzzle in ["AB%2BBA=CC", "magic * * * | * * * | * * *"] {
        let mut harness = Harness::open(&format!("mode=play&p={puzzle}"));
        while harness.texts("#progress").is_empty() {
            harness.click("#hint");
        }
        assert_eq!(
            harness.app.page.progress.solved[0].level,
            Some(crate::explanation::Grade::Easy)
        );
    }
}
