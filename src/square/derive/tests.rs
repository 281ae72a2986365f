use super::*;
use crate::{
    language::Lang,
    paused::finish,
    random::Random,
    square::{
        check::{self, Rejection},
        proof::{Rule, Tier, cited_givens},
        puzzle::Law,
        search::{Findings, Search},
        testing::{parse, random_puzzle, rounds, solve, text_of},
        words::{self, Wording, tests::assert_reads_well},
    },
};

fn proof(square: &Square) -> Vec<Step> {
    finish(derive(square, finish(Search::example(square)).as_deref())).steps
}

fn check(square: &Square, steps: &[Step]) -> Result<bool, Rejection> {
    check::check(square, &Proof { steps: steps.to_vec(), shortcut: Vec::new() })
}

fn pattern(cells: [i64; 9], pattern: u32) -> Vec<String> {
    (0..9)
        .map(|c| if pattern >> c & 1 == 1 { cells[c].to_string() } else { String::new() })
        .collect()
}

/// The least tier whose rules reach `cell`, when each is applied for as long as it can be.
fn simplest_tier(square: &Square, cell: usize) -> Tier {
    let reaches = |tier: &Tier| {
        let mut known: Vec<bool> = square.givens.iter().map(Option::is_some).collect();
        let mut ties: Vec<_> =
            square.lines().iter().map(|line| [&line[..], &[9]].concat()).collect();
        ties.extend((*tier == Tier::Centre).then(|| vec![4, 9]));
        while let Some(tie) =
            ties.iter().find(|tie| tie.iter().filter(|&&slot| !known[slot]).count() == 1)
        {
            tie.iter().for_each(|&slot| known[slot] = true);
        }
        known[cell]
    };
    [Tier::Lines, Tier::Centre].into_iter().find(reaches).unwrap_or(Tier::Lemmas)
}

#[test]
fn any_determined_cell_of_a_3x3_is_reached_by_the_simplest_rules_that_can() {
    for (givens, clause) in (0..512).flat_map(|givens| [(givens, ""), (givens, "; sum 90")]) {
        let cells = pattern([15, 40, 35, 50, 30, 10, 25, 20, 45], givens);
        let shared = solve(&parse(&text_of(&cells, clause))).0.shared;
        for cell in (0..9).filter(|&cell| cells[cell].is_empty()) {
            let mut cells = cells.clone();
            cells[cell] = "?".to_owned();
            let text = text_of(&cells, clause);
            let square = parse(&text);
            let steps = proof(&square);
            assert_eq!(check(&square, &steps), Ok(true), "{text}");
            assert!(
                steps.iter().all(|step| !matches!(step.claim.rule(), Some(Rule::Combination(_))))
            );
            let mut forced = steps.iter().take_while(|step| matches!(step.claim, Claim::Find(..)));
            let place = forced.position(|step| step.claim.slot() == Some(cell));
            assert_eq!(place.is_some(), shared[cell].is_some(), "{text}");
            if let Some(place) = place {
                let tiers =
                    steps[..=place].iter().filter_map(|step| Some(step.claim.rule()?.tier()));
                assert_eq!(tiers.max(), Some(simplest_tier(&square, cell)), "{text}");
                let shortcut = finish(derive(&square, None)).shortcut.len();
                assert!(place < 3 || (1..=3).contains(&shortcut), "{text}");
            }
        }
    }
}

#[test]
fn a_clash_in_a_3x3_cites_the_fewest_givens() {
    for cells in [[15, 40, 35, 50, 30, 10, 25, 21, 45], [2, 3, 5, 7, 11, 13, 17, 19, 23]] {
        let square = |givens: u32| parse(&text_of(&pattern(cells, givens), ""));
        let clashes: Vec<u32> =
            (0..511).filter(|&g| solve(&square(g)).0.obstacle.is_some()).collect();
        for &givens in clashes.iter().step_by(3) {
            let fewest = clashes
                .iter()
                .filter(|&&part| part & !givens == 0)
                .map(|part| part.count_ones())
                .min();
            let cited: u32 = cited_givens(&square(givens), &proof(&square(givens)))
                .iter()
                .map(|cell| 1 << cell)
                .sum();
            assert!(clashes.contains(&cited), "{givens:b}");
            assert_eq!(Some(cited.count_ones()), fewest, "{givens:b}");
        }
    }
}

fn endings(steps: &[Step], claim: &Claim) -> u64 {
    let last = steps.last().unwrap();
    u64::from(last.claim == *claim)
        + last.cases.iter().map(|case| endings(&case.1, claim)).sum::<u64>()
}

