//! The learners that no browser runs, with their scorers: a random forest, a kernel SVM and two
//! kinds of rule list. They are there to be compared with. Builds without them use `absent.rs`.

mod kernel_svm;
mod scorers;
mod trees;

pub use scorers::*;

use crate::features::Vectorizer;
use crate::model::Algorithm;
use crate::train::training_set::TrainingSet;
use crate::train::{Recipe, Stage};

pub const AVAILABLE: bool = true;

/// None for an algorithm that is no baseline. `texts` are those of the set's rows.
pub fn train(
    set: TrainingSet,
    recipe: &Recipe,
    vectorizer: &Vectorizer,
    texts: &[&str],
    stage: &Stage,
) -> Option<Baseline> {
    let mut baseline = match recipe.algorithm {
        Algorithm::Svm | Algorithm::Mlp => return None,
        Algorithm::KernelSvm => kernel_svm::train(set, &recipe.kernel_svm, stage),
        Algorithm::Forest => trees::forest::train(set, &recipe.forest, stage),
        Algorithm::C45rules => trees::c45rules::train(set, &recipe.c45rules, stage),
        Algorithm::Cn2 => trees::cn2::train(set, &recipe.cn2, stage),
    };
    if let Baseline::Rules(rules) = &mut baseline {
        rules.words = trees::words_behind(rules, vectorizer, texts);
    }
    Some(baseline)
}
