use crate::{
    cryptarithm::{notation, search},
    engine::make::{
        grading::{self, Difficulty},
        practice::CONTEST,
    },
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
            assert!(moves < 80, "{} does not end", lesson.id);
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
    assert_eq!(Harness::open("mode=learn&lesson=nothing").texts(".rank").len(), 11);
}

fn difficulty(puzzle: &str) -> Difficulty {
    finish(grading::difficulty(puzzle))
}

#[test]
fn each_puzzle_has_one_solution_and_needs_its_lesson_and_none_after_it() {
    let mut misplaced = Vec::new();
    for lesson in course::ladder(Tab::Cryptarithm).filter(|it| it.id != CONTEST) {
        for lang in [Lang::En, Lang::Fr] {
            assert!((lesson.practice)(lang).lines().count() >= 2, "{}", lesson.id);
            for puzzle in (lesson.practice)(lang).lines().chain([(lesson.example)(lang)]) {
                let page = Harness::open(&format!("p={puzzle}")).app.page;
                assert_eq!(page.status.count, "1", "{puzzle}");
                assert!(page.steps.explanation.unwrap().is_complete(), "{puzzle}");
                let Difficulty { lesson: needed, grade, .. } = difficulty(puzzle);
                let needed = needed.id();
                assert!(grade <= crate::explanation::Grade::Medium, "{puzzle}");
                misplaced.extend((needed != lesson.id).then_some((puzzle, lesson.id, needed)));
            }
        }
    }
    assert_eq!(misplaced, []);
}

#[test]
fn no_two_puzzles_of_the_course_are_one_sum_relettered() {
    let numbers = |text: &str| {
        let puzzle = notation::read(text).unwrap();
        let solution = search::find(&puzzle, &puzzle.domains(), 1, u64::MAX).solutions.remove(0);
        let sum = notation::Writer::compact(&puzzle).with(&solution).arithmetic(Lang::En);
        let mut numbers = Vec::from_iter(sum.split(['+', '*', '×', '=']).map(String::from));
        numbers.sort();
        numbers
    };
    let mut twins = Vec::new();
    for lang in [Lang::En, Lang::Fr] {
        // Within a lesson, even one number that comes back makes two sums feel alike.
        for lesson in course::ladder(Tab::Cryptarithm).filter(|it| it.id != CONTEST) {
            let own = Vec::from_iter((lesson.practice)(lang).lines().map(|it| (it, numbers(it))));
            for (rank, (text, numbers)) in own.iter().enumerate() {
                let shares = |it: &&(_, Vec<_>)| it.1.iter().any(|number| numbers.contains(number));
                twins.extend(own[..rank].iter().filter(shares).map(|it| (it.0, *text)));
            }
        }
        let lessons = course::ladder(Tab::Cryptarithm);
        let all = lessons.flat_map(|it| (it.practice)(lang).lines().chain([(it.example)(lang)]));
        let all = Vec::from_iter(all.map(|it| (it, numbers(it))));
        for (rank, (text, own)) in all.iter().enumerate() {
            twins.extend(all[..rank].iter().filter(|it| it.1 == *own).map(|it| (it.0, *text)));
        }
    }
    assert_eq!(twins, []);
}

#[test]
fn a_worked_example_asks_before_it_tells_and_says_why_a_digit_is_wrong() {
    let mut harness = Harness::open("mode=learn&lesson=same-letter");
    while harness.texts(".quiz-question").is_empty() {
        harness.send(steps::Msg::Next);
    }
    assert_eq!(harness.text(".quiz-question"), "What must T be?");
    assert!(!harness.seen(".sentence").concat().contains("T = 1"));
    harness.send(super::quiz::Msg::Digit(0));
    assert!(harness.text(".quiz").contains("starts with 0"), "{}", harness.text(".quiz"));
    harness.send(super::quiz::Msg::Digit(1));
    assert_eq!(harness.text(".quiz"), "Yes, that is it.");
    assert!(harness.seen(".sentence").concat().contains("T = 1"));

    let mut harness = Harness::open("mode=learn&lesson=contest");
    while harness.texts(".quiz-question").is_empty() {
        harness.send(steps::Msg::Next);
    }
    harness.send(super::quiz::Msg::Digit(3));
    assert!(harness.text(".quiz").contains("5237"), "{}", harness.text(".quiz"));
}

