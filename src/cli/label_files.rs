//! Reads the tables that describe a corpus's labels: its areas, its niches and their lexicon.

use std::collections::HashMap;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::disk;
use crate::Area;
use crate::files::{Cell, Table};
use crate::text::single_spaced;
use crate::train::label_key;
use crate::train::recipe::ListedNiche;

const NICHE: &[&str] = &["niche", "nicho", "ramo", "id", "label"];

pub fn read_areas(path: &Path) -> Result<Vec<Area>> {
    let table = disk::read_table(path)?;
    let id = required(&table, &["area", "id", "label", "class", "classe", "categoria"], path)?;
    let [name, group, sector] = [["name", "nome"], ["group", "grupo"], ["sector", "setor"]]
        .map(|names| table.column(&names));
    let [mut groups, mut sectors] = [HashMap::new(), HashMap::new()];
    let first_spelling = |seen: &mut HashMap<String, String>, heading: String| {
        seen.entry(label_key(&heading)).or_insert(heading).clone()
    };
    let area = |row: &Vec<Cell>| {
        let cell = |column: Option<usize>| single_spaced(column.map_or("", |column| &row[column]));
        let (id, name) = (cell(Some(id)), cell(name));
        Area {
            name: if name.is_empty() { id.clone() } else { name },
            id,
            group: first_spelling(&mut groups, cell(group)),
            sector: first_spelling(&mut sectors, cell(sector)),
        }
    };
    Ok(table.rows.iter().map(area).filter(|area| !area.id.is_empty()).collect())
}

pub fn read_niches(path: &Path) -> Result<Vec<ListedNiche>> {
    let table = disk::read_table(path)?;
    let id = required(&table, NICHE, path)?;
    let area = required(&table, &["area", "class", "parent", "classe", "categoria"], path)?;
    let name = table.column(&["name", "nome"]).unwrap_or(id);
    let (mut niches, mut areas) = (Vec::new(), HashMap::new());
    for row in table.rows.iter().filter(|row| !row[id].trim().is_empty()) {
        let [id, name, area] = [id, name, area].map(|column| single_spaced(&row[column]));
        ensure!(!area.is_empty(), "{}: the niche {id:?} has no area", path.display());
        let first = areas.entry(label_key(&id)).or_insert_with(|| label_key(&area));
        ensure!(*first == label_key(&area), "{}: the niche {id:?} is in two areas", path.display());
        let name = if name.is_empty() { id.clone() } else { name };
        niches.push(ListedNiche { id, name, area, ..ListedNiche::default() });
    }
    Ok(niches)
}

/// A row for anything but a listed niche gives terms of that area in general.
pub fn add_lexicon(path: &Path, niches: &mut Vec<ListedNiche>) -> Result<()> {
    let table = disk::read_table(path)?;
    let id = required(&table, NICHE, path)?;
    let lists = [["search", "busca"], ["terms", "termos"]].map(|names| table.column(&names));
    ensure!(lists != [None, None], "{} has no column named search or terms", path.display());
    let mut places: HashMap<_, _> =
        niches.iter().map(|niche| label_key(&niche.id)).zip(0..).collect();
    for row in &table.rows {
        let place = *places.entry(label_key(&row[id])).or_insert_with(|| {
            let [id, name, area] = [(); 3].map(|()| single_spaced(&row[id]));
            niches.push(ListedNiche { id, name, area, ..ListedNiche::default() });
            niches.len() - 1
        });
        let [search, terms] = lists.map(|column| {
            let phrases = column.map_or("", |column| &row[column]).split([';', '|', '\n']);
            phrases.map(single_spaced).filter(|phrase| !phrase.is_empty())
        });
        niches[place].search.extend(search);
        niches[place].terms.extend(terms);
    }
    Ok(())
}

fn required(table: &Table, names: &[&str], path: &Path) -> Result<usize> {
    let missing = || format!("{} has no column named {}", path.display(), names[..3].join(" or "));
    table.column(names).with_context(missing)
}
