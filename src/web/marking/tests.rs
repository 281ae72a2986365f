use super::{Msg, paper::Role};
use crate::web::{
    code::{Code, Work, tag},
    effect::Effect,
    harness::Harness,
    homework::tests::{SERIES, enter, hand_in},
};

fn results(link: &str, pasted: &str) -> Harness {
    let mut teacher = Harness::open(link);
    teacher.click(if link.contains("sheet") { "#results" } else { "#marking" });
    enter(&mut teacher, "#answer", pasted);
    teacher
}

/// Each pupil's name, and the sign of each cell.
fn table(teacher: &Harness) -> Vec<String> {
    let class = teacher.app.components.marking.class.as_ref().unwrap();
    let sign = |it: &super::class::Cell| {
        ['✓', '✗', '…', '?', '–'][it.mark.as_ref().unwrap().worth as usize]
    };
    class
        .rows
        .iter()
        .map(|it| format!("{} {}", it.name, String::from_iter(it.cells.iter().map(sign))))
        .collect()
}

#[test]
fn codes_are_marked_from_their_entries_and_each_fault_is_named() {
    let [zoe, ada] = [hand_in("Zoé", "4", "8"), hand_in("=Ada", "5", "9")];
    let pasted = format!(
        "From Zoé\n{zoe}\n> {zoe}\nAda wrote: {ada}.\n{}\n{}",
        &ada[..ada.len() - 2],
        hand_in("Zoé", "4", "")
    );
    let mut teacher = results(SERIES, &pasted);
    assert_eq!(table(&teacher), ["=Ada ✗✗", "Zoé ✓✓", "Zoé (2) ✓–"]);
    assert!(teacher.text("#faults").starts_with("Line 5: the code RT1-"));
    teacher.click("#mark-0-1");
    assert!(teacher.text("#verdict").contains("16, not 15"), "{}", teacher.text("#verdict"));
    assert!(!teacher.texts(".clash").is_empty());
    teacher.click("#marks-csv");
    let Some(Effect::Download { content, .. }) = teacher.effects.last() else { panic!() };
    assert!(
        content.contains("\r\n'=Ada,wrong,wrong,0,2,0,1\r\nZoé,right,right,2,2,0,1\r\n"),
        "{content}"
    );
    assert!(teacher.storage.values().all(|it| !it.contains("Zoé")));

    let other = results("mode=worksheet&sheet=3%1E%1ETO+GO=OUT", &zoe);
    assert_eq!(other.text("#faults"), "Zoé: this code is from another series.");
}

#[test]
fn a_code_is_marked_after_the_series_is_reordered_or_lengthened() {
    let link =
        "mode=worksheet&sheet=3%1E%1Emagic%202%207%206|9%205%201|4%203%20*%1ETO+GO=OUT%1EA+A=B;A=2";
    assert_eq!(table(&results(link, &hand_in("Sam", "5", "8"))), ["Sam ✓?✗"]);
}

#[test]
fn a_puzzle_that_was_drawn_again_is_said_and_left_out_of_the_total() {
    let work = |it| Work { tag: tag(it), hints: 0, entries: "5".into() };
    let code =
        Code { name: "Sam".into(), work: ["1?+2=17", "2?+2=27", "3?+2=37"].map(work).into() };
    let teacher = results("mode=worksheet&sheet=3%1E%1E1?+2=17%1E2?+2=27%1E4?+2=47", &code.write());
    assert_eq!((table(&teacher), teacher.text(".total")), (vec!["Sam ✓✓?".into()], "2/2".into()));
    assert!(
        teacher
            .text("#faults")
            .starts_with("The series has changed since its link was given to Sam.")
    );
}

#[test]
fn a_code_is_marked_by_a_version_that_is_switched_off() {
    let work = vec![Work { tag: tag("2?+2=26"), hints: 0, entries: "4".into() }];
    let code = Code { name: "Sam".into(), work }.write();
    let link = "mode=worksheet&sheet=3%1E%1E1?+2=15%1F%1Faddition.0.2%1F2?+2=26";
    let teacher = results(link, &code);
    assert_eq!(table(&teacher), ["Sam ✓"]);
    assert!(teacher.text("#marks").contains("Sam B"));
}

