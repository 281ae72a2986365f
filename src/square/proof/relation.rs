//! The equation that a rule stands for. The checker builds its own.

use super::Rule;
use crate::square::puzzle::{CENTRE, GENERAL_FORM, Line, Number, Slot, Square, Value};

/// `Σ weight × slot = constant`, or the same with products and powers.
#[derive(Clone, Debug, PartialEq)]
pub struct Relation {
    pub rule: Rule,
    pub terms: Vec<(Slot, i64)>,
    pub constant: Value,
}

impl Rule {
    /// The lines that the rule names, with their weights.
    pub fn lines(&self) -> Vec<(Line, i64)> {
        match self {
            Self::Line(line) => vec![(*line, 1)],
            Self::Crossing(first, second) => vec![(*first, 1), (*second, -1)],
            Self::Combination(weights) => {
                weights.iter().copied().enumerate().filter(|line| line.1 != 0).collect()
            }
            Self::Total | Self::Centre | Self::Opposite(_) | Self::Corner(_) | Self::General(_) => {
                Vec::new()
            }
        }
    }
}

impl Relation {
    pub fn of(square: &Square, rule: Rule) -> Self {
        let (law, sum) = (square.law, square.sum_slot());
        let mut constant = law.neutral();
        let terms = match rule {
            Rule::Total => {
                for number in &square.numbers {
                    constant = law.join(&constant, &Number::ONE, &Value::of(number.clone()));
                }
                vec![(sum, square.side as i64)]
            }
            Rule::Centre => vec![(CENTRE, 3), (sum, -1)],
            Rule::Opposite(cell) => vec![(cell, 1), (8 - cell, 1), (CENTRE, -2)],
            Rule::Corner(corner) => {
                let (far_row, far_column) = (2 - corner / 3, 2 - corner % 3);
                vec![(3 + far_column, 1), (3 * far_row + 1, 1), (corner, -2)]
            }
            Rule::General(slot) => {
                let mut weights = vec![Number::ZERO; square.letters.len()];
                weights.extend(GENERAL_FORM[slot].map(Number::of));
                constant = Value::new(Number::ZERO, weights);
                vec![(slot, 1)]
            }
            Rule::Line(_) | Rule::Crossing(..) | Rule::Combination(_) => {
                let mut weights = vec![0; sum + 1];
                for (line, weight) in rule.lines() {
                    square.line(line).into_iter().for_each(|cell| weights[cell] += weight);
                    weights[sum] -= weight;
                }
                weights.into_iter().enumerate().filter(|term| term.1 != 0).collect()
            }
        };
        Self { rule, terms, constant }
    }

    /// The slots on each side of the equals sign, with their weights there.
    pub fn sides(&self, square: &Square) -> [Vec<(Slot, i64)>; 2] {
        let keeps_cells_together = matches!(self.rule, Rule::Combination(_));
        let is_left = |&(slot, weight): &(Slot, i64)| {
            if keeps_cells_together { slot != square.sum_slot() } else { weight > 0 }
        };
        [1, -1].map(|sign| {
            let on_side = self.terms.iter().filter(|term| is_left(term) == (sign == 1));
            on_side.map(|&(slot, weight)| (slot, sign * weight)).collect()
        })
    }

    pub fn weight(&self, slot: Slot) -> i64 {
        self.terms.iter().find(|term| term.0 == slot).map_or(0, |term| term.1)
    }
}
