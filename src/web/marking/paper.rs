//! Cuts pasted rows into cells, and proposes what each column holds. The teacher has the last word.

use csv_core::{ReadFieldResult, ReaderBuilder};

use crate::text::marking::HEADS;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Separator {
    /// Each line is a name, then one answer.
    #[default]
    AfterName,
    Tab,
    Semicolon,
    Comma,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Ignored,
    Name,
    Version,
    /// By the index of its puzzle.
    Answer(usize),
}

#[derive(Debug, Default)]
pub struct Paper {
    pub separator: Separator,
    /// All are as long.
    pub rows: Vec<Vec<String>>,
    pub has_header: bool,
    pub roles: Vec<Role>,
}

impl Separator {
    pub const ALL: [Self; 4] = [Self::AfterName, Self::Tab, Self::Semicolon, Self::Comma];

    fn sign(self) -> Option<u8> {
        [None, Some(b'\t'), Some(b';'), Some(b',')][self as usize]
    }

    fn cut(self, text: &str) -> Vec<Vec<String>> {
        let text = text.trim_start_matches('\u{feff}');
        let mut rows: Vec<Vec<String>> = match self.sign() {
            None => text.split(['\r', '\n']).map(after_name).collect(),
            Some(sign) => records(text, sign),
        };
        rows.retain(|row| row.iter().any(|cell| !cell.is_empty()));
        rows
    }

    /// A comma or a semicolon is also found inside answers, where it leaves no column of names.
    pub fn likeliest(text: &str, puzzles: usize) -> Self {
        let makes_a_table = |separator: &Self| {
            let rows = separator.cut(text);
            let widest = rows.iter().map(Vec::len).max().unwrap_or(0);
            let has_names = |column: usize| {
                let is_plain = |it: &String| widest <= puzzles + 2 || !has_a_digit(it);
                let is_named = |row: &&Vec<String>| {
                    row.len() > 1 && row.get(column).is_some_and(|it| is_a_name(it) && is_plain(it))
                };
                2 * rows.iter().filter(is_named).count() >= rows.len()
            };
            widest > 1 && (*separator == Self::Tab || (0..widest).any(has_names))
        };
        Self::ALL[1..].iter().copied().find(makes_a_table).unwrap_or_default()
    }
}

fn records(text: &str, separator: u8) -> Vec<Vec<String>> {
    let mut reader = ReaderBuilder::new().delimiter(separator).build();
    let (mut rest, mut cell, mut length) = (text.as_bytes(), vec![0; text.len() + 1], 0);
    let mut rows = vec![Vec::new()];
    loop {
        let (outcome, read, written) = reader.read_field(rest, &mut cell[length..]);
        (rest, length) = (&rest[read..], length + written);
        match (outcome, rows.last_mut()) {
            (ReadFieldResult::Field { record_end }, Some(row)) => {
                row.push(
                    String::from_utf8_lossy(&cell[..std::mem::take(&mut length)]).trim().into(),
                );
                rows.extend(record_end.then(Vec::new));
            }
            (ReadFieldResult::InputEmpty, _) => {}
            _ => return rows,
        }
    }
}

/// The name ends at a colon, or else before the first word that belongs to an answer.
fn after_name(line: &str) -> Vec<String> {
    // The rows may be numbered: `12. Léa`.
    let unnumbered = line.trim_start().trim_start_matches(|it: char| it.is_ascii_digit());
    let unnumbered = unnumbered.strip_prefix(['.', ')']).map(str::trim_start);
    let line = unnumbered.filter(|it| it.starts_with(char::is_alphabetic)).unwrap_or(line);
    let at_colon = line.split_once(':').filter(|it| is_a_name(it.0.trim()));
    let (name, answer) = at_colon.unwrap_or_else(|| {
        let Some(sign) = line.find(|it: char| it.is_ascii_digit() || it == '=') else {
            return (line, "");
        };
        // In `Léa T = 7`, the word before the sign is part of the answer.
        let before =
            if line[sign..].starts_with('=') { line[..sign].trim_end() } else { &line[..sign] };
        let name = before.trim_end_matches(|it: char| !it.is_whitespace() && !";,".contains(it));
        (name.trim_end_matches([' ', ';', ',']).trim_end_matches(" -"), &line[name.len()..])
    });
    vec![name.trim().into(), answer.trim().into()]
}

fn has_a_digit(cell: &str) -> bool {
    cell.contains(|it: char| it.is_ascii_digit())
}

