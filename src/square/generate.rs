//! Makes 3×3 puzzles of a given level and kind of number.

use serde::{Deserialize, Serialize};

use super::{
    derive::forced,
    notation,
    proof::{Claim, Step, Tier},
    puzzle::{GENERAL_FORM, Law, Number, Square, Value},
};
use crate::{language::Lang, random::Random, text::square as text};

/// The hardest idea that a puzzle needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Level {
    Lines,
    Centre,
    Lemmas,
    /// Two givens force the `?` cell, though the rest of the square stays free.
    TwoGivens,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Kind {
    Small,
    Negative,
    Decimal,
    Fraction,
    Expression,
}

impl Level {
    pub const ALL: [Self; 4] = [Self::Lines, Self::Centre, Self::Lemmas, Self::TwoGivens];

    pub fn name(self, lang: Lang) -> &'static str {
        match self {
            Self::Lines => text::level_lines(lang),
            Self::Centre => text::level_centre(lang),
            Self::Lemmas => text::level_lemmas(lang),
            Self::TwoGivens => text::level_two_givens(lang),
        }
    }
}

impl Kind {
    pub const ALL: [Self; 5] =
        [Self::Small, Self::Negative, Self::Decimal, Self::Fraction, Self::Expression];

    pub fn name(self, lang: Lang) -> &'static str {
        match self {
            Self::Small => text::kind_small(lang),
            Self::Negative => text::kind_negative(lang),
            Self::Decimal => text::kind_decimal(lang),
            Self::Fraction => text::kind_fraction(lang),
            Self::Expression => text::kind_expression(lang),
        }
    }
}

/// The text of a new puzzle. The language sets its keywords and its decimal mark, not its numbers.
pub fn generate(level: Level, kind: Kind, lang: Lang, random: &mut Random) -> String {
    loop {
        let Some(cells) = full_square(kind, random) else { continue };
        let mut square = Square::empty(3);
        square.letters = vec!["x".to_owned()];
        square.style.decimal_mark =
            (kind == Kind::Decimal).then(|| text::decimal_mark(lang).chars().next().unwrap_or('.'));
        let mut order: Vec<usize> = (0..9).collect();
        random.shuffle(&mut order);
        let count = match level {
            Level::Lines => 4 + random.below(2),
            Level::Centre | Level::Lemmas => 3,
            Level::TwoGivens => 2,
        };
        order[..count].iter().for_each(|&cell| square.givens[cell] = Some(cells[cell].clone()));
        square.asked.extend((level == Level::TwoGivens).then_some(order[count]));
        let shows_kind = square.givens.iter().flatten().any(|given| is_of_kind(given, kind));
        if shows_kind && level_of(&square) == Some(level) {
            return notation::print(&square, lang == Lang::Fr);
        }
    }
}

fn is_of_kind(value: &Value, kind: Kind) -> bool {
    match kind {
        Kind::Small => true,
        Kind::Negative => value.constant.is_negative(),
        Kind::Decimal | Kind::Fraction => !value.constant.is_whole(),
        Kind::Expression => value.number().is_none(),
    }
}

/// Nine different cells, which are positive unless the kind is about signs or letters.
fn full_square(kind: Kind, random: &mut Random) -> Option<Vec<Value>> {
    let mut draw = |least: i64, most: i64| least + random.below((most - least + 1) as usize) as i64;
    let (centre, spread, unit) = match kind {
        Kind::Small => (draw(5, 15), 7, 1),
        Kind::Negative | Kind::Expression => (draw(-6, 4), 7, 1),
        Kind::Decimal => (draw(12, 60), 25, 10),
        Kind::Fraction => (draw(5, 12), 6, [4, 6, 8, 10, 12][draw(0, 4) as usize]),
    };
    let constants = [centre, draw(-spread, spread), draw(-spread, spread)];
    let slopes =
        if kind == Kind::Expression { [draw(1, 3), draw(-1, 1), draw(-1, 1)] } else { [0; 3] };
    let cell = |form: &[i64; 3]| {
        let mix = |amounts: [i64; 3]| Number::of((0..3).map(|i| form[i] * amounts[i]).sum());
        Value::new(&mix(constants) / &Number::of(unit), vec![mix(slopes)])
    };
    let cells: Vec<Value> = GENERAL_FORM[..9].iter().map(cell).collect();
    let is_signed = matches!(kind, Kind::Negative | Kind::Expression);
    let is_fit = |(index, cell): (usize, &Value)| {
        let is_label = *cell == Law::Sum.letter(0);
        !cells[..index].contains(cell) && !is_label && (is_signed || cell.constant.is_positive())
    };
    cells.iter().enumerate().all(is_fit).then_some(cells)
}

