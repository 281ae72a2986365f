//! What follows from one trial: the calculation, and why it fits or fails.

use super::ways::{calculations, deny_by_digits};
use crate::cryptarithm::{
    derive::{
        equation::{Factor, Line, Side},
        listing::{Choice, Failure, Misfit, Trial},
        teller::{Quoted, Teller, atom, gathered},
    },
    proof::{
        Atom, Clash, Clause, Fact, Formula, Letter, Link, Quantity, Says, Values, Voice, Warrant,
        Way,
    },
    puzzle::Fault,
};

/// The values of a choice, letter by letter.
pub fn spread(choice: &Choice, base: i64) -> Way {
    let mut way = Way::new();
    for (factor, value) in choice {
        let Factor::Block(symbols) = factor else {
            way.extend(factor.single().map(|own| (own, *value)));
            continue;
        };
        let digits =
            std::iter::successors(Some(*value), |rest| Some(rest / base)).map(|it| it % base);
        let letters = symbols
            .iter()
            .rev()
            .zip(digits)
            .filter_map(|(own, digit)| Some((Letter::new(own.unknown()?).into(), digit)));
        way.insert_many(way.len(), Vec::from_iter(letters).into_iter().rev());
    }
    way
}

/// A line of a listing, as its trials see it.
pub struct Tried<'a> {
    pub line: &'a Line,
    /// A clause has none.
    pub quoted: Option<&'a Quoted>,
}

