//! Every solution of a square, by a search that can pause anywhere.

mod example;
mod factors;
mod family;
mod findings;
mod flat;
mod hunt;
mod layer;
mod place;
mod simplex;
#[cfg(test)]
mod tests;
mod walk;

use std::cmp::Ordering;

pub use family::{Family, Meaning};
pub use findings::{Answers, Findings};
pub use hunt::Attempt;
pub use layer::Obstacle;

use self::{layer::Layer, place::Placing, walk::Walk};
use super::puzzle::{Law, Number, Slot, Square, Value, image, turned};
use crate::paused::Paused;

/// The work of one call to [`Search::advance`], in cells tried.
const FUEL: i32 = 20_000;

enum Turn {
    /// The first of a class of solutions.
    Found(Vec<Number>),
    Paused,
    Finished,
}

trait Finder {
    fn next(&mut self, fuel: &mut i32) -> Turn;

    /// In thousandths.
    fn progress(&self) -> u32;
}

enum Method {
    /// A product square first has its numbers factored. It holds the seed of the search to come.
    Factoring(Paused<Vec<Number>>, u64),
    /// It then gains the layer of one of its factors at each turn.
    Preparing(Vec<Number>, Vec<Layer>),
    Finite(Box<dyn Finder>),
    Endless(Walk),
    Over,
}

pub struct Search {
    square: Square,
    symmetries: Vec<Vec<Slot>>,
    /// The rotations and reflections that move a given.
    other_turns: Vec<Vec<Slot>>,
    method: Method,
    pub findings: Findings,
}

impl Search {
    pub fn new(square: &Square) -> Self {
        Self::seeded(square, 1)
    }

    /// Another seed lists the same solutions in another order.
    fn seeded(square: &Square, seed: u64) -> Self {
        let symmetries = square.symmetries();
        let findings = Findings { symmetries: symmetries.len() as u64, ..Findings::default() };
        let turns = (0..8).map(|turn| image(square.side, turn));
        let other_turns = turns.filter(|sources| !symmetries.contains(sources)).collect();
        let mut search = Self {
            square: square.clone(),
            symmetries,
            other_turns,
            method: Method::Over,
            findings,
        };
        match square.law {
            Law::Sum => search.begin(Vec::new(), seed),
            Law::Product => {
                search.method =
                    Method::Factoring(Paused::new(factors::factors(square.clone())), seed)
            }
        }
        search
    }

    fn begin(&mut self, factors: Vec<Number>, seed: u64) {
        match self.choose_method(factors, seed) {
            Ok(method) => self.method = method,
            Err(obstacle) => self.finish(obstacle),
        }
    }

    fn choose_method(&mut self, factors: Vec<Number>, seed: u64) -> Result<Method, Obstacle> {
        let square = &self.square;
        if square.distinct && square.numbers.windows(2).any(|pair| pair[0] == pair[1]) {
            return Err(Obstacle::Conditions);
        }
        if !square.numbers.is_empty() {
            let placing = Placing::new(square, factors, self.symmetries.clone(), seed)
                .ok_or(Obstacle::Lines)?;
            return Ok(Method::Finite(Box::new(placing)));
        }
        Ok(match square.law {
            Law::Sum => self.walk_through(vec![Layer::of_sum(square)?]),
            Law::Product => Method::Preparing(factors, Vec::new()),
        })
    }

    /// Factors a number or adds a layer, if one is still to come, and says whether it did.
    fn prepare(&mut self) -> bool {
        if let Method::Factoring(ref mut factoring, seed) = self.method {
            if let Some(factors) = factoring.resume() {
                self.begin(factors, seed);
            }
            return true;
        }
        let Method::Preparing(factors, layers) = &mut self.method else { return false };
        let is_last = layers.len() == factors.len();
        let layer = match factors.get(layers.len()) {
            Some(factor) => Layer::of_factor(&self.square, factor.clone(), layers.first()),
            None => Layer::of_signs(&self.square, &layers[0]),
        };
        match layer.map(|layer| layers.push(layer)) {
            Ok(()) if is_last => {
                let layers = std::mem::take(layers);
                self.method = self.walk_through(layers);
            }
            Ok(()) => {}
            Err(obstacle) => self.finish(obstacle),
        }
        true
    }

    fn walk_through(&mut self, layers: Vec<Layer>) -> Method {
        let square = &self.square;
        if square.integers && layers[0].walked() > 0 {
            let mut factors = layers.iter().filter_map(|layer| layer.factor.clone());
            self.findings.unfactored = factors.find(|factor| !factors::is_proven_prime(factor));
        }
        if family::free_count(&layers[0]) == 0 {
            Method::Finite(Box::new(Walk::new(square, layers, self.symmetries.clone())))
        } else {
            Method::Endless(Walk::new(square, layers, Vec::new()))
        }
    }

