use super::{Choice, Msg, words::KEY};
use crate::web::{app, effect::Effect, harness::Harness, page::Mode};

fn making(query: &str) -> Harness {
    let mut page = Harness::open(query);
    page.send(app::Msg::Mode(Mode::Make));
    page
}

#[test]
fn typed_words_give_graded_puzzles_that_open_and_are_still_there_on_return() {
    let mut page = making("p=");
    page.send(Msg::Words("send more money r2d2".into()));
    page.wait();
    assert_eq!(page.texts(".make-text"), ["SEND + MORE = MONEY"]);
    assert_ne!(page.text(".make-grade"), "…");
    assert!(page.text(".make-note").contains("r2d2"));
    page.click(".make-puzzle");
    assert_eq!((&page.app.page.text[..], page.app.page.mode), ("SEND+MORE=MONEY", Mode::Solve));
    page.post(app::Msg::Mode(Mode::Make));
    assert_eq!(page.texts(".make-puzzle").len(), 1);
}

#[test]
fn a_pasted_list_starts_at_once_and_a_keystroke_waits_for_the_next() {
    let mut page = making("p=");
    page.send(Msg::Words("send, more, money, less".into()));
    assert!(page.texts(".make-text").contains(&"SEND + MORE = MONEY".into()));
    page.send(Msg::Words("sends, more, money, less".into()));
    assert!(page.texts(".make-text").contains(&"SEND + MORE = MONEY".into()));
    page.wait();
    assert!(!page.texts(".make-text").contains(&"SEND + MORE = MONEY".into()));
}

#[test]
fn the_list_can_be_sorted_by_grade() {
    let mut page = making("p=");
    page.click("True in words");
    page.click("Easiest first");
    let grades: Vec<_> = page
        .app
        .components
        .make
        .listed()
        .iter()
        .map(|made| (made.grade.unwrap(), made.effort))
        .collect();
    assert!(grades.len() > 1 && grades.is_sorted(), "{grades:?}");
}

#[test]
fn every_kind_of_square_is_previewed_as_a_grid() {
    let mut page = making("p=magic * * * | * * * | * * *&lang=fr");
    for index in 0..5 {
        page.send(Msg::Choose(super::Choice::Numbers, index));
        let grids = page.texts(".make-grid");
        assert_eq!(grids.len(), 8);
        assert!(
            grids.iter().all(|cells| cells.contains(char::is_numeric) && !cells.contains('*')),
            "{grids:?}"
        );
    }
}

#[test]
fn the_puzzle_on_show_can_be_made_unique() {
    let mut page = making("p=TWO+TWO=FOUR");
    page.click("Give digits");
    assert!(page.text(".make-note").starts_with("One given digit"));
    assert!(page.text(".make-puzzle").starts_with("TWO + TWO = FOUR; "));
}

#[test]
fn a_theme_or_a_file_never_loses_the_list_and_nor_does_a_reload() {
    let mut page = making("p=");
    page.send(Msg::Words("send more money".into()));
    page.click("Animals");
    page.click("Music");
    assert_eq!(page.storage[KEY], "2\nsend more money");
    page.click("#make-bring-back");
    assert_eq!(page.texts(".make-text"), ["SEND + MORE = MONEY"]);
    page.send(Msg::File(Some("to go out".into())));
    page.click("#make-bring-back");
    assert_eq!(page.texts(".make-text"), ["SEND + MORE = MONEY"]);

    let mut reloaded = Harness::open("p=");
    reloaded.storage = page.storage;
    reloaded.send(app::Msg::Mode(Mode::Make));
    assert_eq!(reloaded.texts(".make-text"), ["SEND + MORE = MONEY"]);
}

#[test]
fn the_columns_of_an_export_are_offered() {
    let mut page = making("p=");
    page.send(Msg::File(Some("NOM;Prénom\nTO;Send\nGO;More\nOUT;Money".into())));
    assert_eq!(page.texts(".make-text"), ["SEND + MORE = MONEY"]);
    page.click("NOM");
    page.click("Prénom");
    assert_eq!(page.texts(".make-text"), ["TO + GO = OUT"]);
}

