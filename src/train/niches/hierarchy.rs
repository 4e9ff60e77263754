//! Decides a model's niches, and the area that each lies in.

use std::collections::{BTreeMap, HashMap, HashSet};

use crate::model::{Classes, Niche};
use crate::text::single_spaced;
use crate::train::labels::MAX_CLASSES;
use crate::train::recipe::{self, ListedNiche};
use crate::train::{Error, Example, LabelIndex, Recipe, Sample, label_key};

/// The listed niches that have rows or terms, and then the corpus's others, each in the class where
/// it most often stands. `classes` has no niches yet.
pub fn niches(
    examples: &[Example],
    classes: &Classes,
    recipe: &recipe::Labels,
) -> Result<Vec<Niche>, Error> {
    let mut pairs: BTreeMap<(&str, &str), usize> = BTreeMap::new();
    for example in examples {
        for (place, niche) in example.niches.iter().flatten().enumerate() {
            // A row's first niche says most of its area.
            *pairs.entry((niche, &example.label)).or_default() += if place == 0 { 4 } else { 1 };
        }
    }
    let index = LabelIndex::new(classes);
    let mut found: BTreeMap<String, (&str, Vec<usize>)> = BTreeMap::new();
    for ((niche, label), count) in pairs {
        let entry = found.entry(label_key(niche));
        let (_, votes) = entry.or_insert_with(|| (niche, vec![0; classes.areas.len()]));
        votes[index.class_of(label).ok_or_else(|| Error::UnknownLabel(label.into()))?] += count;
    }

    let niche = |id: &str, name: &str, class: usize, search: &[String]| Niche {
        id: single_spaced(id),
        name: single_spaced(name),
        area: classes.areas[class].id.clone(),
        class,
        search: search.join(";"),
    };
    let (mut niches, mut seen) = (Vec::new(), HashSet::new());
    let area_ids: HashSet<_> = classes.areas.iter().map(|area| label_key(&area.id)).collect();
    for ListedNiche { id, name, area, search, terms } in &recipe.listed_niches {
        let has_rows = [id, name].map(|spelling| found.remove(&label_key(spelling)).is_some());
        let is_new = !area_ids.contains(&label_key(id)) && seen.insert(label_key(id));
        let is_taught = has_rows.contains(&true) || !terms.is_empty();
        if let Some(class) = index.class_of(area).filter(|_| is_new && is_taught) {
            niches.push(niche(id, name, class, search));
        }
    }
    let listed_areas =
        LabelIndex::new(&Classes { areas: recipe.listed_areas.clone(), ..Classes::default() });
    for (id, votes) in found.into_values() {
        if index.class_of(id).or(listed_areas.class_of(id)).is_none() {
            let class = (0..votes.len()).rev().max_by_key(|&class| votes[class]);
            niches.extend(class.map(|class| niche(id, id, class, &[])));
        }
    }
    niches.sort_by_key(|niche| niche.class);
    match niches.len() {
        ..=MAX_CLASSES => Ok(niches),
        found => Err(Error::NicheCount { found, most: MAX_CLASSES }),
    }
}

/// A model's niches, as a niches file would list them.
pub fn listed_in(classes: &Classes) -> Vec<ListedNiche> {
    let listed = |Niche { id, name, area, .. }: &Niche| ListedNiche {
        id: id.clone(),
        name: name.clone(),
        area: area.clone(),
        ..ListedNiche::default()
    };
    classes.niches.iter().map(listed).collect()
}

/// A row for each term of the lexicon, with every niche that lists it.
pub fn lexicon_samples<'a>(recipe: &'a Recipe, classes: &Classes) -> Vec<Sample<'a>> {
    let index = LabelIndex::new(classes);
    let (mut samples, mut places) = (Vec::new(), HashMap::new());
    for niche in &recipe.labels.listed_niches {
        let Some(label) = index.label_of(&niche.id) else { continue };
        for text in niche.terms.iter().chain(&niche.search) {
            let place = *places.entry(label_key(text)).or_insert(samples.len());
            if place == samples.len() {
                let (class, weight) = (classes.area_of(label), recipe.niches.lexicon_weight as f32);
                samples.push(Sample { class, weight, typical: false, ..Sample::unlabelled(text) });
            }
            samples[place].labels.insert(label);
        }
    }
    samples
}
