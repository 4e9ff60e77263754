//! Fits a vectorizer to a corpus: its stop words, its boilerplate and its terms.

use std::collections::{BTreeMap, BTreeSet};

use ndarray::{Array2, Axis};

use super::matrix::Matrix;
use super::sample::Sample;
use super::{Error, count_terms, homographs, recipe, selection};
use crate::features::{Idf, Settings, TermValue, Vectorizer, Vocabulary, WordLists};
use crate::text::{stem, words_of};

/// A stop word in a smaller share of the texts is a sign of some other kind of prose.
const RARE_STOP_WORD: f32 = 0.002;
/// How many texts are read to find the rare stop words. With under `1 / RARE_STOP_WORD`, none is rare.
const STOP_WORD_SAMPLE: usize = 20_000;
/// A word that begins this share of the texts, and at least `BOILERPLATE_MIN_DF`, is a stock opening.
const STOCK_OPENING: f32 = 0.004;
/// A word in fewer texts is never taken for boilerplate.
const BOILERPLATE_MIN_DF: u32 = 20;
/// A word is no boilerplate when it tells this share of all there is to know of the class.
const FULLY_INFORMATIVE: f32 = 0.68;

/// `texts` starts with the samples' texts, and goes on with unlabelled ones.
pub fn fit(
    samples: &[Sample],
    texts: &[&str],
    settings: &Settings,
    stop_words: &BTreeSet<String>,
    recipe: &recipe::Features,
) -> Result<Vectorizer, Error> {
    let openings = stock_openings(samples, settings, stop_words);
    let stop_words = mark_rare(stop_words, texts);
    let boilerplate = if recipe.learn_boilerplate && settings.value == TermValue::Position {
        learn_boilerplate(
            samples,
            &texts[..samples.len()],
            settings,
            WordLists::new(stop_words.clone(), Vec::new(), Vec::new()),
        )
    } else {
        Vec::new()
    };
    let mut word_lists = WordLists::new(stop_words, boilerplate, openings);
    word_lists.purpose_step = recipe.purpose_step;
    if recipe.learn_homographs {
        word_lists.set_homographs(homographs::learn(samples, settings));
    }
    let vectorizer = select_terms(texts, settings.clone(), word_lists, recipe);
    let vectorizer = selection::apply(vectorizer, samples, texts, recipe);
    if vectorizer.vocabulary().len() == 0 { Err(Error::NoTerms) } else { Ok(vectorizer) }
}

fn select_terms(
    texts: &[&str],
    settings: Settings,
    word_lists: WordLists,
    recipe: &recipe::Features,
) -> Vectorizer {
    let counts = count_terms(texts, &settings, &word_lists);
    let allowed = recipe.min_df.unwrap_or(1)..=(recipe.max_df * texts.len() as f64) as u32;
    let mut terms: Vec<_> = counts
        .iter()
        .filter(|(_, df)| allowed.contains(df))
        .map(|(term, df)| (term.as_str(), *df))
        .collect();
    if let Some(most) = recipe.max_features {
        terms.sort_unstable_by_key(|&(term, df)| (std::cmp::Reverse(df), term));
        terms.truncate(most);
    }
    Vectorizer::new(settings, word_lists, Vocabulary::from_terms(terms, texts.len() as u32))
}

fn mark_rare(stop_words: &BTreeSet<String>, texts: &[&str]) -> Vec<(String, bool)> {
    let sample = texts.iter().step_by(texts.len().div_ceil(STOP_WORD_SAMPLE).max(1));
    let least = (RARE_STOP_WORD * sample.len() as f32) as usize;
    let mut counts: BTreeMap<&str, usize> =
        stop_words.iter().map(|word| (word.as_str(), 0)).collect();
    for word in sample.flat_map(|text| words_of(text)) {
        if let Some(count) = counts.get_mut(word.as_str()) {
            *count += 1;
        }
    }
    counts.into_iter().map(|(word, count)| (word.to_owned(), count < least)).collect()
}

fn stock_openings(
    samples: &[Sample],
    settings: &Settings,
    stop_words: &BTreeSet<String>,
) -> Vec<String> {
    let mut counts: BTreeMap<String, u32> = BTreeMap::new();
    let first_word = |sample: &Sample| {
        words_of(sample.text).find(|word| word.len() > 1 && !stop_words.contains(word))
    };
    for word in samples.iter().filter_map(first_word) {
        *counts.entry(stem(&word, settings.language, settings.stemming)).or_default() += 1;
    }
    let least = BOILERPLATE_MIN_DF.max((STOCK_OPENING * samples.len() as f32) as u32);
    counts.into_iter().filter(|(_, count)| *count >= least).map(|(stem, _)| stem).collect()
}

/// A word's informativeness is how far the classes of its texts are from the corpus's (Kullback–Leibler).
/// "Eventual" and "secretaria" come with every class alike, and so hardly move the position.
fn learn_boilerplate(
    samples: &[Sample],
    texts: &[&str],
    settings: &Settings,
    word_lists: WordLists,
) -> Vec<(String, u8)> {
    let single_words =
        Settings { word_ngrams: [1, 1], char_ngrams: [0, 0], idf: Idf::None, ..settings.clone() };
    let common = recipe::Features { min_df: Some(BOILERPLATE_MIN_DF), ..Default::default() };
    let vectorizer = select_terms(texts, single_words, word_lists, &common);

    let classes = samples.iter().map(|sample| sample.class + 1).max().unwrap_or(0);
    let mut counts = Array2::<f32>::zeros((vectorizer.vocabulary().len(), classes));
    let mut prior = vec![0.0; classes];
    let total: f32 = samples.iter().map(|sample| sample.weight).sum();
    for (sample, row) in samples.iter().zip(Matrix::vectorize(&vectorizer, texts).rows()) {
        prior[sample.class] += sample.weight / total;
        for &(term, _) in row {
            counts[[term as usize, sample.class]] += sample.weight;
        }
    }
    let entropy: f32 =
        prior.iter().filter(|&&share| share > 0.0).map(|share| -share * share.ln()).sum();
    let informativeness = |((stem, df), counts): ((&str, u32), ndarray::ArrayView1<f32>)| {
        let sum = counts.sum();
        let seen = || counts.iter().zip(&prior).filter(|(count, _)| **count > 0.0);
        let divergence: f32 =
            seen().map(|(count, prior)| count / sum * (count / sum / prior).ln()).sum();
        // Miller and Madow's correction: few texts look informative by chance.
        let chance = (seen().count() - 1) as f32 / (2 * df) as f32;
        Some((
            stem.to_owned(),
            WordLists::quantize_informativeness(
                (divergence - chance) / (FULLY_INFORMATIVE * entropy),
            )?,
        ))
    };
    vectorizer
        .vocabulary()
        .iter()
        .zip(counts.axis_iter(Axis(0)))
        .filter_map(informativeness)
        .collect()
}
