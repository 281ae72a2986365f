//! Damages sound proofs one deduction at a time, and expects a rejection at that very deduction.

use super::check;
use crate::{
    cryptarithm::proof::{
        Act, Atom, Claim, Clash, Deduction, Formula, Letter, Link, Rule, Says, Subject, Values,
        Voice, Warrant, in_order,
    },
    engine::explain::{soundness::proved, tests::ONE_OF_EACH_RULE},
};

/// Gives whether it applies.
type Damage<T> = (&'static str, fn(&Subject, &mut T) -> Option<()>);

/// In a case that fails, anything follows. So these are done outside any case, in a puzzle that has
/// a solution.
const DAMAGES_TO_A_FINDING: [Damage<Claim>; 4] = [
    ("a digit is another", |subject, claim| {
        let (Some((_, digit)), Says::Among(fact)) = (claim.says.found(), &mut claim.says) else {
            return None;
        };
        fact.values = Values::only(subject.range(fact.quantity).iter().find(|&it| it != digit)?);
        Some(())
    }),
    ("a finding becomes a contradiction", |_, claim| {
        (claim.voice == Voice::So).then(|| claim.says = Says::Clash(Clash::Evident))
    }),
    ("a digit is found from nothing", |_, claim| {
        claim.says.found().map(|_| claim.rests_on.clear())
    }),
    ("a calculation is off by one", |_, claim| match &mut claim.says {
        Says::Compare(left, Link::Equal | Link::Passes(_), _) => {
            *left = left.clone().plus(Formula::number(1));
            Some(())
        }
        _ => None,
    }),
];

const DAMAGES_TO_A_CLAIM: [Damage<Claim>; 12] = [
    ("it rests on what has not been said", |_, claim| {
        (claim.warrant != Warrant::Supposed).then(|| claim.rests_on.push(usize::MAX))
    }),
    ("it is kept from the reader", |_, claim| {
        matches!(claim.says, Says::Bound(_) | Says::Ways(..)).then(|| claim.voice = Voice::Unsaid)
    }),
    ("it is only supposed", |_, claim| {
        (claim.warrant == Warrant::Follows).then(|| claim.warrant = Warrant::Supposed)
    }),
    ("a line is misquoted", |_, claim| match (&claim.warrant, &mut claim.says) {
        (
            Warrant::Line(_) | Warrant::Restates(_) | Warrant::Sum { .. },
            Says::Compare(left, ..),
        ) => {
            *left = left.clone().plus(Formula::number(1));
            Some(())
        }
        _ => None,
    }),
    ("a line is counted once too often", |_, claim| match &mut claim.warrant {
        Warrant::Sum { times, .. } => times.first_mut().map(|it| it.1 *= 2),
        _ => None,
    }),
    ("a bound is miscalculated", |_, claim| match &mut claim.says {
        Says::Bound(bound) => {
            bound.total = bound.total.clone().plus(Formula::number(1));
            Some(())
        }
        _ => None,
    }),
    ("a way that works is miscalculated", |_, claim| match &mut claim.says {
        Says::Ways(_, all) => all.first_mut().map(|it| it.right = Formula::number(9_999)),
        _ => None,
    }),
    ("every digit is said to be taken", |subject, claim| match &mut claim.says {
        Says::Taken(digits) => Some(Values::between(0, subject.base())).map(|all| *digits = all),
        _ => None,
    }),
    ("a clash blames the letter itself", |_, claim| match &mut claim.says {
        Says::Clash(Clash::Like(letter, holder)) => Some(*letter).map(|it| *holder = it),
        _ => None,
    }),
    ("a word has one digit more", |_, claim| match &mut claim.says {
        Says::Length(_, places) => Some(*places + 1).map(|more| *places = more),
        _ => None,
    }),
    ("a factor is bounded too tightly", |subject, claim| match (&claim.warrant, &mut claim.says) {
        (Warrant::SameStart { .. }, Says::Compare(_, link, bound)) => {
            let value = bound.value(subject.base())?;
            let tighter = if *link == Link::Less { value - 1 } else { value * 2 };
            *bound = Formula::number(tighter);
            Some(())
        }
        _ => None,
    }),
    ("a list rests on the wrong number", |_, claim| match &mut claim.says {
        Says::Divides(_, product) => Some(Atom::Number(9_973)).map(|it| *product = it),
        Says::OneIsMultiple(_, prime) => Some(9_973).map(|it| *prime = it),
        _ => None,
    }),
];

const DAMAGES_TO_A_DEDUCTION: [Damage<Deduction>; 6] = [
    ("a case is left out", |_, deduction| deduction.cases.pop().map(drop)),
    ("a case is added", |_, deduction| {
        deduction.cases.first().cloned().map(|twin| deduction.cases.push(twin))
    }),
    ("a solution has a wrong digit", |_, deduction| {
        let (Act::Solves(solutions)
        | Act::Answers { examples: solutions, .. }
        | Act::SumsUp { solutions, .. }) = &mut deduction.act
        else {
            return None;
        };
        solutions.first_mut()?.first_mut().map(|digit| *digit = 99)
    }),
    ("the rule is another's", |_, deduction| {
        deduction.rule = if deduction.rule == Rule::Twins { Rule::Split } else { Rule::Twins };
        Some(())
    }),
    ("a summary counts too many orders", |_, deduction| {
        let Act::SumsUp { orders, .. } = &mut deduction.act else { return None };
        *orders *= 2;
        Some(())
    }),
    ("every letter is said to be interchangeable", |subject, deduction| {
        let Says::Ascending(letters) = &mut deduction.claims.first_mut()?.says else { return None };
        (letters.len() < subject.letter_count()).then(|| *letters = subject.letters().collect())
    }),
];

/// Says that some letters can be exchanged.
pub fn exchange(letters: [usize; 2]) -> Deduction {
    let says = Says::Ascending(letters.map(Letter::new).into());
    let claim =
        Claim { says, warrant: Warrant::Supposed, rests_on: Vec::new(), voice: Voice::Plain };
    Deduction { claims: vec![claim], ..Deduction::bare(Rule::Interchangeable, Act::Orders) }
}

/// Each way to damage a deduction, by name.
fn damaged(subject: &Subject, sound: &Deduction, is_true: bool) -> Vec<(&'static str, Deduction)> {
    let mut all = Vec::new();
    let mut damage = |name, harm: &dyn Fn(&mut Deduction) -> Option<()>| {
        let mut copy = sound.clone();
        all.extend(harm(&mut copy).map(|()| (name, copy)));
    };
    for (name, harm) in DAMAGES_TO_A_DEDUCTION {
        damage(name, &|deduction| harm(subject, deduction));
    }
    let of_findings = DAMAGES_TO_A_FINDING.into_iter().filter(|_| is_true);
    for (name, harm) in DAMAGES_TO_A_CLAIM.into_iter().chain(of_findings) {
        (0..sound.claims.len())
            .for_each(|index| damage(name, &|it| harm(subject, &mut it.claims[index])));
    }
    all
}

/// `index` counts down in reading order.
pub fn nth<'a>(deductions: &'a mut [Deduction], index: &mut usize) -> Option<&'a mut Deduction> {
    deductions.iter_mut().find_map(|deduction| match index.checked_sub(1) {
        None => Some(deduction),
        Some(next) => {
            *index = next;
            deduction.cases.iter_mut().find_map(|case| nth(&mut case.deductions, index))
        }
    })
}

