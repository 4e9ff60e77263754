//! Builds new categories on what another model knows, where that helps.

#[cfg(any(test, target_arch = "wasm32"))]
pub mod seeds;

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use ndarray::s;
use rayon::prelude::*;

use super::matrix::Matrix;
use super::training_set::{TrainingSet, Weights};
use super::{Error, HeldOut, Plan, Sample, Stage, recipe, svm};
use crate::model::base::{Base, BaseScratch, Grain, feature_count, grain_of};
use crate::model::{Algorithm, Model, SparseLayer, best_of};

/// The source of the rows that stand for a niche, which are trained on and never tested.
pub const SEED_SOURCE: &str = "niche of the base";
/// How much a feature counts, where all of a text's own terms together count 1.
const FEATURE_SCALE: f32 = 0.5;
/// A category is about the finest features that recur in this share of its examples.
const LEAST_COVERED: f32 = 0.75;
/// A feature recurs if it leads in two examples, and in this share of the category's.
const LEAST_SHARE: f32 = 0.02;
/// From this many rows a base must earn its megabyte, and past ten times as many it is not tried.
const LARGE_CORPUS: usize = 3_000;
/// In shares of the held-out rows: what a base must gain on a large corpus, and may lose on a
/// small one, where that is chance and the base is what tells a text of no category.
const LEAST_GAIN: f32 = 0.005;
const MOST_LOSS: f32 = 0.03;

/// Whether to build on another model.
#[derive(Clone, Copy)]
pub enum BaseChoice<'a> {
    None,
    /// Where the corpus is of that model's kind, and held-out rows do not speak against it.
    IfItHelps(&'a Arc<Model>),
    Always(&'a Arc<Model>),
}

/// A base, with its features for each text of a corpus.
pub struct Known<'a> {
    model: Arc<Model>,
    features: HashMap<&'a str, Vec<(u32, f32)>>,
}

impl BaseChoice<'_> {
    /// The base to try for this corpus, if any.
    pub fn known<'a>(
        self,
        plan: &Plan,
        samples: &[Sample<'a>],
    ) -> Result<Option<Known<'a>>, Error> {
        let model = match (self, obstacle(plan)) {
            (Self::Always(_), Some(obstacle)) => return Err(Error::NoBase(obstacle)),
            (Self::Always(model), None) => model,
            (Self::IfItHelps(model), None) if is_alike(model, plan, samples) => model,
            _ => return Ok(None),
        };
        if model.base.is_some() || !model.algorithm.is_network() {
            return Err(Error::NoBase("the base must be an svm or mlp with no base of its own"));
        }
        let share = samples.len().div_ceil(rayon::current_num_threads()).max(1);
        let read = |samples: &[Sample<'a>]| {
            let mut found = BaseScratch::default();
            let features = |sample: &Sample<'a>| {
                found.read(model, sample.text);
                (sample.text, found.features.clone())
            };
            samples.iter().map(features).collect::<Vec<_>>()
        };
        let features = samples.par_chunks(share).flat_map_iter(read).collect();
        Ok(Some(Known { model: model.clone(), features }))
    }
}

fn obstacle(plan: &Plan) -> Option<&'static str> {
    let obstacles = [
        (plan.recipe.algorithm != Algorithm::Svm, "only an svm takes one"),
        (plan.recipe.size.max_kb.is_some(), "it would not fit a limit on size"),
        (plan.has_unlabelled(), "it cannot be used with unlabelled texts"),
        (!plan.classes.niches.is_empty(), "this corpus has niches of its own"),
    ];
    obstacles.into_iter().find_map(|(stands, obstacle)| stands.then_some(obstacle))
}

/// Whether the corpus is small enough to gain, and its texts are of the base's language and length.
fn is_alike(base: &Model, plan: &Plan, samples: &[Sample]) -> bool {
    let recipe::Text { language, find_objeto, .. } = plan.recipe.text;
    samples.len() <= 10 * LARGE_CORPUS
        && language == Some(base.vectorizer.settings.language)
        && find_objeto == Some(base.finds_objeto)
}