    /// Works for a moment, and tells whether work remains. `found` hears each solution with the
    /// findings that precede it. It does not hear of a family.
    pub fn advance(&mut self, found: &mut dyn FnMut(&[Number], &Findings)) -> bool {
        self.advance_by(FUEL, found)
    }

    fn advance_by(&mut self, mut fuel: i32, found: &mut dyn FnMut(&[Number], &Findings)) -> bool {
        loop {
            let turn = match &mut self.method {
                Method::Factoring(..) | Method::Preparing(..) => return self.prepare(),
                Method::Finite(finder) => finder.next(&mut fuel),
                Method::Endless(walk) => walk.next(&mut fuel),
                Method::Over => return false,
            };
            match turn {
                Turn::Paused => return true,
                Turn::Finished => self.finish(Obstacle::Conditions),
                Turn::Found(cells) if self.is_endless() => self.note_stop(cells),
                Turn::Found(cells) => {
                    self.note_class(&cells, found);
                    fuel -= (cells.len() * self.symmetries.len()) as i32;
                }
            }
        }
    }

    fn is_endless(&self) -> bool {
        matches!(self.method, Method::Endless(_))
    }

    pub fn progress(&self) -> u32 {
        match &self.method {
            Method::Factoring(..) | Method::Preparing(..) => 0,
            Method::Finite(finder) => finder.progress(),
            Method::Endless(walk) => walk.progress(),
            Method::Over => 1000,
        }
    }

    fn finish(&mut self, unless_found: Obstacle) {
        let findings = &mut self.findings;
        findings.is_complete = findings.unfactored.is_none();
        findings.obstacle =
            (findings.is_complete && findings.shared.is_empty()).then_some(unless_found);
        self.method = Method::Over;
    }

    fn note_class(&mut self, first: &[Number], found: &mut dyn FnMut(&[Number], &Findings)) {
        let square = &self.square;
        let letters =
            square.question.as_ref().and_then(|_| square.letters_in(&Value::all_of(first)).ok());
        let letters = letters.map_or(Vec::new(), |letters| letters.values);
        let mut images: Vec<Vec<Number>> = Vec::new();
        for sources in &self.symmetries {
            let image = turned(first, sources);
            if !images.contains(&image) {
                found(&image, &self.findings);
                self.findings.count += 1;
                self.findings.note(square, &|cell| Some(image[cell].clone()), &letters);
                images.push(image);
            }
        }
        self.findings.classes += 1;
        // Of the classes that are images of one another, only the one with the least grid counts.
        let is_a_lesser_solution = |sources: &Vec<Slot>| {
            let is_lesser_than = |own| sources.iter().map(|&source| &first[source]).lt(own);
            images.iter().all(is_lesser_than) && square.fits_the_givens(&turned(first, sources))
        };
        self.findings.unlike += u64::from(!self.other_turns.iter().any(is_a_lesser_solution));
    }

    fn note_stop(&mut self, cells: Vec<Number>) {
        let Method::Endless(walk) = &self.method else { return };
        let (square, findings) = (&self.square, &mut self.findings);
        if findings.shared.is_empty() {
            findings.family = family::describe(square, walk);
        }
        let settled =
            |cell: Slot| Some(cells[cell].clone()).filter(|_| !walk.layers[0].is_open(cell));
        findings.note(square, &settled, &walk.letters());
        let may_change = |cell: Slot| findings.shared[cell].is_some() && walk.may_vary(cell);
        let may_gain =
            |(&cell, answers): (&Slot, &Answers)| !answers.is_open && walk.may_vary(cell);
        let has_more_answers = findings.cell_answers.iter().any(may_gain)
            || square.asked_cell().is_some_and(|cell| may_gain((&cell, &findings.answers)))
            || (square.question.is_some() && !findings.answers.is_open);
        if !has_more_answers && !(0..cells.len()).any(may_change) {
            self.finish(Obstacle::Conditions);
        }
    }
}

/// Whether a grid comes no later than any of its images, when cells are compared in `order`.
/// `compare` takes a place in that order, and the cell that an image brings there.
fn is_first_of_its_class(
    symmetries: &[Vec<Slot>],
    order: &[Slot],
    compare: &dyn Fn(usize, Slot) -> Ordering,
) -> bool {
    symmetries.iter().skip(1).all(|sources| {
        let mut orderings =
            order.iter().enumerate().map(|(place, &cell)| compare(place, sources[cell]));
        orderings.find(|ordering| ordering.is_ne()) != Some(Ordering::Greater)
    })
}

/// The thousandths done, from the branches finished and the branches in all at each depth.
fn progress(steps: &[(Number, Number)]) -> u32 {
    let done = steps.iter().rev().fold(Number::ZERO, |below, (taken, count)| {
        (&(taken * &Number::of(1000)) + &below).div_floor(count)
    });
    done.small().unwrap_or(0) as u32
}
