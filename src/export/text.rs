//! A sheet in a fixed-width font.

use super::sheet::{Grid, Sheet, width};

impl Sheet {
    /// Lines that each end with a line break.
    pub fn text(&self) -> String {
        let mut parts: Vec<String> = self.grids.iter().map(grid).collect();
        if !self.notes.is_empty() {
            parts.push(self.notes.join("\n") + "\n");
        }
        parts.join("\n")
    }
}

fn grid(grid: &Grid) -> String {
    if grid.is_line {
        let marks = grid.rows.iter().flat_map(|row| &row.marks);
        return marks
            .map(|mark| if mark.text.is_empty() { " " } else { &mark.text })
            .collect::<String>()
            + "\n";
    }
    if grid.is_boxed { boxed(grid) } else { columns(grid) }
}

fn padded(text: &str, room: usize) -> String {
    " ".repeat(room.saturating_sub(width(text))) + text
}

fn columns(grid: &Grid) -> String {
    let widths = grid.widths();
    let mut text = String::new();
    for (index, row) in grid.rows.iter().enumerate() {
        let (mut line, mut rule) = (String::new(), String::new());
        for (column, (mark, &room)) in row.marks.iter().zip(&widths).enumerate() {
            let below = grid.rows.get(index + 1).and_then(|next| next.marks.get(column));
            let has_bar = grid.rows.iter().any(|row| row.marks[column].rule_left);
            let continues = column > 0 && row.marks[column - 1].rule_below;
            let joint =
                match (mark.rule_left, below.is_some_and(|below| below.rule_left), mark.rule_below)
                {
                    (true, _, true) => [" ", "├", "─"],
                    (true, _, false) => [" ", "│", " "],
                    (false, true, true) => [" ", "┌", "─"],
                    (false, _, true) if continues => ["─"; 3],
                    _ => [" "; 3],
                };
            line.push_str(if mark.rule_left {
                " │ "
            } else if has_bar {
                "   "
            } else {
                " "
            });
            rule.push_str(&joint[if has_bar { 0 } else { 2 }..].concat());
            line.push_str(&padded(&mark.text, room));
            rule.push_str(&if mark.rule_below { "─" } else { " " }.repeat(room));
        }
        text.push_str(line.trim_end());
        text.push('\n');
        if rule.contains('─') {
            text.push_str(rule.trim_end());
            text.push('\n');
        }
    }
    text
}

fn boxed(grid: &Grid) -> String {
    let widths = grid.widths();
    let border = |[left, middle, right]: [&str; 3]| {
        let spans: Vec<String> = widths.iter().map(|room| "─".repeat(room + 2)).collect();
        [left, &spans.join(middle), right, "\n"].concat()
    };
    let mut text = String::new();
    for (index, row) in grid.rows.iter().enumerate() {
        text.push_str(&border(if index == 0 {
            ["┌", "┬", "┐"]
        } else {
            ["├", "┼", "┤"]
        }));
        for (mark, &room) in row.marks.iter().zip(&widths) {
            text.push_str(&["│ ", &padded(&mark.text, room), " "].concat());
        }
        text.push_str("│\n");
    }
    text + &border(["└", "┴", "┘"])
}
