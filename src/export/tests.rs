use std::{fs, process::Command};

use super::*;
use crate::{
    cryptarithm::notation::read,
    explanation::{Case, Ending, Explanation, Row, Stage, Step, Table, Trial},
    language::Lang,
    outline::Detail,
};

const HOSTILE: &str = "<script>&\\input{x}%$_#[a](b)";

fn step(text: &str) -> Step {
    Step { text: text.into(), ..Step::default() }
}

fn opening(title: &str, step: Step) -> Step {
    Step { stage: Some(Stage { title: title.into(), ..Stage::default() }), ..step }
}

fn texts(cells: &[&str]) -> Vec<String> {
    cells.iter().map(|cell| cell.to_string()).collect()
}

/// Stages, trials, a table of cases, a split with no table, an aside and a remark.
fn staged() -> Explanation {
    let trials = vec![
        Trial { text: "`M = 5`".into(), fits: false, why: "`T` would be 0, which is `E`".into() },
        Trial { text: "`M = 6`".into(), fits: true, why: String::new() },
    ];
    let case =
        |text: &str, said: &str| Case { text: text.into(), start: None, steps: vec![step(said)] };
    let row = |cells: &[&str], ending| Row {
        supposed: Vec::new(),
        cells: texts(cells),
        ending: Some(ending),
        last_step: 0,
    };
    let clash = "at most 12, but `A` is at least 4, and no smaller digit is still free for it";
    let table = Table {
        kept: None,
        head: texts(&["`M`", "`O`, `R`", "Left", ""]),
        rows: vec![
            row(&["6", "4, 5", "7, 8, 9", "`8 + 9 = 17`"], Ending::Solved),
            row(&["", "8, 9", "4, 5, 7", clash], Ending::Impossible),
        ],
    };
    let tabled = vec![case("If `O = 4`", "Then *R = 5*."), case("If `O = 8`", "Then *R = 9*.")];
    let aside = Stage {
        title: "The other letters".into(),
        result: "`H = 8`".into(),
        is_aside: true,
        ..Stage::default()
    };
    let steps = vec![
        opening("The two ends", step("`{u3:E} + E` ends in `E`. So *E = 0*.")),
        Step { trials, ..step("`2 × M ≤ B²`, so *M = 6*.") },
        opening("The cases", Step { table: Some(table), cases: tabled, ..step("Take each `O`.") }),
        Step { cases: vec![case("If `A = 7`", "It fits.")], ..step("One more case.") },
        Step { stage: Some(aside), ..step("What is left is *H = 8*.") },
    ];
    Explanation { steps, remarks: texts(&["A remark."]), ..Explanation::default() }
}

fn document(puzzle: &str, explanation: &Explanation, detail: Detail) -> Document {
    let sheet = Sheet::of_cryptarithm(&read(puzzle).unwrap(), None, Lang::En);
    Document::new(sheet, explanation, detail, Lang::En)
}

fn in_each_format(document: &Document) -> [String; 4] {
    [document.text(), document.markdown(None), document.latex(), document.html(None)]
}

#[test]
fn stages_trials_and_tables_are_written_in_each_format() {
    let all = in_each_format(&document("AB+B=BA", &staged(), Detail::Full));
    insta::assert_snapshot!(all.join("\n=====\n"));
}

#[test]
fn the_overview_folds_trials_asides_and_the_cases_that_a_table_sums_up() {
    let [overview, full] = [Detail::Overview, Detail::Full]
        .map(|detail| in_each_format(&document("AB+B=BA", &staged(), detail)))
        .map(|files| files.map(|file| file.replace("&nbsp;", " ").replace('~', " ")));
    for (overview, full) in overview.iter().zip(&full) {
        for folded in ["would be 0", "If O = 4", "R = 9", "What is left"] {
            assert!(!overview.contains(folded) && full.contains(folded), "{folded}: {overview}");
        }
        for shown in ["The two ends", "8 + 9 = 17", "If A = 7", "It fits", "H = 8", "A remark"] {
            assert!(overview.contains(shown) && full.contains(shown), "{shown}: {overview}");
        }
    }
    assert!(overview[0].contains("4. One more case.") && full[0].contains("4. One more case."));
}

#[test]
fn text_is_never_markup_in_any_format() {
    let mut sheet = Sheet::of_square(&[texts(&[HOSTILE, "\u{1}"])]);
    sheet.note(HOSTILE);
    sheet.note("```");
    let svg = sheet.svg(HOSTILE);
    assert_eq!(svg.matches("&lt;script&gt;&amp;").count(), 3);
    assert!(!svg.contains("<script") && !svg.contains('\u{1}'));

    let explanation = Explanation { steps: vec![step(HOSTILE)], ..Explanation::default() };
    let [_, markdown, latex, html] =
        in_each_format(&Document::new(sheet, &explanation, Detail::Full, Lang::En));
    assert_eq!(latex.matches("\\backslash}input\\{x\\}\\%\\$\\_\\#").count(), 3);
    let (figure, steps) = markdown.strip_prefix("``````\n").unwrap().split_once("``````").unwrap();
    assert!(figure.contains(HOSTILE));
    assert_eq!(steps.trim(), "1. &lt;script>&amp;\\\\input{x}%\\$\\_\\#\\[a\\](b)");
    assert_eq!(html.matches("&lt;script&gt;&amp;").count(), 3);
}

