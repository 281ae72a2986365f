//! Suppose and refute, across two columns: a value fails so soon that one sentence can say why.

use super::{
    board::State,
    moves::{Move, Reasoner},
    techniques::{Offer, Place, STEP},
};
use crate::cryptarithm::proof::{Argument, Fact, Line, Miss, Quantity, Source, Way};

/// The most terms in a column that shares its sentence with another.
const MOST_TERMS: usize = 3;

impl Reasoner<'_> {
    /// At most two moves that refute a value, with their cost. The first of two leaves a column
    /// a single way to be right.
    pub fn refutation(
        &self,
        state: &State,
        quantity: Quantity,
        value: i32,
    ) -> Option<(Vec<Move>, u32)> {
        // Among several operations, just naming a carry would fill much of the sentence.
        if self.board.subject.is_carry(quantity)
            && self.board.subject.breakdown.operations.len() > 1
        {
            return None;
        }
        let inside = self.supposing(state, &[Fact::is(quantity, value)]);
        let cornered = |after: &State| {
            (0..self.board.subject.unknown_count())
                .filter(|&unknown| state.is_open(unknown) && !after.is_open(unknown))
                .count()
        };
        // Each letter that is settled on the way has to be named.
        let mut best: Option<(Vec<Move>, u32)> = None;
        let mut consider = |moves: Vec<Move>, effort: u32, after: &State| {
            let cost = STEP + 4 + effort + 3 * moves.len() as u32;
            if cornered(after) <= 3 && best.as_ref().is_none_or(|best| cost < best.1) {
                best = Some((moves, cost));
            }
        };
        if inside.contradictory {
            consider(Vec::new(), 0, &inside);
            return best;
        }
        let links = self.links(&inside);
        for &(first, effort, _) in links.iter().filter(|link| link.2) {
            consider(vec![first], effort, &inside);
        }
        for &(first, effort, _) in links.iter().filter(|_| links.iter().all(|link| !link.2)) {
            let after = self.after(&inside, &[first]);
            if after.contradictory {
                consider(vec![first], effort + 2, &after);
                continue;
            }
            for (second, more, _) in self.links(&after).into_iter().filter(|link| link.2) {
                consider(vec![first, second], effort + more, &after);
            }
        }
        best
    }

    /// The moves that are plain enough to share a sentence, with their effort and whether they refute.
    fn links(&self, state: &State) -> Vec<(Move, u32, bool)> {
        let mut links = Vec::new();
        for site in (0..self.sites.len())
            .filter(|&site| matches!(self.sites[site].place, Place::Line { using: None, .. }))
        {
            for offer in self.offers(site, state).iter().filter(|offer| self.is_plain(offer)) {
                links.push((
                    Move::Offered { site, key: offer.key },
                    offer.cost - STEP,
                    offer.refutes,
                ));
            }
        }
        links
    }

    fn is_plain(&self, offer: &Offer) -> bool {
        let Argument::Line(Line { source, equation, .. }, way) = &offer.argument else {
            return false;
        };
        let subject = self.board.subject;
        let (out, is_short) = match *source {
            Source::Column(column) => (
                Some(subject.carry_into(column) + 1),
                subject.operation(column.operation).left.len() <= MOST_TERMS,
            ),
            Source::Nines { .. } => (None, equation.terms.len() <= 2),
        };
        let open = equation.terms.iter().filter(|term| Some(term.quantity) != out).count();
        is_short
            && match way {
                Way::Table(table) => {
                    table.rows.len() == 1 && open <= 1 + usize::from(self.is_long.get())
                }
                Way::Miss(Miss::NoFit) => open <= 3,
                _ => offer.refutes,
            }
    }
}