#[test]
fn paper_is_cut_as_teachers_paste_it_and_marked_only_once_confirmed() {
    const MONEY: &str = "p=SEND+MORE=MONEY&mode=play";
    const SQUARE: &str = "p=magic 2 * 6|* 5 *|* * *&mode=play";
    let versions = "mode=worksheet&sheet=3-ab%1E%1E1?+2=15%1F%1Faddition.0.2%1F2?+2=26";
    for (link, pasted, expected) in [
        (
            MONEY,
            "Léa : 9567+1085=10652\ntom 9567+1085=10653\n9567+1085=10652\nÉlève 5: no idea\nSam",
            "Léa ✓|tom ✗|Row 3 ✓|Élève 5 ?|Sam –",
        ),
        (MONEY, "Ada S = 9, M = 1\nBob 9567+1085=10652, S=8", "Ada …|Bob ✗"),
        (
            MONEY,
            "\u{feff}Nom;Prénom;Réponse\r\nMOREAU;Léa;9567+1085=10652\r\n;;\r\n",
            "MOREAU Léa ✓",
        ),
        (MONEY, "Ada,9567+1085=10652, S=8", "Ada ✗"),
        (
            MONEY,
            "Timestamp,Name,Answer\n1/2/2027 10:03:00,Ada,\"  9567\n+ 1085\n------\n 10652\"",
            "Ada ✓",
        ),
        (SQUARE, "Léa: 2 7 6, 9 5 1, 4 3 8\nTom: 7; 9; 1; 4; 3; 8", "Léa ✓|Tom ✓"),
        (SQUARE, "Léa 7; 9; 1; 4; 3; 8", "Léa ✓"),
        (SQUARE, "Léa\t7\t9\t1\t4\t3\t8", "Léa ✓"),
        (SERIES, "Name\tQ1\tQ2\nAda\t2+2=4\t8\nSam\t\t7", "Ada ✓✓|Sam –✗"),
        (SERIES, "Nom;Ex 2;Note\nAda;8;3", "Ada –✓"),
        (MONEY, "1. Ada 9567+1085=10652\n2) Jean Marc: M=1", "Ada ✓|Jean Marc …"),
        (versions, "Ada;A;3\nSam;b;3\nZoe;B;4\nMax;;4", "Ada ✓|Sam ✗|Zoe ✓|Max ?"),
    ] {
        let mut teacher = results(link, pasted);
        assert!(teacher.texts("#marks").is_empty());
        teacher.click("#judge");
        assert_eq!(table(&teacher).join("|"), expected, "{pasted}");
    }
}

#[test]
fn codes_and_paper_share_a_table_and_no_line_is_left_out_unsaid() {
    let pasted = format!("Ada;2+2=4;8\nBob;;8\ntom 2+2=4\nHere: {}", hand_in("Sam", "4", "9"));
    let mut teacher = results(SERIES, &pasted);
    assert!(teacher.text("main").contains("3 lines with no code are left out"));
    teacher.send(Msg::PaperToo);
    teacher.click("#judge");
    assert_eq!(table(&teacher), ["Sam ✓✗", "Ada ✓✓", "Bob –✓", "tom 2+2=4 ??"]);
}

#[test]
fn the_teacher_has_the_last_word_on_a_column() {
    let mut teacher = results(SERIES, "Ada;8;2+2=4");
    teacher.send(Msg::Role(1, Role::Answer(1)));
    teacher.send(Msg::Role(2, Role::Answer(0)));
    teacher.click("#judge");
    assert_eq!(table(&teacher), ["Ada ✓✓"]);
    enter(&mut teacher, "#answer", &"Ada;8\n".repeat(1001));
    assert!(teacher.text("main").contains("at most 1,000"));
}
