//! Says how large or how small a side of a line can be.

use super::{
    formulas::atom,
    pen::Teller,
    quotes::{Quoted, known_first},
};
use crate::cryptarithm::puzzle::Symbol;
use crate::cryptarithm::{
    derive::{equation::Side, listing::Bounds},
    proof::{
        Atom, Beyond, Bound, ClaimId, Clash, Fact, Formula, Link, Product, Quantity, Says, Values,
        Voice, Warrant,
    },
};

impl Teller<'_> {
    /// A part of one side, with the values that make it greatest or least.
    pub fn at_end(&self, formula: &Formula, side: Side, bounds: &Bounds) -> Formula {
        let (base, ends) = (self.base(), bounds.ends(side));
        let of_letter =
            |own: Quantity| ends.iter().find(|it| it.0.single() == Some(own)).map(|it| it.1);
        let is_at_end = |word: &Atom, (factor, value): &(_, i64)| {
            let Atom::Word(symbols) = word else { return false };
            let Atom::Word(own) = atom(factor) else { return false };
            let digits = std::iter::successors(Some(*value), |rest| Some(rest / base));
            let mut places = symbols.iter().rev().zip(own.iter().rev()).zip(digits);
            own.len() == symbols.len()
                && places.all(|((put, own), digit)| {
                    put == own
                        || put.unknown().is_none() && i64::from(put.digit(&[])) == digit % base
                })
        };
        let put = |own: &Atom| match ends.iter().find(|end| is_at_end(own, end)) {
            Some(end) => Atom::numeral(end.1, base),
            None => own.clone(),
        };
        let term =
            |term: &Product| Product { atoms: term.atoms.iter().map(put).collect(), ..*term };
        // What is left is multiplied by 0.
        Formula(formula.0.iter().map(term).collect()).with(base, &|own| of_letter(own).or(Some(0)))
    }

    /// The reasons why the letters of a formula go no further. The length of a word goes without saying.
    pub fn cite_limits(
        &mut self,
        quantities: &[Quantity],
        is_high: bool,
        bounds: &Bounds,
        in_words: bool,
    ) {
        // Given more digits, a letter of a sum could leave its own to another, and the bound would fail.
        let share_digits = !in_words && quantities.iter().filter(|it| it.is_letter()).count() > 1;
        let one_way = |limit: &Fact| {
            if share_digits {
                return *limit;
            }
            let (low, high) = (limit.values.low(), limit.values.high());
            let beyond = if is_high { Values::at_most(low) } else { Values::at_least(high) };
            Fact::new(limit.quantity, limit.values | beyond)
        };
        let limits = bounds.limits.iter().filter(|limit| quantities.contains(&limit.quantity));
        let mut limits: Vec<_> = limits.map(one_way).collect();
        let leaders = self.subject.puzzle.leading_unknowns();
        let is_length = |limit: &mut Fact| {
            let excluded = self.subject.range(limit.quantity) - limit.values;
            in_words
                && excluded == Values::only(0)
                && leaders.iter().any(|it| it.1 == limit.quantity.index())
        };
        if limits.extract_if(.., is_length).count() > 0 {
            self.no_leading_zero(Voice::Unsaid);
        }
        self.cite(&limits);
    }

    pub fn bound(&self, of: &Formula, is_high: bool, worked: Formula) -> Bound {
        let total =
            self.numeral(worked.value(self.base()).unwrap_or(0), &of.clone().plus(worked.clone()));
        Bound { of: of.clone(), is_high, worked, total }
    }

    /// "As 9 is taken, `N + R` is at most `8 + 7 = 15`."
    pub fn bound_part(
        &mut self,
        part: &Formula,
        side: Side,
        bounds: &Bounds,
        voice: Voice,
    ) -> Option<ClaimId> {
        let (is_high, quantities) = (side == bounds.smaller, part.quantities());
        self.cite_limits(&quantities, is_high, bounds, part.has_words());
        let mut bound = self.bound(part, is_high, self.at_end(part, side, bounds));
        // `10 + O` shows its own working.
        if side == Side::Right && quantities.len() == 1 && part.0.len() == 2 && !part.has_products()
        {
            bound.worked = bound.total.clone();
        }
        (!quantities.is_empty()).then(|| self.claim(Says::Bound(bound), Warrant::Digits, voice))
    }

    /// Whether a side's end can be seen without being said: it is known, or no limit holds it back.
    pub fn is_plain(&self, part: &Formula, side: Side, bounds: &Bounds) -> bool {
        let quantities = part.quantities();
        let is_free = bounds.limits.iter().all(|limit| !quantities.contains(&limit.quantity));
        let is_from_zero = quantities.iter().all(|&it| self.subject.range(it).low() == 0);
        let is_short = quantities.len() == 1
            && !part.has_words()
            && part.0.iter().all(|it| it.atoms.len() == 1);
        quantities.is_empty() || is_free && (is_short || side != bounds.smaller && is_from_zero)
    }

    /// Whether a total has more or fewer digits than a word, in the direction that matters.
    pub fn is_by_length(&self, total: i64, is_over: bool, other: &Formula) -> Option<usize> {
        let Atom::Word(symbols) = other.lone()? else { return None };
        let length = total.max(1).ilog(self.base()) as usize + 1;
        let has_its_length = is_over
            || !self.subject.puzzle.rules.leading_zeros
                && symbols[0].unknown().map_or(symbols[0] != Symbol::Digit(0), |first| {
                    self.subject.puzzle.leading_unknowns().iter().any(|it| it.1 == first)
                });
        (length != symbols.len()
            && (length > symbols.len()) == is_over
            && has_its_length
            && !other.quantities().is_empty())
        .then_some(symbols.len())
    }

    /// "Already `125 × 8 = 1000` is too long for `BUG`."
    pub fn beyond(&mut self, worked: Formula, is_over: bool, other: &Formula) {
        self.misses(worked, is_over, other, true);
    }

    pub fn misses(&mut self, worked: Formula, is_over: bool, other: &Formula, is_nearest: bool) {
        // A letter that is left is multiplied by 0.
        let value = worked.value_with(self.base(), &|_| Some(0)).unwrap_or(0);
        let is_by_length = self.is_by_length(value, is_over, other).is_some();
        if is_by_length && !is_over {
            self.no_leading_zero(Voice::Unsaid);
        }
        let (total, other) =
            (self.numeral(value, &other.clone().plus(worked.clone())), other.clone());
        self.say(
            Says::Beyond(Beyond { worked, total, is_over, other, is_by_length, is_nearest }),
            Voice::Plain,
        );
    }

    /// Shows that the sides of a line cannot meet.
    pub fn fall_short(&mut self, quoted: &Quoted, bounds: &Bounds) {
        let is_plain = |side| self.is_plain(quoted.side(side), side, bounds);
        let starts_right =
            quoted.left.quantities().is_empty() || is_plain(Side::Left) && !is_plain(Side::Right);
        let first = if starts_right && !quoted.right.quantities().is_empty() {
            Side::Right
        } else {
            Side::Left
        };
        let (own, other, is_high) =
            (quoted.side(first), quoted.side(first.other()), first == bounds.smaller);
        let [total, needed] = [first, first.other()].map(|side| {
            self.at_end(quoted.side(side), side, bounds).value(self.base()).unwrap_or(0)
        });
        let is_other_plain = is_plain(first.other()) && (first == Side::Left || other.0.len() == 1);
        if first == Side::Right {
            self.work_out(other, Voice::Plain);
        }
        if self.bound_part(own, first, bounds, Voice::Plain).is_none() {
            self.work_out(own, Voice::Plain);
        }
        let carry =
            quoted.carry().filter(|&it| bounds.limits.iter().any(|limit| limit.quantity == it));
        if let Some(places) = self.is_by_length(total, !is_high, other) {
            if is_high {
                self.no_leading_zero(Voice::Unsaid);
            }
            self.say(Says::Length(other.0[0].atoms[0].clone(), places), Voice::But);
            self.clash(Clash::Evident);
        } else if let Some(carry) = carry {
            self.cite_limits(&other.quantities(), !is_high, bounds, false);
            self.cite_limits(&[carry], bounds.smaller == Side::Right, bounds, false);
            if first == Side::Right || !matches!(quoted.link, Link::Passes(_)) {
                return self.clash(Clash::Against);
            }
            let tens = Formula::product([Atom::Number(self.base()), carry.into()]);
            let tens = self.at_end(&tens, Side::Right, bounds).value(self.base()).unwrap_or(0);
            let needed = self.bound(own, !is_high, Formula::number(tens + needed));
            self.say(Says::Bound(needed), Voice::But);
            self.clash(Clash::Evident);
        } else if quoted.link == Link::Less
            && quoted.left.lone().and(quoted.right.lone()).is_some()
            && other.quantities().is_empty()
        {
            self.clash(Clash::Untrue(
                self.at_end(&quoted.left, Side::Left, bounds),
                Link::Less,
                self.at_end(&quoted.right, Side::Right, bounds),
            ));
        } else if is_other_plain && total != needed {
            // A total that only ends in a digit is too large once it passes the most that can be carried.
            let carried = quoted.carry().filter(|_| !is_high && first == Side::Left);
            let tens = carried.map_or(0, |it| self.base() * self.subject.range(it).high());
            let needed = known_first(&other.clone().plus(Formula::number(tens)), self.base());
            let link = if is_high { Link::Less } else { Link::Greater };
            self.clash(Clash::Misses(link, if tens > 0 { needed } else { other.clone() }));
        } else {
            self.bound_part(other, first.other(), bounds, Voice::But);
            self.clash(Clash::Evident);
        }
    }
}
