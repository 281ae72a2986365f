//! A sheet as a picture that needs no style sheet, font file or script.

use super::{
    html::escaped,
    sheet::{Grid, Mark, Sheet, width},
};
use crate::fraction::{self, Run};

const MARGIN: usize = 24;
const LINE_HEIGHT: usize = 44;
const SMALL_HEIGHT: usize = 24;
/// The side of a square's cell, which has room for a label above its number.
const BOX: usize = 84;
const FONT: usize = 32;
const FRACTION_FONT: usize = 26;
const SMALL_FONT: usize = 18;
/// A little more than a character of a fixed-width font takes, in each size.
const ADVANCE: usize = 20;
const SMALL_ADVANCE: usize = 11;
/// A line of arithmetic wraps past this width.
const WRAP: usize = 1000;
const NOTE_CHARACTERS: usize = 42;
const STROKE: &str = r##"fill="none" stroke="#1b1b1f" stroke-width="2" stroke-linecap="square""##;
const CENTRED: &str = r#" text-anchor="middle""#;
const PENCIL: &str = r##" fill="#5f6470" font-style="italic""##;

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
        let above_notes = picture.bottom;
        self.legend.iter().for_each(|legend| picture.note(legend, PENCIL));
        self.notes.iter().for_each(|note| picture.note(note, ""));
        let bottom = picture.bottom + if picture.bottom == above_notes { 0 } else { 8 };
        let (width, height) = (picture.right + MARGIN, bottom + MARGIN);
        format!(
            r##"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" role="img" font-family="Menlo, Consolas, 'DejaVu Sans Mono', monospace" fill="#1b1b1f">
<title>{title}</title>
<rect width="100%" height="100%" fill="#fff"/>
{body}</svg>
"##,
            title = escaped(title),
            body = picture.body,
        )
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
            grid.widths(room).iter().map(|width| width * ADVANCE + padding).collect();
        // A stacked fraction would reach the label above it.
        let is_tall = |mark: &Mark| !mark.corner.is_empty() && fraction::count(&mark.text) > 0;
        let has_tall = grid.rows.iter().flat_map(|row| &row.marks).any(is_tall);
        let headroom = if grid.is_boxed && has_tall { SMALL_FONT } else { 0 };
        if grid.is_boxed {
            widths.iter_mut().for_each(|width| *width = (*width).max(BOX + headroom));
        } else if !grid.is_line {
            // A two-character carry is small, and must not push its column apart.
            let large = Grid {
                rows: grid.rows.iter().filter(|row| !row.is_small).cloned().collect(),
                ..*grid
            };
            widths = large.widths(room).iter().map(|width| width * ADVANCE + padding).collect();
        }
        self.bottom += MARGIN;
        for row in &grid.rows {
            let (height, font) = match (grid.is_boxed, row.is_small) {
                (true, _) => (BOX + headroom, FONT),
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
                let baseline = top + (height + headroom) / 2 + font * 7 / 20;
                let style = [CENTRED, if mark.is_pencilled { PENCIL } else { "" }].concat();
                self.mark([left + width / 2, baseline], font, &style, &mark.text);
                self.text([left + 5, top + SMALL_FONT], SMALL_FONT, "", &mark.corner);
                for (is_drawn, path) in [
                    (grid.is_boxed, format!("M{left} {top}H{right}V{bottom}H{left}z")),
                    (mark.rule_below, format!("M{left} {bottom}H{right}")),
                    (mark.rule_left, format!("M{left} {top}V{bottom}")),
                ] {
                    if is_drawn {
                        self.body += &format!("<path d=\"{path}\" {STROKE}/>\n");
                    }
                }
                left = right;
                self.right = self.right.max(right);
            }
            self.bottom += height;
        }
    }

    /// The text of a cell, about the middle of its baseline, with its fractions stacked.
    fn mark(&mut self, [middle, baseline]: [usize; 2], size: usize, style: &str, text: &str) {
        let mut left = middle.saturating_sub(width(&fraction::footprint(text)) * ADVANCE / 2);
        for run in fraction::runs(text) {
            let room = match run {
                Run::Text(text) => width(text),
                Run::Fraction(above, below) => above.len().max(below.len()),
            } * ADVANCE;
            let middle = left + room / 2;
            match run {
                // SVG drops the spaces at either end, which would put the rest off centre.
                Run::Text(text) if text.trim() != text => {
                    self.text([middle, baseline], size, style, &text.replace(' ', "\u{a0}"))
                }
                Run::Text(text) => self.text([middle, baseline], size, style, text),
                Run::Fraction(above, below) => {
                    let bar = baseline - size * 7 / 20;
                    let (top, bottom) = (bar - 5, bar + FRACTION_FONT - 2);
                    let (start, length) = (left + 2, room - 4);
                    // The slash is not seen, but is copied.
                    self.body += &format!(
                        r#"<text x="{middle}" y="{top}" font-size="{FRACTION_FONT}"{style}>{above}<tspan font-size="0">/</tspan><tspan x="{middle}" y="{bottom}">{below}</tspan></text>
<path d="M{start} {bar}h{length}" {STROKE}/>
"#
                    );
                }
            }
            left += room;
        }
    }

    fn note(&mut self, note: &str, style: &str) {
        let room = NOTE_CHARACTERS.max(self.right.saturating_sub(MARGIN) / SMALL_ADVANCE);
        // `S = 9, E = 5` breaks after a comma.
        let is_key = note.split(", ").all(|item| item.split(' ').count() == 3);
        let mut lines = vec![String::new()];
        for item in note.split_inclusive(if is_key { ',' } else { ' ' }) {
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
            self.text([MARGIN, self.bottom], SMALL_FONT, style, line);
            self.right = self.right.max(MARGIN + width(line) * SMALL_ADVANCE);
        }
    }

    fn text(&mut self, [x, y]: [usize; 2], size: usize, style: &str, text: &str) {
        if !text.is_empty() {
            let place = format!(r#"x="{x}" y="{y}" font-size="{size}"{style}"#);
            self.body += &format!("<text {place}>{}</text>\n", escaped(text));
        }
    }
}

/// The room that a cell needs, in large characters. Those of its corner are small.
fn room(mark: &Mark) -> usize {
    width(&fraction::footprint(&mark.text)).max(width(&mark.corner) * SMALL_ADVANCE / ADVANCE)
}
