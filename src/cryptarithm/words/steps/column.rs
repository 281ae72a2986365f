//! Sentences about one column.

use super::{
    Detail,
    phrases::{Voice, maths, number, sentences},
    rules::Rule,
    sides::{Atom, Item, Sides, is_known, mentions, show, total},
};
use crate::cryptarithm::proof::{
    Attempt, Column, Fact, Line, Miss, Quantity, Source, Table, Values, Way,
};

/// Beyond this many terms, like ones are added up before the column is quoted.
const MOST_ITEMS: usize = 5;

/// A line as the reader is shown it.
pub struct Shown<'a> {
    voice: &'a Voice<'a>,
    line: &'a Line,
    /// The sides that the argument is about, after any cancelling or substituting.
    sides: Sides,
    /// The carry that comes in. The next quantity is the one that goes out.
    own: Option<Quantity>,
    /// What is carried out, times the base, when that is known.
    tens: Option<i32>,
    /// "Tens".
    heading: String,
    /// The whole opening sentence.
    pub opening: String,
    is_cancelled: bool,
}

impl Voice<'_> {
    pub fn carry_in(&self, line: &Line) -> Option<Quantity> {
        match line.source {
            Source::Column(column) => Some(self.subject().carry_into(column)),
            Source::Nines { .. } => None,
        }
    }

    pub fn line(&self, line: &Line, way: &Way) -> (Rule, String) {
        let shown = Shown::new(self, line);
        let (rule, text) = match way {
            _ if self.step.refutes && shown.is_added_up() => {
                (Rule::ColumnFails, shown.wrong_total())
            }
            Way::Table(table) => shown.table(table),
            Way::Reach { supposed, left_is_smaller, values } => {
                shown.reach(*supposed, *left_is_smaller, values)
            }
            Way::Remainder(2) => (Rule::Parity, shown.parity()),
            Way::Remainder(_) => (Rule::ZeroOrFive, shown.zero_or_five()),
            Way::Miss(miss) => (Rule::ColumnFails, shown.miss(*miss)),
            Way::RuleOut(attempts) => shown.rule_out(attempts),
        };
        let rule = if line.equation.modulus.is_some() { Rule::Nines } else { rule };
        (if line.substitution.is_some() { Rule::Substitution } else { rule }, text)
    }

    /// What a column says of its two open letters, once both its carries are known.
    pub fn relation(&self, column: Column, values: &[Values]) -> Option<String> {
        let (subject, carry) = (self.subject(), self.subject().carry_into(column));
        let tens = values[carry].single().and(values[carry + 1].single())? * subject.base();
        let sides = Sides::of_column(subject, column, values);
        (sides.open_letters(subject).len() == 2)
            .then(|| sides.as_relation(subject, tens, &|quantity| self.symbol(quantity)))
    }

    pub fn twins(&self, columns: [Column; 2]) -> String {
        let [a, b] = columns.map(|column| {
            Sides::of_column(self.subject(), column, &vec![Values::ALL; self.before.len()])
        });
        let symbol = |quantity| self.symbol(quantity);
        let terms = maths(&show(&a.left[..a.left.len() - 1], &symbol));
        let [first, second] = columns.map(|column| {
            if self.detail > Detail::Brief { self.column(column) } else { self.place(column.place) }
        });
        let [x, y] = [&a, &b].map(|sides| maths(&show(&sides.right, &symbol)));
        let claim = match x == y {
            true => self.say(
                "{0} and {1} both add {2} and end in {3}, so they have the same carry.",
                "{0} et {1} ajoutent {2} et se terminent par {3} : elles ont la même retenue.",
                &[&first, &second, &terms, &x],
            ),
            false => self.say(
                "{0} and {1} both add {2}, yet one ends in {3} and the other in {4}: their carries differ.",
                "{0} et {1} ajoutent {2}, mais l’une se termine par {3} et l’autre par {4} : leurs retenues sont différentes.",
                &[&first, &second, &terms, &x, &y],
            ),
        };
        let carries = columns.map(|column| self.subject().carry_into(column));
        let known = carries.iter().find_map(|&carry| self.before[carry].single()).unwrap_or(0);
        let conclusion = self.say(
            "One is {0}, so {1}.",
            "L’une vaut {0}, donc {1}.",
            &[&number(known), &self.findings(None, false)],
        );
        sentences(&[&claim, &conclusion, &self.aftermath(false)])
    }
}

