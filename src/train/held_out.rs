//! Scores rows with models that never saw them, nor their buyers.

use std::collections::HashMap;

use rayon::prelude::*;

use super::Error;
use super::calibrate::HeldOut;
use super::folds::assign_folds;
use super::plan::Plan;
use super::progress::Progress;
use super::sample::Sample;
use crate::features::Workspace;
use crate::model::{Activations, Model, best_of};
use crate::text::single_spaced;

/// The most rows scored of one buyer, so that a large buyer's habits do not set the calibration.
const ROWS_OF_A_BUYER: usize = 60;
/// A larger fold is thinned out: more rows would only slow the calibration.
const ROWS_OF_A_FOLD: usize = 10_000;

pub fn score(plan: &Plan, samples: &[Sample], progress: &Progress) -> Result<Vec<HeldOut>, Error> {
    let recipe = &plan.recipe.calibration;
    let folds = buyers_folds(samples, recipe.folds, plan.recipe.seed);
    let mut rows = Vec::new();
    for fold in 0..recipe.folds.min(samples.len()) {
        let mut dealt = folds.iter();
        let (mut tested, trained): (Vec<Sample>, Vec<Sample>) =
            samples.iter().partition(|_| dealt.next() == Some(&fold));
        let mut counts: HashMap<&str, usize> = HashMap::new();
        tested.retain(|sample| {
            let count = counts.entry(sample.buyer).or_default();
            *count += usize::from(sample.typical);
            sample.typical && *count <= ROWS_OF_A_BUYER
        });
        let step = tested.len().div_ceil(ROWS_OF_A_FOLD.max(recipe.rows)).max(1);
        let tested: Vec<Sample> = tested.into_iter().step_by(step).collect();
        if tested.is_empty() || trained.is_empty() {
            continue;
        }
        let model = match plan.fit(&trained, &progress.within(&format!("Fold {}", fold + 1))) {
            // Part of a tiny corpus may have no terms where the whole has some.
            Err(Error::NoTerms) => continue,
            model => model?,
        };
        let (mut workspace, mut activations) = (Workspace::default(), Activations::default());
        rows.extend(tested.iter().map(|sample| {
            let row =
                HeldOut::new(&model, sample.text, sample.class, &mut workspace, &mut activations);
            let best = best_of(&row.scores);
            let second = model.second.as_ref().map(|second| {
                second.candidates(&model, sample.text, best, &mut workspace, &mut activations)
            });
            let candidates = second
                .into_iter()
                .flatten()
                .map(|(class, predictors)| (predictors, sample.second == Some(class)));
            HeldOut { candidates: candidates.collect(), ..row }
        }));
        if rows.len() >= recipe.rows {
            break;
        }
    }
    Ok(rows)
}

impl HeldOut {
    /// The text's scores, with no candidates for a second area.
    pub fn new(
        model: &Model,
        text: &str,
        class: usize,
        workspace: &mut Workspace,
        activations: &mut Activations,
    ) -> Self {
        let vector = model.vectorizer.vectorize(text, workspace);
        let scores = model.scorer.score(vector.row, activations).to_vec();
        Self { scores, familiarity: vector.familiarity, class, candidates: Vec::new() }
    }
}

/// The fold of each sample. Each buyer is dealt as one row, so that every fold gets as many
/// buyers, whatever their sizes.
fn buyers_folds(samples: &[Sample], folds: usize, seed: u64) -> Vec<usize> {
    let names: Vec<String> = samples.par_iter().map(|sample| single_spaced(sample.buyer)).collect();
    let mut buyers: Vec<_> = names.iter().map(|name| (name.as_str(), 0)).collect();
    buyers.sort_unstable();
    buyers.dedup();
    let dealt = assign_folds(&buyers, &vec![1.0; folds.min(buyers.len())], seed);
    let folds: HashMap<_, _> = buyers.into_iter().map(|(buyer, _)| buyer).zip(dealt).collect();
    names.iter().map(|name| folds[name.as_str()]).collect()
}
