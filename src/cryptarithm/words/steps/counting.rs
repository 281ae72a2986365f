//! Sentences about the rules: what is given, how the puzzle is read, and who can have which digit.

use super::{
    Detail,
    column::Shown,
    phrases::{MOST_LISTED, Voice, maths, number, numbers, sentences},
    rules::Rule,
    sides::{Sides, show},
};
use crate::cryptarithm::{
    proof::{Basis, Case, Equation, Quantity, Reading, Values},
    puzzle::UnknownId,
};

impl Voice<'_> {
    fn letters(&self, letters: &[UnknownId]) -> String {
        match letters.len() <= if self.detail > Detail::Brief { 5 } else { 3 } {
            true => self
                .lang()
                .all_of(&letters.iter().map(|&letter| self.name(letter, None)).collect::<Vec<_>>()),
            false => self.say("{0} letters", "{0} lettres", &[&number(letters.len() as u32)]),
        }
    }

    pub fn reading(&self, reading: Reading) -> String {
        let subject = self.subject();
        let operations = &subject.breakdown.operations;
        let quoted = |operation: usize| {
            operations
                .get(operation)
                .filter(|_| self.detail > Detail::Least)
                .map(|own| maths(&self.operation(own, usize::MAX)))
        };
        let with = |text: String, quoted: Option<String>| {
            quoted.map_or(text.clone() + ".", |quoted| {
                self.say("{0}: {1}.", "{0} : {1}.", &[&text, &quoted])
            })
        };
        match reading {
            Reading::Blanks => with(
                self.say("We name each blank with a small letter, in reading order", "On désigne chaque case vide par une lettre minuscule, dans l’ordre de lecture", &[]),
                quoted(0).filter(|_| operations.len() == 1),
            ),
            Reading::Base => self.say(
                "In base {0}, digits go from 0 to {1}. A column carries 1 for every {0} in its total, and ends in what is left over. Totals are written here in ordinary numbers.",
                "En base {0}, les chiffres vont de 0 à {1}. Dans une colonne, on retient 1 par paquet de {0}, et le total se termine par ce qui reste. Les totaux sont écrits ici en base dix.",
                &[&number(subject.base()), &number(subject.base() - 1)],
            ),
            Reading::Reversed(operation) if operations.iter().filter(|own| own.reversed).count() > 1 && operations[operation].is_sum() => with(
                self.say("A subtraction is checked by adding back, so we read each one as a sum, like this one", "Une soustraction se vérifie par une addition. On lit donc chacune comme celle-ci", &[]),
                quoted(operation),
            ),
            Reading::Reversed(operation) if operations[operation].is_sum() => with(
                self.say("A subtraction is checked by adding back, so we read it as a sum", "Une soustraction se vérifie par une addition. On la lit donc ainsi", &[]),
                quoted(operation),
            ),
            Reading::Reversed(operation) => with(
                self.say("A division is checked by multiplying back, so we read it as a product", "Une division se vérifie par une multiplication. On la lit donc ainsi", &[]),
                quoted(operation),
            ),
            Reading::NetCarry => self.say(
                "Both sides are sums. In each column, “carry” means the carry on the left minus the carry on the right, so it can be negative.",
                "Il y a une somme de chaque côté. Dans chaque colonne, « retenue » désigne la retenue de gauche moins celle de droite : elle peut être négative.",
                &[],
            ),
        }
    }

    pub fn given(&self) -> String {
        let subject = self.subject();
        let digits = self.step.findings.iter().filter(|fact| !subject.is_carry(fact.quantity));
        let mut facts: Vec<String> =
            digits.filter_map(|fact| self.describe(*fact, self.all_digits(), None)).collect();
        if facts.len() > 2 * self.detail as usize {
            facts = vec![self.say(
                "some digits are as the table shows",
                "certains chiffres sont ceux du tableau",
                &[],
            )];
        }
        if self.step.findings.iter().any(|fact| subject.is_carry(fact.quantity)) {
            facts.push(self.say("nothing is carried", "il n’y a aucune retenue", &[]));
        }
        let text = match (facts.is_empty(), subject.puzzle.working.is_some()) {
            (true, _) => self.say(
                "We start from the conditions.",
                "On part des conditions de l’énoncé.",
                &[],
            ),
            (_, true) => self.say(
                "From the working, where a 0 would have no row: {0}.",
                "D’après l’opération posée, où un 0 n’aurait pas de ligne : {0}.",
                &[&self.lang().all_of(&facts)],
            ),
            (_, false) => self.say(
                "We are told that {0}.",
                "D’après l’énoncé, {0}.",
                &[&self.lang().all_of(&facts)],
            ),
        };
        sentences(&[&text, &self.aftermath(true)])
    }

    pub fn interchangeable(&self, letters: &[UnknownId]) -> String {
        let orders = self.lang().count((1..=letters.len() as u64).fold(1, u64::saturating_mul));
        let order = match letters.len() <= 6 {
            true => maths(
                &letters.iter().map(|&letter| self.symbol(letter)).collect::<Vec<_>>().join(" < "),
            ),
            false => self.say("them in rising order", "l’ordre croissant", &[]),
        };
        self.say(
            "{0} stand in the same columns, so exchanging them does not change the sum. We take {1}: each solution that we find will stand for {2}.",
            "{0} sont dans les mêmes colonnes : les échanger ne change pas la somme. On choisit {1} ; chaque solution trouvée en donnera {2}.",
            &[&self.letters(letters), &order, &orders],
        )
    }

    pub fn nines(&self, operation: usize, equation: &Equation, uses_digit_total: bool) -> String {
        let subject = self.subject();
        let rest =
            show(&Sides::of_equation(subject, equation, None).on_the_left().left, &|letter| {
                self.symbol(letter)
            });
        let total: u32 = subject.puzzle.allowed_digits().iter().map(u32::from).sum();
        let sum = self
            .which(operation)
            .filter(|_| self.detail == Detail::Full)
            .unwrap_or_else(|| self.say("the sum", "l’égalité", &[]));
        let census = match uses_digit_total {
            true => self.say(
                "The letters use every digit, totalling {0}.",
                "Les lettres utilisent tous les chiffres, de total {0}.",
                &[&number(total)],
            ),
            false => String::new(),
        };
        let nine = number(subject.base() - 1);
        let principle = self.say(
            "The digit totals of the two sides of {1} differ by a multiple of {0}.",
            "Les sommes des chiffres des deux côtés de {1} diffèrent d’un multiple de {0}.",
            &[&nine, &sum],
        );
        let conclusion = self.say(
            "Simplified: *{0}* is a multiple of {1}.",
            "En simplifiant : *{0}* est un multiple de {1}.",
            &[&rest, &nine],
        );
        sentences(&[&principle, &census, &conclusion])
    }

    pub fn crowd(&self, letters: &[UnknownId], digits: Values) -> (Rule, String) {
        let (count, room) = (number(letters.len() as u32), number(digits.len()));
        if self.step.refutes && letters.len() > 5 {
            let text = self.say(
                "There are {0} different letters to fill in, and only {1} digits for them. Impossible.",
                "Il y a {0} lettres différentes à remplacer, et seulement {1} chiffres pour elles. Impossible.",
                &[&count, &room],
            );
            return (Rule::Census, text);
        }
        let (names, shared) = (self.letters(letters), self.lang().all_of(&numbers(digits)));
        if self.step.refutes {
            let text = self.say(
                "{0} need {2} different digits, and have only {1} left. Impossible.",
                "Pour {0}, il faut {2} chiffres différents, et il ne reste que {1}. Impossible.",
                &[&names, &shared, &count],
            );
            return (Rule::Census, text);
        }
        let claim = self.say(
            "{0} can only be {1}, in some order. So no other letter can have these digits.",
            "{0} se partagent forcément {1}. Aucune autre lettre ne peut donc prendre ces chiffres.",
            &[&names, &shared],
        );
        (Rule::SharedDigits, sentences(&[&claim, &self.aftermath(true)]))
    }

    pub fn last_place(&self, letters: &[UnknownId], digit: i32) -> String {
        let home =
            self.step.findings.first().map_or(String::new(), |fact| self.symbol(fact.quantity));
        let claim = self.say(
            "{0} letters are left, and just {0} digits for them, so each digit is used. Only `{2}` can still be {1}. So *{2} = {1}*.",
            "Il reste {0} lettres et {0} chiffres pour elles : chaque chiffre sert donc. Seul `{2}` peut encore valoir {1}. Donc *{2} = {1}*.",
            &[&number(letters.len() as u32), &number(digit), &home],
        );
        sentences(&[&claim, &self.aftermath(true)])
    }

    pub fn exhausted(&self, quantity: Quantity) -> String {
        let text = match self.subject().is_carry(quantity) {
            true => self.say(
                "Nothing is left for {0}.",
                "Il ne reste aucune valeur pour {0}.",
                &[&self.name(quantity, None)],
            ),
            false => self.say(
                "No digit is left for {0}.",
                "Il ne reste aucun chiffre pour {0}.",
                &[&self.name(quantity, None)],
            ),
        };
        sentences(&[&text, self.impossible()])
    }

    /// What routine settles as soon as a case is supposed.
    pub fn on_supposing(&self, case: &Case) -> String {
        self.leaves(&self.cornered(&case.changes, &|quantity| {
            case.assumptions.iter().any(|fact| fact.quantity == quantity)
        }))
    }

    pub fn suppose(&self, case: &Case) -> String {
        let supposed = self
            .describe(case.assumptions[0], Values::ALL, None)
            .unwrap_or_default()
            .replace('*', "`");
        let opening = match self.subject().is_carry(case.assumptions[0].quantity) {
            true => self.say(
                "Suppose {0}.",
                "Supposons que {0}.",
                &[&supposed.replace(" vaut ", " vaille ")],
            ),
            false => self.say("Suppose {0}.", "Supposons {0}.", &[&supposed]),
        };
        let mut text = sentences(&[&opening, &self.on_supposing(case)]);
        let mut after = self.before.to_vec();
        case.changes.iter().for_each(|change| after[change.quantity] = change.values);
        for step in &case.steps {
            let before = after.clone();
            step.changes.iter().for_each(|change| after[change.quantity] = change.values);
            let link = Voice { step, before: &before, after: &after, is_link: true, ..*self };
            text = sentences(&[&text, &link.sentence().1.replace('*', "`")]);
        }
        let quantity = case.assumptions[0].quantity;
        let conclusion = match self.after[quantity].single() {
            _ if self.detail == Detail::Bare => self.say("that is ruled out", "c’est exclu", &[]),
            Some(_) => self.findings(None, false),
            None => self.say(
                "{0} is not {1}",
                "{0} ne vaut pas {1}",
                &[&self.name(quantity, None), &number(case.assumptions[0].values.low())],
            ),
        };
        sentences(&[&text, &self.so(&conclusion), &self.aftermath(false)])
    }

    pub fn split(&self, basis: &Basis, cases: usize) -> String {
        let count = number(cases as u32);
        let opening = match *basis {
            Basis::Line(ref line) => {
                let shown = Shown::new(self, line);
                if shown.carried_letter().is_some() {
                    let values = self.say(
                        "{0}it has {1} possible values. We try each.",
                        "{0}elle a {1} valeurs possibles. On les essaie une à une.",
                        &[&self.still_possible(), &count],
                    );
                    return sentences(&[&shown.opening, &values]);
                }
                shown.opening
            }
            Basis::Ending { operation, last_places } => self.ending(operation, last_places, None),
            Basis::Values(quantity) => {
                let (name, values) = (
                    self.name(quantity, None),
                    self.lang().one_of(&numbers(self.before[quantity])),
                );
                return sentences(&[&match cases <= MOST_LISTED as usize {
                    true => self.say(
                        "{0} is {1}. We try each.",
                        "{0} vaut {1}. On essaie chaque cas.",
                        &[&name, &values],
                    ),
                    false => self.say(
                        "{0} still has {1} possible values. We try each.",
                        "{0} a encore {1} valeurs possibles. On les essaie une à une.",
                        &[&name, &count],
                    ),
                }]);
            }
        };
        let since =
            if self.step.premises.is_empty() { String::new() } else { self.still_possible() };
        let ways = self.say(
            "{0}there are {1} ways to do that. We try each.",
            "{0}il y a {1} façons d’y arriver. On les essaie une à une.",
            &[&since, &count],
        );
        sentences(&[&opening, &ways])
    }
}
