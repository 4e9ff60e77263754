//! A recipe as a TOML file, and as the record in a bundle.

use std::fmt::Display;
use std::path::{Path, PathBuf};

use clap::ValueEnum;

use super::Recipe;
use crate::files;
use crate::model::Algorithm;
use crate::train::Error;

/// The TOML parser takes dozens of times as much memory.
const MAX_BYTES: usize = 1_000_000;

impl Recipe {
    /// Reads a recipe. The files that it names are taken from its folder.
    pub fn read(path: &Path) -> Result<Self, Error> {
        let bad = |why: &dyn Display| Error::Recipe(format!("{}: {why}", path.display()));
        let text = files::read_text(path)?;
        if text.len() > MAX_BYTES {
            return Err(bad(&"it is over the limit of 1 MB, so it is probably some other file"));
        }
        let mut recipe: Self = toml::from_str(&text).map_err(|error| bad(&error))?;
        let folder = path.parent().unwrap_or(path);
        for file in recipe.files_mut() {
            *file = folder.join(&file);
        }
        Ok(recipe)
    }

    /// The files that it names.
    pub fn files_mut(&mut self) -> impl Iterator<Item = &mut PathBuf> {
        self.labels.areas.iter_mut().chain(&mut self.text.stop_word_files)
    }

    /// The recipe as a bundle records it. Files keep only their names, so that a published bundle
    /// shows nothing of its author's folders.
    pub fn to_record(&self) -> String {
        let mut recipe = self.clone();
        for file in recipe.files_mut() {
            *file = file.file_name().unwrap_or_default().to_string_lossy().into_owned().into();
        }
        let text = toml::to_string(&recipe).expect("a checked recipe is valid TOML");
        // The networks' tables always stay, as the teacher reads them.
        let idle = |table: &str| {
            let learner = table.strip_prefix('[').and_then(|table| table.split(']').next());
            let learner = learner.and_then(|name| Algorithm::from_str(name, false).ok());
            learner.is_some_and(|learner| !learner.is_network() && learner != self.algorithm)
        };
        text.split_inclusive("\n\n").filter(|table| !idle(table)).collect()
    }
}
