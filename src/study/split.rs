//! Which rows a recipe learns from, and which it is tested on.

use super::Error;
use crate::train::Example;
use crate::train::{Sample, assign_folds, label_key};

/// Rows with equal texts stay on one side or, if `grouped`, rows with the same buyer.
#[derive(Clone, Copy)]
pub enum Split<'a> {
    /// Learn from the whole corpus, and test on these.
    File(&'a [Example]),
    /// Test on this share of each class.
    Share { test: f64, grouped: bool },
    /// Test on each of this many parts in turn.
    Folds { count: usize, grouped: bool },
}

/// What one model is fitted to, and the numbers of the rows that it then answers.
pub struct Round<'a> {
    pub trained: Vec<Sample<'a>>,
    pub tested: Vec<usize>,
}

impl<'a> Split<'a> {
    /// The examples that the tested rows' numbers refer to.
    pub fn tested(self, corpus: &'a [Example]) -> &'a [Example] {
        if let Self::File(examples) = self { examples } else { corpus }
    }

    pub(super) fn rounds<'s>(
        self,
        samples: &[Sample<'s>],
        seed: u64,
    ) -> Result<impl Iterator<Item = Round<'s>>, Error> {
        let (folds, tested) = match self {
            Self::File(examples) => {
                let mut folds = vec![0; samples.len()];
                folds.resize(samples.len() + examples.len(), 1);
                (folds, 1..2)
            }
            Self::Share { test, grouped } => {
                (folds(samples, &[1.0 - test, test], grouped, seed)?, 1..2)
            }
            Self::Folds { count, grouped } => {
                (folds(samples, &vec![1.0; count], grouped, seed)?, 0..count)
            }
        };
        let first_tested = if let Self::File(_) = self { samples.len() } else { 0 };
        Ok(tested.map(move |fold| {
            let outside = samples.iter().zip(&folds).filter(|(_, found)| **found != fold);
            let inside = (0..).zip(&folds[first_tested..]).filter(|(_, found)| **found == fold);
            Round {
                trained: outside.map(|(sample, _)| *sample).collect(),
                tested: inside.map(|(row, _)| row).collect(),
            }
        }))
    }
}

fn folds(
    samples: &[Sample],
    shares: &[f64],
    grouped: bool,
    seed: u64,
) -> Result<Vec<usize>, Error> {
    let group = |sample: &Sample| label_key(if grouped { sample.buyer } else { sample.text });
    let groups: Vec<String> = samples.iter().map(group).collect();
    let rows: Vec<_> =
        groups.iter().zip(samples).map(|(group, sample)| (group.as_str(), sample.class)).collect();
    let folds = assign_folds(&rows, shares, seed);
    if (0..shares.len()).all(|fold| folds.contains(&fold)) {
        Ok(folds)
    } else {
        let units = if grouped { "groups" } else { "different texts" };
        Err(Error::TooFew { units, parts: shares.len() })
    }
}
