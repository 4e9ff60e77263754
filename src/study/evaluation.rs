//! Scores a classifier on a labelled corpus, through the same call that users make.

use std::collections::{BTreeMap, HashMap};

use rayon::prelude::*;
use serde::Serialize;

use super::answers::{Answer, Answers, Labels};
use super::metrics::{Report, Scores, share};
use super::niches::NicheReport;
use crate::train::{Example, LabelIndex};
use crate::verdict::Verdict;
use crate::{Classification, Classifier, Options, TextTooLong};

/// The group of an area that has none, where others do.
const NO_GROUP: &str = "Outros";

#[derive(Serialize)]
pub struct Evaluation {
    pub rows: usize,
    #[serde(flatten)]
    pub areas: Report,
    /// Absent if the model has no groups.
    pub groups: Option<Report>,
    /// The share of rows whose area is among the first three.
    pub top3: f64,
    pub calibration_error: f64,
    pub review: Review,
    /// Second areas against the second labels. Absent if the corpus has none.
    pub also: Option<Scores>,
    /// Absent unless both the model and the corpus have niches.
    pub niches: Option<NicheReport>,
    /// Labels that the model cannot answer, with their numbers of rows. They count as wrong.
    pub unknown_labels: BTreeMap<String, usize>,
    #[serde(skip)]
    pub answers: Answers,
}

#[derive(Serialize)]
pub struct Review {
    /// The share of answers marked for review.
    pub share: f64,
    /// The accuracy of the others.
    pub unmarked_accuracy: f64,
}

struct Outcome<'a> {
    label: &'a str,
    second: Option<&'a str>,
    answer: Classification,
}

impl Outcome<'_> {
    fn is_right(&self) -> bool {
        self.label == self.answer.area
    }
}

pub fn evaluate(classifier: &Classifier, examples: &[Example]) -> Result<Evaluation, TextTooLong> {
    let classify = |classifier: &mut Classifier, example: &Example| {
        let answer = classifier.classify(&example.text, &Options::default())?;
        Ok((answer, Verdict { probabilities: Vec::new(), ..classifier.verdict.clone() }))
    };
    let (classified, verdicts): (Vec<_>, Vec<_>) = examples
        .par_iter()
        .with_min_len(2_000)
        .map_init(|| classifier.clone(), classify)
        .collect::<Result<_, TextTooLong>>()?;

    let classes = &classifier.model.classes;
    let index = LabelIndex::new(classes);
    let id = |class: usize| classes.areas[class].id.as_str();
    let mut labels = Labels::new(classes);
    let answer = |(row, (example, answer)): (usize, (&Example, &Classification))| Answer {
        row,
        label: labels.number(&example.label),
        best: labels.number(&answer.area),
        confidence: answer.confidence,
    };
    let rows = examples.iter().zip(&classified).enumerate().map(answer).collect();
    let answers = Answers { classes: labels.names, rows };
    let mut outcomes = Vec::new();
    for ((example, answer), (label, _)) in examples.iter().zip(classified).zip(answers.pairs()) {
        let second = index.class_of(&example.second).map(id).filter(|&second| second != label);
        outcomes.push(Outcome { label, second, answer });
    }

    let count =
        |holds: fn(&Outcome) -> bool| outcomes.iter().filter(|outcome| holds(outcome)).count();
    let groups: HashMap<&str, &str> = classes
        .areas
        .iter()
        .map(|area| (&*area.id, if area.group.is_empty() { NO_GROUP } else { &*area.group }))
        .collect();
    // A label that the model lacks is a group of its own, so that no answer gets it right by chance.
    let group = |area| groups.get(area).copied().unwrap_or(area);
    let (rows, marked, seconds) =
        (outcomes.len(), count(|row| row.answer.review), count(|row| row.second.is_some()));
    Ok(Evaluation {
        rows,
        areas: answers.scores(),
        groups: classes.areas.iter().any(|area| !area.group.is_empty()).then(|| {
            Report::new(answers.pairs().map(|(label, answer)| (group(label), group(answer))))
        }),
        top3: share(
            count(|row| row.answer.ranking.iter().any(|ranked| ranked.area == row.label)),
            rows,
        ),
        calibration_error: answers.calibration_error(),
        review: Review {
            share: share(marked, rows),
            unmarked_accuracy: share(
                count(|row| row.is_right() && !row.answer.review),
                rows - marked,
            ),
        },
        also: (seconds > 0).then(|| {
            let right =
                count(|row| row.answer.also.iter().any(|area| Some(area.as_str()) == row.second));
            Scores::from_counts(
                right,
                outcomes.iter().map(|row| row.answer.also.len()).sum(),
                seconds,
            )
        }),
        niches: NicheReport::new(classes, examples, &verdicts),
        unknown_labels: answers.unknown_labels(classes.areas.len()),
        answers,
    })
}
