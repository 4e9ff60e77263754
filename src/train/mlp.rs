//! Trains a ReLU network with a softmax output on sparse rows.
//!
//! The first layer takes plain gradient steps, which touch only the terms in a batch and need no
//! further memory; the small layers after it use Adam. A batch is cut into shards of a fixed size
//! and each term's weights have one writer, so the number of threads never changes the result.

use indicatif::ProgressBar;
use ndarray::{Array1, Array2, Axis};
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus as Random;
use rayon::prelude::*;

use super::adam::Adam;
use super::lesson::{Lesson, Weights, add_rows};
use super::matrix::Matrix;
use super::recipe;
use crate::model::{Activations, Dense, softmax};

/// The first layer's step, for rows of unit length.
const FIRST_RATE: f32 = 1.0;
/// Adam's step for a layer with one input. It shrinks with the root of the layer's width.
const DENSE_RATE: f32 = 0.008;
const SHARD: usize = 32;
const LARGEST_BATCH: usize = 256;
/// A small corpus gets smaller batches, so that an epoch still has this many steps.
const STEPS_IN_EPOCH: usize = 200;
/// With fewer rows than this to judge by, early stopping would only follow noise.
const LEAST_VALIDATION: usize = 50;

pub fn train(lesson: Lesson, recipe: &recipe::Mlp, progress: &ProgressBar) -> Weights {
    let mut random = Random::seed_from_u64(lesson.seed);
    let mut rows: Vec<usize> = (0..lesson.targets.weights.len()).collect();
    rows.shuffle(&mut random);
    let set_aside = Some((rows.len() as f64 * recipe.validation) as usize)
        .filter(|&count| count >= LEAST_VALIDATION);
    let validation = rows.split_off(rows.len() - set_aside.unwrap_or(0));

    let mut trainer = Trainer::new(lesson, recipe, &mut random);
    let batch = (rows.len() / STEPS_IN_EPOCH).clamp(4, LARGEST_BATCH);
    let steps = recipe.epochs * rows.len().div_ceil(batch);
    progress.set_length(steps as u64);
    let mut rates =
        (0..steps).map(|step| recipe.learning_rate as f32 * (1.0 - step as f32 / steps as f32));
    let mut best: Option<(f32, usize, Weights)> = None;
    for epoch in 0..recipe.epochs {
        rows.shuffle(&mut random);
        for (batch, rate) in rows.chunks(batch).zip(&mut rates) {
            trainer.step(batch, rate, random.random());
            progress.inc(1);
        }
        if validation.is_empty() {
            continue;
        }
        let loss = trainer.loss(&validation);
        match &best {
            Some((least, at, _)) if loss >= *least && epoch - at >= recipe.patience => break,
            Some((least, ..)) if loss >= *least => {}
            _ => best = Some((loss, epoch, trainer.weights.clone())),
        }
    }
    best.map_or(trainer.weights, |(.., weights)| weights)
}

struct Trainer<'a> {
    lesson: Lesson<'a>,
    recipe: &'a recipe::Mlp,
    weights: Weights,
    /// Each term's step size. Scaling an input by s is the same as scaling its steps by s².
    term_rates: Vec<f32>,
    bias_optimiser: Adam<ndarray::Ix1>,
    optimisers: Vec<(Adam<ndarray::Ix2>, Adam<ndarray::Ix1>)>,
}

/// The slopes of the loss for a few rows.
struct Shard {
    /// The rows as the network saw them, after dropout.
    inputs: Matrix,
    /// Along the first layer's outputs, row by row.
    first: Array2<f32>,
    dense: Vec<Dense>,
}

impl<'a> Trainer<'a> {
    fn new(lesson: Lesson<'a>, recipe: &'a recipe::Mlp, random: &mut Random) -> Self {
        let scales = input_scales(lesson.matrix, recipe.scale_inputs);
        let weights = lesson.pruned.cloned().unwrap_or_else(|| {
            let mut widths = recipe.hidden.clone();
            widths.push(lesson.targets.shares.ncols());
            initial_weights(&scales, &widths, random)
        });
        Self {
            lesson,
            recipe,
            term_rates: scales.iter().map(|scale| FIRST_RATE * scale * scale).collect(),
            bias_optimiser: Adam::new(&weights.bias),
            optimisers: weights
                .dense
                .iter()
                .map(|layer| (Adam::new(&layer.weights), Adam::new(&layer.bias)))
                .collect(),
            weights,
        }
    }

