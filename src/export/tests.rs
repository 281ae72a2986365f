use super::*;
use crate::{
    cryptarithm::{notation::read, scene},
    explanation::{Case, Explanation, Scene, Step},
    language::Lang,
};

const HOSTILE: &str = "<script>&\\input{x}%$_#[a](b)";

fn step(text: &str, cases: Vec<Case>) -> Step {
    let scene = Scene::Cryptarithm(scene::Scene::default());
    let (digits, uses) = (Vec::new(), Vec::new());
    Step {
        rule: "rule".into(),
        text: text.into(),
        digits,
        uses,
        ending: None,
        cases,
        scene,
        ..Step::default()
    }
}

fn explanation(steps: Vec<Step>) -> Explanation {
    let start = step("", Vec::new()).scene;
    Explanation {
        outcome: crate::explanation::Outcome::Complete,
        start,
        steps,
        grade: None,
        techniques: Vec::new(),
        remarks: vec!["A remark.".into()],
    }
}

fn texts(cells: &[&str]) -> Vec<String> {
    cells.iter().map(|cell| cell.to_string()).collect()
}

#[test]
fn reasoning_is_numbered_and_indented_in_each_format() {
    let case = Case {
        text: "If `A = 1`".into(),
        steps: vec![step("`2 × A ≤ B²`, so *B = 2*.", Vec::new())],
    };
    let explanation = explanation(vec![step("Two cases.", vec![case]), step("Done.", Vec::new())]);
    let sheet = Sheet::of_cryptarithm(&read("AB+B=BA; A<B").unwrap(), None, Lang::En);
    let all = [Format::Text, Format::Markdown, Format::Latex]
        .map(|format| reasoning(format, &sheet, &explanation));
    insta::assert_snapshot!(all.join("\n=====\n"));
}

#[test]
fn text_is_never_markup_in_any_format() {
    let mut sheet = Sheet::of_square(&[texts(&[HOSTILE, "\u{1}"])]);
    sheet.note(HOSTILE);
    let svg = sheet.svg(HOSTILE);
    assert_eq!(svg.matches("&lt;script&gt;&amp;").count(), 3);
    assert!(!svg.contains("<script") && !svg.contains('\u{1}'));

    let explanation = explanation(vec![step(HOSTILE, Vec::new())]);
    let latex = reasoning(Format::Latex, &sheet, &explanation);
    assert_eq!(latex.matches("\\backslash}input\\{x\\}\\%\\$\\_\\#").count(), 3);
    let markdown = reasoning(Format::Markdown, &sheet, &explanation);
    assert!(markdown.contains("&lt;script>&amp;\\\\input{x}%\\$\\_\\#\\[a\\](b)"));
    assert!(markdown.lines().all(|line| line.starts_with("    ") || !line.contains('<')));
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
fn no_cell_of_a_table_is_a_formula_or_a_date() {
    let cells = texts(&["=1+1", "-x+2", "@a", "+2,5", "−7", "3/8", "a\"b", "-1-1", "4"]);
    let table = csv::of_squares(&[cells], Lang::En);
    assert_eq!(table.lines().nth(1), Some("'=1+1,'-x+2,'@a,\"2,5\",-7,'3/8,\"a\"\"b\",'-1-1,4"));
    assert!(table.contains("row 1 column 3,row 2 column 1"));
}
