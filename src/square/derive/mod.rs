//! Reasons about a square as a teacher would: the easiest rule first, and the question first.

mod cases;
mod clash;
mod combination;
mod general;
mod route;
#[cfg(test)]
mod tests;

pub use clash::clashing_givens;
pub use general::second_method;

use super::{
    proof::{Board, Claim, Relation, Rule, Step},
    puzzle::{Condition, Law, Number, Slot, Square, Value},
};

/// The reasoning for a square. Where a cell is free, it takes its number from `example`.
pub fn derive(square: &Square, example: Option<&[Number]>) -> Vec<Step> {
    let mut reasoner = Reasoner::new(Board::new(square));
    reasoner.example = example;
    let steps = reasoner.conclude(&mut { cases::BUDGET });
    clash::shortest(square, steps)
}

/// What the givens force without any case or choice, and the steps that show it.
pub fn forced(square: &Square) -> (Board<'_>, Vec<Step>) {
    let (mut reasoner, mut steps) = (Reasoner::new(Board::new(square)), Vec::new());
    reasoner.deduce(&mut steps);
    (reasoner.board, steps)
}

#[derive(Clone)]
struct Reasoner<'a> {
    board: Board<'a>,
    /// Easiest first. Those that are known to hold are dropped.
    relations: Vec<Relation>,
    example: Option<&'a [Number]>,
    /// The question is answered, or a free choice has made it meaningless.
    is_question_over: bool,
}

fn rules(square: &Square) -> Vec<Rule> {
    let lines = square.lines();
    let mut rules = Vec::new();
    rules.extend((!square.numbers.is_empty()).then_some(Rule::Total));
    rules.extend((0..lines.len()).map(Rule::Line));
    if square.has_lemmas() {
        rules.push(Rule::Centre);
        rules.extend([0, 1, 2, 3].map(Rule::Opposite));
        rules.extend([0, 2, 6, 8].map(Rule::Corner));
    }
    for (second, cells) in lines.iter().enumerate() {
        let crosses = |&first: &usize| lines[first].iter().any(|cell| cells.contains(cell));
        rules.extend((0..second).filter(crosses).map(|first| Rule::Crossing(first, second)));
    }
    rules
}

impl<'a> Reasoner<'a> {
    fn new(board: Board<'a>) -> Self {
        let square = board.square;
        let relations = rules(square).into_iter().map(|rule| Relation::of(square, rule)).collect();
        Self { board, relations, example: None, is_question_over: square.question.is_none() }
    }

    /// Reasons to an ending. `budget` is the number of steps that cases may still take.
    fn conclude(&mut self, budget: &mut usize) -> Vec<Step> {
        let mut steps = Vec::new();
        while !self.deduce(&mut steps) {
            let Some(step) = self.free_slot() else {
                let split = cases::split(self, budget);
                steps.extend(self.answer(split.is_none()));
                steps.push(split.unwrap_or_else(|| self.ending()));
                break;
            };
            if matches!(step.claim, Claim::Choose(..)) {
                steps.extend(self.answer(true));
                self.is_question_over = true;
            }
            self.take(step, &mut steps);
        }
        steps
    }

    /// Takes every step that is forced, and tells whether they end in a contradiction.
    fn deduce(&mut self, steps: &mut Vec<Step>) -> bool {
        while let Some(step) = self.next_forced() {
            let is_last = step.is_contradiction();
            self.take(step, steps);
            if is_last {
                return true;
            }
        }
        false
    }

    fn take(&mut self, step: Step, steps: &mut Vec<Step>) {
        self.board.apply(&step.claim);
        steps.push(step);
    }

    fn next_forced(&mut self) -> Option<Step> {
        (self.broken_condition())
            .or_else(|| self.unmet_relation())
            .or_else(|| self.answer(false))
            .or_else(|| self.fatal_find())
            .or_else(|| self.use_relation(route::first_move(self)?))
            .or_else(|| self.nearly_full().find_map(|relation| self.use_relation(relation)))
            .or_else(|| combination::all(&self.board).iter().find_map(|r| self.use_relation(r)))
    }

    /// A cell whose value will break a condition, which closes a case at once.
    fn fatal_find(&self) -> Option<Step> {
        let square = self.board.square;
        let is_fatal = |step: &Step| {
            let mut board = self.board.clone();
            board.apply(&step.claim);
            let cell = step.claim.slot().filter(|&slot| slot < square.cell_count());
            cell.is_some_and(|cell| square.broken(&board.known, cell).is_some())
        };
        let lines = self
            .nearly_full()
            .filter(|r| square.has_conditions() && matches!(r.rule, Rule::Line(_)));
        lines.filter_map(|relation| self.use_relation(relation)).find(is_fatal)
    }

    fn nearly_full(&self) -> impl Iterator<Item = &Relation> {
        self.relations.iter().filter(|relation| self.board.gaps(relation).len() == 1)
    }

    fn step(&self, claim: Claim, slots: &mut dyn Iterator<Item = Slot>) -> Step {
        let cites =
            slots.filter_map(|slot| Some((slot, self.board.known[slot].clone()?))).collect();
        Step { claim, cites, cases: Vec::new() }
    }

