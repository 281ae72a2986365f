//! A quick estimate of what an inference asks of a reader, and of what it gives. `price` has the last
//! word on the steps that every reader sees.

use super::{
    conclusion::Conclusion,
    equation::{Equation, Line, Term},
    inference::{Cost, Inference, Plan},
    listing::{Bounds, Failure, Listing, Trial},
};
use crate::cryptarithm::proof::{Effort, Fact, Quantity, Rule, Subject, Values, letters_in};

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
pub const SUM_AS_A_WHOLE: Cost = 12;
/// A carry in a relation, where it must be named by its column.
const CARRY_NAMED: Cost = 10;
/// Getting the tens of a product without working it out, which school does not teach.
const CROSSWISE: Cost = 30;
/// Adding one line to another.
pub const ALGEBRA: Cost = 25;
/// Each finding beyond the three that a reader takes in at once.
const FINDING: Cost = 2;
/// Trying a digit and working the line out.
const TRIAL: Cost = 5;
/// A trial that need not be written.
const GLANCE: Cost = 2;
/// A case that fails in several ways, which its row of a table cannot all give.
const NO_ONE_REASON: Cost = 8;
/// A trial that takes a bound, or a search for a pair of digits.
const HARD_TRIAL: Cost = 8;
/// A deduction that takes thought, where a row of a table has little room for it.
pub const LEAP: Cost = 30;
/// A case that its row can only sum up.
pub const HIDDEN: Cost = 60;
/// Opening a case, and remembering that it is open.
const CASE: Cost = 18;
/// The same again, for each case around it.
const NESTING: Cost = 6;
/// A split on values that nothing has singled out, as against the ways in which a line holds.
const OUT_OF_THE_BLUE: Cost = 20;

/// Knowing a value is worth this much more than the values that it rules out, in tenths of a bit.
const SETTLING: u32 = 15;
/// A carry joins two columns, so its bits count this many times.
const CARRY_WORTH: u32 = 2;
/// In hundredths: what a blank or a carry of a working is worth beside a digit of its operands.
const BY_THE_WAY: u32 = 30;

pub fn of(inference: &Inference) -> Cost {
    let step = match inference.rule.effort() {
        Effort::None => 0,
        Effort::Routine => ROUTINE_STEP,
        Effort::Named => NAMED_STEP,
        Effort::Worked => STEP,
    };
    let findings = inference.findings();
    let is_vague = inference.rule.effort() == Effort::Worked
        && !findings.is_empty()
        && findings.iter().all(|it| it.values.len() > 2);
    let count = |items: usize| items as Cost;
    let details = match &inference.plan {
        // One look at the column shows it.
        _ if inference.rule == Rule::PlusOne => TRIAL,
        Plan::Listing(listing) | Plan::Ways(listing) => {
            trials(listing, inference.conclusion == Conclusion::Contradiction)
                + FINDING * count(findings.len().saturating_sub(3))
        }
        Plan::Values(..) => OUT_OF_THE_BLUE,
        Plan::Answer { times, examples } => REASON * count(times.len() + examples.len()),
        Plan::Solved(solutions) => TRIAL * count(solutions.len()),
        _ => inference.effort,
    };
    step + VAGUE * Cost::from(is_vague) + details
}

/// Of letters to hold in mind, each with a reason.
pub fn of_letters(count: usize) -> Cost {
    (UNKNOWN + REASON) * count as Cost
}

/// Of working with the numbers of a line.
pub fn of_arithmetic(line: &Line) -> Cost {
    let carries = if let Line::Relation(relation) = line { carries(relation) } else { 0 };
    let is_crosswise =
        matches!(line, Line::Ending { places: 2.., equation, .. } if equation.is_linear());
    LONG_DIGIT * line.equation().map_or(0, long_digits)
        + CARRY_NAMED * carries.saturating_sub(1)
        + CROSSWISE * Cost::from(is_crosswise)
}

/// Of taking in a new relation.
pub fn of_stating(relation: &Equation) -> Cost {
    UNKNOWN * relation.terms.len() as Cost
        + CARRY_NAMED * carries(relation)
        + LONG_DIGIT * long_digits(relation)
}

