//! `crivo train`.

use std::path::{Path, PathBuf};

use anyhow::Result;

use super::labelled::CorpusArgs;
use super::save::{check_writable, write_atomically};
use super::terminal::{note, percent};
use crate::corpus::read_texts;
use crate::model::{Algorithm, Model};
use crate::train::{self, Recipe, Summary};

/// Train a model on labelled texts, and write it as a bundle
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  crivo train samples/notices.csv --out my.crivo\n  crivo train fixes.csv --from models/editais.crivo --out fixed.crivo"
)]
pub struct Args {
    #[command(flatten)]
    corpus: CorpusArgs,
    /// Where to write the bundle
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// Adapt this bundle to the corpus's corrections, instead of training from the start
    #[arg(long, value_name = "BUNDLE", conflicts_with = "Settings")]
    from: Option<PathBuf>,
    #[command(flatten)]
    settings: Settings,
}

/// A recipe, and the flags that override it.
#[derive(clap::Args)]
struct Settings {
    /// A TOML file of settings, which the flags below override
    #[arg(long, value_name = "FILE")]
    recipe: Option<PathBuf>,
    /// The learner [default: svm]
    #[arg(long)]
    algorithm: Option<Algorithm>,
    /// The widths of the MLP's hidden layers [default: 128]
    #[arg(long, value_name = "WIDTHS", value_delimiter = ',')]
    hidden: Option<Vec<usize>>,
    /// A table with each label's name, group and sector
    #[arg(long, value_name = "FILE")]
    areas: Option<PathBuf>,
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
    /// Texts with no labels, for a teacher ensemble to label; may be repeated
    #[arg(long, value_name = "FILE")]
    unlabelled: Vec<PathBuf>,
    /// Prune the model until it weighs this many KB gzipped
    #[arg(long, value_name = "KB")]
    max_kb: Option<usize>,
    /// The same seed gives the same bundle [default: 1]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

impl Settings {
    fn into_recipe(self) -> Result<Recipe> {
        let mut recipe = self.recipe.as_deref().map(Recipe::read).transpose()?.unwrap_or_default();
        let Recipe { algorithm, seed, text, labels, mlp, size, .. } = &mut recipe;
        *algorithm = self.algorithm.unwrap_or(*algorithm);
        *seed = self.seed.unwrap_or(*seed);
        if let Some(hidden) = self.hidden {
            anyhow::ensure!(*algorithm == Algorithm::Mlp, "--hidden needs --algorithm mlp");
            mlp.hidden = hidden;
        }
        text.stop_word_files.extend(self.stop_words);
        labels.areas = self.areas.or(labels.areas.take());
        labels.groups |= self.groups;
        labels.keep_top = self.keep_top.or(labels.keep_top);
        labels.min_class_size = self.min_class_size.unwrap_or(labels.min_class_size);
        size.max_kb = self.max_kb.or(size.max_kb);
        Ok(recipe)
    }
}

pub fn run(args: Args) -> Result<()> {
    check_writable(&args.out)?;
    let model = match &args.from {
        Some(bundle) => adapt(bundle, &args.corpus)?,
        None => train_anew(args.settings, &args.corpus)?,
    };
    let bundle = model.to_bundle();
    write_atomically(&args.out, |file| Ok(file.write_all(&bundle)?))?;
    note(&format!(
        "Wrote {}: {} classes, {} terms, {} KB gzipped.",
        args.out.display(),
        model.classes.areas.len(),
        model.vectorizer.vocabulary().len(),
        train::gzipped_size(&bundle).div_ceil(1000),
    ));
    Ok(())
}

fn train_anew(settings: Settings, corpus: &CorpusArgs) -> Result<Model> {
    let mut unlabelled = Vec::new();
    for path in &settings.unlabelled {
        unlabelled.extend(read_texts(path, None)?);
    }
    let recipe = settings.into_recipe()?;
    let examples = corpus.read(recipe.extra_columns())?;
    let (model, summary) = train::train(recipe, &examples, &unlabelled)?;
    note(&match summary {
        Some(Summary { rows, accuracy, reviewed, unreviewed_accuracy }) => format!(
            "On {rows} held-out rows: {} right; {} marked for review, and {} of the others right.",
            percent(accuracy),
            percent(reviewed),
            percent(unreviewed_accuracy),
        ),
        None => "There are too few rows or buyers to hold any out, so every answer will be marked for review.".into(),
    });
    Ok(model)
}

fn adapt(bundle: &Path, corpus: &CorpusArgs) -> Result<Model> {
    let (_, classifier) = super::model::load(bundle)?;
    let corrections = corpus.read(Vec::new())?;
    let (model, learnt) = train::adapt(&classifier.model, &corrections)?;
    note(&format!("Learnt {learnt} of {} corrections.", corrections.len()));
    Ok(model)
}