    fn step(&mut self, batch: &[usize], rate: f32, seed: u64) {
        let shard = |(number, rows)| {
            self.slopes(rows, &mut Random::seed_from_u64(seed.wrapping_add(number as u64)))
        };
        let shards: Vec<Shard> = batch.par_chunks(SHARD).enumerate().map(shard).collect();

        let Self { weights: Weights { first, bias, dense }, term_rates, lesson, .. } = self;
        let width = bias.len();
        // Terms are sorted by kind and spelling, so several parts a thread even out the work.
        let terms = first.nrows().div_ceil(4 * rayon::current_num_threads());
        let parts = first
            .as_slice_mut()
            .expect("weights are in standard order")
            .par_chunks_mut(terms * width);
        parts.enumerate().for_each(|(part, weights)| {
            descend(weights, part * terms, &shards, term_rates, rate, lesson.pruned.is_some());
        });

        let dense_rate = |inputs: usize| rate * DENSE_RATE / (inputs as f32).sqrt();
        let bias_slopes = shards
            .iter()
            .fold(Array1::zeros(width), |sum, shard| sum + shard.first.sum_axis(Axis(0)));
        self.bias_optimiser.step(bias, &bias_slopes, dense_rate(width));
        for (number, (layer, optimisers)) in dense.iter_mut().zip(&mut self.optimisers).enumerate()
        {
            let mut slopes = shards[0].dense[number].clone();
            for shard in &shards[1..] {
                slopes.weights += &shard.dense[number].weights;
                slopes.bias += &shard.dense[number].bias;
            }
            let rate = dense_rate(layer.weights.nrows());
            optimisers.0.step(&mut layer.weights, &slopes.weights, rate);
            optimisers.1.step(&mut layer.bias, &slopes.bias, rate);
        }
    }

    /// One pass forward and one back, with dropout.
    fn slopes(&self, rows: &[usize], random: &mut Random) -> Shard {
        let Weights { first, bias, dense } = &self.weights;
        let mut drop = |value: f32, share: f64| {
            if random.random::<f32>() < share as f32 { 0.0 } else { value / (1.0 - share as f32) }
        };

        let (mut inputs, mut kept) = (Matrix::new(first.nrows()), Vec::new());
        let mut outputs = Array2::from_shape_fn((rows.len(), bias.len()), |(_, unit)| bias[unit]);
        for (&number, mut sums) in rows.iter().zip(outputs.rows_mut()) {
            let row = self.lesson.matrix.row(number).iter();
            kept.clear();
            kept.extend(
                row.map(|&(term, value)| (term, drop(value, self.recipe.input_dropout)))
                    .filter(|entry| entry.1 != 0.0),
            );
            add_rows(
                first.as_slice().expect("standard order"),
                &kept,
                sums.as_slice_mut().expect("standard order"),
            );
            inputs.push(&kept);
        }
        let mut hidden = Vec::new();
        for layer in dense {
            outputs.mapv_inplace(|value| drop(value.max(0.0), self.recipe.dropout));
            let next = outputs.dot(&layer.weights) + &layer.bias;
            hidden.push(std::mem::replace(&mut outputs, next));
        }

        let mut slopes = outputs.as_standard_layout().into_owned();
        for (&number, mut scores) in rows.iter().zip(slopes.rows_mut()) {
            softmax(scores.as_slice_mut().expect("standard order"), 1.0);
            let shares = self.lesson.targets.shares.row(number);
            scores.scaled_add(-1.0 / shares.sum(), &shares);
            scores *= self.lesson.targets.weights[number];
        }
        let mut dense_slopes = Vec::new();
        let boost = 1.0 / (1.0 - self.recipe.dropout as f32);
        for (layer, inputs) in dense.iter().zip(&hidden).rev() {
            dense_slopes.insert(
                0,
                Dense { weights: inputs.t().dot(&slopes), bias: slopes.sum_axis(Axis(0)) },
            );
            slopes = slopes.dot(&layer.weights.t());
            slopes.zip_mut_with(inputs, |slope, &input| {
                *slope *= if input > 0.0 { boost } else { 0.0 }
            });
        }
        Shard { inputs, first: slopes.as_standard_layout().into_owned(), dense: dense_slopes }
    }

    /// The cross-entropy summed over `rows`.
    fn loss(&self, rows: &[usize]) -> f32 {
        let loss = |activations: &mut Activations, &number: &usize| {
            let mut scores =
                self.weights.score(self.lesson.matrix.row(number), activations).to_vec();
            softmax(&mut scores, 1.0);
            let shares = self.lesson.targets.shares.row(number);
            let loss: f32 = scores
                .iter()
                .zip(shares)
                .map(|(probability, share)| -share * probability.ln())
                .sum();
            loss * self.lesson.targets.weights[number] / shares.sum()
        };
        // Collected first, because a parallel sum adds in a varying order.
        rows.par_iter().map_init(Activations::default, loss).collect::<Vec<_>>().iter().sum()
    }
}

