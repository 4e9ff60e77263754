//! `crivo tune`.

use std::path::PathBuf;

use anyhow::Result;
use maud::html;
use serde::Serialize;

use super::contest::{self, Contest, Contestant, Keep};
use super::folds::{GroupArg, fold_count};
use super::labelled::CorpusArgs;
use super::recipe::{RecipeArgs, save_recipe};
use super::recipe_files::with_files;
use super::results::ResultArgs;
use super::save::check_writable;
use super::terminal::{note, printable, table};
use crate::study::grid::{self, Choice};
use crate::study::{Split, report};

/// Search a grid of recipe settings by cross-validation, and write the best as a recipe
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  crivo tune samples/notices.csv --out best.toml
  crivo tune train.csv --grid svm.c=0.3,1,3 --grid text.stemming=plural,snowball --out best.toml")]
pub struct Args {
    #[command(flatten)]
    corpus: CorpusArgs,
    /// Where to write the winning recipe, for `crivo train --recipe` [default: print it]
    #[arg(short, long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// A setting of the recipe and the values to try; may be repeated
    #[arg(long, value_name = "SETTING=VALUES", default_values = grid::DEFAULT)]
    grid: Vec<Choice>,
    /// How many stratified folds
    #[arg(long, value_name = "K", default_value = "5", value_parser = fold_count())]
    folds: usize,
    #[command(flatten)]
    group: GroupArg,
    #[command(flatten)]
    recipe: RecipeArgs,
    #[command(flatten)]
    results: ResultArgs,
}

#[derive(Serialize)]
struct Tuned<'a> {
    #[serde(flatten)]
    contest: &'a Contest,
    /// The winner, as TOML.
    recipe: &'a str,
}

pub fn run(args: Args) -> Result<()> {
    args.results.check()?;
    args.out.as_deref().map_or(Ok(()), check_writable)?;
    let mut base = args.recipe.recipe()?;
    args.group.apply(&mut base);
    let contestants: Vec<_> = grid::recipes(&base, &args.grid)?
        .into_iter()
        .map(|(name, recipe)| Ok(Contestant { name, recipe: with_files(recipe)? }))
        .collect::<Result<_>>()?;
    contest::check(&contestants)?;
    let examples = args.corpus.read(&contestants[0].recipe.rows)?;
    args.group.check(&examples)?;

    let split = Split::Folds { count: args.folds, grouped: args.group.is_grouped() };
    let keep = if args.results.has_report() { Keep::Winner } else { Keep::Nobody };
    let contest = Contest::run(contestants, &examples, split, keep)?;
    let winner = contest.winner();
    let recipe = toml::to_string(&winner.recipe)?;
    if let Some(path) = &args.out {
        save_recipe(&winner.recipe, path)?;
        note(&format!("Wrote {}.", path.display()));
    }

    let about = args.group.describe(&args.corpus, examples.len(), split);
    args.results.report(|| {
        let body = html! {
            (contest.report("Settings", &examples))
            (report::section("The winning recipe", "", html! { pre { (winner.recipe.to_record()) } }))
        };
        report::page("Grid search", &about, body)
    })?;
    args.results.print(&Tuned { contest: &contest, recipe: &recipe }, || {
        let mut parts = vec![
            printable(&about),
            table(contest.table("Settings"), 1),
            printable(&format!("Best: {}", winner.name)),
        ];
        if args.out.is_none() {
            let lines: Vec<String> = recipe.lines().map(printable).collect();
            parts.push(format!("# Recipe\n{}", lines.join("\n")));
        }
        parts.join("\n\n")
    })
}