impl Tried<'_> {
    /// A digit for each letter, with 0 for those that play no part.
    fn digits(teller: &Teller, given: &Way) -> Vec<u8> {
        let digit = |letter: Letter| {
            let tried = given.iter().find(|it| it.0 == letter.into()).map(|it| it.1);
            tried.or(teller.known.possible(letter).single()).unwrap_or(0) as u8
        };
        teller.subject.letters().map(digit).collect()
    }

    /// Works out the formula of a clause such as `A^B = CD`, or else judges the clause.
    fn test(teller: &mut Teller, clause: Clause, trial: &Trial) {
        let (puzzle, given) = (&teller.subject.puzzle, spread(&trial.tried, teller.base()));
        let digits = Self::digits(teller, &given);
        if let (Clause::Relation(relation), Some((_, formula)), [(_, value)]) =
            (clause, clause.result(puzzle), &trial.forced[..])
        {
            let side = usize::from(!std::ptr::eq(formula, &puzzle.relations[relation].sides[0]));
            let worked = Formula::of(Atom::Side { relation, side, digits: Some(digits.into()) });
            teller.say(
                Says::Compare(worked.clone(), Link::Equal, teller.numeral(*value, &worked)),
                Voice::Plain,
            );
            return;
        }
        let is_known = |it: Quantity| {
            given.iter().any(|own| own.0 == it) || teller.known.possible(it).len() == 1
        };
        if trial.verdict == Err(Failure::Wrong)
            || Line::Clause(clause).quantities(puzzle).into_iter().all(is_known)
        {
            let verdict = clause.verify(puzzle, &digits);
            let holds = (verdict != Err(Fault::TooLarge)).then_some(verdict.is_ok());
            teller.say(Says::Judged { clause, digits, holds }, Voice::Plain);
        }
    }

    /// `others` are the trials that only put its digits in another order.
    pub fn fit(&self, teller: &mut Teller, trial: &Trial, ways: &[Way]) {
        let base = teller.base();
        let given = spread(&[&trial.tried[..], &trial.forced].concat().into(), base);
        match (self.line, self.quoted) {
            (Line::Clause(clause), _) => Self::test(teller, *clause, trial),
            (_, Some(quoted)) if trial.has_pair() => {
                let pair: Vec<_> = trial.pair(&ways[0]).collect();
                teller.cite_as(
                    &Vec::from_iter(
                        pair.iter().map(|&it| Fact::new(it, teller.known.possible(it))),
                    ),
                    Voice::Unsaid,
                );
                teller.cite_order(&quoted.quantities());
                let is_free =
                    |way: &&Way| way.iter().all(|it| teller.known.possible(it.0).contains(it.1));
                let free: Vec<_> = ways.iter().filter(is_free).cloned().collect();
                if !free.is_empty() {
                    teller.say(calculations(teller, quoted, &free), Voice::Plain);
                }
            }
            (_, Some(quoted)) => {
                let put = quoted.with(base, &given);
                let is_ending = quoted.has_result || quoted.link != Link::Equal;
                if put.quantities().is_empty()
                    && !(is_ending && teller.work_out(&put.left, Voice::Plain))
                    && quoted.carry().is_none()
                {
                    teller.say(put.says(), Voice::Plain);
                }
            }
            _ => {}
        }
        for (letter, digit) in spread(&trial.forced, base).into_iter().filter(|it| it.0.is_letter())
        {
            if trial.forced[0].0.single().is_some() {
                teller.say(Says::Among(Fact::is(letter, digit)), Voice::So);
            }
        }
    }

    /// `is_reordered` if the trial stands for several orders of its digits.
    pub fn fail(&self, teller: &mut Teller, trial: &Trial, failure: &Failure, is_reordered: bool) {
        let base = teller.base();
        let given = spread(&trial.tried, base);
        let all = spread(&[&trial.tried[..], &trial.forced].concat().into(), base);
        let put = self.quoted.map(|quoted| quoted.with(base, &given));
        let is_placing =
            trial.forced.is_empty() && trial.tried.iter().any(|it| it.0.single().is_none());
        let work = |teller: &mut Teller| match (self.line, &put) {
            _ if trial.forced.is_empty() => {}
            (Line::Column(..), Some(put))
                if put.left.value(base) == Some(0) && !given.is_empty() => {}
            (Line::Clause(clause), _) => Self::test(teller, *clause, trial),
            (_, Some(put)) if teller.work_out(&put.left, Voice::Plain) => {}
            (_, Some(put)) if put.left.has_words() && teller.work_out(&put.right, Voice::Plain) => {
            }
            (_, Some(put))
                if !given.is_empty() && put.left.0.len() + put.right.0.len() > 3
                    || put.left.has_words() && !given.is_empty() =>
            {
                teller.say(put.says(), Voice::Plain);
            }
            _ => {}
        };
        // A number that a division gives is named before its digits are looked at.
        let work = |teller: &mut Teller| {
            work(teller);
            let (Some(put), Some((number @ Factor::Block(_), value @ 0..))) =
                (&put, trial.forced.last())
            else {
                return false;
            };
            let is_shown = [&put.left, &put.right].iter().any(|it| it.value(base) == Some(*value));
            let is_new = !is_shown && (put.link == Link::Equal || put.right.0.len() > 1);
            if is_new {
                let known = |own| {
                    given.iter().find(|it| it.0 == own).map(|it| it.1).or(teller.known.value(own))
                };
                let word = Formula::of(atom(number)).with(base, &known);
                teller.say(Says::OneOf(vec![word], vec![Atom::numeral(*value, base)]), Voice::So);
            }
            is_new
        };
        let digit = |letter: Letter| all.iter().find(|it| it.0 == letter.into()).map(|it| it.1);
        match (failure, &put) {
            (&Failure::Excluded(quantity, value), Some(put))
                if !teller.subject.range(quantity).contains(value) =>
            {
                let before = Way::from_iter(
                    all.iter().copied().filter(|it| it.0 != quantity && !given.contains(it)),
                );
                before
                    .iter()
                    .for_each(|it| _ = teller.say(Says::Among(Fact::is(it.0, it.1)), Voice::So));
                out_of_range(teller, &put.with(base, &before), quantity, value)
            }
            (&Failure::Excluded(quantity, value), _) => {
                work(teller);
                // A letter that is multiplied, and written too, is not found at a glance.
                let is_tangled = |put: &&Quoted| {
                    self.line.column().is_some()
                        && put.left.has_products()
                        && put.left.quantities() == [quantity]
                        && put.right.quantities() == [quantity]
                };
                if let Some(put) = put.as_ref().filter(is_tangled) {
                    let worked = put.with(base, &all).left;
                    teller.work_out(&worked, Voice::Reason);
                }
                // A carry comes with the digit that gives it.
                let forced = all.iter().filter(|it| it.0.is_letter() && !given.contains(it));
                for &(letter, digit) in forced.filter(|_| !quantity.is_letter()) {
                    teller.say(Says::Among(Fact::is(letter, digit)), Voice::So);
                }
                teller.refuse(quantity, value);
            }
            (&Failure::Same(letter, other), _)
                if let Some(value) = digit(letter).filter(|_| digit(other).is_some()) =>
            {
                work(teller);
                if teller.known.holder(letter.into(), value).is_some() {
                    return teller.refuse(letter.into(), value);
                } else if is_reordered {
                    teller.say(Says::Among(Fact::is(letter, value)), Voice::So);
                } else {
                    teller.say(
                        Says::Compare(Formula::of(other), Link::Equal, Formula::of(letter)),
                        Voice::So,
                    );
                }
                teller.clash(if is_reordered { Clash::Again } else { Clash::Evident });
            }
            (&Failure::Same(a, b), _) => {
                teller.say(Says::Compare(Formula::of(a), Link::Equal, Formula::of(b)), Voice::So);
                teller.clash(Clash::Evident);
            }
            (&Failure::OutOfOrder(pair), _) => {
                work(teller);
                for &(quantity, value) in all
                    .iter()
                    .filter(|it| !given.contains(it) && pair.iter().any(|&own| it.0 == own.into()))
                {
                    teller.say(Says::Among(Fact::is(quantity, value)), Voice::So);
                }
                teller.cite_order(&pair.map(Quantity::from));
                teller.clash(Clash::Against);
            }
            (&Failure::Misfit(misfit), _) => {
                let Some((factor, value)) = trial.forced.last().or(trial.tried.last()) else {
                    return;
                };
                let before = if is_placing { Way::new() } else { given.clone() };
                let known = |own| {
                    before.iter().find(|it| it.0 == own).map(|it| it.1).or(teller.known.value(own))
                };
                let word = Formula::of(atom(factor)).with(base, &known);
                if let (Misfit::Length, Some(put), false) = (misfit, &put, is_placing)
                    && put.left.value(base) == Some(*value)
                {
                    teller.misses(put.left.clone(), true, &put.right, false);
                    return teller.clash(Clash::Evident);
                }
                // No word is negative: the side that is known is too small for the other.
                if let Some(put) = put.as_ref().filter(|_| *value < 0) {
                    match Side::BOTH.into_iter().find(|&it| is_fixed(put.side(it), base)) {
                        Some(side) => teller.misses(
                            put.side(side).clone(),
                            false,
                            put.side(side.other()),
                            false,
                        ),
                        None => _ = work(teller),
                    }
                    return teller.clash(Clash::Evident);
                }
                if misfit == Misfit::Length && *value > 0 && !is_placing && put.is_some() {
                    teller
                        .say(Says::OneOf(vec![word], vec![Atom::numeral(*value, base)]), Voice::So);
                    return teller.clash(Clash::TooLong);
                }
                let is_named = work(teller);
                teller.clash(Clash::Misfit((!is_named).then_some(word)));
            }
            (_, None) => {
                if let Line::Clause(clause) = *self.line {
                    Self::test(teller, clause, trial);
                }
                teller.clash(Clash::Evident);
            }
            (Failure::Wrong, Some(put)) => wrong(teller, &put.with(base, &all)),
            (Failure::TooFar(bounds), Some(put)) => {
                // The bounds are those of what is left once a letter on both sides has cancelled.
                let put = teller.with_carry_passed(put.with(base, &all), &all);
                let is_shared = |own: &Quantity| put.right.quantities().contains(own);
                let cancels = !put.left.has_words() && put.left.quantities().iter().any(is_shared);
                let put = if cancels { teller.simplify(put, true) } else { put };
                teller.fall_short(&put, bounds)
            }
            (Failure::Remainder(divisor), Some(put)) => {
                let put = put.with(base, &all);
                if !given.is_empty() && !put.left.quantities().is_empty() {
                    teller.say(put.says(), Voice::Plain);
                }
                mismatch(teller, &put, *divisor)
            }
            (&Failure::NoPair(a, b), Some(put)) => no_pair(teller, &put.with(base, &all), [a, b]),
        }
    }
}

