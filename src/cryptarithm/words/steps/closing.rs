//! Words what closes a case or a proof: checks and summaries.

use super::{
    context::Context, facts::Mood, formula::maths, properties, readings::MOST_WORDS_QUOTED, reply,
};
use crate::{
    cryptarithm::{
        proof::{Claim, Fact, Letter, Link, Obstacle, Rule, Says, Solution},
        puzzle::{Asked, Expr, Fault, MAX_VALUE_DIGITS, Relation, WorkingKind},
        words::solutions::past_the_limit,
    },
    explanation::{self, fits_in_a_step},
    language::Lang,
    markup::plain,
    text::steps as say,
};

/// A summary names this many shared digits at most.
const MOST_SHARED: usize = 10;

/// It writes out this many solutions.
const MOST_LISTED: u64 = 6;

/// A check writes out this many rows of a long multiplication.
const MOST_ROWS_WRITTEN: usize = 5;

/// "`9567 + 1085 = 10652`", unless that is too long.
pub fn calculation(context: &Context, digits: &Solution) -> Option<String> {
    let (puzzle, writer) = (&context.subject().puzzle, context.writer().with(digits));
    let shown: Vec<_> = (0..puzzle.relations.len())
        .filter(|&index| !puzzle.is_condition(index))
        .map(|index| &puzzle.relations[index])
        .collect();
    let subjects = puzzle
        .main_properties()
        .into_iter()
        .filter(|_| shown.is_empty())
        .map(|index| &puzzle.properties[index]);
    let length: usize = shown
        .iter()
        .flat_map(|relation| &relation.sides)
        .chain(subjects.clone().map(|it| &it.subject))
        .map(|side| side.words().len())
        .sum();
    // A long division that leaves a remainder is no equality until the remainder is added.
    let with_remainder = |relation: &Relation| {
        let working = puzzle.working.as_ref().filter(|it| {
            it.kind == WorkingKind::Division && puzzle.relations[it.relation] == *relation
        })?;
        let rest =
            *working.rows.last().filter(|&&rest| puzzle.word_value(rest, digits) != 0.into())?;
        let [dividend, divisor, quotient, rest] =
            [working.left, working.right, working.result, rest].map(|word| writer.word(word));
        Some(format!("{divisor} × {quotient} + {rest} = {dividend}"))
    };
    let parts = shown
        .iter()
        .map(|relation| with_remainder(relation).unwrap_or_else(|| writer.relation(relation)))
        .chain(subjects.map(|it| properties::shown_to_hold(it, puzzle, digits)));
    // A number with two properties is written once.
    let mut parts: Vec<_> = parts.map(|part| maths(&part)).collect();
    parts.dedup();
    let written = context.lang.all_of(&parts);
    (1..=MOST_WORDS_QUOTED).contains(&length).then(|| {
        if puzzle.base == 10 { written } else { say::in_base(context.lang, &written, puzzle.base) }
    })
}

/// "The rows are 115 and 92", for a long multiplication.
fn partial_products(context: &Context, digits: &Solution) -> Option<String> {
    let (working, writer) =
        (context.subject().puzzle.working.as_ref()?, context.writer().with(digits));
    let rows = Vec::from_iter(working.rows.iter().map(|&row| maths(&writer.word(row))));
    (working.kind == WorkingKind::Multiplication && (2..=MOST_ROWS_WRITTEN).contains(&rows.len()))
        .then(|| say::rows_are(context.lang, &rows))
}

/// `is_last` is for the deduction that ends the whole proof.
pub fn solved(context: &Context, solutions: &[Solution], is_last: bool) -> Vec<String> {
    let lang = context.lang;
    // Where letters were put in order, other solutions have them the other way round.
    let is_unique = is_last && context.knowledge.classes.is_empty();
    let mut sentences = if let [only] = solutions {
        let check = calculation(context, only)
            .map_or_else(|| say::check_on_board(lang).into(), |written| say::check(lang, &written));
        let verdict = if is_unique { say::only_solution(lang) } else { say::a_solution(lang) };
        let open: Vec<_> = context
            .subject()
            .letters()
            .filter(|&it| context.knowledge.value(it).is_none())
            .collect();
        let lettered = open.iter().filter(|it| context.subject().puzzle.is_letter(it.id()));
        let found: Vec<_> = lettered
            .map(|&it| context.formulas.fact(Fact::is(it, only[it.id()].into()), Mood::Found))
            .collect();
        let is_worked = !open.is_empty() && context.subject().puzzle.working.is_some();
        let rest = is_worked.then(|| say::working_gives(lang, &found));
        let puzzle = &context.subject().puzzle;
        let lacks_its_dividend = puzzle.working.as_ref().is_some_and(|it| {
            it.kind == WorkingKind::Division
                && puzzle.unknowns_in(&[it.left]).any(|own| open.contains(&Letter::new(own)))
        });
        let first = lacks_its_dividend.then(|| say::dividend_first(lang).into());
        first
            .into_iter()
            .chain(rest)
            .chain(partial_products(context, only))
            .chain([check, verdict.into()])
            .collect()
    } else {
        let open =
            context.subject().letters().filter(|&letter| context.knowledge.value(letter).is_none());
        let names: Vec<_> = open.map(|letter| context.formulas.noun(letter)).collect();
        let count = solutions.len() as u64;
        let is_all = is_unique && !context.subject().puzzle.has_question();
        match listed(context, solutions).filter(|_| is_all && count == 2) {
            Some(both) => vec![say::both_choices_work(lang, &names), both],
            None => vec![say::every_choice_works(lang, &names, count)],
        }
    };
    if is_last && context.subject().puzzle.has_question() {
        let so = |clause: &str| say::sentence(lang, &say::so_then(lang, clause));
        sentences.extend(reply::in_full(context, solutions, &so, &[]));
    }
    sentences
}

