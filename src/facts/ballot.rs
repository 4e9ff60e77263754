//! Weighs a document's statements of one fact against each other.

use super::phrases::Passage;

/// A value, and the tokens that state it.
pub type Stated<T> = (T, Passage);

/// Past this many different values, later ones are not heard.
const MAX_RIVALS: usize = 64;

/// From 1 on the cover, through a half on the third page, towards 0: annexes are often left over
/// from another purchase.
pub fn earliness(at: usize) -> f32 {
    1.0 / (1.0 + at as f32 / 1500.0)
}

struct Entry<T> {
    value: T,
    /// The weightiest statement.
    passage: Passage,
    best: f32,
    sum: f32,
}

impl<T> Entry<T> {
    /// Repeats add half, and at most as much again as the best: a footer repeats on every page.
    fn score(&self) -> f32 {
        self.best + ((self.sum - self.best) / 2.0).min(self.best)
    }
}

pub struct Ballot<T>(Vec<Entry<T>>);

impl<T: PartialEq> Ballot<T> {
    pub fn new() -> Self {
        Self(Vec::new())
    }

    pub fn add(&mut self, value: T, passage: Passage, weight: f32) {
        if let Some(entry) = self.0.iter_mut().find(|entry| entry.value == value) {
            entry.sum += weight;
            if weight > entry.best {
                (entry.passage, entry.best) = (passage, weight);
            }
        } else if self.0.len() < MAX_RIVALS && weight > 0.0 {
            self.0.push(Entry { value, passage, best: weight, sum: weight });
        }
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The best value, if it scores `least` and `lead` times as much as the next.
    pub fn winner(mut self, least: f32, lead: f32) -> Option<Stated<T>> {
        let best = self.take_best()?;
        let rival = self.take_best().map_or(0.0, |entry| entry.score());
        (best.score() >= least && best.score() >= lead * rival)
            .then_some((best.value, best.passage))
    }

    fn take_best(&mut self) -> Option<Entry<T>> {
        let scores = self.0.iter().map(Entry::score).enumerate();
        let (best, _) = scores.reduce(|best, next| if next.1 > best.1 { next } else { best })?;
        Some(self.0.remove(best))
    }
}
