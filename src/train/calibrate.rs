//! Fits a model's probabilities and review threshold to held-out rows.

use ndarray::Array1;
use rayon::prelude::*;

use super::adam::Adam;
use super::recipe;
use crate::model::{Algorithm, Calibration, Model, best_of, highest, softmax};

/// The share of real texts that may be taken for something else.
const UNFAMILIAR_SHARE: f32 = 0.012;
/// The share of a class's own texts that may be taken for none, where there is no base to tell.
const OUTSIDE_SHARE: f32 = 0.03;
/// A text with this score is of its class. A base lends part of it to the rest of a class's area.
const SURELY_INSIDE: f32 = 0.3;
const SURELY_INSIDE_WITH_BASE: f32 = 0.75;

/// A row as scored by a model that had not seen it.
#[derive(Clone)]
pub struct HeldOut {
    pub scores: Vec<f32>,
    pub familiarity: f32,
    pub class: usize,
}

/// How the held-out rows fared, as shares.
pub struct Summary {
    pub rows: usize,
    pub accuracy: f32,
    pub reviewed: f32,
    pub unreviewed_accuracy: f32,
    /// A class, another that its rows were taken for, and how many were: the commonest first.
    pub confused: Vec<(usize, usize, usize)>,
}

/// For a model that could not be tested: every answer is marked for review.
pub const UNTESTED: Calibration =
    Calibration { sharpness: [1.0, 0.0, 0.0, 0.0], familiar: 1e-3, threshold: 1.0 };

/// For untested categories made of a base's niches. A clear lead, of about one, passes unmarked.
pub const SEEDED: Calibration =
    Calibration { sharpness: [1.0, 0.0, 0.0, 0.0], familiar: 1e-3, threshold: 0.7 };

/// The best score under which a text may be of no class. An SVM's own rows score near 1 and the
/// others near −1, and a model with niches or a class for the rest covers every text.
pub fn least_score(model: &Model, rows: &[HeldOut]) -> Option<f32> {
    if model.base.is_some() {
        return Some(SURELY_INSIDE_WITH_BASE);
    }
    let is_open = model.classes.niches.is_empty() && model.classes.rest.is_none();
    let mut scores: Vec<f32> = rows.iter().map(|row| highest(&row.scores)).collect();
    scores.sort_by(f32::total_cmp);
    let least = scores.get((OUTSIDE_SHARE * rows.len() as f32) as usize)?;
    (is_open && model.algorithm == Algorithm::Svm).then_some(least.min(SURELY_INSIDE))
}

pub fn calibration(rows: &[HeldOut], recipe: &recipe::Calibration) -> (Calibration, Summary) {
    let mut familiarities: Vec<f32> = rows.iter().map(|row| row.familiarity).collect();
    familiarities.sort_by(f32::total_cmp);
    let familiar =
        familiarities[(UNFAMILIAR_SHARE * rows.len() as f32) as usize].max(UNTESTED.familiar);
    let mut calibration = Calibration { sharpness: fit_sharpness(rows), familiar, threshold: 0.0 };

    let mut probabilities = Vec::new();
    let answer = |row: &HeldOut| {
        calibration.probabilities(&row.scores, row.familiarity, &mut probabilities);
        let best = best_of(&row.scores);
        (probabilities[best], best == row.class)
    };
    let mut answers: Vec<(f32, bool)> = rows.iter().map(answer).collect();
    let least = ((1.0 - recipe.review_share) * rows.len() as f64).ceil() as usize;
    let passed = most_with_precision(&mut answers, recipe.review_accuracy).max(least).max(1);
    // An answer that is likelier wrong than right is always worth a look.
    calibration.threshold = answers[passed - 1].0.max(0.5);

    let passed = answers.partition_point(|answer| answer.0 >= calibration.threshold);
    let accuracy = |count: usize| {
        answers[..count].iter().filter(|answer| answer.1).count() as f32 / count.max(1) as f32
    };
    let reviewed = 1.0 - passed as f32 / rows.len() as f32;
    (
        calibration,
        Summary {
            rows: rows.len(),
            accuracy: accuracy(rows.len()),
            reviewed,
            unreviewed_accuracy: accuracy(passed),
            confused: confusions(rows),
        },
    )
}

