//! What a reader gets for an inference, in about the words that its claims take. Writing claims out
//! is slow, so only the moves that every reader sees, outside any case, are priced in this way.

use std::rc::Rc;

use super::{
    board::{Board, Move, Prices},
    conclusion::Conclusion,
    cost,
    equation::{Line, Side},
    inference::{Cost, Inference},
    teller::Teller,
    write,
};
use crate::cryptarithm::proof::{
    Claim, ClaimId, Clash, Column, Fact, Formula, Link, Rule, Says, Subject, Values, Voice, Warrant,
};

/// The words of a claim beside its letters and numbers: "is at most", "only … works".
const FRAME: Cost = 3;
/// An earlier fact that is recalled, or a rule of the game.
const REMINDER: Cost = 5;
/// Finding the place, for a deduction that takes thought.
const THOUGHT: Cost = 4;
/// Going through digits, where parity or a bound would say why.
const TRYING: Cost = 9;
/// Bounding a letter, where one calculation would show it.
const BOUNDING: Cost = 6;
/// Working from left to right, against the carries.
const BACKWARDS: Cost = 25;
/// Bounding both sides under a supposition, which is two arguments in one.
const BOTH_SIDES: Cost = 20;
/// Reading a 0 in front of a total, where its length shows that it is too short.
const NO_SUCH_COLUMN: Cost = 50;
/// A step that leaves many values open.
const VAGUE: Cost = 10;
/// Giving a carry a letter, which must then be kept in mind.
const NAMING: Cost = 25;
/// An argument that is longer is cut into two steps, and each word beyond costs this much more.
const WORDS_IN_A_STEP: Cost = 45;
const OVERRUN: Cost = 2;
/// In hundredths: what a word costs on the scale of the estimates.
const WORD: Cost = 130;
/// Adding up a column is what a pupil does anyway, and is quicker to read than an argument.
const WORD_OF_A_SUM: Cost = 90;

/// A finding that serves nothing is not said, and so costs nothing.
pub fn of_move(subject: &Subject, made: &Move, serving: &[Fact]) -> Cost {
    let Some(Prices { board, known }) = made.told.get() else { return made.cost };
    if let Some(known) = known.borrow().iter().find(|it| it.0 == serving) {
        return known.1;
    }
    let price = of(subject, board, &made.inference.finding_only(serving));
    known.borrow_mut().push((serving.to_vec(), price));
    price
}

pub fn of(subject: &Subject, board: &Board, inference: &Inference) -> Cost {
    let mut teller = reader_of(subject, board);
    let first = teller.known.next;
    (teller.premises, teller.conclusion) =
        (inference.premises.clone(), inference.conclusion.clone());
    write::act(&mut teller, inference);
    let claims = teller.take_claims();
    let is_recalled = |id: &&ClaimId| (teller.known.found.len()..first).contains(id);
    let recalled = claims.last().map_or(0, |last| last.rests_on.iter().filter(is_recalled).count());
    let words = claims.iter().map(words).sum::<Cost>() + REMINDER * recalled as Cost;
    let is_folded = |claim: &&Claim| claim.voice == Voice::Folded;
    let in_the_step = words - claims.iter().filter(is_folded).map(self::words).sum::<Cost>();
    let words = words + OVERRUN * in_the_step.saturating_sub(WORDS_IN_A_STEP);
    let thought = THOUGHT * Cost::from(!inference.rule.is_routine());
    let is_a_sum = |line: &Rc<Line>| matches!(**line, Line::Operation(index, _) if subject.operation(index).is_sum());
    let detour = match inference.rule {
        Rule::Combine | Rule::DigitTotal => cost::ALGEBRA,
        Rule::Substitution => cost::ALGEBRA / 2,
        Rule::Squeeze => BOUNDING,
        Rule::FewWays => TRYING,
        Rule::PlaceValue if inference.lines.iter().any(is_a_sum) && mixes_letters(inference) => {
            cost::SUM_AS_A_WHOLE + 3 * cost::ALGEBRA
        }
        // It may settle the whole puzzle, but a column is the place to narrow a letter down.
        Rule::Size if inference.lines.iter().any(is_a_sum) => {
            cost::SUM_AS_A_WHOLE * if inference.findings().is_empty() { 2 } else { 4 }
        }
        Rule::WorkOut | Rule::PlaceValue if inference.lines.iter().any(is_a_sum) => {
            cost::SUM_AS_A_WHOLE
        }
        _ => 0,
    };
    let bounds = claims.iter().filter_map(Claim::trial).flat_map(|it| &it.claims);
    let bounds = bounds.filter(|it| matches!(it.says, Says::Bound(_)));
    let detour = detour + BOTH_SIDES * Cost::from(bounds.count() > 1);
    let is_past_the_total = |column: Column| {
        subject.operation(column.operation).result().is_some_and(|it| it.len() <= column.place)
    };
    let mut columns = inference.lines.iter().filter_map(|line| line.column());
    let detour = detour + NO_SUCH_COLUMN * Cost::from(columns.any(is_past_the_total));
    let backwards = BACKWARDS * Cost::from(goes_backwards(subject, inference));
    let arithmetic = inference.lines.iter().map(|line| cost::of_arithmetic(line)).max();
    let is_vague = matches!(&inference.conclusion, Conclusion::Facts(facts) if facts.iter().all(|it| it.values.len() > 2));
    let word = if inference.rule == Rule::AddUp { WORD_OF_A_SUM } else { WORD };
    let read = words * word / 100 + thought + detour + backwards + VAGUE * Cost::from(is_vague);
    // Few words may hide much arithmetic: "only 191 × 7 + 20 = 89 × 4 + 1001 works".
    (read + arithmetic.unwrap_or(0) / 2).max(cost::of(inference) * WORD / 100)
}

