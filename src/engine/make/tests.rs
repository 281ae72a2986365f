use super::*;
use crate::{
    cryptarithm::{generate::themes, notation, search, words::numerals},
    engine,
};

const GREEK: &str = "alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi \
                     omicron pi rho sigma tau upsilon phi chi psi omega";

#[derive(Debug, Default, PartialEq)]
struct Made {
    puzzles: Vec<String>,
    grades: Vec<Option<Grade>>,
    notes: String,
}

/// Every puzzle that comes out is checked to have exactly one solution.
fn make(task: Task, lang: Lang) -> Made {
    let is_square = matches!(task.kind, Kind::Square(_));
    let (mut job, mut events, mut made) = (start(task, lang).unwrap(), Vec::new(), Made::default());
    while job.advance(&mut events) == Status::Working {}
    for event in events {
        match event {
            engine::Event::Make(Event::Made(text, grade)) => {
                assert!(is_square || solutions(&text).len() == 1, "{text}");
                made.puzzles.push(text);
                made.grades.push(grade);
            }
            engine::Event::Make(Event::Graded(rank, grade, _)) => {
                made.grades[rank as usize] = Some(grade)
            }
            engine::Event::Make(Event::Note(note)) => made.notes += &note,
            engine::Event::Make(Event::Columns(_)) => {}
            other => panic!("{other:?}"),
        }
    }
    made
}

fn solutions(text: &str) -> Vec<Vec<u8>> {
    let puzzle = notation::read(text).unwrap();
    search::find(&puzzle, &puzzle.domains(), usize::MAX, u64::MAX).solutions
}

fn on(kind: Kind, text: &str) -> Task {
    Task { text: text.into(), ..Task::batch(kind, Grade::Easy, u32::MAX, 0) }
}

#[test]
fn the_greek_alphabet_gives_its_published_counts() {
    let count =
        |terms| make(Task { terms: [terms; 2], ..on(Kind::Words, GREEK) }, Lang::En).puzzles.len();
    assert_eq!([2, 3, 4, 5, 6].map(count), [4, 38, 128, 207, 184]);
}

#[test]
fn the_method_of_columns_makes_the_same_puzzles() {
    let by = |method| make(Task { method, ..on(Kind::Words, GREEK) }, Lang::En);
    assert_eq!(by(Method::Columns), by(Method::Fast));
}

#[test]
fn a_fixed_result_need_not_be_in_the_list() {
    let task = Task { result: "money".into(), graded: true, ..on(Kind::Words, "send, more\nless") };
    let made = make(task, Lang::En);
    assert!(made.puzzles.contains(&"SEND+MORE=MONEY".into()), "{made:?}");
    assert!(made.puzzles.iter().all(|text| text.ends_with("=MONEY")));
    assert!(made.grades.iter().all(Option::is_some));
}

#[test]
fn unusable_words_are_listed_and_an_empty_result_is_explained() {
    let list = "Zoé zoe R2D2 Jean-Luc a+b a? x abcdefghijk aaaaaaaaaaaaaaaaa cd";
    assert_eq!(
        make(on(Kind::Words, list), Lang::En).notes,
        "Made into one word: Jean-Luc (JEANLUC)\
         Not used (not only letters): R2D2, a+b, a?\
         Not used (more than ten different letters): abcdefghijk\
         Not used (more than 16 letters): aaaaaaaaaaaaaaaaa\
         Not used (already in the list): ZOE\
         No addition has exactly one solution (with none: 0; with several: 1). Try more words, or more terms."
    );
    assert!(make(on(Kind::Words, "one two"), Lang::En).notes.contains("at least 3 usable words"));
    assert!(
        make(on(Kind::Words, "abcd efgh ijkl"), Lang::Fr).notes.contains("plus de dix lettres")
    );
}

#[test]
fn the_header_of_an_export_is_set_aside_and_is_in_no_puzzle() {
    let made = make(on(Kind::Words, "NOM;Prénom\nMOREAU;Marie\nA;Send\nB;More\nC;Money"), Lang::En);
    assert_eq!(made.puzzles, ["SEND+MORE=MONEY"]);
    assert_eq!(made.notes, "Set aside as a header: NOM;PrénomColumn used: Prénom");
}

