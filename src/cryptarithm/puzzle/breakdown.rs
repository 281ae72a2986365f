//! A puzzle as the school operations that it is made of.
//!
//! Every solution satisfies each operation, but not always the reverse: [`Breakdown::opaque`] and
//! [`Cryptarithm::verify`] have the last word.

use super::{
    Comparison, Cryptarithm, DigitSet, Expr, Operator, Property, Symbol, UnknownId, WordId,
    Working, WorkingKind,
    expansion::Sum,
    operations::{Number, Operation, PADDING, Place, Product},
};

#[derive(Clone, Debug)]
pub struct Breakdown {
    pub operations: Vec<Operation>,
    /// What the puzzle says outright about single digits, as `S=8` and `O even` do.
    pub statements: Vec<(Ground, UnknownId, DigitSet)>,
    /// What those statements leave to each unknown.
    pub stated: Vec<DigitSet>,
    /// The relations that no operation expresses, such as those with a factorial.
    pub opaque: Vec<usize>,
}

/// Why the puzzle says something of a digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ground {
    /// A condition gives its digit.
    Digit,
    /// Any other relation, by its index.
    Relation(usize),
    /// A property, by its index.
    Property(usize),
    /// An `or`, by its index.
    Either(usize),
    /// It has a row in the working, so it is not 0.
    Row,
    /// A long division brings it down from the dividend.
    BroughtDown,
    /// Something is divided by it, so it is not 0.
    Divisor,
}

impl Cryptarithm {
    pub fn breakdown(&self) -> Breakdown {
        let mut breakdown = Breakdown {
            operations: Vec::new(),
            statements: Vec::new(),
            stated: vec![DigitSet::below(self.base); self.unknowns.len()],
            opaque: Vec::new(),
        };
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
                        operation.decimals = self.decimals(relation);
                        breakdown.add(self, operation, Ground::Relation(index));
                    }
                    None if breakdown.opaque.last() == Some(&index) => {}
                    None => breakdown.opaque.push(index),
                }
            }
            for divisor in relation.sides.iter().flat_map(|side| self.lone_divisors(side)) {
                breakdown.state(self, Ground::Divisor, divisor, |digit| digit != 0);
            }
        }
        for (index, requirement) in self.properties.iter().enumerate() {
            let Some(word) = requirement.word() else { continue };
            let units_decide = self.words[word].symbols.len() == 1
                || self.base.is_multiple_of(2)
                    && matches!(requirement.property, Property::Even | Property::Odd);
            if let (true, Some(Symbol::Unknown(units))) = (units_decide, self.words[word].at(0)) {
                let allows = |digit: u8| requirement.accepts(&digit.into());
                breakdown.state(self, Ground::Property(index), units, allows);
            }
        }
        for index in 0..self.alternatives.len() {
            if let Some((unknown, left)) = self.digits_left_by(index) {
                breakdown.state(self, Ground::Either(index), unknown, |digit| left.contains(digit));
            }
        }
        breakdown
    }

    /// The long multiplication or division without its rows: `divisor × quotient + rest = dividend`.
    pub fn whole_of_working(&self) -> Option<Operation> {
        let working = self.working.as_ref()?;
        let [left, right, result] =
            [working.left, working.right, working.result].map(|word| self.number(word));
        let (terms, total) = match working.kind {
            WorkingKind::Multiplication => (vec![vec![left, right]], result),
            WorkingKind::Division => {
                let rest = Some(self.number(*working.rows.last()?));
                let rest = rest.filter(|it| it.iter().any(|own| own.symbol != Symbol::Digit(0)));
                ([vec![right, result]].into_iter().chain(rest.map(|it| vec![it])).collect(), left)
            }
        };
        Some(Operation::new(terms, Comparison::Equal, vec![vec![total]]))
    }

    /// The letters that something is divided by.
    fn lone_divisors(&self, expr: &Expr) -> Vec<UnknownId> {
        let mut divisors = Vec::new();
        expr.visit(&mut |part| {
            let Expr::Product(_, rest) = part else { return };
            for (operator, operand) in rest {
                if let Expr::Word(word) = operand
                    && let [Symbol::Unknown(unknown)] = self.words[*word].symbols[..]
                    && *operator != Operator::Times
                {
                    divisors.push(unknown);
                }
            }
        });
        divisors
    }

    fn operation(&self, left: &Expr, comparison: Comparison, right: &Expr) -> Option<Operation> {
        let (a, b) = (self.fraction(left)?, self.fraction(right)?);
        let divides = !a.below.is_one() || !b.below.is_one();
        // Multiplying by a negative number would turn an inequality round.
        let may_turn = !a.below.taken.is_empty() || !b.below.taken.is_empty();
        if may_turn && !matches!(comparison, Comparison::Equal | Comparison::Unequal) {
            return None;
        }
        let (a, b) = (b.below.times(&a.above)?, a.below.times(&b.above)?);
        let gathered = |side: &Sum, other: &Sum| [&other.taken[..], &side.added].concat();
        let mut operation = Operation::new(gathered(&a, &b), comparison, gathered(&b, &a));
        operation.reversed = divides || !a.taken.is_empty() || !b.taken.is_empty();
        operation.expanded =
            has_brackets(left) || has_brackets(right) || divides && a.len() + b.len() > 2;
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
                if !divides && !operation.expanded && operation.result().is_some() =>
            {
                Some((*word, 0))
            }
            _ => None,
        };
        Some(operation)
    }
}

