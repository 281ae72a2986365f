//! Words a deduction of any kind: in full, in the rows folded under it, and in a cell of a table.

use super::{
    answer, bounds, cases, closing,
    context::{Context, Wording},
    formula::Given,
    letters, listing, relations, remainders, reply,
};
use crate::{
    cryptarithm::proof::{Argument, Conclusion, Line, Rule},
    explanation::{self, word_count},
    markup,
    text::{common, steps as say},
};

/// The most that a cell of a table may hold.
const MOST_WORDS_IN_A_CELL: usize = 20;

/// `is_last` is for the deduction that ends the whole proof.
pub fn word(context: &Context, is_last: bool) -> Wording {
    let deduction = context.deduction;
    let mut wording = match &deduction.argument {
        Argument::Reading(reading) => letters::reading(context, *reading),
        Argument::Given(ground) => letters::given(context, *ground),
        Argument::NoCarry => letters::no_carry(context),
        Argument::DigitsLeft(letter) => letters::digits_left(context, *letter),
        Argument::Crowd(crowd) => letters::crowd(context, crowd),
        Argument::OnlyHome { letters, digit } => letters::only_home(context, letters, *digit),
        Argument::Listing(ways) => listing::word(context, ways),
        Argument::Bounds(line, ends) => bounds::word(context, line, ends),
        Argument::Growth { clause, bounds } => bounds::growth(context, *clause, bounds),
        Argument::Remainder { line, divisor } => remainders::word(context, line, *divisor),
        Argument::Twins(columns) => letters::twins(context, *columns),
        Argument::CarryTotal(operation) => letters::carry_total(context, *operation),
        Argument::Derived(derivation) => match &deduction.conclusion {
            Conclusion::Relation(relation) => relations::word(context, derivation, relation),
            Conclusion::Facts(_) | Conclusion::Contradiction | Conclusion::Closed => {
                Wording::default()
            }
        },
        Argument::Interchangeable(class) => letters::interchangeable(context, class),
        Argument::Split(alternatives) => cases::split(context, alternatives),
        Argument::Greedy(letter) => cases::greedy(context, *letter),
        Argument::Outdone { example, better } => cases::outdone(context, example, better),
        Argument::Solved(solutions) => closing::solved(context, solutions, is_last),
        Argument::FailedCheck(digits, fault) => Wording::of([
            say::with_these_digits(context.lang, &closing::fault(context, digits, *fault)),
            context.conclusion(),
        ]),
        Argument::Answer { parts, examples } => answer::word(context, parts, examples, is_last),
        Argument::Summary { solutions, orders } => closing::summary(context, solutions, *orders),
        Argument::LeftToSearch(obstacle) => closing::left_to_search(context, *obstacle),
    };
    if is_last && deduction.conclusion == Conclusion::Contradiction {
        wording.sentences.pop();
        wording.sentences.push(common::so_no_solution(context.lang).into());
    }
    wording
}

pub fn rows(context: &Context) -> Vec<explanation::Trial> {
    match context.deduction.argument.listing() {
        Some(ways) => listing::rows(context, ways),
        // The cases above have shown each solution.
        None if context.deduction.rule == Rule::Summary => Vec::new(),
        None => closing::rows(context, context.deduction.argument.solutions()),
    }
}

/// Where to look, without what will be found there.
pub fn prompt(context: &Context) -> String {
    let (argument, formulas, lang) = (&context.deduction.argument, &context.formulas, context.lang);
    let mut columns: Vec<_> = argument.lines().iter().filter_map(|line| line.column()).collect();
    if let Argument::Twins(twins) = argument {
        columns.extend(twins);
    }
    match (argument, argument.lines().first().map(|line| &***line)) {
        _ if !columns.is_empty() => say::look_at(
            lang,
            &columns.iter().map(|&column| formulas.column(column)).collect::<Vec<_>>(),
        ),
        (_, Some(Line::Relation(relation))) => {
            say::recall(lang, &formulas.statement(&formulas.plain(relation), &Given::new(), '`'))
        }
        (_, Some(Line::Ending { .. })) => say::look_at_last_digits(lang).into(),
        (Argument::Bounds(..) | Argument::Growth { .. }, _) => say::look_at_size(lang).into(),
        (Argument::Derived(_), _) | (_, Some(_)) => say::look_at_the_whole(lang).into(),
        (Argument::DigitsLeft(_) | Argument::Crowd(_) | Argument::OnlyHome { .. }, _) => {
            say::look_at_free_digits(lang).into()
        }
        _ => String::new(),
    }
}

/// How the deduction closes its case, for the last cell of a row.
pub fn in_brief(context: &Context) -> String {
    let (deduction, lang) = (context.deduction, context.lang);
    let line = deduction
        .argument
        .lines()
        .first()
        .map(|line| &***line)
        .filter(|_| deduction.conclusion == Conclusion::Contradiction);
    let on_line = line.and_then(|line| Some((context.shape(line)?, context.given(line))));
    let clauses = match (&deduction.argument, &on_line) {
        (Argument::Listing(ways), _) => listing::in_brief(context, ways),
        (Argument::Bounds(_, ends), Some((shape, given))) => {
            vec![bounds::falls_short(context, shape, given, ends, true)]
        }
        (Argument::Remainder { divisor, .. }, Some((shape, given))) => {
            vec![remainders::mismatch(context, shape, given, *divisor)]
        }
        (Argument::DigitsLeft(letter), _) => {
            let no_digit = say::no_free_digit(lang, &context.formulas.noun((*letter).into(), None));
            letters::digits_left_clause(context, *letter).into_iter().chain([no_digit]).collect()
        }
        (Argument::Crowd(crowd), _) => vec![letters::crowd_clause(context, crowd)],
        (Argument::FailedCheck(digits, fault), _) => vec![closing::fault(context, digits, *fault)],
        (Argument::Solved(solutions), _) if solutions.len() > 1 => {
            vec![say::several_solutions(lang, solutions.len() as u64)]
        }
        (Argument::Solved(solutions), _) => {
            closing::calculation(context, &solutions[0]).into_iter().collect()
        }
        (Argument::Answer { examples, .. }, _) => {
            let answer = reply::in_brief(context, examples);
            let example = closing::calculation(context, &examples[0])
                .map(|written| say::as_in(lang, &answer, &written));
            example.into_iter().filter(|_| examples.len() == 1).chain([answer]).collect()
        }
        _ => Vec::new(),
    };
    let heading = line.and_then(|line| match line {
        Line::Column(column, _) => Some(context.formulas.heading(*column)),
        Line::Ending { places, .. } => Some(say::last_digits(lang, *places)),
        Line::Relation(relation)
            if relation.terms.len() == 2
                && deduction.argument.listing().is_none_or(|ways| ways.trials.len() == 1) =>
        {
            Some(context.formulas.statement(&context.formulas.plain(relation), &Given::new(), '`'))
        }
        Line::Operation(..) | Line::Relation(_) | Line::Clause(_) => None,
    });
    let headed = |clause: String| {
        heading.as_ref().map_or(clause.clone(), |heading| say::headed_cell(lang, heading, &clause))
    };
    let otherwise = if deduction.conclusion == Conclusion::Contradiction {
        say::fails(lang)
    } else {
        say::it_checks(lang)
    };
    let fits = |cell: &String| word_count(&markup::plain(cell)) <= MOST_WORDS_IN_A_CELL;
    clauses.into_iter().map(headed).find(fits).unwrap_or_else(|| headed(otherwise.into()))
}
