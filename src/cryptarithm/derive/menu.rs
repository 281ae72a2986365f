//! Gathers what the techniques offer on a board, and remembers it for the boards that look alike.

use std::{cell::OnceCell, rc::Rc};

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::{
    board::{Board, Move, Source},
    conclusion::Conclusion,
    cost,
    equation::{Line, Term},
    inference::{Cost, Inference},
    lines,
    sight::Sight,
    techniques::{self, cancel, combine, crowd, digit_total, order, rows, twins},
};
use crate::cryptarithm::{
    proof::{Carry, Clause, Column, Quantity, Subject, Values},
    puzzle::{Comparison, Ground, Place},
};

/// Combining each line with each is kept to this many of them.
const MOST_LINES_COMBINED: usize = 16;

/// The statement of a relation which is not on the board yet.
pub struct Lead {
    pub statement: Rc<Move>,
    pub relation: Rc<Source>,
}

/// A move, after the statement that it needs.
#[derive(Clone)]
pub struct Offer {
    pub lead: Option<Rc<Lead>>,
    pub next: Rc<Move>,
}

#[derive(Clone, Copy)]
pub enum Look {
    Arithmetic,
    Glance,
    Close,
}

/// A line with some values for its quantities, and the moves that each look at it has found.
pub struct Position {
    line: Rc<Line>,
    moves: [OnceCell<Vec<Rc<Move>>>; 3],
}

/// What is remembered, by the ids of its sources.
#[derive(Hash, PartialEq, Eq)]
enum Topic {
    Column(Column),
    Ending { operation: usize, places: usize },
    Position(usize),
    PlainRelation(usize),
    Ideas(usize),
    Combinations(usize, usize),
}

/// A topic, with all that it depends on.
type Key = (Topic, SmallVec<[Values; 10]>);

pub struct Menu {
    sources: FxHashMap<Rc<Line>, Rc<Source>>,
    /// Each column with its multipliers, and its source if it has none.
    columns: Vec<(Column, Vec<Quantity>, Option<Rc<Source>>)>,
    operations: Vec<Rc<Source>>,
    clauses: Vec<Rc<Source>>,
    twins: Vec<twins::Twins>,
    echoes: Vec<order::Echo>,
    rows: Vec<rows::Row>,
    worth: Vec<u32>,
    variable_lines: FxHashMap<Key, Option<Rc<Source>>>,
    positions: FxHashMap<Key, Rc<Position>>,
    leads: FxHashMap<Key, Rc<[Rc<Lead>]>>,
}

impl Offer {
    pub fn cost(&self) -> Cost {
        self.next.cost + self.lead.as_ref().map_or(0, |lead| lead.statement.cost)
    }

    pub fn moves(&self) -> impl Iterator<Item = Rc<Move>> {
        self.lead.iter().map(|lead| &lead.statement).chain([&self.next]).cloned()
    }
}

impl Menu {
    pub fn new(sight: &Sight) -> Self {
        let subject = sight.subject;
        let mut menu = Self {
            sources: FxHashMap::default(),
            columns: Vec::new(),
            operations: Vec::new(),
            clauses: Vec::new(),
            twins: twins::find(subject),
            echoes: order::find(subject),
            rows: Vec::new(),
            worth: cost::worth(subject),
            variable_lines: FxHashMap::default(),
            positions: FxHashMap::default(),
            leads: FxHashMap::default(),
        };
        for column in subject.columns() {
            let multipliers = lines::multipliers(subject, column);
            let fixed =
                multipliers.is_empty().then(|| menu.source(subject, lines::column(sight, column)));
            menu.columns.push((column, multipliers, fixed));
        }
        for line in
            (0..subject.operation_count()).filter_map(|index| lines::operation(subject, index))
        {
            let source = menu.source(subject, line);
            menu.rows.extend(rows::Row::of(&source.line, subject.base()));
            menu.operations.push(source);
        }
        let is_open = |ground| subject.breakdown.statements.iter().all(|it| it.0 != ground);
        let properties = (0..subject.puzzle.properties.len())
            .filter(|&index| is_open(Ground::Property(index)))
            .map(Clause::Property);
        let relations = subject.breakdown.opaque.iter().map(|&index| Clause::Relation(index));
        let alternatives = (0..subject.puzzle.alternatives.len())
            .filter(|&index| is_open(Ground::Either(index)))
            .map(Clause::Either);
        for clause in properties.chain(relations).chain(alternatives) {
            let source = menu.source(subject, Line::Clause(clause));
            menu.clauses.push(source);
        }
        menu
    }

