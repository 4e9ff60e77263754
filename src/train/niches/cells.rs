//! Parts a cell into its labels, however the corpus joins them.

use std::collections::{BTreeSet, HashMap, HashSet};

use crate::model::Area;
use crate::train::recipe::ListedNiche;
use crate::train::{Example, label_key};

/// These always part labels. Brackets and quotes are those of a list in JSON.
const SEPARATORS: [char; 6] = [';', '|', '\n', '[', ']', '"'];
/// These may as well stand inside a label: "Carnes, aves e pescados".
const DOUBTFUL: [char; 2] = [',', ' '];

/// Fills each example's `niches` from its cell. A `label` that lists niches, or is that same cell,
/// gives way to the area of its first.
pub fn split_cells(examples: &mut [Example], areas: &[Area], niches: &[ListedNiche]) {
    let area_of: HashMap<String, &str> = niches
        .iter()
        .flat_map(|niche| [&niche.name, &niche.id].map(|name| (label_key(name), &*niche.area)))
        .collect();
    let spellings = areas.iter().flat_map(|area| [&area.id, &area.name]);
    let area_keys: HashSet<String> = spellings.map(|name| label_key(name)).collect();
    let listed = area_of.keys().chain(&area_keys).cloned().collect();

    let labels = examples.iter().map(|example| &*example.label).filter(|_| !niches.is_empty());
    let mut labels = split_all(labels, &listed);
    labels.retain(|label, parts| {
        !area_keys.contains(&label_key(label))
            && parts.iter().all(|part| listed.contains(&label_key(part)))
    });
    let cells = split_all(examples.iter().filter_map(|row| row.niches_cell.as_deref()), &listed);
    for example in examples {
        let cell = example.niches_cell.as_ref();
        example.niches = cell.map(|cell| cells[cell].clone());
        let own = example.niches.as_ref().filter(|_| cell == Some(&example.label));
        let Some(parts @ [first, ..]) = own.or(labels.get(&example.label)).map(Vec::as_slice)
        else {
            continue;
        };
        example.label = area_of.get(&label_key(first)).map_or(&**first, |area| area).to_owned();
        if example.niches.as_ref().is_none_or(Vec::is_empty) {
            example.niches = Some(parts.to_vec());
        }
    }
}

/// The labels of each distinct cell. A comma or a space parts labels if most of what it would cut
/// out is a label elsewhere. A listed label is never cut.
fn split_all<'a>(
    cells: impl Iterator<Item = &'a str>,
    listed: &HashSet<String>,
) -> HashMap<String, Vec<String>> {
    let cells: BTreeSet<&str> = cells.collect();
    let mut labels: Vec<Vec<&str>> =
        cells.iter().map(|cell| parts(cell, &SEPARATORS).collect()).collect();
    for separator in DOUBTFUL {
        let is_open =
            |label: &str| label.contains(separator) && !listed.contains(&label_key(label));
        let (open, whole): (BTreeSet<&str>, BTreeSet<&str>) =
            labels.iter().flatten().partition(|label| is_open(label));
        let whole: HashSet<String> = whole.into_iter().map(label_key).collect();
        let separator = [separator];
        let cut: Vec<_> =
            open.iter().flat_map(|label| parts(label, &separator).map(label_key)).collect();
        let known =
            cut.iter().filter(|&part| whole.contains(part) || listed.contains(part)).count();
        if 2 * known > cut.len() {
            for labels in &mut labels {
                let cut = |&label: &&'a str| {
                    parts(label, if open.contains(label) { &separator } else { &[] })
                };
                *labels = labels.iter().flat_map(cut).collect();
            }
        }
    }
    let owned = |labels: Vec<&str>| labels.into_iter().map(str::to_owned).collect();
    cells.into_iter().map(str::to_owned).zip(labels.into_iter().map(owned)).collect()
}

fn parts<'a>(text: &'a str, separators: &[char]) -> impl Iterator<Item = &'a str> {
    let is_padding = |c: char| c.is_whitespace() || matches!(c, ',' | '\'');
    text.split(separators)
        .map(move |part| part.trim_matches(is_padding))
        .filter(|part| !part.is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn listed() -> Vec<ListedNiche> {
        let niche = |[id, name, area]: [&str; 3]| ListedNiche {
            id: id.into(),
            name: name.into(),
            area: area.into(),
            ..ListedNiche::default()
        };
        [["carnes", "Carnes, aves e pescados", "comida"], ["pneus", "Pneus", "frota"]]
            .map(niche)
            .into()
    }

    /// The labels of the last cell.
    fn split(cells: &[&str], niches: &[ListedNiche]) -> Vec<String> {
        let row = |cell: &&str| Example { niches_cell: Some((*cell).into()), ..Example::default() };
        let mut examples: Vec<_> = cells.iter().map(row).collect();
        split_cells(&mut examples, &[], niches);
        examples.pop().unwrap().niches.unwrap()
    }

    #[test]
    fn every_usual_separator_parts_labels() {
        for cell in [
            "pneus óleo",
            "pneus, óleo",
            "pneus;óleo",
            "pneus | óleo",
            r#"["pneus", "óleo"]"#,
            "['pneus', 'óleo']",
        ] {
            assert_eq!(split(&["Pneus", "oleo", cell], &[]), ["pneus", "óleo"], "{cell}");
        }
    }

    #[test]
    fn a_label_may_hold_spaces_and_commas() {
        assert_eq!(
            split(&["pneus", "pneus e câmaras; óleo diesel"], &[]),
            ["pneus e câmaras", "óleo diesel"]
        );
        let cells = ["pneus, carnes", "Carnes, aves e pescados"];
        assert_eq!(split(&cells, &listed()), [cells[1]]);
    }

    #[test]
    fn a_label_of_niches_gives_the_area_of_the_first() {
        let mut rows = ["pneus carnes", "obras"]
            .map(|label| Example { label: label.into(), ..Example::default() });
        split_cells(&mut rows, &[], &listed());
        assert_eq!(
            (&*rows[0].label, rows[0].niches.clone().unwrap()),
            ("frota", vec!["pneus".into(), "carnes".into()])
        );
        assert_eq!((&*rows[1].label, &rows[1].niches), ("obras", &None));
    }
}
