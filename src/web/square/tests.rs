use crate::web::{harness::Harness, node::Input};

fn open(puzzle: &str, rest: &str) -> Harness {
    Harness::open(&format!("p={}{rest}", puzzle.replace('+', "%2B").replace(' ', "%20")))
}

fn enter(page: &mut Harness, target: &str, value: &str) {
    page.fire(target, "input", &Input { value: value.into(), ..Input::default() });
}

/// The large grid, with any corner tag right after its cell.
fn grid(page: &Harness) -> String {
    page.text("#grid").trim().to_owned()
}

#[test]
fn typing_in_cells_writes_the_text_and_completes_the_square() {
    let mut page = open("magic * * * | * * * | * * *", "");
    assert_eq!(grid(&page), "");
    for (cell, typed) in [("#cell-0", "1 1/2"), ("#cell-2", "3,5"), ("#cell-4", "3")] {
        enter(&mut page, cell, typed);
    }
    assert_eq!(page.app.page.text, "magic (1 1/2) * 3,5 | * 3 * | * * *");
    assert_eq!(grid(&page), "1,5 4 3,5 5 3 1 2,5 2 4,5");
}

#[test]
fn a_faulty_cell_is_marked_and_the_others_stay() {
    let mut page = open("magic 8 * 6 | * 5 * | * * *", "");
    enter(&mut page, "#cell-1", "x²");
    assert_eq!(
        (page.texts(".faulty"), grid(&page)),
        (vec!["x²".to_owned()], "8 x² 6  5".to_owned())
    );
    assert!(page.text("#refusal").contains("not linear"));
}

#[test]
fn the_givens_that_clash_are_marked() {
    assert_eq!(open("magic 1 * 4 | * 5 * | 6 * 8", "").texts(".faulty"), ["1", "5", "8"]);
}

#[test]
fn a_slider_moves_through_a_family() {
    let mut page = open("magic * 80 * | * * 56 | * * *", "");
    assert_eq!(grid(&page), "−12 80 −68 −56 0 56 68 −80 12");
    assert_eq!(page.texts(".square-slider"), ["M = 0"]);
    page.send(super::Msg::Slide(0, 10));
    assert_eq!(grid(&page), "−2 80 −48 −36 10 56 68 −60 22");
    assert_eq!(page.app.components.square.solutions()[0][4], "10");
}

#[test]
fn a_parameter_of_the_puzzle_stays_a_letter() {
    assert!(grid(&open("magic x-2 * 2x-4 | x-3 * * | 2-2x * *", "")).ends_with("3x − 5 −x"));
}

#[test]
fn every_solution_can_be_reached_by_paging() {
    let mut page = open("magic * * * | * 6 * | * * *; positive integers", "");
    assert_eq!(page.app.page.status.count, "61");
    let mut all = page.app.components.square.solutions();
    page.click("Next page");
    all.extend(page.app.components.square.solutions());
    all.sort();
    all.dedup();
    assert_eq!(all.len(), 61);
}

#[test]
fn present_gives_nothing_away_before_its_step() {
    let mut page = open("magic 15 * 35 | 50 * ? | 25 * *", "&view=present");
    assert!(!page.text("main").contains("10") && !page.text("main").contains("90"));
    page.click("Show all");
    assert!(grid(&page).contains("10") && page.text("#status").contains("? = 10"));
}
