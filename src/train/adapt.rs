//! Teaches an existing model a few corrections, without its training data.
//!
//! Each correction moves the heads' first layers just far enough to be answered by a margin. Of all
//! such moves it takes the one that least disturbs the texts the model was trained on, which the
//! bundle still knows by their document counts: rare terms move much, and common ones hardly at all.

use std::collections::BTreeMap;

use ndarray::ArrayView1;

use super::labels::LabelIndex;
use super::training_set::Weights;
use super::{Error, Example, count_terms, niches};
use crate::features::{Row, Vectorizer, is_character_gram};
use crate::model::{Activations, Dense, Model, Scorer, Scratch, SparseLayer, best_of, rank};
use crate::{Classifier, Options};

/// The lead wanted over the nearest rival area, in logits: odds of about 20 to 1.
const LEAD: f32 = 3.0;
/// The score wanted of a label that a text has, and of one that it has not.
const PRESENT: f32 = 0.8;
const ABSENT: f32 = -0.9;
const MAX_PASSES: usize = 50;
/// The adapted weights are stored this much more finely, or rounding would undo the small moves.
const FINER: f32 = 4.0;

struct Correction<'a> {
    /// The objeto, if a whole document was given.
    text: &'a str,
    class: usize,
    /// Empty if only the area was given.
    labels: Vec<usize>,
    /// The wrong area that the model gave.
    mistaken: Option<usize>,
}

/// The adapted model, and how many of the corrections it now answers as asked.
pub fn adapt(model: &Model, examples: &mut [Example]) -> Result<(Model, usize), Error> {
    model.scorer.network().ok_or(Error::NotCorrectable(model.algorithm.name()))?;
    niches::split_cells(examples, &model.classes.areas, &niches::listed_in(&model.classes));
    let corrections = corrections(model, examples)?;
    let texts: Vec<&str> = corrections.iter().map(|correction| correction.text).collect();
    let vectorizer = with_new_terms(&model.vectorizer, &texts);
    let old = model.vectorizer.vocabulary();
    let old_ids: Vec<_> = vectorizer.vocabulary().iter().map(|(term, _)| old.id(term)).collect();
    let widen = |layer: &SparseLayer| {
        let weights = old_ids.iter().map(|id| id.iter().flat_map(|&id| layer.weights_of(id)));
        SparseLayer::rounded(weights, layer.step, layer.bias.clone())
    };
    let mut model = model.with_layers(vectorizer, model.layers().map(|layer| layer.map(widen)));

    let terms = Terms::of(&model, &texts);
    if let Some(head) = &model.labels {
        let layer = terms.adapt(&head.layer, &[], |weights, number| {
            correct_labels(&model, weights, &terms, number, &corrections[number])
        });
        model.labels.iter_mut().for_each(|head| head.layer = layer.clone());
    }
    let supports = supports(&model, &texts);
    let first = model.scorer.network().map(|network| {
        terms.adapt(&network.first, &network.dense, |weights, number| {
            correct_area(
                &model,
                weights,
                &terms,
                number,
                corrections[number].class,
                &supports[number],
            )
        })
    });
    if let (Scorer::Network(network), Some(first)) = (&mut model.scorer, first) {
        network.first = first;
    }
    model.rows = model.rows.saturating_add(corrections.len() as u32);

    let mut scratch = Scratch::default();
    let is_learnt = |correction: &&Correction| {
        model.score(correction.text, &mut scratch);
        best_of(&scratch.scores) == correction.class
            && correction.labels.iter().all(|&label| scratch.labels.scores[label] > 0.0)
    };
    let learnt = corrections.iter().filter(is_learnt).count();
    Ok((model, learnt))
}

fn corrections<'a>(model: &Model, examples: &'a [Example]) -> Result<Vec<Correction<'a>>, Error> {
    let (index, mut classifier) =
        (LabelIndex::new(&model.classes), Classifier::new(model.clone(), 0));
    let label_of =
        |name: &String| index.label_of(name).ok_or_else(|| Error::UnknownLabel(name.clone()));
    let correction = |example: &'a Example| {
        let class = model.classes.area_of(label_of(&example.label)?);
        let given = example.niches.iter().flatten().filter(|_| model.labels.is_some());
        let verdict = classifier.judge(&example.text, &Options::default()).ok();
        Ok(Correction {
            text: verdict.map_or(&example.text, |verdict| &example.text[verdict.passage.clone()]),
            class,
            labels: given.map(label_of).collect::<Result<_, _>>()?,
            mistaken: verdict.map(|verdict| verdict.ranked[0]).filter(|&given| given != class),
        })
    };
    examples.iter().map(correction).collect()
}

/// Adds the texts' unknown words and word n-grams.
fn with_new_terms(vectorizer: &Vectorizer, texts: &[&str]) -> Vectorizer {
    let old = vectorizer.vocabulary();
    let counts = count_terms(texts, &vectorizer.settings, &vectorizer.word_lists);
    let new = counts.iter().filter(|(term, _)| !is_character_gram(term) && old.id(term).is_none());
    // An unknown term may have been pruned, not unseen, so it is taken as merely uncommon.
    let uncommon = old.documents() / 10_000;
    let new = new.map(|(term, df)| (term.as_str(), (df + uncommon).min(old.documents())));
    vectorizer.with_terms(old.iter().chain(new).collect())
}

