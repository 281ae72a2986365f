//! Turns the planner's moves into a proof, with what must be said before and after them.

use super::{
    board::Run,
    conclusion::Conclusion,
    equation::{Factor, Line, Sense},
    inference::{Inference, Plan},
    listing::{Basis, Failure, Trial},
    pruning::prune,
    teller::{Teller, statement},
    telling::{endings, lists},
    trial::MOST_TRIALS,
};
use crate::cryptarithm::proof::{
    Act, Case, Claim, ClaimId, Deduction, Fact, Letter, Obstacle, Proof, Quantity, Reading, Rule,
    Says, Solution, Source, Subject, Voice, Warrant, Way, in_order,
};

/// A case that takes more deductions than this, routine aside, is never folded away if it alone holds.
const MOST_FOLDED_AWAY: usize = 3;

/// Nor is one that its row has no room for, while the deductions and rows on show are this few.
const MOST_IN_THE_OPEN: usize = 16;

/// A proof with more cases than this is looked through, and not read out.
const MOST_CASES_FOR_A_CLASS: usize = 40;

/// A case of this few deductions in all always has room.
const SHORT_CASE: usize = 8;

/// An inference that is kept, with its cases.
pub struct Planned {
    pub inference: Inference,
    pub cases: Vec<(Way, Vec<Planned>)>,
    /// The case from which the reasoning goes on once the others have failed.
    kept: Option<Way>,
}

impl Planned {
    pub fn new(rule: Rule, plan: Plan) -> Self {
        Self {
            inference: Inference::new(rule, plan, Vec::new(), Conclusion::Closed),
            cases: Vec::new(),
            kept: None,
        }
    }
}

fn every(planned: &[Planned]) -> Vec<&Inference> {
    let mut all = Vec::new();
    for own in planned {
        all.push(&own.inference);
        own.cases.iter().for_each(|case| all.extend(every(&case.1)));
    }
    all
}

/// How many cases it comes to that do not split again.
fn innermost(planned: &[Planned]) -> usize {
    planned.iter().flat_map(|it| &it.cases).map(|it| innermost(&it.1)).sum::<usize>().max(1)
}

pub fn planned(run: &Run, is_outermost: bool) -> Vec<Planned> {
    let mut all = Vec::new();
    add(&mut all, run, is_outermost);
    all
}

fn add(all: &mut Vec<Planned>, run: &Run, is_outermost: bool) {
    for (made, findings) in &run.moves {
        // A number that is worked out is written in whole.
        let is_a_number = made.inference.rule == Rule::WorkOut
            && matches!(made.inference.lines[..], [ref only] if matches!(**only, Line::Operation(..)));
        let findings = if is_a_number { made.inference.findings() } else { findings };
        let inference = made.inference.finding_only(findings);
        let cases = made.branches.iter().map(|it| (it.assumed.clone(), planned(&it.run, false)));
        let mut own = Planned { inference, cases: cases.collect(), kept: None };
        let Some(index) = is_outermost.then(|| continuation(&own, all)).flatten() else {
            all.push(own);
            continue;
        };
        own.kept = Some(own.cases.remove(index).0);
        if own.inference.rule == Rule::Split {
            own.inference.rule = Rule::Supposition;
        }
        all.push(own);
        add(all, &made.branches[index].run, true);
    }
}

/// The only case that holds, if its table has no room for it: the reasoning goes on from it in the open.
fn continuation(split: &Planned, before: &[Planned]) -> Option<usize> {
    if split.inference.rule == Rule::Greedy {
        return split.cases.len().checked_sub(1);
    }
    let may_hold =
        |it: &&Inference| !it.plan.solutions().is_empty() || matches!(it.plan, Plan::Stop(_));
    let mut holding =
        split.cases.iter().enumerate().filter(|it| every(&it.1.1).iter().any(may_hold));
    let (Some((index, case)), None) = (holding.next(), holding.next()) else { return None };
    let length = |own: &Planned| usize::from(!own.inference.rule.is_routine()) + own.cases.len();
    let above: usize = before.iter().chain([split]).map(length).sum();
    let added: usize = case.1.iter().map(length).sum();
    let has_room = every(&case.1).len() <= SHORT_CASE || above + added <= MOST_IN_THE_OPEN;
    let mut thoughts = case.1.iter().map(|own| &own.inference).filter(|it| !it.rule.is_routine());
    let count = thoughts.clone().count();
    let fits = count <= 1 && thoughts.all(Inference::is_brief);
    // A teacher works the case that leads to the solution, where its table could only sum it up.
    let is_summed_up = split.cases.len() + innermost(&case.1) > MOST_TRIALS
        && innermost(&case.1) > 1
        && innermost(std::slice::from_ref(split)) <= MOST_CASES_FOR_A_CLASS;
    (count > MOST_FOLDED_AWAY || is_summed_up || !fits && has_room).then_some(index)
}

