//! A puzzle as the school operations that it is made of.
//!
//! Every solution satisfies each operation, but not always the reverse: [`Breakdown::opaque`] and
//! [`Cryptarithm::verify`] have the last word.

use num_traits::ToPrimitive;

use super::{
    Comparison, Cryptarithm, DigitSet, Expr, Operator, Property, Sign, Symbol, UnknownId, WordId,
    Working, WorkingKind,
    operations::{Number, Operation, PADDING, Place, Product},
};

#[derive(Clone, Debug)]
pub struct Breakdown {
    pub operations: Vec<Operation>,
    /// What clauses such as `S=8` or `O even` say outright about each unknown.
    pub stated: Vec<DigitSet>,
    /// The relations that no operation expresses, such as those with brackets or a factorial.
    pub opaque: Vec<usize>,
}

/// One side of a relation: what it adds, what it takes away, and what it divides by.
#[derive(Default)]
struct Side {
    added: Vec<Product>,
    taken: Vec<Product>,
    divisors: Product,
}

impl Cryptarithm {
    pub fn breakdown(&self) -> Breakdown {
        let stated = vec![DigitSet::below(self.base); self.unknowns.len()];
        let mut breakdown = Breakdown { operations: Vec::new(), stated, opaque: Vec::new() };
        for (index, relation) in self.relations.iter().enumerate() {
            if let Some(working) = self.working.as_ref().filter(|working| working.relation == index)
            {
                breakdown.add_working(self, working);
                continue;
            }
            for (sides, &comparison) in relation.sides.windows(2).zip(&relation.comparisons) {
                match self.operation(&sides[0], comparison, &sides[1]) {
                    Some(mut operation) => {
                        operation.carries_forbidden &=
                            relation.comparisons.iter().all(|&other| other == comparison);
                        breakdown.add(self, operation);
                    }
                    None if breakdown.opaque.last() == Some(&index) => {}
                    None => breakdown.opaque.push(index),
                }
            }
        }
        for requirement in &self.properties {
            let Some(word) = requirement.word() else { continue };
            let units_decide = self.words[word].symbols.len() == 1
                || self.base.is_multiple_of(2)
                    && matches!(requirement.property, Property::Even | Property::Odd);
            if let (true, Some(Symbol::Unknown(units))) = (units_decide, self.words[word].at(0)) {
                breakdown.state(units, &|digit| requirement.accepts(&digit.into()));
            }
        }
        breakdown
    }

    /// The words that matter to the puzzle, and that its operations do not account for.
    pub fn words_outside(&self, breakdown: &Breakdown) -> Vec<WordId> {
        let mut words = self.words_asked();
        words.extend(self.properties.iter().flat_map(|requirement| requirement.words()));
        words
            .extend(breakdown.opaque.iter().flat_map(|&relation| self.words_of_relation(relation)));
        words
    }

    fn number(&self, word: WordId) -> Number {
        let symbols = self.words[word].symbols.iter().rev().enumerate();
        symbols.map(|(place, &symbol)| Place { symbol, at: Some((word, place)) }).collect()
    }

    fn operation(&self, left: &Expr, comparison: Comparison, right: &Expr) -> Option<Operation> {
        let (a, b) = (self.side(left)?, self.side(right)?);
        let divides = !a.divisors.is_empty() || !b.divisors.is_empty();
        let subtracts = !a.taken.is_empty() || !b.taken.is_empty();
        if divides && (subtracts || a.added.len() + b.added.len() > 2) {
            return None;
        }
        let gathered = |side: &Side, other: &Side| {
            let times_divisors = |product: &Product| [&other.divisors[..], product].concat();
            other
                .taken
                .iter()
                .cloned()
                .chain(side.added.iter().map(times_divisors))
                .collect::<Vec<_>>()
        };
        let mut operation = Operation::new(gathered(&a, &b), comparison, gathered(&b, &a));
        operation.reversed = divides || subtracts;
        let is_plain = |expr: &Expr| match expr {
            Expr::Sum(terms) => terms.iter().all(|(_, term)| matches!(term, Expr::Word(_))),
            Expr::Product(first, rest) => {
                matches!((&**first, &rest[..]), (Expr::Word(_), [(Operator::Times, Expr::Word(_))]))
            }
            _ => matches!(expr, Expr::Word(_)),
        };
        operation.carries_forbidden = self.rules.no_carry && is_plain(left) && is_plain(right);
        operation.written_under = match (left, right) {
            (_, Expr::Word(word)) | (Expr::Word(word), _)
                if !divides && operation.result().is_some() =>
            {
                Some((*word, 0))
            }
            _ => None,
        };
        Some(operation)
    }

