//! A line that is worked out, or whose possibilities are tried in turn.

use super::{
    failures::{Tried, spread},
    ways::{self, Ways, calculations, count, deny_by_digits, tell_by_digits},
};
use crate::cryptarithm::{
    derive::{
        conclusion::Conclusion,
        equation::{Factor, Line},
        listing::{Basis, Failure, Listing, Misfit, Trial},
        teller::{Quoted, Teller, atom},
    },
    proof::{
        Atom, Beyond, Clash, Fact, Formula, Link, Quantity, Says, Values, Voice, Warrant, Way,
    },
};

/// This many failures are said in the step itself, and this many ways that work.
const MOST_FAILURES_SAID: usize = 2;
const MOST_WAYS_SAID: usize = 3;

/// With `is_split`, the last claim gives the ways that fit as cases.
pub fn tell(teller: &mut Teller, listing: &Listing, is_split: bool) {
    let line = &*listing.line;
    if let [only] = &listing.trials[..]
        && only.tried.is_empty()
    {
        return work_out(teller, line, only);
    }
    let quoted = set_out(teller, line);
    let tried = Tried { line, quoted: quoted.as_ref() };
    let fails = teller.conclusion == Conclusion::Contradiction;
    let is_by_values = matches!(listing.basis, Basis::Values(_));
    let ways = quoted.as_ref().filter(|_| is_by_values).and_then(|it| Ways::of(teller, it));
    let cases: Vec<Way> = listing.ways().cloned().collect();
    let are_the_cases = |ways: &Ways| {
        ways.fitting.len() == cases.len()
            && ways
                .fitting
                .iter()
                .all(|way| cases.iter().any(|it| it.iter().all(|own| way.contains(own))))
    };
    let names_failures = !is_split && names_each_failure(teller, listing);
    // A row has little room, so it names each failure only if nothing shorter will do.
    let is_one_letter = quoted
        .as_ref()
        .is_none_or(|it| it.quantities().iter().filter(|it| it.is_letter()).count() < 2);
    let is_told = match (&ways, quoted.as_ref().filter(|_| is_by_values)) {
        _ if names_failures && (!teller.is_in_a_case || fails && is_one_letter) => false,
        (Some(ways), _) if is_split => {
            let is_in_sight = ways.are_in_sight(teller, Some(cases.len())) && are_the_cases(ways);
            is_in_sight.then(|| ways.clone().lead_to_cases(teller)).is_some()
        }
        (Some(ways), _) if fails && ways.fitting.is_empty() && ways.deny(teller) => true,
        (_, Some(quoted)) if fails => deny_by_digits(teller, quoted),
        (Some(ways), _) if ways.are_in_sight(teller, None) => {
            ways.tell(teller);
            true
        }
        (_, Some(quoted)) => !is_split && tell_by_digits(teller, quoted),
        _ => false,
    };
    match is_told {
        true => {}
        false if names_failures => by_failures(teller, listing, &tried),
        false => by_trials(teller, listing, &tried, is_split),
    }
    if is_split {
        teller.say(Says::Cases(cases), Voice::Plain);
    }
}

/// A clause has its known digits recalled, and nothing to put them in.
fn set_out(teller: &mut Teller, line: &Line) -> Option<Quoted> {
    if let Line::Clause(clause) = line {
        teller.read_off(Says::Clause(*clause), Voice::Quote);
        let known: Vec<_> =
            teller.premises.iter().copied().filter(|it| it.values.len() == 1).collect();
        teller.cite(&known);
        return None;
    }
    let quoted = teller.quote(line, Voice::Quote);
    // In `A × 5 + 2 = 10 × C + A`, the digits that fit are only seen once `A` is gathered.
    let is_tangled =
        quoted.left.has_products() && quoted.right.quantities().len() > 1 && !teller.is_in_a_case;
    Some(teller.simplify(quoted, is_tangled))
}

