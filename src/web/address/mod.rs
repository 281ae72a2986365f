//! The page's address: `#p=TEXT&lang=fr&view=present&step=3`.
//!
//! It is written after `#`, which a browser never sends to the host, and read after `?` too.

mod notes;

pub use self::notes::{Notes, Parked, Unstored};
use super::{
    course,
    day::Day,
    escapes, oversize,
    page::{Mode, Pane, View},
    series::Series,
};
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
    pub is_pupil: bool,
    pub sheet: String,
    /// The puzzle of the series, from 1, or 0 for the series as a whole.
    pub item: usize,
    /// From 0.
    pub version: usize,
    /// What is done with the item, since `mode` names the series.
    pub item_mode: Option<Mode>,
    pub hints: Option<bool>,
    pub reveal: Option<Day>,
    pub pane: Pane,
    pub second_method: bool,
    pub lesson: String,
    pub beats: Option<bool>,
    /// The step after `step` is being asked about.
    pub is_asking: bool,
    /// `step` ends a case, which is open.
    pub is_in_row: bool,
    pub notes: Notes,
}

/// An entry of the history.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Entry {
    /// `?query#fragment`, or either alone.
    pub location: String,
    /// As [`Notes::write`] gives them.
    pub notes: String,
}

impl<T: AsRef<str>> From<T> for Entry {
    fn from(location: T) -> Self {
        Self { location: location.as_ref().into(), notes: String::new() }
    }
}

/// The page adds it to the query of Share's preview.
pub const PREVIEW: &str = "preview";

/// What a `?query` holds for the host, such as the `?file=12` by which it serves the page.
pub fn hosts_part(query: &str) -> String {
    let kept: Vec<_> = pairs(query).filter(|pair| is_the_hosts(pair, query)).collect();
    if kept.is_empty() { String::new() } else { format!("?{}", kept.join("&")) }
}

fn pairs(part: &str) -> impl Iterator<Item = &str> {
    part.trim_start_matches('?').split('&').filter(|pair| !pair.is_empty())
}

/// A host may use our names too, as in `?p=class/12`, `?lesson=42` or `?mode=inline`.
fn is_the_hosts(pair: &str, query: &str) -> bool {
    // Every puzzle has a sign of comparison, or spaces between its cells or its words.
    let is_in_path = |mark: char| mark.is_alphanumeric() || "-_./".contains(mark);
    let mut read = Address::default();
    let is_taken = read.take(pair) || pair == PREVIEW;
    !is_taken
        || read.text.is_some_and(|text| !text.is_empty() && text.chars().all(is_in_path))
        || !read.lesson.is_empty() && course::find(&read.lesson).is_none()
        || !Series::is_meant_by(&read.sheet)
        || (read.item, read.version) != (0, 0) && !query.contains("mode=worksheet")
}

const VIEWS: [(&str, View); 3] =
    [("", View::Full), ("present", View::Present), ("embed", View::Embed)];
const MODES: [(&str, Mode); 7] = [
    ("solve", Mode::Solve),
    ("play", Mode::Play),
    ("make", Mode::Make),
    ("worksheet", Mode::Worksheet),
    ("learn", Mode::Learn),
    ("mark", Mode::Mark),
    ("results", Mode::Results),
];
const THEMES: [(&str, Theme); 3] =
    [("", Theme::Auto), ("light", Theme::Light), ("dark", Theme::Dark)];
