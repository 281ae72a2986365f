//! A worked solution in LaTeX, for any engine, with only the packages that every TeX has.

mod glyphs;

use self::glyphs::Glyphs;
use super::{
    document::{Document, Part, is_unbroken},
    sheet::{Grid, Sheet, width},
};
use crate::{
    markup::{self, Style},
    outline::Block,
};

const PACKAGES: &str = r"\documentclass{article}
\ifdefined\Umathchar\usepackage{fontspec}\else\usepackage[T1]{fontenc}\usepackage{lmodern}\fi
\usepackage{amssymb,array,graphicx,longtable}
\setlength{\parindent}{0pt}
\setlength{\parskip}{0.6em}
\setlength{\tabcolsep}{5pt}
\renewcommand{\arraystretch}{1.25}
\raggedright
\pagestyle{empty}
\newsavebox{\board}
\newcommand{\fitted}[1]{\sbox{\board}{#1}%
\ifdim\wd\board>\linewidth\sbox{\board}{\resizebox{\linewidth}{!}{\usebox{\board}}}\fi
\ifdim\dimexpr\ht\board+\dp\board>0.9\textheight\sbox{\board}{\resizebox*{!}{0.9\textheight}{\usebox{\board}}}\fi
\usebox{\board}}
";
/// In characters: the margins of a cell, and the length past which a cell asks for no more room.
const CELL_MARGINS: usize = 7;
const WIDEST_CELL: usize = 30;

impl Document {
    pub fn latex(&self) -> String {
        let mut glyphs = Glyphs::default();
        let body =
            String::from_iter([&self.puzzle].into_iter().chain(&self.parts).map(
                |part| match part {
                    Part::Words(words) => blocks(words, 0, &mut glyphs),
                    Part::Figure(sheet) => figure(sheet, &mut glyphs),
                },
            ));
        let definitions = glyphs.definitions();
        format!("{PACKAGES}{definitions}\\begin{{document}}\n{body}\\end{{document}}\n")
    }
}

fn figure(sheet: &Sheet, glyphs: &mut Glyphs) -> String {
    let mut parts: Vec<String> = sheet.grids.iter().map(|each| grid(each, glyphs)).collect();
    parts.extend(sheet.legend.iter().map(|it| format!("\\textit{{{}}}", glyphs.escaped(it))));
    parts.extend(sheet.notes.iter().map(|note| glyphs.stacked(note)));
    // No page ends between a grid and what is said under it.
    format!("\\begin{{center}}\n{}\n\\end{{center}}\n", parts.join("\n\n\\nobreak\n"))
}

fn grid(grid: &Grid, glyphs: &mut Glyphs) -> String {
    if grid.is_line {
        return glyphs.escaped(&grid.line());
    }
    let (setting, columns, frame) = match grid.is_boxed {
        true => {
            (r"\renewcommand{\arraystretch}{1.6}", "|c".repeat(grid.columns()) + "|", r"\hline")
        }
        false => (
            r"\renewcommand{\arraystretch}{1}\setlength{\tabcolsep}{0.2em}",
            "c".repeat(grid.columns()),
            "",
        ),
    };
    let mut table = format!("\\fitted{{\\Large{setting}\\begin{{tabular}}{{{columns}}}{frame}\n");
    for row in &grid.rows {
        let (mut cells, mut rules) = (Vec::new(), String::from(frame));
        for (index, mark) in row.marks.iter().enumerate() {
            let size = if row.is_small { r"\scriptsize " } else { "" };
            let bar = if mark.rule_left { r"\multicolumn{1}{|c}" } else { "" };
            let text = match grid.is_boxed && mark.text.is_empty() {
                true => r"\phantom{0}".into(),
                false => glyphs.stacked(&mark.text),
            };
            let slant = if mark.is_pencilled { r"\itshape " } else { "" };
            let corner = match glyphs.escaped(&mark.corner) {
                corner if corner.is_empty() => corner,
                corner => format!("{{\\small {corner} =}} "),
            };
            cells.push(format!("{bar}{{{corner}{size}{slant}{text}}}"));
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
            Block::Lines(lines) => {
                let lines = Vec::from_iter(lines.iter().map(|line| sentence(line, glyphs)));
                let (margin, lines) = (2 + depth, lines.join("\\\\[0.3em]\n"));
                latex += &format!("{{\\leftskip={margin}em\\noindent {lines}\\par}}\n");
            }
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
        let end = if rank == 0 { r"\hline\endhead" } else { "" };
        // Without `\relax`, a `[` or a `*` that starts a row would belong to the `\\` before it.
        table += &format!("\\relax {} \\\\{end}\n", cells.join(" & "));
    }
    table + "\\end{longtable}\n"
}

/// The columns share the line, each by the length of its cells, so the table cannot outgrow it.
fn column_types(rows: &[Vec<String>]) -> String {
    let widest = |column: usize| rows.iter().map(|row| width(&markup::plain(&row[column]))).max();
    let wanted = (0..rows[0].len()).filter_map(widest).map(|it| it.min(WIDEST_CELL) + CELL_MARGINS);
    let total: usize = wanted.clone().sum();
    let column = |own: usize| {
        let share = format!(r"\dimexpr\linewidth*{own}/{}-2\tabcolsep\relax", total + 1);
        format!(r">{{\raggedright\arraybackslash}}p{{{share}}}")
    };
    wanted.map(column).collect()
}

fn sentence(text: &str, glyphs: &mut Glyphs) -> String {
    let styled = |(style, piece)| {
        let piece = markup::with_numbers_tied(&markup::unmarked(piece));
        let space = if is_unbroken(style, &piece) { "~" } else { " " };
        let piece = Vec::from_iter(piece.split(' ').map(|word| glyphs.stacked(word))).join(space);
        if style == Style::Finding { format!("\\textbf{{\\boldmath {piece}}}") } else { piece }
    };
    markup::pieces(text).into_iter().map(styled).collect()
}
