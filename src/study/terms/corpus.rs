//! The terms that a recipe gives a corpus, labelled or not, without training on them.

use crate::features::Vectorizer;
use crate::train::labels::{self, LabelIndex};
use crate::train::matrix::Matrix;
use crate::train::selection::{self, Selection};
use crate::train::{self, Error, Example, Plan, Recipe, Sample, recipe};

pub struct CorpusTerms<'a> {
    pub texts: Vec<&'a str>,
    /// The classes' ids. Empty if no text has a label.
    pub classes: Vec<String>,
    /// Each text's class, if it has one.
    pub labels: Vec<Option<usize>>,
    /// Knows the terms as they are before the Luhn cuts and chi-square.
    pub vectorizer: Vectorizer,
    /// How often each of those terms occurs in each text.
    pub counts: Matrix,
    pub selection: Selection,
}

impl<'a> CorpusTerms<'a> {
    pub fn new(recipe: &Recipe, examples: &'a [Example]) -> Result<Self, Error> {
        recipe.check()?;
        let given = || examples.iter().map(|example| example.label.as_str());
        let classes = labels::gather(given().filter(|label| !label.is_empty()), &recipe.labels)?;
        let index = LabelIndex::new(&classes);
        let labels: Vec<_> = given().map(|label| index.class_of(label)).collect();
        let ids: Vec<String> = classes.areas.iter().map(|area| area.id.clone()).collect();
        if recipe.features.chi_square.is_some() && ids.len() < 2 {
            return Err(Error::Recipe("chi-square needs labels of two classes or more".into()));
        }

        let texts: Vec<&str> = examples.iter().map(|example| example.text.as_str()).collect();
        let has_all_labels =
            (2..=labels::MAX_CLASSES).contains(&ids.len()) && labels.iter().all(Option::is_some);
        let features = recipe::Features {
            chi_square: None,
            learn_boilerplate: recipe.features.learn_boilerplate && has_all_labels,
            ..recipe.features.clone().without_cuts()
        };
        let samples = if has_all_labels {
            train::samples(examples, &classes, recipe)?
        } else {
            texts.iter().map(|text| Sample::unlabelled(text)).collect()
        };
        let plan = Plan::new(Recipe { features, ..recipe.clone() }, classes, &samples, &[])?;
        let vectorizer = plan.vectorizer(&samples, &texts)?;
        let counts = selection::count(&vectorizer, &texts);
        let selection = Selection::new(&counts, &labels, &recipe.features);
        if !selection.kept.contains(&true) {
            return Err(Error::NoTerms);
        }
        Ok(Self { texts, classes: ids, labels, vectorizer, counts, selection })
    }

    /// The selected terms, and each text's weights for them, by rising term and without zeros.
    pub fn weigh(&self) -> (Vec<String>, Vec<Vec<(u32, f32)>>) {
        let vectorizer = self.selection.narrow(&self.vectorizer);
        let tidy = |row: &[(u32, f32)]| {
            let mut row: Vec<_> = row.iter().copied().filter(|entry| entry.1 != 0.0).collect();
            row.sort_unstable_by_key(|entry| entry.0);
            row
        };
        let rows = Matrix::vectorize(&vectorizer, &self.texts).rows().map(tidy).collect();
        (vectorizer.vocabulary().iter().map(|(term, _)| term.to_owned()).collect(), rows)
    }
}
