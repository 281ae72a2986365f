use super::{reasoning::Want, *};
use crate::{
    engine::{self, Status},
    explanation::{self, Explanation, Grade},
    markup::plain,
    paused::{Paused, finish},
    random::Random,
    square::{
        generate::{Kind, Numbers, generate},
        notation::read_entry,
        play::Entries,
        puzzle::{Square, Value},
        scene::Scene,
        search::Search,
        summary::Outcome,
        testing::{parse, random_puzzle, rounds, text_of},
        words::{Push, Standing},
    },
};

pub fn last_event_of(mut job: Box<dyn Job>) -> Event {
    let mut events = Vec::new();
    while job.advance(&mut events) == Status::Working {}
    let Some(engine::Event::Square(event)) = events.pop() else { panic!() };
    event
}

pub fn last_event(text: &str, want: Want) -> Event {
    last_event_of(reasoning::start(reasoning::Task { text: text.into(), want }, Lang::En).unwrap())
}

fn summary(text: &str) -> Summary {
    let Event::Summary(summary) = last_event_of(start(Task::key(text), Lang::En).unwrap()) else {
        panic!("{text}")
    };
    *summary
}

fn said(summary: &Summary) -> String {
    plain(&summary.sentences().join(" "))
}

fn reasoning(text: &str) -> Explanation {
    let explanation = finish(explain(&parse(text), false, Lang::En));
    assert_ne!(explanation.outcome, explanation::Outcome::Rejected, "{text}");
    explanation
}

fn last_scene(explanation: &Explanation) -> &Scene {
    let last = explanation.in_order().pop().unwrap();
    let explanation::Scene::Square(scene) = &last.scene else { panic!() };
    scene
}

fn empty(side: usize) -> String {
    text_of(&vec![String::new(); side * side], &format!("; numbers 1..{}", side * side))
}

pub fn entries(text: &str) -> Vec<String> {
    text.split(' ').map(|entry| entry.replace('*', "")).collect()
}

fn verdict(square: &Square, entries: &[String]) -> Standing {
    finish(playing::judge(square, entries, Lang::En)).standing
}

/// Writes in hints until there is none.
fn follow_hints(text: &str, entries: &mut [String], most: usize) {
    let (mut plan, mut told) = (Vec::new(), Vec::new());
    for _ in 0..most {
        match last_event(text, Want::Hint { entries: entries.to_vec(), plan, told: told.clone() }) {
            Event::Advice(advice, next) => {
                plan = next;
                match advice.push {
                    Push::Write(cell, entry) => entries[cell] = entry,
                    Push::RubOut(cell) => entries[cell].clear(),
                    Push::Remember { fact, value, .. } => told.push((fact, value)),
                }
            }
            Event::Remark(remark) => {
                return assert_eq!(remark.standing, Standing::Solved, "{text}: {remark:?}");
            }
            other => panic!("{other:?}"),
        }
    }
}

#[test]
fn the_key_the_steps_and_play_agree_for_every_generated_kind() {
    let mut random = Random::new(15);
    for (level, kind) in crate::engine::make::LEVELS
        .into_iter()
        .flat_map(|level| Kind::ALL.map(|kind| (level, kind)))
    {
        for _ in 0..rounds(3) {
            let text = generate(level, Numbers::usual(kind, level), Lang::En, &mut random);
            let (square, key) = (parse(&text), summary(&text).key);
            assert_eq!(last_scene(&reasoning(&text)).cells, key.cells, "{text}");
            assert_eq!(verdict(&square, &key.cells), Standing::Solved, "{text}");
            assert!(key.given.iter().all(|&cell| key.cells[cell] == square.show_given(cell)));
            let mut entries = vec![String::new(); 9];
            follow_hints(&text, &mut entries, 10);
            for cell in (0..9).filter(|&cell| !entries[cell].is_empty()) {
                assert_eq!(
                    read_entry(&square, &entries[cell]),
                    read_entry(&square, &key.cells[cell])
                );
            }
        }
    }
}

