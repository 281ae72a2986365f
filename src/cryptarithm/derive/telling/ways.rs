//! A line whose few ways can be seen at a glance, or that plainly has none. It needs no trials.

use crate::cryptarithm::{
    derive::{
        conclusion::Conclusion,
        teller::{Quoted, Teller},
    },
    proof::{
        Atom, Calculation, Clash, Fact, Formula, Link, Product, Quantity, Says, Values, Voice, Way,
    },
};

/// A step names this many calculations, with this many terms in all.
const MOST_SAID: usize = 4;
const MOST_TERMS_SAID: usize = 20;
/// A reader can pass over this many that fail only by a digit that is not free.
const MOST_NEAR_MISSES: usize = 3;
/// And can go through this many pairs of digits, to see what each would write.
const MOST_PAIRS_SIFTED: usize = 4;
/// A reader can see that no choice from this many digits will do.
pub const LARGEST_POOL: usize = 5;
const MOST_CHOICES: usize = 4_000;
/// A pupil knows the tables up to this.
const LARGEST_MULTIPLIER: i64 = 12;

/// Every way in which a line holds with digits from these domains, be they equal.
fn satisfying(quoted: &Quoted, base: i64, domain: &dyn Fn(Quantity) -> Values) -> Option<Vec<Way>> {
    let quantities = quoted.quantities();
    let domains: Vec<Vec<i64>> = quantities.iter().map(|&it| domain(it).iter().collect()).collect();
    let count = domains.iter().try_fold(1usize, |count, own| count.checked_mul(own.len()))?;
    let way = |mut rank: usize| {
        let mut way = Way::new();
        for (&quantity, values) in quantities.iter().zip(&domains).rev() {
            way.insert(0, (quantity, values[rank % values.len()]));
            rank /= values.len();
        }
        let given = |own| way.iter().find(|it| it.0 == own).map(|it| it.1);
        let gap = quoted.left.value_with(base, &given)? - quoted.right.value_with(base, &given)?;
        let carried = if matches!(quoted.link, Link::Borrows(_)) { -gap } else { gap } / base;
        let holds = match quoted.link {
            Link::Equal => gap == 0,
            Link::Less => gap < 0,
            Link::AtMost => gap <= 0,
            Link::Greater => gap > 0,
            Link::Unequal => gap != 0,
            Link::Leaves(divisor) => gap % divisor == 0,
            Link::Passes(it) | Link::Borrows(it) => {
                gap % base == 0 && domain(it.into()).contains(carried)
            }
        };
        way.extend(quoted.carry().map(|carry| (carry, carried)));
        holds.then_some(way)
    };
    (count <= MOST_CHOICES).then(|| (0..count).filter_map(way).collect())
}

/// The ways of a line, from those that only obey the arithmetic to those that obey all that is known.
#[derive(Clone)]
pub struct Ways<'q> {
    quoted: &'q Quoted,
    /// With different digits for different letters.
    pub candidates: Vec<Way>,
    /// Those that give two letters one digit.
    repeats: Vec<Way>,
    pub fitting: Vec<Way>,
}

/// Whether a line has only digits, and multipliers whose tables a pupil knows.
pub fn is_in_ones_head(teller: &Teller, quoted: &Quoted) -> bool {
    let is_small = |atom: &Atom| match atom {
        Atom::Number(number) => *number <= LARGEST_MULTIPLIER.max(teller.base()),
        _ => true,
    };
    let mut products = quoted.left.0.iter().chain(&quoted.right.0).filter(|it| it.atoms.len() > 1);
    let is_in_digits = !quoted.left.has_words() && (quoted.has_result || !quoted.right.has_words());
    is_in_digits && products.all(|it| it.atoms.iter().all(is_small))
}

fn value_in(way: &Way, own: Quantity) -> i64 {
    way.iter().find(|it| it.0 == own).map_or(0, |it| it.1)
}

fn is_distinct(teller: &Teller, way: &[(Quantity, i64)]) -> bool {
    let clash = |a: &(Quantity, i64), b: &(Quantity, i64)| {
        a.1 == b.1 && teller.subject.must_differ(a.0, b.0)
    };
    way.iter().all(|a| way.iter().all(|b| !clash(a, b)))
}

