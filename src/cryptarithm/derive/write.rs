//! Turns a plan into a proof.

use super::{
    board::State,
    ending::Ending,
    moves::Reasoner,
    plan::{Plan, Then, plan_for},
    splits::Split,
    techniques::cast_out_nines,
};
use crate::cryptarithm::proof::{
    Argument, Case, Line, Obstacle, Quantity, Reading, Source, Step, in_order,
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
        if let Some(quantity) = state.values.iter().position(|values| values.is_empty()) {
            return vec![Step {
                premises: self.cite(&state, &[quantity]),
                refutes: true,
                ..Step::remark(Argument::Exhausted(quantity))
            }];
        }
        let mut steps = Vec::new();
        for &step in &plan.moves {
            self.pace.breathe().await;
            let before = state.clone();
            if self.goal.reached(&self.board, &state).is_none()
                && let Some((premises, offer)) = self.make(&mut state, step, |offer| {
                    self.weakest_premises(&before, step.site, offer)
                })
            {
                let changes = state.changes_since(&before);
                steps.push(Step {
                    argument: offer.argument,
                    premises,
                    findings: offer.findings,
                    refutes: offer.refutes,
                    changes,
                });
            }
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
                let premises = match *split {
                    Split::On(quantity) => self.cite(&state, &[quantity]),
                    Split::Rows(site) => self.cite(&state, &self.sites[site].quantities),
                };
                steps.push(Step {
                    premises,
                    ..Step::remark(Argument::Split { line: self.split_line(*split, &state), cases })
                });
            }
            (None, _) => steps.push(Step::remark(Argument::LeftToSearch(obstacle))),
        }
        steps
    }

    /// Puts each casting out of nines outside all cases, just before the step that first needs it.
    fn state_nines(&self, steps: &mut Vec<Step>) {
        for operation in 0..self.board.subject.breakdown.operations.len() {
            let uses_it = |step: &Step| {
                let lines = in_order(std::slice::from_ref(step))
                    .into_iter()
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
        for step in steps {
            let operation = match &step.argument {
                Argument::Size { operation, .. }
                | Argument::Trial { operation, .. }
                | Argument::Nines { operation, .. } => *operation,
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
