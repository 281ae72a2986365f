//! The largest or smallest value of an expression over the solutions.
//!
//! One search is enough when the solutions are few. Otherwise it asks for a solution past a
//! threshold, and moves the threshold by doubling and then by halving.

use num_rational::BigRational;
use num_traits::{One, Signed};

use super::{Halt, Method, Search, walk::EXACT_CHECK_FUEL};
use crate::{
    cryptarithm::puzzle::{
        Comparison, Cryptarithm, DigitSet, Expr, Extreme, Operator, Relation, Undefined,
    },
    ratio,
};

/// Solutions to look at before moving the threshold.
const ROUND: u64 = 300;

pub struct Optimum {
    extreme: Extreme,
    expr: Expr,
    domains: Vec<DigitSet>,
    method: Method,
    /// With one more relation once there is a threshold.
    puzzle: Cryptarithm,
    search: Search,
    /// These three are scores: values for `max`, and their opposites for `min`.
    best: Option<BigRational>,
    threshold: Option<BigRational>,
    /// No score is above it.
    ceiling: Option<BigRational>,
    earlier_nodes: u64,
    /// Even then, the expression may have a value in none.
    pub has_solutions: bool,
    /// A value was past the limit, so the best one is not known.
    pub too_large: bool,
}

impl Optimum {
    pub fn new(puzzle: &Cryptarithm, domains: &[DigitSet], method: Method) -> Option<Self> {
        let (extreme, expr) = puzzle.extreme.clone()?;
        Some(Self {
            extreme,
            expr,
            domains: domains.to_vec(),
            method,
            puzzle: puzzle.clone(),
            search: Search::new(puzzle, domains, method),
            best: None,
            threshold: None,
            ceiling: None,
            earlier_nodes: 0,
            has_solutions: false,
            too_large: false,
        })
    }

    pub fn nodes(&self) -> u64 {
        self.earlier_nodes + self.search.nodes()
    }

    /// Turns a value into a score, and back.
    fn signed(&self, value: BigRational) -> BigRational {
        if self.extreme == Extreme::Max { value } else { -value }
    }

    /// True once it is settled.
    pub fn advance(&mut self, fuel: &mut i64) -> bool {
        while *fuel > 0 {
            match self.search.next(&self.puzzle, fuel) {
                Halt::OutOfFuel => {}
                Halt::Solution => {
                    *fuel -= EXACT_CHECK_FUEL / 5;
                    self.has_solutions = true;
                    match self.puzzle.value(&self.expr, self.search.digits()) {
                        Ok(value) => {
                            *fuel -= ratio::fuel(&value);
                            let scores = self.best.take().into_iter().chain([self.signed(value)]);
                            self.best = scores.max_by(ratio::order);
                        }
                        Err(undefined) => self.too_large |= undefined == Undefined::TooLarge,
                    }
                    if self.search.count() >= ROUND && self.best.is_some() {
                        self.move_threshold();
                    }
                }
                Halt::Finished => {
                    self.too_large |= self.search.limit().is_some();
                    if self.too_large || self.best >= self.threshold {
                        return true;
                    }
                    self.ceiling = self.threshold.clone();
                    self.move_threshold();
                }
            }
        }
        false
    }

    fn move_threshold(&mut self) {
        let Some(best) = self.best.clone() else { return };
        let one = BigRational::one;
        let step = match self.ceiling.clone() {
            None => best.abs() + one(),
            Some(ceiling) => ((ceiling - best.clone()) / (one() + one())).floor(),
        };
        let threshold = best + step;
        if self.threshold.replace(threshold.clone()).is_some() {
            self.puzzle.relations.pop();
        }
        let beyond =
            if self.extreme == Extreme::Max { Comparison::Greater } else { Comparison::Less };
        let sides = vec![self.expr.clone(), constant(self.signed(threshold))];
        self.puzzle.relations.push(Relation { sides, comparisons: vec![beyond] });
        self.earlier_nodes = self.nodes();
        self.search = Search::new(&self.puzzle, &self.domains, self.method);
    }

    /// The extreme value, and the relation that keeps the solutions that reach it.
    pub fn outcome(&self) -> Option<(BigRational, Relation)> {
        let value = self.signed(self.best.clone()?);
        let reached = constant(value.clone());
        // The idle comparison makes this no equation, so that `no carry` leaves it alone.
        let comparisons = vec![Comparison::Equal, Comparison::AtMost];
        let sides = vec![self.expr.clone(), reached.clone(), reached];
        Some((value, Relation { sides, comparisons }))
    }
}

fn constant(value: BigRational) -> Expr {
    let (above, below) = value.into_raw();
    Expr::Product(Box::new(Expr::Constant(above)), vec![(Operator::Over, Expr::Constant(below))])
}