#[test]
fn a_fragment_for_a_blog_is_plain_ascii_with_tags_that_blogs_keep() {
    let html = document("ÉTÉ+ÉTÉ=RIRE", &staged(), Detail::Full).html(None);
    assert!(html.is_ascii() && !html.contains("class="));
    let kept = ["div", "table", "tr", "td", "th", "h3", "ol", "ul", "li", "p", "strong", "sub"];
    for tag in html.split('<').skip(1) {
        let name = tag.trim_start_matches('/').split([' ', '>']).next().unwrap();
        assert!(kept.contains(&name), "{name}");
    }
}

#[test]
fn latex_gives_each_sign_that_it_lacks_one_stand_in() {
    let latex = document("🍎🍐+🍐=🍐🍎", &Explanation::default(), Detail::Full).latex();
    assert_eq!([latex.matches("\\signA{}").count(), latex.matches("\\signB{}").count()], [2, 3]);
    assert!(latex.contains("% 🍎\n") && latex.matches('🍎').count() == 1);
}

/// Engines that are not installed are passed over, but one must be there.
#[test]
#[ignore = "needs TeX"]
fn latex_compiles_with_every_glyph_printed() {
    let scripts = [('\u{1}', 'ɏ'), ('Ά', 'ώ'), ('Ѐ', 'џ'), ('‐', '₉'), ('←', '↙'), ('■', '◯')];
    let mut explanation = staged();
    for (first, last) in scripts {
        explanation
            .steps
            .push(step(&(first..=last).flat_map(|sign| [sign, ' ']).collect::<String>()));
    }
    explanation.steps.push(opening("Λ, Ж, 🍎 ↘ ↗", step("*Λ = Ж* [א 한 👩‍🏫 🇫🇷 e\u{301}] ≠ √2")));
    explanation.steps.push(step(HOSTILE));
    let mut document = document("🍎🍐+ΑΩ+ДВА=🍐🍎Я", &explanation, Detail::Full);
    let square = Sheet::of_square(&[texts(&["−1/2", ""]), texts(&["x²", "[1]"])]);
    document.parts.push(document::Part::Figure(square));

    let folder = std::env::temp_dir().join(format!("retenue-latex-{}", std::process::id()));
    fs::create_dir_all(&folder).unwrap();
    fs::write(folder.join("export.tex"), document.latex()).unwrap();
    let mut engines = 0;
    for engine in ["pdflatex", "xelatex", "lualatex"] {
        let mut command = Command::new(engine);
        command.args(["-halt-on-error", "-interaction=nonstopmode", "export.tex"]);
        let Ok(output) = command.current_dir(&folder).output() else { continue };
        let log = fs::read(folder.join("export.log")).unwrap_or_default();
        let log = String::from_utf8_lossy(&log);
        let faults: Vec<_> = (log.lines())
            .filter(|line| {
                ["!", "Missing character", "Overfull"].iter().any(|it| line.starts_with(it))
            })
            .collect();
        assert!(output.status.success() && faults.is_empty(), "{engine}: {faults:?}");
        engines += 1;
    }
    fs::remove_dir_all(folder).unwrap();
    assert!(engines > 0, "no TeX engine is installed");
}

#[test]
fn a_picture_shows_each_digit_and_carry_once() {
    let puzzle = read("AB+B=BA").unwrap();
    let svg = Sheet::of_cryptarithm(&puzzle, Some(&[8, 9]), Lang::En).svg("");
    let shown: Vec<_> = svg.split("</text>").filter_map(|text| text.rsplit('>').next()).collect();
    assert_eq!(shown, ["1", "8", "9", "+", "9", "9", "8", "A = 8, B = 9", "\n"]);
}

#[test]
fn solutions_make_a_table_for_each_language() {
    let puzzle = read("A+?=B; A+A=B").unwrap();
    let table = |lang| csv::of_cryptarithm(&puzzle, &[vec![1, 1, 2]], lang);
    assert_eq!(table(Lang::En), "\u{feff}solution,A,B\r\n\"1 + 1 = 2; 1 + 1 = 2\",1,2\r\n");
    assert!(table(Lang::Fr).starts_with("\u{feff}solution;A;B\r\n"));
}

#[test]
fn no_cell_of_a_table_is_a_formula_or_a_date_and_numbers_need_no_apostrophe() {
    let cells = texts(&["=1+1", "-x+2", "@a", "+2,5", "−7", "3/8", "a\"b", "-2/3", "4"]);
    let table = csv::of_squares(&[cells], Lang::En);
    assert_eq!(table.lines().nth(1), Some("'=1+1,−x+2,'@a,\"2,5\",-7,3⁄8,\"a\"\"b\",−2⁄3,4"));
    assert!(table.contains("row 1 column 3,row 2 column 1"));
}

#[test]
fn a_square_has_its_lines_in_each_format_and_stacks_its_fractions_where_it_can() {
    let square = crate::square::testing::parse("magic 5/8 * 5/4 | * 1 * | * * *");
    let explanation =
        crate::paused::finish(crate::engine::square::explain(&square, false, Lang::En));
    let sheet = Sheet::of_unsolved(&square, Lang::En);
    let written = |detail| Document::new(sheet.clone(), &explanation, detail, Lang::En);
    let (document, line) = (written(Detail::Overview), "= 24/8 − 5/8 − 10/8");
    assert!(document.text().contains(line) && document.markdown(None).contains(line));
    assert!(!written(Detail::Brief).text().contains(line));
    assert!(document.latex().contains(r"\frac{24}{8}"));
    assert!(document.html(None).contains(">24<span") && sheet.svg("").contains(">5<tspan"));
}
