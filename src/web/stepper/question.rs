//! The board while the class thinks: it points the way, and gives no result.

use crate::{
    cryptarithm,
    explanation::{Row, Scene},
    markup::{self, Mention},
    square::{self, scene::Pencil},
};

/// As it is before a step, lit where the step looks.
pub fn of_step(before: &Scene, after: &Scene) -> Option<Scene> {
    match (before.clone(), after) {
        (Scene::Cryptarithm(before), Scene::Cryptarithm(after)) => {
            let (lit, found, struck) = (after.lit.clone(), Vec::new(), Vec::new());
            Some(Scene::Cryptarithm(cryptarithm::scene::Scene { lit, found, struck, ..before }))
        }
        (Scene::Square(before), Scene::Square(after)) => {
            let (lit, lines, found) = (after.lit.clone(), after.lines.clone(), Vec::new());
            Some(Scene::Square(square::scene::Scene { lit, lines, found, ..before }))
        }
        _ => None,
    }
}

/// As it is before the last of `rows`, with what they suppose pencilled in. `after` is where their case ends.
pub fn of_case(before: &Scene, rows: &[&Row], after: &Scene) -> Option<Scene> {
    let pieces = rows.iter().flat_map(|row| &row.supposed).flat_map(|said| markup::pieces(said));
    let supposed = pieces.flat_map(|(_, piece)| markup::parts(piece)).filter_map(|part| {
        if let Some(Mention::Unknown(unknown)) = part.0 { Some(unknown) } else { None }
    });
    let mut scene = of_step(before, before)?;
    match (&mut scene, after) {
        (Scene::Cryptarithm(scene), Scene::Cryptarithm(after)) => {
            scene.lit.clear();
            for unknown in
                supposed.filter(|&it| after.candidates.get(it).is_some_and(|left| left.len() == 1))
            {
                scene.candidates[unknown] = after.candidates[unknown];
                if !scene.supposed.contains(&unknown) {
                    scene.supposed.push(unknown);
                }
            }
        }
        (Scene::Square(scene), Scene::Square(after)) => {
            (scene.lit, scene.lines, scene.pencil) = (Vec::new(), Vec::new(), Pencil::Supposition);
            for cell in supposed.filter(|&cell| cell < after.cells.len()) {
                scene.cells[cell].clone_from(&after.cells[cell]);
                scene.given.retain(|&given| given != cell);
                scene.pencilled.push(cell);
            }
        }
        _ => return None,
    }
    Some(scene)
}
