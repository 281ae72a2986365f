//! Holds what a proof claims against solutions that the search finds. It knows no rule of reasoning
//! and does not use the checker, so it catches what the checker lets through.

use crate::{
    random::Random,
    square::{
        proof::{Claim, Proof, Step},
        puzzle::{CENTRE, Law, Letters, Number, Square, Value, image},
        search::Search,
        testing::between,
    },
};

const ROUNDS_OF_SEARCH: usize = 10;
const MOST_SOLUTIONS: usize = 200;
/// How often the parameters of a family are drawn.
const DRAWS: usize = 8;

#[derive(Clone)]
struct Solution {
    /// The cells, then the magic sum.
    slots: Vec<Value>,
    /// The puzzle's, then M, A and B.
    letters: Letters,
}

pub struct Guard<'a> {
    square: &'a Square,
    solutions: Vec<Solution>,
}

impl<'a> Guard<'a> {
    pub fn new(square: &'a Square) -> Self {
        let (mut search, mut grids) = (Search::new(square), Vec::new());
        for _ in 0..ROUNDS_OF_SEARCH {
            search.advance(&mut |cells, _| grids.push(cells.to_vec()));
        }
        grids.truncate(MOST_SOLUTIONS);
        if let Some(family) = &search.findings.family {
            grids.extend(family.example.iter().cloned().chain(search.member()));
            let mut random = Random::new(0);
            let mut draw = |_| Number::of(between(&mut random, 1, 40));
            let members = (0..DRAWS).map(|_| {
                let values: Vec<_> = family.parameters.iter().map(&mut draw).collect();
                Value::evaluate_all(square.law, &family.cells, &values)
            });
            grids.extend(members.filter(|cells| square.is_solved_by(cells)));
        }
        Self { square, solutions: grids.iter().map(|cells| solution(square, cells)).collect() }
    }

    pub fn values_of(&self, cell: usize) -> impl Iterator<Item = &Value> {
        self.solutions.iter().map(move |solution| &solution.slots[cell])
    }

    /// The first claim that some solution belies.
    pub fn judge(&self, proof: &Proof) -> Result<(), String> {
        self.follow(&proof.shortcut, self.solutions.clone())?;
        self.follow(&proof.steps, self.solutions.clone())
    }

    /// `left` are the solutions of the case.
    fn follow(&self, steps: &[Step], mut left: Vec<Solution>) -> Result<(), String> {
        for step in steps {
            if let Claim::Choose(slot, number) = &step.claim {
                left.retain(|solution| solution.slots[*slot].number() == Some(number));
            }
            if !left.iter().all(|solution| self.holds(step, solution)) {
                return Err(format!("a solution belies {step:?}"));
            }
            for (slot, (number, steps)) in step.case_slots().into_iter().zip(&step.cases) {
                let mut inside = left.clone();
                inside.retain(|solution| solution.slots[slot].number() == Some(number));
                self.follow(steps, inside)?;
            }
        }
        Ok(())
    }

    fn holds(&self, step: &Step, Solution { slots, letters }: &Solution) -> bool {
        let square = self.square;
        let is_in_a_case = |sources: &[usize]| {
            let mut cases = step.case_slots().into_iter().zip(&step.cases);
            cases.any(|(slot, case)| {
                slots[*sources.get(slot).unwrap_or(&slot)].number() == Some(&case.0)
            })
        };
        let is_claim_true = match &step.claim {
            _ if step.is_contradiction() => false,
            Claim::Find(_, slot, value) => letters.apply(value) == slots[*slot],
            Claim::Equate(_, letter, value) => letters.apply(value) == letters.values[*letter],
            Claim::Answer(value) => {
                let mut as_sum = Letters::free(Law::Sum, 0);
                as_sum.values = letters.values.clone();
                square.answer(&letters.values) == Some(as_sum.apply(value))
            }
            Claim::Signs(..) | Claim::Pairs(..) => is_in_a_case(&[]),
            Claim::Place(_) => (0..8).any(|turn| is_in_a_case(&image(square.side, turn))),
            _ => true,
        };
        is_claim_true && step.cites.iter().all(|(slot, value)| letters.apply(value) == slots[*slot])
    }
}

fn solution(square: &Square, cells: &[Number]) -> Solution {
    assert!(square.is_solved_by(cells), "{square:?}: {cells:?}");
    let filled = Value::all_of(cells);
    let mut letters = square.letters_in(&filled).unwrap();
    let centre = &cells[CENTRE];
    letters.values.extend([centre.clone(), &cells[0] - centre, &cells[2] - centre].map(Value::of));
    let sum = square.totals(&filled).swap_remove(0);
    Solution { slots: filled.into_iter().chain([sum]).flatten().collect(), letters }
}
