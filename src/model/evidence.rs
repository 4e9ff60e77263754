//! Traces an answer back to the words that drove it.

use std::ops::Range;

use super::{LabelHead, Model, Scratch};
use crate::features::{KeyMap, Vectorizer, Workspace, key_of_id};

/// A word is evidence when it gave at least this share of what the strongest word gave.
const LEAST_SHARE: f32 = 0.2;

/// The bytes of neighbouring words that spoke for an answer, and their share of all that did.
pub type Stretch = (Range<usize>, f32);

/// What raised the score of `class` above the mean score. `text` must be the last one scored.
pub fn area_evidence(
    model: &Model,
    text: &str,
    class: usize,
    scratch: &mut Scratch,
) -> Vec<Stretch> {
    if let (Some(base), Some(found)) = (&model.base, &mut scratch.base) {
        let mean = |scores: &[f32]| scores.iter().sum::<f32>() / scores.len() as f32;
        let [all, of_base] = [&scratch.scores, &found.scores].map(|it| it[class] - mean(it));
        // The words that decided are the base's where it gave most of the lead.
        if 2.0 * of_base > all {
            return area_evidence(&base.model, text, found.ranked[0], &mut found.scratch);
        }
    }
    let (row, classes) = (scratch.workspace.row(), model.classes.areas.len());
    let mut slopes = vec![-1.0 / classes as f32; classes];
    slopes[class] += 1.0;
    let gains = model.scorer.contributions(row, &scratch.activations, slopes);
    stretches(&model.vectorizer, text, gains, &mut scratch.workspace)
}

/// What raised the score of a label. `text` must be the last one scored.
pub fn label_evidence(
    head: &LabelHead,
    vectorizer: &Vectorizer,
    text: &str,
    label: usize,
    workspace: &mut Workspace,
) -> Vec<Stretch> {
    stretches(vectorizer, text, head.contributions(workspace.row(), label).collect(), workspace)
}

/// `gains` has what each term of the last row added. The stretches come in text order.
fn stretches(
    vectorizer: &Vectorizer,
    text: &str,
    gains: Vec<f32>,
    workspace: &mut Workspace,
) -> Vec<Stretch> {
    let words = word_contributions(vectorizer, text, gains, workspace);
    let strongest = words.iter().fold(0.0, |most, (_, gain)| gain.max(most));
    let total: f32 = words.iter().map(|(_, gain)| gain.max(0.0)).sum();
    let mut stretches: Vec<Stretch> = Vec::new();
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

/// Shares out each term's gain over the words that it was read from.
fn word_contributions(
    vectorizer: &Vectorizer,
    text: &str,
    gains: Vec<f32>,
    workspace: &mut Workspace,
) -> Vec<(Range<usize>, f32)> {
    let row = workspace.row();
    // For each term, what it has still to share out, and among how many occurrences.
    let mut terms: KeyMap<(f32, u32)> =
        KeyMap::with_capacity_and_hasher(row.len(), Default::default());
    for (&(term, _), gain) in row.iter().zip(gains) {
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
