//! So many puzzles of a kind and a level, from a seed.

use std::rc::Rc;

use super::{Event, Kind, Workshop, grading::difficulty_up_to, pause, practice};
use crate::{
    cryptarithm::{
        generate::{
            additions::Additions, beginner, givens, missing, themes, vocabulary::Vocabulary,
        },
        notation,
        search::{self, Halt, Method, SLICE},
    },
    explanation::Grade,
    language::Lang,
    random::Random,
    square,
    text::making as text,
};

/// Draws in a row that may give nothing new before the kind is taken to be exhausted.
const MOST_MISSES: u32 = 200;
/// With more givens than this, little of a puzzle is left.
const MOST_GIVENS: usize = 3;

pub async fn make(workshop: Rc<Workshop>) {
    let (task, lang) = (&workshop.task, workshop.lang);
    let mut random = Random::new(task.seed.into());
    let mut additions = Vec::new();
    if task.kind == Kind::Letters && task.level != Grade::Easy {
        additions = themed_additions(&workshop, &mut random).await;
    }
    let (mut made, mut misses) = (Vec::new(), 0);
    while made.len() < task.count as usize {
        let text = match task.kind {
            Kind::MissingDigits => Some(missing::sum(task.level, &mut random)),
            Kind::Practice => practice::draw(&task.text, &mut random).await,
            Kind::Square(numbers) => {
                let level = square::generate::Level::ALL[task.level as usize];
                Some(square::generate::generate(level, numbers, lang, &mut random))
            }
            _ if task.level == Grade::Easy => for_a_beginner(lang, &mut random).await,
            _ => match additions.pop() {
                Some(text) => at_level(text, task.level, &mut random).await,
                None => None,
            },
        };
        misses += 1;
        if let Some(text) = text.filter(|text| !made.contains(text)) {
            workshop.send(Event::Made(
                text.clone(),
                (task.kind != Kind::Practice).then_some(task.level),
            ));
            made.push(text);
            workshop.progress.set((1000 * made.len() as u64 / u64::from(task.count)) as u32);
            misses = 0;
        } else if misses == MOST_MISSES {
            return workshop.send(Event::Note(text::ran_short(lang).into()));
        }
        pause().await;
    }
}

async fn for_a_beginner(lang: Lang, random: &mut Random) -> Option<String> {
    let themes = themes::all(lang);
    let words: Vec<_> = themes[random.below(themes.len())].words.split(' ').collect();
    let text = beginner::sum(&words, random)?;
    (difficulty_up_to(&text, Grade::Easy).await.grade == Grade::Easy).then_some(text)
}

/// Shuffled, with those likeliest to suit the level last.
async fn themed_additions(workshop: &Workshop, random: &mut Random) -> Vec<String> {
    let mut all = Vec::new();
    for terms in if workshop.task.level == Grade::Expert { [2, 3] } else { [3, 2] } {
        let first = all.len();
        for theme in themes::all(workshop.lang) {
            let mut vocabulary = Vocabulary::default();
            theme.words.split(' ').for_each(|word| vocabulary.add(word, 0));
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
        let grade = difficulty_up_to(&text, level).await.grade;
        if grade <= level {
            return (grade == level).then_some(text);
        }
    }
    None
}
