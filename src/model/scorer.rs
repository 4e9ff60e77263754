//! Whatever turns a row into one score for each class.

use super::{Activations, Network};
use crate::baselines::Baseline;
use crate::features::Row;

#[derive(Clone)]
pub enum Scorer {
    Network(Network),
    Baseline(Baseline),
}

impl Scorer {
    /// One score for each class, on a scale that a softmax turns into probabilities.
    #[inline]
    pub fn score<'a>(&self, row: &Row, activations: &'a mut Activations) -> &'a [f32] {
        match self {
            Self::Network(network) => network.score(row, activations),
            Self::Baseline(baseline) => {
                activations.run_other(|scratch, scores| baseline.score(row, scratch, scores))
            }
        }
    }

    /// What each term of `row` adds to the sum of the scores, each times its slope. `row` must be
    /// the last one scored.
    pub fn contributions(
        &self,
        row: &Row,
        activations: &Activations,
        slopes: Vec<f32>,
    ) -> Vec<f32> {
        match self {
            Self::Network(network) => network.contributions(activations, slopes),
            Self::Baseline(baseline) => baseline.contributions(row, &slopes),
        }
    }

    pub fn network(&self) -> Option<&Network> {
        match self {
            Self::Network(network) => Some(network),
            Self::Baseline(_) => None,
        }
    }
}
