//! The controls above the pages.

use super::{FILE_INPUT, Field, MOST_PUZZLES, Msg, Series, Versions, Worksheet, maker, pages};
use crate::{
    language::Lang,
    text::series as text,
    web::{
        app,
        fields::{self, select, tick, under},
        node::{Node, button, el},
        page::{Mode, Page},
    },
};

const LONGEST_TITLE: &str = "100";

/// Puts a puzzle in the series, or takes it out, from anywhere on the page.
pub fn add_button(puzzle: &str, page: &Page) -> Node {
    let (is_on, is_full) = (page.series.has(puzzle), page.series.is_full());
    let label = match (is_on, is_full) {
        (true, _) => text::in_the_series(page.lang).into(),
        (false, true) => text::full(page.lang, MOST_PUZZLES),
        (false, false) => text::add(page.lang).into(),
    };
    button("button.chip.sheet-add", &label, Msg::Toggle(puzzle.into()))
        .state("aria-pressed", is_on)
        .state("aria-disabled", is_full && !is_on)
}

pub fn view(worksheet: &Worksheet, page: &Page) -> Node {
    let (lang, series, has_rows) = (page.lang, &page.series, !worksheet.rows.is_empty());
    let lacking = worksheet.entries.iter().filter(|entry| entry.lack(series).is_some()).count();
    let is_drawn = worksheet.drawing.is_none() && !series.items.is_empty();
    let print = button("button#print", text::print(lang), Msg::Print)
        .class_if("primary", !page.is_pupil)
        .flag("disabled", !is_drawn || lacking > 0);
    let controls = match page.is_pupil {
        true => el("div.row.no-print").child(print),
        false => el("div.card.stack.no-print")
            .child(shelf(worksheet, page))
            .maybe(worksheet.keeping.shown().is_none().then(|| offer_to_keep(page)).flatten())
            .child(heading(page))
            .child(maker::view(worksheet, lang))
            .maybe(current_puzzle(page))
            .maybe(has_rows.then(|| options(page)))
            .maybe(has_rows.then(|| uses(print, is_drawn, lang))),
    };
    let versions = || (0..series.versions.count()).filter(|_| has_rows);
    let has_key = series.has_key && !series.items.is_empty();
    el("div.worksheet")
        .child(controls.child(state(worksheet, lacking, page)))
        .children(versions().map(|version| pages::puzzles(worksheet, version, page)))
        .children(versions().filter(|_| has_key).map(|it| pages::key(worksheet, it, page)))
}

/// The teacher's series, and what is done to one as a whole.
fn shelf(worksheet: &Worksheet, page: &Page) -> Node {
    let (lang, keeping) = (page.lang, &worksheet.keeping);
    let name = |series: &Series| {
        let title = Some(series.title.trim()).filter(|it| !it.is_empty());
        text::named(lang, title.unwrap_or(text::untitled(lang)), series.items.len() as u64)
    };
    let mut all = Vec::from_iter(keeping.all().map(|(slot, series)| (Some(slot), name(series))));
    if all.iter().all(|it| it.0 != keeping.shown()) {
        all.push((None, name(&page.series)));
    }
    let rank = all.iter().position(|it| it.0 == keeping.shown()).unwrap_or(all.len() - 1);
    let (slots, names): (Vec<_>, Vec<_>) = all.into_iter().unzip();
    let count = slots.len();
    let list = select(text::my_series(lang), names, rank, move |rank| Msg::Open(slots[rank]));
    let quiet = |selector, label, message, is_on: bool| {
        button(selector, label, message).class("quiet").flag("disabled", !is_on)
    };
    let has_series = !page.series.is_blank();
    let tools = el("div.row.sheet-files")
        .child(quiet("button#new-series", text::new(lang), Msg::Open(None), has_series))
        .child(quiet("button#save-series", text::save(lang), Msg::Save, has_series))
        .child(fields::file(FILE_INPUT, text::open_a_file(lang), Msg::ChooseFile))
        .child(quiet(
            "button#clear",
            text::delete(lang),
            Msg::Delete,
            has_series && keeping.shown().is_some(),
        ))
        .child(quiet("button#sheet-undo", text::undo(lang), Msg::Undo, keeping.can_undo()));
    el("div.row.sheet-shelf")
        .child(el("h2").text(text::series(lang)))
        .child(list.attr("id", "series-list").key(count))
        .child(tools)
}

