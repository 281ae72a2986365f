//! Evaluates a claim: what it shows must be so, and what it means must have its warrant.

use num_integer::Integer;

use super::{
    entailment::Premises,
    flaw::{Flaw, Verdict, require},
    meaning::{self, Test},
    misses,
    numbers::{Sum, places},
    standing::Standing,
    warrants,
};
use crate::cryptarithm::{
    proof::{
        Atom, Beyond, Bound, Calculation, Claim, Clash, Clause, Column, Fact, Formula, Letter,
        Says, Subject, Trial, Values, Voice, Warrant,
    },
    puzzle::{Fault, Symbol},
};

/// Checks each claim, and lets it stand.
pub fn follow<'a>(standing: &mut Standing<'a>, claims: &'a [Claim]) -> Verdict {
    for (index, claim) in claims.iter().enumerate() {
        let is_last = index + 1 == claims.len();
        require(is_last || !matches!(claim.says, Says::Clash(_)), Flaw::Structure)?;
        let test = check(standing, claim)?;
        standing.add(claim, test);
    }
    Ok(())
}

pub fn are_supposed(claims: &[Claim]) -> Verdict {
    require(claims.iter().all(|claim| claim.warrant == Warrant::Supposed), Flaw::Structure)
}

fn check<'a>(standing: &Standing<'a>, claim: &'a Claim) -> Result<Test, Flaw> {
    let (subject, says) = (standing.known.subject, &claim.says);
    let premises = &standing.premises(&claim.rests_on)?;
    let rests_on = || claim.rests_on.iter().filter_map(|&id| standing.says(id).ok());
    let is_in_sight = matches!(claim.warrant, Warrant::Puzzle | Warrant::Line(_))
        || rests_on().any(|it| matches!(it, Says::Stated(_) | Says::NoCarry));
    require(is_in_sight || !matches!(claim.voice, Voice::Unsaid | Voice::Heading), Flaw::Unsaid)?;
    require(is_as_shown(standing, premises, claim), Flaw::Miscalculated)?;
    let test = meaning::of(&standing.known, says);
    match (&claim.warrant, says) {
        (Warrant::Supposed, _) => return Err(Flaw::Structure),
        (Warrant::Follows, Says::Trial(trial)) => try_out(standing, trial)?,
        // That the letters differ has been seen, and there may be too many of them to try.
        (Warrant::Follows, Says::Share(letters, digits)) => {
            letters.iter().try_for_each(|&it| premises.entail(&Test::Is(Fact::new(it, *digits))))?
        }
        (Warrant::Follows, _) => premises.entail(&test)?,
        (Warrant::Puzzle, _) => require(is_read_off(standing, says), Flaw::Misquoted)?,
        (Warrant::Digits, Says::Bound(bound)) => {
            let sum = Sum::of(subject, &bound.of.clone().minus(bound.total.clone()));
            let holds = match bound.of.lone() {
                Some(Atom::Side { .. }) => warrants::only_grows(premises, bound),
                _ => premises
                    .end(&sum, bound.is_high)
                    .is_none_or(|end| if bound.is_high { end <= 0 } else { end >= 0 }),
            };
            require(holds, Flaw::Miscalculated)?
        }
        (warrant, _) => warrants::check(standing, premises, warrant, claim)?,
    }
    Ok(test)
}

fn try_out<'a>(standing: &Standing<'a>, trial: &'a Trial) -> Verdict {
    let mut inside = standing.clone();
    are_supposed(&trial.tried)?;
    inside.suppose(&trial.tried);
    follow(&mut inside, &trial.claims)
}

