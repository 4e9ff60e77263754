//! Drops the weights and terms that matter least, until a bundle fits its budget.

use std::io::Write;

use flate2::{Compression, write::GzEncoder};

use crate::features::{Vectorizer, is_character_gram};
use crate::model::{Model, SparseLayer};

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

/// The model without the weights worth less than `price`, and with the others in `bits`.
pub fn drop_weights(model: &Model, price: f32, bits: u32) -> Model {
    let all = Vec::from_iter(0..model.vectorizer.vocabulary().len());
    keep(model, model.vectorizer.clone(), &all, price, bits)
}

/// Also removes the terms whose weights together are not worth the term's own bytes.
pub fn drop_terms(model: &Model, price: f32, bits: u32, budget: usize) -> Model {
    let vocabulary = model.vectorizer.vocabulary();
    // A small budget cannot afford as many idle terms: this leaves them about a tenth of it.
    let mut word_counts: Vec<u32> =
        vocabulary.iter().filter(|(term, _)| !is_character_gram(term)).map(|(_, df)| df).collect();
    word_counts.sort_unstable_by_key(|&df| std::cmp::Reverse(df));
    let common = word_counts
        .get(budget / 40)
        .map_or(0, |df| df + 1)
        .max((ALWAYS_KEPT * vocabulary.documents() as f32) as u32);

    let (mut terms, mut ids) = (Vec::new(), Vec::new());
    for (id, (term, df)) in vocabulary.iter().enumerate() {
        let frequency = frequency(df);
        let weights = model.layers().into_iter().flatten().flat_map(|layer| layer.weights_of(id));
        let surplus: f32 =
            weights.map(|(_, weight)| (weight * weight * frequency - price).max(0.0)).sum();
        if surplus > TERM_COST * price || (df >= common && !is_character_gram(term)) {
            terms.push((term, coarse(df)));
            ids.push(id);
        }
    }
    keep(model, model.vectorizer.with_terms(terms), &ids, price, bits)
}

/// The model over `vectorizer`, whose terms had these ids.
fn keep(model: &Model, vectorizer: Vectorizer, ids: &[usize], price: f32, bits: u32) -> Model {
    let df = model.vectorizer.vocabulary().df();
    let keep = |layer: &SparseLayer| {
        let weights_of = |&term: &usize| {
            let least = (price / frequency(df[term])).sqrt();
            layer.weights_of(term).filter(move |(_, weight)| weight.abs() >= least)
        };
        let step = SparseLayer::step_for(layer.largest_weight(), bits);
        SparseLayer::rounded(ids.iter().map(weights_of), step, layer.bias.clone())
    };
    model.with_layers(vectorizer, model.layers().map(|layer| layer.map(keep)))
}

/// A document count with only its two highest bits. The idf hardly moves, and the counts compress.
fn coarse(df: u32) -> u32 {
    let dropped = df.ilog2().saturating_sub(1);
    df >> dropped << dropped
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
