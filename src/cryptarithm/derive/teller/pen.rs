//! Puts claims down one after another. Each rests on all that its deduction has said or recalled.

use crate::cryptarithm::{
    derive::{conclusion::Conclusion, equation::Equation},
    proof::{
        Atom, Bound, Claim, ClaimId, Clash, Fact, Formula, Knowledge, Link, Says, Subject, Trial,
        Values, Voice, Warrant,
    },
};

#[derive(Clone)]
pub struct Teller<'a> {
    pub subject: &'a Subject,
    pub known: Knowledge<'a>,
    pub(super) relations: Vec<(Equation, ClaimId)>,
    /// The bounds of whole numbers that have been said.
    pub numbers: Vec<(Bound, ClaimId)>,
    /// A subtraction is worked as it is written, and not read as an addition.
    pub subtracts: bool,
    /// A row will have to tell it, in few words.
    pub is_in_a_case: bool,
    pub premises: Vec<Fact>,
    pub conclusion: Conclusion,
    claims: Vec<Claim>,
    context: Vec<ClaimId>,
    /// What the context alone leaves to each letter and carry.
    pub(super) heard: Vec<Values>,
}

impl<'a> Teller<'a> {
    pub fn new(subject: &'a Subject, subtracts: bool) -> Self {
        Self {
            subject,
            known: Knowledge::new(subject),
            relations: Vec::new(),
            numbers: Vec::new(),
            subtracts,
            is_in_a_case: false,
            premises: Vec::new(),
            conclusion: Conclusion::Closed,
            claims: Vec::new(),
            context: Vec::new(),
            heard: subject.ranges.clone(),
        }
    }

    pub fn base(&self) -> i64 {
        self.subject.base()
    }

    /// Ends a deduction.
    pub fn take_claims(&mut self) -> Vec<Claim> {
        self.context.clear();
        self.heard.copy_from_slice(&self.subject.ranges);
        std::mem::take(&mut self.claims)
    }

    pub fn rests_on(&self, id: ClaimId) -> bool {
        self.context.contains(&id)
    }

    pub fn rest_on(&mut self, id: ClaimId) {
        if !self.rests_on(id) {
            self.context.push(id);
        }
    }

    pub(super) fn narrow(&mut self, Fact { quantity, values }: Fact) {
        self.heard[quantity.index()] = self.heard[quantity.index()] & values;
    }

    pub fn claim(&mut self, says: Says, warrant: Warrant, voice: Voice) -> ClaimId {
        let stands_alone = matches!(warrant, Warrant::Puzzle | Warrant::Supposed);
        let rests_on = if stands_alone { Vec::new() } else { self.context.clone() };
        let id = self.known.hear(&says);
        says.fact().into_iter().for_each(|fact| self.narrow(fact));
        self.context.push(id);
        self.claims.push(Claim { says, warrant, rests_on, voice });
        id
    }

    pub fn say(&mut self, says: Says, voice: Voice) -> ClaimId {
        self.claim(says, Warrant::Follows, voice)
    }

    pub fn read_off(&mut self, says: Says, voice: Voice) -> ClaimId {
        self.claim(says, Warrant::Puzzle, voice)
    }

    pub fn has_just_said(&self, says: &Says) -> bool {
        self.claims.last().is_some_and(|last| last.says == *says && last.voice != Voice::Heading)
    }

    pub fn has_just_tried(&self) -> bool {
        self.claims.last().is_some_and(|last| last.trial().is_some())
    }

    pub fn clash(&mut self, clash: Clash) {
        self.say(Says::Clash(clash), Voice::Plain);
    }

    /// Later deductions may quote it.
    pub fn keep(&mut self, relation: &Equation, id: ClaimId) {
        self.relations.push((relation.clone(), id));
    }

    /// A number as this formula writes its own: in the puzzle's base if it has words.
    pub fn numeral(&self, value: i64, like: &Formula) -> Formula {
        let is_in_base = like.has_words() && value >= 0;
        Formula::of(if is_in_base {
            Atom::numeral(value, self.base())
        } else {
            Atom::Number(value)
        })
    }

    /// "`7 + 5 = 12`", unless it is one number or has an unknown.
    pub fn work_out(&mut self, formula: &Formula, voice: Voice) -> bool {
        let total = formula
            .value(self.base())
            .filter(|_| formula.lone().is_none() && !formula.0.is_empty());
        let Some(total) = total else { return false };
        self.say(Says::Compare(formula.clone(), Link::Equal, self.numeral(total, formula)), voice);
        true
    }

    /// Says what follows from a supposition, and then forgets it.
    pub fn trial(&mut self, tried: Vec<Says>, voice: Voice, tell: impl FnOnce(&mut Self)) {
        let outer = std::mem::take(&mut self.claims);
        let mut inside = self.clone();
        // A trial gives its own reasons, so that its row can be read alone.
        let is_a_reason = |id: &ClaimId| {
            let own = (id + outer.len()).checked_sub(self.known.next).and_then(|it| outer.get(it));
            let is_open = |it: &(ClaimId, Fact)| it.0 == *id && it.1.values.len() > 1;
            own.is_some_and(|it| it.voice == Voice::Reason && it.warrant == Warrant::Puzzle)
                || self.known.facts.iter().any(is_open)
        };
        inside.context.retain(|id| !is_a_reason(id));
        inside.heard.copy_from_slice(&self.subject.ranges);
        for &(_, fact) in self.known.facts.iter().filter(|it| inside.context.contains(&it.0)) {
            inside.heard[fact.quantity.index()] = fact.values;
        }
        self.claims = outer;
        tried.into_iter().for_each(|says| _ = inside.claim(says, Warrant::Supposed, Voice::Try));
        let tried = std::mem::take(&mut inside.claims);
        tell(&mut inside);
        self.say(Says::Trial(Trial { tried, claims: inside.claims }), voice);
    }
}
