use super::*;
use crate::{
    paused::finish,
    square::{
        check::{self, Rejection},
        proof::{Rule, Tier, cited_givens},
        search::Search,
        testing::{parse, solve, text_of},
    },
};

fn proof(square: &Square) -> Vec<Step> {
    finish(derive(square, finish(Search::example(square)).as_deref())).steps
}

fn check(square: &Square, steps: &[Step]) -> Result<bool, Rejection> {
    let proof = Proof { steps: steps.to_vec(), ..Proof::default() };
    check::check(square, &proof).map(|conclusion| conclusion.is_complete)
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

#[test]
fn a_listed_number_that_another_condition_bars_leaves_no_solution() {
    for text in [
        "magic * * 4 | * * * | * ? *; distinct; numbers 2 0 4 4 2 0 0 4 2",
        "magic * * * | * ? * | * * 1; positive; numbers 0..8",
        "magic * * * | * ? * | * * 1; integers; numbers 0.5 1 1.5 2 2.5 3 3.5 4 4.5",
    ] {
        assert_eq!(solve(&parse(text)).0.count, 0, "{text}");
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
