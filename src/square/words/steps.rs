//! The sentence of each step.

use super::{
    calculation::{Term, chain, shared, word_count},
    names::{Voice, capitalised, figure},
};
use crate::square::{
    proof::{Board, Claim, Relation, Rule, Step},
    puzzle::{GENERAL_FORM, Law, Number, Slot, Value},
};

/// How much of a calculation is quoted. A sentence takes the first that fits.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Detail {
    Everything,
    NoEquation,
    Subtotals,
    Result,
}

/// Words `step`, which is made on `board`.
pub fn sentence(voice: Voice, board: &Board, step: &Step) -> String {
    let mut text = String::new();
    for detail in [Detail::Everything, Detail::NoEquation, Detail::Subtotals, Detail::Result] {
        text = Teller { voice, board, step, detail }.tell();
        if word_count(&text) <= voice.lang.pick(45, 55) {
            break;
        }
    }
    text
}

/// Why a rule holds, without its numbers. Hints give this before the step itself.
pub fn idea(voice: Voice, board: &Board, step: &Step) -> Option<String> {
    let relation = Relation::of(voice.square, step.claim.rule()?);
    Some(Teller { voice, board, step, detail: Detail::Result }.reason(&relation))
}

struct Teller<'a> {
    voice: Voice<'a>,
    board: &'a Board<'a>,
    step: &'a Step,
    detail: Detail,
}

