//! Trains the head that scores labels.

use std::collections::{BTreeMap, BTreeSet};

use ndarray::Array2;

use crate::model::labels::{Odds, PairRates, Statistics};
use crate::model::{Algorithm, Classes, LabelHead, List, SparseLayer};
use crate::train::training_set::{Targets, TrainingSet};
use crate::train::{Error, Recipe, Sample, Stage, recipe, svm};

/// An MLP's scores are logits, about this many times an SVM's.
const MLP_SCALE: f32 = 5.0;
/// A pair seen in fewer rows says nothing.
const LEAST_PAIR: u32 = 2;

/// A row whose labels are unknown weighs nothing. None if no row has a niche or a second area.
pub fn targets(samples: &[Sample], classes: &Classes) -> Option<Targets> {
    if classes.niches.is_empty() && samples.iter().all(|sample| sample.labels.len() < 2) {
        return None;
    }
    let mut shares = Array2::zeros((samples.len(), classes.label_count()));
    for (row, sample) in samples.iter().enumerate() {
        sample.labels.iter().for_each(|label| shares[[row, label]] = 1.0);
    }
    let weight = |sample: &Sample| if sample.labels.len() == 0 { 0.0 } else { sample.weight };
    Some(Targets { shares, weights: samples.iter().map(weight).collect() })
}

/// A head whose odds are still to be fitted.
pub fn head(
    set: TrainingSet,
    samples: &[Sample],
    classes: &Classes,
    recipe: &Recipe,
    bits: u32,
    stage: &Stage,
) -> Result<LabelHead, Error> {
    let support = match recipe.algorithm {
        // With no niches this head knows nothing of an area that the other does not.
        _ if classes.niches.is_empty() => 0.0,
        Algorithm::Svm => recipe.niches.support,
        Algorithm::Mlp => recipe.niches.support * MLP_SCALE,
        _ => 0.0,
    };
    let svm = recipe::Svm { c: recipe.niches.c, ..recipe.svm.clone() };
    let fine = svm::train_sparse(set, &svm, stage)?;
    let step = SparseLayer::step_for(fine.largest_weight(), bits).max(fine.step);
    let weights = (0..fine.terms()).map(|term| fine.weights_of(term));
    Ok(LabelHead {
        layer: SparseLayer::rounded(weights, step, fine.bias.clone()),
        support,
        statistics: statistics(samples, classes),
        odds: Odds::plain(classes.label_count()),
    })
}

fn statistics(samples: &[Sample], classes: &Classes) -> Statistics {
    let (mut sizes, mut class_sizes) =
        (vec![0; classes.label_count()], vec![0; classes.areas.len()]);
    let (mut together, mut seconds) = (BTreeMap::new(), BTreeMap::new());
    for Sample { class, second, labels, .. } in
        samples.iter().filter(|sample| sample.labels.len() > 0)
    {
        class_sizes[*class] += 1;
        let areas =
            BTreeSet::from_iter(labels.iter().map(|label| classes.area_of(label)).chain(*second));
        for other in areas.into_iter().filter(|other| other != class) {
            *seconds.entry((*class, other)).or_default() += 1;
        }
        for label in labels.iter() {
            sizes[label] += 1;
            for other in labels.iter().filter(|&other| other != label) {
                *together.entry((label, other)).or_default() += 1;
            }
        }
    }
    Statistics {
        together: rates(together, &sizes),
        seconds: rates(seconds, &class_sizes),
        sizes: sizes.iter().map(|&size| logarithm(size as f32)).collect(),
    }
}

fn rates(pairs: BTreeMap<(usize, usize), u32>, sizes: &[u32]) -> PairRates {
    let rate = |((first, other), count): ((usize, usize), u32)| {
        // The row that a pair is asked about was not counted, so one of each count is left out.
        let in_a_thousand = 1000.0 * (count - 1) as f32 / sizes[first] as f32;
        (first as u16, other as u16, logarithm(in_a_thousand) & !3)
    };
    PairRates(List::from_iter(
        pairs.into_iter().filter(|(_, count)| *count >= LEAST_PAIR).map(rate),
    ))
}

fn logarithm(value: f32) -> u8 {
    (16.0 * value.ln_1p()).round() as u8
}
