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
    hinting::{Inquiry, Plan},
};
use super::{
    effect::Reply,
    node::{Node, nothing},
    page::{Component, Mode, News, Page},
    status::State,
};
use crate::{
    cryptarithm::{
        notation::digit_glyph,
        play::{Attempt, Places, flaws, verdict::Verdict},
        puzzle::{Asked, UnknownId},
        words::feedback::Feedback,
    },
    markup::literal,
    reader::Guess,
    text::{feedback, play as text},
};

/// With more words than this in a puzzle, a carry may have two digits.
const FEW_WORDS: usize = 11;

pub struct Play {
    game: Game,
    /// There is one while a cryptarithm is being played.
    board: Option<Board>,
    /// The game's entries, as digits and notes.
    attempt: Attempt,
    /// An index into the board's spots.
    selected: usize,
    /// The first digit just typed in a carry that may have two.
    carry_so_far: Option<u32>,
    /// What the remark or the hint on show is about.
    lit: Places,
    inquiry: Inquiry,
    /// The search has not concluded: should it end so, it met a limit.
    is_unfinished: bool,
    plans: Vec<Plan>,
}

pub enum Msg {
    Game(Control),
    Select(usize),
    Move(Direction),
    /// A character typed in a spot's field, or with the focus elsewhere for the selected spot.
    Typed(Option<usize>, char),
    /// Writes in the selected spot, or rubs it out.
    Press(Option<u8>),
    Strike(UnknownId, u8),
    Reply(Reply),
}

impl Default for Play {
    fn default() -> Self {
        Self {
            game: Game::new(|control| Msg::Game(control).into()),
            board: None,
            attempt: Attempt::default(),
            selected: 0,
            carry_so_far: None,
            lit: Vec::new(),
            inquiry: Inquiry::Extreme,
            is_unfinished: false,
            plans: Vec::new(),
        }
    }
}

impl Component for Play {
    type Msg = Msg;

    fn update(&mut self, message: Msg, page: &mut Page) {
        let Some(board) = &self.board else { return };
        let carry_so_far = self.carry_so_far.take();
        match message {
            Msg::Game(control) => {
                let need = self.game.control(control, page);
                self.meet(need, page);
            }
            Msg::Select(index) => (self.selected, self.game.is_answering) = (index, false),
            Msg::Press(digit) if self.game.is_answering => {
                self.game.press_in_answer(digit.map(|it| digit_glyph(it).into()), page)
            }
            Msg::Typed(None, typed) if self.game.is_answering => {
                self.game.press_in_answer(Some(typed.into()), page)
            }
            Msg::Move(direction) => {
                self.selected = board.neighbour(self.selected, direction);
                page.focus(&view::spot_id(self.selected));
            }
            Msg::Typed(index, typed) => {
                self.selected = index.unwrap_or(self.selected);
                match typed.to_digit(board.radix(self.selected).into()) {
                    Some(digit) => self.write(Some(digit), carry_so_far, page),
                    None => {
                        let highest = digit_glyph(board.radix(self.selected) - 1);
                        self.remark(Tone::Plain, text::type_a_digit(page.lang, highest), page)
                    }
                }
            }
            Msg::Press(digit) => self.write(digit.map(u32::from), carry_so_far, page),
            Msg::Strike(unknown, digit) => {
                let entry = board.toggled_strike(&self.attempt, unknown, digit);
                self.game.write(&[entry], page);
                self.review(page);
            }
            Msg::Reply(reply) => self.take(reply, page),
        }
    }

