//! Improves a puzzle by giving digits: the fewest that make it unique, or one that makes it easier.

use std::rc::Rc;

use super::{
    Event, Workshop,
    grading::{Difficulty, difficulty},
    pause,
};
use crate::{
    cryptarithm::{
        generate::givens::{Given, Singling, text_with},
        puzzle::{Cryptarithm, DigitSet},
        search::{Halt, Method, SLICE, Search},
        words::solutions::making::{self as words, Advice},
    },
    explanation::Grade,
};

const MOST_SOLUTIONS: usize = 20_000;
const MOST_SEARCH_SLICES: usize = 10_000;
/// Solutions sorted by a digit, over all the sets of givens tried.
const MOST_SINGLING: usize = 30_000_000;
const SINGLING_A_SLICE: usize = 100_000;
const MOST_SUGGESTIONS: usize = 6;

pub async fn make(workshop: Rc<Workshop>, puzzle: Cryptarithm) {
    let advice = advise(&workshop, &puzzle).await;
    workshop.send(Event::Note(words::advice(advice, workshop.lang)));
}

async fn advise(workshop: &Workshop, puzzle: &Cryptarithm) -> Advice {
    // Givens chosen outright, while the solutions are too many to prove which are fewest.
    let (mut chosen, mut domains) = (Vec::<Given>::new(), puzzle.domains());
    loop {
        let Some(solutions) = solutions(puzzle, &domains).await else { return Advice::TooSlow };
        match &solutions[..] {
            [] => return Advice::NoSolution,
            [only] if chosen.is_empty() => return make_easier(workshop, puzzle, only).await,
            _ => {}
        }
        let mut singling = Singling::new(&solutions);
        let (mut sets, mut work) = (Vec::<Vec<Given>>::new(), 0);
        while solutions.len() <= MOST_SOLUTIONS
            && work < MOST_SINGLING
            && sets.len() < MOST_SUGGESTIONS
            && sets.first().is_none_or(|first| first.len() == singling.size())
        {
            let before = work;
            work += (solutions.len() + 100) * singling.size();
            sets.extend(singling.try_next());
            if work / SINGLING_A_SLICE > before / SINGLING_A_SLICE {
                pause().await;
            }
        }
        for set in &sets {
            let text = text_with(puzzle, &[&chosen[..], set].concat());
            let grade = difficulty(&text).await.grade;
            workshop.send(Event::Made(text, Some(grade)));
        }
        match (sets.first(), singling.rarest()) {
            (Some(set), _) if chosen.is_empty() => return Advice::Fewest(set.len()),
            (Some(set), _) => return Advice::Enough(chosen.len() + set.len()),
            (None, None) => return Advice::TooSlow,
            (None, Some((unknown, digit))) => {
                chosen.push((unknown, digit));
                domains[unknown] = DigitSet::only(digit);
            }
        }
    }
}

/// All of them, or one more than the most that are kept. Nothing if the search cannot tell.
async fn solutions(puzzle: &Cryptarithm, domains: &[DigitSet]) -> Option<Vec<Vec<u8>>> {
    let (mut search, mut solutions) = (Search::new(puzzle, domains, Method::Fast), Vec::new());
    for _ in 0..MOST_SEARCH_SLICES {
        let mut fuel = SLICE;
        while solutions.len() <= MOST_SOLUTIONS {
            match search.next(puzzle, &mut fuel) {
                Halt::Solution => solutions.push(search.digits().to_vec()),
                Halt::OutOfFuel => break,
                Halt::Finished => return search.limit().is_none().then_some(solutions),
            }
        }
        if solutions.len() > MOST_SOLUTIONS {
            return Some(solutions);
        }
        pause().await;
    }
    None
}

async fn make_easier(workshop: &Workshop, puzzle: &Cryptarithm, solution: &[u8]) -> Advice {
    let original = difficulty(&workshop.task.text).await;
    if original.grade == Grade::Easy {
        return Advice::AlreadyEasy;
    }
    let mut easier = Vec::new();
    for (unknown, &digit) in solution.iter().enumerate() {
        workshop.progress.set((1000 * unknown / solution.len()) as u32);
        let text = text_with(puzzle, &[(unknown, digit)]);
        let difficulty = difficulty(&text).await;
        easier.extend((difficulty < original).then_some((difficulty, text)));
    }
    easier.sort_by_key(|entry| entry.0);
    let advice = if easier.is_empty() { Advice::NoneEasier } else { Advice::Easier };
    for (Difficulty { grade, .. }, text) in easier.into_iter().take(MOST_SUGGESTIONS) {
        workshop.send(Event::Made(text, Some(grade)));
    }
    advice
}