fn is_in_order(teller: &Teller, way: &Way) -> bool {
    let digit = |own: Quantity| way.iter().find(|it| it.0 == own).map(|it| it.1);
    teller
        .known
        .classes
        .iter()
        .all(|it| it.1.iter().filter_map(|&own| digit(own.into())).is_sorted())
}

fn is_possible(teller: &Teller, way: &[(Quantity, i64)]) -> bool {
    way.iter().all(|&(own, value)| teller.known.possible(own).contains(value))
}

/// The calculations of some ways, with `5 + 7` and `7 + 5` as one.
pub fn calculations(teller: &Teller, quoted: &Quoted, ways: &[Way]) -> Says {
    let (base, mut all) = (teller.base(), Vec::<(Vec<Vec<i64>>, Calculation)>::new());
    let borrowed = |carry| Formula::product([Atom::Number(base), Atom::from(carry)]);
    let side = match quoted.link {
        Link::Borrows(carry) => quoted.left.clone().plus(borrowed(carry)),
        _ => quoted.left.clone(),
    };
    for way in ways {
        let Quoted { mut left, right, .. } = quoted.with(base, way);
        let total = side
            .value_with(base, &|own| way.iter().find(|it| it.0 == own).map(|it| it.1))
            .unwrap_or(0);
        if let (Link::Borrows(_), Some(Atom::Number(top))) =
            (quoted.link, left.0.first_mut().map(|it| &mut it.atoms[0]))
        {
            *top += base * way.last().map_or(0, |it| it.1);
        }
        let is_ending = quoted.carry().is_some() || matches!(quoted.link, Link::Leaves(_));
        let right = match () {
            _ if !quoted.has_result && !is_ending => right,
            _ if base != 10 && total >= base && !left.has_words() => {
                Formula::number(total - total % base).plus(Formula::number(total % base))
            }
            _ => teller.numeral(total, &left),
        };
        let numbers = |term: &Product| {
            let mut own: Vec<_> =
                term.atoms.iter().filter_map(|it| it.value(base, &|_| None)).collect();
            own.sort_unstable();
            own
        };
        let mut key: Vec<_> = left.0.iter().chain(&right.0).map(numbers).collect();
        key.sort_unstable();
        // A carry cannot change places with a digit.
        key.push(Vec::from_iter(way.iter().filter(|it| !it.0.is_letter()).map(|it| it.1)));
        match all.iter_mut().find(|known| known.0 == key) {
            Some(known) => known.1.ways.push(way.clone()),
            None => all.push((key, Calculation { ways: vec![way.clone()], left, right })),
        }
    }
    Says::Ways(side, all.into_iter().map(|it| it.1).collect())
}

pub fn count(calculations: &Says) -> usize {
    if let Says::Ways(_, all) = calculations { all.len() } else { 0 }
}

impl<'q> Ways<'q> {
    /// Nothing unless the line is an equation that can be run through in one's head.
    pub fn of(teller: &Teller, quoted: &'q Quoted) -> Option<Self> {
        (quoted.is_an_equation() && is_in_ones_head(teller, quoted)).then_some(())?;
        let all = satisfying(quoted, teller.base(), &|own| teller.subject.range(own))?;
        let (candidates, repeats): (Vec<_>, _) =
            all.into_iter().partition(|way| is_distinct(teller, way));
        let fits = |way: &&Way| is_possible(teller, way) && is_in_order(teller, way);
        Some(Self {
            quoted,
            fitting: candidates.iter().filter(fits).cloned().collect(),
            candidates,
            repeats,
        })
    }

    /// Those whose left side can be, whatever the right is then.
    fn by_the_left(&self, teller: &Teller) -> Vec<Way> {
        let left = self.quoted.left.quantities();
        let can_be = |way: &&Way| {
            let (own, others): (Way, Way) =
                way.iter().copied().partition(|it| left.contains(&it.0));
            let is_near = |&(own, value): &(Quantity, i64)| {
                let possible = teller.known.possible(own);
                let is_told = teller
                    .known
                    .facts
                    .iter()
                    .any(|it| it.1.quantity == own && it.1.values.len() <= 3);
                possible.contains(value)
                    || own.is_letter()
                        && !is_told
                        && (possible.low()..possible.high()).contains(&value)
            };
            is_possible(teller, &own) && is_distinct(teller, &own) && others.iter().all(is_near)
        };
        self.candidates.iter().chain(&self.repeats).filter(can_be).cloned().collect()
    }

