//! The reasoning from end to end: its size, its wording, and its agreement with the search.

use super::{Reasoning, reason};
use crate::{
    cryptarithm::{
        check::check,
        derive::grade,
        notation,
        proof::{Argument, in_order},
        search::{self, samples},
        words::steps::explanation,
    },
    explanation::{Ending, Explanation, Grade, Scene, Step, word_count},
    language::Lang,
    markup,
    random::Random,
};

fn reasoning_from(text: &str, known: Vec<(usize, u8)>) -> Reasoning {
    let mut work = reason(notation::read(text).unwrap(), known, Lang::En).unwrap();
    std::iter::repeat_with(|| work.resume()).flatten().next().unwrap()
}

pub fn reasoning(text: &str) -> Reasoning {
    reasoning_from(text, Vec::new())
}

fn worded(Reasoning { subject, proof }: &Reasoning, lang: Lang) -> Explanation {
    explanation(subject, proof, grade(proof), lang)
}

fn outline(steps: &[Step], indent: &str) -> String {
    let case = |case: &crate::explanation::Case| {
        format!(
            "{indent}  {}\n{}",
            markup::plain(&case.text),
            outline(&case.steps, &format!("{indent}    "))
        )
    };
    steps
        .iter()
        .map(|step| {
            format!(
                "{indent}- {}\n{}",
                markup::plain(&step.text),
                step.cases.iter().map(case).collect::<String>()
            )
        })
        .collect()
}

#[test]
fn the_classics_read_as_they_did() {
    let classics = [
        "SEND+MORE=MONEY",
        "EAT+THAT=APPLE",
        "DONALD+GERALD=ROBERT; D=5",
        "FORTY+TEN+TEN=SIXTY",
        "NEUF+UN+UN=ONZE",
        "BASE+BALL=GAMES",
        "ONE+TWO+FIVE=EIGHT",
        "HOMME+FEMME=PARITE",
        "LESS+MONEY=SPEND",
        "ABC+DEF=GH",
        "ABCDEF+GHIJK=LMNOPQ",
        "ABCDE*4=EDCBA",
        "82?+1?9+1?64=1??9",
        "ABC+DEF+GHI=123J; find J",
        "TWO+TWO=FOUR; max FOUR",
        "ABC*DEC=AFAGCH; rows FGH, IAC, ACAE",
        "IN*IVE=OLIM; rows KM, GO, IN",
        "XX+YY+ZZ=XYZ",
        "LACKING/COOK=KID; rows LONGD, OKALN, OOADN, LGABG, LGCKK, LDA",
        "NINE-TEN=TWO; NINE-ONE=ALL",
    ]
    .map(|text| (text, reasoning(text)));
    for lang in [Lang::En, Lang::Fr] {
        let told = classics.iter().map(|(text, reasoning)| {
            format!("# {text}\n{}\n", outline(&worded(reasoning, lang).steps, ""))
        });
        insta::assert_snapshot!(format!("classics_{}", lang.tag()), told.collect::<String>());
    }
}

#[test]
fn published_puzzles_are_explained_within_so_many_steps_and_branches() {
    let bounds = [
        ("SEND+MORE=MONEY", 12, 1),
        ("EAT+THAT=APPLE", 7, 1),
        ("DONALD+GERALD=ROBERT; D=5", 12, 1),
        ("FORTY+TEN+TEN=SIXTY", 14, 3),
        ("NEUF+UN+UN=ONZE", 12, 2),
        ("BASE+BALL=GAMES", 14, 3),
        ("ONE+TWO+FIVE=EIGHT", 20, 4),
        ("HOMME+FEMME=PARITE", 30, 8),
        ("TWO+TWO=FOUR", 30, 10),
        ("CROSS+ROADS=DANGER", 32, 9),
        ("DONALD+GERALD=ROBERT", 36, 9),
        ("AMOUR+HAINE=NÉANT", 150, 40),
        ("LESS+MONEY=SPEND", 8, 2),
        ("ABC+DEF=GH", 2, 1),
        ("ABCDEF+GHIJK=LMNOPQ", 1, 1),
        ("ANTE-ETNA=NEAT", 20, 5),
        ("ABCDE*4=EDCBA", 10, 2),
        ("1A*A=9A", 4, 1),
        ("82?+1?9+1?64=1??9", 6, 1),
        ("ABC+DEF+GHI=123J; find J", 4, 1),
        ("TWO+TWO=FOUR; T=7; O even; find W", 7, 1),
        ("ABC*DEC=AFAGCH; rows FGH, IAC, ACAE", 30, 8),
        ("LACKING/COOK=KID; rows LONGD, OKALN, OOADN, LGABG, LGCKK, LDA", 20, 4),
        ("NINE-TEN=TWO; NINE-ONE=ALL", 20, 4),
    ];
    for (text, most_steps, most_branches) in bounds {
        let proof = assert_sound(text).proof;
        let size = (in_order(&proof.steps).len(), proof.branches());
        assert!(
            proof.is_complete() && size.0 <= most_steps && size.1 <= most_branches,
            "{text}: {size:?}"
        );
    }
}

