//! Solving a cryptarithm by hand, with hints.

mod board;
pub mod game;
mod hinting;
#[cfg(test)]
mod tests;
mod view;

use self::{
    board::{Board, Direction, Target},
    game::{Control, Game, Need, Tone},
    hinting::Quest,
};
use super::{
    app,
    effect::Reply,
    node::{Node, nothing},
    page::{Component, Mode, News, Page},
    status::State,
};
use crate::cryptarithm::{
    play::{Attempt, Places, answer, flaws},
    puzzle::UnknownId,
    words::faults::Coach,
};

/// With more words than this in a puzzle, a carry may have two digits.
const FEW_WORDS: usize = 11;

#[derive(Default)]
pub struct Play {
    game: Game,
    /// There is one while a cryptarithm is being played.
    board: Option<Board>,
    /// The game's entries, as digits and notes.
    attempt: Attempt,
    /// An index into the board's spots.
    selected: usize,
    /// What the remark or the hint on show is about.
    lit: Places,
    quest: Quest,
    /// The search has not concluded: should it end so, it met a limit.
    is_unfinished: bool,
    /// What stands in the box for a written answer.
    answer: String,
}

pub enum Msg {
    Game(Control),
    Select(usize),
    Move(Direction),
    /// A spot's field now holds this text, of which this is the character just typed.
    Typed(usize, String, Option<char>),
    /// Writes in the selected spot, or rubs it out.
    Press(Option<u8>),
    Strike(UnknownId, u8),
    Answer(String),
    Judge,
    Reply(Reply),
}

fn wrap(control: Control) -> app::Msg {
    Msg::Game(control).into()
}

impl Component for Play {
    type Msg = Msg;

    fn update(&mut self, message: Msg, page: &mut Page) {
        let Some(board) = &self.board else { return };
        match message {
            Msg::Game(control) => match self.game.control(control, page) {
                Need::Nothing => {}
                Need::Hint => self.seek(Quest::Solution(None, 0), page),
                Need::Check => self.check(page),
                Need::Review => self.review(page),
            },
            Msg::Select(index) => self.selected = index,
            Msg::Move(direction) => {
                self.selected = board.neighbour(self.selected, direction);
                page.focus(&view::spot_id(self.selected));
            }
            Msg::Typed(index, text, typed) => {
                self.selected = index;
                self.type_in(text, typed, page);
            }
            Msg::Press(digit) => self.write(digit.map(u32::from), page),
            Msg::Strike(unknown, digit) => {
                let entry = board.toggled_strike(&self.attempt, unknown, digit);
                self.game.write(&[entry], page);
                self.review(page);
            }
            Msg::Answer(text) => self.answer = text,
            Msg::Judge => self.judge(page),
            Msg::Reply(reply) => self.take(reply, page),
        }
    }

    fn hear(&mut self, news: News, page: &mut Page) {
        match news {
            News::Puzzle | News::Mode => {
                page.cancel(hinting::TASK);
                let puzzle = page.cryptarithm.as_ref().filter(|_| page.mode == Mode::Play);
                self.board = puzzle.and_then(|puzzle| Board::new(puzzle, page.lang));
                if let Some(board) = &self.board {
                    self.selected = board.first_spot();
                    self.game.follow(page, |stored| wrap(Control::Restore(stored)));
                    self.review(page);
                }
            }
            News::Solved if self.game.is_solved() => self.congratulate(page),
            _ => {}
        }
    }

    fn view(&self, page: &Page) -> Node {
        match &self.board {
            Some(board) => view::view(self, board, page),
            None if page.cryptarithm.is_some() => view::unplayable(page),
            None => nothing(),
        }
    }
}

impl Play {
    fn type_in(&mut self, text: String, typed: Option<char>, page: &mut Page) {
        let Some(board) = &self.board else { return };
        let base = board.puzzle.base;
        if text.contains('=') {
            self.answer = text;
            return self.judge(page);
        }
        let (value, radix) = match board.target(self.selected) {
            Some(Target::Carry(_)) if board.puzzle.words.len() > FEW_WORDS || base > 10 => {
                (text.parse().ok(), 10)
            }
            Some(Target::Carry(_)) => (typed.and_then(|typed| typed.to_digit(10)), 10),
            _ => (typed.and_then(|typed| typed.to_digit(base.into())), base),
        };
        if value.is_some() || text.is_empty() {
            return self.write(value, page);
        }
        let said = page.lang.fill(
            "Type a digit from 0 to {0}.",
            "Tapez un chiffre de 0 à {0}.",
            &[&board::glyph(radix - 1)],
        );
        self.remark(Tone::Plain, said, Vec::new(), page);
    }

    fn write(&mut self, value: Option<u32>, page: &mut Page) {
        let Some(board) = &self.board else { return };
        if let Some(target) = board.target(self.selected) {
            self.game.write(&[board.entry(target, value)], page);
            self.review(page);
        }
    }

    /// Follows a change of the entries.
    fn review(&mut self, page: &mut Page) {
        let Some(board) = &self.board else { return };
        page.cancel(hinting::TASK);
        self.attempt = board.attempt(self.game.entries());
        if self.attempt.is_valid(&board.puzzle) {
            self.check(page);
        }
    }

    fn check(&mut self, page: &mut Page) {
        let Some(Board { puzzle, .. }) = &self.board else { return };
        let coach = Coach::new(puzzle, &self.attempt, page.lang);
        if self.attempt.is_valid(puzzle) {
            return match puzzle.extreme {
                Some(_) => self.seek(Quest::Extreme, page),
                None => self.congratulate(page),
            };
        }
        let (tone, said, lit) = match flaws::first(puzzle, &self.attempt) {
            Some((flaw, lit)) => (Tone::Wrong, coach.flaw(&flaw), lit),
            None => (Tone::Plain, coach.so_far(), Vec::new()),
        };
        self.remark(tone, said, lit, page);
    }

    fn congratulate(&mut self, page: &mut Page) {
        let Some(board) = &self.board else { return };
        let count = page.status.count.parse().ok().filter(|_| page.status.state == State::Done);
        let said = Coach::new(&board.puzzle, &self.attempt, page.lang).solved(count.unwrap_or(0));
        self.remark(Tone::Solved, said, Vec::new(), page);
    }

    /// Puts a written answer on the board, in one move that can be undone, and checks it.
    fn judge(&mut self, page: &mut Page) {
        let Some(board) = &self.board else { return };
        match answer::read(&board.puzzle, &self.answer) {
            Ok(attempt) => {
                let mut entries = self.game.rubbed_out();
                entries.extend(board.digit_entries(&attempt.written));
                self.game.write(&entries, page);
                self.review(page);
                self.check(page);
            }
            Err(misfit) => {
                let said = Coach::new(&board.puzzle, &self.attempt, page.lang).misfit(&misfit);
                self.remark(Tone::Wrong, said, Vec::new(), page);
            }
        }
    }

    fn remark(&mut self, tone: Tone, said: String, lit: Places, page: &mut Page) {
        page.cancel(hinting::TASK);
        self.game.say(tone, said);
        self.lit = lit;
    }
}
