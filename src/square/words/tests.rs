use super::*;
use crate::{
    engine::square,
    explanation::word_count,
    language::Lang,
    markup::{self, Style},
    square::{notation::evaluate, puzzle::Number, testing::parse},
};

/// Every step is short, and each calculation that it writes out is true.
pub fn assert_reads_well(explanation: &Explanation, lang: Lang, puzzle: &str) {
    let letters: Vec<_> = "xabcdMAB"
        .chars()
        .zip([3, 5, 7, 11, 13, 17, 19, 23])
        .map(|(l, n)| (l.to_string(), Number::of(n)))
        .collect();
    for step in explanation.in_order() {
        let words = word_count(&step.text);
        assert!((1..=lang.pick(45, 55)).contains(&words), "{puzzle}: {}", step.text);
        assert!(step.cases.iter().all(|case| word_count(&case.text) <= 20));
        let pieces = markup::pieces(&step.text);
        for (index, (_, maths)) in
            pieces.iter().enumerate().filter(|piece| piece.1.0 == Style::Maths)
        {
            let Some((left, right)) = maths.split_once(" =") else { continue };
            let is_result = right.is_empty();
            let right = if is_result { pieces[index + 2].1 } else { right };
            let values = if is_result { &letters[..] } else { &[] };
            if let (Some(left), Some(right)) = (evaluate(left, values), evaluate(right, values)) {
                assert_eq!(left, right, "{puzzle}: {}", step.text);
            }
        }
    }
}

fn write(steps: &[explanation::Step], indent: &str, page: &mut String) {
    for step in steps {
        *page += &format!("{indent}- {}\n", markup::plain(&step.text));
        for case in &step.cases {
            *page += &format!("{indent}  {}\n", markup::plain(&case.text));
            write(&case.steps, &format!("{indent}    "), page);
        }
    }
}

#[test]
fn typical_problems_read_as_a_teacher_would_put_them() {
    for lang in [Lang::En, Lang::Fr] {
        let mut page = String::new();
        for (text, by_second_method) in [
            ("magic ? 19 96 | 1 * * | * * *", false),
            ("magic * 80 * | * * 56 | ? * *", false),
            ("magic 15 * 35 | 50 * ? | * * *", true),
            ("magic 1 * 4 | * 5 * | 6 * 8", false),
            ("magic ? * * | * * * | * * 14; numbers 7..15", false),
            ("magic * * * | * * * | * * *; numbers 1..9", false),
            ("magic v 24 w | 18 x y | 25 z 21; find y+z", false),
            ("magic n+1 1 n-1 | 3 2n-9 n | n-3 n+2 2; find n", false),
            ("magic x-2 * 2x-4 | x-3 * * | 2-2x * *", false),
            ("magic 1,6 * * 1,3 | * * 1,1 0,8 | 0,9 0,6 * * | 0,4 * * *", false),
            ("magic 5^-4×7^3 * * | 5^3×7^4 5^-1×7^2 5^-5 | * * ?; product", false),
            ("magic * 9 * | * * 4 | * 1 *; product", false),
        ] {
            let explanation = square::explain(&parse(text), by_second_method, lang);
            assert!(explanation.is_complete(), "{text}");
            assert_reads_well(&explanation, lang, text);
            page += &format!("\n{text}\n");
            write(&explanation.steps, "", &mut page);
        }
        insta::assert_snapshot!(lang.tag(), page);
    }
}
