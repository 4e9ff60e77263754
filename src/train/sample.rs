//! A corpus's rows with their labels turned into classes.

use super::labels::{LabelIndex, key};
use super::{Error, Recipe};
use crate::model::Classes;

/// A row of a corpus, as its file spells it. What the file does not give is empty.
#[derive(Clone, Debug, Default)]
pub struct Example {
    pub text: String,
    pub label: String,
    /// A second area bought in the same notice.
    pub second: String,
    pub buyer: String,
    pub source: String,
}

#[derive(Clone, Copy)]
pub struct Sample<'a> {
    pub text: &'a str,
    pub class: usize,
    pub second: Option<usize>,
    pub weight: f32,
    /// Rows that share it are held out together: the buyer, or else the text itself.
    pub buyer: &'a str,
    /// Whether it resembles real traffic, and so may calibrate the model.
    pub typical: bool,
}

impl<'a> Sample<'a> {
    /// Stands in where only the text is read.
    pub fn unlabelled(text: &'a str) -> Self {
        Self { text, class: 0, second: None, weight: 1.0, buyer: text, typical: true }
    }
}

pub fn samples<'a>(
    examples: &'a [Example],
    classes: &Classes,
    recipe: &Recipe,
) -> Result<Vec<Sample<'a>>, Error> {
    let index = LabelIndex::new(classes);
    let weights: Vec<_> =
        recipe.rows.weights.iter().map(|(source, weight)| (key(source), *weight as f32)).collect();
    let typical: Vec<_> = recipe.calibration.sources.iter().map(|source| key(source)).collect();
    let sample = |example: &'a Example| {
        let Example { second, buyer, source, .. } = example;
        let class = index
            .class_of(&example.label)
            .ok_or_else(|| Error::UnknownLabel(example.label.clone()))?;
        let source = key(source);
        Ok(Sample {
            text: &example.text,
            class,
            second: index.class_of(second).filter(|&second| second != class),
            weight: weights
                .iter()
                .find(|(name, _)| *name == source)
                .map_or(1.0, |(_, weight)| *weight),
            buyer: if buyer.is_empty() { example.text.trim() } else { buyer },
            typical: typical.is_empty() || typical.contains(&source),
        })
    };
    examples.iter().map(sample).collect()
}