impl<'a> Shown<'a> {
    pub fn new(voice: &'a Voice<'a>, line: &'a Line) -> Self {
        let (subject, own) = (voice.subject(), voice.carry_in(line));
        let out = own.map(|own| own + 1);
        let tens =
            out.and_then(|out| voice.before[out].single()).map(|carried| carried * subject.base());
        let mut shown = Self {
            voice,
            line,
            sides: Sides::default(),
            own,
            tens,
            heading: String::new(),
            opening: String::new(),
            is_cancelled: false,
        };
        let simplest = || {
            let sides = Sides::of_equation(subject, &line.equation, out);
            if line.equation.modulus.is_some() { sides.on_the_left() } else { sides }
        };
        let Source::Column(column) = line.source else {
            (shown.heading, shown.sides) =
                (voice.say("Casting out nines", "Preuve par neuf", &[]), simplest());
            let statement = match shown.substitution() {
                Some(relation) => {
                    voice.say("as {0}, {1}", "comme {0}, {1}", &[&relation, &shown.statement()])
                }
                None => shown.statement(),
            };
            shown.opening = voice.say("{0}: {1}.", "{0} : {1}.", &[&shown.heading, &statement]);
            return shown;
        };
        let place = voice.column(column);
        shown.heading =
            sentences(&[place.strip_prefix(voice.lang().pick("the ", "la ")).unwrap_or(&place)]);
        if let Some(carry) = own
            .and_then(|own| voice.before[own].single())
            .filter(|&carry| carry != 0 && voice.detail > Detail::Least)
        {
            shown.heading +=
                &voice.say(", with a carry of {0}", ", avec {0} de retenue", &[&number(carry)]);
        }
        shown.sides = Sides::of_column(subject, column, voice.before);
        let is_long = shown.sides.left.len() > MOST_ITEMS;
        if is_long || voice.detail == Detail::Least {
            shown.sides = shown.sides.gathered(subject);
        }
        let mut statement = shown.statement();
        if let Some(relation) = shown.substitution() {
            (shown.sides, shown.tens) = (simplest(), tens.map(|_| 0));
            statement = match voice.detail {
                Detail::Least => voice.say(
                    "as {1}, {2}",
                    "comme {1}, {2}",
                    &[&statement, &relation, &shown.statement()],
                ),
                _ => voice.say(
                    "{0}. Since {1}, {2}",
                    "{0}. Puisque {1}, {2}",
                    &[&statement, &relation, &shown.statement()],
                ),
            };
        } else if let Some(cancelled) = shown.sides.cancelled(subject) {
            (shown.sides, shown.is_cancelled) = (cancelled, true);
            let is_lone_letter = matches!(&shown.sides.left[..], [only] if matches!(only[..], [Atom::Open(letter)] if !subject.is_carry(letter)));
            statement = match is_long || voice.detail == Detail::Least {
                false
                    if is_lone_letter
                        && shown.sides.right.is_empty()
                        && tens.is_none_or(|tens| tens == 0) =>
                {
                    voice.say(
                        "{0}, so adding `{1}` changes nothing",
                        "{0} : ajouter `{1}` ne change rien",
                        &[&statement, &shown.letters(&shown.sides.left)],
                    )
                }
                true => voice.say(
                    "once both sides are simplified, {0}",
                    "après simplification, {0}",
                    &[&shown.statement()],
                ),
                false => {
                    voice.say("{0}, so {1}", "{0}, donc {1}", &[&statement, &shown.statement()])
                }
            };
        }
        shown.opening = match voice.detail == Detail::Least
            && shown.sides.left.len() + shown.sides.right.len() > 6
        {
            true => shown.heading.clone() + ".",
            false => voice.say("{0}: {1}.", "{0} : {1}.", &[&shown.heading, &statement]),
        };
        shown
    }

