//! Turns a plan into a proof.

use super::{
    board::State,
    ending::Ending,
    moves::{Move, Reasoner},
    plan::{Plan, Then, plan_for},
    techniques::cast_out_nines,
};
use crate::cryptarithm::proof::{
    Argument, Basis, Case, Fact, Line, Obstacle, Quantity, Reading, Source, Step, Values, in_order,
};

impl Reasoner<'_> {
    pub async fn write(&self, start: &State, plan: &Plan, obstacle: Obstacle) -> Vec<Step> {
        let mut steps = self.write_run(start.clone(), plan, obstacle).await;
        self.state_nines(&mut steps);
        let all = in_order(&steps);
        let is_complete =
            !all.iter().any(|step| matches!(step.argument, Argument::LeftToSearch(_)));
        let (mut solutions, mut orders) = (0, 1u64);
        for step in &all {
            match &step.argument {
                Argument::Solved(fillings) => solutions += fillings.len() as u64,
                Argument::Interchangeable(letters) => {
                    orders = (1..=letters.len() as u64).fold(orders, u64::saturating_mul)
                }
                _ => {}
            }
        }
        let readings = self.readings(&all);
        if is_complete
            && (steps.iter().any(|step| !step.cases().is_empty()) || orders > 1 && solutions > 0)
        {
            steps.push(Step::remark(Argument::Summary {
                solutions: solutions.saturating_mul(orders),
            }));
        }
        steps.splice(
            0..0,
            readings.into_iter().map(|reading| Step::remark(Argument::Reading(reading))),
        );
        steps
    }

    async fn write_run(&self, mut state: State, plan: &Plan, obstacle: Obstacle) -> Vec<Step> {
        let all_unknowns: Vec<Quantity> = (0..self.board.subject.unknown_count()).collect();
        let mut steps: Vec<Step> = self.exhausted(&state).into_iter().collect();
        for &step in &plan.moves {
            self.pace.breathe().await;
            if self.goal.reached(&self.board, &state).is_none() {
                steps.extend(self.write_move(&mut state, step));
            }
        }
        // Digits that fail are best refuted by a column that shows it.
        if self.goal.reached(&self.board, &state) == Some(Ending::Filled) {
            let mut columns =
                (0..self.sites.len()).rev().filter(|&site| self.sites[site].is_column());
            let failing =
                columns.find(|&site| self.offers(site, &state).iter().any(|offer| offer.refutes));
            steps.extend(
                failing
                    .and_then(|site| self.write_move(&mut state, Move::Offered { site, key: 0 })),
            );
        }
        let ending = match plan.then {
            Then::End => self.goal.reached_at_rest(&self.board, &state),
            _ => self.goal.reached(&self.board, &state),
        };
        match (ending, &plan.then) {
            (Some(ending), _) => {
                steps.extend(self.goal.last_word(ending, &state).map(|argument| {
                    let mut cited = all_unknowns;
                    cited
                        .retain(|&unknown| ending == Ending::Filled || self.goal.is_asked(unknown));
                    let refutes = matches!(argument, Argument::Rejected(..));
                    Step { premises: self.cite(&state, &cited), refutes, ..Step::remark(argument) }
                }))
            }
            (None, Then::Split(split, planned)) => {
                let mut cases = Vec::new();
                for assumptions in self.cases(*split, &state).unwrap_or_default() {
                    let inside = self.supposing(&state, &assumptions);
                    let changes = inside.changes_since(&state);
                    let Some(plan) = plan_for(planned, &inside) else { continue };
                    cases.push(Case {
                        assumptions,
                        changes,
                        steps: Box::pin(self.write_run(inside, plan, obstacle)).await,
                    });
                }
                steps.extend(self.basis(*split, &state).map(|(basis, cited)| Step {
                    premises: self.cite(&state, &cited),
                    ..Step::remark(Argument::Split { basis, cases })
                }));
            }
            (None, _) => steps.push(Step::remark(Argument::LeftToSearch(obstacle))),
        }
        steps
    }

    fn exhausted(&self, state: &State) -> Option<Step> {
        let quantity = state.values.iter().position(|values| values.is_empty())?;
        Some(Step {
            premises: self.cite(state, &[quantity]),
            refutes: true,
            ..Step::remark(Argument::Exhausted(quantity))
        })
    }

    fn write_move(&self, state: &mut State, step: Move) -> Option<Step> {
        let before = state.clone();
        self.make(state, step)?;
        let changes = state.changes_since(&before);
        Some(match step {
            Move::Offered { site, key } => {
                let (premises, offer) = self.weakest_premises(
                    &before,
                    site,
                    self.sites[site].pick(&self.offers(site, &before), key)?,
                );
                Step {
                    argument: offer.argument,
                    premises,
                    findings: offer.findings,
                    refutes: offer.refutes,
                    changes,
                }
            }
            Move::Refute(quantity, value) => {
                let assumptions = vec![Fact::is(quantity, value)];
                let mut inside = self.supposing(&before, &assumptions);
                let mut case = Case {
                    assumptions,
                    changes: inside.changes_since(&before),
                    steps: self.exhausted(&inside).into_iter().collect(),
                };
                let (links, _) = self.refutation(&before, quantity, value)?;
                case.steps.extend(
                    links.into_iter().filter_map(|link| self.write_move(&mut inside, link)),
                );
                let findings = vec![Fact {
                    quantity,
                    values: self.board.ranges[quantity] - Values::only(value),
                }];
                Step { findings, changes, ..Step::remark(Argument::Suppose(Box::new(case))) }
            }
        })
    }

    /// Puts each casting out of nines outside all cases, just before the step that first needs it.
    fn state_nines(&self, steps: &mut Vec<Step>) {
        for operation in 0..self.board.subject.breakdown.operations.len() {
            let uses_it = |step: &Step| {
                let lines = in_order(std::slice::from_ref(step))
                    .into_iter()
                    .flat_map(|step| step.links().iter().chain([step]))
                    .filter_map(|step| step.argument.line());
                lines.map(|line| line.source).any(|source| source == Source::Nines { operation })
            };
            if let Some((equation, uses_digit_total)) = cast_out_nines(&self.board, operation)
                && let Some(index) = steps.iter().position(uses_it)
            {
                steps.insert(
                    index,
                    Step::remark(Argument::Nines { operation, equation, uses_digit_total }),
                );
            }
        }
    }

    /// What the reader has to be told before the steps make sense.
    fn readings(&self, steps: &[&Step]) -> Vec<Reading> {
        let subject = self.board.subject;
        let (mut reversed, mut has_net_carry, mut has_columns) = (None, false, false);
        for step in steps.iter().flat_map(|step| step.links().iter().chain([*step])) {
            let operation = match &step.argument {
                Argument::Size { operation, .. }
                | Argument::TimesOne { operation }
                | Argument::Trial { operation, .. }
                | Argument::Nines { operation, .. } => *operation,
                Argument::Split { basis: Basis::Ending { operation, .. }, .. } => *operation,
                Argument::Twins([column, _]) => column.operation,
                argument => {
                    let Some(&Line { source: Source::Column(column), .. }) = argument.line() else {
                        continue;
                    };
                    has_columns = true;
                    has_net_carry |= subject.operation(column.operation).result().is_none();
                    column.operation
                }
            };
            reversed = reversed
                .or(Some(operation).filter(|&operation| subject.operation(operation).reversed));
        }
        let has_blanks =
            (0..subject.unknown_count()).any(|unknown| !subject.puzzle.is_letter(unknown));
        let readings = [
            (has_blanks && steps.len() > 1).then_some(Reading::Blanks),
            (subject.base() != 10 && has_columns).then_some(Reading::Base),
            reversed.map(Reading::Reversed),
            has_net_carry.then_some(Reading::NetCarry),
        ];
        readings.into_iter().flatten().collect()
    }
}
