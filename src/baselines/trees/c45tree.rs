//! C4.5's tree (Quinlan, 1993): split by gain ratio, and pruned by an upper limit on its errors.

use crate::train::Stage;
use rayon::prelude::*;

use super::cases::{Case, Tally};
use super::columns::Column;
use super::grow::{Splitter, grow};
use super::statistics::Pessimism;
use crate::baselines::{Condition, Node};
use crate::train::recipe;
use crate::train::training_set::TrainingSet;

/// Fewer columns than this are not worth handing to another thread.
const COLUMNS_A_JOB: usize = 512;
/// Gains under this are rounding.
const NO_GAIN: f64 = 1e-9;
/// A subtree must be expected to save this many errors to stay.
const LEAST_SAVING: f64 = 0.1;

/// A pruned tree.
pub struct Tree {
    nodes: Vec<Node>,
    /// For each node that is a leaf, or was pruned to one, its class.
    leaves: Vec<Option<u16>>,
}

impl Tree {
    /// `stage` counts the weight of the rows that have reached a leaf.
    pub fn new(set: TrainingSet, cases: &[Case], recipe: &recipe::C45rules, stage: &Stage) -> Self {
        let splitter =
            GainRatio { least: recipe.min_leaf.max(f64::MIN_POSITIVE), stage, placed: 0.0 };
        let nodes = grow(set, cases.to_vec(), splitter);
        let leaves = prune(&nodes, set.targets.shares.ncols(), Pessimism::new(recipe.confidence));
        Self { nodes, leaves }
    }

    /// The conditions on the way to each leaf, and its class.
    pub fn paths(&self) -> impl Iterator<Item = (Vec<Condition>, u16)> + Send {
        let mut pending = vec![(0, Vec::new())];
        std::iter::from_fn(move || {
            let (mut at, mut path) = pending.pop()?;
            while let (None, Node::Branch { condition, skip }) = (self.leaves[at], self.nodes[at]) {
                // Going down the smaller side first keeps few paths waiting.
                pending.push((at + 1, [&path[..], &[condition.negated()]].concat()));
                path.push(condition);
                at += 1 + skip as usize;
            }
            Some((path, self.leaves[at]?))
        })
    }
}

/// Makes a leaf of each subtree that is not expected to do better than one, from the bottom up.
fn prune(nodes: &[Node], classes: usize, pessimism: Pessimism) -> Vec<Option<u16>> {
    let mut leaves = vec![None; nodes.len()];
    // For each node whose parent is still to come, its classes and its expected errors.
    let mut below: Vec<(Vec<Case>, f64)> = vec![Default::default(); nodes.len()];
    for (at, node) in nodes.iter().enumerate().rev() {
        let mut take = |at: usize| std::mem::take(&mut below[at]);
        let (parts, as_subtree) = match *node {
            Node::Vote { class, share, last } => {
                let others = if last { Vec::new() } else { take(at + 1).0 };
                ([others, vec![Case { class, weight: share }]], f64::INFINITY)
            }
            Node::Branch { skip, .. } => {
                let (near, far) = (take(at + 1), take(at + 1 + skip as usize));
                ([near.0, far.0], near.1 + far.1)
            }
        };
        let tally = Tally::of(parts.into_iter().flatten(), classes);
        let (class, right) = tally.majority();
        let as_leaf = tally.total * pessimism.rate(tally.total - right, tally.total);
        leaves[at] = (as_leaf <= as_subtree + LEAST_SAVING).then_some(class);
        let merged = tally.iter().map(|(class, weight)| Case { class, weight: weight as f32 });
        below[at] = (merged.collect(), if leaves[at].is_some() { as_leaf } else { as_subtree });
    }
    leaves
}

struct GainRatio<'a> {
    /// The least weight of a side.
    least: f64,
    stage: &'a Stage<'a>,
    placed: f64,
}

