//! What each claim means, as a test of the letters and carries.

use num_integer::Roots;

use super::numbers::{Domains, INFINITE, Set, Span, Sum};
use crate::cryptarithm::{
    proof::{
        Atom, Beyond, Bound, Claim, Clause, Column, Fact, Formula, Knowledge, Letter, Link,
        Quantity, Says, Subject, Values, Warrant, Way, letters_in,
    },
    puzzle::{Fault, Place, Property, Symbol, Undefined},
};

#[derive(Clone, Debug)]
pub enum Test {
    Is(Fact),
    In(Sum, Set),
    Clause(Clause),
    /// These letters all differ, and have only these digits.
    Crowd(Vec<Letter>, Values),
    All(Vec<Test>),
    Any(Vec<Test>),
    Not(Box<Test>),
}

const TRUE: Test = Test::All(Vec::new());
const FALSE: Test = Test::Any(Vec::new());

/// The left less the right, which the link compares with 0.
pub fn difference(base: i64, left: &Formula, link: Link, right: &Formula) -> Formula {
    let difference = left.clone().minus(right.clone());
    match link {
        Link::Passes(carry) => {
            difference.minus(Formula::product([Atom::Number(base), carry.into()]))
        }
        Link::Borrows(carry) => {
            difference.plus(Formula::product([Atom::Number(base), carry.into()]))
        }
        _ => difference,
    }
}

pub fn compare(subject: &Subject, left: &Formula, link: Link, right: &Formula) -> Test {
    let sum = Sum::of(subject, &difference(subject.base(), left, link, right));
    let set = match link {
        Link::Equal | Link::Unequal | Link::Passes(_) | Link::Borrows(_) => Set::Within([0, 0]),
        Link::Less => Set::Within([-INFINITE, -1]),
        Link::AtMost => Set::Within([-INFINITE, 0]),
        Link::Greater => Set::Within([1, INFINITE]),
        Link::Leaves(divisor) => Set::Multiples(divisor.max(1).into()),
    };
    if link == Link::Unequal { Test::Not(Test::In(sum, set).into()) } else { Test::In(sum, set) }
}

fn bound(subject: &Subject, of: &Formula, is_high: bool, total: &Formula, margin: i128) -> Test {
    let sum = Sum::of(subject, &of.clone().minus(total.clone()));
    Test::In(sum, Set::Within(if is_high { [-INFINITE, -margin] } else { [margin, INFINITE] }))
}

fn any_way<'a>(ways: impl Iterator<Item = &'a Way>) -> Test {
    let all = |way: &Way| Test::All(way.iter().map(|it| Test::Is(Fact::is(it.0, it.1))).collect());
    Test::Any(ways.map(all).collect())
}

