//! Grows a decision tree on sparse rows, with any rule for choosing a split.
//!
//! A tree over words is a long spine, from which each split takes the few rows that hold a word.
//! So the larger side keeps its parent's columns, and only the smaller gets new ones: a row is
//! copied at most log₂ n times, however deep the tree.

use super::cases::{Case, Tally};
use super::columns::{Column, Transposer};
use crate::baselines::{Condition, Node};
use crate::train::training_set::TrainingSet;

pub trait Splitter {
    /// The place of a refreshed column and a threshold that leaves rows on both sides, or none to
    /// make a leaf. It may reorder the columns, and drop those that can split nothing.
    fn choose(
        &mut self,
        columns: &mut Vec<Column>,
        node: &Tally,
        cases: &[Case],
    ) -> Option<(usize, f32)>;

    /// The vote of a class that has this weight in a leaf.
    fn vote(&mut self, weight: f64, leaf: &Tally) -> f32;
}

/// A tree of the cases that have any weight.
pub fn grow(set: TrainingSet, cases: Vec<Case>, splitter: impl Splitter) -> Vec<Node> {
    let rows = (0..cases.len() as u32).filter(|&row| cases[row as usize].weight > 0.0).collect();
    let (transposer, classes) = (Transposer::new(set.matrix), set.targets.shares.ncols());
    Grower { transposer, cases, classes, splitter }.spine(rows)
}

struct Grower<'a, S> {
    transposer: Transposer<'a>,
    /// A row goes out of play when it reaches a leaf.
    cases: Vec<Case>,
    classes: usize,
    splitter: S,
}

impl<S: Splitter> Grower<'_, S> {
    /// The tree of these rows: the splits along its larger sides, their leaf, then the branches.
    fn spine(&mut self, mut rows: Vec<u32>) -> Vec<Node> {
        let mut node = Tally::of_rows(&rows, &self.cases, self.classes);
        let (mut spine, mut branches, mut left, mut room) =
            (Vec::new(), Vec::new(), rows.len(), Vec::new());
        let mut columns =
            self.transposer.columns(if node.is_pure() { &[] } else { &rows }, &mut room);
        while !node.is_pure()
            && let Some((place, threshold)) = self.splitter.choose(&mut columns, &node, &self.cases)
        {
            let mut branch: Vec<u32> = columns[place].rows_above(threshold).collect();
            let above = 2 * branch.len() <= left;
            branch.sort_unstable();
            if !above {
                rows.retain(|&row| self.cases[row as usize].weight > 0.0);
                branch =
                    rows.iter().copied().filter(|row| branch.binary_search(row).is_err()).collect();
            }
            branch.iter().for_each(|&row| node.remove(self.cases[row as usize]));
            left -= branch.len();
            spine.push((Condition { term: columns[place].term, threshold, above }, branches.len()));
            branches.append(&mut self.spine(branch));
        }
        rows.iter().for_each(|&row| self.cases[row as usize].weight = 0.0);

        let length = spine.len() + node.iter().len();
        let splits = (1..).zip(spine).map(|(next, (condition, start))| Node::Branch {
            condition,
            skip: (length + start - next) as u32,
        });
        let votes = (1..).zip(node.iter()).map(|(number, (class, weight))| Node::Vote {
            class,
            share: self.splitter.vote(weight, &node),
            last: number == node.iter().len(),
        });
        splits.chain(votes).chain(branches).collect()
    }
}
