//! Scores a row. A linear SVM is a network with no hidden layer.

use ndarray::{Array1, Array2};

use super::dense_rows::DenseRowCache;
use super::sparse::SparseLayer;
use crate::features::Row;

/// A layer that reads the one before it through a ReLU.
#[derive(Clone)]
pub struct Dense {
    /// One row for each input.
    pub weights: Array2<f32>,
    pub bias: Array1<f32>,
}

impl Dense {
    pub fn forward(&self, inputs: &[f32], outputs: &mut Vec<f32>) {
        outputs.clear();
        outputs.extend(&self.bias);
        for (weights, &input) in self.weights.rows().into_iter().zip(inputs) {
            if input > 0.0 {
                for (output, weight) in
                    outputs.iter_mut().zip(weights.to_slice().unwrap_or_default())
                {
                    *output += input * weight;
                }
            }
        }
    }

    /// Turns the slopes of something along the outputs into its slopes along the inputs.
    pub fn backward(&self, inputs: &[f32], slopes: &[f32]) -> Vec<f32> {
        let through = |(weights, &input): (ndarray::ArrayView1<f32>, &f32)| {
            if input > 0.0 {
                weights.iter().zip(slopes).map(|(w, slope)| w * slope).sum()
            } else {
                0.0
            }
        };
        self.weights.rows().into_iter().zip(inputs).map(through).collect()
    }
}

#[derive(Clone)]
pub struct Network {
    pub first: SparseLayer,
    pub dense: Vec<Dense>,
}

/// What scoring the last row left behind. It serves one scorer only.
#[derive(Clone, Default)]
pub struct Activations {
    /// Each layer's outputs, before the ReLU.
    layers: Vec<Vec<f32>>,
    cache: DenseRowCache,
    scratch: Vec<f32>,
}

impl Activations {
    /// Runs a first layer, given as a function that fills its outputs, and then `dense`.
    pub fn run(
        &mut self,
        first: impl FnOnce(&mut DenseRowCache, &mut Vec<f32>),
        dense: &[Dense],
    ) -> &[f32] {
        self.layers.resize_with(dense.len() + 1, Vec::new);
        first(&mut self.cache, &mut self.layers[0]);
        for (number, layer) in dense.iter().enumerate() {
            let (before, after) = self.layers.split_at_mut(number + 1);
            layer.forward(&before[number], &mut after[0]);
        }
        self.scores()
    }

    /// Runs a scorer that is no network, given as a function of its scratch space and its scores.
    pub fn run_other(&mut self, score: impl FnOnce(&mut Vec<f32>, &mut Vec<f32>)) -> &[f32] {
        self.layers.resize_with(1, Vec::new);
        score(&mut self.scratch, &mut self.layers[0]);
        self.scores()
    }

    pub fn scores(&self) -> &[f32] {
        self.layers.last().map_or(&[], Vec::as_slice)
    }

    /// Turns the slopes of something along the scores into its slopes along the first layer's
    /// outputs. A ReLU network is linear around a row, so these are exact.
    pub fn back_to_first(&self, dense: &[Dense], slopes: Vec<f32>) -> Vec<f32> {
        let layers = dense.iter().zip(&self.layers).rev();
        layers.fold(slopes, |slopes, (layer, inputs)| layer.backward(inputs, &slopes))
    }
}

impl Network {
    /// One score for each class.
    pub fn score<'a>(&self, row: &Row, activations: &'a mut Activations) -> &'a [f32] {
        activations.run(|cache, outputs| self.first.forward(row, cache, outputs), &self.dense)
    }

    /// What each term of the last row scored adds to the sum of the scores, each times its slope.
    pub fn contributions(&self, activations: &Activations, slopes: Vec<f32>) -> Vec<f32> {
        self.first
            .contributions(&activations.cache, &activations.back_to_first(&self.dense, slopes))
    }
}

#[cfg(test)]
mod tests {
    use ndarray::array;

    use super::*;

    #[test]
    fn scores_and_slopes_pass_through_the_relu() {
        let network = Network {
            first: SparseLayer::new(
                vec![0, 2, 3],
                vec![(0, 2), (1, -4), (1, 1)],
                0.5,
                vec![0.25, 0.0],
            ),
            dense: vec![Dense { weights: array![[2.0, -1.0], [7.0, 7.0]], bias: array![0.0, 1.0] }],
        };
        let mut activations = Activations::default();
        // The hidden units get 1.25 and -1, so only the first passes.
        assert_eq!(network.score(&[(0, 1.0), (1, 2.0)], &mut activations), [2.5, -0.25]);
        assert_eq!(network.contributions(&activations, vec![1.0, 0.0]), [2.0, 0.0]);
    }
}
