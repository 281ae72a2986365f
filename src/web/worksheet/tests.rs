use super::{Field, MOST_PUZZLES, Msg, Series, Versions};
use crate::{
    engine::make::recipe::{Recipe, SUBJECTS, Subject},
    explanation::{Explanation, Stage, Step},
    web::{
        app,
        effect::{Effect, Reply},
        harness::Harness,
        late,
        page::Mode,
    },
};

/// A link of version 1. Every later page must still read it.
const LINK: &str =
    "mode=worksheet&sheet=1-key-reasoning%1ETO+GO=OUT%1Emagic%2015%20*%2035|50%20*%20?|25%20*%20*";

const KEY: &str = "retenue.sheet";

fn with_puzzles(puzzles: &[&str]) -> Harness {
    let mut harness = Harness::open("mode=worksheet");
    puzzles.iter().for_each(|&text| harness.send(Msg::Toggle(text.into())));
    harness
}

fn puzzles(harness: &Harness) -> Vec<&str> {
    harness.app.page.series.texts().collect()
}

fn stored(harness: &Harness, key: &str) -> Vec<String> {
    Series::read(&harness.storage[key]).unwrap().texts().map(String::from).collect()
}

#[test]
fn a_link_gives_the_puzzles_and_a_key_that_stays_off_their_sheet() {
    let mut harness = Harness::open(LINK);
    let (sheet, key) = (harness.text("#sheet"), harness.text("#key"));
    assert_eq!(harness.texts(".sheet-letters"), ["GOTU", "G8O1T2U0"]);
    assert!(key.contains("O = 1") && key.contains("45"), "{key}");
    assert_eq!(harness.texts(".square-cell").len(), 2 * 9);
    assert!(!sheet.contains("45") && !sheet.contains('8'), "{sheet}");

    harness.send(Msg::Switch(|it| &mut it.has_reasoning));
    assert!(harness.texts(".written").is_empty());
    harness.send(Msg::Switch(|it| &mut it.has_key));
    assert!(harness.texts("#key").is_empty());
    assert_eq!(harness.text("#sheet"), sheet);
    let reopened = Harness::open(&harness.app.address().fragment());
    assert_eq!((reopened.text("#sheet"), reopened.text("#key")), (sheet, String::new()));
}

#[test]
fn version_2_is_read_whole_and_version_3_is_written() {
    let series =
        Series::read("2-key-guided\u{1e}6B - Friday\u{1e}A+A=B\u{1e}TO\n+GO\n=OUT").unwrap();
    assert_eq!(series.write(), "3-key-guided\u{1e}6B - Friday\u{1e}A+A=B\u{1e}TO\n+GO\n=OUT");
    let written =
        "3-compact-ab\u{1e}Friday\u{1f}6B\u{1e}1?+2=15\u{1f}Alone\u{1f}addition.0.2\u{1f}2?+2=26";
    let series = Series::read(written).unwrap();
    assert_eq!((series.text(0, 1), &series.write()[..]), ("2?+2=26", written));
    assert_eq!(
        series.for_pupils(1).write(),
        "3-compact\u{1e}Friday\u{1f}6B\u{1f}B\u{1e}2?+2=26\u{1f}Alone"
    );
}

#[test]
fn a_pupil_gets_no_key_and_no_way_to_change_the_sheet() {
    let harness = Harness::open(&format!("{LINK}&role=pupil"));
    assert_eq!(harness.texts(".sheet-letters"), ["GOTU"]);
    assert_eq!(harness.texts("#sheet-title").len() + harness.texts(".icon").len(), 0);
    assert_eq!(harness.texts("#print").len(), 1);
    assert!(harness.storage.is_empty());
}

#[test]
fn conditions_are_sentences_and_givens_are_written_in() {
    let harness = with_puzzles(&["AB+CD=ÉF; max EF; A=1", "magic 15 * 35 | 50 * ? | 25 * *"]);
    let sheet = harness.text("#sheet");
    assert!(sheet.contains("É and E are the same letter") && !sheet.contains("max"), "{sheet}");
    assert_eq!(harness.texts(".sheet-letters")[0], "A1BCDEF");
    assert!(harness.texts(".sheet-terms")[..2].iter().all(|terms| !terms.is_empty()));
    assert_eq!(harness.texts(".carry-box").len(), 1);
}