    fn substitution(&self) -> Option<String> {
        let (subject, substitution) = (self.voice.subject(), self.line.substitution.as_ref()?);
        let sides = Sides::of_equation(subject, &substitution.relation, None);
        let relation =
            maths(&sides.as_relation(subject, 0, &|quantity| self.voice.symbol(quantity)));
        Some(if self.voice.detail == Detail::Full {
            self.voice.say(
                "{0} in {1}",
                "{0} dans {1}",
                &[&relation, &self.voice.column(substitution.column)],
            )
        } else {
            relation
        })
    }

    fn letters(&self, side: &[Item]) -> String {
        show(side, &|quantity| self.voice.symbol(quantity))
    }

    fn out(&self) -> Option<Quantity> {
        self.own.map(|own| own + 1)
    }

    /// Whether the right side is no more than the digit under the rule.
    fn has_plain_result(&self) -> bool {
        match &self.sides.right[..] {
            [] => true,
            [only] => {
                matches!(only[..], [Atom::Open(_)])
                    || matches!(only[..], [Atom::Number(digit)] if digit < self.voice.subject().base())
            }
            _ => false,
        }
    }

    fn statement(&self) -> String {
        let (voice, left, right) =
            (self.voice, self.letters(&self.sides.left), self.letters(&self.sides.right));
        match (self.line.equation.modulus, self.tens) {
            (Some(modulus), _) => voice.say(
                "`{0}` is a multiple of {1}",
                "`{0}` est un multiple de {1}",
                &[&left, &number(modulus)],
            ),
            (_, Some(tens)) => maths(&(left + " = " + &self.letters(&self.sides.right_with(tens)))),
            _ if self.has_plain_result() => {
                voice.say("`{0}` ends in `{1}`", "`{0}` se termine par `{1}`", &[&left, &right])
            }
            _ => voice.say(
                "`{0}` and `{1}` end in the same digit",
                "`{0}` et `{1}` se terminent par le même chiffre",
                &[&left, &right],
            ),
        }
    }

    /// A side in numbers, with its total: `9 + 1 = 10`.
    fn added(&self, side: &[Item], at: &dyn Fn(Quantity) -> i32) -> String {
        let (terms, sum) = (show(side, &|quantity| number(at(quantity))), number(total(side, at)));
        let has_room = self.voice.detail > Detail::Least || side.len() <= 3;
        maths(&if terms == sum || !has_room { sum } else { terms + " = " + &sum })
    }

    /// Whether the column can be added up as it stands.
    fn is_added_up(&self) -> bool {
        self.own.is_some()
            && is_known(&self.sides.left)
            && self.has_plain_result()
            && self.line.substitution.is_none()
            && !self.is_cancelled
    }

    fn conclusion(&self, as_found: bool) -> String {
        let voice = self.voice;
        let findings = voice.findings(self.own, as_found);
        let relation = match self.line.source {
            Source::Column(column)
                if voice.detail > Detail::Brief
                    && self.line.substitution.is_none()
                    && voice.relation(column, voice.before).is_none() =>
            {
                voice.relation(column, voice.after)
            }
            _ => None,
        };
        relation.map_or(findings.clone(), |relation| {
            voice.say("{0}, which gives *{1}*", "{0}, d’où *{1}*", &[&findings, &relation])
        })
    }

