//! Makes one move after another without opening a case, each time the one that tells most for its cost.

use std::{cmp::Reverse, rc::Rc};

use super::{
    board::{Board, Move, Needs, Source},
    conclusion::Conclusion,
    equation::{Equation, Line, Sense},
    inference::{Inference, Plan},
    listing::Choice,
    menu::{Lead, Look, Menu, Offer, Position},
    outlook::Outlook,
    pace::Pace,
    route::Route,
    sight::Sight,
    techniques::answer,
    telling::ways::LARGEST_POOL,
    trial::{MOST_TRIALS, attempt},
};
use crate::{
    cryptarithm::{
        proof::{Fact, Letter, Quantity, Rule, Subject, Values, letters_in},
        puzzle::Fault,
    },
    explanation::Grade,
};

/// Yields are gains for a hundred of cost. A move this good is made without looking further.
const OBVIOUS: u32 = 130;
/// Under this, it is worth looking for an idea or a combination.
pub const FAIR: u32 = 60;
/// Under this, a move is made only in the hope of a better one.
pub const TELLING: u32 = 22;

/// A row of a table has room for this many ways in which its case fails.
const MOST_FAILURES_IN_A_ROW: usize = 2;

/// The work of checking a whole solution.
const CHECK_WORK: usize = 30;

pub type Filter<'a> = &'a dyn Fn(&Inference) -> bool;

/// What a case must come to, if it does not fail.
#[derive(Clone, Copy, PartialEq)]
pub enum Aim {
    Solutions,
    Answer,
}

/// What stays the same throughout a proof.
#[derive(Clone, Copy)]
pub struct Setting<'a> {
    pub subject: &'a Subject,
    pub outlook: &'a Outlook,
    pub orders: &'a [[Letter; 2]],
    pub pace: &'a Pace,
    pub aim: Aim,
    pub ceiling: Grade,
}

pub struct Stepper<'a> {
    pub setting: Setting<'a>,
    pub menu: Menu,
}

impl<'a> Setting<'a> {
    pub fn sight<'b>(self, board: &'b Board) -> Sight<'b>
    where
        'a: 'b,
    {
        Sight {
            subject: self.subject,
            values: &board.values,
            orders: self.orders,
            pace: self.pace,
            tried: Default::default(),
        }
    }
}

/// Closing a case beats any gain, and the cheapest way to close it is the best.
pub fn yield_of(offer: &Offer) -> u32 {
    match offer.next.inference.conclusion {
        Conclusion::Contradiction | Conclusion::Closed => u32::MAX - offer.cost(),
        Conclusion::Facts(_) | Conclusion::Relation(_) => {
            100 * offer.next.gain / offer.cost().max(1)
        }
    }
}