#[test]
fn free_letters_stay_letters() {
    let key = summary("magic 4x+4 * 2x-3 | x-3 * * | 4x+11 3x-3 *").key;
    assert_eq!(
        [1, 4, 5, 8].map(|cell| &key.cells[cell][..]),
        ["3x + 11", "3x + 4", "5x + 11", "2x + 4"]
    );
    assert_eq!(summary("magic x * 5 | * 3 * | * * *").key.cells[..2], ["x", "4 − x"]);
}

#[test]
fn an_answer_may_be_an_expression() {
    let found = summary("magic x+3 ? x+1 | * x * | * * *");
    assert_eq!(found.answer, ["x-4"]);
    assert_eq!(said(&found), "? = x − 4 One solution for each value of x.");
    assert_eq!(summary("magic a * * | * 5 * | * * b; find a").answer, ["10-b"]);
    assert!(!said(&summary("magic a * * | * 5 * | * * ?")).contains("givens fix"));
    for open in ["magic a b * | * * * | * * *; find a+b", "magic x+1 ? * | * x * | * * *"] {
        assert!(summary(open).answer.is_empty() && said(&summary(open)).contains("do not fix"));
    }
}

#[test]
fn a_general_form_that_keeps_one_sign_says_so() {
    for (clause, is_partial) in [("product", true), ("product; positive", false), ("sum 30", false)]
    {
        let said = said(&summary(&format!("magic 2 * * | * * * | * * 18; {clause}")));
        assert_eq!(said.contains("only some of the solutions"), is_partial, "{said}");
    }
}

#[test]
fn givens_stay_as_typed_and_their_conversion_is_a_step() {
    let text = "magic -1,5 * 1/4 | * 3/4 * | * * *";
    let (found, explanation) = (summary(text), reasoning(text));
    assert_eq!(found.key.cells[..5], ["−1,5", "3,5", "1/4", "2,5", "3/4"]);
    assert_eq!(found.puzzle, text);
    assert!(plain(&explanation.steps[0].text).ends_with("1/4 = 0,25 and 3/4 = 0,75."));
    assert_eq!(last_scene(&explanation).cells, found.key.cells);
    assert_ne!(reasoning("magic 3+x * 1 | * x * | * * *").steps[0].rule, "convert");
}

#[test]
fn a_given_that_breaks_a_condition_is_marked_with_its_cause() {
    for (text, cells, cause) in [
        (
            "magic 20 * * | * * * | * * *; numbers 7..15",
            &[0][..],
            "20 in the top left cell, but that value is not one of",
        ),
        ("magic 8 * * | * * 8 | * * *; numbers 1..9", &[0, 5], "8 is used once too often"),
        ("magic 1 * * | * * * | * * 2; integers", &[0, 8, 4], "force 3/2 in the centre"),
        (
            "magic * * * | * 4 * | * * *; numbers 1..9",
            &[4],
            "must be 15. No magic square made of these numbers has 4 in the centre",
        ),
        ("magic * * * | * * * | * * *; numbers 1..9; sum 16", &[], "must be 15."),
        ("magic 1 * * | * * * | * * *; numbers 1..9", &[0], "has 1 in the top left cell"),
        ("magic 1 2 * | * * * | * * *; numbers 1..9", &[0, 1, 2], "force 12 in the top right"),
        ("magic 1 2 * * | * * * * | * * * * | * * * 3; numbers 1..16", &[0, 1, 15], "No magic"),
        ("magic 1 * 4 | * 5 * | 6 * 8", &[0, 4, 8], "cannot go together: 1, 5 and 8"),
    ] {
        let found = summary(text);
        assert_eq!((found.outcome, &found.key.clashing[..]), (Outcome::None, cells), "{text}");
        assert!(said(&found).contains(cause), "{}", said(&found));
    }
}

