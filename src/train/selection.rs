//! Chooses terms by their total count (Luhn's cuts) and by what they tell of the class (chi-square).

use super::matrix::Matrix;
use super::recipe::Features;
use super::sample::Sample;
use crate::features::{Idf, Settings, TermValue, Vectorizer};

/// Which terms a recipe keeps. The vectors have an item for each term.
pub struct Selection {
    pub totals: Vec<u64>,
    /// The lowest total that is kept.
    pub lower: Option<u64>,
    /// The highest total that is kept.
    pub upper: Option<u64>,
    pub chi_square: Option<Vec<f64>>,
    pub kept: Vec<bool>,
}

/// The vectorizer with only the terms that the recipe selects. `texts` starts with the samples'.
pub fn apply(
    vectorizer: Vectorizer,
    samples: &[Sample],
    texts: &[&str],
    recipe: &Features,
) -> Vectorizer {
    if !recipe.selects_terms() {
        return vectorizer;
    }
    let classes: Vec<_> = samples.iter().map(|sample| Some(sample.class)).collect();
    Selection::new(&count(&vectorizer, texts), &classes, recipe).narrow(&vectorizer)
}

/// How often each of the vectorizer's terms occurs in each text.
pub fn count(vectorizer: &Vectorizer, texts: &[&str]) -> Matrix {
    let raw = Settings {
        value: TermValue::Count,
        idf: Idf::None,
        l2: false,
        ..vectorizer.settings.clone()
    };
    let counter =
        Vectorizer::new(raw, vectorizer.word_lists.clone(), vectorizer.vocabulary().clone());
    Matrix::vectorize(&counter, texts)
}

impl Selection {
    /// `classes` holds those of the first rows of `counts`, where they have one.
    pub fn new(counts: &Matrix, classes: &[Option<usize>], recipe: &Features) -> Self {
        let mut totals = vec![0; counts.columns];
        for &(term, count) in counts.rows().flatten() {
            totals[term as usize] += count as u64;
        }
        let (lower, upper) = cuts(&totals, recipe);
        let allowed = lower.unwrap_or(0)..=upper.unwrap_or(u64::MAX);
        let mut kept: Vec<bool> = totals.iter().map(|total| allowed.contains(total)).collect();
        let chi_square = recipe.chi_square.map(|best| {
            let scores = chi_square(counts, classes);
            let mut ranked: Vec<usize> = (0..kept.len()).filter(|&term| kept[term]).collect();
            ranked.sort_by(|&a, &b| scores[b].total_cmp(&scores[a]));
            ranked.iter().skip(best).for_each(|&term| kept[term] = false);
            scores
        });
        Self { totals, lower, upper, chi_square, kept }
    }

    pub fn narrow(&self, vectorizer: &Vectorizer) -> Vectorizer {
        let terms = vectorizer.vocabulary().iter().zip(&self.kept);
        vectorizer.with_terms(terms.filter_map(|(term, kept)| kept.then_some(term)).collect())
    }
}

/// The lower and the upper cut. The mean and deviation are those of the terms that `min_count`
/// leaves, because the terms seen once or twice are so many that they would decide both.
pub fn cuts(totals: &[u64], recipe: &Features) -> (Option<u64>, Option<u64>) {
    let least = recipe.min_count.map(u64::from);
    let left = || totals.iter().filter(|&&total| Some(total) >= least).map(|&total| total as f64);
    let terms = left().count().max(1) as f64;
    let mean = left().sum::<f64>() / terms;
    let squares: f64 = left().map(|total| (total - mean).powi(2)).sum();
    let deviation = (squares / (terms - 1.0).max(1.0)).sqrt();
    let below = recipe.sd_below.map(|k| (mean - k * deviation).ceil().max(1.0) as u64);
    let above = recipe.sd_above.map(|k| (mean + k * deviation) as u64);
    (least.max(below), above.into_iter().chain(recipe.max_count.map(u64::from)).min())
}

/// For each term, Pearson's statistic on the table of classes against texts with and without it.
fn chi_square(counts: &Matrix, classes: &[Option<usize>]) -> Vec<f64> {
    let mut rows: Vec<(usize, usize)> =
        classes.iter().enumerate().filter_map(|(row, class)| Some(((*class)?, row))).collect();
    rows.sort_unstable();
    // For each term, its texts, and the sum over classes of (its texts there)² / (all texts there).
    let mut sums = vec![(0.0, 0.0); counts.columns];
    let mut in_class = vec![0.0; counts.columns];
    for class in rows.chunk_by(|a, b| a.0 == b.0) {
        let terms =
            || class.iter().flat_map(|&(_, row)| counts.row(row)).map(|&(term, _)| term as usize);
        terms().for_each(|term| in_class[term] += 1.0);
        for term in terms() {
            let texts: f64 = std::mem::take(&mut in_class[term]);
            sums[term].0 += texts;
            sums[term].1 += texts * texts / class.len() as f64;
        }
    }
    let score = |(texts, squares): (f64, f64)| {
        let share = texts / rows.len() as f64;
        let variance = share * (1.0 - share);
        if variance > 0.0 { (squares - texts * share).max(0.0) / variance } else { 0.0 }
    };
    sums.into_iter().map(score).collect()
}