#[test]
fn why_this_works_comes_back_to_the_same_step_even_after_a_reload() {
    for view in ["", "embed"] {
        let mut harness = Harness::open(&format!("p=SEND%2BMORE=MONEY&step=2&view={view}"));
        let before = harness.app.address().fragment();
        harness.send(Msg::Learn(course::find("bounds")));
        harness.send(steps::Msg::Next);
        let mut harness = harness.reloaded();
        harness.click("#back-to-step");
        assert_eq!(harness.app.address().fragment(), before);
    }
}

#[test]
fn every_worked_example_that_finds_a_number_asks_for_one() {
    let asks = |lesson: &&course::Lesson| {
        let mut harness = Harness::open(&format!("mode=learn&lesson={}", lesson.id));
        while harness.texts(".quiz-question").is_empty() && harness.seen(".practice").is_empty() {
            harness.send(steps::Msg::Next);
        }
        !harness.texts(".quiz-question").is_empty()
    };
    let silent = Vec::from_iter(LESSONS.iter().filter(|it| !asks(it)).map(|it| it.id));
    let mut first = Harness::open("mode=learn&lesson=square-line");
    first.send(steps::Msg::Next);
    assert_eq!(first.text(".quiz-question"), "What is the magic sum?");
    // These two show why something holds, and find no cell.
    assert_eq!(silent, ["square-givens", "square-addition"]);
}

#[test]
fn a_digit_that_ends_well_is_told_that_its_carry_is_wrong() {
    let mut harness = Harness::open("mode=learn&lesson=parity&lang=fr");
    while !harness.text(".quiz-question").contains(" L") {
        harness.send(steps::Msg::Next);
    }
    harness.send(super::quiz::Msg::Digit(7));
    assert!(harness.text(".quiz").contains("on retient 1, et non 0"), "{}", harness.text(".quiz"));
}

#[test]
fn a_digit_that_fails_in_the_column_in_sight_is_refuted_there() {
    let mut harness = Harness::open("mode=learn&lesson=carries&lang=fr");
    while !harness.text(".quiz").contains("valoir L") {
        harness.send(steps::Msg::Next);
    }
    harness.send(super::quiz::Msg::Digit(6));
    assert!(
        harness.text(".quiz").contains("le chiffre serait 5, et non 6"),
        "{}",
        harness.text(".quiz")
    );
}

#[test]
fn the_step_that_comes_to_a_digit_is_the_one_that_asks_for_it() {
    let mut harness = Harness::open("mode=learn&lesson=relations&lang=fr");
    while !harness.text(".quiz-question").contains(" T") {
        harness.send(steps::Msg::Next);
    }
    let told = harness.seen(".sentence").concat();
    assert!(!told.contains("T finit par 1"), "{told}");
}

#[test]
fn a_wrong_digit_is_followed_to_its_contradiction() {
    let mut harness = Harness::open("mode=learn&lesson=trials");
    while harness.texts(".quiz-question").is_empty() {
        harness.send(steps::Msg::Next);
    }
    harness.send(super::quiz::Msg::Digit(5));
    let said = harness.text(".quiz");
    assert!(said.contains("999 + 5995 = 6994") && !said.contains("S = 9"), "{said}");
    assert!(said.contains("So S is not 5") && !said.contains("no solution"), "{said}");
}

#[test]
fn every_wrong_digit_of_every_worked_example_gets_a_short_reason() {
    for (lesson, lang) in course::ladder(Tab::Cryptarithm).flat_map(|it| [(it, "en"), (it, "fr")]) {
        let mut harness = Harness::open(&format!("mode=learn&lesson={}&lang={lang}", lesson.id));
        let mut digit = 0;
        while harness.seen(".practice").is_empty() {
            if harness.texts(".quiz-question").is_empty() {
                harness.send(steps::Msg::Next);
                continue;
            }
            digit = (digit + 1) % 10;
            harness.send(super::quiz::Msg::Digit(digit));
            for said in harness.texts(".wrong") {
                let words = crate::explanation::word_count(&said);
                assert!((10..80).contains(&words), "{}: {said}", lesson.id);
            }
        }
    }
}

#[test]
fn a_look_at_the_lessons_leaves_a_puzzle_its_steps() {
    let link = "p=METEOR+STAR=PLANET; S=4";
    let mut harness = Harness::open(&format!("{link}&mode=play"));
    harness.click("Learn");
    harness.click("Solve");
    assert_eq!(harness.text(".counter"), Harness::open(link).text(".counter"));
}
