//! Labelled fields that several forms use.

use super::{
    app::Msg,
    node::{Node, el},
};

/// A list to choose from. `choose` is given the rank of the option.
pub fn select<M: Into<Msg>>(
    label: &str,
    options: impl IntoIterator<Item = impl AsRef<str>>,
    chosen: usize,
    choose: impl Fn(usize) -> M + 'static,
) -> Node {
    let options = options.into_iter().enumerate();
    el("select")
        .label(label)
        .children(
            options.map(|(rank, name)| el("option").number("value", rank).text(name.as_ref())),
        )
        .value(&chosen.to_string())
        .on("input", move |input| input.value.parse().ok().map(&choose))
}

pub fn under(label: &str, field: Node) -> Node {
    el("label.above").child(el("span.muted").text(label)).child(field)
}

pub fn tick(selector: &'static str, label: &str, is_on: bool, message: impl Into<Msg>) -> Node {
    let field = el(selector).attr("type", "checkbox").checked(is_on).send("change", message);
    el("label.row").child(field).text(label)
}

/// Opens the browser's choice of a file, to be read with `Page::read_file` under this `id`.
pub fn file(id: &str, label: &str, message: impl Into<Msg>) -> Node {
    let field = el("input.unseen").attr("id", id).attr("type", "file").send("change", message);
    el("label.file").text(label).child(field)
}
