//! What the steps call each letter, blank and carry.

use crate::cryptarithm::{
    proof::{Atom, Carry, Deduction, Letter, Says, Source, Subject, Voice, in_order},
    puzzle::{WordId, WorkingKind},
};

/// With more words than this to name, every blank is named, in the order written.
pub const MOST_WORDS_NAMED: usize = 7;

pub struct Names {
    /// By unknown. A blank that the argument never needs stays a `?`.
    pub letters: Vec<String>,
    /// The words of a working whose blanks have names.
    pub words: Vec<WordId>,
    pub carries: Vec<(Carry, String)>,
    /// Subtractions are worked as they are written.
    pub subtracts: bool,
}

const NAMELESS: &str = "?";

/// What a number of a working is called when it has blanks, and so no name that can be read aloud.
pub enum Role {
    /// Counted from 1.
    Row(usize),
    Total,
}

/// Of the number that an operation writes. None for the subtractions of a division.
pub fn role(subject: &Subject, operation: usize) -> Option<Role> {
    let (puzzle, operation) = (&subject.puzzle, subject.operation(operation));
    let (working, (word, _)) = puzzle.working.as_ref().zip(operation.written_under)?;
    let has_blanks = puzzle.unknowns_in(&[word]).any(|it| !puzzle.is_letter(it));
    (has_blanks && !operation.reversed).then_some(())?;
    match working.rows.iter().position(|&row| row == word) {
        Some(rank) => Some(Role::Row(rank + 1)),
        None => (word == working.result && operation.is_sum()).then_some(Role::Total),
    }
}

impl Names {
    pub fn has_name(&self, letter: Letter) -> bool {
        self.letters[letter.id()] != NAMELESS
    }

    pub fn new(subject: &Subject, deductions: &[Deduction]) -> Self {
        let deductions = in_order(deductions);
        let assumed = deductions.iter().flat_map(|it| &it.cases).flat_map(|case| &case.assumed);
        let tried = assumed.filter(|it| it.voice == Voice::Try);
        let claims = Vec::from_iter(deductions.iter().flat_map(|it| it.all_claims()).chain(tried));
        let mut letters = subject.puzzle.names_as_typed();
        let is_unused =
            |name: &char| letters.iter().all(|it| !it.eq_ignore_ascii_case(&name.to_string()));
        let mut spare = "cdefghkmnpqrstuvwyzab"
            .chars()
            .filter(is_unused)
            .map(String::from)
            .chain((1..).map(|rank| format!("r{rank}")));
        let mut carries: Vec<(Carry, String)> = Vec::new();
        for claim in &claims {
            if let Says::Names(carry) = claim.says
                && carries.iter().all(|it| it.0 != carry)
            {
                carries.extend(spare.next().map(|name| (carry, name)));
            }
        }
        let subtracts = claims.iter().any(|it| matches!(it.source(), Some(Source::Difference(_))));
        let puzzle = &subject.puzzle;
        let Some(working) = &puzzle.working else {
            return Self { letters, words: Vec::new(), carries, subtracts };
        };
        let mut needed: Vec<usize> = Vec::new();
        for claim in &claims {
            let lone = claim
                .says
                .formulas()
                .into_iter()
                .flat_map(|it| it.atoms())
                .filter(|it| matches!(it, Atom::Unknown(_)));
            needed.extend(
                lone.flat_map(Atom::quantities)
                    .chain(claim.says.fact().map(|it| it.quantity))
                    .map(|it| it.index()),
            );
            // A column with no role is named after its result.
            let column = claim.source().and_then(Source::column);
            let column = column
                .filter(|it| role(subject, it.operation).is_none())
                .map(|it| subject.operation(it.operation));
            needed.extend(
                column
                    .and_then(|it| it.result())
                    .into_iter()
                    .flatten()
                    .filter_map(|it| it.unknown()),
            );
        }
        let factors = match working.kind {
            WorkingKind::Multiplication => [working.left, working.right],
            WorkingKind::Division => [working.right, working.result],
        };
        let mut words =
            [&[working.left, working.right, working.result][..], &working.rows].concat();
        let blanks = |word: WordId| {
            Vec::from_iter(puzzle.unknowns_in(&[word]).filter(|&it| !puzzle.is_letter(it)))
        };
        let is_idle = |word: &mut WordId| {
            blanks(*word).is_empty()
                || !factors.contains(word) && blanks(*word).iter().all(|it| !needed.contains(it))
        };
        let idle = Vec::from_iter(words.extract_if(.., is_idle));
        for blank in idle.into_iter().filter(|_| words.len() <= MOST_WORDS_NAMED).flat_map(blanks) {
            letters[blank] = NAMELESS.into();
        }
        Self { letters, words, carries, subtracts }
    }
}
