//! The flags that make a recipe, and the saving of one.

use std::path::{Component, Path, PathBuf};

use anyhow::{Result, ensure};

use super::recipe_files::{file_name, read_recipe, with_files};
use super::save::write_text;
use crate::model::Algorithm;
use crate::train::Recipe;

/// A recipe, and the flags that override it.
#[derive(clap::Args)]
pub struct RecipeArgs {
    /// A TOML file of settings, which the flags below override
    #[arg(long, value_name = "FILE")]
    recipe: Option<PathBuf>,
    /// The learner [default: svm]
    #[arg(long)]
    algorithm: Option<Algorithm>,
    #[command(flatten)]
    overrides: Overrides,
}

impl RecipeArgs {
    pub fn has_file(&self) -> bool {
        self.recipe.is_some()
    }

    pub fn recipe(&self) -> Result<Recipe> {
        let recipe = self.overrides.recipe(self.recipe.as_deref(), self.algorithm)?;
        self.overrides.check_used([&recipe])?;
        Ok(recipe)
    }
}

#[derive(clap::Args)]
pub struct Overrides {
    /// The widths of the MLP's hidden layers [default: 128]
    #[arg(long, value_name = "WIDTHS", value_delimiter = ',')]
    hidden: Option<Vec<usize>>,
    /// A table with each label's name, group and sector
    #[arg(long, value_name = "FILE")]
    areas: Option<PathBuf>,
    /// A table with each niche's area and name
    #[arg(long, value_name = "FILE")]
    niches: Option<PathBuf>,
    /// A table with each niche's search words and trade terms
    #[arg(long, value_name = "FILE")]
    lexicon: Option<PathBuf>,
    /// Learn the areas' groups instead of the areas
    #[arg(long)]
    groups: bool,
    /// Keep the N largest classes, and fold the others into "Outros"
    #[arg(long, value_name = "N")]
    keep_top: Option<usize>,
    /// Fold classes with fewer rows into "Outros"
    #[arg(long, value_name = "N")]
    min_class_size: Option<usize>,
    /// A list of further stop words; may be repeated
    #[arg(long, value_name = "FILE")]
    stop_words: Vec<PathBuf>,
    /// Prune the model until it weighs this many KB gzipped
    #[arg(long, value_name = "KB")]
    max_kb: Option<usize>,
    /// The same seed gives the same result [default: 1]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

impl Overrides {
    /// The recipe in `file`, or else the default one, as the flags change it.
    pub fn recipe(&self, file: Option<&Path>, learner: Option<Algorithm>) -> Result<Recipe> {
        let mut recipe = file.map(read_recipe).transpose()?.unwrap_or_default();
        let Recipe { algorithm, seed, text, labels, mlp, size, .. } = &mut recipe;
        *algorithm = learner.unwrap_or(*algorithm);
        *seed = self.seed.unwrap_or(*seed);
        if let Some(hidden) = &self.hidden {
            mlp.hidden.clone_from(hidden);
        }
        text.stop_word_files.extend(self.stop_words.iter().map(file_name));
        labels.areas = self.areas.as_ref().map(file_name).or(labels.areas.take());
        labels.niches = self.niches.as_ref().map(file_name).or(labels.niches.take());
        labels.lexicon = self.lexicon.as_ref().map(file_name).or(labels.lexicon.take());
        labels.groups |= self.groups;
        labels.keep_top = self.keep_top.or(labels.keep_top);
        labels.min_class_size = self.min_class_size.unwrap_or(labels.min_class_size);
        size.max_kb = self.max_kb.or(size.max_kb);
        with_files(recipe)
    }

    /// Refuses a flag that none of the recipes' learners would heed.
    pub fn check_used<'a>(&self, recipes: impl IntoIterator<Item = &'a Recipe>) -> Result<()> {
        let has_mlp = recipes.into_iter().any(|recipe| recipe.algorithm == Algorithm::Mlp);
        ensure!(self.hidden.is_none() || has_mlp, "--hidden needs --algorithm mlp");
        Ok(())
    }
}

/// Writes a recipe that `--recipe` reads back, wherever the command is then run.
pub fn save_recipe(recipe: &Recipe, path: &Path) -> Result<()> {
    let folder = std::path::absolute(path)?.with_file_name("").canonicalize()?;
    let mut recipe = recipe.clone();
    for file in recipe.files_mut() {
        *file = file_name(seen_from(&folder, &std::fs::canonicalize(&file)?));
    }
    write_text(path, &toml::to_string(&recipe)?)
}

/// Both paths are canonical. If they share no more than the root, `file` stays absolute.
fn seen_from(folder: &Path, file: &Path) -> PathBuf {
    let mut shared = folder.ancestors().enumerate().filter(|(_, above)| above.parent().is_some());
    let relative = shared.find_map(|(steps, above)| {
        let below = file.strip_prefix(above).ok()?.components();
        Some(std::iter::repeat_n(Component::ParentDir, steps).chain(below).collect())
    });
    relative.unwrap_or_else(|| file.to_owned())
}
