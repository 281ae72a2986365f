//! Checks the claims that rest on algebra, by comparing coefficients.

use num_integer::Integer;

use super::{
    algebra::{Algebra, Polynomial},
    entailment::Premises,
    flaw::{Flaw, Verdict, require},
    meaning::difference,
    numbers::{Sum, places, side_of},
    standing::Standing,
};
use crate::cryptarithm::{
    proof::{
        Atom, Bound, Claim, ClaimId, DivisibilityTest, Formula, Link, Quantity, Says, Source,
        Subject, Values, Warrant, letters_in,
    },
    puzzle::{Comparison, Expr, Operator, Property, Sign},
};

/// An equation or a congruence as a polynomial, with the modulus of a congruence.
pub fn polynomial(algebra: Algebra, says: &Says) -> Option<(Polynomial, Option<i64>)> {
    let Says::Compare(left, link, right) = says else { return None };
    let modulus = match *link {
        Link::Equal | Link::Passes(_) | Link::Borrows(_) => None,
        Link::Leaves(modulus @ 2..) => Some(modulus),
        _ => return None,
    };
    Some((algebra.formula(&difference(algebra.subject.base(), left, *link, right))?, modulus))
}

/// Equations, each times a number. A congruence counts only towards another with its modulus.
pub fn sum(
    standing: &Standing,
    algebra: Algebra,
    times: &[(ClaimId, i64)],
    modulus: Option<i64>,
) -> Option<Polynomial> {
    times.iter().try_fold(Polynomial::default(), |sum, &(id, times)| {
        let (own, by) = polynomial(algebra, standing.says(id).ok()?)?;
        by.is_none_or(|by| modulus.is_some_and(|it| by % it == 0)).then(|| sum.plus(times, &own))
    })
}

pub fn check(
    standing: &Standing,
    premises: &Premises,
    warrant: &Warrant,
    claim: &Claim,
) -> Verdict {
    let (subject, says) = (premises.subject, &claim.says);
    let algebra = Algebra { subject, known: &|quantity| premises.domains().known(quantity) };
    let cited = |id: &ClaimId| standing.says(*id).ok().filter(|_| claim.rests_on.contains(id));
    let exact = |says| polynomial(algebra, says).filter(|it| it.1.is_none()).map(|it| it.0);
    let follows = || match warrant {
        Warrant::Restates(id) => {
            let [(before, was), (after, is)] = [cited(id)?, says].map(|says| match says {
                Says::Compare(left, link, right) => {
                    (algebra.formula(&difference(subject.base(), left, *link, right)), Some(*link))
                }
                _ => (None, None),
            });
            Some(was == is && before? == after?)
        }
        Warrant::Sum { times, divisor } => {
            let (stated, modulus) = polynomial(algebra, says)?;
            times.iter().try_for_each(|it| cited(&it.0).map(drop))?;
            let may_divide = *divisor == 1 || *divisor != 0 && modulus.is_none();
            Some(
                may_divide
                    && sum(standing, algebra, times, modulus)?
                        .plus(-divisor, &stated)
                        .vanishes(modulus),
            )
        }
        Warrant::Cancelled { equation, factor, divisor } => {
            let product = exact(says)?.times(&algebra.formula(factor)?);
            let is_positive =
                premises.end(&Sum::of(subject, factor), false).is_none_or(|it| it > 0);
            Some(
                is_positive
                    && *divisor != 0
                    && exact(cited(equation)?)?.plus(-divisor, &product).vanishes(None),
            )
        }
        Warrant::Factors(equation) => has_factors(subject, cited(equation)?, says),
        Warrant::SameStart { equation, alike } => {
            keeps_its_start(premises, cited(equation)?, cited(alike)?, says)
        }
        Warrant::Columns(operation) => {
            let total =
                subject.carry_total(*operation).filter(|_| is_equation(subject, *operation))?;
            let columns = subject.columns_of(*operation);
            let sum =
                columns.fold(Polynomial::default(), |sum, it| sum.plus(1, &algebra.column(it)));
            let as_total = algebra.quantity(total).plus(-1, &algebra.carries(*operation));
            Some(sum.plus(1 - subject.base(), &as_total) == exact(says)?)
        }
        Warrant::AllDigits(share) => {
            let Says::Share(letters, digits) = cited(share)? else { return None };
            let total = Polynomial::constant(-digits.iter().sum::<i64>());
            let sum = letters.iter().fold(total, |sum, &it| sum.plus(1, &algebra.quantity(it)));
            Some(letters.len() == digits.len() && sum == exact(says)?)
        }
        Warrant::Test(property, test) => is_test(algebra, *property, *test, says),
        _ => None,
    };
    match warrant {
        Warrant::Line(source) => {
            require(is_line(algebra, *source, says) == Some(true), Flaw::Misquoted)
        }
        _ => require(follows() == Some(true), Flaw::Miscalculated),
    }
}

