//! What can be said of a sum of products while its letters still have several digits each.

use num_integer::{Integer, Roots};
use num_traits::ToPrimitive;

use crate::cryptarithm::{
    proof::{Atom, Formula, Letter, Quantity, Subject, Values, letters_in},
    puzzle::{Expr, Symbol},
};

/// Past this, only the sign of a number is kept, so that sums and products stay within 128 bits.
const LARGE: i128 = 1 << 100;
pub const INFINITE: i128 = 1 << 112;

/// The least and the greatest that a number can be.
pub type Span = [i128; 2];

/// A formula with its like terms gathered.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sum {
    pub terms: Vec<(i128, Vec<Atom>)>,
    pub constant: i128,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Set {
    Within(Span),
    Multiples(i128),
    Members(Vec<i128>),
    Powers(u32),
}

/// The values that each letter and carry may have.
#[derive(Clone, Copy)]
pub struct Domains<'a> {
    pub subject: &'a Subject,
    pub values: &'a [Values],
}

pub fn side_of(subject: &Subject, relation: usize, side: usize) -> Option<&Expr> {
    subject.puzzle.relations.get(relation)?.sides.get(side)
}

impl Sum {
    pub fn of(subject: &Subject, formula: &Formula) -> Self {
        let mut sum = Self::default();
        for term in &formula.0 {
            let (mut coefficient, mut atoms) = (if term.is_taken { -1i128 } else { 1 }, Vec::new());
            for atom in &term.atoms {
                let times = |value: i64| coefficient.checked_mul(value.into());
                match atom.value(subject.base(), &|_| None).and_then(times) {
                    Some(product) if product.abs() < LARGE => coefficient = product,
                    _ => atoms.push(atom.clone()),
                }
            }
            match sum.terms.iter_mut().find(|other| other.1 == atoms) {
                Some(other) => other.0 += coefficient,
                None if atoms.is_empty() => sum.constant += coefficient,
                None => sum.terms.push((coefficient, atoms)),
            }
        }
        sum.terms.retain(|term| term.0 != 0);
        sum
    }

    /// This sum less another, if that has all its terms.
    pub fn less_its_terms_in(&self, other: &Self) -> Option<Self> {
        let rest = other.terms.iter().filter(|term| !self.terms.contains(term));
        self.terms.iter().all(|term| other.terms.contains(term)).then(|| Self {
            terms: rest.map(|(coefficient, atoms)| (-coefficient, atoms.clone())).collect(),
            constant: self.constant - other.constant,
        })
    }

    pub fn quantities(&self, subject: &Subject) -> Vec<Quantity> {
        let of_atom = |atom: &Atom| match *atom {
            Atom::Side { relation, side, digits: None } => side_of(subject, relation, side)
                .map_or(Vec::new(), |side| letters_in(&subject.puzzle, &side.words())),
            _ => atom.quantities().collect(),
        };
        self.terms.iter().flat_map(|term| &term.1).flat_map(of_atom).collect()
    }
}

fn widened([low, high]: Span) -> Span {
    [
        if low < -LARGE { -INFINITE } else { low.min(LARGE) },
        if high > LARGE { INFINITE } else { high.max(-LARGE) },
    ]
}

fn times(a: Span, b: Span) -> Span {
    let corners = [(0, 0), (0, 1), (1, 0), (1, 1)].map(|(i, j)| a[i].saturating_mul(b[j]));
    widened([i128::min, i128::max].map(|end| corners.into_iter().fold(corners[0], end)))
}

/// The span of the terms of a sum that is known to lie within this one.
fn of_terms(sum: &Sum, span: Span) -> Span {
    widened(span.map(|end| end - sum.constant))
}

