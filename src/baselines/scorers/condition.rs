//! The question that a tree or a rule asks of a text.

use bincode::{Decode, Encode};

use crate::features::Row;

#[derive(Clone, Copy, Debug, PartialEq, Encode, Decode)]
pub struct Condition {
    pub term: u32,
    /// No weight is negative, so at zero the question is whether the term is there at all.
    pub threshold: f32,
    /// Whether the term's weight must be above the threshold, or must not be.
    pub above: bool,
}

impl Condition {
    #[inline]
    pub fn accepts(&self, weight: f32) -> bool {
        (weight > self.threshold) == self.above
    }

    /// `weights` is a row from `spread`.
    #[inline]
    pub(super) fn holds(&self, weights: &[f32]) -> bool {
        self.accepts(weights.get(self.term as usize).copied().unwrap_or(0.0))
    }

    pub fn negated(self) -> Self {
        Self { above: !self.above, ..self }
    }

    pub(super) fn is_sound(&self, terms: usize) -> bool {
        (self.term as usize) < terms && (0.0..=f32::MAX).contains(&self.threshold)
    }
}

/// Lends `read` the row's weights by term. `zeros` holds only zeros, before and after.
pub fn spread<T>(row: &Row, zeros: &mut Vec<f32>, read: impl FnOnce(&mut [f32]) -> T) -> T {
    for &(term, weight) in row {
        if zeros.len() <= term as usize {
            zeros.resize(term as usize + 1, 0.0);
        }
        zeros[term as usize] = weight;
    }
    let outcome = read(zeros);
    for &(term, _) in row {
        zeros[term as usize] = 0.0;
    }
    outcome
}
