//! Teaches an existing model a few corrections, without its training data.
//!
//! Each correction moves the first layer just far enough to win by a margin. Of all such moves it
//! takes the one that least disturbs the texts the model was trained on, which the bundle still
//! knows by their document counts: rare terms move much, and common ones hardly at all.

use ndarray::{Array2, ArrayView1};

use super::labels::LabelIndex;
use super::matrix::Matrix;
use super::training_set::Weights;
use super::{Error, Example, count_terms};
use crate::features::{Row, Vectorizer, is_character_gram};
use crate::model::{Activations, Calibration, Model, Network, Scorer, best_of, rank};

/// The lead wanted over the nearest rival, in logits: odds of about 20 to 1.
const LEAD: f32 = 3.0;
const MAX_PASSES: usize = 50;
/// The adapted weights are stored this much more finely, or rounding would undo the small moves.
const FINER: f32 = 4.0;

/// The adapted model, and how many of the corrections it now answers as asked.
pub fn adapt(model: &Model, corrections: &[Example]) -> Result<(Model, usize), Error> {
    let network = model.scorer.network().ok_or(Error::NotCorrectable(model.algorithm.name()))?;
    let index = LabelIndex::new(&model.classes);
    let class_of = |example: &Example| {
        index.class_of(&example.label).ok_or_else(|| Error::UnknownLabel(example.label.clone()))
    };
    let classes: Vec<usize> = corrections.iter().map(class_of).collect::<Result<_, _>>()?;
    let texts: Vec<&str> = corrections.iter().map(|example| example.text.as_str()).collect();

    let (vectorizer, mut weights) = with_new_terms(model, network, &texts);
    let matrix = Matrix::vectorize(&vectorizer, &texts);
    for _ in 0..MAX_PASSES {
        let corrections = matrix.rows().zip(&classes);
        let moved = corrections.filter(|(row, class)| {
            correct(&mut weights, row, **class, &vectorizer, &model.calibration)
        });
        if moved.count() == 0 {
            break;
        }
    }

    let network = weights.pack((network.first.step / FINER).max(weights.step_for(16)));
    let mut activations = Activations::default();
    let learnt = (matrix.rows().zip(&classes))
        .filter(|(row, class)| best_of(network.score(row, &mut activations)) == **class);
    let learnt = learnt.count();
    let rows = model.rows.saturating_add(corrections.len() as u32);
    Ok((Model { vectorizer, scorer: Scorer::Network(network), rows, ..model.clone() }, learnt))
}

/// Adds the corrections' unknown words and word n-grams, with no weights yet.
fn with_new_terms(model: &Model, network: &Network, texts: &[&str]) -> (Vectorizer, Weights) {
    let (old, weights) = (model.vectorizer.vocabulary(), Weights::unpack(network));
    let counts = count_terms(texts, &model.vectorizer.settings, &model.vectorizer.word_lists);
    let new = counts.iter().filter(|(term, _)| !is_character_gram(term) && old.id(term).is_none());
    // An unknown term may have been pruned, not unseen, so it is taken as merely uncommon.
    let uncommon = old.documents() / 10_000;
    let new = new.map(|(term, df)| (term.as_str(), (df + uncommon).min(old.documents())));
    let vectorizer = model.vectorizer.with_terms(old.iter().chain(new).collect());

    let mut first = Array2::zeros((vectorizer.vocabulary().len(), weights.bias.len()));
    for ((term, _), mut row) in vectorizer.vocabulary().iter().zip(first.rows_mut()) {
        if let Some(id) = old.id(term) {
            row.assign(&weights.first.row(id));
        }
    }
    (vectorizer, Weights { first, ..weights })
}

/// Moves the weights towards `class` for this row. Returns whether they had to move.
fn correct(
    weights: &mut Weights,
    row: &Row,
    class: usize,
    vectorizer: &Vectorizer,
    calibration: &Calibration,
) -> bool {
    let (mut activations, mut ranked) = (Activations::default(), Vec::new());
    let scores = weights.score(row, &mut activations);
    rank(scores, 2, &mut ranked);
    let rival = ranked[usize::from(ranked[0] == class)];
    let wanted = LEAD / calibration.sharpness_for(scores, 1.0);
    let shortfall = wanted - (scores[class] - scores[rival]);

    let mut slopes = vec![0.0; scores.len()];
    (slopes[class], slopes[rival]) = (1.0, -1.0);
    let slopes = activations.back_to_first(&weights.dense, slopes);
    let slopes = ArrayView1::from(&slopes);
    let freedom = |term: u32| 1.0 / vectorizer.vocabulary().df()[term as usize] as f32;
    let gain = slopes.dot(&slopes)
        * row.iter().map(|&(term, value)| value * value * freedom(term)).sum::<f32>();
    if shortfall < 0.1 * wanted || gain == 0.0 {
        return false;
    }
    for &(term, value) in row {
        weights
            .first
            .row_mut(term as usize)
            .scaled_add(shortfall / gain * value * freedom(term), &slopes);
    }
    true
}
