//! Decides what a proof must show: all the solutions, an answer, or only what the solutions share.

use std::rc::Rc;

use num_traits::ToPrimitive;

use super::{
    board::{Board, Run},
    grade::costliest_sketch,
    lines,
    menu::Menu,
    opening,
    outlook::Outlook,
    pace::Pace,
    planner::Planner,
    route::Route,
    stepper::{Aim, Setting, Stepper},
    techniques::{crowd, symmetry},
    write,
};
use crate::cryptarithm::{
    proof::{
        Argument, Case, Conclusion, Deduction, Equation, Fact, Letter, Line, Obstacle, Proof, Rule,
        Sense, Subject, Term,
    },
    puzzle::{Cryptarithm, Expr, Extreme},
};
use crate::explanation::Grade;

/// Nobody reads the cases of this many solutions.
const TOO_MANY_SOLUTIONS: u64 = 200;

/// Nobody follows the reasoning on a puzzle with more digits than this, and a single look at its
/// lines would be too long a slice of work.
const MOST_PLACES: usize = 1_200;

/// A formula with longer words is bounded as it stands, and not letter by letter.
const LARGEST_PLACE_VALUE: i64 = 100_000;

/// Whether a puzzle is left to the search for its length alone.
pub fn has_too_many_places(puzzle: &Cryptarithm) -> bool {
    puzzle.place_count() > MOST_PLACES
}

/// The work pauses every few milliseconds. `granted` are facts to start from. A puzzle that is
/// plainly harder than the `ceiling` is left to the search at once.
pub async fn derive(
    subject: &Subject,
    outlook: &Outlook,
    granted: Vec<Fact>,
    ceiling: Grade,
) -> Proof {
    let puzzle = &subject.puzzle;
    if has_too_many_places(puzzle) {
        return Proof { granted, deductions: vec![left_to_search(Obstacle::ManyCases)] };
    }
    let mut board = Board::new(subject);
    board.apply(subject, &granted);
    let is_word = |expr: &Expr| matches!(expr, Expr::Word(_));
    let has_question =
        puzzle.extreme.as_ref().map_or(puzzle.find.is_some(), |(_, expr)| is_word(expr));
    let aim =
        if has_question && !outlook.solutions.is_empty() { Aim::Answer } else { Aim::Solutions };
    let is_too_many =
        aim == Aim::Solutions && puzzle.extreme.is_none() && outlook.count >= TOO_MANY_SOLUTIONS;
    let classes = if is_too_many || !granted.is_empty() {
        Vec::new()
    } else {
        symmetry::classes(subject, &board.values)
    };
    let orders: Vec<[Letter; 2]> = classes.iter().flat_map(|class| pairs(class)).collect();
    let pace = Pace::default();
    let setting = Setting { subject, outlook, orders: &orders, pace: &pace, aim, ceiling };
    let menu = Menu::new(&setting.sight(&board));
    let mut planner = Planner::new(Stepper { setting, menu });
    for pair in classes.iter().flat_map(|class| class.windows(2)) {
        let order = Equation {
            terms: vec![Term::new(1, pair[0]), Term::new(-1, pair[1])],
            constant: 0,
            sense: Sense::Less,
        };
        board.relations.push(planner.stepper.menu.source(subject, Line::Relation(order)));
    }

    let mut start = Route::new(&board);
    let sight = setting.sight(&board);
    let census = crowd::census(&sight);
    for deduction in census.into_iter().chain(opening::givens(&sight)) {
        if !start.is_closed
            && start.board.values[..subject.letter_count()].iter().all(|values| !values.is_empty())
        {
            let given = planner.stepper.menu.make_move(&sight, deduction);
            start.push(subject, Rc::new(given));
        }
    }
    let deductions = match start.is_closed {
        true => write::deductions(&start.trimmed(subject, None), true),
        false => {
            let (run, reasoning) = reason(&mut planner, &start.board, is_too_many).await;
            [write::deductions(&start.trimmed(subject, Some(&run.needs)), true), reasoning].concat()
        }
    };
    let mut proof = Proof { granted, deductions: write::framed(subject, &classes, deductions) };
    if puzzle.answer(proof.solutions()).is_none() {
        proof.deductions = vec![left_to_search(Obstacle::LargeAnswer)];
    }
    proof
}

