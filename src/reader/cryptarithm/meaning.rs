//! Applies the meaning of a pattern to a cryptarithm.

use super::{
    context::Context,
    fact::{Fact, Test},
    logic::{Tests, combined, compared, digit_at, joined, places, tests},
};
use crate::{
    cryptarithm::{
        notation::{
            Keyword, Switch,
            letters::is_shape,
            statements::Statements,
            tokens::{Kind, Token, span_of},
        },
        puzzle::{Asked, Comparison, DigitSet, Extreme},
    },
    reader::{
        choices::Wanted,
        sentence::Listener,
        wording::{Term, Word},
    },
    square::notation::read_number,
};

impl Listener for Context {
    type Fact = Fact;

    fn hear(&self, term: &Term) -> Option<Vec<Fact>> {
        let mut hearing = Hearing { context: self, facts: Vec::new() };
        hearing.statement(term).map(|()| hearing.facts)
    }

    fn is_one_number(&self) -> bool {
        self.subject().is_some()
    }

    fn is_usual(fact: &Fact) -> bool {
        matches!(
            fact,
            Fact::Off(_)
                | Fact::Differ(..)
                | Fact::Number(_)
                | Fact::AreDigits
                | Fact::Introduced(_)
        ) || *fact == Fact::Digits(None, DigitSet::below(10))
    }

    fn relation(&self, words: &[Word]) -> Option<Vec<Fact>> {
        let at = [words[0].at[0], words[words.len() - 1].at[1]];
        if let Some(run) = self.calculations.iter().find(|run| span_of(run) == at) {
            return Some(vec![Fact::Plain(Statements {
                relations: vec![run.clone()],
                ..Statements::default()
            })]);
        }
        let side = |word: &Word| match word.is_operand {
            true => self.operand(&word.text),
            false => read_number(&word.text).map(|value| value.exact()),
        };
        let compare = |three: &[Word]| match Token::written(&three[1].text, at)[..] {
            [Token { kind: Kind::Comparison(comparison), .. }] => {
                Some(Test::Compare(side(&three[0])?, comparison, side(&three[2])?))
            }
            [Token { kind: Kind::BangEqual, .. }] => {
                Some(Test::Compare(side(&three[0])?, Comparison::Unequal, side(&three[2])?))
            }
            _ => None,
        };
        let is_chain = words.len() % 2 == 1 && words.iter().any(|word| word.is_operand);
        is_chain.then(|| {
            words
                .windows(3)
                .step_by(2)
                .map(|three| Some(Fact::Holds(vec![compare(three)?])))
                .collect()
        })?
    }
}

pub struct Hearing<'a> {
    pub context: &'a Context,
    pub facts: Vec<Fact>,
}

fn extreme(term: &Term) -> Option<Extreme> {
    [("max", Extreme::Max), ("min", Extreme::Min)]
        .iter()
        .find(|it| it.0 == term.name())
        .map(|it| it.1)
}

