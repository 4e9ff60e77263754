//! `crivo audit`.

mod findings;
mod sheets;

use std::path::PathBuf;

use anyhow::{Result, ensure};

use self::findings::Findings;
use self::sheets::Destination;
use super::folds::{GroupArg, fold_count};
use super::labelled::CorpusArgs;
use super::numbers;
use super::progress::ON_TERMINAL;
use super::recipe::RecipeArgs;
use super::terminal::{ReportFormat, note, print, print_json};
use crate::study::{self, Split};
use crate::train::niches::split_cells;

/// How many rows and conflicts a terminal shows.
const SHOWN: usize = 20;
/// Lower than for training, so that the SVM bends less to the wrong labels.
const SVM_COST: f64 = 0.2;

/// Rank the rows most likely to be mislabelled, and list equal texts with different labels
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  crivo audit samples/notices.csv --out review.xlsx
  crivo audit train.csv --clean cleaned.csv")]
pub struct Args {
    #[command(flatten)]
    corpus: CorpusArgs,
    /// Write the ranking with the corpus's own columns, as .xlsx or .csv, for a person to review
    #[arg(short, long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Write the corpus without its suspects, as .csv or .xlsx
    #[arg(long, value_name = "FILE")]
    clean: Option<PathBuf>,
    /// Keep the suspects in that corpus, with their suggested labels
    #[arg(long, requires = "clean")]
    relabel: bool,
    /// A row is a suspect if its label is wrong with at least this probability
    #[arg(long, value_name = "P", default_value = "0.5", value_parser = numbers::probability)]
    threshold: f32,
    /// How many rows of the ranking to print [default: 20, or all in JSON]
    #[arg(long, value_name = "N")]
    top: Option<usize>,
    /// How many stratified folds
    #[arg(long, value_name = "K", default_value = "5", value_parser = fold_count())]
    folds: usize,
    #[command(flatten)]
    group: GroupArg,
    #[command(flatten)]
    recipe: RecipeArgs,
    /// How to print the findings
    #[arg(long, default_value = "table")]
    format: ReportFormat,
}

pub fn run(args: Args) -> Result<()> {
    let [out, clean] =
        [&args.out, &args.clean].map(|path| path.as_deref().map(Destination::new).transpose());
    let (out, clean) = (out?, clean?);
    let mut recipe = args.recipe.recipe()?;
    if !args.recipe.has_file() {
        recipe.svm.c = SVM_COST;
    }
    args.group.apply(&mut recipe);
    ensure!(
        !(args.relabel && recipe.labels.groups),
        "--relabel would put groups among the areas: audit without --groups"
    );
    let (mut examples, source) = args.corpus.read_whole(&recipe.rows)?;
    split_cells(&mut examples, &recipe.labels.listed_areas, &recipe.labels.listed_niches);
    args.group.check(&examples)?;

    let split = Split::Folds { count: args.folds, grouped: args.group.is_grouped() };
    let audit = study::audit(&recipe, &examples, split, &ON_TERMINAL)?;
    let niches = study::audit_niches(&recipe, &examples, split, &ON_TERMINAL)?;
    let mut findings = Findings::new(&audit, &niches, &examples, &source, args.threshold);
    if let Some(out) = out {
        out.write(sheets::for_review(&findings, &source))?;
        note(&format!("Wrote {}.", out.path.display()));
    }
    if let Some(clean) = clean {
        clean.write(sheets::cleaned(&findings, &source, args.relabel))?;
        let fate = if args.relabel { "relabelled" } else { "left out" };
        note(&format!(
            "Wrote {}, with {} suspects {fate}.",
            clean.path.display(),
            findings.suspects
        ));
    }
    match args.format {
        ReportFormat::Table => print(&findings.describe(args.top.unwrap_or(SHOWN))),
        ReportFormat::Json => {
            findings.ranking.truncate(args.top.unwrap_or(usize::MAX));
            findings.niches.truncate(args.top.unwrap_or(usize::MAX));
            print_json(&findings)
        }
    }
}
