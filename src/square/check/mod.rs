//! Accepts or rejects a proof. It knows the puzzle and the proof's data, and nothing of how the
//! proof was found: each step is judged from the slots that it cites, by multiplying back.

mod arithmetic;
mod conclusion;
mod equation;
#[cfg(test)]
mod tests;

use self::{
    conclusion::End,
    equation::{equation, is_free},
};
use super::{
    proof::{Claim, Conclusion, Proof, Rule, Step},
    puzzle::{Law, Letters, Number, Slot, Square, Value, image, turned},
};

/// The index in reading order of the first step that does not hold. A shortcut counts from its own
/// start, and the examples come after the last step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rejection(pub usize);

pub fn check(square: &Square, proof: &Proof) -> Result<Conclusion, Rejection> {
    let mut shortcut = State::new(square);
    for (index, step) in proof.shortcut.iter().enumerate() {
        let is_forced = matches!(step.claim, Claim::Find(..) | Claim::Equate(..));
        require(is_forced && step.cases.is_empty())
            .and_then(|()| shortcut.judge(step))
            .filter(|()| index + 1 < proof.shortcut.len() || shortcut.asked_value().is_some())
            .ok_or(Rejection(index))?;
    }
    let mut next = 0;
    let ends = State::new(square).follow(&proof.steps, &mut next).map_err(Rejection)?;
    let is_solution =
        |cells: &Vec<Number>| cells.len() == square.cell_count() && square.is_solved_by(cells);
    require(proof.examples.iter().all(is_solution)).ok_or(Rejection(next))?;
    let mut conclusion = conclusion::of(square, &ends, &proof.examples);
    for &cell in square.several_asked_cells() {
        let alone = check(&Square { asked: vec![cell], ..square.clone() }, proof)?;
        conclusion.asked_cells.push((cell, alone));
    }
    Ok(conclusion)
}

#[derive(Clone)]
struct State<'a> {
    square: &'a Square,
    known: Vec<Option<Value>>,
    letters: Letters,
    /// What the question comes to, as far as that owes nothing to a free choice.
    answer: Option<Value>,
    has_chosen: bool,
    /// The first free choice was made while nothing forced the `?`.
    was_asked_free: bool,
    is_in_case: bool,
}

fn require(holds: bool) -> Option<()> {
    holds.then_some(())
}

impl<'a> State<'a> {
    fn new(square: &'a Square) -> Self {
        Self {
            square,
            known: square.clues(),
            letters: Letters::free(square.law, square.letters.len() + 3),
            answer: None,
            has_chosen: false,
            was_asked_free: false,
            is_in_case: false,
        }
    }

    fn follow(mut self, steps: &[Step], next: &mut usize) -> Result<Vec<End>, usize> {
        for (place, step) in steps.iter().enumerate() {
            let index = *next;
            *next += 1;
            let is_split =
                matches!(step.claim, Claim::Signs(..) | Claim::Pairs(..) | Claim::Place(_));
            let ends = is_split
                || step.is_contradiction()
                || matches!(step.claim, Claim::Solved | Claim::Open);
            let is_well_placed =
                ends == (place + 1 == steps.len()) && (is_split || step.cases.is_empty());
            // A contradiction that follows a free choice would only show that the choice was bad.
            // Within a case, it rules that case out of the example.
            let is_moot = self.has_chosen && !self.is_in_case && step.is_contradiction();
            require(is_well_placed && !is_moot).and_then(|()| self.judge(step)).ok_or(index)?;
            self.note_answer(&step.claim);
            if ends {
                return self.ends(step, next);
            }
        }
        Err(*next)
    }

    fn asked_value(&self) -> Option<&Value> {
        self.known[self.square.asked_cell()?].as_ref()
    }

    fn note_answer(&mut self, claim: &Claim) {
        let square = self.square;
        let found = match claim {
            Claim::Answer(value) => Some(value.clone()),
            _ => (self.asked_value().cloned())
                .or_else(|| square.answer(&self.letters.values).filter(|it| it.number().is_some())),
        };
        // M, A and B are no answer, and neither are letters that hold in one case only.
        let is_answer = |value: &Value| {
            value.number().is_some()
                || !self.is_in_case && value.weights().len() <= square.letters.len()
        };
        if let Some(found) = found.filter(|found| !self.has_chosen && is_answer(found)) {
            self.answer = Some(found);
        }
    }

