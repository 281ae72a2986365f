//! Describes endlessly many solutions: their general form, and one of them.

use super::{
    flat::{Flat, Ring, scaled, shift},
    layer::Layer,
    simplex::positive_point,
    walk::Walk,
};
use crate::{
    random::Random,
    square::puzzle::{CENTRE, Law, Letters, Number, Slot, Square, Value, fresh_name},
};

#[derive(Clone, Debug, PartialEq)]
pub struct Family {
    /// How many values can be chosen freely.
    pub free: usize,
    /// The letters of `cells`.
    pub parameters: Vec<(String, Meaning)>,
    pub cells: Vec<Value>,
    /// The simplest member that was found.
    pub example: Option<Vec<Number>>,
}

/// What a letter of the general form stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning {
    /// It is one of the puzzle's own.
    Letter,
    Cell(Slot),
    /// This corner, less the centre.
    AboveCentre(Slot),
    /// A factor of a product square.
    Factor,
}

impl Family {
    /// The value of each parameter in a member. The factors of a product start from the example.
    pub fn parameters_of(&self, law: Law, member: &[Number]) -> Vec<Number> {
        if law == Law::Product {
            return vec![Number::ONE; self.parameters.len()];
        }
        let mut letters = Letters::free(law, self.parameters.len());
        for (cell, number) in self.cells.iter().zip(member) {
            letters.equate(cell, &Value::of(number.clone()));
        }
        letters.values.into_iter().map(|value| value.constant).collect()
    }
}

/// Random steps that far part any two cells that can be parted.
const ATTEMPTS: usize = 120;

pub fn free_count(layer: &Layer) -> usize {
    layer.flat.pivots.len() - layer.walked()
}

/// The family of the stop where `walk` stands.
pub fn describe(square: &Square, walk: &Walk) -> Option<Family> {
    let (layer, count) = (&walk.layers[0], square.cell_count());
    let mut names = Vec::new();
    let mut flat = layer.flat.clone();
    if square.law == Law::Sum {
        flat = Flat::of(square, Ring::Rationals, &Number::clone)?;
        names = pin_parameters(square, &mut flat);
    } else {
        flat.directions.drain(..layer.walked());
        for _ in 0..free_count(layer) {
            names.push((unused_name(square, &names), Meaning::Factor));
        }
    }
    let simplest = Some(flat.point[..count].to_vec());
    let simplest = simplest.filter(|cells| square.law == Law::Sum && square.is_solved_by(cells));
    let example = simplest.or_else(|| find_example(square, walk));
    let origin = square.law.pick(Some(&flat.point), example.as_ref())?;
    let ways = &flat.directions[..names.len()];
    let form = |cell: usize| {
        Value::new(origin[cell].clone(), ways.iter().map(|way| way.step[cell].clone()).collect())
    };
    let cells: Vec<Value> = (0..count).map(form).collect();
    Some(Family { free: free_count(layer), parameters: names, cells, example })
}

fn unused_name(square: &Square, parameters: &[(String, Meaning)]) -> String {
    let taken = square.letters.iter().chain(parameters.iter().map(|(name, _)| name));
    fresh_name(&taken.cloned().collect::<Vec<_>>(), "")
}

/// Names the parameters: the puzzle's own letters first, then M, A and B, then cells.
fn pin_parameters(square: &Square, flat: &mut Flat) -> Vec<(String, Meaning)> {
    let (all, slots) = (square.names(), square.givens.len());
    let mut names = Vec::new();
    for (letter, name) in square.letters.iter().enumerate() {
        if flat.pin_coordinate(slots + letter) {
            names.push((name.clone(), Meaning::Letter));
        }
    }
    let from_centre = |corner: Slot| {
        (vec![(corner, Number::ONE), (CENTRE, Number::of(-1))], Meaning::AboveCentre(corner))
    };
    let generators =
        [(vec![(CENTRE, Number::ONE)], Meaning::Cell(CENTRE)), from_centre(0), from_centre(2)];
    for ((terms, meaning), name) in generators.iter().zip(&all[square.letters.len()..]) {
        if square.has_general_form() && flat.pin(terms) {
            names.push((name.clone(), *meaning));
        }
    }
    for cell in 0..square.cell_count() {
        if flat.pin_coordinate(cell) {
            names.push((unused_name(square, &names), Meaning::Cell(cell)));
        }
    }
    names
}

/// Strays further and further from the stop, until the cells meet the conditions.
fn find_example(square: &Square, walk: &Walk) -> Option<Vec<Number>> {
    let (first, count) = (&walk.layers[0], square.cell_count());
    let is_dense = square.law == Law::Sum && square.positive && !square.integers;
    let inside = if is_dense { positive_point(&first.flat, count) } else { None };
    let mut random = Random::new(0);
    (0..ATTEMPTS).find_map(|attempt| {
        let mut points: Vec<Vec<Number>> = walk.layers.iter().map(|l| nearest(l, count)).collect();
        let reach = (attempt * attempt).div_ceil(4);
        let mut nudge = vec![Number::ZERO; count];
        for way in &first.flat.directions[first.walked()..] {
            let times = random.below(2 * reach + 1) as i64 - reach as i64;
            shift(&mut nudge, &Number::of(times), &way.step);
        }
        if let Some(inside) = &inside {
            points[0] = inside.clone();
            while inside.iter().zip(&nudge).any(|(cell, nudge)| !(cell + nudge).is_positive()) {
                nudge = scaled(&Number::of(2).pow(-1), &nudge);
            }
        }
        shift(&mut points[0], &Number::ONE, &nudge);
        walk.layers
            .iter()
            .zip(&mut points)
            .for_each(|(layer, point)| lift(layer, point, attempt / 2));
        let points: Vec<&[Number]> = points.iter().map(Vec::as_slice).collect();
        let cells: Vec<Number> = (0..count).map(|cell| walk.number_at(&points, cell)).collect();
        square.is_solved_by(&cells).then_some(cells)
    })
}

/// The cells of the stop, with the unbounded pivots brought near zero.
fn nearest(layer: &Layer, count: usize) -> Vec<Number> {
    let mut point = layer.flat.point.clone();
    for (&pivot, way) in layer.flat.pivots.iter().zip(&layer.flat.directions).skip(layer.walked()) {
        let times = -&point[pivot].div_floor(&way.step[pivot]);
        shift(&mut point, &times, &way.step);
    }
    point.truncate(count);
    point
}

/// Follows the layer's ray in whole steps, until every cell reaches the floor, then `beyond` more.
fn lift(layer: &Layer, point: &mut [Number], beyond: usize) {
    let Some(floor) = layer.floor.as_ref().filter(|_| !layer.ray.is_empty()) else { return };
    let (mut rest, mut steps) = (layer.ray.clone(), Vec::new());
    for (&pivot, way) in layer.flat.pivots.iter().zip(&layer.flat.directions) {
        let times = &rest[pivot] / &way.step[pivot];
        shift(&mut rest, &-&times, &way.step);
        steps.push(times);
    }
    let ray = scaled(&Number::common_denominator(&steps), &layer.ray);
    let rising = point.iter().zip(&ray).filter(|(_, rise)| rise.is_positive());
    if let Some(times) = rising.map(|(cell, rise)| (floor - cell).div_ceil(rise)).max() {
        shift(point, &(&times + &Number::of(beyond as i64)), &ray);
    }
}