    fn hear(&mut self, news: News, page: &mut Page) {
        match news {
            News::Puzzle | News::Mode => {
                page.cancel(hinting::TASK);
                self.plans.clear();
                self.game.leave(page);
                let is_playing = page.mode == Mode::Play && !page.awaits_a_game();
                let puzzle = page.cryptarithm.as_ref().filter(|_| is_playing);
                self.board = puzzle.and_then(|puzzle| Board::new(puzzle, page.lang));
                if let Some(board) = &self.board {
                    self.selected = board.first_spot();
                    self.game.follow(page);
                    self.review(page);
                }
            }
            News::Solved if self.attempt.missing() == 0 => self.review(page),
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
    fn meet(&mut self, need: Need, page: &mut Page) {
        match need {
            Need::Nothing => {}
            Need::Hint => self.ask(Inquiry::Solution(None, 0), page),
            Need::Check => self.check(page),
            Need::Review => self.review(page),
            Need::Answer => self.judge_answer(page),
        }
    }

    fn write(&mut self, mut value: Option<u32>, carry_so_far: Option<u32>, page: &mut Page) {
        let Some(board) = &self.board else { return };
        let Some(target) = board.target(self.selected) else { return };
        let may_be_long = board.puzzle.words.len() > FEW_WORDS || board.puzzle.base > 10;
        if matches!(target, Target::Carry(_)) && may_be_long {
            match carry_so_far {
                Some(tens) => value = value.map(|units| 10 * tens + units),
                None => self.carry_so_far = value,
            }
        }
        self.game.write(&[board.entry(target, value)], page);
        self.review(page);
    }

    /// Follows a change of the entries.
    fn review(&mut self, page: &mut Page) {
        let Some(board) = &self.board else { return };
        page.cancel(hinting::TASK);
        self.attempt = board.attempt(&self.game.entries());
        if !self.game.finish_if_answered(page) && self.attempt.is_valid(&board.puzzle) {
            self.check(page);
        }
    }

    fn check(&mut self, page: &mut Page) {
        let Some(Board { puzzle, .. }) = &self.board else { return };
        if self.game.is_solved() {
            return;
        } else if self.attempt.is_valid(puzzle) {
            return match puzzle.extreme {
                Some(_) => self.ask(Inquiry::Extreme, page),
                None => self.complete(page),
            };
        }
        let feedback = Feedback::new(puzzle, &self.attempt, page.lang);
        match flaws::first(puzzle, &self.attempt) {
            Some((flaw, lit)) => {
                self.remark(Tone::Wrong, feedback.flaw(&flaw), page);
                self.lit = lit;
            }
            None => self.remark(Tone::Plain, feedback.verdict(&Verdict::Unfinished), page),
        }
    }

    /// Whether a solution on the board would still leave the question to be answered.
    fn awaits_an_answer(&self, page: &Page) -> bool {
        let puzzle = self.board.as_ref().map(|it| &it.puzzle).filter(|it| it.find.is_some());
        let values = page.status.values.len();
        page.right_option().is_some()
            || page.status.state == State::Done
                && puzzle.is_some_and(|it| values > 1 || values > 0 && it.asked != Asked::Values)
    }

    fn judge_answer(&mut self, page: &mut Page) {
        let (lang, typed) = (page.lang, self.game.typed_answer().trim().to_owned());
        let answer = page.status.findings();
        let (tone, said) = match page
            .problem
            .judge(&answer, &typed)
            .filter(|_| page.status.state == State::Done)
        {
            Some(Guess::Right) => {
                page.cancel(hinting::TASK);
                return self.game.accept(|lang| text::right_reply(lang, &literal(&typed)), page);
            }
            Some(Guess::Partial(count)) => (Tone::Plain, text::more_values(lang, count)),
            Some(Guess::Wrong(value)) => {
                (Tone::Wrong, feedback::wrong_number(lang, &literal(&value)))
            }
            Some(Guess::Unreadable) => (Tone::Plain, text::answer_with_a_number(lang).into()),
            None if page.status.count == "0" && page.status.state == State::Done => {
                (Tone::Plain, feedback::no_solution(lang).into())
            }
            None => (Tone::Plain, feedback::unsettled(lang).into()),
        };
        self.remark(tone, said, page);
    }

    /// The board holds a solution.
    fn complete(&mut self, page: &mut Page) {
        let Some(board) = &self.board else { return };
        // Until the search is over, it is not known whether the question has other values.
        if board.puzzle.find.is_some() && page.status.state == State::Working
            || self.awaits_an_answer(page)
        {
            return self.remark(Tone::Plain, text::now_the_question(page.lang).into(), page);
        }
        let count = page.status.count.parse().ok().filter(|_| page.status.state == State::Done);
        let said = Feedback::new(&board.puzzle, &self.attempt, page.lang)
            .congratulations(count, self.game.is_helped());
        page.cancel(hinting::TASK);
        self.lit.clear();
        self.game.finish(said, page);
    }

    fn remark(&mut self, tone: Tone, said: String, page: &mut Page) {
        page.cancel(hinting::TASK);
        self.game.say(tone, said);
        self.lit.clear();
    }
}
