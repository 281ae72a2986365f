//! Tries to prove what is false: by forged proofs, and by shuffling the parts of sound ones.

use super::{
    check,
    flaw::Flaw,
    tests::{exchange, nth},
};
use crate::{
    cryptarithm::{
        notation,
        proof::{
            Act, Atom, Bound, Claim, Clash, Clause, Deduction, Fact, Formula, Letter, Link,
            Obstacle, Proof, Rule, Says, Subject, Values, Voice, Warrant, in_order,
        },
        puzzle::Symbol,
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

fn claim(says: Says, warrant: Warrant, rests_on: &[usize]) -> Claim {
    Claim { says, warrant, rests_on: rests_on.to_vec(), voice: Voice::Plain }
}

/// One deduction, and then the search.
fn opening(deduction: Deduction) -> Proof {
    let stop = Deduction::bare(Rule::Search, Act::Stops(Obstacle::ManyCases));
    Proof { granted: Vec::new(), deductions: vec![deduction, stop] }
}

fn claiming(rule: Rule, claims: Vec<Claim>) -> Proof {
    opening(Deduction { claims, ..Deduction::bare(rule, Act::Claims) })
}

#[test]
fn an_example_with_other_carries_does_not_answer_a_case() {
    let (subject, mut proof) = proved("AB+C=DE; repeats; find B+C-E");
    let first = proof.solutions()[0].clone();
    let mut replaced = 0;
    for index in 0..in_order(&proof.deductions).len() {
        let act = &mut nth(&mut proof.deductions, &mut { index }).unwrap().act;
        if let Act::Answers { examples, .. } | Act::SumsUp { solutions: examples, .. } = act {
            (*examples, replaced) = (vec![first.clone()], replaced + 1);
        }
    }
    assert!(replaced > 2 && Guard::new(&subject).judge(&proof).is_err());
    assert_eq!(flaw(&subject, &proof), Some(Flaw::NoSolution));
}

#[test]
fn a_case_that_fails_is_not_given_a_wrong_reason() {
    let is_misfit = |clash: &Clash| matches!(clash, Clash::Misfit(Some(_)));
    // The first product to fail is 164.
    let as_it_is = |clash: &mut Clash| {
        let word = Atom::Word([Symbol::Unknown(2), Symbol::Digit(6), Symbol::Digit(4)].into());
        is_misfit(clash).then(|| *clash = Clash::Misfit(Some(Formula::of(word)))).is_some()
    };
    let the_other_way = |clash: &mut Clash| match clash {
        Clash::Misses(link @ Link::Less, _) => {
            *link = Link::Greater;
            true
        }
        _ => false,
    };
    type Forgery<'a> = &'a dyn Fn(&mut Clash) -> bool;
    let forgeries: [(_, Forgery); 2] =
        [("AB*4=CBA", &as_it_is), ("DAD+MOM=BABY; max BABY", &the_other_way)];
    for (text, forge) in forgeries {
        let (subject, mut proof) = proved(text);
        let is_forged = (0..in_order(&proof.deductions).len()).any(|mut index| {
            let claims = &mut nth(&mut proof.deductions, &mut index).unwrap().claims;
            claims
                .iter_mut()
                .any(|it| if let Says::Clash(clash) = &mut it.says { forge(clash) } else { false })
        });
        assert!(is_forged, "{text}");
        assert_eq!(flaw(&subject, &proof), Some(Flaw::Miscalculated), "{text}");
    }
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
    let mut proof = opening(exchange([0, 1]));
    assert_eq!(flaw(&subject("A+B=C"), &proof), None);
    proof.granted.push(claim(Says::Among(Fact::is(Letter::new(0), 7)), Warrant::Supposed, &[]));
    assert_eq!(flaw(&subject("A+B=C"), &proof), Some(Flaw::NotSymmetric));
    for text in ["A+A+B=A+CD; no carry", "A×9+C+D=AB; no carry; leading zeros"] {
        let (subject, names) = (subject(text), ["A", "B"]);
        let pair =
            names.map(|name| subject.puzzle.names().iter().position(|it| it == name).unwrap());
        assert_eq!(flaw(&subject, &opening(exchange(pair))), Some(Flaw::NotSymmetric), "{text}");
    }
}

#[test]
fn a_total_of_carries_too_large_to_follow_is_not_impossible() {
    let subject = subject(&format!("{}=DABCABCA; repeats", ["ABCABCA"; 20].join("+")));
    assert!(subject.width(0) > 0 && subject.carry_total(0).is_none());
    assert!(subject.ranges.iter().all(|range| !range.is_empty()));
}

#[test]
fn a_bound_on_a_factorial_is_taken_at_the_end_of_its_digits() {
    let side = |digits: Option<[u8; 2]>| {
        Formula::of(Atom::Side { relation: 0, side: 0, digits: digits.map(Into::into) })
    };
    let verdict = |digit: u8, total: i64| {
        let bound = Bound {
            of: side(None),
            is_high: true,
            worked: side(Some([digit, 0])),
            total: Formula::number(total),
        };
        let proof = claiming(Rule::Size, vec![claim(Says::Bound(bound), Warrant::Digits, &[])]);
        flaw(&subject("A!=B!+1; repeats"), &proof)
    };
    assert_eq!([verdict(9, 362_880), verdict(8, 40_320)], [None, Some(Flaw::Miscalculated)]);
}

#[test]
fn a_number_too_long_to_bound_does_not_count_as_0() {
    let subject = subject(&format!("{} multiple of 7", "AB".repeat(30)));
    let quoted = claim(Says::Clause(Clause::Property(0)), Warrant::Puzzle, &[]);
    let clash = claim(Says::Clash(Clash::Evident), Warrant::Follows, &[0]);
    let proof = claiming(Rule::ShortList, vec![quoted, clash]);
    assert_eq!(flaw(&subject, &proof), Some(Flaw::DoesNotFollow));
}

/// Gives a deduction one part of another, or narrows what it finds.
fn tamper(random: &mut Random, deduction: &mut Deduction, other: Deduction) {
    let value = Values::only(random.below(10) as i64);
    let theirs = other.claims.get(random.below(other.claims.len().max(1))).cloned();
    let own = random.below(deduction.claims.len().max(1));
    match (random.below(7), deduction.claims.get_mut(own).zip(theirs)) {
        (0, _) => deduction.act = other.act,
        (1, Some((own, theirs))) => own.says = theirs.says,
        (2, Some((own, theirs))) => (own.warrant, own.rests_on) = (theirs.warrant, theirs.rests_on),
        (3 | 5, Some((Claim { says: Says::Among(fact), .. }, _))) => {
            fact.values = fact.values - value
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
