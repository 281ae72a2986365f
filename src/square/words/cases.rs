//! Sums up a split: a table with a row for each innermost case, then what the cases come to.

use super::names::Wording;
use crate::{
    explanation::{Ending, Row, Table, word_count},
    markup,
    square::{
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
    let lang = wording.lang;
    let supposed = |leaf: &Leaf, say: Saying| {
        let each = leaf.suppositions.iter();
        Vec::from_iter(each.map(|(slot, number)| say(wording, *slot, &Value::of(number.clone()))))
    };
    let has_room = leaves.iter().all(|leaf| fits(&lang.all_of(&supposed(leaf, holding))));
    let row = |leaf: &Leaf| {
        let supposed = supposed(leaf, if has_room { holding } else { in_short });
        let first = if has_room { lang.all_of(&supposed) } else { last_of(&supposed, ", ") };
        let cells = vec![first, consequences(wording, leaf), verdict(wording, leaf)];
        Row { supposed, cells, ending: Some(leaf.ending), last_step: leaf.last_step }
    };
    Table { head: Table::head(lang), rows: leaves.iter().map(row).collect(), kept: None }
}

fn fits(cell: &str) -> bool {
    word_count(cell) <= MOST_WORDS_IN_A_CELL
}

/// As many of the last items as a cell has room for.
fn last_of(items: &[String], separator: &str) -> String {
    let from = |skipped: usize| {
        format!("{}{}", if skipped > 0 { "… " } else { "" }, items[skipped..].join(separator))
    };
    (0..items.len()).map(from).find(|it| fits(it)).unwrap_or_default()
}

type Saying = fn(Wording, Slot, &Value) -> String;

fn holding(wording: Wording, slot: Slot, value: &Value) -> String {
    text::holding(wording.lang, &wording.slot(slot), &wording.show(value))
}

fn in_short(wording: Wording, slot: Slot, value: &Value) -> String {
    format!("{} = `{}`", wording.short_slot(slot), wording.show(value))
}

/// The solution, or else the last cells that the case fills.
fn consequences(wording: Wording, leaf: &Leaf) -> String {
    let cells = &leaf.board.known[..wording.square.cell_count()];
    let cells: Option<Vec<String>> =
        cells.iter().map(|cell| Some(wording.show(cell.as_ref()?))).collect();
    let solution = cells.filter(|_| leaf.ending == Ending::Solved);
    let solution = solution.map(|cells| {
        let row = |row: &[String]| format!("`{}`", markup::with_minus(&row.join(" ")));
        let rows = Vec::from_iter(cells.chunks(wording.square.side).map(row));
        text::the_rows_are(wording.lang, &rows.join(" | "))
    });
    let found = |step: &Step| {
        let Claim::Find(_, slot, value) = &step.claim else { return None };
        Some(holding(wording, *slot, value))
    };
    let found: Vec<String> = leaf.steps.iter().filter_map(found).collect();
    solution.filter(|it| fits(it)).unwrap_or_else(|| last_of(&found, text::and_then(wording.lang)))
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
