//! The greatest and the least that a side of a line can be.

use smallvec::SmallVec;

use super::sight::Sight;
use crate::cryptarithm::{
    proof::{Bounds, Equation, Fact, Factor, Letter, Quantity, Sense, Side, Values},
    puzzle::Symbol,
};

/// With more letters than this on a side, their digits are drawn from one common pool.
const MOST_LETTERS_PLACED_EXACTLY: usize = 4;

/// The values allowed to each unknown quantity while a bound is worked out.
pub type Limits = SmallVec<[Fact; 8]>;

pub struct Extreme {
    pub total: i64,
    pub values: SmallVec<[(Factor, i64); 4]>,
}

/// The sides that a line requires to reach the other, each with how far above it must get.
pub fn demands(sense: Sense) -> &'static [(Side, i64)] {
    match sense {
        Sense::Equal => &[(Side::Left, 0), (Side::Right, 0)],
        Sense::Less => &[(Side::Right, 1)],
        Sense::AtMost => &[(Side::Right, 0)],
        Sense::Congruent(_) | Sense::Unequal => &[],
    }
}

pub fn allowed(sight: &Sight, limits: &[Fact], quantity: Quantity) -> Values {
    let limit = limits.iter().find(|limit| limit.quantity == quantity);
    limit.map_or(sight.subject.range(quantity), |limit| limit.values)
}

/// For a sum of letters and carries, leaving one of them out. With any limit on a letter, different
/// letters get different digits (7 + 6); without, the bound is a round one (9 + 9).
pub fn of_sum(
    sight: &Sight,
    equation: &Equation,
    (side, high): (Side, bool),
    limits: &[Fact],
    except: Option<Quantity>,
) -> Extreme {
    let mut total = equation.constant_on(side);
    let mut open: SmallVec<[(Quantity, i64, Values); 4]> = SmallVec::new();
    for term in equation.terms_on(side) {
        let Some(quantity) = term.single().filter(|&quantity| Some(quantity) != except) else {
            continue;
        };
        let weight = term.coefficient.abs();
        match sight.known(quantity) {
            Some(value) => total += weight * value,
            None => {
                let allowed = allowed(sight, limits, quantity);
                let free = allowed - sight.taken_from(quantity);
                let is_limited = limits.iter().any(|limit| limit.quantity == quantity);
                open.push((
                    quantity,
                    weight,
                    if is_limited && !free.is_empty() { free } else { allowed },
                ));
            }
        }
    }
    let mut values: SmallVec<[i64; 4]> = open.iter().map(|each| each.2.end(high)).collect();
    let is_exclusive = |&index: &usize| {
        open[index].0.letter().is_some_and(|letter| sight.subject.puzzle.is_exclusive(letter.id()))
    };
    let mut letters: SmallVec<[usize; 4]> = (0..open.len()).filter(is_exclusive).collect();
    let collide =
        letters.iter().map(|&index| values[index]).collect::<Values>().len() < letters.len();
    if collide
        && limits.iter().any(|limit| letters.iter().any(|&index| open[index].0 == limit.quantity))
    {
        letters.sort_by_key(|&index| -open[index].1);
        let choices: SmallVec<[_; 4]> =
            letters.iter().map(|&index| (open[index].1, open[index].2)).collect();
        for (&index, digit) in letters.iter().zip(all_different(&choices, high).unwrap_or_default())
        {
            values[index] = digit;
        }
    }
    total += open.iter().zip(&values).map(|(each, value)| each.1 * value).sum::<i64>();
    Extreme {
        total,
        values: open.iter().zip(values).map(|(each, value)| (each.0.into(), value)).collect(),
    }
}

/// The best different digits for letters that come heaviest first, each with its weight.
fn all_different(letters: &[(i64, Values)], high: bool) -> Option<SmallVec<[i64; 4]>> {
    let sign = if high { 1 } else { -1 };
    let score = |digits: &[i64]| {
        sign * letters.iter().zip(digits).map(|(letter, digit)| letter.0 * digit).sum::<i64>()
    };
    if letters.len() > MOST_LETTERS_PLACED_EXACTLY {
        let mut pool = letters.iter().fold(Values::NONE, |pool, letter| pool | letter.1);
        let mut draw = |_| {
            let digit = (!pool.is_empty()).then(|| pool.end(high))?;
            pool = pool - Values::only(digit);
            Some(digit)
        };
        let drawn: SmallVec<[i64; 4]> = letters.iter().map(&mut draw).collect::<Option<_>>()?;
        let apart: SmallVec<[i64; 4]> = letters.iter().map(|letter| letter.1.end(high)).collect();
        return (score(&drawn) < score(&apart)).then_some(drawn);
    }
    fn search(
        letters: &[(i64, Values)],
        high: bool,
        taken: Values,
    ) -> Option<(i64, SmallVec<[i64; 4]>)> {
        let Some((&(weight, digits), others)) = letters.split_first() else {
            return Some((0, SmallVec::new()));
        };
        let (mut left, mut best) = (digits - taken, None::<(i64, SmallVec<[i64; 4]>)>);
        // The others can take only so many of its best digits.
        for _ in 0..letters.len().min(left.len()) {
            let digit = left.end(high);
            left = left - Values::only(digit);
            if let Some((score, mut digits)) = search(others, high, taken | Values::only(digit)) {
                let score = score + weight * if high { digit } else { -digit };
                if best.as_ref().is_none_or(|best| score > best.0) {
                    digits.insert(0, digit);
                    best = Some((score, digits));
                }
            }
        }
        best
    }
    search(letters, high, Values::NONE).map(|best| best.1)
}

