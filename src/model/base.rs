//! What a model of new categories takes from the model that it was built on.
//!
//! The base's answer for a text becomes a row of *features*: the chance of each of its areas, of
//! each of its labels and of each of its sectors. The new model weighs those beside its own terms.

use std::sync::Arc;

use super::labels::Chance;
use super::{Model, Scratch, SparseLayer, rank};
use crate::features::Reading;

/// A less likely feature is left out of the row.
const LEAST_CHANCE: f32 = 1e-4;
/// The label head looks at this many of the best areas.
const RANKED: usize = 4;

#[derive(Clone)]
pub struct Base {
    /// It has no base of its own.
    pub model: Arc<Model>,
    /// What each feature adds to each of the new classes.
    pub layer: SparseLayer,
    /// For each feature, whether some category's examples are about it.
    pub covered: Vec<bool>,
}

/// The kinds of feature, from the finest. Each has a range of the features' numbers.
#[derive(Clone, Copy, PartialEq)]
pub enum Grain {
    Label,
    Area,
    Sector,
}

/// What reading the last text with a base left behind.
#[derive(Clone, Default)]
pub struct BaseScratch {
    pub scratch: Scratch,
    /// Each feature with the square root of its chance, so that runners-up count too.
    pub features: Vec<(u32, f32)>,
    pub ranked: Vec<usize>,
    probabilities: Vec<f32>,
    chances: Vec<Chance>,
    /// For each area, the first area of its sector.
    sectors: Vec<usize>,
    /// What the features added to each class.
    pub scores: Vec<f32>,
}

pub fn feature_count(base: &Model) -> usize {
    base.classes.label_count() + 2 * base.classes.areas.len()
}

pub fn grain_of(base: &Model, feature: u32) -> Grain {
    match (feature as usize).checked_sub(base.classes.label_count()) {
        None => Grain::Label,
        Some(area) if area < base.classes.areas.len() => Grain::Area,
        Some(_) => Grain::Sector,
    }
}

impl BaseScratch {
    /// Fills `features` with what `base` makes of a text.
    pub fn read(&mut self, base: &Model, text: &str) -> Reading {
        let Self { scratch, features, ranked, probabilities, chances, sectors, .. } = self;
        let (areas, labels) = (&base.classes.areas, base.classes.label_count());
        let reading = base.score(text, scratch);
        // A text unlike the base's corpus is the new model's to judge, so its odds are not flattened.
        let familiarity = reading.familiarity.max(base.calibration.familiar);
        base.calibration.probabilities(&scratch.scores, familiarity, probabilities);
        rank(&scratch.scores, RANKED, ranked);
        features.clear();
        if scratch.workspace.row().is_empty() {
            return reading;
        }
        let mut add = |feature: usize, chance: f32| {
            features.extend((chance >= LEAST_CHANCE).then(|| (feature as u32, chance.sqrt())));
        };
        if let Some(head) = &base.labels {
            head.chances(&base.classes, &scratch.labels, &scratch.scores, ranked, chances);
            chances.iter().for_each(|chance| add(chance.label, chance.probability));
        }
        for (area, sector) in areas.iter().map(|area| &area.sector).enumerate().skip(sectors.len())
        {
            let first = areas.iter().position(|other| other.sector == *sector);
            sectors.push(first.filter(|_| !sector.is_empty()).unwrap_or(area));
        }
        // From the last area to the first, each sector's chance gathers in its first area.
        (0..areas.len()).for_each(|area| add(labels + area, probabilities[area]));
        for (area, &first) in sectors.iter().enumerate().rev() {
            if first == area {
                add(labels + areas.len() + area, probabilities[area]);
            } else {
                probabilities[first] += probabilities[area];
            }
        }
        reading
    }
}

impl Base {
    /// Adds the base's part to the scores. The reading is the base's, which knows more words.
    pub fn score(&self, text: &str, found: &mut BaseScratch, scores: &mut [f32]) -> Reading {
        let reading = found.read(&self.model, text);
        found.scores.clear();
        found.scores.resize(scores.len(), 0.0);
        self.layer.scatter(&found.features, &mut found.scores);
        for (score, part) in scores.iter_mut().zip(&mut found.scores) {
            *part *= self.layer.step;
            *score += *part;
        }
        reading
    }

    /// The highest chance that the last text is about something that a category is about.
    pub fn coverage(&self, found: &BaseScratch) -> f32 {
        let covered = found.features.iter().filter(|(feature, _)| self.covered[*feature as usize]);
        covered.fold(0.0, |most, (_, root)| most.max(root * root))
    }
}
