//! The puzzle as it stands: bare, at a step of the reasoning, or with a solution's digits.

use std::collections::HashMap;

use crate::{
    cryptarithm::{
        layout::{Cell, Content, Layout, Slot, at_step, layout},
        notation::{Writer, digit_glyph},
        puzzle::{Cryptarithm, Symbol, UnknownId, WordId},
        scene::{Carry, Scene},
        words::terms::terms,
    },
    markup::Mention,
    text::board as text,
    web::{
        figure,
        node::{Node, el},
        page::{Page, Pointed},
    },
};

/// More places than this would make every redraw slow, and could not be read in columns anyway.
const MOST_PLACES_SET_OUT: usize = 250;
/// A letter with so few digits left has them pencilled under it.
const MOST_DIGITS_NOTED: usize = 4;

pub fn blank(page: &Page) -> Node {
    el("p.invitation").text(text::invitation(page.lang))
}

pub fn digit_text(digit: u8) -> String {
    digit_glyph(digit).into()
}

pub fn view(
    puzzle: &Cryptarithm,
    scene: Option<&Scene>,
    solution: Option<&[u8]>,
    page: &Page,
) -> Node {
    let writer = Writer::typeset(puzzle);
    let in_words = solution.map_or(writer, |digits| writer.with(digits)).arithmetic(page.lang);
    if puzzle.place_count() > MOST_PLACES_SET_OUT {
        return el("p.maths.long.run-on").attr("tabindex", "0").text(&in_words);
    }
    let layout = match scene {
        Some(scene) => at_step(puzzle, page.lang, scene),
        None => layout(puzzle, page.lang, solution),
    };
    let (bare, names) = (Scene::default(), puzzle.names_as_typed());
    let cited = match page.pointed {
        Some(Pointed::Step(index)) => {
            page.steps.step(index).and_then(|step| step.scene.as_cryptarithm())
        }
        _ => None,
    };
    let start = page.steps.explanation.as_ref().and_then(|it| it.start.as_cryptarithm());
    let board = Board {
        nameless: &start.unwrap_or(&bare).nameless,
        puzzle,
        layout: &layout,
        names: &names,
        names_blanks: page.is_printing || solution.is_none() && scene.is_some(),
        scene: scene.unwrap_or(&bare),
        solution,
        solved_carries: solution.map(|digits| layout.carries(puzzle, digits)).unwrap_or_default(),
        pointed: page.pointed,
        cited: cited.unwrap_or(&bare),
        journeys: scene.map(|scene| journeys(puzzle, &layout, scene)).unwrap_or_default(),
    };
    let content = |cell: &Cell| match cell.content {
        Content::Carry(slot) => board.carry(slot),
        Content::Place(word, place) => board.place(cell, (word, place)),
        _ => None,
    };
    let known = board
        .scene
        .candidates
        .iter()
        .zip(&names)
        .filter_map(|(left, name)| Some(format!(", {name} = {}", digit_glyph(left.single()?))));
    let label = in_words + &known.collect::<String>();
    figure::view(puzzle, &layout, &terms(&page.problem.as_posed(puzzle), page.lang), &content)
        .attr("role", "img")
        .label(&label)
}

struct Board<'a> {
    puzzle: &'a Cryptarithm,
    layout: &'a Layout,
    names: &'a [String],
    /// Only the steps call a blank by a name, and on paper they stand under the solution.
    names_blanks: bool,
    nameless: &'a [UnknownId],
    /// Empty when no step is on show.
    scene: &'a Scene,
    solution: Option<&'a [u8]>,
    solved_carries: Vec<Carry>,
    pointed: Option<Pointed>,
    /// The scene of the cited step that the reader points at, or else an empty one.
    cited: &'a Scene,
    journeys: HashMap<(WordId, usize), [isize; 2]>,
}

