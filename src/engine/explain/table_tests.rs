//! What the rows of a table say, and when a case is taken out of it.

use super::soundness::assert_sound;
use crate::{
    explanation::{Explanation, Scene, Table},
    language::Lang,
    markup::plain,
    paused::finish,
};

fn told(text: &str) -> Explanation {
    finish(assert_sound(text).worded(Lang::En))
}

fn tables(told: &Explanation) -> impl Iterator<Item = &Table> {
    told.steps.iter().filter_map(|step| step.table.as_ref())
}

/// Those that a reader is shown before opening any.
fn rows(text: &str) -> Vec<String> {
    let told = told(text);
    tables(&told).flat_map(|table| &table.rows).map(|row| plain(&row.cells.join(" | "))).collect()
}

#[test]
fn the_first_row_to_find_a_digit_in_a_column_names_it() {
    let rows = rows("PEAR+APPLE=GRAPE");
    assert!(rows[0].starts_with("A = 1 | G = 2, L = 4 (tens) | hundreds: "), "{rows:#?}");
    assert!(rows[2].starts_with("A = 3 | G = 4, L = 2 | hundreds: "), "{rows:#?}");
}

#[test]
fn a_row_gives_each_reason_that_takes_thought() {
    for (text, expected) in [
        ("TWO+TWO=FOUR", "R = 8; tens: only 3 + 3 = 6 works (1, 4 taken)"),
        ("NINE-TEN=TWO", "T is 5 or 6 (7, 8 taken; I ≠ T) | I would be 1 or 3, but both are taken"),
        ("APPLE+LEMON=BANANA", "P + 2 + carry is at most 8 + 2 + 1 = 11 (9 is taken)"),
        ("APPLE+LEMON=BANANA", "6 + M + 1 is at most 6 + 8 + 1 = 15 (9 is taken)"),
        ("SIX+SEVEN+SEVEN=TWENTY", "is at least 5 + 2 + 2 + 1 = 10, too large for N"),
        ("6?8/??=?7", "629, 666, but neither matches 6a8"),
        ("6?8/??=?7", "only 24 × 27 = 648 works"),
        ("WRONG+WRONG=RIGHT; no zero; max RIGHT", "H would be 0 or 4, but"),
        ("ABCD-DCBA=BDAC", "hundreds receive nothing, C = 3 | tens: B + 8 + 1 is at least 9"),
        ("CROSS+ROADS=DANGER", "C = 8, carry 1 | A = 3"),
        ("NINE-TEN=TWO", "so T is 6 or 7 (1, 8, 9 taken)"),
        ("EAT+AT=TEA", "A = 6, no carry | E = 2"),
        ("HERBE+TERRE=FORET", "H = 1 (2, 3, 4, 5 taken; no leading 0), so F would be 5, like O"),
        ("BASS+OBOE=CELLO", "A = 0 (hundreds) | 4066 + 9493 = 13559"),
        ("FORTY+TEN+TEN=SIXTY", "T = 7, R = 8 | X = 3"),
        ("AB*B=CAB", "5 × A + 3 = 10 × C, but 5 × A + 3 ends in 3 or 8"),
        ("AB*B=1AB", "A × 0 = 0 is too small for 10 + A"),
        ("ABC+CBA=DDD; max ABC", "C + 8 is at least 1 + 8 = 9"),
        ("AB*6=CBA", "61 × 6 = 366, which does not match C16"),
        ("VK*FR=KVVC", "52 × 49 = 2548 is too small for 255C"),
    ] {
        let rows = rows(text);
        assert!(rows.iter().any(|row| row.contains(expected)), "{text}: {rows:#?}");
    }
}

#[test]
fn a_second_split_in_a_table_has_a_row_that_says_where_its_cases_come_from() {
    let (text, above) = (
        "??5*?=3?45",
        "c = 7 | tens: only 3 × 7 + 3 = 24 works, so b = 3 | hundreds: a × 7 + 2 = 30 + d, so a is 4 or 5",
    );
    let (rows, told) = (rows(text), told(text));
    let rank = rows.iter().position(|row| row == above).unwrap_or_else(|| panic!("{rows:#?}"));
    assert!(rows[rank + 1..][..2].iter().all(|row| row.starts_with("c = 7, a = ")));
    let row = &tables(&told).next().unwrap().rows[rank];
    assert_eq!((row.ending, told.in_order()[row.last_step as usize].cases.len()), (None, 2));
}