impl Hearing<'_> {
    pub fn add(&mut self, fact: Fact) -> Option<()> {
        self.facts.extend((!self.facts.contains(&fact)).then_some(fact));
        Some(())
    }

    /// What is plainly false is more likely misread than meant.
    pub fn require(&mut self, tests: Tests) -> Option<()> {
        tests
            .into_iter()
            .try_for_each(|any| self.add(Fact::Holds(Some(any).filter(|any| !any.is_empty())?)))
    }

    fn statement(&mut self, term: &Term) -> Option<()> {
        let switch = |name: &Term| {
            if name.name() == "no-carry" { Switch::NoCarry } else { Switch::LeadingZeros }
        };
        match term.parts() {
            ("nothing" | "grid", []) => Some(()),
            ("operates", [operation]) => self.context.may_operate(operation.name()).then_some(()),
            ("all", parts) => parts.iter().try_for_each(|part| self.statement(part)),
            ("mention", parts) => parts.iter().try_for_each(|part| {
                self.quantity(part).filter(|it| read_number(it).is_none()).map(drop)
            }),
            ("is", [subject, said]) => self.is(subject, said),
            ("some", [subject, said]) => {
                let members = self.members(subject)?;
                let each =
                    members.iter().map(|member| self.tests(member, said)).collect::<Option<_>>()?;
                self.require(combined(each, true)?)
            }
            ("one-of", statements) => {
                let test = |statement: &Term| {
                    let ("is", [subject, said]) = statement.parts() else { return None };
                    let [only] = &self.members(subject)?[..] else { return None };
                    read_number(only).is_none().then(|| self.tests(only, said))?
                };
                let each = statements.iter().map(test).collect::<Option<_>>()?;
                self.require(combined(each, true)?)
            }
            ("each-equal", [subject, values]) => {
                let (members, values) = (self.members(subject)?, self.members(values)?);
                (members.len() == values.len()).then_some(())?;
                let equal = |(a, b): (&String, &String)| compared(a, Comparison::Equal, b, false);
                self.require(members.iter().zip(&values).flat_map(equal).collect())
            }
            ("use", [stock, how_often @ ..]) => self.offer(stock, how_often),
            ("on", [name])
                if self.context.calculation().is_some() || switch(name) != Switch::NoCarry =>
            {
                self.add(Fact::On(switch(name)))
            }
            ("off", [name]) => self.add(Fact::Off(switch(name))),
            ("base", [base]) => self.add(base.count().map_or(Fact::UnknownBase, Fact::Base)),
            ("aim", [which, measure]) => {
                let measure = self.quantity(measure)?;
                self.add(Fact::Aim(extreme(which)?, measure))
            }
            ("ask", [kind, asked]) => self.question(kind, asked),
            ("that-number", []) if !self.context.is_one_number() => self.add(Fact::ThatNumber),
            ("which", [kind]) => self.add(Fact::Wants(Wanted::named(kind.name())?)),
            ("solutions", []) => self.add(Fact::Wants(Wanted::Solutions)),
            _ => None,
        }
    }

    fn question(&mut self, kind: &Term, asked: &Term) -> Option<()> {
        let has_unknown = |quantity: &String| read_number(quantity).is_none();
        let keyword = match kind.name() {
            "count" => Keyword::Find(Asked::Count),
            "total" => Keyword::Find(Asked::Total),
            _ => extreme(kind).map_or(Keyword::Find(Asked::Values), Keyword::Extreme),
        };
        if keyword != Keyword::Find(Asked::Values) {
            let quantity = self.quantity(asked).filter(has_unknown)?;
            return self.add(Fact::Question(keyword, quantity));
        }
        // "The square" may be one shape among others, and not every number.
        let mut members =
            self.members(asked).filter(|all| all.len() == 1 || noun(asked) != Some("number"))?;
        members.retain(|member| asked.name() == "list" || has_unknown(member));
        members.iter().all(has_unknown).then_some(())?;
        let is_shown = |member: &String| match &Token::written(member, [0, 0])[..] {
            [word] => word.places.len() == 1 || self.context.has_word(word),
            _ => false,
        };
        match (Wanted::named(kind.name()), &members[..]) {
            (None, [_, ..])
                if members.iter().all(is_shown)
                    && (asked.name() != "every" || members.len() == 1) =>
            {
                members.into_iter().try_for_each(|member| self.add(Fact::Shown(member)))
            }
            (wanted, [only]) => {
                self.facts.extend(wanted.map(Fact::Wants));
                self.add(Fact::Question(keyword, only.clone()))
            }
            _ => None,
        }
    }

    pub fn tests(&mut self, subject: &str, said: &Term) -> Option<Tests> {
        // No word is 1,2 or 1/2, which must be lists.
        let is_fraction = |it: &Term| it.numeral().is_some_and(|it| !it.value.is_whole());
        let names_fraction =
            |it: &Term| it.name() != "apply" && it.parts().1.iter().any(is_fraction);
        (places(subject).is_none() || !said.has(&names_fraction)).then_some(())?;
        tests(subject, said, false, &mut |term| self.quantity(term))
    }

    fn is(&mut self, subject: &Term, said: &Term) -> Option<()> {
        let members = self.members(subject)?;
        let noun = noun(subject);
        // What no digit can be means something else: "A and B are odd and even" gives each its own.
        let is_false = |tests: Option<Tests>| tests.is_some_and(|it| it.contains(&Vec::new()));
        if members.iter().all(|it| is_one_place(it))
            && (0..36).all(|digit| is_false(self.tests(&digit.to_string(), said)))
        {
            return None;
        }
        let is_all = self.are_all_unknowns(&members);
        if noun.is_none() && members.len() > 1 && said.has(&|it| it.name() == "digit") {
            self.add(Fact::AreDigits);
        }
        for said in said.conjuncts() {
            match (said.parts(), &members[..]) {
                (("count", [count]), _) => (count.count()? == members.len()).then_some(()),
                (("distinct" | "once", []), _) => {
                    self.differ(noun, &members, said.name() == "once")
                }
                (("may-repeat", []), _) => self.let_repeat(noun, &members),
                (("may-differ", []), _) => Some(()),
                (("inventory", [stock]), _) if noun != Some("number") => {
                    self.take_stock(&members, stock)
                }
                // "2 more than C" is a number, and not `2 > C`.
                (("compare", _), [only]) if read_number(only).is_some() => None,
                // "A is a digit between 3 and 5" may leave 4 alone.
                (("among", [span]), [_])
                    if noun.is_none()
                        && span.name() == "loosely"
                        && span.numbers()?.last()?.value.small() != Some(9) =>
                {
                    None
                }
                // "A and B are 7" may be their sum, and "A and B are even or odd" one parity for both.
                (("equal" | "either", _), [_, _, ..]) if noun.is_none() => None,
                // "AB and CD are multiples of 3 and 4" may give each its own.
                (("all-multiples", divisors @ [_, _, ..]), _)
                    if divisors.len() == members.len() =>
                {
                    None
                }
                // "Each number is odd" is not about the digits.
                _ if noun == Some("number") && !["whole", "unsigned"].contains(&said.name()) => {
                    None
                }
                (("alike", []), [first, rest @ ..]) if noun.is_none() && !rest.is_empty() => self
                    .require(
                        rest.iter()
                            .flat_map(|it| compared(first, Comparison::Equal, it, false))
                            .collect(),
                    ),
                (("extreme", [which]), [only]) => {
                    self.add(Fact::Aim(extreme(which)?, only.clone()))
                }
                (("distinct-digits", []), [only]) => self.differ(None, &places(only)?, false),
                _ if noun.is_some() && members.len() > 1
                    || said.name() == "among" && members.iter().all(|it| is_one_place(it)) =>
                {
                    self.restrict(&members, said)
                }
                _ if is_all && members.len() > 2 && self.restrict(&members, said).is_some() => {
                    Some(())
                }
                _ => members.iter().try_for_each(|member| {
                    let tests = self.tests(member, said)?;
                    if said.name() == "places" && !is_one_place(member) {
                        self.add(Fact::Number(member.clone()));
                        self.add(Fact::Introduced(member.clone()));
                    }
                    self.require(tests)
                }),
            }?;
        }
        Some(())
    }

    /// The quantities that a subject speaks of.
    fn members(&mut self, subject: &Term) -> Option<Vec<String>> {
        let (letters, blanks) = (|| self.context.letters(), || self.context.blanks());
        let members = match subject.parts() {
            ("list", quantities) => {
                quantities.iter().map(|it| self.quantity(it)).collect::<Option<_>>()?
            }
            ("counted", [subject, count @ ..]) => self
                .members(subject)
                .filter(|all| count.iter().all(|it| it.count() == Some(all.len())))?,
            ("such", [subject, said]) => {
                self.is(subject, said).and_then(|()| self.members(subject))?
            }
            ("digits", [word]) => {
                places(&self.quantity(word).filter(|it| read_number(it).is_none())?)
                    .filter(|places| places.len() > 1)?
            }
            ("digits", []) => places(&self.context.subject()?)?,
            ("digits-at", which) => which
                .iter()
                .map(|it| digit_at(it, &self.context.subject()?))
                .collect::<Option<_>>()?,
            ("every", [noun, puzzle @ ..]) => {
                let members = match noun.name() {
                    "letter" if !letters().is_empty() => letters(),
                    "blank" if !blanks().is_empty() => blanks(),
                    // "The stars" may be one shape among others.
                    "blank" if letters().len() > 1 && letters().concat().contains(is_shape) => {
                        return None;
                    }
                    _ => [letters(), blanks()].concat(),
                };
                puzzle.iter().try_for_each(|it| self.statement(it))?;
                members
            }
            _ => return None,
        };
        Some(members).filter(|members: &Vec<String>| !members.is_empty())
    }

    fn quantity(&mut self, term: &Term) -> Option<String> {
        let context = self.context;
        let quantity = match (term, term.parts()) {
            (Term::Number(numeral), _) => return Some(numeral.value.exact()),
            (Term::Operand(text), _) => context.operand(text)?,
            (_, ("subject", [])) => context.subject()?,
            (_, ("result", operation)) => context.result(operation.first().map(Term::name))?,
            (_, ("unknown", _)) => only(context.blanks())
                .or_else(|| only([context.letters(), context.blanks()].concat()))?,
            (_, ("such", _)) => only(self.members(term)?)?,
            (_, ("digit-at", [place, word])) => digit_at(place, &self.quantity(word)?)?,
            (_, ("digit-at", [place])) => digit_at(place, &context.subject()?)?,
            (_, (name @ ("sum" | "product"), [subject])) => {
                let parts = match noun(subject) {
                    // "The sum of the digits" counts the printed ones too.
                    Some("digit") => places(&context.subject()?)?,
                    Some("number") => return None,
                    _ => self.members(subject)?,
                };
                match &parts[..] {
                    // "The sum of A + B" is A + B, and "the sum of A" that of its values.
                    [only] => only
                        .contains(if name == "sum" { '+' } else { '×' })
                        .then(|| only.clone())?,
                    _ => joined(&parts, if name == "sum" { "+" } else { "×" }),
                }
            }
            (_, ("apply", [operation, operands @ ..])) => {
                let signs = [
                    ("add", "+"),
                    ("subtract", "-"),
                    ("multiply", "×"),
                    ("divide", "/"),
                    ("power", "^"),
                    ("remainder", "%"),
                ];
                let sign = signs.iter().find(|sign| sign.0 == operation.name())?.1;
                joined(
                    &operands.iter().map(|it| self.quantity(it)).collect::<Option<Vec<_>>>()?,
                    sign,
                )
            }
            _ => return None,
        };
        if context.calculation().is_none()
            && read_number(&quantity).is_none()
            && places(&quantity).is_some_and(|it| it.len() > 1)
        {
            self.add(Fact::Number(quantity.clone()));
        }
        Some(quantity)
    }
}

/// What "every letter" or "the six digits" speaks of.
fn noun(subject: &Term) -> Option<&'static str> {
    match subject.parts() {
        ("every", [noun, ..]) => Some(noun.name()),
        ("counted", [subject, ..]) => noun(subject),
        _ => None,
    }
}

fn only(mut all: Vec<String>) -> Option<String> {
    all.pop().filter(|_| all.is_empty())
}

pub fn is_one_place(quantity: &str) -> bool {
    places(quantity).is_some_and(|places| places.len() == 1)
}
