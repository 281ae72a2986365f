//! The product's source files, and the paths that each one names.

use std::{
    fs,
    path::{Path, PathBuf},
};

/// From the crate's root: `["cryptarithm", "search", "Method"]`.
pub type ModulePath = Vec<String>;

pub struct Source {
    pub module: ModulePath,
    /// Without its tests and its comments.
    pub code: String,
}

pub fn all() -> Vec<Source> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let read = |path: PathBuf| {
        let name = path.strip_prefix(&root).unwrap().to_string_lossy().replace('\\', "/");
        let name = name.strip_suffix(".rs")?;
        let is_for_tests =
            ["test", "samples", "bench", "harness", "fuzz"].iter().any(|word| name.contains(word));
        (!is_for_tests).then(|| Source::new(name, &fs::read_to_string(&path).unwrap()))
    };
    files(&root).into_iter().filter_map(read).collect()
}

fn files(path: &Path) -> Vec<PathBuf> {
    let Ok(entries) = fs::read_dir(path) else { return vec![path.into()] };
    entries.flat_map(|entry| files(&entry.unwrap().path())).collect()
}

impl Source {
    pub fn new(name: &str, text: &str) -> Self {
        let lines = (text.lines().take_while(|line| *line != "mod tests {"))
            .filter(|line| !line.trim_start().starts_with("//"));
        let module = name.split('/').filter(|part| !["mod", "lib"].contains(part));
        Self {
            module: module.map(String::from).collect(),
            code: lines.collect::<Vec<_>>().join("\n"),
        }
    }

    /// Each path that is imported, or that starts with `crate` or `super`, made absolute.
    pub fn paths(&self) -> Vec<ModulePath> {
        let mut paths = Vec::new();
        let mut rest = &self.code[..];
        let next_start = |code: &str| {
            let imports = code.find("use ").map(|at| at + "use ".len());
            [imports, code.find("crate::"), code.find("super::")].into_iter().flatten().min()
        };
        while let Some(at) = next_start(rest) {
            rest = read_tree(&rest[at..], self.module.clone(), &mut paths);
        }
        paths
    }
}

/// Reads `a::{b, c::d}`, and gives what follows it.
fn read_tree<'a>(code: &'a str, mut path: ModulePath, paths: &mut Vec<ModulePath>) -> &'a str {
    let code = code.trim_start();
    if let Some(mut rest) = code.strip_prefix('{') {
        loop {
            rest = read_tree(rest, path.clone(), paths);
            let end = rest.find([',', '}']).unwrap();
            let is_closed = rest[end..].starts_with('}');
            rest = &rest[end + 1..];
            if is_closed {
                return rest;
            }
        }
    }
    let end = code.find(|sign: char| !sign.is_alphanumeric() && sign != '_').unwrap_or(code.len());
    match &code[..end] {
        "" => return code,
        "crate" => path.clear(),
        "super" => drop(path.pop()),
        "self" => {}
        name => path.push(name.into()),
    }
    match code[end..].strip_prefix("::") {
        Some(rest) => read_tree(rest, path, paths),
        None => {
            paths.push(path);
            &code[end..]
        }
    }
}
