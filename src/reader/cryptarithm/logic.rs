//! Turns what is said of a quantity into tests: "is odd but not 3" is `B odd` and `B≠3`.

use super::fact::Test;
use crate::{
    cryptarithm::{
        notation::tokens::{Kind, Token},
        puzzle::{Comparison, Property},
    },
    reader::wording::{Numeral, Term},
    square::notation::read_number,
};

/// Each inner list has a test that holds. So no list at all is true, and an empty one false.
pub type Tests = Vec<Vec<Test>>;

pub type Quantity<'a> = &'a mut dyn FnMut(&Term) -> Option<String>;

/// Each place of a quantity that is a single word.
pub fn places(quantity: &str) -> Option<Vec<String>> {
    let [word] = &Token::written(quantity, [0, 0])[..] else { return None };
    (word.kind == Kind::Word).then(|| word.places.iter().map(|it| it.glyph.to_string()).collect())
}

/// `place` counts from the units, or is `first`.
pub fn digit_at(place: &Term, quantity: &str) -> Option<String> {
    let mut places = places(quantity)?;
    let index = place.count().map_or(Some(0), |place| places.len().checked_sub(place + 1))?;
    Some(places.swap_remove(index))
}

pub fn joined(parts: &[String], sign: &str) -> String {
    let bracketed =
        |part: &String| if places(part).is_some() { part.clone() } else { format!("({part})") };
    parts.iter().map(bracketed).collect::<Vec<_>>().join(sign)
}

fn truth(holds: bool) -> Tests {
    if holds { Vec::new() } else { vec![Vec::new()] }
}

/// That all the parts hold or, with `is_any`, one of them. Nothing for "A or (B and C)".
pub fn combined(parts: Vec<Tests>, is_any: bool) -> Option<Tests> {
    if !is_any {
        return Some(parts.concat());
    } else if parts.iter().any(Vec::is_empty) {
        return Some(truth(true));
    }
    let open = parts.iter().filter(|part| !part.contains(&Vec::new()));
    let each = open.map(|part| if let [only] = &part[..] { Some(only.clone()) } else { None });
    Some(vec![each.collect::<Option<Vec<_>>>()?.concat()])
}

pub fn compared(left: &str, comparison: Comparison, right: &str, denied: bool) -> Tests {
    use Comparison::*;
    let opposites = [(Equal, Unequal), (Less, AtLeast), (Greater, AtMost)];
    let mut pairs = opposites.into_iter().flat_map(|(a, b)| [(a, b), (b, a)]);
    let comparison =
        pairs.find(|pair| denied && pair.0 == comparison).map_or(comparison, |pair| pair.1);
    match read_number(left).zip(read_number(right)) {
        Some((left, right)) => truth(comparison.holds(left.cmp(&right))),
        None if left == right => truth(comparison.holds(std::cmp::Ordering::Equal)),
        None if read_number(left).is_some() && matches!(comparison, Equal | Unequal) => {
            compared(right, comparison, left, false)
        }
        None => vec![vec![Test::Compare(left.into(), comparison, right.into())]],
    }
}

fn has(subject: &str, property: Property, denied: bool) -> Option<Tests> {
    let (property, denied) = match (property, denied) {
        // A fraction may be neither even nor odd.
        other if subject.contains('/') => other,
        (Property::Even, true) => (Property::Odd, false),
        (Property::Odd, true) => (Property::Even, false),
        other => other,
    };
    Some(match read_number(subject) {
        Some(value) => truth(property.holds(&value.small()?.into()) != denied),
        None => vec![vec![Test::Has(subject.into(), property, denied)]],
    })
}

fn multiple(subject: &str, divisor: &str, denied: bool) -> Option<Tests> {
    match divisor.parse() {
        Ok(0) => None,
        Ok(divisor) => has(subject, Property::MultipleOf(divisor), denied),
        Err(_) => {
            let remainder = joined(&[subject.into(), divisor.into()], "%");
            let mut ways = vec![compared(&remainder, Comparison::Equal, "0", denied)];
            // A divisor of 0 leaves no remainder to compare. A word of several places is never 0.
            if denied && places(divisor).is_none_or(|places| places.len() == 1) {
                ways.push(compared(divisor, Comparison::Equal, "0", false));
            }
            combined(ways, true)
        }
    }
}

