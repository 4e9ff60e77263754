//! Traces an answer back to the words that drove it.

use std::ops::Range;

use super::{Activations, Model};
use crate::features::{KeyMap, Workspace, key_of_id};

/// A word is evidence when it gave at least this share of what the strongest word gave.
const LEAST_SHARE: f32 = 0.2;

/// The stretches of `text` that raised the score of `class` above the mean score, in text order,
/// each with its share of all that did so. Neighbouring words make one stretch.
pub fn stretches(
    model: &Model,
    text: &str,
    class: usize,
    workspace: &mut Workspace,
) -> Vec<(Range<usize>, f32)> {
    let words = word_contributions(model, text, class, None, workspace);
    let strongest = words.iter().fold(0.0, |most, (_, gain)| gain.max(most));
    let total: f32 = words.iter().map(|(_, gain)| gain.max(0.0)).sum();
    let mut stretches: Vec<(Range<usize>, f32)> = Vec::new();
    for (span, gain) in words {
        if gain <= LEAST_SHARE * strongest {
            continue;
        }
        match stretches.last_mut() {
            Some((last, share)) if text[last.end..span.start].trim().is_empty() => {
                last.end = span.end;
                *share += gain / total;
            }
            _ => stretches.push((span, gain / total)),
        }
    }
    stretches
}

/// What each word adds to the lead of `class` over `rival`, or else over the mean score: each
/// term's weight times its slope, shared out over the words it was read from.
pub fn word_contributions(
    model: &Model,
    text: &str,
    class: usize,
    rival: Option<usize>,
    workspace: &mut Workspace,
) -> Vec<(Range<usize>, f32)> {
    let Model { vectorizer, network, .. } = model;
    let mut activations = Activations::default();
    let row = vectorizer.vectorize(text, workspace).row;
    let classes = network.score(row, &mut activations).len();
    let mut slopes = vec![if rival.is_some() { 0.0 } else { -1.0 / classes as f32 }; classes];
    slopes[class] += 1.0;
    if let Some(rival) = rival {
        slopes[rival] = -1.0;
    }
    let slopes = activations.back_to_first(&network.dense, slopes);

    // For each term, what it has still to share out, and among how many occurrences.
    let mut terms: KeyMap<(f32, u32)> =
        KeyMap::with_capacity_and_hasher(row.len(), Default::default());
    for &(term, weight) in row {
        let gain = weight * network.first.slope_of(term as usize, &slopes);
        terms.insert(key_of_id(term), (gain, u32::from(!vectorizer.counts_repeats())));
    }
    if vectorizer.counts_repeats() {
        vectorizer.locate(text, workspace, &mut |found| {
            terms.entry(key_of_id(found.term)).or_default().1 += 1
        });
    }
    let mut words: Vec<(Range<usize>, f32)> = Vec::new();
    vectorizer.locate(text, workspace, &mut |found| {
        let Some((left, occurrences @ 1..)) = terms.get_mut(&key_of_id(found.term)) else { return };
        let gain = *left / *occurrences as f32;
        (*left, *occurrences) = (*left - gain, *occurrences - 1);
        let share = gain / found.spans().len() as f32;
        for span in found.spans() {
            match words.binary_search_by_key(&span.start, |(word, _)| word.start) {
                Ok(at) => words[at].1 += share,
                Err(at) => words.insert(at, (span, share)),
            }
        }
    });
    words
}
