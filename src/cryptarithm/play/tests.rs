use super::{Attempt, answer, flaws};
use crate::{
    cryptarithm::{
        notation::{read, write_solution},
        search::samples::{self, KINDS},
        words::faults::Coach,
    },
    language::Lang,
    markup::plain,
    random::Random,
};

fn verdict(puzzle: &str, written: &str, lang: Lang) -> String {
    let puzzle = read(puzzle).unwrap();
    plain(&match answer::read(&puzzle, written) {
        Err(misfit) => Coach::new(&puzzle, &Attempt::new(&puzzle), lang).misfit(&misfit),
        Ok(attempt) => match flaws::first(&puzzle, &attempt) {
            Some((flaw, _)) => Coach::new(&puzzle, &attempt, lang).flaw(&flaw),
            None if attempt.missing() > 0 => Coach::new(&puzzle, &attempt, lang).so_far(),
            None => Coach::new(&puzzle, &attempt, lang).solved(0),
        },
    })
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
        ("TWO+TWO=FOUR; no zero", "765+765=1530"),
        ("TWO+TWO=FOUR; find W+U", "765+765=1530"),
        ("SEND+MORE=MONEY", "9568+1078=10656"),
        ("SEND+MORE=MONEY", "9567+1035=10652"),
        ("AB+CD=EF", "57+64=21"),
        ("AB+CD=EF; no carry", "17+28=45"),
        ("AB-CD=EF", "71-28=53"),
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
        let written = write_solution(&puzzle, solution);
        let read_back = answer::read(&puzzle, &written);
        let read_back = read_back.unwrap_or_else(|misfit| panic!("{text}: {written}: {misfit:?}"));
        assert_eq!(read_back.first_unlike(solution), None, "{text}: {written}");
    }
    assert!(solved > 100);
}