#[test]
fn a_line_never_ends_on_a_sign() {
    let harness = with_puzzles(&["A!+B!+C!=ABC"]);
    assert_eq!(harness.texts(".cells")[..4], ["A!", "+B!", "+C!", "=ABC"]);
}

#[test]
fn guided_questions_are_on_the_sheet_and_their_answers_only_in_the_key() {
    let mut harness = with_puzzles(&["TO+GO=OUT"]);
    harness.send(Msg::Switch(|it| &mut it.is_guided));
    let step = |question: &str, is_aside| Step {
        text: "Because of the carry.".into(),
        stage: Some(Stage {
            question: question.into(),
            result: "`O = 1`".into(),
            is_aside,
            title: "Title".into(),
        }),
        ..Step::default()
    };
    let given = Step { rule: "given".into(), ..step("What must `T` be?", false) };
    let steps =
        vec![given, step("What must `O` be?", false), step("", false), step("And then?", true)];
    let entry = &mut harness.app.components.worksheet.entries[0];
    assert!(
        entry.explanation.replace(Box::new(Explanation { steps, ..Default::default() })).is_some()
    );
    assert_eq!(harness.text(".sheet-questions"), "What must O be?");
    assert_eq!(harness.text(".written"), "1.1 What must O be?O = 1Because of the carry.");
    assert!(!harness.text("#sheet").contains("O = 1"));
}

#[test]
fn each_kind_is_drawn_in_each_version_and_gets_its_answer() {
    let mut harness = Harness::open("mode=worksheet");
    harness.send(Msg::Count(1));
    for (_, subject) in SUBJECTS {
        harness.send(Msg::Recipe(Recipe::usual(subject)));
        harness.click("#sheet-make");
    }
    let first = Vec::from_iter(puzzles(&harness).into_iter().map(String::from));
    for versions in [Versions::Two, Versions::Levels] {
        harness.send(Msg::Versions(versions));
        let entries = &harness.app.components.worksheet.entries;
        assert_eq!(entries.len(), SUBJECTS.len() * versions.count());
        assert!(entries.iter().all(|entry| entry.digits.is_some() || entry.grid.is_some()));
        assert_eq!(harness.texts(".answer-key").len(), versions.count());
    }
    assert!(harness.text("#key-3").starts_with("Answer key: Puzzles · ★★★"));
    let levels = harness.app.page.series.clone();
    harness.send(Msg::Versions(Versions::One));
    assert_eq!(puzzles(&harness), first);
    harness.send(Msg::Versions(Versions::Levels));
    assert_eq!(harness.reloaded().app.page.series, levels);
}

#[test]
fn puzzles_are_moved_drawn_again_and_given_an_instruction_and_each_is_undone() {
    let mut harness = with_puzzles(&["A+A=B"]);
    harness.send(Msg::Recipe(Recipe::usual(Subject::Addition)));
    harness.click("#sheet-make");
    let drawn = harness.app.page.series.clone();
    harness.click("Move puzzle 1 later");
    harness.click("Draw puzzle 1 again");
    assert!(puzzles(&harness)[1] == "A+A=B" && !drawn.has(puzzles(&harness)[0]));
    ["G", "Go"].iter().for_each(|&it| harness.send(Msg::Type(Field::Instruction(1), it.into())));
    assert_eq!(harness.reloaded().app.page.series.items[1].instruction, "Go");
    (0..3).for_each(|_| harness.send(Msg::Undo));
    assert_eq!(harness.app.page.series, drawn);
    harness.send(Msg::Undo);
    assert_eq!(puzzles(&harness), ["A+A=B"]);
}