/// The first letter of a number that is not known.
pub fn leading_unknown(sight: &Sight, factor: &Factor) -> Option<Quantity> {
    factor.quantities().find(|&quantity| sight.known(quantity).is_none())
}

/// A round bound: only the first unknown place heeds its limit, and the others are all 0 or all 9.
pub fn of_number(sight: &Sight, factor: &Factor, high: bool, limits: &[Fact]) -> i64 {
    let symbols = match factor {
        Factor::Single(quantity) => {
            return sight
                .known(*quantity)
                .unwrap_or_else(|| allowed(sight, limits, *quantity).end(high));
        }
        Factor::Block(symbols) => symbols,
    };
    let mut limits = limits;
    symbols.iter().fold(0, |value, symbol| {
        let digit = match *symbol {
            Symbol::Digit(digit) => digit.into(),
            Symbol::Unknown(unknown) => {
                let letter = Letter::new(unknown).into();
                sight.known(letter).unwrap_or_else(|| {
                    allowed(sight, std::mem::take(&mut limits), letter).end(high)
                })
            }
        };
        value * sight.subject.base() + digit
    })
}

/// For a sum of products of numbers.
pub fn of_products(
    sight: &Sight,
    equation: &Equation,
    (side, high): (Side, bool),
    limits: &[Fact],
) -> Extreme {
    let mut extreme = Extreme { total: equation.constant_on(side), values: SmallVec::new() };
    for term in equation.terms_on(side) {
        let mut product = term.coefficient.abs();
        for factor in &term.factors {
            let value = of_number(sight, factor, high, limits);
            product *= value;
            if sight.value(factor).is_none() {
                extreme.values.push((factor.clone(), value));
            }
        }
        extreme.total += product;
    }
    extreme
}

/// Loosens the limits as far as `suffices` allows, so that a step gives no reason that it can do
/// without. `is_high` tells which end of a quantity's values matters, if only one does.
pub fn loosen(
    sight: &Sight,
    mut limits: Limits,
    leaders: &[Quantity],
    is_high: impl Fn(Quantity) -> Option<bool>,
    suffices: impl Fn(&[Fact]) -> bool,
) -> Limits {
    // "At least 0" would be an odd bound for a word, which never starts with 0.
    let is_kept = |limit: &Fact| {
        !limit.values.contains(0)
            && is_high(limit.quantity) == Some(false)
            && leaders.contains(&limit.quantity)
    };
    if !limits.iter().any(is_kept) && suffices(&[]) {
        return Limits::new();
    }
    for high in [true, false] {
        let others: Limits = limits
            .iter()
            .copied()
            .filter(|limit| is_kept(limit) || is_high(limit.quantity) != Some(high))
            .collect();
        if others.len() < limits.len() && suffices(&others) {
            limits = others;
        }
    }
    for index in (0..limits.len()).rev() {
        let limit = limits.remove(index);
        // Once one letter heeds the digits that are taken, the others of its side cannot be given them.
        let end = is_high(limit.quantity).map(|high| sight.subject.range(limit.quantity).end(high));
        let is_taken = limit.quantity.is_letter()
            && leaders.is_empty()
            && end.is_some_and(|end| !limit.values.contains(end));
        if !is_kept(&limit) && !is_taken && suffices(&limits) {
            continue;
        }
        limits.insert(index, limit);
        // From "at most 7" to "7, 5 or less", keeping ever more of the gaps.
        let (range, wanted) = (sight.subject.range(limit.quantity), is_high(limit.quantity));
        let mut candidates: SmallVec<[Values; 12]> = SmallVec::new();
        if is_kept(&limit) {
            candidates.push(Values::at_least(1));
        }
        if wanted != Some(false) {
            candidates.push(Values::at_most(limit.values.high()));
        }
        if wanted != Some(true) {
            candidates.push(Values::at_least(limit.values.low()));
        }
        match wanted {
            Some(true) => candidates.extend(
                limit
                    .values
                    .iter()
                    .map(Values::at_most)
                    .collect::<Vec<_>>()
                    .into_iter()
                    .rev()
                    .skip(1),
            ),
            Some(false) => candidates.extend(limit.values.iter().skip(1).map(Values::at_least)),
            None => candidates.push(Values::between(limit.values.low(), limit.values.high())),
        }
        let looser =
            candidates.into_iter().map(|beyond| limit.values | beyond & range).find(|&values| {
                limits[index].values = values;
                suffices(&limits)
            });
        limits[index].values = looser.unwrap_or(limit.values);
    }
    limits
}

