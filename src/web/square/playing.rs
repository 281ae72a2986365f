//! Solving a square by hand. The buttons, undo and storage are those of every game.

use super::{
    Msg,
    grid::{self, Fields, Touch},
    stage::{facts, line_totals},
};
use crate::{
    outline::Block,
    square::{
        notation::{Draft, read_entry},
        play,
        puzzle::Square,
        scene::Scene,
        words::Voice,
    },
    web::{
        card::Card,
        node::Node,
        page::Page,
        play::game::{Control, Game, Hint, Need, Tone},
    },
};

pub struct Playing {
    game: Game,
    /// The cells that the player fills.
    open: Vec<bool>,
    /// The cells that the last remark or hint is about, and whether it finds fault with them.
    marked: (Vec<u32>, bool),
}

impl Default for Playing {
    fn default() -> Self {
        let game = Game::new(|control| Msg::Game(control).into());
        Self { game, open: Vec::new(), marked: Default::default() }
    }
}

impl Playing {
    pub fn start(&mut self, square: &Square, page: &mut Page) {
        self.open = play::open_cells(square);
        self.game.follow(page);
    }

    fn entries(&self) -> Vec<String> {
        (0..self.open.len()).map(|cell| self.game.get(&cell.to_string()).to_owned()).collect()
    }

    pub fn type_in(&mut self, cell: usize, typed: String, square: &Square, page: &mut Page) {
        self.game.type_in(&cell.to_string(), typed, page);
        self.meet(Need::Review, Voice { square, lang: page.lang }, page);
    }

    pub fn control(&mut self, control: Control, square: &Square, page: &mut Page) {
        let need = self.game.control(control, page);
        self.meet(need, Voice { square, lang: page.lang }, page);
    }

    fn meet(&mut self, need: Need, voice: Voice, page: &mut Page) {
        if need == Need::Nothing {
            return;
        }
        let entries = self.entries();
        if let Some(hint) = (need == Need::Hint).then(|| play::hint(voice, &entries)).flatten() {
            let (cell, entry) = hint.entry;
            let is_correction = entry.is_empty();
            self.marked = (hint.cells, is_correction);
            let degrees = hint
                .texts
                .map(|text| Vec::from_iter((!text.is_empty()).then_some(Block::Paragraph(text))));
            return self.game.offer(Hint {
                degrees,
                entries: vec![(cell.to_string(), entry)],
                is_correction,
            });
        }
        let verdict = play::verdict(voice, &entries);
        self.marked = (verdict.cells, true);
        match need {
            _ if verdict.is_solved => self.game.finish(verdict.text, page),
            Need::Hint => {
                let said = voice.say(
                    "No hint: no way to finish this square was found. The reasoning says more.",
                    "Pas d’indice : aucune façon de finir ce carré n’a été trouvée. Le raisonnement en dit plus.",
                    &[],
                );
                self.game.say(Tone::Plain, said);
            }
            Need::Check => self
                .game
                .say(if verdict.is_wrong { Tone::Wrong } else { Tone::Plain }, verdict.text),
            _ => {}
        }
    }

    pub fn view(&self, square: &Square, draft: &Draft, page: &Page) -> Node {
        let (mut typed, mut tags, mut scene) = (self.entries(), Vec::new(), Scene::default());
        for (cell, entry) in typed.iter_mut().enumerate() {
            let given = square.show_given(cell);
            let is_entered = self.open[cell] && !entry.trim().is_empty();
            let shown =
                || read_entry(square, entry).map_or(entry.clone(), |value| square.show(&value));
            scene.cells.push(if is_entered { shown() } else { given.clone() });
            scene.given.extend((!is_entered).then_some(cell as u32));
            if !self.open[cell] {
                entry.clone_from(&given);
            }
            tags.push(if is_entered { given } else { String::new() });
        }
        let (marked, is_fault) =
            (if self.game.is_speaking() { &self.marked.0[..] } else { &[] }, self.marked.1);
        scene.lit.extend(marked.iter().filter(|_| !is_fault));
        let fields = Fields {
            typed: &typed,
            tags,
            is_open: &|cell| self.open[cell],
            faulty: if is_fault { marked } else { &[] },
            send: |touch| (!matches!(touch, Touch::Paste(..))).then(|| Msg::Touch(touch).into()),
        };
        let totals =
            if self.game.is_solved() { line_totals(square, &scene.cells) } else { Vec::new() };
        let grid = grid::with_totals(grid::form(&scene, &fields, page), square.side, &totals, &[]);
        let goal = Voice { square, lang: page.lang }.goal();
        let card = self.game.card(&goal, Vec::new(), page);
        Card { board: grid, under: facts(Some(draft), &scene, page), ..card }.view()
    }
}