fn pairs(class: &[Letter]) -> impl Iterator<Item = [Letter; 2]> {
    class
        .iter()
        .enumerate()
        .flat_map(|(index, &low)| class[index + 1..].iter().map(move |&high| [low, high]))
}

/// The deductions that follow the givens, and the run that says what they need.
async fn reason(
    planner: &mut Planner<'_>,
    board: &Board,
    is_too_many: bool,
) -> (Rc<Run>, Vec<Deduction>) {
    if let Some(found) = outdo(planner, board).await {
        return found;
    }
    if !is_too_many && let Some(run) = prove(planner, board).await {
        let deductions = write::deductions(&run, true);
        return (run, deductions);
    }
    let subject = planner.stepper.setting.subject;
    let is_wanted = planner.stepper.setting.ceiling == Grade::Expert;
    let route = if is_wanted { planner.shared(board).await } else { Route::new(board) };
    let goal = route.achievements(subject, |made| {
        made.deduction.findings().iter().any(|fact| fact.quantity.is_letter())
            && made.gain >= made.cost / 2
    });
    let run =
        planner.polish(board, Rc::new(route.trimmed(subject, Some(&goal))), Some(&goal)).await;
    let obstacle = match planner.stepper.setting.outlook.is_past_the_limit {
        true => Obstacle::LargeValue,
        false if is_too_many => Obstacle::ManySolutions,
        false => Obstacle::ManyCases,
    };
    let mut deductions = write::deductions(&run, true);
    if !route.is_closed {
        deductions.push(left_to_search(obstacle));
    }
    (run, deductions)
}

fn left_to_search(obstacle: Obstacle) -> Deduction {
    write::remark(Rule::Search, Argument::LeftToSearch(obstacle), Conclusion::Closed)
}

async fn prove(planner: &mut Planner<'_>, board: &Board) -> Option<Rc<Run>> {
    let sketch = planner.sketch(board, costliest_sketch(planner.stepper.setting.ceiling)).await?;
    Some(planner.refine(board, sketch).await)
}

/// For the `max` or the `min` of a formula: shows the best solution, and that nothing beats it.
async fn outdo(planner: &mut Planner<'_>, board: &Board) -> Option<(Rc<Run>, Vec<Deduction>)> {
    let Setting { subject, outlook, aim, .. } = planner.stepper.setting;
    let puzzle = &subject.puzzle;
    let (extreme, expr) =
        puzzle.extreme.as_ref().filter(|_| aim == Aim::Solutions && puzzle.find.is_none())?;
    // Only these are known to be the best.
    let sight = planner.stepper.setting.sight(board);
    let example = outlook.solutions.iter().find(|best| sight.allows(best))?.clone();
    let sum = puzzle.multiplied_out(expr)?;
    let mut better =
        lines::of_products(subject, [&sum.added, &sum.taken], usize::MAX, Sense::Less)?;
    let blank = Board::new(subject);
    if let Some(by_letters) =
        lines::by_place_value(&planner.stepper.setting.sight(&blank), &better.terms)
        && blank.cornered(subject).is_none()
        && by_letters.terms.iter().all(|term| term.coefficient.abs() <= LARGEST_PLACE_VALUE)
    {
        better = Equation { sense: Sense::Less, ..by_letters };
    }
    better.constant -= puzzle.value(expr, &example).ok()?.numer().to_i64()?;
    if *extreme == Extreme::Max {
        lines::negate(&mut better);
    }
    let mut inside = board.clone();
    inside.relations.push(planner.stepper.menu.source(subject, Line::Relation(better.clone())));
    let run = prove(planner, &inside).await?;
    let mut outdone = write::remark(
        Rule::Outdone,
        Argument::Outdone { example: example.clone(), better },
        Conclusion::Closed,
    );
    outdone.cases =
        vec![Case { assumed: Default::default(), deductions: write::deductions(&run, false) }];
    let summary = Argument::Summary { solutions: vec![example], orders: 1 };
    Some((run, vec![outdone, write::remark(Rule::Summary, summary, Conclusion::Closed)]))
}
