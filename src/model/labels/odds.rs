//! Turns a candidate's predictors into probabilities that mean what they say.

use std::array::from_fn;

use super::{PREDICTORS, Predictors};
use crate::model::softmax::{reduce, sigmoid};

pub const HIDDEN: usize = 16;
/// One weight for each hidden unit.
pub type Unit = [f32; HIDDEN];

/// With no weights, a label is as likely as not at this score, and its logit rises by `SLOPE` a unit.
const EVEN_SCORE: f32 = -0.15;
const SLOPE: f32 = 4.5;

/// A network of one hidden layer, which corrects a plain guess from the label's score. It has
/// two outputs: whether the text has the label, and whether its area is bought too.
#[derive(Clone)]
pub struct Odds {
    /// A row for each predictor, then the hidden units' biases, then a row for each output.
    pub weights: Box<[Unit; Self::ROWS]>,
    /// Each label's own addition to the two logits.
    pub offsets: Vec<[f32; 2]>,
    /// The chance from which an area is named as a second one.
    pub second_threshold: f32,
}

pub struct Pass {
    pub hidden: Unit,
    pub probabilities: [f32; 2],
}

impl Odds {
    pub const BIASES: usize = PREDICTORS;
    pub const OUTPUTS: usize = PREDICTORS + 1;
    pub const ROWS: usize = PREDICTORS + 3;

    /// The plain guess, for a corpus too small to fit more.
    pub fn plain(labels: usize) -> Self {
        let weights = Box::new([[0.0; HIDDEN]; Self::ROWS]);
        Self { weights, offsets: vec![[0.0; 2]; labels], second_threshold: 0.5 }
    }

    #[inline]
    pub fn pass(&self, label: usize, predictors: &Predictors) -> Pass {
        let mut hidden = self.weights[Self::BIASES];
        for (weights, predictor) in self.weights.iter().zip(predictors) {
            hidden = from_fn(|unit| hidden[unit] + predictor * weights[unit]);
        }
        hidden = hidden.map(|sum| if sum > 0.0 { sum } else { 0.0 });
        let probability = |output: usize| {
            let terms: Unit =
                from_fn(|unit| hidden[unit] * self.weights[Self::OUTPUTS + output][unit]);
            let correction = reduce(&terms, 0.0, |a, b| a + b);
            sigmoid(SLOPE * (predictors[0] - EVEN_SCORE) + correction + self.offsets[label][output])
        };
        Pass { hidden, probabilities: from_fn(probability) }
    }
}
