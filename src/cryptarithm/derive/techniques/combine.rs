//! States what a column says of two letters (`N = E + 1`), and combines lines to remove a letter.

use std::rc::Rc;

use crate::cryptarithm::{
    derive::{
        conclusion::Conclusion,
        cost,
        equation::{Equation, Factor, Line, Sense, Side, Term},
        inference::Inference,
        lines,
        sight::{Rest, Sight},
        teller::{Teller, gathered, statement},
    },
    proof::{Atom, ClaimId, Formula, Letter, Link, Product, Quantity, Rule, Says, Voice, Warrant},
};

/// A letter may stand twice or three times, no more, where one other letter is put for it.
const LARGEST_MULTIPLIER: i64 = 3;
const MOST_LETTERS_LEFT: usize = 3;

/// A column whose carries are known, and that gives one letter from another.
pub fn relation(sight: &Sight, line: &Rc<Line>) -> Option<Inference> {
    let Line::Column(_, equation) = &**line else { return None };
    let rest = sight.rest(equation);
    let is_direct = rest.terms.iter().all(|term| term.1.abs() == 1) && !rest.has_products;
    if rest.terms.len() != 2 || rest.letter_count() != 2 || !is_direct || rest.constant == 0 {
        return None;
    }
    // `I = L + 9` leaves one way, which is plainer to give.
    if rest.terms[0].1 != rest.terms[1].1 && rest.constant.abs() == sight.subject.base() - 1 {
        return None;
    }
    let (relation, [times], _) = sum(sight, [(1, equation)], Sense::Equal)?;
    let own = line.clone();
    let tell = move |teller: &mut Teller| {
        let quoted = teller.look_at(&own);
        // `B + 1 = C` need not be written before `C = B + 1`.
        let is_read_off = quoted.right.lone_unknown().is_some() && quoted.left.0.len() <= 3;
        let quoted =
            teller.set_out(&own, quoted, if is_read_off { Voice::Heading } else { Voice::Quote });
        state(teller, vec![(quoted.id, times)], 1, Voice::So);
    };
    Some(
        Inference::told(
            Rule::Relation,
            lines::known_in(sight, line),
            Conclusion::Relation(relation),
            tell,
        )
        .on([line]),
    )
}