fn assert_agrees(square: &Square, steps: &[Step], findings: &Findings, text: &str) {
    let complete =
        check(square, steps).unwrap_or_else(|index| panic!("{text}: {index:?} of {steps:?}"));
    for lang in [Lang::En, Lang::Fr] {
        let proof = Proof { steps: steps.to_vec(), shortcut: shortcut::find(square, steps) };
        assert_eq!(check::check(square, &proof), Ok(complete), "{text}");
        assert_reads_well(
            &finish(words::explain(Wording { square, lang }, &proof, complete, async { None })),
            lang,
            text,
        );
    }
    let is_plain = square.law == Law::Sum && !square.has_conditions();
    let (solved, open) = (endings(steps, &Claim::Solved), endings(steps, &Claim::Open));
    assert!(!is_plain || (complete && open == 0), "{text}");
    if findings.is_complete && open == 0 {
        match findings.family {
            Some(_) => assert!(solved > 0, "{text}"),
            None if format!("{steps:?}").contains("Place") => {
                assert!(solved <= findings.count && findings.count <= 8 * solved, "{text}");
            }
            None => assert_eq!(solved, findings.count, "{text}"),
        }
    }
    for step in steps.iter().take_while(|step| !matches!(step.claim, Claim::Choose(..))) {
        if let Claim::Find(_, cell, value) = &step.claim
            && let (Some(shared), Some(number)) = (findings.shared.get(*cell), value.number())
        {
            assert_eq!(shared.as_ref(), Some(number), "{text}");
        }
    }
}

#[test]
fn random_proofs_pass_the_checker_and_agree_with_the_search() {
    let mut random = Random::new(9);
    for _ in 0..rounds(300) {
        let text = random_puzzle(&mut random);
        let square = parse(&text);
        let mut search = Search::new(&square);
        (0..10).for_each(|_| {
            _ = search.advance(&mut |cells, _| assert!(square.is_solved_by(cells), "{text}"))
        });
        if let Some(family) = &search.findings.family {
            assert!(
                family.example.as_ref().is_some_and(|cells| square.is_solved_by(cells)),
                "{text}"
            );
        }
        assert_agrees(&square, &proof(&square), &search.findings, &text);
        if square.has_general_form() {
            assert_agrees(&square, &finish(second_method(&square)).steps, &search.findings, &text);
        }
    }
}

#[test]
fn distinct_overrides_a_list_that_repeats_a_number() {
    let text = "magic * * 4 | * * * | * ? *; distinct; numbers 2 0 4 4 2 0 0 4 2";
    let square = parse(text);
    let findings = solve(&square).0;
    assert!(findings.obstacle.is_some());
    assert_agrees(&square, &proof(&square), &findings, text);
}

#[test]
fn a_listed_number_that_another_condition_bars_is_in_no_pair() {
    for text in [
        "magic * * * | * ? * | * * 1; positive; numbers 0..8",
        "magic * * * | * ? * | * * 1; integers; numbers 0.5 1 1.5 2 2.5 3 3.5 4 4.5",
    ] {
        let square = parse(text);
        let findings = solve(&square).0;
        assert_eq!(findings.count, 0, "{text}");
        assert_agrees(&square, &proof(&square), &findings, text);
    }
}

#[test]
fn a_split_on_long_numbers_stays_short() {
    for text in [
        "magic * * 3 * | -2^-3×3^-3 * ? * | -2^-1×3^-3 -2^-5×3^-3 * 2^3×3 | * -3^-3 * *; product",
        "magic * ? 3^-1 * | * * * * | * 3^-4 -2^3×3^-3 * | * 2^-2×3^-4 * 2^-3×3^-1; product; \
        numbers -2^-2×3^-5 3^-1 3^-1 2^-3×3^-2 -3^-3 -2^-3 -2^-5×3^-2 2^3×3^-4 -2^-6 3^-4 \
        -2^3×3^-3 -2^-2×3^-2 2^3×3^-1 2^-2×3^-4 -2^-3×3^-3 2^-3×3^-1",
    ] {
        let square = parse(text);
        let steps = proof(&square);
        assert!(steps.last().is_some_and(|split| split.cases.len() > 1), "{text}");
        assert_agrees(&square, &steps, &solve(&square).0, text);
    }
}

#[test]
fn a_family_with_conditions_is_shown_by_an_example() {
    for text in [
        "magic * ? 6 | * * * | * * *; integers; positive; distinct",
        "magic * 3 * * | 6 * * * | * ? * 32 | * 96 * 7; product; integers",
    ] {
        let square = parse(text);
        assert!(square.is_solved_by(&finish(Search::example(&square)).unwrap()), "{text}");
        assert_agrees(&square, &proof(&square), &solve(&square).0, text);
    }
}

#[test]
fn lines_are_combined_only_when_simpler_rules_stall() {
    let square = parse("magic 16 * * 13 | * * * * | * * * * | 4 * * ?; sum 34");
    let Claim::Find(Rule::Combination(_), 15, value) = &proof(&square)[0].claim else { panic!() };
    assert_eq!(value.constant, Number::ONE);
    let steps = proof(&parse("magic 16 3 2 13 | 5 10 11 * | 9 6 7 * | * * * ?"));
    assert!(
        steps.iter().all(|step| matches!(
            step.claim.rule(),
            None | Some(Rule::Line(_) | Rule::Crossing(..))
        ))
    );
}