/// The level of a puzzle that the givens settle. Reasoning always takes the easiest rule that
/// applies, so the hardest rule of a proof is one that cannot be done without.
pub fn level_of(square: &Square) -> Option<Level> {
    let (board, steps) = forced(square);
    let level = |step: &Step| {
        let Claim::Find(rule, ..) = &step.claim else { return None };
        Some(match rule.tier() {
            Tier::Lines => Level::Lines,
            Tier::Centre => Level::Centre,
            Tier::Lemmas | Tier::Algebra => Level::Lemmas,
        })
    };
    if square.givens.iter().flatten().count() == 2 {
        let mut forced = steps.iter().take_while(|step| level(step).is_some());
        return forced
            .any(|step| step.claim.slot() == square.asked_cell() && step.claim.slot().is_some())
            .then_some(Level::TwoGivens);
    }
    let is_settled = board.known.iter().all(Option::is_some);
    is_settled
        .then_some(&steps)?
        .iter()
        .try_fold(Level::Lines, |hardest, step| Some(hardest.max(level(step)?)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::square::testing::{parse, solve};

    /// The slots that whole lines reach from the givens, with or without `S = 3M`.
    fn reach(square: &Square, with_centre: bool) -> usize {
        let mut known: Vec<bool> = square.givens.iter().map(Option::is_some).collect();
        let mut ties: Vec<_> =
            square.lines().iter().map(|line| [&line[..], &[9]].concat()).collect();
        ties.extend(with_centre.then(|| vec![4, 9]));
        while let Some(tie) =
            ties.iter().find(|tie| tie.iter().filter(|&&s| !known[s]).count() == 1)
        {
            tie.iter().for_each(|&slot| known[slot] = true);
        }
        known.iter().filter(|&&known| known).count()
    }

    #[test]
    fn each_puzzle_needs_the_rules_of_its_level_and_has_its_kind_of_number() {
        let mut random = Random::new(8);
        for (level, kind) in Level::ALL.into_iter().flat_map(|l| Kind::ALL.map(|k| (l, k))) {
            for _ in 0..5 {
                let text = generate(level, kind, Lang::Fr, &mut random);
                let square = parse(&text);
                let is_full = [false, true].map(|with_centre| reach(&square, with_centre) == 10);
                assert_eq!(is_full, [level == Level::Lines, level <= Level::Centre], "{text}");
                let mark = ["", "-", ",", "/", "x"][kind as usize];
                assert!(text["magique".len()..].contains(mark), "{text}");
                let findings = solve(&square).0;
                let free =
                    usize::from(kind == Kind::Expression) + usize::from(level == Level::TwoGivens);
                assert_eq!(findings.family.map_or(0, |family| family.free), free, "{text}");
                if level == Level::TwoGivens && kind != Kind::Expression {
                    assert_eq!(findings.answers.listed.len(), 1, "{text}");
                }
            }
        }
    }

    #[test]
    fn a_seed_gives_the_same_numbers_in_both_languages() {
        let text = |lang| generate(Level::Lemmas, Kind::Decimal, lang, &mut Random::new(3));
        assert_eq!(text(Lang::En).replace("magic", "magique").replace('.', ","), text(Lang::Fr));
    }
}
