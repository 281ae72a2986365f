use super::*;
use crate::{
    cryptarithm::{
        notation,
        puzzle::Extreme,
        search::samples::{self, KINDS},
    },
    engine::{self, Status},
    markup,
    random::Random,
};

fn solve(task: Task, lang: Lang) -> (Vec<Solution>, Summary) {
    let (mut job, mut events) = (start(task, lang).unwrap(), Vec::new());
    while job.advance(&mut events) == Status::Working {}
    let Some(engine::Event::Solve(Event::Summary(summary))) = events.pop() else {
        panic!("no summary")
    };
    let mut list = Vec::new();
    for event in events {
        match event {
            engine::Event::Solve(Event::Found(found)) => list.extend(found),
            engine::Event::Solve(Event::Listed(listed)) => list = listed,
            other => panic!("{other:?}"),
        }
    }
    (list, summary)
}

fn page(text: &str) -> Task {
    Task { text: text.into(), limit: 50, detailed: true, ..Task::default() }
}

fn said(text: &str, lang: Lang) -> String {
    let Summary { reply, headline, notes, .. } = solve(page(text), lang).1;
    markup::plain([reply, headline, notes.join(" ")].join(" | ").trim_matches([' ', '|']))
}

#[test]
fn a_question_without_a_value_has_no_sum_and_leaves_the_puzzle_its_solutions() {
    for question in ["max E/U", "add values of E/U"] {
        let said = said(&format!("CC+EU=BUC; {question}"), Lang::En);
        assert!(said.starts_with("E ÷ U has no value in any solution."), "{said}");
    }
    assert_eq!(said("AB+A=AB; max B/A", Lang::En), "No solution");
}

#[test]
fn the_summary_is_worded_in_both_languages() {
    assert_eq!(
        said("AMOUR+HAINE=NÉANT", Lang::En),
        "28 solutions = 14 × 2, exchanging O and I | 15 letters, 10 of them different. Every digit \
         is used. The smallest NÉANT is 58150, and the largest is 94697."
    );
    assert_eq!(
        said("TWO+TWO=FOUR; T=7; O even; find W", Lang::Fr),
        "W = 3. | Une seule solution | 10 lettres, dont 6 différentes."
    );
    assert_eq!(
        said("ABCDEF+GHIJK=LMNOPQ", Lang::En),
        "No solution | 17 different letters need 17 different digits, and the rules allow only 10."
    );
}

#[test]
fn digits_are_tallied_and_filter_the_list() {
    let (_, summary) = solve(page("AMOUR+HAINE=NEANT"), Lang::En);
    assert_eq!(summary.tallies[3], [22, 0, 0, 0, 0, 0, 0, 0, 0, 6]);
    let (list, summary) = solve(Task { only: vec![(3, 9)], ..page("AMOUR+HAINE=NEANT") }, Lang::En);
    assert_eq!((list.len(), summary.count), (6, 6));
}

#[test]
fn any_page_of_millions_of_solutions_can_be_reached() {
    let at = |skip| solve(Task { skip, ..page("ABCDEFGHIJ=ABCDEFGHIJ") }, Lang::En);
    let (list, summary) = at(3_265_919);
    assert_eq!((list, summary.count), (vec![vec![9, 8, 7, 6, 5, 4, 3, 2, 1, 0]], 3_265_920));
    assert_eq!(summary.tallies[1][..2], [362_880, 322_560]);
    let (list, _) = at(362_879);
    assert_eq!(list[..2], [[1, 9, 8, 7, 6, 5, 4, 3, 2, 0], [2, 0, 1, 3, 4, 5, 6, 7, 8, 9]]);
}

#[test]
fn pages_and_tallies_agree_with_the_whole_list() {
    for text in ["ABC+DEF+GHI=123J", "??+?A=???", "A?×?=???"] {
        let puzzle = notation::read(text).unwrap();
        let (mut all, _) =
            solve(Task { text: text.into(), limit: u32::MAX, ..Task::default() }, Lang::En);
        crate::cryptarithm::search::listing::sort_all(&puzzle, &mut all);
        for skip in [0, all.len() / 3, all.len() - 7] {
            let (list, summary) = solve(Task { skip: skip as u64, ..page(text) }, Lang::En);
            assert_eq!(list, all[skip..all.len().min(skip + 50)], "{text}");
            let fours = all.iter().filter(|solution| solution[2] == 4).count();
            assert_eq!(summary.tallies[2][4], fours as u64, "{text}");
        }
    }
}

