//! Drops the weights and terms that matter least, until a bundle fits its budget.

use std::io::Write;

use flate2::{Compression, write::GzEncoder};
use ndarray::Axis;

use super::training_set::Weights;
use crate::features::{Vectorizer, is_character_gram};
use crate::model::Model;

/// A term's spelling and count take about as many gzipped bytes as this many weights.
const TERM_COST: f32 = 3.0;
/// A weight's worth is its square times its term's document count to this power. At 1 it would be
/// the harm to the corpus's scores; lower spares the rare words that only new texts will use.
const FREQUENCY_POWER: f32 = 0.5;
/// Words and word pairs in this share of the texts stay even with no weights, because a text's
/// familiarity is judged by them.
const ALWAYS_KEPT: f32 = 1.0 / 8_000.0;

pub fn gzipped_size(bundle: &[u8]) -> usize {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
    encoder
        .write_all(bundle)
        .and_then(|()| encoder.finish())
        .expect("writing to memory cannot fail")
        .len()
}

/// Zeroes the weights worth less than `price`.
pub fn drop_weights(vectorizer: &Vectorizer, weights: &Weights, price: f32) -> Weights {
    let mut weights = weights.clone();
    for (&df, mut row) in vectorizer.vocabulary().df().iter().zip(weights.first.rows_mut()) {
        let least = (price / frequency(df)).sqrt();
        row.mapv_inplace(|weight| if weight.abs() < least { 0.0 } else { weight });
    }
    weights
}

/// Also removes the terms whose weights together are not worth the term's own bytes.
pub fn drop_terms(
    vectorizer: &Vectorizer,
    weights: &Weights,
    price: f32,
    budget: usize,
) -> (Vectorizer, Weights) {
    let vocabulary = vectorizer.vocabulary();
    // A small budget cannot afford as many idle terms: this leaves them about a tenth of it.
    let mut word_counts: Vec<u32> =
        vocabulary.iter().filter(|(term, _)| !is_character_gram(term)).map(|(_, df)| df).collect();
    word_counts.sort_unstable_by_key(|&df| std::cmp::Reverse(df));
    let common = word_counts
        .get(budget / 40)
        .map_or(0, |df| df + 1)
        .max((ALWAYS_KEPT * vocabulary.documents() as f32) as u32);

    let (mut terms, mut ids) = (Vec::new(), Vec::new());
    for (id, ((term, df), row)) in vocabulary.iter().zip(weights.first.rows()).enumerate() {
        let frequency = frequency(df);
        let surplus =
            row.fold(0.0, |sum, weight| sum + (weight * weight * frequency - price).max(0.0));
        if surplus > TERM_COST * price || (df >= common && !is_character_gram(term)) {
            terms.push((term, df));
            ids.push(id);
        }
    }
    let vectorizer = vectorizer.with_terms(terms);
    let first = weights.first.select(Axis(0), &ids).as_standard_layout().into_owned();
    let weights = drop_weights(
        &vectorizer,
        &Weights { first, bias: weights.bias.clone(), dense: weights.dense.clone() },
        price,
    );
    (vectorizer, weights)
}

fn frequency(df: u32) -> f32 {
    (df as f32).powf(FREQUENCY_POWER)
}

/// The lowest price, to within 1%, at which the model that `build` makes fits in `budget` bytes.
/// If none does, the size of the smallest.
pub fn lowest_price(budget: usize, build: impl Fn(f32) -> Model) -> Result<f32, usize> {
    let size = |price| gzipped_size(&build(price).to_bundle());
    let mut high = 1e4;
    match size(high) {
        smallest if smallest > budget => return Err(smallest),
        _ => {}
    }
    // Coming down from above spares building and gzipping the largest bundles.
    let mut low = high / 16.0;
    while size(low) <= budget {
        if low < 1e-9 {
            return Ok(0.0);
        }
        (high, low) = (low, low / 16.0);
    }
    while high > 1.01 * low {
        let middle = (low * high).sqrt();
        *(if size(middle) <= budget { &mut high } else { &mut low }) = middle;
    }
    Ok(high)
}
