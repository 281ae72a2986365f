//! A list of words or of pupils, as it is typed or as a school's software exports it.

use serde::{Deserialize, Serialize};

use crate::{cryptarithm::notation::letter_key, language::Lang, text::making as text};

/// The likeliest to part the columns of a table comes first.
const SEPARATORS: [char; 3] = ['\t', ';', ','];
/// A header may stand under a title.
const MOST_TITLE_LINES: usize = 10;
/// Fewer lines with as many cells may be chance.
const FEWEST_ROWS: usize = 3;
const JOINERS: &str = "-‐‑'’ʼ. \u{a0}";
const PUNCTUATION: &str = ".:!…\"'‘’“”«»()[]-–—•·";

#[derive(Debug, Default, PartialEq)]
pub struct List {
    /// Without their punctuation.
    pub words: Vec<String>,
    /// The title and the header, which are set aside.
    pub header: Vec<String>,
    /// Empty unless the list is a table with several.
    pub columns: Vec<Column>,
    /// The names that were made into one word, as they were typed.
    pub joined: Vec<String>,
    /// The lines that give no word, such as a row with nothing in the columns used.
    pub bare_rows: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Column {
    /// Its heading, or else its first cell.
    pub name: String,
    pub is_used: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Heading {
    Other,
    Name,
    FirstName,
}

/// The shape of a list that has several columns.
pub struct Table {
    separator: Option<char>,
    pub width: usize,
}

impl Table {
    pub fn of(lines: &[&str]) -> Option<Self> {
        let header = header(lines);
        let first = lines.get(header.unwrap_or(0))?;
        let separator = separator(first);
        let table = Self { separator, width: cells(first, separator).len() };
        let is_even = |row: &&str| table.cells(row).len() == table.width;
        let has_rows = header.is_some() || lines.len() >= FEWEST_ROWS && lines.iter().all(is_even);
        (table.width > 1 && has_rows).then_some(table)
    }

    pub fn cells<'a>(&self, row: &'a str) -> Vec<&'a str> {
        cells(row, self.separator)
    }
}

/// No list has more words than this.
pub fn most_words(text: &str) -> usize {
    let separates = |next: char| next.is_whitespace() || SEPARATORS.contains(&next);
    text.split(separates).filter(|word| !word.is_empty()).count()
}

/// Of a table it reads the `chosen` columns, counted from 0. By default those are the first names
/// or, if no header tells which they are, the columns of words.
pub fn read(text: &str, chosen: Option<&[u32]>) -> List {
    let is_filled = |line: &&str| line.contains(char::is_alphanumeric) || !line.is_ascii();
    let lines = outside_quotes(text.trim_start_matches('\u{feff}'), |next| "\n\r".contains(next));
    let lines: Vec<_> = lines.filter(is_filled).collect();
    let header = header(&lines);
    let rows = &lines[header.map_or(0, |header| header + 1)..];
    let first = lines.get(header.unwrap_or(0)).copied().unwrap_or_default();
    let names = cells(first, separator(first));
    let table = Table::of(&lines);
    let is_table = table.is_some();

    let best = names.iter().map(|name| heading(name)).max().filter(|_| header.is_some());
    let is_used = |(rank, name): (usize, &&str)| match (chosen, best) {
        (Some(chosen), _) if is_table => chosen.contains(&(rank as u32)),
        (_, Some(best)) => heading(name) == best,
        (_, None) => !name.contains(|next: char| next.is_ascii_digit()),
    };
    let used: Vec<bool> = names.iter().enumerate().map(is_used).collect();
    let (mut list, mut entries) = (List::default(), Vec::new());
    for row in rows {
        let cells: Vec<_> = match &table {
            Some(table) => {
                let all = table.cells(row).into_iter().zip(&used);
                all.filter_map(|(cell, &is_used)| is_used.then_some(cell)).collect()
            }
            None => row.split(SEPARATORS).collect(),
        };
        let before = entries.len();
        entries.extend(cells.into_iter().map(words_of).filter(|words| !words.is_empty()));
        if entries.len() == before && row.contains(char::is_alphanumeric) {
            list.bare_rows.push(row.trim().into());
        }
    }
    list.add(&entries);
    list.header = (lines[..lines.len() - rows.len()].iter())
        .map(|line| line.trim_matches(SEPARATORS).trim().into())
        .collect();
    let columns = names.iter().zip(used).filter(|_| is_table);
    list.columns = columns.map(|(&name, is_used)| Column { name: name.into(), is_used }).collect();
    list
}

