//! So many puzzles of a kind and a level, from a seed.

use std::rc::Rc;

use super::{Desk, Event, Kind, grading::difficulty, pause};
use crate::{
    cryptarithm::{
        generate::{
            additions::Additions,
            givens, missing, themes,
            vocabulary::{self, Vocabulary},
        },
        notation,
        search::{self, Halt, Method, SLICE},
        words::solutions::making as words,
    },
    explanation::Grade,
    random::Random,
    square,
};

/// Draws in a row that may give nothing new before the kind is taken to be exhausted.
const MOST_MISSES: u32 = 200;
/// With more givens than this, little of a puzzle is left.
const MOST_GIVENS: usize = 3;

pub async fn make(desk: Rc<Desk>) {
    let (task, lang) = (&desk.task, desk.lang);
    let mut random = Random::new(task.seed.into());
    let mut additions = Vec::new();
    if task.kind == Kind::Letters {
        additions = themed_additions(&desk, &mut random).await;
    }
    let (mut made, mut misses) = (Vec::new(), 0);
    while made.len() < task.count as usize {
        let text = match task.kind {
            Kind::MissingDigits => Some(missing::sum(task.level, &mut random)),
            Kind::Square(numbers) => {
                let level = square::generate::Level::ALL[task.level as usize];
                Some(square::generate::generate(level, numbers, lang, &mut random))
            }
            _ => match additions.pop() {
                Some(text) => at_level(text, task.level, &mut random).await,
                None => None,
            },
        };
        misses += 1;
        if let Some(text) = text.filter(|text| !made.contains(text)) {
            desk.send(Event::Made(text.clone(), Some(task.level)));
            made.push(text);
            desk.progress.set((1000 * made.len() as u64 / u64::from(task.count)) as u32);
            misses = 0;
        } else if misses == MOST_MISSES {
            return desk.send(Event::Note(words::ran_short(lang)));
        }
        pause().await;
    }
}

/// Shuffled, with those likeliest to suit the level last.
async fn themed_additions(desk: &Desk, random: &mut Random) -> Vec<String> {
    let mut all = Vec::new();
    for terms in if desk.task.level == Grade::Expert { [2, 3] } else { [3, 2] } {
        let first = all.len();
        for theme in 0..themes::COUNT {
            let mut vocabulary = Vocabulary::default();
            vocabulary::split(themes::theme(theme, desk.lang).1)
                .for_each(|word| vocabulary.add(word, 0));
            vocabulary.finish();
            let mut additions =
                Additions::new(vocabulary.entries, None, terms..=terms, Method::Fast);
            loop {
                match additions.next(&mut { SLICE }) {
                    Halt::Solution => all.push(additions.text()),
                    Halt::OutOfFuel => {}
                    Halt::Finished => break,
                }
                pause().await;
            }
        }
        random.shuffle(&mut all[first..]);
    }
    all
}

/// The addition at exactly this level, with a few of its digits given if it is harder.
async fn at_level(text: String, level: Grade, random: &mut Random) -> Option<String> {
    let puzzle = notation::read(&text).ok()?;
    let solution = search::find(&puzzle, &puzzle.domains(), 1, u64::MAX).solutions.pop()?;
    let mut hints: Vec<_> = solution.into_iter().enumerate().collect();
    random.shuffle(&mut hints);
    for given in 0..=MOST_GIVENS.min(hints.len() / 2) {
        let text = givens::text_with(&puzzle, &hints[..given]);
        let (grade, _) = difficulty(&text).await;
        if grade <= level {
            return (grade == level).then_some(text);
        }
    }
    None
}