    fn wrong_total(&self) -> String {
        let (voice, base) = (self.voice, self.voice.subject().base());
        let sum = total(&self.sides.left, &|_| 0);
        let (digit, carried) = (sum.rem_euclid(base), sum.div_euclid(base));
        let result = self.sides.right.first().map(|item| item[0]).unwrap_or(Atom::Number(0));
        let fault = match result {
            Atom::Number(written) if written != digit => voice.say(
                "which does not end in {0}",
                "qui ne se termine pas par {0}",
                &[&number(written)],
            ),
            Atom::Open(letter) if !voice.before[letter].contains(digit) => {
                voice.say("so {0}", "donc {0}", &[&self.needs(letter, digit)])
            }
            _ => match self.tens {
                Some(0) => voice.say(
                    "but nothing may be carried from here",
                    "mais on ne doit rien retenir ici",
                    &[],
                ),
                Some(tens) => voice.say(
                    "but {0} must be carried from here",
                    "mais on doit retenir {0} ici",
                    &[&number(tens / base)],
                ),
                None => voice.say(
                    "but {0} cannot be carried from here",
                    "mais on ne peut pas retenir {0} ici",
                    &[&number(carried)],
                ),
            },
        };
        let text = voice.say(
            "{0}: {1}, {2}.",
            "{0} : {1}, {2}.",
            &[&self.heading, &self.added(&self.sides.left, &|_| 0), &fault],
        );
        sentences(&[&text, voice.impossible()])
    }

    /// "N would be 9, which is taken".
    fn needs(&self, quantity: Quantity, value: i32) -> String {
        let voice = self.voice;
        let why = match () {
            _ if voice.taken_from(quantity).contains(value) => {
                voice.say("which is taken", "qui est déjà pris", &[])
            }
            _ if voice.subject().is_carry(quantity) || !voice.all_digits().contains(value) => {
                voice.say("which is not possible", "ce qui n’est pas possible", &[])
            }
            _ if value == 0
                && voice
                    .subject()
                    .puzzle
                    .leading_unknowns()
                    .iter()
                    .any(|&(_, leader)| leader == quantity) =>
            {
                voice.say("at the start of a number", "au début d’un nombre", &[])
            }
            _ => voice.say("which is already ruled out", "ce qui est déjà exclu", &[]),
        };
        voice.say(
            "{0} would be {1}, {2}",
            "{0} vaudrait {1}, {2}",
            &[&voice.name(quantity, self.own), &number(value), &why],
        )
    }

    fn failure(&self, miss: Miss, supposed: Option<Quantity>) -> String {
        let voice = self.voice;
        match miss {
            Miss::Same(a, b) => voice.say(
                "{0} and {1} would be the same digit",
                "{0} et {1} seraient le même chiffre",
                &[&voice.name(a, None), &voice.name(b, None)],
            ),
            Miss::Needs(quantity, value) => self.needs(quantity, value),
            Miss::NoFit => match voice.reasons(self.own, supposed) {
                Some(reasons) if reasons.is_empty() => {
                    voice.say("no digits would fit", "aucun chiffre ne conviendrait", &[])
                }
                Some(reasons) => voice.say(
                    "nothing would fit, as {0}",
                    "rien ne conviendrait, puisque {0}",
                    &[&reasons],
                ),
                None => voice.say(
                    "none of the digits still possible would fit",
                    "aucun des chiffres encore possibles ne conviendrait",
                    &[],
                ),
            },
        }
    }

    fn miss(&self, miss: Miss) -> String {
        let voice = self.voice;
        let failure = match miss {
            Miss::NoFit
                if self
                    .line
                    .equation
                    .terms
                    .iter()
                    .all(|term| Some(term.quantity) == self.out()) =>
            {
                voice.say("That is false.", "C’est faux.", &[])
            }
            Miss::NoFit => voice.say(
                "{0}nothing fits.",
                "{0}rien ne convient.",
                &[&voice.since(self.own, None)],
            ),
            _ => voice.say("Then {0}.", "Alors {0}.", &[&self.failure(miss, None)]),
        };
        sentences(&[&self.opening, &failure, voice.impossible()])
    }

