//! The puzzle box, and what stands with it above the card.

use crate::{
    cryptarithm::notation::Writer,
    reader::STRIKE,
    text::{examples, shell as text, terms},
    web::{
        app::{App, Msg},
        fault,
        node::{Input, Node, el},
        page::{Component, Mode, Page, Source, Tab, View},
        pasting,
        rules::{self, Blank},
        undo_keys::retrace,
    },
};

pub fn view(app: &App) -> Node {
    let (page, parts) = (&app.page, &app.components);
    let is_on_a_puzzle = page.mode.has_puzzle();
    let has_tools = is_on_a_puzzle && page.view == View::Full && has_box(page);
    let is_solving = has_tools && page.mode == Mode::Solve;
    let has_refusal = is_on_a_puzzle && !fault::is_in_card(page);
    // The question may be whether the usual rules hold.
    let asks_about_rules = page.problem.pending.is_some() && page.without_unread().is_none();
    let has_rules =
        is_on_a_puzzle && page.view == View::Full && !asks_about_rules && !page.is_for_a_child();
    let is_first_screen = is_solving && page.source == Source::Example;
    el("div#entry.entry.no-print")
        .attr("tabindex", "-1")
        .class_if("statement", is_solving && page.is_text_tall() && page.problem.has_sentences())
        .maybe((has_box(page) && !page.is_box_below).then(|| text_box(page)))
        .maybe(has_refusal.then(|| fault::message(page)))
        .maybe(is_first_screen.then(|| el("p#purpose").text(text::purpose(page.lang))))
        .maybe(has_rules.then(|| el("p.rules.muted").text(&rules(app, Blank::Box))))
        .maybe(has_tools.then(|| parts.gallery.view(page)))
        .maybe(is_solving.then(|| parts.options.view(page)))
}

/// What the box and its neighbours say, where they are left out: on paper, on a wall, in a frame.
pub fn stand_in(app: &App) -> Option<Node> {
    let page = &app.page;
    (page.mode.has_puzzle() && page.refusal.is_none()).then_some(())?;
    let verdict = page.right_option_on_show();
    if page.is_printing {
        let statement = match &page.cryptarithm {
            _ if page.problem.has_sentences() => Some(page.text.clone()),
            Some(puzzle) if let Some(working) = &puzzle.working => {
                let writer = Writer::typeset(puzzle).in_language(page.lang);
                let operation = writer.relation(&puzzle.relations[working.relation]);
                Some(format!(
                    "{operation}\n{}",
                    terms::rows_of_the_working(page.lang, &writer.each_row())
                ))
            }
            puzzle => puzzle.as_ref().map(|it| Writer::typeset(it).arithmetic(page.lang)),
        };
        let part =
            |(rank, words): (usize, &str)| el(if rank % 2 == 0 { "span" } else { "s" }).text(words);
        let statement = statement
            .map(|it| el("p.as-written").children(it.split(STRIKE).enumerate().map(&part)));
        let said = [rules(app, Blank::Box)].into_iter().chain(verdict).map(|it| el("p").text(&it));
        return Some(el("div.printed-statement.print-only").maybe(statement).children(said));
    }
    let mut options = Some(page.problem.options()).filter(|it| !it.is_empty())?;
    // A game has a button for each.
    if page.mode == Mode::Play && page.right_option().is_some() {
        page.question_of_options()?;
        options.clear();
    }
    // Elsewhere the box is too short to show them.
    let is_in_sight = has_box(page) && page.mode == Mode::Solve && page.view == View::Full;
    let line = el("p#options-set").class_if("beside-box", is_in_sight);
    let line = line.maybe(page.question_of_options().map(|it| el("span.question").text(&it)));
    let options = options.iter().map(|option| el("span").text(option));
    Some(line.children(options).maybe(verdict.map(|it| el("strong").text(&it))))
}

/// A square's text, for those who would rather type or copy it.
pub fn below(page: &Page) -> Option<Node> {
    let title = el("p.muted").text(text::as_text(page.lang));
    (has_box(page) && page.is_box_below).then(|| el("div").child(title).child(text_box(page)))
}

