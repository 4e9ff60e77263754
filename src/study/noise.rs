//! Tells wrong labels from a model's own mistakes.
//!
//! A label is taken to be the true class or, at some rate, any other class at random. That rate and
//! the sharpness of the softmax over the scores are fitted together, by likelihood. The probabilities
//! are then corrected for the pairs of classes that the model is found to mistake for each other.

use ndarray::{Array2, aview1};
use rayon::prelude::*;

use super::answers::Answer;
use crate::model::{Calibration, best_of, softmax};

/// Imagined wrong and right labels, so that a small corpus does not blame its labels for all that
/// its model cannot learn.
const PRIOR: (f64, f64) = (1.0, 49.0);
/// Imagined rows of each pair of classes, both expected and found.
const PAIR_PRIOR: f32 = 0.5;
/// The most rows that the sharpness is fitted to.
const FITTED: usize = 8_000;

/// A row's scores, from a model that had not seen it, and its label.
pub type Scored = (Vec<f32>, usize);

pub struct Verdict {
    /// Its best class is the suggested label.
    pub answer: Answer,
    /// The chance that the label is wrong.
    pub doubt: f64,
}

/// The share of labels that are wrong, and a verdict on each row.
pub fn judge(rows: &[Scored]) -> (f64, Vec<Verdict>) {
    let classes = rows[0].0.len();
    let (sharpness, noise) = fit_sharpness(rows, classes);

    // For each answer, how many rows were expected to be of each class, and how many seem to be.
    let mut expected = Array2::from_elem((classes, classes), PAIR_PRIOR);
    let mut found = expected.clone();
    for (scores, label) in rows {
        let (best, chances) = (best_of(scores), probabilities(scores, sharpness));
        expected.row_mut(best).scaled_add(1.0, &aview1(&chances));
        found[[best, *label]] += 1.0 - noise.doubt(chances[*label]) as f32;
    }
    let correct = |(row, &(ref scores, label)): (usize, &Scored)| {
        let (best, chances) = (best_of(scores), probabilities(scores, sharpness));
        // A row does not vouch for its own label.
        let mut found = found.row(best).to_owned();
        found[label] = (found[label] - 1.0 + noise.doubt(chances[label]) as f32).max(PAIR_PRIOR);
        let mut chances = found / expected.row(best) * aview1(&chances);
        chances /= chances.sum();
        let answer = Answer { row, label, best, confidence: chances[best] };
        Verdict { answer, doubt: noise.doubt(chances[label]) }
    };
    (noise.rate, rows.iter().enumerate().map(correct).collect())
}

/// The logarithm of the sharpness is a constant plus a multiple of the best score, as in a model's
/// calibration. The rate is fitted first, without that multiple, which could mimic wrong labels by
/// capping every confidence.
fn fit_sharpness(rows: &[Scored], classes: usize) -> ([f32; 2], Noise) {
    let search = |slopes: &[f32], known: Option<Noise>| {
        let fit = |sharpness: [f32; 2]| {
            let sample = rows.iter().step_by(rows.len().div_ceil(FITTED));
            let of_labels: Vec<f32> =
                sample.map(|(scores, label)| probabilities(scores, sharpness)[*label]).collect();
            let noise = known.unwrap_or_else(|| Noise::fit(&of_labels, classes));
            (noise.likelihood(&of_labels), (sharpness, noise))
        };
        // A grid, as the likelihood may have several peaks. The sharpness goes from 0.2 to 66.
        let grid = (-30..85).into_par_iter().flat_map_iter(|constant| {
            slopes.iter().map(move |&slope| [0.05 * constant as f32, slope])
        });
        grid.map(fit).max_by(|a, b| a.0.total_cmp(&b.0)).expect("the grid is not empty").1
    };
    let (_, noise) = search(&[0.0], None);
    search(&[-0.75, -0.5, -0.25, 0.0], Some(noise))
}

fn probabilities(scores: &[f32], [constant, slope]: [f32; 2]) -> Vec<f32> {
    let [_, best, ..] = Calibration::predictors(scores, 0.0);
    let mut probabilities = scores.to_vec();
    softmax(&mut probabilities, (constant + slope * best).exp());
    probabilities
}

/// Its methods take the probability that a row's text gives the class of its label.
#[derive(Clone, Copy)]
struct Noise {
    rate: f64,
    classes: usize,
}

impl Noise {
    /// By expectation and maximisation.
    fn fit(of_labels: &[f32], classes: usize) -> Self {
        let mut noise = Self { rate: 0.05, classes };
        for _ in 0..30 {
            let wrong: f64 = of_labels.iter().map(|&chance| noise.doubt(chance)).sum();
            noise.rate = (wrong + PRIOR.0) / (of_labels.len() as f64 + PRIOR.0 + PRIOR.1);
        }
        noise
    }

    fn likelihood(&self, of_labels: &[f32]) -> f64 {
        let ways = of_labels.iter().map(|&chance| self.ways(chance));
        let prior = PRIOR.0 * self.rate.ln() + PRIOR.1 * (1.0 - self.rate).ln();
        prior + ways.map(|(wrong, right)| (wrong + right).ln()).sum::<f64>()
    }

    fn doubt(&self, chance: f32) -> f64 {
        let (wrong, right) = self.ways(chance);
        wrong / (wrong + right)
    }

    /// The chances of a row's getting its label wrongly, and rightly.
    fn ways(&self, chance: f32) -> (f64, f64) {
        let chance = f64::from(chance).min(1.0);
        (self.rate * (1.0 - chance) / (self.classes - 1) as f64, (1.0 - self.rate) * chance)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_mistakes_where_the_model_is_sure_are_blamed_on_the_labels() {
        // One label in ten goes against a wide or a fair lead alike. Close calls go either way.
        let row = |number: usize| match number % 3 {
            0 => (vec![6.0, 0.0], usize::from(number.is_multiple_of(10))),
            1 => (vec![2.0, 0.0], usize::from(number.is_multiple_of(10))),
            _ => (vec![0.001, 0.0], number % 2),
        };
        let (rate, verdicts) = judge(&(0..6000).map(row).collect::<Vec<_>>());
        assert!((rate - 0.1).abs() < 0.01, "{rate}");
        assert!(verdicts[0].doubt > 0.95 && verdicts[5].doubt < 0.15);
    }
}
