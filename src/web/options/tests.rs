use super::{Field, edit};
use crate::{
    cryptarithm::{notation::Keyword, puzzle::Extreme},
    language::Lang,
    web::{app::Msg, harness::Harness, node::Input},
};

fn typed(text: &str) -> Harness {
    let mut page = Harness::open("");
    page.send(Msg::Edit(text.into()));
    page
}

fn with_options(text: &str) -> Harness {
    let mut page = typed(text);
    page.click("#options");
    page
}

fn fill(page: &mut Harness, id: &str, value: &str) {
    page.fire(id, "input", &Input { value: value.into(), ..Input::default() });
}

fn text(page: &Harness) -> &str {
    &page.app.page.text
}

#[test]
fn the_first_screen_has_only_the_button() {
    assert_eq!(typed("SEND + MORE = MONEY").text(".options"), "Options");
}

#[test]
fn a_text_that_was_interpreted_says_how() {
    assert_eq!(typed("1AxA=9A").text(".options-read"), "Read as 1A × A = 9A");
    assert_eq!(typed("82*\n+1*9\n---\n***").text(".options-read"), "Read as 82? + 1?9 = ???");
}

#[test]
fn digits_and_base_edit_the_clauses_and_keep_what_was_typed() {
    let mut page = with_options(" TWO\n+TWO\n----\nFOUR");
    page.click("0");
    assert_eq!(text(&page), " TWO\n+TWO\n----\nFOUR; no zero");
    page.click("9");
    fill(&mut page, "#option-base", "8");
    assert_eq!(text(&page), " TWO\n+TWO\n----\nFOUR; base 8; digits 1..7");
    page.click("0");
    fill(&mut page, "#option-base", "10");
    assert_eq!(text(&page), " TWO\n+TWO\n----\nFOUR");
}

#[test]
fn conditions_are_added_and_removed() {
    let mut page = with_options("TWO+TWO=FOUR");
    for (subject, verb, value) in [("O", "even", ""), ("T", "=", "7")] {
        fill(&mut page, "#option-subject", subject);
        fill(&mut page, "#option-verb", verb);
        fill(&mut page, "#option-value", value);
        page.fire(".options-add", "submit", &Input::default());
    }
    fill(&mut page, "#option-find", "W");
    assert_eq!(text(&page), "TWO+TWO=FOUR; T = 7; O even; find W");
    page.click("Remove T = 7");
    fill(&mut page, "#option-direction", "min");
    fill(&mut page, "#option-extreme", "-FOUR");
    fill(&mut page, "#option-find", "");
    assert_eq!(text(&page), "TWO+TWO=FOUR; O even; min (−FOUR)");
}

#[test]
fn a_change_that_adds_no_rule_leaves_a_clause_asked_about() {
    let typed = "TWO+TWO=FOUR. Tom has 3 sisters.";
    let problem = crate::reader::read(typed, Lang::En);
    let puzzle = crate::reader::read_calculation("TWO+TWO=FOUR").unwrap();
    let change = edit::Change::Clause(Keyword::Extreme(Extreme::Min), String::new());
    assert_eq!(edit::changed((&problem, typed), &puzzle, change, Lang::En).unwrap(), typed);
}

#[test]
fn an_offer_that_adds_a_sentence_shows_that_sentence_alone() {
    let mut harness = Harness::open("");
    let text = "Complète ce carré magique à l’aide des nombres suivants : −4 ; −3 ; −1 ; 2 ; 4 ; 1.\n3 _ _\n−2 0 _\n_ _ _";
    harness.send(crate::web::app::Msg::Open(text.into()));
    assert_eq!(
        harness.text(".options-choices"),
        "Did you meanUtilise chaque nombre une seule fois."
    );
}

#[test]
fn a_square_that_one_unread_sentence_describes_can_be_given_with_the_controls() {
    let mut harness = Harness::open("");
    harness.send(crate::web::app::Msg::Open("Draw a wonky 4 by 4 magic square at once.".into()));
    assert_eq!((harness.texts("#add-rule").len(), harness.texts("#go-on").len()), (1, 0));
}

#[test]
fn an_or_is_one_chip() {
    let mut page = with_options("TWO+TWO=FOUR; T=7 || T=8; O even");
    page.click("Remove T = 7 or T = 8");
    assert_eq!(text(&page), "TWO+TWO=FOUR; O even");
}

#[test]
fn a_change_that_gives_no_puzzle_says_why_and_leaves_the_text() {
    let mut page = with_options("A+7=BC");
    fill(&mut page, "#option-find", "A+");
    assert_eq!(page.text(".options-fault"), "A word or a number is missing after “+”.");
    fill(&mut page, "#option-base", "5");
    assert_eq!(page.text(".options-fault"), "7 is not a digit in base 5.");
    assert_eq!(text(&page), "A+7=BC");
}