fn offer_to_keep(page: &Page) -> Option<Node> {
    let keep = button("button#keep-sheet.chip", text::keep_it(page.lang), Msg::Keep);
    let note = el("div.note.row").child(el("p").text(text::not_kept_yet(page.lang))).child(keep);
    (!page.series.is_blank()).then_some(note)
}

fn heading(page: &Page) -> Node {
    let (lang, series) = (page.lang, &page.series);
    let line = |selector, field, value| {
        let input = el(selector).attr("maxlength", LONGEST_TITLE).value(value);
        input.on_input(move |typed| Msg::Type(field, typed))
    };
    let title = line("input#sheet-title", Field::Title, &series.title);
    el("div.row.sheet-names")
        .child(under(text::title(lang), title.attr("placeholder", text::puzzles(lang))))
        .child(under(text::byline(lang), line("input#sheet-byline", Field::Byline, &series.byline)))
}

fn options(page: &Page) -> Node {
    let (lang, series) = (page.lang, &page.series);
    let names = [text::one_version, text::two_versions, text::three_levels].map(|it| it(lang));
    let choose = |rank: usize| Msg::Versions(Versions::ALL[rank]);
    let versions = select(text::versions(lang), names, series.versions as usize, choose);
    let switch = |selector, label, option: fn(&mut Series) -> &mut bool| {
        tick(selector, label, *option(&mut series.clone()), Msg::Switch(option))
    };
    let reasoning = || {
        switch("input#sheet-reasoning", text::with_the_reasoning(lang), |it| &mut it.has_reasoning)
    };
    el("div.row.sheet-options")
        .child(versions.attr("id", "sheet-versions"))
        .child(switch("input#sheet-compact", text::compact(lang), |it| &mut it.is_compact))
        .child(switch("input#sheet-guided", text::guided(lang), |it| &mut it.is_guided))
        .child(switch("input#sheet-key", text::key(lang), |it| &mut it.has_key))
        .maybe(series.has_key.then(reasoning))
}

fn uses(print: Node, is_drawn: bool, lang: Lang) -> Node {
    let others = [
        button("button#project", text::project(lang), app::Msg::Project(0)),
        button("button#give", text::give(lang), app::Msg::share()),
        button("button#results", text::mark(lang), app::Msg::Mode(Mode::Results)),
    ];
    el("div.row").child(print).children(others.map(|it| it.flag("disabled", !is_drawn)))
}

fn state(worksheet: &Worksheet, lacking: usize, page: &Page) -> Node {
    let (lang, series, all) = (page.lang, &page.series, worksheet.entries.len());
    let said = el("p.muted");
    let state = if worksheet.drawing.is_some() {
        said.text(&text::making(lang, worksheet.wants(series).len() as u64))
    } else if worksheet.awaited.is_some() {
        let progress = el("progress").number("max", all).number("value", all - lacking);
        let label = text::preparing(lang, all - lacking, all);
        said.class("row").text(&label).child(progress.label(&label))
    } else if lacking > 0 {
        let lacks =
            |text: &String| worksheet.entry(text).is_some_and(|it| it.lack(series).is_some());
        let failed = (1..).zip(&series.items).filter(|(_, item)| item.texts.iter().any(lacks));
        let numbers: Vec<_> = failed.map(|(number, _)| usize::to_string(&number)).collect();
        let retry = button("button#sheet-retry.chip", text::try_again(lang), Msg::Retry);
        el("div.note.wrong.row").child(el("p").text(&text::failed(lang, &numbers))).child(retry)
    } else if page.is_pupil {
        said
    } else {
        said.text(if all == 0 { text::empty(lang) } else { text::ready(lang) })
    };
    let note = (!worksheet.note.is_empty()).then(|| el("p.note").text(&worksheet.note));
    el("div#sheet-state").attr("role", "status").child(state).maybe(note)
}

fn current_puzzle(page: &Page) -> Option<Node> {
    let is_readable = page.refusal.is_none() && !page.text.trim().is_empty();
    is_readable.then(|| {
        el("div.row")
            .child(el("span.maths.sheet-current").text(&page.text))
            .child(add_button(&page.text, page))
    })
}
