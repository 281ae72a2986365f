//! Sets out the line that a deduction reasons on, with its known values put in.

use super::{
    formulas::{atom, gathered, is_written, side, statement},
    pen::Teller,
};
use crate::cryptarithm::{
    derive::equation::{Equation, Factor, Line, Sense, Side},
    proof::{
        Atom, ClaimId, Column, Fact, Formula, Link, Product, Quantity, Says, Source, Voice,
        Warrant, each_once,
    },
    puzzle::{Entry, Place},
};

/// A column with more entries than this has its like terms gathered.
const MOST_ENTRIES: usize = 7;

/// A line as the reader has it.
#[derive(Clone)]
pub struct Quoted {
    pub id: ClaimId,
    pub left: Formula,
    pub link: Link,
    pub right: Formula,
    /// The left is worked out, and the right is what is written under the rule.
    pub has_result: bool,
}

impl Quoted {
    pub fn side(&self, side: Side) -> &Formula {
        if side == Side::Left { &self.left } else { &self.right }
    }

    /// What a column passes on, or borrows, while that is unknown.
    pub fn carry(&self) -> Option<Quantity> {
        if let Link::Passes(it) | Link::Borrows(it) = self.link { Some(it.into()) } else { None }
    }

    pub fn is_an_equation(&self) -> bool {
        !matches!(self.link, Link::Less | Link::AtMost | Link::Greater | Link::Unequal)
    }

    pub fn quantities(&self) -> Vec<Quantity> {
        each_once([self.left.quantities(), self.right.quantities()].concat())
    }

    pub fn with(&self, base: i64, values: &[(Quantity, i64)]) -> Self {
        let given = |own| values.iter().find(|it| it.0 == own).map(|it| it.1);
        Self { left: self.left.with(base, &given), right: self.right.with(base, &given), ..*self }
    }

    pub fn says(&self) -> Says {
        Says::Compare(self.left.clone(), self.link, self.right.clone())
    }
}

fn digit(place: Place) -> Atom {
    atom(&Factor::of_places(&[place]))
}

/// What is known is gathered in its place: `10 + N`, or `10 × A + 5`.
pub(super) fn known_first(formula: &Formula, base: i64) -> Formula {
    let is_known = |term: &Product| term.quantities().next().is_none();
    let (known, open) = (formula.keeping(is_known), formula.keeping(|it| !is_known(it)));
    match known.value(base).unwrap_or(0) {
        0 if !open.0.is_empty() => open,
        known if known < base => open.plus(Formula::number(known)),
        known => Formula::number(known).plus(open),
    }
}