/// Whether it leaves an equation with many letters, and some on each side, where the columns have few.
fn mixes_letters(inference: &Inference) -> bool {
    let Conclusion::Relation(relation) = &inference.conclusion else { return false };
    relation.terms.len() > 3 && Side::BOTH.iter().all(|&it| relation.terms_on(it).next().is_some())
}

/// Whether it finds what a column receives by taking away, where a pupil would look at the column before.
fn goes_backwards(subject: &Subject, inference: &Inference) -> bool {
    let takes_away = |column: &Column| {
        inference.rule == Rule::CarryCeiling
            || !subject.has_letters()
            || subject.operation(column.operation).is_difference()
    };
    let columns = inference.lines.iter().filter_map(|line| line.column()).filter(takes_away);
    let mut received = columns.filter_map(|column| subject.carry_into(column));
    let is_in_a_relation =
        inference.rule == Rule::CarryCeiling && inference.lines[0].column().is_none();
    is_in_a_relation
        || received
            .any(|carry| inference.findings().iter().any(|fact| fact.quantity == carry.into()))
}

/// One who has been told all that is on the board.
fn reader_of<'a>(subject: &'a Subject, board: &Board) -> Teller<'a> {
    let mut teller = Teller::new(subject, false);
    for letter in subject.letters().filter(|&letter| board.is_settled(letter)) {
        teller.known.hear(&Says::Among(Fact::new(letter, board.values[letter.id()])));
    }
    for quantity in subject.quantities() {
        let (told, values) = (teller.known.possible(quantity), board.values[quantity.index()]);
        if told != values {
            let narrowed = values | (subject.range(quantity) - told);
            let values = if quantity.is_letter() { narrowed } else { values };
            teller.known.hear(&Says::Among(Fact { quantity, values }));
        }
    }
    teller
}

fn words(claim: &Claim) -> Cost {
    let atoms = |formula: &Formula| formula.atoms().count() as Cost;
    let listed = |values: Values| values.len() as Cost;
    match &claim.says {
        _ if claim.voice == Voice::Unsaid => 0,
        _ if claim.voice == Voice::Heading => 1,
        Says::Among(fact) if fact.quantity.is_letter() && fact.values.len() == 1 => FRAME,
        Says::Among(_) => FRAME + 2,
        Says::Compare(left, link, right) => {
            let is_done = matches!(claim.warrant, Warrant::Sum { .. } | Warrant::Cancelled { .. });
            let link = Cost::from(matches!(link, Link::Passes(_) | Link::Leaves(_)));
            atoms(left) + atoms(right) + 2 + 2 * link + Cost::from(is_done)
        }
        Says::Bound(bound) => atoms(&bound.of) + atoms(&bound.worked) + FRAME + 2,
        Says::Beyond(beyond) => atoms(&beyond.worked) + 2 * FRAME + 1,
        Says::Ways(_, all) => FRAME + all.iter().map(|it| atoms(&it.left) + 2).sum::<Cost>(),
        Says::OneOf(_, values) => FRAME + values.len() as Cost,
        Says::Taken(digits) | Says::Free(digits) | Says::Barred(digits) => FRAME + listed(*digits),
        Says::Trial(trial) => trial.tried.iter().chain(&trial.claims).map(words).sum(),
        Says::Names(_) => NAMING,
        Says::Clash(Clash::Evident | Clash::Against) => 1,
        Says::Clash(_) | Says::NoLeadingZero | Says::Cases(_) => REMINDER,
        _ => 2 * REMINDER,
    }
}
