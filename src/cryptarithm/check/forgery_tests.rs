//! Tries to prove what is false: by forged proofs, and by shuffling the parts of sound ones.

use std::rc::Rc;

use super::{check, flaw::Flaw, tests::nth};
use crate::{
    cryptarithm::{
        notation,
        proof::{
            Argument, Basis, Bounds, Clause, Conclusion, Deduction, Fact, Factor, Letter, Line,
            Listing, Obstacle, Proof, Rule, Side, Subject, Values, in_order,
        },
    },
    engine::explain::{guard::Guard, soundness::proved, tests::ONE_OF_EACH_RULE},
    random::Random,
};

fn subject(text: &str) -> Subject {
    Subject::new(notation::read(text).unwrap())
}

fn flaw(subject: &Subject, proof: &Proof) -> Option<Flaw> {
    check(subject, proof).err().map(|rejection| rejection.flaw)
}

fn bare(rule: Rule, argument: Argument, conclusion: Conclusion) -> Deduction {
    Deduction::new(rule, argument, Vec::new(), conclusion)
}

fn refutation(rule: Rule, argument: Argument) -> Proof {
    let deductions = vec![bare(rule, argument, Conclusion::Contradiction)];
    Proof { granted: Vec::new(), deductions }
}

/// Says that the first two letters can be exchanged, and stops.
fn exchange(granted: Vec<Fact>) -> Proof {
    let pair = Argument::Interchangeable(vec![Letter::new(0), Letter::new(1)]);
    let deductions = vec![
        bare(Rule::Interchangeable, pair, Conclusion::Facts(Vec::new())),
        bare(Rule::Search, Argument::LeftToSearch(Obstacle::ManyCases), Conclusion::Closed),
    ];
    Proof { granted, deductions }
}

#[test]
fn an_example_with_other_carries_does_not_answer_a_case() {
    let (subject, mut proof) = proved("AB+C=DE; repeats; find B+C-E");
    let first = proof.solutions()[0].clone();
    let mut replaced = 0;
    for index in 0..in_order(&proof.deductions).len() {
        let argument = &mut nth(&mut proof.deductions, &mut { index }).unwrap().argument;
        if let Argument::Answer { examples, .. } | Argument::Summary { solutions: examples, .. } =
            argument
        {
            (*examples, replaced) = (vec![first.clone()], replaced + 1);
        }
    }
    assert!(replaced > 2 && Guard::new(&subject).judge(&proof).is_err());
    assert_eq!(flaw(&subject, &proof), Some(Flaw::NoSolution));
}

#[test]
fn a_count_is_not_left_unsaid() {
    for text in ["TWO+TWO=FOUR", "A+B=3; no zero"] {
        let (subject, mut proof) = proved(text);
        assert_eq!(proof.deductions.pop().unwrap().rule, Rule::Summary, "{text}");
        assert_eq!(flaw(&subject, &proof), Some(Flaw::Structure), "{text}");
    }
}

#[test]
fn letters_are_not_exchanged_where_a_players_digit_or_a_carry_tells_them_apart() {
    assert_eq!(flaw(&subject("A+B=C"), &exchange(Vec::new())), None);
    let given = exchange(vec![Fact::is(Letter::new(0), 7)]);
    assert_eq!(flaw(&subject("A+B=C"), &given), Some(Flaw::NotSymmetric));
    for text in ["A+A+B=A+CD; no carry", "A×9+C+D=AB; no carry; leading zeros"] {
        let (subject, mut proof) = (subject(text), exchange(Vec::new()));
        let letters =
            ["A", "B"].map(|name| subject.puzzle.names().iter().position(|it| it == name));
        let pair = letters.map(|letter| Letter::new(letter.unwrap()));
        proof.deductions[0].argument = Argument::Interchangeable(pair.into());
        assert_eq!(flaw(&subject, &proof), Some(Flaw::NotSymmetric), "{text}");
    }
}

