//! A proof as data: deductions, each a list of claims and what it does with them. It has no prose.

use super::{
    claim::{Claim, ClaimId, Says, Voice},
    quantity::Letter,
    rule::Rule,
};
use crate::cryptarithm::puzzle::Fault;

/// A digit for each letter.
pub type Solution = Vec<u8>;

#[derive(Clone, Debug, PartialEq)]
pub struct Proof {
    /// What is taken for granted: a player's digits and carries, when the proof is a hint.
    pub granted: Vec<Claim>,
    pub deductions: Vec<Deduction>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Deduction {
    pub rule: Rule,
    pub claims: Vec<Claim>,
    pub act: Act,
    /// They come after the claims, and before whatever the act goes on with.
    pub cases: Vec<Case>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Case {
    pub assumed: Vec<Claim>,
    pub deductions: Vec<Deduction>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Act {
    /// Says how the puzzle is read.
    Reads(Reading),
    /// Its claims are all that it does. It ends its case if the last is a clash.
    Claims,
    /// Its one claim takes in ascending order some letters that can be exchanged.
    Orders,
    /// Each possibility of its last claim is a case.
    Splits,
    /// So is each but this one, from which the reasoning goes on since they all fail.
    Keeps(Vec<Claim>),
    /// The next letter of the word of a `max` or a `min` is given its best digit: each better one
    /// is a case that fails.
    Prefers(Letter, Vec<Claim>),
    /// The example reaches a value of a `max` or a `min`. The one case supposes a better one.
    Outdoes(Solution),
    /// Every way to fill in what is left, each of them a solution.
    Solves(Vec<Solution>),
    /// The only digits left break a rule.
    Breaks(Solution, Fault),
    /// The question is settled, by the digits left or as a sum of equations. Each answer has an example.
    Answers { sum: Vec<(ClaimId, i64)>, examples: Vec<Solution> },
    /// Gathers the cases: the solutions or examples that they show, and for how many each stands.
    SumsUp { solutions: Vec<Solution>, orders: u64 },
    /// The reasoning stops, and the search lists the rest.
    Stops(Obstacle),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reading {
    Base,
    Blanks,
    /// The decimals of a relation, by its index, are counted in units of their last place.
    Decimals(usize),
    /// A subtraction is read as a sum, a division as a product, or brackets are multiplied out.
    Rewritten(usize),
    /// Both sides are sums, so a carry is the difference of theirs.
    NetCarry,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    ManySolutions,
    ManyCases,
    /// One case has been worked, and this many are not.
    OtherCases(usize),
    /// Some digits give a value too large to judge.
    LargeValue,
    /// What is asked has too many digits to be worked out.
    LargeAnswer,
}

impl Obstacle {
    pub fn is_a_limit(self) -> bool {
        matches!(self, Self::LargeValue | Self::LargeAnswer)
    }
}

impl Act {
    /// The solutions that it puts forward.
    pub fn solutions(&self) -> &[Solution] {
        match self {
            Self::Solves(solutions)
            | Self::Answers { examples: solutions, .. }
            | Self::SumsUp { solutions, .. } => solutions,
            Self::Outdoes(example) => std::slice::from_ref(example),
            _ => &[],
        }
    }

    /// What the reasoning goes on with, after the cases.
    pub fn kept(&self) -> &[Claim] {
        if let Self::Keeps(kept) | Self::Prefers(_, kept) = self { kept } else { &[] }
    }
}

impl Deduction {
    pub fn bare(rule: Rule, act: Act) -> Self {
        Self { rule, claims: Vec::new(), act, cases: Vec::new() }
    }

    /// Whether it shows that its case is impossible.
    pub fn fails(&self) -> bool {
        matches!(self.act, Act::Breaks(..))
            || self.claims.last().is_some_and(|last| matches!(last.says, Says::Clash(_)))
    }

    /// Whether naming its line is enough for a reader to find what it does.
    pub fn is_at_a_glance(&self) -> bool {
        let is_worked_out = |claim: &Claim| match &claim.says {
            Says::Ways(_, all) => all.len() == 1,
            Says::Among(fact) => fact.values.len() == 1,
            says => matches!(says, Says::Compare(..)) && claim.voice != Voice::Reason,
        };
        // To find a factor from its last digit is to look through a times table.
        let is_looked_up =
            |it: &Claim| matches!(&it.says, Says::Ways(side, _) if side.has_products());
        !self.claims.iter().any(is_looked_up)
            && (self.rule.is_routine() || self.claims.iter().all(is_worked_out))
    }

    /// Those of its trials too.
    pub fn all_claims(&self) -> impl Iterator<Item = &Claim> {
        self.claims.iter().flat_map(Claim::with_inner).chain(self.act.kept())
    }
}

/// Every deduction at any depth, in reading order.
pub fn in_order(deductions: &[Deduction]) -> Vec<&Deduction> {
    let mut all = Vec::new();
    for deduction in deductions {
        all.push(deduction);
        deduction.cases.iter().for_each(|case| all.extend(in_order(&case.deductions)));
    }
    all
}

impl Proof {
    pub fn is_complete(&self) -> bool {
        self.deductions.last().is_some_and(|last| !matches!(last.act, Act::Stops(_)))
    }

    /// What the last deduction shows: every solution, or an example of each answer.
    pub fn solutions(&self) -> &[Solution] {
        self.deductions.last().map_or(&[], |last| last.act.solutions())
    }

    /// The innermost cases: 0 without a split.
    pub fn case_count(&self) -> usize {
        let is_innermost = |case: &&Case| case.deductions.iter().all(|it| it.cases.is_empty());
        in_order(&self.deductions).iter().flat_map(|it| &it.cases).filter(is_innermost).count()
    }
}
