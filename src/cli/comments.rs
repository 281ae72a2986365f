//! Where a comment starts in a line of a file. A `#` inside a word is never one.

use crate::square;

/// Each `#` that starts the line or follows a space.
fn marks(line: &str) -> impl DoubleEndedIterator<Item = usize> + Clone {
    let opens = |symbol: char| symbol.is_whitespace() || "\"\u{feff}".contains(symbol);
    let marks = line.match_indices('#').map(|found| found.0);
    marks.filter(move |&at| line[..at].chars().next_back().is_none_or(opens))
}

/// In a square, a `#` may be an empty cell.
pub fn in_puzzle(line: &str) -> Option<usize> {
    let first = marks(line).next()?;
    let is_square = |&end: &usize| {
        square::notation::is_square(&line[..end]) && square::notation::read(&line[..end]).is_ok()
    };
    let mut ends = [line.len()].into_iter().chain(marks(line).rev());
    Some(ends.find(is_square).unwrap_or(first))
}

/// In a class list, `#` may head a column of numbers, and `#3` number a pupil.
pub fn in_list(line: &str) -> Option<usize> {
    let is_in_cell = |next: char| next.is_ascii_digit() || ",;\t\"".contains(next);
    marks(line).find(|&at| !line[at + 1..].starts_with(is_in_cell))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn kept(start: fn(&str) -> Option<usize>, line: &str) -> &str {
        line[..start(line).unwrap_or(line.len())].trim_end()
    }

    #[test]
    fn a_puzzle_keeps_a_mark_that_is_part_of_it() {
        for (line, puzzle) in [
            ("#TO+GO=OUT", ""),
            ("TO+GO=OUT  # easy # really", "TO+GO=OUT"),
            ("AB+CD=E#", "AB+CD=E#"),
            ("4#+12=5#\t# two blanks", "4#+12=5#"),
            ("magic # # # | # 5 # | 4 # 2", "magic # # # | # 5 # | 4 # 2"),
            ("magic 8 # 6 | 3 5 7 | 4 9 2 # easy", "magic 8 # 6 | 3 5 7 | 4 9 2"),
            ("magic 8 1 6 | 3 # broken", "magic 8 1 6 | 3"),
        ] {
            assert_eq!(kept(in_puzzle, line), puzzle);
        }
    }

    #[test]
    fn a_list_keeps_a_mark_that_is_a_cell() {
        for line in ["#,Nom,Prénom", "#;Nom", "#\tNom", "\"#\",\"Nom\"", "Nom,#", "#3,Léa"] {
            assert_eq!(kept(in_list, line), line);
        }
        assert_eq!([kept(in_list, "# my class"), kept(in_list, "Léa #new")], ["", "Léa"]);
    }
}