#[test]
fn a_total_of_carries_too_large_to_follow_is_not_impossible() {
    let subject = subject(&format!("{}=DABCABCA; repeats", ["ABCABCA"; 20].join("+")));
    assert!(subject.width(0) > 0 && subject.carry_total(0).is_none());
    assert!(subject.ranges.iter().all(|range| !range.is_empty()));
}

#[test]
fn a_bound_is_not_taken_at_what_is_no_digit() {
    let digits = |values: &[(usize, i64)]| {
        values.iter().map(|&(letter, digit)| (Factor::from(Letter::new(letter)), digit)).collect()
    };
    let (greatest, least) = (digits(&[(0, 9)]), digits(&[(1, -1)]));
    let bounds =
        Bounds { smaller: Side::Left, supposed: None, greatest, least, limits: Vec::new() };
    let proof = refutation(Rule::Size, Argument::Growth { clause: Clause::Relation(0), bounds });
    assert_eq!(flaw(&subject("A!=B!+1; repeats"), &proof), Some(Flaw::Miscalculated));
}

#[test]
fn a_number_too_long_to_bound_does_not_count_as_0() {
    let subject = subject(&format!("{} multiple of 7", "AB".repeat(30)));
    let numbers = vec![Factor::of_word(&subject.puzzle, 0)];
    let listing = Listing {
        line: Rc::new(Line::Clause(Clause::Property(0))),
        basis: Basis::Multiples { numbers, divisor: 7 },
        trials: Vec::new(),
    };
    let proof = refutation(Rule::ShortList, Argument::Listing(Rc::new(listing)));
    assert_eq!(flaw(&subject, &proof), Some(Flaw::NotExhaustive));
}

/// Gives a deduction one part of another, or narrows what it finds.
fn tamper(random: &mut Random, deduction: &mut Deduction, other: Deduction) {
    let value = Values::only(random.below(10) as i64);
    match (random.below(7), &mut deduction.conclusion) {
        (0, _) => (deduction.rule, deduction.argument) = (other.rule, other.argument),
        (1, _) => deduction.conclusion = other.conclusion,
        (2, _) => deduction.premises = other.premises,
        (3, Conclusion::Facts(facts)) => {
            facts.iter_mut().for_each(|it| it.values = it.values - value)
        }
        (4, _) if deduction.cases.len() > 1 => {
            let from = random.below(deduction.cases.len());
            let to = random.below(deduction.cases.len());
            deduction.cases[to].deductions = deduction.cases[from].deductions.clone();
        }
        _ => *deduction = other,
    }
}

/// `RETENUE_CAMPAIGN` is the number of forgeries of each proof.
#[test]
fn whatever_the_checker_accepts_is_true() {
    let rounds = std::env::var("RETENUE_CAMPAIGN").map_or(40, |rounds| rounds.parse().unwrap());
    let questions = ["ABC×9=DEFG; A=7; find E", "A×B-C=DE; max C; find D", "TWO+TWO=FOUR; find W"];
    let (mut random, mut verdicts) = (Random::new(1), [0, 0]);
    for text in ONE_OF_EACH_RULE.into_iter().chain(questions) {
        let (subject, sound) = proved(text);
        let (guard, all) = (Guard::new(&subject), in_order(&sound.deductions));
        for _ in 0..rounds {
            let (mut proof, other) = (sound.clone(), all[random.below(all.len())].clone());
            let deduction = nth(&mut proof.deductions, &mut random.below(all.len())).unwrap();
            tamper(&mut random, deduction, other);
            let is_accepted = check(&subject, &proof).is_ok();
            if is_accepted && proof != sound {
                guard.judge(&proof).unwrap_or_else(|falsehood| panic!("{text}: {falsehood}"));
            }
            verdicts[usize::from(is_accepted)] += usize::from(proof != sound);
        }
    }
    assert!(verdicts.iter().all(|&count| count > 0), "{verdicts:?}");
}
