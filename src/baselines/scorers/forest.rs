//! Decision trees that vote.

use std::collections::HashMap;

use bincode::{BorrowDecode, Decode, Encode};

use super::condition::{Condition, spread};
use crate::features::Row;
use crate::model::List;

/// Every class is granted this part of a tree's vote, so that none is thought impossible.
const GRANTED_VOTE: f32 = 0.3;

/// A tree is read from its first node, and only ever forwards.
#[derive(Clone, Copy, Debug, PartialEq, Encode, Decode)]
pub enum Node {
    /// Passes over `skip` nodes if the condition holds. Most texts go straight on, which keeps the
    /// long paths of a tree over words in the cache.
    Branch { condition: Condition, skip: u32 },
    /// A leaf is a run of these, one for each class among its rows.
    Vote { class: u16, share: f32, last: bool },
}

#[derive(Clone, Encode, BorrowDecode)]
pub struct Forest {
    pub classes: u32,
    pub trees: List<List<Node>>,
}

impl Forest {
    /// The logarithm of each class's mean share of the leaves that the row reaches.
    pub(super) fn score(&self, row: &Row, scratch: &mut Vec<f32>, scores: &mut Vec<f32>) {
        scores.clear();
        scores.resize(self.classes as usize, GRANTED_VOTE);
        spread(row, scratch, |weights| {
            for tree in self.trees.iter() {
                walk(tree, weights, |_| {}, |class, share| scores[class] += share);
            }
        });
        let total: f32 = scores.iter().sum();
        scores.iter_mut().for_each(|votes| *votes = (*votes / total).ln());
    }

    /// How much the mean vote would change without each term. Only a tree that turned on the term
    /// is walked again.
    pub(super) fn contributions(&self, row: &Row, slopes: &[f32]) -> Vec<f32> {
        let mut gains: HashMap<u32, f32> = HashMap::new();
        spread(row, &mut Vec::new(), |weights| {
            for tree in self.trees.iter() {
                let (mut decisive, mut with) = (Vec::new(), 0.0);
                let note = |term| decisive.push(term);
                walk(tree, weights, note, |class, share| with += slopes[class] * share);
                decisive.sort_unstable();
                decisive.dedup();
                for term in decisive {
                    let (weight, mut without) = (std::mem::take(&mut weights[term as usize]), 0.0);
                    walk(tree, weights, |_| {}, |class, share| without += slopes[class] * share);
                    weights[term as usize] = weight;
                    *gains.entry(term).or_default() += (with - without) / self.trees.len() as f32;
                }
            }
        });
        row.iter().map(|(term, _)| gains.get(term).copied().unwrap_or(0.0)).collect()
    }

    pub(super) fn is_sound(&self, terms: usize, classes: usize) -> bool {
        let is_sound = |tree: &List<Node>| {
            matches!(tree.last(), Some(Node::Vote { last: true, .. }))
                && tree.iter().enumerate().all(|(at, node)| match *node {
                    Node::Branch { condition, skip } => {
                        condition.is_sound(terms) && (skip as usize) < tree.len() - at - 1
                    }
                    Node::Vote { class, share, .. } => {
                        usize::from(class) < classes && (0.0..=1.0).contains(&share)
                    }
                })
        };
        self.classes as usize == classes && self.trees.iter().all(is_sound)
    }
}

/// Follows a row down a tree, telling of each term found above a threshold and of the leaf's votes.
#[inline]
fn walk(
    tree: &[Node],
    weights: &[f32],
    mut found: impl FnMut(u32),
    mut vote: impl FnMut(usize, f32),
) {
    let mut nodes = tree.iter();
    while let Some(node) = nodes.next() {
        match *node {
            Node::Branch { condition, skip } => {
                let holds = condition.holds(weights);
                if holds == condition.above {
                    found(condition.term);
                }
                if holds {
                    // A real jump lets the processor run on ahead, which a computed one would not.
                    nodes = std::hint::black_box(&nodes.as_slice()[skip as usize..]).iter();
                }
            }
            Node::Vote { class, share, last } => {
                vote(class.into(), share);
                if last {
                    break;
                }
            }
        }
    }
}