    pub fn source(&mut self, subject: &Subject, line: Line) -> Rc<Source> {
        if let Some(source) = self.sources.get(&line) {
            return source.clone();
        }
        let mut quantities = line.quantities(&subject.puzzle);
        quantities.extend(lines::absorbed(subject, &line));
        let source = Rc::new(Source { id: self.sources.len(), line: Rc::new(line), quantities });
        self.sources.insert(source.line.clone(), source.clone());
        source
    }

    /// Writes repeats as products, and cancels what both sides share. An operation that only
    /// becomes shorter is not looked at again.
    pub fn shorten(&mut self, sight: &Sight) -> Vec<Inference> {
        let all: Vec<_> =
            self.operations.iter().filter_map(|it| cancel::offer(sight, &it.line)).collect();
        for inference in &all {
            let is_small = |term: &Term| term.coefficient.abs() < sight.subject.base();
            if matches!(&inference.conclusion, Conclusion::Relation(it) if it.terms.iter().all(is_small))
            {
                self.operations.retain(|it| it.line != inference.lines[0]);
                self.rows.retain(|it| it.line != inference.lines[0]);
                self.columns.retain(|it| !matches!(*inference.lines[0], Line::Operation(index, _) if index == it.0.operation));
            }
        }
        all
    }

    pub fn make_move(&mut self, sight: &Sight, inference: Inference) -> Move {
        let relations = inference.lines.iter().filter(|line| matches!(***line, Line::Relation(_)));
        let cites =
            relations.filter_map(|line| self.sources.get(line)).map(|source| source.id).collect();
        let states = match &inference.conclusion {
            Conclusion::Relation(relation) => {
                Some(self.source(sight.subject, Line::Relation(relation.clone())))
            }
            _ => None,
        };
        let (cost, gain) =
            (cost::of(&inference), cost::gain(inference.findings(), sight.values, &self.worth));
        Move { inference, cost, told: OnceCell::new(), gain, cites, states, branches: Vec::new() }
    }

    /// The lines that can be reasoned on: relations first, then columns, operations and clauses.
    pub fn lines(&mut self, sight: &Sight, board: &Board) -> Vec<Rc<Source>> {
        let subject = sight.subject;
        let mut lines = board.relations.to_vec();
        // A product of numbers that are known is done at once, and not column by column.
        let worked_out = self.rows.iter().filter_map(|row| row.worked_out(sight));
        let worked_out: SmallVec<[usize; 4]> = worked_out.collect();
        for index in 0..self.columns.len() {
            let (column, multipliers, fixed) = &self.columns[index];
            if worked_out.contains(&column.operation) && subject.width(column.operation) > 1 {
                continue;
            }
            if is_out_of_reach(sight, board, *column) {
                continue;
            }
            let source = match (*column, fixed) {
                (_, Some(source)) => Some(source.clone()),
                (column, None) => {
                    let key = key(sight, Topic::Column(column), multipliers, known);
                    self.variable_line(subject, key, || Some(lines::column(sight, column)))
                }
            };
            // N = E + 1 stands for its column.
            let mut is_restated = |source: &Rc<Source>| {
                let mut open = source.quantities.iter().filter(|&&own| sight.known(own).is_none());
                !board.relations.is_empty()
                    && open.clone().count() == 2
                    && open.all(|own| own.is_letter())
                    && self
                        .plain_relation(sight, source)
                        .is_some_and(|lead| board.has(lead.relation.id))
            };
            lines.extend(source.filter(|source| !is_restated(source)));
        }
        let has_columns = |source: &&Rc<Source>| match *source.line {
            Line::Operation(index, _) => {
                subject.width(index) > 0 && subject.operation(index).is_sum()
            }
            _ => false,
        };
        // Inside a case, a sum is read by its columns alone. So is a subtraction with no letter.
        let is_for_a_child = |source: &&Rc<Source>| {
            matches!(*source.line, Line::Operation(index, _) if subject.operation(index).is_difference())
                && !subject.has_letters()
                && subject.puzzle.working.is_none()
        };
        lines.extend(
            self.operations
                .iter()
                .filter(|source| {
                    board.depth == 0 && !is_for_a_child(source) || !has_columns(source)
                })
                .cloned(),
        );
        for index in 0..subject.operation_count() {
            for places in endings(sight, index) {
                let key = key(
                    sight,
                    Topic::Ending { operation: index, places },
                    &lines::last_letters(subject, index, places - 1),
                    known,
                );
                lines.extend(
                    self.variable_line(subject, key, || lines::ending(sight, index, places)),
                );
            }
        }
        lines.extend(self.clauses.iter().cloned());
        sight.pace.spend(1 + lines.len() / 4);
        lines
    }

