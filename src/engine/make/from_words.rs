//! Additions from a list of words, or from the names of numbers.

use std::{collections::BTreeSet, rc::Rc};

use super::{
    Event, Kind, Workshop,
    grading::{Difficulty, UNEXPLAINED, difficulty_up_to},
    pause,
};
use crate::{
    cryptarithm::{
        generate::{
            additions::{Additions, TERMS},
            list,
            vocabulary::{Entry, MAX_WORDS, Vocabulary},
        },
        search::{Halt, SLICE},
        words::{numerals, solutions::making as words},
    },
    explanation::Grade,
    paused::Paused,
    refusal::Refusal,
    text::making as text,
};

const WORDS_READ_A_SLICE: usize = 200;

pub fn start(workshop: Rc<Workshop>) -> Result<impl Future<Output = ()>, Refusal> {
    let (task, lang) = (&workshop.task, workshop.lang);
    let refuse = |kind: &str, message| Refusal { kind: kind.into(), message, ..Refusal::default() };
    let [fewest, most] = task.terms;
    if !TERMS.contains(&fewest) || !(fewest..=*TERMS.end()).contains(&most) {
        return Err(refuse("bad-terms", text::bad_terms(lang, *TERMS.end())));
    } else if list::most_words(&task.text) > MAX_WORDS {
        return Err(refuse("too-many-words", text::too_many_words(lang, MAX_WORDS as u64)));
    }
    let mut vocabulary = Vocabulary::default();
    let result = match task.result.trim() {
        word if word.is_empty() || task.kind == Kind::TrueInWords => None,
        word => Some(
            (vocabulary.weigh(&list::joined(word), 0))
                .map_err(|flaw| refuse("bad-result", words::unusable_result(word, flaw, lang)))?,
        ),
    };
    Ok(make(workshop, vocabulary, result))
}

async fn make(workshop: Rc<Workshop>, mut vocabulary: Vocabulary, result: Option<Entry>) {
    let (task, lang) = (&workshop.task, workshop.lang);
    if task.kind == Kind::TrueInWords {
        for number in (1..=100).chain([1000]) {
            vocabulary.add(&numerals::spell(number, lang).unwrap_or_default(), number);
        }
        vocabulary.unusable.clear();
    } else {
        let list = list::read(&task.text, task.columns.as_deref());
        words::reading(&list, lang).into_iter().for_each(|note| workshop.send(Event::Note(note)));
        if !list.columns.is_empty() {
            workshop.send(Event::Columns(list.columns));
        }
        for (read, word) in list.words.iter().enumerate() {
            vocabulary.add(word, 0);
            if read % WORDS_READ_A_SLICE == WORDS_READ_A_SLICE - 1 {
                pause().await;
            }
        }
    }
    vocabulary.finish();
    for note in words::unusable(&vocabulary.unusable, lang) {
        workshop.send(Event::Note(note));
    }
    let ([fewest, most], usable) = (task.terms, vocabulary.entries.len());
    let needed = fewest + u32::from(result.is_none());
    if usable < needed as usize {
        return workshop.send(Event::Note(text::too_few_words(lang, needed, usable)));
    }
    let mut stream = Stream {
        additions: Additions::new(vocabulary.entries, result, fewest..=most, task.method),
        is_searching: true,
        made: Vec::new(),
        to_grade: BTreeSet::new(),
        graded: 0,
        grading: None,
    };
    while stream.search(&workshop) | stream.grade(&workshop) {
        pause().await;
    }
}

/// Searching and grading take turns, so that neither waits for the other to end.
struct Stream {
    additions: Additions,
    is_searching: bool,
    /// Every puzzle made, if grades are wanted.
    made: Vec<String>,
    /// Each by its rank, with the ceiling of its next try. All get a quick try before any gets a full
    /// one, so that the easiest are known first.
    to_grade: BTreeSet<(Grade, usize)>,
    grading: Option<(Grade, usize, Paused<Difficulty>)>,
    graded: usize,
}

impl Stream {
    /// Does a slice of work, and says whether more is left.
    fn search(&mut self, workshop: &Workshop) -> bool {
        let mut fuel = SLICE;
        while self.is_searching {
            let verdicts = self.additions.verdicts;
            let note = match self.additions.next(&mut fuel) {
                Halt::OutOfFuel => break,
                Halt::Solution if verdicts.unique < workshop.task.count.into() => {
                    let text = self.additions.text();
                    if workshop.task.graded {
                        self.to_grade.insert((Grade::Easy, self.made.len()));
                        self.made.push(text.clone());
                    }
                    workshop.send(Event::Made(text, None));
                    continue;
                }
                Halt::Solution => Some(text::stopped_at(workshop.lang, workshop.task.count.into())),
                Halt::Finished => (verdicts.unique == 0)
                    .then(|| words::nothing_found(self.additions.verdicts, workshop.lang)),
            };
            note.into_iter().for_each(|note| workshop.send(Event::Note(note)));
            self.is_searching = false;
        }
        let searched = if self.is_searching { self.additions.progress() as usize } else { 1000 };
        workshop.progress.set((searched * (self.graded + 1) / (self.made.len() + 1)) as u32);
        self.is_searching
    }

    fn grade(&mut self, workshop: &Workshop) -> bool {
        let start = |(ceiling, rank): (Grade, usize)| {
            let text = self.made[rank].clone();
            (ceiling, rank, Paused::new(async move { difficulty_up_to(&text, ceiling).await }))
        };
        let Some((ceiling, rank, mut grading)) =
            self.grading.take().or_else(|| self.to_grade.pop_first().map(start))
        else {
            return false;
        };
        match grading.resume() {
            None => self.grading = Some((ceiling, rank, grading)),
            Some(UNEXPLAINED) if ceiling != Grade::Expert => {
                self.to_grade.insert((
                    if ceiling == Grade::Easy { Grade::Medium } else { Grade::Expert },
                    rank,
                ));
            }
            Some(Difficulty { grade, effort, .. }) => {
                workshop.send(Event::Graded(rank as u32, grade, effort));
                self.graded += 1;
            }
        }
        true
    }
}
