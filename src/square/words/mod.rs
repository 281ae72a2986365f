//! Squares, their solutions and their proofs, in French and English.

mod calculation;
mod consequences;
pub mod hints;
mod names;
mod reasons;
mod refusals;
mod steps;
mod summary;
mod techniques;
#[cfg(test)]
pub mod tests;

pub use names::Voice;
pub use refusals::refusal;

use self::{steps::sentence, techniques::classify};
pub use summary::sentences;
pub use techniques::technique;

use super::{
    proof::{Board, Claim, Relation, Rule, Step},
    puzzle::{Slot, Value},
    scene::Scene,
};
use crate::explanation::{self, Case, Ending, Explanation, Grade};

/// Words a proof that the checker accepted.
pub fn explain(voice: Voice, steps: &[Step], complete: bool) -> Explanation {
    let board = Board::new(voice.square);
    let origins = vec![None; board.known.len()];
    let thread = Thread { voice, board, origins, chosen: Vec::new(), is_supposing: false };
    let start = explanation::Scene::Square(thread.scene());
    let (grade, techniques, remarks) = (Some(Grade::Easy), Vec::new(), Vec::new());
    let outcome =
        if complete { explanation::Outcome::Complete } else { explanation::Outcome::LeftToSearch };
    let mut whole = Explanation { outcome, start, steps: Vec::new(), grade, techniques, remarks };
    whole.steps = thread.follow(steps, &mut whole, &mut 0);
    whole
}

/// One path through the cases of a proof.
#[derive(Clone)]
struct Thread<'a> {
    voice: Voice<'a>,
    board: Board<'a>,
    /// The step that last changed each slot.
    origins: Vec<Option<u32>>,
    chosen: Vec<u32>,
    is_supposing: bool,
}

impl Thread<'_> {
    fn follow(
        mut self,
        steps: &[Step],
        whole: &mut Explanation,
        next: &mut u32,
    ) -> Vec<explanation::Step> {
        let mut worded = Vec::new();
        for step in steps {
            let index = *next;
            *next += 1;
            let (rule, grade) = classify(&step.claim);
            whole.grade = whole.grade.max(Some(grade));
            if whole.techniques.iter().all(|known| known.rule != rule) {
                whole.techniques.extend(technique(self.voice, rule));
            }
            let text = sentence(self.voice, &self.board, step);
            let origins: Vec<_> =
                step.cites.iter().filter_map(|cite| self.origins[cite.0]).collect();
            let uses = (0..index).filter(|earlier| origins.contains(earlier)).collect();
            self.is_supposing |= matches!(step.claim, Claim::Choose(..));
            let changed = self.change(index, &|board| board.apply(&step.claim));
            let scene = explanation::Scene::Square(self.scene_of(step, changed));
            let mut cases = Vec::new();
            for (slot, (number, steps)) in step.case_slots().into_iter().zip(&step.cases) {
                let value = Value::of(number.clone());
                let values: [&str; 2] = [&self.voice.slot(slot), &self.voice.show(&value)];
                let text = self.voice.say("If {0} is `{1}`", "Si {0} vaut `{1}`", &values);
                let mut supposing = Self { is_supposing: true, ..self.clone() };
                supposing.change(index, &|board| board.fill(slot, value.clone()));
                cases.push(Case { text, steps: supposing.follow(steps, whole, next) });
            }
            let ending = match step.claim {
                Claim::Solved => Some(Ending::Solved),
                Claim::Open => Some(Ending::LeftToSearch),
                _ => step.is_contradiction().then_some(Ending::Impossible),
            };
            let (rule, digits) = (rule.to_owned(), Vec::new());
            worded.push(explanation::Step {
                rule,
                text,
                digits,
                uses,
                ending,
                cases,
                scene,
                ..Default::default()
            });
        }
        worded
    }

    /// Makes a move on the board, and gives the slots that it changes.
    fn change(&mut self, index: u32, make: &dyn Fn(&mut Board)) -> Vec<u32> {
        let before = self.board.known.clone();
        make(&mut self.board);
        let mut changed = Vec::new();
        for slot in (0..before.len()).filter(|&slot| before[slot] != self.board.known[slot]) {
            self.origins[slot] = Some(index);
            changed.push(slot as u32);
        }
        self.chosen.extend(changed.iter().filter(|_| self.is_supposing));
        changed
    }

    fn scene(&self) -> Scene {
        let (voice, square, board) = (self.voice, self.voice.square, &self.board);
        let text = |cell: Slot| {
            board.known[cell].as_ref().map_or_else(|| square.show_given(cell), |v| voice.show(v))
        };
        let mut facts = Vec::new();
        if let Some(sum) = &board.known[square.sum_slot()] {
            let (of_sum, of_product) = (
                ["Magic sum: {0}", "Somme magique : {0}"],
                ["Magic product: {0}", "Produit magique : {0}"],
            );
            facts.push(voice.by_law(of_sum, of_product, &[&voice.show(sum)]));
        }
        for (letter, name) in square.names().into_iter().enumerate() {
            if !board.letters.is_free(letter) {
                facts.push(name + " = " + &voice.show(&board.letters.values[letter]));
            }
        }
        let (cells, clues) = (0..square.cell_count(), square.clues());
        Scene {
            cells: cells.clone().map(text).collect(),
            given: cells.filter(|&cell| clues[cell].is_some()).map(|cell| cell as u32).collect(),
            chosen: self.chosen.clone(),
            facts,
            ..Scene::default()
        }
    }

    fn scene_of(&self, step: &Step, changed: Vec<u32>) -> Scene {
        let square = self.voice.square;
        let mut scene = Scene { found: changed, ..self.scene() };
        scene
            .found
            .extend(step.claim.slot().into_iter().chain(step.case_slots()).map(|slot| slot as u32));
        scene.lit = step.cites.iter().map(|cite| cite.0 as u32).collect();
        let lines = step.claim.rule().map_or(Vec::new(), |rule| rule.lines());
        scene.lines = lines.iter().map(|line| line.0 as u32).collect();
        if step.claim == Claim::General {
            let form =
                |cell: Slot| self.voice.show(&Relation::of(square, Rule::General(cell)).constant);
            scene.cells = (0..square.cell_count()).map(form).collect();
            scene.given.clear();
        }
        for slots in [&mut scene.found, &mut scene.lit, &mut scene.chosen] {
            slots.retain(|&slot| (slot as usize) < square.cell_count());
        }
        scene
    }
}
