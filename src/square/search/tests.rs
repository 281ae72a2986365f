use num_rational::BigRational;
use num_traits::{One, Zero};

use super::*;
use crate::{
    random::Random,
    square::puzzle::Law,
    square::testing::{between, magic_cells, parse, rounds, solve, text_of},
};

fn exact(numbers: &[Number]) -> Vec<String> {
    numbers.iter().map(Number::exact).collect()
}

/// Plain Gauss–Jordan on the cells and the sum: the free count, and each cell that is fixed.
fn eliminate(square: &Square) -> Option<(usize, Vec<Option<String>>)> {
    let width = square.cell_count() + 1;
    let whole = |value: i64| BigRational::from_integer(value.into());
    let mut rows: Vec<Vec<BigRational>> = Vec::new();
    for line in square.lines() {
        let weight = |column| i64::from(line.contains(&column)) - i64::from(column == width - 1);
        rows.push((0..=width).map(|column| whole(weight(column))).collect());
    }
    for (slot, given) in square.givens.iter().enumerate().filter(|given| given.1.is_some()) {
        rows.push((0..width).map(|column| whole((column == slot).into())).collect());
        rows.last_mut().unwrap().push(given.as_ref().unwrap().constant.exact().parse().unwrap());
    }
    let mut rank = 0;
    for column in 0..width {
        let Some(found) = (rank..rows.len()).find(|&row| !rows[row][column].is_zero()) else {
            continue;
        };
        rows.swap(rank, found);
        let pivot: Vec<_> = rows[rank].iter().map(|entry| entry / &rows[rank][column]).collect();
        for row in rows.iter_mut().filter(|row| !row[column].is_zero()) {
            *row = row.iter().zip(&pivot).map(|(own, by)| own - by * &row[column]).collect();
        }
        rows[rank] = pivot;
        rank += 1;
    }
    let is_alone =
        |row: &&Vec<BigRational>| row[..width].iter().filter(|w| !w.is_zero()).count() == 1;
    let fixed = |cell: usize| {
        Some(rows.iter().filter(is_alone).find(|row| row[cell].is_one())?[width].to_string())
    };
    let is_consistent = rows[rank..].iter().all(|row| row[width].is_zero());
    is_consistent.then(|| (width - rank, (0..width - 1).map(fixed).collect()))
}

fn assert_agrees_with_elimination(text: &str) {
    let square = parse(text);
    let findings = solve(&square).0;
    let free = findings.family.as_ref().map_or(0, |family| family.free);
    let shared = findings.shared.iter().map(|number| number.as_ref().map(Number::exact)).collect();
    assert_eq!(findings.obstacle.is_none().then_some((free, shared)), eliminate(&square), "{text}");
    if let Some(family) = findings.family {
        assert!(square.is_solved_by(&family.example.unwrap()), "{text}");
        let general: Vec<_> = family.cells.into_iter().map(Some).collect();
        assert_eq!(
            (family.parameters.len(), square.failing_lines(&general)),
            (free, vec![]),
            "{text}"
        );
    }
}

#[test]
fn all_512_patterns_agree_with_elimination_whether_the_givens_clash_or_not() {
    for cells in [[15, 40, 35, 50, 30, 10, 25, 20, 45], [2, 3, 5, 7, 11, 13, 17, 19, 23]] {
        for pattern in 0..512 {
            let given = |cell: usize| {
                if pattern >> cell & 1 == 1 { cells[cell].to_string() } else { String::new() }
            };
            assert_agrees_with_elimination(&text_of(&(0..9).map(given).collect::<Vec<_>>(), ""));
        }
    }
}

#[test]
fn random_squares_agree_with_elimination() {
    let mut random = Random::new(4);
    for _ in 0..rounds(60) {
        let side = 3 + random.below(6);
        let density = 3 + random.below(6);
        let mut cells = magic_cells(&mut random, side, -9, 9);
        cells[0] += i64::from(random.below(3) == 0);
        let given = |cell: &i64| {
            if random.below(10) < density { format!("{cell}/4") } else { String::new() }
        };
        let cells: Vec<_> = cells.iter().map(given).collect();
        assert_agrees_with_elimination(&text_of(
            &cells,
            ["", "", "; semi", "; sum 5"][random.below(4)],
        ));
    }
}