#[test]
fn of_two_equal_numbers_the_given_is_never_the_one_called_forced() {
    let said = said(&summary("magic * 2 * | * * * | 4 * *; sum 15; distinct"));
    assert!(said.contains("force 4 in the") && !said.contains("bottom left"), "{said}");
}

#[test]
fn the_summary_and_the_steps_blame_the_same_line() {
    for (cell, clause) in
        (0..9).flat_map(|cell| ["", "; sum 15", "; semi"].map(|clause| (cell, clause)))
    {
        let mut cells = [8, 1, 6, 3, 5, 7, 4, 9, 2];
        cells[cell] += 1;
        let text = text_of(&cells.map(|number| number.to_string()), clause);
        let (found, explanation) = (summary(&text), reasoning(&text));
        assert_eq!(found.key.failing_lines[0], cell / 3, "{text}");
        assert_eq!(last_scene(&explanation).failing_lines, [cell / 3], "{text}");
    }
}

#[test]
fn the_simplest_route_is_graded_and_a_shorter_one_is_an_aside() {
    let explanation = reasoning("magic 15 * 35 | 50 * ? | 25 * *");
    let rules: Vec<&str> = explanation.steps.iter().map(|step| &step.rule[..]).collect();
    assert_eq!(rules[..5], ["line", "line", "line", "crossing-lines", "line"]);
    assert_eq!(explanation.grade, Some(Grade::Easy));
    let stages = explanation.steps.iter().filter_map(|step| step.stage.as_ref());
    assert_eq!(
        stages.map(|stage| stage.is_aside).collect::<Vec<_>>(),
        [false, false, false, true, true]
    );
}

#[test]
fn the_last_step_shows_a_solution_if_there_is_one() {
    let mut random = Random::new(16);
    let fixed: [String; 3] = [
        "magic 16 * * 13 | * * * 8 | 9 * 7 * | * 15 * *; numbers 1..16".into(),
        empty(3),
        empty(4),
    ];
    for text in (0..rounds(60)).map(|_| random_puzzle(&mut random)).chain(fixed) {
        let square = parse(&text);
        if square.side < 6 && finish(Search::any(&square)).found().is_some() {
            let explanation = reasoning(&text);
            let scene = last_scene(&explanation);
            assert!(!scene.totals.is_empty() && scene.clashing.is_empty(), "{text}");
            assert!(scene.totals.iter().all(|total| *total == scene.totals[0]), "{text}");
        }
    }
}

#[test]
fn a_fixed_answer_in_a_free_square_says_so_with_a_positive_example() {
    for text in ["magic ? * * | * * 47 | * 63 *", "magic ? * * | * * 0.4 | * 0.6 *"] {
        let found = summary(text);
        assert!(said(&found).contains("The givens fix ?, though other cells are free."));
        assert!(
            found.key_values.iter().flatten().all(|cell| cell.constant.is_positive()),
            "{text}"
        );
    }
}

#[test]
fn the_example_of_a_large_square_stays_near_its_givens() {
    for side in 4..=8 {
        let mut cells = vec![String::new(); side * side];
        (cells[0], cells[1]) = ("7".into(), "30".into());
        let values = summary(&text_of(&cells, "")).key_values;
        let is_small =
            |cell: &Value| cell.constant.small().is_some_and(|number| (1..100).contains(&number));
        assert!(values.iter().flatten().all(is_small), "{values:?}");
    }
}

#[test]
fn a_key_has_one_solution_and_a_bounded_count() {
    let found = summary(&empty(5));
    assert!(found.headline.starts_with("At least") && found.outcome == Outcome::Unfinished);
    assert_eq!(found.key.totals, ["65"; 12]);
    assert_eq!(summary(&empty(4)).count, Some(7040));
}

