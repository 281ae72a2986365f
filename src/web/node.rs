//! What a view returns: a tree of elements and text. No string is ever read as HTML.

use super::{app::Msg, choices::Pointed};
use crate::{
    fraction::{self, Run},
    markup::{self, Style},
};

const MENTION: &str = "span.mention";
/// In characters: longer mathematics may wrap.
const LONGEST_UNBROKEN: usize = 24;
/// Not even in a narrow column.
const LONGEST_NEVER_BROKEN: usize = 9;

/// Boxed, so that a chain of builder calls passes one pointer along.
pub struct Node(pub Box<Parts>);

#[derive(Default)]
pub struct Parts {
    /// `tag#id.class.class`, or nothing for a text node.
    pub selector: &'static str,
    /// A node is rebuilt, not updated, when its selector or its key changes.
    pub key: usize,
    pub text: String,
    /// A name that starts with a dot is a property of the element: `.value`.
    pub attributes: Vec<(&'static str, String)>,
    pub handlers: Vec<(&'static str, Handler)>,
    pub children: Vec<Node>,
}

pub enum Handler {
    /// Taken when it fires: every message is followed by a fresh view.
    Fixed(Option<Msg>),
    Computed(Box<Reading>),
}

type Reading = dyn Fn(&Input) -> Option<Msg>;

/// What a handler may know of a DOM event.
#[derive(Default)]
pub struct Input {
    /// The tag of the event's target, in capitals.
    pub tag: String,
    /// The event's target is a field with text in it.
    pub holds_text: bool,
    /// The value of the event's target.
    pub value: String,
    /// The value has just changed by a paste or the like, and not by a keystroke.
    pub is_at_one_go: bool,
    /// The target's selection, in UTF-16 units.
    pub selection: [usize; 2],
    /// `ArrowLeft`, `Enter`, `7`…
    pub key: String,
    pub shift: bool,
    /// Control, Alt or Command is down.
    pub command: bool,
    /// The plain text of a paste.
    pub pasted: String,
}

/// An element, from a selector such as `button#stop.quiet`. SVG tags work inside an `svg`.
pub fn el(selector: &'static str) -> Node {
    let mut node = Node(Box::new(Parts { selector, ..Parts::default() }));
    let mut names = selector.split('.');
    if let Some((_, id)) = names.next().and_then(|head| head.split_once('#')) {
        node = node.attr("id", id);
    }
    names.fold(node, Node::class)
}

pub fn text(content: &str) -> Node {
    let mut node = el("");
    node.0.text = content.into();
    node
}

/// Plain text with its fractions stacked. Each keeps its `/`, to be read out and copied.
pub fn stacked(content: &str) -> Vec<Node> {
    let (mut runs, mut nodes) = (fraction::runs(content), Vec::new());
    // A line may end on either side of a fraction, so the signs that touch it are tied to it.
    let (mut opening, is_a_figure) = ("", |mark: char| mark.is_ascii_digit());
    for index in 0..runs.len() {
        match (runs[index], runs.get_mut(index + 1)) {
            (Run::Text(words), next) => {
                // So is the whole part of a mixed number.
                let whole =
                    words.strip_suffix([' ', '\u{a0}']).filter(|it| it.ends_with(is_a_figure));
                let free = whole.map_or(words, |it| it.trim_end_matches(is_a_figure));
                let free = if next.is_some() { free.trim_end_matches(['(', '−']) } else { words };
                opening = &words[free.len()..];
                nodes.push(text(free));
            }
            (Run::Fraction(above, below), next) => {
                let mut closing = "";
                if let Some(Run::Text(words)) = next {
                    let free = words.trim_start_matches([')', '.', ',']);
                    (closing, *words) = words.split_at(words.len() - free.len());
                }
                let fraction = el("span.fraction")
                    .child(el("span").text(above).child(el("span").text("/")))
                    .child(el("span").text(below));
                nodes.push(el("span.tied").text(opening).child(fraction).text(closing));
            }
        }
    }
    nodes
}

/// A sign that ended a line would be parted from its term.
pub fn with_signs_tied(expression: &str) -> String {
    expression.replace("− ", "−\u{a0}").replace("+ ", "+\u{a0}")
}

/// Shows nothing, and keeps its siblings in their places so that they keep their focus.
pub fn nothing() -> Node {
    text("")
}

/// A button that sends a message.
pub fn button(selector: &'static str, label: &str, message: impl Into<Msg>) -> Node {
    el(selector).text(label).on_click(message)
}

impl Node {
    pub fn attr(mut self, name: &'static str, value: &str) -> Self {
        self.0.attributes.push((name, value.into()));
        self
    }

    pub fn number(self, name: &'static str, value: usize) -> Self {
        self.attr(name, &value.to_string())
    }

    /// An attribute that counts by its presence: `hidden`, `disabled`, `open`.
    pub fn flag(self, name: &'static str, on: bool) -> Self {
        if on { self.attr(name, "") } else { self }
    }

    /// An attribute that is spelt out either way: `aria-pressed`, `aria-expanded`.
    pub fn state(self, name: &'static str, on: bool) -> Self {
        self.attr(name, if on { "true" } else { "false" })
    }

    pub fn label(self, label: &str) -> Self {
        self.attr("aria-label", label)
    }

    /// Written to the field only when it differs, so the caret stays where it is.
    pub fn value(self, value: &str) -> Self {
        self.attr(".value", value)
    }

    pub fn checked(self, on: bool) -> Self {
        self.state(".checked", on)
    }

    pub fn class(mut self, name: &str) -> Self {
        match self.0.attributes.iter_mut().find(|(attribute, _)| *attribute == "class") {
            Some((_, classes)) => {
                classes.push(' ');
                classes.push_str(name);
                self
            }
            None => self.attr("class", name),
        }
    }

    pub fn class_if(self, name: &str, on: bool) -> Self {
        if on { self.class(name) } else { self }
    }

    pub fn key(mut self, key: usize) -> Self {
        self.0.key = key;
        self
    }

    pub fn push(&mut self, child: Node) {
        self.0.children.push(child);
    }

    pub fn child(mut self, child: Node) -> Self {
        self.push(child);
        self
    }

    pub fn maybe(self, child: Option<Node>) -> Self {
        self.child(child.unwrap_or_else(nothing))
    }

    pub fn children(mut self, children: impl IntoIterator<Item = Node>) -> Self {
        for child in children {
            self.push(child);
        }
        self
    }

    pub fn text(self, content: &str) -> Self {
        self.child(text(content))
    }

    /// Plain text, in which a number such as `7?54` is kept whole: a browser would break after the `?`.
    pub fn words(self, content: &str) -> Self {
        let word = |word: &str| match word.trim_end() {
            number if number.trim_end_matches('?').contains('?') => {
                vec![el("span.maths").text(number), text(&word[number.len()..])]
            }
            _ => vec![text(word)],
        };
        self.children(content.split_inclusive(' ').flat_map(word))
    }

    /// One of our own sentences, with its mathematics and its findings set apart.
    pub fn markup(self, sentence: &str) -> Self {
        let sentence = markup::with_numbers_tied(sentence);
        self.children(markup::pieces(&sentence).into_iter().flat_map(|(style, piece)| {
            let (parts, whole) = (markup::parts(piece), markup::unmarked(piece));
            // Figures that follow a marked letter, as in `A1/2`, are no numerator.
            let in_parts: usize = parts.iter().map(|part| fraction::count(part.1)).sum();
            let stacks = in_parts == fraction::count(&whole);
            let length = fraction::footprint(&whole).chars().count();
            let parts = parts.into_iter().flat_map(|(mention, words)| {
                let words = &match length > LONGEST_UNBROKEN {
                    true => with_signs_tied(words),
                    false => words.into(),
                };
                let nodes = if stacks { stacked(words) } else { vec![text(words)] };
                match mention {
                    Some(it) => vec![el(MENTION).children(nodes).points_at(Pointed::Mention(it))],
                    None => nodes,
                }
            });
            let maths = match style {
                Style::Prose => return parts.collect(),
                Style::Maths => el("span.maths"),
                Style::Finding => el("strong.maths.finding"),
            };
            let maths = maths
                .class_if("long", length > LONGEST_UNBROKEN)
                .class_if("short", length <= LONGEST_NEVER_BROKEN);
            vec![maths.attr("translate", "no").children(parts)]
        }))
    }

    /// Lights something on the board while the pointer or the focus is here. A tap counts.
    pub fn points_at(self, pointed: Pointed) -> Self {
        self.on("mouseover", move |_| Some(Msg::Point(Some(pointed))))
            .on("focusin", move |_| Some(Msg::Point(Some(pointed))))
            .on("mouseout", |_| Some(Msg::Point(None)))
            .on("focusout", |_| Some(Msg::Point(None)))
    }

    /// Lets Tab reach the first mention of each letter or carry in this markup.
    pub fn with_focusable_mentions(mut self) -> Self {
        fn visit(node: &mut Node, seen: &mut Vec<Pointed>) {
            if node.0.selector == MENTION
                && let Some(Msg::Point(Some(pointed))) = node.0.fire("focusin", &Input::default())
                && !seen.contains(&pointed)
            {
                seen.push(pointed);
                node.0.attributes.push(("tabindex", "0".into()));
            }
            node.0.children.iter_mut().for_each(|child| visit(child, seen));
        }
        visit(&mut self, &mut Vec::new());
        self
    }

    pub fn on_click(self, message: impl Into<Msg>) -> Self {
        self.send("click", message)
    }

    /// Sends a fixed message on one of [`EVENTS`].
    pub fn send(self, event: &'static str, message: impl Into<Msg>) -> Self {
        self.handle(event, Handler::Fixed(Some(message.into())))
    }

    /// The innermost handler that gives a message has the event. A key, a paste or a submit that
    /// gives one has no default action.
    pub fn on<M: Into<Msg>>(
        self,
        event: &'static str,
        read: impl Fn(&Input) -> Option<M> + 'static,
    ) -> Self {
        self.handle(event, Handler::Computed(Box::new(move |input| read(input).map(M::into))))
    }

    /// Sends the value of a text field, a slider or a select whenever it changes.
    pub fn on_input<M: Into<Msg>>(self, wrap: impl Fn(String) -> M + 'static) -> Self {
        self.on("input", move |input| Some(wrap(input.value.clone())))
    }

    fn handle(mut self, event: &'static str, handler: Handler) -> Self {
        debug_assert!(EVENTS.contains(&event));
        self.0.handlers.push((event, handler));
        self
    }
}

/// The events that the page listens for.
pub const EVENTS: [&str; 11] = [
    "click",
    "input",
    "change",
    "keydown",
    "paste",
    "focusin",
    "focusout",
    "submit",
    "close",
    "mouseover",
    "mouseout",
];

impl Parts {
    pub fn attribute(&self, name: &str) -> Option<&str> {
        self.attributes.iter().find(|(known, _)| *known == name).map(|(_, value)| value.as_str())
    }

    pub fn fire(&mut self, event: &str, input: &Input) -> Option<Msg> {
        let mut handlers = self.handlers.iter_mut().filter(|(name, _)| *name == event);
        handlers.find_map(|(_, handler)| match handler {
            Handler::Fixed(message) => message.take(),
            Handler::Computed(read) => read(input),
        })
    }
}
