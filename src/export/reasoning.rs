//! An explanation as a document: the puzzle, then numbered steps with their cases indented.

use super::{latex, sheet::Sheet};
use crate::{
    explanation::{Explanation, Step},
    markup::{self, Style},
};

// The command line writes text alone.
#[cfg_attr(not(target_arch = "wasm32"), allow(dead_code))]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Text,
    Markdown,
    Latex,
}

pub fn reasoning(format: Format, puzzle: &Sheet, explanation: &Explanation) -> String {
    let text = match format {
        Format::Text => puzzle.text() + "\n",
        // Indented code has no closing mark for a puzzle to imitate.
        Format::Markdown => {
            puzzle.text().lines().map(|line| ["    ", line, "\n"].concat()).collect::<String>()
                + "\n"
        }
        Format::Latex => [latex::PREAMBLE, &puzzle.latex()].concat(),
    };
    let mut document = Document { format, text, steps: 0 };
    document.add_steps(&explanation.steps, 0);
    for remark in &explanation.remarks {
        document.text.push('\n');
        document.paragraph(0, "", remark);
    }
    if format == Format::Latex {
        document.text.push_str("\\end{document}\n");
    }
    document.text
}

struct Document {
    format: Format,
    text: String,
    steps: usize,
}

impl Document {
    fn add_steps(&mut self, steps: &[Step], depth: usize) {
        for step in steps {
            self.steps += 1;
            self.paragraph(depth, &(self.steps.to_string() + ". "), &step.text);
            for case in &step.cases {
                self.paragraph(depth + 1, "- ", &case.text);
                self.add_steps(&case.steps, depth + 2);
            }
        }
    }

    fn paragraph(&mut self, depth: usize, label: &str, sentence: &str) {
        let format = self.format;
        let styled = |(style, piece): (Style, &str)| match (format, style) {
            (Format::Text, _) => piece.into(),
            (Format::Markdown, Style::Finding) => ["**", &markdown_text(piece), "**"].concat(),
            (Format::Markdown, _) => markdown_text(piece),
            (Format::Latex, Style::Finding) => {
                ["\\textbf{\\boldmath ", &latex::escaped(piece), "}"].concat()
            }
            (Format::Latex, _) => latex::escaped(piece),
        };
        let sentence: String = markup::pieces(sentence)
            .into_iter()
            .map(|(style, piece)| styled((style, &markup::unmarked(piece))))
            .collect();
        let line = match format {
            Format::Text => [&"  ".repeat(depth), label, &sentence, "\n"].concat(),
            // Markdown renumbers ordered lists, so the numbers are text in a list of bullets.
            Format::Markdown => match label.strip_suffix(". ") {
                Some(number) => {
                    [&"  ".repeat(depth), "- **", number, ".** ", &sentence, "\n"].concat()
                }
                None => [&"  ".repeat(depth), label, &sentence, "\n"].concat(),
            },
            Format::Latex => {
                let label = if label == "- " { "\\textbullet\\ " } else { label };
                ["{\\leftskip=", &depth.to_string(), "em\\relax ", label, &sentence, "\\par}\n"]
                    .concat()
            }
        };
        self.text.push_str(&line);
    }
}

fn markdown_text(text: &str) -> String {
    let mut escaped = String::new();
    for symbol in text.chars() {
        match symbol {
            '<' => escaped.push_str("&lt;"),
            '&' => escaped.push_str("&amp;"),
            '\\' | '`' | '*' | '_' | '[' | ']' | '#' | '|' | '~' | '$' | '^' => {
                escaped.extend(['\\', symbol])
            }
            _ => escaped.push(symbol),
        }
    }
    escaped
}
