//! Sums up a split as a table: what each case supposes, what follows, and how it ends.

use super::{
    formula::Formulas,
    notes::{Grounds, Note},
    phrases::Detail,
};
use crate::{
    cryptarithm::proof::Quantity,
    explanation::{Ending, Row, Table, word_count},
    language::Lang,
    markup::plain,
    text::steps as say,
};

/// A larger split, as there are in high bases, shows its cases one by one.
const MOST_ROWS: usize = 12;
const MOST_WORDS_IN_A_CELL: usize = 20;

/// Why a case ends as it does.
#[derive(Clone)]
pub struct Verdict {
    /// Its first part, which goes with what follows from the case.
    lead: String,
    outcome: String,
    /// The rank of its detail, from the fullest.
    brevity: usize,
    lengths: [usize; 2],
}

impl Verdict {
    pub fn new(lead: String, outcome: String, brevity: usize) -> Self {
        Self { lengths: [length(&lead), length(&outcome)], lead, outcome, brevity }
    }
}

/// One case of a split.
#[derive(Clone)]
pub struct Branch {
    pub supposed: Vec<String>,
    /// What is deduced in it, before it is closed or split again.
    pub notes: Vec<Note>,
    pub end: End,
    pub steps: usize,
    pub last_step: u32,
}

#[derive(Clone)]
pub enum End {
    Closed {
        /// Each way to put it, the fullest first.
        verdicts: Vec<Verdict>,
        ending: Ending,
        /// None where a question is answered, and no solution is counted.
        solutions: Option<u64>,
    },
    Split {
        branches: Vec<Branch>,
        /// Why there is no other case.
        verdicts: Vec<Verdict>,
        step: u32,
    },
}

impl Branch {
    /// How its innermost cases end.
    fn endings(&self) -> Vec<Ending> {
        match &self.end {
            End::Closed { ending, .. } => vec![*ending],
            End::Split { branches, .. } => branches.iter().flat_map(Self::endings).collect(),
        }
    }

    fn solutions(&self) -> Option<u64> {
        match &self.end {
            End::Closed { solutions, .. } => *solutions,
            End::Split { branches, .. } => branches.iter().map(Self::solutions).sum(),
        }
    }

    fn inner(&self) -> &[Self] {
        if let End::Split { branches, .. } = &self.end { branches } else { &[] }
    }
}

/// The table, and whether the cases of its cases are rows of it, and so need none of their own.
pub fn of(formulas: &Formulas, branches: &[Branch]) -> Option<(Table, bool)> {
    let lang = formulas.lang;
    let is_short = (1..=MOST_ROWS).contains(&branches.len());
    (is_short && branches.iter().all(|it| !it.supposed.is_empty())).then_some(())?;
    let merged = two_levels(lang, branches);
    let has_two_levels = merged.is_some();
    let rows = merged.unwrap_or_else(|| {
        let mut writer = Writer { lang, named: Vec::new() };
        branches.iter().map(|it| writer.row(it)).collect()
    });
    let head =
        [say::suppose(lang), say::then_head(lang), say::outcome(lang)].map(String::from).into();
    Some((Table { head, rows }, has_two_levels))
}

/// A case that splits has a row that says how, above those of its own cases. Nothing unless there is
/// room for all that each has to say.
fn two_levels(lang: Lang, branches: &[Branch]) -> Option<Vec<Row>> {
    let inner = Vec::from_iter(branches.iter().flat_map(Branch::inner));
    let is_shallow = !inner.is_empty() && inner.iter().all(|it| it.inner().is_empty());
    (is_shallow && branches.len() + inner.len() <= MOST_ROWS).then_some(())?;
    let (mut writer, mut rows) = (Writer { lang, named: Vec::new() }, Vec::new());
    for outer in branches {
        let End::Split { branches, step, .. } = &outer.end else {
            rows.push(writer.row(outer));
            continue;
        };
        rows.push(Row { ending: None, last_step: *step, ..row(outer, &[], writer.told(outer)?) });
        for own in branches {
            rows.push(row(own, &outer.supposed, writer.told(own)?));
        }
    }
    Some(rows)
}

/// `supposed` is of the case around it.
fn row(branch: &Branch, supposed: &[String], [then, so]: [String; 2]) -> Row {
    let endings = branch.endings();
    let ending = [Ending::Solved, Ending::LeftToSearch].into_iter().find(|it| endings.contains(it));
    Row {
        cells: vec![within([supposed, &branch.supposed].concat()), then, so],
        ending: ending.or(Some(Ending::Impossible)),
        last_step: branch.last_step,
    }
}

/// Writes the last two cells of each row in turn.
struct Writer {
    lang: Lang,
    /// The first row to find a letter in some place says where, and the next ones do as it does.
    named: Vec<(Quantity, Grounds)>,
}

impl Writer {
    /// One row for a whole case.
    fn row(&mut self, branch: &Branch) -> Row {
        let told = branch.inner().is_empty().then(|| self.told(branch)).flatten();
        row(branch, &[], told.unwrap_or_else(|| self.summed_up(branch)))
    }