struct Cut {
    threshold: f32,
    /// In nats, summed over the node's rows.
    gain: f64,
    ratio: f64,
}

fn x_ln_x(x: f64) -> f64 {
    if x > 0.0 { x * x.ln() } else { 0.0 }
}

impl GainRatio<'_> {
    /// The column's threshold of highest gain. `spent` holds `x_ln_x` of each class's weight in the node.
    fn best_cut(
        &self,
        column: &Column,
        node: &Tally,
        spent: &[f64],
        cases: &[Case],
        above: &mut Tally,
    ) -> Option<Cut> {
        let (mut best, mut thresholds) = (None::<Cut>, 0.0);
        above.clear();
        for (case, threshold) in column.descend(cases) {
            above.add(case);
            let below = node.total - above.total;
            let Some(threshold) = threshold.filter(|_| above.total.min(below) >= self.least) else {
                continue;
            };
            let split = x_ln_x(node.total) - x_ln_x(above.total) - x_ln_x(below);
            // A class with no row above is not divided, and costs nothing.
            let divided = above.iter().map(|(class, weight)| {
                spent[usize::from(class)] - x_ln_x(weight) - x_ln_x(node.weight(class) - weight)
            });
            let gain = split - divided.sum::<f64>();
            thresholds += 1.0;
            if best.as_ref().is_none_or(|best| gain > best.gain) {
                best = Some(Cut { threshold, gain, ratio: split.recip() });
            }
        }
        // A term pays for naming one threshold among its many (Quinlan, 1996).
        best.map(|cut| {
            let gain = cut.gain - f64::ln(thresholds);
            Cut { gain, ratio: gain * cut.ratio, ..cut }
        })
    }
}

impl Splitter for GainRatio<'_> {
    /// The highest gain ratio, among the terms of at least average gain.
    fn choose(
        &mut self,
        columns: &mut Vec<Column>,
        node: &Tally,
        cases: &[Case],
    ) -> Option<(usize, f32)> {
        let spent: Vec<f64> =
            (0..node.classes() as u16).map(|class| x_ln_x(node.weight(class))).collect();
        let search = |above: &mut Tally, column: &mut Column| {
            column.refresh(cases);
            self.best_cut(column, node, &spent, cases, above)
        };
        let jobs = columns.par_iter_mut().with_min_len(COLUMNS_A_JOB);
        let cuts: Vec<_> = jobs.map_init(|| Tally::new(node.classes()), search).collect();
        // A term that cannot split these rows cannot split a part of them either.
        let mut found = cuts.iter();
        columns.retain(|_| found.next().is_some_and(Option::is_some));

        let useful = || cuts.iter().flatten().enumerate().filter(|(_, cut)| cut.gain > NO_GAIN);
        let mean = useful().map(|(_, cut)| cut.gain).sum::<f64>() / useful().count() as f64;
        let (place, cut) = useful()
            .filter(|(_, cut)| cut.gain >= mean - NO_GAIN)
            // Of ratios that differ only by rounding, the one that settles more rows is taken.
            .max_by_key(|(_, cut)| ((cut.ratio as f32).to_bits(), cut.gain.to_bits()))?;
        Some((place, cut.threshold))
    }

    fn vote(&mut self, weight: f64, _: &Tally) -> f32 {
        self.placed += weight;
        self.stage.reach(self.placed as u64);
        weight as f32
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_split_that_saves_no_expected_errors_is_pruned() {
        let pruned = |branch| {
            let condition = Condition { term: 0, threshold: 0.0, above: true };
            let nodes = [
                Node::Branch { condition, skip: 2 },
                Node::Vote { class: 1, share: 6.0, last: false },
                Node::Vote { class: 0, share: 9.0, last: true },
                Node::Vote { class: 1, share: branch, last: true },
            ];
            prune(&nodes, 2, Pessimism::new(0.25))[0]
        };
        assert_eq!((pruned(0.5), pruned(5.0)), (Some(0), None));
    }
}