fn work_out(teller: &mut Teller, line: &Line, trial: &Trial) {
    let base = teller.base();
    let mut quoted = None;
    if line.column().is_some() {
        let own = teller.look_at(line);
        let is_added =
            own.has_result && own.left.quantities().is_empty() && own.left.atoms().count() > 1;
        let is_read_off = own.link == Link::Equal
            && own.left.lone().and(own.right.lone()).is_some()
            && match trial.verdict {
                Err(Failure::Excluded(own, digit)) => teller.known.holder(own, digit).is_some(),
                ref verdict => matches!(verdict, Ok(_) | Err(Failure::Same(..))),
            };
        // Why a column borrows is only seen before it has.
        let borrows = matches!(own.link, Link::Borrows(_))
            && own.quantities().is_empty()
            && own.left.value(base) < Some(0);
        let is_named = is_read_off
            || is_added
                && !borrows
                && (trial.verdict.is_ok()
                    || !trial.forced.is_empty()
                    || own.right.quantities().is_empty());
        let own = teller.set_out(line, own, if is_named { Voice::Heading } else { Voice::Quote });
        // Only a carry is to be found, and the letters that cancel out do not hide it.
        let is_plain = trial.verdict.is_ok()
            && trial.forced.iter().all(|it| it.0.single().is_some_and(|it| !it.is_letter()));
        let numbers = own.left.keeping(|it| it.quantities().next().is_none());
        if is_plain && !own.left.quantities().is_empty() && numbers.value(base) >= Some(base) {
            teller.work_out(&numbers, Voice::Reason);
        }
        quoted = Some(if is_named || is_plain { own } else { teller.simplify(own, false) });
    }
    if matches!(line, Line::Operation(..)) && teller.subject.operation_count() == 1 {
        let own = teller.look_at(line);
        let is_on_the_board =
            own.has_result && own.left.quantities().is_empty() && trial.verdict.is_ok();
        quoted = is_on_the_board.then(|| teller.set_out(line, own, Voice::Unsaid));
    }
    let quoted = quoted.or_else(|| set_out(teller, line));
    let tried = Tried { line, quoted: quoted.as_ref() };
    let ways = match &trial.verdict {
        Ok(ways) => ways,
        Err(failure) => return tried.fail(teller, trial, failure, false),
    };
    let is_found = |it: &Quantity| ways[0].iter().any(|own| own.0 == *it);
    match &quoted {
        None => tried.fit(teller, trial, ways),
        Some(quoted) if quoted.left.quantities().is_empty() => {
            let mut left = quoted.left.clone();
            if let (Link::Borrows(_), Some(..0), Some(Atom::Number(top))) =
                (quoted.link, left.value(base), left.0.first_mut().map(|it| &mut it.atoms[0]))
            {
                *top += base;
            }
            teller.work_out(&left, Voice::Plain);
        }
        Some(quoted)
            if (quoted.link != Link::Equal
                || !quoted.right.quantities().is_empty()
                    && ways::is_in_ones_head(teller, quoted))
                && quoted.left.lone().is_none() =>
        {
            let is_whole = quoted.quantities().iter().chain(&quoted.carry()).all(is_found);
            if is_whole && quoted.left.quantities().iter().any(|it| it.is_letter()) {
                let mut way = ways[0].clone();
                way.sort_by_key(|it| Some(it.0) == quoted.carry());
                teller.say(calculations(teller, quoted, &[way]), Voice::Plain);
            }
        }
        Some(quoted) => divide(teller, quoted),
    }
    teller.conclude();
}

/// "Divide by 5: `A6B = 869`", where a word times a number is known.
fn divide(teller: &mut Teller, quoted: &Quoted) {
    let (base, [product]) = (teller.base(), &quoted.left.0[..]) else { return };
    let (open, known): (Vec<_>, Vec<_>) =
        product.atoms.iter().cloned().partition(|it| it.quantities().next().is_some());
    let divisor = Formula::product(known).value(base).filter(|&it| it > 1);
    if let ([word @ Atom::Word(_)], Link::Equal, Some(total), Some(divisor)) =
        (&open[..], quoted.link, quoted.right.value(base), divisor)
    {
        let quotient = Formula::of(Atom::numeral(total / divisor, base));
        let says = Says::Compare(Formula::of(word.clone()), Link::Equal, quotient);
        teller.claim(says, Warrant::Sum { times: vec![(quoted.id, 1)], divisor }, Voice::Worked);
    }
}

