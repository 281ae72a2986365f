//! Brings the DOM in line with a view, touching only what changed: focus, caret and scroll survive.

use wasm_bindgen::{JsCast, JsValue, UnwrapThrowExt};
use web_sys::Element;

use super::js;
use crate::web::{
    app::Msg,
    node::{Input, Node, Parts, el},
};

const SVG: &str = "http://www.w3.org/2000/svg";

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
        root.set_text_content(None);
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

    fn create(node: Node, in_svg: bool) -> Self {
        let (document, selector) = (js::document(), node.0.selector);
        let tag = selector.split(['#', '.']).next().unwrap_or_default();
        let dom = match tag {
            "" => Some(document.create_text_node("").into()),
            _ if in_svg || tag == "svg" => {
                document.create_element_ns(Some(SVG), tag).ok().map(Into::into)
            }
            _ => document.create_element(tag).ok().map(Into::into),
        };
        let mut tree =
            Self { dom: dom.unwrap_throw(), parts: Box::default(), children: Vec::new() };
        tree.patch(node, in_svg);
        tree
    }

    fn patch(&mut self, Node(mut parts): Node, in_svg: bool) {
        if parts.text != self.parts.text {
            self.dom.set_text_content(Some(&parts.text));
        }
        // Children come first, because a select can only take the value of an option that it has.
        self.patch_children(
            std::mem::take(&mut parts.children),
            in_svg || parts.selector.starts_with("svg"),
        );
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
        self.parts = parts;
    }

    fn patch_children(&mut self, children: Vec<Node>, in_svg: bool) {
        while self.children.len() > children.len() {
            let _ = self.children.pop().map(|gone| self.dom.remove_child(&gone.dom));
        }
        for (index, child) in children.into_iter().enumerate() {
            match self.children.get_mut(index) {
                Some(old)
                    if old.parts.selector == child.0.selector && old.parts.key == child.0.key =>
                {
                    old.patch(child, in_svg);
                }
                Some(old) => {
                    let new = Self::create(child, in_svg);
                    let _ = self.dom.replace_child(&new.dom, &old.dom);
                    *old = new;
                }
                None => {
                    let new = Self::create(child, in_svg);
                    let _ = self.dom.append_child(&new.dom);
                    self.children.push(new);
                }
            }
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
