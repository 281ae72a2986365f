//! The last sentence of a case, or of the whole reasoning.

use num_rational::BigRational;

use super::{
    Detail,
    phrases::{MOST_LISTED, Voice, maths, number, sentences},
};
use crate::cryptarithm::{
    notation::Writer,
    proof::{Argument, Clause, Obstacle, in_order},
    puzzle::{Expr, Extreme, Fault},
};

impl Voice<'_> {
    /// The arithmetic in digits, or as much of it as there is room for.
    fn in_digits(&self, digits: &[u8]) -> String {
        let puzzle = &self.subject().puzzle;
        let writer = Writer::typeset(puzzle).with(digits);
        let is_shown = |&index: &usize| {
            index == 0 || self.detail == Detail::Full && !puzzle.is_condition(index)
        };
        let relation = |index: usize| {
            let relation = &puzzle.relations[index];
            let remainder = puzzle.working.iter().filter(|working| {
                working.relation == index
                    && working.kind == crate::cryptarithm::puzzle::WorkingKind::Division
            });
            let remainder = remainder
                .filter_map(|working| working.rows.last())
                .map(|&row| writer.word(row))
                .find(|remainder| remainder != "0");
            let remainder = remainder.map_or(String::new(), |remainder| {
                self.say(", remainder {0}", ", reste {0}", &[&remainder])
            });
            let text = writer.relation(relation);
            let pieces: Vec<&str> = text.split(' ').collect();
            match pieces.len() > 11 && self.detail < Detail::Fair {
                true => {
                    maths(&[&pieces[..4], &["…"], &pieces[pieces.len() - 4..]].concat().join(" "))
                }
                false => maths(&text) + &remainder,
            }
        };
        self.lang()
            .all_of(&(0..puzzle.relations.len()).filter(is_shown).map(relation).collect::<Vec<_>>())
    }

    fn question(&self) -> Option<&Expr> {
        let puzzle = &self.subject().puzzle;
        puzzle.find.as_ref().or(puzzle.extreme.as_ref().map(|(_, expr)| expr))
    }

    /// "W = 3" or "D is 3, 4 or 5", for the values that the question takes in some solutions.
    fn answer(&self, solutions: &[&Vec<u8>]) -> Option<String> {
        let (puzzle, question) = (&self.subject().puzzle, self.question()?);
        let mut values: Vec<BigRational> =
            solutions.iter().filter_map(|digits| puzzle.value(question, digits).ok()).collect();
        values.sort();
        values.dedup();
        let values: Vec<String> =
            values.iter().map(|value| value.to_string().replace('-', "−")).collect();
        let name = if self.detail > Detail::Brief {
            Writer::typeset(puzzle).expression(question)
        } else {
            self.say("answer", "réponse", &[])
        };
        Some(match &values[..] {
            [] => return None,
            [only] => ["*", &name, " = ", only, "*"].concat(),
            _ if values.len() <= MOST_LISTED as usize => {
                self.say("`{0}` is {1}", "`{0}` vaut {1}", &[&name, &self.lang().one_of(&values)])
            }
            [first, .., last] => self.say(
                "`{0}` has {1} values, from {2} to {3}",
                "`{0}` prend {1} valeurs, de {2} à {3}",
                &[&name, &number(values.len() as u32), first, last],
            ),
        })
    }

    pub fn solved(&self, solutions: &[Vec<u8>]) -> String {
        let sum = self.in_digits(&solutions[0]);
        let is_alone = !self.is_in_case
            && !matches!(
                self.narrator.proof.steps.last().map(|step| &step.argument),
                Some(Argument::Summary { .. })
            );
        let free =
            (0..self.subject().unknown_count()).find(|&unknown| self.before[unknown].len() > 1);
        let check = match free {
            Some(free) => self.say(
                "{0} can be any of its {1} remaining digits, which gives {1} solutions, such as {2}.",
                "{0} peut prendre chacun de ses {1} chiffres restants, ce qui donne {1} solutions, par exemple {2}.",
                &[&self.name(free, None), &number(solutions.len() as u32), &sum],
            ),
            None if is_alone && self.narrator.proof.granted.is_empty() => self.say(
                "Check: {0}. Every step was forced, so this is the only solution.",
                "Vérification : {0}. Chaque étape était obligée : c’est la seule solution.",
                &[&sum],
            ),
            None => self.say("Check: {0}. This is a solution.", "Vérification : {0}. C’est une solution.", &[&sum]),
        };
        let answer = self
            .answer(&solutions.iter().collect::<Vec<_>>())
            .filter(|_| !is_alone || free.is_none() || self.subject().puzzle.extreme.is_none());
        sentences(&[
            &check,
            &answer.map_or(String::new(), |answer| self.say("Here {0}.", "Ici, {0}.", &[&answer])),
        ])
    }

    pub fn rejected(&self, digits: &[u8], fault: Fault) -> String {
        let failure = match fault {
            Fault::Property(index) => self.condition(Clause::Property(index), Some(digits)),
            Fault::Relation(index) => self.condition(Clause::Relation(index), Some(digits)),
            Fault::Row(row) => self.say(
                "row {0} of the working to be right",
                "que la ligne {0} de l’opération posée soit juste",
                &[&number(row as u32 + 1)],
            ),
            Fault::Carry(_) => self.say("no carry", "qu’il n’y ait aucune retenue", &[]),
            Fault::DigitNotAllowed(_)
            | Fault::LeadingZero(_)
            | Fault::SameDigit(..)
            | Fault::TooLarge => self.say("allowed digits", "des chiffres autorisés", &[]),
        };
        self.say(
            "Every digit is now known. We would need {0}, and that is false. Impossible.",
            "Tous les chiffres sont connus. Il faudrait {0}, et c’est faux. Impossible.",
            &[&failure],
        )
    }

    pub fn answered(&self, digits: &Vec<u8>) -> String {
        let answer = self.answer(&[digits]).unwrap_or_else(|| {
            self.say("the question has no value", "la question n’a pas de valeur", &[])
        });
        let example = self.in_digits(digits);
        match self.is_in_case {
            true => self.say(
                "Here {0}, and this case does happen: {1}.",
                "Ici, {0}, et ce cas se produit bien : {1}.",
                &[&answer, &example],
            ),
            false => self.say(
                "That settles the question: {0}. For example, {1}.",
                "La question est réglée : {0}. Par exemple, {1}.",
                &[&answer, &example],
            ),
        }
    }

    pub fn outdone(&self, bound: i64, best: i64) -> String {
        let puzzle = &self.subject().puzzle;
        let Some((extreme, expr)) = &puzzle.extreme else { return String::new() };
        let name = if self.detail > Detail::Brief {
            maths(&Writer::typeset(puzzle).expression(expr))
        } else {
            self.say("the value", "la valeur", &[])
        };
        self.say(
            "Here {0} is {1} {2}, while another case reaches {3}. This case cannot win.",
            "Ici, {0} vaut {1} {2}, alors qu’un autre cas atteint {3}. Ce cas ne peut pas gagner.",
            &[&name, self.at_most(*extreme == Extreme::Max), &number(bound), &number(best)],
        )
    }

    pub fn left_to_search(&self, obstacle: Obstacle) -> String {
        let has_findings =
            in_order(&self.narrator.proof.steps).iter().any(|step| !step.findings.is_empty());
        let so_far = match has_findings {
            true => self.say(
                "This much holds for every solution.",
                "Tout cela est vrai pour chaque solution.",
                &[],
            ),
            false => String::new(),
        };
        let rest = match obstacle {
            Obstacle::ManySolutions => self.say(
                "There are too many solutions to reason through one by one: from here, the computer searches and lists them.",
                "Il y a trop de solutions pour les raisonner une à une : à partir d’ici, l’ordinateur les cherche et en fait la liste.",
                &[],
            ),
            Obstacle::ManyCases => self.say(
                "No short reasoning goes further: from here, the computer searches through what is left.",
                "Aucun raisonnement court ne va plus loin : à partir d’ici, l’ordinateur essaie ce qui reste.",
                &[],
            ),
        };
        sentences(&[&so_far, &rest])
    }

    pub fn summary(&self, count: u64) -> String {
        let (lang, puzzle) = (self.lang(), &self.subject().puzzle);
        let steps = in_order(&self.narrator.proof.steps);
        let mut solutions: Vec<&Vec<u8>> =
            steps.iter().flat_map(|step| step.argument.solutions()).collect();
        let found = solutions.len() as u64;
        if let Some((extreme, expr)) = &puzzle.extreme {
            let values: Vec<Option<BigRational>> =
                solutions.iter().map(|digits| puzzle.value(expr, digits).ok()).collect();
            let best = values
                .iter()
                .flatten()
                .reduce(|a, b| if (a < b) == (*extreme == Extreme::Max) { b } else { a });
            solutions = solutions
                .into_iter()
                .zip(&values)
                .filter(|(_, value)| value.as_ref() == best)
                .map(|(digits, _)| digits)
                .collect();
        }
        if let Some(answer) = self.answer(&solutions) {
            return self.say(
                "Every case is settled. The answer: {0}.",
                "Tous les cas sont réglés. La réponse : {0}.",
                &[&answer],
            );
        }
        match count {
            0 => self.say("Every case fails, so there is no solution.", "Tous les cas échouent : il n’y a pas de solution.", &[]),
            1 => self.say("All the other cases fail, so the only solution is {0}.", "Tous les autres cas échouent : la seule solution est {0}.", &[&self.in_digits(solutions[0])]),
            _ if count == found => self.say("Every case is settled: there are {0} solutions.", "Tous les cas sont réglés : il y a {0} solutions.", &[&lang.count(count)]),
            _ => self.say(
                "Exchanging the letters that we put in order gives `{1} × {2} = {0}` solutions. There are no others.",
                "En échangeant les lettres rangées dans l’ordre, on obtient `{1} × {2} = {0}` solutions. Il n’y en a pas d’autre.",
                &[&lang.count(count), &lang.count(found), &lang.count(count / found.max(1))],
            ),
        }
    }
}
