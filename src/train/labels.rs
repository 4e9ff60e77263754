//! Decides a model's classes from a corpus's labels and an optional areas file.

use std::collections::{BTreeMap, HashMap};

use super::{Error, recipe};
use crate::model::{Area, Classes};
pub use crate::text::label_key as key;
use crate::text::single_spaced;

/// The class that rare labels are folded into.
const REST: &str = "Outros";
/// The first layer numbers its outputs in 16 bits, and a dense table of targets must fit in memory.
pub const MAX_CLASSES: usize = 2_000;

/// Finds the area or the niche that a corpus's label stands for.
pub struct LabelIndex(HashMap<String, (usize, usize)>);

impl LabelIndex {
    /// A label may be an id, an area's alias or, failing those, a name.
    pub fn new(classes: &Classes) -> Self {
        // The last of equal keys stays, so an area comes before a niche.
        let labels = || Vec::from_iter(classes.labels().enumerate()).into_iter().rev();
        let names = labels().map(|(label, (_, name))| (name, label));
        let aliases = classes.aliases.iter().map(|(alias, class)| (&**alias, *class as usize));
        let ids = labels().map(|(label, (id, _))| (id, label));
        let entry = |(spelling, label)| (key(spelling), (label, classes.area_of(label)));
        Self(names.chain(aliases).chain(ids).map(entry).collect())
    }

    pub fn label_of(&self, spelling: &str) -> Option<usize> {
        self.0.get(&key(spelling)).map(|&(label, _)| label)
    }

    /// A niche gives its area.
    pub fn class_of(&self, spelling: &str) -> Option<usize> {
        self.0.get(&key(spelling)).map(|&(_, class)| class)
    }
}

/// The classes for these labels, if a model can have so many.
pub fn classes<'a>(
    labels: impl Iterator<Item = &'a str>,
    recipe: &recipe::Labels,
) -> Result<Classes, Error> {
    let classes = gather(labels, recipe)?;
    match classes.areas.len() {
        2..=MAX_CLASSES => Ok(classes),
        found => Err(Error::ClassCount { found, most: MAX_CLASSES }),
    }
}

/// The classes for these labels: in the areas file's order, then the others by id.
pub fn gather<'a>(
    labels: impl Iterator<Item = &'a str>,
    recipe: &recipe::Labels,
) -> Result<Classes, Error> {
    let listed = Classes { areas: recipe.listed_areas.clone(), ..Classes::default() };
    let mut counted = count(labels, listed);
    let mut aliases: Vec<(String, String)> = Vec::new();
    if recipe.groups {
        let ungrouped = counted.iter().find(|(area, size)| area.group.is_empty() && *size > 0);
        if let Some((area, _)) = ungrouped {
            return Err(Error::NoGroup(area.id.clone()));
        }
        counted = merge(counted, &mut aliases, |area| Area {
            group: area.group.clone(),
            ..plain(&area.group)
        });
    }
    counted.retain(|(_, size)| *size > 0);

    let mut by_size: Vec<_> =
        counted.iter().filter(|(area, _)| key(&area.id) != key(REST)).collect();
    by_size.sort_by_key(|(_, size)| std::cmp::Reverse(*size));
    let large = by_size.iter().take_while(|(_, size)| *size >= recipe.min_class_size).count();
    let rare: Vec<Area> = by_size[large.min(recipe.keep_top.unwrap_or(large))..]
        .iter()
        .map(|(area, _)| area.clone())
        .collect();
    let named_rest = counted.iter().find(|(area, _)| key(&area.id) == key(REST));
    let rest = named_rest.map_or_else(|| plain(REST), |(area, _)| area.clone());
    counted =
        merge(
            counted,
            &mut aliases,
            |area| if rare.contains(area) { rest.clone() } else { area.clone() },
        );

    let areas: Vec<Area> = counted.into_iter().map(|(area, _)| area).collect();
    let number = |id: &str| areas.iter().position(|area| area.id == id).map(|class| class as u32);
    Ok(Classes {
        aliases: aliases
            .into_iter()
            .filter_map(|(label, id)| Some((label, number(&id)?)))
            .collect(),
        rest: number(&rest.id).filter(|_| !rare.is_empty()),
        areas,
        niches: Vec::new(),
    })
}