#[test]
fn any_valid_solution_is_accepted() {
    let square = parse("magic * * * | * 5 * | * * *; numbers 1..9");
    for entered in ["8 1 6 3 * 7 4 9 2", "2 7 6 9 * 1 4 3 8"] {
        assert_eq!(verdict(&square, &entries(entered)), Standing::Solved);
    }
    let square = parse("magic * 80 * | * * 56 | ? * *");
    assert_eq!(verdict(&square, &entries("* * * * * * 136/2 * *")), Standing::Solved);
    assert_eq!(verdict(&square, &entries("* * * * * * 67 * *")), Standing::Wrong);
}

#[test]
fn a_hint_starts_with_a_wrong_entry_or_else_from_what_the_player_has() {
    let hint = |entered: &str| {
        let told = vec![(crate::square::play::Fact::Sum, "90".into())];
        let want = Want::Hint { entries: entries(entered), plan: Vec::new(), told };
        let Event::Advice(advice, _) = last_event("magic 15 * 35 | 50 * * | 25 * *", want) else {
            panic!()
        };
        advice
    };
    let wrong = hint("* 40 * * * * * 21 *");
    assert_eq!(wrong.push, Push::RubOut(7));
    let next = hint("* 40 * * 30 * * * *");
    let [look, idea, step] = next.degrees.map(|degree| degree.concat());
    assert_eq!(next.push, Push::Write(5, "10".into()));
    assert!(look.contains("row 2") && next.technique.is_some() && !idea.contains("10"));
    assert!(step.contains("*10*"));
}

#[test]
fn hints_alone_finish_any_square_even_after_a_mistake() {
    let mut random = Random::new(10);
    let mut texts = vec![
        "magic n+1 1 n-1 | 3 2n-9 n | n-3 n+2 2; find n".to_owned(),
        empty(3),
        "magic 2a * * | * 6 * | -3a * *; product".to_owned(),
        "magic 384 9 ? 1 | * * c d | * * c * | 12 * * 12; product".to_owned(),
    ];
    texts.extend((0..rounds(60)).map(|_| random_puzzle(&mut random)));
    for text in texts {
        let square = parse(&text);
        if square.side <= 4 && finish(Search::any(&square)).found().is_some() {
            let mut entries = vec![String::new(); square.cell_count()];
            entries[random.below(square.cell_count())] = "7".to_owned();
            follow_hints(&text, &mut entries, square.cell_count() + square.letters.len() + 3);
            assert_eq!(verdict(&square, &entries), Standing::Solved, "{text}: {entries:?}");
        }
    }
}

#[test]
fn hints_finish_an_empty_8x8_from_the_player_s_first_number() {
    let mut entries = vec![String::new(); 64];
    entries[9] = "7".into();
    follow_hints(&empty(8), &mut entries, 64);
    assert_eq!((verdict(&parse(&empty(8)), &entries), &entries[9][..]), (Standing::Solved, "7"));
}

#[test]
fn a_written_answer_is_marked_in_any_of_its_forms() {
    let standing = |puzzle: &str, typed: &str| {
        let wording = crate::square::words::Wording { square: &parse(puzzle), lang: Lang::En };
        let marked = marking::mark(wording, &summary(puzzle).answer, typed);
        marked.map_or(Standing::Unfinished, |marked| marked.remark.standing)
    };
    let puzzle = "magic 15 * 35 | 50 * ? | 25 * *";
    for right in ["10", "? = 10", "15 40 35 | 50 30 10 | 25 20 45", "40 30 10 20 45"] {
        assert_eq!(standing(puzzle, right), Standing::Solved, "{right}");
    }
    for wrong in ["11", "40 30 10 21 45", "8 1 6 3 5 7 4 9 2"] {
        assert_eq!(standing(puzzle, wrong), Standing::Wrong, "{wrong}");
    }
    assert_eq!(standing(puzzle, "1 2"), Standing::Unfinished);
    assert_eq!(standing("magic x+3 ? x+1 | * x * | * * *", "-4 + x"), Standing::Solved);
    assert_eq!(
        standing("magic v 24 w | 18 x y | 25 z 21; find y+z", "y + z = 46"),
        Standing::Solved
    );
    assert_eq!(standing("magic a 1 6 | 3 5 7 | 4 9 b", "a = 8, b = 2"), Standing::Solved);
}

