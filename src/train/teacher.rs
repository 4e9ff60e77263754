//! Labels unlabelled texts with an ensemble too large to ship, for a compact model to learn from.

use ndarray::Array2;
use rayon::prelude::*;

use super::progress::Progress;
use super::training_set::{Targets, TrainingSet, Weights};
use super::{Error, Recipe, mlp, recipe, svm};
use crate::model::{Activations, softmax};

/// What puts an SVM's scores on the scale of a network's logits.
const SVM_SHARPNESS: f32 = 5.0;
/// The SVM's part in the ensemble. The networks share the rest.
const SVM_SHARE: f32 = 0.5;
/// The ensemble's mean logits are sharpened by this much, which pupils learn best from.
const SHARPNESS: f32 = 1.4;

/// The set's targets, followed by the teacher's for the rest of the matrix.
pub fn label(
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
    let network = recipe::Mlp {
        hidden: recipe.teacher.hidden.clone(),
        validation: 0.0,
        ..recipe.mlp.clone()
    };
    for number in 1..=networks {
        let stage = progress.stage(&format!("teacher's MLP {number} of {networks}"));
        let set = TrainingSet { seed: set.seed + number as u64, ..set };
        consult(mlp::train(set, &network, backend, &stage)?, (1.0 - svm_share) / networks as f32);
    }

    logits.par_chunks_mut(classes).for_each(|logits| softmax(logits, SHARPNESS));
    let shares =
        Array2::from_shape_vec((logits.len() / classes, classes), logits).expect("whole rows");
    targets.shares.append(ndarray::Axis(0), shares.view()).expect("the same classes");
    targets.weights.resize(targets.shares.nrows(), recipe.teacher.weight as f32);
    Ok(targets)
}
