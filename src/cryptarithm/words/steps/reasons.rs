//! What a step says that it uses, what it finds, and what routine then leaves.

use super::{
    Detail,
    phrases::{FEW, MOST_LISTED, Voice, number, numbers, sentences},
};
use crate::{
    cryptarithm::proof::{Fact, Quantity, Values},
    explanation::word_count,
};

impl Voice<'_> {
    /// What the step needs to know of the open quantities: "0 and 1 are taken and E is even".
    /// Empty when it needs nothing, and nothing when there is no room to say it.
    pub fn reasons(&self, own: Option<Quantity>, except: Option<Quantity>) -> Option<String> {
        let (mut taken, mut free, mut reasons) = (Values::NONE, Values::NONE, Vec::new());
        for premise in self.step.premises.iter().filter(|premise| {
            self.before[premise.quantity].len() > 1 && Some(premise.quantity) != except
        }) {
            let (quantity, is_carry) =
                (premise.quantity, self.subject().is_carry(premise.quantity));
            let among =
                if is_carry { self.narrator.proof.start[quantity] } else { self.all_digits() };
            let (lost, taken_here) = (among - premise.values, self.taken_from(quantity));
            if lost.is_within(taken_here) {
                taken = taken | lost;
                free = free | (among - taken_here);
            } else if self.before[quantity].len() <= 3
                || lost.meets(taken_here) && self.before[quantity].len() <= FEW
            {
                reasons.push(self.describe(
                    Fact { quantity, values: self.before[quantity] },
                    among,
                    own,
                )?);
            } else if (lost - taken_here).len() == 1
                && lost.len() > 1
                && (lost.low() != 0 || lost.high() >= lost.len() as i32)
            {
                taken = taken | (lost & taken_here);
                free = free | (among - taken_here);
                reasons.push(self.describe(
                    Fact { quantity, values: among - (lost - taken_here) },
                    among,
                    own,
                )?);
            } else {
                // "D is at least 4", which the reader has just seen, and not the weaker "D is not 3".
                let known = Fact { quantity, values: self.before[quantity] };
                let needed = self.describe(*premise, among, own);
                let is_as_short = |known: &String| {
                    needed.as_ref().is_none_or(|needed| word_count(known) <= word_count(needed) + 1)
                };
                let known = self.describe(known, among - taken_here, own);
                let known = known.filter(|known| !lost.meets(taken_here) && is_as_short(known));
                reasons.push(known.or(needed)?);
            }
        }
        let lang = self.lang();
        let not_zero = lang.pick(" is not 0", " ne vaut pas 0");
        let nonzero: Vec<String> = reasons
            .iter()
            .filter_map(|reason| reason.strip_suffix(not_zero))
            .map(String::from)
            .collect();
        if nonzero.len() > 1 {
            reasons.retain(|reason| !reason.ends_with(not_zero));
            reasons.push(self.say(
                "{0} are not 0",
                "{0} ne valent pas 0",
                &[&lang.all_of(&nonzero)],
            ));
        }
        match taken.len() {
            0 => {}
            1 => reasons
                .insert(0, self.say("{0} is taken", "{0} est déjà pris", &[&number(taken.low())])),
            count if count <= free.len() && count <= MOST_LISTED => {
                reasons.insert(
                    0,
                    self.say(
                        "{0} are taken",
                        "{0} sont déjà pris",
                        &[&lang.all_of(&numbers(taken))],
                    ),
                );
            }
            _ if free.len() <= MOST_LISTED => reasons.insert(
                0,
                self.say(
                    "only {0} are free",
                    "seuls {0} sont libres",
                    &[&lang.all_of(&numbers(free))],
                ),
            ),
            _ => return None,
        }
        // More than two reasons are harder to read than the table of candidates.
        let most = [0, 0, 0, 1, 2][self.detail as usize];
        (reasons.len() <= most)
            .then(|| reasons.join(lang.pick(" and ", " et que ")).replace('*', "`"))
    }

    /// "As 1 is taken, " before a claim.
    pub fn since(&self, own: Option<Quantity>, except: Option<Quantity>) -> String {
        match self.reasons(own, except) {
            Some(reasons) if reasons.is_empty() => reasons,
            Some(reasons) => self.say("as {0}, ", "comme {0}, ", &[&reasons]),
            None if self.detail == Detail::Bare => String::new(),
            None => self.still_possible(),
        }
    }

    pub fn still_possible(&self) -> String {
        self.say("with the digits left, ", "avec les chiffres restants, ", &[])
    }

    /// What the findings say, as a list. `as_found` words them as the argument gives them, before
    /// what was already known narrows them.
    pub fn findings(&self, own: Option<Quantity>, as_found: bool) -> String {
        let subject = self.subject();
        // What is settled comes first, letters before carries, and is all that is said when room is short.
        let mut ranks: [Vec<String>; 3] = Default::default();
        let mut findings = self.step.findings.clone();
        let terms = self.step.argument.line().map_or(&[][..], |line| &line.equation.terms);
        let position = |fact: &Fact| {
            terms.iter().position(|term| {
                term.quantity == fact.quantity || term.times == Some(fact.quantity)
            })
        };
        findings.sort_by_key(position);
        findings.retain(|fact| !self.before[fact.quantity].is_within(fact.values));
        let has_letters = findings.iter().any(|fact| !subject.is_carry(fact.quantity));
        for fact in &findings {
            let (quantity, before) = (fact.quantity, self.before[fact.quantity]);
            let is_raw = as_found && !subject.is_carry(quantity) || !before.meets(fact.values);
            let (values, among) = if is_raw {
                (fact.values, self.all_digits() | before)
            } else {
                (fact.values & before, before)
            };
            let rank = if values.len() > 1 { 2 } else { usize::from(subject.is_carry(quantity)) };
            // A carry that the sum in the sentence shows needs no words of its own.
            let is_shown = rank == 1
                && !as_found
                && self.step.findings.iter().all(|fact| fact.values.len() == 1);
            let is_idle = is_shown
                && (values.contains(0) || self.detail < Detail::Fair || own == Some(quantity));
            let is_vague = rank == 2 && subject.is_carry(quantity);
            if !((is_idle || is_vague) && has_letters) {
                ranks[rank].extend(self.describe(Fact { quantity, values }, among, own));
            }
        }
        let (mut phrases, settled) = (ranks.concat(), ranks[0].len() + ranks[1].len());
        phrases.truncate(match self.detail {
            Detail::Full => usize::MAX,
            Detail::Fair => settled.max(2),
            Detail::Brief => settled.max(1),
            Detail::Least => settled.clamp(1, 3),
            Detail::Bare => 1,
        });
        if phrases.is_empty() {
            return self.say(
                "fewer digits are possible",
                "il reste moins de chiffres possibles",
                &[],
            );
        }
        self.lang().all_of(&phrases)
    }

    /// The letters that routine settles among some changes, each after those that take its digits.
    pub fn cornered(&self, changes: &[Fact], is_stated: &dyn Fn(Quantity) -> bool) -> Vec<Fact> {
        let settled = changes
            .iter()
            .filter(|change| change.values.len() == 1 && !self.subject().is_carry(change.quantity));
        let (stated, mut waiting): (Vec<Fact>, Vec<Fact>) =
            settled.partition(|change| is_stated(change.quantity));
        let mut taken = stated.iter().fold(Values::NONE, |taken, fact| taken | fact.values);
        let mut in_turn = Vec::new();
        while !waiting.is_empty() {
            let left = |fact: &Fact| {
                self.step
                    .findings
                    .iter()
                    .filter(|found| found.quantity == fact.quantity)
                    .fold(self.before[fact.quantity] - taken, |left, found| left & found.values)
            };
            let next =
                waiting.remove(waiting.iter().position(|fact| left(fact).len() <= 1).unwrap_or(0));
            taken = taken | next.values;
            in_turn.push(next);
        }
        in_turn
    }

    /// "That leaves only N = 6, then E = 5.", if there is room for it.
    pub fn leaves(&self, cornered: &[Fact]) -> String {
        let settled: Vec<String> =
            cornered.iter().filter_map(|fact| self.describe(*fact, Values::ALL, None)).collect();
        match (1..=[0, 1, 2, 3, 5][self.detail as usize]).contains(&settled.len()) {
            true => self.say(
                "That leaves only {0}.",
                "Il ne reste que {0}.",
                &[&settled.join(self.lang().pick(", then ", ", puis "))],
            ),
            false => String::new(),
        }
    }

    /// The letters that routine settles after the step, or the one that it leaves without a digit.
    pub fn aftermath(&self, as_found: bool) -> String {
        let (changes, findings) = (&self.step.changes, &self.step.findings);
        let stated = |fact: &Fact| {
            if as_found { fact.values } else { fact.values & self.before[fact.quantity] }
        };
        let mut cornered = self.cornered(changes, &|quantity| {
            findings.iter().any(|fact| fact.quantity == quantity && stated(fact).len() == 1)
        });
        let mut taken = String::new();
        if let (Some(&first), [found]) = (cornered.first(), &findings[..])
            && let (others, true) = (
                stated(found) - first.values,
                first.quantity == found.quantity && self.detail > Detail::Brief,
            )
            && others.len() <= 2
            && others.is_within(self.taken_from(first.quantity))
        {
            let values: [&str; 3] = [
                &self.lang().all_of(&numbers(others)),
                &self.symbol(first.quantity),
                &number(first.values.low()),
            ];
            taken = match others.len() {
                1 => self.say(
                    "As {0} is taken, *{1} = {2}*.",
                    "Comme {0} est déjà pris, *{1} = {2}*.",
                    &values,
                ),
                _ => self.say(
                    "As {0} are taken, *{1} = {2}*.",
                    "Comme {0} sont déjà pris, *{1} = {2}*.",
                    &values,
                ),
            };
            cornered.remove(0);
        }
        let exhausted = changes
            .iter()
            .find(|change| change.values.is_empty())
            .map(|change| self.exhausted(change.quantity));
        sentences(&[&taken, &self.leaves(&cornered), &exhausted.unwrap_or_default()])
    }
}