/// Whether one quantity is tried, and its few failures are digits that clash.
fn names_each_failure(teller: &Teller, listing: &Listing) -> bool {
    let Basis::Values(pivots) = &listing.basis else { return false };
    let failures: Vec<_> =
        listing.trials.iter().filter_map(|it| it.verdict.as_ref().err()).collect();
    let is_clash = |failure: &&Failure| match failure {
        Failure::Excluded(quantity, value) => teller.subject.range(*quantity).contains(*value),
        Failure::Same(..) | Failure::OutOfOrder(_) => true,
        _ => false,
    };
    let is_about_pivot =
        teller.conclusion.findings().iter().all(|fact| pivots[..] == [fact.quantity]);
    // A pair of digits does not follow at a glance from the value that is left.
    let leaves_one = listing.trials.len() == 2
        && listing.ways().count() == 1
        && !listing.trials.iter().any(Trial::has_pair);
    let is_unfinished = listing.trials.iter().any(|it| it.verdict.is_ok() && it.forced.is_empty());
    pivots.len() == 1
        && (1..=MOST_FAILURES_SAID).contains(&failures.len())
        && (leaves_one || is_about_pivot)
        && (failures.iter().all(is_clash) || is_unfinished && is_about_pivot)
}

fn suppositions(teller: &Teller, group: &[&Trial]) -> Vec<Says> {
    let one = |(factor, value): &(Factor, i64)| match factor.single() {
        Some(quantity) => Says::Among(Fact::is(quantity, *value)),
        None => {
            let word = Formula::of(atom(factor)).with(teller.base(), &|it| teller.known.value(it));
            Says::OneOf(vec![word], vec![Atom::numeral(*value, teller.base())])
        }
    };
    match group {
        [only] => only.tried.iter().map(one).collect(),
        _ => vec![Says::Cases(group.iter().map(|it| spread(&it.tried, teller.base())).collect())],
    }
}

fn try_out(teller: &mut Teller, tried: &Tried, group: &[&Trial], voice: Voice) {
    let fitting: Vec<_> = group.iter().copied().filter(|it| it.verdict.is_ok()).collect();
    let group = if fitting.is_empty() { group } else { &fitting };
    teller.trial(suppositions(teller, group), voice, |inside| match &group[0].verdict {
        Ok(ways) => tried.fit(inside, group[0], ways),
        Err(failure) => tried.fail(inside, group[0], failure, group.len() > 1),
    });
}

fn values_tried(listing: &Listing, is_kept: impl Fn(&Trial) -> bool) -> Values {
    listing.trials.iter().filter(|it| is_kept(it)).map(|trial| trial.tried[0].1).collect()
}

/// "With `E = 6`, `N` would be 7, like `D`. As `E` is 5 or 6, `E = 5` and `N = 6`."
fn by_failures(teller: &mut Teller, listing: &Listing, tried: &Tried) {
    let Some(pivot) = listing.trials[0].tried[0].0.single() else { return };
    let domain = Fact::new(pivot, values_tried(listing, |_| true));
    let findings = teller.conclusion.findings().to_vec();
    if findings.is_empty() && domain.values != teller.subject.range(pivot) {
        teller.cite_list(&[domain]);
        teller.say(Says::Among(domain), Voice::Plain);
    }
    for trial in listing.trials.iter().filter(|it| it.verdict.is_err()) {
        try_out(teller, tried, &[trial], Voice::Plain);
    }
    if matches!(findings[..], [only] if only.quantity == pivot) {
        return teller.find(&[Fact::new(pivot, !values_tried(listing, |it| it.verdict.is_err()))]);
    }
    teller.cite(&[domain]);
    teller.conclude();
}

fn is_by_size(teller: &Teller, trial: &Trial) -> bool {
    match &trial.verdict {
        Err(Failure::Excluded(quantity, value)) => {
            !teller.subject.range(*quantity).contains(*value)
        }
        verdict => matches!(verdict, Err(Failure::TooFar(_) | Failure::Misfit(Misfit::Length))),
    }
}

