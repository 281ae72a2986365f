//! Follows a proof from its start, and into each case, keeping what has been proved so far.

use super::{
    claims, closing, exchange,
    flaw::{Flaw, Rejection, Verdict, require},
    labels,
    ranges::carries_stay_in_range,
    standing::Standing,
};
use crate::cryptarithm::proof::{
    Act, Claim, Deduction, Obstacle, Proof, Quantity, Says, Solution, Subject, Way, letters_in,
};

#[derive(Clone)]
struct Path<'a> {
    subject: &'a Subject,
    standing: Standing<'a>,
    /// For how many solutions each one that is in order stands.
    copies: u64,
    is_in_case: bool,
    /// A player's digits are taken for granted, and may tell two letters apart.
    has_granted: bool,
    /// Some values were chosen as the best, and only an example will show that they can be.
    awaits_example: bool,
    /// Outside any case, the word of a `max` or a `min` is known, or there is none.
    has_best: bool,
}

/// How some deductions end.
#[derive(Default)]
struct Outcome {
    shown: Vec<Solution>,
    /// The cases that are left to the search.
    unworked: usize,
}

/// Accepts a proof only if each claim follows from claims that the reader has been told.
pub fn check(subject: &Subject, proof: &Proof) -> Result<(), Rejection> {
    let mut path = Path {
        subject,
        standing: Standing::new(subject),
        copies: 1,
        is_in_case: false,
        has_granted: !proof.granted.is_empty(),
        awaits_example: false,
        has_best: false,
    };
    let mut next = 0;
    require(carries_stay_in_range(subject), Flaw::CarryRange)
        .map_err(|flaw| Rejection { deduction: 0, flaw })?;
    path.standing.suppose(&proof.granted);
    path.follow(&proof.deductions, &mut next)?;
    require(subject.puzzle.answer(proof.solutions()).is_some(), Flaw::TooLarge)
        .map_err(|flaw| Rejection { deduction: next - 1, flaw })
}

impl<'a> Path<'a> {
    /// `next` counts deductions in reading order.
    fn follow(
        mut self,
        deductions: &'a [Deduction],
        next: &mut usize,
    ) -> Result<Outcome, Rejection> {
        let (mut ending, mut awaits_summary, mut index) = (None::<Outcome>, false, *next);
        for deduction in deductions {
            index = std::mem::replace(next, *next + 1);
            let rejection = |flaw| Rejection { deduction: index, flaw };
            if let Some(outcome) = &ending {
                require(std::mem::take(&mut awaits_summary), Flaw::Structure)
                    .and_then(|()| self.summary(deduction, outcome))
                    .map_err(rejection)?;
                continue;
            }
            self.make(deduction).map_err(rejection)?;
            let mut outcome = Outcome::default();
            for case in &deduction.cases {
                let mut inside = Self { is_in_case: true, awaits_example: false, ..self.clone() };
                inside.standing.suppose(&case.assumed);
                let own = inside.follow(&case.deductions, next)?;
                outcome.shown.extend(own.shown);
                outcome.unworked += own.unworked;
            }
            let all_fail = outcome.shown.is_empty() && outcome.unworked == 0;
            require(all_fail || deduction.act == Act::Splits, Flaw::Structure)
                .map_err(rejection)?;
            self.standing.suppose(deduction.act.kept());
            let goes_on = matches!(
                deduction.act,
                Act::Reads(_) | Act::Claims | Act::Orders | Act::Keeps(_) | Act::Prefers(..)
            );
            if deduction.fails() || !goes_on {
                outcome.shown.extend_from_slice(deduction.act.solutions());
                outcome.unworked += usize::from(matches!(deduction.act, Act::Stops(_)));
                ending = Some(outcome);
                awaits_summary = !self.is_in_case && self.needs_summary(deduction);
            }
        }
        ending
            .filter(|it| !(awaits_summary || self.awaits_example && it.shown.is_empty()))
            .ok_or(Rejection { deduction: index, flaw: Flaw::Structure })
    }

    /// Each is a solution that belongs to this case: by its digits, its carries and its order.
    fn examples(&self, solutions: &[Solution]) -> Verdict {
        let (subject, known) = (self.subject, &self.standing.known);
        let is_allowed = |&(own, value): &(Quantity, i64)| known.possible(own).contains(value);
        let belongs = |digits: &Solution| {
            digits.len() == subject.letter_count()
                && subject.puzzle.verify(digits).is_ok()
                && subject.values_in(digits).iter().all(is_allowed)
                && known.classes.iter().all(|it| it.1.is_sorted_by_key(|own| digits[own.id()]))
        };
        require(solutions.iter().all(belongs), Flaw::NoSolution)
    }

    /// Whether the deduction that ends a proof leaves the count or the answer still to be said.
    fn needs_summary(&self, last: &Deduction) -> bool {
        match last.act {
            Act::Splits | Act::Outdoes(_) => true,
            Act::Solves(_) => self.copies > 1 && !self.subject.puzzle.has_question(),
            _ => false,
        }
    }