/// Whether all that a deduction does is to recall the value of what is asked.
pub fn quotes_the_question(context: &Context) -> bool {
    let ([Claim { says: Says::Compare(left, Link::Equal, _), .. }], Some(asked)) =
        (&context.deduction.claims[..], &context.subject().puzzle.find)
    else {
        return false;
    };
    plain(&context.formulas.formula(left)) == context.writer().expression(asked)
}

/// What settles a question, after its claims. `is_last` is for the deduction that ends the whole proof.
pub fn answer(context: &Context, examples: &[Solution], is_last: bool) -> Vec<String> {
    let (puzzle, lang) = (&context.subject().puzzle, context.lang);
    let is_void =
        puzzle.answer(examples).is_some_and(|it| it.lacks_a_value && it.values.is_empty());
    let asides: Vec<String> = match examples {
        [only] if is_void => {
            let written = calculation(context, only).map(|it| say::here_is_a_solution(lang, &it));
            written.into_iter().chain([say::solution_on_board(lang).into()]).collect()
        }
        [only] => {
            let is_forced =
                context.subject().letters().all(|it| context.knowledge.value(it).is_some());
            let say = if is_forced { say::check } else { say::example };
            let written = calculation(context, only).map(|written| say(lang, &written));
            written.into_iter().chain([say::example_on_board(lang).into()]).collect()
        }
        _ => vec![say::each_has_example(lang).into()],
    };
    let is_found = |word: usize| {
        puzzle.unknowns_in(&[word]).all(|it| context.knowledge.value(Letter::new(it)).is_some())
    };
    let is_read_off = matches!(puzzle.find, Some(Expr::Word(word)) if is_found(word));
    let is_read_off = (is_read_off || quotes_the_question(context)) && puzzle.extreme.is_none();
    // The `max` or `min` is said first, and does not follow from what was just said of `find`.
    let is_recalled = puzzle.extreme.is_some() && !context.deduction.claims.is_empty();
    let so = |clause: &str| match () {
        () if is_last && is_recalled => say::sentence(lang, clause),
        () if is_last && is_read_off && puzzle.asked == Asked::Values => {
            say::answer_is(lang, clause)
        }
        () => say::sentence(lang, &say::so_then(lang, clause)),
    };
    match is_last {
        true => reply::in_full(context, examples, &so, &asides),
        false => vec![so(&reply::worked(context, examples)), asides[0].clone()],
    }
}

/// Each of several solutions or examples, by the letters in which they differ.
pub fn rows(context: &Context, solutions: &[Solution]) -> Vec<explanation::Trial> {
    let differs = |letter: &Letter| {
        solutions.iter().any(|other| other[letter.id()] != solutions[0][letter.id()])
    };
    let row = |digits: &Solution| {
        let letters = context
            .subject()
            .letters()
            .filter(differs)
            .map(|letter| context.formulas.equality(letter, digits[letter.id()]));
        let text = match context.deduction.rule {
            Rule::Answer => reply::of_one(context, digits),
            _ => context.lang.all_of(&letters.collect::<Vec<_>>()),
        };
        explanation::Trial {
            text,
            fits: true,
            why: calculation(context, digits)
                .unwrap_or_else(|| say::it_checks(context.lang).into()),
        }
    };
    solutions.iter().filter(|_| solutions.len() > 1).map(row).collect()
}