/// Says what is tried, and gives the trials that are left to show: a bound stands for those at either
/// end that fail by their size.
fn open_values<'l>(
    teller: &mut Teller,
    listing: &'l Listing,
    pivots: &[Quantity],
    tried: &Tried,
) -> Vec<Vec<&'l Trial>> {
    let domain = |own: Quantity| teller.premises.iter().find(|it| it.quantity == own).copied();
    let mut domains: Vec<_> = pivots.iter().filter_map(|&own| domain(own)).collect();
    let mut groups: Vec<Vec<_>> = listing.groups().into_iter().map(|it| it.to_vec()).collect();
    let is_sum = tried
        .quoted
        .is_some_and(|it| ways::is_in_ones_head(teller, it) && it.quantities().len() <= 4);
    let is_far = |group: &&Vec<&Trial>| is_by_size(teller, group[0]);
    let ends =
        [groups.iter().take_while(is_far).count(), groups.iter().rev().take_while(is_far).count()];
    // What a product comes to with the first digit that is too large.
    let too_long =
        groups.get(groups.len() - ends[1]).zip(tried.quoted).and_then(|(group, quoted)| {
            let put = quoted.with(teller.base(), &spread(&group[0].tried, teller.base()));
            teller.is_by_length(put.left.value(teller.base())?, true, &quoted.right)?;
            Some((put.left, quoted.right.clone()))
        });
    let ends =
        [(ends[0], is_sum), (ends[1], is_sum || too_long.is_some())].map(|(count, is_seen)| {
            if is_seen && pivots.len() == 1 && count > 1 && count < groups.len() {
                count
            } else {
                0
            }
        });
    // Where other letters could make up for it, the nearest digit that fails is worked out.
    let nearest = [ends[0].checked_sub(1), Some(groups.len() - ends[1]).filter(|_| ends[1] > 0)];
    for group in nearest.into_iter().flatten().map(|at| &groups[at]) {
        if is_sum && !teller.is_in_a_case && matches!(group[0].verdict, Err(Failure::TooFar(_))) {
            try_out(teller, tried, group, Voice::Plain);
        }
    }
    let mut dropped = groups.split_off(groups.len() - ends[1]);
    dropped.extend(groups.drain(..ends[0]));
    if !dropped.is_empty() {
        let kept: Values = groups.iter().map(|group| group[0].tried[0].1).collect();
        let range = teller.subject.range(pivots[0]);
        let [low, high] = [(0, false), (1, true)]
            .map(|(at, end)| if ends[at] > 0 { kept.end(end) } else { range.end(end) });
        let bound = Values::between(low, high);
        // What is ruled out within the bound is no reason for it.
        teller.cite_list(&[Fact::new(pivots[0], domains[0].values | bound)]);
        if let Some((worked, result)) = too_long.filter(|_| !is_sum) {
            teller.beyond(worked, true, &result);
        }
        let limits = dropped.iter().filter_map(|group| match &group[0].verdict {
            Err(Failure::TooFar(bounds)) => Some(bounds.limits.clone()),
            _ => None,
        });
        // Inside its trial, a limit may also leave out the digit that is tried.
        let outside =
            |it: Fact| Fact::new(it.quantity, it.values | teller.known.possible(it.quantity));
        teller.cite(&Vec::from_iter(limits.flatten().map(outside)));
        teller.say(Says::Among(Fact::new(pivots[0], bound)), Voice::So);
        domains[0].values = kept;
    }
    // Unless a table comes next, the list has nothing else to explain it.
    if teller.conclusion == Conclusion::Closed || teller.is_in_a_case {
        teller.cite_list(&domains);
    } else {
        teller.cite(&domains);
    }
    teller.cite_order(pivots);
    // Letters that must differ, or be in order, leave each other fewer values.
    for domain in domains.iter_mut().filter(|_| pivots.len() > 1) {
        let tried = listing.trials.iter().flat_map(|it| &it.tried);
        domain.values =
            tried.filter(|it| it.0.single() == Some(domain.quantity)).map(|it| it.1).collect();
    }
    for domain in domains {
        teller
            .say(Says::Among(domain), if domain.values.len() > 1 { Voice::Try } else { Voice::So });
    }
    groups
}

fn primes(mut number: i64) -> Vec<i64> {
    let (mut primes, mut factor) = (Vec::new(), 2);
    while number > 1 {
        factor = if factor * factor > number { number } else { factor };
        if number % factor == 0 {
            primes.push(factor);
            number /= factor;
        } else {
            factor += 1;
        }
    }
    primes
}

