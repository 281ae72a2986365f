//! Small puzzles in letters, drawn from true calculations, and questions in the style of contests.

use super::givens::text_with;
use crate::{
    cryptarithm::{notation, search},
    random::Random,
};

const FEWEST_TO_FIND: usize = 2;
const MOST_GIVEN: usize = 2;
const MOST_SOLUTIONS: usize = 200;
/// Far more than three short numbers can need.
const WORK: u64 = 1_000_000;
/// Each has a test on the digits that pupils know, or two of them.
const DIVISORS: [usize; 6] = [9, 12, 15, 18, 36, 45];

/// A true calculation in which digits come back, as they must for letters to tell much.
fn calculation(random: &mut Random) -> String {
    let pool = Vec::from_iter((0..2 + random.below(3)).map(|_| random.below(10)));
    let (form, places, factor) = (random.below(8), 2 + random.below(3), 2 + random.below(8));
    let mut number = |places: usize| {
        (0..places).fold(0, |front, _| 10 * front + pool[random.below(pool.len())]).max(10)
    };
    let (first, second, short) = (number(places), number(places), number(2));
    match form {
        0 => format!("{first}+{first}={}", 2 * first),
        1 => format!("{first}+{short}={}", first + short),
        2 => format!("{short}×'{factor}'={}", short * factor),
        3 => format!("{short}×{0}={1}", second % 90 + 10, short * (second % 90 + 10)),
        _ => format!("{first}+{second}={}", first + second),
    }
}

/// A letter for each digit, from A. A digit in quotes stays.
fn in_letters(calculation: &str) -> String {
    let mut seen = Vec::new();
    let mut letter = |mark: char| {
        let rank = seen.iter().position(|&it| it == mark).unwrap_or(seen.len());
        seen.extend((rank == seen.len()).then_some(mark));
        // I and O would look like digits.
        char::from(b"ABCDEFGHKM"[rank])
    };
    let mut text = String::new();
    for (rank, part) in calculation.split('\'').enumerate() {
        let is_hidden = |mark: char| mark.is_ascii_digit() && rank % 2 == 0;
        text.extend(part.chars().map(|mark| if is_hidden(mark) { letter(mark) } else { mark }));
    }
    text
}

/// Nothing if they are too many to list.
fn solutions(text: &str) -> Option<Vec<Vec<u8>>> {
    let puzzle = notation::read(text).ok()?;
    let found = search::find(&puzzle, &puzzle.domains(), MOST_SOLUTIONS, WORK);
    found.complete.then_some(found.solutions)
}

/// One draw of a puzzle with one solution, which often gives nothing.
pub fn puzzle(random: &mut Random) -> Option<String> {
    let text = in_letters(&calculation(random));
    let (puzzle, mut all) = (notation::read(&text).ok()?, solutions(&text)?);
    random.shuffle(&mut all);
    let mut digits = Vec::from_iter(all.first()?.iter().copied().enumerate());
    random.shuffle(&mut digits);
    let is_enough = |&count: &usize| {
        all[1..].iter().all(|other| digits[..count].iter().any(|it| other[it.0] != it.1))
    };
    let most = MOST_GIVEN.min(digits.len().checked_sub(FEWEST_TO_FIND)?).min(digits.len() / 3);
    let count = (0..=most).find(is_enough)?;
    Some(text_with(&puzzle, &digits[..count]))
}

/// One draw of a question with one answer: a missing digit, the sum of the letters, or a largest value.
pub fn question(style: usize, random: &mut Random) -> Option<String> {
    if style.is_multiple_of(3) {
        let divisor = DIVISORS[random.below(DIVISORS.len())];
        let mut digits = (divisor * (1000 + random.below(1200))).to_string();
        let place = 1 + random.below(digits.len() - 1);
        digits.replace_range(place..=place, "A");
        let text = format!("{digits} multiple of {divisor}");
        return (solutions(&text)?.len() == 1).then(|| text + "; find A");
    }
    let text = in_letters(&calculation(random));
    let (names, all) = (notation::read(&text).ok()?.names(), solutions(&text)?);
    let total = |digits: &Vec<u8>| digits.iter().sum::<u8>();
    match style % 3 {
        _ if !(3..=5).contains(&names.len()) => None,
        1 => all
            .iter()
            .all(|it| total(it) == total(&all[0]))
            .then(|| format!("{text}; find {}", names.join("+"))),
        _ => (all.len() > 3).then_some(format!("{text}; max {}", text.split_once('=')?.1)),
    }
}
