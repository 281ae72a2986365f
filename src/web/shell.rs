//! What surrounds the components: the header, the puzzle box and the footer.

use super::{
    app::{App, Msg},
    node::{Node, button, el},
    page::{Component, Mode, Tab},
};
use crate::language::Lang;

pub fn view(app: &App) -> Node {
    let (page, parts) = (&app.page, &app.components);
    let main = match (page.mode, page.tab) {
        (Mode::Play, _) => parts.play.view(page),
        (Mode::Make, _) => parts.make.view(page),
        (Mode::Worksheet, _) => parts.worksheet.view(page),
        (Mode::Solve, Tab::Square) => parts.square.view(page),
        (Mode::Solve, Tab::Cryptarithm) => parts.race.view(page),
    };
    let modes = [Mode::Solve, Mode::Play, Mode::Make, Mode::Worksheet];
    el("div.app")
        .attr("data-view", page.view.name())
        .children(modes.map(|mode| button("button", mode.name(), Msg::Mode(mode))))
        .child(button("button", "FR/EN", Msg::Lang(page.lang.pick(Lang::Fr, Lang::En))))
        .child(el("textarea#puzzle").value(&page.text).on_input(Msg::Edit))
        .child(parts.options.view(page))
        .child(el("main").child(main))
}
