//! What a teacher asks for: a subject, and the numbers that go with it.

// Only the page writes recipes.
#![cfg_attr(not(any(target_arch = "wasm32", test, fuzzing)), allow(dead_code))]

use serde::{Deserialize, Serialize};

use super::LEVELS;
use crate::{explanation::Grade, square::generate::Kind as Numbers};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Subject {
    WordSums,
    Addition,
    Subtraction,
    Product,
    /// A number with digits missing, which is a multiple of another.
    Multiple,
    Square(Numbers),
    LargeSquare,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    /// A rank in [`LEVELS`].
    Level,
    Digits,
    Carries,
    MultiplierDigits,
    Divisor,
    /// No cell is further from 0.
    Largest,
    /// 1 if there are several.
    Denominators,
    /// 1 if cells have two terms, so that taking one away needs a bracket.
    Brackets,
    EmptyCells,
}

const SETTINGS: usize = Setting::EmptyCells as usize + 1;

/// With the values that it may take, the usual one, and the easiest first.
pub type Dial = (Setting, &'static [u16], u16);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Recipe {
    pub subject: Subject,
    values: [u16; SETTINGS],
}

/// Links hold these names.
pub const SUBJECTS: [(&str, Subject); 11] = [
    ("words", Subject::WordSums),
    ("addition", Subject::Addition),
    ("subtraction", Subject::Subtraction),
    ("product", Subject::Product),
    ("multiple", Subject::Multiple),
    ("whole", Subject::Square(Numbers::Small)),
    ("negative", Subject::Square(Numbers::Negative)),
    ("decimal", Subject::Square(Numbers::Decimal)),
    ("fraction", Subject::Square(Numbers::Fraction)),
    ("expression", Subject::Square(Numbers::Expression)),
    ("4x4", Subject::LargeSquare),
];

impl Subject {
    /// The first is the one that sets three levels apart.
    pub fn dials(self) -> &'static [Dial] {
        use Setting::*;
        const LEVEL: Dial = (Level, &[0, 1, 2, 3], 0);
        match self {
            Self::WordSums => &[LEVEL],
            Self::Addition | Self::Subtraction => {
                &[(Carries, &[0, 1, 2, 3, 4], 1), (Digits, &[2, 3, 4, 5, 6], 3)]
            }
            Self::Product => &[(Digits, &[2, 3, 4], 3), (MultiplierDigits, &[1, 2], 1)],
            Self::Multiple => &[(Divisor, &[9, 18, 11], 9), (Digits, &[4, 5, 6], 4)],
            Self::Square(Numbers::Small) => &[LEVEL, (Largest, &[10, 20, 50, 100, 1000], 20)],
            Self::Square(Numbers::Negative) => &[LEVEL, (Largest, &[10, 20, 50, 100], 10)],
            Self::Square(Numbers::Decimal) => &[LEVEL, (Largest, &[2, 10, 100], 10)],
            Self::Square(Numbers::Fraction) => &[LEVEL, (Denominators, &[0, 1], 0)],
            Self::Square(Numbers::Expression) => &[LEVEL, (Brackets, &[0, 1], 0)],
            Self::LargeSquare => &[(EmptyCells, &[4, 5, 6, 7], 5), (Largest, &[16, 50, 100], 16)],
        }
    }
}

impl Recipe {
    pub fn usual(subject: Subject) -> Self {
        let mut values = [0; SETTINGS];
        subject.dials().iter().for_each(|dial| values[dial.0 as usize] = dial.2);
        Self { subject, values }
    }

    pub fn get(&self, setting: Setting) -> usize {
        self.values[setting as usize].into()
    }

    pub fn level(&self) -> Grade {
        LEVELS[self.get(Setting::Level)]
    }

    /// Carries need columns, so either of the two may move the other.
    pub fn with(mut self, setting: Setting, value: u16) -> Self {
        self.values[setting as usize] = value;
        // Nothing can be borrowed for the first digit.
        let spare = u16::from(self.subject == Subject::Subtraction);
        let [digits, carries] = [Setting::Digits, Setting::Carries].map(|it| it as usize);
        match setting {
            Setting::Carries => self.values[digits] = self.values[digits].max(value + spare),
            Setting::Digits => self.values[carries] = self.values[carries].min(value - spare),
            _ => {}
        }
        self
    }

    /// Three that get harder, and the rank of this one among them.
    pub fn three_levels(self) -> ([Self; 3], usize) {
        let (setting, values, _) = self.subject.dials()[0];
        let own = values.iter().position(|&it| usize::from(it) == self.get(setting)).unwrap_or(0);
        let first = own.saturating_sub(1).min(values.len() - 3);
        ([0, 1, 2].map(|rank| self.with(setting, values[first + rank])), own - first)
    }

    /// `addition.1.3`
    pub fn write(&self) -> String {
        let name = SUBJECTS.iter().find(|it| it.1 == self.subject).map_or("", |it| it.0);
        let values = self.subject.dials().iter().map(|dial| format!(".{}", self.get(dial.0)));
        name.to_owned() + &String::from_iter(values)
    }

    pub fn read(text: &str) -> Option<Self> {
        let mut words = text.split('.');
        let name = words.next()?;
        let subject = SUBJECTS.iter().find(|it| it.0 == name)?.1;
        subject.dials().iter().try_fold(Self::usual(subject), |recipe, &(setting, values, _)| {
            let value = words.next()?.parse().ok().filter(|it| values.contains(it))?;
            Some(recipe.with(setting, value))
        })
    }
}
