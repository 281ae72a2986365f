//! Puzzles to print, with their answer key.

use super::{
    node::{Node, nothing},
    page::{Component, Page},
};

#[derive(Default)]
pub struct Worksheet {}

pub enum Msg {}

impl Component for Worksheet {
    type Msg = Msg;

    fn update(&mut self, message: Msg, _page: &mut Page) {
        match message {}
    }

    fn view(&self, _page: &Page) -> Node {
        nothing()
    }
}
