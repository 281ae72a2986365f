//! What a pattern means, before it is applied to either kind of puzzle.

use crate::square::puzzle::Number;

#[derive(Clone, Debug, PartialEq)]
pub enum Term {
    /// `is(list(B), odd)`, or a name alone.
    Named(&'static str, Vec<Term>),
    /// A letter, a word or a formula of the puzzle.
    Operand(String),
    Number(Numeral),
}

/// A number of the text.
#[derive(Clone, Debug, PartialEq)]
pub struct Numeral {
    pub value: Number,
    /// In figures, and otherwise as it was typed: `2,5`, `4 ½`.
    pub text: String,
}

impl Numeral {
    pub fn of(value: Number) -> Self {
        Self { text: value.exact(), value }
    }
}

impl Term {
    /// The name and the arguments. An operand or a number has neither.
    pub fn parts(&self) -> (&'static str, &[Term]) {
        match self {
            Self::Named(name, arguments) => (name, arguments),
            _ => ("", &[]),
        }
    }

    pub fn name(&self) -> &'static str {
        self.parts().0
    }

    pub fn numeral(&self) -> Option<&Numeral> {
        if let Self::Number(numeral) = self { Some(numeral) } else { None }
    }

    /// A whole number that is not negative.
    pub fn count(&self) -> Option<usize> {
        self.numeral()?.value.small()?.try_into().ok()
    }

    /// Whether the term, or one inside it, passes a test.
    pub fn has(&self, test: &dyn Fn(&Term) -> bool) -> bool {
        test(self) || self.parts().1.iter().any(|part| part.has(test))
    }

    /// The parts of `both(a, both(b, c))`, or the term alone. An empty `among()` or `count()` is an
    /// optional part of a pattern that the text left out.
    pub fn conjuncts(&self) -> Vec<&Term> {
        match self.parts() {
            ("both", parts) => parts.iter().flat_map(Self::conjuncts).collect(),
            ("among" | "count", []) => Vec::new(),
            _ => vec![self],
        }
    }

    /// The numbers of "1 to 9", "2, 3 and 5", "1, 3, …, 17" or "the first nine odd numbers".
    pub fn numbers(&self) -> Option<Vec<Numeral>> {
        /// More than the largest square takes.
        const LONGEST: usize = 100;
        let (name, arguments) = self.parts();
        let given: Vec<Numeral> = arguments.iter().filter_map(Self::numeral).cloned().collect();
        let going_on = |from: &Number, stride: Number| {
            std::iter::successors(Some(from.clone()), move |last| Some(last + &stride))
                .take(LONGEST)
                .map(Numeral::of)
        };
        let up_to = |mut numbers: Vec<Numeral>, last: &Numeral| {
            numbers.truncate(1 + numbers.iter().position(|number| number.value == last.value)?);
            Some(numbers).filter(|numbers| numbers.len() > 1)
        };
        match (name, arguments, &given[..]) {
            ("entire" | "loosely" | "some-of", [stock], _) => stock.numbers(),
            ("listed" | "any-of", ..) => Some(given),
            ("range", _, [low, high]) => up_to(going_on(&low.value, Number::ONE).collect(), high),
            ("steps", _, [start @ .., last]) => {
                let stride = &start.get(1)?.value - &start[0].value;
                let all: Vec<_> = going_on(&start[0].value, stride).collect();
                let is_even = start.iter().zip(&all).all(|(a, b)| a.value == b.value);
                up_to(all, last).filter(|_| is_even)
            }
            ("following", [_, count], [from, _]) => {
                Some(going_on(&from.value, Number::ONE).take(count.count()?).collect())
            }
            ("first-numbers", [count, parity @ ..], _) => {
                let (from, stride) = match parity.first().map(Self::name) {
                    Some("even") => (2, 2),
                    Some(_) => (1, 2),
                    None => (1, 1),
                };
                Some(going_on(&Number::of(from), Number::of(stride)).take(count.count()?).collect())
            }
            ("first-multiples", [count, _], [_, divisor]) if divisor.value.is_positive() => {
                Some(going_on(&divisor.value, divisor.value.clone()).take(count.count()?).collect())
            }
            ("counted", [span, count @ ..], _) => span
                .numbers()
                .filter(|all| count.iter().all(|count| count.count() == Some(all.len()))),
            ("multiples", [span, _], [divisor]) if divisor.value.is_positive() => {
                let is_multiple = |it: &Numeral| it.value.modulo(&divisor.value).is_zero();
                Some(span.numbers()?.into_iter().filter(is_multiple).collect())
            }
            ("those", [span, parity], _) => {
                let rest = Number::of((parity.name() == "odd").into());
                let has_parity = |number: &Numeral| number.value.modulo(&Number::of(2)) == rest;
                Some(span.numbers()?.into_iter().filter(has_parity).collect())
            }
            _ => None,
        }
    }
}
