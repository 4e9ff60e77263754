//! Scores rows with models that never saw them, nor their buyers.

use std::collections::HashMap;

use rayon::prelude::*;

use super::Error;
use super::calibrate::HeldOut;
use super::folds::assign_folds;
use super::niches::Case;
use super::plan::Plan;
use super::progress::Progress;
use super::sample::Sample;
use crate::model::{Model, Scratch, rank};
use crate::text::single_spaced;

/// The most rows scored of one buyer, so that a large buyer's habits do not set the calibration.
const ROWS_OF_A_BUYER: usize = 60;
/// A larger fold is thinned out: more rows would only slow the calibration.
const ROWS_OF_A_FOLD: usize = 10_000;

/// The typical rows that were scored, and the candidate labels of those and of the others.
pub fn score(
    plan: &Plan,
    samples: &[Sample],
    progress: &Progress,
) -> Result<(Vec<HeldOut>, Vec<Case>), Error> {
    let recipe = &plan.recipe.calibration;
    let folds = buyers_folds(samples, recipe.folds, plan.recipe.seed);
    let (mut rows, mut cases) = (Vec::new(), Vec::new());
    for fold in 0..recipe.folds.min(samples.len()) {
        let mut dealt = folds.iter();
        let (tested, trained): (Vec<Sample>, Vec<Sample>) =
            samples.iter().partition(|_| dealt.next() == Some(&fold));
        let [typical, others] = [true, false].map(|typical| {
            let kind = tested.iter().filter(|sample| sample.typical == typical);
            thinned(kind.filter(|sample| typical || sample.labels.len() > 0), recipe.rows)
        });
        if typical.is_empty() || trained.is_empty() {
            continue;
        }
        let model = match plan.fit(&trained, &progress.within(&format!("Fold {}", fold + 1))) {
            // Part of a tiny corpus may have no terms where the whole has some.
            Err(Error::NoTerms) => continue,
            model => model?,
        };
        let mut scratch = Scratch::default();
        for sample in typical.iter().chain(others.iter().filter(|_| model.labels.is_some())) {
            let row = HeldOut::new(&model, sample.text, sample.class, &mut scratch);
            rows.extend(sample.typical.then_some(row));
            cases.extend(cases_of(&model, sample, &scratch));
        }
        if rows.len() >= recipe.rows {
            break;
        }
    }
    Ok((rows, cases))
}

/// No more rows of a buyer, nor of the fold, than calibration can use.
fn thinned<'a, 'b>(
    samples: impl Iterator<Item = &'b Sample<'a>>,
    wanted: usize,
) -> Vec<&'b Sample<'a>> {
    let mut counts: HashMap<&str, usize> = HashMap::new();
    let samples: Vec<_> = samples
        .filter(|sample| {
            *counts.entry(sample.buyer).and_modify(|count| *count += 1).or_insert(1)
                <= ROWS_OF_A_BUYER
        })
        .collect();
    let step = samples.len().div_ceil(ROWS_OF_A_FOLD.max(wanted)).max(1);
    samples.into_iter().step_by(step).collect()
}

/// The candidate labels of the sample, which must be the last text scored.
fn cases_of(model: &Model, sample: &Sample, scratch: &Scratch) -> Vec<Case> {
    let Some(head) = model.labels.as_ref().filter(|_| sample.labels.len() > 0) else {
        return Vec::new();
    };
    let (classes, mut ranked) = (&model.classes, Vec::new());
    rank(&scratch.scores, 2, &mut ranked);
    let case = |(label, predictors)| {
        let class = classes.area_of(label);
        // Of an area's candidates only the best speaks for it.
        let speaks = class != ranked[0] && scratch.labels.best_in(classes, class) == Some(label);
        // Where the best area is wrong, the right one is a rival to it and no further area.
        let is_further = || sample.buys(classes, class) && sample.buys(classes, ranked[0]);
        let wanted = [Some(sample.labels.contains(label)), speaks.then(is_further)];
        Case { label, predictors, wanted, typical: sample.typical }
    };
    head.predictors(classes, &scratch.labels, &scratch.scores, &ranked).map(case).collect()
}

impl HeldOut {
    pub fn new(model: &Model, text: &str, class: usize, scratch: &mut Scratch) -> Self {
        let familiarity = model.score(text, scratch).familiarity;
        Self { scores: scratch.scores.clone(), familiarity, class }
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
