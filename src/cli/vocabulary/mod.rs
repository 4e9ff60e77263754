//! `crivo vocabulary`.

mod output;

use std::path::PathBuf;

use anyhow::{Result, ensure};

use self::output::{Format, Output};
use super::folds::{GroupArg, fold_count};
use super::labelled::CorpusArgs;
use super::progress::ON_TERMINAL;
use super::recipe::{RecipeArgs, save_recipe};
use super::save::check_writable;
use super::terminal::{aligned, note, printable, table};
use super::terms::TermArgs;
use crate::files::Cell;
use crate::study::terms::{CorpusTerms, Statistics, Sweep, listed};
use crate::study::{Split, report};
use crate::text::{stem, words_of};
use crate::train::Recipe;

/// How many terms are listed on a screen.
const SCREENFUL: usize = 40;

/// Count a corpus's terms, and choose which to keep
///
/// The corpus needs labels only for --chi-square and --sweep.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  crivo vocabulary samples/notices.csv --ngrams 1-2 --min-count 3 --out terms.html
  crivo vocabulary samples/notices.csv --sweep --save-recipe cut.toml
  crivo vocabulary --words aquisição aquisições")]
pub struct Args {
    #[command(flatten)]
    corpus: CorpusArgs,
    /// Take each line of a document as a text
    #[arg(long)]
    lines: bool,
    /// Show the stems of these words, instead of reading a corpus
    #[arg(long, value_name = "WORD", num_args = 1..)]
    #[arg(conflicts_with_all = ["corpora", "sweep", "save_recipe", "per_document", "top"])]
    words: Vec<String>,
    /// List only the first N terms [default: 40 on a screen, 3000 in HTML, else all]
    #[arg(long, value_name = "N")]
    top: Option<usize>,
    /// Add each term's count in each document that has it
    #[arg(long)]
    per_document: bool,
    /// How to write the result [default: by the extension of --out, else table]
    #[arg(long)]
    format: Option<Format>,
    /// Write to this file instead of standard output
    #[arg(short, long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Save the selection, or the one that --sweep recommends, for `crivo train --recipe`
    #[arg(long, value_name = "FILE")]
    save_recipe: Option<PathBuf>,
    #[command(flatten)]
    terms: TermArgs,
    /// Cross-validate a learner at several Luhn cuts, and recommend one
    #[arg(long, help_heading = "Sweep and recipe")]
    #[arg(conflicts_with_all = ["min_count", "max_count", "sd_below", "sd_above", "top", "per_document", "lines"])]
    sweep: bool,
    /// How many stratified folds
    #[arg(long, value_name = "K", default_value = "10", value_parser = fold_count())]
    #[arg(requires = "sweep", help_heading = "Sweep and recipe")]
    folds: usize,
    #[command(flatten, next_help_heading = "Sweep and recipe")]
    group: GroupArg,
    #[command(flatten)]
    recipe: RecipeArgs,
}

pub fn run(args: Args) -> Result<()> {
    let output = Output::new(args.format, args.out.as_deref())?;
    for path in args.out.iter().chain(&args.save_recipe) {
        check_writable(path)?;
    }
    let mut recipe = args.recipe.recipe()?;
    args.terms.apply(&mut recipe, args.recipe.has_file());
    args.group.apply(&mut recipe);
    recipe.check()?;
    if !args.words.is_empty() {
        show_stems(&args.words, &recipe, &output)
    } else if args.sweep {
        sweep(&args, &recipe, &output)
    } else {
        list_terms(&args, recipe, &output)
    }
}

fn list_terms(args: &Args, mut recipe: Recipe, output: &Output) -> Result<()> {
    ensure!(
        !args.corpus.looks_like_words(),
        "there is no file named {}; to see the stems of words, put --words before them",
        args.corpus.names()
    );
    let examples = args.corpus.read_any(&recipe.rows, args.lines)?;
    let corpus = CorpusTerms::new(&recipe, &examples)?;
    recipe.text.language = Some(corpus.vectorizer.settings.language);
    save(&recipe, args)?;
    let statistics = Statistics::new(&corpus, args.per_document);
    let figures = || statistics.figures().into_iter().map(|(name, value)| [name.into(), value]);
    match output.format {
        Format::Html => {
            let lede = format!("The terms of {}.", args.corpus.names());
            output.text(&report::page("Vocabulary", &lede, statistics.report(args.top)))
        }
        Format::Csv => {
            let figures: Vec<_> = figures().map(|figure| figure.join(": ")).collect();
            note(&format!("{}.", figures.join(". ")));
            let terms = statistics.terms.iter().take(args.top.unwrap_or(usize::MAX));
            output.csv(&statistics.columns(), terms.map(|term| statistics.row(term)))
        }
        Format::Table => {
            let most = args.top.or(output.is_screen().then_some(SCREENFUL)).unwrap_or(usize::MAX);
            let terms = aligned(statistics.table(most), statistics.numbers());
            output.text(&format!("{}\n\n{terms}", table(figures(), 1)))?;
            if args.top.is_none() && most < statistics.terms.len() {
                note(&format!("These are the first {most} terms: --top or --out gives more."));
            }
            Ok(())
        }
    }
}

fn sweep(args: &Args, recipe: &Recipe, output: &Output) -> Result<()> {
    let examples = args.corpus.read(&recipe.rows)?;
    args.group.check(&examples)?;
    let split = Split::Folds { count: args.folds, grouped: args.group.is_grouped() };
    let sweep = Sweep::run(recipe, &examples, split, &ON_TERMINAL, note)?;
    if output.format != Format::Table || args.out.is_some() {
        note(&sweep.advice());
    }
    save(sweep.recommended(), args)?;
    let tested = args.group.describe(&args.corpus, examples.len(), split);
    let about = format!("{tested} The learner is {}.", recipe.algorithm.name());
    match output.format {
        Format::Html => output.text(&report::page("Luhn cuts", &about, sweep.report())),
        Format::Csv => {
            let (columns, rows) = sweep.sheet();
            output.csv(&columns, rows)
        }
        Format::Table => {
            output.text(&[printable(&about), table(sweep.table(), 1), sweep.advice()].join("\n\n"))
        }
    }
}

fn save(recipe: &Recipe, args: &Args) -> Result<()> {
    let Some(path) = &args.save_recipe else { return Ok(()) };
    save_recipe(recipe, path)?;
    note(&format!("Wrote {}.", path.display()));
    Ok(())
}

fn show_stems(words: &[String], recipe: &Recipe, output: &Output) -> Result<()> {
    let language = recipe.text.language.unwrap_or_else(|| {
        let language = listed::guess_language(words);
        note(&format!("Taking the words as {language:?}: --language names another."));
        language
    });
    let stop_words = recipe.text.all_stop_words(language);
    let row = |word: &String| {
        let parts = || words_of(word);
        let stems: Vec<_> = parts().map(|it| stem(&it, language, recipe.text.stemming)).collect();
        let is_dropped =
            !stems.is_empty() && parts().all(|part| part.len() < 2 || stop_words.contains(&part));
        [word.clone(), stems.join(" "), if is_dropped { "yes" } else { "no" }.into()]
    };
    let columns = ["word", "stem", "stop_word"].map(String::from);
    let all = || std::iter::once(columns.clone()).chain(words.iter().map(row));
    match output.format {
        Format::Html => output.text(&report::page("Stems", "", report::table(all(), 0..0, None))),
        Format::Csv => output.csv(&columns, all().skip(1).map(|row| row.map(Cell::from).into())),
        Format::Table => output.text(&aligned(all(), 0..0)),
    }
}
