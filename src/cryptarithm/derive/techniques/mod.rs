//! The techniques. Each looks at what is known, and offers deductions.

pub mod answer;
mod bounds;
mod cancel;
pub mod combine;
pub mod crowd;
pub mod digit_total;
mod divisibility;
mod factors;
mod growth;
mod place_value;
mod remainder;
mod short_list;
mod size;
pub mod symmetry;
pub mod twins;

use std::rc::Rc;

use super::sight::Sight;
use crate::cryptarithm::proof::{Deduction, Line};

/// Offers deductions on one line. What it finds depends on that line's quantities alone.
pub type OnLine = fn(&Sight, &Rc<Line>, &mut Vec<Deduction>);

/// Looks at a whole operation or a clause, and offers a new relation: the deductions that lead to
/// it, of which the last states it.
pub type Idea = fn(&Sight, &Rc<Line>) -> Option<Vec<Deduction>>;

/// From the quickest to try to the slowest.
pub const BY_ARITHMETIC: &[OnLine] = &[short_list::work_out];

pub const AT_A_GLANCE: &[OnLine] = &[bounds::offer, remainder::offer];

pub const ON_A_CLOSER_LOOK: &[OnLine] =
    &[short_list::offer, size::offer, factors::offer, growth::offer];

pub const IDEAS: &[Idea] = &[
    place_value::by_letters,
    place_value::by_blocks,
    cancel::offer,
    digit_total::offer,
    divisibility::by_last_places,
    divisibility::by_digit_sum,
    divisibility::by_alternating_sum,
];
