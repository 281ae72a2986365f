//! A sheet as a picture that needs no style sheet, font file or script.

use super::sheet::{Grid, Sheet};
use crate::language::Lang;

const MARGIN: usize = 24;
const LINE_HEIGHT: usize = 44;
const SMALL_HEIGHT: usize = 24;
const FONT: usize = 32;
const SMALL_FONT: usize = 18;
/// A little more than a character of a fixed-width font takes, in each size.
const ADVANCE: usize = 20;
const SMALL_ADVANCE: usize = 11;
/// A line of arithmetic wraps past this width.
const WRAP: usize = 1000;
const NOTE_CHARACTERS: usize = 42;

/// Elements so far, the width that they need, and how far down they reach.
struct Picture {
    body: String,
    right: usize,
    bottom: usize,
}

impl Sheet {
    /// `title` is what a screen reader says of the picture.
    pub fn svg(&self, title: &str) -> String {
        let mut picture = Picture { body: String::new(), right: 0, bottom: 0 };
        self.grids.iter().for_each(|grid| picture.grid(grid));
        self.notes.iter().for_each(|note| picture.note(note));
        let bottom = picture.bottom + if self.notes.is_empty() { 0 } else { 8 };
        let head = shape(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{0}\" height=\"{1}\" viewBox=\"0 0 {0} {1}\" role=\"img\" \
             font-family=\"Menlo, Consolas, 'DejaVu Sans Mono', monospace\" text-anchor=\"middle\" fill=\"#1b1b1f\">\n",
            &[picture.right + MARGIN, bottom + MARGIN],
        );
        let paper = "</title>\n<rect width=\"100%\" height=\"100%\" fill=\"#fff\"/>\n";
        [&head, "<title>", &escaped(title), paper, &picture.body, "</svg>\n"].concat()
    }
}

impl Picture {
    fn grid(&mut self, grid: &Grid) {
        let padding = if grid.is_boxed {
            32
        } else if grid.is_line {
            2
        } else {
            14
        };
        let mut widths: Vec<usize> =
            grid.widths().iter().map(|width| width * ADVANCE + padding).collect();
        if grid.is_boxed {
            widths.iter_mut().for_each(|width| *width = (*width).max(72));
        } else if !grid.is_line {
            // A two-character carry is small, and must not push its column apart.
            let large = Grid {
                rows: grid.rows.iter().filter(|row| !row.is_small).cloned().collect(),
                ..*grid
            };
            widths = large.widths().iter().map(|width| width * ADVANCE + padding).collect();
        }
        self.bottom += MARGIN;
        for row in &grid.rows {
            let (height, font) = match (grid.is_boxed, row.is_small) {
                (true, _) => (72, FONT),
                (false, true) => (SMALL_HEIGHT, SMALL_FONT),
                (false, false) => (LINE_HEIGHT, FONT),
            };
            let mut left = MARGIN;
            for (mark, &width) in row.marks.iter().zip(&widths) {
                if grid.is_line && mark.text.is_empty() && left > WRAP {
                    (left, self.bottom) = (MARGIN, self.bottom + height);
                    continue;
                }
                let (top, right, bottom) = (self.bottom, left + width, self.bottom + height);
                let baseline = top + height / 2 + font * 7 / 20;
                self.text(
                    "<text x=\"{0}\" y=\"{1}\" font-size=\"{2}\">",
                    &[left + width / 2, baseline, font],
                    &mark.text,
                );
                for (is_drawn, path) in [
                    (grid.is_boxed, "M{0} {1}H{2}V{3}H{0}z"),
                    (mark.rule_below, "M{0} {3}H{2}"),
                    (mark.rule_left, "M{0} {1}V{3}"),
                ] {
                    if is_drawn {
                        let path = shape(path, &[left, top, right, bottom]);
                        let stroke = "\" fill=\"none\" stroke=\"#1b1b1f\" stroke-width=\"2\" stroke-linecap=\"square\"/>\n";
                        self.body.push_str(&["<path d=\"", &path, stroke].concat());
                    }
                }
                left = right;
                self.right = self.right.max(right);
            }
            self.bottom += height;
        }
    }

    fn note(&mut self, note: &str) {
        let room = NOTE_CHARACTERS.max(self.right.saturating_sub(MARGIN) / SMALL_ADVANCE);
        let mut lines = vec![String::new()];
        for item in note.split_inclusive([',', ';']) {
            match lines.last_mut() {
                Some(line) if line.chars().count() + item.chars().count() <= room => {
                    line.push_str(item)
                }
                _ => lines.push(item.trim_start().into()),
            }
        }
        self.bottom += 8;
        for line in lines.iter().filter(|line| !line.is_empty()) {
            self.bottom += SMALL_HEIGHT + 2;
            self.text(
                "<text x=\"{0}\" y=\"{1}\" font-size=\"{2}\" text-anchor=\"start\">",
                &[MARGIN, self.bottom, SMALL_FONT],
                line,
            );
            let wide = line.chars().filter(|&symbol| symbol > '\u{25ff}').count();
            self.right = self.right.max(MARGIN + (line.chars().count() + wide) * SMALL_ADVANCE);
        }
    }

    fn text(&mut self, tag: &str, numbers: &[usize], text: &str) {
        if !text.is_empty() {
            self.body.push_str(&[&shape(tag, numbers), &escaped(text), "</text>\n"].concat());
        }
    }
}

fn shape(template: &str, numbers: &[usize]) -> String {
    let numbers: Vec<String> = numbers.iter().map(usize::to_string).collect();
    Lang::En.fill(template, template, &numbers.iter().map(String::as_str).collect::<Vec<_>>())
}

fn escaped(text: &str) -> String {
    let mut escaped = String::new();
    for symbol in text.chars() {
        match symbol {
            '&' => escaped.push_str("&amp;"),
            '<' => escaped.push_str("&lt;"),
            '>' => escaped.push_str("&gt;"),
            // XML has no way to write these.
            ..' ' | '\u{fffe}' | '\u{ffff}' => escaped.push(' '),
            _ => escaped.push(symbol),
        }
    }
    escaped
}
