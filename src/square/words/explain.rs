//! Turns a checked proof into an explanation.

use super::{
    arithmetic,
    cases::{self, Leaf},
    names::Wording,
    reasons::prompt,
    reply::add_reply,
    scenes,
    sentence::{sentence, uses_symmetry},
    stages, techniques,
};
use crate::{
    explanation::{self, Case, Ending, Explanation, Grade, Outcome, Technique},
    paused::pause,
    square::{
        proof::{Board, Claim, Conclusion, Proof, Step},
        puzzle::{Number, Slot, Value},
        scene::{Pencil, Scene},
    },
    text::square_steps as text,
};

/// Words a proof that the checker accepted, and ends on what the checker found that it concludes.
/// What it leaves open may have been `searched` for. It pauses after each step.
pub async fn explain(
    wording: Wording<'_>,
    proof: &Proof,
    conclusion: &Conclusion,
    searched: Option<&Conclusion>,
) -> Explanation {
    let mut branch = Branch::new(wording);
    let mut tally = Tally::default();
    let start = explanation::Scene::Square(branch.scene());
    let answered = stages::answering_step(wording, &proof.steps);
    let mut steps = Vec::new();
    let mut grade = Grade::Easy;
    for (index, stage) in stages::stages(wording, &proof.steps).into_iter().enumerate() {
        steps.push(explanation::Step { stage, ..branch.make(&proof.steps[..=index], &mut tally) });
        if answered.is_none_or(|answered| index <= answered) {
            grade = grade.max(hardest(&proof.steps[index]));
        }
        // With nothing after it but the check, a shortcut would swallow the check into its stage.
        if answered == Some(index) && index + 2 < proof.steps.len() {
            steps.extend(shortcut(&branch, &proof.shortcut, &mut tally));
        }
        pause().await;
    }
    // With two givens most of the square stays free, so a lemma is harder to see.
    if grade == Grade::Hard && wording.square.givens.iter().flatten().count() == 2 {
        grade = Grade::Expert;
    }
    branch.conclude(&mut steps, &tally, conclusion, proof.examples.first());
    add_reply(wording, &mut steps, conclusion, searched);
    Explanation {
        outcome: if conclusion.is_complete { Outcome::Complete } else { Outcome::LeftToSearch },
        answer: conclusion.answers.iter().map(|answer| wording.square.exact(answer)).collect(),
        start,
        steps,
        grade: Some(grade),
        techniques: tally.techniques,
        ..Explanation::default()
    }
}

fn hardest(step: &Step) -> Grade {
    let in_cases = step.cases.iter().flat_map(|case| &case.1).map(hardest);
    in_cases.fold(techniques::row(&step.claim).grade, Grade::max)
}

fn shortcut<'a>(
    main: &Branch<'a>,
    steps: &'a [Step],
    tally: &mut Tally<'a>,
) -> Vec<explanation::Step> {
    let mut branch = Branch { has_converted: main.has_converted, ..Branch::new(main.wording) };
    let mut worded = branch.follow(steps, tally);
    if let Some(first) = worded.first_mut() {
        first.stage = Some(stages::shortcut(main.wording));
    }
    worded
}

/// What the steps worded so far add up to.
#[derive(Default)]
struct Tally<'a> {
    count: u32,
    techniques: Vec<Technique>,
    leaves: Vec<Leaf<'a>>,
    uses_symmetry: bool,
}

/// One path through the cases of a proof.
#[derive(Clone)]
struct Branch<'a> {
    wording: Wording<'a>,
    board: Board<'a>,
    /// The step that last changed each slot.
    origins: Vec<Option<u32>>,
    suppositions: Vec<(Slot, Number)>,
    pencilled: Vec<Slot>,
    has_converted: bool,
}

impl<'a> Branch<'a> {
    fn new(wording: Wording<'a>) -> Self {
        let board = Board::new(wording.square);
        let origins = vec![None; board.known.len()];
        let (suppositions, pencilled) = (Vec::new(), Vec::new());
        Self { wording, board, origins, suppositions, pencilled, has_converted: false }
    }

    fn follow(&mut self, steps: &'a [Step], tally: &mut Tally<'a>) -> Vec<explanation::Step> {
        (0..steps.len()).map(|index| self.make(&steps[..=index], tally)).collect()
    }

