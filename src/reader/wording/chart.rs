//! Finds every way in which the patterns of a table match the words of a sentence.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::{
    numbers::{number_at, plural_at},
    table::{Meaning, Node, Table},
    term::{Numeral, Term},
    word::{Word, is_harmless},
};
use crate::square::puzzle::Number;

/// "The sum of the square of…" goes no deeper, which keeps the stack small.
const MOST_DEPTH: usize = 24;
/// In words.
const LONGEST_STORY: usize = 12;
/// A sentence that takes more tries than this for each of its words is not read.
const TRIES_PER_WORD: usize = 20_000;

/// The word after a match, and what the match means.
pub type Match = (usize, Term);
/// The next word, and what has been captured on the way to it, by label.
type Progress = (usize, Vec<(&'static str, Term)>);

pub struct Chart<'a> {
    table: &'a Table,
    words: &'a [Word],
    found: FxHashMap<(&'static str, usize), Rc<Vec<Match>>>,
    classes: FxHashMap<(&'static str, usize), Rc<[Progress]>>,
    depth: usize,
    tries_left: usize,
}

impl<'a> Chart<'a> {
    pub fn new(table: &'a Table, words: &'a [Word]) -> Self {
        let tries_left = TRIES_PER_WORD * words.len().min(200);
        let (found, classes) = Default::default();
        Self { table, words, found, classes, depth: 0, tries_left }
    }

    /// Some matches may be missing, and so a second meaning.
    pub fn gave_up(&self) -> bool {
        self.tries_left == 0
    }

    /// The word after each match of a class.
    pub fn class(&mut self, name: &'static str, start: usize) -> Vec<usize> {
        self.through_class(name, start).iter().map(|(end, _)| *end).collect()
    }

    fn through_class(&mut self, name: &'static str, start: usize) -> Rc<[Progress]> {
        if let Some(found) = self.classes.get(&(name, start)) {
            return found.clone();
        }
        let found = self.follow(&self.table.classes[name], &[(start, Vec::new())]);
        self.classes.entry((name, start)).or_insert(found.into()).clone()
    }

    pub fn kind(&mut self, kind: &'static str, start: usize) -> Rc<Vec<Match>> {
        if let Some(found) = self.found.get(&(kind, start)) {
            return found.clone();
        } else if self.depth == MOST_DEPTH {
            self.tries_left = 0;
        }
        self.depth += 1;
        let mut matches = self.terminal(kind, start).unwrap_or_default();
        for pattern in self.table.kinds.get(kind).into_iter().flatten() {
            for (end, captured) in self.follow(&pattern.words, &[(start, Vec::new())]) {
                let meant = fill(&pattern.meaning, &captured).pop().map(|term| (end, term));
                matches.extend(meant.filter(|meant| end > start && !matches.contains(meant)));
            }
        }
        self.depth -= 1;
        self.found.entry((kind, start)).or_insert(matches.into()).clone()
    }

    fn follow(&mut self, node: &Node, from: &[Progress]) -> Vec<Progress> {
        self.tries_left = self.tries_left.saturating_sub(from.len());
        let mut reached = Vec::new();
        if self.gave_up() {
            return reached;
        }
        match node {
            Node::Words(keys) => {
                let is_next =
                    |at: usize| self.words.get(at).is_some_and(|it| keys.contains(&it.key));
                let from = from.iter().filter(|progress| is_next(progress.0));
                reached.extend(from.map(|(at, captured)| (at + 1, captured.clone())));
            }
            Node::Class(name) => {
                for (at, captured) in from {
                    let with = |(end, more): &Progress| (*end, [&captured[..], more].concat());
                    add(&mut reached, self.through_class(name, *at).iter().map(with));
                }
            }
            Node::Capture(label, kind) => {
                for (at, captured) in from {
                    let with = |(end, term): &Match| {
                        (*end, [&captured[..], &[(*label, term.clone())]].concat())
                    };
                    add(&mut reached, self.kind(kind, *at).iter().map(with));
                }
            }
            Node::Sequence(parts) => {
                for (rank, part) in parts.iter().enumerate() {
                    reached = self.follow(part, if rank == 0 { from } else { &reached });
                    if reached.is_empty() {
                        break;
                    }
                }
            }
            Node::Either(parts) => {
                parts.iter().for_each(|it| add(&mut reached, self.follow(it, from)))
            }
            Node::Optional(part) => {
                reached = self.follow(part, from);
                add(&mut reached, from.iter().cloned());
            }
            Node::Repeated(part) => {
                let mut last = from.to_vec();
                while !last.is_empty() {
                    let further = self.follow(part, &last);
                    add(&mut reached, std::mem::replace(&mut last, further));
                }
            }
        }
        reached
    }

    /// The kinds that no table can spell out.
    fn terminal(&mut self, kind: &str, start: usize) -> Option<Vec<Match>> {
        let word = self.words.get(start)?;
        let (text, nothing) = (&word.text[..], || Term::Named("nothing", Vec::new()));
        let whole = |value: i64| Term::Number(Numeral::of(Number::of(value)));
        let is_formula = text.contains(['+', '-', '×', '÷', '*', '/', '^']);
        let one = |is_met: bool, term: Term| is_met.then(|| vec![(start + 1, term)]);
        match kind {
            "number" | "fraction" => {
                let (numeral, end) = number_at(self.words, start, self.table)
                    .filter(|_| !word.is_operand || self.table.has("UNITS", &word.key))?;
                let is_met = kind == "number" || !numeral.value.is_whole();
                is_met.then(|| vec![(end, Term::Number(numeral))])
            }
            // "The star" is one thing, and "the stars" are all of them.
            "nouns" => {
                let mut nouns = self.kind("noun", start).to_vec();
                nouns.retain(|(end, _)| {
                    self.words[start..*end].iter().any(|it| it.key.ends_with('S') || it.text == "*")
                });
                Some(nouns)
            }
            "plural" => one(true, whole(plural_at(&self.words[start..], self.table)?)),
            // A typed sum is only an `expression`, which "twice" does not take.
            "operand" => {
                one(word.is_operand && !text.contains(['+', '-']), Term::Operand(text.into()))
            }
            "expression" => one(word.is_operand && is_formula, Term::Operand(text.into())),
            "it" => {
                one(self.table.has("PRONOUN", &word.key), Term::Operand(self.antecedent(start)?))
            }
            "calculation" => one(word.is_calculation, nothing()),
            "blank" if text == "?" => one(true, nothing()),
            "blank" => one(["*", "□", "_"].contains(&text), Term::Named("symbol", Vec::new())),
            "letter" => one(text.len() == 1 && text.starts_with(char::is_alphabetic), nothing()),
            "dimensions" => {
                let sides = text.split(['x', 'X', '×', '*']).map(|side| side.trim().parse().ok());
                let sides: Vec<i64> = sides.collect::<Option<_>>()?;
                one(sides.len() == 2 && sides[0] == sides[1], whole(sides[0]))
            }
            "year" => one(text.parse().is_ok_and(|it| (1800..2100).contains(&it)), nothing()),
            // The 16.1 of "Exercise 16.1", and "Q3".
            "label" => {
                one(text.starts_with(|it: char| it.is_ascii_digit()) && !is_formula, nothing())
            }
            "numbered" => one(
                word.key.strip_prefix('Q').or(word.key.strip_prefix("N°"))?.parse::<u16>().is_ok(),
                nothing(),
            ),
            "story" => {
                let is_told =
                    |&at: &usize| is_harmless(self.words, at) && self.words[at].text != ",";
                let told = (start..self.words.len()).take(LONGEST_STORY).take_while(is_told);
                Some(told.map(|at| (at + 1, nothing())).collect())
            }
            _ => None,
        }
    }

    /// "It" is the last operand before it, if that is the only one of several places.
    fn antecedent(&self, at: usize) -> Option<String> {
        let mut operands = self.words[..at].iter().rev().filter(|word| word.is_operand);
        let is_long = |word: &&Word| word.text.chars().nth(1).is_some();
        let last = operands.next().filter(is_long)?;
        operands.filter(is_long).all(|other| other.text == last.text).then(|| last.text.clone())
    }
}

fn add(reached: &mut Vec<Progress>, more: impl IntoIterator<Item = Progress>) {
    for progress in more {
        if !reached.contains(&progress) {
            reached.push(progress);
        }
    }
}

fn fill(meaning: &Meaning, captured: &[(&str, Term)]) -> Vec<Term> {
    match meaning {
        Meaning::Captured(label) => {
            captured.iter().filter(|it| it.0 == *label).map(|it| it.1.clone()).collect()
        }
        Meaning::Number(number) => vec![Term::Number(Numeral::of(Number::of(*number)))],
        Meaning::Named(name, arguments) => {
            let mut arguments = arguments.iter().flat_map(|argument| fill(argument, captured));
            match *name {
                "first-of" => arguments.next().into_iter().collect(),
                _ => vec![Term::Named(name, arguments.collect())],
            }
        }
    }
}
