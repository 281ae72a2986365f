//! Solving a square by hand. The buttons, undo and storage are those of every game.

use super::{
    grid::{self, Fields, Touch},
    pad,
};
use crate::{
    engine::{
        Event, Task,
        square::{
            self, marking,
            reasoning::{self, Want},
        },
    },
    markup::literal,
    outline::Block,
    square::{
        notation::typeset,
        play::{Fact, open_cells},
        puzzle::{Number, Slot, Square},
        scene::Scene,
        words::{self, Advice, Push, Remark, Standing, Wording},
    },
    text::{feedback, play as text, square as square_text},
    web::{
        app::Msg as AppMsg,
        card::Card,
        effect::Reply,
        node::{Input, Node, el},
        page::Page,
        play::game::{Action, Control, Game, Hint, Need, Tone},
    },
};

pub const THINK: &str = "play-square";
/// They start the names of the entries for what hints have said, and for what stays in sight of that.
const TOLD: &str = "told";
const FOUND: &str = "found";

pub struct Playing {
    game: Game,
    /// The cells that the player fills.
    open: Vec<bool>,
    /// What the last remark or hint lights, or finds fault with.
    marks: Scene,
    /// The solution that the last hint led towards.
    plan: Vec<Number>,
    /// The player asked for the remark that is awaited. Otherwise it is said only if the square is solved.
    is_asked: bool,
    /// Where a key pressed on one of the buttons writes.
    selected: Option<Slot>,
    /// The cell has just taken the focus in mid-number, so its text must not be selected.
    is_typing_on: bool,
}

impl Default for Playing {
    fn default() -> Self {
        Self {
            game: Game::new(|control| Msg::Control(control).into()),
            open: Vec::new(),
            marks: Scene::default(),
            plan: Vec::new(),
            is_asked: false,
            selected: None,
            is_typing_on: false,
        }
    }
}

pub enum Msg {
    Type(Slot, String),
    /// A key was pressed while a button had the focus.
    TypeOn(Slot, String),
    /// A key of the pad, with what it writes. The one that rubs out has nothing.
    Press(Option<String>),
    Select(Slot),
    Control(Control),
    Thought(Reply),
}

impl From<Msg> for AppMsg {
    fn from(message: Msg) -> Self {
        super::Msg::Play(message).into()
    }
}

impl Playing {
    pub fn start(&mut self, square: &Square, page: &mut Page) {
        self.open = open_cells(square);
        if self.game.follow(page) {
            self.selected = None;
        }
        // A stored game has yet to arrive, and its review must not be cancelled by this one.
        if !self.game.entries().is_empty() {
            self.meet(Need::Review, page);
        }
    }

    pub fn leave(&mut self, page: &mut Page) {
        self.game.leave(page);
    }

    fn entries(&self) -> Vec<String> {
        (0..self.open.len()).map(|cell| self.game.get(&cell.to_string()).to_owned()).collect()
    }

    /// `answers` are those of the square's summary.
    pub fn update(&mut self, message: Msg, square: &Square, answers: &[String], page: &mut Page) {
        match message {
            Msg::Select(cell) => {
                self.is_typing_on &= self.selected == Some(cell);
                (self.selected, self.game.is_answering) = (Some(cell), false);
            }
            Msg::Press(key) if self.game.is_answering => self.game.press_in_answer(key, page),
            Msg::Press(key) => {
                let first = self.open.iter().position(|&is_open| is_open);
                let Some(cell) = self.selected.or(first) else {
                    return;
                };
                let mut typed = self.game.get(&cell.to_string()).to_owned();
                match key {
                    // As on a keyboard, the first key replaces what the cell held.
                    Some(key) if !self.is_typing_on => typed = key,
                    Some(key) => typed += &key,
                    None => _ = typed.pop(),
                }
                self.selected = Some(cell);
                self.update(Msg::TypeOn(cell, typed), square, answers, page);
            }
            Msg::TypeOn(cell, key) => {
                self.update(Msg::Type(cell, key), square, answers, page);
                self.is_typing_on = true;
                page.focus(&grid::id(cell));
            }
            Msg::Type(cell, typed) => {
                self.is_typing_on = false;
                self.game.type_in(&cell.to_string(), typed, page);
                self.meet(Need::Review, page);
            }
            Msg::Control(control) => {
                let wording = Wording { square, lang: page.lang };
                let need = match self.game.control(control, page) {
                    Need::Answer => return self.judge_answer(wording, answers, page),
                    need => need,
                };
                self.meet(need, page);
            }
            Msg::Thought(Reply::Event(Event::Square(square::Event::Remark(remark)))) => {
                self.say(*remark, page)
            }
            Msg::Thought(Reply::Event(Event::Square(square::Event::Advice(advice, plan)))) => {
                self.plan = plan;
                self.offer(*advice, page);
            }
            // The page says that the worker died. Hint must not stay waiting for it.
            Msg::Thought(Reply::Crashed) => self.game.write(&[], page),
            Msg::Thought(_) => {}
        }
    }

    fn meet(&mut self, need: Need, page: &mut Page) {
        let entries = self.entries();
        let want = match need {
            Need::Nothing | Need::Answer => return,
            Need::Review | Need::Check if self.game.finish_if_answered(page) => {
                return page.cancel(THINK);
            }
            Need::Review if entries.iter().all(String::is_empty) => return page.cancel(THINK),
            Need::Hint => {
                Want::Hint { entries, plan: self.plan.clone(), told: self.facts(TOLD, page) }
            }
            Need::Check | Need::Review => Want::Verdict { entries },
        };
        self.is_asked = need != Need::Review;
        let task = Task::SquareReasoning(reasoning::Task { text: page.text.clone(), want });
        page.run(THINK, task, Msg::Thought);
    }