impl Stepper<'_> {
    /// Makes some moves, each followed by what it leaves no choice about.
    pub fn play(&mut self, route: &mut Route, moves: impl IntoIterator<Item = Rc<Move>>) {
        for next in moves {
            if !route.is_closed {
                route.push(self.setting.subject, next);
                self.follow_up(route);
            }
        }
    }

    pub fn follow_up(&mut self, route: &mut Route) {
        let subject = self.setting.subject;
        self.setting.pace.spend(1 + subject.ranges.len() / 32);
        while !route.is_closed
            && let Some(letter) = route.board.cornered(subject)
        {
            if let Some(next) = self.by_arithmetic(&route.board, letter) {
                route.push(subject, next);
                continue;
            }
            let sight = self.setting.sight(&route.board);
            let fact = sight.fact(letter.into());
            let (rule, conclusion) = match fact.values.is_empty() {
                true => (Rule::NoDigitLeft, Conclusion::Contradiction),
                false => (Rule::OneDigitLeft, Conclusion::Facts(vec![fact])),
            };
            let next = self.menu.make_move(
                &sight,
                Inference::new(rule, Plan::DigitsLeft(letter), vec![fact], conclusion),
            );
            route.push(subject, Rc::new(next));
        }
        if route.board.depth == 0 && !route.is_closed {
            // `E = 1` is taken as the digit of E as soon as it is stated.
            let sight = self.setting.sight(&route.board);
            let digit =
                route.board.relations.iter().filter(|it| gives_a_digit(&it.line)).find_map(|it| {
                    let position = self.menu.position(&sight, it);
                    self.menu.moves_in(&sight, &position, Look::Arithmetic).first().cloned()
                });
            if let Some(next) = digit {
                return self.play(route, [next]);
            }
            let columns = self
                .menu
                .lines(&sight, &route.board)
                .into_iter()
                .filter(|source| source.line.column().is_some());
            let leads: Vec<_> =
                columns.filter_map(|column| self.menu.plain_relation(&sight, &column)).collect();
            leads
                .iter()
                .map(|lead| &lead.statement)
                .for_each(|statement| route.push(subject, statement.clone()));
        }
    }

    /// In a row, a line that gives a letter its digit is plainer than all that rules out its others.
    fn by_arithmetic(&mut self, board: &Board, letter: Letter) -> Option<Rc<Move>> {
        let (own, mut wider) =
            (Quantity::from(letter), Some(board).filter(|it| it.is_in_a_row)?.clone());
        let mut work_out = |values: Values, is_wanted: Filter| {
            wider.values[letter.id()] = values;
            let sight = self.setting.sight(&wider);
            let lines = self.menu.lines(&sight, &wider);
            lines.iter().filter(|it| it.quantities.contains(&own)).find_map(|source| {
                let position = self.menu.position(&sight, source);
                let moves = self.menu.moves_in(&sight, &position, Look::Arithmetic);
                moves.iter().find(|it| is_wanted(&it.inference)).cloned()
            })
        };
        let digit =
            |it: &Inference| it.findings().iter().find(|it| it.quantity == own).map(|it| it.values);
        let range = self.setting.subject.range(own);
        let next = work_out(range, &|it| digit(it).is_some())?;
        match digit(&next.inference)? {
            values if values == board.values[letter.id()] => Some(next),
            values => work_out(range - values, &|it| it.conclusion == Conclusion::Contradiction),
        }
    }

    /// Goes on until the case is closed, the goal is met, or no move yields at least `least`.
    pub async fn advance(
        &mut self,
        route: &mut Route,
        goal: Option<&Needs>,
        least: u32,
        work_limit: u64,
    ) {
        self.advance_by(route, goal, least, work_limit, &|_| true).await
    }

    /// The same, with only some moves.
    pub async fn advance_by(
        &mut self,
        route: &mut Route,
        goal: Option<&Needs>,
        least: u32,
        work_limit: u64,
        is_allowed: Filter<'_>,
    ) {
        while !route.is_closed
            && goal.is_none_or(|goal| !route.board.meets(goal))
            && self.setting.pace.spent() < work_limit
        {
            self.setting.pace.pause_if_due().await;
            let best = self
                .offers(&route.board, goal.is_none(), OBVIOUS, is_allowed)
                .into_iter()
                .filter(|offer| is_allowed(&offer.next.inference))
                .min_by_key(|offer| Reverse(yield_of(offer)));
            match best.filter(|offer| yield_of(offer) >= least) {
                Some(offer) => self.play(route, offer.moves()),
                None => return,
            }
        }
    }

    /// The moves that find something. It looks no further once one that is allowed yields `enough`.
    pub fn offers(
        &mut self,
        board: &Board,
        may_close: bool,
        enough: u32,
        is_allowed: Filter,
    ) -> Vec<Offer> {
        let sight = self.setting.sight(board);
        let lines = self.menu.lines(&sight, board);
        let plain = |next: Rc<Move>| Offer { lead: None, next };
        let closing = may_close.then(|| self.closing(&sight, &lines)).flatten();
        let mut offers: Vec<_> =
            closing.map(|it| plain(Rc::new(self.menu.make_move(&sight, it)))).into_iter().collect();
        let reaches = |offers: &[Offer], least| {
            offers.iter().any(|offer| yield_of(offer) >= least && is_allowed(&offer.next.inference))
        };
        if reaches(&offers, enough) {
            return offers;
        }
        let positions: Vec<_> = lines.iter().map(|line| self.menu.position(&sight, line)).collect();
        self.add_offers(&sight, &positions, None, Look::Arithmetic, &mut offers);
        if board.depth > 0 && reaches(&offers, enough) {
            return offers;
        }
        self.add_offers(&sight, &positions, None, Look::Glance, &mut offers);
        offers.extend(self.menu.on_carries(&sight, board).into_iter().map(plain));
        // The first moves of a proof are those that every reader sees.
        let enough = if board.depth == 0 { enough.max(4 * OBVIOUS) } else { enough };
        // The very first may be the leading 1, which takes a closer look.
        let has_begun = sight.subject.letters().any(|letter| sight.known(letter.into()).is_some());
        if has_begun && reaches(&offers, enough) {
            return offers;
        }
        self.add_offers(&sight, &positions, None, Look::Close, &mut offers);
        offers.retain(|it| board.depth == 0 || !hides_cases(&sight, &it.next.inference));
        offers.extend(self.menu.on_the_whole(&sight).into_iter().map(plain));
        if reaches(&offers, if enough > OBVIOUS { enough } else { FAIR }) {
            return offers;
        }
        // A row of a table could not show where a new relation comes from.
        let leads =
            if board.depth == 0 { self.menu.leads(&sight, board, &lines) } else { Vec::new() };
        for lead in leads {
            let position = [self.menu.position(&sight, &lead.relation)];
            let mut own = Vec::new();
            for look in [Look::Arithmetic, Look::Glance, Look::Close] {
                self.add_offers(&sight, &position, Some(&lead), look, &mut own);
            }
            // The digit total is a long way round, unless it settles something at once.
            let settles = |offer: &Offer| {
                let is_settled = |it: &Fact| (it.values & sight.possible(it.quantity)).len() <= 2;
                offer.next.inference.findings().iter().all(is_settled)
                    || self.setting.aim == Aim::Answer
            };
            offers.extend(
                own.into_iter()
                    .filter(|it| lead.statement.inference.rule != Rule::DigitTotal || settles(it)),
            );
            if may_close && self.can_answer(&sight) && !gives_a_digit(&lead.relation.line) {
                let lines: Vec<_> = [&lead.relation]
                    .into_iter()
                    .chain(&lines)
                    .map(|source| source.line.clone())
                    .collect();
                let answer =
                    answer::by_relations(&sight, self.setting.outlook, &lines).or_else(|| {
                        answer::by_digits(&sight, self.setting.outlook, Some(&lead.relation.line))
                    });
                offers.extend(answer.map(|it| Offer {
                    lead: Some(lead.clone()),
                    next: Rc::new(self.menu.make_move(&sight, it)),
                }));
            }
        }
        if offers.is_empty() && may_close {
            offers.extend(
                failed_check(&sight).map(|it| plain(Rc::new(self.menu.make_move(&sight, it)))),
            );
        }
        offers
    }

    fn add_offers(
        &mut self,
        sight: &Sight,
        positions: &[Rc<Position>],
        lead: Option<&Rc<Lead>>,
        look: Look,
        offers: &mut Vec<Offer>,
    ) {
        for position in positions {
            for next in self.menu.moves_in(sight, position, look) {
                if next.gain > 0 || matches!(next.inference.conclusion, Conclusion::Contradiction) {
                    offers.push(Offer { lead: lead.cloned(), next: next.clone() });
                }
            }
        }
    }

    /// With `max` or `min`, the best value comes first.
    fn can_answer(&self, sight: &Sight) -> bool {
        let puzzle = &sight.subject.puzzle;
        self.setting.aim == Aim::Answer
            && puzzle
                .extreme
                .iter()
                .all(|(_, expr)| sight.unknown(letters_in(puzzle, &expr.words())).is_empty())
    }

    fn closing(&self, sight: &Sight, lines: &[Rc<Source>]) -> Option<Inference> {
        if self.setting.aim == Aim::Solutions {
            return worked(sight, self.setting.outlook)
                .or_else(|| solved(sight, self.setting.outlook, lines));
        }
        let lines = || {
            Vec::from_iter(lines.iter().map(|it| it.line.clone()).filter(|it| !gives_a_digit(it)))
        };
        let outlook = Some(self.setting.outlook).filter(|_| self.can_answer(sight))?;
        answer::by_digits(sight, outlook, None)
            .or_else(|| answer::by_relations(sight, outlook, &lines()))
    }
}