/// Says which numbers a word can be, as a divisor, a multiple or a power.
fn open_numbers(teller: &mut Teller, listing: &Listing, quoted: Option<&Quoted>) {
    let base = teller.base();
    let factors = match &listing.basis {
        Basis::Divisors { number, .. } | Basis::Powers { number, .. } => vec![number.clone()],
        Basis::Multiples { numbers, .. } => numbers.clone(),
        Basis::Values(_) => return,
    };
    let knowledge = teller.known.clone();
    let known = |own| {
        knowledge.value(own).filter(|_| quoted.is_none_or(|it| !it.quantities().contains(&own)))
    };
    let mut numbers: Vec<_> =
        factors.iter().map(|it| Formula::of(atom(it)).with(base, &known)).collect();
    let is_product = numbers.len() > 1;
    numbers.dedup();
    let factorise = |teller: &mut Teller, number: i64, factors: Vec<i64>| {
        if factors.len() > 1 {
            let product = Formula::product(factors.into_iter().map(|it| Atom::numeral(it, base)));
            teller.say(
                Says::Compare(Formula::of(Atom::numeral(number, base)), Link::Equal, product),
                Voice::Reason,
            );
        }
    };
    if let Some(quoted) = quoted {
        let times = |side: &Formula| {
            side.0.first().map_or(1, |it| {
                it.atoms.iter().filter_map(|own| own.value(base, &|_| None)).product()
            })
        };
        let is_left = quoted.left.atoms().any(|it| Some(it) == numbers[0].lone());
        let (own, other) =
            if is_left { (&quoted.left, &quoted.right) } else { (&quoted.right, &quoted.left) };
        let says = match listing.basis {
            Basis::Divisors { product, .. } => {
                Says::Divides(numbers[0].clone(), Atom::numeral(product, base))
            }
            Basis::Multiples { divisor, .. } if is_product => {
                let whole = Some(times(other))
                    .filter(|it| other.0.len() == 1 && it % divisor == 0 && *it > divisor);
                whole
                    .into_iter()
                    .for_each(|whole| factorise(teller, whole, vec![whole / divisor, divisor]));
                Says::OneIsMultiple(numbers.clone(), divisor)
            }
            Basis::Multiples { divisor, .. } => {
                if times(own) > 1 {
                    teller.read_off(Says::Coprime([times(own), divisor]), Voice::Reason);
                }
                Says::Compare(numbers[0].clone(), Link::Leaves(divisor), Formula::default())
            }
            Basis::Powers { .. } | Basis::Values(_) => return,
        };
        teller.claim(says, Warrant::Factors(quoted.id), Voice::So);
        if let Basis::Divisors { product, .. } = listing.basis {
            factorise(teller, product, primes(product));
        }
    }
    let leaders: Vec<_> =
        numbers.iter().filter_map(|it| it.quantities().first().copied()).collect();
    let ends = |own: Quantity| {
        let limits = teller.premises.iter().filter(|it| it.quantity == own);
        let limit = limits.map(|it| it.values & teller.subject.range(own)).next()?;
        Some(Fact::new(own, Values::between(limit.low(), limit.high())))
    };
    let (lengths, limits): (Vec<_>, Vec<_>) = leaders
        .into_iter()
        .filter_map(ends)
        .partition(|it| it.values == Values::between(1, base - 1));
    teller.cite_as(&lengths, Voice::Unsaid);
    teller.cite(&limits);
    let mut values: Vec<_> = listing.trials.iter().map(|trial| trial.tried[0].1).collect();
    values.sort_unstable();
    values.dedup();
    if let (Basis::Multiples { divisor, .. }, [number], []) =
        (&listing.basis, &numbers[..], &values[..])
    {
        return between_multiples(teller, number, *divisor);
    }
    // The one multiple that a property leaves is shown to be one.
    if let (Basis::Multiples { divisor, .. }, None, &[only]) = (&listing.basis, quoted, &values[..])
        && !teller.is_in_a_case
    {
        factorise(teller, only, vec![*divisor, only / divisor]);
    }
    let is_tried = |number: &Formula| {
        listing
            .trials
            .iter()
            .any(|it| Formula::of(atom(&it.tried[0].0)).with(base, &known) == *number)
    };
    numbers.retain(|it| values.is_empty() || is_tried(it));
    // "`1?8` is 138 or 184" would be false to the eye.
    let is_unlike =
        |it: &Trial| it.forced.is_empty() && matches!(it.verdict, Err(Failure::Misfit(_)));
    let voice = match () {
        _ if values.is_empty() => Voice::But,
        _ if listing.trials.iter().any(is_unlike) => Voice::Try,
        _ => Voice::So,
    };
    teller.say(
        Says::OneOf(numbers, values.into_iter().map(|it| Atom::numeral(it, base)).collect()),
        voice,
    );
}

/// "But `52 × 49 = 2548` is too small for `255C`, and `52 × 50 = 2600` is too large."
fn between_multiples(teller: &mut Teller, number: &Formula, divisor: i64) {
    let base = teller.base();
    let least = number.value_with(base, &|it| Some(teller.known.possible(it).low())).unwrap_or(0);
    for (times, is_over) in [(least / divisor, false), (least / divisor + 1, true)] {
        let worked = Formula::product([divisor, times].map(|it| Atom::numeral(it, base)));
        let (total, other) = (teller.numeral(divisor * times, number), number.clone());
        let beyond =
            Beyond { worked, total, is_over, other, is_by_length: false, is_nearest: false };
        teller.say(Says::Beyond(beyond), Voice::But);
    }
}

