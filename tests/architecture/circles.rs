//! Files of one folder do not import each other in a circle. A subfolder counts as one file.

use std::collections::{BTreeMap, BTreeSet};

use crate::sources::{self, ModulePath, Source};

/// Every view and effect carries the page's one type of message, which lists every component.
const MESSAGES: [&str; 3] = ["web", "app", "Msg"];

/// A step of an explanation holds a scene of either kind. A scene knows only its puzzle, as the
/// table of rooms ensures, so naming one from outside its folder closes no circle.
fn is_foreign_scene(path: &ModulePath, module: &ModulePath) -> bool {
    path.get(1).is_some_and(|room| room == "scene") && path.first() != module.first()
}

fn circles(sources: &[Source]) -> Vec<String> {
    let imports: BTreeMap<_, _> = sources.iter().map(|file| (&file.module, file.paths())).collect();
    // A name taken from a folder may be one that the folder itself takes from one of its files.
    let followed = |path: &ModulePath, depth: usize| {
        let passed_on = imports.get(&path[..depth].to_vec())?.iter().find(|other| {
            other.len() > depth + 1
                && other.starts_with(&path[..depth])
                && other.last() == path.get(depth)
        });
        Some(passed_on.unwrap_or(path).get(..=depth)?.to_vec())
            .filter(|to| imports.contains_key(to))
    };
    let mut arrows: BTreeMap<ModulePath, BTreeSet<ModulePath>> = BTreeMap::new();
    for (module, paths) in &imports {
        let is_messages =
            |path: &ModulePath| path.len() > 1 && path.iter().zip(MESSAGES).all(|(a, b)| a == b);
        for path in
            paths.iter().filter(|path| !is_messages(path) && !is_foreign_scene(path, module))
        {
            let depth = module.iter().zip(path).take_while(|(a, b)| a == b).count();
            if let (Some(from), Some(to)) = (module.get(..=depth), followed(path, depth))
                && from != to
            {
                arrows.entry(from.to_vec()).or_default().insert(to);
            }
        }
    }
    let names = |circle: Vec<&ModulePath>| {
        circle.iter().map(|module| module.join("/")).collect::<Vec<_>>().join(" → ")
    };
    arrows.keys().filter_map(|start| shortest_circle(&arrows, start)).map(names).collect()
}

/// Through later files only, so that each circle is told once.
fn shortest_circle<'a>(
    arrows: &'a BTreeMap<ModulePath, BTreeSet<ModulePath>>,
    start: &'a ModulePath,
) -> Option<Vec<&'a ModulePath>> {
    let (mut ways, mut seen) = (std::collections::VecDeque::from([vec![start]]), BTreeSet::new());
    while let Some(way) = ways.pop_front() {
        for next in arrows.get(*way.last()?).into_iter().flatten() {
            let longer = [&way[..], &[next]].concat();
            if next == start {
                return Some(longer);
            } else if next > start && seen.insert(next) {
                ways.push_back(longer);
            }
        }
    }
    None
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let circles = circles(&sources::all());
    assert!(circles.is_empty(), "\n{}", circles.join("\n"));
}

#[test]
fn a_circle_is_found_through_braces_subfolders_and_names_passed_on() {
    let files = [
        ("room/mod", "pub use self::c::Thing;"),
        ("room/a", "use super::{b::{self, Other as Another}, Own};"),
        ("room/b/mod", ""),
        ("room/b/inner", "fn f(_: crate::room::Thing) {}"),
        ("room/c", "use super::a;"),
    ];
    let sources = files.map(|(name, code)| Source::new(name, code));
    assert_eq!(circles(&sources), ["room/a → room/b → room/c → room/a"]);
    assert_eq!(circles(&sources[..4]), [""; 0]);
}
