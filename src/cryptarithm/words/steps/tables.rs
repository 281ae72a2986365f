//! Sentences that list the ways in which a column holds.

use super::{
    Detail,
    column::Shown,
    phrases::{maths, number, sentences},
    rules::Rule,
    sides::{Atom, Item, is_known, show, total},
};
use crate::{
    cryptarithm::proof::{Quantity, Source, Table},
    explanation::word_count,
};

impl Shown<'_> {
    pub fn table(&self, table: &Table) -> (Rule, String) {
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
        let is_lone_digit = matches!(&left[..], [only] if only.len() == 1);
        let gives_the_carry =
            is_bare(self.own) && table.quantities.len() == 1 && is_known(&self.sides.right);
        let stands_alone = self.is_added_up() && (self.is_only_a_carry() || is_lone_digit);
        if stands_alone || gives_the_carry && self.is_only_a_carry() {
            let text = voice.say(
                "{0}: there is nothing else to add, so {1}.",
                "{0} : il n’y a rien d’autre à ajouter, donc {1}.",
                &[&self.heading, &conclusion],
            );
            return (Rule::AddUp, sentences(&[&text, &aftermath]));
        }
        if self.is_added_up() {
            let text = voice.say(
                "{0}: {1}, so {2}.",
                "{0} : {1}, donc {2}.",
                &[&self.heading, &self.added(left, &|_| 0), &conclusion],
            );
            return (Rule::AddUp, sentences(&[&text, &aftermath]));
        }
        let mut since = voice.since(self.own, None);
        if self.carried_letter().is_some() && !since.is_empty() {
            return (
                Rule::AddUp,
                sentences(&[&self.opening, &(since + &conclusion + "."), &aftermath]),
            );
        }
        let open: Vec<Quantity> = table
            .quantities
            .iter()
            .copied()
            .filter(|&quantity| Some(quantity) != self.out())
            .collect();
        let is_evident = open.len() == 1
            && since.is_empty()
            && (self.tens.is_some() || is_bare(open.first().copied()));
        if table.rows.len() == 1 && (is_evident || voice.is_link && voice.detail < Detail::Fair) {
            return (
                if self.is_cancelled { rule } else { Rule::AddUp },
                sentences(&[&self.opening, &voice.so(&conclusion), &aftermath]),
            );
        }
        let (mut rows, mut listed) = (Vec::new(), Vec::new());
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
            listed.push(row);
            let in_numbers = |side: &[Item]| show(side, &|quantity| number(at(quantity)));
            let tens = total(left, &at) - total(&self.sides.right, &at);
            let has_plain_total = self.has_plain_result()
                && (left.len() > 1 || left.iter().any(|item| item.len() > 1));
            rows.push(if has_plain_total {
                maths(&(in_numbers(left) + " = " + &number(total(left, &at))))
            } else {
                maths(&(in_numbers(left) + " = " + &in_numbers(&self.sides.right_with(tens))))
            });
        }
        // A column of many terms has no room for its sums, so only the digits are listed.

        if voice.detail == Detail::Bare && word_count(&rows.concat()) > 20 {
            let bracketed = |items: Vec<String>| ["`(", &items.join(", "), ")`"].concat();
            let shown = |row: &[i32]| {
                table
                    .quantities
                    .iter()
                    .zip(row)
                    .filter(|(own, _)| open.contains(own))
                    .map(|(_, &value)| number(value))
                    .collect()
            };
            rows = listed.iter().map(|row| bracketed(shown(row))).collect();
            since = voice.say(
                "for {0}, ",
                "pour {0}, ",
                &[&bracketed(open.iter().map(|&own| voice.symbol(own)).collect())],
            );
        }
        rows.sort();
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

        (rule, sentences(&[&self.opening, &fits, &voice.so(&conclusion), &aftermath]))
    }

    fn is_only_a_carry(&self) -> bool {
        let Source::Column(column) = self.line.source else { return false };
        self.voice.subject().operation(column.operation).column(column.place)[0].is_empty()
    }

    /// The letter under a column that holds nothing but an unknown carry.
    pub fn carried_letter(&self) -> Option<Quantity> {
        let [only] = &self.sides.right[..] else { return None };
        let [Atom::Open(letter)] = only[..] else { return None };
        let is_plain = self.tens == Some(0) && self.line.substitution.is_none();
        (is_plain && self.is_only_a_carry() && self.sides.left == [[Atom::Open(self.own?)]])
            .then_some(letter)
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
}
