//! Brings the DOM in line with a view, touching only what changed: focus, caret and scroll survive.
//!
//! The DOM is not ours alone. A browser's translator puts its own elements in place of our text
//! nodes, so whatever changes is also checked to be still in its place.

use wasm_bindgen::{JsCast, JsValue, UnwrapThrowExt};
use web_sys::{Document, Element};

use super::js;
use crate::web::{
    app::Msg,
    node::{Input, Node, Parts, el},
};

const SVG: &str = "http://www.w3.org/2000/svg";

thread_local! {
    static DOCUMENT: Document = js::document();
}

/// A node on show. Its children have moved from `parts` to `children`.
pub struct Tree {
    dom: web_sys::Node,
    parts: Box<Parts>,
    children: Vec<Tree>,
}

impl Tree {
    /// Takes over the element `#root`.
    pub fn mount() -> Self {
        let root = js::document().get_element_by_id("root").unwrap_throw();
        Self { dom: root.into(), parts: el("div").0, children: Vec::new() }
    }

    pub fn show(&mut self, view: Node) {
        self.patch(el("div").child(view), false);
    }

    /// The message of the innermost handler, on the way to `target`, that gives one.
    pub fn fire(&mut self, target: &web_sys::Node, event: &str, input: &Input) -> Option<Msg> {
        let inner = self.children.iter_mut().find(|child| child.dom.contains(Some(target)));
        inner
            .and_then(|child| child.fire(target, event, input))
            .or_else(|| self.parts.fire(event, input))
    }

    /// A new node needs none of the checks that [`arrange`](Self::arrange) makes on an old one.
    fn create(Node(mut parts): Node, in_svg: bool) -> Self {
        let tag = parts.selector.split(['#', '.']).next().unwrap_or_default();
        let in_svg = in_svg || tag == "svg";
        let dom: Option<web_sys::Node> = DOCUMENT.with(|document| match tag {
            "" => Some(document.create_text_node(&parts.text).into()),
            _ if in_svg => document.create_element_ns(Some(SVG), tag).ok().map(Into::into),
            _ => document.create_element(tag).ok().map(Into::into),
        });
        let mut tree =
            Self { dom: dom.unwrap_throw(), parts: Box::default(), children: Vec::new() };
        for child in std::mem::take(&mut parts.children) {
            let child = Self::create(child, in_svg);
            let _ = tree.dom.append_child(&child.dom);
            tree.children.push(child);
        }
        tree.take_attributes(parts);
        tree
    }

    /// Whether anything changed in the node, or under it.
    fn patch(&mut self, Node(mut parts): Node, in_svg: bool) -> bool {
        let has_new_text = parts.text != self.parts.text;
        if has_new_text {
            self.dom.set_text_content(Some(&parts.text));
        }
        let has_new_children = self.patch_children(
            std::mem::take(&mut parts.children),
            in_svg || parts.selector.starts_with("svg"),
        );
        self.take_attributes(parts) || has_new_text || has_new_children
    }

    /// Whether they changed. They come after the children, because a select can only take the
    /// value of an option that it has.
    fn take_attributes(&mut self, parts: Box<Parts>) -> bool {
        let element: &Element = self.dom.unchecked_ref();
        for (name, _) in &self.parts.attributes {
            if parts.attribute(name).is_none() {
                let _ = element.remove_attribute(name);
            }
        }
        for (name, value) in &parts.attributes {
            if let Some(property) = name.strip_prefix('.') {
                set_property(element, property, value);
            } else if self.parts.attribute(name) != Some(value) {
                set_attribute(element, name, value);
            }
        }
        let has_new_attributes = parts.attributes != self.parts.attributes;
        self.parts = parts;
        has_new_attributes
    }

    fn patch_children(&mut self, children: Vec<Node>, in_svg: bool) -> bool {
        let mut is_in_order = self.children.len() == children.len();
        let mut has_changed = false;
        self.children.truncate(children.len());
        for (index, child) in children.into_iter().enumerate() {
            match self.children.get_mut(index) {
                Some(old)
                    if old.parts.selector == child.0.selector && old.parts.key == child.0.key =>
                {
                    if old.patch(child, in_svg) {
                        has_changed = true;
                        // A translator may also have moved words from one text node to the next.
                        is_in_order &= !old.is_text() && self.is_parent_of(index);
                    }
                }
                Some(old) => {
                    *old = Self::create(child, in_svg);
                    is_in_order = false;
                }
                None => self.children.push(Self::create(child, in_svg)),
            }
        }
        if !is_in_order {
            self.arrange();
        }
        has_changed || !is_in_order
    }

    fn is_text(&self) -> bool {
        self.parts.selector.is_empty()
    }

    fn is_parent_of(&self, index: usize) -> bool {
        self.children[index].dom.parent_node().as_ref() == Some(&self.dom)
    }

    /// Makes the element hold our children and nothing else, without moving those that are in place.
    fn arrange(&self) {
        let remove = |node: web_sys::Node| {
            let next = node.next_sibling();
            let _ = self.dom.remove_child(&node);
            next
        };
        let mut next = self.dom.first_child();
        for (index, child) in self.children.iter().enumerate() {
            if child.is_text() && child.dom.text_content().as_ref() != Some(&child.parts.text) {
                child.dom.set_text_content(Some(&child.parts.text));
            }
            if self.is_parent_of(index) {
                while let Some(stranger) = next.take_if(|node| *node != child.dom) {
                    next = remove(stranger);
                }
                next = child.dom.next_sibling();
            } else {
                let _ = self.dom.insert_before(&child.dom, next.as_ref());
            }
        }
        while let Some(stranger) = next {
            next = remove(stranger);
        }
    }
}

/// Compared with the element itself, since the user changes these too.
fn set_property(element: &Element, property: &str, value: &str) {
    let value = if property == "checked" { JsValue::from(value == "true") } else { value.into() };
    if js::get(element, property) != value {
        js::set(element, property, &value);
    }
}

fn set_attribute(element: &Element, name: &str, value: &str) {
    if name == "style" {
        // The Content-Security-Policy refuses the attribute, and allows the object model.
        js::set(&js::get(element, "style"), "cssText", &value.into());
    } else {
        let _ = element.set_attribute(name, value);
    }
}