    /// Whether a reader sees that these are all, with no trial. `most` is of calculations.
    pub fn are_in_sight(&self, teller: &Teller, most: Option<usize>) -> bool {
        // Among cases, all those that would give two letters one digit fail for one reason, which is said.
        let mut near = self.by_the_left(teller);
        near.retain(|way| most.is_none() || !self.repeats.contains(way));
        let [all, fitting] =
            [&near, &self.fitting].map(|it| count(&calculations(teller, self.quoted, it)));
        let letters = self.quoted.left.quantities().into_iter().filter(|it| it.is_letter()).count();
        // Nobody sees at a glance which multiples of two digits make up a third.
        let has_multiples = self.quoted.left.has_products() && self.quoted.right.has_products();
        (letters < 2 || letters == 2 && (self.quoted.has_result || !has_multiples))
            && (1..=most.unwrap_or(MOST_SAID)).contains(&fitting)
            && (most.is_some() || fitting * self.quoted.left.0.len() <= MOST_TERMS_SAID)
            && all <= fitting + MOST_NEAR_MISSES
            && (most.is_none()
                || self.quoted.right.quantities().is_empty()
                || letters < 2
                || all <= MOST_PAIRS_SIFTED)
    }

    /// Gives the fewest reasons that rule out these candidates.
    fn rule_out(&self, teller: &mut Teller, others: Vec<&Way>) {
        self.rule_out_as(teller, others, Voice::Reason);
    }

    fn rule_out_as(&self, teller: &mut Teller, mut others: Vec<&Way>, voice: Voice) {
        let mut facts = Vec::new();
        let quantities: Vec<_> =
            self.quoted.quantities().into_iter().chain(self.quoted.carry()).collect();
        while !others.is_empty() {
            let wrong = |own: Quantity, way: &Way| {
                way.iter()
                    .find(|it| it.0 == own && !teller.known.possible(own).contains(it.1))
                    .map(|it| it.1)
            };
            let reach = |own: &Quantity| others.iter().filter_map(|way| wrong(*own, way)).count();
            let Some(best) =
                quantities.iter().copied().rev().max_by_key(reach).filter(|it| reach(it) > 0)
            else {
                teller.cite_order(&quantities);
                break;
            };
            facts.push(Fact::new(
                best,
                !others.iter().filter_map(|way| wrong(best, way)).collect::<Values>(),
            ));
            others.retain(|way| wrong(best, way).is_none());
        }
        teller.cite_as(&facts, voice);
    }

    /// A reader looks for each free digit in a list of cases, so those that fail by the digit that they
    /// would write are named: "With `B` = 7 or 8, `I` would get a taken digit (4 or 6)."
    pub fn lead_to_cases(mut self, teller: &mut Teller) {
        let losses = self.lost_to_the_result(teller);
        for &(lost, written) in &losses {
            teller.trial(vec![Says::Among(lost)], Voice::Plain, |inside| {
                if let Some(only) = written.values.single() {
                    return inside.refuse(written.quantity, only);
                }
                inside.say(Says::Among(written), Voice::So);
                inside.read_off(Says::Taken(written.values), Voice::Reason);
                inside.clash(Clash::Against);
            });
        }
        let halves = self.lost_with_one_carry(teller);
        for way in &halves {
            let [tried, carry, written] = [0, 1, 2].map(|at| way[at]);
            let supposed = [tried, carry].map(|it| Says::Among(Fact::is(it.0, it.1)));
            teller.trial(supposed.into(), Voice::Plain, |it| it.refuse(written.0, written.1));
        }
        // A row has no room for those trials, so it needs all its reasons.
        if teller.is_in_a_case {
            self.give_reasons(teller, Voice::Reason);
            return self.name_pairs(teller);
        }
        let is_lost = |way: &Way| {
            losses.iter().any(|it| it.0.values.contains(value_in(way, it.0.quantity)))
                || halves.iter().any(|half| half.iter().all(|it| way.contains(it)))
        };
        self.candidates.retain(|way| !is_lost(way));
        self.repeats.retain(|way| !is_lost(way));
        self.give_reasons(teller, if losses.is_empty() { Voice::Reason } else { Voice::Unsaid });
        self.name_pairs(teller);
    }

