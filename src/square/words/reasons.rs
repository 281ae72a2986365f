//! The first half of a step: the rule that it uses.

use super::{
    calculation::{Term, chain},
    names::{capitalised, figure},
    steps::{Detail, Teller},
};
use crate::square::{
    proof::{Claim, Relation, Rule},
    puzzle::Law,
};

/// The wording for sums, then for products, each in English and French.
type Wordings = [[&'static str; 2]; 2];

const TOTAL: Wordings = [
    [
        "The numbers to place add up to `{0}`, shared equally between {1} rows.",
        "Les nombres à placer ont pour somme `{0}`, à partager également entre {1} lignes.",
    ],
    [
        "The numbers to place multiply to `{0}`, and the {1} rows have the same product.",
        "Les nombres à placer ont pour produit `{0}`, et les {1} lignes ont le même produit.",
    ],
];
const CENTRE: Wordings = [
    [
        "The magic sum is always 3 times the centre.",
        "La somme magique vaut toujours 3 fois le centre.",
    ],
    [
        "The magic product is always the cube of the centre.",
        "Le produit magique est toujours le cube du centre.",
    ],
];
const OPPOSITE: Wordings = [
    [
        "The centre is the mean of any two opposite cells{0}.",
        "Le centre est la moyenne de deux cases opposées{0}.",
    ],
    [
        "Two opposite cells multiply to the square of the centre{0}.",
        "Deux cases opposées ont pour produit le carré du centre{0}.",
    ],
];
const CORNER: Wordings = [
    [
        "A corner is the mean of the two edge cells that do not touch it{0}.",
        "Un coin est la moyenne des deux milieux de côté qui ne le touchent pas{0}.",
    ],
    [
        "The square of a corner is the product of the two edge cells that do not touch it{0}.",
        "Le carré d’un coin est le produit des deux milieux de côté qui ne le touchent pas{0}.",
    ],
];
const CROSSING: Wordings = [
    [
        "{1} and {2} share a cell, so their other cells have the same sum{0}.",
        "{1} et {2} ont une case commune, donc leurs autres cases ont la même somme{0}.",
    ],
    [
        "{1} and {2} share a cell, so their other cells have the same product{0}.",
        "{1} et {2} ont une case commune, donc leurs autres cases ont le même produit{0}.",
    ],
];

impl Teller<'_> {
    pub fn reason(&self, relation: &Relation) -> String {
        let (voice, square) = (self.voice, self.voice.square);
        let [(left, _), (right, right_total)] = self.sides(relation);
        // A mean is worked out at once. Going back from a mean is clearer with its equation.
        let equation = match self.step.claim {
            Claim::Find(_, slot, _)
                if self.detail == Detail::Everything && relation.weight(slot).abs() == 1 =>
            {
                voice.say(": `{0} = {1}`", " : `{0} = {1}`", &[&left, &right])
            }
            _ => String::new(),
        };
        let say = |[sum, product]: Wordings, values: &[&str]| voice.by_law(sum, product, values);
        capitalised(&match &relation.rule {
            Rule::Line(line) => match self.cited(square.sum_slot()) {
                Some(sum) => voice.line_must(*line, &voice.show(sum)),
                None => voice.say("{0} is full.", "{0} est complète.", &[&voice.line(*line)]),
            },
            Rule::Total => say(TOTAL, &[&right_total, &figure(square.side)]),
            Rule::Centre => say(CENTRE, &[]),
            Rule::Opposite(_) => say(OPPOSITE, &[&equation]),
            Rule::Corner(_) => say(CORNER, &[&equation]),
            Rule::Crossing(first, second) => {
                say(CROSSING, &[&equation, &voice.line(*first), &voice.line(*second)])
            }
            Rule::Combination(_) => self.combination(relation, &left, right),
            Rule::General(slot) => {
                let form = voice.show(&relation.constant);
                voice.say("{0} is `{1}`.", "{0} vaut `{1}`.", &[&voice.place(*slot), &form])
            }
        })
    }

    /// `left` is what remains of the cells, and `total` what the lines come to.
    fn combination(&self, relation: &Relation, left: &str, mut total: String) -> String {
        let (voice, square) = (self.voice, self.voice.square);
        let is_short = self.detail > Detail::NoEquation;
        let name = |&(line, weight): &(usize, i64)| (weight, voice.line_symbol(line, is_short));
        let (added, taken): (Vec<Term>, Vec<Term>) =
            relation.rule.lines().iter().map(name).partition(|line| line.0 > 0);
        let mut lines = chain(square.law, &[added, taken].concat());
        if self.detail == Detail::Result && square.law == Law::Sum {
            lines = lines.replace(" × ", "");
        }
        let (times, mut named) = (-relation.weight(square.sum_slot()), String::new());
        if times != 0 && self.cited(square.sum_slot()).is_none() {
            let letter = square.law.pick("S", "P");
            total = chain(square.law, &[(times, letter.to_owned())]);
            named =
                voice.say(", where `{0}` is {1}", ", où `{0}` est {1}", &[letter, &voice.sum()]);
        }
        let mut remainder = String::new();
        if matches!(self.step.claim, Claim::Find(..)) && self.detail < Detail::Result {
            remainder = voice.say(", leaving `{0}`", " : il reste `{0}`", &[left]);
        }
        voice.say(
            "Combine lines: `{0}` must make `{1}`{2}. Empty cells cancel out{3}.",
            "Combinons des alignements : `{0}` doit faire `{1}`{2}. Des cases vides s’éliminent{3}.",
            &[&lines, &total, &named, &remainder],
        )
    }
}