/// Checks all that holds of any explanation.
fn assert_sound(text: &str) -> Reasoning {
    let reasoning = reasoning(text);
    let (puzzle, proof) = (&reasoning.subject.puzzle, &reasoning.proof);
    assert_eq!(check(&reasoning.subject, proof), Ok(()), "{text}");
    let found = search::find(puzzle, &puzzle.domains(), 5000, 1 << 28);
    let steps = in_order(&proof.steps);
    if proof.is_complete() && found.complete && puzzle.find.is_none() && puzzle.extreme.is_none() {
        let shown: Vec<&Vec<u8>> =
            steps.iter().flat_map(|step| step.argument.solutions()).collect();
        let claimed = match proof.steps.last().unwrap().argument {
            Argument::Summary { solutions } => solutions as usize,
            _ => shown.len(),
        };
        assert_eq!(claimed, found.solutions.len(), "{text}");
        assert!(shown.iter().all(|digits| found.solutions.contains(digits)), "{text}");
    }
    let names = puzzle.names();
    for (lang, most_words) in [(Lang::En, 45), (Lang::Fr, 55)] {
        let told = worded(&reasoning, lang);
        for (index, step) in told.in_order().into_iter().enumerate() {
            let plain = markup::plain(&step.text);
            assert!((1..=most_words).contains(&word_count(&plain)), "{text}: {plain}");
            assert!(
                !plain.contains(['`', '*', '{']) && !plain.contains("  ") && !plain.contains(" ."),
                "{text}: {plain}"
            );
            assert!(
                step.cases.iter().all(|case| word_count(&case.text) <= 20),
                "{text}: {:?}",
                step.cases[0].text
            );
            assert!(step.uses.iter().all(|&used| (used as usize) < index), "{text}: {plain}");
        }
        for (key, digits) in told.steps.iter().flat_map(|step| &step.digits) {
            let letter = names.iter().position(|name| name == key).unwrap();
            assert!(
                found.solutions.iter().all(|solution| digits.contains(&solution[letter])),
                "{text}: {key} is not just {digits:?}"
            );
        }
    }
    reasoning
}

/// `REASONING_PUZZLES=100000` makes this the long campaign.
#[test]
fn random_puzzles_of_every_kind_agree_with_the_search() {
    let count = std::env::var("REASONING_PUZZLES").map_or(240, |count| count.parse().unwrap());
    let (mut random, mut complete, mut failed) = (Random::new(3), 0, Vec::new());
    for kind in samples::KINDS.into_iter().cycle().take(count) {
        let (text, _) = samples::puzzle(&mut random, kind);
        match std::panic::catch_unwind(|| assert_sound(&text).proof.is_complete()) {
            Ok(is_complete) => complete += usize::from(is_complete),
            Err(_) => failed.push(text),
        }
    }
    assert_eq!(failed, [""; 0]);
    assert!(complete > count / 2, "{complete} of {count} were explained completely");
}

/// A true sum, with a letter for each digit.
fn random_addition(random: &mut Random, count: usize) -> String {
    let mut letters: Vec<char> = ('A'..='J').collect();
    random.shuffle(&mut letters);
    let terms: Vec<usize> = (0..count).map(|_| 1000 + random.below(900_000)).collect();
    let spell = |number: &usize| {
        number
            .to_string()
            .bytes()
            .map(|digit| letters[usize::from(digit - b'0')])
            .collect::<String>()
    };
    format!(
        "{}={}",
        terms.iter().map(spell).collect::<Vec<_>>().join("+"),
        spell(&terms.iter().sum())
    )
}

#[test]
fn random_additions_of_real_size_are_explained_completely() {
    let count =
        std::env::var("REASONING_PUZZLES").map_or(12, |count| count.parse::<usize>().unwrap() / 20);
    let mut random = Random::new(5);
    for _ in 0..count {
        let terms = 2 + random.below(3);
        let text = random_addition(&mut random, terms);
        let puzzle = notation::read(&text).unwrap();
        assert_eq!(
            assert_sound(&text).proof.is_complete(),
            search::find(&puzzle, &puzzle.domains(), 200, 1 << 28).solutions.len() < 200,
            "{text}"
        );
    }
}