impl Board<'_> {
    fn is_pointed(&self, mention: Mention) -> bool {
        self.pointed == Some(Pointed::Mention(mention))
    }

    /// A step may rest on a carry being 0, so the reasoning writes those too.
    fn carry(&self, slot: Slot) -> Option<Node> {
        let is_pointed = self.is_pointed(Mention::Carry { result: slot.result, place: slot.place });
        let solved = slot.value(&self.solved_carries).filter(|&value| value > 0);
        let named =
            self.scene.named_carries.iter().find(|it| (it.0, it.1) == (slot.result, slot.place));
        let written = match slot.value(&self.scene.carries).or(solved) {
            Some(0) => "0".into(),
            Some(value) => format!("{}{value}", slot.sign),
            None if let Some(name) = named => name.2.clone(),
            None if is_pointed => return Some(el("span.carry.pointed").text("?")),
            None => return None,
        };
        let carry = el("span.carry")
            .class_if("arrives", self.solution.is_none())
            .class_if("supposed", self.scene.supposed_carries.contains(&(slot.result, slot.place)))
            .class_if("pointed", is_pointed);
        Some(carry.text(&written))
    }

    fn place(&self, cell: &Cell, at: (WordId, usize)) -> Option<Node> {
        let (symbol, glyph) = cell.symbol(self.puzzle)?;
        let is_pointed = self.layout.is_lit(cell, &self.cited.lit)
            || symbol.unknown().is_some_and(|unknown| self.is_pointed(Mention::Unknown(unknown)));
        let place = el("span.place")
            .class_if("lit", self.layout.is_lit(cell, &self.scene.lit))
            .class_if("clash", self.layout.is_lit(cell, &self.scene.clash))
            .class_if("pointed", is_pointed);
        let Symbol::Unknown(unknown) = symbol else { return Some(place.text(glyph)) };
        let is_blank = !self.puzzle.is_letter(unknown);
        let name = match is_blank {
            false => glyph,
            true if self.names_blanks && !self.nameless.contains(&unknown) => &self.names[unknown],
            true => "",
        };
        let place = place.class_if("blank", is_blank);
        Some(match self.digit(unknown, at) {
            Some(digit) => place.child(figure::corner(name)).child(digit),
            // The tail of a small letter would run through the digits under it.
            None if name.contains(char::is_lowercase) => place.text(name),
            None => place.text(name).maybe(self.noted(unknown)),
        })
    }

    fn digit(&self, unknown: UnknownId, at: (WordId, usize)) -> Option<Node> {
        let scene = self.scene;
        let needed =
            scene.clashing_digits.iter().find(|needed| needed.0 == unknown).map(|needed| needed.1);
        let known = scene.candidates.get(unknown).and_then(|left| left.single());
        let digit = needed.or(known).or(self.solution.map(|digits| digits[unknown]))?;
        let is_pencilled = needed.is_some() || scene.supposed.contains(&unknown);
        let written = el("span")
            .key(digit.into())
            .class(if is_pencilled { "supposed" } else { "deduced" })
            .text(&digit_text(digit));
        Some(match self.journeys.get(&at) {
            Some([right, down]) => {
                written.class("arrives").attr("style", &format!("--right:{right};--down:{down}"))
            }
            None => written,
        })
    }

    /// The few digits that a letter has left.
    fn noted(&self, unknown: UnknownId) -> Option<Node> {
        let left =
            self.scene.candidates.get(unknown).filter(|left| left.len() <= MOST_DIGITS_NOTED)?;
        Some(el("span.noted").text(&left.iter().map(digit_text).collect::<Vec<_>>().join(" ")))
    }
}

/// For each place of a letter that the step finds: how many cells away, right and down, is the
/// place where it is found. Its digit travels from there.
fn journeys(
    puzzle: &Cryptarithm,
    layout: &Layout,
    scene: &Scene,
) -> HashMap<(WordId, usize), [isize; 2]> {
    let mut journeys = HashMap::new();
    for (block, &unknown) in
        layout.blocks.iter().flat_map(|block| scene.found.iter().map(move |found| (block, found)))
    {
        let cells = (0..)
            .zip(&block.rows)
            .flat_map(|(y, row)| (0..).zip(row).map(move |(x, cell)| (x, y, cell)));
        let is_own =
            |cell: &Cell| cell.symbol(puzzle).is_some_and(|own| own.0 == Symbol::Unknown(unknown));
        let own: Vec<(isize, isize, &Cell)> = cells.filter(|cell| is_own(cell.2)).collect();
        let source = own.iter().find(|cell| !block.is_line && layout.is_lit(cell.2, &scene.lit));
        for &(x, y, cell) in &own {
            if let Content::Place(word, place) = cell.content {
                journeys
                    .insert((word, place), source.map_or([0, 0], |from| [from.0 - x, from.1 - y]));
            }
        }
    }
    journeys
}