    fn bare(&self, claim: Claim) -> Step {
        self.step(claim, &mut (0..0))
    }

    fn citing(&self, relation: &Relation, claim: Claim) -> Step {
        self.step(claim, &mut relation.terms.iter().map(|term| term.0))
    }

    fn broken_condition(&self) -> Option<Step> {
        let (square, known) = (self.board.square, &self.board.known);
        if !square.has_conditions() {
            return None;
        }
        let cells = 0..square.cell_count();
        let (cell, condition) = cells.clone().find_map(|c| Some((c, square.broken(known, c)?)))?;
        let is_cited = |&other: &Slot| {
            other == cell || (condition == Condition::Unrepeated && known[other] == known[cell])
        };
        Some(self.step(Claim::Break(condition, cell), &mut cells.filter(is_cited)))
    }

    /// A clash or an equation, from a relation whose slots are all known.
    fn unmet_relation(&mut self) -> Option<Step> {
        let board = &self.board;
        let is_full = |relation: &Relation| board.gaps(relation).is_empty();
        self.relations.retain(|r| !is_full(r) || board.lacking(r) != board.square.law.neutral());
        // Where a full line can give the magic sum, comparing it with another is the plainest test.
        let is_line = |relation: &Relation| matches!(relation.rule, Rule::Line(_));
        let sum = board.square.sum_slot();
        let gives_sum =
            |relation: &&Relation| is_line(relation) && board.gaps(relation) == [(sum, -1)];
        let mut full_lines = self.relations.iter().filter(gives_sum);
        let unmet =
            self.relations.iter().filter(|r| is_full(r)).find_map(|r| self.use_relation(r))?;
        match (full_lines.next(), full_lines.next()) {
            (Some(line), Some(_)) => self.use_relation(line),
            _ => Some(unmet),
        }
    }

    /// What a relation with one gap or none tells, if it tells one thing.
    fn use_relation(&self, relation: &Relation) -> Option<Step> {
        let (rule, law) = (relation.rule.clone(), self.board.square.law);
        let lacking = self.board.lacking(relation);
        let claim = match self.board.gaps(relation)[..] {
            [] if lacking == law.neutral() => return None,
            [] if lacking.number().is_some() => Claim::Clash(rule),
            [] => law.solve(&lacking).map(|(letter, value)| Claim::Equate(rule, letter, value))?,
            [(slot, weight)] => match &self.roots(&lacking, weight)?[..] {
                [] => Claim::NoRoot(rule, slot),
                [value] => Claim::Find(rule, slot, value.clone()),
                _ => return None,
            },
            _ => return None,
        };
        Some(self.citing(relation, claim))
    }

    fn roots(&self, lacking: &Value, weight: i64) -> Option<Vec<Value>> {
        let mut roots = self.board.square.law.share(lacking, &Number::of(weight))?;
        roots.truncate(if self.board.square.positive { 1 } else { 2 });
        Some(roots)
    }

    /// The value of `find` once it is a number, or whatever it is when nothing more can be learnt.
    fn answer(&mut self, is_last_chance: bool) -> Option<Step> {
        let square = self.board.square;
        let answer =
            square.answer(&self.board.letters.values).filter(|_| !self.is_question_over)?;
        let is_on_board =
            |&letter: &usize| self.board.known.iter().flatten().any(|v| v.has(letter));
        let is_general = square.law == Law::Sum && answer.letters().iter().all(is_on_board);
        self.is_question_over = answer.number().is_some() || (is_last_chance && is_general);
        self.is_question_over.then(|| self.bare(Claim::Answer(answer)))
    }

    /// Keeps a label as a parameter, or else gives a free cell its number in the example.
    fn free_slot(&self) -> Option<Step> {
        let (board, square) = (&self.board, self.board.square);
        let example = self.example?;
        let is_plain = square.law == Law::Sum && !square.has_conditions();
        let mut empty: Vec<Slot> =
            (0..board.known.len()).filter(|&s| board.known[s].is_none()).collect();
        if let Some(&slot) = empty.iter().find(|&&slot| is_plain && square.label(slot).is_some()) {
            return Some(self.bare(Claim::Keep(slot)));
        }
        if !is_plain
            && (board.has_letters()
                || combination::all(board).iter().any(|r| !board.gaps(r).is_empty()))
        {
            return None;
        }
        empty.retain(|&slot| slot < square.cell_count());
        let first = [4, 0, 2].into_iter().find(|cell| square.has_lemmas() && empty.contains(cell));
        let cell = first.or(empty.first().copied())?;
        Some(self.bare(Claim::Choose(cell, example[cell].clone())))
    }

    fn ending(&self) -> Step {
        let (board, square) = (&self.board, self.board.square);
        let holds = |relation: &Relation| board.lacking(relation) == square.law.neutral();
        let is_solved = board.known.iter().all(Option::is_some)
            && self.relations.iter().all(holds)
            && !(square.has_conditions() && board.has_letters());
        self.bare(if is_solved { Claim::Solved } else { Claim::Open })
    }
}
