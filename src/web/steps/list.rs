//! The outline: stages that fold, their steps, and the cases of a split.

use std::ops::Range;

use super::{
    Fold, Goal, Msg, Steps,
    outline::{self, Outline},
    strip, table,
};
use crate::{
    explanation::{Case, Ending, Stage, Step, Table},
    text::{board as text, square_page},
    web::{
        self, app, course,
        node::{Node, button, el},
        page::{Mode, Page, Pointed, View},
    },
};

pub struct List<'a> {
    page: &'a Page,
    steps: &'a Steps,
    outline: Outline<'a>,
    /// How many steps may be seen.
    shown: usize,
    /// How many are drawn. The full page draws them all, for a printer.
    drawn: usize,
}

/// What the stage that begins at `first` is called for now.
pub fn title<'a>(stage: &'a Stage, first: usize, page: &Page) -> &'a str {
    let is_hidden = page.holds_back() && page.mode != Mode::Learn && page.steps.hides_title(first);
    if is_hidden { text::conclusion(page.lang) } else { &stage.title }
}

impl<'a> List<'a> {
    pub fn new(page: &'a Page, outline: Outline<'a>) -> Self {
        let (steps, total) = (&page.steps, outline.places.len());
        let shown =
            if page.holds_back() { steps.focus().map_or(0, |index| index + 1) } else { total };
        let drawn = if page.view == View::Full || page.is_printing && !page.holds_back() {
            total
        } else {
            shown
        };
        Self { page, steps, outline, shown, drawn }
    }

    pub fn view(&self) -> Node {
        self.run(el("ol#steps"), 0..self.outline.places.len())
    }

    /// The titles of the stages to come, which give no value away.
    pub fn stages_ahead(&self) -> Node {
        let ahead =
            (self.shown..self.outline.places.len()).filter(|&index| self.steps.is_kept(index));
        let title = |index: usize| {
            Some(el("p").markup(title(self.outline.step(index).stage.as_ref()?, index, self.page)))
        };
        el("div.stages-ahead.no-print").children(ahead.filter_map(title))
    }

    fn holds_focus(&self, range: &Range<usize>) -> bool {
        self.steps.focus().is_some_and(|index| range.contains(&index))
    }

    fn is_open(&self, fold: Fold, by_default: bool) -> bool {
        by_default != self.steps.toggled.contains(&fold)
    }

    /// One by one, only the stage in hand is open. Otherwise all are, but for asides.
    fn is_stage_open(&self, first: usize) -> bool {
        let is_aside = self.outline.step(first).stage.as_ref().is_some_and(|stage| stage.is_aside);
        let is_one_by_one = self.steps.is_one_by_one || self.page.holds_back();
        let is_in_hand = self.holds_focus(&(first..self.outline.end_of_stage(first)));
        self.is_open(Fold::Stage(first), is_in_hand || !is_one_by_one && !is_aside)
    }

    /// The steps of one case, or of the whole reasoning.
    fn run(&self, mut list: Node, range: Range<usize>) -> Node {
        let (mut index, mut is_folded) = (range.start, false);
        while index < range.end.min(self.drawn) {
            let (step, end) = (self.outline.step(index), self.outline.places[index].end);
            let is_kept = self.steps.is_kept(index);
            if step.stage.is_some() {
                is_folded = self.steps.filter.is_none() && !self.is_stage_open(index);
            }
            let heading = step.stage.as_ref().filter(|_| self.steps.filter.is_none());
            let body = self.step(index).children(self.branches(step, index));
            list.push(
                el("li")
                    .flag("hidden", !is_kept)
                    .class_if("print-only", index >= self.shown || is_folded && heading.is_none())
                    .class_if("in-hand", self.holds_focus(&(index..end)))
                    .maybe(heading.map(|stage| self.heading(stage, index, !is_folded)))
                    .child(body.class_if("print-only", is_folded)),
            );
            index = end;
        }
        list
    }

    fn heading(&self, stage: &Stage, first: usize, is_open: bool) -> Node {
        let made = if self.page.holds_back() { self.steps.position } else { self.shown };
        let is_over = self.outline.end_of_stage(first) <= made;
        el("button.fold.stage-title")
            .state("aria-expanded", is_open)
            .on_click(Msg::Toggle(Fold::Stage(first)))
            .child(el("span").markup(title(stage, first, self.page)))
            .maybe((is_over && !is_open).then(|| el("span.result").markup(&stage.result)))
    }