/// Tries each of `pool` in each cell, and gives up a branch as soon as a full line is wrong.
fn brute_force(
    square: &Square,
    lines: &[Vec<Slot>],
    pool: &[i64],
    cells: &mut Vec<i64>,
    found: &mut Vec<Vec<String>>,
) {
    let cell = cells.len();
    if cell == square.cell_count() {
        let numbers: Vec<_> = cells.iter().copied().map(Number::of).collect();
        return found.extend(square.is_solved_by(&numbers).then(|| exact(&numbers)));
    }
    let given = |slot: Slot| square.givens[slot].as_ref()?.constant.small();
    for &number in given(cell).as_ref().map_or(pool, std::slice::from_ref) {
        cells.push(number);
        let holds = |line: &Vec<Slot>| {
            let numbers = || line.iter().map(|&cell| cells[cell]);
            let total = if square.law == Law::Sum { numbers().sum() } else { numbers().product() };
            Some(total) == given(square.sum_slot())
        };
        if lines.iter().filter(|line| line.last() == Some(&cell)).all(holds) {
            brute_force(square, lines, pool, cells, found);
        }
        cells.pop();
    }
}

fn assert_agrees_with_brute_force(text: &str, pool: &[i64], fuel: i32) {
    let square = parse(text);
    let (mut search, mut found, mut expected) = (Search::new(&square), Vec::new(), Vec::new());
    while search.advance_by(fuel, &mut |cells, _| found.push(exact(cells))) {}
    brute_force(&square, &square.lines(), pool, &mut Vec::new(), &mut expected);
    found.sort();
    expected.sort();
    assert_eq!(found, expected, "{text}");
    assert_eq!(search.findings.obstacle.is_some(), expected.is_empty(), "{text}");
}

#[test]
fn bounded_squares_agree_with_brute_force_whatever_the_slices() {
    let mut random = Random::new(5);
    for round in 0..rounds(90) {
        let side = if round % 9 == 0 { 4 } else { 3 };
        let sums = magic_cells(&mut random, side, 0, if side == 3 { 2 } else { 1 });
        let random_power = random.below(2) as u32;
        let twos = magic_cells(&mut random, 3, 0, 1);
        let threes = [1, 2, 0, 0, 1, 2, 2, 0, 1].map(|power| power * random_power);
        let is_product = side == 3 && round % 2 == 0;
        let sign = if is_product && random.below(2) == 0 { -1 } else { 1 };
        let product = |cell: usize| sign * (1 << twos[cell]) * 3_i64.pow(threes[cell]);
        let full: Vec<i64> =
            (0..side * side).map(|c| if is_product { product(c) } else { sums[c] + 1 }).collect();
        let total: i64 =
            if is_product { full[..3].iter().product() } else { full[..side].iter().sum() };
        let (mut pool, mut clauses): (Vec<i64>, _) = match is_product {
            true => {
                let square = full[4] * full[4];
                (
                    (-square..=square).filter(|&n| n != 0 && square % n == 0).collect(),
                    format!("; product {total}; integers"),
                )
            }
            false => ((1..total).collect(), format!("; sum {total}; positive integers")),
        };
        if random.below(3) == 0 {
            clauses += &format!(
                "; numbers {}",
                full.iter().map(i64::to_string).collect::<Vec<_>>().join(" ")
            );
            pool.retain(|number| full.contains(number));
        }
        clauses += ["", "", "; distinct", if is_product { "; positive" } else { "; semi" }]
            [random.below(4)];
        let given = |cell: &i64| match random.below(40) {
            0 => "2".to_owned(),
            chance if chance < if side == 3 { 10 } else { 24 } => cell.to_string(),
            _ => String::new(),
        };
        let text = text_of(&full.iter().map(given).collect::<Vec<_>>(), &clauses);
        assert_agrees_with_brute_force(&text, &pool, between(&mut random, 1, 50) as i32);
    }
}

#[test]
fn the_empty_4x4_has_880_classes_of_8() {
    for clauses in ["; numbers 1..16", "; numbers 10^30..10^30+15"] {
        let findings = solve(&parse(&text_of(&vec![String::new(); 16], clauses))).0;
        assert_eq!((findings.count, findings.classes, findings.symmetries), (7040, 880, 8));
    }
}

