//! The controls above the pages.

use super::{COUNTS, Choice, Kind, LEVELS, MOST_PUZZLES, Msg, Numbers, Worksheet, pages};
use crate::{
    language::Lang,
    square::generate::Level,
    text::worksheet as text,
    web::{
        node::{Node, button, el},
        page::Page,
    },
};

const LONGEST_TITLE: &str = "100";

/// Puts a puzzle on the worksheet, or takes it off, from anywhere on the page.
pub fn add_button(puzzle: &str, page: &Page) -> Node {
    let (is_on, is_full) = (page.sheet.has(puzzle), page.sheet.is_full());
    let label = match (is_on, is_full) {
        (true, _) => text::on_the_sheet(page.lang).into(),
        (false, true) => text::full(page.lang, MOST_PUZZLES),
        (false, false) => text::add(page.lang).into(),
    };
    button("button.chip.sheet-add", &label, Msg::Toggle(puzzle.into()))
        .state("aria-pressed", is_on)
        .state("aria-disabled", is_full && !is_on)
}

pub fn view(worksheet: &Worksheet, page: &Page) -> Node {
    let (lang, sheet, entries) = (page.lang, &page.sheet, &worksheet.entries);
    let lacking = worksheet.kept().filter(|entry| entry.lack(sheet).is_some()).count();
    let is_ready = worksheet.owed == 0 && lacking == 0 && !sheet.puzzles.is_empty();
    let print =
        button("button#print.primary", text::print(lang), Msg::Print).flag("disabled", !is_ready);
    let controls = match page.is_pupil {
        true => el("div.row.no-print").child(print),
        false => el("div.card.stack.no-print")
            .child(el("h2").text(text::worksheet(lang)))
            .maybe(worksheet.keeping.hides_own().then(|| own_sheet(worksheet, page)))
            .maybe(worksheet.keeping.could_keep(sheet).then(|| offer_to_keep(lang)))
            .child(maker(worksheet, page))
            .maybe(current_puzzle(page))
            .maybe((!entries.is_empty()).then(|| options(page)))
            .child(printing(worksheet, print, page)),
    };
    el("div.worksheet")
        .child(controls.child(state(worksheet, lacking, page)))
        .maybe((!entries.is_empty()).then(|| pages::puzzles(entries, page)))
        .maybe((!sheet.puzzles.is_empty() && sheet.has_key).then(|| pages::key(entries, page)))
}

fn offer_to_keep(lang: Lang) -> Node {
    el("div.note.row").child(el("p").text(text::not_kept_yet(lang))).child(button(
        "button#keep-sheet.chip",
        text::keep_it(lang),
        Msg::Keep,
    ))
}

fn own_sheet(worksheet: &Worksheet, page: &Page) -> Node {
    let (lang, own) = (page.lang, worksheet.keeping.own());
    let origin =
        if worksheet.keeping.shows_earlier() { text::earlier_form } else { text::from_a_link };
    let back = text::back_to_my_sheet(lang, own.puzzles.len() as u64);
    let has_others = page.sheet.puzzles.iter().any(|text| !own.has(text));
    let add = || button("button#add-to-own.chip", text::add_to_my_sheet(lang), Msg::AddToOwn);
    el("div.note.row")
        .child(el("p").text(&format!("{} {}", origin(lang), text::yours_stays(lang))))
        .child(button("button#own-sheet.chip", &back, Msg::ShowOwn))
        .maybe(has_others.then(add))
}

fn options(page: &Page) -> Node {
    let (lang, sheet) = (page.lang, &page.sheet);
    let tick = |selector, label, is_on, message| {
        let field = el(selector).attr("type", "checkbox").checked(is_on).send("change", message);
        el("label.row").child(field).text(label)
    };
    let title = el("input#sheet-title")
        .attr("maxlength", LONGEST_TITLE)
        .attr("placeholder", text::puzzles(lang))
        .value(&sheet.title)
        .on_input(Msg::Title);
    let reasoning = || {
        let label = text::with_the_reasoning(lang);
        tick("input#sheet-reasoning", label, sheet.has_reasoning, Msg::ToggleReasoning)
    };
    el("div.row.sheet-options")
        .child(el("label.row.sheet-title").text(text::title(lang)).child(title))
        .child(tick("input#sheet-guided", text::guided(lang), sheet.is_guided, Msg::ToggleGuided))
        .child(tick("input#sheet-key", text::key(lang), sheet.has_key, Msg::ToggleKey))
        .maybe(sheet.has_key.then(reasoning))
}

fn printing(worksheet: &Worksheet, print: Node, page: &Page) -> Node {
    let (is_empty, can_undo) = (page.sheet.puzzles.is_empty(), worksheet.keeping.can_undo());
    let clear = button("button#clear.quiet", text::clear(page.lang), Msg::Clear);
    let undo = button("button#sheet-undo.quiet", text::undo(page.lang), Msg::Undo);
    el("div.row")
        .flag("hidden", is_empty && !can_undo)
        .child(print)
        .child(clear.flag("disabled", is_empty))
        .child(undo.flag("disabled", !can_undo))
}

fn state(worksheet: &Worksheet, lacking: usize, page: &Page) -> Node {
    let (lang, all) = (page.lang, page.sheet.puzzles.len());
    let said = el("p.muted");
    let state = if worksheet.owed > 0 {
        said.text(&text::making(lang, worksheet.owed.into()))
    } else if worksheet.awaited.is_some() {
        let progress = el("progress").number("max", all).number("value", all - lacking);
        let label = text::preparing(lang, all - lacking, all);
        said.class("row").text(&label).child(progress.label(&label))
    } else if lacking > 0 {
        let failed = (1..).zip(worksheet.kept()).filter(|(_, it)| it.lack(&page.sheet).is_some());
        let numbers: Vec<_> = failed.map(|(number, _)| usize::to_string(&number)).collect();
        el("div.note.wrong.row").child(el("p").text(&text::failed(lang, &numbers))).child(button(
            "button#sheet-retry.chip",
            text::try_again(lang),
            Msg::Retry,
        ))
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

fn maker(worksheet: &Worksheet, page: &Page) -> Node {
    let lang = page.lang;
    let select = |selector, label, choice: Choice, options: &[String]| {
        let option = |(rank, name): (usize, &String)| el("option").number("value", rank).text(name);
        let field = el(selector)
            .children(options.iter().enumerate().map(option))
            .value(&worksheet.chosen[choice as usize].to_string())
            .on("input", move |input| Some(Msg::Choose(choice, input.value.parse().ok()?)));
        el("label").child(el("span.muted").text(label)).child(field)
    };
    let mut kinds = vec![text::word_sums(lang).into(), text::missing_digits(lang).into()];
    kinds.extend(Numbers::ALL.map(|numbers| text::squares_with(lang, numbers.name(lang))));
    let levels = match worksheet.kind() {
        Kind::Square(_) => Level::ALL.map(|level| level.name(lang).into()),
        _ => LEVELS.map(|grade| grade.name(lang).into()),
    };
    let counts = COUNTS.map(|count| count.to_string());
    el("div.row.sheet-maker")
        .child(select("select#sheet-kind", text::kind(lang), Choice::Kind, &kinds))
        .child(select("select#sheet-level", text::level(lang), Choice::Level, &levels))
        .child(select("select#sheet-count", text::how_many(lang), Choice::Count, &counts))
        .child(button("button#sheet-make", text::add_new(lang), Msg::Make))
}
