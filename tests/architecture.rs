//! Holds the arrows of docs/architecture.md: each room of the core names only the rooms that it may know.

use std::{
    fs,
    path::{Path, PathBuf},
};

const ROOMS: [&str; 14] = [
    "puzzle", "notation", "layout", "search", "proof", "derive", "check", "words", "generate",
    "play", "engine", "export", "web", "cli",
];

fn sources(path: &Path) -> Vec<PathBuf> {
    let Ok(entries) = fs::read_dir(path) else { return vec![path.into()] };
    entries.flat_map(|entry| sources(&entry.unwrap().path())).collect()
}

/// The product's own code under `src/`, by relative path, without its tests and comments.
fn code() -> Vec<(String, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let read = |path: PathBuf| {
        let name = path.strip_prefix(&root).unwrap().to_string_lossy().replace('\\', "/");
        let is_product =
            name.ends_with(".rs") && !name.contains("test") && !name.ends_with("samples.rs");
        let text = fs::read_to_string(&path).ok().filter(|_| is_product)?;
        let lines = text
            .lines()
            .take_while(|line| *line != "mod tests {")
            .filter(|line| !line.trim_start().starts_with("//"));
        Some((name, lines.collect::<Vec<_>>().join("\n")))
    };
    sources(&root).into_iter().filter_map(read).collect()
}

fn names_module(code: &str, module: &str) -> bool {
    let starts_a_name =
        |at: usize| !code[..at].ends_with(|before: char| before.is_alphanumeric() || before == '_');
    code.match_indices(&format!("{module}::")).any(|(at, _)| starts_a_name(at))
}

#[test]
fn each_room_knows_only_those_before_it() {
    let may_know: [(&str, &[&str]); 8] = [
        ("puzzle", &[]),
        // A square's notation has a `layout` file of its own, for pasted grids.
        ("notation", &["puzzle", "layout"]),
        ("layout", &["puzzle", "notation"]),
        ("search", &["puzzle"]),
        ("proof", &["puzzle"]),
        ("derive", &["puzzle", "proof"]),
        ("check", &["puzzle", "proof"]),
        ("words", &["puzzle", "notation", "search", "proof", "generate", "play"]),
    ];
    let code = code();
    for (room, known) in may_know {
        let files: Vec<_> = code
            .iter()
            .filter(|(name, _)| !name.starts_with("web/") && name.split('/').nth(1) == Some(room))
            .collect();
        assert!(!files.is_empty(), "no source for {room}");
        for (name, text) in files {
            let strangers = ROOMS.iter().filter(|&&other| {
                other != room && !known.contains(&other) && names_module(text, other)
            });
            assert_eq!(strangers.collect::<Vec<_>>(), [] as [&&str; 0], "{name}");
        }
    }
}

#[test]
fn only_the_shells_know_the_browser_or_a_clock() {
    for (name, text) in code() {
        let uses_browser =
            ["web_sys", "js_sys", "wasm_bindgen"].iter().any(|library| text.contains(library));
        assert!(!uses_browser || name.starts_with("web/browser/"), "{name} names the browser");
        assert!(
            !text.contains("Instant") && !text.contains("SystemTime") || name.starts_with("cli/"),
            "{name} reads a clock"
        );
    }
}
