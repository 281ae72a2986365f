use super::Msg;
use crate::web::{app, harness::Harness, page::Mode};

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
fn the_list_can_be_sorted_by_grade() {
    let mut page = making("p=");
    page.click("True in words");
    page.click("Easiest first");
    let grades: Vec<_> =
        page.app.components.make.listed().iter().map(|puzzle| puzzle.1.unwrap()).collect();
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
