//! The charts that the reports on a vocabulary and on a reduction share.

use maud::Markup;

use crate::study::report::{Axis, Chart, Mark, Series, Style, histogram};

/// Totals against ranks. Of a run of equal totals only the ends are drawn, so a million terms make
/// a few thousand points.
pub fn curve(name: &str, ranked: &[u64]) -> Series {
    let mut points = Vec::new();
    let mut before = 0;
    for run in ranked.chunk_by(|a, b| a == b) {
        points.extend([before + 1, before + run.len()].map(|rank| (rank as f64, run[0] as f64)));
        before += run.len();
    }
    points.dedup();
    Series::new(name, Style::Line, points)
}

pub fn zipf(series: Vec<Series>, marks: Vec<Mark>) -> Markup {
    let (x, y) = (Axis::log("Rank"), Axis::log("Total count"));
    Chart { title: "Zipf curve", x, y, series, marks }.draw()
}

/// A histogram whose bins double: 0, 1, 2–3, 4–7 and so on. They span `range`, so that two
/// histograms can be compared.
pub fn doubling(
    title: &str,
    [x, y]: [&str; 2],
    values: impl IntoIterator<Item = u64>,
    range: impl IntoIterator<Item = u64>,
) -> Markup {
    let bin = |value: u64| (u64::BITS - value.leading_zeros()) as usize;
    let (first, last) =
        range.into_iter().map(bin).fold((1, 1), |(a, b), bin| (bin.min(a), bin.max(b)));
    let name = |bin: usize| match bin {
        0 | 1 => bin.to_string(),
        _ => format!("{}–{}", 1u128 << (bin - 1), (1u128 << bin) - 1),
    };
    let mut bars: Vec<_> = (first..=last).map(|bin| (name(bin), 0.0)).collect();
    for value in values {
        bars[bin(value).clamp(first, last) - first].1 += 1.0;
    }
    histogram(title, x, y, &bars)
}
