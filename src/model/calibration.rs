//! Turns scores into probabilities that mean what they say.

use bincode::{Decode, Encode};

use super::softmax::{highest, reduce, softmax};

/// A text this far below `familiar`, as a share of it, is given no credit at all.
const FOREIGN: f32 = 0.7;
/// What is left of the sharpness then: enough to keep the order of the areas.
const LEAST_TRUST: f32 = 0.02;

#[derive(Clone, Debug, Encode, Decode)]
pub struct Calibration {
    /// The weights of `Calibration::predictors` in the logarithm of the softmax's sharpness.
    pub sharpness: [f32; 4],
    /// The familiarity that nearly all real texts reach. Below it the probabilities flatten.
    pub familiar: f32,
    /// The confidence under which an answer is marked for review.
    pub threshold: f32,
}

impl Calibration {
    /// What the sharpness depends on. The two best scores say more than their difference does.
    pub fn predictors(scores: &[f32], familiarity: f32) -> [f32; 4] {
        let best = highest(scores);
        let higher_but_not_best =
            |next, score| if next < score && score < best { score } else { next };
        let next = reduce(scores, f32::MIN, higher_but_not_best);
        [1.0, best / (1.0 + best.abs()), next / (1.0 + next.abs()), familiarity]
    }

    /// What the scores are multiplied by to become logits.
    pub fn sharpness_for(&self, scores: &[f32], familiarity: f32) -> f32 {
        let predictors = Self::predictors(scores, familiarity);
        let exponent: f32 = self
            .sharpness
            .iter()
            .zip(predictors)
            .map(|(weight, predictor)| weight * predictor)
            .sum();
        let trust = (familiarity / self.familiar - FOREIGN) / (1.0 - FOREIGN);
        exponent.exp() * trust.clamp(LEAST_TRUST, 1.0)
    }

    /// Whether a text is so unlike the corpus that its scores are given no credit.
    pub fn is_foreign(&self, familiarity: f32) -> bool {
        familiarity <= FOREIGN * self.familiar
    }

    pub fn probabilities(&self, scores: &[f32], familiarity: f32, probabilities: &mut Vec<f32>) {
        probabilities.clear();
        probabilities.extend_from_slice(scores);
        softmax(probabilities, self.sharpness_for(scores, familiarity));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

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
