//! Counting digits: too many letters, letters that use up a few digits, and a digit with one home.

use super::{Board, Offer, State};
use crate::cryptarithm::proof::{Argument, Fact, Values};

/// The most letters that a pupil can see at a glance to share their digits.
const MOST_SHARING: usize = 3;

pub fn offer(board: &Board, state: &State, offers: &mut Vec<Offer>) {
    let puzzle = &board.subject.puzzle;
    let is_open_letter = |&unknown: &usize| {
        puzzle.is_letter(unknown) && state.is_open(unknown) && !puzzle.rules.repeats
    };
    let open: Vec<usize> = (0..puzzle.unknowns.len()).filter(is_open_letter).collect();
    let all_digits = open.iter().fold(Values::NONE, |all, &letter| all | state.values[letter]);
    let mut pools = vec![all_digits];
    for digits in open.iter().map(|&letter| state.values[letter]) {
        if !pools.contains(&digits) {
            pools.push(digits);
        }
    }
    for digits in pools {
        let confined =
            || open.iter().copied().filter(|&letter| state.values[letter].is_within(digits));
        let (count, room) = (confined().count(), digits.len() as usize);
        if count < room || count == 0 {
            continue;
        }
        let letters: Vec<usize> = confined().collect();
        if count > room {
            let effort = if digits == all_digits { 0 } else { 2 };
            return offers.push(Offer::new(
                0,
                Argument::Crowd { letters, digits },
                Vec::new(),
                effort,
            ));
        }
        let others = open
            .iter()
            .filter(|letter| !letters.contains(letter) && state.values[**letter].meets(digits));
        let findings: Vec<Fact> = others
            .map(|&quantity| Fact { quantity, values: board.ranges[quantity] - digits })
            .collect();
        if count <= MOST_SHARING && !findings.is_empty() {
            let argument = Argument::Crowd { letters: letters.clone(), digits };
            offers.push(Offer::new(64 + letters[0] as u32, argument, findings, count as u32));
        }
        for digit in digits.filter(|_| digits == all_digits) {
            let mut homes = letters.iter().filter(|&&letter| state.values[letter].contains(digit));
            if let (Some(&home), None) = (homes.next(), homes.next()) {
                let argument = Argument::LastPlace { letters: letters.clone(), digit };
                offers.push(Offer::new(1 + digit as u32, argument, vec![Fact::is(home, digit)], 3));
            }
        }
    }
}
