//! Makes 3×3 puzzles of a given level and kind of number.

pub mod large;

use serde::{Deserialize, Serialize};

use super::{
    derive::forced,
    notation,
    proof::{Claim, Step, Tier},
    puzzle::{GENERAL_FORM, Law, Number, Square, Value},
};
use crate::{explanation::Grade, language::Lang, random::Random, text::square as text};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Kind {
    Small,
    Negative,
    Decimal,
    Fraction,
    Expression,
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

/// The numbers of a square, as a teacher chooses them.
#[derive(Clone, Copy, Debug)]
pub struct Numbers {
    pub kind: Kind,
    /// No number is further from 0. Fractions and expressions have sizes of their own.
    pub largest: i64,
    /// Fractions have one denominator, and an expression one term, so that none needs a bracket.
    pub is_plain: bool,
}

impl Numbers {
    pub fn usual(kind: Kind, level: Grade) -> Self {
        let largest = if kind == Kind::Decimal { 10 } else { 20 };
        Self { kind, largest, is_plain: level == Grade::Easy }
    }
}

/// The text of a new puzzle. The language sets its keywords and its decimal mark, not its numbers.
///
/// | Level | What it needs |
/// |---|---|
/// | easy | whole lines |
/// | medium | the sum is three times the centre |
/// | hard | a mean, or two crossing lines |
/// | expert | the same, to find the `?` from two givens while the rest stays free |
pub fn generate(level: Grade, numbers: Numbers, lang: Lang, random: &mut Random) -> String {
    loop {
        let Some(cells) = full_square(numbers, random) else { continue };
        let mut square = Square::empty(3);
        square.letters = vec!["x".to_owned()];
        square.style.decimal_mark = (numbers.kind == Kind::Decimal)
            .then(|| text::decimal_mark(lang).chars().next().unwrap_or('.'));
        let mut order: Vec<usize> = (0..9).collect();
        random.shuffle(&mut order);
        let count = match level {
            Grade::Easy => 4 + random.below(2),
            Grade::Medium | Grade::Hard => 3,
            Grade::Expert => 2,
        };
        order[..count].iter().for_each(|&cell| square.givens[cell] = Some(cells[cell].clone()));
        square.asked.extend((level == Grade::Expert).then_some(order[count]));
        let givens = Vec::from_iter(square.givens.iter().flatten());
        if show(&givens, numbers) && level_of(&square) == Some(level) {
            return notation::print(&square, lang == Lang::Fr);
        }
    }
}

/// Whether the givens show the kind of number.
fn show(givens: &[&Value], Numbers { kind, is_plain, .. }: Numbers) -> bool {
    let constants = || givens.iter().map(|it| &it.constant);
    let fractions = || constants().filter(|it| !it.is_whole());
    match kind {
        Kind::Small => true,
        Kind::Negative => constants().any(Number::is_negative),
        Kind::Fraction if !is_plain => {
            fractions().any(|one| fractions().any(|other| other.denominator() != one.denominator()))
        }
        Kind::Decimal | Kind::Fraction => fractions().next().is_some(),
        Kind::Expression => givens.iter().any(|it| it.number().is_none()),
    }
}

/// Nine different cells, which are positive unless the kind is about signs or brackets.
fn full_square(numbers: Numbers, random: &mut Random) -> Option<Vec<Value>> {
    let Numbers { kind, largest, is_plain } = numbers;
    let mut draw = |least: i64, most: i64| least + random.below((most - least + 1) as usize) as i64;
    // The cells are whole numbers up to `most`, divided by `unit`.
    let (most, unit) = match kind {
        Kind::Small | Kind::Negative => (largest, 1),
        Kind::Decimal => (10 * largest, 10),
        Kind::Fraction if is_plain => (20, [5, 7, 11][draw(0, 2) as usize]),
        Kind::Fraction => (20, [4, 6, 8, 10, 12][draw(0, 4) as usize]),
        Kind::Expression => (15, 1),
    };
    let is_signed = kind == Kind::Negative || kind == Kind::Expression && !is_plain;
    let centre = if is_signed { draw(-most / 3, most / 4) } else { draw(most / 3, 3 * most / 4) };
    let amounts = [centre, draw(-most / 3, most / 3), draw(-most / 3, most / 3)];
    let (constants, slopes) = match kind {
        Kind::Expression if is_plain => ([0; 3], amounts),
        Kind::Expression => (amounts, [draw(1, 3), draw(-1, 1), draw(-1, 1)]),
        _ => (amounts, [0; 3]),
    };
    let mix = |form: &[i64; 3], amounts: [i64; 3]| (0..3).map(|i| form[i] * amounts[i]).sum();
    let cell = |form: &[i64; 3]| {
        let size: i64 = mix(form, amounts);
        let keeps_its_denominator = kind != Kind::Fraction || !is_plain || size % unit != 0;
        let constant = &Number::of(mix(form, constants)) / &Number::of(unit);
        (size.abs() <= most && (is_signed || size > 0) && keeps_its_denominator)
            .then(|| Value::new(constant, vec![Number::of(mix(form, slopes))]))
    };
    let cells: Vec<Value> = GENERAL_FORM[..9].iter().map(cell).collect::<Option<_>>()?;
    let is_fit = |(index, cell): (usize, &Value)| {
        let is_label = *cell == Law::Sum.letter(0);
        !cells[..index].contains(cell) && !is_label
    };
    cells.iter().enumerate().all(is_fit).then_some(cells)
}

/// The level of a puzzle that the givens settle. Reasoning always takes the easiest rule that
/// applies, so the hardest rule of a proof is one that cannot be done without.
pub fn level_of(square: &Square) -> Option<Grade> {
    let (board, steps) = forced(square);
    let level = |step: &Step| {
        let Claim::Find(rule, ..) = &step.claim else { return None };
        Some(match rule.tier() {
            Tier::Lines => Grade::Easy,
            Tier::Centre => Grade::Medium,
            Tier::Lemmas => Grade::Hard,
            Tier::Algebra => return None,
        })
    };
    if square.givens.iter().flatten().count() == 2 {
        let last = steps.iter().position(|step| step.claim.slot() == square.asked_cell())?;
        let hardest =
            steps[..=last].iter().map(level).collect::<Option<Vec<_>>>()?.into_iter().max();
        return (hardest == Some(Grade::Hard)).then_some(Grade::Expert);
    }
    let is_settled = board.known.iter().all(Option::is_some);
    is_settled
        .then_some(&steps)?
        .iter()
        .try_fold(Grade::Easy, |hardest, step| Some(hardest.max(level(step)?)))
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
        for (level, kind) in [Grade::Easy, Grade::Medium, Grade::Hard, Grade::Expert]
            .into_iter()
            .flat_map(|l| Kind::ALL.map(|k| (l, k)))
        {
            for _ in 0..5 {
                let text = generate(level, Numbers::usual(kind, level), Lang::Fr, &mut random);
                let square = parse(&text);
                let is_full = [false, true].map(|with_centre| reach(&square, with_centre) == 10);
                assert_eq!(is_full, [level == Grade::Easy, level <= Grade::Medium], "{text}");
                let mark = ["", "-", ",", "/", "x"][kind as usize];
                assert!(text["magique".len()..].contains(mark), "{text}");
                let findings = solve(&square).0;
                let free =
                    usize::from(kind == Kind::Expression) + usize::from(level == Grade::Expert);
                assert_eq!(findings.family.map_or(0, |family| family.free), free, "{text}");
                if level == Grade::Expert && kind != Kind::Expression {
                    assert_eq!(findings.answers.listed.len(), 1, "{text}");
                }
            }
        }
    }

    #[test]
    fn a_seed_gives_the_same_numbers_in_both_languages() {
        let text = |lang| {
            generate(
                Grade::Hard,
                Numbers::usual(Kind::Decimal, Grade::Hard),
                lang,
                &mut Random::new(3),
            )
        };
        assert_eq!(text(Lang::En).replace("magic", "magique").replace('.', ","), text(Lang::Fr));
    }
}
