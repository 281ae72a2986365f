use crate::{
    engine::make::grading::{self, Difficulty},
    language::Lang,
    markup::{self, Style},
    paused::finish,
    web::{
        app::Msg,
        course::{self, LESSONS},
        harness::Harness,
        page::{Mode, Tab},
        steps,
    },
};

#[test]
fn each_lesson_is_walked_from_its_link_to_its_end() {
    for (lesson, lang) in LESSONS.iter().flat_map(|lesson| [(lesson, "en"), (lesson, "fr")]) {
        let mut harness = Harness::open(&format!("mode=learn&lesson={}&lang={lang}", lesson.id));
        assert_eq!(harness.seen(".idea").len(), 1, "{}", lesson.id);
        let mut moves = 0;
        while harness.seen(".practice").is_empty() {
            harness.send(steps::Msg::Next);
            moves += 1;
            assert!(moves < 40, "{} does not end", lesson.id);
        }
        assert!(moves > 1, "{} has no step", lesson.id);
        let reloaded = Harness::open(&harness.app.address().fragment());
        assert_eq!(reloaded.seen(".practice"), harness.seen(".practice"));
    }
}

#[test]
fn the_arithmetic_in_each_idea_is_true() {
    let ideas =
        course::ladder(Tab::Cryptarithm).flat_map(|lesson| [Lang::En, Lang::Fr].map(lesson.idea));
    let is_numeric = |sum: &&str| sum.contains('=') && !sum.contains(char::is_alphabetic);
    let maths = ideas.flat_map(markup::pieces).filter(|piece| piece.0 != Style::Prose);
    let sums: Vec<&str> = maths.map(|piece| piece.1).filter(is_numeric).collect();
    let side = |side: &str| -> u32 {
        let number = |number: &str| number.trim().parse::<u32>().unwrap();
        side.split('+').map(|term| term.split('×').map(number).product::<u32>()).sum()
    };
    assert!(sums.len() > 20);
    for sum in sums {
        let (left, right) = sum.split_once('=').unwrap();
        assert_eq!(side(left), side(right), "{sum}");
    }
}

#[test]
fn an_exercise_is_played_and_leads_back_to_its_lesson() {
    let mut harness = Harness::open("mode=learn&lesson=twins&step=99");
    harness.click(".exercise");
    assert_eq!(harness.app.page.mode, Mode::Play);
    let mut harness = Harness::open(&harness.app.address().fragment());
    harness.click("#back-to-lesson");
    assert_eq!(harness.seen(".practice").len(), 1);
    harness.click("#next-lesson");
    assert_eq!(harness.app.address().lesson, "parity");
}

#[test]
fn the_users_puzzle_is_still_there_after_a_lesson() {
    let mut harness = Harness::open("p=AB+BA=CC");
    harness.click("Learn");
    harness.send(Msg::Learn(course::find("cases")));
    harness.send(Msg::Learn(course::find("factors")));
    harness.click("Solve");
    assert_eq!(harness.app.page.text, "AB+BA=CC");
}

#[test]
fn an_unknown_lesson_opens_the_list() {
    assert_eq!(Harness::open("mode=learn&lesson=nothing").texts(".rank").len(), 10);
}

fn difficulty(puzzle: &str) -> Difficulty {
    finish(grading::difficulty(puzzle))
}

#[test]
fn each_puzzle_has_one_solution_and_needs_its_lesson_and_none_after_it() {
    let mut misplaced = Vec::new();
    for lesson in course::ladder(Tab::Cryptarithm) {
        for lang in [Lang::En, Lang::Fr] {
            assert!((lesson.practice)(lang).lines().count() >= 2, "{}", lesson.id);
            for puzzle in (lesson.practice)(lang).lines().chain([(lesson.example)(lang)]) {
                let page = Harness::open(&format!("p={puzzle}")).app.page;
                assert_eq!(page.status.count, "1", "{puzzle}");
                assert!(page.steps.explanation.unwrap().is_complete(), "{puzzle}");
                let needed = difficulty(puzzle).lesson.id();
                misplaced.extend((needed != lesson.id).then_some((puzzle, lesson.id, needed)));
            }
        }
    }
    assert_eq!(misplaced, []);
}
