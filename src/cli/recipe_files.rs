//! Reads a recipe, and the files that it names.

use std::path::Path;

use anyhow::{Result, anyhow, ensure};

use super::disk;
use super::label_files::{add_lexicon, read_areas, read_niches};
use crate::text::words_of;
use crate::train::Recipe;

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
    if let Some(file) = &labels.niches {
        labels.listed_niches = read_niches(file.as_ref())?;
    }
    if let Some(file) = &labels.lexicon {
        add_lexicon(file.as_ref(), &mut labels.listed_niches)?;
    }
    Ok(recipe)
}
