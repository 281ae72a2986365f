//! The claims that come before a letter's last digit, a check or an answer.

use std::rc::Rc;

use crate::cryptarithm::{
    derive::{
        equation::{Factor, Line, Sense},
        teller::{Teller, atom, gathered},
    },
    proof::{
        Atom, ClaimId, Clash, Fact, Formula, Letter, Link, Product, Quantity, Says, Solution,
        Values, Voice, Warrant, letters_in,
    },
    puzzle::{Expr, Operator, WordId},
};

/// A question with more places than this is not written out by place value.
const MOST_PLACES_WRITTEN: usize = 12;

pub fn digits_left(teller: &mut Teller, letter: Letter) {
    let left = teller.known.possible(letter);
    if teller.known.value(letter).is_some() {
        return;
    }
    teller.cite(&[Fact::new(letter, left)]);
    match left.is_empty() {
        true => teller.clash(Clash::NoDigit(letter)),
        false => _ = teller.say(Says::Among(Fact::new(letter, left)), Voice::So),
    }
}

/// Says which digits some letters can still have.
pub fn recall(teller: &mut Teller, quantities: &[Quantity], voice: Voice) {
    let facts: Vec<_> =
        quantities.iter().map(|&it| Fact::new(it, teller.known.possible(it))).collect();
    teller.cite_as(&facts, Voice::Unsaid);
    facts.into_iter().for_each(|fact| _ = teller.say(Says::Among(fact), voice));
}

/// Where a working fills in the rest, there is nothing to recall.
pub fn solved(teller: &mut Teller, solutions: &[Solution]) {
    let is_open = |it: &Quantity| teller.known.value(*it).is_none();
    let open: Vec<_> = teller.subject.letters().map(Quantity::from).filter(is_open).collect();
    if solutions.len() > 1 || teller.subject.puzzle.working.is_none() {
        teller.cite_order(&open);
        recall(teller, &open, Voice::Plain);
    }
}

/// Gives the equations that make up the answer.
pub fn answer(
    teller: &mut Teller,
    lines: &[Rc<Line>],
    times: &[i64],
    examples: &[Solution],
) -> Vec<(ClaimId, i64)> {
    let puzzle = &teller.subject.puzzle;
    let Some(asked) = &puzzle.find else { return Vec::new() };
    let letters = letters_in(puzzle, &asked.words());
    let is_test =
        |line: &Rc<Line>| line.equation().is_some_and(|it| matches!(it.sense, Sense::Congruent(_)));
    let (mut sum, mut difference) = (Vec::new(), Formula::default());
    for (line, &times) in lines.iter().zip(times) {
        let quoted = teller.quote(line, Voice::Quote);
        sum.extend((!is_test(line)).then_some((quoted.id, times)));
        for mut term in quoted.left.clone().minus(quoted.right.clone()).0 {
            term.atoms.push(Atom::Number(times));
            difference.0.push(term);
        }
        let open: Vec<_> = quoted
            .quantities()
            .into_iter()
            .filter(|&it| teller.known.value(it).is_none())
            .collect();
        let cancels = |own: Quantity| line.equation().is_some_and(|it| it.coefficient(own) == 0);
        if let ([only], false) = (&open[..], is_test(line))
            && !cancels(*only)
        {
            teller.say(Says::Among(Fact::is(*only, examples[0][only.index()].into())), Voice::So);
        }
    }
    let (known, open): (Vec<_>, Vec<_>) =
        letters.iter().partition(|&&it| teller.known.value(it).is_some());
    let is_void =
        puzzle.answer(examples).is_some_and(|it| it.lacks_a_value && it.values.is_empty());
    if !sum.is_empty() && !open.is_empty() {
        if sum.len() > 1 {
            let [left, right] = gathered(&difference, &Formula::default(), teller.base(), true);
            let warrant = Warrant::Sum { times: sum.clone(), divisor: 1 };
            teller.claim(Says::Compare(left, Link::Equal, right), warrant, Voice::Worked);
        }
        recall(teller, &known, Voice::Plain);
        by_place_value(teller, asked);
        return sum;
    } else if is_void {
        recall(teller, &letters_in(puzzle, &words_that_may_fail(asked)), Voice::Plain);
    } else if letters.len() > 1 || !matches!(asked, Expr::Word(_)) {
        let is_narrowed = |it: &Quantity| {
            lines.is_empty() || teller.known.possible(*it) != Values::between(0, teller.base() - 1)
        };
        recall(teller, &Vec::from_iter(open.into_iter().filter(is_narrowed)), Voice::Plain);
    }
    Vec::new()
}

/// Those that can leave a formula without a value: in a divisor, a power or a factorial.
fn words_that_may_fail(expr: &Expr) -> Vec<WordId> {
    let mut words = Vec::new();
    expr.visit(&mut |part| match part {
        Expr::Product(_, rest) => (rest.iter().filter(|it| it.0 != Operator::Times))
            .for_each(|(_, divisor)| divisor.collect_words(&mut words)),
        Expr::Power(..) | Expr::Factorial(_) => part.collect_words(&mut words),
        _ => {}
    });
    words
}

/// The question, written out letter by letter if it has longer words.
fn by_place_value(teller: &mut Teller, asked: &Expr) -> Option<ClaimId> {
    let sum = teller.subject.puzzle.multiplied_out(asked)?;
    let (mut words, mut places) = (Formula::default(), Formula::default());
    for (products, is_taken) in [(&sum.added, false), (&sum.taken, true)] {
        for product in products {
            let [number] = &product[..] else { return None };
            words.0.push(Product { is_taken, atoms: vec![atom(&Factor::of_places(number))] });
            for (place, own) in number.iter().enumerate().rev() {
                let weight = (place > 0).then(|| Atom::Number(teller.base().pow(place as u32)));
                let atoms = weight.into_iter().chain([atom(&Factor::of_places(&[*own]))]).collect();
                places.0.push(Product { is_taken, atoms });
            }
        }
    }
    (words.0.len() + 1..=MOST_PLACES_WRITTEN).contains(&places.0.len()).then(|| {
        let identity = Warrant::Sum { times: Vec::new(), divisor: 1 };
        teller.claim(Says::Compare(words, Link::Equal, places), identity, Voice::PlaceValue)
    })
}
