//! The reasoning on random squares, beside the search. See docs/testing.md for the long run.

use super::{
    Event,
    explaining::{explain, proof},
    guard::Guard,
    solving::Solving,
    tests::last_event_of,
};
use crate::{
    language::Lang,
    markup::plain,
    paused::finish,
    random::Random,
    square::{
        check::check,
        notation::read_entry,
        summary::{Outcome, Summary},
        testing::{magic_cells, parse, random_puzzle, rounds, text_of},
        words::tests::assert_reads_well,
    },
};

/// The text is taken as it is written, even where a user would be asked whether 0 is an empty cell.
fn summary(text: &str) -> Summary {
    let job = Box::new(Solving::bounded(parse(text), Lang::En));
    let Event::Summary(summary) = last_event_of(job) else { panic!("{text}") };
    *summary
}

/// Checks all that holds of the reasoning on any square, and gives whether it is complete.
fn assert_sound(text: &str) -> bool {
    let (square, summary) = (&parse(text), summary(text));
    let (guard, mut is_complete) = (Guard::new(square), true);
    for by_second_method in [false].into_iter().chain(square.has_general_form().then_some(true)) {
        let proof = finish(proof(square, by_second_method));
        guard.judge(&proof).unwrap_or_else(|falsehood| panic!("{text}: {falsehood}"));
        let conclusion = check(square, &proof).unwrap_or_else(|at| panic!("{text}: {at:?}"));
        let [english, _] = Lang::ALL.map(|lang| {
            let told = finish(explain(square, by_second_method, lang));
            assert_reads_well(&told, lang, text);
            told
        });
        is_complete &= by_second_method || conclusion.is_complete;
        assert!(conclusion.is_complete || !square.is_linear() || by_second_method, "{text}");
        let last = plain(&english.steps.last().unwrap().text);
        let ends = conclusion.answers.first().into_iter().chain(conclusion.answers.last());
        assert!(
            ends.into_iter().all(|end| last.contains(&plain(&square.show(end)))),
            "{text}: {last}"
        );
        for (cell, alone) in conclusion.asked_cells.iter().filter(|it| !it.1.answers.is_empty()) {
            assert!(guard.values_of(*cell).all(|value| alone.answers.contains(value)), "{text}");
        }
        if summary.outcome == Outcome::Unfinished {
            continue;
        }
        // The search that ends the steps may give up sooner than that of the summary.
        if finish(Solving::conclusion(square, Lang::En)).is_some() {
            assert_ends_as_the_summary(text, &last, &summary);
        }
        if let Some(count) = conclusion.count {
            assert_eq!(Some(count as u64), summary.count, "{text}");
        }
        // The second method may leave the answer in M, A and B.
        if !english.answer.is_empty() || conclusion.is_complete && !by_second_method {
            assert_eq!(english.answer, summary.answer, "{text}");
        }
        let is_fixed = summary.answer.iter().any(|answer| !answer.contains(char::is_alphabetic));
        assert!(!(conclusion.is_answer_free && is_fixed), "{text}");
    }
    is_complete
}

fn assert_ends_as_the_summary(text: &str, last: &str, summary: &Summary) {
    let (square, reply) = (parse(text), plain(&summary.reply));
    if summary.outcome == Outcome::None {
        return assert!(last.ends_with("there is no solution."), "{text}: {last}");
    }
    assert!(!last.contains("not settle") || reply.contains("cannot work out"), "{text}: {last}");
    if last.contains("Answer: the") && square.asked.len() > 1 {
        let (_, cells) = last.split_once("Answer: ").unwrap();
        assert!(reply.ends_with(cells), "{text}: {last} / {reply}");
    }
    let ends = summary.answer.first().into_iter().chain(summary.answer.last());
    for end in ends.filter_map(|end| read_entry(&square, end).ok()) {
        assert!(
            end.number().is_none() || last.contains(&plain(&square.show(&end))),
            "{text}: {last}"
        );
    }
}

type Draw = fn(&mut Random) -> String;

/// Nine numbers to place, with few givens or none, so that turning the grid matters.
fn numbers_to_place(random: &mut Random) -> String {
    let full: Vec<String> = magic_cells(random, 3, 1, 6).iter().map(i64::to_string).collect();
    let mut places: Vec<usize> = (0..9).collect();
    random.shuffle(&mut places);
    let mut cells = vec![String::new(); 9];
    for &given in &places[2..2 + random.below(3)] {
        cells[given] = full[given].clone();
    }
    let question = ["", "; find a", "; find a+b", "; find a×b", "; find a/(b-4)"][random.below(5)];
    let names = if question.is_empty() { ["?", ["", "?"][random.below(2)]] } else { ["a", "b"] };
    places.iter().zip(names).for_each(|(&place, name)| cells[place] = name.into());
    text_of(&cells, &format!("; numbers {}{question}", full.join(" ")))
}

