//! The name of each technique, and why it works.

use crate::{explanation::Technique, language::Lang};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Rule {
    Reading,
    Given,
    Census,
    Overflow,
    AddUp,
    FewWays,
    ZeroOrNine,
    ZeroOrFive,
    PlusOne,
    CarryCeiling,
    Squeeze,
    Parity,
    Supposition,
    ColumnFails,
    Substitution,
    Twins,
    Nines,
    SharedDigits,
    LastDigitStanding,
    NoDigitLeft,
    Interchangeable,
    Size,
    TimesOne,
    LastDigits,
    WorkOut,
    Condition,
    Split,
    Check,
    FailedCheck,
    Answer,
    Outdone,
    Search,
    Summary,
}

/// A name and a reason, in English and then in French.
type Lesson = [&'static str; 4];

impl Rule {
    pub fn id(self) -> &'static str {
        self.entry().0
    }

    pub fn technique(self, lang: Lang) -> Option<Technique> {
        let (rule, lesson) = self.entry();
        let [name, why, nom, pourquoi] = lesson?;
        Some(Technique {
            rule: rule.into(),
            name: lang.fill(name, nom, &[]),
            why: lang.fill(why, pourquoi, &[]),
        })
    }

    fn entry(self) -> (&'static str, Option<Lesson>) {
        let taught = |id, lesson: Lesson| (id, Some(lesson));
        match self {
            Self::Reading => ("reading", None),
            Self::Given => ("given", None),
            Self::Condition => ("condition", None),
            Self::Check => ("check", None),
            Self::FailedCheck => ("failed-check", None),
            Self::Answer => ("answer", None),
            Self::Search => ("search", None),
            Self::Summary => ("summary", None),
            Self::Census => taught(
                "census",
                [
                    "Counting letters",
                    "Different letters stand for different digits, so there must be at least as many digits as letters.",
                    "Compter les lettres",
                    "Deux lettres différentes cachent deux chiffres différents : il faut donc au moins autant de chiffres que de lettres.",
                ],
            ),
            Self::Overflow => taught(
                "overflow-digit",
                [
                    "The extra digit",
                    "When the result is longer than the numbers added, its first digit is only a carry. Carries are small: even `999 + 999` makes just 1998.",
                    "Le chiffre en plus",
                    "Quand le résultat est plus long que les nombres ajoutés, son premier chiffre n’est qu’une retenue. Or une retenue est petite : même `999 + 999` ne fait que 1998.",
                ],
            ),
            Self::AddUp => taught(
                "add-up",
                [
                    "Completing a column",
                    "A column is worked out as in any sum: write the last digit of its total, and carry the rest. If just one digit is missing, it can be worked out.",
                    "Compléter une colonne",
                    "On calcule la colonne comme d’habitude : on pose le dernier chiffre du total et on retient le reste. S’il ne manque qu’un chiffre, on peut le retrouver.",
                ],
            ),
            Self::FewWays => taught(
                "few-ways",
                [
                    "Only a few ways",
                    "When few digits are left, we can list every way to make the column work. Whatever all those ways share must be true.",
                    "Peu de possibilités",
                    "Quand il reste peu de chiffres, on peut écrire toutes les façons de réussir la colonne. Ce qu’elles ont en commun est forcément vrai.",
                ],
            ),
            Self::ZeroOrNine => taught(
                "zero-or-nine",
                [
                    "Zero or nine",
                    "If a letter is both added and written under the rule, the rest of the column must end in 0. A lone digit there is 0, or 9 with a carry.",
                    "Zéro ou neuf",
                    "Si une lettre est à la fois ajoutée et écrite sous le trait, le reste de la colonne se termine par 0. Un chiffre seul y vaut 0, ou 9 avec une retenue.",
                ],
            ),
            Self::ZeroOrFive => taught(
                "zero-or-five",
                [
                    "Zero or five",
                    "The five times table goes 5, 10, 15, 20: every number in it ends in 0 or 5.",
                    "Zéro ou cinq",
                    "Dans la table de 5 (5, 10, 15, 20…), tous les nombres se terminent par 0 ou par 5.",
                ],
            ),
            Self::PlusOne => taught(
                "plus-one",
                [
                    "Plus one",
                    "Adding nothing to a digit leaves it as it is. If the letter changes all the same, a carry must have come in.",
                    "Plus un",
                    "Ajouter zéro à un chiffre ne le change pas. Si la lettre change quand même, c’est qu’il y a une retenue.",
                ],
            ),
            Self::CarryCeiling => taught(
                "carry-ceiling",
                [
                    "How much is carried",
                    "The carry is the tens digit of a column’s total. The largest and smallest possible totals therefore tell us what it can be.",
                    "Combien on retient",
                    "La retenue est le chiffre des dizaines du total de la colonne. Le plus grand et le plus petit total possibles disent donc ce qu’elle peut valoir.",
                ],
            ),
            Self::Squeeze => taught(
                "squeeze",
                [
                    "Too big or too small",
                    "If even the largest digits cannot reach the total, no smaller ones can. If even the smallest go past it, so do all the others.",
                    "Trop grand ou trop petit",
                    "Si même les plus grands chiffres n’atteignent pas le total, les autres non plus. Si même les plus petits le dépassent, les autres aussi.",
                ],
            ),
            Self::Parity => taught(
                "parity",
                [
                    "Even and odd",
                    "A double is always even, and adding 1 makes it odd. A total is even or odd just as its last digit is.",
                    "Pair et impair",
                    "Un double est toujours pair, et il devient impair si on ajoute 1. Un total est pair ou impair comme son dernier chiffre.",
                ],
            ),
            Self::Supposition => taught(
                "suppose-and-refute",
                [
                    "Suppose, and rule out",
                    "We suppose a value and look at what follows. If that breaks a rule, the value was wrong, and we strike it out.",
                    "Supposer, puis éliminer",
                    "On suppose une valeur et on regarde ce qui s’ensuit. Si une règle n’est plus respectée, cette valeur est fausse : on la barre.",
                ],
            ),
            Self::ColumnFails => taught(
                "column-fails",
                [
                    "A column that fails",
                    "Every column has to work. If one cannot, then what we supposed on the way is wrong.",
                    "Une colonne impossible",
                    "Toutes les colonnes doivent être justes. Si l’une ne peut pas l’être, ce qu’on a supposé en chemin est faux.",
                ],
            ),
            Self::Substitution => taught(
                "substitution",
                [
                    "Using a relation",
                    "A letter is the same digit everywhere. If one column shows that `N = E + 1`, we may write `E + 1` for `N` in another.",
                    "Utiliser une relation",
                    "Une lettre cache partout le même chiffre. Si une colonne montre que `N = E + 1`, on peut remplacer `N` par `E + 1` dans une autre.",
                ],
            ),
            Self::Twins => taught(
                "twin-columns",
                [
                    "Twin columns",
                    "Two columns that add the same digits can only end differently if different carries come into them.",
                    "Colonnes jumelles",
                    "Deux colonnes qui ajoutent les mêmes chiffres ne peuvent se terminer différemment que si leurs retenues sont différentes.",
                ],
            ),
            Self::Nines => taught(
                "casting-out-nines",
                [
                    "Casting out nines",
                    "Each carry swaps 10 in one column for 1 in the next, which takes 9 off the total of the digits. So the digit totals of the two sides differ by a multiple of 9.",
                    "La preuve par neuf",
                    "Chaque retenue remplace 10 dans une colonne par 1 dans la suivante : la somme des chiffres perd 9. Les sommes des chiffres des deux côtés diffèrent donc d’un multiple de 9.",
                ],
            ),
            Self::SharedDigits => taught(
                "shared-digits",
                [
                    "Reserved digits",
                    "Two letters with only the same two digits will use both, in one order or the other. The same goes for three letters and three digits.",
                    "Chiffres réservés",
                    "Deux lettres qui n’ont plus que les deux mêmes chiffres les utilisent tous les deux, dans un ordre ou dans l’autre. De même pour trois lettres et trois chiffres.",
                ],
            ),
            Self::LastDigitStanding => taught(
                "last-digit-standing",
                [
                    "A digit with one home",
                    "With as many letters as digits, no digit is spare. A digit that only one letter can take must go to that letter.",
                    "Une seule place possible",
                    "Avec autant de lettres que de chiffres, tous les chiffres servent. Si une seule lettre peut prendre un chiffre, il est pour elle.",
                ],
            ),
            Self::NoDigitLeft => taught(
                "no-digit-left",
                [
                    "No digit left",
                    "Every letter needs a digit. If all of its digits are taken or ruled out, there is no way to go on.",
                    "Plus aucun chiffre",
                    "Chaque lettre a besoin d’un chiffre. Si tous les siens sont pris ou exclus, on ne peut pas continuer.",
                ],
            ),
            Self::Interchangeable => taught(
                "interchangeable-letters",
                [
                    "Interchangeable letters",
                    "The order of the digits in a column does not change its total: `2 + 7` is `7 + 2`. So we study one order, and count the others at the end.",
                    "Lettres interchangeables",
                    "L’ordre des chiffres d’une colonne ne change pas son total : `2 + 7`, c’est `7 + 2`. On étudie donc un seul ordre, et on compte les autres à la fin.",
                ],
            ),
            Self::Size => taught(
                "size",
                [
                    "Orders of size",
                    "We give each letter its largest digit on one side, and its smallest on the other. If the two sides still cannot meet, they never will.",
                    "Ordres de grandeur",
                    "On donne à chaque lettre son plus grand chiffre d’un côté, et son plus petit de l’autre. Si les deux côtés ne se rejoignent toujours pas, c’est impossible.",
                ],
            ),
            Self::TimesOne => taught(
                "times-one",
                [
                    "Times one",
                    "Multiplying by 0 gives 0, and multiplying by 2 or more gives a larger number. Only 1 leaves a number as it is.",
                    "Fois un",
                    "Multiplier par 0 donne 0, et multiplier par 2 ou plus donne un nombre plus grand. Seul 1 laisse un nombre tel qu’il est.",
                ],
            ),
            Self::LastDigits => taught(
                "last-digits",
                [
                    "Last digits",
                    "The end of a product depends only on the ends of its factors: `127 × 43` ends in 1, as `7 × 3` does.",
                    "Derniers chiffres",
                    "La fin d’un produit ne dépend que de la fin de ses facteurs : `127 × 43` se termine par 1, comme `7 × 3`.",
                ],
            ),
            Self::WorkOut => taught(
                "work-out",
                [
                    "Doing the operation",
                    "Once the numbers are known, or nearly, we can do the operation and compare the result with the letters.",
                    "Faire l’opération",
                    "Quand les nombres sont connus, ou presque, on fait l’opération et on compare le résultat aux lettres.",
                ],
            ),
            Self::Split => taught(
                "split",
                [
                    "Cases",
                    "When nothing more is forced, we list all the possibilities and follow each one. None is left out, so no solution can be missed.",
                    "Raisonner par cas",
                    "Quand plus rien n’est obligé, on liste toutes les possibilités et on suit chacune d’elles. On n’en oublie aucune : aucune solution ne peut nous échapper.",
                ],
            ),
            Self::Outdone => taught(
                "outdone",
                [
                    "A case that cannot win",
                    "We only want the best value. A case that falls short even with its best digits does not need to be finished.",
                    "Un cas perdant",
                    "On ne cherche que la meilleure valeur. Inutile de finir un cas qui perd même avec ses meilleurs chiffres.",
                ],
            ),
        }
    }
}