/// Calculates forwards: "even `9 + 0 = 9` is too small for 10", and not "`H` would be 10".
fn out_of_range(teller: &mut Teller, put: &Quoted, quantity: Quantity, value: i64) {
    let range = teller.subject.range(quantity);
    let is_high = value > range.high();
    // A carry that is found from a last digit is too large in itself, and not for its column.
    if !quantity.is_letter() && (put.carry().is_some() || put.quantities().len() > 1) {
        teller.say(Says::Among(Fact::is(quantity, value)), Voice::So);
        let end =
            teller.bound(&Formula::of(quantity), is_high, Formula::number(range.end(is_high)));
        teller.claim(Says::Bound(end), Warrant::Digits, Voice::But);
        return teller.clash(Clash::Evident);
    }
    let at_end = put.with(teller.base(), &[(quantity, range.end(is_high))]);
    let gap = at_end
        .left
        .clone()
        .minus(at_end.right.clone())
        .value_with(teller.base(), &|_| Some(0))
        .unwrap_or(0);
    match (is_fixed(&put.left, teller.base()), put.left.lone_unknown()) {
        (true, _) => teller.misses(put.left.clone(), gap > 0, &put.right, false),
        (_, Some(_)) if put.right.quantities().is_empty() => {
            teller.misses(put.right.clone(), gap < 0, &put.left, false)
        }
        _ if put.link == Link::Equal
            && put.right.quantities().is_empty()
            && put.left.quantities() == [quantity] =>
        {
            // "At most `6 + 9`" would puzzle a reader who sees that 9 is taken.
            let free = range.such_that(|it| teller.known.holder(quantity, it).is_none());
            let end = if is_high && !free.is_empty() { free.high() } else { range.end(is_high) };
            teller.cite(&[Fact::new(quantity, if is_high { Values::at_most(end) } else { range })]);
            let at_end = put.with(teller.base(), &[(quantity, end)]);
            let mut nearest = teller.bound(&put.left, gap < 0, at_end.left);
            if !is_high {
                nearest.worked = nearest.total.clone();
            }
            teller.claim(Says::Bound(nearest), Warrant::Digits, Voice::Plain);
            let link = if gap < 0 { Link::Less } else { Link::Greater };
            return teller.clash(Clash::Misses(link, put.right.clone()));
        }
        // A word that cancels out leaves no number to show.
        _ if !is_fixed(&at_end.left, teller.base()) => {}
        _ => teller.beyond(at_end.left, gap > 0, &at_end.right),
    }
    teller.clash(Clash::Evident);
}

