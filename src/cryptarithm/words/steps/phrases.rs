//! Goes through the claims of a deduction, and gives each that is said its clause and its reasons.

use super::{
    clauses::{Setting, values_in},
    facts::{Mood, numbers},
    formula::{Formulas, maths},
    names::{Role, role},
    sentences::{Opener, Phrase, chain},
};
use crate::{
    cryptarithm::proof::{
        Atom, Claim, ClaimId, Clash, Column, DivisibilityTest, Fact, Formula, Link, Quantity, Says,
        Source, Trial, Voice, Warrant, Way,
    },
    explanation,
    text::steps as say,
};

/// What a step has said so far, and need not say again.
#[derive(Clone, Default)]
pub struct Thread<'a> {
    source: Option<Source>,
    mentioned: Vec<ClaimId>,
    statements: Vec<&'a Says>,
    total: Option<&'a Formula>,
    pub follows_so: bool,
}

impl Thread<'_> {
    pub fn is_new(&self) -> bool {
        self.statements.is_empty()
    }
}

/// How much of a deduction is said.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Detail {
    /// Nor does it say which digits are taken, as the row and the board show them.
    Terse,
    /// For a cell, without the working of bounds and trials.
    Bare,
    /// For a cell.
    Brief,
    Full,
}

impl Detail {
    /// From the fullest.
    pub const IN_A_CELL: [Self; 3] = [Self::Brief, Self::Bare, Self::Terse];
}

#[derive(Clone)]
pub struct Speaker<'a, 'f> {
    pub formulas: Formulas<'f>,
    pub thread: Thread<'a>,
    detail: Detail,
    /// What the cases of its deduction suppose.
    pub supposed: Vec<Quantity>,
    /// The claims that stand, by their rank.
    earlier: &'f [&'a Claim],
    own: Vec<&'a Claim>,
    /// The rank of the first claim of the trial that is being told, or else of the deduction.
    trial_start: ClaimId,
    /// The trials that go under the step.
    pub folded: Vec<explanation::Trial>,
}

fn is_an_echo(phrase: &Phrase, last: Option<&Phrase>) -> bool {
    phrase.reasons.is_empty() && last.is_some_and(|it| it.text == phrase.text)
}

