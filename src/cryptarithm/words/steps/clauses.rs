//! What each kind of claim says, as a clause.

use super::{
    facts::{Mood, is_a_run, numbers},
    formula::{Formulas, maths},
    properties,
};
use crate::{
    cryptarithm::{
        proof::{
            Atom, Beyond, Bound, Calculation, Clash, Clause, Fact, Formula, Link, Quantity, Says,
            Values, Way, each_once,
        },
        puzzle::Ground,
        words::terms,
    },
    text::steps as say,
};

/// A longer run of cases is given by its ends.
const MOST_LISTED: usize = 4;

/// Where a claim stands.
#[derive(Clone, Copy)]
pub struct Setting<'a> {
    pub mood: Mood,
    /// What the column in sight adds up, which can be called "the total".
    pub total: Option<&'a Formula>,
    /// What the step has last given a bound of, and need not name again.
    pub bounded: Option<&'a Formula>,
    /// A bound is given without its working.
    pub is_bare: bool,
}

impl Setting<'_> {
    pub const RECALLED: Self =
        Self { mood: Mood::Recalled, total: None, bounded: None, is_bare: false };
}

/// The values that some cases give to a quantity.
pub fn values_in(ways: &[Way], own: Quantity) -> Fact {
    Fact::new(own, ways.iter().flatten().filter(|it| it.0 == own).map(|it| it.1).collect())
}

