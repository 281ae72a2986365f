//! Solving a square by hand: what is wrong with the entries, and what to do next.
//!
//! Entries are one text for each cell, empty where the player has written nothing.

use super::{
    check::check,
    derive::{derive, forced},
    notation::{read_entry, token},
    proof::{Board, Claim, Step},
    puzzle::{Fault, Slot, Square, Value},
    search::Search,
    words::{Voice, hints},
};

#[derive(Clone, Debug, PartialEq)]
pub struct Verdict {
    pub is_solved: bool,
    pub is_wrong: bool,
    /// Markup.
    pub text: String,
    /// The cells at fault.
    pub cells: Vec<u32>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Hint {
    /// Where to look, which idea, and the step, as markup.
    pub texts: [String; 3],
    pub cells: Vec<u32>,
    /// The move. An entry that cannot be right is replaced with an empty text.
    pub entry: (usize, String),
}

/// The cells that the player fills: those not given, and those whose letters come to a number.
pub fn open_cells(square: &Square) -> Vec<bool> {
    let letters = (!square.letters.is_empty()).then(|| forced(square).0.letters);
    let is_open = |clue: &Option<Value>| match (clue, &letters) {
        (Some(clue), Some(letters)) => {
            clue.number().is_none() && letters.apply(clue).number().is_some()
        }
        _ => clue.is_none(),
    };
    square.clues()[..square.cell_count()].iter().map(is_open).collect()
}

struct Game<'a> {
    voice: Voice<'a>,
    /// What the givens force.
    truth: Board<'a>,
    open: Vec<bool>,
    /// The givens and the entries.
    cells: Vec<Option<Value>>,
}

fn indices(cells: &[Slot]) -> Vec<u32> {
    cells.iter().map(|&cell| cell as u32).collect()
}

impl<'a> Game<'a> {
    /// An error is an entry that cannot be read, with the reason.
    fn new(voice: Voice<'a>, entries: &[String]) -> Result<Self, (Slot, String)> {
        let square = voice.square;
        let (truth, open) = (forced(square).0, open_cells(square));
        let mut cells = Vec::new();
        for (cell, &is_open) in open.iter().enumerate() {
            let entry = entries.get(cell).map_or("", |entry| entry.trim());
            let value = match entry {
                _ if !is_open => square.givens[cell].clone(),
                "" => None,
                _ => Some(
                    read_entry(square, entry)
                        .map_err(|why| (cell, hints::unreadable(voice, cell, why)))?,
                ),
            };
            cells.push(value.map(|value| truth.letters.apply(&value)));
        }
        Ok(Self { voice, truth, open, cells })
    }

    fn empty(&self) -> Vec<Slot> {
        (0..self.cells.len()).filter(|&cell| self.cells[cell].is_none()).collect()
    }

    /// A broken rule. Lines are held to the true magic sum, and not to that of most lines.
    fn fault(&self) -> Option<Fault> {
        let square = self.voice.square;
        let sum = self.truth.known[square.sum_slot()].as_ref();
        let fails = |(line, total): (usize, Option<Value>)| {
            let (total, sum) = total.zip(sum.cloned())?;
            (total != sum).then_some(Fault::Line(line, total, sum))
        };
        square
            .totals(&self.cells)
            .into_iter()
            .enumerate()
            .find_map(fails)
            .or_else(|| square.fault(&self.cells))
    }

    /// The puzzle with the entries before cell `end` as further givens.
    fn continued(&self, end: Slot) -> Square {
        let mut square = Square { question: None, ..self.voice.square.clone() };
        let is_entered = |cell: Slot| cell < end && self.open[cell] && self.cells[cell].is_some();
        // An entry in a cell like 2n − 9 shows that the player has found n.
        let knows_letters =
            (0..end).any(|cell| is_entered(cell) && self.voice.square.clues()[cell].is_some());
        for (slot, clue) in square.clues().into_iter().enumerate() {
            if is_entered(slot) {
                square.givens[slot] = self.cells[slot].clone();
            } else if let Some(clue) = clue.filter(|_| knows_letters) {
                square.givens[slot] = Some(self.truth.letters.apply(&clue));
            }
        }
        square.asked.retain(|&cell| !is_entered(cell));
        square
    }

