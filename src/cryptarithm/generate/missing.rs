//! Calculations with missing digits, and exactly one way to fill them in.

use std::ops::RangeInclusive;

use crate::{
    cryptarithm::{notation, search},
    explanation::Grade,
    language::Lang,
    random::Random,
};

/// Far more than a few columns of blanks can need.
const WORK: u64 = 1_000_000;

pub struct Sum {
    pub digits: u32,
    pub terms: usize,
    pub carries: RangeInclusive<usize>,
    /// It is written from its total, as a subtraction.
    pub subtracts: bool,
    /// Two blanks more than there are columns. Otherwise, one a column.
    pub is_dense: bool,
}

/// | Level | Sum | Blanks |
/// |---|---|---|
/// | easy | two terms of three digits, no carry | one a column |
/// | medium | two terms of four digits, two carries or more | one a column |
/// | hard | a subtraction or three terms, of five digits, three carries or more | one a column |
/// | expert | two or three terms of five digits | two more than there are columns |
pub fn at_level(level: Grade, random: &mut Random) -> String {
    loop {
        let (digits, terms, carries) = match level {
            Grade::Easy => (3, 2, 0..=0),
            Grade::Medium => (4, 2, 2..=4),
            Grade::Hard | Grade::Expert => (5, 2 + random.below(2), 3..=5),
        };
        let (subtracts, is_dense) = (level == Grade::Hard && terms == 2, level == Grade::Expert);
        if let Some(text) = attempt(&Sum { digits, terms, carries, subtracts, is_dense }, random) {
            return text;
        }
    }
}

/// The shape must have room for its carries.
pub fn sum(shape: &Sum, random: &mut Random) -> String {
    loop {
        // A subtraction starts from the total, which must have the digits that were asked for.
        let is_as_long = |text: &String| text.find(['+', '-']) == Some(shape.digits as usize);
        // Blanks in the result alone would be a plain calculation.
        let goes_backwards = |text: &String| {
            let blanks = text.split('=').map(|side| side.matches('?').count());
            blanks.collect::<Vec<_>>().is_sorted_by(|terms, result| terms >= result)
        };
        if let Some(text) = attempt(shape, random).filter(is_as_long).filter(goes_backwards) {
            return text;
        }
    }
}

fn number(digits: u32, random: &mut Random) -> usize {
    let smallest = 10_usize.pow(digits - 1);
    smallest + random.below(9 * smallest)
}

fn attempt(shape: &Sum, random: &mut Random) -> Option<String> {
    let &Sum { digits, terms, subtracts, .. } = shape;
    let mut numbers: Vec<_> = (0..terms).map(|_| number(digits, random)).collect();
    let carries_into =
        |unit: usize| numbers.iter().map(|number| number % unit).sum::<usize>() >= unit;
    let carries = (1..=digits).filter(|&place| carries_into(10_usize.pow(place))).count();
    if !shape.carries.contains(&carries) {
        return None;
    }
    numbers.push(numbers.iter().sum());
    if subtracts {
        numbers.reverse();
    }
    // The text, and where each column's digits stand in it.
    let (mut text, mut columns) = (String::new(), vec![Vec::new(); digits as usize + 1]);
    for (index, number) in numbers.iter().enumerate() {
        let start = text.len();
        text += &number.to_string();
        (start..text.len()).rev().zip(&mut columns).for_each(|(at, column)| column.push(at));
        text += if index + 1 < terms { if subtracts { "-" } else { "+" } } else { "=" };
    }
    text.pop();
    columns.retain(|column| !column.is_empty());
    if shape.is_dense {
        let blanks = hide_some(&mut text, columns.concat(), usize::MAX, random);
        return (blanks >= columns.len() + 2).then_some(text);
    }
    let is_whole = columns.iter().all(|it| hide(&mut text, it[random.below(it.len())]));
    is_whole.then_some(text)
}

/// With its rows of working, if the multiplier has two digits. Both factors lose a digit then.
pub fn product(digits: u32, multiplier_digits: u32, random: &mut Random) -> Option<String> {
    let first = number(digits, random);
    // A 0 or a 1 would leave nothing to work out.
    let places = Vec::from_iter((0..multiplier_digits).map(|_| 2 + random.below(8)));
    let second = places.iter().rev().fold(0, |all, digit| 10 * all + digit);
    let mut text = format!("{first}*{second}={}", first * second);
    if let [units, tens] = places[..] {
        text += &format!("; rows {}, {}", first * units, first * tens);
        hide(&mut text, digits as usize + 1 + random.below(2)).then_some(())?;
    }
    hide(&mut text, random.below(digits as usize)).then_some(())?;
    let more = (digits * multiplier_digits) as usize - 1;
    let all = Vec::from_iter(text.match_indices(|it: char| it.is_ascii_digit()).map(|it| it.0));
    (hide_some(&mut text, all, more, random) == more).then_some(text)
}

pub fn multiple(digits: u32, divisor: usize, lang: Lang, random: &mut Random) -> Option<String> {
    let number = (number(digits, random) / divisor * divisor).to_string();
    let of = if lang == Lang::Fr { "de" } else { "of" };
    let mut text = format!("{number} multiple {of} {divisor}");
    let blanks = hide_some(&mut text, (0..number.len()).collect(), 1, random);
    (number.len() == digits as usize && blanks == 1).then_some(text)
}

/// Gives how many it could hide, of `most`.
fn hide_some(text: &mut String, mut places: Vec<usize>, most: usize, random: &mut Random) -> usize {
    random.shuffle(&mut places);
    places.into_iter().filter(|&at| hide(text, at)).take(most).count()
}

/// Unless that would give the puzzle a second solution.
fn hide(text: &mut String, at: usize) -> bool {
    let hidden = format!("{}?{}", &text[..at], &text[at + 1..]);
    let is_new = hidden != *text && is_unique(&hidden);
    if is_new {
        *text = hidden;
    }
    is_new
}

fn is_unique(text: &str) -> bool {
    notation::read(text).is_ok_and(|puzzle| {
        let found = search::find(&puzzle, &puzzle.domains(), 1, WORK);
        found.complete && found.solutions.len() == 1
    })
}
