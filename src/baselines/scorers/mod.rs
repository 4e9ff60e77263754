//! What the baselines' learners make, and how each scores a row.
//!
//! Bundles store these types as they stand: add variants last.

mod condition;
mod forest;
mod kernel;
mod rules;

use bincode::{BorrowDecode, Encode};
pub use condition::Condition;
pub use forest::{Forest, Node};
pub use kernel::{Kernel, KernelMachine, Vectors};
pub use rules::{Rule, Rules};

use crate::features::Row;

#[derive(Clone, Encode, BorrowDecode)]
pub enum Baseline {
    Forest(Forest),
    Kernel(KernelMachine),
    Rules(Rules),
}

impl Baseline {
    /// `scratch` serves one scorer only.
    pub fn score(&self, row: &Row, scratch: &mut Vec<f32>, scores: &mut Vec<f32>) {
        match self {
            Self::Forest(forest) => forest.score(row, scratch, scores),
            Self::Kernel(machine) => machine.score(row, scratch, scores),
            Self::Rules(rules) => rules.score(row, scratch, scores),
        }
    }

    pub fn contributions(&self, row: &Row, slopes: &[f32]) -> Vec<f32> {
        match self {
            Self::Forest(forest) => forest.contributions(row, slopes),
            Self::Kernel(machine) => machine.contributions(row, slopes),
            Self::Rules(rules) => rules.contributions(row, slopes),
        }
    }

    /// Whether every index and number is in range, so that scoring cannot panic or give NaN.
    pub fn is_sound(&self, terms: usize, classes: usize) -> bool {
        match self {
            Self::Forest(forest) => forest.is_sound(terms, classes),
            Self::Kernel(machine) => machine.is_sound(terms, classes),
            Self::Rules(rules) => rules.is_sound(terms, classes),
        }
    }
}