/// A name may hold a number, as in `Pupil 12`, but no more.
pub fn holds_an_answer(name: &str) -> bool {
    name.contains('=') || name.split([' ', ',', ';']).filter(|it| has_a_digit(it)).count() > 2
}

fn is_a_name(cell: &str) -> bool {
    cell.starts_with(char::is_alphabetic) && !cell.contains([':', '=', '+', '@', '|'])
}

/// A form's export starts with a time, and may have an address.
fn is_a_stamp(cell: &str) -> bool {
    cell.contains('@')
        || cell.contains(':') && cell.starts_with(char::is_numeric) && !cell.contains('=')
}

/// The version that a cell names, by its mark or its rank.
pub fn version_in(cell: &str, marks: &[&str]) -> Option<usize> {
    let cell = cell.trim().replace('*', "★");
    let by_rank = cell.parse::<usize>().ok().and_then(|it| it.checked_sub(1));
    marks
        .iter()
        .position(|it| it.eq_ignore_ascii_case(&cell))
        .or(by_rank.filter(|&it| it < marks.len()))
}

impl Paper {
    /// `marks` are those of the versions of the series.
    pub fn read(text: &str, separator: Separator, puzzles: usize, marks: &[&str]) -> Self {
        let mut rows = separator.cut(text);
        let widest = rows.iter().map(Vec::len).max().unwrap_or(0);
        rows.iter_mut().for_each(|row| row.resize(widest, String::new()));
        let first = rows.first().map_or(String::new(), |row| row.join(" ").to_lowercase());
        let words = || first.split(|it: char| !it.is_alphabetic());
        let has_header = words().any(|it| HEADS.contains(&it))
            && !first.contains('=')
            && rows.len() > 1
            && !rows[0]
                .iter()
                .any(|it| it.split(' ').count() > 2 && it.starts_with(char::is_numeric));
        let mut paper = Self { separator, rows, has_header, roles: Vec::new() };
        paper.roles = match separator {
            Separator::AfterName => vec![Role::Name, Role::Answer(0)],
            _ => paper.likely_roles(widest, puzzles, marks),
        };
        paper
    }

    pub fn pupils(&self) -> &[Vec<String>] {
        &self.rows[usize::from(self.has_header).min(self.rows.len())..]
    }

    fn likely_roles(&self, columns: usize, puzzles: usize, marks: &[&str]) -> Vec<Role> {
        let (mut roles, mut answers) = (Vec::new(), 0);
        // A header that numbers the puzzles, as in `Ex 3`, outweighs the order of the columns.
        let numbered = |column: usize| {
            let head = self.rows.first().filter(|_| self.has_header && puzzles > 1)?;
            let number: usize =
                head[column].trim_matches(|it: char| !it.is_ascii_digit()).parse().ok()?;
            (1..=puzzles).contains(&number).then(|| Role::Answer(number - 1))
        };
        let is_numbered = (0..columns).any(|column| numbered(column).is_some());
        for column in 0..columns {
            let cells =
                || self.pupils().iter().map(|row| &row[column][..]).filter(|it| !it.is_empty());
            let mostly = |test: &dyn Fn(&str) -> bool| {
                2 * cells().filter(|it| test(it)).count() > cells().count()
            };
            let is_a_mark = |it: &str| !has_a_digit(it) && version_in(it, marks).is_some();
            let has_a_name = roles.contains(&Role::Name);
            let is_a_word = |it: &str| {
                is_a_name(it) && it.chars().count() > 1 && !(has_a_name && has_a_digit(it))
            };
            roles.push(match () {
                () if let Some(answer) = numbered(column) => answer,
                () if mostly(&is_a_stamp) => Role::Ignored,
                () if marks.len() > 1 && !roles.contains(&Role::Version) && mostly(&is_a_mark) => {
                    Role::Version
                }
                () if mostly(&is_a_word)
                    && !roles.iter().any(|it| matches!(it, Role::Answer(_))) =>
                {
                    Role::Name
                }
                () if is_numbered => Role::Ignored,
                () if answers < puzzles => {
                    answers += 1;
                    Role::Answer(answers - 1)
                }
                // What is left of an answer must not go unread.
                () if puzzles == 1 && cells().any(has_a_digit) => Role::Answer(0),
                () => Role::Ignored,
            });
        }
        roles
    }

    /// The cells of a row that have a role, as one text.
    pub fn joined(&self, row: &[String], role: Role) -> String {
        let cells = row.iter().zip(&self.roles).filter(|it| *it.1 == role && !it.0.is_empty());
        Vec::from_iter(cells.map(|it| &it.0[..])).join(if role == Role::Name { " " } else { "; " })
    }
}