pub fn offer(sight: &Sight, lines: [&Rc<Line>; 2]) -> Vec<Inference> {
    let is_exact = |equation: &&Equation| equation.sense == Sense::Equal && equation.is_linear();
    let [Some(a), Some(b)] = lines.map(|line| line.equation().filter(is_exact)) else {
        return Vec::new();
    };
    let rests = [sight.rest(a), sight.rest(b)];
    let is_small = |rest: &Rest| rest.terms.iter().all(|it| it.1.abs() <= 2 * sight.subject.base());
    if !rests.iter().all(is_small) {
        return Vec::new();
    }
    let counts = rests.each_ref().map(Rest::letter_count);
    let most_letters = MOST_LETTERS_LEFT.min(counts[0].max(counts[1]).saturating_sub(1));
    let passed_on = lines.map(|line| {
        let carry = line.column().and_then(|column| sight.subject.carry_out_of(column));
        carry.map(Quantity::from).filter(|&carry| sight.known(carry).is_none())
    });
    let mut offers: Vec<Inference> = Vec::new();
    for &(factor, in_a) in rests[0].terms.iter().filter(|_| counts[0].min(counts[1]) > 1) {
        let Some(letter) = factor.single().filter(|it| it.is_letter() && b.coefficient(*it) != 0)
        else {
            continue;
        };
        let times = [in_a, b.coefficient(letter)];
        let by_last_digit =
            (passed_on != [None; 2]).then_some((Sense::Congruent(sight.subject.base()), 1));
        for (sense, most_carries) in by_last_digit.into_iter().chain([(Sense::Equal, 2)]) {
            // The letter must stand alone on its side, to be given by the other.
            let gives_it = |&own: &usize| {
                let is_beside =
                    |term: &&(&Factor, i64)| term.0 != factor && term.1 * times[own] > 0;
                let mut beside = rests[own].terms.iter().filter(is_beside);
                times[own].abs() == 1
                    && beside.all(|it| sense != Sense::Equal && it.0.single() == passed_on[own])
            };
            let source =
                [1, 0].into_iter().filter(gives_it).min_by_key(|&own| rests[own].terms.len());
            let [into, from] = source.map_or([0, 1], |own| [1 - own, own]);
            // Only equations are added up.
            if source.is_none() && sense != Sense::Equal
                || times[into].abs() > if source.is_some() { LARGEST_MULTIPLIER } else { 1 }
                || times[into].abs() > 1 && counts[from] > 2
                || times[from].abs() > 1
            {
                continue;
            }
            let parts = [(1, lines[into]), (-times[into] * times[from], lines[from])];
            let put = source.and(letter.letter());
            let Some(inference) = combination(sight, parts, sense, put) else { continue };
            let Conclusion::Relation(result) = &inference.conclusion else { continue };
            let letters = result
                .terms
                .iter()
                .filter(|it| it.single().is_some_and(Quantity::is_letter))
                .count();
            let carries = result.terms.len() - letters;
            // "9 × carry" means nothing to a pupil.
            let is_plain = |term: &Term| {
                term.single().is_some_and(Quantity::is_letter) || term.coefficient.abs() == 1
            };
            // Nor can `2 × A + carry + D = 20` be kept in mind.
            let is_crowded = sense == Sense::Equal
                && letters + carries > 2
                && carries > 0
                && result.terms.iter().any(|it| it.coefficient.abs() > 1);
            let is_simple = result.terms.iter().all(is_plain)
                && !is_crowded
                && letters <= most_letters
                && carries <= most_carries
                && letters + carries <= 4;
            if is_simple && offers.iter().all(|other| other.conclusion != inference.conclusion) {
                offers.push(inference);
            }
        }
    }
    offers
}

/// Two lines, each times a number, added up. With a letter to `put`, the second gives it to the first.
fn combination(
    sight: &Sight,
    parts: [(i64, &Rc<Line>); 2],
    sense: Sense,
    put: Option<Letter>,
) -> Option<Inference> {
    let (lines, [a, b]) = (parts.map(|it| it.1.clone()), parts.map(|it| it.1.equation()));
    let (relation, times, divisor) = sum(sight, [(parts[0].0, a?), (parts[1].0, b?)], sense)?;
    // To put `A + D − 9` for a letter is as much algebra as to add two lines.
    let is_in_words = put.is_some()
        && (sense != Sense::Equal || sight.rest(b?).constant.abs() < sight.subject.base() / 2);
    // And a pupil would not think of putting `2 × K − 9`.
    if put.is_some() && !is_in_words && sight.rest(b?).terms.iter().any(|it| it.1.abs() > 1) {
        return None;
    }
    let effort = cost::of_combining([a?, b?], &relation, is_in_words);
    let premises = lines.iter().flat_map(|line| lines::known_in(sight, line)).collect();
    let rule = if put.is_some() { Rule::Substitution } else { Rule::Combine };
    let tell = move |teller: &mut Teller| tell(teller, &lines, (times, divisor), put);
    Some(
        Inference::told(rule, premises, Conclusion::Relation(relation), tell)
            .on(parts.map(|it| it.1))
            .costing(effort),
    )
}

