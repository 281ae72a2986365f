//! The one cost model: what a deduction asks of a reader, and what it gives. The cheapest proof wins.

use crate::cryptarithm::proof::{
    Argument, Bounds, Conclusion, Deduction, Derivation, Equation, Fact, Failure, Line, Listing,
    Quantity, Rule, Term, Trial, Values,
};

/// In about the effort of reading one word.
pub type Cost = u32;

/// Finding the place, and reading a sentence about it.
const STEP: Cost = 16;
/// A step that is only arithmetic, or reading off a list.
const ROUTINE_STEP: Cost = 6;
/// A technique with a name is recognised, and does not have to be worked through.
const NAMED_STEP: Cost = 9;
/// A step that leaves many values open, and whose use the reader cannot yet see.
const VAGUE: Cost = 8;
/// Each letter or carry that must be held in mind.
const UNKNOWN: Cost = 2;
/// Each earlier fact that must be recalled.
const REASON: Cost = 3;
/// Each digit of a number beyond its first, each time that it is worked with.
const LONG_DIGIT: Cost = 2;
/// Bounding a whole sum, where its columns would do.
const SUM_AS_A_WHOLE: Cost = 12;
/// A carry in a relation, where it must be named by its column.
const CARRY_NAMED: Cost = 10;
/// Each finding beyond the three that a reader takes in at once.
const FINDING: Cost = 2;
/// Trying a digit and working the line out.
const TRIAL: Cost = 3;
/// A trial that takes a bound, or a search for a pair of digits.
const HARD_TRIAL: Cost = 6;
/// Opening a case, and remembering that it is open.
const CASE: Cost = 30;
/// The same again, for each case around it.
const NESTING: Cost = 6;
/// A split on values that nothing has singled out, as against the ways in which a line holds.
const OUT_OF_THE_BLUE: Cost = 20;

/// Knowing a value is worth this much more than the values that it rules out, in tenths of a bit.
const SETTLING: u32 = 15;
/// A carry joins two columns, so its bits count this many times.
const CARRY_WORTH: u32 = 2;

pub fn of(deduction: &Deduction) -> Cost {
    let step = match deduction.rule {
        Rule::Overflow
        | Rule::Reading
        | Rule::Given
        | Rule::Check
        | Rule::Summary
        | Rule::Search
        | Rule::Census => 0,
        Rule::AddUp
        | Rule::OneDigitLeft
        | Rule::NoDigitLeft
        | Rule::WorkOut
        | Rule::Relation
        | Rule::Greedy
        | Rule::Interchangeable => ROUTINE_STEP,
        Rule::ZeroOrNine
        | Rule::PlusOne
        | Rule::Twins
        | Rule::TimesOne
        | Rule::Cancel
        | Rule::RepeatedDigits
        | Rule::Divisibility
        | Rule::Factors
        | Rule::Substitution
        | Rule::ColumnFails
        | Rule::Split
        | Rule::Supposition
        | Rule::Outdone
        | Rule::Answer => NAMED_STEP,
        Rule::Parity
        | Rule::ZeroOrFive
        | Rule::CarryCeiling
        | Rule::Squeeze
        | Rule::Size
        | Rule::FewWays
        | Rule::Condition
        | Rule::SharedDigits
        | Rule::LastDigitStanding
        | Rule::Combine
        | Rule::PlaceValue
        | Rule::Block
        | Rule::DigitTotal
        | Rule::LastDigits
        | Rule::ShortList
        | Rule::FailedCheck => STEP,
    };
    let count = |items: usize| items as Cost;
    let stated = match &deduction.conclusion {
        Conclusion::Relation(relation) => {
            UNKNOWN * count(relation.terms.len())
                + CARRY_NAMED * carries(relation)
                + LONG_DIGIT * long_digits(relation)
        }
        _ => 0,
    };
    let line = deduction.argument.lines().first().map(|line| &***line);
    let arithmetic = line.map_or(0, |line| match line {
        Line::Column(_, equation) => LONG_DIGIT * long_digits(equation),
        Line::Relation(equation) => {
            LONG_DIGIT * long_digits(equation) + CARRY_NAMED * carries(equation).saturating_sub(1)
        }
        Line::Operation(_, equation) | Line::Ending { equation, .. } => {
            LONG_DIGIT * long_digits(equation)
        }
        Line::Clause(_) => 0,
    });
    let is_vague = !deduction.findings().is_empty()
        && deduction.findings().iter().all(|fact| fact.values.len() > 2)
        && step == STEP;
    step + VAGUE * Cost::from(is_vague)
        + match &deduction.argument {
            Argument::Bounds(_, bounds) | Argument::Growth { bounds, .. } => {
                let quoted = || bounds.greatest.iter().chain(&bounds.least);
                let reasons = REASON * count(bounds.limits.len());
                match (deduction.rule, line) {
                    (Rule::Overflow, _) => UNKNOWN,
                    (Rule::Size, Some(Line::Operation(..))) if bounds.supposed.is_none() => {
                        return UNKNOWN;
                    }
                    (Rule::Squeeze, Some(Line::Relation(relation)))
                        if is_leading_place(relation, bounds) =>
                    {
                        reasons
                    }
                    (Rule::Size, _) => {
                        SUM_AS_A_WHOLE
                            * Cost::from(
                                line.and_then(Line::equation).is_some_and(|it| it.terms.len() > 2),
                            )
                            + UNKNOWN * count(quoted().count())
                            + reasons
                            + LONG_DIGIT * quoted().map(|each| unround_digits(each.1)).sum::<Cost>()
                    }
                    _ => UNKNOWN * count(quoted().count()) + reasons + arithmetic,
                }
            }
            Argument::Remainder { divisor, .. } => {
                arithmetic * if [2, 5, 10].contains(divisor) { 1 } else { 4 }
            }
            Argument::Crowd(letters) | Argument::OnlyHome { letters, .. }
                if deduction.rule != Rule::Census =>
            {
                (UNKNOWN + REASON) * count(letters.len())
            }
            Argument::Derived(Derivation::Combination { parts, .. }) if parts.len() > 1 => {
                let terms = parts
                    .iter()
                    .filter_map(|part| part.line.equation())
                    .map(|equation| equation.terms.len());
                count(terms.sum()) + stated
            }
            Argument::Derived(Derivation::PlaceValue { .. })
                if deduction.rule == Rule::PlaceValue =>
            {
                stated
            }
            Argument::Answer { parts, examples } => REASON * count(parts.len() + examples.len()),
            Argument::Solved(solutions) => TRIAL * count(solutions.len()),
            Argument::Split(_) if deduction.argument.listing().is_none() => OUT_OF_THE_BLUE,
            argument => argument.listing().map_or(0, |listing| {
                trials(listing, arithmetic)
                    + FINDING * count(deduction.findings().len().saturating_sub(3))
            }),
        }
}

