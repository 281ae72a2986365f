use super::{
    Event,
    reasoning::Want,
    tests::{entries, last_event},
};
use crate::{
    language::Lang,
    markup::plain,
    random::Random,
    square::{
        generate::{Kind, Numbers, generate},
        testing::{parse, rounds},
        words::{Push, Standing},
    },
};

fn remark(text: &str, entered: &str) -> (Standing, String) {
    let Event::Remark(remark) = last_event(text, Want::Verdict { entries: entries(entered) })
    else {
        panic!("{text}")
    };
    (remark.standing, plain(&remark.text))
}

#[test]
fn a_slip_is_named_only_where_it_gives_the_entry() {
    for (top_row, sum, typed, said) in [
        ("1 * -3", "12", "8", "to subtract −3, add 3"),
        ("-1 * -3", "12", "8", "to subtract −3, add 3"),
        ("3x-13 * 3x-10", "6x-18", "-41", "−(3x − 10) = −3x + 10"),
        ("3x-13 * 3x-10", "6x-18", "-21", "−(3x − 13) = −3x + 13"),
        ("5/8 * 5/4", "3", "13/6", "5/8 + 5/4 is not 10/12"),
        ("1/2 * 1/3", "11/12", "9/7", "11/12 − 1/2 − 1/3 is not 9/7"),
    ] {
        let text = format!("magic {top_row} | * * * | * * *; sum {sum}");
        let (standing, remarked) = remark(&text, &format!("* {typed}"));
        assert!(standing == Standing::Wrong && remarked.contains(said), "{text}: {remarked}");
        let want = Want::Hint {
            entries: entries(&format!("* {typed}")),
            plan: Vec::new(),
            told: Vec::new(),
        };
        let Event::Advice(advice, _) = last_event(&text, want) else { panic!("{text}") };
        assert!(plain(&advice.degrees[1].concat()).contains(said), "{advice:?}");
        assert!(remark(&text, &format!("* {typed}+1")).1.starts_with("Row 1"), "{text}");
    }
}

#[test]
fn a_fraction_that_keeps_its_denominator_is_not_taken_for_that_slip() {
    let said = |typed| {
        remark("magic 8/15 1/15 6/15 | * 5/15 * | * * *", &format!("* * * * * * * {typed}")).1
    };
    assert!(said("9/45").contains("is not 9/45"), "{}", said("9/45"));
    assert!(said("1/5").contains("is not 9/45"), "{}", said("1/5"));
    assert!(said("3/15").starts_with("Column 2"), "{}", said("3/15"));
}

#[test]
fn the_right_value_wins_where_only_the_marked_cells_are_asked_for() {
    for (text, entered, standing) in [
        ("magic 15 * 35 | 50 * ? | 25 * *", "* * * * * 10", Standing::Solved),
        ("magic 15 * 35 | 50 * ? | 25 * *", "* * * * * 11", Standing::Wrong),
        ("magic 15 * 35 | 50 * ? | 25 * *", "* * * * * 10 * 7", Standing::Wrong),
        ("magic 15 ? 35 | 50 * ? | 25 * *", "* * * * * 10", Standing::Unfinished),
        ("magic 15 ? 35 | 50 * ? | 25 * *", "* 40 * * * 10", Standing::Solved),
        ("magic 15 a 35 | 50 * ? | 25 * *; find a", "* * * * * 10", Standing::Unfinished),
        ("magic ? * * | * 5 * | * * *", "8", Standing::Unfinished),
        ("magic ? * * | * * * | * * *; numbers 1..9", "8", Standing::Unfinished),
        ("magic ? * * | * * * | * * *; sum 3; positive; integers", "1", Standing::Solved),
    ] {
        assert_eq!(remark(text, entered).0, standing, "{text}: {entered}");
    }
}

#[test]
fn hints_alone_solve_a_square_a_cell_at_a_time_and_never_repeat_a_step() {
    let mut random = Random::new(27);
    let kinds = crate::engine::make::LEVELS
        .into_iter()
        .flat_map(|level| Kind::ALL.map(|kind| (level, kind)));
    let generated = kinds.cycle().take(rounds(300) as usize);
    let generated = generated
        .map(|(level, kind)| generate(level, Numbers::usual(kind, level), Lang::En, &mut random));
    let others = [
        "magic n+1 1 n-1 | 3 2n-9 * | n-3 * 2",
        "magic -1,5 * 1/4 | * 3/4 * | * * *",
        "magic * * * | * * * | * * *; numbers 1..9",
        "magic 7 * * | * * * | * * *",
        "magic 16 * * 13 | * * * 8 | 9 * 7 * | * 15 * *; numbers 1..16",
    ];
    for text in generated.chain(others.map(String::from)) {
        let mut entries = vec![String::new(); parse(&text).cell_count()];
        let (mut plan, mut told, mut facts) = (Vec::new(), Vec::new(), Vec::new());
        let remark = loop {
            match last_event(
                &text,
                Want::Hint { entries: entries.clone(), plan, told: facts.clone() },
            ) {
                Event::Advice(advice, next) => {
                    // Two calculations may well share a line.
                    let steps = advice.degrees[2].iter().filter(|said| !said.ends_with('`'));
                    for step in steps {
                        assert!(!told.contains(step), "{text}: {step}");
                        told.push(step.clone());
                    }
                    plan = next;
                    match advice.push {
                        Push::Write(cell, entry) if entries[cell].is_empty() => {
                            assert!(
                                !advice.degrees[2].concat().contains("the magic sum is"),
                                "{text}"
                            );
                            entries[cell] = entry
                        }
                        Push::Remember { fact, value, .. }
                            if !facts.contains(&(fact, value.clone())) =>
                        {
                            facts.push((fact, value))
                        }
                        push => panic!("{text}: {push:?}"),
                    }
                }
                Event::Remark(remark) => break remark,
                other => panic!("{other:?}"),
            }
        };
        assert_eq!(remark.standing, Standing::Solved, "{text}");
    }
}

#[test]
fn a_marked_cell_is_not_answered_in_letters_that_the_puzzle_fixes() {
    let text = "magic 2x+1/2 -13/12 * 3y-7/4 | * 11/6 5/12 * | 17/3 * ? * | * 7/12 * x+y; sum 10";
    let standing = |typed| remark(text, &format!("{}{typed}", "* ".repeat(10))).0;
    assert_eq!(["23/3-3x-y", "-11/12"].map(standing), [Standing::Unfinished, Standing::Solved]);
}
