use super::{Dialog, Msg};
use crate::{
    engine::{
        self, Status,
        make::{self, Kind, LEVELS},
    },
    explanation::Grade,
    language::Lang,
    square::generate::Kind as Numbers,
    web::{app, effect::Effect, harness::Harness, page::Mode, worksheet},
};

fn sharing(puzzle: &str) -> Harness {
    let mut harness = Harness::open("");
    harness.send(app::Msg::Open(puzzle.into()));
    harness.send(Msg::Open(Dialog::Share));
    harness
}

fn download(harness: &mut Harness, label: &str) -> String {
    harness.click(label);
    match harness.effects.pop() {
        Some(Effect::Download { content, .. }) => content,
        _ => panic!("{label} downloads nothing"),
    }
}

fn copied(harness: &mut Harness, button: &str) -> String {
    harness.click(button);
    match harness.effects.pop() {
        Some(Effect::Copy { text, .. }) => text,
        _ => panic!("{button} copies nothing"),
    }
}

fn texts_in(svg: &str) -> Vec<&str> {
    svg.split("</text>").filter_map(|text| text.rsplit('>').next()).collect()
}

fn made(kind: Kind, level: Grade) -> String {
    let mut job = make::start(make::Task::batch(kind, level, 1, 7), Lang::En).unwrap();
    let mut events = Vec::new();
    while job.advance(&mut events) == Status::Working {}
    match events.remove(0) {
        engine::Event::Make(make::Event::Made(text, _)) => text,
        other => panic!("{kind:?} at {level:?}: {other:?}"),
    }
}

/// Plays by hints alone, and says whether that solves the puzzle.
fn play_out(harness: &mut Harness) -> bool {
    harness.send(app::Msg::Mode(Mode::Play));
    (0..300).any(|_| {
        harness.click("#hint");
        !harness.texts(".right").is_empty()
    })
}

#[test]
fn the_page_the_key_the_files_and_play_agree_on_every_kind_of_generated_square() {
    for (numbers, level) in Numbers::ALL.into_iter().flat_map(|it| LEVELS.map(|level| (it, level)))
    {
        let text = made(Kind::Square(numbers), level);
        let mut harness = sharing(&text);
        let on_the_page = harness.app.components.square.shown().unwrap();
        let answer = harness.app.components.square.summary().reply.clone();
        let cells = &on_the_page.cells;
        assert_eq!(texts_in(&download(&mut harness, "Solution SVG"))[..9], *cells, "{text}");
        assert!(download(&mut harness, "Solutions CSV").lines().count() == 2, "{text}");

        harness.send(worksheet::Msg::Toggle(text.clone()));
        harness.send(Msg::Close);
        harness.send(app::Msg::Mode(Mode::Worksheet));
        let in_the_key = &harness.texts(".square-cell")[9..];
        assert!(in_the_key.iter().zip(cells).all(|(key, page)| key.contains(page)), "{text}");
        assert!(harness.text("#key").contains(&crate::markup::plain(&answer)), "{text}");

        assert!(play_out(&mut harness), "{text}");
        let played = &harness.storage[&format!("retenue.play:{text}")];
        for (cell, entry) in played.lines().filter_map(|line| line.split_once('\t')) {
            let (cell, entry) = (cell.parse().unwrap(), crate::square::notation::typeset(entry));
            let is_free = on_the_page.pencilled.contains(&cell);
            assert!(is_free || entry == cells[cell], "{text}: {entry} in cell {cell}");
        }
    }
}

#[test]
fn the_page_the_key_the_files_and_play_agree_on_every_kind_of_generated_sum() {
    let kinds = LEVELS.map(|level| (Kind::MissingDigits, level)).into_iter();
    for (kind, level) in kinds.chain([Grade::Easy, Grade::Medium].map(|it| (Kind::Letters, it))) {
        let text = made(kind, level);
        let mut harness = sharing(&text);
        let puzzle = harness.app.page.cryptarithm.clone().unwrap();
        let digits = harness.app.components.cryptarithm.solution().unwrap().to_vec();
        let sum = crate::cryptarithm::notation::Writer::typeset(&puzzle)
            .with(&digits)
            .arithmetic(Lang::En);
        let only_digits = |text: &str| text.replace(|next: char| !next.is_ascii_digit(), "");
        assert!(download(&mut harness, "Solutions CSV").contains(&sum), "{text}");
        let picture = only_digits(&texts_in(&download(&mut harness, "Solution SVG")).concat());

        harness.send(worksheet::Msg::Toggle(text.clone()));
        harness.send(Msg::Close);
        harness.send(app::Msg::Mode(Mode::Worksheet));
        let in_the_key = only_digits(harness.texts(".squared").last().unwrap());
        assert!(
            picture.starts_with(&in_the_key) && in_the_key.len() >= only_digits(&sum).len(),
            "{text}"
        );

        assert!(play_out(&mut harness) && harness.text("#said").contains(&sum), "{text}");
    }
}

#[test]
fn the_files_of_a_square_have_its_conditions_and_all_its_solutions() {
    let mut harness = sharing("magic * * * | * * * | * * *; numbers 1..9");
    for label in ["Puzzle SVG", "Reasoning Text", "Reasoning LaTeX", "Reasoning HTML"] {
        let conditions = crate::square::words::conditions(
            harness.app.components.square.square().unwrap(),
            Lang::En,
        );
        let first_words: String = crate::markup::plain(&conditions[0]).chars().take(20).collect();
        assert!(download(&mut harness, label).contains(&first_words), "{label}");
    }
    let mut harness = sharing("magic 1 * * * | * * * * | * * * * | * * * *; numbers 1..16");
    assert_eq!(download(&mut harness, "Solutions CSV").lines().count(), 1 + 416);
}

#[test]
fn share_on_a_worksheet_shares_that_worksheet_and_pupils_get_it_without_its_key() {
    let mut harness = Harness::open("p=SEND%2BMORE=MONEY&mode=worksheet&sheet=1-key%1ETO+GO=OUT");
    harness.send(Msg::Open(Dialog::Share));
    let [for_pupils, whole] = ["#copy-pupils", "#copy-link"].map(|id| copied(&mut harness, id));
    assert!(!for_pupils.contains("SEND") && !whole.contains("SEND"));
    assert_eq!(Harness::open(&whole).texts(".sheet-letters"), ["GOTU", "G8O1T2U0"]);
    let pupil = Harness::open(&for_pupils);
    assert!(pupil.app.page.is_pupil && pupil.texts(".sheet-letters") == ["GOTU"]);
}

#[test]
fn the_pupils_link_opens_the_game_and_no_link_has_a_query() {
    let mut harness = sharing("TO+GO=OUT");
    let links = ["#copy-pupils", "#copy-link", "#copy-snippet"].map(|id| copied(&mut harness, id));
    assert!(links.iter().all(|link| !link.contains('?')));
    let page = Harness::open(&links[0]).app.page;
    assert!(page.is_pupil && page.mode == Mode::Play && page.text == "TO+GO=OUT");
}
