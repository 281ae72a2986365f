//! Clauses that no pattern fits: the rules of the game in any wording, and everything harmless.
//!
//! Word order is free here. A clause is the set of its senses, and only the combinations listed
//! are understood.

use super::{
    context::Context,
    cursor::{Cursor, Quantity, places},
    items::{self, Item},
    sense::Sense::{self, *},
};
use crate::cryptarithm::{
    notation::{
        clauses::{Keyword, Switch as Rule},
        statements::Statements,
        tokens::Token,
    },
    puzzle::{DigitSet, Property as Has},
};

pub struct Clause<'a> {
    pub items: &'a [Item],
    pub context: &'a Context,
    /// Its sentence is a heading, whose numbers are dates or ranks.
    pub is_title: bool,
}

/// What a clause says, which may be nothing. `None` if it might change the answer in an unknown way.
pub fn rule(clause: &Clause) -> Option<Statements> {
    let (listed, single) = clause.digits()?;
    let named = clause.declared()?;
    if clause.is_risky(listed.is_some() || single.is_some()) {
        return None;
    }
    let mut said = Statements::default();
    let has = |sense| clause.has(sense);
    let is_denied = has(Not) || has(Except) || has(Neither);
    let denies_sharing = has(Same) || has(Repeat) || has(Once) || has(Times(2));
    let mut allowed = clause.kind_of_digit()?.or(listed);
    match single {
        // "No number starts with 0" is the usual rule, and so is "0 may be used".
        Some(0) if has(Leading) && is_denied || has(May) && !is_denied && !has(Leading) => {}
        Some(0) if has(Leading) => {
            (has(May) || clause.items.len() == 2).then_some(())?;
            clause.switch(Rule::LeadingZeros, &mut said);
        }
        Some(0)
            if is_denied
                && has(Number)
                && !(has(Digit) || has(Letter) || has(Use) || has(Blank)) => {}
        Some(digit)
            if is_denied
                && !has(Leading)
                && !has(Outcome)
                && !has(Sum)
                && !has(Product)
                && (!has(Count) || has(Each) || !named.is_empty()) =>
        {
            allowed = Some(allowed.unwrap_or(DigitSet::below(36)).without(digit));
        }
        Some(_) => return None,
        None if is_denied && listed.is_some() && !denies_sharing && !has(Carry) => {
            allowed = listed.map(|listed| DigitSet::below(36) - listed)
        }
        None => {}
    }
    if let Some(allowed) = allowed {
        clause.restrict(&named, allowed, &mut said)?;
    }
    if has(Carry) {
        if is_denied {
            clause.switch(Rule::NoCarry, &mut said);
        } else if has(Count) || has(Each) || has(Is) && !has(May) || has(HowMany) {
            return None;
        }
    }
    clause.sharing(is_denied && single.is_none(), &named, &mut said)?;
    for word in named.iter().filter(|word| {
        word.len() > 1
            && has(Number)
            && clause.context.calculation.is_none_or(|_| !clause.context.has_word(&whole(word)))
    }) {
        // "ABC is a three-digit number", where ABC stands nowhere else.
        if word[0][0].number().is_none()
            && word[0][0].places[0].glyph.starts_with(char::is_alphabetic)
        {
            said.relations.push([word[0].clone(), Token::written("≠0", word[0][0].at)].concat());
        }
    }
    Some(said)
}

fn whole(places: &[Quantity]) -> Token {
    let mut word = places[0][0].clone();
    places[1..].iter().for_each(|place| word.extend(place[0].clone()));
    word
}

