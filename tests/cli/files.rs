//! `--file`, with lists as people save them.

use std::io::{BufRead, BufReader, Write};

use serde_json::json;

use crate::{Run, finish, retenue, run};

const LIST: &str =
    "# Three puzzles\nAMOUR + HAINE = NÉANT\n\nAB × 5 = CAB  # a product\n“MONEY – MORE = SEND”\n";

fn solve_file(bytes: &[u8]) -> Run {
    finish(retenue(&["solve", "--json", "--limit", "0", "--file", "-"]), bytes)
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

#[test]
fn every_encoding_and_line_end_gives_the_same_answers() {
    let plain = solve_file(LIST.as_bytes());
    let counts: Vec<_> = plain.objects().iter().map(|object| object["count"].clone()).collect();
    assert_eq!((plain.status, json!(counts)), (0, json!([28, 3, 1])));
    for ending in ["\n", "\r\n", "\r", ";;\r\n"] {
        let text = LIST.replace('\n', ending);
        let marked = format!("\u{feff}{text}");
        for bytes in [
            text.trim_end().as_bytes().to_vec(),
            marked.clone().into_bytes(),
            utf16(&marked, u16::to_le_bytes),
            utf16(&marked, u16::to_be_bytes),
            utf16(&text, u16::to_le_bytes),
            utf16(&text, u16::to_be_bytes),
            encoding_rs::WINDOWS_1252.encode(&text).0.into_owned(),
        ] {
            assert_eq!(solve_file(&bytes).out, plain.out, "{bytes:?}");
        }
    }
}

#[test]
fn a_bad_line_is_named_and_does_not_stop_the_rest() {
    let list = b"A+A=B\r\n\r\nA++A=B\r\nA+B=A\r\n";
    let run = solve_file(list);
    let [first, bad, last] = &run.objects()[..] else { panic!("{}", run.out) };
    assert_eq!([&first["count"], &bad["error"]["line"], &last["count"]], [4, 3, 9]);
    assert_eq!(run.status, 2);
    let readable = finish(retenue(&["solve", "--file", "-"]), list);
    assert!(readable.err.starts_with("retenue: line 3: "), "{}", readable.err);
    assert!(readable.out.contains("A + B = A"));
}

#[test]
fn answers_keep_the_order_of_the_lines_however_long_they_are() {
    let puzzles: Vec<_> = (0..300)
        .map(|line| if line % 50 == 1 { "ABCD=ABCD".into() } else { format!("ABC+{line}=999") })
        .collect();
    let run = finish(retenue(&["solve", "--json", "--file", "-"]), puzzles.join("\n").as_bytes());
    let objects = run.objects();
    assert_eq!(
        objects.iter().map(|object| object["puzzle"].as_str().unwrap()).collect::<Vec<_>>(),
        puzzles
    );
    assert!(
        objects
            .iter()
            .all(|object| object["count"] == object["solutions"].as_array().unwrap().len())
    );
    assert_eq!(objects[51]["count"], 9 * 9 * 8 * 7);
}

#[test]
fn a_line_from_a_pipe_is_answered_before_the_next_comes() {
    let mut child = retenue(&["solve", "--json", "--file", "-"]).spawn().unwrap();
    child.stdin.as_mut().unwrap().write_all(b"A+A=A\n").unwrap();
    let mut answer = String::new();
    BufReader::new(child.stdout.take().unwrap()).read_line(&mut answer).unwrap();
    assert!(answer.contains("0+0=0"));
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_file_without_a_puzzle_says_so() {
    let run = solve_file(b"# nothing yet\n");
    assert!(run.status == 0 && run.out.is_empty() && run.err.contains("no puzzle"));
}

#[test]
fn a_missing_file_and_a_folder_are_bad_input() {
    for path in ["no such file.txt", "."] {
        let run = run(&["solve", "--json", "--file", path]);
        assert_eq!((run.status, &run.object()["error"]["kind"]), (2, &json!("unreadable-file")));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn input_past_each_limit_is_refused_within_a_gibibyte() {
    let refused = [
        ("A+".repeat(20_000_000) + "A=B", "too-long"),
        ("🍎".repeat(100_000), "too-long"),
        (" ".repeat(100_000) + "A=B", "too-long"),
        (format!("A+{}=B", "C".repeat(201)), "word-too-long"),
        ("(".repeat(19_000) + "A=B", "too-deep"),
        ("A^".repeat(9_000) + "A=B", "too-deep"),
        (format!("A='{}'", "9".repeat(10_001)), "value-too-large"),
    ];
    let list: String = refused.iter().map(|(text, _)| format!("{text}\n")).collect();
    let mut shell = std::process::Command::new("sh");
    shell.args([
        "-c",
        "ulimit -d 1048576 && exec \"$0\" solve --json --file -",
        env!("CARGO_BIN_EXE_retenue"),
    ]);
    let run = finish(crate::piped(shell), list.as_bytes());
    let kinds: Vec<_> =
        run.objects().iter().map(|object| object["error"]["kind"].clone()).collect();
    assert_eq!(kinds, refused.map(|(_, kind)| kind));
}

#[test]
fn what_a_list_loses_as_comments_is_named() {
    let run = finish(retenue(&["generate", "--words", "-"]), b"send more\n#N/A Tom\nmoney\n");
    assert_eq!(run.out, "SEND+MORE=MONEY\n");
    assert!(run.err.contains("Left out as a comment: “#N/A Tom”"), "{}", run.err);
}
