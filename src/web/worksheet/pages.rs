//! What is printed. The pupils' pages show nothing of a solution: only the questions of its stages.

use super::{
    Field, Msg, Row, Worksheet, drawing,
    entry::{Entry, Puzzle},
};
use crate::{
    cryptarithm::puzzle::{Cryptarithm, Unknown},
    explanation::{Explanation, Stage, Step},
    language::Lang,
    outline::{self, Block, Detail},
    square::{puzzle::Square, scene::Scene},
    text::series as text,
    web::{
        self, app,
        icon::{self, Icon},
        node::{Node, button, el},
        page::Page,
        series_bar::heading,
    },
};

const LONGEST_INSTRUCTION: &str = "300";
/// A guided question says where to look, in so many sentences at most.
const MOST_PROMPTS: usize = 4;

pub fn mover_id(index: usize, is_later: bool) -> String {
    format!("{}-{index}", if is_later { "later" } else { "earlier" })
}

/// The first version has the `id`.
fn paper(class: &str, id: &str, version: usize, page: &Page) -> Node {
    let id = if version == 0 { id.into() } else { format!("{id}-{}", version + 1) };
    el("section.paper.sheet")
        .class(class)
        .class_if("compact", page.series.is_compact)
        .attr("id", &id)
}

fn entries<'a>(
    worksheet: &'a Worksheet,
    version: usize,
    page: &'a Page,
) -> impl Iterator<Item = Option<&'a Entry>> {
    page.series
        .items
        .iter()
        .map(move |item| worksheet.entry(item.text(page.series.versions, version)))
}

pub fn puzzles(worksheet: &Worksheet, version: usize, page: &Page) -> Node {
    let (lang, series) = (page.lang, &page.series);
    let (mut list, mut index) = (el("ol.sheet-list"), 0);
    for (rank, row) in worksheet.rows.iter().enumerate() {
        let puzzle = row.item.text(series.versions, version);
        // A removed puzzle is drawn, unseen, to keep its room.
        let removed = row.is_removed.then(|| Entry::new(puzzle, lang));
        let entry = removed.as_ref().or(worksheet.entry(puzzle));
        let stages = entry.and_then(|it| it.explanation.as_deref()).filter(|_| series.is_guided);
        let questions = stages.map(guiding).filter(|it| !it.is_empty()).map(|stages| {
            let question = |&(stage, steps): &_| el("li").markup(&question(stage, steps, lang));
            el("ol.sheet-questions").children(stages.iter().map(question))
        });
        let tools = match row.is_removed {
            true => el("div.put-back").child(button(
                "button",
                text::put_back(lang),
                Msg::Remove(rank, false),
            )),
            false => tools(row, rank, index, version, page),
        };
        index += usize::from(!row.is_removed);
        list.push(
            el("li")
                .class_if("guided", questions.is_some())
                .class_if("removed", row.is_removed)
                .class_if("no-print", row.is_removed)
                .maybe((!page.is_pupil).then_some(tools))
                .child(instruction(row, rank, version == 0 && !page.is_pupil, lang))
                .child(unsolved(entry, series.is_guided, lang))
                .maybe(questions)
                .child(el("div.sheet-room")),
        );
    }
    let project = button("button.chip.no-print", text::project(lang), app::Msg::Project(version));
    let title = el("div.row.sheet-title")
        .child(el("h2").text(&heading(Some(version), page)))
        .child(el("p.muted").text(&series.byline))
        .maybe((series.versions.count() > 1).then_some(project));
    let heading = el("div.sheet-heading")
        .child(title)
        .child(el("span").text(text::name(lang)))
        .child(el("span").text(text::date_line(lang)));
    let all = Vec::from_iter(entries(worksheet, version, page).flatten().map(|it| &it.puzzle));
    let rules = el("p.sheet-rules").text(&rules(&all, lang).join(" "));
    paper("for-pupils", "sheet", version, page).child(heading).child(rules).child(list)
}

fn unsolved(entry: Option<&Entry>, names_blanks: bool, lang: Lang) -> Node {
    let Some(entry) = entry else { return el("div.sheet-drawing.awaited").text("…") };
    let drawing = match &entry.puzzle {
        Puzzle::Cryptarithm(puzzle) => drawing::cryptarithm(puzzle, None, names_blanks, lang),
        Puzzle::Square(square) => drawing::square(square, &Scene::of_puzzle(square), lang),
        Puzzle::Unreadable => el("div.sheet-drawing")
            .child(el("p.maths.long").text(&entry.text))
            .child(el("p.note.wrong").text(text::not_a_puzzle(lang))),
    };
    with_options(drawing, entry)
}

