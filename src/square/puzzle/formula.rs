//! Arithmetic on numbers and letters, as typed in a cell or after `find`.

use super::{Law, MAX_DIGITS, Number, Value};

/// Operations in postfix order, so that a long formula needs no recursion.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Formula(pub Vec<Operation>);

#[derive(Clone, Debug, PartialEq)]
pub enum Operation {
    Number(Number),
    Letter(usize),
    Add,
    Subtract,
    Multiply,
    Divide,
    Power,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    NotLinear,
    DivisionByZero,
    FractionalExponent,
    TooLarge,
}

/// The size of the largest number of [`MAX_DIGITS`] digits.
pub const MAX_BITS: u64 = MAX_DIGITS as u64 * 3322 / 1000;

impl Formula {
    pub fn has(&self, letter: usize) -> bool {
        self.0.contains(&Operation::Letter(letter))
    }

    /// The result as a linear expression, when each letter stands for one.
    pub fn evaluate(&self, letter: &dyn Fn(usize) -> Value) -> Result<Value, Flaw> {
        self.fold(letter, apply)
    }

    /// The result as a product square holds it: a number times powers of letters, such as `12/c²`.
    pub fn monomial(&self) -> Result<Value, Flaw> {
        self.multiply_out(&|letter| Law::Product.letter(letter))
    }

    /// The same, when each letter stands for such a value.
    pub fn multiply_out(&self, letter: &dyn Fn(usize) -> Value) -> Result<Value, Flaw> {
        self.fold(letter, apply_to_monomials)
    }

    fn fold(
        &self,
        letter: &dyn Fn(usize) -> Value,
        apply: fn(&Operation, &Value, &Value) -> Result<Value, Flaw>,
    ) -> Result<Value, Flaw> {
        let mut stack: Vec<Value> = Vec::new();
        let pop = |stack: &mut Vec<Value>| stack.pop().unwrap_or(Law::Sum.neutral());
        for operation in &self.0 {
            let result = match operation {
                Operation::Number(number) => Value::of(number.clone()),
                Operation::Letter(index) => letter(*index),
                _ => {
                    let right = pop(&mut stack);
                    apply(operation, &pop(&mut stack), &right)?
                }
            };
            if result.weights().iter().chain([&result.constant]).any(is_too_large) {
                return Err(Flaw::TooLarge);
            }
            stack.push(result);
        }
        Ok(pop(&mut stack))
    }
}

fn is_too_large(number: &Number) -> bool {
    number.bits() >= MAX_BITS
        && number.numerator().abs().max(number.denominator()) >= Number::of(10).pow(MAX_DIGITS)
}

fn apply(operation: &Operation, left: &Value, right: &Value) -> Result<Value, Flaw> {
    let law = Law::Sum;
    match (operation, left.number(), right.number()) {
        (Operation::Add, ..) => Ok(law.join(left, &Number::ONE, right)),
        (Operation::Subtract, ..) => Ok(law.without(left, right)),
        (Operation::Multiply, Some(factor), _) => Ok(law.scale(factor, right)),
        (Operation::Multiply, _, Some(factor)) => Ok(law.scale(factor, left)),
        (Operation::Divide, _, Some(divisor)) if divisor.is_zero() => Err(Flaw::DivisionByZero),
        (Operation::Divide, _, Some(divisor)) => Ok(law.scale(&divisor.pow(-1), left)),
        (Operation::Power, _, Some(exponent)) if exponent.is_one() => Ok(left.clone()),
        (Operation::Power, Some(base), Some(exponent)) => power(base, exponent).map(Value::of),
        _ => Err(Flaw::NotLinear),
    }
}

fn apply_to_monomials(operation: &Operation, left: &Value, right: &Value) -> Result<Value, Flaw> {
    let law = Law::Product;
    match (operation, left.number(), right.number()) {
        (_, Some(_), Some(_)) => apply(operation, left, right),
        (Operation::Subtract, Some(zero), _) if zero.is_zero() => {
            Ok(law.join(right, &Number::ONE, &Value::of(Number::of(-1))))
        }
        (Operation::Multiply, ..) => Ok(law.join(left, &Number::ONE, right)),
        (Operation::Divide, ..) if right.constant.is_zero() => Err(Flaw::DivisionByZero),
        (Operation::Divide, ..) => Ok(law.without(left, right)),
        (Operation::Power, _, Some(exponent)) => {
            power(&left.constant, exponent).map(|_| law.scale(exponent, left))
        }
        _ => Err(Flaw::NotLinear),
    }
}

fn power(base: &Number, exponent: &Number) -> Result<Number, Flaw> {
    if !exponent.is_whole() {
        return Err(Flaw::FractionalExponent);
    }
    if base.is_zero() && exponent.is_negative() {
        return Err(Flaw::DivisionByZero);
    }
    let largest = MAX_BITS / base.bits().saturating_sub(1).max(1);
    let exponent = exponent.small().filter(|exponent| exponent.unsigned_abs() <= largest);
    exponent.map(|exponent| base.pow(exponent)).ok_or(Flaw::TooLarge)
}