#[test]
fn several_series_are_kept_and_a_file_brings_one_back() {
    let mut harness = with_puzzles(&["A+A=B"]);
    harness.click("#new-series");
    harness.send(Msg::Toggle("TO+GO=OUT".into()));
    harness.send(Msg::Type(Field::Title, "Week #2".into()));
    harness.click("#save-series");
    let Some(Effect::Download { name, content, .. }) = harness.effects.pop() else { panic!() };
    assert_eq!(name, "week-2.txt");
    let mut later = Harness::visit("mode=worksheet".into(), harness.storage.clone());
    assert_eq!(puzzles(&later), ["TO+GO=OUT"]);
    later.send(Msg::Open(Some(0)));
    assert_eq!(puzzles(&later), ["A+A=B"]);

    let mut elsewhere = with_puzzles(&["AB+B=BA"]);
    elsewhere.send(Msg::ReadFile(Some("A list of words".into())));
    assert!(elsewhere.text("#sheet-state").contains("holds no series"));
    (0..2).for_each(|_| elsewhere.send(Msg::ReadFile(Some(content.replace('\n', "\r\n")))));
    assert_eq!(elsewhere.text("#series-list"), "Untitled (1 puzzle)Week #2 (1 puzzle)");
    assert_eq!(elsewhere.reloaded().app.page.series, harness.app.page.series);
}

#[test]
fn what_a_later_version_stored_is_not_overwritten() {
    let mut harness =
        Harness::visit("mode=worksheet".into(), [(KEY.into(), "9\u{1e}x".into())].into());
    harness.send(Msg::Toggle("A+A=B".into()));
    assert_eq!(
        (&harness.storage[KEY][..], puzzles(&harness.reloaded())),
        ("9\u{1e}x", vec!["A+A=B"])
    );
}

#[test]
fn back_and_a_reload_drop_nothing() {
    let mut harness = with_puzzles(&["  TO\n+ GO\n----\n OUT"]);
    let earlier = harness.entry();
    harness.send(app::Msg::Open("AB+B=BA".into()));
    assert!(!harness.app.address().fragment().contains("sheet"));
    harness.send(Msg::Toggle("AB+B=BA".into()));
    let mut harness = harness.reloaded();
    harness.send(app::Msg::Arrive(earlier));
    harness.send(Msg::Toggle("A+A=B".into()));
    assert_eq!(harness.texts(".sheet-letters")[..3], ["GOTU", "AB", "AB"]);
    assert_eq!(puzzles(&harness.reloaded()).len(), 3);
    assert_eq!(harness.storage[KEY], harness.app.page.series.write());
}

#[test]
fn a_links_series_is_kept_beside_the_teachers_own_once_it_is_changed() {
    let mut harness = with_puzzles(&["AB+B=BA"]);
    harness.send(app::Msg::Arrive(LINK.into()));
    assert_eq!(harness.storage.len(), 1);
    harness.click("Remove puzzle 1");
    assert_eq!(puzzles(&harness.reloaded()), puzzles(&harness));
    assert_eq!(
        (stored(&harness, "retenue.sheet:1").len(), stored(&harness, KEY)),
        (1, vec!["AB+B=BA".into()])
    );
}

#[test]
fn what_is_added_from_elsewhere_joins_the_teachers_own_and_not_a_links() {
    let mut harness = with_puzzles(&["AB+B=BA"]);
    harness.send(app::Msg::Arrive(LINK.into()));
    harness.send(app::Msg::Open("A+A=B".into()));
    harness.send(Msg::Toggle("A+A=B".into()));
    assert_eq!(stored(&harness, KEY), ["AB+B=BA", "A+A=B"]);
}

#[test]
fn a_teacher_without_a_sheet_keeps_the_one_that_is_changed() {
    let mut harness = Harness::open(LINK);
    harness.click("Remove puzzle 1");
    assert_eq!(stored(&harness, KEY).len(), 1);
}

#[test]
fn a_puzzle_added_before_the_page_is_whole_joins_the_stored_sheet() {
    let storage = with_puzzles(&["AB+B=BA"]).storage;
    late::set_arrived(false);
    let mut harness = Harness::visit("p=A%2BA=B".into(), storage);
    harness.send(Msg::Toggle("A+A=B".into()));
    late::set_arrived(true);
    harness.send(app::Msg::Complete);
    assert_eq!(stored(&harness, KEY), ["AB+B=BA", "A+A=B"]);
}

#[test]
fn a_sheet_that_cannot_be_stored_is_said_and_outlasts_a_reload() {
    let mut harness = with_puzzles(&["AB+B=BA"]);
    assert!(harness.texts("#unsaved").is_empty());
    harness.is_storage_full = true;
    harness.send(Msg::Toggle("A+A=B".into()));
    assert!(harness.text("#unsaved").contains("could not be saved"));
    harness.send(app::Msg::Mode(Mode::Solve));
    harness.click("#share");
    assert!(harness.text("dialog").contains("could not be saved"));
    let with_room = harness.reloaded();
    assert_eq!(puzzles(&with_room), ["AB+B=BA", "A+A=B"]);
    assert_eq!(with_room.storage[KEY], with_room.app.page.series.write());
    assert!(with_room.texts("#unsaved").is_empty());
}

