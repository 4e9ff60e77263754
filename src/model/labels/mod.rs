//! The head that scores labels: each niche, and each area in general. A text may have several.
//!
//! A linear layer scores the text and each of its phrases. The few labels that stand out become
//! candidates, and a tiny network turns what is known of each into a probability.

mod odds;
mod phrases;
mod predictors;

pub use odds::{HIDDEN, Odds, Pass};
pub use predictors::{PREDICTORS, PairRates, Predictors, Statistics};

use std::array::from_fn;

use super::dense_rows::DenseRowCache;
use super::softmax::higher;
use super::{Classes, SparseLayer, highest, sort_by_score};
use crate::features::{Row, Workspace};
use phrases::{MAX_PHRASES, Phrase};

/// A label with a lower score is taken as absent. Rows without a label are trained to reach −1.
const FLOOR: f32 = -0.75;
/// A phrase alone must score this much more than the whole text to make a candidate.
const PHRASE_HANDICAP: f32 = 0.5;
/// A phrase with less mass is boilerplate, and is not scaled up as far.
const LEAST_MASS: f32 = 0.1;
const MAX_CANDIDATES: usize = 8;
/// How many labels are worked on at once: as many as stay in registers.
const LANES: usize = 16;

#[derive(Clone)]
pub struct LabelHead {
    pub layer: SparseLayer,
    /// How much of its best label's score an area gains.
    pub support: f32,
    pub statistics: Statistics,
    pub odds: Odds,
}

/// What scoring the last text left behind.
#[derive(Clone, Default)]
pub struct LabelScores {
    /// One for each label.
    pub scores: Vec<f32>,
    /// The labels that stand out, the highest score first. There is always one.
    pub candidates: Vec<usize>,
    phrases: Vec<Phrase>,
    /// The labels' levels, summed over one phrase after another.
    sums: Vec<f32>,
    /// The labels' biases, and then minus infinity to fill a chunk.
    bias: Vec<f32>,
    /// For each label, the higher of its score and its best phrase's.
    reach: Vec<f32>,
    cache: DenseRowCache,
}

/// A candidate with its chances.
#[derive(Clone, Copy)]
pub struct Chance {
    pub label: usize,
    /// That the text has the label.
    pub probability: f32,
    /// That its area is bought too, beside the best. Only an area's best label says.
    pub second: f32,
}

impl LabelScores {
    /// The best candidate within an area.
    pub fn best_in(&self, classes: &Classes, class: usize) -> Option<usize> {
        self.candidates.iter().copied().find(|&label| classes.area_of(label) == class)
    }

    /// Fills `scores`, `reach` and each phrase's `best`.
    #[inline(never)]
    fn add_phrases(&mut self, layer: &SparseLayer) {
        let Self { scores, phrases, sums, bias, reach, .. } = self;
        let (labels, padded) = (layer.bias.len(), layer.padded_outputs());
        if bias.is_empty() {
            bias.clone_from(&layer.bias);
            bias.resize(labels.next_multiple_of(LANES), f32::NEG_INFINITY);
        }
        scores.resize(bias.len(), 0.0);
        reach.resize(bias.len(), 0.0);
        let mut bests = [[f32::NEG_INFINITY; 4]; MAX_PHRASES];
        let results = scores.as_chunks_mut().0.iter_mut().zip(reach.as_chunks_mut().0);
        for (block, (scores, reach)) in results.enumerate() {
            let bias: [f32; LANES] = bias.as_chunks().0[block];
            let (mut whole, mut most) = (bias, [f32::NEG_INFINITY; LANES]);
            for (place, (phrase, best)) in phrases.iter().zip(&mut bests).enumerate() {
                let sums: &[f32; LANES] = &sums.as_chunks().0[place * padded / LANES + block];
                let alone: [f32; LANES] = from_fn(|at| bias[at] + phrase.step * sums[at]);
                whole = from_fn(|at| whole[at] + layer.step * sums[at]);
                most = from_fn(|at| higher(most[at], alone[at]));
                *best = (alone.as_chunks::<4>().0.iter())
                    .fold(*best, |best, four| from_fn(|at| higher(best[at], four[at])));
            }
            *scores = whole;
            *reach = from_fn::<_, LANES, _>(|at| higher(most[at] - PHRASE_HANDICAP, whole[at]));
        }
        scores.truncate(labels);
        for (phrase, best) in phrases.iter_mut().zip(bests) {
            phrase.best = highest(&best);
        }
    }