#[test]
fn clauses_that_contradict_many_carries_at_once_are_explained() {
    let text = "B+BB?+BABA+A=BAA??; BBAA+B+BBAA+A+BAA+A+B+BABA+BAB=BABBAB; base 2; no carry";
    assert!(assert_sound(text).proof.is_complete());
}

#[test]
fn steps_stay_short_among_several_operations_in_another_base() {
    for text in [
        "C×ABB=GCAF; rows FF, FE, GG; base 7",
        "BD×DB=GBEA; rows GAA, GEF; base 7",
        "EE+EGCA=EGDG; GACC-A=GABG; base 7",
        "AACA×CFF=FCFCBDA; rows AACA, AACA, FBCEA; base 6",
        "A0×22A=?4410; base 8",
        "EDAE×E=CDFCE; base 6",
    ] {
        assert!(assert_sound(text).proof.is_complete(), "{text}");
    }
}

#[test]
fn a_sum_of_many_terms_is_explained_in_short_steps() {
    let mut random = Random::new(8);
    for _ in 0..3 {
        assert!(assert_sound(&random_addition(&mut random, 14)).proof.is_complete());
    }
}

#[test]
fn hundreds_of_solutions_are_left_to_the_search_after_what_they_share() {
    let told = worded(&reasoning("ABC+DEF+GHI=123J"), Lang::En);
    assert!(!told.is_complete() && told.grade.is_none());
    assert_eq!(told.in_order().last().unwrap().ending, Some(Ending::LeftToSearch));
    assert!(told.steps.iter().any(|step| step.digits == [("J".to_string(), vec![6])]));
}

#[test]
fn sentences_say_what_the_reader_sees() {
    for (text, sentence) in [
        ("3?*?=2?6", "Hundreds: there is nothing else to add, so the carry is 2."),
        ("TWO+TWO=FOUR; T=7; O even", "As O is even, only 7 + 7 + 0 = 14 fits."),
        ("TWO*TWO=THREE", "If T were 4 or more, TWO × TWO would be at least 400 × 400 = 160000."),
        ("AB%C=D; AB//C=E; AB>60", "AB would be at most 59. That is too small."),
    ] {
        let told = outline(&worded(&reasoning(text), Lang::En).steps, "");
        assert!(told.contains(sentence), "{told}");
    }
}

#[test]
fn cases_that_are_too_large_to_check_are_not_opened() {
    assert_eq!(reasoning("9^9^9^9=A").proof.branches(), 1);
}

#[test]
fn a_hint_starts_from_what_the_player_has() {
    // S, E, N, D, M, O and R are filled in, and only Y is missing.
    let told = worded(
        &reasoning_from("SEND+MORE=MONEY", (0..).zip([9, 5, 6, 7, 1, 0, 8]).collect()),
        Lang::En,
    );
    assert_eq!(told.steps[0].digits, [("Y".to_string(), vec![2])]);
    assert_eq!(told.steps.len(), 2);
}

#[test]
fn the_first_scene_gives_nothing_away_and_the_last_shows_every_carry() {
    let told = worded(&reasoning("SEND+MORE=MONEY"), Lang::En);
    let (Scene::Cryptarithm(start), Scene::Cryptarithm(end)) =
        (&told.start, &told.steps.last().unwrap().scene)
    else {
        panic!()
    };
    assert!(start.carries.is_empty() && start.candidates.iter().all(|digits| digits.len() >= 9));
    assert_eq!(
        end.carries.iter().map(|carry| (carry.place, carry.value)).collect::<Vec<_>>(),
        [(1, 1), (2, 1), (3, 0), (4, 1)]
    );
}

#[test]
fn grades_rise_with_the_reasoning_needed() {
    let grades = ["EAT+THAT=APPLE", "SEND+MORE=MONEY", "HOMME+FEMME=PARITE", "AMOUR+HAINE=NEANT"]
        .map(|text| grade(&reasoning(text).proof));
    assert_eq!(grades, [Grade::Easy, Grade::Medium, Grade::Hard, Grade::Expert].map(Some));
}

#[test]
fn a_sum_that_is_true_in_words_is_pointed_out() {
    let remarks = |text| worded(&reasoning(text), Lang::En).remarks;
    assert!(remarks("NEUF+UN+UN=ONZE")[0].contains("9 + 1 + 1 = 11"));
    assert!(remarks("FORTY+TEN+TEN=SIXTY")[0].contains("40 + 10 + 10 = 60"));
    assert!(remarks("ONE+ONE=TEN").is_empty());
}
