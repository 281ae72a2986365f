//! Finds the shortest way to what the puzzle asks for.

use super::Reasoner;
use crate::square::{
    proof::Relation,
    puzzle::{Law, Slot},
};

/// The empty slots that the `?` cells or `find` need.
fn targets(reasoner: &Reasoner) -> Vec<Slot> {
    let (board, square) = (&reasoner.board, reasoner.board.square);
    let is_in_question = |slot: Slot| {
        let question = square.question.as_ref().zip(square.label(slot));
        question.is_some_and(|((_, formula), letter)| formula.has(letter))
    };
    let is_target = |&slot: &Slot| square.asked.contains(&slot) || is_in_question(slot);
    (0..board.known.len()).filter(|&slot| board.known[slot].is_none()).filter(is_target).collect()
}

/// The relation to use now, on the way to the nearest target.
///
/// This is Dijkstra's algorithm, where the cost of a slot is the set of slots found on the way.
pub fn first_move<'a>(reasoner: &'a Reasoner) -> Option<&'a Relation> {
    let (board, targets) = (&reasoner.board, targets(reasoner));
    let has_one_root = |weight: i64| {
        let is_clear = !board.has_letters() && (weight % 2 != 0 || board.square.positive);
        board.square.law == Law::Sum || weight.abs() == 1 || is_clear
    };
    let gaps: Vec<_> = reasoner.relations.iter().map(|relation| board.gaps(relation)).collect();
    // For each slot reached, the slots on its way and the relation that starts it.
    let mut ways: Vec<Option<(u128, usize)>> = vec![None; board.known.len()];
    while !targets.is_empty() {
        let extend = |(index, gaps): (usize, &Vec<(Slot, i64)>)| {
            let mut unreached = gaps.iter().filter(|gap| ways[gap.0].is_none());
            let &(slot, weight) = unreached.next().filter(|_| unreached.next().is_none())?;
            let (mut needs, mut start) = (1_u128 << slot, None);
            for (earlier, first) in gaps.iter().filter_map(|gap| ways[gap.0]) {
                needs |= earlier;
                start = start.or(Some(first));
            }
            has_one_root(weight).then_some((slot, needs, start.unwrap_or(index)))
        };
        let reachable = gaps.iter().enumerate().filter_map(extend);
        let (slot, needs, start) = reachable.min_by_key(|way| way.1.count_ones())?;
        if targets.contains(&slot) {
            return Some(&reasoner.relations[start]);
        }
        ways[slot] = Some((needs, start));
    }
    None
}
