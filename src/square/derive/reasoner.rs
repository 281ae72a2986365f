//! The steps that are forced, with no case and no choice.

use super::{combination, route};
use crate::square::{
    proof::{Board, Claim, Relation, Rule, Step},
    puzzle::{Number, Slot, Square, Value},
};

#[derive(Clone)]
pub struct Reasoner<'a> {
    pub board: Board<'a>,
    /// Easiest first. Those that are known to hold are dropped.
    pub relations: Vec<Relation>,
    /// The question is answered, or a free choice has made it meaningless.
    pub is_question_over: bool,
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
    pub fn new(board: Board<'a>) -> Self {
        let square = board.square;
        let relations = rules(square).into_iter().map(|rule| Relation::of(square, rule)).collect();
        Self { board, relations, is_question_over: square.question.is_none() }
    }

    /// Takes every step that is forced, and tells whether they end in a contradiction.
    pub fn deduce(&mut self, steps: &mut Vec<Step>) -> bool {
        while let Some(step) = self.next_forced() {
            let is_last = step.is_contradiction();
            self.take(step, steps);
            if is_last {
                return true;
            }
        }
        false
    }

    pub fn take(&mut self, step: Step, steps: &mut Vec<Step>) {
        self.board.apply(&step.claim);
        steps.push(step);
    }

    fn next_forced(&mut self) -> Option<Step> {
        (self.broken_condition())
            .or_else(|| self.unmet_relation())
            .or_else(|| self.answer(false))
            .or_else(|| self.fatal_find())
            .or_else(|| self.use_relation(route::simplest_move(&self.board, &self.relations)?))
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

    fn step(&self, claim: Claim, slots: impl IntoIterator<Item = Slot>) -> Step {
        let cite = |slot: Slot| Some((slot, self.board.known[slot].clone()?));
        Step { cites: slots.into_iter().filter_map(cite).collect(), ..Step::bare(claim) }
    }

    pub fn citing(&self, relation: &Relation, claim: Claim) -> Step {
        self.step(claim, relation.terms.iter().map(|term| term.0))
    }

    fn broken_condition(&self) -> Option<Step> {
        let (square, known) = (self.board.square, &self.board.known);
        if !square.has_conditions() {
            return None;
        }
        // From the end, so that the second of two equal numbers is the one that repeats.
        let mut cells = (0..square.cell_count()).rev();
        let (cell, condition) = cells.find_map(|cell| Some((cell, square.broken(known, cell)?)))?;
        Some(self.step(Claim::Break(condition, cell), square.culprits(known, condition, cell)))
    }

    /// A clash or an equation, from a relation whose slots are all known.
    fn unmet_relation(&mut self) -> Option<Step> {
        let board = &self.board;
        let is_full = |relation: &Relation| board.gaps(relation).is_empty();
        self.relations.retain(|r| !is_full(r) || board.lacking(r) != board.square.law.neutral());
        let mut full = self.relations.iter().filter(|relation| is_full(relation));
        let unmet = full.find_map(|relation| self.use_relation(relation))?;
        self.sum_to_compare_with().or(Some(unmet))
    }

    /// Where two lines are full, the plainest test is to find the magic sum and hold them to it.
    /// It comes from the numbers to place, or else from a line that agrees with most others.
    fn sum_to_compare_with(&self) -> Option<Step> {
        let (square, known) = (self.board.square, &self.board.known);
        if known[square.sum_slot()].is_some() || square.totals(known).iter().flatten().count() < 2 {
            return None;
        }
        let sources = [Rule::Total, Rule::Line(square.usual_line(known)?)];
        let mut relations = self.relations.iter().filter(|known| sources.contains(&known.rule));
        relations.find_map(|relation| self.use_relation(relation))
    }

    /// What a relation with one gap or none tells, if it tells one thing.
    pub fn use_relation(&self, relation: &Relation) -> Option<Step> {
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

    pub fn roots(&self, lacking: &Value, weight: i64) -> Option<Vec<Value>> {
        let mut roots = self.board.square.law.share(lacking, &Number::of(weight))?;
        roots.truncate(if self.board.square.positive { 1 } else { 2 });
        Some(roots)
    }

    /// The value of `find` once it is a number, or whatever it is when nothing more can be learnt.
    pub fn answer(&mut self, is_last_chance: bool) -> Option<Step> {
        if self.is_question_over {
            return None;
        }
        let answer =
            self.board.answer().filter(|found| is_last_chance || found.number().is_some())?;
        self.is_question_over = true;
        Some(Step::bare(Claim::Answer(answer)))
    }

    pub fn ending(&self) -> Step {
        let (board, square) = (&self.board, self.board.square);
        let holds = |relation: &Relation| board.lacking(relation) == square.law.neutral();
        let is_solved = board.known.iter().all(Option::is_some)
            && self.relations.iter().all(holds)
            && !(square.has_conditions() && board.has_letters());
        Step::bare(if is_solved { Claim::Solved } else { Claim::Open })
    }
}