    /// An entry that no solution has, or else the first that cannot go with those before it.
    fn wrong_entry(&self) -> Option<Slot> {
        let square = self.voice.square;
        let mut entered =
            (0..self.cells.len()).filter(|&cell| self.open[cell] && self.cells[cell].is_some());
        let differs = |&cell: &Slot| {
            self.truth.known[cell].is_some() && self.truth.known[cell] != self.cells[cell]
        };
        let is_stuck = |end: Slot| {
            let continued = self.continued(end);
            let (board, steps) = forced(&continued);
            let is_parameter = |l: usize| {
                self.truth.letters.is_free(l)
                    && square.clues().iter().flatten().any(|clue| clue.has(l))
            };
            steps.last().is_some_and(Step::is_contradiction)
                || (0..square.letters.len()).any(|l| is_parameter(l) && !board.letters.is_free(l))
                || Search::any(&continued) == Err(true)
        };
        if is_stuck(self.cells.len()) || entered.clone().any(|cell| differs(&cell)) {
            entered.clone().find(differs).or_else(|| entered.find(|&cell| is_stuck(cell + 1)))
        } else {
            None
        }
    }

    /// The `?` is all that is asked where the rest of the square is not forced.
    fn is_answered(&self) -> bool {
        let is_right =
            |cell: Slot| self.cells[cell].is_some() && self.cells[cell] == self.truth.known[cell];
        self.voice.square.asked_cell().is_some_and(is_right)
            && self.truth.known.contains(&None)
            && self.wrong_entry().is_none()
    }

    /// The steps that lead to the next cell.
    fn next_move(&self) -> Option<Hint> {
        let square = self.continued(self.cells.len());
        let voice = Voice { square: &square, ..self.voice };
        let (empty, steps) = (self.empty(), derive(&square, Search::example(&square).as_deref()));
        check(&square, &steps).ok()?;
        let mut board = Board::new(&square);
        let mut told: Vec<(Board, &Step)> = Vec::new();
        let is_ready = |board: &Board, cell: Slot| {
            board.known[cell]
                .as_ref()
                .is_some_and(|value| square.clues()[cell].is_none() || value.number().is_some())
        };
        for step in &steps {
            if empty.iter().any(|&cell| is_ready(&board, cell))
                || (step.claim.slot().is_none() && step.cites.is_empty())
                || !step.cases.is_empty()
            {
                break;
            }
            told.push((board.clone(), step));
            board.apply(&step.claim);
        }
        // A player who has begun does not need the magic sum worked out again.
        if square.givens != self.voice.square.givens && told.len() > 1 {
            told.retain(|(_, step)| !matches!(step.claim, Claim::Find(_, slot, _) if slot == square.sum_slot()));
        }
        let (cell, value) = match empty.iter().find(|&&cell| is_ready(&board, cell)) {
            Some(&cell) => (cell, board.known[cell].clone()?),
            None => {
                let split = steps
                    .last()
                    .and_then(|last| last.claim.slot())
                    .filter(|cell| empty.contains(cell));
                let cell = split.or(empty.first().copied())?;
                told = steps
                    .last()
                    .filter(|_| split.is_some())
                    .map(|last| (board.clone(), last))
                    .into_iter()
                    .collect();
                (cell, Value::of(Search::any(&square).ok()?.swap_remove(cell)))
            }
        };
        let mut cells: Vec<Slot> =
            told.iter().take(1).flat_map(|told| &told.1.cites).map(|cite| cite.0).collect();
        cells.retain(|&slot| slot < square.cell_count());
        cells.extend(
            told.first().is_none_or(|told| told.1.claim.slot() == Some(cell)).then_some(cell),
        );
        let texts =
            hints::for_move(voice, &told, cell, &value, &self.voice.square.show_given(cell));
        Some(Hint { texts, cells: indices(&cells), entry: (cell, token(&voice.show(&value))) })
    }
}

pub fn verdict(voice: Voice, entries: &[String]) -> Verdict {
    let wrong = |text: String, cells: &[Slot]| Verdict {
        is_solved: false,
        is_wrong: true,
        text,
        cells: indices(cells),
    };
    let game = match Game::new(voice, entries) {
        Ok(game) => game,
        Err((cell, why)) => return wrong(why, &[cell]),
    };
    if let Some(fault) = game.fault() {
        let cells = match fault {
            Fault::Line(line, ..) => voice.square.line(line),
            Fault::Cell(_, slot) | Fault::Given(slot) => {
                Vec::from_iter((slot < game.cells.len()).then_some(slot))
            }
        };
        return wrong(voice.fault(&fault, &game.cells), &cells);
    }
    let left = game.empty().len();
    let is_solved = left == 0 || game.is_answered();
    let asked = voice
        .square
        .asked_cell()
        .filter(|&cell| game.cells[cell].is_some() && game.truth.known[cell].is_some());
    if let Some(cell) = asked.filter(|&cell| game.cells[cell] != game.truth.known[cell]) {
        return wrong(hints::for_wrong_entry(voice, cell)[1].clone(), &[cell]);
    }
    let sum = voice.square.totals(&game.cells).into_iter().flatten().next().filter(|_| left == 0);
    let text = hints::progress(voice, is_solved, sum.as_ref(), left);
    Verdict { is_solved, is_wrong: false, text, cells: Vec::new() }
}