    /// A step without its cases.
    fn step(&self, index: usize) -> Node {
        let (step, lang) = (self.outline.step(index), self.page.lang);
        let is_current = self.steps.focus() == Some(index);
        let is_asked = is_current && self.steps.asked.is_some();
        let label = self.outline.label(index);
        let is_in_row = !self.outline.places[index].rows.is_empty();
        let number =
            button("button.number", if is_in_row { "•" } else { &label }, Msg::Go(index + 1))
                .label(&text::step_number(lang, &label));
        let words = el("p").markup(if is_asked { &step.prompt } else { &step.text });
        let mut sentence = el("div.sentence")
            .class(if is_asked { "asked" } else { table::ending_class(step.ending) })
            .number("data-number", index + 1)
            .on_click(Msg::Go(index + 1))
            .child(if is_current { words.with_focusable_mentions() } else { words });
        if is_current {
            sentence = sentence.attr("aria-current", "step");
        }
        let calculations = self.is_open(Fold::Calculations(index), false).then(|| {
            el("div.calculations")
                .children(step.calculations.iter().map(|it| web::outline::lines(it)))
        });
        let shows_trials = self.is_open(Fold::Trials(index), false);
        let own = el("div.step").class_if("current", is_current).child(number).child(sentence);
        let own = match is_asked {
            true => own,
            false => own
                .child(self.tools(index, is_current))
                .maybe(calculations)
                .maybe(shows_trials.then(|| table::trials(&step.trials, lang)))
                .maybe((is_current && self.steps.shows_why).then(|| self.why(step)).flatten()),
        };
        el("div.step-body").child(own)
    }

    /// The line under a step: its working and, if it is the current one, what it rests on.
    fn tools(&self, index: usize, is_current: bool) -> Node {
        let (step, lang) = (self.outline.step(index), self.page.lang);
        let mut tools = el("div.step-tools.no-print");
        let opener = |label: &str, fold: Fold| {
            button("button.quiet", label, Msg::Toggle(fold))
                .state("aria-expanded", self.is_open(fold, false))
        };
        if !step.calculations.is_empty() {
            tools.push(opener(square_page::line_by_line(lang), Fold::Calculations(index)));
        }
        if !step.trials.is_empty() {
            let label = text::trial_count(lang, step.trials.len() as u64);
            tools.push(opener(&label, Fold::Trials(index)));
        }
        if !is_current {
            return tools;
        }
        let technique =
            self.outline.explanation.techniques.iter().find(|known| known.rule == step.rule);
        let why = technique.map(|technique| {
            button("button.quiet.why", text::why(lang), Msg::Why)
                .attr("title", &technique.name)
                .state("aria-expanded", self.steps.shows_why)
        });
        let is_one_of_many =
            !self.outline.places[index].cases.is_empty() && self.steps.filter.is_none();
        let route = (step.ending == Some(Ending::Solved) && is_one_of_many).then(|| {
            button("button.quiet", text::follow_route(lang), Msg::Follow(Goal::Solution(index)))
        });
        tools.children(why).children(route).children(self.premises(index))
    }

    /// The steps that one rests on. Pointing at one lights it on the board.
    fn premises(&self, index: usize) -> Option<Node> {
        let mut used: Vec<usize> =
            self.outline.step(index).uses.iter().map(|&used| used as usize).collect();
        used.sort_unstable();
        used.retain(|&used| used < index && self.outline.label(used) != self.outline.label(index));
        used.dedup_by_key(|used| self.outline.label(*used));
        let cite = |&used: &usize| {
            let label = self.outline.label(used);
            let said = crate::markup::plain(&self.outline.step(used).text);
            button("button.cited", &label, app::Msg::Point(Some(Pointed::Step(used))))
                .label(&text::cited_step(self.page.lang, &label, &said))
                .attr("title", &said)
                .points_at(Pointed::Step(used))
        };
        let lead = text::rests_on(self.page.lang, used.len() as u64);
        (!used.is_empty()).then(|| el("span.premises").text(&lead).children(used.iter().map(cite)))
    }

    fn why(&self, step: &Step) -> Option<Node> {
        let techniques = &self.outline.explanation.techniques;
        let technique = techniques.iter().find(|technique| technique.rule == step.rule)?;
        let lesson = course::teaching(self.page.tab, technique)
            .filter(|_| self.page.mode != Mode::Learn)
            .map(|lesson| {
                let label = text::see_lesson(self.page.lang, (lesson.title)(self.page.lang));
                button("button.quiet", &label, app::Msg::Learn(Some(lesson)))
            });
        let note = el("div.note.no-print")
            .child(el("strong").text(&technique.name))
            .child(el("p").markup(&technique.why));
        Some(note.maybe(lesson))
    }

