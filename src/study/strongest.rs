//! The terms that speak most for each class, whatever the learner.

use std::cmp::Reverse;

use rayon::prelude::*;

use crate::features::is_character_gram;
use crate::model::{Activations, Model};

/// How many words and word n-grams are tried, those in most texts.
const TRIED: usize = 20_000;
const KEPT: usize = 10;

/// For each class, strongest first. A term's strength is how far it alone raises the class's score
/// above the others', from a text with no terms: in a linear model, its weight less its mean weight.
pub fn strongest_terms(model: &Model) -> Vec<Vec<String>> {
    let mut terms: Vec<_> = (0..)
        .zip(model.vectorizer.vocabulary().iter())
        .filter(|(_, (term, _))| !is_character_gram(term))
        .collect();
    terms.sort_by_key(|(_, (_, df))| Reverse(*df));
    terms.truncate(TRIED);

    let empty = model.scorer.score(&[], &mut Activations::default()).to_vec();
    let favoured = |activations: &mut Activations, &(id, (term, _)): &(u32, (&str, u32))| {
        let scores = model.scorer.score(&[(id, 1.0)], activations);
        let gains = || scores.iter().zip(&empty).map(|(score, before)| score - before);
        let mean = gains().sum::<f32>() / scores.len() as f32;
        let (class, gain) = gains().enumerate().max_by(|a, b| a.1.total_cmp(&b.1))?;
        (gain > mean).then(|| (class, gain - mean, term.to_owned()))
    };
    let mut found: Vec<_> =
        terms.par_iter().map_init(Activations::default, favoured).flatten().collect();
    found.sort_by(|a, b| b.1.total_cmp(&a.1));

    let mut strongest = vec![Vec::new(); empty.len()];
    for (class, _, term) in found {
        if strongest[class].len() < KEPT {
            strongest[class].push(term);
        }
    }
    strongest
}
