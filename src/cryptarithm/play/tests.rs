use super::{
    Attempt, answer, flaws,
    verdict::{Truth, Verdict, weigh},
};
use crate::cryptarithm::puzzle::Cryptarithm;
use crate::{
    cryptarithm::{
        notation::{read, write_solution},
        search::samples::{self, KINDS},
        words::feedback::Feedback,
    },
    language::Lang,
    markup::plain,
    random::Random,
};

fn verdict(puzzle: &str, written: &str, lang: Lang) -> String {
    let puzzle = read(puzzle).unwrap();
    let (attempt, verdict) = judge(&puzzle, written, None);
    plain(&Feedback::new(&puzzle, &attempt, lang).verdict(&verdict))
}

fn judge(puzzle: &Cryptarithm, written: &str, truth: Option<&Truth>) -> (Attempt, Verdict) {
    match answer::read(puzzle, written, crate::reader::read_whole) {
        Ok(answer) => (answer.attempt.clone(), weigh(puzzle, &answer, truth)),
        Err(misfit) => (Attempt::new(puzzle), Verdict::Misfit(misfit)),
    }
}

#[test]
fn written_answers_are_told_what_is_wrong() {
    let mut told = String::new();
    for (puzzle, written) in [
        ("TWO+TWO=FOUR", "734 + 734 = 1468"),
        ("TWO+TWO=FOUR", "  734\n+ 734\n-----\n 1468"),
        ("TWO+TWO=FOUR", "540+540=1080"),
        ("TWO+TWO=FOUR", "734+734=1458"),
        ("TWO+TWO=FOUR", "734+735=1469"),
        ("TWO+TWO=FOUR", "234+234=468"),
        ("TWO+TWO=FOUR", "234+234=0468"),
        ("TWO+TWO=FOUR", "734*734=1468"),
        ("TWO+TWO=FOUR", "I do not know"),
        ("TWO+TWO=FOUR", "T=7, O=4"),
        ("TWO+TWO=FOUR", "W=3, U=9"),
        ("TWO+TWO=FOUR; T=7", "836+836=1672"),
        ("TWO+TWO=FOUR; O even", "765+765=1530"),
        ("TWO+TWO=FOUR; W<O", "765+765=1530"),
        ("TWO+TWO=FOUR; T=8 or O even", "765+765=1530"),
        ("TWO+TWO=FOUR; no zero", "765+765=1530"),
        ("TWO+TWO=FOUR; find W+U", "765+765=1530"),
        ("SEND+MORE=MONEY", "9568+1078=10656"),
        ("SEND+MORE=MONEY", "9567+1035=10652"),
        ("AB+CD=EF", "57+64=21"),
        ("AB+CD=EF; no carry", "17+28=45"),
        ("AB-CD=EF", "71-28=53"),
        ("2.5+?.?5=6.25", "3,75 + 2,50 = 6,25"),
        ("2.5+?.?5=6.25", "2.5+4.75=6.25"),
        ("2.5+?.?5=6.25", "2.55+3.75=6.25"),
        ("2.5+?.?5=6.25", "25+375=625"),
        ("7-?.?=4.?", "7-2.6=4.5"),
        ("1.23?+?.111=3.345", "1,234+2,111=3,345"),
        ("ABCD*4=DCBA", "2168*4=8612"),
        ("ABCD*4=DCBA", "2178*3=8712"),
        ("AB*CD=EFG", "12*34=567"),
        ("A^B=CD", "2^5=34"),
        ("4?7+?8?=1?23", "437+686=1223"),
        ("TO+GO=OUT; base 6", "21+81=102"),
        ("TO+GO=OUT; base 6", "21+31=102"),
        ("AB*CD=????; rows ???, ??", "23*45=1035"),
        ("AB*CD=????; rows ???, ??", "23*45=1045; rows 125, 92"),
    ] {
        told += &format!("{puzzle}  <-  {written:?}\n");
        for lang in [Lang::En, Lang::Fr] {
            told += &format!("    {}\n", verdict(puzzle, written, lang));
        }
    }
    insta::assert_snapshot!(told);
}

