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
    /// Its niches as one cell, if its file has any.
    pub niches_cell: Option<String>,
    /// The same one by one: see `niches::split_cells`. An area among them is that area in general.
    pub niches: Option<Vec<String>>,
    pub buyer: String,
    pub source: String,
}

/// A row's labels, held inline. Those past the most that it holds are refused where they are read.
#[derive(Clone, Copy, Default)]
pub struct LabelSet {
    count: u16,
    labels: [u16; Self::MOST],
}

impl LabelSet {
    pub const MOST: usize = 31;

    pub fn insert(&mut self, label: usize) {
        if !self.contains(label) && self.len() < Self::MOST {
            self.labels[self.len()] = label as u16;
            self.count += 1;
        }
    }

    pub fn len(&self) -> usize {
        self.count.into()
    }

    pub fn contains(&self, label: usize) -> bool {
        self.iter().any(|own| own == label)
    }

    pub fn iter(&self) -> impl Iterator<Item = usize> {
        self.labels[..self.len()].iter().map(|&label| label.into())
    }
}

#[derive(Clone, Copy)]
pub struct Sample<'a> {
    pub text: &'a str,
    pub class: usize,
    pub second: Option<usize>,
    /// Empty if they are unknown.
    pub labels: LabelSet,
    pub weight: f32,
    /// Rows that share it are held out together: the buyer, or else the text itself.
    pub buyer: &'a str,
    /// Whether it resembles real traffic, and so may calibrate the model.
    pub typical: bool,
}

impl<'a> Sample<'a> {
    /// Whether any of its labels lies in this area.
    pub fn buys(&self, classes: &Classes, class: usize) -> bool {
        let areas = self.labels.iter().map(|label| classes.area_of(label));
        areas.chain([self.class]).chain(self.second).any(|area| area == class)
    }

    /// Stands in where only the text is read.
    pub fn unlabelled(text: &'a str) -> Self {
        Self {
            text,
            class: 0,
            second: None,
            labels: LabelSet::default(),
            weight: 1.0,
            buyer: text,
            typical: true,
        }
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
    let has_niches = examples.iter().any(|example| example.niches.is_some());
    let sample = |example: &'a Example| {
        let Example { second, buyer, source, .. } = example;
        let class = index
            .class_of(&example.label)
            .ok_or_else(|| Error::UnknownLabel(example.label.clone()))?;
        let second = index.class_of(second).filter(|&second| second != class);
        let mut labels = LabelSet::default();
        match example.niches.as_deref() {
            Some(niches) if niches.len() > LabelSet::MOST => return Err(Error::TooManyNiches),
            Some(niches @ [_, ..]) => niches
                .iter()
                .filter_map(|niche| index.label_of(niche))
                .for_each(|label| labels.insert(label)),
            // A file without niches, beside one with them, may well buy some.
            None if has_niches => {}
            _ => [class].into_iter().chain(second).for_each(|label| labels.insert(label)),
        }
        let source = key(source);
        Ok(Sample {
            text: &example.text,
            class,
            second,
            labels,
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
