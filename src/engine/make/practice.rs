//! Puzzles that need the technique of one lesson, and none that comes after it.

use crate::{
    cryptarithm::{
        derive::difficulty,
        generate::practice,
        notation,
        proof::{Lesson, Proof, Rule, in_order},
    },
    engine::explain,
    explanation::Grade,
    paused::pause,
    random::Random,
};

/// The lesson at the top of the ladder, which asks questions and has no technique of its own.
pub const CONTEST: &str = "contest";
/// In claims. Longer reasonings would be a test of patience.
const MOST_EFFORT: u32 = 120;
/// Some techniques come up rarely, so one puzzle may take many draws.
const MOST_DRAWS: usize = 300;

pub async fn draw(lesson: &str, random: &mut Random) -> Option<String> {
    let style = random.below(3);
    // The lessons before these work only on additions.
    let has_products = [Lesson::PlaceValue.id(), Lesson::Factors.id(), CONTEST].contains(&lesson);
    for _ in 0..MOST_DRAWS {
        let drawn = match lesson {
            CONTEST => practice::question(style, random),
            _ => practice::puzzle(random),
        };
        pause().await;
        let Some(text) = drawn.filter(|it| !it.contains(['*', '×']) || has_products) else {
            continue;
        };
        let puzzle = notation::read(&text).ok()?;
        let reasoning = explain::reason(puzzle, explain::Task::default(), Grade::Medium).await;
        if reasoning.proof.is_ok_and(|proof| suits(&proof, lesson)) {
            return Some(text);
        }
    }
    None
}

fn suits(proof: &Proof, lesson: &str) -> bool {
    let Some(needs) = difficulty(proof) else { return false };
    let is_taught =
        if lesson == CONTEST { !lists_multiples(proof) } else { needs.lesson.id() == lesson };
    is_taught && needs.grade <= Grade::Medium && needs.effort <= MOST_EFFORT
}

/// To list the multiples of a large number is a computer's way, and no lesson's.
pub fn lists_multiples(proof: &Proof) -> bool {
    in_order(&proof.deductions)
        .iter()
        .any(|it| [Rule::ShortList, Rule::Condition].contains(&it.rule))
}
