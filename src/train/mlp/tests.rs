//! What any trainer must do, checked here on the CPU's.

use ndarray::{Array2, array};

use super::*;
use crate::model::Activations;
use crate::train::Progress;
use crate::train::adam::MEAN_DECAY;
use crate::train::matrix::Matrix;
use crate::train::training_set::Targets;

pub fn on_cpu<'a>(job: &'a Job<'a>) -> Box<dyn Trainer + 'a> {
    Box::new(CpuTrainer::new(job))
}

pub struct Problem {
    matrix: Matrix,
    targets: Targets,
}

impl Problem {
    /// Rows of many lengths, one empty, with terms from ubiquitous to unused and two labels each.
    pub fn random(rows: usize, terms: usize, classes: usize) -> Self {
        let mut random = Random::seed_from_u64(3);
        let (mut matrix, mut shares) = (Matrix::new(terms), Array2::zeros((rows, classes)));
        for number in 0..rows {
            let mut row = Vec::new();
            for term in (0..terms as u32).rev() {
                if random.random::<f32>() * (term as f32) < (number % 41) as f32 {
                    row.push((term, 0.1 + random.random::<f32>()));
                }
            }
            matrix.push(&row);
            shares[[number, random.random_range(0..classes)]] = 0.3;
            shares[[number, random.random_range(0..classes)]] = 1.0;
        }
        let weights = (0..rows).map(|_| 0.5 + random.random::<f32>()).collect();
        Self { matrix, targets: Targets { shares, weights } }
    }

    pub fn set(&self) -> TrainingSet<'_> {
        TrainingSet { matrix: &self.matrix, targets: &self.targets, pruned: None, seed: 1 }
    }

    /// A job with dropout, whose one batch holds every row.
    pub fn job(&self, hidden: &[usize]) -> Job<'_> {
        let recipe = recipe::Mlp {
            hidden: hidden.into(),
            input_dropout: Some(0.5),
            scale_inputs: true,
            ..Default::default()
        };
        let rows = self.targets.weights.len();
        let mut job = Job::new(self.set(), &recipe, rows, 1);
        job.batch = rows.min(LARGEST_BATCH);
        job
    }
}

/// Every parameter, layer by layer, weights before bias.
pub fn flatten(weights: &Weights) -> Vec<f32> {
    let later = weights.dense.iter().flat_map(|layer| layer.weights.iter().chain(&layer.bias));
    weights.first.iter().chain(&weights.bias).chain(later).copied().collect()
}

/// The slopes that a trainer finds for one batch, in the order of `flatten`.
pub fn slopes(job: &Job, mut trainer: Box<dyn Trainer + '_>) -> Vec<f32> {
    let rows = Vec::from_iter(0..job.batch);
    trainer.take(&[Step { rows: &rows, rate: 1.0, seed: 5 }], &Progress::SILENT.stage("")).unwrap();
    let later: Vec<f32> = trainer.means().iter().map(|mean| mean / (1.0 - MEAN_DECAY)).collect();
    let moved = job.initial_weights().first - trainer.finish().unwrap().first;
    let first = moved.indexed_iter().map(|((term, _), by)| by / job.term_rates[term].max(1e-9));
    first.chain(later).collect()
}

/// The same batch's loss, worked out plainly and in double precision.
fn plain_loss(job: &Job, parameters: &[f64]) -> f64 {
    let loss = |row: usize| {
        let (key, mut rest) = (row_key(5, row), parameters);
        let mut values = vec![0.0; job.term_rates.len()];
        for &(term, value) in job.set.matrix.row(row) {
            values[term as usize] = f64::from(value);
        }
        for (layer, &width) in (0..).zip(&job.widths) {
            let dropout = if layer == 0 { job.input_dropout } else { job.dropout };
            let weights = rest.split_off(..values.len() * width).unwrap();
            let mut sums = rest.split_off(..width).unwrap().to_vec();
            for (input, (value, weights)) in (0..).zip(values.iter().zip(weights.chunks(width))) {
                let value = value.max(0.0) * f64::from(dropout.factor(key, layer, input));
                sums.iter_mut().zip(weights).for_each(|(sum, weight)| *sum += value * weight);
            }
            values = sums;
        }
        let total = values.iter().map(|score| score.exp()).sum::<f64>().ln();
        let terms =
            job.wanted(row).zip(values).map(|(share, score)| f64::from(share) * (total - score));
        terms.sum::<f64>() * f64::from(job.set.targets.weights[row])
    };
    (0..job.batch).map(loss).sum()
}

/// The loss's slope along every parameter, by finite differences. They are taken downwards, so
/// that a unit at the ReLU's corner stays off, as a trainer has it.
pub fn measured_slopes(job: &Job) -> Vec<f32> {
    const NUDGE: f64 = 1e-8;
    let start: Vec<f64> = flatten(&job.initial_weights()).into_iter().map(f64::from).collect();
    let loss = plain_loss(job, &start);
    let slope = |at: usize| {
        let mut nudged = start.clone();
        nudged[at] -= NUDGE;
        ((loss - plain_loss(job, &nudged)) / NUDGE) as f32
    };
    (0..start.len()).map(slope).collect()
}

/// Each number must be within `tolerance` of the one expected, in units of their mean size.
#[track_caller]
pub fn assert_close(found: &[f32], expected: &[f32], tolerance: f32) {
    assert_eq!(found.len(), expected.len());
    let size = expected.iter().map(|value| value.abs()).sum::<f32>() / expected.len() as f32;
    for (at, (found, expected)) in found.iter().zip(expected).enumerate() {
        let allowed = tolerance * (size + expected.abs());
        assert!((found - expected).abs() < allowed, "number {at} is {found}, not {expected}");
    }
}

#[test]
fn slopes_match_finite_differences() {
    let problem = Problem::random(40, 30, 3);
    let job = problem.job(&[7, 5]);
    assert_close(&slopes(&job, on_cpu(&job)), &measured_slopes(&job), 1e-3);
}

#[test]
fn learns_what_a_linear_model_cannot() {
    let mut matrix = Matrix::new(3);
    for [a, b] in [[0.0, 0.0], [1.0, 0.0], [0.0, 9.0], [1.0, 9.0]] {
        matrix.push(&[(0, a), (1, b), (2, 1.0)]);
    }
    let shares = array![[1.0, 0.0], [0.0, 1.0], [0.0, 1.0], [1.0, 0.0]];
    let exclusive_or = Problem { matrix, targets: Targets { shares, weights: vec![1.0; 4] } };
    let recipe = recipe::Mlp {
        hidden: vec![16, 8],
        epochs: 500,
        input_dropout: Some(0.0),
        dropout: 0.0,
        scale_inputs: true,
        ..Default::default()
    };
    let weights = train(exclusive_or.set(), &recipe, &Cpu, &Progress::SILENT.stage("")).unwrap();
    let mut activations = Activations::default();
    let is_one = |row| matches!(weights.score(row, &mut activations), [zero, one] if one > zero);
    let answers: Vec<_> = exclusive_or.matrix.rows().map(is_one).collect();
    assert_eq!(answers, [false, true, true, false]);
}