/// Of a relation that comes from two lines. To add them up is algebra, which a substitution is not.
pub fn of_combining(lines: [&Equation; 2], relation: &Equation, is_substitution: bool) -> Cost {
    let terms = lines.iter().map(|it| it.terms.len() as Cost).sum::<Cost>();
    terms + of_stating(relation) + ALGEBRA * Cost::from(!is_substitution)
}

/// Of the numbers of a calculation on whole words.
pub fn of_numbers(numbers: impl Iterator<Item = i64>) -> Cost {
    numbers.map(|number| UNKNOWN + LONG_DIGIT * unround_digits(number)).sum()
}

pub fn of_bounds(rule: Rule, line: &Line, bounds: &Bounds) -> Cost {
    let quoted = || bounds.greatest.iter().chain(&bounds.least).map(|each| each.1);
    let reasons = REASON * bounds.limits.len() as Cost;
    match (rule, line) {
        (Rule::Overflow, _) => UNKNOWN,
        (Rule::Size, Line::Operation(..)) if bounds.supposed.is_none() => 0,
        (Rule::Squeeze, Line::Relation(relation)) if is_leading_place(relation, bounds) => reasons,
        (Rule::Size, _) => {
            let is_sum = line.equation().is_some_and(|it| it.terms.len() > 2);
            SUM_AS_A_WHOLE * Cost::from(is_sum) + of_numbers(quoted()) + reasons
        }
        _ => UNKNOWN * quoted().count() as Cost + reasons + of_arithmetic(line),
    }
}

fn trials(listing: &Listing, all_fail: bool) -> Cost {
    let arithmetic = of_arithmetic(&listing.line);
    let is_in_digits = listing.line.equation().is_some_and(|it| long_digits(it) <= 1);
    let effort = |trial: &Trial| match &trial.verdict {
        // One bound, or a look at a times table, stands for all such trials.
        Err(
            Failure::Excluded(_, ..0 | 10..)
            | Failure::Wrong
            | Failure::Remainder(_)
            | Failure::TooFar(_),
        ) if is_in_digits && trial.tried.len() == 1 && listing.trials.len() > 3 => GLANCE,
        Err(Failure::TooFar(_) | Failure::NoPair(..)) => HARD_TRIAL,
        Ok(_) if trial.has_pair() => HARD_TRIAL,
        Ok(_) | Err(_) => TRIAL,
    };
    match &listing.trials[..] {
        [only] if only.tried.is_empty() => arithmetic,
        all => {
            let each = arithmetic / if matches!(*listing.line, Line::Relation(_)) { 1 } else { 2 };
            let total: Cost = listing.groups().iter().map(|group| effort(group[0]) + each).sum();
            total + NO_ONE_REASON * Cost::from(all_fail && all.len() > 2)
        }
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

/// How much it matters to know each quantity, in hundredths. The other blanks and the carries of a
/// working all follow from its operands, so they only matter as a way to those.
pub fn worth(subject: &Subject) -> Vec<u32> {
    let mut worth = vec![100; subject.ranges.len()];
    if let Some(operands) = subject.operands().last() {
        let operands = letters_in(&subject.puzzle, &operands[..2]);
        let is_minor = |own: &Quantity| {
            !operands.contains(own)
                && own.letter().is_none_or(|it| !subject.puzzle.is_letter(it.id()))
        };
        subject.quantities().filter(is_minor).for_each(|it| worth[it.index()] = BY_THE_WAY);
    }
    worth
}

/// What the findings rule out, in tenths of a bit.
pub fn gain(findings: &[Fact], values: &[Values], worth: &[u32]) -> u32 {
    let gain = |fact: &Fact| {
        let before = values[fact.quantity.index()];
        let after = (before & fact.values).len();
        let ruled_out = bits(before.len()) - bits(after);
        let times = if fact.quantity.is_letter() { 1 } else { CARRY_WORTH };
        let own = times * ruled_out + if after == 1 && before.len() > 1 { SETTLING } else { 0 };
        (own * worth[fact.quantity.index()]).div_ceil(100)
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