pub fn fault(context: &Context, digits: &Solution, fault: Fault) -> String {
    let (puzzle, lang, writer) =
        (&context.subject().puzzle, context.lang, context.writer().with(digits));
    match fault {
        Fault::Carry(_) => say::a_column_carries(lang).into(),
        Fault::Row(row) => say::row_is_wrong(lang, row + 1),
        Fault::Property(index) => {
            let requirement = &puzzle.properties[index];
            properties::denial(
                requirement,
                &maths(&writer.expression(&requirement.subject)),
                puzzle,
                digits,
                lang,
            )
        }
        Fault::Either(index) => {
            properties::denial_of_all(&puzzle.alternatives[index], puzzle, digits, lang)
        }
        Fault::Relation(index) if puzzle.words_of_relation(index).len() <= MOST_WORDS_QUOTED => {
            say::is_false(lang, &maths(&writer.relation(&puzzle.relations[index])))
        }
        Fault::Relation(_)
        | Fault::DigitNotAllowed(_)
        | Fault::LeadingZero(_)
        | Fault::SameDigit(..)
        | Fault::TooLarge => say::calculation_is_wrong(lang).into(),
    }
}

/// "So there are 2 solutions: … and …", if a step has room for them.
fn listed(context: &Context, solutions: &[Solution]) -> Option<String> {
    let count = Some(solutions.len() as u64).filter(|it| (2..=MOST_LISTED).contains(it))?;
    let written: Option<Vec<_>> = solutions.iter().map(|it| calculation(context, it)).collect();
    Some(say::solutions_are(context.lang, count, &written?))
        .filter(|it| fits_in_a_step(it, Lang::En))
}

pub fn summary(context: &Context, solutions: &[Solution], orders: u64) -> Vec<String> {
    let (puzzle, lang) = (&context.subject().puzzle, context.lang);
    let count = solutions.len() as u64;
    if solutions.is_empty() {
        return vec![say::every_case_fails(lang).into()];
    } else if puzzle.has_question() {
        let from_the_cases = |clause: &str| say::from_the_cases(lang, clause);
        return reply::in_full(context, solutions, &from_the_cases, &[]);
    }
    let classes = &context.knowledge.classes;
    let is_shared = |letter: &Letter| {
        puzzle.is_letter(letter.id())
            && context.knowledge.value(*letter).is_none()
            && solutions.iter().all(|other| other[letter.id()] == solutions[0][letter.id()])
    };
    let shared: Vec<_> = context
        .subject()
        .letters()
        .filter(is_shared)
        .map(|letter| context.formulas.equality(letter, solutions[0][letter.id()]))
        .collect();
    let exchanged: Vec<_> = classes
        .iter()
        .map(|class| {
            lang.all_of(&class.1.iter().map(|&it| context.formulas.noun(it)).collect::<Vec<_>>())
        })
        .collect();
    if let Some(listed) = listed(context, solutions).filter(|_| orders == 1) {
        return vec![listed];
    } else if let ([only], [(_, pair)], 2) = (solutions, &classes[..], orders) {
        let mut other = only.clone();
        other.swap(pair[0].id(), pair[1].id());
        if let Some(both) = listed(context, &[only.clone(), other]) {
            return vec![say::exchanging_gives_another(lang, &exchanged[0]), both];
        }
    }
    let mut sentences = vec![match calculation(context, &solutions[0]) {
        _ if orders > 1 && count == 1 => say::exchanging(lang, &exchanged, &orders.to_string()),
        _ if orders > 1 => {
            let total = format!("{count} × {orders} = {}", count.saturating_mul(orders));
            say::exchanging_in_each(lang, count, &exchanged, &maths(&total))
        }
        _ if count > 1 => say::solution_count(lang, count),
        Some(written) => say::one_case_works(lang, &written),
        None => say::one_case_works_on_board(lang).into(),
    }];
    let has_others = classes.iter().map(|it| it.1.len()).sum::<usize>() < puzzle.unknowns.len();
    sentences
        .extend((count == 1 && orders > 1 && has_others).then(|| say::others_stay(lang).into()));
    sentences.extend(
        (count > 1 && orders == 1 && (1..=MOST_SHARED).contains(&shared.len()))
            .then(|| say::they_share(lang, &shared)),
    );
    sentences
}

pub fn left_to_search(context: &Context, obstacle: Obstacle) -> Vec<String> {
    let stop = match obstacle {
        Obstacle::ManySolutions => say::many_solutions(context.lang).into(),
        Obstacle::ManyCases => say::many_cases(context.lang).into(),
        Obstacle::OtherCases(count) => say::other_cases(context.lang, count as u64),
        Obstacle::LargeValue => past_the_limit(&context.subject().puzzle, context.lang),
        Obstacle::LargeAnswer => say::large_answer(context.lang, MAX_VALUE_DIGITS),
    };
    let searched = context.searched.filter(|_| !obstacle.is_a_limit());
    [stop]
        .into_iter()
        .chain(searched.into_iter().flat_map(|it| reply::of_the_search(context, it)))
        .collect()
}
