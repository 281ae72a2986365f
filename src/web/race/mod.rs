//! How a computer solves it.

use super::{
    node::{Node, nothing},
    page::{Component, Page},
};

#[derive(Default)]
pub struct Race {}

pub enum Msg {}

impl Component for Race {
    type Msg = Msg;

    fn update(&mut self, message: Msg, _page: &mut Page) {
        match message {}
    }

    fn view(&self, _page: &Page) -> Node {
        nothing()
    }
}
