//! The box, the cells to confirm, and the table of results.

use super::{
    FILE_INPUT, Marking, Msg, board,
    class::{Cell, Class, Row, name_of},
    paper::{Role, Separator},
};
use crate::{
    engine::marking::Worth,
    language::Lang,
    text::marking as text,
    web::{
        app,
        fields::{self, select, tick, under},
        node::{Node, button, el},
        page::{Mode, Page},
    },
};

/// In the order of the legend.
const SIGNS: [(Worth, &str, &str); 5] = [
    (Worth::Right, "✓", "right"),
    (Worth::Wrong, "✗", "wrong"),
    (Worth::Unfinished, "…", "unfinished"),
    (Worth::NotRead, "?", "not-read"),
    (Worth::Absent, "–", "absent"),
];

pub fn cell_id(row: usize, column: usize) -> String {
    format!("mark-{row}-{column}")
}

pub fn view(marking: &Marking, page: &Page) -> Node {
    let (lang, is_a_series) = (page.lang, page.mode == Mode::Results);
    let (subject, back, about) = match is_a_series {
        true => (
            page.series.title.clone(),
            button("button#to-series.quiet", text::back_to_series(lang), app::Msg::ToSeries),
            text::paste_codes(lang),
        ),
        false => (
            page.readable_text().into(),
            button("button#unmark.quiet", text::back_to_the_game(lang), app::Msg::Mode(Mode::Play)),
            text::paste_answers(lang),
        ),
    };
    let field = el("textarea#answer")
        .attr("rows", "4")
        .attr("spellcheck", "false")
        .value(&marking.typed)
        .on_input(Msg::Type);
    let card = el("div.card.stack.no-print")
        .child(
            el("div.row.marking-head")
                .child(el("h2").text(text::results(lang)))
                .child(el("p.marking-subject").text(&subject))
                .child(back),
        )
        .child(el("label").attr("for", "answer").text(about))
        .child(field)
        .child(
            el("div.row")
                .child(fields::file(FILE_INPUT, text::open_a_file(lang), Msg::ChooseFile))
                .child(el("p.muted").text(text::not_kept(lang))),
        )
        .maybe(
            (!marking.note.is_empty())
                .then(|| el("p.note.wrong").attr("role", "alert").text(&marking.note)),
        )
        .maybe(other_lines(marking, lang))
        .maybe((marking.takes_paper() && !marking.is_too_large()).then(|| paper(marking, lang)));
    let opened = marking.opened.zip(marking.class.as_ref()).and_then(|((row, column), class)| {
        let row = class.rows.get(row)?;
        let cell = row.cells.get(column)?;
        Some(board::dialog(row, column + 1, cell, cell.mark.as_ref()?, lang))
    });
    el("div.marking")
        .child(card)
        .maybe(marking.class.as_ref().map(|class| results(class, &subject, lang)))
        .maybe(opened)
}

fn other_lines(marking: &Marking, lang: Lang) -> Option<Node> {
    let lines = marking.paper.rows.len() as u64;
    let choice =
        tick("input#paper-too", text::paper_too(lang), marking.has_paper_too, Msg::PaperToo);
    let said = el("p").text(&text::other_lines(lang, lines)).flag("hidden", marking.has_paper_too);
    (lines > 0 && !marking.codes.is_empty()).then(|| el("div.note.row").child(said).child(choice))
}

/// A table that may be wider than the screen.
fn scrolling(table: Node, label: &str) -> Node {
    el("div.marking-table").attr("tabindex", "0").attr("role", "group").label(label).child(table)
}