/// `None` once the square is solved, or when it has no solution to lead to.
pub fn hint(voice: Voice, entries: &[String]) -> Option<Hint> {
    let erase = |cell: Slot| Hint {
        texts: hints::for_wrong_entry(voice, cell),
        cells: indices(&[cell]),
        entry: (cell, String::new()),
    };
    match Game::new(voice, entries) {
        Err((cell, _)) => Some(erase(cell)),
        Ok(_) if Search::any(voice.square) == Err(true) => None,
        Ok(game) if game.is_answered() => None,
        Ok(game) => game.wrong_entry().map(erase).or_else(|| game.next_move()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        language::Lang,
        random::Random,
        square::testing::{parse, random_puzzle, rounds},
    };

    fn entries(text: &str) -> Vec<String> {
        text.split(' ').map(|entry| entry.replace('*', "")).collect()
    }

    fn judge(puzzle: &str, entered: &str) -> (Verdict, Option<Hint>) {
        let voice = Voice { square: &parse(puzzle), lang: Lang::En };
        (verdict(voice, &entries(entered)), hint(voice, &entries(entered)))
    }

    #[test]
    fn any_valid_solution_is_accepted() {
        for entered in ["8 1 6 3 * 7 4 9 2", "2 7 6 9 * 1 4 3 8"] {
            let (verdict, hint) = judge("magic * * * | * 5 * | * * *; numbers 1..9", entered);
            assert!(verdict.is_solved && hint.is_none());
        }
        assert!(judge("magic * 80 * | * * 56 | ? * *", "* * * * * * 136/2 * *").0.is_solved);
        assert!(judge("magic * 80 * | * * 56 | ? * *", "* * * * * * 67 * *").0.is_wrong);
    }

    #[test]
    fn check_names_the_failing_line_and_a_hint_starts_with_a_wrong_entry() {
        let puzzle = "magic 15 * 35 | 50 * * | 25 * *";
        let (verdict, _) = judge(puzzle, "* 41 * * * * * * *");
        assert_eq!(
            (&verdict.text[..], verdict.cells),
            ("Row 1 adds up to `91`, not `90`.", vec![0, 1, 2])
        );
        let (verdict, hint) = judge(puzzle, "* 40 * * * * * 21 *");
        assert!(!verdict.is_wrong && !verdict.is_solved);
        assert_eq!(hint.unwrap().entry, (7, String::new()));
    }

    #[test]
    fn a_hint_starts_from_what_the_player_has() {
        let hint = judge("magic 15 * 35 | 50 * * | 25 * *", "* 40 * * 30 * * * *").1.unwrap();
        assert_eq!(hint.entry, (5, "10".to_owned()));
        assert!(
            hint.texts[0].contains("row 2")
                && !hint.texts[1].contains("10")
                && hint.texts[2].contains("*10*")
        );
    }

    #[test]
    fn hints_alone_finish_any_square_even_after_a_mistake() {
        let mut random = Random::new(10);
        let mut texts = vec![
            "magic n+1 1 n-1 | 3 2n-9 n | n-3 n+2 2; find n".to_owned(),
            "magic * * * | * * * | * * *; numbers 1..9".to_owned(),
            "magic 2a * * | * 6 * | -3a * *; product".to_owned(),
            "magic 384 9 ? 1 | * * c d | * * c * | 12 * * 12; product".to_owned(),
        ];
        texts.extend((0..rounds(60)).map(|_| random_puzzle(&mut random)));
        for text in texts {
            let square = parse(&text);
            if square.side > 4 || Search::any(&square).is_err() {
                continue;
            }
            let voice = Voice { square: &square, lang: Lang::Fr };
            let mut entries = vec![String::new(); square.cell_count()];
            entries[random.below(square.cell_count())] = "7".to_owned();
            for _ in 0..=square.cell_count() {
                if let Some(Hint { entry: (cell, entry), .. }) = hint(voice, &entries) {
                    entries[cell] = entry;
                }
            }
            assert!(verdict(voice, &entries).is_solved, "{text}: {entries:?}");
        }
    }
}
