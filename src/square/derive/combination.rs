//! Adds and subtracts lines until at most one empty slot is left, for when simpler rules stall.

use crate::square::{
    proof::{Board, Relation, Rule},
    puzzle::Number,
};

/// The weight of each empty slot, then the weight of each line.
type Row = Vec<Number>;

/// Combinations with no gap, then one for each slot that the lines force, lightest first.
pub fn all(board: &Board) -> Vec<Relation> {
    let square = board.square;
    let empty: Vec<_> =
        (0..board.known.len()).filter(|&slot| board.known[slot].is_none()).collect();
    let (width, lines) = (empty.len(), square.line_count());
    let mut rows: Vec<Row> = Vec::new();
    for line in 0..lines {
        let relation = Relation::of(square, Rule::Line(line));
        let weights = empty.iter().map(|&slot| relation.weight(slot));
        rows.push(weights.chain((0..lines).map(|l| (l == line).into())).map(Number::of).collect());
    }
    let mut rank = 0;
    for column in 0..width {
        let Some(found) = (rank..lines).find(|&row| !rows[row][column].is_zero()) else { continue };
        rows.swap(rank, found);
        for row in (0..lines).filter(|&row| row != rank) {
            rows[row] = cancel(&rows[row], &rows[rank], column);
        }
        rank += 1;
    }
    let gap_count = |row: &Row| row[..width].iter().filter(|weight| !weight.is_zero()).count();
    let mut found = Vec::new();
    for (index, row) in rows.iter().enumerate().filter(|(_, row)| gap_count(row) < 2) {
        let spare = if index < rank { &rows[rank..] } else { &[] };
        found.extend(whole(&lighten(row, spare, width)[width..]).map(|w| (gap_count(row), w)));
    }
    found.sort_by_key(|(count, weights)| (*count, heaviness(weights)));
    let relation = |(_, mut weights): (usize, Vec<i64>)| {
        let gap = board.gaps(&Relation::of(square, Rule::Combination(weights.clone()))).pop();
        let lead = gap.map_or(weights.iter().sum(), |gap| gap.1);
        weights.iter_mut().for_each(|weight| *weight *= if lead < 0 { -1 } else { 1 });
        Relation::of(square, Rule::Combination(weights))
    };
    found.into_iter().map(relation).collect()
}

/// `row`, less the multiple of `by` that clears a column.
fn cancel(row: &Row, by: &Row, column: usize) -> Row {
    let times = &row[column] / &by[column];
    row.iter().zip(by).map(|(own, other)| own - &(&times * other)).collect()
}

fn heaviness(weights: &[i64]) -> i64 {
    weights.iter().map(|weight| weight.abs() + i64::from(*weight != 0)).sum()
}

fn whole(weights: &[Number]) -> Option<Vec<i64>> {
    let scale = Number::common_denominator(weights);
    weights.iter().map(|weight| (weight * &scale).small()).collect()
}

/// Uses combinations that touch no empty slot to drop lines, for as long as that helps.
fn lighten(row: &Row, spare: &[Row], width: usize) -> Row {
    let weigh = |row: &Row| whole(&row[width..]).map_or(i64::MAX, |weights| heaviness(&weights));
    let mut best = row.clone();
    loop {
        let before = weigh(&best);
        for other in spare {
            for column in (width..row.len()).filter(|&column| !other[column].is_zero()) {
                let tried = cancel(&best, other, column);
                if weigh(&tried) < weigh(&best) {
                    best = tried;
                }
            }
        }
        if weigh(&best) == before {
            return best;
        }
    }
}