#[test]
fn back_finds_a_sheet_that_was_emptied_before_a_reload() {
    let mut harness = with_puzzles(&["AB+B=BA"]);
    let earlier = harness.entry();
    harness.click("#clear");
    harness.send(Msg::Toggle("A+A=B".into()));
    let mut harness = harness.reloaded();
    harness.send(app::Msg::Arrive(earlier));
    assert_eq!(puzzles(&harness), ["AB+B=BA"]);
}

#[test]
fn undo_leaves_what_another_tab_added() {
    let mut harness = with_puzzles(&["AB+B=BA", "A+A=B"]);
    harness.click("Remove puzzle 1");
    harness.send(Msg::Restore(0, harness.storage[KEY].clone() + "\u{1e}TO+GO=OUT"));
    harness.click("#sheet-undo");
    assert_eq!(puzzles(&harness), ["AB+B=BA", "A+A=B", "TO+GO=OUT"]);
}

#[test]
fn puzzles_that_could_not_be_stored_come_back_if_another_tab_takes_their_room() {
    let mut harness = with_puzzles(&["AB+B=BA"]);
    let mut theirs = harness.app.page.series.clone();
    (0..MOST_PUZZLES).for_each(|number| theirs.add(&format!("A+{number}=B")));
    harness.is_storage_full = true;
    harness.send(Msg::Toggle("A+A=B".into()));
    harness.send(Msg::Restore(0, theirs.write()));
    assert_eq!(puzzles(&harness), Vec::from_iter(theirs.texts()));
    harness.send(Msg::Undo);
    assert_eq!(puzzles(&harness), ["AB+B=BA", "A+A=B"]);
}

#[test]
fn what_could_not_be_stored_joins_another_tabs_change() {
    for (mode, is_still_full) in [(Mode::Solve, true), (Mode::Worksheet, false)] {
        let mut harness = with_puzzles(&["AB+B=BA", "A+A=B"]);
        harness.is_storage_full = true;
        harness.send(Msg::Type(Field::Title, "Friday".into()));
        harness.send(app::Msg::Mode(mode));
        harness.send(Msg::Toggle("TO+GO=OUT".into()));
        harness.is_storage_full = is_still_full;
        harness.send(Msg::Restore(0, "2\u{1e}\u{1e}A+A=B\u{1e}AB+BA=CC".into()));
        let sheet = harness.app.page.series.write();
        assert_eq!(sheet, "3\u{1e}Friday\u{1e}A+A=B\u{1e}AB+BA=CC\u{1e}TO+GO=OUT");
        assert_eq!(harness.storage[KEY] != sheet, is_still_full);
        assert_eq!(harness.texts("#unsaved").len(), usize::from(is_still_full));
        harness.send(Msg::Undo);
        assert_eq!(puzzles(&harness), ["A+A=B", "AB+BA=CC"]);
    }
}

#[test]
fn a_removed_puzzle_keeps_its_place_and_can_come_back() {
    let mut harness = with_puzzles(&["A+A=B", "AB+B=BA", "TO+GO=OUT"]);
    harness.click("Remove puzzle 1");
    assert_eq!((puzzles(&harness).len(), harness.texts(".removed").len()), (2, 1));
    harness.click("Put this puzzle back");
    harness.click("#clear");
    harness.click("#sheet-undo");
    assert_eq!(puzzles(&harness), ["A+A=B", "AB+B=BA", "TO+GO=OUT"]);
}

#[test]
fn a_key_ends_with_one_solution_and_a_bounded_count() {
    let harness = with_puzzles(&["ABCDE+FGHIJ>KLMNO; base 30", "magic 5x5; numbers 1..25"]);
    let worksheet = &harness.app.components.worksheet;
    assert!(worksheet.entries.iter().all(|entry| entry.lack(&harness.app.page.series).is_none()));
    assert!(harness.text("#key").contains("At least 10,000 solutions"));
    assert!(worksheet.entries[1].grid.as_ref().unwrap().cells.iter().all(|cell| !cell.is_empty()));
}

