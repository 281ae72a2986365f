use crate::web::{
    app,
    day::Day,
    effect::Effect,
    harness::Harness,
    node::Input,
    page::{Mode, View},
    shell::shortcut,
};

/// Two puzzles, the first with an instruction.
pub const SERIES: &str = "mode=worksheet&sheet=3%1EWeek%201%1F6B%1EA+A=B;A=2%1FNo%20calculator\
    %1Emagic%202%207%206|9%205%201|4%203%20*";

pub fn enter(harness: &mut Harness, field: &str, value: &str) {
    harness.fire(field, "input", &Input { value: value.into(), ..Input::default() });
}

/// Plays the series with these entries, and gives the code.
pub fn hand_in(name: &str, digit: &str, cell: &str) -> String {
    let mut pupil = Harness::open(&format!("{SERIES}&role=pupil"));
    enter(&mut pupil, "#pupil-name", name);
    pupil.click("#start");
    enter(&mut pupil, "#spot-0", digit);
    pupil.click("#next-item");
    pupil.click("#hint");
    enter(&mut pupil, "#cell-8", cell);
    pupil.click("#to-series");
    pupil.text("#code")
}

#[test]
fn a_pupil_plays_in_order_finds_the_work_again_and_ends_with_a_code() {
    let mut pupil = Harness::open(&format!("{SERIES}&role=pupil"));
    assert!(pupil.texts("#code").is_empty());
    pupil.click("#start");
    assert_eq!(pupil.text("#instruction"), "No calculator");
    enter(&mut pupil, "#spot-0", "4");
    pupil.click("#next-puzzle");
    let mut pupil = Harness::visit(format!("{SERIES}&role=pupil").into(), pupil.storage);
    assert!(pupil.text("#homework").contains("1 of 2 solved"));
    pupil.click("Continue");
    enter(&mut pupil, "#cell-8", "8");
    let mut pupil = pupil.reloaded();
    pupil.click("#hand-in");
    assert!(pupil.text("#homework").contains("Write your name"));
    enter(&mut pupil, "#pupil-name", "Léa");
    assert!(pupil.text("#code").starts_with("RT1-") && pupil.text("#code").len() < 60);
    assert_eq!(pupil.reloaded().text("#code"), pupil.text("#code"));

    pupil.click("#other-pupil");
    pupil.click("#wipe");
    pupil.click("#start");
    assert!(pupil.texts("#next-puzzle").is_empty());
    assert!(pupil.reloaded().texts("#next-puzzle").is_empty());
}

#[test]
fn without_storage_the_work_lasts_as_long_as_the_page() {
    let mut pupil = Harness::open(&format!("{SERIES}&role=pupil&item=1"));
    pupil.is_storage_full = true;
    enter(&mut pupil, "#spot-0", "4");
    pupil.send(app::Msg::Open("B+B=C".into()));
    pupil.send(app::Msg::Arrive(format!("{SERIES}&role=pupil").into()));
    assert!(pupil.text("#homework").contains("1 of 2 solved"));
}

#[test]
fn a_clicker_goes_through_each_puzzle_and_back() {
    let mut wall = Harness::open(SERIES);
    wall.click("#project");
    let press = |wall: &mut Harness, key: &str| {
        wall.send(shortcut(&wall.app, &Input { key: key.into(), ..Input::default() }).unwrap());
        (wall.app.page.item, wall.app.page.steps.position)
    };
    assert_eq!((wall.app.page.view, wall.app.page.shows_answers()), (View::Present, false));
    let steps = wall.app.page.steps.places.len();
    (1..=steps).for_each(|step| assert_eq!(press(&mut wall, "PageDown"), (Some(0), step)));
    assert_eq!(press(&mut wall, "PageDown"), (Some(1), 0));
    assert!(!wall.app.page.shows_answers());
    assert_eq!(press(&mut wall, "PageUp"), (Some(0), steps));
    assert_eq!(wall.reloaded().app.address(), wall.app.address());
    press(&mut wall, "Escape");
    assert_eq!((wall.app.page.mode, wall.texts("#sheet").len()), (Mode::Worksheet, 1));
}

#[test]
fn a_blog_has_its_title_and_hears_once_of_each_puzzle_solved() {
    let mut frame = Harness::open(&format!("{SERIES}&view=embed"));
    assert_eq!(frame.text(".series-heading"), "Week 16B");
    frame.click("#hint");
    enter(&mut frame, "#spot-0", "4");
    frame.click("#next-puzzle");
    frame.click("#previous-item");
    let told = frame.effects.iter().filter_map(|it| match it {
        Effect::Solved { puzzle, hints } => Some((&puzzle[..], *hints)),
        _ => None,
    });
    assert_eq!(Vec::from_iter(told), [("A+A=B;A=2", 1)]);
    assert!(Harness::open(&format!("{SERIES}&view=embed&hints=0")).texts("#hint").is_empty());
}

#[test]
fn no_way_leads_to_the_solution_before_its_day() {
    for view in ["view=embed", "view=present", "mode=solve", "step=9", "role=pupil"] {
        let link = format!("p=TO+GO=OUT&reveal=2027-01-15&{view}");
        let mut page = Harness::open(&link);
        page.send(app::Msg::Mode(Mode::Solve));
        assert_eq!(page.text("#held-back"), "The solution comes on 15 January 2027.");
        (0..9).for_each(|_| page.click("#hint"));
        assert!(!page.text("main").contains("O = 1") && page.texts("#teachers").is_empty());

        page.app.page.date = Day::read("2027-01-15").unwrap();
        page.send(app::Msg::Arrive(link.into()));
        page.send(app::Msg::Mode(Mode::Play));
        page.click("#reasoning");
        assert_eq!(page.app.page.mode, Mode::Solve);
    }
    assert!(
        Harness::open(&format!("{SERIES}&reveal=2027-01-15").replace("=3", "=3-key"))
            .texts("#key")
            .is_empty()
    );
}
