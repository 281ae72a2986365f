use super::{Dialog, Msg};
use crate::{
    engine::{
        self, Status,
        make::{self, Kind, LEVELS},
    },
    explanation::Grade,
    language::Lang,
    square::generate::Kind as Numbers,
    text::share as text,
    web::{app, effect::Effect, harness::Harness, page::Mode, steps, worksheet},
};

fn sharing(puzzle: &str) -> Harness {
    let mut harness = Harness::open("");
    harness.send(app::Msg::Open(puzzle.into()));
    harness.send(Msg::Open(Dialog::Share));
    harness
}

fn exporting(puzzle: &str) -> Harness {
    let mut harness = sharing(puzzle);
    harness.send(Msg::Open(Dialog::Export));
    harness
}

fn download(harness: &mut Harness, label: &str) -> String {
    harness.click(label);
    match harness.effects.pop() {
        Some(Effect::Download { content, .. }) => content,
        _ => panic!("{label} downloads nothing"),
    }
}

fn only_digits(text: &str) -> String {
    text.chars().filter(char::is_ascii_digit).collect()
}

fn copied(harness: &mut Harness, button: &str) -> String {
    harness.click(button);
    match harness.effects.pop() {
        Some(Effect::Copy { text, .. }) => text,
        _ => panic!("{button} copies nothing"),
    }
}

fn texts_in(svg: &str) -> Vec<String> {
    let untagged = |element: &str| {
        let inside = element.split("</text>").next().unwrap();
        inside.split('<').filter_map(|it| it.rsplit('>').next()).collect()
    };
    svg.split("<text").skip(1).map(untagged).collect()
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
        let mut harness = exporting(&text);
        let on_the_page = harness.app.components.square.shown().unwrap();
        let answer = harness.app.components.square.summary().reply.clone();
        let cells = &on_the_page.cells;
        let picture = download(&mut harness, "Solution SVG");
        let large = picture.lines().filter(|line| line.contains("middle"));
        assert_eq!(texts_in(&large.collect::<String>())[..9], *cells, "{text}");
        assert!(download(&mut harness, "Solutions CSV").lines().count() == 2, "{text}");

        harness.send(worksheet::Msg::Toggle(text.clone()));
        harness.send(Msg::Close);
        harness.send(app::Msg::Mode(Mode::Worksheet));
        let in_the_key = &harness.texts(".square-cell")[9..];
        assert!(in_the_key.iter().zip(cells).all(|(key, page)| key.contains(page)), "{text}");
        assert!(harness.text("#key").contains(&crate::markup::plain(&answer)), "{text}");

        assert!(play_out(&mut harness), "{text}");
        let played = &harness.storage[&format!("retenue.play:{text}")];
        let entries = played.lines().filter_map(|line| line.split_once('\t'));
        for (cell, entry) in
            entries.filter(|it| it.0.starts_with(|first: char| first.is_ascii_digit()))
        {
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
        let mut harness = exporting(&text);
        let puzzle = harness.app.page.cryptarithm.clone().unwrap();
        let digits = harness.app.components.cryptarithm.solution().unwrap().to_vec();
        let sum = crate::cryptarithm::notation::Writer::typeset(&puzzle)
            .with(&digits)
            .arithmetic(Lang::En);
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

        let (is_solved, said) = (play_out(&mut harness), harness.text("#said"));
        assert!(is_solved && said.replace('\u{a0}', " ").contains(&sum), "{text}: {said}");
    }
}

#[test]
fn the_files_of_a_square_have_its_conditions_and_all_its_solutions() {
    let mut harness = exporting("magic * * * | * * * | * * *; numbers 1..9");
    for label in ["Puzzle SVG", "Reasoning Text", "Reasoning LaTeX", "Reasoning HTML"] {
        let conditions = crate::square::words::conditions(
            harness.app.components.square.square().unwrap(),
            Lang::En,
        );
        let first_words: String = crate::markup::plain(&conditions[0]).chars().take(20).collect();
        assert!(download(&mut harness, label).contains(&first_words), "{label}");
    }
    let mut harness = exporting("magic 1 * * * | * * * * | * * * * | * * * *; numbers 1..16");
    assert_eq!(download(&mut harness, "Solutions CSV").lines().count(), 1 + 416);
}

/// The plain letters and the digits of a file, without its tags, its commands and its references.
fn words_of(file: &str) -> String {
    let (mut text, mut rest) = (String::new(), file);
    while let Some((before, after)) = rest.split_once(['<', '\\']) {
        let is_tag = rest[before.len()..].starts_with('<');
        text += before;
        rest = match after.split_once('>').filter(|_| is_tag) {
            Some((_, after)) => after,
            None => after.trim_start_matches(|next: char| next.is_ascii_alphabetic()),
        };
    }
    let pieces = (text + rest)
        .replace("&#", "\0#")
        .replace("&nbsp;", "")
        .replace("&lt;", "")
        .replace("&gt;", "");
    let pieces = pieces
        .split('\0')
        .map(|it| it.strip_prefix('#').and_then(|it| it.split_once(';')).map_or(it, |it| it.1));
    pieces.flat_map(str::chars).filter(char::is_ascii_alphanumeric).collect()
}