/// Whether its arithmetic is right and its particulars are true. Premises that contradict each other
/// entail anything, so these are judged apart from them.
fn is_as_shown(standing: &Standing, premises: &Premises, claim: &Claim) -> bool {
    let (subject, base) = (premises.subject, premises.subject.base());
    let bare = Premises::new(subject, [].into_iter());
    let are_equal = |a: &Formula, b: &Formula| {
        bare.domains().span(&Sum::of(subject, &a.clone().minus(b.clone())), &[]) == [0, 0]
    };
    let rests_on = || claim.rests_on.iter().filter_map(|&id| standing.says(id).ok());
    let all_differ = |letters: &[Letter]| {
        (0..letters.len())
            .all(|b| (0..b).all(|a| subject.must_differ(letters[a].into(), letters[b].into())))
    };
    match &claim.says {
        Says::Compare(left, link, right) if claim.warrant == Warrant::Follows => {
            meaning::compare(subject, left, *link, right).holds(bare.domains(), &[]) != Some(false)
                || !(left.quantities().is_empty() && right.quantities().is_empty())
        }
        Says::Bound(Bound { worked, total, .. }) => are_equal(worked, total),
        Says::Beyond(Beyond { worked, total, is_over, other, is_by_length, .. }) => {
            let length = total.value(base).map(|total| total.max(1).ilog(base) as usize + 1);
            let lengths = length.zip(other.lone().and_then(places));
            are_equal(worked, total)
                && (!is_by_length || lengths.is_some_and(|(a, b)| a != b && (a > b) == *is_over))
        }
        Says::Ways(side, calculations) => {
            calculations.iter().all(|Calculation { ways, left, right }| {
                are_equal(left, right)
                    && ways.iter().all(|way| {
                        let given = |own| way.iter().find(|it| it.0 == own).map(|it| it.1);
                        side.value_with(base, &given) == left.value(base)
                            && way.iter().all(|it| premises.values[it.0.index()].contains(it.1))
                    })
            })
        }
        Says::Judged { clause, digits, holds } => {
            let verdict = (digits.len() == subject.letter_count())
                .then(|| clause.verify(&subject.puzzle, digits));
            let is_quoted = rests_on().any(|it| *it == Says::Clause(*clause));
            is_quoted
                && verdict
                    .is_some_and(|it| *holds == (it != Err(Fault::TooLarge)).then_some(it.is_ok()))
        }
        Says::Clash(Clash::Untrue(left, link, right)) => {
            meaning::compare(subject, left, *link, right).holds(bare.domains(), &[]) != Some(true)
        }
        Says::Length(word, length) => places(word) == Some(*length),
        Says::Longer([first, second]) => places(first) > places(second) && places(second).is_some(),
        Says::Share(letters, _) => all_differ(letters),
        Says::Clash(Clash::Like(letter, holder)) => {
            let digit =
                |own: &Letter| rests_on().filter_map(Says::found).rfind(|it| it.0 == (*own).into());
            digit(letter).zip(digit(holder)).is_some_and(|(a, b)| a.1 == b.1)
                && all_differ(&[*letter, *holder])
        }
        Says::Clash(Clash::NoChoice(letters, digits)) => {
            letters.iter().all(|it| standing.known.possible(*it).is_within(*digits))
        }
        Says::Clash(Clash::EachTrial(count)) => {
            rests_on().filter(|it| matches!(it, Says::Trial(own) if own.fails())).count() == *count
        }
        Says::Clash(Clash::Misses(link, needed)) => {
            misses::falls_short(premises, &Vec::from_iter(rests_on()), *link, needed)
        }
        Says::Clash(Clash::Misfit(Some(word))) => {
            misses::does_not_match(premises, &Vec::from_iter(rests_on()), word)
        }
        Says::Clash(Clash::NoDigit(letter)) => premises.values[letter.id()].is_empty(),
        _ => true,
    }
}

/// Whether the puzzle, its rules or the digits found say so.
fn is_read_off(standing: &Standing, says: &Says) -> bool {
    let (known, subject) = (&standing.known, standing.known.subject);
    let puzzle = &subject.puzzle;
    let exists = |clause: &Clause| match *clause {
        Clause::Property(index) => index < puzzle.properties.len(),
        Clause::Either(index) => index < puzzle.alternatives.len(),
        Clause::Relation(index) => index < puzzle.relations.len(),
    };
    match says {
        Says::Taken(digits) => {
            digits.iter().all(|digit| known.found.iter().any(|&it| known.value(it) == Some(digit)))
        }
        Says::Free(digits) => *digits == known.free_digits(),
        Says::Barred(digits) => !digits.meets(puzzle.allowed_digits().into()),
        Says::NoLeadingZero => !puzzle.rules.leading_zeros,
        Says::Stated(ground) => subject.breakdown.statements.iter().any(|it| it.0 == *ground),
        Says::NoCarry => puzzle.rules.no_carry,
        Says::Clause(clause) => exists(clause),
        Says::StartAlike(words, start) => {
            let symbols = |atom: &Atom| match atom {
                Atom::Word(symbols) => symbols.to_vec(),
                _ => atom.quantities().map(|it| Symbol::Unknown(it.index())).collect(),
            };
            !symbols(start).is_empty()
                && words.iter().all(|it| symbols(it).starts_with(&symbols(start)))
        }
        Says::Twins { columns, added, results } => are_twins(subject, *columns, added, results),
        Says::Coprime([a, b]) => a.gcd(b) == 1,
        Says::Names(carry) => !known.named.contains(carry),
        _ => false,
    }
}

fn are_twins(
    subject: &Subject,
    columns: [Column; 2],
    added: &Formula,
    results: &[Atom; 2],
) -> bool {
    let atom = |symbol| match symbol {
        Symbol::Digit(digit) => Atom::Number(digit.into()),
        Symbol::Unknown(unknown) => Letter::new(unknown).into(),
    };
    let is_as_said = |(column, result): (&Column, &Atom)| {
        subject.columns().any(|own| own == *column) && {
            let [own, written] = subject.operation(column.operation).column(column.place);
            let terms = own.iter().map(|it| Formula::of(atom(it.0.symbol)));
            let rest = terms.fold(added.clone(), Formula::minus);
            let carries = subject.carry_into(*column).map(|it| subject.range(it.into()));
            own.iter().all(|entry| entry.1.is_none())
                && Sum::of(subject, &rest) == Sum::default()
                && matches!(written[..], [(place, None)] if atom(place.symbol) == *result)
                && carries.is_none_or(|it| it.is_within(Values::between(0, subject.base() - 1)))
        }
    };
    let are_comparable = match results {
        [Atom::Unknown(a), Atom::Unknown(b)] => a == b || subject.must_differ(*a, *b),
        [a, b] => matches!((a, b), (Atom::Number(_), Atom::Number(_))),
    };
    are_comparable && columns.iter().zip(results).all(is_as_said)
}
