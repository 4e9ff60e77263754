//! Finds the labels most likely to be wrong, by the probabilities of models that never saw their rows.

use std::collections::HashMap;

use super::noise::{self, Verdict};
use super::trial::Outcome;
use super::{Error, Split};
use crate::train::Example;
use crate::train::{self, HeldOut, Progress, Recipe, Sample, label_key};

pub struct Audit {
    pub classes: Vec<String>,
    /// An estimate of the share of labels that are wrong.
    pub noise: f64,
    /// Every row, the likeliest to be mislabelled first.
    pub ranking: Vec<Verdict>,
    /// Sets of rows with equal texts and more than one label, in the corpus's order.
    pub conflicts: Vec<Vec<usize>>,
}

/// `split` is into folds.
pub fn audit(
    recipe: &Recipe,
    examples: &[Example],
    split: Split,
    progress: &Progress,
) -> Result<Audit, Error> {
    let (plan, samples) = train::prepare(recipe.clone(), examples, &[])?;
    let outcome = Outcome::of(&plan, &samples, examples, split, &progress.within("Audit"))?;
    let scored = |(HeldOut { mut scores, class, .. }, sample): (HeldOut, &Sample)| {
        // A row's own further areas are no rivals to its label.
        if let Some(second) = sample.second {
            scores[second] = f32::NEG_INFINITY;
        }
        let areas = || sample.labels.iter().map(|label| plan.classes.area_of(label));
        for other in areas().filter(|&other| other != class && areas().any(|own| own == class)) {
            scores[other] = f32::NEG_INFINITY;
        }
        (scores, class)
    };
    let rows: Vec<_> = outcome.scored.into_iter().zip(&samples).map(scored).collect();
    let (noise, mut ranking) = noise::judge(&rows);
    ranking.sort_by(|a, b| b.doubt.total_cmp(&a.doubt));
    let classes = plan.classes.areas.iter().map(|area| area.id.clone()).collect();
    Ok(Audit { classes, noise, ranking, conflicts: conflicts(&samples) })
}

/// Texts are equal if they differ only in case, accents or spacing.
fn conflicts(samples: &[Sample]) -> Vec<Vec<usize>> {
    let mut equals: HashMap<String, Vec<usize>> = HashMap::new();
    for (row, sample) in samples.iter().enumerate() {
        equals.entry(label_key(sample.text)).or_default().push(row);
    }
    let disagree =
        |rows: &Vec<usize>| rows.iter().any(|&row| samples[row].class != samples[rows[0]].class);
    let mut conflicts: Vec<_> = equals.into_values().filter(disagree).collect();
    conflicts.sort_unstable();
    conflicts
}
