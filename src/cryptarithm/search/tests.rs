use super::{
    samples::{self, KINDS},
    *,
};
use crate::{cryptarithm::notation, random::Random};

fn read(text: &str) -> Cryptarithm {
    notation::read(text).unwrap_or_else(|error| panic!("{text}: {error:?}"))
}

/// Runs a search to its end in slices of this much fuel, listing at most `listed` solutions.
fn run(puzzle: &Cryptarithm, method: Method, slice: i64, listed: usize) -> (Vec<Vec<u8>>, Search) {
    let mut search = Search::new(puzzle, &puzzle.domains(), method);
    let mut solutions = Vec::new();
    loop {
        if solutions.len() == listed {
            search.only_count();
        }
        match search.next(puzzle, &mut { slice }) {
            Halt::Solution => solutions.push(search.digits().to_vec()),
            Halt::OutOfFuel => {}
            Halt::Finished => return (solutions, search),
        }
    }
}

fn counted(text: &str) -> Search {
    run(&read(text), Method::Fast, SLICE, 0).1
}

/// `RETENUE_CAMPAIGN=100000` makes this the long campaign, and `RETENUE_SEED` moves it.
#[test]
fn every_method_agrees_with_brute_force_whatever_the_slices() {
    let setting = |name| std::env::var(name).ok().map(|value| value.parse::<u64>().unwrap());
    let (first, puzzles) =
        (setting("RETENUE_SEED").unwrap_or(0), setting("RETENUE_CAMPAIGN").unwrap_or(400));
    let (mut judged, mut solvable) = (0, 0);
    for seed in first..first + puzzles {
        let mut random = Random::new(seed);
        let (text, puzzle) = samples::puzzle(&mut random, KINDS[seed as usize % KINDS.len()]);
        let Some(expected) = samples::brute_force(&puzzle) else { continue };
        judged += 1;
        solvable += u64::from(!expected.is_empty());
        let others = [Method::Columns, Method::Permutations].into_iter();
        for method in others.filter(|_| Method::Columns.suits(&puzzle)).chain([Method::Fast]) {
            let (mut solutions, whole) = run(&puzzle, method, i64::MAX / 2, usize::MAX);
            if method == Method::Fast {
                let (same, sliced) = run(&puzzle, method, 1 + random.below(40) as i64, usize::MAX);
                assert_eq!((&same, sliced.nodes()), (&solutions, whole.nodes()), "{text}");
            }
            solutions.sort();
            assert_eq!(solutions, expected, "{method:?} on {text}");
            assert_eq!(whole.limit(), None, "{text}");
        }
        let (_, search) = run(&puzzle, Method::Fast, 1 + random.below(400) as i64, random.below(3));
        assert_eq!(search.count(), expected.len() as u64, "counting {text}");
    }
    println!("{judged} puzzles judged, {solvable} with a solution");
    assert!(judged * 10 > puzzles * 9 && solvable * 3 > puzzles, "the samples have become trivial");
}

/// How many solutions the fast method finds, which must be those of the other.
fn agreed_solutions(text: &str, other: Method) -> usize {
    let [fast, other] = [Method::Fast, other].map(|method| {
        let mut solutions = run(&read(text), method, SLICE, usize::MAX).0;
        solutions.sort();
        solutions
    });
    assert_eq!(fast, other, "{text}");
    fast.len()
}

/// Sums too large for brute force, whose busy levels fill many blocks.
#[test]
fn weights_agree_with_columns_on_sums_that_use_nearly_every_digit() {
    let mut solvable = 0;
    for seed in 0..150 {
        let mut random = Random::new(seed);
        let (base, places) = (7 + random.below(5), 4 + random.below(3));
        let (letters, terms) = (base - random.below(3), 2 + random.below(4));
        let mut word = |places| -> String {
            (0..places).map(|_| char::from(b'A' + random.below(letters) as u8)).collect()
        };
        let terms: Vec<_> = (0..terms).map(|term| word(places - term % 3)).collect();
        let text = format!("{}={}; base {base}", terms.join("+"), word(places));
        solvable += usize::from(agreed_solutions(&text, Method::Columns) > 0);
    }
    assert!(solvable > 30, "only {solvable} of the samples have a solution");
}

#[test]
fn published_puzzles_have_their_counts() {
    for (text, count) in [
        ("SEND+MORE=MONEY", 1),
        ("AMOUR+HAINE=NEANT", 28),
        ("SEND+MORE=MONEY; base 16", 28),
        ("SEND+MORE=MONEY; leading zeros", 25),
        ("ABCDEF+GHIJK=LMNOPQ", 0),
        ("ABC+DEF+GHI=123J", 1296),
        ("CINQ*SIX=TRENTE", 1),
        ("AB²+CD²=EF²", 10),
        ("A/BC+D/EF+G/HI=1; no zero", 6),
        ("AB%C=D; AB//C=E; AB>60", 20),
        ("A!+B!+C!=ABC", 1),
        ("ATOM^(1/2)=A+TO+M", 2),
        ("sqrt(ABCD)=AB+CD", 1),
        ("∛ABC=D", 1),
        ("A*√BC=0", 72),
        ("???+???=???; digits 1..9; each digit once", 336),
        ("??4+28?=????; each digit once", 1),
        ("21y5 multiple of 9", 1),
        ("31x5 divisible by 3", 4),
        ("TWO+TWO=FOUR; W not prime", 3),
        ("SQUARE cube; CUBE square", 1),
        ("4?7+?8?=1?23; b=7", 1),
        ("AB+CD=EF; no carry; digits 1..7", 24),
        ("???*??=?????; rows ????, ????; digits 2,3,5,7", 1),
    ] {
        assert_eq!(counted(text).count(), count, "{text}");
    }
}