    fn choose_candidates(&mut self) {
        let Self { scores, candidates, reach, .. } = self;
        let floor = FLOOR.min(highest(scores));
        candidates.clear();
        for (block, reaches) in reach.as_chunks::<LANES>().0.iter().enumerate() {
            if reaches.iter().fold(false, |any, &reach| any | (reach >= floor)) {
                let labels = (LANES * block..scores.len()).zip(reaches);
                candidates.extend(labels.filter(|(_, reach)| **reach >= floor).map(|it| it.0));
            }
        }
        while candidates.len() > MAX_CANDIDATES {
            let reaches = candidates.iter().map(|&label| reach[label]);
            let least = reaches.fold(f32::INFINITY, f32::min);
            let lowest = candidates.iter().rposition(|&label| reach[label] <= least);
            candidates.remove(lowest.unwrap_or(0));
        }
        sort_by_score(candidates, |&label| scores[label]);
    }
}

impl LabelHead {
    /// `text` must be the last one vectorized.
    pub fn score(&self, text: &str, workspace: &Workspace, found: &mut LabelScores) {
        let LabelScores { phrases, sums, cache, .. } = found;
        let (row, step) = (workspace.row(), self.layer.step);
        phrases::cut(text, workspace, phrases);
        self.layer.sum_parts(row, phrases.iter().map(|phrase| phrase.first_term), cache, sums);
        let mut rest = row;
        for phrase in phrases.iter_mut().rev() {
            let terms;
            (rest, terms) = rest.split_at(phrase.first_term);
            phrase.mass = terms.iter().map(|(_, value)| value * value).sum();
        }
        let mass: f32 = phrases.iter().map(|phrase| phrase.mass).sum();
        for phrase in phrases {
            phrase.mass /= mass.max(f32::MIN_POSITIVE);
            phrase.step = step / phrase.mass.max(LEAST_MASS).sqrt();
        }
        found.add_phrases(&self.layer);
        found.choose_candidates();
    }

    /// A label's score for one of the last text's phrases alone.
    fn alone(&self, found: &LabelScores, phrase: usize, label: usize) -> f32 {
        let sum = found.sums[phrase * self.layer.padded_outputs() + label];
        self.layer.bias[label] + found.phrases[phrase].step * sum
    }

    /// Raises each area's score by its best label's. The two heads err apart, so together they
    /// are right more often.
    pub fn support(&self, classes: &Classes, found: &LabelScores, areas: &mut [f32]) {
        for &label in &found.candidates {
            let class = classes.area_of(label);
            if found.best_in(classes, class) == Some(label) {
                areas[class] += self.support_of(found.scores[label]);
            }
        }
    }

    pub fn support_of(&self, score: f32) -> f32 {
        self.support * (score - FLOOR).max(0.0)
    }

    /// The chances of the last text's candidates, the likeliest first, given the areas' scores.
    pub fn chances(
        &self,
        classes: &Classes,
        found: &LabelScores,
        areas: &[f32],
        ranked: &[usize],
        chances: &mut Vec<Chance>,
    ) {
        chances.clear();
        chances.extend(self.predictors(classes, found, areas, ranked).map(
            |(label, predictors)| {
                let [probability, second] = self.odds.pass(label, &predictors).probabilities;
                let speaks = found.best_in(classes, classes.area_of(label)) == Some(label);
                Chance { label, probability, second: if speaks { second } else { 0.0 } }
            },
        ));
        sort_by_score(chances, |chance| chance.probability);
    }

    /// What each term of a row adds to a label's score.
    pub fn contributions(&self, row: &Row, label: usize) -> impl Iterator<Item = f32> {
        row.iter().map(move |&(term, value)| {
            let weight = self.layer.weights_of(term as usize).find(|(output, _)| *output == label);
            weight.map_or(0.0, |(_, weight)| value * weight)
        })
    }
}
