use super::{Given, Task, Worth, Worth::*, played, start};
use crate::{
    engine::{Event, Status},
    language::Lang,
    markup::plain,
    reader,
};

fn mark(text: &str, given: Given) -> (Worth, String) {
    let mut job = start(Task { text: text.into(), answers: vec![given] }, Lang::En).unwrap();
    let mut events = Vec::new();
    while job.advance(&mut events) == Status::Working {}
    let [Event::Marked(marks)] = &events[..] else { panic!("{events:?}") };
    (marks[0].worth, plain(&marks[0].comment))
}

const MONEY: &str = "SEND+MORE=MONEY";
const SQUARE: &str = "magic 2 * 6 | * 5 * | * * *";
const CHOICE: &str = "TWO+TWO=FOUR; max FOUR\n(A) 1468 (B) 1876 (C) 1938";

#[test]
fn a_written_answer_is_right_or_wrong_only_if_it_is_read_whole() {
    for (puzzle, typed, expected) in [
        (MONEY, "1085 + 9567 = 10652", Right),
        (MONEY, "9567+1085=10652, S=9", Right),
        (MONEY, "9567+1085=10652, S=8", Wrong),
        (MONEY, "9567+1085=10652; Q=8", NotRead),
        (MONEY, "9567+1085=10652; 3 is prime", NotRead),
        (MONEY, "tom 9567+1085=10652", NotRead),
        (MONEY, "no idea", NotRead),
        (MONEY, "M=1 S=9", Unfinished),
        (MONEY, "M=1 S=8", Wrong),
        (MONEY, " ", Absent),
        (SQUARE, "2 7 6, 9 5 1, 4 3 8", Right),
        (SQUARE, "7; 9; 1; 4; 3; 8", Right),
        (SQUARE, "7,9,1,4,3,8", Right),
        (SQUARE, "2 7 6 / 9 5 1 / 4 3 8", Right),
        (SQUARE, "2 7 6 | 9 5 1 | 4 3 8; 12", NotRead),
        (SQUARE, "7 9 1 4 3 eight", NotRead),
        (SQUARE, "7 9 1 4 8 3", Wrong),
        ("magic -6 * -1 | 2 * * | -5 * *", "- 2 - 3 - 8 - 4 0", NotRead),
        ("magic 0,2 * 0,6 | * 0,5 * | * * *", "0,7; 0,9; 0,1; 0,4; 0,3; 0,8", Right),
        ("magic x+2 * x+6 | * x+5 * | * * *", "x + 7, x + 9, x + 1, x + 4, x + 3, x + 8", Right),
        ("21?5 multiple of 9", "2115", Right),
        ("21?5 multiple of 9", "2115 = 9 x 235", Right),
        ("21?5 multiple of 9", "2115 = 9 x 236", NotRead),
        ("21?5 multiple of 9", "2", Wrong),
        ("magic 2x * 6x | * 5x * | * * *", "7X 9X X 4X 3X 8X", Right),
        ("4?+?3=68", "5 2", Right),
        ("4?+?3=68", "45; 23", Right),
        ("???-133=309", "442", Right),
        ("???-133=309", "443", Wrong),
        ("???-133=309", "44", NotRead),
        ("4?+?3=68", "45+23=68", Right),
        ("TWO+TWO=FOUR; max FOUR", "734+734=1468", Wrong),
        ("TWO+TWO=FOUR; count values of T", "3", Right),
        ("TWO+TWO=FOUR; count values of T", "7", Wrong),
        ("TWO+TWO=FOUR; count values of T", "734+734=1468", Unfinished),
        ("?11*?=3?3", "111x3=333", Right),
        (MONEY, "-", Absent),
        (CHOICE, "938+938=1876", Unfinished),
        (CHOICE, "b", Right),
        (CHOICE, "(A)", Wrong),
        (CHOICE, "1876", Right),
    ] {
        let (worth, comment) = mark(puzzle, Given::Written(typed.into()));
        assert_eq!(worth, expected, "{puzzle}: {typed}: {comment}");
    }
}

#[test]
fn a_game_is_marked_from_its_entries() {
    for (puzzle, entries, reply, expected, said) in [
        ("TO+GO=OUT", "T=2 O=1 G=8 U=0", "", Right, "Right"),
        ("TO+GO=OUT", "O=1", "", Unfinished, "3 digits"),
        ("TO+GO=OUT", "G=7", "", Wrong, "No solution has G = 7"),
        (SQUARE, "1=7 3=9 5=1 6=4 7=3 8=8", "", Right, "15"),
        (SQUARE, "3=8", "", Wrong, ""),
        (SQUARE, "3=9/", "", NotRead, "cannot be read"),
        ("TWO+TWO=FOUR; max FOUR", "T=1", "1876", Right, "1876"),
        ("TWO+TWO=FOUR; max FOUR", "", "1468", Wrong, "1468"),
        (CHOICE, "", "(B) 1876", Right, "(B)"),
    ] {
        let entry = |name: &str| {
            let mut all = entries.split(' ').filter_map(|it| it.split_once('='));
            all.find(|it| it.0 == name).map_or(String::new(), |it| it.1.into())
        };
        let work = played(&reader::read(puzzle, Lang::En).puzzle.unwrap(), entry, reply);
        let (worth, comment) = mark(puzzle, Given::Played(work));
        assert!(worth == expected && comment.contains(said), "{entries}: {worth:?}: {comment}");
    }
}
