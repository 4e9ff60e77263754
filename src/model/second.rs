//! Decides whether a runner-up is a second thing bought, or only the model's doubt.
//!
//! Two things bought each have words of their own, and those stand side by side in a list:
//! "limpeza e expediente". In doubt, the same words speak for both; and a purpose follows "para".

use std::ops::Range;

use super::evidence::word_contributions;
use super::{Activations, Model};
use crate::features::Workspace;
use crate::text::Words;

/// A runner-up is weighed only if it has come this far from the also-rans towards the winner.
/// Most notices have none such, and are spared the work.
const LEAST_RISE: f32 = 0.2;

pub type Signs = [f32; SecondArea::SIGNS];

/// A logistic model over the runners-up, fitted on rows with a second label.
#[derive(Clone, Default)]
pub struct SecondArea {
    /// A runner-up is named when the sum of its signs, so weighted, is above zero.
    pub weights: Signs,
    /// How often two classes were bought together: lower class, higher class, count. Sorted.
    pub pairs: Vec<(u32, u32, u32)>,
}

impl SecondArea {
    pub const SIGNS: usize = 13;
    /// How long a ranking it needs: the winner, two runners-up, and one for the also-rans.
    pub const RANKED: usize = 4;

    /// Each runner-up worth weighing, with what speaks for and against it. `text` must be
    /// the last one scored.
    pub fn candidates(
        &self,
        model: &Model,
        text: &str,
        ranked: &[usize],
        workspace: &mut Workspace,
        activations: &Activations,
    ) -> Vec<(usize, Signs)> {
        let scores = activations.scores();
        let ranked = &ranked[..ranked.len().min(Self::RANKED)];
        let (best, floor) = (ranked[0], scores[ranked[ranked.len() - 1]]);
        let mut candidates = Vec::new();
        for (place, &class) in ranked.iter().enumerate().take(Self::RANKED - 1).skip(1) {
            let pair = (best.min(class) as u32, best.max(class) as u32);
            let rise = (scores[class] - floor) / (scores[best] - floor);
            if rise < LEAST_RISE || rise.is_nan() {
                break;
            }
            let Ok(at) = self.pairs.binary_search_by_key(&pair, |&(low, high, _)| (low, high))
            else {
                continue;
            };
            let words = word_contributions(model, text, class, Some(best), workspace, activations);
            let strongest =
                |side: f32| words.iter().reduce(|a, b| if side * b.1 > side * a.1 { b } else { a });
            let (Some((own, gain)), Some((winners, loss))) = (strongest(1.0), strongest(-1.0))
            else {
                continue;
            };
            let link = Link::between(text, own, winners);
            #[rustfmt::skip]
            candidates.push((class, [
                1.0, scores[best], scores[class], floor, rise, (place - 1) as f32, (self.pairs[at].2 as f32).ln_1p(),
                gain.abs().sqrt(), loss.abs().sqrt(),
                f32::from(link.listed), f32::from(link.purpose), (link.words as f32).ln_1p(), f32::from(own.start > winners.start),
            ]));
        }
        candidates
    }

    pub fn accepts(&self, signs: &Signs) -> bool {
        self.weights.iter().zip(signs).map(|(weight, sign)| weight * sign).sum::<f32>() > 0.0
    }
}

/// What stands between two words.
struct Link {
    words: usize,
    /// A conjunction, or the punctuation of a list.
    listed: bool,
    /// A word that leads from a thing to its purpose or its accessories.
    purpose: bool,
}

impl Link {
    fn between(text: &str, a: &Range<usize>, b: &Range<usize>) -> Self {
        let between = text.get(a.end.min(b.end)..a.start.max(b.start)).unwrap_or_default();
        let listed = between.bytes().any(|byte| matches!(byte, b',' | b';' | b'|' | b'/'));
        let mut link = Self { words: 0, listed, purpose: false };
        let (mut words, mut word) = (Words::new(between), String::new());
        while words.next_into(&mut word).is_some() {
            link.words += 1;
            link.listed |= matches!(&*word, "e" | "y" | "and");
            link.purpose |=
                matches!(&*word, "para" | "for" | "com" | "con" | "with" | "visando" | "incluindo")
                    || word.starts_with("destinad");
        }
        link
    }
}