    /// With every reason, if they fit.
    fn told(&mut self, branch: &Branch) -> Option<[String; 2]> {
        let (End::Closed { verdicts, .. } | End::Split { verdicts, .. }) = &branch.end;
        let is_the_verdict = |note: &Note| matches!(&note.grounds, Grounds::Calculation(it) if verdicts.iter().any(|own| own.outcome == *it));
        let mut notes = branch.notes.clone();
        notes.iter_mut().filter(|it| is_the_verdict(it)).for_each(|it| it.grounds = Grounds::Above);
        let with = |brevity: usize, cut: usize| {
            let [early, late] = [&notes[..cut], &notes[cut..]].map(|it| self.text(it, brevity));
            let [room, room_late] =
                [&early, &late].map(|it| MOST_WORDS_IN_A_CELL.checked_sub(length(it)));
            let (room, room_late) = (room?, room_late?);
            let has_room = |it: &&Verdict| {
                let [lead, outcome] = it.lengths;
                it.brevity <= brevity
                    && lead <= room
                    && outcome <= room_late
                    && (lead == 0 || late.is_empty())
            };
            let Verdict { lead, outcome, .. } = verdicts.iter().find(has_room)?;
            Some([self.joined(early, lead), self.joined(late, outcome)])
        };
        // A reason may join the verdict, where a bare digit would look like its outcome.
        let is_bare = |it: &Note| matches!(it.grounds, Grounds::Above | Grounds::Place(_));
        let may_cut = |&cut: &usize| !notes.get(cut).is_some_and(is_bare);
        let cuts = (0..=notes.len()).rev().filter(may_cut);
        let cells = (0..Detail::IN_A_CELL.len())
            .find_map(|brevity| cuts.clone().find_map(|cut| with(brevity, cut)))?;
        self.remember(&notes);
        Some(cells)
    }

    /// As many notes as fit, and what the rest of the case comes to.
    fn summed_up(&mut self, branch: &Branch) -> [String; 2] {
        let (lang, endings) = (self.lang, branch.endings());
        let count = |ending| endings.iter().filter(|&&it| it == ending).count() as u64;
        let gives = match branch.solutions() {
            Some(count) => say::solutions_found(lang, count),
            None => say::cases_that_work(lang, count(Ending::Solved)),
        };
        let outcome = match &branch.end {
            End::Split { .. } => {
                say::cases_come_to(lang, endings.len() as u64, &gives, count(Ending::LeftToSearch))
            }
            End::Closed { verdicts, ending, .. } => {
                let steps = branch.steps as u64;
                let shown = verdicts.iter().map(|it| say::steps_come_to(lang, steps, &it.outcome));
                let mut shown = shown.filter(|it| *ending != Ending::Impossible && fits(it));
                let plainly = match ending {
                    Ending::Impossible => say::fails(lang),
                    _ => say::it_checks(lang),
                };
                shown.next().unwrap_or_else(|| say::steps_come_to(lang, steps, plainly))
            }
        };
        // The carries only serve the steps that are not shown.
        let mut notes =
            Vec::from_iter(branch.notes.iter().take_while(|it| !it.is_argued()).cloned());
        notes.iter_mut().for_each(|note| note.found.retain(|it| it.quantity.is_letter()));
        while !fits(&self.text(&notes, 0)) {
            notes.pop();
        }
        let then = self.text(&notes, 0);
        self.remember(&notes);
        [then, outcome]
    }

    fn remember(&mut self, notes: &[Note]) {
        for Note { found, grounds, .. } in notes {
            self.named.extend(found.iter().map(|it| (it.quantity, grounds.clone())));
        }
    }

    fn text(&self, notes: &[Note], brevity: usize) -> String {
        let (lang, mut text, mut follows_digits) = (self.lang, String::new(), false);
        for Note { found, grounds, .. } in notes {
            let is_named =
                found.iter().all(|it| self.named.contains(&(it.quantity, grounds.clone())));
            let is_again = is_named && *grounds == Grounds::Above;
            let digits = Vec::from_iter(
                found.iter().map(|it| if is_again { &it.again } else { &it.in_full }.clone()),
            );
            let (own, is_digits) = match grounds {
                Grounds::Place(place)
                    if !is_named && found.iter().any(|it| it.quantity.is_letter()) =>
                {
                    (say::with_aside(lang, &lang.all_of(&digits), place), true)
                }
                Grounds::OnlyDigitLeft(details) => (details[brevity].clone(), false),
                Grounds::Above | Grounds::Place(_) => (digits.join(", "), true),
                Grounds::Calculation(it) if brevity > 1 || digits.is_empty() => (it.clone(), false),
                Grounds::Calculation(it) => (say::clause_so(lang, it, &digits.join(", ")), false),
                Grounds::Findings(details) if !text.is_empty() => {
                    (say::clause_so(lang, &std::mem::take(&mut text), &details[brevity]), false)
                }
                Grounds::Argument(details) | Grounds::Findings(details) => {
                    (details[brevity].clone(), false)
                }
            };
            if !own.is_empty() {
                text = match follows_digits && is_digits {
                    true => format!("{text}, {own}"),
                    false => self.joined(text, &own),
                };
                follows_digits = is_digits;
            }
        }
        text
    }

    fn joined(&self, first: String, second: &str) -> String {
        match first.is_empty() || second.is_empty() {
            true => first + second,
            false => say::and_next(self.lang, &first, second),
        }
    }
}

fn length(text: &str) -> usize {
    word_count(&plain(text))
}

fn fits(cell: &str) -> bool {
    length(cell) <= MOST_WORDS_IN_A_CELL
}

/// What has no room is left to the row's steps.
fn within(mut parts: Vec<String>) -> String {
    let mut more = "";
    while !fits(&parts.join(", ")) {
        more = parts.pop().map_or("", |_| "…");
    }
    parts.join(", ") + more
}
