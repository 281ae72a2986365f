//! The lessons, in the order in which they are taught.

use crate::{
    engine::make::{Kind, practice::CONTEST},
    explanation::{Grade, Technique},
    language::Lang,
    square::{generate::Kind as Numbers, lesson::Topic},
    text::{exercises as puzzles, lessons as text, square_course},
    web::choices::Tab,
};

type Wording = fn(Lang) -> &'static str;

pub struct Lesson {
    /// What a link calls it.
    pub id: &'static str,
    pub tab: Tab,
    pub title: Wording,
    /// Markup, a paragraph a line.
    pub idea: Wording,
    /// The puzzle that is worked on the board.
    pub example: Wording,
    /// Puzzles to play, one a line.
    pub practice: Wording,
    /// How further exercises are made, if they can be.
    pub more: Option<(Kind, Grade)>,
}

/// The technique of the lesson sets how hard they are.
const DRAWN: Option<(Kind, Grade)> = Some((Kind::Practice, Grade::Easy));

/// A square is written alike in every language, so its topic has the puzzles.
macro_rules! on_squares {
    ($topic:ident, $title:ident, $idea:ident $(, $level:ident)?) => {
        Lesson {
            id: Topic::$topic.id(),
            tab: Tab::Square,
            title: square_course::$title,
            idea: square_course::$idea,
            example: |_| Topic::$topic.example(),
            practice: |_| Topic::$topic.practice(),
            more: [$(Some((Kind::Square(Numbers::Small), Grade::$level)),)? None][0],
        }
    };
}

pub static LESSONS: &[Lesson] = &[
    Lesson {
        id: "carries",
        tab: Tab::Cryptarithm,
        title: text::carries,
        idea: text::carries_idea,
        example: puzzles::carries_example,
        practice: puzzles::carries_practice,
        more: DRAWN,
    },
    Lesson {
        id: "same-letter",
        tab: Tab::Cryptarithm,
        title: text::same_letter,
        idea: text::same_letter_idea,
        example: puzzles::same_letter_example,
        practice: puzzles::same_letter_practice,
        more: DRAWN,
    },
    Lesson {
        id: "twins",
        tab: Tab::Cryptarithm,
        title: text::twins,
        idea: text::twins_idea,
        example: puzzles::twins_example,
        practice: puzzles::twins_practice,
        more: DRAWN,
    },
    Lesson {
        id: "parity",
        tab: Tab::Cryptarithm,
        title: text::parity,
        idea: text::parity_idea,
        example: puzzles::parity_example,
        practice: puzzles::parity_practice,
        more: DRAWN,
    },
    Lesson {
        id: "bounds",
        tab: Tab::Cryptarithm,
        title: text::bounds,
        idea: text::bounds_idea,
        example: puzzles::bounds_example,
        practice: puzzles::bounds_practice,
        more: DRAWN,
    },
    Lesson {
        id: "trials",
        tab: Tab::Cryptarithm,
        title: text::trials,
        idea: text::trials_idea,
        example: puzzles::trials_example,
        practice: puzzles::trials_practice,
        more: DRAWN,
    },
    Lesson {
        id: "relations",
        tab: Tab::Cryptarithm,
        title: text::relations,
        idea: text::relations_idea,
        example: puzzles::relations_example,
        practice: puzzles::relations_practice,
        more: DRAWN,
    },
    Lesson {
        id: "cases",
        tab: Tab::Cryptarithm,
        title: text::cases,
        idea: text::cases_idea,
        example: puzzles::cases_example,
        practice: puzzles::cases_practice,
        more: DRAWN,
    },
    Lesson {
        id: "place-value",
        tab: Tab::Cryptarithm,
        title: text::place_value,
        idea: text::place_value_idea,
        example: puzzles::place_value_example,
        practice: puzzles::place_value_practice,
        more: DRAWN,
    },
    Lesson {
        id: "factors",
        tab: Tab::Cryptarithm,
        title: text::factors,
        idea: text::factors_idea,
        example: puzzles::factors_example,
        practice: puzzles::factors_practice,
        more: DRAWN,
    },
    Lesson {
        id: CONTEST,
        tab: Tab::Cryptarithm,
        title: text::contest,
        idea: text::contest_idea,
        example: puzzles::contest_example,
        practice: puzzles::contest_practice,
        more: DRAWN,
    },
    on_squares!(Lines, lines, lines_idea, Easy),
    on_squares!(Centre, centre, centre_idea, Medium),
    on_squares!(Total, total, total_idea),
    on_squares!(Opposite, opposite, opposite_idea),
    on_squares!(Corner, corner, corner_idea),
    on_squares!(Crossing, crossing, crossing_idea, Hard),
    on_squares!(Givens, givens, givens_idea, Expert),
    on_squares!(Addition, addition, addition_idea),
    on_squares!(GeneralForm, general_form, general_form_idea),
    on_squares!(Combination, combination, combination_idea),
    on_squares!(Pairs, pairs, pairs_idea),
    on_squares!(Symmetry, symmetry, symmetry_idea),
];

pub fn find(id: &str) -> Option<&'static Lesson> {
    LESSONS.iter().find(|lesson| lesson.id == id)
}

/// The lessons on one kind of puzzle.
pub fn ladder(tab: Tab) -> impl Iterator<Item = &'static Lesson> {
    LESSONS.iter().filter(move |lesson| lesson.tab == tab)
}

pub fn teaching(tab: Tab, technique: &Technique) -> Option<&'static Lesson> {
    match tab {
        Tab::Cryptarithm => find(&technique.lesson),
        Tab::Square => find(Topic::teaching(&technique.rule)?.id()),
    }
}

impl Lesson {
    /// Its place on its ladder, from 1.
    pub fn rank(&self) -> usize {
        ladder(self.tab).take_while(|other| other.id != self.id).count() + 1
    }

    pub fn next(&self) -> Option<&'static Self> {
        ladder(self.tab).nth(self.rank())
    }
}
