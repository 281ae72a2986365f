//! Making steps one after another, without cases.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

use super::{
    board::{Board, State, doubt},
    ending::Goal,
    pace::Pace,
    plan::ending_cost,
    techniques::{self, Limits, Offer, Place, Site},
};
use crate::cryptarithm::proof::{Fact, Quantity, Values};

/// A step, named so that it can be made again in another state.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Move {
    Offered {
        site: usize,
        key: u32,
    },
    /// Supposes this value, and refutes it.
    Refute(Quantity, i32),
}

const BEAM_WIDTH: usize = 8;
const MEMO_SLOTS: usize = 1 << 13;

type Offers = Rc<Vec<Offer>>;

pub struct Reasoner<'a> {
    pub board: Board<'a>,
    pub sites: Vec<Site>,
    pub goal: Goal<'a>,
    pub pace: Pace,
    /// The first tree had many cases. A reader then loses the thread by cases more than by steps.
    pub is_long: Cell<bool>,
    /// Recent offers, by a hash of all that they depend on. The checker would catch a collision.
    memo: RefCell<Vec<(u64, Offers)>>,
    no_offers: Offers,
}

fn mix(hash: u64, word: u64) -> u64 {
    let mixed = (hash ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    mixed ^ mixed >> 29
}

impl<'a> Reasoner<'a> {
    pub fn new(board: Board<'a>, goal: Goal<'a>) -> Self {
        let no_offers = Offers::default();
        let memo = RefCell::new(vec![(0, no_offers.clone()); MEMO_SLOTS]);
        Self {
            sites: techniques::sites(&board),
            board,
            goal,
            pace: Pace::default(),
            is_long: Cell::new(false),
            memo,
            no_offers,
        }
    }

    pub fn offers(&self, site: usize, state: &State) -> Offers {
        let quantities = &self.sites[site].quantities;
        let seed = mix(site as u64 + 1, u64::from(state.ordered) << 32);
        let hash = quantities
            .iter()
            .fold(seed, |hash, &quantity| mix(hash, state.values[quantity].bits()));
        let slot = &mut self.memo.borrow_mut()[(hash >> 32) as usize % MEMO_SLOTS];
        self.pace.spend(1 + quantities.len() as u64 / 16);
        if slot.0 != hash {
            let offers = techniques::offers(&self.board, state, &self.sites[site], Limits::Pupil);
            let is_slow = matches!(self.sites[site].place, Place::Clause(_));
            self.pace.spend(if is_slow {
                200
            } else {
                2 * quantities.len() as u64 + 8 * offers.len() as u64
            });
            *slot =
                (hash, if offers.is_empty() { self.no_offers.clone() } else { Rc::new(offers) });
        }
        slot.1.clone()
    }

    fn apply(&self, state: &mut State, site: usize, offer: &Offer) {
        if let Place::Symmetry(group) = self.sites[site].place {
            state.ordered |= 1 << group;
        }
        state.contradictory |= offer.refutes;
        self.pace.spend(2 + state.values.len() as u64 / 16);
        self.board.learn(state, &offer.findings);
    }

    /// Makes a move if it can be made, and returns its cost.
    pub fn make(&self, state: &mut State, step: Move) -> Option<u32> {
        match step {
            Move::Offered { site, key } => {
                let offers = self.offers(site, state);
                let offer = self.sites[site].pick(&offers, key)?;
                self.apply(state, site, offer);
                Some(offer.cost)
            }
            Move::Refute(quantity, value) => {
                let is_at_stake = state.is_open(quantity) && state.values[quantity].contains(value);
                let (_, cost) = is_at_stake.then(|| self.refutation(state, quantity, value))??;
                self.board
                    .learn(state, &[Fact { quantity, values: Values::ALL - Values::only(value) }]);
                Some(cost)
            }
        }
    }

    /// Makes the most rewarding move, again and again, until there is none or the goal is reached.
    ///
    /// Letters may be put in order only outside all cases, where nothing has told them apart.
    pub fn run(&self, state: &mut State, may_order: bool) -> Vec<Move> {
        let mut moves = Vec::new();
        while self.goal.reached(&self.board, state).is_none() {
            let Some(best) = self.most_rewarding(state, may_order) else { break };
            self.make(state, best);
            moves.push(best);
        }
        moves
    }

    fn most_rewarding(&self, state: &State, may_order: bool) -> Option<Move> {
        let mut best: Option<(u64, Move)> = None;
        for tier in 0..2 + u8::from(may_order) {
            let mut settles = false;
            for site in (0..self.sites.len()).filter(|&site| self.sites[site].tier == tier) {
                for offer in self.offers(site, state).iter() {
                    let mut gain = if offer.refutes { 1 << 20 } else { 0 };
                    for fact in &offer.findings {
                        let (before, after) = (
                            state.values[fact.quantity],
                            state.values[fact.quantity] & fact.values,
                        );
                        let is_news = after.len() == 1 && before != after;
                        gain += doubt(before) - doubt(after)
                            + if is_news { 24 } else { 0 }
                            + if after.is_empty() { 1 << 19 } else { 0 };
                        settles |= is_news;
                    }
                    settles |= offer.refutes;
                    let reward = u64::from(gain) * 1024 / u64::from(offer.cost).pow(2);
                    if best.is_none_or(|(most, _)| reward > most) {
                        best = Some((reward, Move::Offered { site, key: offer.key }));
                    }
                }
            }
            if settles || tier == 1 && best.is_some() {
                break;
            }
        }
        best.map(|(_, step)| step)
    }

    /// Looks for a run that costs less than `most` and reaches the goal, or else all that `target`
    /// knows. It keeps the most promising few runs of each length, and may borrow from a `known` one.
    pub fn shortcut(
        &self,
        start: &State,
        target: Option<&State>,
        known: &[Move],
        mut most: u32,
    ) -> Option<Vec<Move>> {
        let distance = |state: &State| match target {
            None => state.doubt(),
            Some(target) => {
                let pairs = state.values.iter().zip(&target.values);
                let apart: u32 =
                    pairs.map(|(&own, &wanted)| doubt(own) - doubt(own & wanted)).sum();
                apart + 16 * (target.ordered & !state.ordered).count_ones()
            }
        };
        let (mut beam, mut best) = (vec![(0, 0, start.clone(), Vec::new())], None);
        while !beam.is_empty() {
            let mut next: Vec<(u32, u32, State, Vec<Move>)> = Vec::new();
            for (_, spent, state, moves) in &beam {
                let mut choices = known.to_vec();
                for site in (0..self.sites.len()).filter(|&site| self.sites[site].tier < 2) {
                    let offers = self.offers(site, state);
                    choices.extend(
                        offers
                            .iter()
                            .map(|offer| Move::Offered { site, key: offer.key })
                            .filter(|step| !known.contains(step)),
                    );
                }
                for step in choices {
                    let mut after = state.clone();
                    let Some(cost) = self
                        .make(&mut after, step)
                        .map(|cost| spent + cost)
                        .filter(|&cost| cost < most)
                    else {
                        continue;
                    };
                    let moves = [&moves[..], &[step]].concat();
                    let ending = self.goal.reached(&self.board, &after);
                    let total = cost + ending.map_or(0, ending_cost);
                    if ending.is_none() && (target.is_none() || distance(&after) > 0) {
                        next.push((distance(&after) + 2 * cost, cost, after, moves));
                    } else if total < most {
                        (most, best) = (total, Some(moves));
                    }
                }
            }
            next.sort_by_key(|entry| entry.0);
            beam.clear();
            for candidate in next {
                if beam.len() < BEAM_WIDTH && beam.iter().all(|kept| kept.2 != candidate.2) {
                    beam.push(candidate);
                }
            }
        }
        best
    }
}
