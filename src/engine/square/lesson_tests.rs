//! Every figure of a lesson is true, and every exercise needs what its lesson teaches.

use super::explaining::{explain, teach};
use crate::{
    explanation::{self, Explanation, Outcome},
    language::Lang,
    markup::plain,
    paused::finish,
    square::{
        lesson::{Topic, compose, generator},
        notation::evaluate,
        puzzle::{Number, image},
        scene::Scene,
        search::Search,
        testing::{parse, solve},
        words::{mix, tests::assert_calculations_hold},
    },
};

fn lesson(topic: Topic, lang: Lang) -> Explanation {
    finish(teach(topic, &parse(topic.example()), lang))
}

fn scenes(lesson: &Explanation) -> Vec<&Scene> {
    fn square(scene: &explanation::Scene) -> &Scene {
        let explanation::Scene::Square(scene) = scene else { panic!() };
        scene
    }
    lesson.in_order().into_iter().map(|step| square(&step.scene)).collect()
}

#[test]
fn every_calculation_holds_and_every_full_grid_is_magic() {
    for (topic, lang) in
        Topic::ALL.into_iter().flat_map(|topic| [(topic, Lang::En), (topic, Lang::Fr)])
    {
        let lesson = lesson(topic, lang);
        assert_ne!(lesson.outcome, Outcome::Rejected, "{topic:?}");
        assert!(lesson.steps[0].stage.is_some(), "{topic:?}");
        assert_calculations_hold(&lesson, lang, topic.id());
        let all = scenes(&lesson);
        let sources = all.iter().flat_map(|scene| scene.sources.iter().map(|source| &source.1));
        for scene in sources.chain(all.iter().copied()).filter(|scene| scene.clashing.is_empty()) {
            let numbers: Option<Vec<Number>> =
                scene.cells.iter().map(|cell| evaluate(cell, &[])).collect();
            let blank = crate::square::puzzle::Square::empty(scene.side());
            assert!(
                numbers.is_none_or(|numbers| blank.is_solved_by(&numbers)),
                "{topic:?}: {scene:?}"
            );
        }
    }
}

#[test]
fn each_puzzle_needs_the_rule_of_its_lesson_and_no_later_one() {
    for (rank, topic) in Topic::ALL.into_iter().enumerate() {
        let teaches_a_rule = !matches!(topic, Topic::Givens | Topic::Addition | Topic::GeneralForm);
        for text in topic.practice().lines().chain([topic.example()]) {
            let square = parse(text);
            assert!(finish(Search::any(&square)).found().is_some(), "{text}");
            let mut explanation = finish(explain(&square, false, Lang::En));
            let is_aside =
                |step: &explanation::Step| step.stage.as_ref().is_some_and(|stage| stage.is_aside);
            explanation
                .steps
                .truncate(explanation.steps.iter().position(is_aside).unwrap_or(usize::MAX));
            let rung = |step: &&explanation::Step| {
                Topic::ALL.iter().position(|topic| Some(*topic) == Topic::teaching(&step.rule))
            };
            let hardest = explanation.in_order().iter().filter_map(rung).max().unwrap();
            assert!(explanation.is_complete() && hardest <= rank, "{text}");
            assert!(hardest == rank || !teaches_a_rule, "{text}");
        }
    }
}

#[test]
fn the_four_lines_count_the_centre_four_times_and_every_other_cell_once() {
    let lesson = lesson(Topic::Centre, Lang::En);
    let counts: Vec<&str> = scenes(&lesson)[3].notes.iter().map(|note| &note.1[..]).collect();
    assert_eq!(counts, ["×1", "×1", "×1", "×1", "×4", "×1", "×1", "×1", "×1"]);
}

#[test]
fn givens_fix_what_the_lesson_says_they_do() {
    let lesson = lesson(Topic::Givens, Lang::En);
    let scenes = scenes(&lesson);
    let fixed: Vec<&[usize]> = scenes[..7].iter().map(|scene| &scene.found[..]).collect();
    assert_eq!(fixed, [&[][..], &[], &[4], &[0], &[2, 3, 5, 6, 7, 8], &[], &[]]);
    assert_eq!((scenes[5].clashing.len(), scenes[6].clashing.len()), (0, 3));
    assert!(plain(&lesson.steps[7].text).contains("84 ways to choose three cells, and 76"));
}

#[test]
fn the_generators_are_as_described() {
    let [ones, second, third] = [0, 1, 2].map(|index| compose(generator(index)));
    assert!(ones.iter().all(Number::is_one));
    assert_eq!(image(3, 1).iter().map(|&cell| second[cell].clone()).collect::<Vec<_>>(), third);
    assert_eq!(
        (mix([0, 7, -2]).totals, mix([1, 7, -2]).totals),
        (vec!["0".to_owned(); 8], vec!["3".to_owned(); 8])
    );
}

#[test]
fn the_corners_of_a_4x4_make_the_magic_sum() {
    let findings =
        solve(&parse("magic a * * b | * * * * | * * * * | c * * d; sum 50; find a+b+c+d")).0;
    assert_eq!(findings.answers.listed, [Number::of(50)]);
}
