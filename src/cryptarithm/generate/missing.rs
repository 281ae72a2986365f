//! Sums with missing digits, and exactly one way to fill them in.

use crate::{
    cryptarithm::{notation, search},
    explanation::Grade,
    random::Random,
};

/// Far more than a few columns of blanks can need.
const WORK: u64 = 1_000_000;

/// | Level | Sum | Blanks |
/// |---|---|---|
/// | easy | two terms of three digits, no carry | one a column |
/// | medium | two terms of four digits, two carries or more | one a column |
/// | hard | a subtraction or three terms, of five digits, three carries or more | one a column |
/// | expert | two or three terms of five digits | two more than there are columns |
pub fn sum(level: Grade, random: &mut Random) -> String {
    loop {
        if let Some(text) = attempt(level, random) {
            return text;
        }
    }
}

fn attempt(level: Grade, random: &mut Random) -> Option<String> {
    let (places, terms, carries) = match level {
        Grade::Easy => (3, 2, 0..=0),
        Grade::Medium => (4, 2, 2..=4),
        Grade::Hard | Grade::Expert => (5, 2 + random.below(2), 3..=5),
    };
    let smallest = 10_usize.pow(places - 1);
    let mut numbers: Vec<_> = (0..terms).map(|_| smallest + random.below(9 * smallest)).collect();
    let carries_into =
        |unit: usize| numbers.iter().map(|number| number % unit).sum::<usize>() >= unit;
    if !carries.contains(&(1..=places).filter(|&place| carries_into(10_usize.pow(place))).count()) {
        return None;
    }
    numbers.push(numbers.iter().sum());
    let subtracts = level == Grade::Hard && terms == 2;
    if subtracts {
        numbers.reverse();
    }
    // The text, and where each column's digits stand in it.
    let (mut text, mut columns) = (String::new(), vec![Vec::new(); places as usize + 1]);
    for (index, number) in numbers.iter().enumerate() {
        let start = text.len();
        text += &number.to_string();
        (start..text.len()).rev().zip(&mut columns).for_each(|(at, column)| column.push(at));
        text += if index + 1 < terms { if subtracts { "-" } else { "+" } } else { "=" };
    }
    text.pop();
    columns.retain(|column| !column.is_empty());
    let mut hide = |at: usize| {
        let hidden = format!("{}?{}", &text[..at], &text[at + 1..]);
        let is_new = hidden != text && is_unique(&hidden);
        if is_new {
            text = hidden;
        }
        is_new
    };
    if level == Grade::Expert {
        let mut places = columns.concat();
        random.shuffle(&mut places);
        let blanks = places.into_iter().filter(|&at| hide(at)).count();
        return (blanks >= columns.len() + 2).then_some(text);
    }
    columns.iter().all(|column| hide(column[random.below(column.len())])).then_some(text)
}

fn is_unique(text: &str) -> bool {
    notation::read(text).is_ok_and(|puzzle| {
        let found = search::find(&puzzle, &puzzle.domains(), 1, WORK);
        found.complete && found.solutions.len() == 1
    })
}
