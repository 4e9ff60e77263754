//! Scores rows with models that never saw them, nor their buyers.

use std::collections::HashMap;

use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_xoshiro::Xoshiro256PlusPlus;

use super::Error;
use super::calibrate::HeldOut;
use super::plan::Plan;
use super::progress::Progress;
use super::sample::Sample;
use crate::features::Workspace;
use crate::model::{Activations, SecondArea, rank};

/// The most rows scored of one buyer, so that a large buyer's habits do not set the calibration.
const ROWS_OF_A_BUYER: usize = 60;

pub fn score(plan: &Plan, samples: &[Sample]) -> Result<Vec<HeldOut>, Error> {
    let recipe = &plan.recipe.calibration;
    let folds = deal(samples, recipe.folds, plan.recipe.seed);
    let mut rows = Vec::new();
    for fold in 0..recipe.folds.min(samples.len()) {
        let (mut tested, trained): (Vec<Sample>, Vec<Sample>) =
            samples.iter().partition(|sample| folds[sample.buyer] == fold);
        let mut counts: HashMap<&str, usize> = HashMap::new();
        tested.retain(|sample| {
            let count = counts.entry(sample.buyer).or_default();
            *count += usize::from(sample.typical);
            sample.typical && *count <= ROWS_OF_A_BUYER
        });
        if tested.is_empty() || trained.is_empty() {
            continue;
        }
        let model = match plan.fit(&trained, &Progress(format!("Fold {}", fold + 1))) {
            // Part of a tiny corpus may have no terms where the whole has some.
            Err(Error::NoTerms) => continue,
            model => model?,
        };
        let (mut workspace, mut activations) = (Workspace::default(), Activations::default());
        rows.extend(tested.iter().map(|sample| {
            let vector = model.vectorizer.vectorize(sample.text, &mut workspace);
            let scores = model.network.score(vector.row, &mut activations).to_vec();
            let (familiarity, mut ranked) = (vector.familiarity, Vec::new());
            rank(&scores, SecondArea::RANKED, &mut ranked);
            let second = model.second.as_ref().map(|second| {
                second.candidates(&model, sample.text, &ranked, &mut workspace, &activations)
            });
            let candidates = second
                .into_iter()
                .flatten()
                .map(|(class, signs)| (signs, sample.second == Some(class)));
            HeldOut { scores, familiarity, class: sample.class, candidates: candidates.collect() }
        }));
        if rows.len() >= recipe.rows {
            break;
        }
    }
    Ok(rows)
}

/// Deals the buyers out to the folds at random.
fn deal<'a>(samples: &[Sample<'a>], folds: usize, seed: u64) -> HashMap<&'a str, usize> {
    let mut buyers: Vec<&str> = samples.iter().map(|sample| sample.buyer).collect();
    buyers.sort_unstable();
    buyers.dedup();
    buyers.shuffle(&mut Xoshiro256PlusPlus::seed_from_u64(seed));
    buyers.into_iter().zip((0..folds).cycle()).collect()
}
