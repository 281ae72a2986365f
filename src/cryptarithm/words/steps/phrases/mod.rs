//! Goes through the claims of a deduction, and gives each that is said its clause and its reasons.

mod actions;
mod failures;
mod quotes;

use super::{
    clauses::{Setting, values_in},
    facts::{Mood, is_a_run, numbers},
    formula::{Formulas, maths},
    sentences::{Opener, Phrase},
};
use crate::{
    cryptarithm::proof::{
        Atom, Claim, ClaimId, Clash, Fact, Formula, Link, Quantity, Says, Source, Values, Voice,
        Warrant, Way,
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
    /// Nor does it recall what leads to a failure. A bound has its working instead.
    Barest,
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
    pub const IN_A_CELL: [Self; 4] = [Self::Brief, Self::Bare, Self::Terse, Self::Barest];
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

/// A rule of the game, as a cell gives it for a reason.
struct Aside {
    text: String,
    is_on_the_board: bool,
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

    /// These will be given as reasons even if the step has said them.
    fn say_again(&mut self, ids: &[ClaimId]) {
        self.thread.mentioned.retain(|id| !ids.contains(id));
    }

    /// The reasons that no claim has brought in, for what the deduction does after them.
    pub fn reasons_left(&mut self) -> Vec<String> {
        let is_new = |id: &ClaimId| {
            let says = self.claim(*id).map(|it| &it.says);
            self.thread.statements.iter().filter(|&&it| Some(it) == says).count() < 2
        };
        let own = self.earlier.len()..self.earlier.len() + self.own.len();
        self.reasons(Vec::from_iter(own.filter(is_new)))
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
                one.of == other.of && a.voice == b.voice && a.voice != Voice::Reason
            }
            (Says::Trial(_), Says::Trial(_)) if is_doomed => {
                let words = [a, b].map(|it| failures::mismatch(it).map(|it| it.0));
                words[0].is_some() && words[0] == words[1]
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
            } else if matches!(claim.says, Says::Twins { .. }) {
                // With two columns in sight, "the column" would name neither.
                (self.thread.source, self.formulas.about) = (None, None);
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
                Says::Compare(left, Link::Equal, _)
                    if is_doomed
                        && claim.voice == Voice::Plain
                        && !left.quantities().is_empty()
                        && !left.has_words() =>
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
                        && (self.thread.statements[..told].contains(&&claim.says)
                            || self.thread.statements.last() == Some(&&claim.says)
                                && phrases.last().is_some_and(|it| it.voice == Voice::Quote)) =>
                {
                    None
                }
                // "`E` ends in 0" only puts off "`E = 0`".
                (
                    Voice::So,
                    Says::Compare(left, Link::Passes(_) | Link::Leaves(_) | Link::Equal, right),
                ) if right.quantities().is_empty()
                    && right.0.len() <= 1
                    && let Some(own) = left.lone_unknown().filter(|it| it.is_letter())
                    && later
                        .first()
                        .is_some_and(|it| it[0].says.found().is_some_and(|it| it.0 == own)) =>
                {
                    None
                }
                // "At most 0" only puts off "is 0".
                (Voice::So, Says::Bound(bound))
                    if group.len() == 1
                        && bound.worked == bound.total
                        && claim.says.fact().is_some_and(|it| it.values == Values::at_most(0))
                        && !later.is_empty() =>
                {
                    None
                }
                // It only turns round what was just said.
                (Voice::So, Says::Compare(left, Link::Equal, right))
                    if !phrases.is_empty()
                        && matches!(self.thread.statements.last(), Some(Says::Compare(a, Link::Equal, b)) if (a, b) == (right, left))
                        && left.lone().is_none() =>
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
                // The digits that fail are named next, and then those that are left.
                (Voice::Try, Says::Among(fact))
                    if group.len() == 1
                        && self.supposed == [fact.quantity]
                        && is_a_run(fact.values)
                        && fact.values.len() + 1
                            >= self.formulas.subject.range(fact.quantity).len()
                        && later.first().is_some_and(|it| it[0].trial().is_some())
                        && later.iter().all(|it| it[0].voice != Voice::Folded) =>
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
                (Voice::Heading, _)
                    if claim.source().is_some_and(|it| {
                        self.formulas.subject.operation(it.operation()).is_brought_down
                    }) =>
                {
                    Some(Phrase::new(Voice::Plain, say::written_again(self.formulas.lang).into()))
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
                (_, Says::Trial(_)) if group.len() > 1 => self.mismatches(group),
                // Beside the number that matches its word, the others need no comment.
                (_, Says::Trial(trial))
                    if self.detail < Detail::Full
                        && !is_doomed
                        && failures::unlike_its_word(trial).is_some() =>
                {
                    None
                }
                // A row leaves to its steps why one digit is no case, and several if it is short of room.
                (_, Says::Trial(trial))
                    if (self.detail < Detail::Brief
                        || self.detail == Detail::Brief
                            && trial.tried[0].says.found().is_some())
                        && matches!(claims.last().map(|it| &it.says), Some(Says::Cases(_)))
                        && claims.iter().all(|it| it.voice != Voice::Try) =>
                {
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
                    if self.detail <= Detail::Terse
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
        let only = tried.into_iter().find(|it| self.supposed == [it.quantity]);
        only.filter(|_| self.detail == Detail::Full)
    }

    /// The earlier fact, as it is recalled, that leaves a letter just the digits that its cases try.
    fn recalled_list(&self, claim: &Claim, cases: &[Way]) -> Option<String> {
        let [letter @ Quantity::Letter(_), Quantity::Carry(_)] = self.supposed[..] else {
            return None;
        };
        let (tried, range) = (values_in(cases, letter), self.formulas.subject.range(letter));
        let mut recalled = claim.rests_on.iter().filter_map(|&id| self.claim(id)?.says.fact());
        let list =
            recalled.find(|it| it.quantity == letter && it.values & range == tried.values)?;
        Some(self.formulas.fact(list, Mood::Recalled))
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

    fn said(&mut self, group: &'a [Claim], mood: Mood, put: Option<String>) -> Phrase {
        let (formulas, lang, claim) = (self.formulas, self.formulas.lang, &group[0]);
        // "That becomes" needs its relation, even one that the step has just found.
        if let (Voice::Becomes, None, Warrant::Sum { times, .. }) =
            (claim.voice, &put, &claim.warrant)
        {
            self.thread.mentioned.retain(|id| times.last().is_none_or(|it| it.0 != *id));
        }
        // What is only recalled is not its own reason.
        let is_restated = |id: &ClaimId| {
            *id < self.earlier.len() && group.iter().any(|it| it.says == self.earlier[*id].says)
        };
        let ids = group.iter().flat_map(|it| it.rests_on.clone());
        let ids = Vec::from_iter(ids.filter(|id| claim.voice != Voice::Plain || !is_restated(id)));
        // Straight after a line, a conclusion would seem to come from that line alone.
        if claim.voice == Voice::So && self.own.last().is_some_and(|it| it.voice == Voice::Quote) {
            let is_a_list = |id: &ClaimId| {
                let fact = self.earlier.get(*id).and_then(|it| it.says.fact());
                fact.is_some_and(|it| it.quantity.is_letter() && it.values.len() > 1)
            };
            self.say_again(&Vec::from_iter(ids.iter().copied().filter(is_a_list)));
        }
        let asides = self.rules_aside(&ids);
        let mut reasons = self.reasons(ids);
        // A row leaves the carries to the reader, once it has given the digits of their column.
        let is_a_digit = |it: &Claim| it.says.found().is_some_and(|it| it.0.is_letter());
        let has_a_digit =
            self.detail < Detail::Full && mood != Mood::Doomed && group.iter().any(is_a_digit);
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
        let mood = match mood {
            // What is found stands out as proved, and a row only supposes.
            Mood::Found if has_a_digit => Mood::Recalled,
            _ if is_pinned => Mood::Pinned,
            _ => mood,
        };
        let bounded = self.thread.statements.iter().rev().find_map(|it| match it {
            Says::Bound(bound) => Some(&bound.of),
            _ => None,
        });
        let setting = Setting {
            mood,
            total: self.thread.total,
            bounded,
            is_bare: matches!(self.detail, Detail::Bare | Detail::Terse),
        };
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
            (_, Says::Cases(ways), Voice::Try)
                if self.detail == Detail::Full
                    && let Some(&&Says::Among(last)) = self.thread.statements.last()
                    && last == values_in(ways, ways[0][0].0)
                    && last.values.len() <= 3 =>
            {
                say::we_try_each(lang).into()
            }
            (_, Says::Cases(ways), Voice::Try) => {
                say::we_try(lang, &[formulas.values_tried(&[values_in(ways, ways[0][0].0)])])
            }
            (_, Says::OneOf(_, values), Voice::Try) => {
                let say =
                    if self.detail == Detail::Full { say::of_that_size } else { say::in_range };
                say(lang, &Vec::from_iter(values.iter().map(|it| formulas.atom(it))))
            }
            (_, Says::Cases(ways), _)
                if let (Some(tried), [_, ..]) = (self.values_tried(), &self.folded[..]) =>
            {
                say::only_remain(lang, &numbers(values_in(ways, tried.quantity).values))
            }
            // They are all that an earlier step has left, so any other reason only bears on a carry.
            (_, Says::Cases(ways), _)
                if self.detail == Detail::Full
                    && let Some(left) = self.recalled_list(claim, ways)
                    && let Some(rank) = reasons.iter().position(|it| *it == left) =>
            {
                let tried = formulas.values_tried(&[values_in(ways, self.supposed[0])]);
                let tried = say::we_try(lang, &[tried]);
                reasons.remove(rank);
                let others = std::mem::take(&mut reasons);
                if others.is_empty() {
                    tried
                } else {
                    say::with_aside(lang, &tried, &lang.all_of(&others))
                }
            }
            (_, Says::Cases(ways), _) => {
                formulas.cases(ways, &self.supposed, &reasons, self.detail < Detail::Full)
            }
            (_, Says::Compare(left, Link::Leaves(by), rest), Voice::But)
                if group.len() == 1 && last == Some(left) && left.0.len() > 1 =>
            {
                formulas.remainder(say::it(lang), *by, rest)
            }
            (_, Says::Bound(one), _)
                if let [_, Claim { says: Says::Bound(other), .. }] = group
                    && one.is_high != other.is_high =>
            {
                formulas.between(if one.is_high { [other, one] } else { [one, other] }, setting)
            }
            // The other bound has just named it.
            (_, Says::Bound(bound), Voice::But) if bounded == Some(&bound.of) => {
                let say = if bound.is_high { say::must_be_at_most } else { say::must_be_at_least };
                say(lang, &formulas.formula(&bound.total))
            }
            (_, Says::Compare(left, Link::Equal, right), Voice::Plain) if mood == Mood::Doomed => {
                let equation = formulas.comparison(left, Link::Equal, right, Mood::Recalled);
                say::would_need(lang, &[equation])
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
        reasons.retain(|it| !clause.contains(it));
        if self.detail == Detail::Barest
            && (matches!(claim.says, Says::Bound(_)) || mood == Mood::Doomed)
        {
            reasons.clear();
        }
        // These say their own reason: what two letters can be, or that a factor is not 0.
        let is_a_pair = matches!(&claim.says, Says::Share(letters, _) if letters.len() == 2);
        // An objection that lists what is left of some letters is read off the board.
        let is_a_list = claim.voice == Voice::But && facts.is_some();
        if is_a_pair || is_a_list || matches!(claim.warrant, Warrant::Cancelled { .. }) {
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
                || match claim.says {
                    Says::Compare(_, Link::Leaves(_) | Link::Passes(_), _) => {
                        say::that_means(lang, &clause)
                    }
                    _ => say::that_becomes(lang, &clause),
                },
                |put| say::doing(lang, &put, &clause),
            ),
            Voice::Worked if self.detail < Detail::Full && claim.warrant == Warrant::Follows => {
                let clause = match (&reasons[..], self.detail) {
                    ([low], Detail::Brief | Detail::Bare) => say::with_aside(lang, &clause, low),
                    _ => clause,
                };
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
        // The board shows the digits that are taken, but beside another reason they would be missed.
        let has_another = !reasons.is_empty() || asides.iter().any(|it| !it.is_on_the_board);
        let says_them = match self.detail {
            Detail::Barest => asides.iter().all(|it| !it.is_on_the_board),
            Detail::Terse => has_another,
            Detail::Bare | Detail::Brief | Detail::Full => true,
        };
        let asides = asides.into_iter().filter(|_| says_them).map(|it| it.text);
        let aside = asides.reduce(|first, second| say::and_next(lang, &first, &second));
        let text = aside.map_or(text.clone(), |aside| say::with_aside(lang, &text, &aside));
        let is_outcome = self.detail < Detail::Full
            && matches!(claim.says, Says::Cases(_))
            && claim.voice == Voice::Plain;
        let phrase = Phrase::new(if is_outcome { Voice::So } else { claim.voice }, text);
        Phrase { reasons, opener: Opener::of(&claim.says), ..phrase }
    }

    /// In a cell, the rules among some reasons go in brackets.
    fn rules_aside(&mut self, reasons: &[ClaimId]) -> Vec<Aside> {
        let (lang, mut asides) = (self.formulas.lang, Vec::new());
        for &id in reasons.iter().filter(|_| self.detail < Detail::Full) {
            let rule = self.claim(id).filter(|it| it.voice == Voice::Reason);
            let says = rule.map(|it| &it.says);
            let aside = match says {
                _ if self.thread.mentioned.contains(&id) => continue,
                Some(Says::Taken(digits)) => say::taken_in_a_cell(lang, &numbers(*digits)),
                Some(Says::Free(digits)) => say::left_in_a_cell(lang, &numbers(*digits)),
                Some(says @ Says::Barred(_)) => self.formulas.clause(says, Setting::RECALLED),
                Some(Says::NoLeadingZero) => say::no_zero_in_a_cell(lang).into(),
                Some(says @ Says::Compare(_, Link::Unequal, _)) => {
                    self.formulas.clause(says, Setting::RECALLED)
                }
                _ => continue,
            };
            let is_on_the_board = !matches!(says, Some(Says::Compare(..)));
            asides.push(Aside { text: aside, is_on_the_board });
            self.thread.mentioned.push(id);
        }
        asides
    }
}
