//! Turns scores into probabilities that mean what they say.

use bincode::{Decode, Encode};

/// A text this far below `familiar`, as a share of it, is given no credit at all.
const FOREIGN: f32 = 0.7;
/// What is left of the sharpness then: enough to keep the order of the areas.
const LEAST_TRUST: f32 = 0.02;

#[derive(Clone, Debug, Encode, Decode)]
pub struct Calibration {
    /// The weights of `Calibration::signs` in the logarithm of the softmax's sharpness.
    pub sharpness: [f32; 3],
    /// The familiarity that nearly all real texts reach. Below it the probabilities flatten.
    pub familiar: f32,
    /// The confidence under which an answer is marked for review.
    pub threshold: f32,
}

impl Calibration {
    /// What the sharpness depends on. A high best score says more than its lead alone does.
    pub fn signs(scores: &[f32], familiarity: f32) -> [f32; 3] {
        let best = highest(scores);
        [1.0, best / (1.0 + best.abs()), familiarity]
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
    let scale = 1.0 / values.iter().sum::<f32>();
    for value in values {
        *value *= scale;
    }
}

fn highest(values: &[f32]) -> f32 {
    values.iter().fold(f32::NEG_INFINITY, |best, &value| if value > best { value } else { best })
}

/// e^x for x ≤ 0, within 1e-5 of its value. Unlike `f32::exp` it vectorises, and gives the same
/// bits natively and in wasm.
#[inline]
pub(super) fn exp_of_negative(x: f32) -> f32 {
    // Adding this leaves the nearest whole number in the low bits of the float.
    const ROUND: f32 = 12_582_912.0;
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
        let calibration = Calibration { sharpness: [2.0, 0.0, 0.0], familiar: 0.3, threshold: 0.5 };
        let mut probabilities = Vec::new();
        calibration.probabilities(&[-1.0, 1.0, -0.9], 0.8, &mut probabilities);
        assert!(probabilities[1] > 0.99);
        calibration.probabilities(&[-1.0, 1.0, -0.9], 0.1, &mut probabilities);
        assert!(probabilities[1] < 0.45 && probabilities[1] > probabilities[2]);
    }
}
