//! Reads a recipe, and the files that it names.

use std::collections::HashMap;
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};

use super::disk;
use crate::Area;
use crate::files::Cell;
use crate::text::{single_spaced, words_of};
use crate::train::{Recipe, label_key};

/// The TOML parser takes dozens of times as much memory.
const MAX_BYTES: usize = 1_000_000;

/// The files that it names are taken from its folder, and are still to be read.
pub fn read_recipe(path: &Path) -> Result<Recipe> {
    let (text, name) = (disk::read_text(path)?, path.display());
    ensure!(
        text.len() <= MAX_BYTES,
        "bad recipe: {name}: it is over the limit of 1 MB, so it is probably some other file"
    );
    let mut recipe: Recipe =
        toml::from_str(&text).map_err(|error| anyhow!("bad recipe: {name}: {error}"))?;
    for file in recipe.files_mut() {
        *file = file_name(path.with_file_name(&file));
    }
    Ok(recipe)
}

/// A path as a recipe names it.
pub fn file_name(path: impl AsRef<Path>) -> String {
    path.as_ref().display().to_string()
}

/// The recipe with the contents of the files that it names.
pub fn with_files(mut recipe: Recipe) -> Result<Recipe> {
    let Recipe { text, labels, .. } = &mut recipe;
    let lists = text.stop_word_files.iter().map(|file| disk::read_text(file.as_ref()));
    let lists = lists.collect::<Result<Vec<_>, _>>()?;
    text.further_stop_words = lists.iter().flat_map(|list| words_of(list)).collect();
    if let Some(file) = &labels.areas {
        labels.listed_areas = read_areas(file.as_ref())?;
    }
    Ok(recipe)
}

fn read_areas(path: &Path) -> Result<Vec<Area>> {
    let table = disk::read_table(path)?;
    let id = table
        .column(&["area", "id", "label", "class", "classe", "categoria"])
        .with_context(|| format!("{} has no column named area, id or label", path.display()))?;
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