fn confusions(rows: &[HeldOut]) -> Vec<(usize, usize, usize)> {
    let pairs = rows.iter().map(|row| (row.class, best_of(&row.scores)));
    let mut mistakes: Vec<_> = pairs.filter(|(class, guess)| class != guess).collect();
    mistakes.sort_unstable();
    let counted = mistakes.chunk_by(|a, b| a == b).map(|same| (same[0].0, same[0].1, same.len()));
    let mut confusions: Vec<_> = counted.collect();
    confusions.sort_by_key(|&(_, _, count)| std::cmp::Reverse(count));
    confusions
}

/// Sorts guesses from the surest down, and returns how many can be taken with that precision.
pub fn most_with_precision(guesses: &mut [(f32, bool)], precision: f64) -> usize {
    guesses.sort_by(|a, b| b.0.total_cmp(&a.0));
    let (mut right, mut most) = (0, 0);
    for (taken, guess) in (1..).zip(guesses) {
        right += usize::from(guess.1);
        if right as f64 >= precision * taken as f64 {
            most = taken;
        }
    }
    most
}

/// Minimises two cross-entropies: of the label under the probabilities, and of being right under
/// the confidence. The first alone leaves the confidence over a point too high. As in Platt's
/// method each label is doubted a little, so that a small corpus with no mistakes does not teach
/// certainty.
fn fit_sharpness(rows: &[HeldOut]) -> [f32; 4] {
    let doubt = 1.0 / (rows.len() + 2) as f32;
    minimise(rows, 200, |weights, row| {
        let predictors = Calibration::predictors(&row.scores, row.familiarity);
        let sharpness = dot(weights, &predictors).exp();
        let mut probabilities = row.scores.clone();
        softmax(&mut probabilities, sharpness);
        let mean = row.scores.iter().sum::<f32>() / row.scores.len() as f32;
        let wanted = (1.0 - doubt) * row.scores[row.class] + doubt * mean;
        let expected = dot(&probabilities, &row.scores);

        let [best, confidence] = [&row.scores, &probabilities].map(|values| highest(values));
        let right = if row.scores[row.class] == best { 1.0 - doubt } else { doubt };
        let surprise = right - (1.0 - right) * confidence / (1.0 - confidence).max(1e-4);
        (sharpness * (expected - wanted + (expected - best) * surprise), predictors)
    })
}

/// Minimises a loss that depends on each case through the weighted sum of its predictors. `slope` gives
/// the loss's slope along that sum, and the predictors. The first predictor is the constant.
fn minimise<T: Sync, const N: usize>(
    cases: &[T],
    steps: usize,
    slope: impl Fn(&[f32], &T) -> (f32, [f32; N]) + Sync,
) -> [f32; N] {
    const RIDGE: f32 = 0.5;
    let mut weights = Array1::zeros(N);
    let mut optimiser = Adam::new(&weights);
    for step in 0..steps {
        let mut slopes = &weights * RIDGE;
        slopes[0] = 0.0;
        let sum = |cases: &[T]| {
            let weights = weights.as_slice().expect("standard order");
            cases.iter().map(|case| slope(weights, case)).fold(
                [0.0; N],
                |sums, (slope, predictors)| {
                    std::array::from_fn(|predictor| sums[predictor] + slope * predictors[predictor])
                },
            )
        };
        // Collected first, because a parallel sum adds in a varying order.
        for sums in cases.par_chunks(1024).map(sum).collect::<Vec<_>>() {
            slopes += &ndarray::aview1(&sums);
        }
        optimiser.step(&mut weights, &slopes, 0.1 * (1.0 - step as f32 / steps as f32));
    }
    std::array::from_fn(|predictor| weights[predictor])
}

fn dot(a: &[f32], b: &[f32]) -> f32 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn confidence_becomes_the_share_that_is_right() {
        let row = |number| HeldOut {
            scores: vec![1.0, -1.0],
            familiarity: 1.0,
            class: usize::from(number % 5 == 0),
        };
        let (calibration, summary) =
            calibration(&(0..500).map(row).collect::<Vec<_>>(), &Default::default());
        let mut probabilities = Vec::new();
        calibration.probabilities(&[1.0, -1.0], 1.0, &mut probabilities);
        assert!((probabilities[0] - 0.8).abs() < 0.01, "{probabilities:?}");
        assert_eq!(summary.accuracy, 0.8);
    }
}