    fn judge_answer(&mut self, wording: Wording, answers: &[String], page: &mut Page) {
        let marked = marking::mark(wording, answers, self.game.typed_answer());
        self.marks = Scene::default();
        match marked.map(|it| it.remark) {
            Some(Remark { standing: Standing::Solved, .. }) => {
                let typed = self.game.typed_answer().to_owned();
                self.game.accept(|lang| text::right_reply(lang, &literal(typed.trim())), page)
            }
            Some(remark) => self.game.say(Tone::Wrong, remark.text),
            None => self.game.say(Tone::Plain, text::answer_with_a_number(page.lang).into()),
        }
    }

    fn say(&mut self, remark: Remark, page: &mut Page) {
        self.marks = remark.marks;
        match remark.standing {
            Standing::Solved if self.game.is_helped() => {
                self.game.finish(feedback::solved_with_help(page.lang).into(), page)
            }
            Standing::Solved => self.game.finish(remark.text, page),
            _ if !self.is_asked => {}
            Standing::Unfinished => self.game.say(Tone::Plain, remark.text),
            Standing::Wrong => self.game.say(Tone::Wrong, remark.text),
        }
    }

    fn offer(&mut self, Advice { degrees, technique, marks, push }: Advice, page: &mut Page) {
        let mut degrees =
            degrees.map(|degree| Vec::from_iter(degree.into_iter().map(Block::Paragraph)));
        degrees[1].splice(..0, technique.map(Block::Heading));
        let mut hint = Hint { degrees, ..Hint::default() };
        (self.marks, self.is_typing_on) = (marks, false);
        match push {
            Push::Write(cell, entry) => {
                (self.selected, hint.entries) = (Some(cell), vec![(cell.to_string(), entry)])
            }
            Push::RubOut(cell) => {
                (self.selected, hint.action) = (Some(cell), Action::RubOut);
                hint.entries = vec![(cell.to_string(), String::new())];
            }
            Push::Remember { fact, value, lasts } => {
                // Where there are several solutions, the player may yet go over to another.
                let shown = (lasts || page.status.count == "1")
                    .then(|| (entry_for(FOUND, fact), value.clone()));
                hint.notes = shown.into_iter().chain([(entry_for(TOLD, fact), value)]).collect();
            }
        }
        self.game.offer(hint, page);
    }

    /// What hints have found that has no cell.
    fn facts(&self, kind: &str, page: &Page) -> Vec<(Fact, String)> {
        let letters = page.problem.square().map_or(0, |it| it.letters.len());
        let facts = [Fact::Sum].into_iter().chain((0..letters).map(Fact::Letter));
        let told = facts.map(|fact| (fact, self.game.get(&entry_for(kind, fact)).to_owned()));
        told.filter(|it| !it.1.is_empty()).collect()
    }

    fn found_so_far(&self, square: &Square, page: &Page) -> Option<Node> {
        let said = |(fact, value): (Fact, String)| match fact {
            Fact::Sum => square_text::magic_sum_is(page.lang, square.law.into(), &value),
            Fact::Letter(letter) => format!("`{} = {value}`", square.letters[letter]),
        };
        let told = self.facts(FOUND, page).into_iter();
        self.game.found_so_far(told.map(|it| el("span").markup(&said(it))).collect(), page.lang)
    }

    /// The puzzle, with the entries as the player wrote them.
    fn scene(&self, square: &Square, entries: &[String]) -> Scene {
        let marks = if self.game.is_speaking() { self.marks.clone() } else { Scene::default() };
        let entry = |(typed, &is_open): (&String, &bool)| typeset(if is_open { typed } else { "" });
        Scene::with_entries(square, entries.iter().zip(&self.open).map(entry), marks)
    }

    pub fn card(&self, square: &Square, page: &Page) -> Card {
        let entries = self.entries();
        let send = |touch| match touch {
            Touch::Type(cell, typed) => Some(Msg::Type(cell, typed).into()),
            Touch::Undo => Some(Msg::Control(Control::Undo).into()),
            Touch::Redo => None,
            Touch::Move(cell) => Some(super::Msg::Focus(cell).into()),
            Touch::Enter(cell) => Some(Msg::Select(cell).into()),
            Touch::Paste(..) | Touch::Bring(_) => None,
        };
        let open = &self.open;
        let caret_in = self.selected.filter(|_| self.is_typing_on);
        let fields = Fields { typed: &entries, open, caret_in, has_pad: true, send };
        let selected = self.selected.filter(|&cell| open.get(cell) == Some(&true));
        let type_on = move |input: &Input| {
            let starts_a_number = input.key.len() == 1 && "0123456789-".contains(&input.key);
            Some(Msg::TypeOn(
                selected.filter(|_| starts_a_number && !input.command)?,
                input.key.clone(),
            ))
        };
        let (lang, conditions) = (
            page.lang,
            words::conditions(&page.problem.square_as_posed(square), page.lang).join(" "),
        );
        let card = self.game.card(
            &words::goal(square, lang),
            page.problem.square_as_posed(square).question.is_some(),
            self.found_so_far(square, page).into_iter().collect(),
            page,
        );
        Card {
            board: grid::board(&self.scene(square, &entries), &fields, page),
            under: el("div.square-under")
                .child(el("p.square-rules").markup(&conditions))
                .child(pad::view(square, lang, |key| Msg::Press(key).into())),
            controls: card.controls.on("keydown", type_on),
            ..card
        }
    }
}

fn entry_for(kind: &str, fact: Fact) -> String {
    match fact {
        Fact::Sum => format!("{kind} sum"),
        Fact::Letter(rank) => format!("{kind} {rank}"),
    }
}
