//! Making new puzzles.

use super::{
    node::{Node, nothing},
    page::{Component, Page},
};

#[derive(Default)]
pub struct Make {}

pub enum Msg {}

impl Component for Make {
    type Msg = Msg;

    fn update(&mut self, message: Msg, _page: &mut Page) {
        match message {}
    }

    fn view(&self, _page: &Page) -> Node {
        nothing()
    }
}