impl Teller<'_> {
    /// Puts in the values that the inference takes as known, and those that play no part in it.
    fn put_in(&mut self, line: &Line, formula: &Formula) -> Formula {
        let reasoned_on = line.quantities(&self.subject.puzzle);
        let value = |quantity: Quantity| {
            let is_known = |it: &Fact| it.quantity == quantity && it.values.len() == 1;
            match self.premises.iter().any(is_known) || self.subject.range(quantity).len() == 1 {
                true => self.known.possible(quantity).single(),
                false => self.known.value(quantity).filter(|_| !reasoned_on.contains(&quantity)),
            }
        };
        let facts =
            formula.quantities().into_iter().filter_map(|it| Some(Fact::is(it, value(it)?)));
        let (facts, put) = (Vec::from_iter(facts), formula.with(self.base(), &value));
        self.cite(&facts);
        put
    }

    /// The line without saying it. Its `id` is not set.
    pub fn look_at(&mut self, line: &Line) -> Quoted {
        let base = self.base();
        let (left, link, right, has_result) = match line {
            Line::Column(column, _) => return self.column(line, *column),
            Line::Ending { operation, places, .. } => {
                let operation = self.subject.operation(*operation);
                let [left, right] = [&operation.left, &operation.right].map(|products| {
                    let last = |number: &Vec<Place>| {
                        atom(&Factor::of_places(&number[..number.len().min(*places)]))
                    };
                    Formula(products.iter().map(|it| Product::new(it.iter().map(last))).collect())
                });
                (left, Link::Leaves(base.pow(*places as u32)), right, operation.result().is_some())
            }
            Line::Operation(_, equation) | Line::Relation(equation) => {
                let Says::Compare(left, link, right) = statement(equation, base) else {
                    unreachable!()
                };
                let has_result = |index| self.subject.operation(index).result().is_some();
                let is_an_operation =
                    matches!(line, Line::Operation(index, _) if has_result(*index));
                (left, link, right, is_an_operation || is_written(equation, base))
            }
            Line::Clause(_) => unreachable!("a clause has no two sides"),
        };
        Quoted {
            id: 0,
            left: self.put_in(line, &left),
            link,
            right: self.put_in(line, &right),
            has_result,
        }
    }

    fn column(&mut self, line: &Line, column: Column) -> Quoted {
        let (subject, base) = (self.subject, self.base());
        let operation = subject.operation(column.operation);
        let mut sides = [Formula::default(), Formula::default()];
        for place in subject.places(column).rev() {
            let weight = Some(base.pow((place - column.place) as u32)).filter(|&it| it > 1);
            let term = |&(own, by): &Entry| {
                Product::new(
                    weight.map(Atom::Number).into_iter().chain([digit(own)]).chain(by.map(digit)),
                )
            };
            for (side, entries) in sides.iter_mut().zip(operation.column(place)) {
                side.0.extend(entries.iter().map(term));
            }
        }
        let [mut left, mut right] = sides.map(|side| self.put_in(line, &side));
        if left.0.len() + right.0.len() > MOST_ENTRIES + 1 {
            [left, right] = gathered(&left, &right, base, false);
        }
        let mut carried = |carry| {
            let put = self.put_in(line, &Formula::of(carry));
            (put.value(base), put)
        };
        let received = subject.carry_into(column).map(&mut carried).filter(|it| it.0 != Some(0));
        let received = received.map(|it| it.1).unwrap_or_default();
        let passed_on = subject.carry_out_of(column).map(|carry| (carry, carried(carry).0));
        let link = match passed_on {
            Some((carry, None)) if self.is_difference(column) => Link::Borrows(carry),
            Some((carry, None)) => Link::Passes(carry),
            _ => Link::Equal,
        };
        let has_result = operation.result().is_some();
        let tens = passed_on.and_then(|it| it.1).filter(|&it| it != 0);
        let right = right.plus(tens.map(|it| Formula::number(base * it)).unwrap_or_default());
        let right = if has_result { known_first(&right, base) } else { right };
        if !self.is_difference(column) {
            return Quoted { id: 0, left: left.plus(received), link, right, has_result };
        }
        let is_taken = operation.left[0][0].len() > column.place;
        let result = Formula(left.0.split_off(usize::from(is_taken)));
        Quoted { id: 0, left: right.minus(left).minus(received), link, right: result, has_result }
    }

    fn is_difference(&self, column: Column) -> bool {
        self.subtracts && self.subject.operation(column.operation).is_difference()
    }

    pub fn quote(&mut self, line: &Line, voice: Voice) -> Quoted {
        if let Line::Relation(relation) = line {
            return self.quote_relation(line, relation);
        }
        let quoted = self.look_at(line);
        self.set_out(line, quoted, voice)
    }

    /// Says a line that has been looked at.
    pub fn set_out(&mut self, line: &Line, quoted: Quoted, voice: Voice) -> Quoted {
        let source = match *line {
            Line::Column(column, _) if self.is_difference(column) => Source::Difference(column),
            Line::Column(column, _) => Source::Column(column),
            Line::Operation(index, _) => Source::Whole(index),
            Line::Ending { operation, places, .. } => Source::Ending(operation, places),
            Line::Relation(_) | Line::Clause(_) => return self.quote(line, voice),
        };
        let quoted =
            Quoted { id: self.claim(quoted.says(), Warrant::Line(source), voice), ..quoted };
        match line {
            Line::Ending { places: 2.., equation, .. }
                if equation.sense == Sense::Congruent(self.base())
                    && !quoted.quantities().is_empty() =>
            {
                self.next_place(&quoted)
            }
            _ => quoted,
        }
    }

    /// From "`W8 × W8` ends in 44" to "`W × 8 + 8 × W + 6` ends in 4", as `8 × 8 = 64`.
    fn next_place(&mut self, ending: &Quoted) -> Quoted {
        let (base, Link::Leaves(modulus)) = (self.base(), ending.link) else {
            return ending.clone();
        };
        let cut = |word: &Atom| match word {
            Atom::Word(symbols) if base.pow(symbols.len() as u32) == modulus => (
                Some(atom(&Factor::of_symbols(&symbols[..1]))),
                atom(&Factor::of_symbols(&symbols[1..])),
            ),
            _ => (None, word.clone()),
        };
        let known = |own| self.known.possible(own).single();
        let [(a, low_a), (b, low_b)] = [0, 1].map(|index| {
            let (first, low) = cut(&ending.left.0[0].atoms[index]);
            (first, low.with(base, &known))
        });
        let units = |low: &Atom| Atom::Number(low.value(base, &|_| None).unwrap_or(0) % base);
        let lows = Formula::product([low_a.clone(), low_b.clone()]);
        let carried = lows.value(base).unwrap_or(0) / (modulus / base) % base;
        if [&low_a, &low_b].map(units) == [Atom::Number(0), Atom::Number(0)] {
            return ending.clone();
        } else if carried > 0 {
            self.work_out(&lows, Voice::Reason);
        }
        let terms = [a.map(|a| vec![a, units(&low_b)]), b.map(|b| vec![units(&low_a), b])];
        let terms =
            terms.into_iter().flatten().chain((carried > 0).then(|| vec![Atom::Number(carried)]));
        let right =
            ending.right.lone().and_then(|it| cut(it).0).map(Formula::of).unwrap_or_default();
        let left = Formula(terms.map(Product::new).collect());
        let next = Quoted { left, link: Link::Leaves(base), right, ..*ending };
        Quoted { id: self.say(next.says(), Voice::Worked), ..next }
    }

    /// The claim that stated a relation. An order of two letters is part of that of their class.
    pub fn recall_relation(&mut self, relation: &Equation) -> Option<ClaimId> {
        let id = self.relations.iter().rfind(|it| it.0 == *relation).map(|it| it.1);
        match id {
            Some(id) => self.rest_on(id),
            None => self.cite_order(&relation.quantities()),
        }
        id
    }

    fn quote_relation(&mut self, line: &Line, relation: &Equation) -> Quoted {
        let warrant = self.recall_relation(relation).map_or(Warrant::Follows, Warrant::Restates);
        let stated = statement(relation, self.base());
        // Words with their digits put in are recognised at once.
        if matches!(warrant, Warrant::Restates(_))
            && relation.terms.iter().flat_map(|it| &it.factors).all(|it| it.places() > 1)
        {
            let quoted = self.look_at(line);
            return Quoted { id: self.claim(quoted.says(), warrant, Voice::Quote), ..quoted };
        }
        let id = self.claim(stated.clone(), warrant, Voice::Quote);
        let quoted = Quoted { id, ..self.look_at(line) };
        let terms = Side::BOTH.map(|own| side(relation, own, self.base()).0.len());
        if quoted.says() == stated
            || relation.is_linear() && relation.terms.len() <= 2 && terms[0] + terms[1] <= 3
        {
            return quoted;
        }
        // Once all is known, the numbers are shown as they stand.
        match quoted.quantities().len() {
            0 => quoted,
            1 if relation.terms.len() <= 4 => {
                self.restate(&quoted, quoted.left.clone(), quoted.right.clone())
            }
            _ => {
                for side in [&quoted.left, &quoted.right] {
                    let known = side.keeping(|it| it.quantities().next().is_none());
                    if known.has_products() {
                        self.work_out(&known, Voice::Reason);
                    }
                }
                self.gather(&quoted)
            }
        }
    }

    fn restate(&mut self, quoted: &Quoted, left: Formula, right: Formula) -> Quoted {
        let again = Quoted { left, right, has_result: false, ..*quoted };
        Quoted { id: self.claim(again.says(), Warrant::Restates(quoted.id), Voice::So), ..again }
    }

    /// Says a column again as an equation, if these values have the carry that it passes on.
    pub fn with_carry_passed(&mut self, quoted: Quoted, values: &[(Quantity, i64)]) -> Quoted {
        let is_passed = |it: &&(Quantity, i64)| Some(it.0) == quoted.carry();
        let (Link::Passes(_), Some(&(_, carried))) = (quoted.link, values.iter().find(is_passed))
        else {
            return quoted;
        };
        let right = quoted.right.plus(Formula::number(self.base() * carried));
        let exact = Quoted { link: Link::Equal, right: known_first(&right, self.base()), ..quoted };
        Quoted { id: self.say(exact.says(), Voice::Plain), ..exact }
    }

    pub fn gather(&mut self, quoted: &Quoted) -> Quoted {
        let is_exact = quoted.carry().is_none() && !matches!(quoted.link, Link::Leaves(_));
        let [left, right] = gathered(&quoted.left, &quoted.right, self.base(), is_exact);
        match quoted.link {
            Link::Leaves(by) if by != self.base() => {
                self.restate(quoted, left.minus(right), Formula::default())
            }
            _ => self.restate(quoted, left, right),
        }
    }

    /// Says a column again without the letters that cancel out. With `even_partly`, also without
    /// those that stand on both sides, as in "`C × 4` ends in `C`".
    pub fn simplify(&mut self, quoted: Quoted, even_partly: bool) -> Quoted {
        let [left, right] = gathered(&quoted.left, &quoted.right, self.base(), false);
        let (before, kept) = (quoted.quantities(), left.clone().plus(right.clone()).quantities());
        let is_on =
            |side: &Formula, own: &Quantity| side.0.iter().any(|it| it.quantities().eq([*own]));
        let stands_twice =
            before.iter().any(|it| is_on(&quoted.left, it) && is_on(&quoted.right, it));
        let has_changed = kept.len() < before.len() || even_partly && stands_twice;
        if has_changed && !quoted.left.has_words() && !quoted.right.has_words() {
            self.gather(&quoted)
        } else {
            quoted
        }
    }
}