/// Adds how the puzzle is read, the order of each class of letters just before it is first used,
/// and a summary of the cases.
pub fn proof(
    subject: &Subject,
    granted: &[Fact],
    classes: &[Vec<Letter>],
    mut planned: Vec<Planned>,
) -> Proof {
    let mut orders = 1u64;
    for class in classes {
        let uses = |outer| {
            every(std::slice::from_ref(outer)).iter().any(|it| uses_order(subject, it, class))
        };
        if let Some(index) = planned.iter().position(uses) {
            planned.insert(
                index,
                Planned::new(Rule::Interchangeable, Plan::Interchangeable(class.clone())),
            );
            orders = (1..=class.len() as u64).fold(orders, u64::saturating_mul);
        }
    }
    let mut teller =
        Teller::new(subject, every(&planned).iter().all(|it| suits_a_difference(subject, it)));
    for &Fact { quantity, values } in granted {
        let left = values & teller.known.possible(quantity);
        let values = if left.len() == 1 { left } else { values & subject.range(quantity) };
        teller.claim(Says::Among(Fact { quantity, values }), Warrant::Supposed, Voice::Told);
    }
    let (granted, mut deductions) = (teller.take_claims(), tell(teller, &planned));
    prune(&mut deductions, granted.len());
    let all = in_order(&deductions);
    let unworked = all.iter().filter(|it| matches!(it.act, Act::Stops(_))).count();
    let mut solutions: Vec<Solution> = Vec::new();
    for solution in all.iter().flat_map(|it| it.act.solutions()) {
        if !solutions.contains(solution) {
            solutions.push(solution.clone());
        }
    }
    let readings = readings(subject, &all)
        .into_iter()
        .map(|it| Deduction::bare(Rule::Reading, Act::Reads(it)));
    let summary = match all.first().and(deductions.last()).map(|last| &last.act) {
        Some(Act::Splits) if unworked > 0 => {
            Some((Rule::Search, Act::Stops(Obstacle::OtherCases(unworked))))
        }
        Some(Act::Outdoes(_)) => Some((Rule::Summary, Act::SumsUp { solutions, orders: 1 })),
        Some(act)
            if *act == Act::Splits
                || matches!(act, Act::Solves(_))
                    && orders > 1
                    && !subject.puzzle.has_question() =>
        {
            Some((Rule::Summary, Act::SumsUp { solutions, orders }))
        }
        _ => None,
    };
    deductions.extend(summary.map(|(rule, act)| Deduction::bare(rule, act)));
    Proof { granted, deductions: readings.chain(deductions).collect() }
}

/// A subtraction is worked as one if each of its columns gives its missing digit at once.
fn suits_a_difference(subject: &Subject, inference: &Inference) -> bool {
    let is_in_one = |line: &Line| match *line {
        Line::Column(column, _) => subject.operation(column.operation).is_difference(),
        Line::Operation(index, _) => subject.operation(index).is_difference(),
        _ => false,
    };
    let is_direct = matches!(inference.rule, Rule::AddUp | Rule::WorkOut)
        && inference.lines.iter().all(|it| it.column().is_some());
    inference.rule != Rule::Twins
        && (is_direct || !inference.lines.iter().any(|line| is_in_one(line)))
}

