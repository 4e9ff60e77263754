//! Tries a recipe on rows that it has not seen. The vocabulary and the weights are fitted anew to
//! each round's training rows.

use std::collections::BTreeMap;
use std::time::Instant;

use rayon::prelude::*;
use serde::Serialize;

use super::Error;
use super::answers::{Answer, Answers, Labels};
use super::metrics::{Report, binomial_deviation, share};
use super::split::Split;
use crate::baselines::Baseline;
use crate::model::{Model, Scorer, Scratch, best_of};
use crate::train::Example;
use crate::train::{self, HeldOut, Plan, Progress, Recipe, Sample};

pub struct Trial {
    pub measures: Measures,
    pub answers: Answers,
    /// Fitted to the training rows: under k-fold, to all rows.
    pub model: Model,
}

/// Errors are shares. The apparent error, training time, size, terms and rules are `Trial::model`'s.
#[derive(Clone, Serialize)]
pub struct Measures {
    /// On the rows that the model learnt from.
    pub apparent_error: f64,
    /// On all the rows tested.
    pub error: f64,
    /// The standard deviation of one round's error: between the folds, or else the binomial one.
    pub deviation: f64,
    pub fold_errors: Vec<f64>,
    #[serde(flatten)]
    pub scores: Report,
    pub calibration_error: f64,
    pub train_seconds: f64,
    /// To answer all the rows tested.
    pub test_seconds: f64,
    pub gzipped_bytes: usize,
    pub terms: usize,
    pub rules: Option<usize>,
    pub terms_used: Option<usize>,
    /// Labels of a test file that the corpus lacks, with their numbers of rows. They count as wrong.
    pub unknown_labels: BTreeMap<String, usize>,
}

pub fn trial(
    recipe: &Recipe,
    examples: &[Example],
    split: Split,
    progress: &Progress,
) -> Result<Trial, Error> {
    let (plan, samples) = train::prepare(recipe.clone(), examples, &[])?;
    let mut outcome = Outcome::of(&plan, &samples, split.tested(examples), split, progress)?;
    let Fitted { model, samples, seconds } = match outcome.only_model.take() {
        Some(fitted) => fitted,
        None => Fitted::to(samples, &plan, &progress.within("all rows"))?,
    };
    let apparent = score(&model, &samples, |sample| (sample.text, sample.class));

    let answers = outcome.answers(recipe);
    let Outcome { fold_errors, test_seconds, .. } = outcome;
    let error = error_of(&outcome.scored);
    let (rules, terms_used) = match &model.scorer {
        // The default is not counted as a rule.
        Scorer::Baseline(Baseline::Rules(list)) => {
            (Some(list.rules.len() - 1), Some(list.terms().len()))
        }
        _ => (None, None),
    };
    let measures = Measures {
        apparent_error: error_of(&apparent),
        error,
        deviation: deviation(&fold_errors, answers.rows.len()),
        fold_errors,
        scores: answers.scores(),
        calibration_error: answers.calibration_error(),
        train_seconds: seconds,
        test_seconds,
        gzipped_bytes: train::gzipped_size(&model.to_bundle()),
        terms: model.vectorizer.vocabulary().len(),
        rules,
        terms_used,
        unknown_labels: answers.unknown_labels(model.classes.areas.len()),
    };
    Ok(Trial { measures, answers, model })
}

struct Fitted<'a> {
    model: Model,
    samples: Vec<Sample<'a>>,
    seconds: f64,
}

impl<'a> Fitted<'a> {
    fn to(samples: Vec<Sample<'a>>, plan: &Plan, progress: &Progress) -> Result<Self, Error> {
        let start = Instant::now();
        let model = plan.fit(&samples, progress)?;
        Ok(Self { model, samples, seconds: start.elapsed().as_secs_f64() })
    }
}