/// Whether it has no letter, or only letters that are multiplied by 0.
fn is_fixed(side: &Formula, base: i64) -> bool {
    side.0.iter().all(|term| {
        term.quantities().next().is_none()
            || term.atoms.iter().any(|it| it.value(base, &|_| None) == Some(0))
    })
}

fn wrong(teller: &mut Teller, put: &Quoted) {
    if (put.left.0.is_empty() || put.left.lone().is_some()) && teller.has_just_said(&put.says()) {
        return teller.clash(Clash::Evident);
    }
    // `1 + E` ends in `E` whatever `E` is, or never.
    if !put.quantities().is_empty() && !put.left.has_words() && !put.right.has_words() {
        teller.gather(put);
        return teller.clash(Clash::Evident);
    }
    let is_worked = teller.work_out(&put.left, Voice::Plain);
    let is_compared = matches!(put.link, Link::Equal | Link::Passes(_) | Link::Leaves(_));
    if is_worked && is_compared && put.right.0.len() <= 1 {
        return teller.clash(Clash::Misses(put.link, put.right.clone()));
    }
    teller.clash(Clash::Untrue(put.left.clone(), put.link, put.right.clone()));
}

/// "`2 × L = 13`, but `2 × L` is even".
pub fn mismatch(teller: &mut Teller, put: &Quoted, divisor: i64) {
    let base = teller.base();
    if put.quantities().is_empty() {
        return wrong(teller, put);
    }
    // "`B × 0` is 0" is no calculation, but it is the reason.
    if !put.left.quantities().is_empty() && is_fixed(&put.left, base) {
        let total = Formula::number(put.left.value_with(base, &|_| Some(0)).unwrap_or(0));
        teller.say(Says::Compare(put.left.clone(), Link::Equal, total), Voice::But);
        return teller.clash(Clash::Evident);
    }
    if put.link == Link::Equal
        && put.right.0.len() == 1
        && !put.right.has_words()
        && teller.work_out(&put.left, Voice::Plain)
    {
        return teller.clash(Clash::Misses(Link::Leaves(divisor), Formula::default()));
    }
    let [own, total] = gathered(&put.left, &put.right, base, true);
    let is_a_table = own.0.len() == 1
        && total.quantities().is_empty()
        && (!own.has_words() || base == 10 && put.left.0.len() == 1)
        && !total.0.is_empty();
    if put.link == Link::Equal && is_a_table && divisor > 2 {
        if put.left.0.len() > 1
            || put.left.quantities() != own.quantities()
            || total.value(base) != put.right.value(base)
        {
            let gathered = Says::Compare(own, Link::Equal, total);
            if !teller.has_just_said(&gathered) {
                teller.say(gathered, Voice::So);
            }
        }
        return teller.clash(Clash::Misses(Link::Leaves(divisor), Formula::default()));
    }
    let [left, right] = gathered(&put.left, &put.right, base, false);
    if left.quantities().is_empty() && right.quantities().is_empty() {
        return wrong(teller, put);
    }
    let put =
        if left.quantities().is_empty() { put.clone() } else { teller.simplify(put.clone(), true) };
    for side in Side::BOTH {
        let (shown, net) = (put.side(side), if side == Side::Left { &left } else { &right });
        let is_as_shown = shown.quantities() == net.quantities()
            && left.quantities().iter().all(|it| !put.right.quantities().contains(it));
        let part = if is_as_shown { shown } else { net };
        if side == Side::Right && shows_its_ending(part, base, divisor) {
            continue;
        } else if !part.quantities().is_empty() && !part.has_words() {
            let rest = part.value_with(base, &|_| Some(0)).unwrap_or(0).rem_euclid(divisor);
            teller.say(
                Says::Compare(part.clone(), Link::Leaves(divisor), Formula::number(rest)),
                Voice::But,
            );
        } else if let Some(rest) =
            part.value_with(base, &|_| Some(0)).filter(|_| !part.quantities().is_empty())
        {
            let open = part.keeping(|it| it.quantities().next().is_some());
            let rest = Formula::number(
                open.value_with(base, &|_| Some(0)).unwrap_or(rest).rem_euclid(divisor),
            );
            teller.say(Says::Compare(open, Link::Leaves(divisor), rest), Voice::But);
        }
    }
    teller.clash(Clash::Evident);
}

