//! A bench on which the tests of a technique set up a board, and read what is offered.

use std::rc::Rc;

use super::{
    board::Board,
    conclusion::Conclusion,
    equation::{Factor, Line},
    inference::Inference,
    lines,
    pace::Pace,
    sight::Sight,
};
use crate::cryptarithm::{
    notation,
    proof::{Clause, Column, Fact, Letter, Quantity, Subject},
    puzzle::Symbol,
};

pub struct Bench {
    pub subject: Subject,
    pub board: Board,
    pace: Pace,
}

impl Bench {
    pub fn new(text: &str) -> Self {
        let subject = Subject::new(notation::read(text).unwrap());
        Self { board: Board::new(&subject), subject, pace: Pace::default() }
    }

    pub fn with(mut self, name: &str, digits: &[i64]) -> Self {
        let letter =
            Letter::new(self.subject.puzzle.names().iter().position(|own| own == name).unwrap());
        self.board.apply(&self.subject, &[Fact::new(letter, digits.iter().copied().collect())]);
        self
    }

    fn sight(&self) -> Sight<'_> {
        Sight {
            subject: &self.subject,
            values: &self.board.values,
            orders: &[],
            pace: &self.pace,
            tried: Default::default(),
        }
    }

    pub fn column(&self, place: usize) -> Rc<Line> {
        Rc::new(lines::column(&self.sight(), Column { operation: 0, place }))
    }

    /// The puzzle's first operation or, if it has none, its clause.
    fn whole(&self) -> Rc<Line> {
        Rc::new(match (self.subject.operation_count(), self.subject.puzzle.relations.len()) {
            (0, 0) => Line::Clause(Clause::Property(0)),
            (0, _) => Line::Clause(Clause::Relation(0)),
            _ => lines::operation(&self.subject, 0).unwrap(),
        })
    }

    pub fn on_column(
        &self,
        place: usize,
        technique: fn(&Sight, &Rc<Line>, &mut Vec<Inference>),
    ) -> Vec<String> {
        self.on_line(&self.column(place), technique)
    }

    pub fn on_whole(&self, technique: fn(&Sight, &Rc<Line>, &mut Vec<Inference>)) -> Vec<String> {
        self.on_line(&self.whole(), technique)
    }

    fn on_line(
        &self,
        line: &Rc<Line>,
        technique: fn(&Sight, &Rc<Line>, &mut Vec<Inference>),
    ) -> Vec<String> {
        self.offers(|sight| {
            let mut offers = Vec::new();
            technique(sight, line, &mut offers);
            offers
        })
    }

    pub fn idea(&self, idea: fn(&Sight, &Rc<Line>) -> Option<Inference>) -> Vec<String> {
        self.offers(|sight| Vec::from_iter(idea(sight, &self.whole())))
    }

    /// Each as its rule and its conclusion: `parity: T 02468`.
    pub fn offers(&self, technique: impl Fn(&Sight) -> Vec<Inference>) -> Vec<String> {
        let fact = |fact: &Fact| {
            let values: String = fact.values.iter().map(|value| value.to_string()).collect();
            format!("{} {values}", self.name(&fact.quantity.into()))
        };
        let describe = |inference: Inference| {
            let conclusion = match &inference.conclusion {
                Conclusion::Facts(facts) => facts.iter().map(fact).collect::<Vec<_>>().join(", "),
                Conclusion::Relation(relation) => {
                    let terms = relation.terms.iter().map(|term| {
                        format!("{:+}{} ", term.coefficient, self.name(&term.factors[0]))
                    });
                    let terms: String = terms.collect();
                    format!(
                        "{}{:+} {:?}",
                        terms.trim_start_matches('+'),
                        relation.constant,
                        relation.sense
                    )
                }
                Conclusion::Contradiction | Conclusion::Closed => "impossible".into(),
            };
            format!("{}: {conclusion}", inference.rule.name())
        };
        technique(&self.sight()).into_iter().map(describe).collect()
    }

    pub fn name(&self, factor: &Factor) -> String {
        let names = self.subject.puzzle.names();
        let symbol = |symbol: &Symbol| match *symbol {
            Symbol::Unknown(unknown) => names[unknown].clone(),
            Symbol::Digit(digit) => digit.to_string(),
        };
        match factor {
            Factor::Single(Quantity::Letter(letter)) => names[letter.id()].clone(),
            Factor::Single(Quantity::Carry(carry)) => {
                format!("carry{}", self.subject.receiver(*carry).place)
            }
            Factor::Single(Quantity::CarryTotal(_)) => "carries".into(),
            Factor::Block(symbols) => symbols.iter().map(symbol).collect(),
        }
    }
}
