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
    activations: &mut Activations,
) -> Vec<(Range<usize>, f32)> {
    model.scorer.score(model.vectorizer.vectorize(text, workspace).row, activations);
    let words = word_contributions(model, text, class, workspace, activations);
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

/// What each word adds to the lead of `class` over the mean score: each term's weight times its
/// slope, shared out over the words it was read from. `text` must be the last one scored.
fn word_contributions(
    model: &Model,
    text: &str,
    class: usize,
    workspace: &mut Workspace,
    activations: &Activations,
) -> Vec<(Range<usize>, f32)> {
    let Model { vectorizer, scorer, .. } = model;
    let (row, classes) = (workspace.row(), model.classes.areas.len());
    let mut slopes = vec![-1.0 / classes as f32; classes];
    slopes[class] += 1.0;

    // For each term, what it has still to share out, and among how many occurrences.
    let mut terms: KeyMap<(f32, u32)> =
        KeyMap::with_capacity_and_hasher(row.len(), Default::default());
    for (&(term, _), gain) in row.iter().zip(scorer.contributions(row, activations, slopes)) {
        terms.insert(key_of_id(term), (gain, u32::from(!vectorizer.counts_repeats())));
    }
    if vectorizer.counts_repeats() {
        vectorizer.locate(text, workspace, &mut |found| {
            terms.entry(key_of_id(found.term.id)).or_default().1 += 1
        });
    }
    let mut words: Vec<(Range<usize>, f32)> = Vec::new();
    vectorizer.locate(text, workspace, &mut |found| {
        let Some((left, occurrences @ 1..)) = terms.get_mut(&key_of_id(found.term.id)) else {
            return;
        };
        let gain = *left / *occurrences as f32;
        (*left, *occurrences) = (*left - gain, *occurrences - 1);
        let share = gain / found.spans().len() as f32;
        for span in found.spans() {
            // Words come in order, so this one is among the last few.
            let before = words.iter().rposition(|(word, _)| word.start <= span.start);
            match before {
                Some(at) if words[at].0 == span => words[at].1 += share,
                _ => words.insert(before.map_or(0, |at| at + 1), (span, share)),
            }
        }
    });
    words
}