    /// "Only `4 + 7 = 11` and `5 + 6 = 11` work, in some order": the cases of two letters come in pairs.
    /// So do those of a letter and a carry that make up a known digit.
    fn name_pairs(&self, teller: &mut Teller) {
        let pairs = calculations(teller, self.quoted, &self.fitting);
        let has_a_carry = self.quoted.left.quantities().iter().any(|it| !it.is_letter());
        let is_hidden = count(&pairs) < self.fitting.len()
            || has_a_carry && !teller.is_in_a_case && self.quoted.right.0.is_empty();
        if is_hidden && (2..MOST_SAID).contains(&count(&pairs)) {
            teller.say(pairs, Voice::Plain);
        }
    }

    /// Where a digit is a case with one carry, a reader looks for it with the other. Each way has the
    /// letter that is tried, the carry, and the taken digit or the leading 0 that they would write.
    fn lost_with_one_carry(&self, teller: &Teller) -> Vec<Way> {
        let (letters, carries): (Vec<_>, Vec<_>) =
            self.quoted.left.quantities().into_iter().partition(|it| it.is_letter());
        let written = self.quoted.right.quantities();
        let (&[tried], &[carry], &[written]) = (&letters[..], &carries[..], &written[..]) else {
            return Vec::new();
        };
        let in_order =
            |way| Way::from_iter([tried, carry, written].map(|it| (it, value_in(way, it))));
        let domains = teller.subject.puzzle.domains();
        let is_never_zero = written.letter().is_some_and(|it| !domains[it.id()].contains(0));
        let is_lost = |way: &Way| {
            self.fitting.iter().any(|it| it.contains(&way[0]))
                && is_possible(teller, &way[..2])
                && (teller.known.holder(written, way[2].1).is_some()
                    || way[2].1 == 0 && is_never_zero)
        };
        let all = self.candidates.iter().chain(&self.repeats);
        let lost = Vec::from_iter(all.map(in_order).filter(is_lost));
        if lost.len() <= MOST_NEAR_MISSES { lost } else { Vec::new() }
    }

    /// The digits of the letter that is tried which would write a taken digit, or a 0 that is
    /// refused. Each with what they would write.
    fn lost_to_the_result(&self, teller: &Teller) -> Vec<(Fact, Fact)> {
        let mut letters = [&self.quoted.left, &self.quoted.right]
            .map(|side| Vec::from_iter(side.quantities().into_iter().filter(|it| it.is_letter())));
        // In `N = E + 1`, it is `E` that is tried.
        letters.rotate_left(usize::from(self.quoted.left.lone().is_some()));
        let (&[tried], &[written]) = (&letters[0][..], &letters[1][..]) else { return Vec::new() };
        let writes = |digits: Values| -> Values {
            let all = self.candidates.iter().chain(&self.repeats);
            let own = all.filter(|way| digits.contains(value_in(way, tried)));
            own.map(|way| value_in(way, written)).collect()
        };
        // What an earlier step has ruled out is recalled instead.
        let told = teller.known.facts.iter().filter(|it| it.1.quantity == written);
        let refused = told.fold(!teller.known.possible(written), |all, it| all & it.1.values);
        let taken = refused.such_that(|digit| teller.known.holder(written, digit).is_some());
        let losses = |refused: Values| {
            let is_lost = |digit| {
                let written = writes(Values::only(digit));
                !written.is_empty() && written.is_within(refused)
            };
            let lost = teller.known.possible(tried).such_that(is_lost);
            (!lost.is_empty()).then(|| (Fact::new(tried, lost), Fact::new(written, writes(lost))))
        };
        let refusals = [taken, (refused - taken) & Values::only(0)];
        let mut all = Vec::from_iter(refusals.into_iter().filter_map(losses));
        all.sort_by_key(|it| it.0.values.low());
        all
    }

