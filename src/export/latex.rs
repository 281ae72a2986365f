//! A sheet and sentences in LaTeX, with no package beyond the standard ones.

use super::sheet::{Grid, Sheet};

pub const PREAMBLE: &str = "\\documentclass{article}
\\ifdefined\\Umathchar\\usepackage{fontspec}\\else\\usepackage[T1]{fontenc}\\fi
\\setlength{\\parindent}{0pt}
\\setlength{\\parskip}{0.6em}
\\pagestyle{empty}
\\begin{document}
";

impl Sheet {
    pub(super) fn latex(&self) -> String {
        let mut parts: Vec<String> = self.grids.iter().map(table).collect();
        parts.extend(self.notes.iter().map(|note| escaped(note)));
        ["\\begin{center}\n", &parts.join("\n\n"), "\n\\end{center}\n"].concat()
    }
}

fn table(grid: &Grid) -> String {
    if grid.is_line {
        let marks = grid.rows.iter().flat_map(|row| &row.marks);
        return marks
            .map(|mark| if mark.text.is_empty() { " ".into() } else { escaped(&mark.text) })
            .collect();
    }
    let (column, frame) = if grid.is_boxed { ("c|", "\\hline") } else { ("c", "") };
    let setting = if grid.is_boxed {
        "\\renewcommand{\\arraystretch}{1.6}\\begin{tabular}{|"
    } else {
        "\\setlength{\\tabcolsep}{0.2em}\\begin{tabular}{"
    };
    let mut table =
        ["{\\Large", setting, &column.repeat(grid.columns()), "}", frame, "\n"].concat();
    for row in &grid.rows {
        let (mut cells, mut rules) = (Vec::new(), String::from(frame));
        for (index, mark) in row.marks.iter().enumerate() {
            let size = if row.is_small { "{\\scriptsize " } else { "{" };
            let bar = if mark.rule_left { "\\multicolumn{1}{|c}" } else { "" };
            let text = if grid.is_boxed && mark.text.is_empty() {
                "\\phantom{0}".into()
            } else {
                escaped(&mark.text)
            };
            cells.push([bar, size, &text, "}"].concat());
            if mark.rule_below && (index == 0 || !row.marks[index - 1].rule_below) {
                let length = row.marks[index..].iter().take_while(|mark| mark.rule_below).count();
                rules.push_str(
                    &[
                        "\\cline{",
                        &(index + 1).to_string(),
                        "-",
                        &(index + length).to_string(),
                        "}",
                    ]
                    .concat(),
                );
            }
        }
        table.push_str(&[&cells.join(" & "), " \\\\", &rules, "\n"].concat());
    }
    table + "\\end{tabular}}"
}

/// Signs that pdfLaTeX cannot read as text, each followed by its command.
const SIGNS: &str = "×\\times ÷\\div −- ≠\\neq ≤\\leq ≥\\geq << >> |\\vert \\\\backslash ~\\sim ⁻^- →\\to \
    ±\\pm √\\surd □\\fbox{\\phantom{o}} ≈\\approx ·\\cdot";

pub fn escaped(text: &str) -> String {
    let mut escaped = String::new();
    for symbol in text.chars() {
        let sign = SIGNS.split(' ').find_map(|entry| entry.strip_prefix(symbol));
        let script =
            ["⁰¹²³⁴⁵⁶⁷⁸⁹", "₀₁₂₃₄₅₆₇₈₉"].iter().zip(["^", "_"]).find_map(|(digits, mark)| {
                Some(
                    [mark, &digits.chars().position(|digit| digit == symbol)?.to_string()].concat(),
                )
            });
        match (sign.or(script.as_deref()), symbol) {
            (Some(command), _) => escaped.push_str(&["\\ensuremath{{}", command, "}"].concat()),
            (_, '#' | '$' | '%' | '&' | '_' | '{' | '}') => escaped.extend(['\\', symbol]),
            (_, '^') => escaped.push_str("\\textasciicircum{}"),
            (_, '\u{a0}' | '\u{202f}') => escaped.push('~'),
            (_, ..' ') => escaped.push(' '),
            _ => escaped.push(symbol),
        }
    }
    escaped
}