#[test]
fn every_damage_is_rejected_where_it_is_done() {
    let (mut damages_done, mut rules_damaged) = (Vec::new(), Vec::new());
    for text in ONE_OF_EACH_RULE {
        let (subject, proof) = proved(text);
        for (index, sound) in in_order(&proof.deductions).into_iter().enumerate().take(40) {
            let is_outermost = proof.deductions.iter().any(|it| std::ptr::eq(it, sound));
            let is_true = is_outermost && !proof.solutions().is_empty() && sound.act == Act::Claims;
            for (name, deduction) in damaged(&subject, sound, is_true) {
                let mut copy = proof.clone();
                *nth(&mut copy.deductions, &mut { index }).unwrap() = deduction;
                let place = check(&subject, &copy).map_err(|rejection| rejection.deduction);
                assert_eq!(place, Err(index), "{text}: {name}, in {:?}", sound.rule);
                damages_done.push(name);
                rules_damaged.push(sound.rule);
            }
        }
    }
    let of_claims = DAMAGES_TO_A_FINDING.iter().chain(&DAMAGES_TO_A_CLAIM).map(|it| it.0);
    let mut names = of_claims.chain(DAMAGES_TO_A_DEDUCTION.map(|it| it.0));
    assert_eq!(names.find(|name| !damages_done.contains(name)), None);
    let spared: Vec<_> = Rule::ALL.iter().filter(|rule| !rules_damaged.contains(rule)).collect();
    assert_eq!(spared, [&Rule::Reading; 0]);
}

#[test]
fn a_letter_and_a_blank_are_not_interchangeable_beside_another_blank() {
    let (subject, mut proof) = proved("EF?A+?=EFEB; base 6; blanks unlike letters");
    proof.deductions.insert(0, exchange([3, 4]));
    assert_eq!(check(&subject, &proof).map_err(|rejection| rejection.deduction), Err(0));
}

#[test]
fn a_proof_cannot_do_without_a_deduction_that_a_later_one_rests_on() {
    for text in
        ["SEND+MORE=MONEY", "7*FRYHAM=6*HAMFRY", "KAN+GA=ROO; find RN-KG", "HOMME+FEMME=PARITE"]
    {
        let (subject, proof) = proved(text);
        for index in (0..proof.deductions.len())
            .filter(|&index| proof.deductions[index].rule != Rule::Summary)
        {
            let mut shorter = proof.clone();
            let rule = shorter.deductions.remove(index).rule;
            let is_only_read_off = rule == Rule::OneDigitLeft;
            assert!(
                is_only_read_off || check(&subject, &shorter).is_err(),
                "{text}: {rule:?} at {index}"
            );
        }
    }
}