    fn rule_out(&self, attempts: &[Attempt]) -> (Rule, String) {
        let (voice, Attempt { quantity, value, miss }) = (self.voice, attempts[0]);
        let name = voice.name(quantity, self.own);
        let mut conclusion = voice.so(&self.conclusion(true));
        let refutation = match (miss, attempts) {
            (Miss::Same(..), [_, other]) => {
                let values: [&str; 3] = [&name, &voice.name(other.quantity, None), &number(value)];
                conclusion = voice.say(
                    "So neither {0} nor {1} is {2}.",
                    "Donc ni {0} ni {1} ne valent {2}.",
                    &values,
                );
                voice.say(
                    "if {0} or {1} were {2}, two letters would be the same digit.",
                    "si {0} ou {1} valait {2}, deux lettres seraient le même chiffre.",
                    &values,
                )
            }
            (Miss::Needs(other, _), [_, _, ..]) => {
                let list = |of: &dyn Fn(&Attempt) -> i32| {
                    voice.lang().one_of(
                        &attempts.iter().map(|attempt| number(of(attempt))).collect::<Vec<_>>(),
                    )
                };
                let needed = |attempt: &Attempt| {
                    if let Miss::Needs(_, value) = attempt.miss { value } else { 0 }
                };
                let why = match attempts
                    .iter()
                    .all(|attempt| voice.taken_from(other).contains(needed(attempt)))
                {
                    true => voice.lang().pick("which are taken", "qui sont déjà pris"),
                    false => voice.lang().pick("which it cannot be", "ce qui est exclu"),
                };
                let values: [&str; 5] = [
                    &name,
                    &list(&|attempt| attempt.value),
                    &voice.name(other, self.own),
                    &list(&needed),
                    why,
                ];
                voice.say(
                    "if {0} were {1}, {2} would be {3}, {4}.",
                    "si {0} valait {1}, {2} vaudrait {3}, {4}.",
                    &values,
                )
            }
            _ => [
                &voice.if_it_were(Fact::is(quantity, value), self.own),
                " ",
                &self.failure(miss, Some(quantity)),
                ".",
            ]
            .concat(),
        };
        let is_plus_one = Some(quantity) == self.own && matches!(miss, Miss::Same(..));
        let text = sentences(&[&self.opening, &refutation, &conclusion, &voice.aftermath(true)]);
        (if is_plus_one { Rule::PlusOne } else { Rule::RuleOut }, text)
    }

    fn table(&self, table: &Table) -> (Rule, String) {
        let (voice, left) = (self.voice, &self.sides.left);
        let (conclusion, aftermath) = (self.conclusion(false), voice.aftermath(false));
        let is_bare = |quantity: Option<Quantity>| {
            quantity.is_some_and(|quantity| left[..] == [vec![Atom::Open(quantity)]])
        };
        if is_bare(self.own)
            && self.tens == Some(0)
            && !self.is_cancelled
            && self.line.substitution.is_none()
            && let Some(text) = self.overflow()
        {
            return (Rule::Overflow, sentences(&[&text, &aftermath]));
        }
        let rule = if self.is_cancelled && self.sides.right.is_empty() {
            Rule::ZeroOrNine
        } else {
            Rule::FewWays
        };
        if self.is_added_up() {
            let text = voice.say(
                "{0}: {1}, so {2}.",
                "{0} : {1}, donc {2}.",
                &[&self.heading, &self.added(left, &|_| 0), &conclusion],
            );
            return (Rule::AddUp, sentences(&[&text, &aftermath]));
        }
        let since = voice.since(self.own, None);
        let open: Vec<Quantity> = table
            .quantities
            .iter()
            .copied()
            .filter(|&quantity| Some(quantity) != self.out())
            .collect();
        if open.len() == 1
            && table.rows.len() == 1
            && since.is_empty()
            && (self.tens.is_some() || is_bare(open.first().copied()))
        {
            return (
                if self.is_cancelled { rule } else { Rule::AddUp },
                sentences(&[&self.opening, &voice.so(&conclusion), &aftermath]),
            );
        }
        let mut rows = Vec::new();
        for (index, row) in table.rows.iter().enumerate() {
            let at = |quantity: Quantity| {
                table
                    .quantities
                    .iter()
                    .position(|&own| own == quantity)
                    .map_or(0, |index| row[index])
            };
            if table.rows[..index]
                .iter()
                .any(|earlier| table.is_reordering(&self.line.equation, earlier, row))
            {
                continue;
            }
            let in_numbers = |side: &[Item]| show(side, &|quantity| number(at(quantity)));
            let tens = total(left, &at) - total(&self.sides.right, &at);
            let has_plain_total = self.has_plain_result() && left.len() > 1
                || left.iter().any(|item| item.len() > 1) && self.has_plain_result();
            rows.push(if has_plain_total {
                self.added(left, &at)
            } else {
                maths(&(in_numbers(left) + " = " + &in_numbers(&self.sides.right_with(tens))))
            });
        }
        let order = if rows.len() < table.rows.len() && voice.detail > Detail::Least {
            voice.lang().pick(", in either order", ", dans un ordre ou dans l’autre")
        } else {
            ""
        };
        let list = voice.lang().all_of(&rows);
        let fits = match rows.len() {
            1 => voice.say(
                "{0}only {1} fits{2}.",
                "{0}seul {1} convient{2}.",
                &[&since, &list, order],
            ),
            _ => voice.say(
                "{0}only {1} fit{2}.",
                "{0}seuls {1} conviennent{2}.",
                &[&since, &list, order],
            ),
        };
        let is_crowded = voice.detail == Detail::Least && rows.len() > 2;
        let opening = if is_crowded { self.heading.clone() + "." } else { self.opening.clone() };
        (rule, sentences(&[&opening, &fits, &voice.so(&conclusion), &aftermath]))
    }

