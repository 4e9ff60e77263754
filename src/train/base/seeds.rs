//! Fills a category with one of the base's niches, as the page lets its user do.

use super::SEED_SOURCE;
use crate::model::Model;
use crate::train::Example;

/// Rows that stand for one of the base's niches in a category: its name and its search words.
pub fn seeds(base: &Model, niche: &str, category: &str) -> Vec<Example> {
    let niches = base.classes.niches.iter().filter(|known| known.id == niche);
    let texts = niches.flat_map(|niche| niche.search.split(';').chain([&*niche.name]));
    let example = |text: &str| Example {
        text: text.into(),
        label: category.into(),
        source: SEED_SOURCE.into(),
        ..Example::default()
    };
    texts.filter(|text| !text.is_empty()).map(example).collect()
}