/// A quick look: whether the sides overlap by more than giving different digits to different
/// letters is likely to take away.
fn has_room(sight: &Sight, equation: &Equation) -> bool {
    let (mut low, mut high, mut letters) = (equation.constant, equation.constant, [0, 0]);
    for term in &equation.terms {
        let Some(quantity) = term.single() else { return false };
        let values = sight.known(quantity).map_or(sight.possible(quantity), Values::only);
        let ends = [values.low(), values.high()].map(|value| term.coefficient * value);
        (low, high) = (low + ends[0].min(ends[1]), high + ends[0].max(ends[1]));
        if quantity.is_letter() && values.len() > 1 {
            letters[usize::from(term.coefficient > 0)] += term.coefficient.abs();
        }
    }
    let margin: i64 = letters
        .iter()
        .map(|count| count.saturating_mul(count - 1 + sight.tried.len() as i64) / 2)
        .sum::<i64>()
        .saturating_mul(2);
    low < -margin && (high > margin || equation.sense != Sense::Equal)
}

/// Shows that a line cannot hold, if its sides cannot meet.
pub fn too_far(sight: &Sight, equation: &Equation) -> Option<Bounds> {
    let is_linear = equation.is_linear();
    if is_linear && has_room(sight, equation) {
        return None;
    }
    let limits = tightest(sight, equation);
    let extreme = |end: (Side, bool), limits: &[Fact]| match is_linear {
        true => of_sum(sight, equation, end, limits, None),
        false => of_products(sight, equation, end, limits),
    };
    demands(equation.sense).iter().find_map(|&(smaller, margin)| {
        let ends = |limits: &[Fact]| {
            [extreme((smaller, true), limits), extreme((smaller.other(), false), limits)]
        };
        let falls_short = |limits: &[Fact]| {
            let [greatest, least] = ends(limits);
            greatest.total < least.total + margin
        };
        sight.pace.spend(1);
        falls_short(&limits).then(|| {
            sight.pace.spend(2 * limits.len());
            let limits = loosen(
                sight,
                limits.clone(),
                &leaders(sight, equation),
                |quantity| end_that_matters(equation, smaller, quantity),
                falls_short,
            );
            bounds(smaller, None, ends(&limits), limits)
        })
    })
}

/// The first letters of its words.
pub fn leaders(sight: &Sight, equation: &Equation) -> SmallVec<[Quantity; 8]> {
    let first = |factor: &Factor| match factor {
        Factor::Block(symbols) if !sight.subject.puzzle.rules.leading_zeros => {
            Some(Letter::new(symbols[0].unknown()?).into())
        }
        Factor::Block(_) | Factor::Single(_) => None,
    };
    equation.terms.iter().flat_map(|term| &term.factors).filter_map(first).collect()
}

/// All that is known of the quantities that a bound can heed.
pub fn tightest(sight: &Sight, equation: &Equation) -> Limits {
    let factors = equation.terms.iter().flat_map(|term| &term.factors);
    let leaders = sight.unknown(factors.filter_map(|factor| leading_unknown(sight, factor)));
    leaders.into_iter().map(|quantity| sight.fact(quantity)).collect()
}

pub fn end_that_matters(equation: &Equation, smaller: Side, quantity: Quantity) -> Option<bool> {
    let is_on =
        |side| equation.terms_on(side).any(|term| term.quantities().any(|own| own == quantity));
    let is_on_smaller = is_on(smaller);
    (is_on_smaller != is_on(smaller.other())).then_some(is_on_smaller)
}

pub fn bounds(
    smaller: Side,
    supposed: Option<Fact>,
    [greatest, least]: [Extreme; 2],
    limits: Limits,
) -> Bounds {
    Bounds {
        smaller,
        supposed,
        greatest: greatest.values.to_vec(),
        least: least.values.to_vec(),
        limits: limits.to_vec(),
    }
}