/// Whether held-out rows, scored with the base and without it, speak for keeping it.
pub fn helps(with: &[HeldOut], without: &[HeldOut], corpus_rows: usize) -> bool {
    let accuracy = |rows: &[HeldOut]| {
        let right = rows.iter().filter(|row| best_of(&row.scores) == row.class).count();
        right as f32 / rows.len().max(1) as f32
    };
    let wanted = if corpus_rows < LARGE_CORPUS { -MOST_LOSS } else { LEAST_GAIN };
    accuracy(with) - accuracy(without) >= wanted
}

impl Known<'_> {
    /// One SVM over the terms and the features. `set` has a row for each sample.
    pub fn learn(
        &self,
        set: TrainingSet,
        samples: &[Sample],
        recipe: &recipe::Svm,
        stage: &Stage,
    ) -> Result<(Weights, Base), Error> {
        let terms = set.matrix.columns;
        let mut matrix = Matrix::new(terms + feature_count(&self.model));
        for (row, sample) in set.matrix.rows().zip(samples) {
            let features = self.features_of(sample).iter();
            let features =
                features.map(|(feature, value)| (terms as u32 + feature, FEATURE_SCALE * value));
            matrix.push(&row.iter().copied().chain(features).collect::<Vec<_>>());
        }
        let all = svm::train(TrainingSet { matrix: &matrix, ..set }, recipe, stage)?;
        let features = Weights {
            first: &all.first.slice(s![terms.., ..]) * FEATURE_SCALE,
            bias: &all.bias * 0.0,
            dense: Vec::new(),
        };
        let layer: SparseLayer = features.pack(features.step_for(16)).first;
        let base = Base { model: self.model.clone(), layer, covered: self.covered(samples) };
        Ok((Weights { first: all.first.slice(s![..terms, ..]).to_owned(), ..all }, base))
    }

    fn features_of(&self, sample: &Sample) -> &[(u32, f32)] {
        self.features.get(sample.text).map_or(&[], Vec::as_slice)
    }

    /// What each category is about: a few niches, or else a few areas or sectors. A feature that
    /// leads only once is likely the base's mistake, unless the category has no pattern at all.
    fn covered(&self, samples: &[Sample]) -> Vec<bool> {
        let mut categories: BTreeMap<usize, Vec<&Sample>> = BTreeMap::new();
        samples.iter().for_each(|sample| categories.entry(sample.class).or_default().push(sample));
        let mut covered = vec![false; feature_count(&self.model)];
        for examples in categories.values() {
            let size = examples.len() as f32;
            let recurring = |grain| {
                let mut leaders = self.leaders(examples, grain);
                leaders.retain(|_, count| *count >= (LEAST_SHARE * size).max(2.0));
                (leaders.values().sum::<f32>() >= LEAST_COVERED * size).then_some(leaders)
            };
            let features =
                [Grain::Label, Grain::Area, Grain::Sector].into_iter().find_map(recurring);
            for feature in features.unwrap_or_else(|| self.leaders(examples, Grain::Area)).keys() {
                covered[*feature as usize] = true;
            }
        }
        covered
    }

    /// Each feature of a grain, with how many of the examples it is the likeliest for.
    fn leaders(&self, examples: &[&Sample], grain: Grain) -> BTreeMap<u32, f32> {
        let mut counts = BTreeMap::new();
        for example in examples {
            let features = self.features_of(example).iter();
            let features = features.filter(|(feature, _)| grain_of(&self.model, *feature) == grain);
            if let Some((feature, _)) = features.max_by(|a, b| a.1.total_cmp(&b.1)) {
                *counts.entry(*feature).or_default() += 1.0;
            }
        }
        counts
    }
}

#[cfg(test)]
mod tests;
