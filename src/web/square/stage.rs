//! The large grid: the puzzle, the current step, or the solution on show.

use super::{
    Msg, SquareTab,
    editor::Edit,
    grid::{self, Fields, Touch},
};
use crate::{
    explanation,
    square::scene::Scene,
    web::{
        app,
        node::Node,
        page::{Mode, Page, View},
    },
};

pub fn is_editable(page: &Page) -> bool {
    page.editable && page.view != View::Present && page.mode == Mode::Solve
}

pub fn scene(tab: &SquareTab, page: &Page) -> Scene {
    let Some(square) = &tab.square else {
        let clashing = tab.unreadable.filter(|_| page.shows_refusal()).into_iter().collect();
        return Scene { clashing, ..Scene::printed(tab.editor.draft.cells.clone()) };
    };
    if let Some(mix) = tab.mixer.scene(page) {
        return mix;
    }
    let is_untouched = tab.is_blank() && tab.results.offsets.is_empty();
    match page.steps.scene() {
        Some(explanation::Scene::Square(scene)) if page.shows_scene() => scene.clone(),
        _ if page.shows_scene() || is_untouched => Scene::of_puzzle(square),
        _ => tab.results.scene(square),
    }
}

pub fn view(tab: &SquareTab, scene: &Scene, page: &Page) -> Node {
    let typed = &tab.editor.draft.cells;
    let send = |touch| {
        let message = match touch {
            Touch::Type(cell, typed) => Msg::Edit(Edit::Type(cell, typed)),
            Touch::Paste(cell, pasted) => Msg::Edit(Edit::Paste(cell, pasted)),
            Touch::Bring(problem) => return Some(app::Msg::Bring(problem)),
            Touch::Undo => return Some(app::Msg::Undo),
            Touch::Redo => return Some(app::Msg::Redo),
            Touch::Move(cell) => Msg::Focus(cell),
            Touch::Enter(_) => return None,
        };
        Some(message.into())
    };
    grid::board(
        scene,
        &Fields {
            typed,
            open: &vec![is_editable(page); typed.len()],
            caret_in: None,
            has_pad: false,
            send,
        },
        page,
    )
}