/// `known` is what has been found before the claim.
pub fn of(known: &Knowledge, says: &Says) -> Test {
    let (subject, puzzle) = (known.subject, &known.subject.puzzle);
    let each_letter = |allowed: &dyn Fn(Letter) -> Values| {
        Test::All(subject.letters().map(|it| Test::Is(Fact::new(it, allowed(it)))).collect())
    };
    let within = |formula: &Formula, set: Set| Test::In(Sum::of(subject, formula), set);
    let value = |atom: &Atom| atom.value(subject.base(), &|_| None).map(i128::from);
    match says {
        Says::Among(fact) => Test::Is(*fact),
        Says::Compare(left, link, right) => compare(subject, left, *link, right),
        Says::Bound(Bound { of, is_high, total, .. }) => {
            says.fact().map_or_else(|| bound(subject, of, *is_high, total, 0), Test::Is)
        }
        Says::Beyond(Beyond { total, is_over, other, .. }) => {
            bound(subject, other, *is_over, total, 1)
        }
        Says::ToCarry { carried, total, is_high, limit } => Test::Any(vec![
            Test::Is(Fact::new(carried.quantity, !carried.values)),
            bound(subject, total, *is_high, &Formula::number(*limit), 0),
        ]),
        Says::OneOf(formulas, values) => {
            let members = Set::Members(values.iter().filter_map(value).collect());
            Test::Any(formulas.iter().map(|it| within(it, members.clone())).collect())
        }
        Says::OneIsMultiple(formulas, prime) => {
            let multiples = Set::Multiples((*prime).max(1).into());
            Test::Any(formulas.iter().map(|it| within(it, multiples.clone())).collect())
        }
        Says::Divides(formula, product) => {
            let product = value(product).unwrap_or(1);
            let small = (1..=product.sqrt()).filter(|it| product % it == 0);
            within(formula, Set::Members(small.flat_map(|it| [it, product / it]).collect()))
        }
        Says::Ways(_, calculations) => any_way(calculations.iter().flat_map(|it| &it.ways)),
        Says::Cases(ways) => any_way(ways.iter()),
        Says::Trial(trial) => {
            let all = |claims: &[Claim]| {
                let own = claims.iter().filter(|it| it.warrant != Warrant::Puzzle);
                Test::All(own.map(|claim| of(known, &claim.says)).collect())
            };
            let outcome = if trial.fails() { FALSE } else { all(&trial.claims) };
            Test::Any(vec![Test::Not(all(&trial.tried).into()), outcome])
        }
        Says::Twins { columns, results, .. } => {
            let carry = |column: Column| subject.carry_into(column).map(Formula::of);
            let [first, second] = columns.map(|it| carry(it).unwrap_or_default());
            let link = if results[0] == results[1] { Link::Equal } else { Link::Unequal };
            compare(subject, &first, link, &second)
        }
        Says::Share(letters, digits) => {
            let each = letters.iter().map(|&letter| Test::Is(Fact::new(letter, *digits)));
            Test::All(each.chain([Test::Crowd(letters.clone(), *digits)]).collect())
        }
        Says::Taken(digits) => each_letter(&|letter| {
            !digits.such_that(|digit| known.holder(letter.into(), digit).is_some())
        }),
        Says::Free(digits) => each_letter(&|letter| {
            let is_open = puzzle.is_exclusive(letter.id()) && known.value(letter).is_none();
            if is_open { *digits } else { Values::ALL }
        }),
        Says::Barred(digits) => each_letter(&|_| !*digits),
        Says::NoLeadingZero => {
            let leaders = puzzle.leading_unknowns().into_iter();
            let is_not_zero = |(_, it)| Test::Is(Fact::new(Letter::new(it), !Values::only(0)));
            Test::All(leaders.map(is_not_zero).collect())
        }
        Says::Length(word, places) => {
            let least = i128::from(subject.base()).saturating_pow(places.saturating_sub(1) as u32);
            let most = least.saturating_mul(subject.base().into()) - 1;
            let least = if *places == 1 { 0 } else { least };
            within(
                &Formula::of(word.clone()),
                Set::Within([least, most].map(|it| it.min(INFINITE))),
            )
        }
        Says::Longer(words) => {
            let [first, second] = words.clone().map(Formula::of);
            compare(subject, &first, Link::Greater, &second)
        }
        Says::Ascending(letters) => {
            let is_less = |pair: &[Letter]| {
                compare(subject, &Formula::of(pair[0]), Link::Less, &Formula::of(pair[1]))
            };
            let pairs =
                (0..letters.len()).flat_map(|b| (0..b).map(move |a| [letters[a], letters[b]]));
            Test::All(pairs.map(|pair| is_less(&pair)).collect())
        }
        Says::Stated(ground) => {
            let own = subject.breakdown.statements.iter().filter(|it| it.0 == *ground);
            Test::All(own.map(|it| Test::Is(Fact::new(Letter::new(it.1), it.2.into()))).collect())
        }
        Says::NoCarry => {
            Test::All(never_carried(subject).map(|it| Test::Is(Fact::is(it, 0))).collect())
        }
        Says::Clause(clause) => of_clause(subject, *clause),
        Says::Judged { clause, digits, .. } => {
            let words =
                clause.result(puzzle).map_or_else(|| clause.words(puzzle), |it| it.1.words());
            let is_tried = |own: Quantity| Test::Is(Fact::is(own, digits[own.index()].into()));
            Test::All(letters_in(puzzle, &words).into_iter().map(is_tried).collect())
        }
        Says::Clash(_) => FALSE,
        // These say nothing of the digits, and are judged by their form.
        Says::StartAlike(..) | Says::Coprime(_) | Says::Names(_) => TRUE,
    }
}

/// The carries that `no carry` forbids, and what a last column would write beyond its place.
fn never_carried(subject: &Subject) -> impl Iterator<Item = Quantity> {
    let operation = |column: &Column| subject.operation(column.operation);
    subject.columns().filter(move |it| operation(it).carries_forbidden).flat_map(move |column| {
        let beyond = subject.places(column).skip(1).filter_map(move |place| {
            let [added, written] = operation(&column).column(place);
            let [(Place { symbol: Symbol::Unknown(unknown), .. }, None)] = written[..] else {
                return None;
            };
            added.is_empty().then(|| Letter::new(unknown).into())
        });
        subject.carry_into(column).map(Quantity::from).into_iter().chain(beyond)
    })
}