fn trials(listing: &Listing, arithmetic: Cost) -> Cost {
    let effort = |group: &[&Trial]| match &group[0].verdict {
        Err(Failure::TooFar(_) | Failure::NoPair(..)) => HARD_TRIAL,
        Ok(_) if group[0].has_pair() => HARD_TRIAL,
        Ok(_) | Err(_) => TRIAL,
    };
    match &listing.trials[..] {
        [only] if only.tried.is_empty() => arithmetic,
        _ => listing
            .groups()
            .iter()
            .map(|group| {
                effort(group)
                    + arithmetic / if matches!(*listing.line, Line::Relation(_)) { 1 } else { 2 }
            })
            .sum(),
    }
}

/// Whether it bounds the letter that outweighs the others, as one reads off a first digit.
fn is_leading_place(relation: &Equation, bounds: &Bounds) -> bool {
    let weight = |quantity: Quantity| relation.coefficient(quantity).abs();
    let open = bounds.greatest.iter().chain(&bounds.least).filter_map(|each| each.0.single());
    bounds.supposed.is_some_and(|target| {
        open.filter(|&other| other != target.quantity)
            .all(|other| 9 * weight(other) < weight(target.quantity))
    })
}

fn carries(equation: &Equation) -> Cost {
    equation.terms.iter().filter(|term| matches!(term.single(), Some(Quantity::Carry(_)))).count()
        as Cost
}

/// The digits of its numbers beyond the first of each. What a carry stands for is no burden.
fn long_digits(equation: &Equation) -> Cost {
    let of_term = |term: &Term| match term.single() {
        Some(Quantity::Carry(_) | Quantity::CarryTotal(_)) => 0,
        _ => {
            term.coefficient.unsigned_abs().max(1).ilog10()
                + term.factors.iter().map(|factor| factor.places() as Cost - 1).sum::<Cost>()
        }
    };
    equation.terms.iter().map(of_term).sum()
}

/// Those after the first that are neither 0 nor 9: none in 40000, and two in 8091.
fn unround_digits(number: i64) -> Cost {
    let digits =
        std::iter::successors(Some(number), |rest| Some(rest / 10)).take_while(|&rest| rest > 9);
    digits.filter(|rest| !matches!(rest % 10, 0 | 9)).count() as Cost
}

/// Of a case inside `depth` others.
pub fn of_case(depth: u32) -> Cost {
    CASE + NESTING * depth
}

/// What the findings rule out, in tenths of a bit.
pub fn gain(findings: &[Fact], values: &[Values]) -> u32 {
    let gain = |fact: &Fact| {
        let before = values[fact.quantity.index()];
        let after = (before & fact.values).len();
        let ruled_out = bits(before.len()) - bits(after);
        let worth = if fact.quantity.is_letter() { 1 } else { CARRY_WORTH };
        worth * ruled_out + if after == 1 && before.len() > 1 { SETTLING } else { 0 }
    };
    findings.iter().map(gain).sum()
}

/// Ten times the logarithm in base 2, in whole numbers so that every machine agrees.
pub fn bits(count: usize) -> u32 {
    const BITS: [u8; 65] = {
        let (mut bits, mut count) = ([0; 65], 1);
        while count < 65 {
            bits[count] = (count as u128).pow(10).ilog2() as u8;
            count += 1;
        }
        bits
    };
    BITS[count.min(64)].into()
}