#[test]
fn a_case_with_no_room_for_its_own_cases_says_how_it_splits_and_what_it_finds() {
    let rows = rows("GOOD+DOG=FIDO");
    let summed = "O = 8 | tens: 8 + 8 + carry ends in D, so D is 6 or 7 | 2 cases; one gives 2886 + 682 = 3568";
    assert!(rows.len() == 12 && rows.iter().any(|row| row == summed), "{rows:#?}");
    // The room that is left goes to a case that holds.
    assert!(rows.iter().any(|row| row.ends_with("| 5449 + 945 = 6394")), "{rows:#?}");
}

#[test]
fn a_case_that_is_too_long_for_its_row_goes_on_in_a_second() {
    let text = "PP*SM=BKSP";
    let (rows, told) = (rows(text), told(text));
    let rank = rows.iter().position(|it| it.starts_with("M = 9 (continued) | tens")).unwrap();
    assert!(rows[rank - 1].ends_with("| P = 5"), "{rows:#?}");
    let [first, second] = [rank - 1, rank].map(|it| &tables(&told).next().unwrap().rows[it]);
    assert!(
        first.ending.is_none() && second.ending.is_some() && first.last_step < second.last_step
    );
}

#[test]
fn a_letter_is_not_narrowed_down_for_cases_that_can_do_without() {
    let told = told("HERE+SHE=COMES");
    assert!(told.steps.len() <= 4, "{:#?}", Vec::from_iter(told.steps.iter().map(|it| &it.text)));
}

#[test]
fn the_one_case_that_holds_is_not_hidden_behind_its_row() {
    for text in ["CROSS+ROADS=DANGER", "APPLE+LEMON=BANANA", "POINT+ZERO=ENERGY"] {
        let rows = rows(text);
        assert!(rows.iter().all(|row| !row.contains("one gives")), "{rows:#?}");
    }
}

#[test]
fn a_blank_with_no_name_is_given_no_digit() {
    for text in ["4?*?7=1?9?; rows ???, ???", "1???/?7=4?; rows ???, ???, ???, 0"] {
        let told = told(text);
        let cases = told.in_order().into_iter().flat_map(|step| &step.cases);
        let said = Vec::from_iter(cases.map(|case| plain(&case.text)).chain(rows(text)));
        assert!(said.len() > 4 && said.iter().all(|it| !it.contains(" ? = ")), "{said:#?}");
    }
}

#[test]
fn no_digit_leaves_a_list_of_cases_for_a_reason_that_is_not_said() {
    for (text, expected) in [
        ("CROSS+ROADS=DANGER", "With S = 0 or 5, R would be 0, but no number starts with 0."),
        ("MOM+MOM+NO=BOOK", "O ≠ M"),
        ("CHAT+CHAT=MINOU; C=7; T even", "4 is taken, U ≠ T and T is even"),
    ] {
        let said = Vec::from_iter(told(text).in_order().iter().map(|step| plain(&step.text)));
        assert!(said.iter().any(|it| it.contains(expected)), "{said:#?}");
    }
}

#[test]
fn a_row_marks_no_digit_as_proved() {
    let told = told("CROSS+ROADS=DANGER");
    let cells = Vec::from_iter(tables(&told).flat_map(|it| &it.rows).flat_map(|it| &it.cells));
    assert!(cells.iter().any(|it| plain(it).contains("O = 3")), "{cells:#?}");
    assert!(cells.iter().all(|it| !it.contains('*')), "{cells:#?}");
}

#[test]
fn two_lists_in_one_sentence_are_not_to_be_paired_off_in_order() {
    let said = Vec::from_iter(told("NO+NO+TOO=LATE").steps.iter().map(|step| plain(&step.text)));
    let expected = "With O = 3 or 7, E would get a taken digit (1 or 9).";
    assert!(said.iter().any(|it| it.contains(expected)), "{said:#?}");
}

#[test]
fn every_step_of_a_case_shows_what_the_case_supposes() {
    let told = told("???*??=?????; rows ????, ????; digits 2,3,5,7");
    let digits = |scene: &Scene| match scene {
        Scene::Cryptarithm(board) => Vec::from_iter(board.candidates.iter().map(|it| it.single())),
        Scene::Square(_) => Vec::new(),
    };
    for case in told.in_order().into_iter().flat_map(|step| &step.cases) {
        let (supposed, shown) =
            (digits(case.start.as_ref().unwrap()), digits(&case.steps[0].scene));
        assert!(supposed.iter().zip(&shown).all(|(a, b)| a.is_none() || a == b), "{}", case.text);
    }
}
