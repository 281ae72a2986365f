//! The shape of a reasoning: where each step stands among the cases, and what it rests on.

use crate::explanation::{Case, Ending, Explanation, Step};

/// The number of steps, at any depth.
pub fn length(steps: &[Step]) -> usize {
    steps.iter().flat_map(|step| &step.cases).map(|case| length(&case.steps)).sum::<usize>()
        + steps.len()
}

/// How a run of steps ends. A split is impossible when all its cases are.
pub fn ending(steps: &[Step]) -> Option<Ending> {
    let last = steps.last()?;
    if last.ending.is_some() || last.cases.is_empty() {
        return last.ending;
    }
    let mut endings = last.cases.iter().map(|case| ending(&case.steps));
    endings.find(|&ending| ending != Some(Ending::Impossible)).unwrap_or(Some(Ending::Impossible))
}

/// The cases around a step, outermost first, each with the index of its split.
pub type Path<'a> = Vec<(usize, &'a Case)>;

/// The path of each step, in reading order.
pub fn paths(explanation: &Explanation) -> Vec<Path<'_>> {
    fn visit<'a>(steps: &'a [Step], path: &mut Path<'a>, all: &mut Vec<Path<'a>>) {
        for step in steps {
            let index = all.len();
            all.push(path.clone());
            for case in &step.cases {
                path.push((index, case));
                visit(&case.steps, path, all);
                path.pop();
            }
        }
    }
    let mut all = Vec::new();
    visit(&explanation.steps, &mut Vec::new(), &mut all);
    all
}

/// For each step, whether it narrows a letter or is needed by one that does. A step inside a case
/// needs its split, and a split needs whatever rejects its other cases.
pub fn leading_to(key: &str, explanation: &Explanation) -> Vec<bool> {
    let (steps, paths) = (explanation.in_order(), paths(explanation));
    let narrows = |&index: &usize| steps[index].digits.iter().any(|digits| digits.0 == key);
    let mut needed: Vec<usize> = (0..steps.len()).filter(narrows).collect();
    let mut kept = vec![false; steps.len()];
    while let Some(index) = needed.pop() {
        if kept.get(index) != Some(&false) {
            continue;
        }
        kept[index] = true;
        needed.extend(steps[index].uses.iter().map(|&used| used as usize));
        needed.extend(paths[index].last().map(|around| around.0));
        let mut end = index;
        for case in &steps[index].cases {
            end += length(&case.steps);
            if ending(&case.steps) == Some(Ending::Impossible) {
                needed.push(end);
            }
        }
    }
    kept
}
