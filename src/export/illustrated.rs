//! A worked solution as the page exports it: with its boards, its answer and a solution.

use super::{
    document::{Document, Part},
    sheet::{Sheet, key},
};
use crate::{
    cryptarithm::{
        layout::{self, Cell},
        notation::digit_glyph,
        puzzle::{Cryptarithm, UnknownId},
        scene,
    },
    explanation::{Explanation, Scene},
    language::Lang,
    outline::{self, Block, Detail},
};

/// What a document ends with.
pub struct Conclusion {
    /// The answer and the count.
    pub words: Vec<Block>,
    pub solution: Option<Sheet>,
    /// It is one of several that can be counted, and the last step may show another.
    pub is_one_of_several: bool,
}

impl Document {
    /// With the board after each stage that changes it, as `draw` sets it out, and a conclusion.
    pub fn illustrated(
        puzzle: Sheet,
        explanation: &Explanation,
        (detail, lang): (Detail, Lang),
        draw: &dyn Fn(&Scene) -> Option<Sheet>,
        Conclusion { words, solution, is_one_of_several }: Conclusion,
    ) -> Self {
        let (mut parts, mut shown) = (Vec::new(), puzzle.grids.clone());
        let stages = Vec::from_iter(outline::stages(&explanation.steps));
        for (rank, blocks) in outline::by_stage(explanation, detail, lang).into_iter().enumerate() {
            parts.push(Part::Words(blocks));
            let is_another = is_one_of_several && rank + 1 == stages.len();
            let is_replaced = |board: &Sheet| {
                solution.as_ref().is_some_and(|it| is_another || it.grids == board.grids)
            };
            let board = stages[rank].last().and_then(|step| draw(&step.scene));
            if let Some(board) = board.filter(|it| it.grids != shown && !is_replaced(it)) {
                shown.clone_from(&board.grids);
                parts.push(Part::Figure(board));
            }
        }
        parts.push(Part::Words(outline::remarks(explanation).chain(words).collect()));
        parts.extend(solution.map(Part::Figure));
        Self { puzzle: Part::Figure(puzzle), parts }
    }
}

impl Sheet {
    /// A cryptarithm with the digits and the carries that a step has reached.
    pub fn of_progress(puzzle: &Cryptarithm, scene: &scene::Scene, lang: Lang) -> Self {
        let digit = |unknown: UnknownId| scene.candidates.get(unknown)?.single();
        let names = puzzle.names_as_typed();
        let text = |cell: &Cell| match cell.symbol(puzzle).and_then(|it| it.0.unknown()) {
            Some(unknown) if let Some(digit) = digit(unknown) => digit_glyph(digit).into(),
            // The steps call a blank by a name.
            Some(unknown) if !puzzle.is_letter(unknown) && !scene.nameless.contains(&unknown) => {
                names[unknown].clone()
            }
            _ => cell.text(puzzle, None, &scene.carries),
        };
        let mut sheet = Self::of_layout(&layout::at_step(puzzle, lang, scene), &text);
        sheet.note(&key(puzzle, &digit));
        sheet
    }

    pub fn note_first(&mut self, text: &str) {
        self.notes.insert(0, text.into());
    }

    pub fn add_notes_of(&mut self, other: Self) {
        self.notes.extend(other.notes);
    }
}