    /// `voice` is that of the rules, such as which digits are taken.
    fn give_reasons(&self, teller: &mut Teller, voice: Voice) {
        let others = self.candidates.iter().filter(|way| !self.fitting.contains(way));
        // With one letter to try, a reader goes through every digit, even one that it would write again.
        let mut letters = self.quoted.left.quantities();
        letters.retain(|it| it.is_letter());
        let is_refused = |way: &&Way| matches!(letters[..], [only] if !is_possible(teller, &[(only, value_in(way, only))]));
        let repeats = self.repeats.iter().filter(|_| teller.conclusion == Conclusion::Closed);
        let repeats = repeats.filter(is_refused);
        self.rule_out_as(teller, others.chain(repeats).collect(), voice);
        // Beside the calculation that works, a row need not deny `0 + 0 = 0`.
        let is_in_a_row = teller.is_in_a_case && teller.conclusion != Conclusion::Closed;
        let is_plain = |way: &Way| is_in_a_row && way.iter().all(|it| it.1 == 0);
        let repeats = self.repeats.iter().filter(|way| is_possible(teller, way) && !is_plain(way));
        self.rule_out_repeats(teller, repeats.collect());
    }

    /// A way that would give two letters one digit is not left out in silence, unless it is as plain
    /// as `6 + 6` for `D + E`.
    fn rule_out_repeats(&self, teller: &mut Teller, repeats: Vec<&Way>) {
        let (base, left) = (teller.base(), &self.quoted.left);
        let weight = |own: Quantity| left.value_with(base, &|it| Some(i64::from(it == own)));
        let is_written = |own: Quantity| self.quoted.right.quantities().contains(&own);
        // Cases are listed by one letter, where the pair does not show.
        let is_a_list =
            teller.conclusion == Conclusion::Closed && self.quoted.right.quantities().is_empty();
        let rivals = |way: &Way| {
            let pairs = way.iter().rev().flat_map(|a| way.iter().map(move |b| (a, b)));
            let mut pairs = pairs.filter(|(a, b)| a.1 == b.1).map(|(a, b)| [a.0, b.0]);
            pairs.find(|&[a, b]| {
                teller.subject.must_differ(a, b)
                    && (is_written(a) || weight(a) != weight(b) || is_a_list)
            })
        };
        let mut said: Vec<[Quantity; 2]> = Vec::new();
        for way in repeats {
            let is_ruled_out = |&[a, b]: &[Quantity; 2]| value_in(way, a) == value_in(way, b);
            said.extend(rivals(way).filter(|_| !said.iter().any(is_ruled_out)));
        }
        for [own, rival] in said {
            teller.say(
                Says::Compare(Formula::of(own), Link::Unequal, Formula::of(rival)),
                Voice::Reason,
            );
        }
    }

    /// "As 0 and 1 are taken, only `7 + 5 = 12` and `7 + 6 = 13` work. So `D = 7`."
    pub fn tell(&self, teller: &mut Teller) {
        self.give_reasons(teller, Voice::Reason);
        if self.quoted.left.lone().is_none()
            || !self.quoted.has_result
                && self.quoted.right.lone().is_none()
                && !self.quoted.right.quantities().is_empty()
        {
            teller.say(calculations(teller, self.quoted, &self.fitting), Voice::Plain);
        }
        find_in(teller, &self.fitting);
    }

    /// Whether the total is itself the digit that is written.
    fn is_written_as_is(&self) -> bool {
        self.quoted.link == Link::Equal && self.quoted.right.lone_unknown().is_some()
    }

    /// "So `Y` would be 0, 1 or 5, but all are taken."
    fn rule_out_results(&self, teller: &mut Teller, ways: Vec<&Way>) {
        if let [written] = self.quoted.right.quantities()[..] {
            let digits: Values = ways
                .iter()
                .copied()
                .flatten()
                .filter(|it| it.0 == written)
                .map(|it| it.1)
                .collect();
            teller.say(Says::Among(Fact::new(written, digits)), Voice::So);
            if digits.iter().all(|it| teller.known.holder(written, it).is_some()) {
                teller.read_off(Says::Taken(digits), Voice::Reason);
                return;
            }
        }
        self.rule_out(teller, ways);
    }

    /// "We need `9 + 1 = 10`, but 9 is taken." For any other reason, the letter is named.
    fn refuse_all(&self, teller: &mut Teller) {
        let carried = |way: &Way| self.quoted.carry().map(|it| value_in(way, it));
        let is_a_rival = |way: &&Way| self.candidates.iter().any(|it| carried(it) == carried(way));
        self.rule_out_repeats(teller, self.repeats.iter().filter(is_a_rival).collect());
        teller.say(calculations(teller, self.quoted, &self.candidates), Voice::Plain);
        let is_refused = |it: &&(Quantity, i64)| !teller.known.possible(it.0).contains(it.1);
        if let [way] = &self.candidates[..]
            && let refused = Vec::from_iter(way.iter().filter(is_refused))
            && refused.iter().all(|it| {
                !self.quoted.left.quantities().contains(&it.0)
                    || teller.known.holder(it.0, it.1).is_none()
            })
            && let Some(&&(letter @ Quantity::Letter(_), digit)) = refused.first()
        {
            return teller.refuse(letter, digit);
        }
        self.rule_out(teller, self.candidates.iter().collect());
        teller.clash(Clash::Against);
    }