    /// Where the last step of a case leads, other than to a contradiction.
    fn ends(&self, last: &Step, next: &mut usize) -> Result<Vec<End>, usize> {
        let (square, mut ends) = (self.square, Vec::new());
        if last.claim == Claim::Solved {
            let cells = self.known[..square.cell_count()].to_vec();
            let varies =
                || square.answer_varies_in(&cells.iter().flatten().cloned().collect::<Vec<_>>());
            let is_answer_free = !square.has_conditions() && (self.was_asked_free || varies());
            return Ok(vec![End { solution: Some(cells), is_answer_free, ..self.open_end() }]);
        }
        for (slot, (number, steps)) in last.case_slots().into_iter().zip(&last.cases) {
            let mut supposing = State { is_in_case: true, ..self.clone() };
            supposing.fill(slot, Value::of(number.clone()));
            ends.extend(supposing.follow(steps, next)?);
        }
        // Cases that follow a choice leave out what the other choices would give.
        if last.claim == Claim::Open || self.has_chosen && !self.is_in_case {
            ends.push(self.open_end());
        } else if matches!(last.claim, Claim::Place(_)) && !self.has_chosen {
            let images = self.images();
            let of_end = |end| images.iter().map(move |sources| self.image_of(end, sources));
            ends = ends.iter().flat_map(of_end).collect();
        }
        Ok(ends)
    }

    fn open_end(&self) -> End {
        let (answer, is_chosen) = (self.answer.clone(), self.has_chosen);
        End { solution: None, answer, is_chosen, is_answer_free: false }
    }

    /// The rotations and reflections that keep what is known, as the cell that each cell comes from.
    fn images(&self) -> Vec<Vec<Slot>> {
        let cells = &self.known[..self.square.cell_count()];
        let keeps = |sources: &Vec<Slot>| sources.iter().map(|&source| &cells[source]).eq(cells);
        (0..8).map(|turn| image(self.square.side, turn)).filter(keeps).collect()
    }

    /// The question stays where it is while the grid turns, so an image may answer it otherwise.
    fn image_of(&self, end: &End, sources: &[Slot]) -> End {
        let Some(cells) = &end.solution else { return self.open_end() };
        let cells = turned(cells, sources);
        End { answer: self.square.answer_in(&cells), solution: Some(cells), ..self.open_end() }
    }

    fn fill(&mut self, slot: Slot, value: Value) {
        if let Some(label) = self.square.label(slot) {
            self.letters.set(label, value.clone());
        }
        self.known[slot] = Some(value);
    }

    fn judge(&mut self, step: &Step) -> Option<()> {
        let (square, law) = (self.square, self.square.law);
        let mut cited = vec![None; self.known.len()];
        for (slot, value) in &step.cites {
            require(self.known.get(*slot)?.as_ref() == Some(value))?;
            cited[*slot] = Some(value.clone());
        }
        if let Some(slot) = step.claim.slot() {
            require(self.known.get(slot)?.is_none() || matches!(step.claim, Claim::Break(..)))?;
        }
        let values: Vec<&Number> = step.cases.iter().map(|case| &case.0).collect();
        match &step.claim {
            Claim::Find(rule, slot, value) => {
                let (weight, rest) = self.isolate(rule, &cited, *slot)?;
                let has_one_root = law == Law::Sum
                    || weight % 2 != 0
                    || (square.positive && value.number().is_some_and(Number::is_positive));
                require(has_one_root && law.scale(&Number::of(weight), value) == rest)?;
                self.fill(*slot, value.clone());
            }
            Claim::Equate(rule, letter, value) => {
                let rest = self.rest(rule, &cited, &[])?.1;
                let weight = rest.weights().get(*letter)?.small();
                require(
                    rest.has(*letter) && self.letters.apply(value) == *value && !value.has(*letter),
                )?;
                require(law == Law::Sum || weight? % 2 != 0)?;
                self.letters.set(*letter, value.clone());
                require(self.letters.apply(&rest) == law.neutral())?;
                self.known
                    .iter_mut()
                    .flatten()
                    .for_each(|known| *known = self.letters.apply(known));
            }
            Claim::Clash(rule) => {
                require(*self.rest(rule, &cited, &[])?.1.number()? != law.neutral().constant)?;
            }
            Claim::NoRoot(rule, slot) => {
                let (weight, rest) = self.isolate(rule, &cited, *slot)?;
                require(
                    law == Law::Product
                        && rest.number()?.root(weight.unsigned_abs() as u32).is_none(),
                )?;
            }
            Claim::Signs(rule, slot) => {
                let (weight, rest) = self.isolate(rule, &cited, *slot)?;
                let [first, second] = values[..] else { return None };
                let is_root =
                    |root: &Number| !root.is_zero() && Some(&root.pow(weight)) == rest.number();
                require(
                    law == Law::Product && first != second && is_root(first) && is_root(second),
                )?;
            }
            Claim::Pairs(line, slot) => self.judge_pairs(*line, *slot, &cited, &values)?,
            Claim::Place(cells) => self.judge_places(cells, &values)?,
            Claim::Break(condition, cell) => {
                require(
                    *cell < square.cell_count() && square.broken(&cited, *cell) == Some(*condition),
                )?;
            }
            Claim::Keep(slot) => {
                require(square.label(*slot).is_some() && is_free(square, &self.known, *slot))?;
                self.known[*slot] = square.givens[*slot].clone();
            }
            Claim::Choose(slot, number) => {
                // In a case, a bad choice would pass for a case that fails.
                require(!self.is_in_case && is_free(square, &self.known, *slot))?;
                require(law == Law::Sum || !number.is_zero())?;
                self.was_asked_free |= !self.has_chosen
                    && square.asked_cell().is_some_and(|cell| is_free(square, &self.known, cell));
                self.has_chosen = true;
                self.fill(*slot, Value::of(number.clone()));
            }
            Claim::Convert => require(!square.converted().is_empty())?,
            Claim::General => require(square.has_general_form())?,
            Claim::Answer(value) => {
                require(!self.has_chosen && square.answer(&self.letters.values)? == *value)?;
            }
            Claim::Solved => {
                let sum = self.known[square.sum_slot()].as_ref()?;
                require(
                    square.totals(&self.known).iter().all(|total| total.as_ref() == Some(sum)),
                )?;
                for cell in (0..square.cell_count()).filter(|_| square.has_conditions()) {
                    self.known[cell].as_ref()?.number()?;
                    require(square.broken(&self.known, cell).is_none())?;
                }
            }
            Claim::Open => {}
        }
        let holds =
            |it| law == Law::Sum && arithmetic::holds(it, &step.claim, &cited, &self.letters);
        require(step.calculations.iter().all(holds))
    }