#[test]
fn skeleton_divisions_take_few_nodes() {
    for text in [
        "????A??/?A?=??A?; rows ??AA, ???A, ??A, ????, ?A??, ????, ????, 0; blanks unlike letters",
        "??7???????/????7?=??7??; rows ??????, ?????7?, ???????, ?7????, ?7????, ???????, ????7??, ??????, ??????, 0",
    ] {
        let search = counted(text);
        assert_eq!(search.count(), 1, "{text}");
        assert!(search.nodes() < 300_000, "{} nodes for {text}", search.nodes());
    }
}

#[test]
fn free_and_interchangeable_unknowns_are_counted_without_a_visit_each() {
    // Pairs of five-digit numbers, less the 1 + 2 + … + 80,000 whose sum stays below 100,000.
    let pairs = 90_000 * 90_000 - 80_000 * 80_001 / 2;
    for (text, count) in [("ABCDEFGHIJ=ABCDEFGHIJ", 3_265_920), ("?????+?????=??????", pairs)] {
        let search = counted(text);
        assert_eq!(search.count(), count, "{text}");
        assert!(search.nodes() < count / 100, "{} nodes for {text}", search.nodes());
    }
    let puzzle = read("AB+CD+EF+GH=IJK; base 12");
    let [counted, listed] = [0, usize::MAX].map(|most| run(&puzzle, Method::Fast, SLICE, most).1);
    assert_eq!(counted.count(), listed.count());
    assert!(counted.nodes() < counted.count(), "{} nodes for {}", counted.nodes(), counted.count());
}

#[test]
fn a_given_digit_keeps_a_sum_on_the_path_of_weights() {
    for text in
        ["DONALD+GERALD=ROBERT; D=5", "HOMME+FEMME=PARITE; PAIR even", "SEND+MORE=MONEY; M<S"]
    {
        let puzzle = read(text);
        let conditions = Conditions::of(&puzzle, &puzzle.domains()).unwrap();
        let mut digits = vec![0; puzzle.unknowns.len()];
        assert!(weighted::Weighted::new(&puzzle, &conditions, &mut digits).is_some(), "{text}");
    }
}

#[test]
fn hundreds_of_blanks_are_filled_column_by_column() {
    let text = format!("{}+{}={}", "?7".repeat(100), "2?".repeat(100), "61".repeat(100));
    let search = counted(&text);
    assert_eq!(search.count(), 1);
    assert!(search.nodes() < 1000);
}

#[test]
fn a_long_power_is_matched_past_the_precision_of_intervals() {
    // 2^97, 2^98 and 2^99 have thirty digits.
    assert_eq!(counted(&format!("2^AB={}; repeats", "?".repeat(30))).count(), 3);
}

#[test]
fn a_limit_never_reads_as_no_solution() {
    assert_eq!(counted("A^(9^9)=B^(9^9); no zero").limit(), Some(Limit::Value));
    let puzzle = read("A^(9^9)=B^(9^9); no zero");
    assert!(!find(&puzzle, &puzzle.domains(), 5, u64::MAX).complete);
    assert_eq!(counted(&format!("{0}+{0}={0}", "?".repeat(30))).limit(), Some(Limit::Count));
}

#[test]
fn find_says_when_it_has_not_seen_everything() {
    let puzzle = read("TWO+TWO=FOUR");
    let found = |most, work| {
        let Found { solutions, complete } = find(&puzzle, &puzzle.domains(), most, work);
        (solutions.len(), complete)
    };
    assert_eq!(
        [found(7, 1 << 20), found(6, 1 << 20), found(7, 1)],
        [(7, true), (6, false), (0, false)]
    );
}

#[test]
fn exchanging_interchangeable_letters_gives_another_solution() {
    let groups = |puzzle: &Cryptarithm| interchangeable(puzzle, &puzzle.domains());
    assert_eq!(groups(&read("ONE+TWO+FIVE=EIGHT")), [[1, 4, 7]]);
    assert!(groups(&read("HOMME+FEMME=PARITE; H<F")).is_empty());
    let mut exchanges = 0;
    for seed in 0..300 {
        let (text, puzzle) = samples::puzzle(&mut Random::new(seed), KINDS[seed as usize % 4]);
        let solutions = find(&puzzle, &puzzle.domains(), 20, u64::MAX).solutions;
        for group in groups(&puzzle) {
            for mut solution in solutions.clone() {
                solution.swap(group[0], group[group.len() - 1]);
                assert_eq!(puzzle.verify(&solution), Ok(()), "{text}");
                exchanges += 1;
            }
        }
    }
    assert!(exchanges > 0);
}

