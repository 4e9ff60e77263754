//! Makes a model from labelled texts and a recipe. It has no files, terminal or clock, so that it
//! also runs in a browser.

pub mod adam;
mod adapt;
pub mod base;
mod calibrate;
mod folds;
mod held_out;
mod homographs;
pub mod labels;
pub mod matrix;
pub mod mlp;
pub mod niches;
mod plan;
mod prefetch;
mod progress;
mod prune;
pub mod recipe;
mod sample;
pub mod selection;
mod stop_words;
mod svm;
mod teacher;
mod term_counts;
pub mod training_set;
mod vocabulary;

pub use adapt::adapt;
pub use base::BaseChoice;
pub use calibrate::{HeldOut, Summary, UNTESTED, calibration};
pub use folds::assign_folds;
pub use labels::{LabelIndex, key as label_key};
pub use plan::Plan;
pub use progress::{Event, Progress, Stage};
pub use prune::gzipped_size;
pub use recipe::Recipe;
pub use sample::{Example, Sample, samples};
pub use term_counts::count_terms;

use crate::model::Model;

/// Fewer held-out rows say nothing of how far a model can be trusted.
const LEAST_HELD_OUT: usize = 10;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("training was cancelled")]
    Cancelled,
    #[error("{0}")]
    Backend(String),
    #[error("only the crivo command trains {0} models")]
    NoBaselines(&'static str),
    #[error("cannot build on a base: {0}")]
    NoBase(&'static str),
    #[error("bad recipe: {0}")]
    Recipe(String),
    #[error("the areas file gives no group for the label {0:?}")]
    NoGroup(String),
    #[error(
        "training needs from 2 to {most} classes, and the labels make {found}: check the label column, --keep-top and --min-class-size"
    )]
    ClassCount { found: usize, most: usize },
    #[error("a model may have {most} niches, and the corpus has {found}: check its niches column")]
    NicheCount { found: usize, most: usize },
    #[error("a row has over {} niches: check the niches column", sample::LabelSet::MOST)]
    TooManyNiches,
    #[error(
        "the model has no area or niche {0:?}: `crivo info` lists them, and a new one needs training from the start"
    )]
    UnknownLabel(String),
    #[error(
        "only an svm or mlp model takes corrections, and this one is {0}: add them to its corpus and train again"
    )]
    NotCorrectable(&'static str),
    #[error("no row has a source listed in calibration.sources")]
    NoTypicalRows,
    #[error(
        "no term is left to learn from: add rows, loosen the cuts, or lower features.min_df in a recipe"
    )]
    NoTerms,
    #[error(
        "{terms} terms make a network of {weights} weights, over the limit of a billion: set features.max_features or narrow the layers"
    )]
    TooManyWeights { terms: usize, weights: usize },
    #[error(
        "this model cannot fit in {max_kb} KB: even with no weights left it takes {least_kb} KB"
    )]
    Budget { max_kb: usize, least_kb: usize },
}

/// The summary tells how the recipe did on held-out rows, if the corpus was large enough to hold
/// any out.
pub fn train(
    base: BaseChoice,
    recipe: Recipe,
    examples: &[Example],
    unlabelled: &[String],
    backend: &dyn mlp::Backend,
    progress: &Progress,
) -> Result<(Model, Option<Summary>), Error> {
    let (mut plan, mut samples) = prepare(recipe, examples, unlabelled)?;
    (plan.backend, plan.learns_labels) = (backend, true);
    for (sample, example) in samples.iter_mut().zip(examples) {
        sample.typical &= example.source != base::SEED_SOURCE;
    }
    plan.base = base.known(&plan, &samples)?;
    let (mut held_out, mut cases) = held_out::score(&plan, &samples, progress)?;
    if matches!(base, BaseChoice::IfItHelps(_)) && plan.base.is_some() {
        let known = plan.base.take();
        let without = held_out::score(&plan, &samples, &progress.within("With no base"))?;
        if held_out.len() < LEAST_HELD_OUT || base::helps(&held_out, &without.0, samples.len()) {
            plan.base = known;
        } else {
            (held_out, cases) = without;
        }
    }
    let calibrated = (held_out.len() >= LEAST_HELD_OUT)
        .then(|| calibrate::calibration(&held_out, &plan.recipe.calibration));
    let (calibration, summary) = calibrated.unzip();

    let mut model = plan.fit(&samples, &progress.within("Final model"))?;
    let has_seeds = examples.iter().any(|example| example.source == base::SEED_SOURCE);
    model.calibration = calibration.unwrap_or(if has_seeds { calibrate::SEEDED } else { UNTESTED });
    model.least_score = calibrate::least_score(&model, &held_out);
    if let Some(base) = &model.base {
        // The familiarity is the base's, which has seen far more of what real texts reach.
        model.calibration.familiar =
            model.calibration.familiar.min(base.model.calibration.familiar);
    }
    if let Some(head) = &mut model.labels {
        let Recipe { calibration, seed, .. } = &plan.recipe;
        head.odds =
            niches::fit_odds(&cases, plan.classes.label_count(), calibration.also_precision, *seed);
    }
    Ok((model, summary))
}

/// Checks the recipe, and settles its classes and open choices on the corpus.
pub fn prepare<'a>(
    recipe: Recipe,
    examples: &'a [Example],
    unlabelled: &'a [String],
) -> Result<(Plan<'a>, Vec<Sample<'a>>), Error> {
    recipe.check()?;
    let mut classes =
        labels::classes(examples.iter().map(|example| example.label.as_str()), &recipe.labels)?;
    classes.niches = niches::niches(examples, &classes, &recipe.labels)?;
    let samples = sample::samples(examples, &classes, &recipe)?;
    if !samples.iter().any(|sample| sample.typical) {
        return Err(Error::NoTypicalRows);
    }
    Ok((Plan::new(recipe, classes, &samples, unlabelled)?, samples))
}

#[cfg(test)]
mod tests {
    use std::ops::ControlFlow;
    use std::sync::atomic::{AtomicUsize, Ordering};

    use super::*;
    use crate::model::Algorithm;

    #[test]
    fn the_callback_cancels_every_learner() {
        let example = |number: usize| Example {
            text: format!("{} {}", ["pneu", "papel"][number % 2], "x".repeat(number + 2)),
            label: ["frota", "escritório"][number % 2].into(),
            ..Example::default()
        };
        let examples: Vec<_> = (0..40).map(example).collect();
        for algorithm in Algorithm::ALL {
            let finished = AtomicUsize::new(0);
            let cancel = |event: Event| {
                finished.fetch_add(matches!(event, Event::Finished).into(), Ordering::Relaxed);
                ControlFlow::Break(())
            };
            let recipe = Recipe { algorithm, ..Recipe::default() };
            let outcome =
                train(BaseChoice::None, recipe, &examples, &[], &mlp::Cpu, &Progress::new(&cancel));
            assert!(matches!(outcome, Err(Error::Cancelled)), "{algorithm:?}");
            assert_eq!(finished.into_inner(), 1, "no further stage starts");
        }
    }
}