    /// The cases of a split: as a table if it has one, and unless a filter cuts across it.
    fn branches(&self, step: &Step, index: usize) -> Vec<Node> {
        if self.steps.asked.as_ref().is_some_and(|asked| asked.0 == index) {
            return Vec::new();
        }
        if let Some(table) = step.table.as_ref().filter(|_| self.steps.filter.is_none()) {
            return Vec::from_iter(self.table(table, index));
        }
        let mut first = index + 1;
        let cases = step.cases.iter().filter_map(|case| {
            let range = first..first + outline::length(&case.steps);
            first = range.end;
            (range.start < self.drawn).then(|| self.case(case, range))
        });
        cases.collect()
    }

    /// Nothing until one of its rows is drawn. `index` is that of its step.
    fn table(&self, table: &Table, index: usize) -> Option<Node> {
        let (lang, end) = (self.page.lang, self.outline.places[index].end);
        let inner = |id| outline::row_steps(&table.rows, id, end);
        let state = |rank| {
            let id = (index, rank);
            let step = self.outline.step_of_row(id).unwrap_or(index);
            let is_current = self.holds_focus(&inner(id));
            table::RowState {
                id,
                step,
                label: self.outline.label(step),
                is_open: self.steps.is_open(id),
                is_current,
                is_ahead: step >= self.shown && !is_current,
                is_asked: self.steps.asked.as_ref().is_some_and(|asked| asked.0 == step),
            }
        };
        let states = Vec::from_iter((0..table.rows.len()).map(state));
        let rows = Vec::from_iter(states.iter().flat_map(|state| {
            let line = (state.step < self.drawn || state.is_current)
                .then(|| table::row(table, state, lang));
            let steps = state.is_open.then(|| self.flat(inner(state.id)));
            line.into_iter().chain(steps.map(|steps| table::opened(table, state, steps)))
        }));
        (!rows.is_empty())
            .then(|| table::view(table, strip::view(table, &states, end, lang), rows, lang))
    }

    /// The steps of an opened row, each case named where it begins.
    fn flat(&self, range: Range<usize>) -> Node {
        let (mut list, mut index) = (el("ol"), range.start);
        while index < range.end.min(self.shown) {
            let (step, case) = (self.outline.step(index), self.outline.case_begun_by(index));
            let end = if step.table.is_some() { self.outline.places[index].end } else { index + 1 };
            let table = step.table.iter().flat_map(|_| self.branches(step, index));
            list.push(
                el("li")
                    .class_if("in-hand", self.holds_focus(&(index..end)))
                    .maybe(case.map(|case| el("p.assumption").markup(&case.text)))
                    .child(self.step(index).children(table)),
            );
            index = end;
        }
        list
    }

    /// A rejected case folds down to its reason, unless the current step is inside it.
    fn case(&self, case: &Case, range: Range<usize>) -> Node {
        let lang = self.page.lang;
        let is_over =
            range.end <= self.shown && !(self.holds_focus(&range) && self.steps.asked.is_some());
        let ending = outline::ending(&case.steps).filter(|_| is_over);
        let is_rejected = ending == Some(Ending::Impossible);
        let is_in_hand = self.holds_focus(&range);
        let is_open =
            self.is_open(Fold::Case(range.start), is_in_hand || !is_rejected || range.len() <= 1);
        let heading = el("button.fold.assumption")
            .state("aria-expanded", is_open)
            .on_click(Msg::Toggle(Fold::Case(range.start)))
            .child(el("span").markup(&case.text))
            .maybe(ending.map(|ending| {
                el("span.verdict")
                    .class(table::ending_class(Some(ending)))
                    .text(table::verdict(ending, lang))
            }));
        let reason = case.steps.last().filter(|_| is_rejected && !is_open).map(|last| {
            let said =
                if last.cases.is_empty() { &last.text } else { text::every_case_fails(lang) };
            el("p.reason.no-print").text(if range.len() > 1 { "… " } else { "" }).markup(said)
        });
        el("div.case")
            .flag(
                "hidden",
                !range.is_empty() && !range.clone().any(|index| self.steps.is_kept(index)),
            )
            .class_if("print-only", range.start >= self.shown)
            .class_if("in-hand", is_in_hand)
            .child(heading)
            .maybe(reason)
            .child(self.run(el("ol").class_if("print-only", !is_open), range))
    }
}
