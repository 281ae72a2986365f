//! So many puzzles of a kind and a level, from a seed.

use std::rc::Rc;

use super::{
    Event, Kind, Workshop,
    grading::difficulty_up_to,
    identity, pause, practice,
    recipe::{Recipe, Setting, Subject},
};
use crate::{
    cryptarithm::{
        generate::{
            additions::Additions, beginner, givens, missing, themes, vocabulary::Vocabulary,
        },
        notation,
        search::{self, Halt, Method, SLICE},
    },
    engine::explain,
    explanation::Grade,
    language::Lang,
    random::Random,
    square::generate::{Numbers, generate, large},
    text::making as text,
};

/// Draws in a row that may give nothing new before the kind is taken to be exhausted.
const MOST_MISSES: u32 = 200;
/// With more givens than this, little of a puzzle is left.
const MOST_GIVENS: usize = 3;

pub async fn make(workshop: Rc<Workshop>) {
    let (task, lang) = (&workshop.task, workshop.lang);
    let mut random = Random::new(task.seed.into());
    let (kind, level) = match task.kind {
        Kind::Recipe(it) if it.subject == Subject::WordSums => (Kind::Letters, it.level()),
        kind => (kind, task.level),
    };
    let mut additions = Vec::new();
    if kind == Kind::Letters && level != Grade::Easy {
        additions = themed_additions(level, lang, &mut random).await;
    }
    let mut known = Vec::new();
    for text in &task.known {
        known.push(identity::of(text));
        pause().await;
    }
    let (mut made, mut misses) = (0, 0);
    while made < task.count {
        let text = match kind {
            Kind::MissingDigits => Some(missing::at_level(level, &mut random)),
            Kind::Practice => practice::draw(&task.text, &mut random).await,
            Kind::Square(it) => Some(generate(level, Numbers::usual(it, level), lang, &mut random)),
            Kind::Recipe(recipe) => with_numbers(recipe, lang, &mut random).await,
            _ if level == Grade::Easy => for_a_beginner(lang, &mut random).await,
            _ => match additions.pop() {
                Some(text) => at_level(text, level, &mut random).await,
                None => None,
            },
        };
        misses += 1;
        // Games come one at a time, where an old sum with other givens is a new puzzle.
        let identity = |text: &String| match task.kind {
            Kind::Recipe(_) => identity::of(text),
            _ => vec![text.clone()],
        };
        let text = text.map(|text| (identity(&text), text));
        if let Some((identity, text)) = text.filter(|it| !known.contains(&it.0)) {
            workshop.send(Event::Made(text, (kind != Kind::Practice).then_some(level)));
            known.push(identity);
            (made, misses) = (made + 1, 0);
            workshop.progress.set((1000 * u64::from(made) / u64::from(task.count)) as u32);
        } else if misses == MOST_MISSES {
            return workshop.send(Event::Note(text::ran_short(lang).into()));
        }
        pause().await;
    }
}

async fn with_numbers(recipe: Recipe, lang: Lang, random: &mut Random) -> Option<String> {
    let get = |setting| recipe.get(setting);
    let digits = get(Setting::Digits) as u32;
    match recipe.subject {
        Subject::WordSums => None,
        Subject::Addition | Subject::Subtraction => {
            let carries = get(Setting::Carries)..=get(Setting::Carries);
            let subtracts = recipe.subject == Subject::Subtraction;
            let shape = missing::Sum { digits, terms: 2, carries, subtracts, is_dense: false };
            Some(missing::sum(&shape, random))
        }
        Subject::Product => {
            let text = missing::product(digits, get(Setting::MultiplierDigits) as u32, random)?;
            (difficulty_up_to(&text, Grade::Medium).await.grade <= Grade::Medium).then_some(text)
        }
        Subject::Multiple => {
            let text = missing::multiple(digits, get(Setting::Divisor), lang, random)?;
            let puzzle = notation::read(&text).ok()?;
            let proof =
                explain::reason(puzzle, explain::Task::default(), Grade::Expert).await.proof;
            let proof = proof.ok().filter(|it| !practice::lists_multiples(it))?;
            proof.deductions.iter().all(|it| it.cases.is_empty()).then_some(text)
        }
        Subject::Square(kind) => {
            let is_plain = get(Setting::Denominators) + get(Setting::Brackets) == 0;
            let numbers = Numbers { kind, largest: get(Setting::Largest) as i64, is_plain };
            Some(generate(recipe.level(), numbers, lang, random))
        }
        Subject::LargeSquare => {
            large::draw(get(Setting::Largest), get(Setting::EmptyCells), lang, random)
        }
    }
}

async fn for_a_beginner(lang: Lang, random: &mut Random) -> Option<String> {
    let themes = themes::all(lang);
    let words: Vec<_> = themes[random.below(themes.len())].words.split(' ').collect();
    let text = beginner::sum(&words, random)?;
    (difficulty_up_to(&text, Grade::Easy).await.grade == Grade::Easy).then_some(text)
}

/// Shuffled, with those likeliest to suit the level last.
async fn themed_additions(level: Grade, lang: Lang, random: &mut Random) -> Vec<String> {
    let mut all = Vec::new();
    for terms in if level == Grade::Expert { [2, 3] } else { [3, 2] } {
        let first = all.len();
        for theme in themes::all(lang) {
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
