//! Decides whether a runner-up is a second thing bought, or only the model's doubt.

/// A logistic model over the runners-up, fitted on rows with a second label.
#[derive(Clone)]
pub struct SecondArea {
    /// The weights of `SecondArea::signs`. A runner-up is named when their sum is above zero.
    pub weights: [f32; Self::SIGNS],
    /// How often two classes were bought together: lower class, higher class, count. Sorted.
    pub pairs: Vec<(u32, u32, u32)>,
}

impl SecondArea {
    pub const SIGNS: usize = 6;
    /// The runners-up that are weighed.
    pub const CANDIDATES: usize = 2;
    /// How long a ranking `signs` needs, where there are that many classes.
    pub const RANKED: usize = Self::CANDIDATES + 2;

    /// What speaks for the runner-up at `place` in `ranked`: it stands clear of the also-rans,
    /// and it often goes with the winner.
    pub fn signs(&self, scores: &[f32], ranked: &[usize], place: usize) -> [f32; Self::SIGNS] {
        let score = |place: usize| scores[ranked[place.min(ranked.len() - 1)]];
        let (first, second) = (ranked[0] as u32, ranked[place] as u32);
        let pair = (first.min(second), first.max(second));
        let found = self.pairs.binary_search_by_key(&pair, |&(low, high, _)| (low, high));
        let together = found.map_or(0.0, |at| (self.pairs[at].2 as f32).ln_1p());
        [1.0, score(0), score(place), score(Self::RANKED - 1), together, (place - 1) as f32]
    }

    /// The classes to name beside the winner.
    pub fn choose(&self, scores: &[f32], ranked: &[usize]) -> impl Iterator<Item = usize> {
        let named = move |&place: &usize| {
            let signs = self.signs(scores, ranked, place);
            self.weights.iter().zip(signs).map(|(weight, sign)| weight * sign).sum::<f32>() > 0.0
        };
        (1..ranked.len().min(Self::CANDIDATES + 1)).filter(named).map(|place| ranked[place])
    }
}
