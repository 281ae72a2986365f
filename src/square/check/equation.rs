//! The checker's own equations. Each is a combination of lines, so no lemma is taken on trust.

use crate::square::{
    proof::Rule,
    puzzle::{GENERAL_FORM, Number, Slot, Square, Value},
};

/// The weight of each slot, and what they come to.
pub struct Equation {
    pub weights: Vec<i64>,
    pub constant: Value,
}

fn line_weights(square: &Square, line: usize) -> Vec<i64> {
    let cells = square.line(line);
    let weight =
        |slot: Slot| i64::from(cells.contains(&slot)) - i64::from(slot == square.sum_slot());
    (0..square.givens.len()).map(weight).collect()
}

fn combine(square: &Square, lines: &[(usize, i64)]) -> Option<Vec<i64>> {
    let mut weights = vec![0_i64; square.givens.len()];
    for &(line, times) in lines {
        if line >= square.line_count() {
            return None;
        }
        for (weight, added) in weights.iter_mut().zip(line_weights(square, line)) {
            *weight = weight.checked_add(added.checked_mul(times)?)?;
        }
    }
    Some(weights)
}

/// The equation of a rule, if the rule applies to this square.
pub fn equation(square: &Square, rule: &Rule) -> Option<Equation> {
    let (law, sum) = (square.law, square.sum_slot());
    let mut constant = law.neutral();
    let mut weights = vec![0; sum + 1];
    // A lemma must hold for the general form, and so for every magic square.
    let mut lemma = |terms: &[(Slot, i64)]| {
        terms.iter().try_for_each(|&(slot, weight)| weights.get_mut(slot).map(|w| *w += weight))?;
        let vanishes = |letter: usize| {
            weights.iter().zip(GENERAL_FORM).map(|(w, form)| w * form[letter]).sum::<i64>() == 0
        };
        (square.has_lemmas() && (0..3).all(vanishes)).then(|| weights.clone())
    };
    let weights = match *rule {
        Rule::Line(line) => combine(square, &[(line, 1)])?,
        Rule::Crossing(first, second) => {
            let weights = combine(square, &[(first, 1), (second, -1)])?;
            let cells = weights.iter().filter(|&&weight| weight != 0).count();
            (cells == 2 * (square.side - 1)).then_some(weights)?
        }
        Rule::Combination(ref times) => {
            combine(square, &times.iter().copied().enumerate().collect::<Vec<_>>())?
        }
        Rule::Centre => lemma(&[(4, 3), (sum, -1)])?,
        Rule::Opposite(cell @ 0..4) => lemma(&[(cell, 1), (8 - cell, 1), (4, -2)])?,
        Rule::Corner(corner @ (0 | 2 | 6 | 8)) => {
            let is_far =
                |edge: &Slot| (edge / 3).abs_diff(corner / 3) + (edge % 3).abs_diff(corner % 3) > 1;
            let far = [1, 3, 5, 7].into_iter().filter(is_far).map(|edge| (edge, 1));
            lemma(&far.chain([(corner, -2)]).collect::<Vec<_>>())?
        }
        Rule::Total if !square.numbers.is_empty() => {
            let add =
                |total: Value, n: &Number| law.join(&total, &Number::ONE, &Value::of(n.clone()));
            constant = square.numbers.iter().fold(constant, add);
            weights[sum] = square.side as i64;
            weights
        }
        Rule::General(slot @ 0..10) if square.has_general_form() => {
            for (letter, times) in (square.letters.len()..).zip(GENERAL_FORM[slot]) {
                constant = law.join(&constant, &Number::of(times), &law.letter(letter));
            }
            weights[slot] = 1;
            weights
        }
        Rule::Opposite(_) | Rule::Corner(_) | Rule::Total | Rule::General(_) => return None,
    };
    Some(Equation { weights, constant })
}

/// Whether no combination of lines gives `slot` from the slots that are known.
pub fn is_free(square: &Square, known: &[Option<Value>], slot: Slot) -> bool {
    let row = |line| line_weights(square, line).into_iter().map(Number::of).collect();
    let mut rows: Vec<Vec<Number>> = (0..square.line_count()).map(row).collect();
    for other in (0..known.len()).filter(|&other| other != slot && known[other].is_none()) {
        let Some(place) = rows.iter().position(|row| !row[other].is_zero()) else { continue };
        let spent = rows.swap_remove(place);
        for row in &mut rows {
            let times = &row[other] / &spent[other];
            row.iter_mut().zip(&spent).for_each(|(own, by)| *own = &*own - &(&times * by));
        }
    }
    known[slot].is_none() && rows.iter().all(|row| row[slot].is_zero())
}