#[test]
fn the_count_up_to_symmetry_takes_in_the_turns_that_move_a_given() {
    for (text, count, unlike) in [
        ("magic a * * | * 7 * | * * b; positive; integers", 85, 16),
        ("magic * * * | * 7 * | * * *; positive; integers", 85, 16),
        ("magic a * * | * * * | * * b; numbers 1..9", 8, 1),
        ("magic 1 * * * | * * * * | * * * * | * * * *; sum 5; positive; integers", 6, 1),
        ("magic x * * | * x+1 * | * * *; numbers 1..9", 2, 1),
        ("magic 1 * * * | * * * * | * * * * | * * * a; numbers 1..16", 416, 208),
    ] {
        let findings = solve(&parse(text)).0;
        assert_eq!((findings.count, findings.unlike), (count, unlike), "{text}");
    }
}

#[test]
fn each_kind_of_impossibility_has_its_reason() {
    for (text, obstacle) in [
        ("magic 1 * * | * 5 * | * * 8", Obstacle::Lines),
        ("magic * * * | * * * | * * *; product 2", Obstacle::Irrational),
        ("magic -1 * * | * * * | * * 4; product", Obstacle::Signs),
        ("magic * * * | * * * | * * *; sum 10; integers", Obstacle::Fraction),
        ("magic 9 * * | * 2 * | * * *; product; integers", Obstacle::Fraction),
        ("magic 10 * * | * 5 * | * * *; positive", Obstacle::Negative),
        ("magic 5 * * | * 5 * | * * *; distinct", Obstacle::Conditions),
        ("magic 1 * * | * * * | * * *; distinct positive integers", Obstacle::Conditions),
    ] {
        assert_eq!(solve(&parse(text)).0.obstacle, Some(obstacle), "{text}");
    }
}

#[test]
fn conditions_can_fix_cells_of_a_family() {
    // The two far edge cells add up to twice the corner.
    for (corner, answers) in [(1, &["1"][..]), (2, &["1", "2", "3"])] {
        let findings =
            solve(&parse(&format!("magic {corner} * * | * * ? | * * *; positive integers"))).0;
        assert_eq!(exact(&findings.answers.listed), answers);
        assert_eq!((findings.family.unwrap().free, findings.shared[7].is_some()), (1, corner == 1));
    }
}

#[test]
fn a_product_square_takes_both_signs_of_a_root() {
    let findings = solve(&parse("magic 50 * * | * ? * | * * 2; product")).0;
    assert_eq!(
        (exact(&findings.answers.listed), findings.family.unwrap().free),
        (vec!["-10".into(), "10".into()], 1)
    );
    assert_eq!(solve(&parse("magic * 9 * | * * 4 | * 1 *; product")).0.count, 4);
}

#[test]
fn a_question_can_be_settled_when_its_letters_are_not() {
    let findings = solve(&parse("magic a * * | * 5 * | * * b; find a+b")).0;
    assert_eq!(exact(&findings.answers.listed), ["10"]);
    let findings = solve(&parse("magic a * * | * 5 * | * * b; find a×b")).0;
    assert!(findings.answers.is_open && findings.answers.listed.is_empty());
}

#[test]
fn a_number_that_cannot_be_factorised_never_gives_a_final_count() {
    let findings = solve(&parse(
        "magic * * * | * 1000003×1000033 * | * * *; product; distinct positive integers",
    ))
    .0;
    assert!(!findings.is_complete && findings.obstacle.is_none() && findings.unfactored.is_some());
}

#[test]
fn long_numbers_are_factored_one_at_a_time() {
    // Two primes past a machine word.
    let (p, q) = ("(2^89-1)", "(2^107-1)");
    let square = parse(&format!("magic {p} {q}^2 * | * {p}×{q} * | * * *; product"));
    let mut search = Search::new(&square);
    let mut turns = 0;
    while matches!(search.method, Method::Factoring(..)) && search.prepare() {
        turns += 1;
    }
    let Method::Preparing(factors, _) = &search.method else { panic!("no layer is to come") };
    let mut bits: Vec<_> = factors.iter().map(Number::bits).collect();
    bits.sort_unstable();
    assert_eq!(bits, [2, 89, 107]);
    assert!(turns > 3, "{turns}");
}

#[test]
fn an_endless_search_pauses_and_finds_squares() {
    for side in 5..=6 {
        let mut search = Search::new(&parse(&text_of(
            &vec![String::new(); side * side],
            &format!("; numbers 1..{}", side * side),
        )));
        while search.findings.count == 0 {
            assert!(search.advance(&mut |_, _| {}));
        }
        assert!(!search.findings.is_complete);
    }
}
