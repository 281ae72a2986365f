//! The steps that end a line of reasoning.

use num_bigint::BigInt;
use num_rational::BigRational;

use super::{Checker, Flaw, Verdict, require};
use crate::cryptarithm::{
    proof::{Argument, Values, in_order},
    puzzle::{Expr, Extreme, Fault, Sign},
};

impl Checker<'_> {
    pub(super) fn ending(&mut self, argument: &Argument, cited: &[Values]) -> Verdict {
        let puzzle = &self.subject.puzzle;
        let holds = match argument {
            Argument::Solved(solutions) => {
                self.solutions += solutions.len() as u64;
                self.are_all_that_is_left(solutions, cited)
                    && solutions.iter().all(|digits| self.is_solution(digits, cited))
            }
            Argument::Answered(digits) => {
                let asked = puzzle.words_asked();
                let has_question = puzzle.find.is_some() || puzzle.extreme.is_some();
                has_question
                    && puzzle.unknowns_in(&asked).all(|unknown| cited[unknown].len() == 1)
                    && self.is_solution(digits, cited)
            }
            Argument::Outdone { bound, best } => return self.outdone(*bound, *best, cited),
            Argument::Summary { solutions } => {
                *solutions == self.solutions.saturating_mul(self.exchanges)
            }
            Argument::LeftToSearch(_) => true,
            _ => false,
        };
        require(holds, Flaw::DoesNotFollow)
    }

    pub(super) fn rejected(&self, digits: &[u8], fault: Fault, cited: &[Values]) -> Verdict {
        let fails = fault != Fault::TooLarge && self.subject.puzzle.verify(digits) == Err(fault);
        require(fails && self.are_all_that_is_left(&[digits.to_vec()], cited), Flaw::DoesNotFollow)
    }

    fn is_solution(&self, digits: &[u8], cited: &[Values]) -> bool {
        is_within(digits, cited)
            && self.orders.iter().all(|&(a, b)| digits[a] < digits[b])
            && self.subject.puzzle.verify(digits).is_ok()
    }

    fn are_all_that_is_left(&self, fillings: &[Vec<u8>], cited: &[Values]) -> bool {
        let unknowns = &cited[..self.subject.unknown_count()];
        let possible = unknowns
            .iter()
            .fold(1usize, |count, values| count.saturating_mul(values.len() as usize));
        let is_new = |index: usize| !fillings[..index].contains(&fillings[index]);
        fillings.len() == possible
            && (0..possible).all(|index| is_new(index) && is_within(&fillings[index], cited))
    }

    fn outdone(&self, bound: i64, best: i64, cited: &[Values]) -> Verdict {
        let puzzle = &self.subject.puzzle;
        let (extreme, subject) = puzzle.extreme.as_ref().ok_or(Flaw::DoesNotFollow)?;
        let is_max = *extreme == Extreme::Max;
        let alone = [(Sign::Plus, subject.clone())];
        let mut utmost = BigInt::ZERO;
        for (sign, term) in if let Expr::Sum(terms) = subject { &terms[..] } else { &alone[..] } {
            let Expr::Word(word) = term else { return Err(Flaw::DoesNotFollow) };
            let is_added = *sign == Sign::Plus;
            let value = puzzle.word_value(
                *word,
                &cited
                    .iter()
                    .map(|values| values.end(is_added == is_max) as u8)
                    .collect::<Vec<u8>>(),
            );
            utmost += if is_added { value } else { -value };
        }
        require(utmost == bound.into(), Flaw::Misquoted)?;
        // The solution that does better is judged at its own step.
        let reaches_best = |digits: &Vec<u8>| {
            puzzle.value(subject, digits) == Ok(BigRational::from(BigInt::from(best)))
        };
        let is_reached = in_order(&self.proof.steps)
            .iter()
            .any(|step| step.argument.solutions().iter().any(reaches_best));
        require(
            (if is_max { bound < best } else { bound > best }) && is_reached,
            Flaw::DoesNotFollow,
        )
    }
}

fn is_within(digits: &[u8], cited: &[Values]) -> bool {
    digits.iter().zip(cited).all(|(&digit, values)| values.contains(digit.into()))
}