fn with_options(drawing: Node, entry: &Entry) -> Node {
    let (question, options) = entry.options();
    let list = el("p.sheet-choices").children(options.iter().map(|it| el("span").text(it)));
    drawing
        .maybe(question.map(|it| el("p.sheet-terms").text(&it)))
        .maybe((!options.is_empty()).then_some(list))
}

/// `rank` is that of the row on screen, and `index` that of its item in the series.
fn tools(row: &Row, rank: usize, index: usize, version: usize, page: &Page) -> Node {
    let (lang, number) = (page.lang, index + 1);
    let mover = |icon, label: String, is_later: bool, to: Option<usize>| {
        let to = to.filter(|&to| to < page.series.items.len());
        let button = icon::button(icon, &label, to.map(|to| Msg::Move(index, to).into()));
        if version == 0 { button.attr("id", &mover_id(index, is_later)) } else { button }
    };
    let redraw = Some(Msg::Redraw(index, version).into());
    let redraw = icon::button(Icon::Again, &text::redraw(lang, number), redraw);
    let open = Some(app::Msg::OpenItem(index, version));
    el("div.sheet-tools.no-print")
        .child(mover(Icon::Previous, text::earlier(lang, number), false, index.checked_sub(1)))
        .child(mover(Icon::Next, text::later(lang, number), true, Some(number)))
        .maybe((!row.item.recipe.is_empty()).then_some(redraw))
        .child(icon::button(Icon::Open, &text::open(lang, number), open))
        .child(icon::button(
            Icon::Close,
            &text::remove(lang, number),
            Some(Msg::Remove(rank, true).into()),
        ))
}

fn instruction(row: &Row, rank: usize, is_editable: bool, lang: Lang) -> Node {
    let words = &row.item.instruction;
    let field = || {
        el("input.no-print")
            .label(text::instruction(lang))
            .attr("placeholder", text::instruction(lang))
            .attr("maxlength", LONGEST_INSTRUCTION)
            .value(words)
            .on_input(move |typed| Msg::Type(Field::Instruction(rank), typed))
    };
    el("div.sheet-instruction").maybe(is_editable.then(field)).maybe(
        (!words.trim().is_empty()).then(|| el("p").class_if("print-only", is_editable).text(words)),
    )
}

/// The stages that have a question, each with its steps.
fn guiding(explanation: &Explanation) -> Vec<(&Stage, &[Step])> {
    let stages = outline::stages(&explanation.steps);
    let stages = stages.filter_map(|steps| Some((steps[0].stage.as_ref()?, steps)));
    let is_worth_asking = |(stage, steps): &(&Stage, &[Step])| {
        !stage.is_aside && !stage.question.is_empty() && steps.iter().any(|it| !it.is_given())
    };
    stages.filter(is_worth_asking).collect()
}

/// With what a pupil needs to attempt it: where to look, and whether to try cases.
fn question(stage: &Stage, steps: &[Step], lang: Lang) -> String {
    let split = steps.iter().position(|step| !step.cases.is_empty());
    let mut said: Vec<String> = Vec::new();
    // A square's question names its cell already.
    let leads = steps[..split.map_or(steps.len(), |it| it + 1)].iter();
    for step in leads.filter(|it| it.scene.as_cryptarithm().is_some() && !it.prompt.is_empty()) {
        let is_said = said.iter().any(|it| it.contains(step.prompt.trim_end_matches('.')));
        // To recall a relation would answer an earlier question.
        let tells = step.prompt.contains(['=', '≠', '<', '>', '≤', '≥']);
        said.extend((!is_said && !tells).then(|| step.prompt.clone()));
    }
    said.drain(..said.len().saturating_sub(MOST_PROMPTS));
    let first_case = split.and_then(|it| steps[it].table.as_ref()?.rows.first()?.supposed.first());
    said.extend(first_case.map(|case| text::try_cases(lang, case)));
    said.push(stage.question.clone());
    said.join(" ")
}