#[test]
fn a_fix_a_reading_and_a_nearby_rule_each_take_one_click() {
    for (start, choice, count) in [
        ("SEND++MORE=MONEY", "SEND + MORE = MONEY", "1"),
        ("SOLVE: TWO+TWO=FOUR", "TWO + TWO = FOUR", "7"),
        ("AA+BB=AA", "if a word may start with 0", "9"),
    ] {
        let mut page = typed(start);
        page.click(choice);
        assert_eq!(page.app.page.status.count, count, "{start}");
        assert_eq!(page.text(".options"), "Options");
    }
}

#[test]
fn each_condition_that_is_added_gets_exactly_one_chip() {
    let mut page = with_options("TWO+TWO=FOUR");
    for (subject, verb, value) in
        [("T+W", "=", "10"), ("FOUR", "multiple of", "4"), ("T + W", "=", "10")]
    {
        fill(&mut page, "#option-subject", subject);
        fill(&mut page, "#option-verb", verb);
        fill(&mut page, "#option-value", value);
        page.fire(".options-add", "submit", &Input::default());
    }
    assert_eq!(text(&page), "TWO+TWO=FOUR; T + W = 10; FOUR multiple of 4");
    assert_eq!(page.text(".options-fault"), "That condition is already there.");
    page.click("Remove T + W = 10");
    assert_eq!(text(&page), "TWO+TWO=FOUR; FOUR multiple of 4");
}

#[test]
fn a_pasted_problem_shows_the_role_of_each_sentence_and_the_right_option() {
    let page = typed("Good luck! AB + BA = AAC. Find B.\n(A) 9 (B) 6 (C) 3");
    assert!(
        page.text("#sentences").starts_with("Set asideGood luck!UsedFind B."),
        "{}",
        page.text("#sentences")
    );
    assert_eq!(page.text("#right-option"), "The answer is (A) 9.");
}

#[test]
fn a_field_that_cannot_be_read_is_not_solved_as_far_as_it_could() {
    let mut page = with_options("TWO+TWO=FOUR. What is the spread of T and W?");
    fill(&mut page, "#option-find", "T+W");
    fill(&mut page, "#option-find", "T+W+");
    page.click("Done, solve");
    assert_eq!(page.text(".options-fault"), "A word or a number is missing after “+”.");
    assert!(page.app.page.refusal.is_some());
    fill(&mut page, "#option-find", "T+W+O");
    page.click("Done, solve");
    assert!(page.app.page.refusal.is_none() && text(&page).ends_with("find T + W + O"));
}

#[test]
fn a_condition_that_is_already_there_does_not_hold_the_answer_back() {
    let mut page = with_options("GO + TA = US. G is even. O is too.");
    fill(&mut page, "#option-subject", "G");
    fill(&mut page, "#option-verb", "even");
    page.click("Done, solve");
    assert_eq!(page.app.page.status.count, "204");
}

#[test]
fn a_new_letter_is_pointed_out() {
    assert!(typed("SEND+MORE=MONEY; Z=8").text(".options-new").starts_with("Z is a new letter"));
}

#[test]
fn the_other_exercises_stay_on_offer_once_one_is_chosen() {
    let mut page = typed("Solve these:\na) COCA + COLA = OASIS\nb) PERE + MERE = BEBE");
    page.click("PERE + MERE = BEBE");
    page.click("COCA + COLA = OASIS");
    assert_eq!(page.app.page.text, "COCA + COLA = OASIS");
}

#[test]
fn several_exercises_go_on_a_worksheet_in_one_click() {
    let mut page = typed("a) AB + 37 = 6A\nb) TO + GO = OUT");
    page.click("#all-exercises");
    assert_eq!(Vec::from_iter(page.app.page.series.texts()), ["AB + 37 = 6A", "TO + GO = OUT"]);
}

#[test]
fn the_fields_follow_the_text_through_back_and_undo() {
    let question = |page: &Harness| page.app.components.options.drafts.concat();
    let mut page = Harness::open("p=TO%2BGO=OUT");
    let bare = question(&page);
    page.send(super::Msg::Type(Field::Find, "T".into()));
    let (asked, entry) = (question(&page), page.entry());
    page.send(Msg::Open("AB+B=BA; find A".into()));
    page.send(Msg::Arrive(entry));
    assert_eq!(question(&page), asked);
    page.send(super::Msg::Type(Field::Find, "G".into()));
    page.send(Msg::Undo);
    assert!(question(&page) == asked && asked != bare);
}
