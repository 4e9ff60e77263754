//! What a model answered for labelled rows, and where it went wrong.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};

use super::metrics::{Report, binomial_deviation, calibration_error, share};
use crate::model::Classes;
use crate::train::{LabelIndex, label_key};

/// A bin of fewer answers says too little to be drawn.
const LEAST_IN_BIN: usize = 5;

#[derive(Clone, Copy)]
pub struct Answer {
    /// Its place among the examples tested.
    pub row: usize,
    pub label: usize,
    pub best: usize,
    pub confidence: f32,
}

impl Answer {
    pub fn is_right(&self) -> bool {
        self.label == self.best
    }
}

pub struct Answers {
    /// The model's classes, and then the labels that it cannot answer.
    pub classes: Vec<String>,
    pub rows: Vec<Answer>,
}

/// Numbers labels as a model does, and goes on counting for those that it does not know.
pub struct Labels {
    pub names: Vec<String>,
    known: LabelIndex,
    rest: Option<usize>,
    unknown: HashMap<String, usize>,
}

impl Labels {
    pub fn new(classes: &Classes) -> Self {
        Self {
            names: classes.areas.iter().map(|area| area.id.clone()).collect(),
            known: LabelIndex::new(classes),
            rest: classes.rest.map(|rest| rest as usize),
            unknown: HashMap::new(),
        }
    }

    pub fn number(&mut self, label: &str) -> usize {
        self.known.class_of(label).or(self.rest).unwrap_or_else(|| {
            *self.unknown.entry(label_key(label)).or_insert_with(|| {
                self.names.push(label.to_owned());
                self.names.len() - 1
            })
        })
    }
}

impl Answers {
    /// Each row's label and answer, by name.
    pub fn pairs(&self) -> impl Iterator<Item = (&str, &str)> {
        self.rows.iter().map(|row| (&*self.classes[row.label], &*self.classes[row.best]))
    }

    pub fn scores(&self) -> Report {
        Report::new(self.pairs())
    }

    pub fn calibration_error(&self) -> f64 {
        calibration_error(self.rows.iter().map(|row| (row.confidence, row.is_right())))
    }

    /// How many rows each class labels.
    pub fn supports(&self) -> Vec<usize> {
        let mut supports = vec![0; self.classes.len()];
        self.rows.iter().for_each(|row| supports[row.label] += 1);
        supports
    }

    /// The labels from the `known`th on, which are not a model's, with their numbers of rows.
    pub fn unknown_labels(&self, known: usize) -> BTreeMap<String, usize> {
        self.classes.iter().cloned().zip(self.supports()).skip(known).collect()
    }

    /// The wrong answers by label and answer: commonest first, and the surest first within each.
    pub fn mistakes(&self) -> Vec<Vec<Answer>> {
        let mut wrong: Vec<Answer> =
            self.rows.iter().copied().filter(|row| !row.is_right()).collect();
        let pair = |row: &Answer| (row.label, row.best);
        wrong.sort_by(|a, b| pair(a).cmp(&pair(b)).then(b.confidence.total_cmp(&a.confidence)));
        let mut mistakes: Vec<_> =
            wrong.chunk_by(|a, b| pair(a) == pair(b)).map(<[Answer]>::to_vec).collect();
        mistakes.sort_by_key(|rows| Reverse(rows.len()));
        mistakes
    }

    /// The answers in each tenth of the range of confidence.
    pub fn by_confidence(&self) -> [Vec<Answer>; 10] {
        let mut bins: [Vec<Answer>; 10] = Default::default();
        for &row in &self.rows {
            bins[((row.confidence * 10.0) as usize).min(9)].push(row);
        }
        bins
    }

    /// Accuracy against mean confidence, for each of those bins that holds enough, with the
    /// accuracy's standard deviation.
    pub fn reliability(&self) -> (Vec<(f64, f64)>, Vec<f64>) {
        let point = |bin: Vec<Answer>| {
            let confidence: f64 = bin.iter().map(|row| f64::from(row.confidence)).sum();
            let right = bin.iter().filter(|row| row.is_right()).count();
            let accuracy = share(right, bin.len());
            ((confidence / bin.len() as f64, accuracy), binomial_deviation(accuracy, bin.len()))
        };
        self.by_confidence()
            .into_iter()
            .filter(|bin| bin.len() >= LEAST_IN_BIN)
            .map(point)
            .collect()
    }

    /// The accuracy of the rest against the share sent to review, least sure first. Answers of
    /// equal confidence go together, as no threshold can part them.
    pub fn review_curve(&self) -> Vec<(f64, f64)> {
        let mut rows = self.rows.clone();
        rows.sort_by(|a, b| a.confidence.total_cmp(&b.confidence));
        let right_in = |rows: &[Answer]| rows.iter().filter(|row| row.is_right()).count();
        let (mut sent, mut right, mut curve) = (0, right_in(&rows), Vec::new());
        for equals in rows.chunk_by(|a, b| a.confidence == b.confidence) {
            let reviewed = share(sent, rows.len());
            if curve.last().is_none_or(|(last, _)| reviewed - last >= 0.005) {
                curve.push((reviewed, share(right, rows.len() - sent)));
            }
            (sent, right) = (sent + equals.len(), right - right_in(equals));
        }
        curve
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn review_takes_the_least_sure_first_and_never_parts_equals() {
        let rows = [(0, 0.9), (1, 0.6), (0, 0.6), (1, 0.5)].map(|(best, confidence)| Answer {
            row: 0,
            label: 0,
            best,
            confidence,
        });
        let answers = Answers { classes: vec!["a".into(), "b".into()], rows: rows.into() };
        assert_eq!(answers.review_curve(), [(0.0, 0.5), (0.25, 2.0 / 3.0), (0.75, 1.0)]);
    }
}