    /// It gathers the solutions that were shown, each once, or else counts the cases that were not worked.
    fn summary(&self, deduction: &Deduction, Outcome { shown, unworked }: &Outcome) -> Verdict {
        require(deduction.claims.is_empty() && deduction.cases.is_empty(), Flaw::Structure)?;
        let is_right = match &deduction.act {
            Act::Stops(Obstacle::OtherCases(count)) => count == unworked,
            Act::SumsUp { solutions, orders } => {
                let is_once = |(index, own): (usize, &Solution)| {
                    shown.contains(own) && !solutions[..index].contains(own)
                };
                shown.iter().all(|solution| solutions.contains(solution))
                    && solutions.iter().enumerate().all(is_once)
                    && (*orders, *unworked) == (self.copies, 0)
            }
            _ => return Err(Flaw::Structure),
        };
        require(is_right, Flaw::Miscalculated).and(labels::check(self.subject, deduction))
    }

    /// Checks all but its cases, and lets its claims stand.
    fn make(&mut self, deduction: &'a Deduction) -> Verdict {
        let (puzzle, first) = (&self.subject.puzzle, self.standing.known.next);
        if !self.is_in_case {
            let mut letters =
                puzzle.extreme.iter().flat_map(|it| letters_in(puzzle, &it.1.words()));
            self.has_best = letters.all(|letter| self.standing.known.possible(letter).len() == 1);
        }
        let may_have_cases = matches!(
            deduction.act,
            Act::Splits | Act::Keeps(_) | Act::Prefers(..) | Act::Outdoes(_)
        );
        require(may_have_cases || deduction.cases.is_empty(), Flaw::Structure)?;
        require(
            matches!(deduction.act, Act::Claims | Act::Breaks(..)) || !deduction.fails(),
            Flaw::Structure,
        )?;
        deduction.cases.iter().try_for_each(|case| claims::are_supposed(&case.assumed))?;
        if deduction.act == Act::Orders {
            return self.order(&deduction.claims).and(labels::check(self.subject, deduction));
        }
        claims::follow(&mut self.standing, &deduction.claims)?;
        self.examples(deduction.act.solutions())?;
        let known = &self.standing.known;
        match &deduction.act {
            Act::Reads(_) => require(deduction.claims.is_empty(), Flaw::Structure),
            Act::Claims | Act::Orders => Ok(()),
            Act::Splits | Act::Keeps(_) => match deduction.claims.last().map(|last| &last.says) {
                Some(Says::Cases(ways)) => covers(deduction, ways.iter().cloned()),
                _ => Err(Flaw::Structure),
            },
            Act::Prefers(letter, kept) => {
                let best = way(kept).filter(|it| it.len() == 1 && it[0].0 == (*letter).into());
                let best = best.filter(|_| !self.is_in_case).ok_or(Flaw::Structure)?[0].1;
                let digits = closing::better_digits(known, *letter, best)?.iter().chain([best]);
                self.awaits_example = true;
                covers(deduction, digits.map(|digit| Way::from_slice(&[((*letter).into(), digit)])))
            }
            Act::Outdoes(example) => {
                let ([case], false) = (&deduction.cases[..], self.is_in_case) else {
                    return Err(Flaw::Structure);
                };
                let [better] = &case.assumed[..] else { return Err(Flaw::Structure) };
                // Its example shows a value, and stands for no count.
                self.copies = 1;
                closing::outdone(known, example, &better.says)
            }
            // Once a best digit is chosen, what is left is not every solution.
            Act::Solves(solutions) => require(!self.awaits_example, Flaw::Structure)
                .and(closing::solved(known, solutions)),
            Act::Breaks(digits, fault) => closing::failed_check(known, digits, *fault),
            Act::Answers { sum, examples } => {
                require(self.has_best, Flaw::Unproved)?;
                closing::answer(&self.standing, sum, &Vec::from_iter(first..known.next), examples)
            }
            Act::SumsUp { .. } | Act::Stops(Obstacle::OtherCases(_)) => Err(Flaw::Structure),
            Act::Stops(_) => Ok(()),
        }?;
        labels::check(self.subject, deduction)
    }

    fn order(&mut self, claims: &'a [Claim]) -> Verdict {
        let [Claim { says: Says::Ascending(letters), .. }] = claims else {
            return Err(Flaw::Structure);
        };
        let classes = &self.standing.known.classes;
        let is_new = |letter| classes.iter().all(|class| !class.1.contains(letter));
        require(!self.is_in_case && letters.iter().all(is_new), Flaw::Structure)?;
        require(!self.has_granted && letters.len() > 1, Flaw::NotSymmetric)?;
        exchange::check(self.subject, letters)?;
        self.copies = (1..=letters.len() as u64).fold(self.copies, u64::saturating_mul);
        self.standing.suppose(claims);
        Ok(())
    }
}

fn way(claims: &[Claim]) -> Option<Way> {
    claims.iter().map(|claim| claim.says.found()).collect()
}

/// Each way is a case, or else what the reasoning goes on with. There is no other.
fn covers(deduction: &Deduction, ways: impl Iterator<Item = Way>) -> Verdict {
    let kept = Some(deduction.act.kept()).filter(|_| deduction.act != Act::Splits);
    let followed = deduction.cases.iter().map(|case| &case.assumed[..]).chain(kept);
    let mut unmatched: Vec<Way> =
        followed.map(way).collect::<Option<_>>().ok_or(Flaw::Structure)?;
    for way in ways {
        let is_same = |own: &Way| {
            own.len() == way.len()
                && way.iter().all(|it| own.contains(it))
                && own.iter().all(|it| way.contains(it))
        };
        unmatched.swap_remove(unmatched.iter().position(is_same).ok_or(Flaw::NotExhaustive)?);
    }
    require(unmatched.is_empty(), Flaw::Structure)
}
