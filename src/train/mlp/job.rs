//! What is settled before the first step: the shapes, the rates and the initial weights.

use ndarray::{Array1, Array2};
use rand::{RngExt, SeedableRng};

use super::{Dropout, Random};
use crate::model::Dense;
use crate::train::matrix::Matrix;
use crate::train::recipe;
use crate::train::training_set::{TrainingSet, Weights};

pub const LARGEST_BATCH: usize = 256;
/// A small corpus gets smaller batches, so that an epoch still has this many steps.
const STEPS_IN_EPOCH: usize = 200;
/// The first layer's step, for rows of unit length.
const FIRST_RATE: f32 = 1.0;
/// Small first-layer weights leave little noise in the terms that are seldom stepped.
const FIRST_RANGE: f32 = 0.02;

/// Adam's step for a layer with so many inputs. The first layer's bias goes by its own width.
pub fn adam_rate(inputs: usize) -> f32 {
    0.008 / (inputs as f32).sqrt()
}

pub struct Job<'a> {
    pub set: TrainingSet<'a>,
    /// The outputs of each layer. The last are the classes.
    pub widths: Vec<usize>,
    /// The most rows in a step.
    pub batch: usize,
    /// The steps in all the epochs.
    pub steps: usize,
    /// Whether rows are set aside to find the best epoch.
    pub stops_early: bool,
    pub input_dropout: Dropout,
    pub dropout: Dropout,
    /// Each term's step size. Scaling an input by s is the same as scaling its steps by s².
    pub term_rates: Vec<f32>,
    scales: Vec<f32>,
    seed: u64,
}

impl<'a> Job<'a> {
    /// `rows` counts those of an epoch, and `seed` decides the initial weights.
    pub fn new(set: TrainingSet<'a>, recipe: &recipe::Mlp, rows: usize, seed: u64) -> Self {
        let scales = input_scales(set.matrix, recipe.scale_inputs);
        let batch = (rows / STEPS_IN_EPOCH).clamp(4, LARGEST_BATCH);
        Self {
            set,
            widths: [&recipe.hidden[..], &[set.targets.shares.ncols()]].concat(),
            batch,
            steps: recipe.epochs.saturating_mul(rows.div_ceil(batch)),
            stops_early: rows < set.targets.rows().len(),
            input_dropout: Dropout::new(recipe.input_dropout.unwrap_or_default()),
            dropout: Dropout::new(recipe.dropout),
            term_rates: scales.iter().map(|scale| FIRST_RATE * scale * scale).collect(),
            scales,
            seed,
        }
    }

    pub fn initial_weights(&self) -> Weights {
        if let Some(pruned) = self.set.pruned {
            return pruned.clone();
        }
        let mut random = Random::seed_from_u64(self.seed);
        let mut uniform = |range: f32| range * (2.0 * random.random::<f32>() - 1.0);
        let first = Array2::from_shape_fn((self.scales.len(), self.widths[0]), |(term, _)| {
            uniform(FIRST_RANGE * self.scales[term])
        });
        let layer = |shape: &[usize]| Dense {
            // He's range, which keeps a signal's size through a ReLU.
            weights: Array2::from_shape_simple_fn((shape[0], shape[1]), || {
                uniform((6.0 / shape[0] as f32).sqrt())
            }),
            bias: Array1::zeros(shape[1]),
        };
        let dense = self.widths.windows(2).map(layer).collect();
        Weights { first, bias: Array1::zeros(self.widths[0]), dense }
    }

    /// The probability wanted of each class for a row.
    pub fn wanted(&self, row: usize) -> impl Iterator<Item = f32> {
        let shares = self.set.targets.shares.row(row);
        let sum = shares.sum();
        shares.into_iter().map(move |share| share / sum)
    }

    /// The length of each row that is learnt from or tested on.
    pub fn lengths(&self) -> impl Iterator<Item = usize> {
        self.set.matrix.rows().take(self.set.targets.weights.len()).map(<[_]>::len)
    }

    /// The terms in an average batch, repeats included, before dropout.
    pub fn entries_in_step(&self) -> usize {
        self.lengths().sum::<usize>() * self.batch / self.set.targets.weights.len()
    }
}

/// What each input is in effect multiplied by. Whatever the weighting, the mean row has unit length.
fn input_scales(matrix: &Matrix, per_feature: bool) -> Vec<f32> {
    let entries = || matrix.rows().flatten().map(|&(term, value)| (term as usize, value));
    let mut largest = vec![if per_feature { 0.0 } else { 1.0 }; matrix.columns];
    if per_feature {
        entries().for_each(|(term, value)| largest[term] = value.max(largest[term]));
    }
    let scales: Vec<f32> =
        largest.iter().map(|&largest| if largest > 0.0 { 1.0 / largest } else { 0.0 }).collect();
    let squares: f64 = entries().map(|(term, value)| f64::from(value * scales[term]).powi(2)).sum();
    let length = (squares / matrix.rows().len() as f64).sqrt().max(1e-9) as f32;
    scales.iter().map(|scale| scale / length).collect()
}
