//! Where a comment starts in a line of a file. A `#` inside a word is never one.

use crate::{cryptarithm::generate::list, square};

/// Each `#` that starts the line or follows a space.
fn marks(line: &str) -> impl DoubleEndedIterator<Item = usize> + Clone {
    let opens = |symbol: char| symbol.is_whitespace() || "\"\u{feff}".contains(symbol);
    let marks = line.match_indices('#').map(|found| found.0);
    marks.filter(move |&at| line[..at].chars().next_back().is_none_or(opens))
}

/// A `#` may be an empty cell of a square, or stand after a sign where a number should.
pub fn in_puzzle(line: &str) -> Option<usize> {
    let is_awaited =
        |at: usize| line[..at].trim_end().ends_with(['+', '-', '−', '×', '/', '÷', '=']);
    marks(line).next()?;
    let is_square = |&end: &usize| {
        square::notation::is_square(&line[..end]) && square::notation::read(&line[..end]).is_ok()
    };
    let mut ends = [line.len()].into_iter().chain(marks(line).rev());
    ends.find(is_square).or(marks(line).find(|&at| !is_awaited(at)))
}

/// Whether what follows a `#` makes it a cell of a table: alone, as a pupil's number, or as what a
/// spreadsheet writes for a formula that fails, such as `#N/A` or `#REF!`.
fn is_cell(rest: &str) -> bool {
    const CELL_ENDS: [char; 4] = [',', ';', '\t', '"'];
    let cell = rest.split(CELL_ENDS).next().unwrap_or_default();
    let is_error = cell.contains(['/', '!', '?'])
        && !cell.contains(|next: char| next.is_lowercase() || next == ' ');
    is_error || rest.starts_with(|next: char| next.is_ascii_digit() || CELL_ENDS.contains(&next))
}

/// The lines of a list of words, without their comments. The header of a class list has none.
pub fn out_of_list(lines: &[&str]) -> String {
    let header = list::header(lines);
    let kept = |(rank, &line): (usize, &&str)| {
        let start = marks(line).find(|&at| !is_cell(&line[at + 1..]));
        format!("{}\n", &line[..start.filter(|_| header != Some(rank)).unwrap_or(line.len())])
    };
    lines.iter().enumerate().map(kept).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_puzzle_keeps_a_mark_that_is_part_of_it() {
        for (line, puzzle) in [
            ("#TO+GO=OUT", ""),
            ("TO+GO=OUT  # easy # really", "TO+GO=OUT"),
            ("AB+CD=E#", "AB+CD=E#"),
            ("AB + # = CD # a blank", "AB + # = CD"),
            ("4#+12=5#\t# two blanks", "4#+12=5#"),
            ("magic # # # | # 5 # | 4 # 2", "magic # # # | # 5 # | 4 # 2"),
            ("magic 8 # 6 | 3 5 7 | 4 9 2 # easy", "magic 8 # 6 | 3 5 7 | 4 9 2"),
            ("magic 8 1 6 | 3 # broken", "magic 8 1 6 | 3"),
        ] {
            assert_eq!(line[..in_puzzle(line).unwrap_or(line.len())].trim_end(), puzzle);
        }
    }

    #[test]
    fn a_list_keeps_a_mark_that_is_a_cell() {
        for header in ["#,Nom,Prénom", "#ID,Nom,Prénom", "# ; Nom ; Prénom", "\"#\",\"Nom\""] {
            let lines = [header, "#1,Martin;Léa", "#DIV/0!,Roux;Noé", "3\t#N/A\tLéon"];
            assert_eq!(out_of_list(&lines), lines.join("\n") + "\n");
        }
        assert_eq!(out_of_list(&["# noms, prénoms", "Léa #new?", "#TOM"]), "\nLéa \n\n");
    }
}