    fn side(&self, expr: &Expr) -> Option<Side> {
        let mut side = Side::default();
        if let Expr::Sum(terms) = expr {
            for (sign, term) in terms {
                let (mut factors, mut divisors) = (Vec::new(), Vec::new());
                self.factorise(term, &mut factors, &mut divisors)
                    .filter(|()| divisors.is_empty())?;
                if *sign == Sign::Plus { &mut side.added } else { &mut side.taken }.push(factors);
            }
        } else {
            let mut factors = Vec::new();
            self.factorise(expr, &mut factors, &mut side.divisors)?;
            side.added.push(factors);
        }
        Some(side)
    }

    fn factorise(&self, expr: &Expr, factors: &mut Product, divisors: &mut Product) -> Option<()> {
        match expr {
            Expr::Word(word) => factors.push(self.number(*word)),
            Expr::Constant(constant) => {
                let (_, digits) = constant.to_radix_le(self.base.into());
                factors.push(
                    digits
                        .into_iter()
                        .map(|digit| Place { symbol: Symbol::Digit(digit), at: None })
                        .collect(),
                );
            }
            Expr::Product(first, rest) => {
                self.factorise(first, factors, divisors)?;
                for (operator, operand) in rest {
                    match operator {
                        Operator::Times => self.factorise(operand, factors, divisors)?,
                        Operator::Over => self.factorise(operand, divisors, factors)?,
                        Operator::Quotient | Operator::Remainder => return None,
                    }
                }
            }
            Expr::Power(base, exponent) => {
                let times = match &**exponent {
                    Expr::Word(word) => match self.words[*word].symbols[..] {
                        [Symbol::Digit(digit)] => digit,
                        _ => return None,
                    },
                    Expr::Constant(constant) => constant.to_u8()?,
                    _ => return None,
                };
                let (Expr::Word(word), 1..=3) = (&**base, times) else { return None };
                factors.extend((0..times).map(|_| self.number(*word)));
            }
            Expr::Sum(_) | Expr::Factorial(_) => return None,
        }
        Some(())
    }
}

impl Breakdown {
    fn state(&mut self, unknown: UnknownId, allows: &dyn Fn(u8) -> bool) {
        self.stated[unknown] = self.stated[unknown].iter().filter(|&digit| allows(digit)).collect();
    }

    /// Keeps an operation, unless all that it does is to state digits: `JEU = 347` or `A < 5`.
    fn add(&mut self, puzzle: &Cryptarithm, operation: Operation) {
        let numbers: Vec<&Number> = operation.numbers().collect();
        if let ([a, b], 1, 1) = (&numbers[..], operation.left.len(), operation.right.len()) {
            let comparison = operation.comparison;
            let pairs = a.iter().zip(b.iter()).map(|(a, b)| (a.symbol, b.symbol));
            let is_stated = |pair: (Symbol, Symbol)| match pair {
                (Symbol::Unknown(_), Symbol::Digit(_)) | (Symbol::Digit(_), Symbol::Unknown(_)) => {
                    true
                }
                (a, b) => a == b && comparison == Comparison::Equal && puzzle.working.is_some(),
            };
            if a.len() == b.len()
                && (a.len() == 1 || comparison == Comparison::Equal)
                && pairs.clone().all(is_stated)
            {
                for pair in pairs {
                    match pair {
                        (Symbol::Unknown(unknown), Symbol::Digit(right)) => {
                            self.state(unknown, &|digit| comparison.holds(digit.cmp(&right)));
                        }
                        (Symbol::Digit(left), Symbol::Unknown(unknown)) => {
                            self.state(unknown, &|digit| comparison.holds(left.cmp(&digit)));
                        }
                        _ => {}
                    }
                }
                return;
            }
        }
        self.operations.push(operation);
    }