fn paper(marking: &Marking, lang: Lang) -> Node {
    let (paper, marks) = (&marking.paper, marking.series.versions.marks());
    let mut roles =
        vec![(Role::Ignored, text::ignored(lang).into()), (Role::Name, text::name(lang).into())];
    roles.extend((marks.len() > 1).then(|| (Role::Version, text::version(lang).into())));
    roles.extend(
        (0..marking.series.items.len()).map(|it| (Role::Answer(it), text::puzzle(lang, it + 1))),
    );
    let (roles, names): (Vec<_>, Vec<String>) = roles.into_iter().unzip();
    let head = |(column, role): (usize, &Role)| {
        let (rank, roles) = (roles.iter().position(|it| it == role).unwrap_or(0), roles.clone());
        let choose = move |rank: usize| Msg::Role(column, roles[rank]);
        el("td").child(select(&text::column(lang, column + 1), &names, rank, choose))
    };
    let row = |(rank, cells): (usize, &Vec<String>)| {
        let cell = |(text, role): (&String, &Role)| {
            el("td").class_if("left-out", *role == Role::Ignored).text(text)
        };
        el("tr")
            .class_if("left-out", rank == 0 && paper.has_header)
            .children(cells.iter().zip(&paper.roles).map(cell))
    };
    let table = el("table#cells")
        .child(el("thead").child(el("tr").children(paper.roles.iter().enumerate().map(head))))
        .child(el("tbody").children(paper.rows.iter().enumerate().map(row)));
    let names = [text::after_name, text::tab, text::semicolon, text::comma].map(|it| it(lang));
    let choose = |rank: usize| Msg::Separator(Separator::ALL[rank]);
    let separator = select(text::cut_at(lang), names, paper.separator as usize, choose);
    let needs_a_version = marks.len() > 1 && !paper.roles.contains(&Role::Version);
    let version = needs_a_version.then(|| {
        let names = [text::choose(lang)].into_iter().chain(marks.iter().copied());
        let rank = marking.version.map_or(0, |it| it + 1);
        let list =
            select(text::version(lang), names, rank, |rank| Msg::Version(rank.checked_sub(1)));
        under(text::version(lang), list.attr("id", "paper-version"))
    });
    let has_answers = paper.roles.iter().any(|it| matches!(it, Role::Answer(_)));
    let confirm = button("button#judge.primary", text::mark(lang), Msg::Confirm);
    el("div.stack")
        .child(el("p").text(text::confirm_columns(lang)))
        .child(
            el("div.row.sheet-maker")
                .child(under(text::cut_at(lang), separator.attr("id", "separator")))
                .maybe(version)
                .child(tick(
                    "input#has-header",
                    text::has_header(lang),
                    paper.has_header,
                    Msg::Header,
                )),
        )
        .maybe(needs_a_version.then(|| {
            el("p.muted").text(&text::version_column(
                lang,
                &Vec::from_iter(marks.iter().map(|it| it.replace('★', "*"))),
            ))
        }))
        .child(scrolling(table, text::confirm_columns(lang)).class("short"))
        .child(el("div").child(
            confirm.flag("disabled", !has_answers || needs_a_version && marking.version.is_none()),
        ))
}

fn results(class: &Class, subject: &str, lang: Lang) -> Node {
    let faults = class.faults.iter().map(|fault| el("li.note.wrong").text(fault));
    let section = el("section#marks.card.stack").attr("tabindex", "-1").label(text::results(lang));
    let section = section
        .child(el("h2.print-only").text(subject))
        .maybe((!class.faults.is_empty()).then(|| el("ul#faults.stack").children(faults)));
    let Some(first) = class.rows.first() else { return section };
    let (puzzles, has_hints) = (0..first.cells.len(), class.has_hints());
    let column = |title: &str| el("th").attr("scope", "col").text(title);
    let head = el("tr")
        .child(column(text::pupil(lang)))
        .children(puzzles.clone().map(|index| column(&(index + 1).to_string())))
        .child(column(text::total_right(lang)))
        .maybe(has_hints.then(|| column(text::hints(lang))));
    let line =
        |(rank, row): (usize, &Row)| {
            let name = el("th").attr("scope", "row").text(&row.name);
            let cell = |(column, cell)| el("td").child(mark(row, cell, (rank, column), lang));
            el("tr")
                .child(name.child(el("span.muted").text(" ").text(&row.version)))
                .children(row.cells.iter().enumerate().map(cell))
                .child(el("td.total").text(&format!("{}/{}", row.right(), row.asked())))
                .maybe(has_hints.then(|| {
                    el("td").text(&row.hints().map_or(String::new(), |it| it.to_string()))
                }))
        };
    let count = |index: usize, test: fn(&Cell) -> bool| {
        class.rows.iter().filter(|it| test(&it.cells[index])).count()
    };
    let foot = el("tr")
        .child(el("th").attr("scope", "row").text(text::total_right(lang)))
        .children(puzzles.map(|it| {
            el("td").text(&format!("{}/{}", count(it, Cell::is_right), count(it, Cell::is_asked)))
        }));
    let table = el("table")
        .child(el("thead").child(head))
        .child(el("tbody").children(class.rows.iter().enumerate().map(line)))
        .child(el("tfoot").child(foot));
    let legend =
        SIGNS.map(|(worth, sign, _)| el("span").text(&format!("{sign} {}", name_of(worth, lang))));
    let is_marking = class.rows.iter().flat_map(|it| &it.cells).any(|it| it.mark.is_none());
    let save = button("button#marks-csv", text::save_csv(lang), Msg::SaveCsv);
    section
        .child(scrolling(table, text::results(lang)))
        .child(
            el("p.muted.row.legend")
                .children(legend)
                .maybe(has_hints.then(|| el("span").text(text::small_number(lang)))),
        )
        .child(
            el("div.row.no-print")
                .child(save.flag("disabled", is_marking))
                .child(el("p.muted").text(text::open_a_cell(lang))),
        )
}

fn mark(row: &Row, cell: &Cell, (rank, column): (usize, usize), lang: Lang) -> Node {
    let Some(mark) = &cell.mark else { return el("span.muted").text("·") };
    let (_, sign, class) = SIGNS[mark.worth as usize];
    let label =
        format!("{}, {}, {}", row.name, text::puzzle(lang, column + 1), name_of(mark.worth, lang));
    let hints = cell.hints.filter(|&it| it > 0).map(|it| el("small").text(&it.to_string()));
    button("button.worth", sign, Msg::Open(rank, column))
        .class(class)
        .attr("id", &cell_id(rank, column))
        .label(&label)
        .maybe(hints)
}
