//! The techniques. Each looks at what is known, and offers inferences.

pub mod answer;
mod bounds;
pub mod cancel;
pub mod combine;
pub mod crowd;
pub mod digit_total;
mod divisibility;
mod factors;
mod growth;
pub mod order;
mod parity;
mod place_value;
mod remainder;
mod roll_over;
pub mod rows;
mod same_start;
mod short_list;
mod size;
pub mod symmetry;
pub mod twins;

use std::rc::Rc;

use crate::cryptarithm::derive::{equation::Line, inference::Inference, sight::Sight};

/// Offers inferences on one line. What it finds depends on that line's quantities alone.
pub type OnLine = fn(&Sight, &Rc<Line>, &mut Vec<Inference>);

/// Looks at a whole operation or a clause, and offers a new relation.
pub type Idea = fn(&Sight, &Rc<Line>) -> Option<Inference>;

/// From the quickest to try to the slowest.
pub const BY_ARITHMETIC: &[OnLine] = &[short_list::work_out];

pub const AT_A_GLANCE: &[OnLine] =
    &[roll_over::offer, bounds::offer, remainder::offer, parity::offer];

pub const ON_A_CLOSER_LOOK: &[OnLine] = &[
    short_list::offer,
    size::offer,
    rows::on_a_relation,
    same_start::offer,
    factors::offer,
    growth::offer,
];

pub const IDEAS: &[Idea] = &[
    place_value::by_letters,
    place_value::by_blocks,
    cancel::offer,
    digit_total::offer,
    divisibility::by_last_places,
    divisibility::by_digit_sum,
    divisibility::by_alternating_sum,
];