fn gives_a_digit(line: &Line) -> bool {
    matches!(line, Line::Relation(it) if it.terms.len() == 1 && it.is_linear() && it.sense == Sense::Equal)
}

/// Whether a case would fail in more ways than its row can give. They are better made cases themselves.
fn hides_cases(sight: &Sight, inference: &Inference) -> bool {
    let Some(listing) =
        inference.plan.listing().filter(|_| inference.conclusion == Conclusion::Contradiction)
    else {
        return false;
    };
    let open = sight.unknown(listing.line.quantities(&sight.subject.puzzle));
    let letters = open.iter().filter(|it| it.is_letter());
    let pool = letters.clone().fold(Values::NONE, |pool, &it| pool | sight.possible(it));
    let is_a_sum = listing.line.equation().is_some_and(Equation::is_linear);
    let have_the_pool =
        letters.clone().all(|&it| (pool - Values::only(0)).is_within(sight.possible(it)));
    let is_a_pair = letters.clone().count() == 2
        && open.len() == 2
        && listing.line.equation().is_some_and(|it| {
            open.iter().all(|&own| it.coefficient(own).abs() < sight.subject.base())
        });
    let is_seen_at_once = is_a_sum
        && have_the_pool
        && (pool.len() <= LARGEST_POOL || letters.count() < 2 || is_a_pair);
    let is_a_test = listing.line.equation().is_none() && open.len() == 1;
    !is_seen_at_once && !is_a_test && listing.groups().len() > MOST_FAILURES_IN_A_ROW
}

