//! The list of steps and its controls.

use super::{Msg, Steps, outline};
use crate::{
    explanation::{Case, Ending, Explanation, Step},
    text::board as text,
    web::{
        icon::{self, Icon},
        node::{Node, button, el},
        page::{Page, View},
    },
};

/// `#steps` and its controls. `aside` may add to the "why this works" of a rule, such as a drawing.
pub fn view(page: &Page, aside: &dyn Fn(&str) -> Option<Node>) -> Node {
    let steps = &page.steps;
    let mut list = el("ol#steps.scroller");
    let mut remarks = el("div.remarks");
    if let Some(explanation) = &steps.explanation {
        let total = steps.in_order().len();
        let hides_the_rest = steps.is_one_by_one || page.view != View::Full && !steps.is_revealed;
        let shown = if hides_the_rest { steps.position } else { total };
        let drawing = Drawing { page, explanation, aside, shown };
        list = match page.view {
            View::Full => drawing.tree(list, &explanation.steps, 0),
            View::Present | View::Embed => drawing.trail(list),
        };
        if page.shows_answers() && shown == total {
            remarks = remarks
                .children(explanation.remarks.iter().map(|remark| el("p.note").markup(remark)));
        }
    }
    let filter = steps.letter().map(|key| {
        let said = text::steps_leading_to(page.lang, key);
        let all = button("button.chip", text::all_steps(page.lang), Msg::Letter(key.into()));
        el("div.row.filter").child(el("p").markup(&said)).child(all)
    });
    el("div.steps").child(controls(page)).maybe(filter).child(list).child(remarks)
}

fn controls(page: &Page) -> Node {
    let steps = &page.steps;
    let total = steps.in_order().len();
    let when = |on: bool, message: Msg| on.then(|| message.into());
    let (icon, label) = match steps.is_playing {
        true => (Icon::Pause, text::pause(page.lang)),
        false => (Icon::Play, text::play_steps(page.lang)),
    };
    let counter = [&steps.position.min(total).to_string(), " / ", &total.to_string()].concat();
    let is_all_shown =
        if page.view == View::Full { !steps.is_followed() } else { steps.is_at_end() };
    let grade = steps.explanation.as_ref().and_then(|explanation| explanation.grade).map(|grade| {
        el("span.grade")
            .number("data-grade", grade as usize)
            .child(el("span.unseen").text(text::level(page.lang)))
            .text(grade.name(page.lang))
    });
    let next = icon::button(
        Icon::Next,
        text::next_step(page.lang),
        when(steps.next().is_some(), Msg::Next),
    );
    el("div.row.controls.no-print")
        .flag("hidden", total == 0 && page.view == View::Full)
        .child(icon::button(
            Icon::Previous,
            text::previous_step(page.lang),
            when(steps.position > 0, Msg::Previous),
        ))
        .child(el("span.counter").text(&counter))
        .child(next.class("primary"))
        .child(icon::button(icon, label, when(total > 0, Msg::Play)))
        .child(
            button("button.quiet", text::show_all(page.lang), Msg::ShowAll)
                .state("aria-disabled", is_all_shown),
        )
        .maybe(grade)
}

struct Drawing<'a> {
    page: &'a Page,
    explanation: &'a Explanation,
    aside: &'a dyn Fn(&str) -> Option<Node>,
    /// How many steps may be seen.
    shown: usize,
}

