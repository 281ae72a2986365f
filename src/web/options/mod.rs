//! Under the puzzle box: how the text was read, and controls that edit it.

use super::{
    node::{Node, nothing},
    page::{Component, Page},
};

#[derive(Default)]
pub struct Options {}

pub enum Msg {}

impl Component for Options {
    type Msg = Msg;

    fn update(&mut self, message: Msg, _page: &mut Page) {
        match message {}
    }

    fn view(&self, _page: &Page) -> Node {
        nothing()
    }
}
