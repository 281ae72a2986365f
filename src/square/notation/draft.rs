//! A square as it stands in a form, readable or not. Every control of the page edits one of these.

use super::{
    clause::{Keyword, keyword},
    layout::{cut, is_empty_cell},
    offset,
    print::grid,
};
use crate::square::puzzle::SIDES;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Draft {
    /// In reading order, as typed.
    pub cells: Vec<String>,
    /// The magic sum or product, the numbers, and the question.
    pub arguments: [String; 3],
    /// Product, semi, integers, positive and distinct.
    pub flags: [bool; 5],
    /// Clauses that no control stands for.
    pub unknown: Vec<String>,
}

const ARGUMENTS: [Keyword; 3] = [Keyword::Sum, Keyword::Numbers, Keyword::Find];
const FLAGS: [Keyword; 5] =
    [Keyword::Product, Keyword::Semi, Keyword::Integers, Keyword::Positive, Keyword::Distinct];

impl Draft {
    pub fn of(text: &str) -> Self {
        let (layout, mut draft) = (cut(text), Self::default());
        let side = layout.rows.len().clamp(*SIDES.start(), *SIDES.end());
        draft.cells = vec![String::new(); side * side];
        draft.put(0, &layout.rows);
        for mut rest in layout.clauses {
            while let Some((keyword, after)) = keyword(rest) {
                rest = after;
                if let Some(flag) = FLAGS.iter().position(|&flag| flag == keyword) {
                    draft.flags[flag] = true;
                }
                let argument = ARGUMENTS.iter().position(|&other| other == keyword);
                if let Some(argument) = argument.or((keyword == Keyword::Product).then_some(0)) {
                    draft.arguments[argument] += std::mem::take(&mut rest);
                }
            }
            draft.unknown.extend((!rest.is_empty()).then(|| rest.to_owned()));
        }
        draft
    }

    pub fn side(&self) -> usize {
        self.cells.len().isqrt()
    }

    pub fn text(&self, french: bool) -> String {
        let head = String::from(if french { "magique " } else { "magic " }) + &grid(&self.cells);
        self.clauses(french).iter().fold(head, |text, clause| text + "; " + clause)
    }

    fn clauses(&self, french: bool) -> Vec<String> {
        let [total, numbers, question] = &self.arguments;
        let mut clauses = Vec::new();
        let mut add = |keyword: Keyword, argument: &str, is_set: bool| {
            let argument = argument.replace(';', " ");
            if is_set || !argument.trim().is_empty() {
                clauses.push(
                    [keyword.spelling(french), " ", argument.trim()].concat().trim_end().to_owned(),
                );
            }
        };
        add(if self.flags[0] { Keyword::Product } else { Keyword::Sum }, total, self.flags[0]);
        add(Keyword::Numbers, numbers, false);
        (1..FLAGS.len()).for_each(|flag| add(FLAGS[flag], "", self.flags[flag]));
        add(Keyword::Find, question, false);
        clauses.extend_from_slice(&self.unknown);
        clauses
    }

    /// Writes a block of cells whose top left is `corner`. What falls outside is dropped.
    fn put(&mut self, corner: usize, rows: &[Vec<&str>]) {
        let side = self.side();
        for (row, cells) in (corner / side..side).zip(rows) {
            for (column, &cell) in (corner % side..side).zip(cells) {
                self.cells[row * side + column] =
                    if is_empty_cell(cell) { "" } else { cell }.to_owned();
            }
        }
    }

    /// Keeps the cells of the top left.
    pub fn resize(&mut self, side: usize) {
        let (old_side, old) =
            (self.side(), std::mem::replace(&mut self.cells, vec![String::new(); side * side]));
        let rows: Vec<Vec<&str>> =
            old.chunks(old_side).map(|row| row.iter().map(String::as_str).collect()).collect();
        self.put(0, &rows);
    }

    /// Whether pasted text is meant for more than one cell. `2x - 4` and `1 1/2` are not.
    pub fn is_block(pasted: &str) -> bool {
        let pasted = pasted.trim();
        let words: Vec<&str> = pasted.split_whitespace().collect();
        pasted.contains(['\t', '\n', '|'])
            || (words.len() > 2 && !words.iter().any(|word| "+-−×/".contains(word)))
    }

    /// A whole square takes the place of the grid. A smaller block goes where it is pasted.
    pub fn paste(&mut self, cell: usize, pasted: &str) {
        if super::is_square(pasted) {
            *self = Self::of(pasted);
            return;
        }
        let is_csv = pasted
            .lines()
            .all(|line| line.matches(',').count() > 1 && !line.trim().contains([' ', '\t', ';']));
        let pasted = pasted.replace(if is_csv { ',' } else { ';' }, "\t");
        let mut rows = cut(&pasted).rows;
        let all = rows.concat();
        let side = all.len().isqrt();
        // A web page's table often comes as one line, or as one cell a line.
        if SIDES.contains(&side) && side * side == all.len() && [1, all.len()].contains(&rows.len())
        {
            rows = all.chunks(side).map(<[&str]>::to_vec).collect();
        }
        let is_whole =
            SIDES.contains(&rows.len()) && rows.iter().map(Vec::len).max() == Some(rows.len());
        if is_whole {
            self.cells = vec![String::new(); rows.len() * rows.len()];
        }
        self.put(if is_whole { 0 } else { cell }, &rows);
    }

    /// The cell of `text` that is the slice `place`.
    pub fn cell_at(text: &str, place: &str) -> Option<usize> {
        let is_there = |cell: &&str| offset(text, cell) == offset(text, place) && *cell == place;
        cut(text).rows.concat().iter().position(is_there)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_faulty_text_keeps_its_cells_and_clauses() {
        let text =
            "magic 1/0 * (1 1/2) | * x² * | * * ?; product 8; numbers 1..; distinct; find x; odd";
        assert_eq!(Draft::of(text).text(false), text);
        assert_eq!(
            Draft::of("magic 1 2 | 3 4 5; entiers positifs").text(true),
            "magique 1 2 * | 3 4 5 | * * *; entiers; positifs"
        );
    }

    #[test]
    fn a_grid_lands_in_its_cells_from_wherever_it_is_copied() {
        for pasted in [
            "8\t\t6\r\n3\t5\t7\r\n4\t9\t2\r\n",
            "8,,6\n3,5,7\n4,9,2",
            "8;;6\n3;5;7\n4;9;2",
            "| 8 | | 6 |\n|--|--|--|\n| 3 | 5 | 7 |\n| 4 | 9 | 2 |",
            "8\n_\n6\n3\n5\n7\n4\n9\n2",
            "8 * 6 3 5 7 4 9 2",
            "magic 8 * 6 | 3 5 7 | 4 9 2",
        ] {
            let mut draft = Draft::of("magic 1 1 1 1 | 1 | 1 | 1");
            assert!(Draft::is_block(pasted));
            draft.paste(5, pasted);
            assert_eq!(draft.text(false), "magic 8 * 6 | 3 5 7 | 4 9 2", "{pasted}");
        }
        let mut draft = Draft::of("magic 1");
        draft.paste(4, "0,5\t1 1/2");
        assert_eq!(draft.text(false), "magic 1 * * | * 0,5 (1 1/2) | * * *");
        assert!(!Draft::is_block("2x - 4") && !Draft::is_block("1 1/2\n"));
    }
}
