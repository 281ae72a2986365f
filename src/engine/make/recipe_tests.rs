use crate::{
    engine::{
        self, Status,
        make::{
            Event, Kind, Task, identity,
            recipe::{Recipe, SUBJECTS, Setting, Subject},
        },
        square::reasoning,
    },
    language::Lang,
    reader,
    square::generate::Kind as Numbers,
};

fn events(task: engine::Task) -> Vec<engine::Event> {
    let (mut job, mut events) = (engine::start(task, Lang::En).unwrap(), Vec::new());
    while job.advance(&mut events) == Status::Working {}
    events
}

fn drawn(recipe: Recipe, count: u32, known: &[String]) -> Vec<String> {
    let task = Task::batch(Kind::Recipe(recipe), recipe.level(), count, known.len() as u32);
    let made = events(engine::Task::Make(Task { known: known.into(), ..task }));
    let text = |event| match event {
        engine::Event::Make(Event::Made(text, _)) => text,
        other => panic!("{}: {other:?}", recipe.write()),
    };
    made.into_iter().map(text).collect()
}

fn carries(terms: [&str; 2]) -> usize {
    let [a, b] = terms.map(|it| it.parse::<u64>().unwrap());
    (1..8).map(|place| 10_u64.pow(place)).filter(|unit| a % unit + b % unit >= *unit).count()
}

#[test]
fn every_choice_of_the_form_gives_what_it_says() {
    for (_, subject) in &SUBJECTS[1..] {
        let &[(first, firsts, _), (second, seconds, _)] = subject.dials() else { panic!() };
        for (&one, &other) in firsts.iter().flat_map(|it| seconds.iter().map(move |own| (it, own)))
        {
            let recipe = Recipe::usual(*subject).with(first, one).with(second, other);
            assert_eq!(Recipe::read(&recipe.write()), Some(recipe));
            drawn(recipe, 2, &[]).iter().for_each(|text| assert_follows(recipe, text));
        }
    }
}

fn assert_follows(recipe: Recipe, text: &str) {
    let (solved, said) = (identity::of(text), format!("{}: {text}", recipe.write()));
    let number = |it: &String| it.parse::<f64>().unwrap();
    match recipe.subject {
        Subject::Addition | Subject::Subtraction => {
            let mut numbers = Vec::from_iter(&solved);
            numbers.sort_by_key(|it| number(it) as u64);
            assert_eq!(carries([numbers[0], numbers[1]]), recipe.get(Setting::Carries), "{said}");
        }
        Subject::Square(Numbers::Fraction) => {
            let mut below =
                Vec::from_iter(text.split(' ').filter_map(|it| Some(it.split_once('/')?.1)));
            below.dedup();
            assert_eq!(below.len() > 1, recipe.get(Setting::Denominators) == 1, "{said}");
        }
        Subject::Square(Numbers::Expression) => {
            assert!(recipe.get(Setting::Brackets) == 1 || !text.contains(['+', '-']), "{said}")
        }
        Subject::Square(Numbers::Small | Numbers::Negative) | Subject::LargeSquare => {
            let mut cells = solved[..solved.len() - 1].iter().filter(|it| !it.is_empty());
            assert!(
                cells.all(|it| number(it).abs() <= recipe.get(Setting::Largest) as f64),
                "{said}"
            );
        }
        _ => assert!(text.contains(['?', '*']), "{said}"),
    }
    match reader::read(text, Lang::En).is_square() {
        true => {
            let told = events(engine::Task::SquareReasoning(reasoning::Task::explain(text)));
            let [engine::Event::Explained(told)] = &told[..] else { panic!("{said}") };
            assert_eq!(told.grade, Some(recipe.level()), "{said}");
        }
        false => assert_eq!(
            text.find(|it| "+-* ".contains(it)),
            Some(recipe.get(Setting::Digits)),
            "{said}"
        ),
    }
}

#[test]
fn no_sum_comes_twice_with_other_digits_given() {
    assert_eq!(identity::of("PEAR+TEA=TART; T=8"), identity::of("TEA+PEAR=TART; E=4; P=7"));
    assert_eq!(identity::of("4?+?3=68"), identity::of("?5+2?=68"));
    let easy = Recipe::usual(Subject::WordSums);
    let mut all = drawn(easy, 20, &[]);
    all.extend(drawn(easy.with(Setting::Level, 1), 4, &all));
    let sums = std::collections::BTreeSet::from_iter(all.iter().map(|it| it.split(';').next()));
    assert_eq!(sums.len(), 24);
}