    /// Makes and words the last of `steps`.
    fn make(&mut self, steps: &'a [Step], tally: &mut Tally<'a>) -> explanation::Step {
        let (wording, step, index) = (self.wording, &steps[steps.len() - 1], tally.count);
        tally.count += 1;
        tally.uses_symmetry |= uses_symmetry(&self.board, &step.claim);
        let row = techniques::row(&step.claim);
        if tally.techniques.iter().all(|known| known.rule != row.rule) {
            tally.techniques.extend(row.technique(wording));
        }
        let said = sentence(wording, &self.board, step);
        let mut uses: Vec<u32> =
            step.cites.iter().filter_map(|cite| self.origins[cite.0]).collect();
        uses.sort_unstable();
        uses.dedup();
        self.has_converted |= step.claim == Claim::Convert;
        let found = self.change(index, |board| board.apply(&step.claim));
        let mut scene = Scene { found, ..self.scene() };
        scenes::highlight(&mut scene, &self.board, step);
        let ending = ending(step);
        if let Some(ending) = ending.filter(|_| !self.suppositions.is_empty()) {
            let (suppositions, board) = (self.suppositions.clone(), self.board.clone());
            tally.leaves.push(Leaf { suppositions, steps, board, ending, last_step: index });
        }
        let cases = self.cases(step, index, tally);
        let has_table = !cases.is_empty() && self.suppositions.is_empty();
        explanation::Step {
            rule: row.rule.into(),
            text: said.text(),
            reason: said.reason,
            prompt: prompt(wording, &step.claim),
            trials: said.trials,
            calculations: arithmetic::lines(wording.square, step),
            uses,
            ending,
            cases,
            table: has_table.then(|| cases::table(wording, &tally.leaves)),
            scene: explanation::Scene::Square(scene),
            ..explanation::Step::default()
        }
    }

    fn cases(&self, split: &'a Step, index: u32, tally: &mut Tally<'a>) -> Vec<Case> {
        let wording = self.wording;
        let case = |(slot, (number, steps)): (Slot, &'a (Number, Vec<Step>))| {
            let (mut branch, value) = (self.clone(), Value::of(number.clone()));
            let text = text::if_it_is(wording.lang, &wording.slot(slot), &wording.show(&value));
            branch.suppositions.push((slot, number.clone()));
            branch.change(index, |board| board.fill(slot, value));
            Case { text, start: None, steps: branch.follow(steps, tally) }
        };
        split.case_slots().into_iter().zip(&split.cases).map(case).collect()
    }

    /// Makes a move on the board, and gives the slots that it changes.
    fn change(&mut self, index: u32, make: impl FnOnce(&mut Board)) -> Vec<Slot> {
        let before = self.board.known.clone();
        make(&mut self.board);
        let changed: Vec<Slot> =
            (0..before.len()).filter(|&slot| before[slot] != self.board.known[slot]).collect();
        changed.iter().for_each(|&slot| self.origins[slot] = Some(index));
        if self.board.has_chosen || !self.suppositions.is_empty() {
            self.pencilled.extend(&changed);
        }
        changed
    }

    fn scene(&self) -> Scene {
        Scene {
            pencilled: self.pencilled.clone(),
            pencil: if self.suppositions.is_empty() { Pencil::Choice } else { Pencil::Supposition },
            ..scenes::of_board(self.wording, &self.board, self.has_converted)
        }
    }

    /// After cases, or where the steps stop short, a last step shows a solution if there is one.
    fn conclude(
        &self,
        steps: &mut Vec<explanation::Step>,
        tally: &Tally<'_>,
        conclusion: &Conclusion,
        example: Option<&Vec<Number>>,
    ) {
        let (wording, leaves) = (self.wording, &tally.leaves);
        let is_open = steps.last().is_some_and(|last| last.ending == Some(Ending::LeftToSearch));
        if leaves.is_empty() && !is_open {
            return;
        }
        let solved: Vec<&Leaf> =
            leaves.iter().filter(|leaf| leaf.ending == Ending::Solved).collect();
        let covers_everything = !is_open
            && !self.board.has_chosen
            && leaves.iter().all(|leaf| leaf.ending != Ending::LeftToSearch);
        let first = solved.first().map(|leaf| leaf.board.known.clone());
        let (text, ending, solution) = if covers_everything {
            let text = cases::conclusion(wording, solved.len(), tally.uses_symmetry, conclusion);
            (text, if first.is_some() { Ending::Solved } else { Ending::Impossible }, first)
        } else {
            let Some(found) = first.or(example.map(|cells| Value::all_of(cells))) else { return };
            (text::here_is_one(wording.lang).into(), Ending::LeftToSearch, Some(found))
        };
        let mut scene = self.scene();
        if let Some(solution) = solution {
            let is_shared = |cell: Slot| match covers_everything && !tally.uses_symmetry {
                true => solved.iter().all(|leaf| leaf.board.known[cell] == solution[cell]),
                false => self.board.known[cell].is_some() && !self.pencilled.contains(&cell),
            };
            let certain = |cell: Slot| solution[cell].clone().filter(|_| is_shared(cell));
            let certain: Vec<_> = (0..wording.square.cell_count()).map(certain).collect();
            scene = Scene::of_solution(wording.square, &solution, &certain);
        }
        steps.push(explanation::Step {
            rule: "conclusion".into(),
            text,
            uses: solved.iter().map(|leaf| leaf.last_step).collect(),
            ending: Some(ending),
            scene: explanation::Scene::Square(scene),
            ..explanation::Step::default()
        });
    }
}

fn ending(step: &Step) -> Option<Ending> {
    let endings = [
        (step.claim == Claim::Solved, Ending::Solved),
        (step.claim == Claim::Open, Ending::LeftToSearch),
        (step.is_contradiction(), Ending::Impossible),
    ];
    endings.into_iter().find_map(|(holds, ending)| holds.then_some(ending))
}