#[test]
fn a_long_list_stays_out_of_the_box_and_a_workbook_is_refused() {
    let mut page = making("p=");
    page.send(Msg::Words("send more money".into()));
    page.send(Msg::File(Some("PK\u{3}\u{4}\0".into())));
    assert!(page.text(".make-note").contains("CSV"));
    page.post(Msg::File(Some("word\n".repeat(10_000))));
    assert_eq!([page.texts("#make-words").len(), page.texts("#make-long-list").len()], [0, 1]);
}

#[test]
fn leaving_or_stopping_pauses_the_work_and_never_starts_it_again() {
    let mut page = making("p=");
    page.post(Msg::Choose(super::Choice::Theme, 0));
    let mut asked_of_the_worker = |message: app::Msg| {
        page.app.update(message);
        let effects = std::mem::take(&mut page.app.page.effects);
        let about_make = |effect| match effect {
            Effect::Run { name: super::TASK, .. } => Some("run"),
            Effect::Cancel(super::TASK) => Some("cancel"),
            Effect::Pause(super::TASK) => Some("pause"),
            Effect::Resume(super::TASK) => Some("resume"),
            _ => None,
        };
        effects.into_iter().filter_map(about_make).collect::<Vec<_>>()
    };
    assert_eq!(
        asked_of_the_worker(app::Msg::Open("magic 8 1 6 | * * * | * * *".into())),
        ["pause"]
    );
    assert_eq!(asked_of_the_worker(app::Msg::Mode(Mode::Make)), ["resume"]);
    assert_eq!(asked_of_the_worker(Msg::Stop.into()), ["pause"]);
    assert_eq!(asked_of_the_worker(Msg::GoOn.into()), ["resume"]);
}

#[test]
fn no_theme_edit_or_reload_loses_a_list() {
    let mut page = Harness::open("mode=make");
    page.send(Msg::Words("Léa\nHugo".into()));
    for theme in [0, 1] {
        page.send(Msg::Choose(Choice::Theme, theme));
        page.send(Msg::Words(format!("{} extra", page.app.components.make.words.text)));
    }
    let mut page = page.reloaded();
    assert!(page.app.components.make.words.text.ends_with(" extra"));
    page.click("#make-bring-back");
    let words = &page.reloaded().app.components.make.words;
    assert_eq!((&words.text[..], words.set_aside.len()), ("Léa\nHugo", 2));
    page.click("Delete");
    assert_eq!(page.reloaded().texts(".bring-back").len(), 1);
    page.click("#make-put-back");
    assert_eq!(page.reloaded().texts(".bring-back").len(), 2);
}

#[test]
fn another_tab_replaces_the_stored_list_but_not_one_that_could_not_be_stored() {
    for (is_storage_full, kept) in [(false, &[][..]), (true, &["Léa Hugo"])] {
        let mut page = Harness::open("mode=make");
        page.send(Msg::Words("Léa".into()));
        page.is_storage_full = is_storage_full;
        page.send(Msg::Words("Léa Hugo".into()));
        page.send(Msg::Restore("2\nTom".into()));
        let words = &page.app.components.make.words;
        assert_eq!(words.text, "Tom");
        assert_eq!(words.set_aside, kept);
    }
}

#[test]
fn undo_takes_back_a_file_or_a_theme_and_goes_no_further() {
    let mut page = Harness::open("mode=make");
    page.send(Msg::Words("Tom".into()));
    page.send(Msg::File(Some("Léa".into())));
    for replacing in [Msg::File(Some("Hugo".into())), Msg::Choose(Choice::Theme, 0)] {
        page.send(replacing);
        [Msg::Undo, Msg::Undo].into_iter().for_each(|undo| page.send(undo));
        assert_eq!(page.app.components.make.words.text, "Léa");
    }
}
