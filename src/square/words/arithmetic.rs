//! Writes the lines into which a step's calculations open.

use super::calculation::{self, shared};
use crate::square::{
    proof::{Calculation, Expression, Step, Term},
    puzzle::Square,
};

/// Markup for each line of each calculation.
pub fn lines(square: &Square, step: &Step) -> Vec<Vec<String>> {
    let written = |line: &Expression| expression(square, line);
    let lines = |calculation: &Calculation| match calculation {
        Calculation::Equalities(lines) => {
            let sign = |rank: usize| if rank == 0 { "" } else { "= " };
            let line = |(rank, line)| format!("`{}{}`", sign(rank), written(line));
            lines.iter().enumerate().map(line).collect()
        }
        Calculation::Equations(lines) => {
            let line =
                |sides: &[_; 2]| format!("`{} = {}`", written(&sides[0]), written(&sides[1]));
            lines.iter().map(line).collect()
        }
    };
    step.calculations.iter().map(lines).collect()
}

pub fn expression(square: &Square, expression: &Expression) -> String {
    let term = |term: &Term| calculation::Term {
        times: term.times,
        text: match &term.denominator {
            Some(denominator) => square.show_over(&term.value, denominator),
            None => square.show(&term.value),
        },
        cell: term.slot.filter(|&slot| slot < square.cell_count()),
    };
    shared(square.law, &Vec::from_iter(expression.terms.iter().map(term)), expression.parts)
}
