//! Checks that the values which a proof starts from hold every carry that can occur.

use crate::cryptarithm::{
    proof::Subject,
    puzzle::{Entry, Symbol},
};

pub fn carries_stay_in_range(subject: &Subject) -> bool {
    let base = subject.base();
    (0..subject.operation_count()).all(|operation| {
        let (mut low, mut high, mut totals) = (0, 0, [0, 0]);
        let is_wide_enough = subject.columns_of(operation).all(|column| {
            let Some(carry) = subject.carry_out_of(column) else { return true };
            let most = |entry: &Entry| {
                (base - 1)
                    * entry.1.map_or(1, |by| {
                        if by.unknown().is_some() { base - 1 } else { by.symbol.digit(&[]).into() }
                    })
            };
            let [added, written] = subject.operation(operation).column(column.place).map(|side| {
                side.iter().filter(|it| it.0.symbol != Symbol::Digit(0)).map(most).sum::<i64>()
            });
            (low, high) =
                ((low - written + base - 1).div_euclid(base), (high + added).div_euclid(base));
            totals = [totals[0] + low, totals[1] + high];
            (low..=high).all(|value| subject.range(carry.into()).contains(value))
        });
        let total = subject.carry_total(operation).map(|total| subject.range(total));
        is_wide_enough
            && total.is_none_or(|range| (totals[0]..=totals[1]).all(|value| range.contains(value)))
    })
}