fn plain(label: &str) -> Area {
    Area { id: label.into(), name: label.into(), group: String::new(), sector: String::new() }
}

/// Each area with its number of rows. An unlisted label takes its commonest spelling.
fn count<'a>(labels: impl Iterator<Item = &'a str>, listed: Classes) -> Vec<(Area, usize)> {
    let mut spellings: BTreeMap<&str, usize> = BTreeMap::new();
    for label in labels {
        *spellings.entry(label).or_default() += 1;
    }
    let mut spellings: Vec<_> = spellings.into_iter().collect();
    spellings.sort_by_key(|(_, size)| std::cmp::Reverse(*size));

    let index = LabelIndex::new(&listed);
    let mut counted: Vec<_> = listed.areas.into_iter().map(|area| (area, 0)).collect();
    let mut unlisted: BTreeMap<String, (Area, usize)> = BTreeMap::new();
    for (label, size) in spellings {
        let tidy = || (plain(&single_spaced(label)), 0);
        match index.class_of(label) {
            Some(class) => counted[class].1 += size,
            None => unlisted.entry(key(label)).or_insert_with(tidy).1 += size,
        }
    }
    counted.extend(unlisted.into_values());
    counted
}

/// Sums the areas that `target` sends to the same place, and notes where their labels went.
fn merge(
    counted: Vec<(Area, usize)>,
    aliases: &mut Vec<(String, String)>,
    target: impl Fn(&Area) -> Area,
) -> Vec<(Area, usize)> {
    let mut merged: Vec<(Area, usize)> = Vec::new();
    let mut places: HashMap<String, usize> = HashMap::new();
    for (area, size) in counted {
        let target = target(&area);
        let place = *places.entry(key(&target.id)).or_insert_with(|| {
            merged.push((target, 0));
            merged.len() - 1
        });
        merged[place].1 += size;
        let id = &merged[place].0.id;
        if *id != area.id {
            aliases
                .iter_mut()
                .filter(|(_, to)| *to == area.id)
                .for_each(|(_, to)| to.clone_from(id));
            aliases.extend((area.name != area.id).then(|| (area.name, id.clone())));
            aliases.push((area.id, id.clone()));
        }
    }
    merged
}

#[cfg(test)]
mod tests {
    use super::*;

    const LABELS: [&str; 9] = [
        "Saúde",
        "SAUDE ",
        "Saúde",
        "obras  civis",
        "Obras civis",
        "Obras civis",
        "frota",
        "frota",
        "livros",
    ];

    fn ids(recipe: &recipe::Labels) -> Vec<String> {
        classes(LABELS.into_iter(), recipe).unwrap().areas.into_iter().map(|area| area.id).collect()
    }

    #[test]
    fn spellings_of_a_label_are_one_class() {
        assert_eq!(ids(&recipe::Labels::default()), ["frota", "livros", "Obras civis", "Saúde"]);
    }

    #[test]
    fn rare_classes_fold_into_the_rest() {
        let top = recipe::Labels { keep_top: Some(2), ..Default::default() };
        assert_eq!(ids(&top), ["Outros", "Obras civis", "Saúde"]);
        let classes = classes(LABELS.into_iter(), &top).unwrap();
        assert_eq!((LabelIndex::new(&classes).class_of("FROTA"), classes.rest), (Some(0), Some(0)));
        let large = recipe::Labels { min_class_size: 2, ..Default::default() };
        assert_eq!(ids(&large), ["frota", "Outros", "Obras civis", "Saúde"]);
    }
}
