//! Draws the puzzles that a series lacks, each by the recipe of its item.

use super::{Msg, Worksheet};
use crate::{
    engine::{
        Event, Task,
        make::{self, Kind, recipe::Recipe},
    },
    text::{making, series as text},
    web::{
        effect::Reply,
        page::Page,
        series::{Item, MOST_PUZZLES, Series, Versions},
    },
};

pub const TASK: &str = "sheet-make";

/// A place to fill: an item and a version.
pub type Place = (usize, usize);

/// The recipe of each version, and the version that has the item's own.
fn by_version(item: &Item, versions: Versions) -> Option<([Recipe; 3], usize)> {
    let recipe = Recipe::read(&item.recipe)?;
    Some(if versions == Versions::Levels { recipe.three_levels() } else { ([recipe; 3], 0) })
}

/// The puzzle that was asked for goes to the version where it belongs, unless that has one.
pub fn set_versions(series: &mut Series, versions: Versions) {
    for item in &mut series.items {
        if let Some(((_, from), (_, to))) =
            by_version(item, series.versions).zip(by_version(item, versions))
        {
            let (from, to) = (series.versions.place(from), versions.place(to));
            if item.texts[to].is_empty() {
                item.texts[to] = item.texts[from].clone();
            }
        }
    }
    (series.versions, series.mark) = (versions, String::new());
}

impl Worksheet {
    /// The places to fill. One that is to be drawn again keeps its puzzle until the next has come.
    pub(super) fn wants(&self, series: &Series) -> Vec<(Place, Recipe)> {
        let versions = || 0..series.versions.count();
        let places = (0..series.items.len()).flat_map(|item| versions().map(move |it| (item, it)));
        let empty = places.filter(|&(item, version)| series.text(item, version).is_empty());
        let recipe = |(item, version): Place| {
            Some((
                (item, version),
                by_version(series.items.get(item)?, series.versions)?.0[version],
            ))
        };
        self.redrawn.into_iter().chain(empty).filter_map(recipe).collect()
    }

    pub(super) fn add_items(&mut self, page: &mut Page) {
        let item = Item { recipe: self.recipe.write(), ..Item::default() };
        let room = MOST_PUZZLES - page.series.items.len();
        let count = self.count.min(room);
        self.edit(page, |series| series.items.extend(vec![item; count]));
        if count < self.count {
            self.note = text::holds_at_most(page.lang, MOST_PUZZLES);
        }
    }

    /// Has the worker draw by the first recipe that is wanted, unless it is doing so.
    pub(super) fn draw(&mut self, page: &mut Page) {
        let wants = self.wants(&page.series);
        if wants.iter().any(|want| Some(want.1) == self.drawing) {
            return;
        }
        self.drawing = wants.first().map(|want| want.1);
        let Some(recipe) = self.drawing else { return page.cancel(TASK) };
        let (most, seed) = (3 * MOST_PUZZLES as u32, page.random.below(1 << 30) as u32);
        let known = page
            .series
            .items
            .iter()
            .flat_map(|it| it.texts.clone())
            .filter(|it| !it.is_empty())
            .collect();
        let task = make::Task::batch(Kind::Recipe(recipe), recipe.level(), most, seed);
        page.run(TASK, Task::Make(make::Task { known, ..task }), Msg::Drawn);
    }

    pub(super) fn stop_drawing(&mut self, page: &mut Page) {
        page.cancel(TASK);
        (self.drawing, self.redrawn) = (None, None);
    }

    pub(super) fn take_puzzle(&mut self, reply: Reply, page: &mut Page) {
        let wants = self.wants(&page.series).into_iter().filter(|it| Some(it.1) == self.drawing);
        let (places, mut series) = (Vec::from_iter(wants.map(|it| it.0)), page.series.clone());
        let is_redrawn = self.redrawn.is_some() && places.first() == self.redrawn.as_ref();
        match (reply, places.first()) {
            (Reply::Event(Event::Make(make::Event::Made(text, _))), Some(&(item, version))) => {
                series.items[item].texts[series.versions.place(version)] = text
            }
            (Reply::Event(_), _) => return,
            _ => {
                (self.drawing, self.note) = (None, making::ran_short(page.lang).into());
                do_without(&mut series, &places);
            }
        }
        self.redrawn.take_if(|_| is_redrawn);
        self.keeping.change(series, !is_redrawn, page);
        self.follow(page);
    }
}

/// A version takes another's puzzle. An item that has none goes.
fn do_without(series: &mut Series, places: &[Place]) {
    for &(item, version) in places {
        let (item, place) = (&mut series.items[item], series.versions.place(version));
        match item.texts.iter().find(|it| !it.is_empty()).cloned() {
            Some(_) if !item.texts[place].is_empty() => {}
            Some(other) => item.texts[place] = other,
            None => item.recipe.clear(),
        }
    }
    series.items.retain(|item| !item.recipe.is_empty() || !item.texts[0].is_empty());
}
