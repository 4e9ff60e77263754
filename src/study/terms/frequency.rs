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
    /// `counts` has no zeros. The mean and median are taken over `documents`, of which there
    /// is at least one. Those beyond the counts are zeros.
    pub fn of(counts: impl Iterator<Item = u64>, documents: usize) -> Self {
        let mut frequency = Self::default();
        let mut counts: Vec<u64> = counts.inspect(|&count| frequency.add(count)).collect();
        frequency.mean = frequency.total as f64 / documents as f64;
        if let Some(middle) = (documents / 2).checked_sub(documents - counts.len()) {
            let (lower, &mut upper, _) = counts.select_nth_unstable(middle);
            let below = if documents % 2 == 1 { Some(upper) } else { lower.iter().copied().max() };
            frequency.median = (below.unwrap_or(0) + upper) as f64 / 2.0;
        }
        frequency
    }

    /// Counts one more document, but leaves the mean and median alone.
    pub fn add(&mut self, count: u64) {
        self.total += count;
        self.present += 1;
        self.max = self.max.max(count);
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_median_counts_absent_documents_as_zeros() {
        let median = |documents| Frequency::of([9, 2, 4].into_iter(), documents).median;
        assert_eq!([3, 4, 5, 6, 7].map(median), [4.0, 3.0, 2.0, 1.0, 0.0]);
        assert_eq!(Frequency::of(std::iter::empty(), 1).median, 0.0);
    }
}
