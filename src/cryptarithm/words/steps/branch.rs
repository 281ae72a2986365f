//! One case of a split, in the words from which its row is written.

use super::notes::Note;
use crate::explanation::{Ending, word_count};

/// Why a case ends as it does.
#[derive(Clone)]
pub struct Verdict {
    /// Its first part, which goes with what follows from the case.
    pub lead: String,
    pub outcome: String,
    /// The rank of its detail, from the fullest.
    pub brevity: usize,
    pub lengths: [usize; 2],
}

impl Verdict {
    pub fn new(lead: String, outcome: String, brevity: usize) -> Self {
        Self { lengths: [word_count(&lead), word_count(&outcome)], lead, outcome, brevity }
    }
}

/// One case of a split.
#[derive(Clone)]
pub struct Branch {
    /// In a few words, for the strip of cases: "no carry".
    pub supposed: String,
    /// As clauses, which follow "Suppose": "the column receives nothing".
    pub stated: Vec<String>,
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
        /// What its cases suppose.
        about: Vec<String>,
        step: u32,
    },
}

impl Branch {
    /// The best that one of its innermost cases comes to.
    pub fn ending(&self) -> Ending {
        match &self.end {
            End::Closed { ending, .. } => *ending,
            End::Split { branches, .. } => {
                let endings = Vec::from_iter(branches.iter().map(Self::ending));
                let best = [Ending::Solved, Ending::LeftToSearch];
                best.into_iter().find(|it| endings.contains(it)).unwrap_or(Ending::Impossible)
            }
        }
    }

    pub fn solutions(&self) -> Option<u64> {
        match &self.end {
            End::Closed { solutions, .. } => *solutions,
            End::Split { branches, .. } => branches.iter().map(Self::solutions).sum(),
        }
    }

    /// As its row would write it.
    pub fn only_solution(&self) -> Option<&str> {
        (self.solutions() == Some(1)).then_some(())?;
        match &self.end {
            End::Closed { verdicts, .. } => verdicts.first().map(|it| &it.outcome[..]),
            End::Split { branches, .. } => branches.iter().find_map(Self::only_solution),
        }
    }

    pub fn inner(&self) -> &[Self] {
        if let End::Split { branches, .. } = &self.end { branches } else { &[] }
    }
}