impl Formulas<'_> {
    fn name(&self, formula: &Formula, setting: Setting) -> String {
        match formula.lone_unknown() {
            Some(quantity) => self.noun(quantity),
            None if setting.total == Some(formula) && formula.atoms().count() > 2 => {
                say::the_total(self.lang).into()
            }
            None => maths(&self.formula(formula)),
        }
    }

    /// Whether the reader sees a remainder by this number as an ending.
    fn is_ending(&self, divisor: i64, sides: [&Formula; 2]) -> bool {
        let base = self.subject.base();
        base.pow(divisor.ilog(base)) == divisor
            && (base == 10 || sides.iter().any(|it| it.has_words()))
    }

    pub fn comparison(&self, left: &Formula, link: Link, right: &Formula, mood: Mood) -> String {
        let (lang, base, mark) =
            (self.lang, self.subject.base(), if mood == Mood::Found { '*' } else { '`' });
        let [first, second] = [left, right].map(|it| self.formula(it));
        let signed = |sign: &str| format!("{mark}{first} {sign} {second}{mark}");
        let [a, b] = [&first, &second].map(|it| format!("{mark}{it}{mark}"));
        let divisor = match link {
            Link::Equal
                if mood == Mood::Doomed
                    && [left, right]
                        .iter()
                        .all(|it| it.lone_unknown().is_some_and(|own| own.is_letter())) =>
            {
                return say::would_be_equal(lang, &a, &b);
            }
            Link::Less if mood == Mood::Doomed && left.lone_unknown().is_some() => {
                return say::would_be_less(lang, &a, &b);
            }
            Link::AtMost if mood == Mood::Doomed => return say::would_be_at_most(lang, &a, &b),
            Link::Greater if mood == Mood::Doomed => return say::would_be_greater(lang, &a, &b),
            Link::Equal => return signed("="),
            Link::Less => return signed("<"),
            Link::AtMost => return signed("≤"),
            Link::Greater => return signed(">"),
            Link::Unequal => return signed("≠"),
            Link::Borrows(_) => return say::must_leave(lang, &a, &b),
            Link::Passes(_) => base,
            Link::Leaves(divisor) => divisor,
        };
        let is_lone = right.0.is_empty() || right.lone().is_some();
        match () {
            _ if self.is_ending(divisor, [left, right])
                && is_lone
                && !(right.0.is_empty() && left.has_words()) =>
            {
                match mood {
                    Mood::Doomed => say::would_end_in(lang, &a, &b),
                    _ => say::ends_in(lang, &a, &b),
                }
            }
            _ if self.is_ending(divisor, [left, right]) && !is_lone => say::end_alike(lang, &a, &b),
            _ if is_lone => self.remainder(&a, divisor, right),
            _ => say::leave_alike(lang, &a, &b, divisor),
        }
    }

    pub fn remainder(&self, name: &str, divisor: i64, rest: &Formula) -> String {
        match rest.value(self.subject.base()) {
            Some(0) if divisor == 2 => say::is_even(self.lang, name),
            Some(1) if divisor == 2 => say::is_odd(self.lang, name),
            // In a column, a pupil thinks of the five times table by its last digits.
            Some(rest) if divisor == 5 && self.subject.base() == 10 && self.about.is_some() => {
                say::ends_in(
                    self.lang,
                    name,
                    &self.lang.one_of(&[rest, rest + 5].map(|it| it.to_string())),
                )
            }
            Some(0) => say::is_multiple(self.lang, name, divisor),
            _ => say::leaves(self.lang, name, &maths(&self.formula(rest)), divisor),
        }
    }

    /// The digits that are taken come first, so that no list runs on from a fact's last number. The
    /// facts about one letter have one subject.
    pub fn reasons(&self, all: &[&Says]) -> Vec<String> {
        let setting = Setting::RECALLED;
        let (facts, mut rules): (Vec<&Says>, Vec<_>) =
            all.iter().partition(|it| it.fact().is_some());
        // While no digit is taken, those that are free already say which are not allowed.
        if rules.contains(&&Says::Free(self.subject.puzzle.allowed_digits().into())) {
            rules.retain(|it| !matches!(it, Says::Barred(_)));
        }
        let facts: Vec<_> = facts.into_iter().filter_map(Says::fact).collect();
        let about = |quantity| {
            let own = facts.iter().filter(|it| it.quantity == quantity);
            // "Receives at least 2" and "receives at most 5" are one thing to remember.
            let values = own.clone().fold(self.subject.range(quantity), |all, it| all & it.values);
            if matches!(quantity, Quantity::Carry(_)) && !values.is_empty() {
                return self.fact(Fact { quantity, values }, Mood::Recalled);
            }
            let said = |&fact: &Fact| match self.subject.range(quantity).is_within(fact.values) {
                true if quantity.is_letter() => say::is_one_digit(self.lang, &self.noun(quantity)),
                _ => self.fact(fact, Mood::Recalled),
            };
            let clauses = Vec::from_iter(own.map(said));
            say::with_one_subject(self.lang, &self.noun(quantity), &clauses)
        };
        let digits =
            |says: &&Says| if let Says::Taken(digits) = says { Some(*digits) } else { None };
        let taken = rules.iter().filter_map(digits).reduce(|all, it| all | it).map(Says::Taken);
        let rules = taken.iter().chain(rules.iter().copied().filter(|it| digits(it).is_none()));
        let rules = rules.map(|says| self.clause(says, setting));
        rules.chain(each_once(facts.iter().map(|it| it.quantity)).into_iter().map(about)).collect()
    }

    /// Two bounds of one formula, the lower first.
    pub fn between(&self, bounds: [&Bound; 2], setting: Setting) -> String {
        let [low, high] = bounds.map(|it| self.worked(&it.worked, &it.total));
        say::is_between(self.lang, &self.name(&bounds[0].of, setting), &low, &high)
    }

    pub fn calculations(&self, all: &[Calculation]) -> Vec<String> {
        all.iter().map(|it| self.worked(&it.left, &it.right)).collect()
    }

    /// Each way is a case: "`A` is 2, 3 or 5", or for digits that come in several orders, "5 and 7 for `A` and `B`".
    pub fn alternatives(&self, ways: &[Way]) -> String {
        let values = |index: usize| ways.iter().map(|way| way[index].1).collect::<Values>();
        let (varying, fixed): (Vec<_>, Vec<_>) =
            (0..ways[0].len()).partition(|&index| values(index).len() > 1);
        let names: Vec<_> = varying.iter().map(|&index| self.noun(ways[0][index].0)).collect();
        let digits = varying.iter().fold(Values::NONE, |all, &index| all | values(index));
        let varying = match &names[..] {
            [name] if is_a_run(digits) => say::is_between(
                self.lang,
                name,
                &digits.low().to_string(),
                &digits.high().to_string(),
            ),
            [name] => say::is_one_of(self.lang, name, &numbers(digits)),
            _ => {
                say::in_any_order(self.lang, &say::values_for(self.lang, &numbers(digits), &names))
            }
        };
        let fixed =
            fixed.into_iter().map(|index| self.tried(Fact::new(ways[0][index].0, values(index))));
        self.lang.all_of(&Vec::from_iter(
            [varying].into_iter().filter(|_| !names.is_empty()).chain(fixed),
        ))
    }

    /// "That leaves 2, 4 and 6 for `O`", or "4 cases for `Y` and `D`". Values that its `reasons` list
    /// are not listed again.
    pub fn cases(
        &self,
        ways: &[Way],
        supposed: &[Quantity],
        reasons: &[String],
        is_in_a_cell: bool,
    ) -> String {
        let lone = match *supposed {
            // The rows say which carries go with each digit.
            [only] | [only @ Quantity::Letter(_), Quantity::Carry(_)] => {
                Some(values_in(ways, only))
            }
            _ => None,
        };
        let is_listed = |it: Fact| reasons.contains(&self.fact(it, Mood::Recalled));
        let lone = lone.filter(|&it| supposed.len() > 1 || !is_listed(it));
        let counted = || {
            let names = Vec::from_iter(supposed.iter().map(|&it| self.noun(it)));
            say::cases_for(self.lang, ways.len() as u64, &names)
        };
        let cases = match lone {
            Some(it) if is_in_a_cell && is_a_run(it.values) && it.values.len() > MOST_LISTED => {
                let [low, high] = [it.values.low(), it.values.high()].map(|it| it.to_string());
                say::is_between(self.lang, &self.noun(it.quantity), &low, &high)
            }
            Some(it) if is_in_a_cell => {
                say::is_one_of(self.lang, &self.noun(it.quantity), &numbers(it.values))
            }
            Some(it) => self.values_tried(&[it]),
            None => {
                if is_in_a_cell {
                    say::there_are(self.lang, &counted())
                } else {
                    counted()
                }
            }
        };
        match reasons {
            _ if is_in_a_cell => cases,
            [] if lone.is_some_and(|it| it.values == self.subject.range(it.quantity)) => {
                say::we_try(self.lang, &[cases])
            }
            [] if supposed.len() > 1 => say::that_leaves(self.lang, &counted()),
            [] => say::that_leaves(self.lang, &cases),
            _ if lone.is_none() => say::there_are(self.lang, &cases),
            _ => say::we_try(self.lang, &[cases]),
        }
    }

    /// What follows "with": "`M = 5`", "no carry".
    pub fn tried(&self, fact: Fact) -> String {
        match (fact.quantity, fact.values.single()) {
            (Quantity::Carry(carry), Some(value)) if self.carry_letter(carry).is_none() => {
                match self.about == Some(self.subject.receiver(carry)) {
                    true => say::carry_of(self.lang, value),
                    false if self.is_passed_on(carry) => say::carried_on(self.lang, value),
                    false => say::carried_to(
                        self.lang,
                        value,
                        &self.column(self.subject.receiver(carry)),
                    ),
                }
            }
            _ => self.fact(fact, Mood::Recalled),
        }
    }

    pub fn clause(&self, says: &Says, setting: Setting) -> String {
        let (lang, mood, puzzle) = (self.lang, setting.mood, &self.subject.puzzle);
        let name = |formula: &Formula| self.name(formula, setting);
        let names = |formulas: &[Formula]| Vec::from_iter(formulas.iter().map(name));
        let word = |atom: &Atom| maths(&self.atom(atom));
        match says {
            Says::Among(fact) => self.fact(*fact, mood),
            Says::Compare(left, link, right) => self.comparison(left, *link, right, mood),
            Says::Bound(Bound { of, is_high, worked, total }) => {
                // The best digits for several letters are not seen at once.
                let letters = of.quantities().iter().filter(|it| it.is_letter()).count();
                let adds_nothing = letters == 0
                    && !is_high
                    && worked.0.last().is_some_and(|it| it.atoms == [Atom::Number(0)]);
                let is_bare = adds_nothing || setting.is_bare && (letters < 2 || of.has_words());
                let say = if *is_high { say::is_at_most } else { say::is_at_least };
                say(lang, &name(of), &self.worked(if is_bare { total } else { worked }, total))
            }
            Says::Beyond(Beyond { worked, total, is_over, other, is_by_length, is_nearest }) => {
                let how = match (is_over, is_by_length) {
                    (true, true) => say::long(lang),
                    (true, false) => say::large(lang),
                    (false, true) => say::short(lang),
                    (false, false) => say::small(lang),
                };
                let worked = self.worked(worked, total);
                let other = (setting.bounded != Some(other)).then(|| maths(&self.formula(other)));
                let nearest = if *is_over { say::already(lang) } else { say::still(lang) };
                say::is_too(lang, &worked, if *is_nearest { nearest } else { "" }, how, other)
            }
            Says::ToCarry { carried, total, is_high: true, limit } => {
                say::carrying_at_most(lang, carried.values.high(), &name(total), *limit)
            }
            Says::ToCarry { carried, limit, .. } => {
                say::to_carry(lang, carried.values.low(), *limit)
            }
            Says::OneOf(formulas, values) => {
                let values: Vec<_> = values.iter().map(|it| self.atom(it)).collect();
                match (&names(formulas)[..], &values[..]) {
                    (all, []) => say::none_fits(lang, &lang.one_of(all)),
                    ([only], [value]) if mood == Mood::Doomed => say::would_be(lang, only, value),
                    ([only], _) => say::is_one_of(lang, only, &values),
                    _ => say::one_can_only_be(lang, &values),
                }
            }
            Says::OneIsMultiple(formulas, prime) => {
                say::prime_divides(lang, &names(formulas), *prime)
            }
            Says::Divides(formula, product) => {
                say::is_a_divisor(lang, &self.atom(product), &name(formula))
            }
            Says::Coprime([a, b]) => say::no_common_factor(lang, *a, *b),
            Says::Length(atom, places) => say::has_digits(lang, &word(atom), *places as u64),
            Says::Longer([first, second]) => say::is_longer(lang, &word(first), &word(second)),
            Says::StartAlike([first, second], start) if second == start => {
                say::starts_with(lang, &word(first), &word(start))
            }
            Says::StartAlike([first, second], start) => {
                say::both_start_with(lang, &word(first), &word(second), &word(start))
            }
            Says::Ways(_, all) if mood == Mood::Doomed => {
                say::would_need(lang, &self.calculations(all))
            }
            Says::Ways(_, all) if all.iter().any(|it| it.ways.len() > 1) => {
                say::only_these_in_some_order(lang, &self.calculations(all))
            }
            Says::Ways(_, all) => say::only_these_work(lang, &self.calculations(all)),
            Says::Cases(ways) => self.alternatives(ways),
            Says::Twins { columns, added, results } => {
                let ([first, second], added) =
                    (columns.map(|it| self.column(it)), maths(&self.formula(added)));
                match results.each_ref().map(word) {
                    [a, b] if a == b => say::twins_alike(lang, &added, &first, &second, &a),
                    [a, b] => say::twins_unlike(lang, &added, &first, &second, &a, &b),
                }
            }
            Says::Share(letters, digits) if letters.len() > digits.len().max(4) => {
                say::census(lang, letters.len(), digits.len() as u64)
            }
            Says::Share(letters, digits) if is_a_run(*digits) => {
                say::share_a_run(lang, letters.len(), digits.low(), digits.high())
            }
            Says::Share(letters, digits) if letters.len() > 4 => {
                say::share_digits(lang, letters.len(), &numbers(*digits))
            }
            Says::Share(letters, digits) => {
                say::have_only(lang, &self.nouns(letters), &numbers(*digits))
            }
            Says::Taken(digits) => say::are_taken(lang, &numbers(*digits)),
            Says::Free(digits) => say::are_free(lang, &numbers(*digits)),
            Says::Barred(digits) => say::are_not_allowed(lang, &numbers(*digits)),
            Says::NoLeadingZero => say::no_leading_zero(lang).into(),
            Says::Ascending(letters) => maths(&self.letters(letters.iter().copied()).join(" < ")),
            Says::NoCarry => say::no_carry(lang).into(),
            Says::Stated(Ground::Digit) => say::two_givens(lang).into(),
            Says::Stated(Ground::Row) => say::has_a_row(lang).into(),
            Says::Stated(Ground::Divisor) => say::no_division_by_zero(lang).into(),
            Says::Stated(Ground::BroughtDown) => say::written_again(lang).into(),
            Says::Stated(Ground::Relation(index))
                if puzzle.working.as_ref().is_some_and(|it| it.relation == *index) =>
            {
                say::remainder_is_less(lang).into()
            }
            Says::Stated(Ground::Relation(index)) => {
                say::given(lang, &maths(&self.writer().relation(&puzzle.relations[*index])))
            }
            Says::Clause(Clause::Relation(index)) => {
                say::we_have(lang, &maths(&self.writer().relation(&puzzle.relations[*index])))
            }
            Says::Stated(Ground::Either(index)) | Says::Clause(Clause::Either(index)) => {
                say::given(lang, &terms::either(puzzle, &puzzle.alternatives[*index], lang, maths))
            }
            Says::Stated(Ground::Property(index)) | Says::Clause(Clause::Property(index)) => {
                say::we_are_told(
                    lang,
                    terms::requirement(puzzle, &puzzle.properties[*index], lang)
                        .trim_end_matches('.'),
                )
            }
            Says::Judged { clause, digits, holds } => {
                properties::judgement(self, *clause, digits, *holds)
            }
            Says::Names(carry) => {
                let letter =
                    self.names.carries.iter().find(|it| it.0 == *carry).map_or("", |it| &it.1);
                say::names_carry(lang, &maths(letter), &self.carry_in_full(*carry))
            }
            Says::Clash(clash) => self.clash(clash, ""),
            Says::Trial(_) => String::new(),
        }
    }

    /// A clause, if there is one before the clash, and what the clash adds to it.
    pub fn clash(&self, clash: &Clash, before: &str) -> String {
        let (lang, shown) = (self.lang, |formula: &Formula| maths(&self.formula(formula)));
        let but = |objection: String| {
            if before.is_empty() { objection } else { say::but(lang, before, &objection) }
        };
        match clash {
            Clash::Evident | Clash::Against => before.into(),
            Clash::Like(_, holder) => say::taken_by(lang, before, &self.noun(*holder)),
            Clash::TooLong => say::too_long(lang, before),
            Clash::Again => say::used_twice(lang, before),
            Clash::Misses(Link::Less, needed) => say::too_small(lang, before, &shown(needed)),
            Clash::Misses(Link::Greater, needed) => say::too_large(lang, before, &shown(needed)),
            Clash::Misses(Link::Leaves(by), needed)
                if needed.0.is_empty() || !self.is_ending(*by, [needed; 2]) =>
            {
                match needed.0.is_empty() {
                    true => say::which_is_no_multiple(lang, before, *by),
                    false => say::leaves_otherwise(lang, before, &shown(needed), *by),
                }
            }
            Clash::Misses(Link::Passes(_), needed) if self.subject.base() != 10 => {
                say::leaves_otherwise(lang, before, &shown(needed), self.subject.base())
            }
            Clash::Misses(Link::Leaves(_) | Link::Passes(_), needed) => {
                say::does_not_end_in(lang, before, &shown(needed))
            }
            Clash::Misses(_, needed) => say::is_not_equal(lang, before, &shown(needed)),
            Clash::Untrue(left, link, right) => {
                but(say::is_false(lang, &self.comparison(left, *link, right, Mood::Recalled)))
            }
            Clash::Misfit(None) => say::digits_differ(lang, before),
            Clash::Misfit(Some(word)) if before.is_empty() => say::cannot_match(lang, &shown(word)),
            Clash::Misfit(Some(word)) => say::does_not_match(lang, before, &shown(word)),
            Clash::NoChoice(letters, digits) => but(match letters[..] {
                [only] => say::none_of_these(lang, &self.noun(only), &numbers(*digits)),
                [_, _] => say::no_two_of(lang, &numbers(*digits)),
                _ => say::no_choice_of(lang, &numbers(*digits)),
            }),
            Clash::NoDigit(letter) => but(say::has_no_digit(lang, &self.noun(*letter))),
            Clash::Crowded => say::too_few_for_them(lang, before),
            Clash::EachTrial(count) => but(say::each_trial_fails(lang, *count)),
        }
    }
}