#[test]
fn questions_agree_with_brute_force() {
    let mut with_many = 0;
    for seed in 0..80 {
        let (text, _) = samples::puzzle(&mut Random::new(seed), KINDS[6 * (seed as usize % 2)]);
        // Every fifth has enough solutions to move the threshold.
        let text = if seed % 5 == 0 { format!("AB+C?>{seed}") } else { text };
        let question = ["max A-B", "min BA", "max A/B", "min A%B"][seed as usize / 2 % 4];
        let text = format!("{text}; {question}; find A+B");
        let Ok(puzzle) = notation::read(&text) else { continue };
        let Some(all) = samples::brute_force(&puzzle) else { continue };
        with_many += usize::from(all.len() > 300);
        let (extreme, expr) = puzzle.extreme.as_ref().unwrap();
        let value = |digits: &Solution| puzzle.value(expr, digits).ok();
        let values = all.iter().filter_map(value);
        let best = if *extreme == Extreme::Max { values.max() } else { values.min() };
        let kept: Vec<_> =
            all.iter().filter(|digits| best.is_some() && value(digits) == best).collect();
        let asked =
            |digits: &&Solution| puzzle.value(puzzle.find.as_ref().unwrap(), digits).unwrap();
        let answers: std::collections::BTreeSet<_> = kept.iter().map(asked).collect();
        let (_, summary) = solve(page(&text), Lang::En);
        assert_eq!(summary.count, kept.len() as u64, "{text}");
        assert_eq!(
            summary.answer,
            answers.iter().map(|a| a.to_string()).collect::<Vec<_>>(),
            "{text}"
        );
    }
    assert!(with_many > 3, "only {with_many} samples move the threshold");
}

#[test]
fn an_extreme_among_millions_needs_few_nodes() {
    let (_, summary) = solve(page("ABCDEFGHIJ=ABCDEFGHIJ; max ABCDEFGHIJ"), Lang::En);
    assert_eq!(summary.answer, ["9876543210"]);
    assert!(summary.nodes < 300_000, "{}", summary.nodes);
}

#[test]
fn a_value_past_the_limit_leaves_the_search_unfinished() {
    let (_, summary) = solve(page("A^(9^9)=B^(9^9); no zero"), Lang::En);
    assert_eq!(summary.outcome, Outcome::Unfinished);
    assert!(summary.notes[0].contains("10,000 digits"));
}

#[test]
fn the_method_of_columns_refuses_a_product() {
    let task = Task { method: Method::Columns, ..page("AB×C=DE") };
    assert_eq!(start(task, Lang::En).err().map(|refusal| refusal.kind), Some("not-a-sum".into()));
}

#[test]
fn a_negative_answer_has_the_minus_sign_of_the_steps() {
    for question in ["find T-G", "add values of T-G", "min T-G"] {
        let said = said(&format!("TO+GO=OUT; {question}"), Lang::En);
        assert!(said.contains("−6") && !said.contains('-'), "{said}");
    }
}

#[test]
fn long_fractions_make_the_search_pause_often() {
    for question in ["find", "max"] {
        let text = format!("A+B=C; {question} (9999^2400+A)/(7^9000+B)");
        let (mut job, mut events) = (start(page(&text), Lang::En).unwrap(), Vec::new());
        assert!((0..3).all(|_| job.advance(&mut events) == Status::Working), "{question}");
    }
}

#[test]
fn an_extreme_that_is_not_settled_is_not_taken_for_a_lack_of_solutions() {
    let task =
        Task { text: "ABCDEFGHIJ>K; repeats; max ABCDE*FGHIJ%9973".into(), ..Task::default() };
    let (mut job, mut events) = (start(task, Lang::En).unwrap(), Vec::new());
    job.advance(&mut events);
    job.report(&mut events);
    let Some(crate::engine::Event::Solve(Event::Summary(summary))) = events.pop() else { panic!() };
    assert_eq!(summary.headline, "The largest value is not settled yet");
}
