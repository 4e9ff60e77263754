//! Turns scores into probabilities that mean what they say.

use std::array::from_fn;

use bincode::{Decode, Encode};

/// A text this far below `familiar`, as a share of it, is given no credit at all.
const FOREIGN: f32 = 0.7;
/// What is left of the sharpness then: enough to keep the order of the areas.
const LEAST_TRUST: f32 = 0.02;
/// Adding this to a float leaves the nearest whole number in its low bits.
pub(super) const ROUND: f32 = 12_582_912.0;

#[derive(Clone, Debug, Encode, Decode)]
pub struct Calibration {
    /// The weights of `Calibration::signs` in the logarithm of the softmax's sharpness.
    pub sharpness: [f32; 4],
    /// The familiarity that nearly all real texts reach. Below it the probabilities flatten.
    pub familiar: f32,
    /// The confidence under which an answer is marked for review.
    pub threshold: f32,
}

impl Calibration {
    /// What the sharpness depends on. The two best scores say more than their difference does.
    pub fn signs(scores: &[f32], familiarity: f32) -> [f32; 4] {
        let best = highest(scores);
        let higher_but_not_best =
            |next, score| if next < score && score < best { score } else { next };
        let next = reduce(scores, f32::MIN, higher_but_not_best);
        [1.0, best / (1.0 + best.abs()), next / (1.0 + next.abs()), familiarity]
    }

    /// What the scores are multiplied by to become logits.
    pub fn sharpness_for(&self, scores: &[f32], familiarity: f32) -> f32 {
        let signs = Self::signs(scores, familiarity);
        let exponent: f32 =
            self.sharpness.iter().zip(signs).map(|(weight, sign)| weight * sign).sum();
        let trust = (familiarity / self.familiar - FOREIGN) / (1.0 - FOREIGN);
        exponent.exp() * trust.clamp(LEAST_TRUST, 1.0)
    }

    pub fn probabilities(&self, scores: &[f32], familiarity: f32, probabilities: &mut Vec<f32>) {
        probabilities.clear();
        probabilities.extend_from_slice(scores);
        softmax(probabilities, self.sharpness_for(scores, familiarity));
    }
}

pub fn softmax(values: &mut [f32], sharpness: f32) {
    let best = highest(values);
    for value in values.iter_mut() {
        *value = exp_of_negative((*value - best) * sharpness);
    }
    let scale = 1.0 / reduce(values, 0.0, |a, b| a + b);
    for value in values {
        *value *= scale;
    }
}

pub fn highest(values: &[f32]) -> f32 {
    reduce(values, f32::NEG_INFINITY, |best, value| if best < value { value } else { best })
}

/// Folds in four lanes, which the compiler may not do by itself with floats.
#[inline]
fn reduce(values: &[f32], start: f32, join: impl Fn(f32, f32) -> f32) -> f32 {
    let (fours, rest) = values.as_chunks::<4>();
    let lanes =
        fours.iter().fold([start; 4], |lanes, four| from_fn(|at| join(lanes[at], four[at])));
    lanes.iter().chain(rest).fold(start, |all, &value| join(all, value))
}

/// e^x for x ≤ 0, within 1e-5 of its value. Unlike `f32::exp` it vectorises, and gives the same
/// bits natively and in wasm.
#[inline]
pub(super) fn exp_of_negative(x: f32) -> f32 {
    let power = if x > -80.0 { x } else { -80.0 } * std::f32::consts::LOG2_E;
    let rounded = power + ROUND;
    let r = (power - (rounded - ROUND)) * std::f32::consts::LN_2;
    let series =
        1.0 + r * (1.0 + r * (0.5 + r * (1.0 / 6.0 + r * (1.0 / 24.0 + r * (1.0 / 120.0)))));
    series * f32::from_bits(rounded.to_bits().wrapping_add(127) << 23)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_quick_exponential_is_close() {
        for x in (0..4000).map(|step| step as f32 * -0.013) {
            assert!((exp_of_negative(x) / x.exp() - 1.0).abs() < 1e-5, "{x}");
        }
    }

    #[test]
    fn an_unfamiliar_text_keeps_its_order_and_loses_its_confidence() {
        let calibration =
            Calibration { sharpness: [2.0, 0.0, 0.0, 0.0], familiar: 0.3, threshold: 0.5 };
        let mut probabilities = Vec::new();
        calibration.probabilities(&[-1.0, 1.0, -0.9], 0.8, &mut probabilities);
        assert!(probabilities[1] > 0.99);
        calibration.probabilities(&[-1.0, 1.0, -0.9], 0.1, &mut probabilities);
        assert!(probabilities[1] < 0.45 && probabilities[1] > probabilities[2]);
    }
}