/// The rules of each kind of puzzle that is on the sheet.
fn rules(puzzles: &[&Puzzle], lang: Lang) -> Vec<String> {
    let (mut cryptarithms, mut squares): (Vec<&Cryptarithm>, Vec<&Square>) = Default::default();
    for puzzle in puzzles {
        match puzzle {
            Puzzle::Cryptarithm(puzzle) => cryptarithms.push(puzzle),
            Puzzle::Square(square) => squares.push(square),
            Puzzle::Unreadable => {}
        }
    }
    let unknowns = || cryptarithms.iter().flat_map(|puzzle| &puzzle.unknowns);
    let has_expressions =
        |square: &&Square| square.clues().iter().flatten().any(|it| it.number().is_none());
    let accent = cryptarithms.iter().find_map(|it| accent(it));
    let rules = [
        unknowns().any(|it| *it != Unknown::Blank).then(|| text::letters_rule(lang).into()),
        accent.map(|(with, bare)| text::accents_rule(lang, with, bare)),
        unknowns().any(|it| *it == Unknown::Blank).then(|| text::blanks_rule(lang).into()),
        (!cryptarithms.is_empty()).then(|| text::zero_rule(lang).into()),
        (!squares.is_empty()).then(|| text::squares_rule(lang).into()),
        squares.iter().any(has_expressions).then(|| text::expressions_rule(lang).into()),
    ];
    rules.into_iter().flatten().collect()
}

/// A letter whose accent is ignored, and the letter that it counts as.
fn accent(puzzle: &Cryptarithm) -> Option<(&str, &str)> {
    let mut places = puzzle.words.iter().flat_map(|word| word.symbols.iter().zip(&word.glyphs));
    places.find_map(|(symbol, glyph)| match &puzzle.unknowns[symbol.unknown()?] {
        Unknown::Letter { key } if glyph.starts_with(char::is_alphabetic) => {
            (glyph.to_uppercase() != *key).then_some((&glyph[..], &key[..]))
        }
        _ => None,
    })
}

pub fn key(worksheet: &Worksheet, version: usize, page: &Page) -> Node {
    let (lang, series) = (page.lang, &page.series);
    let is_reasoned = series.has_reasoning || series.is_guided;
    let mut list = el("ol.sheet-list").class_if("reasoned", is_reasoned);
    for (number, entry) in (1..).zip(entries(worksheet, version, page)) {
        let Some(entry) = entry else {
            list.push(el("li").child(el("div.sheet-drawing")));
            continue;
        };
        let drawing = match (&entry.puzzle, &entry.grid) {
            (Puzzle::Cryptarithm(puzzle), _)
                if entry.digits.is_some() || !entry.sentences.is_empty() =>
            {
                drawing::cryptarithm(puzzle, entry.digits.as_deref(), is_reasoned, lang)
            }
            (Puzzle::Square(square), Some(grid)) => drawing::square(square, grid, lang),
            _ => el("div.sheet-drawing"),
        };
        let sentences = entry.sentences.iter().map(|sentence| el("p").markup(sentence));
        let blocks = match entry.explanation.as_deref() {
            Some(explanation) if series.is_guided && !guiding(explanation).is_empty() => {
                answers(explanation, number, series.has_reasoning, lang)
            }
            Some(explanation) if is_reasoned => {
                outline::of_explanation(explanation, Detail::Overview, lang)
            }
            _ => Vec::new(),
        };
        let missing = || el("p.note.wrong").text(text::answer_missing(lang));
        list.push(
            el("li")
                .child(with_options(drawing, entry).children(sentences))
                .maybe((entry.has_failed && entry.lack(series).is_some()).then(missing))
                .maybe((!blocks.is_empty()).then(|| web::outline::view(&blocks))),
        );
    }
    let heading = el("h2").text(&text::key_of(lang, &heading(Some(version), page)));
    paper("answer-key", "key", version, page).child(heading).child(list)
}

/// Each guided question with what it finds, and why. The whole reasoning adds the trials.
fn answers(
    explanation: &Explanation,
    number: usize,
    has_reasoning: bool,
    lang: Lang,
) -> Vec<Block> {
    let detail = if has_reasoning { Detail::Full } else { Detail::Overview };
    let mut blocks = Vec::new();
    for (rank, (stage, steps)) in (1..).zip(guiding(explanation)) {
        blocks.push(Block::Heading(format!("{number}.{rank} {}", question(stage, steps, lang))));
        blocks.extend((!stage.result.is_empty()).then(|| Block::Paragraph(stage.result.clone())));
        blocks.push(outline::list(steps, None, detail, lang));
    }
    blocks
}
