//! Whatever turns a row into one score for each class.

#[cfg(feature = "cli")]
use super::native::Native;
use super::{Activations, Network};
use crate::features::Row;

#[derive(Clone)]
pub enum Scorer {
    Network(Network),
    #[cfg(feature = "cli")]
    Native(Native),
}

impl Scorer {
    /// One score for each class, on a scale that a softmax turns into probabilities.
    #[inline]
    pub fn score<'a>(&self, row: &Row, activations: &'a mut Activations) -> &'a [f32] {
        match self {
            Self::Network(network) => network.score(row, activations),
            #[cfg(feature = "cli")]
            Self::Native(native) => {
                activations.run_other(|scratch, scores| native.score(row, scratch, scores))
            }
        }
    }

    /// What each term of `row` adds to the sum of the scores, each times its slope. `row` must be
    /// the last one scored.
    #[cfg_attr(not(feature = "cli"), expect(unused_variables))]
    pub fn contributions(
        &self,
        row: &Row,
        activations: &Activations,
        slopes: Vec<f32>,
    ) -> Vec<f32> {
        match self {
            Self::Network(network) => network.contributions(activations, slopes),
            #[cfg(feature = "cli")]
            Self::Native(native) => native.contributions(row, &slopes),
        }
    }

    #[cfg(feature = "cli")]
    pub fn network(&self) -> Option<&Network> {
        match self {
            Self::Network(network) => Some(network),
            Self::Native(_) => None,
        }
    }
}