fn is_equation(subject: &Subject, index: usize) -> bool {
    subject.breakdown.operations.get(index).is_some_and(|it| it.comparison == Comparison::Equal)
}

fn is_line(algebra: Algebra, source: Source, says: &Says) -> Option<bool> {
    let (subject, Says::Compare(left, link, right)) = (algebra.subject, says) else { return None };
    let operation = subject.breakdown.operations.get(source.operation())?;
    let stated = algebra.formula(&difference(subject.base(), left, *link, right))?;
    let is_exact = matches!(link, Link::Equal | Link::Passes(_) | Link::Borrows(_));
    Some(match source {
        Source::Column(column) | Source::Difference(column) => {
            let sign = if source == Source::Column(column) { -1 } else { 1 };
            let passes_on = match link {
                Link::Passes(carry) | Link::Borrows(carry) => {
                    subject.carry_out_of(column) == Some(*carry)
                }
                _ => true,
            };
            is_exact
                && passes_on
                && column.place < subject.width(column.operation)
                && stated.plus(sign, &algebra.column(column)).vanishes(None)
        }
        Source::Whole(index) => {
            let comparison = match link {
                Link::Equal => Comparison::Equal,
                Link::Unequal => Comparison::Unequal,
                Link::Less => Comparison::Less,
                Link::AtMost => Comparison::AtMost,
                _ => return None,
            };
            comparison == operation.comparison && stated == algebra.operation(index, usize::MAX)
        }
        Source::Ending(index, places) => {
            is_equation(subject, index)
                && *link == Link::Leaves(subject.base().checked_pow(places as u32)?)
                && stated == algebra.operation(index, places)
        }
        Source::Carries(index) => {
            let total = algebra.quantity(subject.carry_total(index)?);
            is_exact && stated == algebra.carries(index).plus(-1, &total)
        }
    })
}

/// Whether an equation makes a product of these numbers a known one, or a multiple of one.
fn has_factors(subject: &Subject, equation: &Says, says: &Says) -> Option<bool> {
    let Says::Compare(left, Link::Equal, right) = equation else { return None };
    let sum = Sum::of(subject, &left.clone().minus(right.clone()));
    let has_multiple = |numbers: &[Formula], divisor: i64| {
        let numbers: Vec<&Atom> = numbers.iter().map(Formula::lone).collect::<Option<_>>()?;
        let is_theirs = |atoms: &[Atom]| atoms.iter().all(|atom| numbers.contains(&atom));
        let own = sum.terms.iter().position(|term| is_theirs(&term.1))?;
        let others = sum.terms.iter().enumerate().filter(|it| it.0 != own).map(|it| it.1.0);
        Some(
            divisor > 1
                && (sum.terms[own].1.len() == 1 || Property::Prime.holds(&divisor.into()))
                && sum.terms[own].0.gcd(&divisor.into()) == 1
                && others.chain([sum.constant]).all(|it| it % i128::from(divisor) == 0),
        )
    };
    match says {
        Says::Divides(number, product) => {
            let [(coefficient, atoms)] = &sum.terms[..] else { return None };
            let product = product.value(subject.base(), &|_| None).filter(|&it| it > 0)?;
            Some(
                atoms.contains(number.lone()?)
                    && coefficient.checked_mul(product.into())? == -sum.constant,
            )
        }
        Says::OneIsMultiple(numbers, prime) => {
            Some(has_multiple(numbers, *prime)? && Property::Prime.holds(&(*prime).into()))
        }
        Says::Compare(number, Link::Leaves(divisor), rest)
            if rest.value(subject.base()) == Some(0) =>
        {
            has_multiple(std::slice::from_ref(number), *divisor)
        }
        _ => None,
    }
}