/// Whether it is written as `10 × G + 5` is, which shows its remainder by a divisor of the base.
pub fn shows_its_ending(part: &Formula, base: i64, divisor: i64) -> bool {
    let open = part.keeping(|it| it.quantities().next().is_some());
    base % divisor == 0
        && matches!(&open.0[..], [only] if only.atoms.len() == 2 && only.atoms[0] == Atom::Number(base))
}

fn no_pair(teller: &mut Teller, put: &Quoted, letters: [Letter; 2]) {
    let [left, right] = gathered(&put.left, &put.right, teller.base(), true);
    let pair = Quoted { left, link: Link::Equal, right, ..*put };
    if put.link == Link::Equal {
        teller.say(pair.says(), Voice::Plain);
    }
    if put.link != Link::Equal || !deny_by_digits(teller, &pair) {
        let facts = letters.map(|it| Fact::new(it, teller.known.possible(it)));
        teller.cite_as(&facts, Voice::Unsaid);
        facts.into_iter().for_each(|fact| _ = teller.say(Says::Among(fact), Voice::But));
        teller.cite_order(
            &put.quantities()
                .into_iter()
                .chain(teller.known.found.iter().map(|&it| it.into()))
                .collect::<Vec<_>>(),
        );
        teller.clash(Clash::Evident);
    }
}
