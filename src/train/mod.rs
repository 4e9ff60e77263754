//! Makes a model from labelled texts and a recipe.

mod adam;
mod adapt;
mod calibrate;
mod device;
mod folds;
mod gpu;
mod held_out;
mod kernel_svm;
mod labels;
mod lesson;
mod matrix;
mod mlp;
mod plan;
mod prefetch;
mod progress;
mod prune;
mod recipe;
mod sample;
mod selection;
mod svm;
mod teacher;
mod terms;
mod trees;
mod vocabulary;

use std::path::PathBuf;

pub use adapt::adapt;
pub use calibrate::{HeldOut, Summary, UNTESTED, calibration};
pub use device::{Choice as DeviceChoice, Device};
pub use folds::deal;
pub use labels::{LabelIndex, key as label_key};
pub use plan::Plan;
pub use progress::Progress;
pub use prune::gzipped_size;
pub use recipe::Recipe;
pub use sample::Sample;
pub use selection::cuts as luhn_cuts;
pub use terms::CorpusTerms;

use crate::files::{self, Example};
use crate::model::{Model, SecondArea};

/// Fewer held-out rows say nothing of how far a model can be trusted.
const LEAST_HELD_OUT: usize = 10;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    File(#[from] files::Error),
    #[error(transparent)]
    Gpu(#[from] gpu::Error),
    #[error("bad recipe: {0}")]
    Recipe(String),
    #[error("{} has no column named area, id or label", .0.display())]
    NoAreaColumn(PathBuf),
    #[error("the areas file gives no group for the label {0:?}")]
    NoGroup(String),
    #[error(
        "training needs from 2 to {most} classes, and the labels make {found}: check the label column, --keep-top and --min-class-size"
    )]
    ClassCount { found: usize, most: usize },
    #[error(
        "the model has no area {0:?}: `crivo info` lists its areas, and a new one needs training from the start"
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

/// Trains on `examples`, whose `extra` holds `Recipe::extra_columns`. The summary tells how the
/// recipe did on held-out rows, if the corpus was large enough to hold any out.
pub fn train(
    recipe: Recipe,
    examples: &[Example],
    unlabelled: &[String],
    device: &Device,
) -> Result<(Model, Option<Summary>), Error> {
    let (mut plan, samples) = prepare(recipe, examples, unlabelled)?;
    plan.device = device;
    let held_out = held_out::score(&plan, &samples)?;
    let calibrated = (held_out.len() >= LEAST_HELD_OUT)
        .then(|| calibrate::calibration(&held_out, &plan.recipe.calibration));
    let (calibration, summary) = calibrated.unzip();
    let weights = calibrate::second_area_weights(&held_out, &plan.recipe.calibration);

    let mut model = plan.fit(&samples, &Progress("Final model".into()))?;
    model.calibration = calibration.unwrap_or(UNTESTED);
    model.second =
        model.second.zip(weights).map(|(second, weights)| SecondArea { weights, ..second });
    Ok((model, summary))
}

/// Checks the recipe, and settles its classes and open choices on the corpus.
pub fn prepare<'a>(
    recipe: Recipe,
    examples: &'a [Example],
    unlabelled: &'a [String],
) -> Result<(Plan<'a>, Vec<Sample<'a>>), Error> {
    recipe.check()?;
    let classes =
        labels::classes(examples.iter().map(|example| example.label.as_str()), &recipe.labels)?;
    let samples = sample::samples(examples, &classes, &recipe)?;
    if !samples.iter().any(|sample| sample.typical) {
        return Err(Error::NoTypicalRows);
    }
    Ok((Plan::new(recipe, classes, &samples, unlabelled)?, samples))
}
