use super::{
    Choice, Msg,
    sheet::{MOST_PUZZLES, Sheet},
};
use crate::web::{app, harness::Harness, page::Mode};

/// A link of version 1. Every later page must still read it.
const LINK: &str =
    "mode=worksheet&sheet=1-key-reasoning%1ETO+GO=OUT%1Emagic%2015%20*%2035|50%20*%20?|25%20*%20*";

#[test]
fn a_link_gives_the_puzzles_and_a_key_that_stays_off_their_sheet() {
    let mut harness = Harness::open(LINK);
    let (sheet, key) = (harness.text("#sheet"), harness.text("#key"));
    assert_eq!(harness.texts(".sheet-letters"), ["GOTU", "G8O1T2U0"]);
    assert!(key.contains("O = 1") && key.contains("45"), "{key}");
    assert_eq!(harness.texts(".square-cell").len(), 2 * 9);
    assert!(!sheet.contains("45") && !sheet.contains('8'), "{sheet}");

    harness.send(Msg::ToggleReasoning);
    assert!(harness.texts(".sheet-steps").is_empty());
    harness.send(Msg::ToggleKey);
    assert!(harness.texts("#key").is_empty());
    assert_eq!(harness.text("#sheet"), sheet);
    let reopened = Harness::open(&harness.app.address().fragment());
    assert_eq!((reopened.text("#sheet"), reopened.text("#key")), (sheet, String::new()));
}

#[test]
fn kinds_add_up_and_each_puzzle_gets_its_answer() {
    let mut harness = Harness::open("mode=worksheet");
    harness.send(Msg::Choose(Choice::Count, 1));
    for kind in 1..=6 {
        harness.send(Msg::Choose(Choice::Kind, kind));
        harness.click("#sheet-make");
    }
    let entries = &harness.app.components.worksheet.entries;
    assert_eq!(entries.len(), 12);
    assert!(entries.iter().all(|entry| entry.digits.is_some() || !entry.cells.is_empty()));
}

#[test]
fn puzzles_are_collected_while_browsing() {
    let mut harness = Harness::open("");
    let texts = ["  TO\n+ GO\n----\n OUT", "A+A=B", "AB+B=BA"];
    for text in [texts[0], texts[1], texts[2], texts[1]] {
        harness.send(Msg::Toggle(text.into()));
    }
    harness.send(app::Msg::Mode(Mode::Worksheet));
    assert_eq!(Sheet::read(&harness.app.page.sheet).unwrap().puzzles, [texts[0], texts[2]]);
    harness.click("Remove puzzle 1");
    assert_eq!(harness.texts(".sheet-letters"), ["AB", "A8B9"]);
}

#[test]
fn what_cannot_be_read_or_held_is_said() {
    assert!(Harness::open("mode=worksheet&sheet=2%1EA+A=B").text(".note").contains("newer"));
    assert!(Harness::open("mode=worksheet&sheet=1%1EA+").text("#sheet").contains("cannot be read"));
    let mut harness = Harness::open("mode=worksheet&sheet=1");
    for number in 0..=MOST_PUZZLES {
        harness.send(Msg::Toggle(format!("AB+{number}=CD")));
    }
    assert_eq!(harness.text(".note"), "A worksheet holds at most 60 puzzles.");
}