/// The clause, with what it says of a whole word or of its two sides.
fn of_clause(subject: &Subject, clause: Clause) -> Test {
    let puzzle = &subject.puzzle;
    let word = |word: usize| Formula::of(Atom::Word(puzzle.words[word].symbols[..].into()));
    let mut all = vec![Test::Clause(clause)];
    if let Some((own, exponent)) = clause.power(puzzle) {
        all.push(Test::In(Sum::of(subject, &word(own)), Set::Powers(exponent)));
    }
    match clause {
        Clause::Property(index) => {
            let requirement = Some(&puzzle.properties[index]).filter(|it| !it.denied);
            if let Some(requirement) = requirement
                && let (Some(own), Property::MultipleOf(divisor @ 1..)) =
                    (requirement.word(), requirement.property)
            {
                all.push(Test::In(Sum::of(subject, &word(own)), Set::Multiples(divisor.into())));
            }
        }
        Clause::Relation(relation) if clause.sides(puzzle).is_some() => {
            let [left, right] =
                [0, 1].map(|side| Formula::of(Atom::Side { relation, side, digits: None }));
            all.push(compare(subject, &left, Link::Equal, &right));
        }
        Clause::Relation(_) | Clause::Either(_) => {}
    }
    Test::All(all)
}

impl Test {
    /// In the order in which they are best tried.
    pub fn collect_quantities(&self, subject: &Subject, all: &mut Vec<Quantity>) {
        let puzzle = &subject.puzzle;
        match self {
            Self::Is(fact) => all.push(fact.quantity),
            Self::In(sum, _) => all.extend(sum.quantities(subject)),
            Self::Clause(clause) => {
                all.extend(
                    clause.result(puzzle).iter().flat_map(|it| letters_in(puzzle, &it.1.words())),
                );
                all.extend(letters_in(puzzle, &clause.words(puzzle)));
            }
            Self::Crowd(letters, _) => all.extend(letters.iter().map(|&it| Quantity::from(it))),
            Self::All(tests) | Self::Any(tests) => {
                tests.iter().for_each(|test| test.collect_quantities(subject, all))
            }
            Self::Not(test) => test.collect_quantities(subject, all),
        }
    }

    /// Nothing while it depends on the digits.
    pub fn holds(&self, domains: Domains, bounds: &[(&Sum, Span)]) -> Option<bool> {
        let decided_by = |tests: &[Self], decisive: bool| {
            let mut verdict = Some(!decisive);
            for test in tests {
                match test.holds(domains, bounds) {
                    Some(own) if own == decisive => return Some(own),
                    Some(_) => {}
                    None => verdict = None,
                }
            }
            verdict
        };
        match self {
            Self::Is(Fact { quantity, values }) => {
                let own = domains.values[quantity.index()];
                (own.is_within(*values) || !own.meets(*values)).then(|| own.meets(*values))
            }
            Self::In(sum, set) => domains.is_in(sum, set, bounds),
            Self::Clause(clause) => clause_holds(domains, *clause),
            Self::Crowd(letters, digits) => {
                let own = letters.iter().map(|it| domains.values[it.id()]);
                let pool = own.fold(Values::NONE, |pool, own| pool | own);
                let is_crowded = (pool & *digits).len() < letters.len();
                (is_crowded || pool.is_within(*digits)).then_some(!is_crowded)
            }
            Self::All(tests) => decided_by(tests, false),
            Self::Any(tests) => decided_by(tests, true),
            Self::Not(test) => test.holds(domains, bounds).map(|holds| !holds),
        }
    }
}

/// A value that is too large to judge leaves the clause standing.
fn clause_holds(domains: Domains, clause: Clause) -> Option<bool> {
    let puzzle = &domains.subject.puzzle;
    if domains.knows_all(&letters_in(puzzle, &clause.words(puzzle))) {
        return Some(matches!(
            clause.verify(puzzle, &domains.digits()),
            Ok(()) | Err(Fault::TooLarge)
        ));
    }
    let (word, formula) = clause.result(puzzle)?;
    domains.knows_all(&letters_in(puzzle, &formula.words())).then_some(())?;
    let [low, high] = domains.span_of_atom(&Atom::Word(puzzle.words[word].symbols[..].into()));
    let may_fit = match puzzle.value(formula, &domains.digits()) {
        Ok(value) => {
            value.is_integer()
                && *value.numer() >= low.into()
                && (high == INFINITE || *value.numer() <= high.into())
        }
        Err(undefined) => undefined == Undefined::TooLarge,
    };
    (!may_fit).then_some(false)
}