#[test]
fn an_answer_is_right_however_a_pupil_sets_it_out() {
    for (puzzle, written) in [
        ("TWO+TWO=FOUR", "1468 = 734 + 734"),
        ("TWO+TWO=FOUR", "734+734=1468."),
        ("TWO+TWO=FOUR", "T=7 W=3 O=4 F=1 U=6 R=8"),
        ("TWO+TWO=FOUR", "t = 7, w = 3, o = 4, f = 1, u = 6 et r = 8"),
        ("TWO+TWO=FOUR", "TWO=734\nFOUR=1468"),
        ("TWO+TWO=FOUR; T=7", "W=3 O=4 F=1 U=6 R=8"),
        ("SEND+MORE=MONEY", "1085+9567=10652"),
        ("SEND+MORE=MONEY", "10652 = 1085 + 9567"),
        ("SEND+MORE=MONEY", " 1 11\n  9567\n+ 1085\n------\n 10652"),
        ("FORTY+TEN+TEN=SIXTY", "850+29786+850=31486"),
        ("ABCD*4=DCBA", "4 × 2178 = 8712"),
        ("AB+CD=EF; A<C", "35+12=47"),
        ("4?7+?8?=1?23", "a=3 b=6 c=6 d=1"),
        ("🍎🍐+🍐=🍐🍎", "🍎=8 🍐=9"),
    ] {
        let (_, verdict) = judge(&read(puzzle).unwrap(), written, None);
        assert!(matches!(verdict, Verdict::Solved), "{puzzle} <- {written}: {verdict:?}");
    }
    let (_, verdict) = judge(&read("AB-CD=EF").unwrap(), "12-47=35", None);
    assert!(matches!(verdict, Verdict::Flaw(_)));
}

#[test]
fn the_value_asked_for_is_marked_with_or_without_its_calculation() {
    let puzzle = read("TWO+TWO=FOUR; T=7; O even; find W+U").unwrap();
    let truth = Truth { solution: None, values: vec!["9".into()] };
    let marked = |written| format!("{:?}", judge(&puzzle, written, Some(&truth)).1);
    for written in ["9", "w + u = 9", "W=3, U=6"] {
        assert_eq!(marked(written), r#"RightValue("9", 1)"#, "{written}");
    }
    assert_eq!(marked("W+U = 10"), r#"WrongValue("10")"#);
    assert_eq!(marked("734+734=1468, so W+U = 9"), "Solved");
    assert_eq!(marked("734+734=1468\nW+U=8"), r#"Miscalculated("8")"#);
    assert!(matches!(judge(&puzzle, "9", None).1, Verdict::Unsettled));
}

#[test]
fn a_full_attempt_has_a_flaw_exactly_when_it_is_no_solution() {
    let mut random = Random::new(1);
    for kind in KINDS.into_iter().cycle().take(400) {
        let (text, puzzle) = samples::puzzle(&mut random, kind);
        let mut attempt = Attempt::new(&puzzle);
        for unknown in 0..puzzle.unknowns.len() {
            attempt.write(unknown, random.below(puzzle.base.into()) as u8);
        }
        let flaw = flaws::first(&puzzle, &attempt);
        assert_eq!(flaw.is_none(), attempt.is_valid(&puzzle), "{text}: {attempt:?}");
    }
}

#[test]
fn no_part_of_a_solution_has_a_flaw_and_the_whole_reads_back() {
    let (mut random, mut solved) = (Random::new(2), 0);
    for kind in KINDS.into_iter().cycle().take(400) {
        let (text, puzzle) = samples::puzzle(&mut random, kind);
        let found = crate::cryptarithm::search::find(&puzzle, &puzzle.domains(), 1, 1_000_000);
        let Some(solution) = found.solutions.first() else { continue };
        solved += 1;
        let mut attempt = Attempt::new(&puzzle);
        attempt.carries =
            crate::cryptarithm::layout::layout(&puzzle, Lang::En, None).carries(&puzzle, solution);
        let mut order: Vec<usize> = (0..solution.len()).collect();
        random.shuffle(&mut order);
        for unknown in order {
            attempt.write(unknown, solution[unknown]);
            assert!(flaws::first(&puzzle, &attempt).is_none(), "{text}: {attempt:?}");
        }
        // The digit of a letter that only a condition has would go unread.
        let shown = Vec::from_iter(puzzle.unknowns_in(&puzzle.calculation_words()));
        if (0..solution.len()).any(|unknown| !shown.contains(&unknown)) {
            continue;
        }
        let written = write_solution(&puzzle, solution);
        let read_back =
            answer::read(&puzzle, &written, |it| crate::reader::read_calculation(it).ok());
        let read_back = read_back.unwrap_or_else(|misfit| panic!("{text}: {written}: {misfit:?}"));
        assert_eq!(read_back.attempt.first_unlike(solution), None, "{text}: {written}");
    }
    assert!(solved > 100);
}
