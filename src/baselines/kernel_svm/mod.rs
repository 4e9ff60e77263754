//! One-vs-rest support vector machines with a kernel.

mod gram;
mod smo;

use std::sync::Once;

use crate::train::Stage;
use gram::Gram;
use rayon::prelude::*;
use smo::Solution;

use crate::baselines::{Baseline, Kernel, KernelMachine, Vectors};
use crate::model::List;
use crate::train::matrix::Matrix;
use crate::train::recipe::{self, Shape};
use crate::train::training_set::TrainingSet;

/// Training fits at least twice and a study once a fold, so a fit this long makes a run of hours.
const LONG_FIT_SECONDS: f64 = 30.0 * 60.0;

pub fn train(set: TrainingSet, recipe: &recipe::KernelSvm, stage: &Stage) -> Baseline {
    static WARNED: Once = Once::new();
    let TrainingSet { matrix, targets, .. } = set;
    let kernel = Kernel {
        shape: recipe.kernel,
        gamma: recipe.gamma.unwrap_or_else(|| scaled_gamma(matrix)) as f32,
        coef0: recipe.coef0.unwrap_or(f64::from(recipe.kernel == Shape::Polynomial)) as f32,
        degree: recipe.degree,
    };
    let gram = Gram::new(matrix, kernel, recipe.cache_mb.saturating_mul(1_000_000));
    let (labels, classes) = (targets.classes(), targets.shares.ncols());
    // With two classes, one machine is the other's mirror.
    let problems = if classes == 2 { 1 } else { classes };
    let seconds = expected_seconds(&gram, problems);
    if seconds > LONG_FIT_SECONDS {
        let (rows, hours) = (labels.len(), seconds / 3600.0);
        WARNED.call_once(|| stage.note(&format!(
            "warning: kernel-svm may take hours: roughly {hours:.1} for each fit to {rows} rows in {classes} classes, and every held-out fold is a fit. \
            The time grows with the square of the rows, so train on a sample, or use --algorithm svm."
        )));
    }

    stage.start(problems as u64);
    let solve = |class| {
        let bound = |(&label, &weight): (&usize, &f32)| {
            recipe.c as f32 * if label == class { weight } else { -weight }
        };
        let bounds: Vec<f32> = labels.iter().zip(&targets.weights).map(bound).collect();
        let solution = smo::solve(&gram, &bounds, recipe.tolerance as f32);
        stage.advance(1);
        solution
    };
    let mut solutions: Vec<Solution> =
        (0..problems).into_par_iter().with_max_len(1).map(solve).collect();
    if solutions.iter().any(|solution| !solution.converged) {
        stage.note(
            "warning: kernel-svm stopped before it converged: lower kernel-svm.c, or set features.l2 = true.",
        );
    }
    if classes == 2 {
        solutions.push(solutions[0].mirrored());
    }
    Baseline::Kernel(assemble(matrix, kernel, &solutions))
}

/// One over the number of terms times the variance of their weights: scikit-learn's `"scale"`.
fn scaled_gamma(matrix: &Matrix) -> f64 {
    let (rows, terms) = (matrix.rows().len() as f64, matrix.columns as f64);
    let weights = || matrix.rows().flatten().map(|&(_, weight)| f64::from(weight));
    let mean = weights().sum::<f64>() / (rows * terms);
    let spread = weights().map(|weight| weight * weight).sum::<f64>() / rows - terms * mean * mean;
    if spread > 1e-6 { spread.recip() } else { 1.0 }
}

/// A rough forecast, from the steps that text corpora take and the speed of a current processor.
fn expected_seconds(gram: &Gram, problems: usize) -> f64 {
    const SECONDS_AN_ENTRY: f64 = 1e-9;
    let rows = gram.diagonal.len() as f64;
    // A row supports its own class and some others, more of them where there are more.
    let steps = 2.0 * rows * (problems as f64).sqrt();
    let entries = steps * (rows + 2.0 * gram.miss_share() * gram.row_cost());
    entries * SECONDS_AN_ENTRY / rayon::current_num_threads() as f64
}

/// Keeps each row that supports any class, once.
fn assemble(matrix: &Matrix, kernel: Kernel, solutions: &[Solution]) -> KernelMachine {
    let mut rows: Vec<usize> =
        solutions.iter().flat_map(|one| &one.support).map(|&(row, _)| row).collect();
    rows.sort_unstable();
    rows.dedup();
    let renumber = |&(row, coefficient): &(usize, f32)| {
        (rows.partition_point(|&other| other < row) as u32, coefficient)
    };
    let classes: List<_> = solutions
        .iter()
        .map(|one| (one.bias, one.support.iter().map(renumber).collect()))
        .collect();
    let vectors = Vectors::new(rows.iter().map(|&row| matrix.row(row)), matrix.columns);
    KernelMachine { kernel, vectors, classes }
}
