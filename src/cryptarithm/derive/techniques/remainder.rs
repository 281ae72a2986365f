//! Compares remainders: `M + M is even, so T is even`.

use std::rc::Rc;

use num_integer::Integer;

use crate::cryptarithm::{
    derive::{
        conclusion::Conclusion,
        cost,
        equation::{Line, Sense, Side},
        inference::Inference,
        lines,
        sight::Sight,
        teller::Teller,
        telling::{failures, ways::Ways},
        trial::common_divisor,
    },
    proof::{Fact, Formula, Link, Product, Quantity, Rule, Says, Voice},
};

pub fn offer(sight: &Sight, line: &Rc<Line>, offers: &mut Vec<Inference>) {
    let Some(equation) = line.equation() else { return };
    let rest = sight.rest(equation);
    let base = sight.subject.base();
    let deduce = |divisor: i64, conclusion: Conclusion| {
        let rule = match divisor {
            2 => Rule::Parity,
            5 if base == 10 => Rule::ZeroOrFive,
            _ if divisor == base => Rule::FewWays,
            _ => Rule::Divisibility,
        };
        let effort = cost::of_arithmetic(line) * if [2, 5, 10].contains(&divisor) { 1 } else { 4 };
        let (own, found) = (line.clone(), conclusion.findings().first().copied());
        let tell = move |teller: &mut Teller| tell(teller, &own, divisor, found);
        Inference::told(rule, lines::known_in(sight, line), conclusion, tell)
            .on([line])
            .costing(effort + if divisor == base { 0 } else { cost::of_letters(1) })
    };
    match common_divisor(&rest, equation.sense, None) {
        Some(divisor) if !rest.terms.is_empty() && rest.constant % divisor != 0 => {
            return offers.push(deduce(divisor, Conclusion::Contradiction));
        }
        Some(_) => {}
        None => return,
    }
    for &(factor, coefficient) in &rest.terms {
        let (Some(quantity), Some(divisor @ 2..)) =
            (factor.single(), common_divisor(&rest, equation.sense, Some(factor)))
        else {
            continue;
        };
        let is_worked_out = divisor == base && rest.terms.len() <= 2 && coefficient.gcd(&base) == 1;
        // A pupil knows the tables up to 12, and has a test for the divisor of a congruence.
        let is_small = rest.terms.iter().all(|term| term.1.abs() < 200) || base % divisor == 0;
        let is_familiar =
            is_small && divisor <= base.max(12) || equation.sense == Sense::Congruent(divisor);
        let values = sight
            .subject
            .range(quantity)
            .such_that(|value| (coefficient * value + rest.constant) % divisor == 0);
        let possible = sight.possible(quantity);
        // In a column, a pupil would run through the times table.
        let is_for_a_table = line.column().is_some() && base % divisor != 0;
        if is_familiar
            && !is_for_a_table
            && !is_worked_out
            && !possible.is_within(values)
            && possible.meets(values)
        {
            let findings = vec![Fact { quantity, values }];
            // The line of the times table that gives the digit shows its carry too.
            if let (Some(digit), true, [a, b]) = (
                (values & possible).single(),
                divisor == base && quantity.is_letter(),
                &rest.terms[..],
            ) && let (other, weight) = if a.0 == factor { *b } else { *a }
                && let Some(carry @ Quantity::Carry(_)) =
                    other.single().filter(|_| weight == -base && line.column().is_some())
            {
                let carried = Fact::is(carry, (coefficient * digit + rest.constant) / base);
                if sight.possible(carry).meets(carried.values) {
                    let mut inference =
                        deduce(divisor, Conclusion::Facts(vec![findings[0], carried]));
                    inference.premises.push(Fact::new(quantity, !(values - possible)));
                    offers.push(inference);
                    continue;
                }
            }
            offers.push(deduce(divisor, Conclusion::Facts(findings)));
        }
    }
}

fn tell(teller: &mut Teller, line: &Line, divisor: i64, found: Option<Fact>) {
    let (base, quoted) = (teller.base(), teller.quote(line, Voice::Quote));
    let Some(Fact { quantity: target, values }) = found else {
        return failures::mismatch(teller, &quoted, divisor);
    };
    let quoted = teller.simplify(quoted, true);
    let ways = Ways::of(teller, &quoted)
        .filter(|_| quoted.quantities() == [target] && quoted.left.lone().is_none());
    if let Some(ways) = ways.filter(|it| (1..=3).contains(&it.fitting.len())) {
        return ways.tell(teller);
    }
    let is_target = |term: &Product| term.quantities().eq([target]);
    let others = Side::BOTH.map(|side| quoted.side(side).keeping(|it| !is_target(it)));
    // The remainder of a number is seen at once only by 2, 5 or 10.
    let needs_saying =
        |part: &&Formula| part.value(base).is_none_or(|it| it > divisor && base % divisor != 0);
    for part in others.iter().filter(needs_saying) {
        let rest = part.value_with(base, &|_| Some(0)).unwrap_or(0).rem_euclid(divisor);
        teller.say(
            Says::Compare(part.clone(), Link::Leaves(divisor), Formula::number(rest)),
            Voice::Reason,
        );
    }
    let own = quoted.left.clone().plus(quoted.right.clone()).keeping(is_target);
    if own.lone().is_none() && own.0.len() == 1 && divisor > 2 && quoted.quantities() != [target] {
        let rest = own.value_with(base, &|_| Some(values.low())).unwrap_or(0).rem_euclid(divisor);
        teller.say(Says::Compare(own, Link::Leaves(divisor), Formula::number(rest)), Voice::So);
    }
    teller.conclude();
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cryptarithm::derive::bench::Bench;

    #[test]
    fn a_double_is_even() {
        assert_eq!(Bench::new("AM+BM=CT").on_column(0, offer), ["parity: T 02468"]);
        assert_eq!(Bench::new("AM+BM=C7").on_column(0, offer), ["parity: impossible"]);
    }
}
