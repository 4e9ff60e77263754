//! A trained model: how it scores a row, how sure it is, why, and how it is stored.

mod algorithm;
pub mod base;
pub mod bundle;
mod calibration;
mod classes;
mod dense_rows;
mod evidence;
mod float_bits;
pub mod labels;
mod link;
mod network;
mod rank;
mod scorer;
mod second;
mod softmax;
mod sparse;
mod sum;

pub use algorithm::Algorithm;
pub use bundle::{BundleError, FORMAT_VERSION, List};
pub use calibration::Calibration;
pub use classes::{Area, Classes, Niche};
pub use evidence::{Stretch, area_evidence, label_evidence};
pub use labels::LabelHead;
pub use network::{Activations, Dense, Network};
pub use rank::{best_of, rank, sort_by_score};
pub use scorer::Scorer;
pub use second::SecondArea;
pub use softmax::{exp_of_negative, highest, sigmoid, softmax};
pub use sparse::SparseLayer;

use crate::features::{Reading, Vectorizer, Workspace};
use base::{Base, BaseScratch};
use labels::LabelScores;

/// A text that is this likely to be about what some category is about is not outside them.
const LEAST_COVERAGE: f32 = 0.3;

/// Everything that a bundle holds.
#[derive(Clone)]
pub struct Model {
    /// The version of the format that it was read from.
    pub format: u32,
    pub algorithm: Algorithm,
    /// The recipe that made it, as TOML, with every setting spelt out.
    pub recipe: String,
    /// How many labelled rows it learnt from.
    pub rows: u32,
    pub classes: Classes,
    /// Whether a whole document is searched for its objeto, or classified entire.
    pub finds_objeto: bool,
    pub vectorizer: Vectorizer,
    /// The head that scores the areas.
    pub scorer: Scorer,
    pub calibration: Calibration,
    /// The head that scores niches and further areas, if the corpus had any.
    pub labels: Option<LabelHead>,
    /// What a model of format 1 has in place of that.
    pub second: Option<SecondArea>,
    /// The model that this one was built on, if any.
    pub base: Option<Base>,
    /// A text whose best score is lower may be of none of the classes.
    pub least_score: Option<f32>,
}

/// One thread's buffers, and what scoring the last text left in them. It serves one model only.
#[derive(Clone, Default)]
pub struct Scratch {
    pub workspace: Workspace,
    pub activations: Activations,
    pub labels: LabelScores,
    /// One for each class.
    pub scores: Vec<f32>,
    pub base: Option<Box<BaseScratch>>,
}

impl Model {
    /// Scores a text as it stands, with every head.
    pub fn score(&self, text: &str, scratch: &mut Scratch) -> Reading {
        let Scratch { workspace, activations, labels, scores, base: found } = scratch;
        let vector = self.vectorizer.vectorize(text, workspace);
        let reading = vector.reading;
        scores.clear();
        scores.extend_from_slice(self.scorer.score(vector.row, activations));
        if let Some(head) = &self.labels {
            head.score(text, workspace, labels);
            head.support(&self.classes, labels, scores);
        }
        match &self.base {
            Some(base) => base.score(text, found.get_or_insert_default(), scores),
            None => reading,
        }
    }

    /// The model that knows the most words, and what the last text left in it.
    pub fn reader<'a>(&'a self, scratch: &'a Scratch) -> (&'a Self, &'a Scratch) {
        let base = self.base.as_ref().zip(scratch.base.as_ref());
        base.map_or((self, scratch), |(base, found)| (&base.model, &found.scratch))
    }

    /// Whether the last text is unlike the examples of every class.
    pub fn is_outside(&self, scratch: &Scratch) -> bool {
        let mut base = self.base.iter().zip(&scratch.base);
        self.least_score.is_some_and(|least| highest(&scratch.scores) < least)
            && base.all(|(base, found)| base.coverage(found) < LEAST_COVERAGE)
    }

    /// The first layers of the areas' head and of the labels', where they have one.
    pub fn layers(&self) -> [Option<&SparseLayer>; 2] {
        [
            self.scorer.network().map(|network| &network.first),
            self.labels.as_ref().map(|head| &head.layer),
        ]
    }

    /// The same model with another vocabulary and other `layers`.
    pub fn with_layers(
        &self,
        vectorizer: Vectorizer,
        [areas, labels]: [Option<SparseLayer>; 2],
    ) -> Self {
        let network = self.scorer.network().zip(areas);
        let network = network.map(|(old, first)| Network { first, dense: old.dense.clone() });
        let labels = self.labels.as_ref().zip(labels).map(|(old, layer)| LabelHead {
            layer,
            support: old.support,
            statistics: old.statistics.clone(),
            odds: old.odds.clone(),
        });
        Self {
            recipe: self.recipe.clone(),
            classes: self.classes.clone(),
            vectorizer,
            scorer: network.map_or_else(|| self.scorer.clone(), Scorer::Network),
            calibration: self.calibration.clone(),
            labels,
            second: self.second.clone(),
            base: self.base.clone(),
            ..*self
        }
    }

    /// The chance of each class for a text taken as it stands.
    pub fn probabilities(&self, text: &str, scratch: &mut Scratch) -> Vec<f32> {
        let familiarity = self.score(text, scratch).familiarity;
        let mut probabilities = Vec::new();
        self.calibration.probabilities(&scratch.scores, familiarity, &mut probabilities);
        probabilities
    }
}
