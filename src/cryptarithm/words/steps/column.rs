//! A column as a sentence quotes it, before any argument about it.

use super::{
    Detail,
    phrases::{Voice, maths, number, sentences},
    rules::Rule,
    sides::{Atom, Item, Sides, is_known, show, total},
};
use crate::cryptarithm::proof::{Column, Line, Quantity, Source, Values, Way};

/// Beyond this many terms, like ones are added up before the column is quoted.
const MOST_ITEMS: usize = 5;

/// A line as the reader is shown it.
pub struct Shown<'a> {
    pub voice: &'a Voice<'a>,
    pub line: &'a Line,
    /// The sides that the argument is about, after any cancelling or substituting.
    pub sides: Sides,
    /// The carry that comes in. The next quantity is the one that goes out.
    pub own: Option<Quantity>,
    /// What is carried out, times the base, when that is known.
    pub tens: Option<i32>,
    /// "Tens".
    pub heading: String,
    /// The whole opening sentence.
    pub opening: String,
    pub is_cancelled: bool,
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
        if let Some(carry) = own.and_then(|own| voice.before[own].single()).filter(|&carry| {
            carry != 0 && voice.detail > if voice.is_link { Detail::Fair } else { Detail::Least }
        }) {
            shown.heading +=
                &voice.say(", with a carry of {0}", ", avec {0} de retenue", &[&number(carry)]);
        }
        shown.sides = Sides::of_column(subject, column, voice.before);
        let is_long = shown.sides.left.len() > MOST_ITEMS;
        if is_long || voice.detail <= Detail::Least {
            shown.sides = shown.sides.gathered(subject);
        }
        let mut statement = match shown.carried_letter().filter(|_| voice.detail > Detail::Brief) {
            Some(letter) => voice.say(
                "there is nothing else to add, so `{0}` is the carry",
                "il n’y a rien d’autre à ajouter, donc `{0}` est la retenue",
                &[&voice.symbol(letter)],
            ),
            None => shown.statement(),
        };
        if let Some(relation) = shown.substitution() {
            (shown.sides, shown.tens) = (simplest(), tens.map(|_| 0));
            statement = match voice.detail {
                Detail::Least | Detail::Bare => voice.say(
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
            statement = match is_long || voice.detail <= Detail::Least {
                false
                    if is_lone_letter
                        && shown.sides.right.is_empty()
                        && tens.is_none_or(|tens| tens == 0) =>
                {
                    voice.say(
                        "{0}: adding `{1}` changes nothing",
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
        shown.opening = match voice.detail == Detail::Bare {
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

    pub fn letters(&self, side: &[Item]) -> String {
        show(side, &|quantity| self.voice.symbol(quantity))
    }

    pub fn out(&self) -> Option<Quantity> {
        self.own.map(|own| own + 1)
    }

    /// Whether the right side is no more than the digit under the rule.
    pub fn has_plain_result(&self) -> bool {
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
    pub fn added(&self, side: &[Item], at: &dyn Fn(Quantity) -> i32) -> String {
        let (terms, sum) = (show(side, &|quantity| number(at(quantity))), number(total(side, at)));
        let has_room = self.voice.detail > Detail::Least
            || side.len() <= 4 && !self.voice.is_link && self.voice.detail > Detail::Bare;
        maths(&if terms == sum || !has_room { sum } else { terms + " = " + &sum })
    }

    /// Whether the column can be added up as it stands.
    pub fn is_added_up(&self) -> bool {
        self.own.is_some()
            && is_known(&self.sides.left)
            && self.has_plain_result()
            && self.line.substitution.is_none()
            && !self.is_cancelled
    }

    pub fn conclusion(&self, as_found: bool) -> String {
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
}
