//! A grid in a LaTeX table or matrix, and the LaTeX of one cell.

/// Commands that leave no mark, with the number of arguments that go with them.
const INVISIBLE: [(&str, usize); 20] = [
    ("hline", 0),
    ("cline", 1),
    ("toprule", 0),
    ("midrule", 0),
    ("bottomrule", 0),
    ("quad", 0),
    ("qquad", 0),
    ("phantom", 1),
    ("hspace", 1),
    ("rule", 2),
    ("left", 0),
    ("right", 0),
    ("displaystyle", 0),
    ("centering", 0),
    ("color", 1),
    ("cellcolor", 1),
    ("begin", 1),
    ("end", 1),
    ("bf", 0),
    ("strut", 0),
];
/// Commands that only change the look of their argument.
const TRANSPARENT: [&str; 8] =
    ["text", "textbf", "textit", "mathbf", "mathrm", "mathit", "boxed", "mbox"];
const SYMBOLS: [(&str, &str); 10] = [
    ("times", "×"),
    ("cdot", "×"),
    ("div", "÷"),
    ("square", "□"),
    ("Box", "□"),
    ("ldots", "…"),
    ("cdots", "…"),
    ("dots", "…"),
    ("star", "★"),
    ("bigstar", "★"),
];

pub struct Table<'a> {
    pub rows: Vec<Vec<&'a str>>,
    /// What stands before the table and after it.
    pub around: [&'a str; 2],
}

/// The innermost environment of `text`.
pub fn table(text: &str) -> Option<Table<'_>> {
    let end = text.find("\\end{")?;
    let begin = text[..end].rfind("\\begin{")?;
    let (name, mut body) = argument(&text[begin + "\\begin".len()..end]);
    if matches!(name, "tabular" | "array") {
        body = argument(without_option(body)).1;
    }
    let rows = body.split("\\\\").map(without_option);
    let rows = rows.filter(|row| row.contains('&') || !plain(row).is_empty());
    let after = argument(&text[end + "\\end".len()..]).1;
    let rows = rows.map(|row| row.split('&').map(str::trim).collect()).collect();
    Some(Table { rows, around: [&text[..begin], after] })
}

/// What follows the `[2mm]` of `\\[2mm]`.
fn without_option(text: &str) -> &str {
    text.strip_prefix('[').and_then(|rest| rest.split_once(']')).map_or(text, |(_, rest)| rest)
}

/// A group in braces or else one character, and what follows it.
fn argument(text: &str) -> (&str, &str) {
    let text = text.trim_start();
    let mut depth = 0;
    for (place, mark) in text.char_indices() {
        depth += i32::from(mark == '{') - i32::from(mark == '}');
        if depth <= 0 {
            let (group, rest) = text.split_at(place + mark.len_utf8());
            return (if place == 0 { group } else { &group[1..place] }, rest);
        }
    }
    (text, "")
}

/// `\frac{3}{8}` as `3/8`. An unknown command stays, so that the cell is refused.
pub fn plain(latex: &str) -> String {
    if !latex.contains(['\\', '$', '{']) {
        return latex.into();
    }
    let (mut rest, mut written) = (latex, String::new());
    while let Some(mark) = rest.chars().next() {
        rest = &rest[mark.len_utf8()..];
        match mark {
            '\\' => rest = command(rest, &mut written),
            '^' => {
                let (exponent, after) = argument(rest);
                (written, rest) = (format!("{written}^{}", operand(exponent)), after);
            }
            '$' | '{' | '}' | '~' => {}
            _ => written.push(mark),
        }
    }
    written.trim().into()
}

/// Writes the command that `text` starts with, and gives what follows it.
fn command<'a>(text: &'a str, written: &mut String) -> &'a str {
    let rest = text.trim_start_matches(|mark: char| mark.is_ascii_alphabetic());
    let name = &text[..text.len() - rest.len()];
    if let Some(&(_, arguments)) = INVISIBLE.iter().find(|known| known.0 == name) {
        return (0..arguments).fold(rest, |rest, _| argument(rest).1);
    }
    if matches!(name, "frac" | "dfrac" | "tfrac") {
        let (above, rest) = argument(rest);
        let (below, rest) = argument(rest);
        let is_mixed = written.ends_with(|last: char| last.is_ascii_digit());
        *written +=
            &format!("{}{}/{}", if is_mixed { " " } else { "" }, operand(above), operand(below));
        return rest;
    }
    match SYMBOLS.iter().find(|known| known.0 == name) {
        Some((_, symbol)) => *written += symbol,
        None if name.is_empty() => {
            return rest.strip_prefix(|mark| " ,;:!()[]".contains(mark)).unwrap_or(rest);
        }
        None if TRANSPARENT.contains(&name) => {}
        None => *written += &format!("\\{name}"),
    }
    rest
}

/// In brackets, unless it is a whole number or a letter.
fn operand(latex: &str) -> String {
    /// Deeper than any formula that can be read, and shallow enough for the stack.
    const MOST_NESTED: usize = 50;
    let is_tame = latex.matches(['\\', '^']).count() <= MOST_NESTED;
    let operand = if is_tame { plain(latex) } else { "\\".into() };
    let size = operand.strip_prefix('-').unwrap_or(&operand);
    let is_simple = size.chars().count() == 1 || size.bytes().all(|figure| figure.is_ascii_digit());
    if is_simple { operand } else { format!("({operand})") }
}
