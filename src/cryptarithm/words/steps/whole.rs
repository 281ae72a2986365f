//! Sentences about whole numbers: their sizes, their endings, and doing the operation.

use num_bigint::BigInt;

use super::{
    Detail,
    phrases::{Voice, maths, number, sentences},
    rules::Rule,
};
use crate::cryptarithm::{
    notation::{Writer, digit_glyph},
    proof::{Clause, Fact, Table, Values},
    puzzle::{Comparison, Number, Product, Property, Requirement},
};

impl Voice<'_> {
    /// In the puzzle's base.
    fn numeral(&self, value: i64) -> String {
        BigInt::from(value)
            .to_radix_be(self.subject().puzzle.base.into())
            .1
            .into_iter()
            .map(digit_glyph)
            .collect()
    }

    /// Numbers added and multiplied, with their result: `999 + 999 = 1998`.
    fn worked(&self, side: &[Vec<i64>]) -> String {
        let result = self.numeral(side.iter().map(|product| product.iter().product::<i64>()).sum());
        let product = |product: &Vec<i64>| {
            product.iter().map(|&factor| self.numeral(factor)).collect::<Vec<_>>().join(" × ")
        };
        let terms = side.iter().map(product).collect::<Vec<_>>().join(" + ");
        if terms == result || self.detail <= Detail::Least {
            result
        } else {
            terms + " = " + &result
        }
    }

    pub fn size(
        &self,
        operation: usize,
        supposed: Option<Fact>,
        left_is_smaller: bool,
        numbers: &[Vec<Vec<i64>>; 2],
    ) -> (Rule, String) {
        let own = self.subject().operation(operation);
        let mentions = |side: &[Product]| {
            side.iter().flatten().flatten().any(|place| {
                place.unknown().is_some() && place.unknown() == supposed.map(|fact| fact.quantity)
            })
        };
        let result_first = own.result().is_some_and(|result| {
            result.last().and_then(|place| place.unknown()) == supposed.map(|fact| fact.quantity)
                && supposed.is_some()
        });
        // The side that the supposition moves comes first: large digits raise the larger one.
        let first = usize::from(match supposed {
            Some(fact) if mentions(&own.left) && mentions(&own.right) => {
                left_is_smaller == (fact.values.high() >= self.before[fact.quantity].high())
            }
            _ => mentions(&own.right),
        });
        let [a, b] = [first, 1 - first].map(|index| {
            let side = [&own.left, &own.right][index];
            let name = match side.iter().flatten().count()
                <= if self.detail > Detail::Brief { 6 } else { 3 }
            {
                true => maths(&self.side(side, &|number| self.spelled(number, usize::MAX, None))),
                false => self.say(
                    "the {0} side",
                    "le membre de {0}",
                    &[self.lang().pick(["left", "right"], ["gauche", "droite"])[index]],
                ),
            };
            let is_fixed =
                side.iter().flatten().flatten().all(|place| {
                    place.unknown().is_none_or(|unknown| self.before[unknown].len() == 1)
                });
            let value = maths(&self.worked(&numbers[index]));
            (
                name,
                if is_fixed {
                    value
                } else {
                    [self.at_most(left_is_smaller == (index == 0)), " ", &value].concat()
                },
            )
        });
        let demand = match own.comparison == Comparison::Equal || self.detail <= Detail::Least {
            true => String::new(),
            false => {
                self.say("We need `{0}`.", "Il faut `{0}`.", &[&self.operation(own, usize::MAX)])
            }
        };
        let other = if b.0 == b.1 && own.comparison != Comparison::Equal {
            match left_is_smaller == (first == 0) {
                true => self.say("That is too small", "C’est trop petit", &[]),
                false => self.say("That is too large", "C’est trop grand", &[]),
            }
        } else if b.0 == b.1 {
            self.say("It must be {0}", "Or il faut {0}", &[&b.1])
        } else {
            self.say("But {0} is {1}", "Or {0} vaut {1}", &[&b.0, &b.1])
        };
        let Some(fact) = supposed else {
            let claim = self.say(
                "{0} is {1}. {2}. Impossible.",
                "{0} vaut {1}. {2}. Impossible.",
                &[&a.0, &a.1, &other],
            );
            return (Rule::Size, sentences(&[&demand, &claim]));
        };
        let claim = self.say(
            "{0} {1} would be {2}. {3}.",
            "{0} {1} vaudrait {2}. {3}.",
            &[&self.if_it_were(fact, None), &a.0, &a.1, &other],
        );
        let rule = if result_first && own.is_sum() && left_is_smaller {
            Rule::Overflow
        } else {
            Rule::Size
        };
        let starts_a_number = self.after[fact.quantity].single() == Some(1)
            && fact.values.low() == 2
            && !self.narrator.proof.start[fact.quantity].contains(0);
        let ending = match starts_a_number && self.aftermath(false).is_empty() {
            true => self.say(
                "No number starts with 0, so *{0} = 1*.",
                "Un nombre ne commence pas par 0, donc *{0} = 1*.",
                &[&self.symbol(fact.quantity)],
            ),
            false => sentences(&[&self.so(&self.findings(None, true)), &self.aftermath(true)]),
        };
        (rule, sentences(&[&demand, &claim, &ending]))
    }

    pub fn times_one(&self, operation: usize) -> String {
        let claim = self.say(
            "In `{0}`, the number is not 0 and does not change. Only multiplying by 1 does that.",
            "Dans `{0}`, le nombre n’est pas nul et ne change pas. Cela n’arrive qu’en multipliant par 1.",
            &[&self.operation(self.subject().operation(operation), usize::MAX)],
        );
        sentences(&[&claim, &self.so(&self.findings(None, true)), &self.aftermath(true)])
    }

    /// What the last places of an operation ask for.
    pub fn ending(&self, operation: usize, places: usize, worked: Option<String>) -> String {
        let own = self.subject().operation(operation);
        let [left, right] = [&own.left, &own.right]
            .map(|side| self.side(side, &|number| self.spelled(number, places, Some(self.before))));
        let mut heading = match places {
            1 => self.say("Last digits", "Derniers chiffres", &[]),
            _ => {
                self.say("Last {0} digits", "Les {0} derniers chiffres", &[&number(places as u32)])
            }
        };
        if let Some(which) = self.which(operation).filter(|_| self.detail > Detail::Least) {
            heading = self.say("{0} of {1}", "{0} de {1}", &[&heading, &which]);
        }
        match own.result() {
            Some(_) if let Some(worked) = worked => self.say(
                "{0}: `{1}`, which must end in `{2}`.",
                "{0} : `{1}`, qui doit se terminer par `{2}`.",
                &[&heading, &worked, &right],
            ),
            Some(_) => self.say(
                "{0}: `{1}` must end in `{2}`.",
                "{0} : `{1}` doit se terminer par `{2}`.",
                &[&heading, &left, &right],
            ),
            None => self.say(
                "{0}: `{1}` and `{2}` must end alike.",
                "{0} : `{1}` et `{2}` doivent se terminer pareil.",
                &[&heading, &left, &right],
            ),
        }
    }

    pub fn trial(
        &self,
        operation: usize,
        last_places: Option<usize>,
        fits: &Table,
    ) -> (Rule, String) {
        let own = self.subject().operation(operation);
        let places = last_places.unwrap_or(usize::MAX);
        let value = |number: &Number, at: &dyn Fn(usize) -> i32| {
            let digits =
                number.iter().take(places).rev().map(|place| {
                    place.unknown().map_or_else(|| place.symbol.digit(&[]).into(), at)
                });
            digits
                .fold(0, |value, digit| value * i64::from(self.subject().base()) + i64::from(digit))
        };
        let worked = |side: &[Product], at: &dyn Fn(usize) -> i32| {
            self.worked(
                &side
                    .iter()
                    .map(|product| product.iter().map(|number| value(number, at)).collect())
                    .collect::<Vec<_>>(),
            )
        };
        let [left, right] = [&own.left, &own.right]
            .map(|side| self.side(side, &|number| self.spelled(number, places, Some(self.before))));
        let is_left_known = own
            .left
            .iter()
            .flatten()
            .flat_map(|number| number.iter().take(places))
            .all(|place| place.unknown().is_none_or(|unknown| self.before[unknown].len() == 1));
        let is_direct = is_left_known && own.result().is_some();
        let left =
            if is_direct { worked(&own.left, &|unknown| self.before[unknown].low()) } else { left };
        let which = self
            .which(operation)
            .filter(|_| self.detail > Detail::Brief)
            .unwrap_or_else(|| self.say("the operation", "l’opération", &[]));
        let (rule, opening) = match last_places {
            None if is_direct => (
                Rule::WorkOut,
                self.say(
                    "We can now work out {2}: `{0}`, which must match `{1}`.",
                    "On peut maintenant calculer {2} : `{0}`, qui doit s’écrire `{1}`.",
                    &[&left, &right, &which],
                ),
            ),
            None => (
                Rule::WorkOut,
                self.say(
                    "We need `{0}{1}{2}`.",
                    "Il faut `{0}{1}{2}`.",
                    &[&left, self.sign(own), &right],
                ),
            ),
            Some(count) => {
                (Rule::LastDigits, self.ending(operation, count, Some(left).filter(|_| is_direct)))
            }
        };

        let row = |row: &Vec<i32>| {
            let at = |unknown: usize| {
                fits.quantities
                    .iter()
                    .position(|&own| own == unknown)
                    .map_or(self.before[unknown].low(), |index| row[index])
            };
            let in_digits = |side| self.side(side, &|number| self.numeral(value(number, &at)));
            maths(&match own.result() {
                Some(_) if self.detail > Detail::Least => worked(&own.left, &at),
                _ if last_places.is_none() && self.detail > Detail::Least => {
                    in_digits(&own.left) + self.sign(own) + &in_digits(&own.right)
                }
                _ => in_digits(&own.left),
            })
        };
        let (rows, since) = (
            self.lang().all_of(&fits.rows.iter().map(row).collect::<Vec<_>>()),
            self.since(None, None),
        );
        let verdict = match fits.rows.len() {
            0 if is_direct => self.say(
                "{0}it cannot. Impossible.",
                "{0}ce n’est pas le cas. Impossible.",
                &[&since],
            ),
            0 => self.say(
                "{0}nothing fits. Impossible.",
                "{0}rien ne convient. Impossible.",
                &[&since],
            ),
            _ if is_direct => String::new(),
            1 => self.say("{0}only {1} fits.", "{0}seul {1} convient.", &[&since, &rows]),
            _ => self.say("{0}only {1} fit.", "{0}seuls {1} conviennent.", &[&since, &rows]),
        };
        let conclusion =
            if self.step.refutes { String::new() } else { self.so(&self.findings(None, false)) };
        (rule, sentences(&[&opening, &verdict, &conclusion, &self.aftermath(false)]))
    }

    /// A condition, in letters or in the given digits.
    pub fn condition(&self, clause: Clause, digits: Option<&[u8]>) -> String {
        let puzzle = &self.subject().puzzle;
        let writer =
            digits.map_or(Writer::typeset(puzzle), |digits| Writer::typeset(puzzle).with(digits));
        match clause {
            Clause::Relation(_) if self.detail <= Detail::Least => {
                self.say("the puzzle’s condition", "la condition de l’énoncé", &[])
            }
            Clause::Relation(index) => maths(&writer.relation(&puzzle.relations[index])),
            Clause::Property(index) => {
                let Requirement { subject, property, denied } = &puzzle.properties[index];
                let property = match (property, denied) {
                    (Property::Square, false) => self.lang().pick("a square", "un carré").into(),
                    _ => crate::cryptarithm::notation::property_spelling(
                        *property,
                        *denied,
                        self.lang(),
                    ),
                };
                self.say(
                    "`{0}` to be {1}",
                    "que `{0}` soit {1}",
                    &[&writer.expression(subject), &property],
                )
            }
        }
    }

    pub fn clause(&self, clause: Clause) -> String {
        let puzzle = &self.subject().puzzle;
        let demand = self.say("We need {0}.", "Il faut {0}.", &[&self.condition(clause, None)]);
        let open = puzzle
            .unknowns_in(&clause.words(puzzle))
            .find(|&unknown| self.before[unknown].len() > 1);
        let Some(open) = open else {
            let digits: Vec<u8> =
                self.before.iter().map(|values: &Values| values.low() as u8).collect();
            let verdict = self.say(
                "Here we would need {0}, which is false. Impossible.",
                "Ici, il faudrait {0} : c’est faux. Impossible.",
                &[&self.condition(clause, Some(&digits))],
            );
            return sentences(&[&demand, &verdict]);
        };
        let trying = self.say(
            "Only {0} is unknown there, so we test each of its digits.",
            "Seul {0} y est inconnu : on teste chacun de ses chiffres.",
            &[&self.name(open, None)],
        );
        let verdict = match self.step.refutes {
            true => self.say("None works. Impossible.", "Aucun ne convient. Impossible.", &[]),
            false => self.so(&self.findings(None, false)),
        };
        sentences(&[&demand, &trying, &verdict, &self.aftermath(false)])
    }
}