impl Teller<'_> {
    fn tell(&self) -> String {
        let Some(rule) = self.step.claim.rule() else { return self.without_rule() };
        let relation = Relation::of(self.voice.square, rule);
        self.reason(&relation) + " " + &self.consequence(&relation)
    }

    fn cited(&self, slot: Slot) -> Option<&Value> {
        self.step.cites.iter().find(|cite| cite.0 == slot).map(|cite| &cite.1)
    }

    /// Slots with their values, and `□` for the one to find. Additions come before subtractions.
    fn terms(&self, slots: &[(Slot, i64)]) -> Vec<Term> {
        let (voice, law) = (self.voice, self.voice.square.law);
        let mut terms = Vec::new();
        for sign in [1, -1] {
            let (mut subtotal, mut count) = (law.neutral(), 0);
            for &(slot, weight) in slots.iter().filter(|term| term.1.signum() == sign) {
                match self.cited(slot) {
                    Some(value)
                        if self.detail >= Detail::Subtotals && slot != voice.square.sum_slot() =>
                    {
                        subtotal = law.join(&subtotal, &Number::of(weight.abs()), value);
                        count += 1;
                    }
                    Some(value) => terms.push((weight, voice.show(value))),
                    None if voice.square.asked == [slot] => terms.push((weight, "?".to_owned())),
                    None => terms.push((weight, "□".to_owned())),
                }
            }
            terms.extend((count > 0).then(|| (sign, voice.show(&subtotal))));
        }
        terms
    }

    /// Both sides of a relation, each as a calculation and as what its known slots come to.
    fn sides(&self, relation: &Relation) -> [(String, String); 2] {
        let (voice, square) = (self.voice, self.voice.square);
        let keeps_cells_together = matches!(relation.rule, Rule::Combination(_));
        let is_left = |&(slot, weight): &(Slot, i64)| {
            if keeps_cells_together { slot != square.sum_slot() } else { weight > 0 }
        };
        [1, -1].map(|sign| {
            let on_side = relation.terms.iter().filter(|term| is_left(term) == (sign == 1));
            let slots: Vec<_> = on_side.map(|&(slot, weight)| (slot, sign * weight)).collect();
            let constant = (sign == -1).then(|| self.board.letters.apply(&relation.constant));
            let mut total = constant.unwrap_or(square.law.neutral());
            for &(slot, weight) in &slots {
                if let Some(value) = self.cited(slot) {
                    total = square.law.join(&total, &Number::of(weight), value);
                }
            }
            let total = voice.show(&total);
            (
                if slots.is_empty() {
                    total.clone()
                } else {
                    chain(square.law, &self.terms(&slots))
                },
                total,
            )
        })
    }

    fn reason(&self, relation: &Relation) -> String {
        let (voice, square) = (self.voice, self.voice.square);
        let [(left, _), (right, right_total)] = self.sides(relation);
        let is_finding = matches!(self.step.claim, Claim::Find(..));
        let sum = self.cited(square.sum_slot());
        capitalised(&match (&relation.rule, sum) {
            (Rule::Line(line), Some(sum)) => voice.line_must(*line, &voice.show(sum)),
            (Rule::Line(line), None) => voice.say("{0} is full.", "{0} est complète.", &[&voice.line(*line)]),
            (Rule::Total, _) => voice.by_law(
                ["The numbers to place add up to `{0}`, shared equally between {1} rows.",
                 "Les nombres à placer ont pour somme `{0}`, à partager également entre {1} lignes."],
                ["The numbers to place multiply to `{0}`, and the {1} rows have the same product.",
                 "Les nombres à placer ont pour produit `{0}`, et les {1} lignes ont le même produit."],
                &[&right_total, &figure(square.side)],
            ),
            (Rule::Centre, _) => voice.by_law(
                ["The magic sum is always 3 times the centre.", "La somme magique vaut toujours 3 fois le centre."],
                ["The magic product is always the cube of the centre.", "Le produit magique est toujours le cube du centre."],
                &[],
            ),
            (Rule::Opposite(_), _) => voice.by_law(
                ["The centre is the mean of any two opposite cells.", "Le centre est la moyenne de deux cases opposées."],
                ["Two opposite cells multiply to the square of the centre.", "Deux cases opposées ont pour produit le carré du centre."],
                &[],
            ),
            (Rule::Corner(_), _) => voice.by_law(
                ["A corner is the mean of the two edge cells that do not touch it.",
                 "Un coin est la moyenne des deux milieux de côté qui ne le touchent pas."],
                ["The square of a corner is the product of the two edge cells that do not touch it.",
                 "Le carré d’un coin est le produit des deux milieux de côté qui ne le touchent pas."],
                &[],
            ),
            (Rule::Crossing(first, second), _) => {
                let shows_equation = is_finding && self.detail == Detail::Everything;
                let equation = if shows_equation { voice.say(": `{0} = {1}`", " : `{0} = {1}`", &[&left, &right]) } else { String::new() };
                voice.by_law(
                    ["{0} and {1} share a cell, so their other cells have the same sum{2}.",
                     "{0} et {1} ont une case commune, donc leurs autres cases ont la même somme{2}."],
                    ["{0} and {1} share a cell, so their other cells have the same product{2}.",
                     "{0} et {1} ont une case commune, donc leurs autres cases ont le même produit{2}."],
                    &[&voice.line(*first), &voice.line(*second), &equation],
                )
            }
            (Rule::Combination(_), _) => {
                let short = self.detail > Detail::NoEquation;
                let name = |&(line, weight): &(usize, i64)| (weight, voice.line_symbol(line, short));
                let (mut lines, taken): (Vec<Term>, Vec<Term>) =
                    relation.rule.lines().iter().map(name).partition(|line| line.0 > 0);
                lines.extend(taken);
                let times = -relation.weight(square.sum_slot());
                let total = if sum.is_none() && times != 0 { chain(square.law, &[(times, square.law.pick("S", "P").to_owned())]) } else { right };
                let named = if sum.is_none() && times != 0 {
                    voice.say(", where `{0}` is {1}", ", où `{0}` est {1}", &[square.law.pick("S", "P"), &voice.sum()])
                } else {
                    String::new()
                };
                let lines = chain(square.law, &lines);
                let lines = if self.detail == Detail::Result && square.law == Law::Sum { lines.replace(" × ", "") } else { lines };
                let left = if is_finding && self.detail < Detail::Result { voice.say(", leaving `{0}`", " : il reste `{0}`", &[&left]) } else { String::new() };
                voice.say(
                    "Combine lines: `{0}` must make `{1}`{2}. Empty cells cancel out{3}.",
                    "Combinons des alignements : `{0}` doit faire `{1}`{2}. Des cases vides s’éliminent{3}.",
                    &[&lines, &total, &named, &left],
                )
            }
            (Rule::General(slot), _) => {
                voice.say("{0} is `{1}`.", "{0} vaut `{1}`.", &[&voice.place(*slot), &voice.show(&relation.constant)])
            }
        })
    }

    fn consequence(&self, relation: &Relation) -> String {
        let (voice, square) = (self.voice, self.voice.square);
        let [left, right] = self.sides(relation);
        let worked = |(written, total): &(String, String)| {
            if written == total || self.detail == Detail::Result {
                total.clone()
            } else {
                written.clone() + " = " + total
            }
        };
        let slot = self.step.claim.slot().unwrap_or(0);
        let (name, weight) = (voice.slot(slot), relation.weight(slot));
        let lacking = square.law.scale(&Number::of(weight.signum()), &self.board.lacking(relation));
        let power =
            chain(Law::Product, &[(weight.abs(), "□".to_owned())]) + " = " + &voice.show(&lacking);
        match &self.step.claim {
            Claim::Find(rule, _, value) => {
                let (result, working) = (voice.show(value), self.working(relation, slot));
                let is_said = working == result
                    || self.detail == Detail::Result
                    || matches!(rule, Rule::Combination(_));
                let working = if is_said {
                    String::new()
                } else {
                    voice.say("`{0} =` ", "`{0} =` ", &[&working])
                };
                if matches!(rule, Rule::General(_)) {
                    voice.say("That makes {0}*{1}*.", "Cela fait {0}*{1}*.", &[&working, &result])
                } else {
                    voice.say(
                        "So {0} is {1}*{2}*.",
                        "Donc {0} vaut {1}*{2}*.",
                        &[&name, &working, &result],
                    )
                }
            }
            Claim::Equate(rule, letter, value) => {
                let solved = square.names().swap_remove(*letter) + " = " + &voice.show(value);
                let (long, short) =
                    (left.0.clone() + " = " + &right.0, left.1.clone() + " = " + &right.1);
                if matches!(rule, Rule::General(_)) {
                    self.matched(&left.1, &right.1, relation, &solved)
                } else if self.detail == Detail::Result || short == solved {
                    voice.say("This gives *{0}*.", "On en tire *{0}*.", &[&solved])
                } else if long == short || self.detail == Detail::Subtotals {
                    voice.say(
                        "So `{0}`, which gives *{1}*.",
                        "Donc `{0}`, d’où *{1}*.",
                        &[&short, &solved],
                    )
                } else {
                    voice.say(
                        "So `{0}`, that is `{1}`, which gives *{2}*.",
                        "Donc `{0}`, soit `{1}`, d’où *{2}*.",
                        &[&long, &short, &solved],
                    )
                }
            }
            Claim::Clash(Rule::General(_)) => voice.say(
                "That makes `{0}`, but it is `{1}`: impossible.",
                "Cela fait `{0}`, et non `{1}` : impossible.",
                &[&right.1, &left.1],
            ),
            Claim::Clash(Rule::Line(_) | Rule::Combination(_) | Rule::Total) => voice.say(
                "But we get `{0}`: impossible.",
                "Or on obtient `{0}` : impossible.",
                &[&worked(&left)],
            ),
            Claim::Clash(_) => voice.say(
                "But `{0}` differs from `{1}`: impossible.",
                "Or `{0}` diffère de `{1}` : impossible.",
                &[&worked(&left), &worked(&right)],
            ),
            Claim::NoRoot(..) if lacking.constant.is_negative() && weight % 2 == 0 => voice.say(
                "For {0}, we need `{1}`, but an even power is never negative.",
                "Pour {0}, il faut `{1}`, mais une puissance paire n’est jamais négative.",
                &[&name, &power],
            ),
            Claim::NoRoot(..) => voice.say(
                "For {0}, we need `{1}`. No whole number or fraction does that.",
                "Pour {0}, il faut `{1}`. Aucun entier ni aucune fraction ne convient.",
                &[&name, &power],
            ),
            Claim::Signs(..) => voice.say(
                "For {0}, we need `{1}`, so it is {2}.",
                "Pour {0}, il faut `{1}` : c’est {2}.",
                &[&name, &power, &self.case_values()],
            ),
            _ => {
                let needs = voice.by_law(
                    [
                        "Its two empty cells need a sum of `{0}`",
                        "Il manque `{0}` dans ses deux cases vides",
                    ],
                    [
                        "Its two empty cells need a product of `{0}`",
                        "Ses deux cases vides ont pour produit `{0}`",
                    ],
                    &[&voice.show(&lacking)],
                );
                if self.step.cases.is_empty() {
                    voice.say(
                        "{0}, and no two numbers left make that.",
                        "{0}, et aucune paire de nombres restants ne convient.",
                        &[&needs],
                    )
                } else {
                    voice.say(
                        "{0}. With the numbers left, {1} is {2}.",
                        "{0}. Avec les nombres restants, {1} vaut {2}.",
                        &[&needs, &name, &self.case_values()],
                    )
                }
            }
        }
    }

    /// The end of a step that matches a given with its general form.
    fn matched(&self, given: &str, form: &str, relation: &Relation, solved: &str) -> String {
        let voice = self.voice;
        let mut after = self.board.clone();
        after.apply(&self.step.claim);
        let (names, before) = (voice.square.names(), &self.board.letters);
        let is_news = |&letter: &usize| {
            !before.is_free(letter)
                && before.values[letter].number().is_none()
                && after.letters.values[letter].number().is_some()
        };
        let found = |l: usize| {
            voice.say(
                "*{0} = {1}*",
                "*{0} = {1}*",
                &[&names[l], &voice.show(&after.letters.values[l])],
            )
        };
        let others: Vec<String> = (0..names.len()).filter(is_news).map(found).collect();
        let mut text = String::new();
        if form != voice.show(&relation.constant) {
            text =
                voice.say("We know that this is `{0}`. ", "On sait que cela fait `{0}`. ", &[form]);
        }
        text += &voice.say(
            "It must be `{0}`, so *{1}*.",
            "Il faut obtenir `{0}`, donc *{1}*.",
            &[given, solved],
        );
        if !others.is_empty() && self.detail < Detail::Result {
            text += &voice.say(" Then {0}.", " Puis {0}.", &[&voice.lang.all_of(&others)]);
        }
        text
    }

    fn case_values(&self) -> String {
        let show =
            |case: &(Number, _)| String::from("`") + &self.voice.square.style.number(&case.0) + "`";
        self.voice.lang.one_of(&self.step.cases.iter().map(show).collect::<Vec<_>>())
    }

    /// The calculation that gives `slot`.
    fn working(&self, relation: &Relation, slot: Slot) -> String {
        let (voice, square, weight) = (self.voice, self.voice.square, relation.weight(slot));
        let others = relation.terms.iter().filter(|term| term.0 != slot);
        let others: Vec<_> =
            others.map(|&(other, times)| (other, -times * weight.signum())).collect();
        let mut terms = self.terms(&others);
        match relation.rule {
            Rule::Total => terms = vec![(1, voice.show(&relation.constant))],
            Rule::General(_) => {
                let values = &self.board.letters.values[square.letters.len()..];
                terms = GENERAL_FORM[slot]
                    .into_iter()
                    .zip(values.iter().map(|v| voice.show(v)))
                    .collect();
                terms.retain(|term| term.0 != 0);
            }
            // Subtracting the two nearest numbers first keeps the figures small.
            Rule::Crossing(..)
                if square.law == Law::Sum
                    && square.side == 3
                    && !self.board.has_letters()
                    && terms.len() == 3 =>
            {
                let values = |sign: i64| {
                    others
                        .iter()
                        .filter(move |term| term.1 == sign)
                        .filter_map(|term| self.cited(term.0))
                };
                let taken = values(-1).next().map_or(Number::ZERO, |value| value.constant.clone());
                let distances: Vec<Number> =
                    values(1).map(|value| (&value.constant - &taken).abs()).collect();
                terms.swap(0, usize::from(distances[0] < distances[1]));
                return terms[0].1.clone() + " + (" + &chain(Law::Sum, &terms[1..]) + ")";
            }
            _ => {}
        }
        shared(square.law, &terms, weight.abs())
    }

    fn without_rule(&self) -> String {
        let (voice, square) = (self.voice, self.voice.square);
        match &self.step.claim {
            Claim::Break(condition, cell) => {
                let broken = self.cited(*cell).map(|value| voice.broken(*condition, *cell, value));
                broken.unwrap_or_default() + " Impossible."
            }
            Claim::Keep(slot) => voice.say(
                "Nothing forces {0}: it stays a letter, and can be any number.",
                "Rien n’impose {0} : on garde cette lettre, qui peut prendre n’importe quelle valeur.",
                &[&voice.slot(*slot)],
            ),
            Claim::Choose(slot, number) => voice.say(
                "The lines do not force {0}, so we have a choice. Let us take *{1}*.",
                "Les alignements n’imposent pas {0} : on a le choix. Prenons *{1}*.",
                &[&voice.slot(*slot), &square.style.number(number)],
            ),
            Claim::General => {
                let names = &square.names()[square.letters.len()..];
                voice.say(
                    "Three numbers make any magic 3×3: the centre is `{0}`, the top left corner `{0} + {1}`, and the top right corner `{0} + {2}`. Let us find them.",
                    "Trois nombres suffisent pour tout carré magique 3×3 : le centre vaut `{0}`, le coin en haut à gauche `{0} + {1}` et le coin en haut à droite `{0} + {2}`. Cherchons-les.",
                    &[&names[0], &names[1], &names[2]],
                )
            }
            Claim::Answer(value) => {
                let is_used = |&letter: &usize| square.question.as_ref().is_some_and(|q| q.1.has(letter)) && !self.board.letters.is_free(letter);
                let known = |l: usize| voice.say("`{0} = {1}`", "`{0} = {1}`", &[&square.letters[l], &voice.show(&self.board.letters.values[l])]);
                let known: Vec<String> = (0..square.letters.len()).filter(is_used).map(known).collect();
                let values: [&str; 3] = [&voice.question(), &voice.show(value), &voice.lang.all_of(&known)];
                if known.is_empty() || square.letters.contains(&voice.question()) || self.detail == Detail::Result {
                    voice.say("This answers the question: *{0} = {1}*.", "Voilà la réponse à la question : *{0} = {1}*.", &values)
                } else {
                    voice.say("With {2}, the answer is *{0} = {1}*.", "Avec {2}, la réponse est *{0} = {1}*.", &values)
                }
            }
            Claim::Solved => {
                let lines = self.board.known[square.sum_slot()].as_ref().map(|sum| voice.all_lines(sum));
                let whatever = voice.lang.pick(", whatever the letters stand for", ", quelle que soit la valeur des lettres");
                let whatever = if self.board.has_letters() { whatever } else { "" };
                voice.say("Check: {0}{1}.", "Vérification : {0}{1}.", &[&lines.unwrap_or_default(), whatever])
            }
            _ => voice.say(
                "The lines force nothing more. From here, only a search tells which ways of filling the grid work.",
                "Les alignements n’imposent rien de plus. Pour la suite, seule une recherche dit quelles façons de remplir la grille conviennent.",
                &[],
            ),
        }
    }
}
