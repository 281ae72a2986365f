//! Clauses that ask: "what is A + B?", "the largest possible sum", "combien de valeurs peut prendre D ?".

use super::{
    cursor::{Cursor, Quantity, places},
    sense::Sense::{self, *},
};
use crate::cryptarithm::{
    notation::{clauses::Keyword, statements::Statements, tokens::Kind},
    puzzle::{Asked, Extreme},
};

/// The words that may stand around what is asked for.
const FRAME: [Sense; 19] = [
    Ask, HowMany, Max, Min, Is, Of, To, Value, May, That, Each, Use, Number, Integer, Digit,
    Letter, Blank, Solution, Distinct,
];

pub fn question(cursor: &mut Cursor) -> Option<Statements> {
    let start = cursor.at[0];
    let mut frame = Vec::new();
    loop {
        frame.extend(cursor.skip(&FRAME));
        // "the smallest and the greatest", "quelle est, au maximum, la valeur de"
        let goes_on = matches!(cursor.rest, [link, next, ..] if matches!(link.sense, And | Break)
            && (matches!(next.sense, Max | Min) || matches!(frame.last(), Some(Max | Min))));
        if !goes_on {
            break;
        }
        cursor.next();
    }
    let is_total = cursor.attempt(|cursor| {
        cursor.take(Sum).then_some(())?;
        let words = cursor.skip(&[Of, Each, May, Distinct, Value, That]);
        (words.contains(&Value) && (words.contains(&May) || words.contains(&Each))
            || words.contains(&May))
        .then_some(())
    });
    // "le chiffre des unités de N"
    let is_one_digit = matches!(cursor.peek(), Some(Place(_) | Leading));
    let is_of_digits = !is_one_digit
        && matches!(
            frame.iter().rev().find(|sense| matches!(sense, Digit | Letter | Number | Value)),
            Some(Digit | Letter)
        );
    let mut asked = cursor.attempt(Cursor::list).unwrap_or_default();
    if asked.iter().any(|quantity| quantity.iter().all(|token| token.number().is_some())) {
        return None;
    }
    let after =
        cursor.skip(&[Is, May, Value, Max, Min, Digit, Blank, Number, Use, Each, Calculation, To]);
    let ends_open = after.contains(&Is)
        && cursor.rest.iter().all(|item| item.sense == Break)
        && !after.iter().any(|sense| matches!(sense, Digit | Number | Blank | Max | Min | Use));
    frame.extend(&after);
    if let [comma, extreme] = cursor.rest
        && comma.sense == Break
        && matches!(extreme.sense, Max | Min)
    {
        frame.extend(cursor.skip(&[Break, Max, Min]));
    }
    let has = |sense| frame.contains(&sense);
    let is_asked = has(Ask)
        || has(HowMany)
        || (has(Max) || has(Min)) && !after.contains(&Digit)
        || ends_open && !asked.is_empty();
    let starts_condition =
        has(Ask) && cursor.peek() == Some(Operand) && cursor.context.subject.is_some();
    if !is_asked || !(cursor.is_at_clause_end() || starts_condition) || has(Distinct) && !has(Value)
    {
        return None;
    }
    let (mut said, at) = (Statements::default(), [start, cursor.at[1]]);
    let extreme = match (has(Max), has(Min)) {
        (true, false) => Some(Extreme::Max),
        (false, true) => Some(Extreme::Min),
        _ => None,
    };
    if asked.is_empty() {
        asked.push(implied(cursor, &frame, extreme.is_some())?);
    } else if is_of_digits
        && asked.iter().any(|word| {
            word.iter().all(|token| token.kind == Kind::Word)
                && places(word).is_some_and(|places| places.len() > 1)
        })
    {
        // "The digits of ABC" are in every solution, and "its largest digit" is not ABC.
        return (extreme.is_none()
            && !has(HowMany)
            && cursor.context.has_letters_of(&asked.concat()))
        .then_some(said);
    }
    let is_shown = |quantity: &Quantity| match &quantity[..] {
        [word] => {
            cursor.context.has_word(word)
                || word.places.len() == 1 && cursor.context.has_letters_of(quantity)
        }
        _ => false,
    };
    let keyword = match (extreme, has(HowMany), is_total) {
        (Some(extreme), false, None) => Keyword::Extreme(extreme),
        (None, false, None) => Keyword::Find(Asked::Values),
        (None, true, None) => Keyword::Find(Asked::Count),
        (None, false, Some(())) => Keyword::Find(Asked::Total),
        _ => return None,
    };
    match &asked[..] {
        [only] if keyword == Keyword::Find(Asked::Values) && is_shown(only) => {
            said.shown_questions.push(only.clone())
        }
        [only] => said.add(keyword, cursor.context.by_name(only.clone()), at),
        // Every solution shows each letter and each word: there is nothing more to ask.
        _ if keyword == Keyword::Find(Asked::Values) && asked.iter().all(is_shown) => {
            said.shown_questions.extend(asked)
        }
        _ => return None,
    }
    Some(said)
}

/// What "the missing digit", "the largest such number" or "the smallest answer" is.
fn implied(cursor: &Cursor, frame: &[Sense], is_extreme: bool) -> Option<Quantity> {
    let (context, has) = (cursor.context, |sense| frame.contains(&sense));
    if has(Digit) || has(Blank) || has(Letter) || has(Value) && !has(Number) {
        let [only] = &context.unknown_names(has(Letter), cursor.at)[..] else { return None };
        return Some(only.clone());
    }
    let is_subject = has(Number) && context.subject.is_some();
    let is_result = is_extreme && (has(Solution) || has(May) && !has(Number));
    context.result(cursor.at).filter(|_| is_subject || is_result)
}
