//! The rules about all the digits: which may be used, and whether two may be equal.

use super::{
    fact::Fact,
    logic::compared,
    meaning::{Hearing, is_one_place},
};
use crate::{
    cryptarithm::{
        notation::Switch,
        puzzle::{Comparison, DigitSet},
    },
    reader::wording::{Numeral, Term},
    square::notation::read_number,
};

impl Hearing<'_> {
    pub fn are_all_unknowns(&self, members: &[String]) -> bool {
        let is_named =
            |name: &String| members.iter().any(|it| it.to_uppercase() == name.to_uppercase());
        members.iter().all(|it| is_one_place(it) && read_number(it).is_none())
            && self.context.letters().iter().chain(&self.context.blanks()).all(is_named)
    }

    /// Keeps some unknowns to the digits of which something is true.
    pub fn restrict(&mut self, members: &[String], said: &Term) -> Option<()> {
        let all = DigitSet::below(36);
        if ["digit", "number", "whole", "unsigned"].contains(&said.name())
            || said.parts().0 == "places" && said.parts().1[0].count() == Some(1)
        {
            return Some(());
        }
        let mut allowed = DigitSet::EMPTY;
        for digit in all.iter() {
            let tests =
                self.tests(&digit.to_string(), said).filter(|it| it.iter().all(Vec::is_empty))?;
            allowed = if tests.is_empty() { allowed.with(digit) } else { allowed };
        }
        let is_digit = |it: &Numeral| it.value.small().is_some_and(|it| (0..10).contains(&it));
        // The notation cannot say that a digit is there twice.
        let has_other = |listed: Vec<Numeral>| {
            (0..listed.len()).any(|at| !is_digit(&listed[at]) || listed[..at].contains(&listed[at]))
        };
        let lists_others = |it: &Term| it.numbers().is_some_and(has_other);
        (!(allowed & DigitSet::below(10)).is_empty() && allowed != all && !said.has(&lists_others))
            .then_some(())?;
        match self.are_all_unknowns(members) {
            true if allowed == all.without(0) => self.add(Fact::On(Switch::NoZero)),
            true => self.add(Fact::Digits(None, allowed)),
            false => {
                members.iter().try_for_each(|it| self.add(Fact::Digits(Some(it.clone()), allowed)))
            }
        }
    }

    /// "Use the digits 1 to 9, once each."
    pub fn offer(&mut self, stock: &Term, how_often: &[Term]) -> Option<()> {
        let (blanks, offered) = (self.context.blanks(), stock.numbers()?.len());
        let unknowns = [self.context.letters(), blanks.clone()].concat();
        // "Use the digits 0 and 5" may only say that these two are among the others.
        (offered > 2 || offered >= unknowns.len()).then_some(())?;
        if stock.name() == "entire" && how_often.is_empty() {
            let printed = self.context.printed_digits().len();
            (unknowns.len()..=unknowns.len() + printed).contains(&offered).then_some(())?;
            self.differ(Some("digit"), &unknowns, true)?;
        }
        self.restrict(&unknowns, &Term::Named("among", vec![stock.clone()]))?;
        if blanks.len() == offered && unknowns.len() == offered {
            self.add(Fact::UsesAll);
        }
        how_often.iter().try_for_each(|often| {
            let has_room = unknowns.len() + self.context.printed_digits().len() >= offered;
            // "At most once" may or may not count a printed digit that is also on offer.
            let is_printed = |it: &Numeral| {
                self.context
                    .printed_digits()
                    .iter()
                    .any(|&digit| it.value.small() == Some(digit.into()))
            };
            let is_clear = blanks.is_empty() || !stock.numbers()?.iter().any(is_printed);
            (if often.name() == "once" { has_room } else { is_clear }).then_some(())?;
            self.differ(Some("digit"), &unknowns, true)
        })
    }

    /// "The digits are 2, 4 and 6" names each of them, and "the digits are 1 to 9" only their range.
    pub fn take_stock(&mut self, members: &[String], stock: &Term) -> Option<()> {
        if !stock.has(&|it| it.name() == "listed") {
            return self.restrict(members, &Term::Named("among", vec![stock.clone()]));
        }
        (self.are_all_unknowns(members) && stock.numbers()?.len() == members.len()).then_some(())?;
        self.offer(stock, &[])
    }

    pub fn differ(&mut self, noun: Option<&str>, members: &[String], is_once: bool) -> Option<()> {
        let context = self.context;
        let (has_letters, has_blanks) =
            (!context.letters().is_empty(), !context.blanks().is_empty());
        let has_printed = !context.printed_digits().is_empty();
        match noun {
            // On its own, "at most once" does not say whether the printed digits count.
            Some("offered") if has_blanks && has_printed => None,
            Some("number") if has_letters || !is_once => None,
            Some("letter") if has_letters && is_once && !context.has_single_letters() => None,
            Some("letter") => self.add(Fact::Off(Switch::Repeats)),
            Some("blank") if !has_blanks => self.add(Fact::Off(Switch::Repeats)),
            Some("blank") if has_letters => None,
            Some("blank") if has_printed => self.add(Fact::BlanksDiffer),
            Some(_) if has_blanks || has_printed && context.has_single_letters() => {
                self.add(Fact::On(Switch::EachDigitOnce))
            }
            // The digits of `3a5a` cannot all differ.
            Some(_) if has_printed && context.subject().is_some() => None,
            Some(_) => self.add(Fact::Off(Switch::Repeats)),
            // "The digit 4 is not repeated" counts places, which the notation cannot.
            None if is_once
                || members.len() < 2
                || members.iter().all(|it| read_number(it).is_some()) =>
            {
                None
            }
            None => {
                let is_letter = |it: &String| {
                    context
                        .letters()
                        .iter()
                        .any(|letter| letter.to_uppercase() == it.to_uppercase())
                };
                let pairs = (0..members.len())
                    .flat_map(|b| (0..b).map(move |a| (&members[a], &members[b])));
                pairs.into_iter().try_for_each(|(a, b)| {
                    match a != b && is_letter(a) && is_letter(b) {
                        true => self.add(Fact::Differ(a.clone(), b.clone())),
                        false => self.require(compared(a, Comparison::Unequal, b, false)),
                    }
                })
            }
        }
    }

    pub fn let_repeat(&mut self, noun: Option<&str>, members: &[String]) -> Option<()> {
        let (letters, blanks) = (self.context.letters(), self.context.blanks());
        match noun {
            _ if letters.is_empty() || members == blanks => self.add(Fact::BlanksMayRepeat),
            Some("number") => None,
            _ if members == letters || blanks.is_empty() && self.are_all_unknowns(members) => {
                self.add(Fact::On(Switch::Repeats))
            }
            _ => None,
        }
    }
}