fn all_facts(sight: &Sight) -> Vec<Fact> {
    sight.subject.letters().map(|letter| sight.fact(letter.into())).collect()
}

/// The operands of a working are known, and doing it fills in all the rest.
fn worked(sight: &Sight, outlook: &Outlook) -> Option<Inference> {
    let puzzle = &sight.subject.puzzle;
    let working = puzzle.working.as_ref().filter(|_| puzzle.extreme.is_none())?;
    let mut operands = sight.subject.operands().into_iter().map(|words| letters_in(puzzle, &words));
    let mut needed = operands.find(|letters| sight.unknown(letters.iter().copied()).is_empty())?;
    let inside = letters_in(
        puzzle,
        &[&[working.left, working.right, working.result][..], &working.rows].concat(),
    );
    needed.extend(sight.subject.letters().map(Quantity::from).filter(|it| !inside.contains(it)));
    sight.unknown(needed.iter().copied()).is_empty().then_some(())?;
    let plan = Plan::Solved(vec![outlook.example(sight)?]);
    Some(Inference::new(Rule::Check, plan, sight.known_facts(&needed), Conclusion::Closed))
}

/// Every way to give the last letters their digits is a solution.
fn solved(sight: &Sight, outlook: &Outlook, lines: &[Rc<Source>]) -> Option<Inference> {
    let puzzle = &sight.subject.puzzle;
    let letters = sight.subject.letters().map(Quantity::from);
    let open: Vec<_> = letters.filter(|&letter| sight.known(letter).is_none()).take(5).collect();
    if open.len() > 4 || sight.combinations(&open) > 3 * MOST_TRIALS {
        return None;
    }
    let knows_all = outlook.seek.is_none() && puzzle.extreme.is_none();
    let mut solutions = Vec::new();
    sight.each_way(&open, &mut |way| {
        let supposing = sight.trying(way);
        let digits = supposing.digits();
        sight.pace.spend(if knows_all { 1 } else { CHECK_WORK });
        let is_solution = if knows_all {
            outlook.solutions.contains(&digits)
        } else {
            puzzle.verify(&digits).is_ok()
        };
        // An order, or the aim to do better than an example, is no rule of the puzzle.
        let mut supposed = lines.iter().filter(|source| matches!(&*source.line, Line::Relation(relation) if relation.sense == Sense::Less));
        let is_kept = is_solution
            && sight.allows(&digits)
            && supposed.all(|source| {
                attempt(&supposing, &source.line, Choice::new(), false).verdict.is_ok()
            });
        (is_kept && solutions.len() < MOST_TRIALS).then(|| solutions.push(digits))
    })?;
    (!solutions.is_empty()).then(|| {
        Inference::new(Rule::Check, Plan::Solved(solutions), all_facts(sight), Conclusion::Closed)
    })
}

/// All the digits are known, and break a rule that no line expresses.
fn failed_check(sight: &Sight) -> Option<Inference> {
    if sight.subject.letters().any(|letter| sight.known(letter.into()).is_none()) {
        return None;
    }
    sight.pace.spend(CHECK_WORK);
    let fault = sight
        .subject
        .puzzle
        .verify(&sight.digits())
        .err()
        .filter(|&fault| fault != Fault::TooLarge)?;
    Some(Inference::new(
        Rule::FailedCheck,
        Plan::FailedCheck(sight.digits(), fault),
        all_facts(sight),
        Conclusion::Contradiction,
    ))
}