/// The letters that tell the cases of a split apart: as few as will do, those that its claims try
/// first, and then in the order of its line.
fn telling_apart(subject: &Subject, plan: &Plan, claims: &[Claim]) -> Option<Vec<Quantity>> {
    let listing = plan.listing()?;
    let mut fitting =
        listing.trials.iter().filter(|it| it.verdict.is_ok()).map(|it| &it.tried[0].0);
    if let Some(number @ Factor::Block(_)) = fitting.next()
        && fitting.all(|it| it == number)
        && listing
            .trials
            .iter()
            .all(|it| !it.has_pair() && (it.verdict.is_err() || it.forced.is_empty()))
    {
        return Some(number.quantities().collect());
    }
    let mut quantities = listing.line.quantities(&subject.puzzle);
    quantities.retain(|own| listing.ways().any(|way| way.iter().any(|it| it.0 == *own)));
    let tried = claims.iter().filter(|it| it.voice == Voice::Try).filter_map(|it| it.says.fact());
    let tried = Vec::from_iter(tried.map(|it| it.quantity));
    let is_a_divisor = |own: &Quantity| matches!(&listing.basis, Basis::Divisors { number, .. } if number.single() == Some(*own));
    let goes_in =
        |own: Quantity| matches!(&*listing.line, Line::Column(_, it) if it.coefficient(own) > 0);
    let is_added = |own: Quantity| own.is_letter() && goes_in(own);
    // A pupil tries what goes into a column, its carry included, and works out what comes of it.
    let adds_a_letter = tried.is_empty() && quantities.iter().any(|&it| is_added(it));
    let is_spoken_of = |own: &Quantity| {
        let mut refused = claims.iter().filter_map(Claim::trial).flat_map(|it| &it.tried);
        tried.contains(own)
            || is_a_divisor(own)
            || tried.is_empty()
                && refused.any(|it| it.says.fact().is_some_and(|it| it.quantity == *own))
    };
    quantities
        .sort_by_key(|it| (adds_a_letter && !goes_in(*it), !it.is_letter(), !is_spoken_of(it)));
    let are_enough = |kept: &[Quantity]| {
        let seen = |way: &Way| {
            Way::from_iter(
                kept.iter().filter_map(|own| way.iter().copied().find(|it| it.0 == *own)),
            )
        };
        let all: Vec<_> = listing.ways().map(seen).collect();
        all.iter().enumerate().all(|(index, own)| !own.is_empty() && !all[..index].contains(own))
    };
    // Where no trial shows how, a column gives its result or one letter that it adds, and not both.
    let mut gives_a_letter = false;
    for index in (0..quantities.len()).rev() {
        let dropped = quantities.remove(index);
        if are_enough(&quantities) && !(tried.is_empty() && gives_a_letter && is_added(dropped)) {
            gives_a_letter |= dropped.is_letter();
        } else {
            quantities.insert(index, dropped);
        }
    }
    Some(quantities)
}

/// What a case supposes: first what is tried, then what that gives.
fn suppose(teller: &mut Teller, way: &Way, tried: Option<&[Quantity]>) -> Vec<Claim> {
    let is_tried = |own: Quantity| tried.is_none_or(|it| it.contains(&own));
    let mut way = way.clone();
    way.sort_by_key(|it| (!is_tried(it.0), !it.0.is_letter()));
    for (quantity, value) in way {
        let voice = if is_tried(quantity) { Voice::Try } else { Voice::So };
        teller.claim(Says::Among(Fact::is(quantity, value)), Warrant::Supposed, voice);
    }
    teller.take_claims()
}

