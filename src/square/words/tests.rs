use crate::{
    engine::square,
    explanation::{self, Explanation, fits_in_a_step, word_count},
    language::Lang,
    markup::{self, Style, plain, unmarked},
    paused::finish,
    square::{notation::evaluate, puzzle::Number, testing::parse},
};

pub fn assert_reads_well(explanation: &Explanation, lang: Lang, puzzle: &str) {
    let stages = explanation.steps.iter().filter_map(|step| step.stage.as_ref());
    assert!(explanation.steps[0].stage.is_some() && stages.clone().count() <= 7, "{puzzle}");
    assert!(stages.clone().all(|stage| !stage.title.is_empty() && !stage.question.is_empty()));
    assert_calculations_hold(explanation, lang, puzzle);
}

/// Every step is short, and each calculation that it writes out is true.
pub fn assert_calculations_hold(explanation: &Explanation, lang: Lang, puzzle: &str) {
    let letters: Vec<_> = "xabcdMAB"
        .chars()
        .zip([3, 5, 7, 11, 13, 17, 19, 23])
        .map(|(l, n)| (l.to_string(), Number::of(n)))
        .collect();
    for step in explanation.in_order() {
        assert!(
            !step.text.is_empty() && fits_in_a_step(&plain(&step.text), lang),
            "{puzzle}: {}",
            plain(&step.text)
        );
        let cells = step.table.iter().flat_map(|table| &table.rows).flat_map(|row| &row.cells);
        assert!(
            cells
                .chain(step.cases.iter().map(|case| &case.text))
                .all(|text| word_count(&plain(text)) <= 20),
            "{puzzle}"
        );
        assert!(step.trials.len() <= 12, "{puzzle}");
        for lines in &step.calculations {
            let lines = Vec::from_iter(lines.iter().map(|line| plain(line)));
            assert!(lines.len() <= 5 && lines.windows(2).all(|it| it[0] != it[1]), "{lines:?}");
            let equal = lines.iter().filter_map(|line| line.strip_prefix("= "));
            let value = |line: &str| evaluate(line, &letters);
            assert!(equal.into_iter().all(|line| value(line) == value(&lines[0])), "{lines:?}");
        }
        let pieces = markup::pieces(&step.text);
        for (index, (_, maths)) in
            pieces.iter().enumerate().filter(|piece| piece.1.0 == Style::Maths)
        {
            let Some((left, right)) = maths.split_once(" =") else { continue };
            let is_result = right.is_empty();
            let right = if is_result { pieces[index + 2].1 } else { right };
            let values = if is_result { &letters[..] } else { &[] };
            if let (Some(left), Some(right)) =
                (evaluate(&unmarked(left), values), evaluate(&unmarked(right), values))
            {
                assert_eq!(left, right, "{puzzle}: {}", step.text);
            }
        }
    }
}

fn write(steps: &[explanation::Step], indent: &str, page: &mut String) {
    for step in steps {
        if let Some(stage) = &step.stage {
            let aside = if stage.is_aside { " (aside)" } else { "" };
            *page += &plain(&format!(
                "# {}{aside} [{}] {}\n",
                stage.title, stage.result, stage.question
            ));
        }
        *page += &format!("{indent}- {}\n", plain(&step.text));
        for lines in &step.calculations {
            *page += &format!("{indent}  » {}\n", plain(&lines.join("  ")));
        }
        for trial in &step.trials {
            *page += &format!("{indent}  · {}: {}\n", plain(&trial.text), plain(&trial.why));
        }
        for cells in step.table.iter().flat_map(|table| {
            [&table.head].into_iter().chain(table.rows.iter().map(|row| &row.cells))
        }) {
            *page += &format!("  ‖ {}\n", plain(&cells.join(" ‖ ")));
        }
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
            ("magic 15 * 35 | 50 * ? | 25 * *", false),
            ("magic 9 1 6 | 3 5 7 | 4 9 2", false),
            ("magic -1,5 * 1/4 | * 3/4 * | * * *", false),
            ("magic x+3 ? x+1 | * x * | * * *", false),
            ("magic 16 * * 13 | * * * 8 | 9 * 7 * | * 15 * *; numbers 1..16", false),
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
            ("magic 5/8 * 5/4 | * 1 * | * * *", false),
            ("magic 1 * -3 | * 4 * | * * *", false),
            ("magic 2/15 * 6/15 | * 5/15 * | * * *", false),
            ("magic (1 1/2) * * | * * -1/3 | * * 1/6", false),
            ("magic x/2 * -1/3 | * x/3+1/2 * | * * *", false),
        ] {
            let explanation = finish(square::explain(&parse(text), by_second_method, lang));
            assert!(explanation.is_complete(), "{text}");
            assert_reads_well(&explanation, lang, text);
            page += &format!("\n{text}\n");
            write(&explanation.steps, "", &mut page);
        }
        insta::assert_snapshot!(lang.tag(), page);
    }
}