/// For each text, what its labels add to each area's score.
fn supports(model: &Model, texts: &[&str]) -> Vec<Vec<f32>> {
    let mut scratch = Scratch::default();
    let support = |text: &&str| {
        model.score(text, &mut scratch);
        scratch
            .scores
            .iter()
            .zip(scratch.activations.scores())
            .map(|(all, own)| all - own)
            .collect()
    };
    texts.iter().map(support).collect()
}

/// The terms of the corrections, numbered anew: only their weights move.
struct Terms {
    /// Each one's id in the vocabulary, and its number here.
    numbers: BTreeMap<usize, usize>,
    rows: Vec<Vec<(u32, f32)>>,
    /// How freely each may move.
    freedoms: Vec<f32>,
}

impl Terms {
    fn of(model: &Model, texts: &[&str]) -> Self {
        let mut scratch = Scratch::default();
        let row =
            |text: &&str| model.vectorizer.vectorize(text, &mut scratch.workspace).row.to_vec();
        let mut rows: Vec<_> = texts.iter().map(row).collect();
        let mut numbers: BTreeMap<_, _> =
            rows.iter().flatten().map(|term| (term.0 as usize, 0)).collect();
        numbers.values_mut().enumerate().for_each(|(next, number)| *number = next);
        rows.iter_mut().flatten().for_each(|term| term.0 = numbers[&(term.0 as usize)] as u32);
        let df = model.vectorizer.vocabulary().df();
        Self { freedoms: numbers.keys().map(|&id| 1.0 / df[id] as f32).collect(), numbers, rows }
    }

    /// Lets `correct` move the weights for each row in turn, until it moves none.
    fn adapt(
        &self,
        layer: &SparseLayer,
        dense: &[Dense],
        correct: impl Fn(&mut Weights, usize) -> bool,
    ) -> SparseLayer {
        let mut weights = Weights::unpack(layer, self.numbers.keys().copied(), dense);
        for _ in 0..MAX_PASSES {
            if (0..self.rows.len()).filter(|&number| correct(&mut weights, number)).count() == 0 {
                break;
            }
        }
        let weights_of = |term: usize| {
            let moved = self.numbers.get(&term).map(|&number| weights.first.row(number));
            let kept = layer.weights_of(term).filter(move |_| moved.is_none());
            kept.chain(moved.into_iter().flatten().copied().enumerate())
        };
        let finest = weights.step_for(16).max(SparseLayer::step_for(layer.largest_weight(), 16));
        let step = (layer.step / FINER).max(finest);
        SparseLayer::rounded((0..layer.terms()).map(weights_of), step, layer.bias.clone())
    }

    /// Raises by `amount` the sum of the first layer's outputs for a row, each times its slope.
    fn raise(&self, weights: &mut Weights, row: &Row, slopes: &[f32], amount: f32) -> bool {
        let (slopes, freedom) =
            (ArrayView1::from(slopes), |term: u32| self.freedoms[term as usize]);
        let gain = slopes.dot(&slopes)
            * row.iter().map(|&(term, value)| value * value * freedom(term)).sum::<f32>();
        for &(term, value) in row.iter().filter(|_| gain > 0.0) {
            weights
                .first
                .row_mut(term as usize)
                .scaled_add(amount / gain * value * freedom(term), &slopes);
        }
        gain > 0.0
    }
}

/// With its labels given, a text has no others. With only its area, it has none in the wrong one.
fn correct_labels(
    model: &Model,
    weights: &mut Weights,
    terms: &Terms,
    number: usize,
    correction: &Correction,
) -> bool {
    let Correction { labels, mistaken, .. } = correction;
    let scores = weights.score(&terms.rows[number], &mut Activations::default()).to_vec();
    let shortfall = |(label, score): (usize, &f32)| {
        if labels.contains(&label) {
            (PRESENT - score).max(0.0)
        } else if !labels.is_empty() || *mistaken == Some(model.classes.area_of(label)) {
            (ABSENT - score).min(0.0)
        } else {
            0.0
        }
    };
    let shortfalls = scores.iter().enumerate().map(shortfall);
    let slopes: Vec<f32> = shortfalls.map(|by| if by.abs() < 0.1 { 0.0 } else { by }).collect();
    terms.raise(weights, &terms.rows[number], &slopes, slopes.iter().map(|by| by * by).sum())
}

fn correct_area(
    model: &Model,
    weights: &mut Weights,
    terms: &Terms,
    number: usize,
    class: usize,
    support: &[f32],
) -> bool {
    let (row, mut activations, mut ranked) =
        (&terms.rows[number], Activations::default(), Vec::new());
    let own = weights.score(row, &mut activations);
    let scores: Vec<f32> = own.iter().zip(support).map(|(own, support)| own + support).collect();
    rank(&scores, 2, &mut ranked);
    let rival = ranked[usize::from(ranked[0] == class)];
    let wanted = LEAD / model.calibration.sharpness_for(&scores, 1.0);
    let shortfall = wanted - (scores[class] - scores[rival]);
    // The move is shared with the rival, and the class's half must bring the text inside.
    let inside = |least: f32| 2.0 * (least - scores[class]) + wanted / 4.0;
    let shortfall = model.least_score.map(inside).map_or(shortfall, |more| more.max(shortfall));

    let mut slopes = vec![0.0; scores.len()];
    (slopes[class], slopes[rival]) = (1.0, -1.0);
    let slopes = activations.back_to_first(&weights.dense, slopes);
    shortfall >= 0.1 * wanted && terms.raise(weights, row, &slopes, shortfall)
}