/// Any square, with a letter in place of its `?`, and a question on that letter.
fn with_a_question(random: &mut Random) -> String {
    let text = random_puzzle(random);
    let question = ["k", "2k+1", "k×k"][random.below(3)];
    if text.contains('?') { format!("{}; find {question}", text.replace('?', "k")) } else { text }
}

#[test]
fn random_squares_agree_with_the_search() {
    let mut random = Random::new(std::env::var("RETENUE_SEED").map_or(9, |it| it.parse().unwrap()));
    let count = rounds(100);
    let draws: [(Draw, u64); 3] =
        [(random_puzzle, 75), (with_a_question, 75), (numbers_to_place, 85)];
    let mut failed = Vec::new();
    let shares = draws.map(|(draw, least_share)| {
        let mut complete = 0;
        for text in (0..count).map(|_| draw(&mut random)) {
            match std::panic::catch_unwind(|| assert_sound(&text)) {
                Ok(is_complete) => complete += u64::from(is_complete),
                Err(_) => failed.push(text),
            }
        }
        (100 * complete / count, least_share)
    });
    println!("complete in a hundred, and the least allowed: {shares:?}");
    assert_eq!(failed, [""; 0]);
    // Reasoning that gives up claims little, so it would pass all the tests above.
    assert!(shares.iter().all(|(share, least)| share >= least), "{shares:?}");
}

#[test]
fn rare_squares_are_sound_and_readable() {
    for text in [
        "magic * * 4 | * * * | * ? *; distinct; numbers 2 0 4 4 2 0 0 4 2",
        "magic * * * | * ? * | * * 1; positive; numbers 0..8",
        "magic * * * | * ? * | * * 1; integers; numbers 0.5 1 1.5 2 2.5 3 3.5 4 4.5",
        "magic * * 3 * | -2^-3×3^-3 * ? * | -2^-1×3^-3 -2^-5×3^-3 * 2^3×3 | * -3^-3 * *; product",
        "magic * ? 3^-1 * | * * * * | * 3^-4 -2^3×3^-3 * | * 2^-2×3^-4 * 2^-3×3^-1; product; \
        numbers -2^-2×3^-5 3^-1 3^-1 2^-3×3^-2 -3^-3 -2^-3 -2^-5×3^-2 2^3×3^-4 -2^-6 3^-4 \
        -2^3×3^-3 -2^-2×3^-2 2^3×3^-1 2^-2×3^-4 -2^-3×3^-3 2^-3×3^-1",
        "magic * ? 6 | * * * | * * *; integers; positive; distinct",
        "magic * 3 * * | 6 * * * | * ? * 32 | * 96 * 7; product; integers",
    ] {
        assert_sound(text);
    }
}

#[test]
fn the_last_step_answers_the_question_in_its_own_terms() {
    for (text, ending) in [
        (
            "magic * * * | ? * * | * * *; numbers 1..9",
            "8 in all. So the ? cell can be 1, 3, 7 or 9.",
        ),
        ("magic a * * | * * * | * * b; numbers 1..9; find a×b", "So a×b can be 16 or 24."),
        ("magic ? * * | * * * | * * 14; numbers 7..15", "Answer: the ? cell is 8."),
        ("magic 15 * 35 | 50 * ? | 25 * *", "adds up to 90. Answer: the ? cell is 10."),
        ("magic v 24 w | 18 x y | 25 z 21; find y+z", "Answer: y + z is 46."),
        ("magic x+3 ? x+1 | * x * | * * *", "Answer: the ? cell is x − 4."),
        ("magic 15 ? 35 | 50 * ? | 25 * *", "top middle cell is 40; the middle right cell is 10."),
        (
            "magic a * * | * * * | * * *; numbers 1..9; find 12/(a-2)",
            "2, 3 or 6. The other solutions would divide by 0.",
        ),
        ("magic 8 a 6 | * 5 * | * * *; find 3/(a-1)", "has no value: we cannot divide by 0."),
        ("magic a b * | * 5 * | * * *; find a×b", "other choices give other numbers."),
        ("magic a * * | * 5 * | * * b; find a×a+2×a×b+b×b", "do not settle a×a + 2×a×b + b×b."),
        ("magic 8 ? * | * 5 * | * * ?", "middle cell is free to vary; the bottom right cell is 2."),
        (
            "magic ? ? ? | * * * | * * *; numbers 1..9",
            "7 or 9; the top right cell is 2, 4, 6 or 8.",
        ),
        (
            "magic 16 3 2 13 | 5 ? ? 8 | 9 ? ? 12 | 4 15 14 1",
            "is 6; the cell in row 3, column 3 is 7.",
        ),
        (
            "magic 16 * * 13 | * ? 11 * | * ? ? 12 | ? 15 14 *; numbers 1..16",
            "in reading order: 8 or 10; 6, 8 or 9; 5, 6 or 7; 1, 2 or 4.",
        ),
        ("magic 2 * * | * ? * | * * 8; product", "So the ? cell can be −4 or 4."),
        (
            "magic * * * | ? 5 * | * * *",
            "The givens do not fix the ? cell: other choices give other numbers.",
        ),
    ] {
        assert!(assert_sound(text), "{text}");
        let told = finish(explain(&parse(text), false, Lang::En));
        let last = plain(&told.steps.last().unwrap().text);
        assert!(last.ends_with(ending), "{text}: {last}");
    }
}