    /// Says why none fits, if that takes one sentence.
    pub fn deny(&self, teller: &mut Teller) -> bool {
        let (quoted, base) = (self.quoted, teller.base());
        let left = quoted.left.quantities();
        let is_on_the_left = |way: &&Way| {
            let own: Way = way.iter().copied().filter(|it| left.contains(&it.0)).collect();
            let carried = way.iter().filter(|it| Some(it.0) == quoted.carry());
            is_possible(teller, &own)
                && is_distinct(teller, &own)
                && is_possible(teller, &Vec::from_iter(carried.copied()))
        };
        let (own, others): (Vec<_>, Vec<_>) = self.candidates.iter().partition(is_on_the_left);
        let repeats: Vec<_> = self.repeats.iter().filter(is_on_the_left).collect();
        let total = |way: &&Way| quoted.with(base, way).left.value(base);
        let mut totals: Vec<_> = own.iter().filter_map(total).collect();
        totals.sort_unstable();
        totals.dedup();
        let all = calculations(teller, quoted, &self.candidates);
        if (1..=2).contains(&count(&all)) {
            self.refuse_all(teller);
        } else if let ([way], [tried], [written]) =
            (&own[..], &left[..], &quoted.right.quantities()[..])
            && quoted.has_result
        {
            self.rule_out(teller, others);
            self.rule_out_repeats(teller, repeats);
            teller.say(Says::Among(Fact::is(*tried, value_in(way, *tried))), Voice::Plain);
            teller.refuse(*written, value_in(way, *written));
        } else if (1..=MOST_SAID).contains(&totals.len()) && totals[0] >= 0 && quoted.has_result {
            self.rule_out(teller, others);
            self.rule_out_repeats(teller, repeats);
            let is_repeated =
                own.len() > 1 && quoted.left.0.iter().flat_map(Product::quantities).count() > 1;
            if let ([tried @ Quantity::Letter(_)], true) = (&left[..], is_repeated) {
                let tried = *tried;
                let digits = own.iter().map(|way| value_in(way, tried)).collect();
                teller.say(Says::Among(Fact::new(tried, digits)), Voice::Plain);
            } else if !self.is_written_as_is() {
                let totals = totals.into_iter().map(Atom::Number).collect();
                teller.say(Says::OneOf(vec![quoted.left.clone()], totals), Voice::Plain);
            }
            self.rule_out_results(teller, own);
            teller.clash(Clash::Against);
        } else {
            return false;
        }
        true
    }
}

/// "With 1 carried, only `9 + 1 = 10` works, but 0 is taken", if there is just one such calculation.
pub fn deny_carry(teller: &mut Teller, quoted: &Quoted, carried: Fact) -> bool {
    let letters = quoted.left.quantities().into_iter().filter(|it| it.is_letter()).count();
    let Some(mut ways) =
        Ways::of(teller, quoted).filter(|_| carried.values.len() == 1 && letters == 1)
    else {
        return false;
    };
    ways.candidates.retain(|way| way.contains(&(carried.quantity, carried.values.low())));
    let all = calculations(teller, quoted, &ways.candidates);
    let is_plain = count(&all) == 1 && ways.candidates.iter().all(|it| !is_possible(teller, it));
    if is_plain {
        teller.trial(vec![Says::Among(carried)], Voice::Plain, |inside| {
            ways.refuse_all(inside);
        });
    }
    is_plain
}