    /// The weights of `gaps` in a rule, and what they come to. All its other slots, and no more,
    /// must be cited.
    fn rest(
        &self,
        rule: &Rule,
        cited: &[Option<Value>],
        gaps: &[Slot],
    ) -> Option<(Vec<i64>, Value)> {
        let equation = equation(self.square, rule)?;
        let mut rest = self.letters.apply(&equation.constant);
        for (slot, (&weight, value)) in equation.weights.iter().zip(cited).enumerate() {
            require((weight != 0) == (value.is_some() || gaps.contains(&slot)))?;
            if let Some(value) = value {
                rest = self.square.law.join(&rest, &Number::of(-weight), value);
            }
        }
        Some((equation.weights, rest))
    }

    fn isolate(&self, rule: &Rule, cited: &[Option<Value>], slot: Slot) -> Option<(i64, Value)> {
        self.rest(rule, cited, &[slot]).map(|(weights, rest)| (weights[slot], rest))
    }

    /// One number that is still to place must be tried in every empty cell, or in an image of it.
    fn judge_places(&self, places: &[Slot], cases: &[&Number]) -> Option<()> {
        let (square, number) = (self.square, *cases.first()?);
        let cells = &self.known[..square.cell_count()];
        let is_other = |value: &Value| value.number().is_some_and(|placed| placed != number);
        require(square.numbers.contains(number) && cells.iter().flatten().all(is_other))?;
        require(places.len() == cases.len() && cases.iter().all(|case| *case == number))?;
        require(places.iter().all(|&place| cells.get(place) == Some(&None)))?;
        let images = self.images();
        let is_tried = |cell: Slot| images.iter().any(|sources| places.contains(&sources[cell]));
        require((0..cells.len()).all(|cell| cells[cell].is_some() || is_tried(cell)))
    }

    /// The cases must be exactly the numbers that the two empty cells can share without breaking
    /// a condition.
    fn judge_pairs(
        &self,
        line: usize,
        slot: Slot,
        cited: &[Option<Value>],
        cases: &[&Number],
    ) -> Option<()> {
        let square = self.square;
        require(line < square.line_count() && slot < square.cell_count())?;
        let partner =
            square.line(line).into_iter().find(|&c| c != slot && self.known[c].is_none())?;
        let total = self.rest(&Rule::Line(line), cited, &[slot, partner])?.1;
        let mut pool = square.numbers.clone();
        if pool.is_empty() {
            require(square.integers && square.positive)?;
            pool.extend(
                (1..=total.number()?.small().filter(|&most| most < 1 << 16)?).map(Number::of),
            );
        }
        pool.dedup();
        pool.retain(|number| {
            let (mut cells, own) = (self.known.clone(), Value::of(number.clone()));
            cells[partner] = Some(square.law.without(&total, &own));
            cells[slot] = Some(own);
            square.broken(&cells, slot).or(square.broken(&cells, partner)).is_none()
        });
        require(total.number().is_some() && pool.iter().eq(cases.iter().copied()))
    }
}