    /// The first letter of a result that is longer than the terms, if it can only be 1.
    fn overflow(&self) -> Option<String> {
        let (voice, Source::Column(column)) = (self.voice, self.line.source) else { return None };
        let operation = voice.subject().operation(column.operation);
        let result = operation.result()?;
        let letter = result
            .get(column.place)
            .filter(|_| operation.is_sum() && column.place + 1 == result.len())?
            .unknown()?;
        let most = voice.narrator.proof.start[self.own?].high();
        let word = voice.spelled(result, usize::MAX, None);
        (most == 1 && voice.after[letter].single() == Some(1) && !voice.narrator.proof.start[letter].contains(0)).then(|| {
            voice.say(
                "`{0}` is longer than the numbers added, so its `{1}` is a carry. That carry is at most 1, and no number starts with 0. So *{1} = 1*.",
                "`{0}` est plus long que les nombres ajoutés : son `{1}` est une retenue. Elle vaut au plus 1, et un nombre ne commence pas par 0. Donc *{1} = 1*.",
                &[&word, &voice.symbol(letter)],
            )
        })
    }

    fn reach(
        &self,
        supposed: Option<Fact>,
        left_is_smaller: bool,
        values: &[Vec<(Quantity, i32)>; 2],
    ) -> (Rule, String) {
        let (voice, base) = (self.voice, self.voice.subject().base());
        let at = |side: usize, quantity: Quantity| {
            values[side].iter().find(|(own, _)| *own == quantity).map_or(0, |(_, value)| *value)
        };
        let tens = self.tens.or(self.out().map(|out| at(1, out) * base)).unwrap_or(0);
        let bounded = |side: &[Item], index: usize, is_exact: bool| {
            let bound = if is_exact { "" } else { voice.at_most(left_is_smaller == (index == 0)) };
            [bound, if is_exact { "" } else { " " }, &self.added(side, &|own| at(index, own))]
                .concat()
        };
        let (target, right) = (supposed.map(|fact| fact.quantity), self.sides.right_with(tens));
        let left = bounded(&self.sides.left, 0, is_known(&self.sides.left));
        let needed = bounded(&right, 1, is_known(&right) && self.tens.is_some());
        let has_reasons = voice.detail == Detail::Full && voice.reasons(self.own, target).is_some();
        let since = if has_reasons { voice.since(self.own, target) } else { String::new() };
        let Some(fact) = supposed else {
            let text = voice.say(
                "{0}the total is {1}, but it must be {2}.",
                "{0}le total vaut {1}, or il faut {2}.",
                &[&since, &left, &needed],
            );
            return (Rule::Squeeze, sentences(&[&self.opening, &text, voice.impossible()]));
        };
        // The total alone settles what is carried, or bounds the digit under the rule.
        let is_out = target == self.out();
        let is_evident = match is_out {
            true => total(&self.sides.left, &|own| at(0, own)).div_euclid(base) * base != tens,
            false => self.tens.is_some() && mentions(&self.sides.right, fact.quantity),
        };
        let supposing = voice.if_it_were(fact, self.own);
        let argument = if is_evident && self.has_plain_result() {
            voice.say("{0}the total is {1}.", "{0}le total vaut {1}.", &[&since, &left])
        } else if mentions(&self.sides.left, fact.quantity) {
            voice.say(
                "{0} the total would be {1}, but it must be {2}.",
                "{0} le total vaudrait {1}, or il faut {2}.",
                &[&supposing, &left, &needed],
            )
        } else {
            voice.say(
                "{0} the total would have to be {2}, but it is {1}.",
                "{0} le total devrait valoir {2}, or il vaut {1}.",
                &[&supposing, &left, &needed],
            )
        };
        let rule = if is_out { Rule::CarryCeiling } else { Rule::Squeeze };
        let conclusion = match &voice.step.findings[..] {
            [first, twin] => {
                let claim = voice.describe(*first, voice.all_digits(), None).unwrap_or_default();
                voice.say(
                    "So {0}, and the same goes for {1}.",
                    "Donc {0}, et de même pour {1}.",
                    &[&claim, &voice.name(twin.quantity, None)],
                )
            }
            _ => voice.so(&self.conclusion(true)),
        };
        (rule, sentences(&[&self.opening, &argument, &conclusion, &voice.aftermath(true)]))
    }