fn tell(mut teller: Teller, planned: &[Planned]) -> Vec<Deduction> {
    let (mut deductions, mut said) = (Vec::new(), Vec::<(ClaimId, Says)>::new());
    for Planned { inference, cases, kept } in planned {
        // The reader may have got there before the planner did, even to a contradiction.
        let is_cornered = |letter: &Letter| teller.known.possible(*letter).is_empty();
        if let Some(letter) = teller.subject.letters().find(is_cornered) {
            endings::digits_left(&mut teller, letter);
            let claims = teller.take_claims();
            deductions
                .push(Deduction { claims, ..Deduction::bare(Rule::NoDigitLeft, Act::Claims) });
            break;
        }
        // A line is quoted with the last digit that a letter has left, so that is said first.
        let quoted = inference.lines.iter().flat_map(|it| it.quantities(&teller.subject.puzzle));
        for letter in Vec::from_iter(quoted.filter_map(Quantity::letter)) {
            let is_sought = inference.findings().iter().any(|it| it.quantity == letter.into());
            if !is_sought
                && inference.rule == Rule::AddUp
                && teller.known.possible(letter).len() == 1
                && teller.known.value(letter).is_none()
            {
                endings::digits_left(&mut teller, letter);
                let claims = teller.take_claims();
                deductions
                    .push(Deduction { claims, ..Deduction::bare(Rule::OneDigitLeft, Act::Claims) });
            }
        }
        let is_known = |fact: &Fact| {
            let possible = teller.known.possible(fact.quantity);
            possible.is_within(fact.values)
                && (possible.len() > 1 || teller.known.value(fact.quantity).is_some())
                && !possible.is_empty()
        };
        if inference.rule.lesson().is_some()
            && !inference.findings().is_empty()
            && inference.findings().iter().all(is_known)
        {
            continue;
        }
        (teller.premises, teller.conclusion) =
            (inference.premises.clone(), inference.conclusion.clone());
        // An earlier argument may have stated a relation on its way.
        if let Conclusion::Relation(relation) = &inference.conclusion
            && let stated = statement(relation, teller.base())
            && let Some(&(id, _)) = said.iter().find(|it| it.1 == stated)
        {
            teller.keep(relation, id);
            continue;
        }
        let first = teller.known.next;
        let mut act = act(&mut teller, inference);
        let claims = teller.take_claims();
        let is_deduced = |it: &(ClaimId, &Claim)| it.1.voice == Voice::So;
        said.extend((first..).zip(&claims).filter(is_deduced).map(|it| (it.0, it.1.says.clone())));
        let tried = (!cases.is_empty() || kept.is_some())
            .then(|| telling_apart(teller.subject, &inference.plan, &claims))
            .flatten();
        let case = |(way, inner): &(Way, Vec<Planned>)| {
            let mut inside = teller.clone();
            inside.is_in_a_case = true;
            if let Plan::Outdone { better, .. } = &inference.plan {
                let id =
                    inside.claim(statement(better, inside.base()), Warrant::Supposed, Voice::Try);
                inside.keep(better, id);
            }
            Case {
                assumed: suppose(&mut inside, way, tried.as_deref()),
                deductions: tell(inside, inner),
            }
        };
        let mut cases: Vec<_> = cases.iter().map(case).collect();
        if inference.plan.listing().is_some() {
            cases.sort_by_key(|it| {
                Vec::from_iter(it.assumed.iter().filter_map(|own| own.says.found()))
            });
        }
        if let Some(way) = kept {
            let kept = suppose(&mut teller, way, tried.as_deref());
            act = if let Plan::Greedy(letter) = inference.plan {
                Act::Prefers(letter, kept)
            } else {
                Act::Keeps(kept)
            };
        }
        // The reader may have found a last digit before the planner did.
        if act != Act::Claims || !claims.is_empty() {
            deductions.push(Deduction { rule: inference.rule, claims, act, cases });
        }
    }
    deductions
}

/// Writes the claims of an inference, and gives what it does with them.
pub fn act(teller: &mut Teller, inference: &Inference) -> Act {
    match &inference.plan {
        Plan::Told(tell) => tell(teller),
        Plan::Listing(listing) => lists::tell(teller, listing, false),
        Plan::DigitsLeft(letter) => endings::digits_left(teller, *letter),
        Plan::Interchangeable(letters) => {
            teller.claim(Says::Ascending(letters.clone()), Warrant::Supposed, Voice::Plain);
            return Act::Orders;
        }
        Plan::Values(quantity, values) => {
            teller.cite_list(&[Fact::new(*quantity, *values)]);
            let ways = values.iter().map(|value| Way::from_slice(&[(*quantity, value)]));
            teller.say(Says::Cases(ways.collect()), Voice::Try);
            return Act::Splits;
        }
        Plan::Ways(listing) => {
            lists::tell(teller, listing, true);
            return Act::Splits;
        }
        Plan::Greedy(_) => {
            let limit = inference
                .premises
                .last()
                .map(|it| Fact::new(it.quantity, it.values & teller.subject.range(it.quantity)));
            if let Some(limit) = limit.filter(|it| it.values != teller.subject.range(it.quantity)) {
                let better = teller.subject.range(limit.quantity) - limit.values;
                let are_taken =
                    better.iter().all(|it| teller.known.holder(limit.quantity, it).is_some());
                // "`Y` is 0, 1 or 2" would bring back a digit that has been ruled out.
                let left = limit.values & teller.known.possible(limit.quantity);
                let is_listed = !are_taken && limit.values.len() <= 3;
                let limit = if is_listed { Fact::new(limit.quantity, left) } else { limit };
                teller.cite_as(&[limit], if is_listed { Voice::Unsaid } else { Voice::Reason });
                let told =
                    teller.known.facts.iter().filter(|it| teller.rests_on(it.0)).map(|it| it.1);
                let recalled = if is_listed { vec![limit] } else { told.collect() };
                recalled.into_iter().for_each(|it| _ = teller.say(Says::Among(it), Voice::Reason));
            }
            return Act::Splits;
        }
        Plan::Outdone { example, .. } => return Act::Outdoes(example.clone()),
        Plan::Solved(solutions) => {
            endings::solved(teller, solutions);
            return Act::Solves(solutions.clone());
        }
        Plan::FailedCheck(digits, fault) => return Act::Breaks(digits.clone(), *fault),
        Plan::Answer { times, examples } => {
            let sum = endings::answer(teller, &inference.lines, times, examples);
            return Act::Answers { sum, examples: examples.clone() };
        }
        Plan::Stop(obstacle) => return Act::Stops(*obstacle),
    }
    Act::Claims
}