#[test]
fn each_export_has_the_answer_and_the_count_of_the_page() {
    for puzzle in [
        "SEND+MORE=MONEY",
        "HOMME+FEMME=PARITE",
        "AB+AB=A",
        "TWO+TWO=FOUR; find W",
        "TWO+TWO=FOUR; T=7; O even; find W",
        "AB+CD=EF; max EF",
        "TO+GO=OUT. What is G? (A) 6 (B) 7 (C) 8",
        "magic 15 * 35 | 50 * * | 25 * *",
        "magic * * 7 | 13 * * | * ? *",
        "magic 1 2 3 | 4 5 * | * * *",
        "magic 1 * * | * * * | * * *",
        "magic 1 * * * | * * * * | * * * * | * * ? 16; numbers 1..16",
    ] {
        for lang in [Lang::En, Lang::Fr] {
            let mut harness = exporting(puzzle);
            harness.send(app::Msg::Lang(lang));
            let said =
                [".answer", ".headline", "#right-option"].map(|it| harness.texts(it)).concat();
            assert!(!said.is_empty(), "{puzzle}");
            let notes = harness.texts(".notes");
            let formats = [text::plain_text(lang), "Markdown", "LaTeX", "HTML"];
            let mut labels = formats.map(|it| format!("{} {it}", text::reasoning(lang))).to_vec();
            labels.extend((harness.app.page.status.count != "0").then(|| "Solution SVG".into()));
            for label in labels {
                let file = words_of(&download(&mut harness, &label));
                let notes = notes.iter().filter(|_| !label.ends_with("SVG"));
                for sentence in said.iter().chain(notes) {
                    assert!(file.contains(&words_of(sentence)), "{puzzle}, {label}: {sentence}");
                }
            }
        }
    }
}

#[test]
fn the_solution_that_is_exported_is_the_one_on_the_board() {
    let mut harness = exporting("HOMME+FEMME=PARITE");
    let mut solved = std::collections::BTreeSet::new();
    while harness.app.page.steps.next().is_some() {
        harness.send(steps::Msg::Next);
        let on_board = harness.texts(".place").concat().replace(char::is_alphabetic, "");
        if on_board.len() == "HOMMEFEMMEPARITE".len() && harness.texts(".clash").is_empty() {
            let picture = download(&mut harness, "Solution SVG");
            let large = picture.lines().filter(|line| line.contains("font-size=\"32\""));
            assert_eq!(texts_in(&large.collect::<String>()).concat().replace('+', ""), on_board);
            assert!(picture.contains("This is one of the solutions."));
            solved.insert(on_board);
        }
    }
    assert!(solved.len() > 1);
}

#[test]
fn the_picture_of_a_square_marks_the_cell_asked_for_and_what_is_only_a_choice() {
    let mut harness = exporting("magic 1 * * * | * * * * | * * * * | * * ? 16; numbers 1..16");
    let picture = download(&mut harness, "Solution SVG");
    assert!(texts_in(&picture).contains(&"?".into()) && words_of(&picture).contains("samesum"));
    assert!(picture.contains("italic\">one possible choice"));
    assert!(download(&mut harness, "Reasoning Text").contains("[one possible choice]"));
}

#[test]
fn a_blog_gets_the_board_after_each_stage_and_may_fold_all_but_the_puzzle() {
    let mut harness = exporting("SEND+MORE=MONEY");
    let html = download(&mut harness, "Reasoning HTML");
    assert!(html.contains("<p>M = 1, O = 0</p>") && !html.contains("<details>"));
    harness.send(Msg::Spoiler);
    for label in ["Reasoning HTML", "Reasoning Markdown"] {
        let file = download(&mut harness, label);
        let (open, folded) = file.split_once("<details>").unwrap();
        assert!(!open.contains("M = 1") && folded.contains("M = 1"), "{label}");
    }
}

#[test]
fn each_file_has_its_media_type_and_share_offers_none() {
    let mut harness = sharing("TO+GO=OUT");
    assert!(!harness.text("dialog").contains("Markdown"));
    harness.click("#to-html");
    for (label, expected) in [
        ("Reasoning Markdown", "text/markdown"),
        ("Reasoning LaTeX", "application/x-tex"),
        ("Reasoning HTML", "text/html"),
    ] {
        harness.click(label);
        let Some(Effect::Download { media_type, .. }) = harness.effects.pop() else { panic!() };
        assert_eq!(media_type, expected);
    }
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

#[test]
fn the_table_of_an_endless_family_says_that_it_holds_one_member() {
    let table = download(&mut exporting("magic 7 * * | * ? * | * * *"), "Solutions CSV");
    assert!(table.trim_end().ends_with(",one of endlessly many solutions"), "{table}");
}

#[test]
fn a_csv_file_lists_the_solutions_in_the_order_of_the_page() {
    for text in ["TROIS+TROIS+SEPT=DOUZE", "AB+CD+E=FG"] {
        let mut harness = exporting(text);
        let table = download(&mut harness, "Solutions CSV");
        harness.send(app::Msg::Pane(crate::web::page::Pane::Solutions));
        let listed = only_digits(&harness.text("#solutions"));
        let sums = table.lines().skip(1).take(50).map(|row| row.split(',').next().unwrap());
        assert_eq!(only_digits(&sums.collect::<String>()), listed, "{text}");
    }
}
