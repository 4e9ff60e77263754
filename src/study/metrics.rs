//! Precision, recall and calibration, as scikit-learn defines them. All are shares from 0 to 1.

use std::collections::BTreeMap;

use serde::Serialize;

const CALIBRATION_BINS: usize = 15;

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct Scores {
    pub precision: f64,
    pub recall: f64,
    pub f1: f64,
    /// How many rows truly are of the class.
    pub support: usize,
}

impl Scores {
    pub fn from_counts(right: usize, answered: usize, support: usize) -> Self {
        let f1 = share(2 * right, answered + support);
        Self { precision: share(right, answered), recall: share(right, support), f1, support }
    }

    pub fn header(heading: &str) -> [String; 5] {
        [heading, "Precision", "Recall", "F1", "Support"].map(String::from)
    }

    pub fn row(&self, name: &str) -> [String; 5] {
        let [precision, recall, f1] = [self.precision, self.recall, self.f1].map(percent);
        [name.to_owned(), precision, recall, f1, self.support.to_string()]
    }
}

#[derive(Clone, Debug, Serialize)]
pub struct Report {
    pub accuracy: f64,
    #[serde(rename = "macro")]
    pub macro_average: Scores,
    pub weighted: Scores,
    /// Every class that was a label or an answer.
    pub classes: BTreeMap<String, Scores>,
}

impl Report {
    /// Scores pairs of a label and an answer.
    pub fn new<'a>(pairs: impl Iterator<Item = (&'a str, &'a str)>) -> Self {
        let mut counts: BTreeMap<&str, [usize; 3]> = BTreeMap::new();
        for (label, answer) in pairs {
            counts.entry(answer).or_default()[1] += 1;
            let [right, _, support] = counts.entry(label).or_default();
            *right += usize::from(label == answer);
            *support += 1;
        }
        let scores = |(class, [right, answered, support]): (&str, [usize; 3])| {
            (class.to_owned(), Scores::from_counts(right, answered, support))
        };
        let classes: BTreeMap<_, _> = counts.into_iter().map(scores).collect();
        let average = |weight: fn(&Scores) -> f64| {
            let mean = |value: fn(&Scores) -> f64| {
                classes.values().map(|class| weight(class) * value(class)).sum::<f64>()
                    / classes.values().map(weight).sum::<f64>()
            };
            let support = classes.values().map(|class| class.support).sum();
            Scores {
                precision: mean(|class| class.precision),
                recall: mean(|class| class.recall),
                f1: mean(|class| class.f1),
                support,
            }
        };
        let weighted = average(|class| class.support as f64);
        Self { accuracy: weighted.recall, macro_average: average(|_| 1.0), weighted, classes }
    }

    /// A table: the header, a row for each class, and the two averages.
    pub fn rows(&self, heading: &str) -> impl Iterator<Item = [String; 5]> {
        let row = |(name, scores): (&str, &Scores)| scores.row(name);
        let classes = self.classes.iter().map(|(name, scores)| (name.as_str(), scores));
        let averages =
            [("Macro average", &self.macro_average), ("Weighted average", &self.weighted)];
        std::iter::once(Scores::header(heading)).chain(classes.chain(averages).map(row))
    }
}

/// The mean gap between confidence and accuracy, over bins of equal width.
pub fn calibration_error(answers: impl ExactSizeIterator<Item = (f32, bool)>) -> f64 {
    let (mut gaps, count) = ([0.0f64; CALIBRATION_BINS], answers.len());
    for (confidence, right) in answers {
        let bin = ((confidence * CALIBRATION_BINS as f32) as usize).min(CALIBRATION_BINS - 1);
        gaps[bin] += f64::from(confidence) - f64::from(right);
    }
    gaps.iter().map(|gap| gap.abs()).sum::<f64>() / count.max(1) as f64
}

/// Zero when there is no whole.
pub fn share(part: usize, whole: usize) -> f64 {
    part as f64 / whole.max(1) as f64
}

/// The standard deviation of a share that was measured on this many rows.
pub fn binomial_deviation(share: f64, rows: usize) -> f64 {
    (share * (1.0 - share) / rows as f64).sqrt()
}

pub fn percent(share: impl Into<f64>) -> String {
    format!("{:.1}%", 100.0 * share.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn averages_match_a_worked_example() {
        let report = Report::new([("a", "a"), ("a", "a"), ("a", "b"), ("b", "c")].into_iter());
        let found = [
            report.accuracy,
            report.classes["a"].f1,
            report.macro_average.f1,
            report.weighted.precision,
        ];
        for (found, expected) in found.into_iter().zip([0.5, 0.8, 0.8 / 3.0, 0.75]) {
            assert!((found - expected).abs() < 1e-12, "{report:?}");
        }
    }

    #[test]
    fn gaps_in_different_bins_do_not_cancel() {
        assert!((calibration_error([(0.75, false), (0.25, true)].into_iter()) - 0.75).abs() < 1e-9);
        assert_eq!(calibration_error([(0.5, false), (0.5, true)].into_iter()), 0.0);
    }
}
