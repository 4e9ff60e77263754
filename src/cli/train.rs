//! `crivo train`.

use std::path::{Path, PathBuf};

use anyhow::Result;

use super::labelled::CorpusArgs;
use super::recipe::RecipeArgs;
use super::save::{check_writable, write_atomically};
use super::terminal::{note, percent};
use crate::corpus::read_texts;
use crate::model::Model;
use crate::train::{self, Summary};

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
    #[arg(long, value_name = "BUNDLE", conflicts_with_all = ["recipe", "algorithm", "Overrides", "unlabelled"])]
    from: Option<PathBuf>,
    #[command(flatten)]
    recipe: RecipeArgs,
    /// Texts with no labels, for a teacher ensemble to label; may be repeated
    #[arg(long, value_name = "FILE")]
    unlabelled: Vec<PathBuf>,
}

pub fn run(args: Args) -> Result<()> {
    check_writable(&args.out)?;
    let model = match &args.from {
        Some(bundle) => adapt(bundle, &args.corpus)?,
        None => train_anew(&args)?,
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

fn train_anew(args: &Args) -> Result<Model> {
    let mut unlabelled = Vec::new();
    for path in &args.unlabelled {
        unlabelled.extend(read_texts(path, None)?);
    }
    let recipe = args.recipe.recipe()?;
    let examples = args.corpus.read(recipe.extra_columns())?;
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
