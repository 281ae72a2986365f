//! The page's address: `?p=TEXT&lang=fr&view=present&step=3`.

use super::page::{Mode, Pane, View};
use crate::language::Lang;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Theme {
    /// Whichever the device prefers.
    #[default]
    Auto,
    Light,
    Dark,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Address {
    pub text: Option<String>,
    pub lang: Option<Lang>,
    pub view: View,
    pub mode: Option<Mode>,
    pub step: usize,
    pub theme: Theme,
    pub editable: Option<bool>,
    pub sheet: String,
    pub pane: Pane,
    pub second_method: bool,
    pub lesson: String,
    pub beats: Option<bool>,
}

const VIEWS: [(&str, View); 3] =
    [("", View::Full), ("present", View::Present), ("embed", View::Embed)];
const MODES: [(&str, Mode); 5] = [
    ("solve", Mode::Solve),
    ("play", Mode::Play),
    ("make", Mode::Make),
    ("worksheet", Mode::Worksheet),
    ("learn", Mode::Learn),
];
const THEMES: [(&str, Theme); 3] =
    [("", Theme::Auto), ("light", Theme::Light), ("dark", Theme::Dark)];
const SWITCH: [(&str, bool); 2] = [("0", false), ("1", true)];

fn named<T: Copy>(table: &[(&str, T)], name: &str) -> Option<T> {
    table.iter().find(|entry| entry.0 == name).map(|entry| entry.1)
}

impl View {
    pub fn name(self) -> &'static str {
        VIEWS[self as usize].0
    }
}

impl Mode {
    pub fn name(self) -> &'static str {
        MODES[self as usize].0
    }
}

impl Theme {
    pub fn name(self) -> &'static str {
        THEMES[self as usize].0
    }
}

impl Address {
    /// Unknown parameters and values are passed over: hosts add their own.
    pub fn read(query: &str) -> Self {
        let mut address = Self::default();
        for pair in query.strip_prefix('?').unwrap_or(query).split('&') {
            let Some((name, value)) = pair.split_once('=') else { continue };
            let value = decode(value);
            match name {
                "p" => address.text = Some(value),
                "lang" => address.lang = Lang::from_tag(&value),
                "view" => address.view = named(&VIEWS, &value).unwrap_or_default(),
                "mode" => address.mode = named(&MODES, &value),
                "step" => address.step = value.parse().unwrap_or(0),
                "theme" => address.theme = named(&THEMES, &value).unwrap_or_default(),
                "edit" => address.editable = named(&SWITCH, &value),
                "sheet" => address.sheet = value,
                "pane" if value == "solutions" => address.pane = Pane::Solutions,
                "method" => address.second_method = value == "general",
                "lesson" => address.lesson = value,
                "beats" => address.beats = named(&SWITCH, &value),
                _ => {}
            }
        }
        address
    }

    pub fn query(&self) -> String {
        let step = if self.step > 0 { self.step.to_string() } else { String::new() };
        let mut query = String::from("?p=");
        encode(self.text.as_deref().unwrap_or(""), &mut query);
        for (name, value) in [
            ("&lang=", self.lang.map_or("", Lang::tag)),
            ("&view=", self.view.name()),
            ("&mode=", self.mode.map_or("", Mode::name)),
            ("&step=", &step),
            ("&theme=", self.theme.name()),
            ("&edit=", self.editable.map_or("", |on| SWITCH[usize::from(on)].0)),
            ("&sheet=", &self.sheet),
            ("&pane=", if self.pane == Pane::Solutions { "solutions" } else { "" }),
            ("&method=", if self.second_method { "general" } else { "" }),
            ("&lesson=", &self.lesson),
            ("&beats=", self.beats.map_or("", |on| SWITCH[usize::from(on)].0)),
        ] {
            if !value.is_empty() {
                query.push_str(name);
                encode(value, &mut query);
            }
        }
        query
    }
}

/// Unlike a form's decoding, `+` is a plus, and a `%` that starts no escape is itself.
fn decode(value: &str) -> String {
    let mut bytes = Vec::new();
    let mut rest = value.as_bytes();
    while let [first, tail @ ..] = rest {
        let hex = |index: usize| char::from(*tail.get(index)?).to_digit(16);
        let (byte, length) = match (first, hex(0), hex(1)) {
            (b'%', Some(high), Some(low)) => ((high * 16 + low) as u8, 3),
            _ => (*first, 1),
        };
        bytes.push(byte);
        rest = &rest[length..];
    }
    String::from_utf8_lossy(&bytes).into_owned()
}

fn encode(value: &str, query: &mut String) {
    for byte in value.bytes() {
        if byte.is_ascii_alphanumeric() || b"-_".contains(&byte) {
            query.push(byte.into());
        } else {
            query.push('%');
            query.extend(
                [byte / 16, byte % 16]
                    .map(|digit| char::from(b"0123456789ABCDEF"[usize::from(digit)])),
            );
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, test_runner::RngSeed};

    use super::*;

    #[test]
    fn a_hand_typed_link_keeps_its_signs() {
        let address =
            Address::read("?p=SEND+MORE=MONEY&lang=fr&utm_source=x&view=nonsense&step=-1");
        let text = Some("SEND+MORE=MONEY".into());
        assert_eq!(address, Address { text, lang: Some(Lang::Fr), ..Address::default() });
        assert_eq!(Address::read("p=AB%C=D%").text.unwrap(), "AB%C=D%");
    }

    proptest! {
           #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

           #[test]
           fn an_address_reads_back(text in any::<String>(), sheet in any::<String>(), step in 0..99usize) {
               let address = Address {
                   text: Some(text),
                   lang: Some(Lang::Fr),
                   view: View::Embed,
                   mode: Some(Mode::Worksheet),
                   step,
                   theme: Theme::Dark,
                   editable: Some(false),
                   sheet,
    pane: Pane::Solutions, second_method: true, lesson: "carries".into(), beats: Some(false),
               };
               prop_assert_eq!(Address::read(&address.query()), address);
           }
       }
}
