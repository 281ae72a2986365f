//! The claims that stand at one point of a proof.

use std::rc::Rc;

use super::{
    entailment::Premises,
    flaw::Flaw,
    meaning::{self, Test},
};
use crate::cryptarithm::proof::{Claim, ClaimId, Knowledge, Says, Subject};

#[derive(Clone)]
pub struct Standing<'a> {
    pub known: Knowledge<'a>,
    claims: Vec<(&'a Claim, Rc<Test>)>,
}

impl<'a> Standing<'a> {
    pub fn new(subject: &'a Subject) -> Self {
        Self { known: Knowledge::new(subject), claims: Vec::new() }
    }

    pub fn add(&mut self, claim: &'a Claim, test: Test) {
        self.known.hear(&claim.says);
        self.claims.push((claim, test.into()));
    }

    pub fn suppose(&mut self, claims: &'a [Claim]) {
        claims.iter().for_each(|claim| self.add(claim, meaning::of(&self.known, &claim.says)));
    }

    pub fn says(&self, id: ClaimId) -> Result<&'a Says, Flaw> {
        self.claims.get(id).map(|it| &it.0.says).ok_or(Flaw::Unproved)
    }

    pub fn premises(&self, ids: &[ClaimId]) -> Result<Premises<'_>, Flaw> {
        ids.iter().try_for_each(|&id| self.says(id).map(drop))?;
        Ok(Premises::new(self.known.subject, ids.iter().map(|&id| &*self.claims[id].1)))
    }
}
