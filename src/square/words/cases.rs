//! Sums up a split: a table with a row for each innermost case, then what the cases come to.

use super::names::Wording;
use crate::{
    explanation::{Ending, Row, Table, word_count},
    markup,
    square::{
        notation::grid,
        proof::{Board, Claim, Conclusion, Rule, Step},
        puzzle::{Number, Slot, Value},
    },
    text::square_steps as text,
};

const MOST_WORDS_IN_A_CELL: usize = 20;

/// An innermost case, at the step that closes it.
pub struct Leaf<'a> {
    pub suppositions: Vec<(Slot, Number)>,
    /// The steps that follow the last supposition.
    pub steps: &'a [Step],
    pub board: Board<'a>,
    pub ending: Ending,
    pub last_step: u32,
}

pub fn table(wording: Wording, leaves: &[Leaf]) -> Table {
    let depth = leaves.iter().map(|leaf| leaf.suppositions.len()).max().unwrap_or(0);
    // Where a column always supposes the same cell, its head names it once.
    let common_slot = |level: usize| {
        let mut slots = leaves.iter().filter_map(|leaf| Some(leaf.suppositions.get(level)?.0));
        slots.next().filter(|&first| slots.all(|slot| slot == first))
    };
    let slots: Vec<Option<Slot>> = (0..depth).map(common_slot).collect();
    let head_of = |(level, slot): (usize, &Option<Slot>)| match slot {
        Some(slot) => wording.short_slot(*slot),
        None if level == 0 => text::head_if(wording.lang).into(),
        None => text::head_and_if(wording.lang).into(),
    };
    let mut head: Vec<String> = slots.iter().enumerate().map(head_of).collect();
    head.extend([text::head_then(wording.lang).into(), String::new()]);
    let row = |(index, leaf): (usize, &Leaf)| {
        let above = index.checked_sub(1).map_or(&[][..], |above| &leaves[above].suppositions);
        let repeated = above.iter().zip(&leaf.suppositions).take_while(|(a, b)| a == b).count();
        let supposition =
            |level: usize| match leaf.suppositions.get(level).filter(|_| level >= repeated) {
                Some((_, number)) if slots[level].is_some() => {
                    format!("`{}`", wording.square.style.number(number))
                }
                Some((slot, number)) => holding(wording, *slot, &Value::of(number.clone())),
                None => String::new(),
            };
        let mut cells: Vec<String> = (0..depth).map(supposition).collect();
        cells.extend([consequences(wording, leaf), verdict(wording, leaf)]);
        Row { cells, ending: Some(leaf.ending), last_step: leaf.last_step }
    };
    Table { head, rows: leaves.iter().enumerate().map(row).collect() }
}

fn holding(wording: Wording, slot: Slot, value: &Value) -> String {
    text::holding(wording.lang, &wording.short_slot(slot), &wording.show(value))
}

/// The solution, or else the last cells that the case fills.
fn consequences(wording: Wording, leaf: &Leaf) -> String {
    let fits = |cell: &String| word_count(&markup::plain(cell)) <= MOST_WORDS_IN_A_CELL;
    let cells = &leaf.board.known[..wording.square.cell_count()];
    let cells: Option<Vec<String>> =
        cells.iter().map(|cell| Some(wording.show(cell.as_ref()?))).collect();
    let solution = cells.filter(|_| leaf.ending == Ending::Solved);
    let solution = solution.map(|cells| format!("`{}`", markup::with_minus(&grid(&cells))));
    let found = |step: &Step| {
        let Claim::Find(_, slot, value) = &step.claim else { return None };
        Some(holding(wording, *slot, value))
    };
    let found: Vec<String> = leaf.steps.iter().filter_map(found).collect();
    let ends = (0..found.len()).map(|skipped| {
        format!("{}{}", if skipped > 0 { "… " } else { "" }, found[skipped..].join(" → "))
    });
    solution.into_iter().chain(ends).find(fits).unwrap_or_default()
}

fn verdict(wording: Wording, leaf: &Leaf) -> String {
    let (lang, board) = (wording.lang, &leaf.board);
    let shown = |value: Option<&Value>| value.map_or(String::new(), |value| wording.show(value));
    let claim = leaf.steps.last().map_or(&Claim::Open, |step| &step.claim);
    if let Claim::Break(condition, cell) = claim {
        let number = format!("`{}`", shown(board.known[*cell].as_ref()));
        text::number_fails(lang, &number, wording.objection(*condition))
    } else if let Claim::Pairs(line, _) = claim {
        text::no_pair_for(lang, &wording.line(*line))
    } else if let Claim::Clash(Rule::Line(line)) = claim {
        let total = shown(wording.square.totals(&board.known)[*line].as_ref());
        text::line_makes(lang, &wording.line(*line), &total)
    } else if let Claim::NoRoot(_, slot) = claim {
        text::no_number_for(lang, &wording.slot(*slot))
    } else {
        String::from(match leaf.ending {
            Ending::Impossible => text::lines_disagree(lang),
            Ending::Solved => text::a_solution(lang),
            Ending::LeftToSearch => text::undecided(lang),
        })
    }
}

/// What cases that cover everything come to, when `solved` of them end on a solution.
pub fn conclusion(
    wording: Wording,
    solved: usize,
    uses_symmetry: bool,
    conclusion: &Conclusion,
) -> String {
    let lang = wording.lang;
    let cases = match solved {
        0 => return text::every_case_fails(lang).into(),
        1 => text::one_case_works(lang).into(),
        count => text::cases_work(lang, count),
    };
    match conclusion.count.filter(|&count| count != solved) {
        None => cases,
        Some(count) if uses_symmetry && count > solved => {
            format!("{cases} {}", text::turning_gives(lang, count))
        }
        // A number that is listed twice can lead to one grid from two cases.
        Some(count) => format!("{cases} {}", text::different_grids(lang, count as u64)),
    }
}