fn by_trials(teller: &mut Teller, listing: &Listing, tried: &Tried, is_split: bool) {
    let groups = match &listing.basis {
        Basis::Values(pivots) => open_values(teller, listing, pivots, tried),
        _ => {
            open_numbers(teller, listing, tried.quoted);
            listing.trials.iter().map(|trial| vec![trial]).collect()
        }
    };
    let (fitting, failing): (Vec<_>, Vec<_>) =
        groups.iter().partition(|it| it.iter().any(|own| own.verdict.is_ok()));
    let ways: Vec<Way> = listing.ways().cloned().collect();
    let has_pairs = listing.trials.iter().any(Trial::has_pair);
    let is_whole = |quoted: &&Quoted| {
        let open = quoted.quantities().into_iter().chain(quoted.carry()).collect::<Vec<_>>();
        quoted.is_an_equation()
            && ways.iter().all(|way| open.iter().all(|own| way.iter().any(|it| it.0 == *own)))
    };
    let said = tried.quoted.filter(is_whole).filter(|_| !is_split && !ways.is_empty());
    let is_free = |way: &&Way| way.iter().all(|it| teller.known.possible(it.0).contains(it.1));
    let free: Vec<Way> = ways.iter().filter(is_free).cloned().collect();
    let said = said
        .map(|it| calculations(teller, it, &ways))
        .filter(|it| count(it) <= MOST_WAYS_SAID && free.len() == ways.len());
    let is_short = failing.len() <= MOST_FAILURES_SAID
        && (fitting.is_empty()
            || tried.quoted.is_none_or(|it| !it.left.has_words() && !it.right.has_words()))
        && failing
            .iter()
            .all(|it| !matches!(it[0].verdict, Err(Failure::TooFar(_) | Failure::NoPair(..))))
        || failing.len() == 1;
    let says_more =
        |trial: &Trial| !trial.forced.is_empty() || trial.verdict.is_err() || trial.has_pair();
    let shows_fits = !is_split && said.is_none() && listing.trials.iter().any(says_more);
    let is_one = groups.len() == 1;
    let has_rivals =
        matches!(&listing.basis, Basis::Multiples { numbers, .. } if numbers.len() > 1);
    if let ([only], false) = (&listing.trials[..], has_rivals)
        && let Err(failure) = &only.verdict
    {
        return tried.fail(teller, only, failure, false);
    }
    for group in &groups {
        let fits = fitting.contains(&group);
        let is_folded =
            !is_one && if fits { true } else { !is_short || shows_fits && !fitting.is_empty() };
        if !fits || shows_fits {
            try_out(teller, tried, group, if is_folded { Voice::Folded } else { Voice::Plain });
        }
    }
    // An order that bears on no two of the letters tried is a reason only for what is left.
    if matches!(listing.basis, Basis::Values(_)) {
        teller.cite_order(&tried.line.quantities(&teller.subject.puzzle));
    }
    if has_pairs && !shows_fits {
        let pairs = listing
            .trials
            .iter()
            .filter(|it| it.has_pair())
            .flat_map(|it| it.verdict.iter().flat_map(|ways| it.pair(&ways[0])));
        let facts: Vec<_> = pairs.map(|own| Fact::new(own, teller.known.possible(own))).collect();
        teller.cite_as(&facts, Voice::Unsaid);
    }
    said.into_iter().for_each(|says| _ = teller.say(says, Voice::Plain));
    // Once one factor is left to be the multiple, it is named.
    if let (true, [first, ..]) = (is_split && has_rivals, &fitting[..])
        && fitting.iter().all(|it| it[0].tried[0].0 == first[0].tried[0].0)
    {
        let values = fitting.iter().map(|it| Atom::numeral(it[0].tried[0].1, teller.base()));
        let says = Says::OneOf(vec![Formula::of(atom(&first[0].tried[0].0))], values.collect());
        teller.say(says, Voice::So);
    }
    match teller.conclusion {
        Conclusion::Contradiction if !is_short && !failing.is_empty() => {
            teller.clash(Clash::EachTrial(failing.len()))
        }
        _ if is_split => {}
        _ => teller.conclude(),
    }
}