#[test]
fn bad_requests_are_refused() {
    let kind = |task| start(task, Lang::En).err().unwrap().kind;
    assert_eq!(kind(Task { terms: [3, 2], ..on(Kind::Words, GREEK) }), "bad-terms");
    assert_eq!(kind(Task { terms: [1, 2], ..on(Kind::Words, GREEK) }), "bad-terms");
    assert_eq!(kind(Task { result: "4U".into(), ..on(Kind::Words, GREEK) }), "bad-result");
    assert_eq!(kind(on(Kind::Words, &"a ".repeat(500_001))), "too-many-words");
}

#[test]
fn a_long_list_gives_its_first_puzzle_within_a_few_slices() {
    let mut random = crate::random::Random::new(1);
    let mut word = || -> String {
        (0..4 + random.below(5))
            .map(|_| char::from(b"eeeaaiiootnsrhldcumfpgwybvk"[random.below(27)]))
            .collect()
    };
    let list = (0..5000).map(|_| word()).collect::<Vec<_>>().join(" ");
    let (mut job, mut events) = (start(on(Kind::Words, &list), Lang::En).unwrap(), Vec::new());
    let is_puzzle = |event: &engine::Event| matches!(event, engine::Event::Make(Event::Made(..)));
    assert!(
        (0..60)
            .any(|_| job.advance(&mut events) == Status::Working && events.iter().any(is_puzzle))
    );
}

#[test]
fn every_theme_has_usable_words_and_gives_puzzles() {
    for lang in [Lang::En, Lang::Fr] {
        for themes::Theme { name, words } in themes::all(lang) {
            let made = make(on(Kind::Words, words), lang);
            assert!(made.puzzles.len() >= 10 && made.notes.is_empty(), "{name}: {made:?}");
        }
    }
}

#[test]
fn sums_true_in_words_are_true_in_words() {
    for (lang, known) in [(Lang::En, "FORTY+TEN+TEN=SIXTY"), (Lang::Fr, "VINGT+CINQ+CINQ=TRENTE")] {
        let puzzles = make(on(Kind::TrueInWords, ""), lang).puzzles;
        assert!(puzzles.contains(&known.into()), "{puzzles:?}");
        assert!(
            puzzles
                .iter()
                .all(|text| numerals::true_in_words(&notation::read(text).unwrap()).is_some())
        );
    }
}

#[test]
fn the_givens_that_make_a_puzzle_unique_are_the_fewest() {
    for (text, fewest) in [
        ("TWO+TWO=FOUR", 1),
        ("ONE+TWO+FIVE=EIGHT", 2),
        ("4?6+2?3=?1?", 1),
        ("AB+C=DE; base 12", 2),
    ] {
        let made = make(on(Kind::Givens, text), Lang::En);
        assert!(!made.puzzles.is_empty(), "{text}");
        assert!(
            made.notes.starts_with(
                &["One given".into(), format!("It takes {fewest}")][fewest.min(2) - 1]
            ),
            "{made:?}"
        );
    }
    let made = make(on(Kind::Givens, "ABCDEFGHIJ=ABCDEFGHIJ"), Lang::En);
    assert!(made.notes.starts_with("These") && !made.puzzles.is_empty(), "{made:?}");
    assert!(make(on(Kind::Givens, "AA+BB=AA"), Lang::En).notes.contains("no solution"));
}

#[test]
fn a_given_makes_a_hard_puzzle_easier() {
    let made = make(on(Kind::Givens, "DONALD+GERALD=ROBERT"), Lang::En);
    assert!(made.notes.contains("easier") && made.grades.is_sorted(), "{made:?}");
    assert!(
        made.grades[0] < make(on(Kind::Words, "donald gerald robert").graded(), Lang::En).grades[0]
    );
}

impl Task {
    fn graded(self) -> Self {
        Self { graded: true, ..self }
    }
}

#[test]
fn a_seed_gives_the_same_different_puzzles_at_each_level() {
    let square = Kind::Square(square::generate::Kind::ALL[0]);
    for (kind, level) in [Kind::MissingDigits, square, Kind::Letters]
        .into_iter()
        .flat_map(|k| LEVELS.map(|l| (k, l)))
    {
        let batch = |seed| make(Task::batch(kind, level, 2, seed), Lang::Fr);
        let first = batch(1);
        assert_eq!(first.grades, [Some(level); 2], "{kind:?}: {first:?}");
        assert_ne!(first.puzzles[0], first.puzzles[1]);
        if level == Grade::Medium {
            assert_eq!(batch(1), first);
            assert_ne!(batch(2), first);
        }
    }
}
