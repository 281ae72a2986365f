//! Word sums for a child of nine: each column, from the units up, hides one new digit at most.

use super::givens::{Given, text_with};
use crate::{
    cryptarithm::{notation, puzzle::Cryptarithm, search},
    random::Random,
};

const MOST_LETTERS_A_TERM: usize = 4;
const FEWEST_TO_FIND: usize = 3;
const MOST_GIVEN: usize = 4;
/// Solutions among which one is drawn, so that the digits vary.
const MOST_SOLUTIONS: usize = 200;
/// Far more than three short words can need.
const WORK: u64 = 1_000_000;

/// One draw of three of the words, which often gives nothing.
pub fn sum(words: &[&str], random: &mut Random) -> Option<String> {
    let length = |word: &str| word.chars().count();
    let mut words = words.to_vec();
    random.shuffle(&mut words);
    let mut short = words.iter().filter(|word| length(word) <= MOST_LETTERS_A_TERM);
    let mut terms = [*short.next()?, *short.next()?];
    terms.sort_by_key(|term| std::cmp::Reverse(length(term)));
    let lengths = length(terms[0])..=length(terms[0]) + 1;
    let result =
        words.iter().find(|word| lengths.contains(&length(word)) && !terms.contains(word))?;
    let text = format!("{}+{}={result}", terms[0], terms[1]).to_uppercase();

    let puzzle = notation::read(&text).ok()?;
    let mut solutions = search::find(&puzzle, &puzzle.domains(), MOST_SOLUTIONS, WORK).solutions;
    random.shuffle(&mut solutions);
    let givens = givens(&puzzle, solutions.first()?, random);
    let to_find = puzzle.unknowns.len() - givens.len();
    (to_find >= FEWEST_TO_FIND.max(givens.len()) && givens.len() <= MOST_GIVEN)
        .then(|| text_with(&puzzle, &givens))
}

/// Leaves one new letter in each column, and never one that stands in it twice. The carry being
/// known, that letter is then an addition or a subtraction away, so the solution is the only one.
fn givens(puzzle: &Cryptarithm, solution: &[u8], random: &mut Random) -> Vec<Given> {
    let (mut known, mut givens) = (Vec::new(), Vec::new());
    for place in 0..puzzle.words.iter().map(|word| word.symbols.len()).max().unwrap_or(0) {
        let column = puzzle.words.iter().filter_map(|word| word.at(place)?.unknown());
        let mut new: Vec<_> = column.filter(|letter| !known.contains(letter)).collect();
        random.shuffle(&mut new);
        let stands_once = |letter: &&usize| new.iter().filter(|other| other == letter).count() == 1;
        let to_find = new.iter().find(stands_once);
        givens.extend(new.iter().filter(|&it| Some(it) != to_find).map(|&it| (it, solution[it])));
        known.extend(new);
    }
    givens.sort_unstable();
    givens.dedup();
    givens
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_column_in_turn_has_one_way_to_be_filled_in() {
        let words: Vec<_> =
            "ant ape bat bear cat crab deer dog eel goat hare hen otter".split(' ').collect();
        let mut random = Random::new(1);
        let sums: Vec<_> = (0..200).filter_map(|_| sum(&words, &mut random)).collect();
        assert!(sums.len() > 20);
        for text in sums {
            let puzzle = notation::read(&text).unwrap();
            let mut digits: Vec<_> =
                puzzle.breakdown().stated.iter().map(|set| set.single()).collect();
            let mut carry = 0;
            for place in 0..puzzle.words[2].symbols.len() {
                let column =
                    [0, 1, 2].map(|word| puzzle.words[word].at(place).and_then(|it| it.unknown()));
                let hidden: Vec<_> =
                    column.iter().flatten().filter(|&&it| digits[it].is_none()).collect();
                assert!(hidden.len() <= 1, "{text}");
                let with = |guess| column.map(|it| it.map_or(0, |it| digits[it].unwrap_or(guess)));
                let fits =
                    |guess: &u8| matches!(with(*guess), [a, b, sum] if (a + b + carry) % 10 == sum);
                let guess = (0..10).find(fits).unwrap();
                let [a, b, _] = with(guess);
                carry = (a + b + carry) / 10;
                hidden.iter().for_each(|&&letter| digits[letter] = Some(guess));
            }
            let digits: Vec<u8> = digits.into_iter().flatten().collect();
            assert_eq!(puzzle.verify(&digits), Ok(()), "{text}");
        }
    }
}