/// Steps the weights of the terms from `first_term` on. With `keep_zeros`, pruned ones stay pruned.
#[multiversion::multiversion(targets("x86_64+avx2+fma"))]
fn descend(
    weights: &mut [f32],
    first_term: usize,
    shards: &[Shard],
    term_rates: &[f32],
    rate: f32,
    keep_zeros: bool,
) {
    for shard in shards {
        let width = shard.first.ncols();
        let terms = first_term..first_term + weights.len() / width;
        for (row, slopes) in
            shard.inputs.rows().zip(shard.first.as_slice().expect("standard order").chunks(width))
        {
            for &(term, value) in row.iter().filter(|entry| terms.contains(&(entry.0 as usize))) {
                let step = rate * term_rates[term as usize] * value;
                for (weight, slope) in
                    weights[(term as usize - first_term) * width..][..width].iter_mut().zip(slopes)
                {
                    *weight -= if keep_zeros && *weight == 0.0 { 0.0 } else { step * slope };
                }
            }
        }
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

fn initial_weights(scales: &[f32], widths: &[usize], random: &mut Random) -> Weights {
    // Small first-layer weights leave little noise in the terms that are seldom stepped.
    const FIRST_RANGE: f32 = 0.02;
    let mut uniform = |range: f32| range * (2.0 * random.random::<f32>() - 1.0);
    let first = Array2::from_shape_fn((scales.len(), widths[0]), |(term, _)| {
        uniform(FIRST_RANGE * scales[term])
    });
    let layer = |shape: &[usize]| Dense {
        // He's range, which keeps a signal's size through a ReLU.
        weights: Array2::from_shape_simple_fn((shape[0], shape[1]), || {
            uniform((6.0 / shape[0] as f32).sqrt())
        }),
        bias: Array1::zeros(shape[1]),
    };
    Weights { first, bias: Array1::zeros(widths[0]), dense: widths.windows(2).map(layer).collect() }
}

#[cfg(test)]
mod tests {
    use ndarray::array;

    use super::*;
    use crate::train::lesson::Targets;

    /// Exclusive or, which no linear model can learn.
    fn exclusive_or() -> (Matrix, Targets) {
        let mut matrix = Matrix::new(3);
        for row in [
            &[(2, 1.0)][..],
            &[(0, 1.0), (2, 1.0)],
            &[(1, 9.0), (2, 1.0)],
            &[(0, 1.0), (1, 9.0), (2, 1.0)],
        ] {
            matrix.push(row);
        }
        (
            matrix,
            Targets {
                shares: array![[1.0, 0.0], [0.0, 1.0], [0.0, 1.0], [1.0, 0.0]],
                weights: vec![1.0; 4],
            },
        )
    }

    fn recipe() -> recipe::Mlp {
        recipe::Mlp {
            hidden: vec![16, 8],
            epochs: 500,
            input_dropout: 0.0,
            dropout: 0.0,
            scale_inputs: true,
            ..Default::default()
        }
    }

    #[test]
    fn learns_what_a_linear_model_cannot() {
        let (matrix, targets) = exclusive_or();
        let weights = train(
            Lesson { matrix: &matrix, targets: &targets, pruned: None, seed: 1 },
            &recipe(),
            &ProgressBar::hidden(),
        );
        let mut activations = Activations::default();
        let is_one =
            |row| matches!(weights.score(row, &mut activations), [zero, one] if one > zero);
        assert_eq!(matrix.rows().map(is_one).collect::<Vec<_>>(), [false, true, true, false]);
    }

    #[test]
    fn slopes_match_finite_differences() {
        let ((matrix, targets), recipe, mut random) =
            (exclusive_or(), recipe(), Random::seed_from_u64(2));
        let mut trainer = Trainer::new(
            Lesson { matrix: &matrix, targets: &targets, pruned: None, seed: 1 },
            &recipe,
            &mut random,
        );
        trainer.weights.first *= 100.0;
        let shard = trainer.slopes(&[3], &mut random);
        let mut measure = |nudge: &dyn Fn(&mut Weights, f32)| {
            let before = trainer.loss(&[3]);
            nudge(&mut trainer.weights, 1e-3);
            let slope = (trainer.loss(&[3]) - before) / 1e-3;
            nudge(&mut trainer.weights, -1e-3);
            slope
        };
        assert!(shard.first.iter().any(|slope| slope.abs() > 0.05));
        for unit in 0..16 {
            assert!(
                (measure(&|weights, by| weights.first[[0, unit]] += by) - shard.first[[0, unit]])
                    .abs()
                    < 0.01
            );
            let measured = measure(&|weights, by| weights.dense[0].weights[[unit, unit / 2]] += by);
            assert!((measured - shard.dense[0].weights[[unit, unit / 2]]).abs() < 0.01);
        }
    }
}
