//! Labels unlabelled texts with an ensemble too large to ship, for a compact model to learn from.

use ndarray::{Array2, Axis, s};
use rayon::prelude::*;

use super::progress::Progress;
use super::training_set::{Targets, TrainingSet, Weights};
use super::{Error, Recipe, mlp, recipe, svm};
use crate::features::Row;
use crate::model::{Activations, sigmoid, softmax};

/// What puts an SVM's scores on the scale of a network's logits.
const SVM_SHARPNESS: f32 = 5.0;
/// The SVM's part in the ensemble. The networks share the rest.
const SVM_SHARE: f32 = 0.5;
/// The ensemble's mean logits are sharpened by this much, which pupils learn best from.
const SHARPNESS: f32 = 1.4;

/// The SVM's part where a row may have several labels, and its score for an even chance.
const LABEL_SVM_SHARE: f32 = 0.4;
const EVEN_SCORE: f32 = -0.1;
/// How much every row belongs to the reference class of `several_labels`.
const REFERENCE_SHARE: f32 = 0.3;

/// The set's targets, followed by the teacher's for the rest of the matrix.
pub fn one_class(
    set: TrainingSet,
    recipe: &Recipe,
    backend: &dyn mlp::Backend,
    progress: &Progress,
) -> Result<Targets, Error> {
    let mut targets = set.targets.clone();
    let (labelled, classes) = targets.shares.dim();
    let mut logits = vec![0.0; (set.matrix.rows().len() - labelled) * classes];
    // Members are trained in turn and then dropped, so only one is in memory.
    let mut consult = |member: Weights, share: f32| {
        logits.par_chunks_mut(classes).enumerate().for_each_init(
            Activations::default,
            |activations, (number, sums)| {
                for (sum, score) in sums
                    .iter_mut()
                    .zip(member.score(set.matrix.row(labelled + number), activations))
                {
                    *sum += share * score;
                }
            },
        );
    };
    let networks = recipe.teacher.networks;
    let svm_share = if networks == 0 { 1.0 } else { SVM_SHARE };
    consult(
        svm::train(set, &recipe.svm, &progress.stage("teacher's SVM"))?,
        svm_share * SVM_SHARPNESS,
    );
    for number in 1..=networks {
        consult(
            network(set, number, recipe, backend, progress)?,
            (1.0 - svm_share) / networks as f32,
        );
    }

    logits.par_chunks_mut(classes).for_each(|logits| softmax(logits, SHARPNESS));
    let shares =
        Array2::from_shape_vec((logits.len() / classes, classes), logits).expect("whole rows");
    targets.shares.append(Axis(0), shares.view()).expect("the same classes");
    targets.weights.resize(targets.shares.nrows(), recipe.teacher.weight as f32);
    Ok(targets)
}

/// The same where a row may have several labels. The set's rows that count 0 are labelled too.
///
/// A softmax shares one whole among a row's labels, so two sure labels would look like two doubtful
/// ones. Each row is therefore given a reference class as well, and a label's chance is read from
/// its ratio to that. So the networks train as any others do, on the CPU or the GPU.
pub fn several_labels(
    set: TrainingSet,
    weights: &[f32],
    recipe: &Recipe,
    backend: &dyn mlp::Backend,
    progress: &Progress,
) -> Result<Targets, Error> {
    let (known, labels) = set.targets.shares.dim();
    let mut shares = Array2::zeros((set.matrix.rows().len(), labels));
    let is_unknown = |row: usize| set.targets.weights.get(row).is_none_or(|&weight| weight == 0.0);
    let mut consult = |chances: &(dyn Fn(&Row, &mut Activations, &mut [f32]) + Sync)| {
        let rows =
            shares.as_slice_mut().expect("standard order").par_chunks_mut(labels).enumerate();
        rows.filter(|(row, _)| is_unknown(*row)).for_each_init(
            Activations::default,
            |activations, (row, sums)| {
                chances(set.matrix.row(row), activations, sums);
            },
        );
    };
    let networks = recipe.teacher.networks;
    let svm_share = if networks == 0 { 1.0 } else { LABEL_SVM_SHARE };
    let svm = recipe::Svm { c: recipe.niches.c, ..recipe.svm.clone() };
    let layer = svm::train_sparse(set, &svm, &progress.stage("teacher's SVM"))?;
    consult(&|row, _, sums| {
        layer.scatter(row, sums);
        for (sum, bias) in sums.iter_mut().zip(&layer.bias) {
            *sum = svm_share * sigmoid(SVM_SHARPNESS * (bias + layer.step * *sum - EVEN_SCORE));
        }
    });

    let mut referenced = Array2::from_elem((known, labels + 1), REFERENCE_SHARE);
    referenced.slice_mut(s![.., ..labels]).assign(&set.targets.shares);
    // The trainer scales a row's shares to one whole, which its weight undoes.
    let undone = referenced.rows().into_iter().zip(&set.targets.weights);
    let undone = undone.map(|(shares, weight)| weight * shares.sum() / (1.0 + REFERENCE_SHARE));
    let referenced = Targets { weights: undone.collect(), shares: referenced };
    for number in 1..=networks {
        let set = TrainingSet { targets: &referenced, ..set };
        let member = network(set, number, recipe, backend, progress)?;
        consult(&|row, activations, sums| {
            let scores = member.score(row, activations);
            for (sum, score) in sums.iter_mut().zip(scores) {
                let chance = (REFERENCE_SHARE * (score - scores[labels]).exp()).min(1.0);
                *sum += chance * (1.0 - svm_share) / networks as f32;
            }
        });
    }

    shares.mapv_inplace(|chance| {
        let odds = (chance / (1.0 - chance).max(1e-6)).powf(SHARPNESS);
        odds / (1.0 + odds)
    });
    let mut weights = weights.to_vec();
    weights.resize(shares.nrows(), 1.0);
    for (row, weight) in weights.iter_mut().enumerate() {
        if is_unknown(row) {
            *weight *= recipe.teacher.weight as f32;
        } else {
            shares.row_mut(row).assign(&set.targets.shares.row(row));
        }
    }
    Ok(Targets { shares, weights })
}

/// The teacher's MLP of this number, from 1.
fn network(
    set: TrainingSet,
    number: usize,
    recipe: &Recipe,
    backend: &dyn mlp::Backend,
    progress: &Progress,
) -> Result<Weights, Error> {
    let recipe::Teacher { networks, hidden, .. } = &recipe.teacher;
    let network = recipe::Mlp { hidden: hidden.clone(), validation: 0.0, ..recipe.mlp.clone() };
    let stage = progress.stage(&format!("teacher's MLP {number} of {networks}"));
    mlp::train(TrainingSet { seed: set.seed + number as u64, ..set }, &network, backend, &stage)
}
