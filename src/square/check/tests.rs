use super::*;
use crate::paused::finish;
use crate::square::{
    derive::{derive, second_method},
    proof::{Calculation, Expression},
    puzzle::Condition,
    search::Search,
    testing::parse,
};

const PUZZLES: [&str; 14] = [
    "magic 15 * 35 | 50 * ? | 25 * *",
    "magic ? * * | * * 47 | * 63 *",
    "magic 1 * * | * 5 * | * * 8",
    "magic n+1 1 n-1 | 3 2n-9 n | n-3 n+2 2; find n",
    "magic a * * | * 5 * | * * b; find a+b",
    "magic 16 * * 13 | * * * * | * * * * | 4 * * ?; sum 34",
    "magic ? * * | * * * | * * 14; numbers 7..15",
    "magic * 8 * | * * * | * * *; sum 15; distinct; positive; integers",
    "magic * 9 * | * * 4 | * 1 *; product",
    "magic * * * | * * * | * * *; product 2",
    "magic * * * | * * * | * * *; numbers 1..9",
    "magic 5/8 * 5/4 | * 1 * | * * *",
    "magic 3x-13 * 3x-10 | * 2x-6 * | * * *",
    "magic 1/2 -1/3 1 | * 1/4 * | * * *",
];

fn check_steps(square: &Square, steps: &[Step]) -> Result<bool, usize> {
    let proof = Proof { steps: steps.to_vec(), ..Proof::default() };
    check(square, &proof).map(|conclusion| conclusion.is_complete).map_err(|at| at.0)
}

fn proofs() -> Vec<(Square, Vec<Step>)> {
    let proof = |square: Square| {
        (finish(derive(&square, finish(Search::example(&square)).as_deref())).steps, square)
    };
    let mut all: Vec<_> =
        PUZZLES.map(parse).map(proof).map(|(steps, square)| (square, steps)).into();
    all.push((parse(PUZZLES[0]), finish(second_method(&parse(PUZZLES[0]))).steps));
    all
}

/// The step of this index in reading order.
fn nth<'a>(steps: &'a mut [Step], index: &mut usize) -> Option<&'a mut Step> {
    for step in steps {
        if *index == 0 {
            return Some(step);
        }
        *index -= 1;
        if let Some(found) = step.cases.iter_mut().find_map(|case| nth(&mut case.1, index)) {
            return Some(found);
        }
    }
    None
}

/// Damages each step in turn, where `damage` applies, and expects a rejection of that very step.
fn assert_caught(damage: impl Fn(&mut Step) -> Option<()>) {
    let mut caught = 0;
    for (square, steps) in proofs() {
        assert!(check_steps(&square, &steps).is_ok());
        for index in 0.. {
            let mut damaged = steps.clone();
            let Some(step) = nth(&mut damaged, &mut { index }) else { break };
            if damage(step).is_some() {
                let step = step.clone();
                assert_eq!(check_steps(&square, &damaged), Err(index), "{step:?}");
                caught += 1;
            }
        }
    }
    assert!(caught > 0);
}

fn spoil(value: &mut Value) -> Option<()> {
    value.constant = &value.constant + &Number::of(1000);
    Some(())
}

#[test]
fn a_dropped_premise_is_caught() {
    assert_caught(|step| step.cites.pop().map(drop));
}

#[test]
fn a_misquoted_premise_is_caught() {
    assert_caught(|step| step.cites.first_mut().and_then(|cite| spoil(&mut cite.1)));
}

#[test]
fn a_wrong_result_is_caught() {
    assert_caught(|step| match &mut step.claim {
        Claim::Find(.., value) | Claim::Equate(.., value) | Claim::Answer(value) => spoil(value),
        _ => None,
    });
}

#[test]
fn a_true_result_with_a_false_reason_is_caught() {
    assert_caught(|step| match &mut step.claim {
        Claim::Find(rule, ..) if *rule != Rule::Centre => {
            *rule = Rule::Centre;
            Some(())
        }
        _ => None,
    });
}

#[test]
fn a_removed_case_is_caught() {
    assert_caught(|step| {
        if let Claim::Place(cells) = &mut step.claim {
            cells.pop();
        }
        step.cases.pop().map(drop)
    });
}

