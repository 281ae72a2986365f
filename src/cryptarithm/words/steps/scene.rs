//! What a step lights and finds on the set-out puzzle.

use super::phrases::Voice;
use crate::cryptarithm::{
    proof::{Argument, Basis, Column, Source, Step, Subject, Values},
    puzzle::{Place, UnknownId, WordId},
    scene::{Carry, Scene},
};

/// The candidates alone.
pub fn bare(subject: &Subject, values: &[Values]) -> Scene {
    Scene {
        candidates: values[..subject.unknown_count()]
            .iter()
            .map(|values| values.digits())
            .collect(),
        ..Scene::default()
    }
}

impl Voice<'_> {
    /// The unknowns that the step is about, and those that it settles on the way.
    pub fn found(&self) -> Vec<UnknownId> {
        let is_finding = |quantity| self.step.findings.iter().any(|fact| fact.quantity == quantity);
        let changes = self
            .step
            .changes
            .iter()
            .filter(|change| change.values.len() <= 1 || is_finding(change.quantity));
        changes
            .map(|change| change.quantity)
            .filter(|&quantity| !self.subject().is_carry(quantity))
            .collect()
    }

    pub fn scene(&self, supposed: &[UnknownId]) -> Scene {
        let subject = self.subject();
        let mut scene = Scene {
            lit: self
                .step
                .links()
                .iter()
                .chain([self.step])
                .flat_map(|step| self.lit(step))
                .collect(),
            found: self.found(),
            supposed: supposed.to_vec(),
            ..bare(subject, self.after)
        };
        for column in subject.columns() {
            let carry = subject.carry_into(column);
            let value = self.after[carry]
                .single()
                .and_then(|value| u32::try_from(value).ok())
                .filter(|_| column.place > 0);
            if let (Some(value), Some((result, shift))) =
                (value, subject.operation(column.operation).written_under)
            {
                scene.carries.push(Carry { result, place: column.place + shift, value });
            }
            scene.relations.extend(
                self.relation(column, self.after)
                    .filter(|relation| !scene.relations.contains(relation)),
            );
        }
        scene
    }

    fn lit(&self, step: &Step) -> Vec<(WordId, usize)> {
        let subject = self.subject();
        let of_column = |column: Column| -> Vec<Place> {
            let entries = subject.operation(column.operation).column(column.place).concat();
            entries.into_iter().flat_map(|(digit, by)| [Some(digit), by]).flatten().collect()
        };
        let of_operation = |operation: usize, places: usize| -> Vec<Place> {
            subject
                .operation(operation)
                .numbers()
                .flat_map(|number| number.iter().take(places))
                .copied()
                .collect()
        };
        let places = match (&step.argument, step.argument.line()) {
            (_, Some(line)) => {
                let own = match line.source {
                    Source::Column(column) => of_column(column),
                    Source::Nines { .. } => Vec::new(),
                };
                [
                    own,
                    line.substitution.as_ref().map_or(Vec::new(), |other| of_column(other.column)),
                ]
                .concat()
            }
            (Argument::Split { basis: Basis::Ending { operation, last_places }, .. }, _) => {
                of_operation(*operation, *last_places)
            }
            (Argument::Twins(columns), _) => columns.map(of_column).concat(),
            (Argument::Trial { operation, last_places, .. }, _) => {
                of_operation(*operation, last_places.unwrap_or(usize::MAX))
            }
            (
                Argument::Size { operation, .. }
                | Argument::TimesOne { operation }
                | Argument::Nines { operation, .. },
                _,
            ) => of_operation(*operation, usize::MAX),
            (Argument::Interchangeable(letters) | Argument::Crowd { letters, .. }, _) => {
                let everywhere = subject
                    .breakdown
                    .operations
                    .iter()
                    .flat_map(|operation| operation.numbers())
                    .flatten();
                everywhere
                    .filter(|place| {
                        place.unknown().is_some_and(|unknown| letters.contains(&unknown))
                    })
                    .copied()
                    .collect()
            }
            _ => Vec::new(),
        };
        places.into_iter().filter_map(|place| place.at).collect()
    }
}
