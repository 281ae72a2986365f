//! Cuts what a teacher pastes into answers, each with its pupil's name if it has one.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Worth {
    Right,
    Wrong,
    /// Nothing is wrong with it, but it is not the whole answer.
    Unfinished,
    Unreadable,
}

#[derive(Debug, PartialEq)]
pub struct Written {
    pub name: String,
    pub text: String,
}

/// A name or an empty line starts a new answer. What lies between is one answer on several lines,
/// as a sum in columns is, unless its lines or its clauses do better as answers of their own.
pub fn split(pasted: &str, worth: &impl Fn(&str) -> Worth) -> Vec<Written> {
    let mut blocks: Vec<Written> = Vec::new();
    let mut is_open = false;
    for line in pasted.trim_start_matches('\u{feff}').lines() {
        let (name, text) = named(line);
        let is_blank = name.is_empty() && text.trim().is_empty();
        match blocks.last_mut() {
            _ if is_blank => {}
            Some(block) if name.is_empty() && (is_open || block.text.trim().is_empty()) => {
                block.text += &format!("\n{text}")
            }
            _ => blocks.push(Written { name, text: text.into() }),
        }
        is_open = !is_blank;
    }
    let answers = |Written { name, text }| {
        let answers = answers_in(text.trim_start_matches('\n').trim_end(), worth);
        answers.into_iter().map(move |text| Written { name: String::clone(&name), text })
    };
    blocks.into_iter().flat_map(answers).collect()
}

fn answers_in(block: &str, worth: &impl Fn(&str) -> Worth) -> Vec<String> {
    let is_readable = |text: &str| worth(text) != Worth::Unreadable;
    let is_whole = |text: &str| matches!(worth(text), Worth::Right | Worth::Wrong);
    for separator in ["\n", ";", ",", " and ", " et "] {
        let parts: Vec<_> = block.split(separator).filter(|part| !part.trim().is_empty()).collect();
        let are_answers = || match worth(block) {
            Worth::Right | Worth::Unfinished => false,
            Worth::Wrong => parts.iter().all(|part| is_whole(part)),
            Worth::Unreadable => {
                2 * parts.iter().filter(|part| is_readable(part)).count() >= parts.len()
            }
        };
        if parts.len() > 1 && are_answers() {
            return parts.into_iter().flat_map(|part| answers_in(part.trim(), worth)).collect();
        }
    }
    vec![block.into()]
}

/// `Léa : 734…`, `MOREAU;Léa;734…` or `Léa 734…`, as the name and the rest.
fn named(line: &str) -> (String, &str) {
    let is_name = |text: &str| {
        let words = text.split(|next: char| !next.is_alphabetic());
        words.into_iter().any(|word| word.chars().count() > 1)
            && !text.contains(['=', '+', '*', '×'])
    };
    let (mut names, mut rest) = (Vec::new(), line);
    while let Some((field, after)) = rest.split_once([':', ';', '\t', ','])
        && is_name(field)
        && !starts_an_answer(field, &rest[field.len()..])
    {
        names.push(field.trim().trim_matches('"'));
        rest = after.trim_start();
    }
    if !names.is_empty() {
        return (names.join(" "), rest.trim_end().trim_matches('"'));
    }
    // With only a space after it, a name is told by its capital. In `Léa T = 7` it stops before T.
    let end = line.find(|next: char| next.is_ascii_digit() || next == '=').unwrap_or(line.len());
    let head = match line[end..].chars().next() {
        Some('=') => line[..end].trim_end().rsplit_once(' ').map_or("", |(head, _)| head),
        Some(_) => line[..end].rsplit_once(' ').map_or("", |(head, _)| head),
        None => line,
    };
    match is_name(head) && head.trim_start().starts_with(char::is_uppercase) {
        true => (head.trim_matches([' ', '-', '–']).into(), line[head.len()..].trim_start()),
        false => (String::new(), line),
    }
}

/// In `Léa 8, 1, 6` or `Léa 8 1 6; 3 5 7`, the sign belongs to the answer. In `Pupil 8: 734…` it does not.
fn starts_an_answer(field: &str, from_sign: &str) -> bool {
    let ends_in_a_number = field.trim_end().ends_with(|last: char| last.is_ascii_digit());
    let numbers = field.split_whitespace().filter(|word| word.contains(char::is_numeric)).count();
    ends_in_a_number && (from_sign.starts_with(',') || numbers > 1)
}
