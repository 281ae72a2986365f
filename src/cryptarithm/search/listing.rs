//! Solutions in order, and the digits that they use, in memory that does not grow with their number.

use super::{Halt, Method, Search, conditions::placed_unknowns};
use crate::cryptarithm::puzzle::{Cryptarithm, DigitSet, Expr, UnknownId, WordId};

/// The most solutions that are held at once to be sorted.
pub const MOST_KEPT: usize = 1000;

/// The word on the other side of the first relation: the sum of an addition.
pub fn result_word(puzzle: &Cryptarithm) -> Option<WordId> {
    puzzle.relations.first()?.sides.iter().rev().find_map(|side| match side {
        Expr::Word(word) => Some(*word),
        _ => None,
    })
}

/// Solutions are compared on these unknowns in turn: those of the result, then the others.
fn precedence(puzzle: &Cryptarithm) -> Vec<UnknownId> {
    let symbols = result_word(puzzle).map_or(&[][..], |word| &puzzle.words[word].symbols);
    let mut unknowns: Vec<_> = placed_unknowns(symbols).map(|entry| entry.1).collect();
    unknowns.reverse();
    unknowns.extend(0..puzzle.unknowns.len());
    unknowns
}

fn sort(solutions: &mut [Vec<u8>], precedence: &[UnknownId]) {
    solutions.sort_by(|a, b| {
        let first = precedence.iter().find(|&&unknown| a[unknown] != b[unknown]);
        first.map_or(std::cmp::Ordering::Equal, |&unknown| a[unknown].cmp(&b[unknown]))
    });
}

/// Puts all the solutions of a puzzle in order of sum.
pub fn sort_all(puzzle: &Cryptarithm, solutions: &mut [Vec<u8>]) {
    sort(solutions, &precedence(puzzle));
    if let Some(relation) = puzzle.relations.first().filter(|_| result_word(puzzle).is_none()) {
        let value = |digits| puzzle.value(&relation.sides[0], digits).ok();
        let mut valued: Vec<_> = solutions.iter().map(|s| (value(s), s.clone())).collect();
        valued.sort_by(|a, b| a.0.cmp(&b.0));
        solutions.iter_mut().zip(valued).for_each(|(place, (_, solution))| *place = solution);
    }
}

/// Finds the solutions at some ranks in order, by counting those that start with each digit.
pub struct Page {
    pub solutions: Vec<Vec<u8>>,
    precedence: Vec<UnknownId>,
    skip: u64,
    limit: usize,
    /// Parts of the search, the next one last, each with how many digits of precedence it fixes.
    parts: Vec<(Vec<DigitSet>, usize)>,
    /// Of the last part.
    search: Option<Search>,
    kept: Vec<Vec<u8>>,
}

impl Page {
    pub fn new(puzzle: &Cryptarithm, domains: &[DigitSet], skip: u64, limit: usize) -> Self {
        let (solutions, kept, precedence) = (Vec::new(), Vec::new(), precedence(puzzle));
        let mut page =
            Self { solutions, precedence, skip, limit, parts: vec![], search: None, kept };
        page.split(domains, 0);
        page
    }

    fn split(&mut self, domains: &[DigitSet], fixed: usize) {
        let mut open = self.precedence.iter().enumerate().skip(fixed);
        let Some((index, &unknown)) = open.find(|&(_, &u)| domains[u].len() != 1) else {
            return self.parts.push((domains.to_vec(), fixed));
        };
        let first = self.parts.len();
        for digit in domains[unknown].iter() {
            self.parts.insert(first, (with_digit(domains, unknown, digit), index + 1));
        }
    }

    /// True once the page is complete.
    pub fn advance(&mut self, puzzle: &Cryptarithm, fuel: &mut i64) -> bool {
        while let Some((domains, _)) =
            self.parts.last().filter(|_| self.solutions.len() < self.limit)
        {
            let search =
                self.search.get_or_insert_with(|| Search::new(puzzle, domains, Method::Fast));
            match search.next(puzzle, fuel) {
                Halt::OutOfFuel => return false,
                Halt::Solution if self.kept.len() < MOST_KEPT => {
                    self.kept.push(search.digits().to_vec())
                }
                Halt::Solution => search.only_count(),
                Halt::Finished => {
                    let count = search.count();
                    self.finish_part(count);
                }
            }
            *fuel -= 20;
        }
        true
    }

    fn finish_part(&mut self, count: u64) {
        self.search = None;
        let mut kept = std::mem::take(&mut self.kept);
        let Some((domains, fixed)) = self.parts.pop() else { return };
        if count <= self.skip {
            self.skip -= count;
        } else if count > kept.len() as u64 {
            self.split(&domains, fixed);
        } else {
            sort(&mut kept, &self.precedence);
            kept.drain(..std::mem::take(&mut self.skip) as usize);
            kept.truncate(self.limit - self.solutions.len());
            self.solutions.append(&mut kept);
        }
    }
}

pub fn with_digit(domains: &[DigitSet], unknown: UnknownId, digit: u8) -> Vec<DigitSet> {
    let mut domains = domains.to_vec();
    domains[unknown] = domains[unknown] & DigitSet::only(digit);
    domains
}

/// Counts the solutions that give each digit to each unknown.
pub struct Tally {
    pub counts: Vec<Vec<u64>>,
    /// The unknown and digit being counted. Absent when the solutions are visited one by one.
    counting: Option<(UnknownId, u8)>,
    search: Option<Search>,
}

impl Tally {
    /// `first` has counted the same solutions, and shows which way is cheaper.
    pub fn new(puzzle: &Cryptarithm, first: &Search) -> Self {
        let unknowns = puzzle.unknowns.len();
        let visits = first.count() <= first.nodes().saturating_mul(unknowns as u64);
        let counts = vec![vec![0; puzzle.base.into()]; unknowns];
        Self { counts, counting: (!visits && unknowns > 0).then_some((0, 0)), search: None }
    }

    pub fn add(counts: &mut [Vec<u64>], solution: &[u8]) {
        counts.iter_mut().zip(solution).for_each(|(row, &digit)| row[usize::from(digit)] += 1);
    }

    /// True once the counts are complete.
    pub fn advance(&mut self, puzzle: &Cryptarithm, domains: &[DigitSet], fuel: &mut i64) -> bool {
        loop {
            let search = self.search.get_or_insert_with(|| match self.counting {
                None => Search::new(puzzle, domains, Method::Fast),
                Some((unknown, digit)) => {
                    let domains = with_digit(domains, unknown, digit);
                    let mut search = Search::new(puzzle, &domains, Method::Fast);
                    search.only_count();
                    search
                }
            });
            match (search.next(puzzle, fuel), self.counting) {
                (Halt::OutOfFuel, _) => return false,
                (Halt::Solution, _) => Self::add(&mut self.counts, search.digits()),
                (Halt::Finished, None) => return true,
                (Halt::Finished, Some((unknown, digit))) => {
                    self.counts[unknown][usize::from(digit)] = search.count();
                    let next = if digit + 1 < puzzle.base {
                        (unknown, digit + 1)
                    } else {
                        (unknown + 1, 0)
                    };
                    if next.0 == domains.len() {
                        return true;
                    }
                    (self.counting, self.search) = (Some(next), None);
                    if *fuel <= 0 {
                        return false;
                    }
                }
            }
        }
    }
}