const VERSIONS: [(&str, usize); 3] = [("", 0), ("2", 1), ("3", 2)];
const PUPIL: &str = "pupil";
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
    /// Reads `?query#fragment`, or either alone. Unknown parameters and values are passed over,
    /// since hosts add their own.
    pub fn read(location: &str) -> Self {
        // WordPress appends this to the address of a frame, even one that has a fragment already.
        let location = location.split("#?secret=").next().unwrap_or_default();
        let (query, fragment) = location.split_once('#').unwrap_or((location, ""));
        let ours = pairs(query).filter(|pair| !is_the_hosts(pair, query)).chain(pairs(fragment));
        let mut address = Self::default();
        ours.for_each(|pair| _ = address.take(pair));
        address
    }

    pub fn of_entry(entry: &Entry) -> Self {
        Self { notes: Notes::read(&entry.notes), ..Self::read(&entry.location) }
    }

    pub fn of_series(series: &Series, lang: Lang) -> Self {
        Self {
            lang: Some(lang),
            mode: Some(Mode::Worksheet),
            sheet: series.write(),
            ..Self::default()
        }
    }

    /// The same, opened for playing or for solving whatever the view.
    pub fn opened_in(self, mode: Mode) -> Self {
        match self.item {
            0 => Self { mode: Some(mode), ..self },
            _ => Self { item_mode: Some(mode), ..self },
        }
    }

    /// Takes in `name=value`, and gives whether it was understood.
    fn take(&mut self, pair: &str) -> bool {
        fn set<T>(field: &mut T, value: Option<T>) -> bool {
            value.map(|value| *field = value).is_some()
        }
        let Some((name, raw)) = pair.split_once('=') else { return false };
        // The `&amp;` of a snippet's source, pasted as a link.
        let name = name.trim_start_matches("amp;");
        let value = if name == "p" { escapes::decode_puzzle(raw) } else { escapes::decode(raw) };
        match name {
            "p" => set(&mut self.text, Some(Some(oversize::cut(&value).into()))),
            "lang" => set(&mut self.lang, Lang::from_tag(&value).map(Some)),
            "view" => set(&mut self.view, named(&VIEWS, &value)),
            "mode" => set(&mut self.mode, named(&MODES, &value).map(Some)),
            "step" => set(&mut self.step, value.parse().ok()),
            "theme" => set(&mut self.theme, named(&THEMES, &value)),
            "edit" => set(&mut self.editable, named(&SWITCH, &value).map(Some)),
            "role" => set(&mut self.is_pupil, (value == PUPIL).then_some(true)),
            "sheet" => set(&mut self.sheet, Some(value)),
            "item" => set(&mut self.item, value.parse().ok()),
            "version" => set(&mut self.version, named(&VERSIONS, &value)),
            "open" => set(&mut self.item_mode, named(&MODES[..2], &value).map(Some)),
            "hints" => set(&mut self.hints, named(&SWITCH, &value).map(Some)),
            "reveal" => set(&mut self.reveal, Day::read(&value).map(Some)),
            "pane" => set(&mut self.pane, (value == "solutions").then_some(Pane::Solutions)),
            "method" => set(&mut self.second_method, (value == "general").then_some(true)),
            "lesson" => set(&mut self.lesson, Some(value)),
            "beats" => set(&mut self.beats, named(&SWITCH, &value).map(Some)),
            "asking" => set(&mut self.is_asking, named(&SWITCH, &value)),
            "in-case" => set(&mut self.is_in_row, named(&SWITCH, &value)),
            _ => false,
        }
    }

    pub fn entry(&self) -> Entry {
        Entry { location: self.fragment(), notes: self.notes.write() }
    }

    /// `base` is the page's own address, without any parameter of ours.
    pub fn link(&self, base: &str) -> String {
        format!("{base}{}", self.fragment())
    }

    /// `#p=…`, without the parameters that have their default value.
    pub fn fragment(&self) -> String {
        let counted = |count: usize| if count > 0 { count.to_string() } else { String::new() };
        let settings = [
            ("lang", self.lang.map_or("", Lang::tag)),
            ("view", self.view.name()),
            ("mode", self.mode.map_or("", Mode::name)),
            ("step", &counted(self.step)),
            ("theme", self.theme.name()),
            ("edit", self.editable.map_or("", |on| SWITCH[usize::from(on)].0)),
            ("role", if self.is_pupil { PUPIL } else { "" }),
            ("pane", if self.pane == Pane::Solutions { "solutions" } else { "" }),
            ("method", if self.second_method { "general" } else { "" }),
            ("lesson", &self.lesson),
            ("beats", self.beats.map_or("", |on| SWITCH[usize::from(on)].0)),
            ("asking", if self.is_asking { "1" } else { "" }),
            ("in-case", if self.is_in_row { "1" } else { "" }),
            ("hints", self.hints.map_or("", |on| SWITCH[usize::from(on)].0)),
            ("reveal", &self.reveal.map_or(String::new(), Day::write)),
            ("item", &counted(self.item)),
            ("version", VERSIONS[self.version].0),
            ("open", self.item_mode.map_or("", Mode::name)),
            ("sheet", &self.sheet),
        ];
        let pairs: Vec<_> = (self.text.as_deref().map(|text| ("p", text)).into_iter())
            .chain(settings.into_iter().filter(|(_, value)| !value.is_empty()))
            .map(|(name, value)| format!("{name}={}", escapes::encode(value)))
            .collect();
        format!("#{}", pairs.join("&"))
    }
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, test_runner::RngSeed};

    use super::*;
    use crate::web::edits::Unwritten;

    #[test]
    fn a_hand_typed_link_keeps_its_signs() {
        let address =
            Address::read("?p=SEND+MORE=MONEY&lang=fr&utm_source=x&view=nonsense&step=-1");
        let text = Some("SEND+MORE=MONEY".into());
        assert_eq!(address, Address { text, lang: Some(Lang::Fr), ..Address::default() });
        assert_eq!(Address::read("p=AB%C=D%").text.unwrap(), "AB%C=D%");
    }

    #[test]
    fn the_fragment_is_read_and_wins_over_the_query() {
        let expected = Address::read("?p=A+A=B&lang=fr&view=embed");
        for location in [
            "#p=A+A=B&lang=fr&view=embed",
            "?lang=fr&p=OLD#p=A+A=B&view=embed",
            "?ref=blog#p=A%2BA%3DB&amp;lang=fr&amp;view=embed",
            "?p=A+A=B&lang=fr&view=embed#?secret=x1",
            "#p=A+A=B&lang=fr&view=embed#?secret=x1",
            "?p=A+A=B&lang=fr&view=embed#comments",
        ] {
            assert_eq!(Address::read(location), expected, "{location}");
        }
    }

    #[test]
    fn the_host_keeps_every_parameter_that_is_not_ours() {
        for (query, kept) in [
            ("?file=12", "?file=12"),
            ("?p=A+A=B&file=%2F1%2Fa+b.html&lang=fr&download", "?file=%2F1%2Fa+b.html&download"),
            ("?mode=inline&view=embed&theme=boost&preview", "?mode=inline&theme=boost"),
            ("?p=4711&sheet=Budget&lesson=42", "?p=4711&sheet=Budget&lesson=42"),
            ("?p=cours/%C3%A9t%C3%A9-2_b.html", "?p=cours/%C3%A9t%C3%A9-2_b.html"),
            ("?p=&sheet=9%1EA+A=B&lesson=carries", ""),
            ("?item=7&version=2", "?item=7&version=2"),
            ("?p=A+A=B&amp;lang=fr", ""),
            ("", ""),
        ] {
            assert_eq!(hosts_part(query), kept);
            assert_eq!(Address::read(kept), Address::default());
        }
    }

    fn notes_with(text: &str) -> Notes {
        let as_typed = vec![String::new(), text.into()];
        let unwritten = Unwritten { as_typed, set_aside: [((3, 0), text.into())].into() };
        let tabs = [Default::default(), (text.into(), unwritten.clone())];
        Notes {
            own_series: Some(3),
            unstored: Some(Unstored { slot: 2, sheet: text.into(), stored: String::new() }),
            parked: Parked { tabs, before_lesson: Some(text.into()), way_back: Some(text.into()) },
            source: crate::web::choices::Source::Daily,
            unwritten,
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn an_address_reads_back(text in any::<String>(), sheet in any::<String>(), cell in any::<String>(), step in 0..99usize) {
            let address = Address {
                text: Some(text),
                lang: Some(Lang::Fr),
                view: View::Embed,
                mode: Some(Mode::Worksheet),
                step,
                theme: Theme::Dark,
                editable: Some(false),
                is_pupil: true,
                sheet,
                item: step,
                version: 2,
                item_mode: Some(Mode::Play),
                hints: Some(false),
                reveal: Day::read("2027-01-15"),
                pane: Pane::Solutions,
                second_method: true,
                lesson: "carries".into(),
                beats: Some(false),
                is_asking: true,
                is_in_row: true,
                notes: notes_with(&cell),
            };
            prop_assert_eq!(Address::of_entry(&address.entry()), address);
        }
    }
}