/// The sum, how often it holds each line, and what it has been divided by. Nothing if all cancels out.
pub fn sum<const N: usize>(
    sight: &Sight,
    parts: [(i64, &Equation); N],
    sense: Sense,
) -> Option<(Equation, [i64; N], i64)> {
    let (mut sum, mut times) = (lines::empty(sense), parts.map(|part| part.0));
    sight.pace.spend(3);
    for (times, equation) in parts {
        let rest = sight.rest(equation);
        sum.constant += times * rest.constant;
        let counts =
            |term: &(&Factor, i64)| !matches!(sense, Sense::Congruent(by) if term.1 % by == 0);
        for (factor, coefficient) in rest.terms.into_iter().filter(counts) {
            lines::add_term(&mut sum, Term::new(times * coefficient, factor.clone()));
        }
    }
    if let Sense::Congruent(modulus) = sense {
        sum.terms.retain(|term| term.coefficient % modulus != 0);
    }
    if reads_backwards(&sum) {
        lines::negate(&mut sum);
        times = times.map(|it| -it);
    }
    let mut divisor = 1;
    match sense {
        // "R + carry ends in 9" has the constant on the right, and "G + 1 ends in N" on the left.
        Sense::Congruent(modulus) if sum.terms_on(Side::Right).next().is_none() => {
            sum.constant = -(-sum.constant).rem_euclid(modulus);
        }
        Sense::Congruent(modulus) => sum.constant = sum.constant.rem_euclid(modulus),
        _ => divisor = lines::simplify(&mut sum),
    }
    (!sum.terms.is_empty()).then_some((sum, times, divisor))
}

/// Says the relation that is concluded as a sum of equations, and then divides it.
pub fn state(teller: &mut Teller, times: Vec<(ClaimId, i64)>, divisor: i64, voice: Voice) {
    let Conclusion::Relation(relation) = teller.conclusion.clone() else { return };
    let mut whole = relation.clone();
    whole.terms.iter_mut().for_each(|term| term.coefficient *= divisor);
    whole.constant *= divisor;
    let mut id =
        teller.claim(statement(&whole, teller.base()), Warrant::Sum { times, divisor: 1 }, voice);
    if divisor != 1 {
        id = teller.claim(
            statement(&relation, teller.base()),
            Warrant::Sum { times: vec![(id, 1)], divisor },
            Voice::Worked,
        );
    }
    teller.keep(&relation, id);
}

/// A carry has a letter unless it is plainly that of the one column in sight.
fn name_carries(teller: &mut Teller, lines: &[Rc<Line>; 2], is_substitution: bool) {
    let Conclusion::Relation(relation) = teller.conclusion.clone() else { return };
    let carries = |own: Quantity| if let Quantity::Carry(carry) = own { Some(carry) } else { None };
    let stated: Vec<_> = relation.quantities().into_iter().filter_map(carries).collect();
    let own = lines[0].column().and_then(|it| teller.subject.carry_into(it));
    let is_in_sight = is_substitution && stated.iter().all(|&it| Some(it) == own);
    let received = lines.iter().filter_map(|line| teller.subject.carry_into(line.column()?));
    let received: Vec<_> = received.filter(|&it| teller.known.value(it).is_none()).collect();
    if !is_in_sight || received.iter().any(|&it| Some(it) != own) {
        for carry in received.into_iter().chain(stated) {
            if !teller.known.named.contains(&carry) {
                teller.read_off(Says::Names(carry), Voice::Plain);
            }
        }
    }
}