#[test]
fn a_key_with_an_answer_missing_says_so_and_can_be_tried_again() {
    let mut harness = with_puzzles(&["A+A=B"]);
    harness.app.update(Msg::Toggle("TO+GO=OUT".into()).into());
    harness.app.page.effects.clear();
    assert_eq!(harness.text("#sheet-state"), "Preparing the sheet: 1 of 2");
    harness.send(Msg::Answered(Reply::Crashed));
    assert!(
        harness.text("#sheet-state").starts_with("No answer could be worked out for puzzle 2.")
    );
    harness.click("#sheet-retry");
    assert!(harness.text("#key").contains("G8O1T2U0"));
}

#[test]
fn what_cannot_be_read_or_held_is_said() {
    assert!(Harness::open("mode=worksheet&sheet=4%1EA+A=B").text(".note").contains("newer"));
    assert!(Harness::open("mode=worksheet&sheet=1%1EA+").text("#sheet").contains("cannot be read"));
    let mut harness = Harness::open("mode=worksheet&sheet=1");
    for number in 0..=MOST_PUZZLES {
        harness.send(Msg::Toggle(format!("AB+{number}=CD")));
    }
    assert_eq!(harness.text(".sheet-add"), "Series full (60)");
    harness.click("#sheet-make");
    assert_eq!(harness.text(".note"), "A series holds at most 60 puzzles.");
}

#[test]
fn a_square_that_was_pasted_with_its_sentences_is_drawn_and_has_a_key() {
    let pasted = "Complete the magic square with the numbers 1 to 9.\n2 _ _\n_ 5 _\n_ 3 _";
    let harness = with_puzzles(&[pasted]);
    assert_eq!(harness.texts(".square-cell").len(), 2 * 9);
    assert!(harness.text("#key").contains("2 7 6 9 5 1 4 3 8"), "{}", harness.text("#key"));
}

#[test]
fn a_link_with_an_oversized_title_or_puzzle_is_refused() {
    let long = "A+".repeat(100_000);
    for sheet in [format!("2%1E{long}%1EA+A=B"), format!("2%1EFriday%1E{long}")] {
        let harness = Harness::open(&format!("mode=worksheet&sheet={sheet}"));
        assert!(puzzles(&harness).is_empty());
        assert!(harness.text("#sheet-state").contains("too long"));
    }
}

#[test]
fn a_sheet_that_back_brings_after_emptying_says_that_it_is_not_kept_until_it_is() {
    let mut harness = with_puzzles(&["A+A=B", "TO+GO=OUT"]);
    let earlier = harness.entry();
    harness.send(Msg::Delete);
    let mut harness = Harness::visit(earlier, harness.storage.clone());
    assert!(harness.text(".note").contains("not kept on this device yet"));
    harness.click("#keep-sheet");
    assert!(harness.texts("#keep-sheet").is_empty());
    let next_visit = Harness::visit("mode=worksheet".into(), harness.storage.clone());
    assert_eq!(puzzles(&next_visit), ["A+A=B", "TO+GO=OUT"]);
}

#[test]
fn a_multiple_choice_is_printed_as_it_was_asked_and_the_key_names_the_option() {
    let question = "Which of the following could be the value of O?";
    let harness =
        with_puzzles(&[&format!("TWO+TWO=FOUR\n{question} (A) 1 (B) 2 (C) 3 (D) 4 (E) 9")]);
    let sheet = harness.text("#sheet");
    assert!(
        sheet.contains(question) && sheet.contains("(E) 9") && !sheet.contains("What is O"),
        "{sheet}"
    );
    assert!(harness.text("#key").contains("The answer is (D) 4."));
}

#[test]
fn a_guided_question_asks_for_nothing_that_is_given_and_tells_no_earlier_answer() {
    let mut harness = with_puzzles(&["ORGAN+BEAT=TENOR; A=1", "AB+BA=CDC; find A+B"]);
    harness.send(Msg::Switch(|it| &mut it.is_guided));
    let questions = harness.texts(".sheet-questions");
    assert!(
        !questions[0].contains("must A") && !questions.concat().contains("Remember"),
        "{questions:?}"
    );
}
