//! What a row of a table says of each deduction on the way to its verdict. No digit appears there
//! without where it comes from.

use super::{
    clauses::Setting,
    facts::Mood,
    formula::Formulas,
    phrases::{Detail, Speaker, Thread},
    sentences::{Phrase, chain, uncapitalised, with_reasons_first},
};
use crate::{
    cryptarithm::proof::{
        Case, Claim, ClaimId, Deduction, Fact, Link, Quantity, Rule, Says, Source, Voice, in_order,
    },
    language::Lang,
    text::steps as say,
};

#[derive(Clone)]
pub struct Note {
    pub found: Vec<Found>,
    pub grounds: Grounds,
    /// The step that says it in full. None for what its case is given.
    pub step: Option<u32>,
}

/// A digit or a carry.
#[derive(Clone)]
pub struct Found {
    pub quantity: Quantity,
    /// "`E = 5`", "tens receive 1".
    pub text: String,
}

#[derive(Clone, PartialEq)]
pub enum Grounds {
    /// The step above the table gives them.
    Above,
    /// They are worked out in this column or relation.
    Place(String),
    /// Its letter has no other.
    OnlyDigitLeft(Details),
    /// They are read off this calculation on whole numbers.
    Calculation(String),
    /// It takes thought, so it is said.
    Argument(Details),
    /// What the argument before it finds.
    Findings(Details),
}

/// A clause in each detail that a cell may have room for.
type Details = [String; Detail::IN_A_CELL.len()];

impl Note {
    fn of(grounds: Grounds) -> Self {
        Self { found: Vec::new(), grounds, step: None }
    }

    fn unless_empty(found: Vec<Found>, grounds: Grounds) -> Option<Self> {
        (!found.is_empty() || matches!(grounds, Grounds::Calculation(_))).then_some(Self {
            found,
            grounds,
            step: None,
        })
    }

    pub fn is_argued(&self) -> bool {
        matches!(self.grounds, Grounds::Argument(_) | Grounds::Findings(_))
    }
}

/// A solution that is written out shows the last digits to be found.
pub fn before_a_solution(notes: &mut Vec<Note>) {
    while notes.pop_if(|it| matches!(it.grounds, Grounds::OnlyDigitLeft(_))).is_some() {}
    notes.pop_if(|it| matches!(it.grounds, Grounds::Findings(_)));
}

/// Of a deduction that does not end its case. None if it only passes a carry on.
pub fn of(formulas: &Formulas, deduction: &Deduction, earlier: &[&Claim]) -> Vec<Note> {
    let claims = &deduction.claims;
    let phrases = || {
        let speaker = |detail| Speaker::new(*formulas, earlier, Thread::default(), detail);
        Detail::IN_A_CELL
            .map(|detail| with_reasons_first(formulas.lang, speaker(detail).phrases(claims, false)))
    };
    if deduction.rule == Rule::OneDigitLeft {
        return vec![Note::of(Grounds::OnlyDigitLeft(
            phrases().map(|it| chain(formulas.lang, &it)),
        ))];
    } else if !deduction.is_at_a_glance() {
        return argument(formulas.lang, &phrases());
    }
    let found = findings(formulas, claims, claims.iter());
    Vec::from_iter(grounds(formulas, claims, claims).and_then(|it| Note::unless_empty(found, it)))
}

fn argument(lang: Lang, phrases: &[Vec<Phrase>; Detail::IN_A_CELL.len()]) -> Vec<Note> {
    let ends_in_findings =
        phrases.iter().all(|it| it.len() > 1 && it[it.len() - 1].voice == Voice::So);
    let parts = phrases.each_ref().map(|it| it.split_at(it.len() - usize::from(ends_in_findings)));
    let findings = Grounds::Findings(parts.map(|it| chain(lang, it.1)));
    let argument = Grounds::Argument(parts.map(|it| chain(lang, it.0)));
    [argument].into_iter().chain(ends_in_findings.then_some(findings)).map(Note::of).collect()
}

