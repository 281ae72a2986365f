//! Finds the way to what the puzzle asks for: by the simplest rules, then in the fewest steps.

use crate::square::{
    proof::{Board, Relation, Tier},
    puzzle::{Law, Slot},
};

/// The relation to use now, on the way to the nearest target that the simplest rules can reach.
pub fn simplest_move<'a>(board: &Board, relations: &'a [Relation]) -> Option<&'a Relation> {
    [Tier::Lines, Tier::Centre, Tier::Lemmas].into_iter().find_map(|hardest| {
        let allowed = relations.iter().filter(|relation| relation.rule.tier() <= hardest);
        quickest_move(board, &allowed.collect::<Vec<_>>())
    })
}

/// The empty slots that the `?` cells or `find` need.
fn targets(board: &Board) -> Vec<Slot> {
    let square = board.square;
    let is_target = |&slot: &Slot| square.asked.contains(&slot) || square.is_in_question(slot);
    (0..board.known.len()).filter(|&slot| board.known[slot].is_none()).filter(is_target).collect()
}

/// The relation that starts the shortest way to a target. Of equal ways, the earlier relations win.
///
/// This is Dijkstra's algorithm, where the cost of a slot is the set of slots found on the way.
pub fn quickest_move<'a>(board: &Board, relations: &[&'a Relation]) -> Option<&'a Relation> {
    let targets = targets(board);
    if targets.is_empty() {
        return None;
    }
    let has_one_root = |weight: i64| {
        let is_clear = !board.has_letters() && (weight % 2 != 0 || board.square.positive);
        board.square.law == Law::Sum || weight.abs() == 1 || is_clear
    };
    let gaps: Vec<_> = relations.iter().map(|relation| board.gaps(relation)).collect();
    // For each slot reached, the slots on its way and the relation that starts it.
    let mut ways: Vec<Option<(u128, usize)>> = vec![None; board.known.len()];
    loop {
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
            return Some(relations[start]);
        }
        ways[slot] = Some((needs, start));
    }
}