#[test]
fn a_forced_cell_is_no_free_choice() {
    assert_caught(|step| match &step.claim {
        Claim::Find(rule, slot, _) if !matches!(rule, Rule::Total) && step.cites.len() > 1 => {
            step.claim = Claim::Choose(*slot, Number::ONE);
            Some(())
        }
        _ => None,
    });
}

#[test]
fn a_damaged_shortcut_is_caught() {
    let square = parse(PUZZLES[0]);
    let mut proof = finish(derive(&square, None));
    assert!(check(&square, &proof).is_ok());
    proof.shortcut[0].cites.pop();
    assert_eq!(check(&square, &proof), Err(Rejection(0)));
    proof.shortcut = proof.steps[..1].to_vec();
    assert_eq!(check(&square, &proof), Err(Rejection(0)), "it must reach the ?");
}

#[test]
fn an_example_must_be_a_solution() {
    let square = parse("magic * * * | * ? * | * * *; sum 15; distinct");
    let mut proof = finish(derive(&square, None));
    assert_eq!(check(&square, &proof).unwrap().answers, []);
    proof.examples = vec![[8, 1, 6, 3, 5, 7, 4, 9, 2].map(Number::of).into()];
    assert_eq!(check(&square, &proof).unwrap().answers, [Value::of(Number::of(5))]);
    proof.examples = vec![[5; 9].map(Number::of).into()];
    assert_eq!(check(&square, &proof), Err(Rejection(proof.steps.len())));
}

#[test]
fn a_case_is_not_refuted_by_a_bad_choice() {
    let square = parse("magic 2 * * | * ? * | * * 8; product; positive");
    let mut steps = finish(derive(&parse("magic 2 * * | * ? * | * * 8; product"), None)).steps;
    let choice = Step::bare(Claim::Choose(1, -&Number::ONE));
    let broken = Step {
        cites: vec![(1, Value::of(-&Number::ONE))],
        ..Step::bare(Claim::Break(Condition::Positive, 1))
    };
    steps[0].cases.iter_mut().for_each(|case| case.1 = vec![choice.clone(), broken.clone()]);
    assert_eq!(check_steps(&square, &steps), Err(1));
}

#[test]
fn an_early_ending_is_caught() {
    let (square, steps) = &proofs()[0];
    assert_eq!(check_steps(square, &steps[..3]), Err(2));
    assert_eq!(check_steps(square, &steps[steps.len() - 1..]), Err(0));
}

#[test]
fn one_root_of_two_is_not_enough_and_lemmas_need_diagonals() {
    let of = |whole| Value::of(Number::of(whole));
    let step = |claim, cites| Step { cites, ..Step::bare(claim) };
    let centre = |value| {
        [
            step(Claim::Find(Rule::Opposite(0), 4, of(value)), vec![(0, of(2)), (8, of(8))]),
            step(Claim::Open, vec![]),
        ]
    };
    let verdict = |clauses: &str, value| {
        check_steps(&parse(&format!("magic 2 * * | * ? * | * * 8{clauses}")), &centre(value))
    };
    assert_eq!(verdict("; product; positive", 4), Ok(false));
    assert_eq!(verdict("; product", 4), Err(0));
    assert_eq!(verdict("", 5), Ok(false));
    assert_eq!(verdict("; semi", 5), Err(0));
}

#[test]
fn a_wrong_line_of_a_calculation_is_rejected() {
    let damages: [fn(&mut Expression); 4] = [
        |line| line.terms.push(crate::square::proof::Term::new(1, Value::of(Number::ONE))),
        |line| line.terms.iter_mut().for_each(|term| term.slot = Some(99)),
        |line| line.terms.iter_mut().for_each(|term| term.denominator = Some(Number::ZERO)),
        |line| line.parts = 0,
    ];
    for (damage, rank) in damages.into_iter().flat_map(|it| [0, 1, 2].map(|rank| (it, rank))) {
        assert_caught(|step| {
            match step.calculations.last_mut()? {
                Calculation::Equalities(lines) => damage(&mut lines[rank]),
                Calculation::Equations(lines) => damage(&mut lines[rank][0]),
            }
            Some(())
        });
    }
}