impl Clause<'_> {
    fn has(&self, sense: Sense) -> bool {
        self.items.iter().any(|item| item.sense == sense)
    }

    fn has_pair(&self, test: impl Fn(Sense, Sense) -> bool) -> bool {
        self.items.windows(2).any(|pair| test(pair[0].sense, pair[1].sense))
    }

    fn switch(&self, rule: Rule, said: &mut Statements) {
        said.add(Keyword::Switch(rule), Vec::new(), items::span(self.items));
    }

    /// The range or the list of digits in the clause, and its one other digit.
    fn digits(&self) -> Option<(Option<DigitSet>, Option<u8>)> {
        let (mut cursor, mut listed, mut single) =
            (Cursor::new(self.items, self.context), None, None);
        let mut last = None;
        while let Some(item) = cursor.rest.first() {
            if let Some(set) = cursor.attempt(|cursor| number_list(cursor, last == Some(Between))) {
                let is_offered = [Digit, Number, Integer, Use, Letter, Value, Blank, Each]
                    .into_iter()
                    .any(|sense| self.has(sense))
                    || self.items.len() <= 4 && !self.has(Unknown);
                let is_range = set.len() > 3 && set.windows(2).all(|pair| pair[0] + 1 == pair[1]);
                let is_stated = is_range
                    || self.has(Use)
                    || !self.has(Unknown) && !self.has(Blank)
                    || self.has(Once)
                    || self.has(Each);
                if !self.is_title {
                    (is_offered
                        && is_stated
                        && listed.is_none()
                        && set.iter().all(|&digit| digit < 36))
                    .then_some(())?;
                    listed = Some(set.into_iter().map(|digit| digit as u8).collect());
                }
                continue;
            }
            let is_value = item.sense == Numeral || last == Some(Is) && cursor.rest.len() == 1;
            if let Some(number) = item.number().filter(|_| is_value) {
                let is_date = (self.is_title || (1800..2100).contains(&number))
                    && !self.items.iter().any(|other| {
                        matches!(
                            other.sense,
                            Is | Digit | Letter | Number | Sum | Product | Outcome | Not | Use
                        )
                    });
                if !is_date {
                    (single.is_none() && number < 36).then_some(())?;
                    single = Some(number as u8);
                }
            }
            last = cursor.next().map(|item| item.sense);
        }
        Some((listed, single))
    }

    /// The places of each letter or word that the clause only introduces: "A, B and C are digits".
    fn declared(&self) -> Option<Vec<Vec<Quantity>>> {
        let operands: Vec<_> = self.items.iter().filter(|item| item.sense == Operand).collect();
        let Some(first) = self.items.iter().position(|item| item.sense == Operand) else {
            return Some(Vec::new());
        };
        if let [only] = &operands[..]
            && self.context.subject.as_ref().is_some_and(|subject| *subject == only.tokens)
            && self.items[first + 1..].iter().all(|item| {
                matches!(
                    item.sense,
                    Is | Number | Integer | Digit | Blank | Count | Distinct | Each
                )
            })
            && !self.items[..first]
                .iter()
                .any(|item| matches!(item.sense, Not | Same | Sum | Product))
        {
            return Some(places(&only.tokens).into_iter().collect());
        }
        let named: Vec<_> =
            operands.iter().map(|item| places(&item.tokens)).collect::<Option<_>>()?;
        let tail = Clause { items: &self.items[first..], ..*self };
        let is_noun = |sense| matches!(sense, Digit | Letter | Number | Integer);
        let verb = tail.items.iter().position(|item| item.sense == Is).unwrap_or(tail.items.len());
        let is_refused = !self.items.iter().any(|item| {
            is_noun(item.sense) || matches!(item.sense, Distinct | Blank | NotNecessarily)
        }) || tail
            .has_pair(|a, b| b == Unknown && (a == Is || is_noun(a)) || a == Unknown && is_noun(b))
            || tail.items[verb..].iter().any(|item| item.sense == Operand)
                && !self.has(Distinct)
                && !self.has(Digit)
            || tail.has_pair(|a, b| a == Of && b == Operand)
                && named.iter().any(|word| word.len() == 1)
            || self.has_pair(|a, b| matches!(a, Sum | Product) && matches!(b, Of | Operand))
            || [Or, Except, Leading, Outcome, HowMany, Carry]
                .into_iter()
                .any(|sense| self.has(sense))
            || self.has(Same) && !self.has(NotNecessarily) && !self.has(May) && !self.has(Not)
            || self.has(Not)
                && ![Numeral, Same, Distinct, Repeat].into_iter().any(|sense| self.has(sense))
            || self.has(Ask) && named.len() == 1;
        (!is_refused).then_some(named)
    }

    /// Whether the clause has words of mathematics that no rule here accounts for.
    fn is_risky(&self, has_digits: bool) -> bool {
        let has = |sense| self.has(sense);
        let has_subject = self.items.iter().any(|item| item.sense.is_subject());
        let asks_denied =
            self.items.iter().skip_while(|item| item.sense != Ask).any(|item| item.sense == Not)
                && !has_digits
                && !has(Same)
                && !has(Repeat)
                && !has(Carry);
        self.items.iter().any(|item| match item.sense {
            Multiple | Divides | Base | Composite | Remainder | Raised(_) => true,
            Risky | Consecutive => has_subject || has(Is) && self.items.len() <= 3 || has(Each),
            Max | Min => has_subject || has(Solution) || has(Ask),
            Times(2) if has(Not) => false,
            Compare(_) | Place(_) | Times(_) | Half | Centre | Diagonal => has_subject,
            Sign(_) => has(Operand) || has(Numeral),
            Between | Except => has_subject && !has_digits,
            HowMany => !has(Solution),
            Ask => {
                asks_denied && (has(Digit) || has(Letter))
                    || self.has_pair(|a, b| matches!(a, Sum | Product) && b == Of)
                    || has(Name) && !has(Unknown) && !has(Solution)
            }
            Line => has(Same) || has(Numeral) || has(Each) && has(Distinct),
            Positive => has(Operand) && !has(Integer) && !has(Digit) && !has(Number),
            _ => false,
        })
    }

    /// "Every digit is odd", "each star is a prime digit". Any other property is not understood.
    fn kind_of_digit(&self) -> Option<Option<DigitSet>> {
        let is_box = !self.has_pair(|a, b| {
            a == Is && b == Property(Has::Square) || a == Property(Has::Square) && b == Number
        }) && !self.has(Operand)
            && (!self.has(Ask) || self.context.blank_count() > 0);
        let mut properties = self.items.iter().filter_map(|item| match item.sense {
            Property(Has::Square) if is_box => None,
            // "I can't even start."
            Property(Has::Even)
                if !self.has(Is)
                    && !self.items.iter().any(|item| item.sense.is_subject())
                    && !self.has(Each)
                    && !self.has(Name)
                    && self.items.len() > 1 =>
            {
                None
            }
            Property(property) => Some(property),
            _ => None,
        });
        let Some(property) = properties.next() else {
            let is_positive = self.has(Positive)
                && (self.has(Digit) || self.has(Letter))
                && !self.has_pair(|a, b| a == Positive && b == Number);
            return Some(is_positive.then(|| DigitSet::below(36).without(0)));
        };
        let is_plain = |item: &Item| {
            matches!(
                item.sense,
                Each | Digit
                    | Letter
                    | Blank
                    | Is
                    | Use
                    | Distinct
                    | Number
                    | Property(_)
                    | Numeral
                    | Break
                    | And
                    | Or
                    | Of
                    | Solve
            )
        };
        let is_about_all = (self.has(Each) || self.has(Use))
            && (self.has(Digit) || self.has(Letter) || self.has(Blank));
        (is_about_all && self.items.iter().all(is_plain) && properties.next().is_none())
            .then(|| Some((0..10u8).filter(|&digit| property.holds(&digit.into())).collect()))
    }

    /// Keeps the letters named, or else all the unknowns, to some digits.
    fn restrict(
        &self,
        named: &[Vec<Quantity>],
        allowed: DigitSet,
        said: &mut Statements,
    ) -> Option<()> {
        let letters: Vec<&Quantity> =
            named.iter().flatten().filter(|place| place[0].number().is_none()).collect();
        let missing = DigitSet::below(10) - allowed;
        if letters.is_empty() || self.names_all(named) {
            match allowed == DigitSet::below(36).without(0) {
                true => self.switch(Rule::NoZero, said),
                false if allowed == DigitSet::below(10) => {}
                false => said.allowed = Some(allowed),
            }
            return Some(());
        }
        for letter in letters {
            for digit in missing.iter() {
                said.relations.push(
                    [letter.clone(), Token::written(&format!("≠{digit}"), letter[0].at)].concat(),
                );
            }
        }
        Some(())
    }

    fn names_all(&self, named: &[Vec<Quantity>]) -> bool {
        let mut letters: Vec<_> = named
            .iter()
            .flatten()
            .filter(|place| place[0].number().is_none())
            .map(|place| place[0].folded())
            .collect();
        letters.sort();
        letters.dedup();
        letters.len() >= self.context.letter_count() + self.context.blank_count()
    }

    /// Whether two letters or blanks may be the same digit.
    fn sharing(
        &self,
        is_denied: bool,
        named: &[Vec<Quantity>],
        said: &mut Statements,
    ) -> Option<()> {
        let (has, context) = (|sense| self.has(sense), self.context);
        let count = |sense| self.items.iter().filter(|item| item.sense == sense).count();
        let shares = has(Same) || has(Repeat) || has(Times(2));
        let is_about_digits = self.items.iter().any(|item| {
            item.sense.is_subject()
                || matches!(item.sense, Property(Has::Square) | Repeat | NotNecessarily)
        }) && !has(Solution)
            || self.items.iter().all(|item| {
                matches!(item.sense, Each | Distinct | Once | Is | Use | Not | Same | May)
            });
        // "The same letter is always the same digit."
        let is_consistent = count(Same) > 1
            || has(Same)
                && has(Letter)
                && !has(Count)
                && !has(May)
                && !is_denied
                && !has(NotNecessarily);
        let may_share = has(NotNecessarily) && (has(Distinct) || has(Once))
            || is_denied
                && has(Distinct)
                && !shares
                && !has(Leading)
                && !self.has_pair(|a, b| a == Count && b == Letter)
            || shares
                && !is_denied
                && !is_consistent
                && !has(NotNecessarily)
                && (has(May) || has(Repeat) && !has(Count) && !has(Is));
        let must_differ = has(Distinct) && !has(May) || has(Once) || shares && is_denied;
        if !is_about_digits {
        } else if may_share {
            (named.is_empty() || self.names_all(named)).then_some(())?;
            if context.letter_count() > 0
                && (context.blank_count() == 0 || has(Letter) || !named.is_empty())
            {
                self.switch(Rule::Repeats, said);
            }
        } else if must_differ && !has(Letter) && named.iter().all(|word| word.len() > 1) {
            let printed = context.printed_digits();
            // "The missing digits are all different" says nothing of the printed ones.
            let are_printed_apart = has(Blank) && has(Distinct);
            if context.blank_count() > 0 && are_printed_apart && !printed.is_empty() {
                said.blanks_differ = true;
            } else if context.blank_count() > 1
                || !printed.is_empty()
                    && !are_printed_apart
                    && (context.blank_count() > 0
                        || context.has_single_letters()
                            && (has(Once)
                                || !named.is_empty()
                                || has(Each)
                                    && !has(Ask)
                                    && named.is_empty()
                                    && has(Digit)
                                    && has(Is)))
            {
                self.switch(Rule::EachDigitOnce, said);
            }
        } else if shares
            && !is_denied
            && !is_consistent
            && !has(NotNecessarily)
            && (has(Digit) || has(Letter) || has(Blank))
            && !has(Distinct)
        {
            return None;
        }
        Some(())
    }
}

/// "1 to 9", "2, 3, 5 and 7", "1, 2, …, 9". After "between", "1 and 9" is a range.
pub fn number_list(cursor: &mut Cursor, is_between: bool) -> Option<Vec<u32>> {
    const MOST_NUMBERS: u32 = 100;
    let mut numbers = vec![cursor.next()?.number()?];
    while let Some((is_range, next)) = cursor.attempt(|cursor| {
        let links = cursor.skip(&[Break, And, Or, To]);
        let is_range = links.contains(&To) || is_between;
        Some((
            is_range,
            cursor.next().filter(|item| item.sense == Numeral || !links.is_empty())?.number()?,
        ))
    }) {
        let last = *numbers.last()?;
        let step = match numbers[..] {
            [.., a, b] if is_range && b > a => b - a,
            _ => 1,
        };
        match is_range {
            true if next > last && next - last < MOST_NUMBERS * step => {
                numbers.extend((last + step..=next).step_by(step as usize))
            }
            true => return None,
            false => numbers.push(next),
        }
    }
    (numbers.len() > 1).then_some(numbers)
}
