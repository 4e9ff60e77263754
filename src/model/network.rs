//! Scores a row. A linear SVM is a network with no hidden layer.

use ndarray::{Array1, Array2};

use crate::features::Row;

/// The layer that reads terms. Its weights are whole multiples of one step, and zeros take no room.
#[derive(Clone)]
pub struct SparseLayer {
    /// Where each term's entries start, and then where the last ones end.
    pub starts: Vec<u32>,
    /// An output's number, rising within a term, and the weight in steps.
    pub entries: Vec<(u16, i16)>,
    pub step: f32,
    pub bias: Vec<f32>,
}

impl SparseLayer {
    #[inline]
    pub fn entries_of(&self, term: usize) -> &[(u16, i16)] {
        &self.entries[self.starts[term] as usize..self.starts[term + 1] as usize]
    }

    fn forward(&self, row: &Row, outputs: &mut Vec<f32>) {
        outputs.clone_from(&self.bias);
        let outputs = outputs.as_mut_slice();
        for &(term, value) in row {
            let value = value * self.step;
            for &(output, level) in self.entries_of(term as usize) {
                outputs[usize::from(output)] += value * f32::from(level);
            }
        }
    }

    /// The sum of a term's weights, each times its output's `slopes`.
    pub fn slope_of(&self, term: usize, slopes: &[f32]) -> f32 {
        let entries = self.entries_of(term).iter();
        self.step
            * entries
                .map(|&(output, level)| f32::from(level) * slopes[usize::from(output)])
                .sum::<f32>()
    }
}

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

/// Each layer's outputs, before the ReLU, for the last row scored.
#[derive(Clone, Default)]
pub struct Activations(Vec<Vec<f32>>);

impl Activations {
    /// Runs a first layer, given as a function that fills its outputs, and then `dense`.
    pub fn run(&mut self, first: impl FnOnce(&mut Vec<f32>), dense: &[Dense]) -> &[f32] {
        self.0.resize_with(dense.len() + 1, Vec::new);
        first(&mut self.0[0]);
        for (number, layer) in dense.iter().enumerate() {
            let (before, after) = self.0.split_at_mut(number + 1);
            layer.forward(&before[number], &mut after[0]);
        }
        &self.0[dense.len()]
    }

    /// Turns the slopes of something along the scores into its slopes along the first layer's
    /// outputs. A ReLU network is linear around a row, so these are exact.
    pub fn back_to_first(&self, dense: &[Dense], slopes: Vec<f32>) -> Vec<f32> {
        dense
            .iter()
            .zip(&self.0)
            .rev()
            .fold(slopes, |slopes, (layer, inputs)| layer.backward(inputs, &slopes))
    }
}

impl Network {
    /// One score for each class.
    pub fn score<'a>(&self, row: &Row, activations: &'a mut Activations) -> &'a [f32] {
        activations.run(|outputs| self.first.forward(row, outputs), &self.dense)
    }
}

#[cfg(test)]
mod tests {
    use ndarray::array;

    use super::*;

    #[test]
    fn scores_and_slopes_pass_through_the_relu() {
        let network = Network {
            first: SparseLayer {
                starts: vec![0, 2, 3],
                entries: vec![(0, 2), (1, -4), (1, 1)],
                step: 0.5,
                bias: vec![0.25, 0.0],
            },
            dense: vec![Dense { weights: array![[2.0, -1.0], [7.0, 7.0]], bias: array![0.0, 1.0] }],
        };
        let mut activations = Activations::default();
        // The hidden units get 1.25 and -1, so only the first passes.
        assert_eq!(network.score(&[(0, 1.0), (1, 2.0)], &mut activations), [2.5, -0.25]);
        let slopes = activations.back_to_first(&network.dense, vec![1.0, 0.0]);
        assert_eq!(slopes, [2.0, 0.0]);
        assert_eq!([0, 1].map(|term| network.first.slope_of(term, &slopes)), [2.0, 0.0]);
    }
}
