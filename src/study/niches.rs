//! Scores a classifier's niches, as the suppliers in them would see it.

use std::collections::BTreeMap;

use serde::Serialize;

use super::metrics::{Scores, calibration_error, share};
use crate::model::Classes;
use crate::train::{Example, LabelIndex, label_key};
use crate::verdict::Verdict;

/// Of niches proper: an area in general is none.
#[derive(Serialize)]
pub struct NicheReport {
    pub micro: Scores,
    pub macro_f1: f64,
    /// Every niche that was a label or an answer.
    pub classes: BTreeMap<String, Scores>,
    /// Of the niches named.
    pub calibration_error: f64,
    /// With a profile for each niche, the share of its notices that are `yes` or `maybe`.
    pub shown: f64,
    /// For each of those, the notices of others shown, but for general purchases in its area.
    pub others_for_each: f64,
    /// The share of `also` that any of the row's labels bears out.
    pub further_areas: f64,
}

impl NicheReport {
    /// None unless both the model and the corpus have niches.
    pub fn new(classes: &Classes, examples: &[Example], verdicts: &[Verdict]) -> Option<Self> {
        let index = LabelIndex::new(classes);
        // For each niche: the rows that are right, answered and labelled.
        let mut counts: BTreeMap<String, [usize; 3]> = BTreeMap::new();
        let (mut guesses, mut shown, mut others, mut further) = (Vec::new(), 0, 0, [0, 0]);
        for (example, verdict) in examples.iter().zip(verdicts) {
            let Some(names) = &example.niches else { continue };
            let mut labels: Vec<_> = names.iter().filter_map(|name| index.label_of(name)).collect();
            labels.sort_unstable();
            labels.dedup();
            let unknown = names
                .iter()
                .filter(|name| index.label_of(name).is_none())
                .map(|name| label_key(name));
            let known = labels.iter().filter_map(|&label| Some(classes.niche(label)?.id.clone()));
            known.chain(unknown).for_each(|niche| counts.entry(niche).or_default()[2] += 1);
            for named in &verdict.niches {
                let right = labels.contains(&named.label);
                let count = counts.entry(classes.id_of(named.label).to_owned()).or_default();
                (count[0], count[1]) = (count[0] + usize::from(right), count[1] + 1);
                guesses.push((named.probability, right));
            }
            for &(label, _) in
                verdict.interest.iter().filter(|(label, _)| classes.niche(*label).is_some())
            {
                shown += usize::from(labels.contains(&label));
                others += usize::from(
                    !labels.contains(&label) && !labels.contains(&classes.area_of(label)),
                );
            }
            let bought: Vec<_> = names
                .iter()
                .chain([&example.label, &example.second])
                .map(|name| index.class_of(name))
                .collect();
            further[0] +=
                verdict.also.iter().filter(|&&class| bought.contains(&Some(class))).count();
            further[1] += verdict.also.len();
        }
        let scores =
            |[right, answered, support]: [usize; 3]| Scores::from_counts(right, answered, support);
        let micro = scores([0, 1, 2].map(|at| counts.values().map(|count| count[at]).sum()));
        let by_niche: BTreeMap<_, _> =
            counts.into_iter().map(|(niche, count)| (niche, scores(count))).collect();
        (micro.support > 0 && !classes.niches.is_empty()).then(|| Self {
            macro_f1: by_niche.values().map(|scores| scores.f1).sum::<f64>()
                / by_niche.len() as f64,
            classes: by_niche,
            calibration_error: calibration_error(guesses.into_iter()),
            shown: share(shown, micro.support),
            others_for_each: share(others, shown),
            further_areas: share(further[0], further[1]),
            micro,
        })
    }

    /// A table: the header, a row for each niche, and their micro average.
    pub fn rows(&self) -> impl Iterator<Item = [String; 5]> {
        self.table(self.classes.iter().collect())
    }

    /// The same, from the lowest F1 up.
    pub fn weakest_first(&self) -> impl Iterator<Item = [String; 5]> {
        let mut niches = Vec::from_iter(&self.classes);
        niches.sort_by(|a, b| a.1.f1.total_cmp(&b.1.f1).then(b.1.support.cmp(&a.1.support)));
        self.table(niches)
    }

    fn table<'a>(
        &'a self,
        niches: Vec<(&'a String, &'a Scores)>,
    ) -> impl Iterator<Item = [String; 5]> {
        let rows = niches.into_iter().map(|(niche, scores)| scores.row(niche));
        [Scores::header("Niche")].into_iter().chain(rows).chain([self.micro.row("Micro average")])
    }
}