    fn variable_line(
        &mut self,
        subject: &Subject,
        key: Key,
        make: impl FnOnce() -> Option<Line>,
    ) -> Option<Rc<Source>> {
        if let Some(source) = self.variable_lines.get(&key) {
            return source.clone();
        }
        let source = make().map(|line| self.source(subject, line));
        self.variable_lines.insert(key, source.clone());
        source
    }

    pub fn position(&mut self, sight: &Sight, source: &Source) -> Rc<Position> {
        let key = key(sight, Topic::Position(source.id), &source.quantities, |values| values);
        let new = || Rc::new(Position { line: source.line.clone(), moves: Default::default() });
        self.positions.entry(key).or_insert_with(new).clone()
    }

    /// `sight` is one that the position was taken from.
    pub fn moves_in<'p>(
        &mut self,
        sight: &Sight,
        position: &'p Position,
        look: Look,
    ) -> &'p [Rc<Move>] {
        position.moves[look as usize].get_or_init(|| {
            let mut inferences = Vec::new();
            let techniques = match look {
                Look::Arithmetic => techniques::BY_ARITHMETIC,
                Look::Glance => techniques::AT_A_GLANCE,
                Look::Close => techniques::ON_A_CLOSER_LOOK,
            };
            techniques
                .iter()
                .for_each(|technique| technique(sight, &position.line, &mut inferences));
            sight.pace.spend(2 + 4 * inferences.len());
            inferences
                .into_iter()
                .map(|inference| Rc::new(self.make_move(sight, inference)))
                .collect()
        })
    }

    /// What some carries tell of others.
    pub fn on_carries(&mut self, sight: &Sight, board: &Board) -> Vec<Rc<Move>> {
        let totals = board
            .relations
            .iter()
            .flat_map(|relation| &relation.quantities)
            .filter_map(|&total| digit_total::add_up_carries(sight, total));
        let inferences: Vec<_> = self
            .twins
            .iter()
            .filter_map(|twins| twins.offer(sight))
            .chain(self.echoes.iter().filter_map(|echo| echo.offer(sight)))
            .chain(totals)
            .collect();
        inferences.into_iter().map(|inference| Rc::new(self.make_move(sight, inference))).collect()
    }

    /// What the letters tell of each other, and the rows of a working.
    pub fn on_the_whole(&mut self, sight: &Sight) -> Vec<Rc<Move>> {
        sight.pace.spend(4);
        crowd::offer(sight)
            .into_iter()
            .chain(rows::offer(sight, &self.rows))
            .map(|inference| Rc::new(self.make_move(sight, inference)))
            .collect()
    }

    /// What a column says outright of two letters.
    pub fn plain_relation(&mut self, sight: &Sight, column: &Source) -> Option<Rc<Lead>> {
        let key = key(sight, Topic::PlainRelation(column.id), &column.quantities, known);
        let statements = || combine::relation(sight, &column.line).into_iter().collect();
        self.remembered_leads(sight, key, statements).first().cloned()
    }

    /// The relations that could be stated next: by an idea, or by combining two lines.
    pub fn leads(&mut self, sight: &Sight, board: &Board, lines: &[Rc<Source>]) -> Vec<Rc<Lead>> {
        let mut leads = Vec::new();
        for source in lines
            .iter()
            .filter(|source| matches!(*source.line, Line::Operation(..) | Line::Clause(_)))
        {
            // Ideas depend on the digits that are known, and on which letters may be 0.
            let outline = |values: Values| known(values) | values & Values::only(0);
            let key = key(sight, Topic::Ideas(source.id), &source.quantities, outline);
            let ideas = || {
                sight.pace.spend(20 + source.quantities.len());
                techniques::IDEAS.iter().filter_map(|idea| idea(sight, &source.line)).collect()
            };
            leads.extend(self.remembered_leads(sight, key, ideas).iter().cloned());
        }
        let is_open_in = |source: &Source, own: Quantity| {
            own.is_letter() && sight.known(own).is_none() && source.quantities.contains(&own)
        };
        let mut open = Vec::new();
        for source in lines
            .iter()
            .filter(|source| matches!(*source.line, Line::Column(..) | Line::Relation(_)))
        {
            let letters = source.quantities.iter().filter(|quantity| quantity.is_letter());
            let is_open = letters.filter(|&&letter| sight.known(letter).is_none()).count() > 1;
            if is_open && open.len() < MOST_LINES_COMBINED {
                open.push(source);
            }
        }
        for (index, a) in open.iter().enumerate() {
            for b in open[..index]
                .iter()
                .filter(|b| b.quantities.iter().any(|&shared| is_open_in(a, shared)))
            {
                let key = key(
                    sight,
                    Topic::Combinations(a.id, b.id),
                    a.quantities.iter().chain(&b.quantities),
                    known,
                );
                let combined = || combine::offer(sight, [&a.line, &b.line]);
                leads.extend(self.remembered_leads(sight, key, combined).iter().cloned());
            }
        }
        sight.pace.spend(open.len() * open.len() / 8);
        leads.retain(|lead| !board.has(lead.relation.id));
        leads
    }

    fn remembered_leads(
        &mut self,
        sight: &Sight,
        key: Key,
        find: impl FnOnce() -> Vec<Inference>,
    ) -> Rc<[Rc<Lead>]> {
        if let Some(leads) = self.leads.get(&key) {
            return leads.clone();
        }
        let lead = |inference: Inference| {
            let statement = Rc::new(self.make_move(sight, inference));
            Some(Rc::new(Lead { relation: statement.states.clone()?, statement }))
        };
        let leads: Rc<[_]> = find().into_iter().filter_map(lead).collect();
        self.leads.insert(key, leads.clone());
        leads
    }
}