/// "As only 2, 3, 4 and 7 are free, only `2 + 4 + 7 = 13` works", where few digits are left to a sum.
pub fn tell_by_digits(teller: &mut Teller, quoted: &Quoted) -> bool {
    let quantities: Vec<_> = quoted.quantities().into_iter().chain(quoted.carry()).collect();
    let possible = |own: Quantity| teller.known.possible(own);
    let letters = quantities.iter().filter(|it| it.is_letter());
    let pool = letters.fold(Values::NONE, |pool, &it| pool | possible(it));
    let is_a_sum = !quoted.left.has_products() && is_in_ones_head(teller, quoted);
    if pool.len() > LARGEST_POOL
        || !is_a_sum
        || !quoted.is_an_equation()
        || quoted.left.lone().is_some()
    {
        return false;
    }
    let mut fitting = satisfying(quoted, teller.base(), &possible).unwrap_or_default();
    fitting.retain(|way| is_distinct(teller, way) && is_in_order(teller, way));
    let only = calculations(teller, quoted, &fitting);
    if count(&only) != 1 {
        return false;
    }
    teller.cite(&Vec::from_iter(quantities.iter().map(|&it| Fact::new(it, possible(it)))));
    teller.cite_order(&quantities);
    teller.say(only, Voice::Plain);
    find_in(teller, &fitting);
    true
}

/// Says of each finding of the inference what these ways leave to it.
fn find_in(teller: &mut Teller, ways: &[Way]) {
    let shared = |fact: &Fact| {
        let values = ways.iter().flatten().filter(|it| it.0 == fact.quantity).map(|it| it.1);
        Fact::new(
            fact.quantity,
            Some(values.collect::<Values>()).filter(|it| !it.is_empty()).unwrap_or(fact.values),
        )
    };
    let findings = Vec::from_iter(teller.conclusion.findings().iter().map(shared));
    // A letter that has cancelled out of the line is found by the digits that are left to it.
    let is_apart = |fact: &&Fact| ways.iter().flatten().all(|it| it.0 != fact.quantity);
    let left = |fact: &Fact| Fact::new(fact.quantity, teller.known.possible(fact.quantity));
    teller.cite(&Vec::from_iter(findings.iter().filter(is_apart).map(left)));
    teller.find(&findings);
}

/// "…, but no two of 2, 4 and 6 do that", or "…, but `A` is 2 or 3 and `B` is 7 or 9".
pub fn deny_by_digits(teller: &mut Teller, quoted: &Quoted) -> bool {
    const MOST_COMPARED: usize = 6;
    let quantities: Vec<_> = quoted.quantities().into_iter().chain(quoted.carry()).collect();
    let letters: Vec<_> = quantities.iter().filter_map(|it| it.letter()).collect();
    let pool = letters.iter().fold(Values::NONE, |pool, &it| pool | teller.known.possible(it));
    let has_none = |domain: &dyn Fn(Quantity) -> Values| {
        satisfying(quoted, teller.base(), domain)
            .is_some_and(|all| all.iter().all(|it| !is_distinct(teller, it)))
    };
    let is_sum = !quoted.left.has_products() && !quoted.right.has_products();
    let is_small = pool.len() <= LARGEST_POOL
        || letters.len() <= 2 && is_sum && quantities.len() == letters.len()
        || letters.len() == 1;
    let with_any_carry =
        |own: Quantity| if own.is_letter() { pool } else { teller.subject.range(own) };
    let is_for_any_carry = is_small && has_none(&with_any_carry);
    let in_pool = |own: Quantity| match own.is_letter() || is_for_any_carry {
        true => with_any_carry(own),
        false => teller.known.possible(own),
    };
    if letters.is_empty() || quoted.left.has_words() || quoted.right.has_words() {
        return false;
    } else if is_for_any_carry || is_small && has_none(&in_pool) {
        let facts: Vec<_> = quantities.iter().map(|&it| Fact::new(it, in_pool(it))).collect();
        teller.cite_as(&facts, Voice::Unsaid);
        teller.clash(Clash::NoChoice(letters, pool));
        return true;
    }
    let possible = |own: Quantity| teller.known.possible(own);
    let choices: usize = letters.iter().map(|&it| possible(it.into()).len()).product();
    if choices > MOST_COMPARED || !has_none(&possible) {
        return false;
    }
    let facts: Vec<_> = quantities.iter().map(|&it| Fact::new(it, possible(it))).collect();
    teller.cite_as(&facts, Voice::Unsaid);
    for fact in facts.into_iter().filter(|it| it.quantity.is_letter()) {
        teller.say(Says::Among(fact), Voice::But);
    }
    teller.clash(Clash::Evident);
    true
}
