//! Compares remainders: `M + M is even, so T is even`.

use std::rc::Rc;

use num_integer::Integer;

use crate::cryptarithm::{
    derive::{
        conclusion::Conclusion,
        cost,
        equation::{Line, Sense, Side},
        inference::{Cost, Inference},
        lines,
        sight::Sight,
        teller::{Quoted, Teller},
        telling::{failures, ways::Ways},
        trial::common_divisor,
    },
    proof::{Clash, Fact, Formula, Link, Product, Quantity, Rule, Says, Voice},
};

pub fn offer(sight: &Sight, line: &Rc<Line>, offers: &mut Vec<Inference>) {
    let Some(equation) = line.equation() else { return };
    let rest = sight.rest(equation);
    let base = sight.subject.base();
    let deduce = |divisor: i64, found: Option<Fact>, conclusion: Conclusion| {
        let rule = match divisor {
            2 => Rule::Parity,
            5 if base == 10 => Rule::ZeroOrFive,
            _ if divisor == base => Rule::FewWays,
            _ => Rule::Divisibility,
        };
        let effort = cost::of_arithmetic(line) * if [2, 5, 10].contains(&divisor) { 1 } else { 4 };
        // In an equation, a pupil thinks of sizes before remainders.
        let is_far_fetched =
            rule == Rule::Divisibility && equation.sense == Sense::Equal && found.is_some();
        let effort = effort + cost::ALGEBRA * Cost::from(is_far_fetched);
        let own = line.clone();
        let tell = move |teller: &mut Teller| tell(teller, &own, divisor, found);
        Inference::told(rule, lines::known_in(sight, line), conclusion, tell)
            .on([line])
            .costing(effort + if divisor == base { 0 } else { cost::of_letters(1) })
    };
    match common_divisor(&rest, equation.sense, None) {
        Some(divisor) if !rest.terms.is_empty() && rest.constant % divisor != 0 => {
            return offers.push(deduce(divisor, None, Conclusion::Contradiction));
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
        let is_small = coefficient.abs() <= base.max(12)
            && rest.terms.iter().all(|term| term.1.abs() < 200)
            || base % divisor == 0;
        let is_familiar =
            is_small && divisor <= base.max(12) || equation.sense == Sense::Congruent(divisor);
        let values = sight
            .subject
            .range(quantity)
            .such_that(|value| (coefficient * value + rest.constant) % divisor == 0);
        let possible = sight.possible(quantity);
        // In a column, a pupil would run through the times table.
        let is_for_a_table = line.column().is_some() && base % divisor != 0;
        if is_familiar && !is_for_a_table && !is_worked_out && !possible.is_within(values) {
            let found = Fact { quantity, values };
            if !possible.meets(values) {
                let mut inference = deduce(divisor, Some(found), Conclusion::Contradiction);
                inference.premises.push(Fact::new(quantity, !values));
                offers.extend(
                    (quantity.is_letter() && (1..=2).contains(&values.len())).then_some(inference),
                );
                continue;
            }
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
                        deduce(divisor, Some(found), Conclusion::Facts(vec![found, carried]));
                    inference.premises.push(Fact::new(quantity, !(values - possible)));
                    offers.push(inference);
                    continue;
                }
            }
            offers.push(deduce(divisor, Some(found), Conclusion::Facts(vec![found])));
        }
    }
}

fn tell(teller: &mut Teller, line: &Line, divisor: i64, found: Option<Fact>) {
    let (base, quoted) = (teller.base(), teller.quote(line, Voice::Quote));
    let Some(Fact { quantity: target, values }) = found else {
        return failures::mismatch(teller, &quoted, divisor);
    };
    // The times table is plainer than any algebra.
    let by_table = |teller: &mut Teller, quoted: &Quoted| {
        let is_one_letter = quoted.left.quantities() == [target] && quoted.left.lone().is_none();
        let is_settled = quoted.quantities() == [target] || divisor == base;
        let ways = Ways::of(teller, quoted).filter(|_| is_one_letter && is_settled);
        ways.filter(|it| (1..=3).contains(&it.fitting.len())).map(|it| it.tell(teller)).is_some()
    };
    if by_table(teller, &quoted) {
        return;
    }
    let quoted = teller.simplify(quoted, true);
    if by_table(teller, &quoted) {
        return;
    }
    let is_target = |term: &Product| term.quantities().eq([target]);
    let others = Side::BOTH.map(|side| quoted.side(side).keeping(|it| !is_target(it)));
    // The remainder of a number is seen at once only by 2, 5 or 10.
    let needs_saying = |part: &&Formula| match part.value(base) {
        Some(value) => value > divisor && base % divisor != 0,
        None => !failures::shows_its_ending(part, base, divisor),
    };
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
    if teller.conclusion == Conclusion::Contradiction {
        teller.say(Says::Among(Fact::new(target, values)), Voice::So);
        teller.cite(&[Fact::new(target, !values)]);
        return teller.clash(Clash::Against);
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
