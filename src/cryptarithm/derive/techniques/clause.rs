//! Testing a condition that columns cannot express, once it has a single unknown left.

use super::{Board, MOST_LISTED, Offer, State};
use crate::cryptarithm::{
    derive::board::push_new,
    proof::{Argument, Clause, Fact, Subject},
    puzzle::UnknownId,
};

pub fn clauses(subject: &Subject) -> Vec<(Clause, Vec<UnknownId>)> {
    let properties = (0..subject.puzzle.properties.len()).map(Clause::Property);
    let relations = subject.breakdown.opaque.iter().map(|&relation| Clause::Relation(relation));
    let with_unknowns = |clause: Clause| {
        let mut unknowns = Vec::new();
        subject
            .puzzle
            .unknowns_in(&clause.words(&subject.puzzle))
            .for_each(|unknown| push_new(&mut unknowns, unknown));
        (clause, unknowns)
    };
    properties.chain(relations).map(with_unknowns).collect()
}

pub fn offer(
    board: &Board,
    state: &State,
    clause: Clause,
    unknowns: &[UnknownId],
) -> Option<Offer> {
    let puzzle = &board.subject.puzzle;
    let passes = |tried: Option<(UnknownId, i32)>| {
        let mut digits: Vec<u8> =
            state.values[..puzzle.unknowns.len()].iter().map(|values| values.low() as u8).collect();
        tried.into_iter().for_each(|(unknown, digit)| digits[unknown] = digit as u8);
        clause.may_hold(puzzle, &digits)
    };
    let (findings, tries) = match state.open_among(unknowns)[..] {
        [] if !passes(None) => (Vec::new(), 1),
        [quantity] => {
            let values = state.values[quantity].such_that(&|digit| passes(Some((quantity, digit))));
            let fact =
                Some(Fact { quantity, values }).filter(|_| values.len() as usize <= MOST_LISTED)?;
            (if values.is_empty() { Vec::new() } else { vec![fact] }, state.values[quantity].len())
        }
        _ => return None,
    };
    Some(Offer::new(0, Argument::Clause(clause), findings, 2 + tries))
}
