//! How often one term occurs.

#[derive(Clone, Copy, Default)]
pub struct Frequency {
    pub total: u64,
    /// How many documents hold the term.
    pub present: usize,
    pub max: u64,
    pub mean: f64,
    pub median: f64,
}

impl Frequency {
    /// `counts` has no zeros. The mean and median are taken over `documents`, which is more than
    /// there are counts if those without the term are to count as zeros.
    pub fn of(counts: impl Iterator<Item = u64>, documents: usize) -> Self {
        let mut counts: Vec<u64> = counts.collect();
        let Some(&max) = counts.iter().max() else { return Self::default() };
        let (total, present) = (counts.iter().sum(), counts.len());
        let mut nth = |place: usize| match place.checked_sub(documents - present) {
            Some(place) => *counts.select_nth_unstable(place).1 as f64,
            None => 0.0,
        };
        let median = (nth((documents - 1) / 2) + nth(documents / 2)) / 2.0;
        Self { total, present, max, mean: total as f64 / documents as f64, median }
    }
}

/// The least-squares line through the terms' log totals against their log ranks. Zipf's law has
/// its slope near -1.
#[derive(Clone, Copy)]
pub struct Zipf {
    pub slope: f64,
    intercept: f64,
}

impl Zipf {
    /// `totals` falls, and has no zeros. None for under two terms.
    pub fn fit(totals: &[u64]) -> Option<Self> {
        let points =
            || (1..).zip(totals).map(|(rank, &total)| [rank as f64, total as f64].map(f64::ln));
        let [x, y] =
            [0, 1].map(|axis| points().map(|point| point[axis]).sum::<f64>() / totals.len() as f64);
        let covariance: f64 = points().map(|point| (point[0] - x) * (point[1] - y)).sum();
        let slope = covariance / points().map(|point| (point[0] - x).powi(2)).sum::<f64>();
        (totals.len() > 1).then_some(Self { slope, intercept: y - slope * x })
    }

    pub fn total_at(self, rank: f64) -> f64 {
        self.intercept.exp() * rank.powf(self.slope)
    }
}

/// The totals from the highest down, without zeros.
pub fn ranked(totals: impl IntoIterator<Item = u64>) -> Vec<u64> {
    let mut totals: Vec<u64> = totals.into_iter().filter(|&total| total > 0).collect();
    totals.sort_unstable_by(|a, b| b.cmp(a));
    totals
}

/// Sorts the entries, and makes one of those that count the same thing.
pub fn sum_repeats<T: Ord>(entries: &mut Vec<(T, u64)>) {
    entries.sort_by(|a, b| a.0.cmp(&b.0));
    entries.dedup_by(|later, kept| {
        let is_repeat = later.0 == kept.0;
        kept.1 += if is_repeat { later.1 } else { 0 };
        is_repeat
    });
}