#[test]
fn the_search_gives_the_last_word_where_the_steps_stop_short() {
    for (text, ending) in [
        (
            "magic ? * * | * * * | * * *; sum 15; positive; integers",
            "So the ? cell can be 1, 2, 3, 4, 5, 6, 7, 8 or 9.",
        ),
        (
            "magic ? * * | * 1 * | * * *; product; integers; distinct",
            "It shows that there is no solution.",
        ),
        ("magic a * * | * 6 * | * * b; product; find a×b", "Answer: a×b is 36."),
        ("magic * * * | * 5 * | * * ?; integers", "other choices give other numbers."),
        (
            "magic ? ? * | * 9 * | * * *; integers; positive",
            "the top middle cell takes 17 values from 1 to 17.",
        ),
    ] {
        assert_sound(text);
        let told = finish(explain(&parse(text), false, Lang::En));
        let last = plain(&told.steps.last().unwrap().text);
        assert!(last.contains("search does the rest") && last.ends_with(ending), "{text}: {last}");
        assert!(told.answer.is_empty(), "{text}");
    }
}

#[test]
fn cells_whose_values_fit_in_no_single_step_have_one_each() {
    let text = "magic ? ? * | * 7 * | * ? ?; sum 21; integers; positive; distinct";
    assert_sound(text);
    let told = finish(explain(&parse(text), false, Lang::En));
    let answers = told.steps.iter().filter(|step| step.rule == "answer");
    let answers: Vec<_> = answers.map(|step| plain(&step.text)).collect();
    assert_eq!(answers.len(), 4);
    assert_eq!(answers[3], "Answer: the bottom right cell is 2, 3, 4, 5, 6, 8, 9, 10, 11 or 12.");
}

#[test]
fn the_key_answers_each_of_several_cells() {
    let reply = |text| plain(&summary(text).reply);
    assert_eq!(
        reply("magic ? 16 * | * ? ? | * * *; numbers 14 15 16 19 20 21 24 25 26"),
        "Answer: the top left cell is 19 or 25; the centre is 20; the middle right cell is 14 or 26."
    );
    assert_eq!(
        reply("magic x+3 ? x+1 | * x * | ? * *"),
        "Answer: the top middle cell is x − 4; the bottom left cell is x − 1."
    );
    assert_eq!(
        reply("magic ? 1 * | * 5 * | * ? *"),
        "Answer: the top left cell is free to vary; the bottom middle cell is 9."
    );
    let wide = reply("magic ? ? * | * 9 * | * * *; integers; positive");
    assert!(wide.contains("top middle cell takes 17 values from 1 to 17"), "{wide}");
}

#[test]
fn what_the_lines_force_is_no_answer_until_the_square_can_be_filled() {
    let forced =
        "magic * * * * | * * * * | * * * * | 1 2 3 ?; sum 10; integers; positive; distinct";
    assert_eq!(summary(forced).outcome, Outcome::None);
    let told = finish(explain(&parse(forced), false, Lang::En));
    assert!(told.answer.is_empty() && !told.is_complete());
}

#[test]
fn a_question_is_called_not_fixed_only_if_it_varies() {
    let is_not_fixed = |text| summary(text).reply.contains("do not fix");
    assert!(is_not_fixed("magic a * * | * 6 * | * * b; product; find a+b"));
    assert_eq!(summary("magic a * * | * 6 * | * * b; product; find a×b").answer, ["36"]);
    let signs = summary("magic a b c | * * * | * * *; product 8; semi; find a×b×c/8");
    assert_eq!(signs.answer, ["1"]);
    assert!(!is_not_fixed("magic a * * | * 5 * | * * b; find a^2+2×a×b+b^2"));
}