/// Whether a sum stands inside the expression.
fn has_brackets(expr: &Expr) -> bool {
    let mut has_inner_sum = false;
    expr.visit(&mut |part| {
        has_inner_sum |= matches!(part, Expr::Sum(_)) && !std::ptr::eq(part, expr)
    });
    has_inner_sum
}

impl Breakdown {
    fn state(
        &mut self,
        puzzle: &Cryptarithm,
        ground: Ground,
        unknown: UnknownId,
        allows: impl Fn(u8) -> bool,
    ) {
        let digits = (0..puzzle.base).filter(|&digit| allows(digit)).collect();
        self.stated[unknown] = self.stated[unknown] & digits;
        self.statements.push((ground, unknown, digits));
    }

    /// Keeps an operation, unless all that it does is to state digits: `JEU = 347` or `A < 5`.
    fn add(&mut self, puzzle: &Cryptarithm, operation: Operation, ground: Ground) {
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
                let ground = if comparison == Comparison::Equal && ground != Ground::BroughtDown {
                    Ground::Digit
                } else {
                    ground
                };
                for pair in pairs {
                    match pair {
                        (Symbol::Unknown(unknown), Symbol::Digit(right)) => {
                            self.state(puzzle, ground, unknown, |digit| {
                                comparison.holds(digit.cmp(&right))
                            });
                        }
                        (Symbol::Digit(left), Symbol::Unknown(unknown)) => {
                            self.state(puzzle, ground, unknown, |digit| {
                                comparison.holds(left.cmp(&digit))
                            });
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
        self.add(
            puzzle,
            Operation { written_under: under, is_brought_down: under.is_none(), ..operation },
            Ground::BroughtDown,
        );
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
            if let Some(&remainder) = working.rows.last().filter(|_| !is_product) {
                self.add(
                    puzzle,
                    less_than_divisor(puzzle.number(remainder)),
                    Ground::Relation(working.relation),
                );
            }
            self.operations.extend(puzzle.whole_of_working());
            return;
        }
        for unknown in digits.iter().filter_map(|(_, place)| place.unknown()) {
            self.state(puzzle, Ground::Row, unknown, |digit| digit != 0);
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
                Ground::Relation(working.relation),
            );
            self.add(puzzle, less_than_divisor(rest), Ground::Relation(working.relation));
            partial = next;
        }
    }
}