fn tell(
    teller: &mut Teller,
    lines: &[Rc<Line>; 2],
    (times, divisor): ([i64; 2], i64),
    put: Option<Letter>,
) {
    name_carries(teller, lines, put.is_some());
    let is_exact =
        matches!(&teller.conclusion, Conclusion::Relation(it) if it.sense == Sense::Equal);
    // An exact relation needs what a column passes on, which "ends in" leaves out.
    let quote = |teller: &mut Teller, line: &Line| {
        let mut quoted = teller.look_at(line);
        if let Some(carry) = quoted.carry().filter(|_| is_exact) {
            let tens = Formula::product([Atom::Number(teller.base()), carry.into()]);
            (quoted.link, quoted.right) = (Link::Equal, tens.plus(quoted.right));
        }
        teller.set_out(line, quoted, Voice::Quote)
    };
    let Some(letter) = put else {
        let ids = lines.each_ref().map(|line| quote(teller, line).id);
        return state(teller, ids.into_iter().zip(times).collect(), divisor, Voice::Worked);
    };
    let (source, target) = (teller.look_at(&lines[1]), &lines[0]);
    let is_as_stated = |it: &&Equation| {
        source.says() == statement(it, teller.base())
            && source.left.lone_unknown() == Some(letter.into())
    };
    if let Line::Relation(relation) = &*lines[1]
        && is_as_stated(&relation)
        && times[0].abs() == times[1].abs()
    {
        let target = quote(teller, target).id;
        let source = teller.recall_relation(relation).unwrap_or(target);
        return state(
            teller,
            vec![(target, times[0]), (source, times[1])],
            divisor,
            Voice::Becomes,
        );
    }
    let source = quote(teller, &lines[1]);
    let target = quote(teller, target);
    let [left, right] = gathered(&source.left, &source.right, teller.base(), true);
    let is_left = left.quantities().contains(&letter.into());
    let (own, other) = if is_left { (left, right) } else { (right, left) };
    let value = other.minus(own.keeping(|it| it.quantities().next().is_none()));
    let link = if source.carry().is_some() { Link::Leaves(teller.base()) } else { Link::Equal };
    let solved =
        Warrant::Sum { times: vec![(source.id, if is_left { 1 } else { -1 })], divisor: 1 };
    teller.claim(Says::Compare(Formula::of(letter), link, value.clone()), solved, Voice::Put);
    let times = vec![(target.id, times[0]), (source.id, times[1])];
    // One term, with nothing to cancel against, needs no line in between.
    if value.0.len() == 1
        && value.quantities().iter().all(|it| !target.right.quantities().contains(it))
    {
        return state(teller, times, divisor, Voice::Becomes);
    }
    let [left, right] = [&target.left, &target.right].map(|it| replaced(it, letter, &value));
    let base = teller.base();
    let is_tens =
        |term: &Product| matches!(term.atoms[0], Atom::Number(it) if it > 0 && it % base == 0);
    let says = match is_exact {
        true => Says::Compare(left, Link::Equal, right),
        false => Says::Compare(left, Link::Leaves(base), right.keeping(|it| !is_tens(it))),
    };
    teller.say(says, Voice::Becomes);
    state(teller, times, divisor, Voice::So);
}

/// With a value put for a letter, and multiplied out.
fn replaced(formula: &Formula, letter: Letter, value: &Formula) -> Formula {
    let put = |term: &Product| {
        let times = match term.atoms[..] {
            [Atom::Unknown(own)] if own == letter.into() => 1,
            [Atom::Number(times), Atom::Unknown(own)] if own == letter.into() => times,
            _ => return vec![term.clone()],
        };
        let multiplied = |part: &Product| {
            let mut atoms = part.atoms.clone();
            match &mut atoms[0] {
                Atom::Number(number) => *number *= times,
                _ if times > 1 => atoms.insert(0, Atom::Number(times)),
                _ => {}
            }
            Product { is_taken: part.is_taken != term.is_taken, atoms }
        };
        value.0.iter().map(multiplied).collect()
    };
    Formula(formula.0.iter().flat_map(put).collect())
}

/// `N = E + 1` reads better than `E + 1 = N`, and `R + carry = 9` than `9 = R + carry`.
pub fn reads_backwards(equation: &Equation) -> bool {
    let [left, right] = Side::BOTH.map(|side| equation.terms_on(side).count());
    let weight = |side| equation.terms_on(side).map(|term| term.coefficient.abs()).sum::<i64>();
    match equation.sense {
        Sense::Equal if left == 1 && right == 1 && equation.constant == 0 => {
            weight(Side::Left) > weight(Side::Right)
        }
        Sense::Equal if left == 1 && right == 1 => equation.constant > 0,
        _ => left < right,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cryptarithm::derive::bench::Bench;

    #[test]
    fn a_letter_is_put_for_what_another_column_makes_it() {
        let bench = Bench::new("ASE+BLL=CES");
        let offers = bench.offers(|sight| offer(sight, [&bench.column(1), &bench.column(0)]));
        assert_eq!(offers[0], "substitution: 2L +1carry1 +0 Congruent(10)");
        let bench = Bench::new("EAE+SBE=MCS");
        let offers = bench.offers(|sight| offer(sight, [&bench.column(2), &bench.column(0)]));
        assert_eq!(offers[0], "substitution: 3E -1M +1carry2 +0 Congruent(10)");
    }
}