pub fn tests(subject: &str, said: &Term, denied: bool, quantity: Quantity) -> Option<Tests> {
    let comparison = |name: &str| match name {
        "equal" => Some(Comparison::Equal),
        "greater" => Some(Comparison::Greater),
        "less" => Some(Comparison::Less),
        "at-least" => Some(Comparison::AtLeast),
        "at-most" => Some(Comparison::AtMost),
        _ => None,
    };
    let all = |parts: Option<Vec<Tests>>, is_any: bool| combined(parts?, is_any != denied);
    let length = || places(subject).map(|places| places.len());
    let hidden_length = || length().filter(|_| subject.parse::<u64>().is_err());
    let is_too_short = |value: &Term| {
        let digits = value.count().map(|count| count.max(1).ilog10() as usize + 1);
        digits.is_some() && digits < hidden_length()
    };
    match said.parts() {
        ("not", [said]) => tests(subject, said, !denied, quantity),
        // A word is never a number with fewer digits: « AB contient 3 » is about one of its places.
        ("equal" | "any-value", values) if values.iter().any(is_too_short) => None,
        ("digit", []) if hidden_length() > Some(1) => None,
        // "Between 50 and 40" may mean either order.
        ("rising", [low, high, _]) if low.numeral()?.value > high.numeral()?.value => None,
        ("rising", [_, _, said]) => tests(subject, said, denied, quantity),
        ("both", _) => all(
            said.conjuncts().iter().map(|it| tests(subject, it, denied, quantity)).collect(),
            false,
        ),
        ("either", parts) => {
            all(parts.iter().map(|it| tests(subject, it, denied, quantity)).collect(), true)
        }
        ("any-value", values) => {
            let equal =
                |value| Some(compared(subject, Comparison::Equal, &quantity(value)?, denied));
            all(values.iter().map(equal).collect(), true)
        }
        (name @ ("multiple" | "all-multiples" | "any-multiple"), divisors) => {
            let each =
                divisors.iter().map(|divisor| multiple(subject, &quantity(divisor)?, denied));
            all(each.collect(), name == "any-multiple")
        }
        ("divides", [dividend]) => multiple(&quantity(dividend)?, subject, denied),
        ("leaves", [rest, divisor]) => {
            let remainder = joined(&[subject.into(), quantity(divisor)?], "%");
            Some(compared(&remainder, Comparison::Equal, &quantity(rest)?, denied))
        }
        ("compare", [order, other]) => {
            Some(compared(subject, comparison(order.name())?, &quantity(other)?, denied))
        }
        (name, [other]) if let Some(comparison) = comparison(name) => {
            Some(compared(subject, comparison, &quantity(other)?, denied))
        }
        ("among", [span]) => {
            let equal =
                |it: &Numeral| compared(subject, Comparison::Equal, &it.value.exact(), denied);
            all(Some(span.numbers()?.iter().map(equal).collect()), true)
        }
        // "Ends in 25" is about more than one place.
        ("at-place" | "some-digit", [.., said])
            if said.parts().1.iter().any(|it| it.count() > Some(9)) =>
        {
            None
        }
        ("at-place", [place, said]) => tests(&digit_at(place, subject)?, said, denied, quantity),
        ("some-digit", [said]) => {
            all(places(subject)?.iter().map(|it| tests(it, said, denied, quantity)).collect(), true)
        }
        ("even", []) => has(subject, Property::Even, denied),
        ("odd", []) => has(subject, Property::Odd, denied),
        ("prime", []) => has(subject, Property::Prime, denied),
        ("square", []) => has(subject, Property::Square, denied),
        ("cube", []) => has(subject, Property::Cube, denied),
        ("positive", []) if length() > Some(1) => Some(truth(!denied)),
        ("positive", []) => Some(compared(subject, Comparison::Greater, "0", denied)),
        ("number" | "unsigned", []) => Some(truth(!denied)),
        ("whole", []) => length().map(|_| truth(!denied)),
        ("digit", []) => Some(truth((length()? == 1) != denied)),
        ("places", [count]) => Some(truth((length()? == count.count()?) != denied)),
        _ => None,
    }
}