/// A pupil works a product from the units, or by the size of the whole. A column that may receive any
/// carry is only of use outside a case, once what it multiplies or what it passes on is known.
fn is_out_of_reach(sight: &Sight, board: &Board, column: Column) -> bool {
    let (subject, operation) = (sight.subject, sight.subject.operation(column.operation));
    let is_open = |carry: Carry| sight.known(carry.into()).is_none();
    let is_wide = |carry: Carry| is_open(carry) && subject.range(carry.into()).len() > 2;
    let has_a_letter_to_multiply = || {
        let [multiplied, _] = operation.column(column.place);
        let mut places = multiplied.iter().flat_map(|it| [Some(it.0), it.1]).flatten();
        places.any(|it| it.unknown().is_some_and(|id| sight.values[id].len() > 1))
    };
    !operation.is_sum()
        && subject.carry_into(column).is_some_and(is_wide)
        && (board.depth > 0
            || subject.carry_out_of(column).is_none_or(is_open) && has_a_letter_to_multiply())
}

/// The lengths of the endings worth a look, in a product that has no columns yet: up to the first
/// unknown place of its factors, and one or two places more.
fn endings(sight: &Sight, index: usize) -> std::ops::Range<usize> {
    let operation = sight.subject.operation(index);
    let has_columns = sight.subject.width(index) > 0;
    if has_columns
        || sight.subject.whole_of_working == Some(index)
        || operation.is_sum()
        || operation.expanded
        || operation.comparison != Comparison::Equal
    {
        return 0..0;
    }
    let is_open = |place: &Place| place.unknown().is_some_and(|id| sight.values[id].len() > 1);
    let longest = operation.numbers().map(Vec::len).max().unwrap_or(0);
    let known =
        operation.left.iter().flatten().filter_map(|number| number.iter().position(is_open)).min();
    known.map_or(0..0, |known| known.max(1)..(known + 3).min(longest))
}

/// All that tells a known value from an unknown one.
fn known(values: Values) -> Values {
    if values.len() == 1 {
        values
    } else {
        Values::only(Values::LEAST) | Values::only(Values::MOST)
    }
}

fn key<'a>(
    sight: &Sight,
    topic: Topic,
    quantities: impl IntoIterator<Item = &'a Quantity>,
    outline: impl Fn(Values) -> Values,
) -> Key {
    (topic, quantities.into_iter().map(|&quantity| outline(sight.possible(quantity))).collect())
}
