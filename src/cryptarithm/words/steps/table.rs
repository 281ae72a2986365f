//! Sums up a split as a table: what each case supposes, what follows, and how it ends.

use super::{facts::numbers, formula::Formulas};
use crate::{
    cryptarithm::proof::{Column, Letter, Values},
    explanation::{Ending, Row, Table, word_count},
    markup::plain,
    text::steps as say,
};

/// A larger split, as there are in high bases, shows its cases one by one.
const MOST_ROWS: usize = 12;
pub const MOST_WORDS_IN_A_CELL: usize = 20;

/// With more free digits than this, a row says which are taken.
pub const MOST_DIGITS_LEFT: usize = 6;

/// Why a case ends as it does.
#[derive(Clone)]
pub struct Verdict {
    /// Its first part, which goes with what follows from the case.
    pub lead: String,
    pub outcome: String,
}

/// A digit that is found in a case.
#[derive(Clone, Copy)]
pub struct Find {
    pub letter: Letter,
    pub digit: i64,
    /// Where to look, if it takes more than adding up.
    pub column: Option<Column>,
}

/// One case of a split.
#[derive(Clone)]
pub struct Branch {
    pub supposed: Vec<String>,
    /// The letters that are found in it, before it is closed or split again.
    pub found: Vec<Find>,
    pub end: End,
    pub last_step: u32,
}

#[derive(Clone)]
pub enum End {
    Closed {
        verdicts: Vec<Verdict>,
        ending: Ending,
        /// The digits that are still free, if the verdict turns on them.
        free: Option<Values>,
        /// None where a question is answered, and no solution is counted.
        solutions: Option<u64>,
    },
    Split(Vec<Branch>),
}

impl Branch {
    /// How its innermost cases end.
    fn endings(&self) -> Vec<Ending> {
        match &self.end {
            End::Closed { ending, .. } => vec![*ending],
            End::Split(inner) => inner.iter().flat_map(Self::endings).collect(),
        }
    }

    fn solutions(&self) -> Option<u64> {
        match &self.end {
            End::Closed { solutions, .. } => *solutions,
            End::Split(inner) => inner.iter().map(Self::solutions).sum(),
        }
    }

    fn inner(&self) -> &[Self] {
        if let End::Split(inner) = &self.end { inner } else { &[] }
    }
}

/// Whether the cases of its cases are rows of its table, and so have none of their own.
pub fn takes_two_levels(branches: &[Branch]) -> bool {
    let inner = || branches.iter().flat_map(Branch::inner);
    let rows: usize = branches.iter().map(|it| it.inner().len().max(1)).sum();
    rows <= MOST_ROWS && inner().all(|it| it.inner().is_empty())
}

pub fn of(formulas: &Formulas, branches: &[Branch]) -> Option<Table> {
    let lang = formulas.lang;
    (branches.len() <= MOST_ROWS && branches.iter().all(|it| !it.supposed.is_empty()))
        .then_some(())?;
    let mut rows = Vec::new();
    for outer in branches {
        let inner = if takes_two_levels(branches) { outer.inner() } else { &[] };
        rows.extend(inner.is_empty().then(|| row(formulas, outer, &[], &[])));
        rows.extend(inner.iter().map(|own| row(formulas, own, &outer.supposed, &outer.found)));
    }
    let head =
        [say::suppose(lang), say::then_head(lang), say::outcome(lang)].map(String::from).into();
    (!rows.is_empty()).then_some(Table { head, rows })
}

/// `supposed` and `earlier` are of the case around it.
fn row(formulas: &Formulas, branch: &Branch, supposed: &[String], earlier: &[Find]) -> Row {
    let (lang, endings) = (formulas.lang, branch.endings());
    let count = |ending| endings.iter().filter(|&&it| it == ending).count() as u64;
    let (verdicts, free) = match &branch.end {
        End::Closed { verdicts, free, .. } => (verdicts.clone(), *free),
        End::Split(_) => {
            let (solved, unworked) = (count(Ending::Solved), count(Ending::LeftToSearch));
            let gives = match branch.solutions() {
                Some(count) => say::solutions_found(lang, count),
                None => say::cases_that_work(lang, solved),
            };
            let outcome = say::cases_come_to(lang, endings.len() as u64, &gives, unworked);
            (vec![Verdict { lead: String::new(), outcome }], None)
        }
    };
    let left = free.map(|free| say::are_left(lang, &numbers(free))).unwrap_or_default();
    let finds = [earlier, &branch.found].concat();
    let digits = |finds: &[Find]| {
        Vec::from_iter(finds.iter().map(|it| formulas.equality(it.letter, it.digit)))
    };
    let mut placed = Vec::new();
    for alike in finds.chunk_by(|a, b| a.column == b.column) {
        match alike[0].column {
            Some(it) => placed.push(say::found_in(lang, &digits(alike), &formulas.heading(it))),
            None => placed.extend(digits(alike)),
        }
    }
    let length = |text: &str| word_count(&plain(text));
    let room = |verdict: &Verdict, left: &str| {
        MOST_WORDS_IN_A_CELL.saturating_sub(length(left) + length(&verdict.lead))
    };
    // The verdict may cite any digit that is found, so those are the last thing to go.
    let (bare, left) = (digits(&finds), left.as_str());
    let has_room = |verdict: &Verdict, found: &[String], left: &str| {
        length(&format!("{} {left} {}", found.join(" "), verdict.lead)) <= MOST_WORDS_IN_A_CELL
    };
    let roomiest = verdicts.iter().min_by_key(|it| length(&it.lead)).unwrap_or(&verdicts[0]);
    let (verdict, found, left) = [(&placed, left), (&bare, left), (&bare, "")]
        .into_iter()
        .find_map(|(found, left)| {
            Some((verdicts.iter().find(|it| has_room(it, found, left))?, found, left))
        })
        .unwrap_or((roomiest, &bare, ""));
    let then = [within(found.clone(), room(verdict, left)), left.into(), verdict.lead.clone()]
        .into_iter()
        .filter(|it| word_count(it) > 0)
        .reduce(|a, b| say::and_next(lang, &a, &b))
        .unwrap_or_default();
    let ending = [Ending::Solved, Ending::LeftToSearch].into_iter().find(|&it| count(it) > 0);
    Row {
        cells: vec![
            within([supposed, &branch.supposed].concat(), MOST_WORDS_IN_A_CELL),
            then,
            verdict.outcome.clone(),
        ],
        ending: ending.unwrap_or(Ending::Impossible),
        last_step: branch.last_step,
    }
}

/// What has no room is left to the row's steps.
fn within(mut parts: Vec<String>, words: usize) -> String {
    let mut more = "";
    while word_count(&plain(&parts.join(", "))) > words {
        more = parts.pop().map_or("", |_| "…");
    }
    parts.join(", ") + more
}