impl List {
    /// Where most entries are one word, `Mohamed Ali` is one name. Elsewhere spaces part words.
    fn add(&mut self, entries: &[Vec<&str>]) {
        let single = entries.iter().filter(|words| words.len() == 1).count();
        for words in entries {
            let is_name = match words.len() {
                2 => true,
                3 => words.iter().all(|word| word.starts_with(char::is_uppercase)),
                _ => false,
            };
            match is_name && 2 * single > entries.len() {
                true => self.add_word(&words.join(" ")),
                false => words.iter().for_each(|word| self.add_word(word)),
            }
        }
    }

    fn add_word(&mut self, typed: &str) {
        let word = joined(typed);
        if word != typed {
            self.joined.push(typed.into());
        }
        self.words.push(word);
    }
}

/// `Jean-Luc` as `JeanLuc`.
pub fn joined(name: &str) -> String {
    name.replace(|next| JOINERS.contains(next), "")
}

/// Without the punctuation around them, and without the `12.` of a numbered list.
fn words_of(entry: &str) -> Vec<&str> {
    let words = entry.split_whitespace().enumerate().map(|(rank, word)| {
        let unnumbered = word.trim_start_matches(|next: char| next.is_ascii_digit());
        let is_numbered =
            rank == 0 && (unnumbered.is_empty() || unnumbered.starts_with(['.', ')']));
        if is_numbered { unnumbered } else { word }.trim_matches(|next| PUNCTUATION.contains(next))
    });
    words.filter(|word| !word.is_empty()).collect()
}

fn separator(line: &str) -> Option<char> {
    SEPARATORS.into_iter().find(|&separator| line.contains(separator))
}

fn cells(line: &str, separator: Option<char>) -> Vec<&str> {
    let cells = outside_quotes(line, move |next| Some(next) == separator);
    cells.map(|cell| cell.trim().trim_matches('"')).collect()
}

/// Splits a text, but not between quotation marks, provided that they come in pairs.
fn outside_quotes(text: &str, parts: impl Fn(char) -> bool) -> impl Iterator<Item = &str> {
    let (are_paired, mut is_quoted) = (text.matches('"').count().is_multiple_of(2), false);
    text.split(move |next| {
        is_quoted ^= are_paired && next == '"';
        !is_quoted && parts(next)
    })
}

/// The rank of the line that names the columns.
pub fn header(lines: &[&str]) -> Option<usize> {
    let is_header = |rank: usize| {
        let (line, separator) = (lines[rank], separator(lines[rank]));
        let names = cells(line, separator);
        let is_title = |line: &&str| match separator {
            Some(separator) => {
                cells(line, Some(separator)).iter().filter(|cell| !cell.is_empty()).count()
                    < names.len()
            }
            None => line.trim().contains(' '),
        };
        names.iter().any(|name| heading(name) != Heading::Other)
            && lines[..rank].iter().all(is_title)
            && lines
                .get(rank + 1)
                .is_some_and(|row| names.len() == 1 || cells(row, separator).len() > 1)
    };
    (0..lines.len().min(MOST_TITLE_LINES)).find(|&rank| is_header(rank))
}