    fn add_equation(
        &mut self,
        puzzle: &Cryptarithm,
        left: Vec<Product>,
        result: Number,
        under: Option<(WordId, usize)>,
    ) {
        let operation = Operation::new(left, Comparison::Equal, vec![vec![result]]);
        self.add(puzzle, Operation { written_under: under, ..operation });
    }

    fn add_working(&mut self, puzzle: &Cryptarithm, working: &Working) {
        let [left, right, result] =
            [working.left, working.right, working.result].map(|word| puzzle.number(word));
        let is_product = working.kind == WorkingKind::Multiplication;
        let multiplier = if is_product { &right } else { &result };
        let digits: Vec<(usize, Place)> = multiplier
            .iter()
            .copied()
            .enumerate()
            .filter(|(_, place)| place.symbol != Symbol::Digit(0))
            .collect();
        // With fewer rows than digits, some digit is 0, and which row goes with which digit is open.
        let rows_match = working.rows.len() == digits.len() * if is_product { 1 } else { 2 }
            && (is_product || result.len() <= left.len());
        let less_than_divisor = |number: Number| {
            Operation::new(vec![vec![number]], Comparison::Less, vec![vec![right.clone()]])
        };
        if !rows_match || digits.is_empty() {
            self.opaque.push(working.relation);
            if is_product {
                self.add_equation(puzzle, vec![vec![left, right]], result, None);
            } else if let Some(&remainder) = working.rows.last() {
                self.add(puzzle, less_than_divisor(puzzle.number(remainder)));
                self.add_equation(
                    puzzle,
                    vec![vec![right, result], vec![puzzle.number(remainder)]],
                    left,
                    None,
                );
            }
            return;
        }
        for unknown in digits.iter().filter_map(|(_, place)| place.unknown()) {
            self.state(unknown, &|digit| digit != 0);
        }
        if is_product {
            let mut shifted = Vec::new();
            for (&(shift, digit), &row) in digits.iter().zip(&working.rows) {
                self.add_equation(
                    puzzle,
                    vec![vec![left.clone(), vec![digit]]],
                    puzzle.number(row),
                    Some((row, 0)),
                );
                shifted.push(vec![[vec![PADDING; shift], puzzle.number(row)].concat()]);
            }
            return self.add_equation(puzzle, shifted, result, Some((working.result, 0)));
        }
        let mut partial = left[digits[digits.len() - 1].0..].to_vec();
        for (index, rows) in working.rows.chunks(2).enumerate() {
            let (position, digit) = digits[digits.len() - 1 - index];
            let next_position =
                digits.len().checked_sub(index + 2).map_or(0, |next| digits[next].0);
            let (product, next) = (puzzle.number(rows[0]), puzzle.number(rows[1]));
            self.add_equation(
                puzzle,
                vec![vec![right.clone(), vec![digit]]],
                product.clone(),
                Some((rows[0], 0)),
            );
            let brought_down = position - next_position;
            for (place, &from_dividend) in left[next_position..position].iter().enumerate() {
                let written = next.get(place).copied().unwrap_or(PADDING);
                self.add_equation(puzzle, vec![vec![vec![written]]], vec![from_dividend], None);
            }
            let rest = next
                .get(brought_down..)
                .filter(|rest| !rest.is_empty())
                .map_or(vec![PADDING], <[_]>::to_vec);
            let sum = Operation::new(
                vec![vec![product], vec![rest.clone()]],
                Comparison::Equal,
                vec![vec![partial]],
            );
            self.add(
                puzzle,
                Operation { reversed: true, written_under: Some((rows[1], brought_down)), ..sum },
            );
            self.add(puzzle, less_than_divisor(rest));
            partial = next;
        }
    }
}
