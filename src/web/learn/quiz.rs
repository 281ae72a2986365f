//! A worked example asks for a digit, or a number, before the step that finds it.

use crate::{
    cryptarithm::{
        self,
        play::{
            Attempt,
            flaws::{self, Flaw},
        },
        puzzle::{Cryptarithm, UnknownId},
        words::feedback::Feedback,
    },
    engine::{Event, Task, explain},
    explanation::{Explanation, Scene},
    markup::{self, literal},
    square::notation::read_number,
    text::{learn as text, play},
    web::{
        effect::Reply,
        node::{Node, button, el},
        page::{Component, Mode, News, Page},
    },
};

const TASK: &str = "quiz";

#[derive(Default)]
pub struct Quiz {
    /// What is typed for a cell of a square.
    typed: String,
    /// What the last guess was told, whether it was right, and the step that it was about.
    reply: Option<(String, bool, usize)>,
    /// The step of a square that has had a wrong number.
    missed: Option<usize>,
}

pub enum Msg {
    Digit(u8),
    /// The reasoning that follows from a wrong digit.
    Refuted(u8, Reply),
    Type(String),
    Submit,
}

/// What the step that is being asked about finds.
enum Sought<'a> {
    Digit(UnknownId, u8, &'a cryptarithm::scene::Scene),
    /// In a cell of a square, or else its magic sum.
    Number(Option<usize>, &'a str),
}

fn sought(page: &Page) -> Option<(usize, Sought<'_>)> {
    let (index, before) = page.steps.asked.as_ref().filter(|_| page.mode == Mode::Learn)?;
    // A row of a table is asked about as a whole.
    let step = page.steps.step(*index).filter(|_| page.steps.places[*index].rows.is_empty())?;
    step.cases.is_empty().then_some(())?;
    let sought = match (before, &step.scene) {
        (Scene::Cryptarithm(before), Scene::Cryptarithm(after)) => {
            let digit =
                |&it: &UnknownId| Some(Sought::Digit(it, after.candidates[it].single()?, before));
            after.found.iter().find_map(digit)
        }
        (Scene::Square(before), Scene::Square(after)) => {
            let cell = after.found.first().copied();
            let [old, new] =
                [before, after].map(|it| cell.map_or(Some(&it.sum), |at| it.cells.get(at)));
            new.filter(|it| old != new && read_number(it).is_some())
                .map(|it| Sought::Number(cell, it))
        }
        _ => None,
    };
    sought.map(|it| (*index, it))
}

/// Why a letter cannot have a digit, if that can be seen without the step.
fn objection(
    puzzle: &Cryptarithm,
    before: &cryptarithm::scene::Scene,
    (unknown, digit): (UnknownId, u8),
    page: &Page,
) -> Option<String> {
    let mut attempt = Attempt::new(puzzle);
    let others = before.candidates.iter().enumerate().filter(|it| it.0 != unknown);
    others.filter_map(|it| Some((it.0, it.1.single()?))).for_each(|it| attempt.write(it.0, it.1));
    attempt.write(unknown, digit);
    attempt.carries.clone_from(&before.carries);
    let (flaw, places) = flaws::first(puzzle, &attempt)?;
    // What goes wrong in another column rests on sums that the pupil has not seen.
    let is_in_sight = match &flaw {
        Flaw::Rule(_) => true,
        Flaw::Column(column) => {
            !column.terms.is_empty() && places.iter().any(|it| before.lit.contains(it))
        }
    };
    is_in_sight.then(|| Feedback::new(puzzle, &attempt, page.lang).flaw(&flaw))
}

/// The puzzle with the digits that are on the board, and a wrong one: its reasoning says why it is wrong.
fn supposing(
    puzzle: &Cryptarithm,
    before: &cryptarithm::scene::Scene,
    (guessed, digit): (UnknownId, u8),
    page: &Page,
) -> Task {
    let given = |(unknown, name): (UnknownId, String)| {
        let digit = if unknown == guessed { digit } else { before.candidates[unknown].single()? };
        Some(format!("; {name} = {digit}"))
    };
    let givens =
        String::from_iter(puzzle.names_as_typed().into_iter().enumerate().filter_map(given));
    Task::Explain(explain::Task { text: page.text.clone() + &givens, ..Default::default() })
}

/// Markup for the steps that follow the givens. It is the guess that fails, and not the puzzle.
fn refutation(explanation: &Explanation) -> String {
    let steps = explanation.steps.iter().filter(|it| !it.is_given());
    let said = steps.map(|it| if it.reason.is_empty() { &it.text[..] } else { &it.reason });
    Vec::from_iter(said).join(" ")
}

impl Quiz {
    /// What stands under the board: keys in place of `usual` for a digit, or a field after it for a number.
    pub fn under(&self, usual: Node, page: &Page) -> Node {
        let lang = page.lang;
        match (sought(page), &page.cryptarithm) {
            (Some((_, Sought::Digit(..))), Some(puzzle)) => {
                let key = |digit: u8| button("button", &digit.to_string(), Msg::Digit(digit));
                el("div.play-pad.quiz-keys.no-print")
                    .attr("style", &format!("--keys:{}", puzzle.base))
                    .children((0..puzzle.base).map(key))
            }
            (Some((_, sought @ Sought::Number(..))), _) => {
                let field = el("input#guess")
                    .label(&markup::plain(&question(&sought, page)))
                    .attr("placeholder", play::your_answer(lang))
                    .attr("autocomplete", "off")
                    .value(&self.typed)
                    .on_input(Msg::Type)
                    .on("keydown", |input| (input.key == "Enter").then_some(Msg::Submit));
                let send = button("button", play::give_answer(lang), Msg::Submit);
                let row = el("div.row.play-question.quiz-keys.no-print").child(field).child(send);
                el("div").child(usual).child(row)
            }
            _ => usual,
        }
    }
}

/// Markup.
fn question(sought: &Sought, page: &Page) -> String {
    let (lang, side) = (page.lang, page.problem.square().map_or(1, |it| it.side));
    match (sought, &page.cryptarithm) {
        (Sought::Digit(unknown, ..), Some(it)) => {
            text::what_must_be(lang, &it.names_as_typed()[*unknown])
        }
        (Sought::Number(Some(cell), _), _) => {
            text::what_goes_in(lang, cell / side + 1, cell % side + 1)
        }
        _ => text::what_is_the_sum(lang).into(),
    }
}

impl Component for Quiz {
    type Msg = Msg;

    fn update(&mut self, message: Msg, page: &mut Page) {
        let (lang, Some((index, sought))) = (page.lang, sought(page)) else { return };
        let (said, is_right, is_told) = match (message, sought, &page.cryptarithm) {
            (Msg::Type(typed), ..) => return self.typed = typed,
            (Msg::Digit(digit), Sought::Digit(unknown, right, before), Some(puzzle)) => {
                let name = &puzzle.names_as_typed()[unknown];
                match objection(puzzle, before, (unknown, digit), page) {
                    _ if digit == right => (text::yes(lang).into(), true, true),
                    Some(why) => (text::try_again(lang, name, digit, &why), false, false),
                    None => {
                        let task = supposing(puzzle, before, (unknown, digit), page);
                        return page.run(TASK, task, move |reply| Msg::Refuted(digit, reply));
                    }
                }
            }
            (
                Msg::Refuted(digit, Reply::Event(Event::Explained(why))),
                Sought::Digit(unknown, ..),
                Some(puzzle),
            ) => {
                let name = &puzzle.names_as_typed()[unknown];
                (text::try_again(lang, name, digit, &refutation(&why)), false, false)
            }
            (Msg::Refuted(digit, Reply::Crashed), ..) => {
                (text::think_again(lang, &digit.to_string(), ""), false, false)
            }
            (Msg::Submit, Sought::Number(_, right), _) => {
                let guess = literal(self.typed.trim());
                match read_number(self.typed.trim()) {
                    None => (text::type_a_number(lang).into(), false, false),
                    typed if typed == read_number(right) => (text::yes(lang).into(), true, true),
                    _ if self.missed.replace(index) == Some(index) => {
                        (text::here_is_why(lang, &guess), false, true)
                    }
                    _ => {
                        let reason = page.steps.step(index).map_or("", |it| &it.reason);
                        (text::think_again(lang, &guess, reason), false, false)
                    }
                }
            }
            _ => return,
        };
        page.cancel(TASK);
        self.reply = Some((said, is_right, index));
        if is_told {
            self.typed.clear();
            page.steps.go(index + 1);
            page.focus("main");
        }
    }

    fn hear(&mut self, news: News, page: &mut Page) {
        if matches!(news, News::Puzzle | News::Step) {
            page.cancel(TASK);
            *self = Self::default();
        }
    }

    fn view(&self, page: &Page) -> Node {
        let reply = self.reply.as_ref().filter(|it| Some(it.2) == page.steps.focus());
        let reply = reply.map(|(said, is_right, _)| {
            el("p.note").class(if *is_right { "right" } else { "wrong" }).markup(said)
        });
        let asked = sought(page).map(|it| el("p.quiz-question").markup(&question(&it.1, page)));
        el("div.quiz.no-print").child(el("div").attr("role", "status").maybe(reply)).maybe(asked)
    }
}