/// Headings are known in every language, whichever the page is in.
fn heading(cell: &str) -> Heading {
    let plain = |name: &str| -> String {
        let letters = name.chars().filter(|next| next.is_alphabetic());
        let key: String = letters.map(|next| letter_key(&next.to_string(), false)).collect();
        key.trim_end_matches('S').into()
    };
    let key = plain(cell);
    let is_among = |known: fn(Lang) -> &'static str| {
        [Lang::En, Lang::Fr]
            .iter()
            .flat_map(|&lang| known(lang).split(','))
            .any(|it| plain(it) == key)
    };
    if is_among(text::first_name_headings) {
        Heading::FirstName
    } else if is_among(text::name_headings) {
        Heading::Name
    } else {
        Heading::Other
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn words(text: &str) -> String {
        read(text, None).words.join(" ")
    }

    #[test]
    fn a_name_is_one_word_however_it_is_spelt() {
        let list = read("Jean-Luc\nN’Golo\nMohamed Ali\nLiam.\n« Zoé »", None);
        assert_eq!(list.words, ["JeanLuc", "NGolo", "MohamedAli", "Liam", "Zoé"]);
        assert_eq!(list.joined, ["Jean-Luc", "N’Golo", "Mohamed Ali"]);
        assert_eq!(words("Léa, Mohamed Ali, Tom"), "Léa MohamedAli Tom");
        assert_eq!(words("1. Léa\n2) Tom\n3.Sam\n- Ana\n5 Eva"), "Léa Tom Sam Ana Eva");
    }

    #[test]
    fn spaces_still_part_the_words_of_a_plain_list() {
        for text in ["send more money", "SEND MORE\nMONEY", "send,more;money", "send more money\n"]
        {
            assert_eq!(words(text).to_lowercase(), "send more money", "{text}");
        }
        assert_eq!(words("send more money\ncat\ndog"), "send more money cat dog");
        assert_eq!(words("book\nname\npen"), "book name pen");
        assert_eq!(words("name, book, pen"), "name book pen");
    }

    #[test]
    fn an_export_gives_its_first_names_in_any_of_its_forms() {
        for text in [
            "NOM;Prénom\nMOREAU;Marie\nPETIT;Jean-Luc",
            "\u{feff}\"Nom\",\"Prénom(s)\",\"Né le\"\r\n\"MOREAU, A\",\"Marie\",1/2/14\r\nPETIT,Jean-Luc,\r\n",
            "Classe de 6e B;;\n;;\nN°;Nom;Pre\u{301}nom\n1;MOREAU;Marie\n;;\n2;PETIT;Jean-Luc\n",
            "Last name\tFirst Name\rMoreau\tMarie\rPetit\tJean-Luc",
            "Nom,Prénom\n\"DE LA\nTOUR\",Marie\nPETIT,Jean-Luc",
            "Prénoms\nMarie\nJean-Luc",
        ] {
            let list = read(text, None);
            assert_eq!(list.words, ["Marie", "JeanLuc"], "{text}");
            assert!(!list.header.is_empty(), "{text}");
        }
    }

    #[test]
    fn a_row_without_a_name_in_its_column_is_told() {
        let list = read("N°;Nom;Prénom\n1;Roux;Léa\n2;Tom\n;;\n3;Petit Sam;", None);
        assert_eq!(list.words, ["Léa"]);
        assert_eq!(list.bare_rows, ["2;Tom", "3;Petit Sam;"]);
        assert_eq!(read("Eva\n123\n—\nNoé", None).bare_rows, ["123"]);
    }

    #[test]
    fn the_columns_of_a_table_can_be_chosen() {
        let export = "NOM;Prénom\nMOREAU;Marie\nPETIT;Tom";
        let used =
            |list: List| Vec::from_iter(list.columns.into_iter().map(|it| (it.name, it.is_used)));
        assert_eq!(used(read(export, None)), [("NOM".into(), false), ("Prénom".into(), true)]);
        assert_eq!(read(export, Some(&[0])).words, ["MOREAU", "PETIT"]);

        let bare = "MOREAU;Marie;6B\nPETIT;Tom;6B\nROUX;Léa;6B";
        assert_eq!(words(bare), "MOREAU Marie PETIT Tom ROUX Léa");
        assert_eq!(read(bare, Some(&[1])).words, ["Marie", "Tom", "Léa"]);
    }
}
