//! `crivo compare`.

use std::path::PathBuf;

use anyhow::Result;

use super::contest::{self, Contest, Contestant, Keep};
use super::folds::{GroupArg, fold_count};
use super::labelled::CorpusArgs;
use super::numbers;
use super::recipe::Overrides;
use super::results::ResultArgs;
use super::terminal::{printable, table};
use crate::model::Algorithm;
use crate::study::{Split, report};

/// Score several learners or recipes on the same held-out rows
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  crivo compare samples/notices.csv --report compare.html
  crivo compare train.csv --algorithm svm,forest --folds 10 --group-by buyer
  crivo compare train.csv --test test.csv --recipe a.toml --recipe b.toml")]
pub struct Args {
    #[command(flatten)]
    corpus: CorpusArgs,
    /// Learn from the whole corpus, and test on this file
    #[arg(long, value_name = "FILE", conflicts_with_all = ["test_share", "folds", "group_by"])]
    test: Option<PathBuf>,
    /// Test on this share of each class
    #[arg(long, value_name = "SHARE", default_value = "0.33", value_parser = numbers::part)]
    test_share: f64,
    /// Cross-validate instead, with this many stratified folds
    #[arg(long, value_name = "K", value_parser = fold_count(), conflicts_with = "test_share")]
    folds: Option<usize>,
    #[command(flatten)]
    group: GroupArg,
    /// A TOML file of settings, which the flags below override; may be repeated
    #[arg(long, value_name = "FILE")]
    recipe: Vec<PathBuf>,
    /// The learners, each tried with each recipe [default: a recipe's own, else all]
    #[arg(long, value_name = "NAME,NAME", value_delimiter = ',')]
    algorithm: Vec<Algorithm>,
    #[command(flatten)]
    overrides: Overrides,
    #[command(flatten)]
    results: ResultArgs,
}

pub fn run(args: Args) -> Result<()> {
    args.results.check()?;
    let contestants = args.contestants()?;
    args.overrides.check_used(contestants.iter().map(|contestant| &contestant.recipe))?;
    contest::check(&contestants)?;
    let examples = args.corpus.read(&contestants[0].recipe.rows)?;
    args.group.check(&examples)?;
    let test_file = args.test.as_ref().map(|path| args.corpus.like(path).read(&Default::default()));
    let (test_file, grouped) = (test_file.transpose()?, args.group.is_grouped());
    let split = match (&test_file, args.folds) {
        (Some(examples), _) => Split::File(examples),
        (None, Some(count)) => Split::Folds { count, grouped },
        (None, None) => Split::Share { test: args.test_share, grouped },
    };

    let keep = if args.results.has_report() { Keep::Everybody } else { Keep::Nobody };
    let contest = Contest::run(contestants, &examples, split, keep)?;
    let about = args.group.describe(&args.corpus, examples.len(), split);
    args.results.report(|| {
        report::page("Comparison", &about, contest.report("Model", split.tested(&examples)))
    })?;
    args.results.print(&contest, || {
        format!("{}\n\n{}", printable(&about), table(contest.table("Model"), 1))
    })
}

impl Args {
    /// Each recipe with each learner.
    fn contestants(&self) -> Result<Vec<Contestant>> {
        let learners = match (self.recipe.as_slice(), self.algorithm.as_slice()) {
            ([], []) => &Algorithm::ALL,
            (_, given) => given,
        };
        let mut contestants: Vec<Contestant> = Vec::new();
        for file in each_or_none(&self.recipe) {
            for learner in each_or_none(learners) {
                let recipe = self.overrides.recipe(file.map(PathBuf::as_path), learner.copied());
                let mut recipe = recipe?;
                self.group.apply(&mut recipe);
                let learner = recipe.algorithm.name();
                let name = match file.filter(|_| self.recipe.len() > 1) {
                    Some(file) => format!("{} ({})", learner, file.display()),
                    None => learner.to_owned(),
                };
                if contestants.iter().all(|other| other.name != name) {
                    contestants.push(Contestant { name, recipe });
                }
            }
        }
        Ok(contestants)
    }
}

fn each_or_none<T>(items: &[T]) -> impl Iterator<Item = Option<&T>> {
    items.iter().map(Some).chain(items.is_empty().then_some(None))
}