#[test]
fn a_long_reasoning_pauses_at_least_once_a_step() {
    let text = format!("magic {}", ["* * * * * *"; 6].join(" | "));
    let mut job = reasoning::start(reasoning::Task::explain(&text), Lang::En).unwrap();
    let (mut events, mut slices) = (Vec::new(), 1);
    while job.advance(&mut events) == engine::Status::Working {
        slices += 1;
    }
    let [engine::Event::Explained(explanation)] = &events[..] else { panic!("{events:?}") };
    assert!(explanation.steps.len() > 30 && slices > explanation.steps.len(), "{slices}");
}

#[test]
fn a_hint_pauses_while_it_looks_for_the_entry_at_fault() {
    let mut entered = vec![String::new(); 36];
    // The row must make 111: 34 and 36 could still finish it, until the 4 is written.
    entered[..5].clone_from_slice(&entries("1 2 35 3 4"));
    let (square, want) =
        (parse(&empty(6)), Want::Hint { entries: entered.clone(), plan: vec![], told: vec![] });
    let Event::Advice(advice, _) = last_event(&empty(6), want) else { panic!() };
    assert_eq!(advice.push, Push::RubOut(4));
    let mut search =
        Paused::new(
            async move { Entries::read(&square, &entered).unwrap().wrong_entry(true).await },
        );
    assert_eq!(search.resume(), None);
}

#[test]
fn an_entry_that_cannot_be_read_is_quoted_as_typed() {
    let entries = ["", "*2`{u1:x}*"].map(String::from).into();
    let event = last_event("magic 15 * 35 | 50 * * | 25 * *", Want::Verdict { entries });
    let Event::Remark(remark) = event else { panic!() };
    assert!(plain(&remark.text).contains("“*2`{u1:x}*”"), "{}", remark.text);
}

#[test]
fn a_calculation_opens_only_where_a_pupil_has_lines_to_write() {
    let opened = |text: &str| {
        let all = reasoning(text).steps.into_iter().flat_map(|step| step.calculations);
        Vec::from_iter(all.map(|lines| plain(&lines.join(" "))))
    };
    for (text, lines) in [
        ("magic 5/8 * 5/4 | * * * | * * *; sum 3", "3 − 5/8 − 5/4 = 24/8 − 5/8 − 10/8 = 9/8"),
        ("magic 1 * -3 | * * * | * * *; sum 12", "12 − 1 − (−3) = 12 − 1 + 3 = 14"),
        (
            "magic 3x-13 * 3x-10 | * * * | * * *; sum 6x-18",
            "6x − 18 − (3x − 13) − (3x − 10) = 6x − 18 − 3x + 13 − 3x + 10 = 5",
        ),
    ] {
        assert!(opened(text).iter().any(|it| it == lines), "{:?}", opened(text));
    }
    for text in ["magic ? * * | * * 47 | * 63 *", "magic 1.5 * 3.5 | 5 * ? | 2.5 * *"] {
        assert_eq!(opened(text), [""; 0]);
    }
}

#[test]
fn a_square_in_fifteenths_stays_in_fifteenths() {
    for text in
        ["magic 8/15 1/15 * | * 5/15 * | * * *", "magic 8/15 1/15 * | * * * | 4/15 * *; sum 1"]
    {
        assert_eq!(summary(text).key.cells[2..5], ["6/15", "3/15", "5/15"]);
        assert_ne!(reasoning(text).steps[0].rule, "convert");
    }
    assert_eq!(summary("magic 8/15 1/15 * | * 1/3 * | * * *").key.cells[2], "2/5");
}
