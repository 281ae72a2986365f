//! Random puzzles of every kind, under every kind of question. See docs/testing.md for the long run.

use std::collections::BTreeMap;

use super::{
    guard::Guard,
    soundness::{assert_sound, proved},
};
use crate::{
    cryptarithm::{
        notation::{self, Writer},
        proof::{Act, Obstacle},
        search::samples::{self, Kind},
    },
    random::Random,
};

#[derive(Clone, Copy, Debug)]
enum Shape {
    /// Few letters, and any rule of the notation.
    Sample(Kind),
    /// A true calculation with a letter for each digit, as a contest would set it.
    Sum,
    /// The same with 5 to 20 terms, whose columns pass on large carries.
    TallSum,
    Product,
    ProductAndTerm,
    Quotient,
}

/// In each, `{a}` and `{b}` stand for words or letters of the puzzle.
const QUESTIONS: [&str; 10] = [
    "",
    "",
    "; find {a}",
    "; find {a}-{b}",
    "; count values of {a}",
    "; add values of {a}+{b}",
    "; max {a}",
    "; min {a}+{b}",
    "; min {a}; find {b}",
    "; max {a}-{b}; find {b}",
];

/// Of the puzzles of one shape, or under one question, this share at most may need over 200 cases.
const MOST_LEFT_TO_SEARCH: f64 = 0.12;

fn setting(name: &str) -> Option<u64> {
    std::env::var(name).ok().map(|value| value.parse().unwrap())
}

#[test]
fn random_puzzles_of_every_kind_agree_with_the_search() {
    let lettered = [Shape::Sum, Shape::Product, Shape::ProductAndTerm, Shape::Quotient];
    let shapes: Vec<_> = samples::KINDS.map(Shape::Sample).into_iter().chain(lettered).collect();
    let first = setting("RETENUE_SEED").unwrap_or(0);
    let (mut failed, mut groups) = (Vec::new(), BTreeMap::<String, [u32; 2]>::new());
    for seed in first..first + setting("REASONING_PUZZLES").unwrap_or(360) {
        let shape = shapes[seed as usize % shapes.len()];
        let question = QUESTIONS[seed as usize / shapes.len() % QUESTIONS.len()];
        let text = asking(&mut Random::new(seed), shape, question);
        let Ok(proof) = std::panic::catch_unwind(|| assert_sound(&text).proof.unwrap()) else {
            failed.push(text);
            continue;
        };
        let last = &proof.deductions.last().unwrap().act;
        // Numbers of over 18 digits are a stated limit of the reasoning.
        if matches!(shape, Shape::Sample(Kind::Long)) {
            continue;
        }
        for group in [format!("{shape:?}"), format!("puzzle{question}")] {
            let [drawn, given_up] = groups.entry(group).or_default();
            *drawn += 1;
            *given_up += u32::from(matches!(
                last,
                Act::Stops(Obstacle::ManyCases | Obstacle::OtherCases(_))
            ));
        }
    }
    println!("drawn, and left to the search for their cases: {groups:?}");
    assert_eq!(failed, [""; 0]);
    // Reasoning that gives up claims little, so it would pass all the tests above.
    groups.retain(|_, [drawn, given_up]| *given_up as f64 > MOST_LEFT_TO_SEARCH * *drawn as f64);
    assert_eq!(groups, BTreeMap::new());
}

/// The word limits are not asked of these: one column can take half of a step's words.
#[test]
fn the_checker_and_the_guard_accept_the_reasoning_of_tall_sums() {
    let first = setting("RETENUE_SEED").unwrap_or(0);
    for seed in first..first + setting("REASONING_PUZZLES").unwrap_or(30) {
        let text = puzzle(&mut Random::new(seed), Shape::TallSum);
        let (subject, proof) = proved(&text);
        Guard::new(&subject).judge(&proof).unwrap_or_else(|wrong| panic!("{text}: {wrong}"));
    }
}

fn asking(random: &mut Random, shape: Shape, question: &str) -> String {
    loop {
        let text = puzzle(random, shape);
        let Ok(puzzle) = notation::read(&text) else { continue };
        let [a, b] = [(); 2].map(|()| {
            let word = Writer::compact(&puzzle).word(random.below(puzzle.words.len()));
            let letter = word.chars().nth(random.below(2 * word.len()));
            letter.map_or(word, String::from)
        });
        let asked = text + &question.replace("{a}", &a).replace("{b}", &b);
        let names_letters =
            [a, b].iter().all(|it| !it.contains('?') && it.contains(char::is_alphabetic));
        if (question.is_empty() || names_letters) && notation::read(&asked).is_ok() {
            return asked;
        }
    }
}

fn puzzle(random: &mut Random, shape: Shape) -> String {
    let mut number = |most_places: u32| {
        let places = 1 + random.below(most_places as usize) as u32;
        2 + random.below(10usize.pow(places) - 2)
    };
    let [long, other, short, term] = [3, 3, 2, 2].map(&mut number);
    let calculation = match shape {
        Shape::Sample(kind) => return samples::puzzle(random, kind).0,
        Shape::Sum => format!("{long}+{other}={}", long + other),
        Shape::TallSum => {
            let terms = Vec::from_iter((0..5 + long % 16).map(|_| number(6)));
            let written = Vec::from_iter(terms.iter().map(usize::to_string));
            format!("{}={}", written.join("+"), terms.iter().sum::<usize>())
        }
        Shape::Product => format!("{long}×{short}={}", long * short),
        Shape::ProductAndTerm if long * short > term && other % 2 == 0 => {
            format!("{long}×{short}-{term}={}", long * short - term)
        }
        Shape::ProductAndTerm => format!("{long}×{short}+{term}={}", long * short + term),
        Shape::Quotient => format!("{}/{short}={long}", long * short),
    };
    lettered(random, &calculation)
}

/// Now and then a digit stays as it is, or is given by a condition.
fn lettered(random: &mut Random, calculation: &str) -> String {
    let mut letters: Vec<char> = ('A'..='J').collect();
    random.shuffle(&mut letters);
    let [kept, given] = [(); 2].map(|()| char::from_digit(random.below(20) as u32, 10));
    let spell = |mark: char| match mark.to_digit(10) {
        Some(digit) if Some(mark) != kept => letters[digit as usize],
        _ => mark,
    };
    let text: String = calculation.chars().map(spell).collect();
    match given.filter(|&digit| calculation.contains(digit) && Some(digit) != kept) {
        Some(digit) => format!("{text}; {}={digit}", spell(digit)),
        None => text,
    }
}
