//! Fits the odds of candidate labels to held-out rows.

use ndarray::Array2;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use crate::model::labels::{HIDDEN, Odds, PREDICTORS, Pass, Predictors};
use crate::train::adam::Adam;
use crate::train::calibrate::most_with_precision;

const EPOCHS: usize = 30;
const RATE: f32 = 0.01;
const BATCH: usize = 128;
/// With fewer wrong or right candidates, the plain guess stays.
const LEAST_CASES: usize = 100;
/// With fewer second areas, the threshold for naming one stays at a half.
const LEAST_SECONDS: usize = 20;
/// Few rows can only move the plain guess a little.
const RIDGE: f32 = 3.0;
const OFFSET_RIDGE: f32 = 6.0;

/// A candidate label of a held-out row.
#[derive(Clone)]
pub struct Case {
    pub label: usize,
    pub predictors: Predictors,
    /// Whether the row has the label, and whether it buys from the label's area. The second is
    /// asked only of the best label in each area but the best.
    pub wanted: [Option<bool>; 2],
    /// Whether the row resembles real traffic.
    pub typical: bool,
}

/// All rows teach it, since the hard ones hold most of the close calls. A further input tells the
/// typical rows, and is always set in the odds that come out.
pub fn fit_odds(cases: &[Case], labels: usize, also_precision: f64, seed: u64) -> Odds {
    let mut odds = Odds::plain(labels);
    let count = |wanted| cases.iter().filter(|case| case.wanted[0] == Some(wanted)).count();
    if count(true).min(count(false)) >= LEAST_CASES {
        descend(&mut odds, cases, seed);
    }
    let guess = |case: &Case| {
        let right = case.wanted[1].filter(|_| case.typical)?;
        Some((odds.pass(case.label, &case.predictors).probabilities[1], right))
    };
    let mut guesses: Vec<_> = cases.iter().filter_map(guess).collect();
    if guesses.iter().filter(|guess| guess.1).count() >= LEAST_SECONDS {
        let named = most_with_precision(&mut guesses, also_precision);
        odds.second_threshold = named.checked_sub(1).map_or(1.0, |last| guesses[last].0);
    }
    odds
}

fn descend(odds: &mut Odds, cases: &[Case], seed: u64) {
    /// The hidden units' biases for the rows that are not typical.
    const OTHER_BIASES: usize = Odds::ROWS;
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut weights = Array2::from_shape_fn((Odds::ROWS + 1, HIDDEN), |(row, _)| {
        if row < PREDICTORS { random.random_range(-0.3..0.3) } else { 0.0 }
    });
    let mut offsets = Array2::zeros((odds.offsets.len(), 2));
    let mut optimisers = [Adam::new(&weights), Adam::new(&offsets)];
    let mut order: Vec<&Case> = cases.iter().collect();
    for epoch in 0..EPOCHS {
        order.shuffle(&mut random);
        let rate = RATE * (1.0 - epoch as f32 / EPOCHS as f32);
        for batch in order.chunks(BATCH) {
            let share = batch.len() as f32 / cases.len() as f32;
            let mut slopes = &weights * (share * RIDGE);
            let mut offset_slopes = &offsets * (share * OFFSET_RIDGE);
            set(odds, &weights, &offsets);
            let rows = slopes.as_slice_mut().expect("standard order").as_chunks_mut::<HIDDEN>().0;
            for case in batch {
                let extra = f32::from(!case.typical);
                odds.weights[Odds::BIASES] = std::array::from_fn(|unit| {
                    weights[[Odds::BIASES, unit]] + extra * weights[[OTHER_BIASES, unit]]
                });
                let Pass { hidden, probabilities } = odds.pass(case.label, &case.predictors);
                let mut back = [0.0; HIDDEN];
                for (output, wanted) in case.wanted.iter().enumerate() {
                    let Some(wanted) = *wanted else { continue };
                    let slope = probabilities[output] - f32::from(wanted);
                    offset_slopes[[case.label, output]] += slope;
                    add(&mut rows[Odds::OUTPUTS + output], slope, &hidden);
                    add(&mut back, slope, &odds.weights[Odds::OUTPUTS + output]);
                }
                back =
                    std::array::from_fn(|unit| if hidden[unit] > 0.0 { back[unit] } else { 0.0 });
                for (row, &predictor) in rows.iter_mut().zip(&case.predictors) {
                    add(row, predictor, &back);
                }
                add(&mut rows[Odds::BIASES], 1.0, &back);
                add(&mut rows[OTHER_BIASES], extra, &back);
            }
            optimisers[0].step(&mut weights, &slopes, rate);
            optimisers[1].step(&mut offsets, &offset_slopes, rate);
        }
    }
    // Coarse offsets take less room.
    set(odds, &weights, &offsets.mapv(|offset| (32.0 * offset).round() / 32.0));
}

fn set(odds: &mut Odds, weights: &Array2<f32>, offsets: &Array2<f32>) {
    for (to, from) in
        [(odds.weights.as_flattened_mut(), weights), (odds.offsets.as_flattened_mut(), offsets)]
    {
        to.copy_from_slice(&from.as_slice().expect("standard order")[..to.len()]);
    }
}

fn add(sums: &mut [f32; HIDDEN], factor: f32, values: &[f32; HIDDEN]) {
    *sums = std::array::from_fn(|unit| sums[unit] + factor * values[unit]);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn probabilities_become_the_share_that_is_right_among_typical_rows() {
        let case = |number: usize| {
            let (mut predictors, typical) = ([0.0; PREDICTORS], number.is_multiple_of(2));
            let listed = number % 4 < 2;
            predictors[1] = f32::from(listed);
            let right = typical && number / 4 % 10 < if listed { 9 } else { 2 };
            Case { label: 0, predictors, wanted: [Some(right), None], typical }
        };
        let odds = fit_odds(&Vec::from_iter((0..4000).map(case)), 1, 0.75, 1);
        for (number, expected) in [(0, 0.9), (2, 0.2)] {
            let [found, _] = odds.pass(0, &case(number).predictors).probabilities;
            assert!((found - expected).abs() < 0.05, "{found}");
        }
    }
}
