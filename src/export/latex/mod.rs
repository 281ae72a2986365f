//! A worked solution in LaTeX, for any engine, with only the packages that every TeX has.

mod glyphs;

use self::glyphs::Glyphs;
use super::{
    document::Document,
    sheet::{Grid, Sheet, width},
};
use crate::{
    markup::{self, Style},
    outline::Block,
};

const PACKAGES: &str = r"\documentclass{article}
\ifdefined\Umathchar\usepackage{fontspec}\else\usepackage[T1]{fontenc}\usepackage{lmodern}\fi
\usepackage{amssymb,array,longtable}
\setlength{\parindent}{0pt}
\setlength{\parskip}{0.6em}
\pagestyle{empty}
";
/// About how many characters a line holds, and how many the margins of a cell take.
const LINE_CHARACTERS: usize = 66;
const CELL_MARGINS: usize = 3;
const NARROWEST_WRAPPED: usize = 12;

impl Document {
    pub fn latex(&self) -> String {
        let mut glyphs = Glyphs::default();
        let mut body = figure(&self.puzzle, &mut glyphs) + &blocks(&self.blocks, 0, &mut glyphs);
        body.extend(self.solution.as_ref().map(|solution| figure(solution, &mut glyphs)));
        let definitions = glyphs.definitions();
        format!("{PACKAGES}{definitions}\\begin{{document}}\n{body}\\end{{document}}\n")
    }
}

fn figure(sheet: &Sheet, glyphs: &mut Glyphs) -> String {
    let mut parts: Vec<String> = sheet.grids.iter().map(|each| grid(each, glyphs)).collect();
    parts.extend(sheet.notes.iter().map(|note| glyphs.escaped(note)));
    format!("\\begin{{center}}\n{}\n\\end{{center}}\n", parts.join("\n\n"))
}

fn grid(grid: &Grid, glyphs: &mut Glyphs) -> String {
    if grid.is_line {
        return glyphs.escaped(&grid.line());
    }
    let (setting, columns, frame) = match grid.is_boxed {
        true => {
            (r"\renewcommand{\arraystretch}{1.6}", "|c".repeat(grid.columns()) + "|", r"\hline")
        }
        false => (r"\setlength{\tabcolsep}{0.2em}", "c".repeat(grid.columns()), ""),
    };
    let mut table = format!("{{\\Large{setting}\\begin{{tabular}}{{{columns}}}{frame}\n");
    for row in &grid.rows {
        let (mut cells, mut rules) = (Vec::new(), String::from(frame));
        for (index, mark) in row.marks.iter().enumerate() {
            let size = if row.is_small { r"\scriptsize " } else { "" };
            let bar = if mark.rule_left { r"\multicolumn{1}{|c}" } else { "" };
            let text = match grid.is_boxed && mark.text.is_empty() {
                true => r"\phantom{0}".into(),
                false => glyphs.escaped(&mark.text),
            };
            cells.push(format!("{bar}{{{size}{text}}}"));
            if mark.rule_below && (index == 0 || !row.marks[index - 1].rule_below) {
                let length = row.marks[index..].iter().take_while(|mark| mark.rule_below).count();
                rules += &format!("\\cline{{{}-{}}}", index + 1, index + length);
            }
        }
        table += &format!("{} \\\\{rules}\n", cells.join(" & "));
    }
    table + r"\end{tabular}}"
}

/// Lists are indented paragraphs, since LaTeX's own lists nest only four deep.
fn blocks(all: &[Block], depth: usize, glyphs: &mut Glyphs) -> String {
    let mut latex = String::new();
    for block in all {
        match block {
            Block::Heading(title) => {
                latex += &format!("\\subsection*{{\\boldmath {}}}\n", sentence(title, glyphs))
            }
            Block::Paragraph(text) => latex += &format!("{}\\par\n", sentence(text, glyphs)),
            Block::List { first_number, items } => {
                for (rank, item) in items.iter().enumerate() {
                    let label = first_number
                        .map_or(r"\textbullet".into(), |first| format!("{}.", first + rank));
                    let (margin, text) = (2 + depth, sentence(&item.text, glyphs));
                    latex += &format!(
                        "{{\\leftskip={margin}em\\noindent\\llap{{{label}\\ }}{text}\\par}}\n"
                    );
                    latex += &blocks(&item.below, depth + 1, glyphs);
                }
            }
            Block::Table(rows) => latex += &cases(rows, glyphs),
        }
    }
    latex
}

fn cases(rows: &[Vec<String>], glyphs: &mut Glyphs) -> String {
    let mut table = format!("\\begin{{longtable}}{{{}}}\n", column_types(rows));
    for (rank, row) in rows.iter().enumerate() {
        let cells: Vec<_> = row.iter().map(|cell| sentence(cell, glyphs)).collect();
        // Without `\relax`, a `[` or a `*` that starts the next row would belong to the `\\`.
        let end = if rank == 0 { r"\hline\endhead" } else { r"\relax" };
        table += &format!("{} \\\\{end}\n", cells.join(" & "));
    }
    table + "\\end{longtable}\n"
}

/// The widest columns wrap, as far as it takes for the table to fit the line.
fn column_types(rows: &[Vec<String>]) -> String {
    let widest = |column: usize| rows.iter().map(|row| width(&markup::plain(&row[column]))).max();
    let widths: Vec<usize> = (0..rows[0].len()).filter_map(widest).collect();
    let total = |cap: usize| widths.iter().map(|&own| own.min(cap) + CELL_MARGINS).sum::<usize>();
    let cap = (NARROWEST_WRAPPED..LINE_CHARACTERS).rfind(|&cap| total(cap) <= LINE_CHARACTERS);
    let cap = cap.unwrap_or(NARROWEST_WRAPPED);
    let wrapped = format!(r">{{\raggedright\arraybackslash}}p{{{}em}}", cap / 2);
    widths.iter().map(|&own| if own > cap { &wrapped } else { "l" }).collect()
}

fn sentence(text: &str, glyphs: &mut Glyphs) -> String {
    let styled = |(style, piece)| match (style, glyphs.escaped(&markup::unmarked(piece))) {
        (Style::Finding, piece) => format!("\\textbf{{\\boldmath {piece}}}"),
        (Style::Prose | Style::Maths, piece) => piece,
    };
    markup::pieces(text).into_iter().map(styled).collect()
}