#[test]
fn relations_too_large_to_expand_are_still_solved_exactly() {
    let ones = "1".repeat(39);
    let long = format!("A{ones}×B{ones}>0; A{ones}×B{ones}=B{ones}×A{ones}");
    assert_eq!([counted(&long).count(), counted(&(long + "; no carry")).count()], [72, 0]);
    let powers = ["(A+B)^7"; 40].join("+");
    assert_eq!(counted(&format!("{powers}=40×3^7")).count(), 4);
}

/// Short words in small bases, so that many of the puzzles have solutions.
fn check_drawn(seed: u64, draw: impl Fn(&mut dyn FnMut(usize, &str) -> String) -> String) {
    let (mut random, mut solved) = (Random::new(seed), 0);
    for round in 0..1000 {
        let mut side = |most: usize, sign: &str| {
            let word = |random: &mut Random| -> String {
                (0..=random.below(2))
                    .map(|_| char::from(b"ABCDABCD12?"[random.below(11)]))
                    .collect()
            };
            (0..=random.below(most)).map(|_| word(&mut random)).collect::<Vec<_>>().join(sign)
        };
        let rules = ["base 4", "base 5", "base 6; leading zeros", "base 4; repeats"][round % 4];
        let text = format!("{}; {rules}", draw(&mut side));
        let Ok(puzzle) = notation::read(&text) else { continue };
        let Some(mut expected) =
            (puzzle.unknowns.len() <= 5).then(|| samples::brute_force(&puzzle)).flatten()
        else {
            continue;
        };
        let mut found = find(&puzzle, &puzzle.domains(), usize::MAX, u64::MAX).solutions;
        expected.sort();
        found.sort();
        assert_eq!(found, expected, "{text}");
        solved += usize::from(!found.is_empty());
    }
    assert!(solved >= 20, "only {solved} had solutions");
}

#[test]
fn equations_between_products_agree_with_brute_force() {
    check_drawn(1, |side| format!("{} = {}", side(3, " × "), side(3, " × ")));
}

/// With more digits than the last five, and enough letters for those to be tried in every order.
#[test]
fn products_of_nearly_every_digit_agree_with_permutations() {
    let mut solvable = 0;
    for seed in 0..120 {
        let mut random = Random::new(seed);
        let base = 5 + random.below(4);
        let letters = base - random.below(3);
        let mut side = || {
            let word = |random: &mut Random| -> String {
                (0..2 + random.below(2))
                    .map(|_| char::from(b'A' + random.below(letters) as u8))
                    .collect()
            };
            (0..2 + random.below(2)).map(|_| word(&mut random)).collect::<Vec<_>>().join(" × ")
        };
        let text = format!("{} = {}; base {base}; leading zeros", side(), side());
        solvable += usize::from(agreed_solutions(&text, Method::Permutations) > 0);
    }
    assert!(solvable > 10, "only {solvable} of the samples have a solution");
}

/// The sieve sees only the leading bits of weights, so these are far apart, or nearly equal.
#[test]
fn weights_of_any_size_lose_no_solution() {
    for seed in 0..200 {
        let mut random = Random::new(seed);
        let base = [7, 9, 10, 16][seed as usize % 4];
        let (places, used) = (8 + random.below(20), base.min(8) - random.below(2));
        let shared = random.below(places - 3);
        let front: Vec<usize> = (0..shared).map(|_| base - 1 - random.below(used)).collect();
        let terms: Vec<Vec<usize>> = (0..2 + random.below(3))
            .map(|_| {
                (0..places)
                    .map(|at| {
                        front.get(at).copied().unwrap_or_else(|| base - 1 - random.below(used))
                    })
                    .collect()
            })
            .collect();
        let (mut total, mut carry) = (Vec::new(), 0);
        for place in (0..places).rev() {
            carry += terms.iter().map(|term| term[place]).sum::<usize>();
            total.insert(0, carry % base);
            carry /= base;
        }
        total.splice(..0, (carry > 0).then_some(carry));
        let rule = if terms.iter().any(|term| term[0] == 0) { "; leading zeros" } else { "" };
        let spelt = |digits: &Vec<usize>| -> String {
            digits.iter().map(|&digit| char::from(b'A' + digit as u8)).collect()
        };
        let terms: Vec<_> = terms.iter().map(spelt).collect();
        let text = format!("{}={}; base {base}{rule}", terms.join("+"), spelt(&total));
        assert!(agreed_solutions(&text, Method::Columns) > 0, "{text}");
    }
}

#[test]
fn chained_sums_agree_with_brute_force() {
    let equation = |side: &mut dyn FnMut(usize, &str) -> String| {
        format!("{} + {} = {}", side(1, ""), side(2, " + "), side(2, " + ")).replace('?', "A")
    };
    check_drawn(2, |side| format!("{}; {}", equation(side), equation(side)));
}