fn has_box(page: &Page) -> bool {
    page.editable && page.view != View::Present && page.mode.has_puzzle() && !page.is_for_a_child()
}

pub fn rules(app: &App, blank: Blank) -> String {
    match app.page.tab {
        Tab::Square => app.components.square.rule(app.page.lang).into(),
        Tab::Cryptarithm => rules::of_cryptarithm(&app.page, blank),
    }
}

fn text_box(page: &Page) -> Node {
    let holds_a_puzzle = page.holds_a_puzzle() || page.problem.pending.is_some();
    let may_go_on = page.without_unread().is_some() && !page.is_being_typed();
    // From below the card, what is said of a whole problem would be out of sight.
    let is_below = page.is_box_below;
    let paste = move |text: String| {
        if is_below && pasting::is_for_the_page(&text) {
            Msg::Bring(text)
        } else {
            Msg::Paste(text)
        }
    };
    let field = el("textarea#puzzle")
        .label(text::puzzle(page.lang))
        .attr("rows", "1")
        .attr("placeholder", examples::first_cryptarithm(page.lang))
        .attr("autocapitalize", "off")
        .attr("autocomplete", "off")
        .attr("autocorrect", "off")
        .state("spellcheck", false)
        .attr("aria-describedby", "refusal")
        .state("aria-invalid", page.shows_refusal())
        .value(&page.text)
        .on("input", move |input| {
            let text = input.value.clone();
            Some(if input.is_at_one_go { paste(text) } else { Msg::Edit(text) })
        })
        .on("paste", move |input| {
            let place = if holds_a_puzzle { pasting::in_box } else { pasting::in_refused_text };
            place(input).map(paste)
        })
        .on("keydown", move |input| enter(input, may_go_on).or_else(|| retrace(input)));
    el("div.box")
        .class_if("compact", page.tab == Tab::Square || page.is_text_tall())
        .class_if("in-columns", page.text.contains('\n'))
        .child(mirror(page))
        .child(field)
}

/// Enter ends a puzzle written on one line, and goes on to the next row of one set out in columns.
/// Once the user has been asked about a clause, it goes on without it.
fn enter(input: &Input, may_go_on: bool) -> Option<Msg> {
    (input.key == "Enter" && !input.shift).then_some(())?;
    let is_one_line = !input.value.contains('\n') && input.value.contains(['=', '|', '<', '>']);
    if may_go_on { Some(Msg::GoOn) } else { is_one_line.then_some(Msg::Enter) }
}

/// An invisible copy of the text, behind the field: it gives the box its height and the underlines.
fn mirror(page: &Page) -> Node {
    let text = format!("{} ", page.readable_text());
    let offset =
        |index: u32| text.char_indices().nth(index as usize).map_or(text.len(), |found| found.0);
    let whole = [0, page.text.chars().count() as u32];
    let is_about_all =
        page.refusal.as_ref().is_some_and(|it| it.at == whole && it.kind == "ambiguous");
    let faults: Vec<_> = match &page.refusal {
        // A question about the whole text finds fault with no part of it.
        Some(_) if !page.shows_refusal() || is_about_all => Vec::new(),
        Some(it) if it.kind == "unknown-clause" && !page.problem.not_read().is_empty() => {
            page.problem.not_read().iter().map(|clause| clause.at).collect()
        }
        refusal => refusal.iter().map(|refusal| refusal.at).collect(),
    };
    let mut mirror = el("div.mirror").state("aria-hidden", true).attr("translate", "no");
    let mut done = 0;
    for [start, end] in faults {
        // A fault between two characters, such as something missing at the end, underlines the next one.
        let [start, end] = [start, end.max(start + 1)].map(|index| offset(index).max(done));
        mirror = mirror.text(&text[done..start]).child(el("mark").text(&text[start..end]));
        done = end;
    }
    mirror.text(&text[done..])
}