/// The tested rows of every round, in the corpus's order, as scored by that round's model.
pub(super) struct Outcome<'a> {
    labels: Labels,
    /// How many of the labels are classes of the models.
    classes: usize,
    rows: Vec<usize>,
    pub scored: Vec<HeldOut>,
    fold_errors: Vec<f64>,
    test_seconds: f64,
    /// Kept if the split has one round.
    only_model: Option<Fitted<'a>>,
}

impl<'a> Outcome<'a> {
    pub fn of(
        plan: &Plan,
        samples: &[Sample<'a>],
        tested: &[Example],
        split: Split,
        progress: &Progress,
    ) -> Result<Self, Error> {
        let mut outcome = Self {
            labels: Labels::new(&plan.classes),
            classes: plan.classes.areas.len(),
            rows: Vec::new(),
            scored: Vec::new(),
            fold_errors: Vec::new(),
            test_seconds: 0.0,
            only_model: None,
        };
        let labels: Vec<_> = tested.iter().map(|row| outcome.labels.number(&row.label)).collect();
        let folds = if let Split::Folds { count, .. } = split { Some(count) } else { None };
        for (number, round) in (1..).zip(split.rounds(samples, plan.recipe.seed)?) {
            let fold = folds.map(|all| progress.within(&format!("fold {number} of {all}")));
            let fitted = Fitted::to(round.trained, plan, fold.as_ref().unwrap_or(progress))?;
            let start = Instant::now();
            let scored =
                score(&fitted.model, &round.tested, |&row| (&tested[row].text, labels[row]));
            outcome.test_seconds += start.elapsed().as_secs_f64();
            outcome.fold_errors.push(error_of(&scored));
            outcome.rows.extend(round.tested);
            outcome.scored.extend(scored);
            outcome.only_model = folds.is_none().then_some(fitted);
        }
        let mut tested: Vec<_> = outcome.rows.into_iter().zip(outcome.scored).collect();
        tested.sort_unstable_by_key(|(row, _)| *row);
        (outcome.rows, outcome.scored) = tested.into_iter().unzip();
        Ok(outcome)
    }

    /// These rows are already held out, so the softmax's sharpness is fitted to them and no further
    /// model is trained. It changes no answer, only the confidence.
    fn answers(&self, recipe: &Recipe) -> Answers {
        let known = self.scored.iter().filter(|row| row.class < self.classes);
        let step = known.clone().count().div_ceil(recipe.calibration.rows).max(1);
        let sample: Vec<HeldOut> = known.step_by(step).cloned().collect();
        let calibration = match sample.as_slice() {
            [] => train::UNTESTED,
            rows => train::calibration(rows, &recipe.calibration).0,
        };
        let mut probabilities = Vec::new();
        let answer = |(&row, scored): (&usize, &HeldOut)| {
            calibration.probabilities(&scored.scores, scored.familiarity, &mut probabilities);
            let best = best_of(&scored.scores);
            Answer { row, label: scored.class, best, confidence: probabilities[best] }
        };
        let rows = self.rows.iter().zip(&self.scored).map(answer).collect();
        Answers { classes: self.labels.names.clone(), rows }
    }
}

/// `read` gives a row's text and class.
fn score<'t, T: Sync>(
    model: &Model,
    rows: &[T],
    read: impl Fn(&T) -> (&'t str, usize) + Sync,
) -> Vec<HeldOut> {
    let shares = rows.par_chunks(rows.len().div_ceil(rayon::current_num_threads()).max(1));
    let scored = shares.flat_map_iter(|rows| {
        let mut scratch = Scratch::default();
        rows.iter()
            .map(&read)
            .map(move |(text, class)| HeldOut::new(model, text, class, &mut scratch))
    });
    scored.collect()
}

fn error_of(rows: &[HeldOut]) -> f64 {
    share(rows.iter().filter(|row| best_of(&row.scores) != row.class).count(), rows.len())
}

fn deviation(errors: &[f64], rows: usize) -> f64 {
    match errors {
        [error] => binomial_deviation(*error, rows),
        _ => ndarray::aview1(errors).std(1.0),
    }
}
