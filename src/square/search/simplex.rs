//! Exact linear programming, over the points of a flat whose coordinates all reach a floor.

use super::flat::{Flat, Terms, dot, scaled, shift};
use crate::square::puzzle::Number;

/// A vertex, and the edges that leave it. Each edge lifts one coordinate off the floor.
pub struct Vertex {
    pub point: Vec<Number>,
    edges: Vec<(usize, Vec<Number>)>,
    floor: Number,
}

/// The pinned directions of `flat` from the `first` on, with their pivots, cut to the cells.
pub fn edges(flat: &Flat, first: usize, cells: usize) -> Vec<(usize, Vec<Number>)> {
    let edge = |index: usize| (flat.pivots[index], flat.directions[index].step[..cells].to_vec());
    (first..flat.pivots.len()).map(edge).collect()
}

impl Vertex {
    /// Some vertex, unless no point reaches the floor. `edges` are in echelon form.
    pub fn find(point: &[Number], edges: Vec<(usize, Vec<Number>)>, floor: Number) -> Option<Self> {
        let mut vertex = Self { point: point.to_vec(), edges, floor };
        for edge in 0..vertex.edges.len() {
            vertex.follow(edge, vertex.edges[edge].0);
        }
        for low in 0..point.len() {
            while vertex.point[low] < vertex.floor {
                let edge = vertex.rising_edge(&[(low, Number::ONE)])?;
                vertex.follow(edge, vertex.first_met(edge, Some(low))?);
            }
        }
        Some(vertex)
    }

    /// The greatest value of `objective`, or a ray along which it grows without end.
    pub fn maximise(&mut self, objective: &Terms) -> Result<Number, Vec<Number>> {
        while let Some(edge) = self.rising_edge(objective) {
            let met = self.first_met(edge, None).ok_or_else(|| self.edges[edge].1.clone())?;
            self.follow(edge, met);
        }
        Ok(dot(objective, &self.point))
    }

    /// Taking the lowest coordinate, here and in `first_met`, rules out cycles (Bland's rule).
    fn rising_edge(&self, objective: &Terms) -> Option<usize> {
        let rises = |&edge: &usize| dot(objective, &self.edges[edge].1).is_positive();
        (0..self.edges.len()).filter(rises).min_by_key(|&edge| self.edges[edge].0)
    }

    /// The coordinate that first comes down to the floor along an edge, or `goal` coming up to it.
    fn first_met(&self, edge: usize, goal: Option<usize>) -> Option<usize> {
        let step = &self.edges[edge].1;
        let blocks = |&index: &usize| {
            Some(index) == goal || (step[index].is_negative() && self.point[index] >= self.floor)
        };
        let distance = |&index: &usize| &(&self.floor - &self.point[index]) / &step[index];
        (0..step.len()).filter(blocks).min_by_key(distance)
    }

    fn follow(&mut self, edge: usize, met: usize) {
        let step = scaled(&self.edges[edge].1[met].pow(-1), &self.edges[edge].1);
        for (_, other) in &mut self.edges {
            let times = -&other[met];
            shift(other, &times, &step);
        }
        let distance = &self.floor - &self.point[met];
        shift(&mut self.point, &distance, &step);
        self.edges[edge] = (met, step);
    }
}

/// A direction of `flat` that lowers no cell, and raises every cell that such a direction can.
pub fn widest_ray(flat: &Flat, cells: usize) -> Vec<Number> {
    let mut ray = vec![Number::ZERO; cells];
    if let Some(mut origin) = Vertex::find(&ray, edges(flat, 0, cells), Number::ZERO) {
        loop {
            let level = (0..cells).filter(|&cell| ray[cell].is_zero());
            let objective: Vec<_> = level.map(|cell| (cell, Number::ONE)).collect();
            let Err(further) = origin.maximise(&objective) else { break };
            shift(&mut ray, &Number::ONE, &further);
        }
    }
    ray
}

/// Cells of `flat` that are all above zero. Some multiple of such a grid has them all at 1 or more,
/// so the multiplier is one more coordinate.
pub fn positive_point(flat: &Flat, cells: usize) -> Option<Vec<Number>> {
    let mut edges = edges(flat, 0, cells);
    edges.push((cells, flat.point[..cells].to_vec()));
    for (pivot, step) in &mut edges {
        step.push(Number::of((*pivot == cells).into()));
    }
    let point = Vertex::find(&vec![Number::ZERO; cells + 1], edges, Number::ONE)?.point;
    Some(scaled(&point[cells].pow(-1), &point[..cells]))
}