/// Of what a case is given along with what it supposes. `first` is the rank of its first claim.
pub fn of_case(
    formulas: &Formulas,
    split: &Deduction,
    case: &Case,
    first: ClaimId,
) -> Option<Note> {
    let serves = |(id, claim): &(ClaimId, &Claim)| {
        let mut later = in_order(&case.deductions).into_iter().flat_map(Deduction::all_claims);
        let is_a_digit = claim.says.fact().is_some_and(|it| it.quantity.is_letter());
        claim.voice != Voice::Try && (is_a_digit || later.any(|it| it.rests_on.contains(id)))
    };
    let given = (first..).zip(&case.assumed).filter(serves).map(|it| it.1);
    let grounds = grounds(formulas, &split.claims, &case.assumed);
    let grounds = grounds.filter(|it| matches!(it, Grounds::Calculation(_)));
    Note::unless_empty(findings(formulas, &split.claims, given), grounds.unwrap_or(Grounds::Above))
}

/// What is found on the line of some `claims`. A reader passes its carry on unprompted, but looks
/// for no other.
fn findings<'a>(
    formulas: &Formulas,
    claims: &[Claim],
    found: impl Iterator<Item = &'a Claim>,
) -> Vec<Found> {
    let column = claims.iter().find_map(Claim::source).and_then(Source::column);
    let passed_on = column.and_then(|it| formulas.subject.carry_out_of(it));
    let said = |(own, value): (Quantity, i64)| match own {
        Quantity::Letter(it) if !formulas.names.has_name(it) => None,
        Quantity::Carry(it) if Some(it) == passed_on => None,
        _ => Some(Found { quantity: own, text: in_a_cell(formulas, own, value) }),
    };
    found.filter_map(|claim| claim.says.found()).filter_map(said).collect()
}

/// A carry names its column, since the next clause of the row may be about another.
fn in_a_cell(formulas: &Formulas, own: Quantity, value: i64) -> String {
    match own {
        Quantity::Carry(it)
            if formulas.subject.operation_count() == 1
                && formulas.carry_letter(it).is_none()
                && !formulas.is_borrowed(it)
                && let Some(place) = formulas.place_name(formulas.subject.receiver(it)) =>
        {
            say::place_receives(formulas.lang, place, value)
        }
        _ => Formulas { about: None, ..*formulas }.tried(Fact::is(own, value)),
    }
}

/// The line that some claims reason on. One of whole numbers has the values of `findings` put in.
fn grounds(formulas: &Formulas, claims: &[Claim], findings: &[Claim]) -> Option<Grounds> {
    let line = claims.iter().find(|it| it.source().is_some() || it.voice == Voice::Quote)?;
    let Says::Compare(left, link, right) = &line.says else { return Some(Grounds::Above) };
    let value = |own: Quantity| {
        findings.iter().filter_map(|it| it.says.found()).find(|it| it.0 == own).map(|it| it.1)
    };
    let put = [left, right].map(|it| it.with(formulas.subject.base(), &value));
    let is_calculation =
        put.iter().any(|it| it.has_words()) && put.iter().all(|it| it.quantities().is_empty());
    let is_worked = |claim: &&Claim| {
        let Says::Compare(own, Link::Equal, total) = &claim.says else { return false };
        own == left && own.has_words() && [own, total].iter().all(|it| it.quantities().is_empty())
    };
    Some(match line.source() {
        _ if let Some(worked) = claims.iter().find(is_worked) => {
            Grounds::Calculation(formulas.clause(&worked.says, Setting::RECALLED))
        }
        Some(source) if formulas.subject.operation(source.operation()).is_brought_down => {
            Grounds::Place(say::brought_down(formulas.lang).into())
        }
        Some(Source::Column(column) | Source::Difference(column)) => {
            Grounds::Place(uncapitalised(&formulas.heading(column)))
        }
        Some(Source::Ending(_, places)) => {
            Grounds::Place(uncapitalised(&say::last_digits(formulas.lang, places)))
        }
        _ if is_calculation => {
            Grounds::Calculation(formulas.comparison(&put[0], *link, &put[1], Mood::Recalled))
        }
        _ => Grounds::Place(formulas.comparison(left, *link, right, Mood::Recalled)),
    })
}
