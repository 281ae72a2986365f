//! Writes the row of a case: with every reason if they fit, and else what the case comes to.

use super::{
    branch::{Branch, End, Verdict},
    notes::{Grounds, Note},
    phrases::Detail,
};
use crate::{
    cryptarithm::proof::Quantity,
    explanation::{Ending, Row, word_count},
    language::Lang,
    text::steps as say,
};

const MOST_WORDS_IN_A_CELL: usize = 20;

fn row(branch: &Branch, around: Option<&Branch>, [then, so]: [String; 2]) -> Row {
    let levels = || around.into_iter().chain([branch]);
    Row {
        supposed: levels().map(|it| it.supposed.clone()).filter(|it| !it.is_empty()).collect(),
        cells: vec![within(levels().flat_map(|it| it.stated.clone()).collect()), then, so],
        ending: Some(branch.ending()),
        last_step: branch.last_step,
    }
}

/// Writes the last two cells of each row in turn.
#[derive(Clone)]
pub struct Writer {
    lang: Lang,
    /// The first row to find a letter in some place says where, and the next ones do as it does.
    named: Vec<(Quantity, Grounds)>,
}

impl Writer {
    pub fn new(lang: Lang) -> Self {
        Self { lang, named: Vec::new() }
    }

    /// One row for a whole case.
    pub fn row(&mut self, branch: &Branch) -> Row {
        let told = branch.inner().is_empty().then(|| self.told(branch)).flatten();
        row(branch, None, told.unwrap_or_else(|| self.summed_up(branch)))
    }

    /// A row that says how a case splits, above those of its own cases. Nothing unless there is room
    /// for all that each has to say.
    pub fn opened(&mut self, outer: &Branch) -> Option<Vec<Row>> {
        let End::Split { branches, step, .. } = &outer.end else { return self.in_two_rows(outer) };
        let mut writer = self.clone();
        let lead = row(outer, None, writer.told(outer)?);
        let mut rows = vec![Row { ending: None, last_step: *step, ..lead }];
        for own in branches {
            rows.push(row(own, Some(outer), writer.told(own)?));
        }
        *self = writer;
        Some(rows)
    }

    /// A case that is too long for a row is cut between two of its steps, as late as it can be.
    fn in_two_rows(&mut self, branch: &Branch) -> Option<Vec<Row>> {
        self.clone().told(branch).is_none().then_some(())?;
        (1..=branch.notes.len()).rev().find_map(|cut| {
            let (early, late) = branch.notes.split_at(cut);
            let next = late.first().map_or(Some(branch.last_step), |it| it.step);
            let last_step = early[cut - 1].step.filter(|&it| Some(it) < next)?;
            let mut writer = self.clone();
            let first = Row { ending: None, last_step, ..row(branch, None, writer.so_far(early)?) };
            let rest = writer.told(&Branch { notes: late.to_vec(), ..branch.clone() })?;
            let mut second = row(branch, None, rest);
            second.cells[0] =
                Some(say::continued(self.lang, &second.cells[0])).filter(|it| fits(it))?;
            *self = writer;
            Some(vec![first, second])
        })
    }

    /// Notes that lead to no verdict yet. The last cell has what they come to.
    fn so_far(&mut self, notes: &[Note]) -> Option<[String; 2]> {
        let with = |brevity: usize| {
            // With no verdict beside it, the last cell names its columns even if a row above has.
            let cells = |cut| {
                let late = Self::new(self.lang).text(&notes[cut..], brevity);
                [self.text(&notes[..cut], brevity), late]
            };
            (0..notes.len())
                .rev()
                .map(cells)
                .find(|it| !it[1].is_empty() && it.iter().all(|it| fits(it)))
        };
        let cells = (0..Detail::IN_A_CELL.len()).find_map(with)?;
        self.remember(notes);
        Some(cells)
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
                [&early, &late].map(|it| MOST_WORDS_IN_A_CELL.checked_sub(word_count(it)));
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

    /// What a case comes to, with its solution if it has just one.
    fn outcome(&self, branch: &Branch) -> String {
        // It counts the cases that its row opens into, and not theirs.
        let (lang, endings) =
            (self.lang, Vec::from_iter(branch.inner().iter().map(Branch::ending)));
        let count = |ending| endings.iter().filter(|&&it| it == ending).count() as u64;
        let gives = match branch.solutions() {
            Some(0) => say::all_fail(lang, endings.len()),
            Some(count) => say::solutions_found(lang, count),
            None => say::cases_that_work(lang, count(Ending::Solved)),
        };
        match &branch.end {
            End::Split { .. } => {
                let cases = endings.len() as u64;
                let counted = say::cases_come_to(lang, cases, &gives, count(Ending::LeftToSearch));
                let shown = branch.only_solution().map(|it| say::only_case(lang, cases, it));
                shown.filter(|it| fits(it) && count(Ending::LeftToSearch) == 0).unwrap_or(counted)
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
        }
    }

    /// All that leads a case to split, if one cell has room for it.
    fn up_to_its_split(&self, branch: &Branch) -> Option<String> {
        let End::Split { verdicts, .. } = &branch.end else { return None };
        let whole = verdicts.iter().filter(|it| it.lead.is_empty());
        whole
            .map(|it| self.joined(self.text(&branch.notes, it.brevity), &it.outcome))
            .find(|it| fits(it))
    }

    /// As many notes as fit, and what the rest of the case comes to.
    fn summed_up(&mut self, branch: &Branch) -> [String; 2] {
        let outcome = self.outcome(branch);
        if let Some(then) = self.up_to_its_split(branch) {
            self.remember(&branch.notes);
            return [then, outcome];
        }
        // The carries only serve the steps that are not shown.
        let mut notes =
            Vec::from_iter(branch.notes.iter().take_while(|it| !it.is_argued()).cloned());
        notes.iter_mut().for_each(|note| note.found.retain(|it| it.quantity.is_letter()));
        let next = match &branch.end {
            End::Split { about, .. } if !about.is_empty() => say::it_depends_on(self.lang, about),
            _ => String::new(),
        };
        let then = |notes: &[Note]| self.joined(self.text(notes, 0), &next);
        while !fits(&then(&notes)) && notes.pop().is_some() {}
        let then = then(&notes);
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
            let digits = Vec::from_iter(found.iter().map(|it| it.text.clone()));
            let (own, is_digits) = match grounds {
                Grounds::Place(place)
                    if !is_named && found.iter().any(|it| it.quantity.is_letter()) =>
                {
                    let letters = found.iter().take_while(|it| it.quantity.is_letter()).count();
                    let (letters, carries) = digits.split_at(letters.max(1));
                    let placed = say::with_aside(lang, &lang.all_of(letters), place);
                    ([&[placed], carries].concat().join(", "), true)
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

pub fn fits(cell: &str) -> bool {
    word_count(cell) <= MOST_WORDS_IN_A_CELL
}

/// What has no room is left to the row's steps.
fn within(mut parts: Vec<String>) -> String {
    let mut more = "";
    while !fits(&parts.join(", ")) {
        more = parts.pop().map_or("", |_| "…");
    }
    parts.join(", ") + more
}