impl Drawing<'_> {
    fn steps(&self) -> &Steps {
        &self.page.steps
    }

    /// Steps with their cases nested. `index` is that of the first one.
    fn tree(&self, mut list: Node, steps: &[Step], mut index: usize) -> Node {
        for step in steps {
            let mut item = self
                .step(el("li"), step, index)
                .flag("hidden", index >= self.shown || !self.steps().is_kept(index));
            index += 1;
            for case in &step.cases {
                item.push(self.case(case, index));
                index += outline::length(&case.steps);
            }
            list.push(item);
        }
        list
    }

    /// Only the steps made so far, flat, each under the assumptions that it is made in.
    fn trail(&self, mut list: Node) -> Node {
        let paths = outline::paths(self.explanation);
        for (index, step) in self.explanation.in_order().into_iter().enumerate().take(self.shown) {
            // Earlier steps repeat them only where a case begins.
            let begins_case =
                paths[index].last().is_some_and(|(_, case)| std::ptr::eq(&case.steps[0], step));
            let path = if begins_case || index + 1 == self.steps().position {
                &paths[index][..]
            } else {
                &[]
            };
            let reminder = (!begins_case && !path.is_empty())
                .then(|| el("i").text(text::reminder(self.page.lang)));
            let assumptions = path.iter().map(|(_, case)| el("span").markup(&case.text));
            let item = el("li").child(el("p.assumptions").maybe(reminder).children(assumptions));
            list.push(self.step(item, step, index).flag("hidden", !self.steps().is_kept(index)));
        }
        list
    }

    fn step(&self, item: Node, step: &Step, index: usize) -> Node {
        let is_current = index + 1 == self.steps().position;
        let mut sentence = el("button.sentence")
            .class(ending_class(step.ending))
            .number("data-number", index + 1)
            .on_click(Msg::Go(index + 1))
            .child(el("span").markup(&step.text));
        if is_current {
            sentence = sentence.attr("aria-current", "step");
        }
        item.class_if("current", is_current)
            .child(sentence)
            .maybe(is_current.then(|| self.why(step)).flatten())
    }

    fn why(&self, step: &Step) -> Option<Node> {
        let technique =
            self.explanation.techniques.iter().find(|technique| technique.rule == step.rule)?;
        let is_open = self.steps().shows_why;
        let label = text::why_it_works(self.page.lang, &technique.name);
        let reason =
            || el("div.note").child(el("p").markup(&technique.why)).maybe((self.aside)(&step.rule));
        let toggle = button("button.quiet", &label, Msg::Why).state("aria-expanded", is_open);
        Some(el("div.why.no-print").child(toggle).maybe(is_open.then(reason)))
    }

    /// A rejected case folds down to its reason, unless the current step is inside it.
    fn case(&self, case: &Case, first: usize) -> Node {
        let (page, steps) = (self.page, self.steps());
        let end = first + outline::length(&case.steps);
        let ending = outline::ending(&case.steps).filter(|_| end <= self.shown);
        let is_current = (first + 1..=end).contains(&steps.position);
        let starts_open = is_current || ending != Some(Ending::Impossible) || end - first <= 1;
        let is_open = starts_open != steps.toggled.contains(&first);
        let verdict = match ending {
            Some(Ending::Impossible) => text::impossible(page.lang),
            Some(Ending::Solved) => text::solution(page.lang),
            Some(Ending::LeftToSearch) => text::see_the_list(page.lang),
            None => "",
        };
        let heading = el("button.fold")
            .state("aria-expanded", is_open)
            .on_click(Msg::Fold(first))
            .child(el("span").markup(&case.text))
            .child(el("span.verdict").class(ending_class(ending)).text(verdict));
        let reason =
            case.steps.last().filter(|_| !is_open && ending == Some(Ending::Impossible)).map(
                |last| {
                    let said = match last.cases.is_empty() {
                        true => last.text.clone(),
                        false => text::every_case_fails(page.lang, &last.text),
                    };
                    el("p.reason.no-print")
                        .text(if case.steps.len() > 1 { "… " } else { "" })
                        .markup(&said)
                },
            );
        el("div.case")
            .flag(
                "hidden",
                first >= self.shown
                    || end > first && !(first..end).any(|index| steps.is_kept(index)),
            )
            .child(heading)
            .maybe(reason)
            .child(self.tree(el("ol").class_if("folded", !is_open), &case.steps, first))
    }
}

fn ending_class(ending: Option<Ending>) -> &'static str {
    match ending {
        Some(Ending::Impossible) => "impossible",
        Some(Ending::Solved) => "solved",
        Some(Ending::LeftToSearch) | None => "",
    }
}