    fn parity(&self) -> String {
        let voice = self.voice;
        let target = voice.step.findings.first().map(|fact| fact.quantity);
        let without_target = |side: &[Item]| -> Vec<Item> {
            side.iter()
                .filter(|item| target.is_none_or(|target| !item.contains(&Atom::Open(target))))
                .cloned()
                .collect()
        };
        let parity = |side: &[Item]| match total(side, &|quantity| voice.before[quantity].low()) % 2
        {
            0 => voice.lang().pick("even", "pair"),
            _ => voice.lang().pick("odd", "impair"),
        };
        let (left, right) = (without_target(&self.sides.left), without_target(&self.sides.right));
        let is = |side: &[Item]| {
            voice.say("`{0}` is {1}", "`{0}` est {1}", &[&self.letters(side), parity(side)])
        };
        let mut claims: Vec<String> =
            Some(&left).filter(|left| !left.is_empty()).map(|left| is(left)).into_iter().collect();
        if target.is_none_or(|target| !mentions(&self.sides.right, target)) {
            claims.push(voice.say(
                "the total must be {0}",
                "le total doit être {0}",
                &[parity(&right)],
            ));
        } else if !right.is_empty() {
            claims.push(is(&right));
        }
        let claims = voice.since(self.own, target) + &voice.lang().all_of(&claims);
        match target {
            Some(_) => {
                let text =
                    voice.say("{0}, so {1}.", "{0}, donc {1}.", &[&claims, &self.conclusion(true)]);
                sentences(&[&self.opening, &text, &voice.aftermath(true)])
            }
            None => sentences(&[&self.opening, &(claims + "."), voice.impossible()]),
        }
    }

    fn zero_or_five(&self) -> String {
        let voice = self.voice;
        let claim = voice.say(
            "A multiple of 5 ends in 0 or 5.",
            "Un multiple de 5 se termine par 0 ou 5.",
            &[],
        );
        sentences(&[
            &self.opening,
            &claim,
            &voice.so(&self.conclusion(true)),
            &voice.aftermath(true),
        ])
    }
}
