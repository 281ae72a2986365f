//! The Magic square tab.

use super::{
    node::{Node, nothing},
    page::{Component, Page},
};

#[derive(Default)]
pub struct SquareTab {}

pub enum Msg {}

impl Component for SquareTab {
    type Msg = Msg;

    fn update(&mut self, message: Msg, _page: &mut Page) {
        match message {}
    }

    fn view(&self, _page: &Page) -> Node {
        nothing()
    }
}