impl Domains<'_> {
    pub fn known(self, quantity: Quantity) -> Option<i64> {
        self.values[quantity.index()].single()
    }

    /// A digit for each letter, with 0 for those that are unknown.
    pub fn digits(self) -> Vec<u8> {
        self.subject.letters().map(|letter| self.known(letter.into()).unwrap_or(0) as u8).collect()
    }

    pub fn knows_all(self, quantities: &[Quantity]) -> bool {
        quantities.iter().all(|&quantity| self.known(quantity).is_some())
    }

    fn of_symbol(self, symbol: Symbol) -> Values {
        match symbol {
            Symbol::Digit(digit) => Values::only(digit.into()),
            Symbol::Unknown(unknown) => self.values[Letter::new(unknown).id()],
        }
    }

    pub fn span_of_atom(self, atom: &Atom) -> Span {
        let ends = |values: Values| [values.low(), values.high()].map(i128::from);
        match atom {
            Atom::Number(number) => [(*number).into(); 2],
            Atom::Unknown(quantity) => ends(self.values[quantity.index()]),
            Atom::Word(symbols) => symbols.iter().fold([0, 0], |front, &symbol| {
                let (base, last) = (i128::from(self.subject.base()), ends(self.of_symbol(symbol)));
                widened([0, 1].map(|end| front[end] * base + last[end]))
            }),
            Atom::Side { relation, side, digits } => {
                let puzzle = &self.subject.puzzle;
                let value = side_of(self.subject, *relation, *side).and_then(|side| {
                    let is_known = || self.knows_all(&letters_in(puzzle, &side.words()));
                    let own = digits.as_deref().map(<[u8]>::to_vec);
                    let digits = own.or_else(|| is_known().then(|| self.digits()))?;
                    let value = puzzle.value(side, &digits).ok().filter(|it| it.is_integer())?;
                    value.numer().to_i128()
                });
                widened(value.map_or([-INFINITE, INFINITE], |value| [value; 2]))
            }
        }
    }

    /// Each of the `bounds` may stand in for some of the terms, or for one factor.
    pub fn span(self, sum: &Sum, bounds: &[(&Sum, Span)]) -> Span {
        let bounds = || bounds.iter().filter(|bound| !std::ptr::eq(bound.0, sum));
        let of_atom = |atom: &Atom| {
            bounds().fold(self.span_of_atom(atom), |own, (bound, span)| match &bound.terms[..] {
                [(1, atoms)] if atoms[..] == *std::slice::from_ref(atom) => {
                    let [low, high] = of_terms(bound, *span);
                    [own[0].max(low).min(own[1]), own[1].min(high).max(own[0])]
                }
                _ => own,
            })
        };
        let of_term = |(coefficient, atoms): &(i128, Vec<Atom>)| {
            atoms.iter().fold([*coefficient; 2], |product, atom| times(product, of_atom(atom)))
        };
        let mut total = [sum.constant; 2];
        for term in &sum.terms {
            let own = of_term(term);
            total = [total[0] + own[0], total[1] + own[1]];
        }
        let mut replaced = [0u64; 2];
        for ((bound, span), sign) in bounds().flat_map(|bound| [(bound, 1), (bound, -1)]) {
            let place = |own: &(i128, Vec<Atom>)| {
                sum.terms.iter().take(64).position(|it| it.0 == sign * own.0 && it.1 == own.1)
            };
            let Some(places) =
                bound.terms.iter().try_fold(0u64, |all, it| Some(all | 1 << place(it)?))
            else {
                continue;
            };
            let limit = times(of_terms(bound, *span), [sign; 2]);
            for (end, outwards) in [(0, -1), (1, 1)] {
                let terms = sum.terms.iter().take(64).enumerate();
                let own = terms.filter(|it| places >> it.0 & 1 == 1).map(|it| of_term(it.1)[end]);
                let gain = own.sum::<i128>() - limit[end];
                if gain * outwards > 0 && limit[end].abs() < LARGE && replaced[end] & places == 0 {
                    (total[end], replaced[end]) = (total[end] - gain, replaced[end] | places);
                }
            }
        }
        widened(total)
    }

    /// A step and a start: the sum is the start plus a multiple of the step.
    fn progression(self, sum: &Sum) -> Option<[i128; 2]> {
        let of_values = |values: Values| values.single().map_or([1, 0], |it| [0, i128::from(it)]);
        let of_atom = |atom: &Atom| match atom {
            Atom::Word(symbols) => symbols.iter().try_fold([0i128, 0], |[step, start], &symbol| {
                let (base, last) = (self.subject.base().into(), of_values(self.of_symbol(symbol)));
                Some([
                    step.checked_mul(base)?.gcd(&last[0]),
                    start.checked_mul(base)?.checked_add(last[1])?,
                ])
            }),
            Atom::Unknown(quantity) => Some(of_values(self.values[quantity.index()])),
            Atom::Number(_) | Atom::Side { .. } => Some([1, 0]),
        };
        sum.terms.iter().try_fold([0, sum.constant], |[step, start], (coefficient, atoms)| {
            let own = atoms.iter().try_fold([0i128, *coefficient], |[a, x], atom| {
                let [b, y] = of_atom(atom)?;
                let step = a.checked_mul(b)?.gcd(&a.checked_mul(y)?).gcd(&b.checked_mul(x)?);
                Some([step, x.checked_mul(y)?])
            })?;
            Some([own[0].gcd(&step), start.checked_add(own[1])?])
        })
    }

    /// Whether the sum is in the set. Nothing while that depends on the digits.
    pub fn is_in(self, sum: &Sum, set: &Set, bounds: &[(&Sum, Span)]) -> Option<bool> {
        let [low, high] = self.span(sum, bounds);
        let progression = || self.progression(sum).unwrap_or([1, 0]);
        let may_be = match set {
            _ if low > high => false,
            Set::Within([least, most]) if *least <= low && high <= *most => return Some(true),
            Set::Within([least, most]) if high < *least || *most < low => false,
            Set::Within([least, most]) if least == most => {
                let [step, start] = progression();
                step == 0 || (least - start) % step == 0
            }
            Set::Within(_) => true,
            Set::Multiples(divisor) => {
                let [step, start] = progression();
                if step % divisor == 0 {
                    return Some(start % divisor == 0);
                }
                start % step.gcd(divisor) == 0
                    && Integer::div_floor(&high, divisor) * divisor >= low
            }
            Set::Members(members) => members.iter().any(|member| (low..=high).contains(member)),
            Set::Powers(exponent) => high >= 0 && high.nth_root(*exponent).pow(*exponent) >= low,
        };
        (!may_be || low == high).then_some(may_be)
    }
}

/// How many digits a word or a letter has.
pub fn places(atom: &Atom) -> Option<usize> {
    match atom {
        Atom::Word(symbols) => Some(symbols.len()),
        Atom::Unknown(Quantity::Letter(_)) => Some(1),
        _ => None,
    }
}
