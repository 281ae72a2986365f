//! What a cell holds, and how the cells of a line combine.

use serde::{Deserialize, Serialize};

use super::Number;

/// `constant + Σ weight × letter` under [`Law::Sum`], and `constant × Π letter^weight` under
/// [`Law::Product`]. The same reasoning then serves both kinds of square.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Value {
    pub constant: Number,
    /// By letter, with no trailing zero.
    weights: Vec<Number>,
}

impl Value {
    pub fn new(constant: Number, mut weights: Vec<Number>) -> Self {
        while weights.last().is_some_and(Number::is_zero) {
            weights.pop();
        }
        Self { constant, weights }
    }

    pub fn of(number: Number) -> Self {
        Self::new(number, Vec::new())
    }

    /// The number, if no letter is involved.
    pub fn number(&self) -> Option<&Number> {
        self.weights.is_empty().then_some(&self.constant)
    }

    /// What each value comes to, when the letters stand for these numbers.
    pub fn evaluate_all(law: Law, values: &[Self], numbers: &[Number]) -> Vec<Number> {
        let letters = Letters { law, values: numbers.iter().cloned().map(Self::of).collect() };
        values.iter().map(|value| letters.apply(value).constant).collect()
    }

    pub fn weights(&self) -> &[Number] {
        &self.weights
    }

    pub fn has(&self, letter: usize) -> bool {
        self.weights.get(letter).is_some_and(|weight| !weight.is_zero())
    }

    /// The terms of a sum in the order in which they are written, each as a sign and a size.
    pub fn terms(&self) -> Vec<(i64, Self)> {
        let multiple = |letter| Law::Sum.scale(&self.weights[letter], &Law::Sum.letter(letter));
        let mut terms: Vec<Self> = self.letters().into_iter().map(multiple).collect();
        if terms.is_empty() || !self.constant.is_zero() {
            terms.push(Self::of(self.constant.clone()));
        }
        // 2 − x reads better than −x + 2.
        let first = terms.iter().position(|term| !term.coefficient().is_negative()).unwrap_or(0);
        let first = terms.remove(first);
        let signed = |term: Self| {
            let sign = if term.coefficient().is_negative() { -1 } else { 1 };
            (sign, Law::Sum.scale(&Number::of(sign), &term))
        };
        [first].into_iter().chain(terms).map(signed).collect()
    }

    /// The number in a single term: the 3 of `3x`, or of `3`.
    pub fn coefficient(&self) -> &Number {
        self.weights.last().unwrap_or(&self.constant)
    }

    pub fn letters(&self) -> Vec<usize> {
        (0..self.weights.len()).filter(|&letter| self.has(letter)).collect()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Law {
    Sum,
    Product,
}

impl Law {
    pub fn pick<T>(self, sum: T, product: T) -> T {
        if self == Self::Sum { sum } else { product }
    }

    /// What an empty line comes to.
    pub fn neutral(self) -> Value {
        Value::of(Number::of(self.pick(0, 1)))
    }

    pub fn letter(self, letter: usize) -> Value {
        let mut weights = vec![Number::ZERO; letter + 1];
        weights[letter] = Number::ONE;
        Value::new(self.neutral().constant, weights)
    }

    /// `total + times × value`, or `total × value^times`, where `times` is then whole.
    pub fn join(self, total: &Value, times: &Number, value: &Value) -> Value {
        let mut weights = total.weights.clone();
        weights.resize(weights.len().max(value.weights.len()), Number::ZERO);
        for (weight, added) in weights.iter_mut().zip(&value.weights) {
            *weight = &*weight + &(times * added);
        }
        let constant = match self {
            Self::Sum => &total.constant + &(times * &value.constant),
            Self::Product => &total.constant * &value.constant.pow(times.small().unwrap_or(0)),
        };
        Value::new(constant, weights)
    }

    pub fn scale(self, times: &Number, value: &Value) -> Value {
        self.join(&self.neutral(), times, value)
    }

    pub fn without(self, total: &Value, value: &Value) -> Value {
        self.join(total, &Number::of(-1), value)
    }

    /// Every rational value that gives `total` when taken `times` times, the positive one first.
    /// A root of letters cannot be written, and gives `None`.
    pub fn share(self, total: &Value, times: &Number) -> Option<Vec<Value>> {
        if self == Self::Sum || times.abs().is_one() {
            return Some(vec![self.scale(&times.pow(-1), total)]);
        }
        let (number, times) = (total.number()?, times.small()?);
        let mut roots = Vec::new();
        if let Some(root) = number.pow(times.signum()).root(times.unsigned_abs() as u32) {
            roots.push(Value::of(root.clone()));
            if times % 2 == 0 {
                roots.push(Value::of(-&root));
            }
        }
        Some(roots)
    }

    /// The last letter of `gap`, and the one value of it that makes `gap` neutral.
    pub fn solve(self, gap: &Value) -> Option<(usize, Value)> {
        let (times, others) = gap.weights.split_last()?;
        let rest = Value::new(gap.constant.clone(), others.to_vec());
        let mut values = self.share(&rest, &-times)?;
        values.pop().filter(|_| values.is_empty()).map(|value| (others.len(), value))
    }
}

/// What is known of each letter, in terms of the letters that are still free.
#[derive(Clone, Debug, PartialEq)]
pub struct Letters {
    law: Law,
    pub values: Vec<Value>,
}

impl Letters {
    pub fn free(law: Law, count: usize) -> Self {
        Self { law, values: (0..count).map(|letter| law.letter(letter)).collect() }
    }

    pub fn is_free(&self, letter: usize) -> bool {
        self.values[letter].has(letter)
    }

    pub fn apply(&self, value: &Value) -> Value {
        let mut result = Value::of(value.constant.clone());
        for letter in value.letters() {
            result = self.law.join(&result, &value.weights[letter], &self.values[letter]);
        }
        result
    }

    /// Gives a free letter a value made of other free letters.
    pub fn set(&mut self, letter: usize, value: Value) {
        self.values[letter] = value;
        for other in 0..self.values.len() {
            if self.values[other].has(letter) {
                self.values[other] = self.apply(&self.values[other]);
            }
        }
    }

    /// Makes two values equal by fixing a letter if need be. Tells whether they now are.
    pub fn equate(&mut self, left: &Value, right: &Value) -> bool {
        let gap = self.apply(&self.law.without(left, right));
        let solved = self.law.solve(&gap).map(|(letter, value)| self.set(letter, value));
        solved.is_some() || gap == self.law.neutral()
    }
}