fn uses_order(subject: &Subject, inference: &Inference, class: &[Letter]) -> bool {
    let is_member = |own: &Quantity| own.letter().is_some_and(|letter| class.contains(&letter));
    let is_order = |line: &Line| {
        matches!(line, Line::Relation(relation) if relation.sense == Sense::Less)
            && line.quantities(&subject.puzzle).into_iter().filter(is_member).count() == 2
    };
    let open = inference.premises.iter().filter(|fact| fact.values.len() > 1);
    let mut open: Vec<_> = open.map(|fact| fact.quantity).filter(is_member).collect();
    open.sort_unstable();
    open.dedup();
    let listing = inference.plan.listing();
    let lists_them =
        listing.is_some() || matches!(inference.plan, Plan::Solved(_) | Plan::Answer { .. });
    let fails_by_it = |trial: &Trial| matches!(trial.verdict, Err(Failure::OutOfOrder([low, _])) if class.contains(&low));
    lists_them && open.len() > 1
        || listing.is_some_and(|it| it.trials.iter().any(fails_by_it))
        || inference.lines.iter().any(|line| is_order(line))
}

fn readings(subject: &Subject, deductions: &[&Deduction]) -> Vec<Reading> {
    let puzzle = &subject.puzzle;
    let (mut operations, mut has_net_carry) = (Vec::new(), false);
    for claim in deductions.iter().flat_map(|it| &it.claims) {
        match (&claim.warrant, &claim.says) {
            (Warrant::Line(Source::Difference(_)), _) => {}
            (Warrant::Line(source), _) => operations.push(source.operation()),
            (Warrant::Columns(operation), _) => operations.push(*operation),
            (_, Says::Twins { columns, .. }) => operations.extend(columns.map(|it| it.operation)),
            _ => {}
        }
        has_net_carry |= claim.source().and_then(Source::column).is_some_and(|column| {
            let carries = [subject.carry_into(column), subject.carry_out_of(column)];
            subject.operation(column.operation).result().is_none() && carries != [None; 2]
        });
    }
    operations.sort_unstable();
    operations.dedup();
    operations
        .retain(|&index| subject.operation(index).reversed || subject.operation(index).expanded);
    // The subtractions of a long division are all read in the same way.
    operations.truncate(if puzzle.working.is_some() { 1 } else { usize::MAX });
    let counts_only = [Rule::Census, Rule::Search, Rule::Check].contains(&deductions[0].rule);
    let has_blanks = subject.letters().any(|letter| !puzzle.is_letter(letter.id()));
    let mut readings = Vec::new();
    readings.extend((puzzle.base != 10).then_some(Reading::Base));
    readings.extend((has_blanks && !counts_only).then_some(Reading::Blanks));
    let decimal = (0..puzzle.relations.len())
        .filter(|&index| puzzle.decimals(&puzzle.relations[index]) > 0 && !counts_only);
    readings.extend(decimal.map(Reading::Decimals));
    readings.extend(operations.into_iter().map(Reading::Rewritten));
    readings.extend(has_net_carry.then_some(Reading::NetCarry));
    readings
}
