//! What a learner is given, and what it gives back.

use ndarray::{Array1, Array2, ArrayView1};

use super::matrix::Matrix;
use super::sample::Sample;
use crate::features::Row;
use crate::model::{Activations, Dense, Network, SparseLayer};

/// How much a row belongs to its second area, where it belongs to its first by 1.
const SECOND_SHARE: f32 = 0.3;

/// What is wanted for the first rows of a matrix.
#[derive(Clone)]
pub struct Targets {
    /// For each row and class, from 0 to 1, how much the one belongs to the other.
    pub shares: Array2<f32>,
    /// How much each row counts. One that counts 0 is passed over.
    pub weights: Vec<f32>,
}

impl Targets {
    pub fn of(samples: &[Sample], classes: usize) -> Self {
        let mut shares = Array2::zeros((samples.len(), classes));
        for (row, sample) in samples.iter().enumerate() {
            shares[[row, sample.class]] = 1.0;
            if let Some(second) = sample.second {
                shares[[row, second]] = SECOND_SHARE;
            }
        }
        Self { shares, weights: samples.iter().map(|sample| sample.weight).collect() }
    }

    /// The rows that count.
    pub fn rows(&self) -> Vec<usize> {
        (0..self.weights.len()).filter(|&row| self.weights[row] > 0.0).collect()
    }

    /// The class that each row belongs to most, for the learners that take plain labels.
    pub fn classes(&self) -> Vec<usize> {
        let most = |shares: ArrayView1<f32>| {
            (0..shares.len())
                .fold(0, |best, class| if shares[class] > shares[best] { class } else { best })
        };
        self.shares.rows().into_iter().map(most).collect()
    }
}

#[derive(Clone, Copy)]
pub struct TrainingSet<'a> {
    pub matrix: &'a Matrix,
    pub targets: &'a Targets,
    /// Pruned weights to refit. Those of the first layer that are zero stay zero.
    pub pruned: Option<&'a Weights>,
    pub seed: u64,
}

/// A network at full precision, before it is packed into a bundle.
#[derive(Clone)]
pub struct Weights {
    /// One row for each term.
    pub first: Array2<f32>,
    pub bias: Array1<f32>,
    pub dense: Vec<Dense>,
}

impl Weights {
    /// The weights of these terms of a layer, in that order.
    pub fn unpack(
        layer: &SparseLayer,
        terms: impl ExactSizeIterator<Item = usize>,
        dense: &[Dense],
    ) -> Self {
        let mut first = Array2::zeros((terms.len(), layer.bias.len()));
        for (term, mut weights) in terms.zip(first.rows_mut()) {
            for (output, weight) in layer.weights_of(term) {
                weights[output] = weight;
            }
        }
        Self { first, bias: layer.bias.clone().into(), dense: dense.to_vec() }
    }

    /// Rounds each first-layer weight to a whole number of steps.
    pub fn pack(&self, step: f32) -> Network {
        let terms = self.first.rows().into_iter().map(|row| row.into_iter().copied().enumerate());
        Network {
            first: SparseLayer::rounded(terms, step, self.bias.to_vec()),
            dense: self.dense.clone(),
        }
    }

    /// The step at which the largest first-layer weight just fits in `bits`.
    pub fn step_for(&self, bits: u32) -> f32 {
        SparseLayer::step_for(
            self.first.fold(0.0, |largest, weight| weight.abs().max(largest)),
            bits,
        )
    }

    pub fn score<'a>(&self, row: &Row, activations: &'a mut Activations) -> &'a [f32] {
        let first = |outputs: &mut Vec<f32>| {
            outputs.clear();
            outputs.extend(&self.bias);
            add_rows(self.first.as_slice().expect("weights are in standard order"), row, outputs);
        };
        activations.run(|_, outputs| first(outputs), &self.dense)
    }
}

/// Adds to `sums` each term's row of `weights`, times its value.
#[multiversion::multiversion(targets("x86_64+avx2+fma"))]
fn add_rows(weights: &[f32], row: &Row, sums: &mut [f32]) {
    let width = sums.len();
    for &(term, value) in row {
        for (sum, weight) in sums.iter_mut().zip(&weights[term as usize * width..][..width]) {
            *sum += value * weight;
        }
    }
}