/// Whether a factor past its bound would change how the product starts. The smallest start, 1 or 10,
/// is the hardest to change.
fn keeps_its_start(
    premises: &Premises,
    equation: &Says,
    alike: &Says,
    says: &Says,
) -> Option<bool> {
    let (
        Says::Compare(left, Link::Equal, right),
        Says::StartAlike([product, like], start),
        Says::Compare(other, link, bound),
    ) = (equation, alike, says)
    else {
        return None;
    };
    let (base, other) = (premises.subject.base(), other.lone()?);
    let is_quoted = right.lone() == Some(product)
        && [[like, other], [other, like]]
            .iter()
            .any(|it| *left == Formula::product(it.map(Atom::clone)));
    let power = |atom: &Atom| i128::from(base).checked_pow(places(atom)? as u32 - 1);
    let least =
        premises.domains().span(&Sum::of(premises.subject, &Formula::of(like.clone())), &[])[0];
    let (scaled, kept) = (power(like)?.checked_mul(bound.value(base)?.into())?, power(product)?);
    let smallest = power(start)?;
    let changes = match link {
        Link::Less => scaled >= 2 * kept,
        Link::Greater => (smallest + 1).checked_mul(scaled)? <= smallest.checked_mul(kept)?,
        _ => false,
    };
    Some(is_quoted && least >= power(like)? && changes)
}

fn is_test(algebra: Algebra, property: usize, test: DivisibilityTest, says: &Says) -> Option<bool> {
    let (puzzle, base) = (&algebra.subject.puzzle, algebra.subject.base());
    let requirement = puzzle.properties.get(property).filter(|requirement| !requirement.denied)?;
    let (Property::MultipleOf(divisor), (stated, Some(modulus))) =
        (requirement.property, polynomial(algebra, says)?)
    else {
        return None;
    };
    let tested = match test {
        DivisibilityTest::LastPlaces(places) => base.checked_pow(places as u32)?,
        DivisibilityTest::DigitSum => base - 1,
        DivisibilityTest::AlternatingSum => base + 1,
    };
    // The word is worked out modulo the divisor, as it may be too long to write out.
    let word = puzzle.words[requirement.word()?].symbols.iter().rev();
    modulus.checked_mul(base)?;
    let weights = std::iter::successors(Some(1), |weight| Some(weight * base % modulus));
    let number = word.zip(weights).fold(Polynomial::default(), |sum, (&symbol, weight)| {
        sum.plus(weight, &algebra.symbol(symbol))
    });
    let agrees =
        [1, -1].into_iter().any(|sign| number.clone().plus(sign, &stated).vanishes(Some(modulus)));
    Some(divisor.is_multiple_of(modulus as u64) && tested % modulus == 0 && agrees)
}

/// Whether a formula only grows with its letters, and is worked out with each at its end.
pub fn only_grows(premises: &Premises, bound: &Bound) -> bool {
    let (subject, puzzle) = (premises.subject, &premises.subject.puzzle);
    let (
        Some(&Atom::Side { relation, side, digits: None }),
        Some(Atom::Side { relation: own_relation, side: own_side, digits: Some(digits) }),
    ) = (bound.of.lone(), bound.worked.lone())
    else {
        return false;
    };
    let is_same =
        (relation, side) == (*own_relation, *own_side) && digits.len() == subject.letter_count();
    let Some(side) = side_of(subject, relation, side).filter(|_| is_same) else { return false };
    let is_at_end = |letter: &Quantity| {
        let digit = i64::from(digits[letter.index()]);
        let beyond = if bound.is_high { Values::at_most(digit) } else { Values::at_least(digit) };
        digit < subject.base() && premises.values[letter.index()].is_within(beyond)
    };
    let mut grows = letters_in(puzzle, &side.words()).iter().all(is_at_end);
    side.visit(&mut |part| {
        grows &= match part {
            Expr::Word(_) | Expr::Constant(_) | Expr::Factorial(_) => true,
            Expr::Sum(terms) => terms.iter().all(|(sign, _)| *sign == Sign::Plus),
            Expr::Product(_, rest) => rest.iter().all(|(operator, _)| *operator == Operator::Times),
            Expr::Power(base, exponent) => {
                puzzle.fixed_exponent(exponent).is_some()
                    || puzzle.value(base, digits).is_ok_and(|base| *base.numer() > 0.into())
            }
        }
    });
    grows
}