impl<'a, 'f> Speaker<'a, 'f> {
    pub fn new(
        formulas: Formulas<'f>,
        earlier: &'f [&'a Claim],
        thread: Thread<'a>,
        detail: Detail,
    ) -> Self {
        let formulas = Formulas { about: thread.source.and_then(Source::column), ..formulas };
        Self {
            formulas,
            thread,
            detail,
            supposed: Vec::new(),
            earlier,
            own: Vec::new(),
            trial_start: earlier.len(),
            folded: Vec::new(),
        }
    }

    fn claim(&self, id: ClaimId) -> Option<&'a Claim> {
        self.earlier.iter().chain(&self.own).nth(id).copied()
    }

    /// What a claim rests on and the step has yet to mention. A value that is found is on the board.
    fn reasons(&mut self, ids: impl IntoIterator<Item = ClaimId>) -> Vec<String> {
        let mut unsaid: Vec<&Says> = Vec::new();
        for id in ids {
            let Some(claim) = self.claim(id).filter(|_| !self.thread.mentioned.contains(&id))
            else {
                continue;
            };
            self.thread.mentioned.push(id);
            let is_in_sight = match claim.says {
                _ if id >= self.trial_start => claim.voice != Voice::Reason,
                _ if id >= self.earlier.len() && claim.says.fact().is_none() => true,
                _ => claim.says.found().is_some(),
            };
            unsaid.extend((!is_in_sight && !unsaid.contains(&&claim.says)).then_some(&claim.says));
        }
        self.formulas.reasons(&unsaid)
    }

    /// The reasons that no claim has brought in, for what the deduction does after them.
    pub fn reasons_left(&mut self) -> Vec<String> {
        self.reasons(self.earlier.len()..self.earlier.len() + self.own.len())
    }

    fn pass(&mut self, claim: &'a Claim) {
        let id = self.earlier.len() + self.own.len();
        self.thread.mentioned.extend((claim.voice != Voice::Reason).then_some(id));
        self.own.push(claim);
    }

    /// `is_doomed` if the claims end in a clash, and `finds` if the last is a relation to remember.
    pub fn phrases(&mut self, claims: &'a [Claim], finds: bool) -> Vec<Phrase> {
        let is_doomed = claims.last().is_some_and(|last| matches!(last.says, Says::Clash(_)));
        let (mut phrases, mut heading, mut put) = (Vec::<Phrase>::new(), None, None);
        let go_together = |a: &Claim, b: &Claim| match (&a.says, &b.says) {
            (Says::Among(a), Says::Among(b)) if a.quantity == b.quantity => false,
            (Says::Bound(one), Says::Bound(other)) => {
                one.of == other.of && [a.voice, b.voice] == [Voice::So; 2]
            }
            (Says::Among(_), Says::Among(_)) | (Says::Names(_), Says::Names(_)) => {
                a.voice == b.voice && a.voice != Voice::Reason
            }
            _ => {
                a.voice == b.voice
                    && matches!(a.voice, Voice::But | Voice::PlaceValue | Voice::Repeats)
            }
        };
        let told = self.thread.statements.len();
        let groups: Vec<_> = claims.chunk_by(go_together).collect();
        for (index, &group) in groups.iter().enumerate() {
            let (claim, later) = (&group[0], &groups[index + 1..]);
            let is_new_line = claim.source().is_some_and(|it| Some(it) != self.thread.source);
            if claim.source().is_some() {
                (self.thread.source, self.thread.total) = (claim.source(), None);
                self.formulas.about = claim.source().and_then(Source::column);
            } else if let Some(column) = self.column_of_relation(claim) {
                let source = Some(Source::Column(column));
                heading = (source != self.thread.source).then(|| self.formulas.heading(column));
                (self.thread.source, self.formulas.about) = (source, Some(column));
            }
            let mood = match &claim.says {
                _ if is_doomed && claim.voice == Voice::So => Mood::Doomed,
                Says::Ways(..) if is_doomed => Mood::Doomed,
                Says::Compare(_, Link::Leaves(_) | Link::Passes(_), _)
                    if is_doomed && claim.voice == Voice::Plain =>
                {
                    Mood::Doomed
                }
                Says::Among(_) if matches!(claim.voice, Voice::So | Voice::Told) => Mood::Found,
                Says::Compare(..) if finds && later.is_empty() => Mood::Found,
                _ => Mood::Recalled,
            };
            let phrase = match (claim.voice, &claim.says) {
                (Voice::Unsaid | Voice::Reason, _) => None,
                (Voice::So, Says::Among(_))
                    if group.len() == 1 && !is_doomed && self.was_just_stated(&claim.says) =>
                {
                    None
                }
                (Voice::So, Says::Compare(..))
                    if self.detail == Detail::Full
                        && !is_doomed
                        && self.thread.statements[..told].contains(&&claim.says) =>
                {
                    None
                }
                // The one multiple that works says all that led to it.
                (Voice::So, Says::Compare(..) | Says::OneOf(..))
                    if self.detail < Detail::Full
                        && claims.iter().any(|it| matches!(it.warrant, Warrant::Factors(_)))
                        && claims.iter().all(|it| !matches!(it.says, Says::Divides(..)))
                        && later.iter().any(|it| matches!(it[0].says, Says::Ways(..))) =>
                {
                    None
                }
                (Voice::So, Says::Among(fact))
                    if self.detail <= Detail::Bare
                        && group.len() == 1
                        && later.iter().any(|it| {
                            it[0].says.found().is_some_and(|it| it.0 == fact.quantity)
                        }) =>
                {
                    None
                }
                (Voice::Plain, Says::Compare(..))
                    if self.detail <= Detail::Bare
                        && self.trial_start > self.earlier.len()
                        && later.first().is_some_and(|it| it[0].voice == Voice::So) =>
                {
                    None
                }
                // The table goes through what is tried, and the calculations through the multiples.
                (Voice::Plain, Says::Cases(ways)) if self.was_all_tried(ways) => None,
                (Voice::So, Says::OneOf(_, values))
                    if later.first().is_some_and(
                        |it| matches!(&it[0].says, Says::Ways(_, all) if all.len() == values.len()),
                    ) =>
                {
                    None
                }
                (Voice::Heading, _) => {
                    heading = self.heading(claim).filter(|_| is_new_line);
                    None
                }
                (Voice::So, Says::Among(_))
                    if self.detail < Detail::Full
                        && let (Some((own, value)), [_]) = (claim.says.found(), group)
                        && let Some(Says::Compare(left, Link::Equal, right)) =
                            self.thread.statements.last()
                        && left.lone_unknown() == Some(own)
                        && right.0.len() > 1
                        && let Some(last) =
                            phrases.last_mut().filter(|it| it.voice == Voice::Quote) =>
                {
                    let [own, right] = [left, right].map(|it| self.formulas.formula(it));
                    last.text = maths(&format!("{own} = {right} = {value}"));
                    None
                }
                (Voice::Quote, Says::Compare(..)) => {
                    self.quote(claim, is_new_line, later, &mut heading)
                }
                (Voice::Put, Says::Compare(letter, link, value)) => {
                    let [letter, value] =
                        [letter, value].map(|it| maths(&self.formulas.formula(it)));
                    let say = if *link == Link::Equal { say::put_for } else { say::put_for_ending };
                    put = Some(say(self.formulas.lang, &value, &letter));
                    None
                }
                // A cell has nothing to unfold, so it says its trials if it has room.
                (_, Says::Trial(trial)) if self.detail < Detail::Full => {
                    self.trial(trial, Voice::Plain)
                }
                (Voice::Try, Says::Among(_)) | (_, Says::Clash(Clash::EachTrial(_)))
                    if self.detail < Detail::Full =>
                {
                    self.thread.mentioned.extend(&claim.rests_on);
                    None
                }
                // One line of a times table is found at once.
                (_, Says::Ways(side, all))
                    if self.detail == Detail::Terse
                        && !is_doomed
                        && all.len() == 1
                        && side.quantities().len() == 1
                        && phrases.last().is_some_and(|it| !it.is_trial) =>
                {
                    None
                }
                (_, Says::Trial(trial)) => self.trial(trial, claim.voice),
                (_, Says::Clash(clash)) => self.clash(claim, clash, phrases.last_mut()),
                _ => Some(self.said(group, mood, put.take())),
            };
            let phrase = phrase.filter(|it| !is_an_echo(it, phrases.last()));
            phrases.extend(phrase.map(|phrase| match heading.take() {
                Some(heading) => Phrase { heading: phrase.heading.or(Some(heading)), ..phrase },
                None => phrase,
            }));
            self.thread.statements.extend(
                (!matches!(claim.voice, Voice::Unsaid | Voice::Heading)).then_some(&claim.says),
            );
            group.iter().for_each(|claim| self.pass(claim));
        }
        phrases
    }

    /// The values that this deduction tries for the one letter that its cases suppose.
    fn values_tried(&self) -> Option<Fact> {
        let tried = self.own.iter().filter(|it| it.voice == Voice::Try);
        let tried = Vec::from_iter(tried.filter_map(|it| it.says.fact()));
        let [only] = tried[..] else { return None };
        (self.detail == Detail::Full && self.supposed == [only.quantity]).then_some(only)
    }

    fn was_all_tried(&self, cases: &[Way]) -> bool {
        self.values_tried().is_some_and(|it| values_in(cases, it.quantity) == it)
    }

    /// After "Divide by 2: `E = 2`", the digit of `E` has been said.
    fn was_just_stated(&self, says: &Says) -> bool {
        let Some((quantity, value)) = says.found().filter(|_| self.detail == Detail::Full) else {
            return false;
        };
        let stated = Says::Compare(Formula::of(quantity), Link::Equal, Formula::number(value));
        self.thread.statements.last() == Some(&&stated)
            && self.thread.statements.iter().filter(|it| ***it == stated).count() > 1
    }

    /// A relation with one carry that has no letter is what has become of the column that receives it.
    fn column_of_relation(&self, claim: &Claim) -> Option<Column> {
        let quantities = claim.says.formulas().into_iter().flat_map(Formula::quantities);
        let mut unnamed = quantities.filter_map(|own| match own {
            Quantity::Carry(carry) if self.formulas.carry_letter(carry).is_none() => Some(carry),
            _ => None,
        });
        let carry = unnamed.next().filter(|_| claim.voice == Voice::Quote)?;
        unnamed.next().is_none().then(|| self.formulas.subject.receiver(carry))
    }

    fn heading(&self, claim: &Claim) -> Option<String> {
        match claim.source()? {
            Source::Column(column) | Source::Difference(column) => {
                let subject = self.formulas.subject;
                // Among several operations, one that has a single column is quoted whole.
                let is_the_whole =
                    subject.operation_count() > 1 && subject.width(column.operation) == 1;
                (!is_the_whole).then(|| self.formulas.heading(column))
            }
            Source::Ending(_, places) => Some(say::last_digits(self.formulas.lang, places)),
            Source::Whole(operation)
                if let Some(Role::Row(number)) = role(self.formulas.subject, operation) =>
            {
                Some(say::row_heading(self.formulas.lang, number))
            }
            Source::Whole(_) | Source::Carries(_) => None,
        }
    }

    fn quote(
        &mut self,
        claim: &'a Claim,
        is_new_line: bool,
        later: &[&[Claim]],
        heading: &mut Option<String>,
    ) -> Option<Phrase> {
        let (lang, Says::Compare(left, link, right)) = (self.formulas.lang, &claim.says) else {
            return None;
        };
        match claim.warrant {
            Warrant::Restates(id) => self.thread.mentioned.push(id),
            // It is part of an order that was taken.
            Warrant::Follows => self.thread.mentioned.extend(claim.rests_on.last()),
            _ => {}
        }
        let next = later
            .iter()
            .map(|it| &it[0])
            .find(|it| !matches!(it.voice, Voice::Unsaid | Voice::Reason));
        let is_measured =
            next.is_some_and(|it| matches!(it.says, Says::Bound(_) | Says::Beyond(_)));
        let gives_a_relation =
            later.len() == 1 && next.is_some_and(|it| matches!(it.warrant, Warrant::Sum { .. }));
        let names_the_other_side = later.last().is_some_and(|it| {
            matches!(it[0].says, Says::Clash(Clash::Misses(..) | Clash::Misfit(..)))
        }) && claim.source().is_some()
            || later.iter().any(|it| matches!(it[0].says, Says::Length(..)));
        let is_worked_next = next.is_some_and(|it| it.says.formulas().first() == Some(&left))
            && left.quantities().is_empty();
        let own = self.heading(claim);
        let is_needless = match self.detail {
            Detail::Full => {
                // "That becomes" needs the line just before it.
                let looks_back = next.is_some_and(|it| it.voice == Voice::Becomes);
                self.thread.statements.iter().rev().take(if looks_back { 1 } else { usize::MAX }).any(|it| **it == claim.says)
                    || gives_a_relation && !looks_back
                        && (!is_new_line || next.is_some_and(|it| it.says == claim.says))
            }
            _ if next.is_some_and(|it| it.voice == Voice::Worked) => {
                matches!(claim.source(), Some(Source::Ending(..)))
            }
            _ if own.is_some() && next.is_some_and(|it| matches!(it.says, Says::Ways(..))) => true,
            Detail::Brief => is_measured && names_the_other_side,
            Detail::Bare | Detail::Terse => {
                let shows_the_sum = next.is_some_and(|it| it.says.formulas().first() == Some(&left));
                is_measured && names_the_other_side || shows_the_sum && own.is_some()
            }
        } || is_worked_next && (names_the_other_side || self.detail < Detail::Full && right.has_words())
            || next.is_some_and(|it| matches!(&it.says, Says::Beyond(it) if it.other == *right && (it.worked == *left || own.is_some() && self.detail < Detail::Full)));
        let is_column = matches!(claim.source(), Some(Source::Column(_)));
        self.thread.total =
            Some(left).filter(|_| is_column && (self.detail == Detail::Full || !is_needless));
        *heading = own.clone().filter(|_| is_new_line).or(heading.take());
        let text = self.formulas.comparison(left, *link, right, Mood::Recalled);
        let text = match claim.source() {
            _ if self.detail < Detail::Full || heading.is_some() => text,
            None => say::we_know(lang, &text),
            Some(_) if !is_new_line => say::now(lang, &text),
            Some(_) if own.is_none() => say::we_have(lang, &text),
            Some(_) => text,
        };
        (!is_needless).then(|| Phrase::new(Voice::Quote, text))
    }

    fn said(&mut self, group: &'a [Claim], mood: Mood, put: Option<String>) -> Phrase {
        let (formulas, lang, claim) = (self.formulas, self.formulas.lang, &group[0]);
        // "That becomes" needs its relation, even one that the step has just found.
        if let (Voice::Becomes, None, Warrant::Sum { times, .. }) =
            (claim.voice, &put, &claim.warrant)
        {
            self.thread.mentioned.retain(|id| times.last().is_none_or(|it| it.0 != *id));
        }
        let ids = Vec::from_iter(group.iter().flat_map(|it| it.rests_on.clone()));
        let aside = self.rules_aside(&ids);
        let mut reasons = self.reasons(ids);
        // A row leaves the carries to the reader, once it has given the digits of their column.
        let is_a_digit = |it: &Claim| it.says.found().is_some_and(|it| it.0.is_letter());
        let has_a_digit = self.detail < Detail::Full && group.iter().any(is_a_digit);
        let facts: Option<Vec<Fact>> = group
            .iter()
            .filter(|it| !has_a_digit || it.says.fact().is_none_or(|it| it.quantity.is_letter()))
            .map(|it| if let Says::Among(fact) = it.says { Some(fact) } else { None })
            .collect();
        let is_recalled = |own: Quantity| {
            claim
                .rests_on
                .iter()
                .filter_map(|&id| self.claim(id)?.says.fact())
                .any(|it| it.quantity == own)
        };
        let is_pinned = mood == Mood::Found
            && !reasons.is_empty()
            && claim.says.fact().is_some_and(|it| is_recalled(it.quantity));
        let mood = if is_pinned { Mood::Pinned } else { mood };
        let setting =
            Setting { mood, total: self.thread.total, is_bare: self.detail <= Detail::Bare };
        let ending = self
            .thread
            .statements
            .last()
            .filter(|it| !matches!(it, Says::Compare(_, Link::Equal, _)));
        let last = ending.and_then(|it| it.formulas().first().copied());
        let clause = match (&facts, &claim.says, claim.voice) {
            (Some(facts), _, Voice::Try) => say::we_try(
                lang,
                &Vec::from_iter(
                    facts.chunk_by(|a, b| a.values == b.values).map(|it| formulas.values_tried(it)),
                ),
            ),
            (Some(facts), ..) => formulas.facts(facts, mood),
            (_, Says::Cases(ways), Voice::Try) => {
                say::we_try(lang, &[formulas.values_tried(&[values_in(ways, ways[0][0].0)])])
            }
            (_, Says::OneOf(words, values), Voice::Try) => {
                let values = Vec::from_iter(values.iter().map(|it| formulas.atom(it)));
                let words = Vec::from_iter(words.iter().map(|it| maths(&formulas.formula(it))));
                say::we_try(lang, &[say::values_for(lang, &values, &[lang.one_of(&words)])])
            }
            (_, Says::Cases(ways), _)
                if let (Some(tried), [_, ..]) = (self.values_tried(), &self.folded[..]) =>
            {
                say::only_remain(lang, &numbers(values_in(ways, tried.quantity).values))
            }
            (_, Says::Cases(ways), _) => {
                formulas.cases(ways, &self.supposed, &reasons, self.detail < Detail::Full)
            }
            (_, Says::Compare(left, Link::Leaves(by), rest), Voice::But)
                if group.len() == 1 && last == Some(left) && left.0.len() > 1 =>
            {
                formulas.remainder(say::it(lang), *by, rest)
            }
            // `3a = 37` would read as a product.
            (_, Says::Compare(word, Link::Equal, value), Voice::Worked)
                if let Some(Atom::Word(symbols)) = word.lone()
                    && symbols[0].unknown().is_none() =>
            {
                let [word, value] = [word, value].map(|it| formulas.formula(it));
                say::the_number(lang, &say::is_one_of(lang, &maths(&word), &[value]))
            }
            _ => lang
                .all_of(&Vec::from_iter(group.iter().map(|it| formulas.clause(&it.says, setting)))),
        };
        reasons.retain(|it| *it != clause);
        // These say their own reason: what two letters can be, or that a factor is not 0.
        let is_a_pair = matches!(&claim.says, Says::Share(letters, _) if letters.len() == 2);
        if is_a_pair || matches!(claim.warrant, Warrant::Cancelled { .. }) {
            reasons.clear();
        }
        // The values that are tried are no reason to try them.
        let tried = match &claim.says {
            _ if claim.voice != Voice::Try => Vec::new(),
            Says::Cases(ways) => vec![values_in(ways, ways[0][0].0)],
            _ => facts.unwrap_or_default(),
        };
        reasons.retain(|it| tried.iter().all(|&own| formulas.fact(own, Mood::Recalled) != *it));

        let text = match claim.voice {
            Voice::Told if group.iter().all(is_a_digit) => say::write_in(lang, &clause),
            Voice::Told => say::given(lang, &clause),
            Voice::PlaceValue => say::by_place_value(lang, &clause),
            Voice::Repeats => say::digits_repeat(lang, &clause),
            Voice::Becomes => put.map_or_else(
                || say::that_becomes(lang, &clause),
                |put| say::doing(lang, &put, &clause),
            ),
            Voice::Worked if self.detail < Detail::Full && claim.warrant == Warrant::Follows => {
                return Phrase {
                    heading: self
                        .next_place()
                        .map(|it| say::when_set_out(lang, &formulas.heading(it))),
                    ..Phrase::new(Voice::Plain, clause)
                };
            }
            Voice::Worked => say::doing(lang, &self.action(&claim.warrant, &claim.says), &clause),
            _ if matches!(claim.says, Says::Names(_)) => say::we_write(lang, &clause),
            _ => clause,
        };
        let text = aside.map_or(text.clone(), |aside| say::with_aside(lang, &text, &aside));
        let is_outcome = self.detail < Detail::Full
            && matches!(claim.says, Says::Cases(_))
            && claim.voice == Voice::Plain;
        let phrase = Phrase::new(if is_outcome { Voice::So } else { claim.voice }, text);
        Phrase { reasons, opener: Opener::of(&claim.says), ..phrase }
    }

    /// In a cell, the rules among some reasons go in brackets.
    fn rules_aside(&mut self, reasons: &[ClaimId]) -> Option<String> {
        let (lang, mut asides) = (self.formulas.lang, Vec::new());
        for &id in reasons.iter().filter(|_| self.detail < Detail::Full) {
            let rule = self.claim(id).filter(|it| it.voice == Voice::Reason);
            asides.push(match rule.map(|it| &it.says) {
                _ if self.thread.mentioned.contains(&id) => continue,
                Some(Says::Taken(digits)) => say::taken_in_a_cell(lang, &numbers(*digits)),
                Some(Says::Free(digits)) => say::left_in_a_cell(lang, &numbers(*digits)),
                Some(Says::NoLeadingZero) => say::no_zero_in_a_cell(lang).into(),
                _ => continue,
            });
            self.thread.mentioned.push(id);
        }
        let all = asides.into_iter().reduce(|first, second| say::and_next(lang, &first, &second));
        all.filter(|_| self.detail > Detail::Terse)
    }

    /// The first place of the ending in sight.
    fn next_place(&self) -> Option<Column> {
        let Some(Source::Ending(operation, places)) = self.thread.source else { return None };
        Some(Column { operation, place: places - 1 })
    }

    /// What is done to get an equation.
    fn action(&self, warrant: &Warrant, says: &Says) -> String {
        let (formulas, lang, base) =
            (self.formulas, self.formulas.lang, self.formulas.subject.base());
        let has_words = says.formulas().iter().any(|it| it.has_words());
        let number =
            |value: i64| if has_words { formulas.numeral(value) } else { value.to_string() };
        match (warrant, says) {
            (Warrant::Sum { times, .. }, _) if let [(_, a), (_, b)] = times[..] => {
                let name = |times: i64, name: &str| {
                    if times.abs() == 1 {
                        name.into()
                    } else {
                        say::times_line(lang, times.abs(), name)
                    }
                };
                let (first, second) =
                    (name(a, say::the_first(lang)), name(b, say::the_second(lang)));
                match (a > 0, b > 0) {
                    (true, false) => say::take_from(lang, &second, &first),
                    (false, true) => say::take_from(lang, &first, &second),
                    _ => say::add_lines(lang, &first, &second),
                }
            }
            (Warrant::Sum { divisor, .. }, _) => say::dividing(lang, &number(*divisor)),
            (Warrant::Cancelled { factor, divisor, .. }, _) => {
                let times = (*divisor > 1).then(|| number(*divisor));
                say::cancelling(
                    lang,
                    &maths(
                        &Vec::from_iter(times.into_iter().chain([formulas.formula(factor)]))
                            .join(" × "),
                    ),
                )
            }
            (Warrant::Test(_, test), Says::Compare(_, Link::Leaves(divisor), _)) => match test {
                DivisibilityTest::LastPlaces(places) => {
                    say::by_last_digits(lang, *divisor, *places)
                }
                DivisibilityTest::DigitSum => say::by_digit_sum(lang, *divisor),
                DivisibilityTest::AlternatingSum => say::by_alternating_sum(lang, *divisor),
            },
            (Warrant::SameStart { alike, .. }, Says::Compare(_, link, bound)) => {
                let (bound, alike) =
                    (formulas.formula(bound), self.claim(*alike).map(|it| &it.says));
                match (link, alike) {
                    (Link::Less, _) => say::would_double(lang, &bound),
                    (_, Some(Says::StartAlike(_, Atom::Word(_)))) => say::would_lower(lang, &bound),
                    _ => say::would_halve(lang, &bound),
                }
            }
            (Warrant::Columns(_), _) => say::add_columns(lang, base, base - 1),
            _ => say::next_column(
                lang,
                &self.next_place().map(|it| formulas.column(it)).unwrap_or_default(),
            ),
        }
    }

    /// How many digits a letter has just been left with, if several and a clash finds them taken.
    fn all_taken(&self, clash: &Claim) -> Option<usize> {
        let [.., said, objection] = self.own[..] else { return None };
        let (Says::Among(Fact { values, .. }), Says::Taken(taken)) = (&said.says, &objection.says)
        else {
            return None;
        };
        (clash.says == Says::Clash(Clash::Against) && values == taken && values.len() > 1)
            .then(|| values.len())
    }

    /// A clash ends the phrase before it, if there is one.
    fn clash(
        &mut self,
        claim: &Claim,
        clash: &Clash,
        before: Option<&mut Phrase>,
    ) -> Option<Phrase> {
        let lang = self.formulas.lang;
        let mut reasons = self.reasons(claim.rests_on.iter().copied());
        if reasons.is_empty() && *clash == Clash::Against {
            let is_a_reason = |id: &ClaimId| {
                self.claim(*id).is_some_and(|it| {
                    it.voice == Voice::Reason
                        || matches!(it.says, Says::Ascending(_))
                        || *id < self.earlier.len() && it.says.fact().is_some()
                })
            };
            let again = Vec::from_iter(claim.rests_on.iter().copied().filter(is_a_reason));
            self.thread.mentioned.retain(|id| !again.contains(id));
            reasons = self.reasons(again);
        }
        if let Some(count) = self.all_taken(claim).filter(|_| reasons.len() == 1) {
            reasons = vec![say::all_are_taken(lang, count)];
        }
        // In a row, an objection is a phrase of its own, which may go in the next cell.
        let is_objection = matches!(
            clash,
            Clash::Evident
                | Clash::Against
                | Clash::Untrue(..)
                | Clash::NoChoice(..)
                | Clash::EachTrial(_)
        );
        let is_apart = is_objection && self.detail < Detail::Full && before.is_some();
        let before = before.filter(|it| !it.is_trial && !is_apart);
        let mut text = self.formulas.clash(clash, before.as_ref().map_or("", |it| &it.text));
        if matches!(clash, Clash::Evident | Clash::Against) && !reasons.is_empty() {
            let objection = lang.all_of(&std::mem::take(&mut reasons));
            text = if text.is_empty() { objection } else { say::but(lang, &text, &objection) };
        }
        let Some(before) = before else {
            return (!text.is_empty()).then(|| Phrase {
                reasons,
                ..Phrase::new(if is_apart { Voice::But } else { Voice::Plain }, text)
            });
        };
        before.text = if reasons.is_empty() { text } else { say::since(lang, &text, &reasons) };
        None
    }

    fn trial(&mut self, trial: &'a Trial, voice: Voice) -> Option<Phrase> {
        let (formulas, lang) = (self.formulas, self.formulas.lang);
        let mut inside = Self { folded: Vec::new(), ..self.clone() };
        // A trial says its reasons even if the step has, as they are what makes it fail.
        inside.trial_start = self.earlier.len() + self.own.len();
        inside
            .thread
            .mentioned
            .retain(|&id| self.claim(id).is_some_and(|it| it.says.fact().is_none()));
        trial.tried.iter().for_each(|claim| inside.pass(claim));
        let mut phrases = inside.phrases(&trial.claims, false);
        if let (Some(Says::Ways(_, all)), false) = (
            trial.claims.iter().map(|it| &it.says).find(|it| matches!(it, Says::Ways(..))),
            trial.fails(),
        ) {
            phrases[0].text = lang.one_of(&formulas.calculations(all));
        }
        let why =
            Some(chain(lang, &phrases)).filter(|it| !it.is_empty()).unwrap_or_else(|| match trial
                .fails()
            {
                true => say::fails(lang).into(),
                false => say::still_possible(lang).into(),
            });
        let tried = |claim: &Claim| match &claim.says {
            Says::Among(fact) => formulas.tried(*fact),
            Says::Cases(ways) => formulas.alternatives(ways),
            Says::OneOf(word, value) => {
                maths(&format!("{} = {}", formulas.formula(&word[0]), formulas.atom(&value[0])))
            }
            says => formulas.clause(says, Setting::RECALLED),
        };
        let text = lang.all_of(&Vec::from_iter(trial.tried.iter().map(tried)));
        // "With `1?8 = 184`" could not be said of a number that differs from its word.
        let mismatch = match (&trial.tried[..], &trial.claims[..]) {
            ([Claim { says: Says::OneOf(word, value), .. }], [only])
                if matches!(only.says, Says::Clash(Clash::Misfit(_))) =>
            {
                let [value, word] =
                    [formulas.atom(&value[0]), formulas.formula(&word[0])].map(|it| maths(&it));
                Some((say::is_no_match(lang, &value, &word), value))
            }
            _ => None,
        };
        if voice == Voice::Folded {
            let text = mismatch.map_or(text, |(_, value)| value);
            self.folded.push(explanation::Trial { text, fits: !trial.fails(), why });
            return None;
        } else if let Some((text, _)) = mismatch {
            return Some(Phrase { is_trial: true, ..Phrase::new(Voice::But, text) });
        }
        if let Some((Quantity::Carry(carry), carried)) = trial.tried[0].says.found()
            && formulas.is_passed_on(carry)
            && formulas.carry_letter(carry).is_none()
            && !formulas.is_borrowed(carry)
            && self.detail == Detail::Full
            && trial.tried.len() == 1
        {
            return Some(Phrase {
                is_trial: true,
                ..Phrase::new(Voice::Plain, say::passing_on(lang, carried, &why))
            });
        }
        let is_a_range = trial.tried[0].says.fact().is_some_and(|it| it.values.len() > 1);
        let say = match self.detail {
            _ if is_a_range => say::if_clause,
            Detail::Bare | Detail::Terse => say::headed,
            _ => say::with_clause,
        };
        Some(Phrase { is_trial: true, ..Phrase::new(Voice::Plain, say(lang, &text, &why)) })
    }
}
