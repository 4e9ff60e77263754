//! `crivo table`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};

use super::labelled::CorpusArgs;
use super::matrix_files::companion;
use super::recipe_files::{file_name, read_recipe, with_files};
use super::save::{check_writable, extension, write_atomically};
use super::terminal::note;
use super::terms::TermArgs;
use crate::features::{Idf, TermValue};
use crate::files::matrix::{self, Field, Labelled};
use crate::study::terms::CorpusTerms;
use crate::train::Recipe;

/// The most cells in a format that writes every zero: a gigabyte of them.
const MAX_DENSE_CELLS: usize = 500_000_000;

/// Export a corpus's document-term table
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  crivo table samples/notices.csv --out notices.arff
  crivo table samples/notices.csv --min-count 2 --idf plain --l2 --out notices.libsvm")]
pub struct Args {
    #[command(flatten)]
    corpus: CorpusArgs,
    /// Take each line of a document as a text
    #[arg(long)]
    lines: bool,
    /// Where to write the table. Files that go with it are written beside it
    #[arg(short, long, value_name = "FILE")]
    out: PathBuf,
    /// How to write the table [default: by the extension of --out]
    #[arg(long)]
    format: Option<Format>,
    /// Take the terms and weighting from this recipe, which the flags below override
    #[arg(long, value_name = "FILE")]
    recipe: Option<PathBuf>,
    /// A term's worth in a text [default: count]
    #[arg(long)]
    value: Option<TermValue>,
    /// Multiply it by an idf [default: none]
    #[arg(long)]
    idf: Option<Idf>,
    /// Scale each row to unit length
    #[arg(long)]
    l2: bool,
    #[command(flatten)]
    terms: TermArgs,
    /// A list of further stop words; may be repeated
    #[arg(long, value_name = "FILE", help_heading = "Terms")]
    stop_words: Vec<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
    /// C4.5's NAME.data and NAME.names
    C45,
    /// Weka's .arff
    Arff,
    /// .libsvm or .svm, with NAME.terms.txt and NAME.labels.txt
    Libsvm,
    /// Matrix Market's .mtx, with the same two files
    Mtx,
    /// .csv, with commas and decimal points
    Csv,
}

/// Writes one of a format's files.
type Writer = fn(&mut dyn Write, &Labelled) -> io::Result<()>;

impl Format {
    fn of(out: &Path) -> Result<Self> {
        Ok(match extension(out).as_deref() {
            Some("data" | "names") => Self::C45,
            Some("arff") => Self::Arff,
            Some("libsvm" | "svm") => Self::Libsvm,
            Some("mtx") => Self::Mtx,
            Some("csv") => Self::Csv,
            _ => bail!("end --out in .data, .arff, .libsvm, .mtx or .csv, or give --format"),
        })
    }

    fn is_sparse(self) -> bool {
        matches!(self, Self::Libsvm | Self::Mtx)
    }

    fn files(self, out: &Path) -> Vec<(PathBuf, Writer)> {
        let mut files: Vec<(PathBuf, Writer)> = match self {
            Self::C45 => vec![
                (out.with_extension("data"), matrix::write_c45_data),
                (out.with_extension("names"), matrix::write_c45_names),
            ],
            Self::Arff => vec![(out.into(), matrix::write_arff)],
            Self::Libsvm => vec![(out.into(), matrix::write_libsvm)],
            Self::Mtx => vec![(out.into(), write_market)],
            Self::Csv => vec![(out.into(), write_csv)],
        };
        if self.is_sparse() {
            files.push((companion(out, "terms"), |out, it| matrix::write_lines(out, &it.terms)));
            files.push((companion(out, "labels"), |out, table| {
                matrix::write_lines(out, &table.spelt_labels(str::to_owned))
            }));
        }
        files
    }
}

pub fn run(args: Args) -> Result<()> {
    let format = args.format.map_or_else(|| Format::of(&args.out), Ok)?;
    let files = format.files(&args.out);
    for (path, _) in &files {
        check_writable(path)?;
    }
    let recipe = args.recipe()?;
    let examples = args.corpus.read_any(&recipe.rows, args.lines)?;
    let corpus = CorpusTerms::new(&recipe, &examples)?;
    let (terms, rows) = corpus.weigh();
    let table = Labelled { terms, rows, classes: corpus.classes, labels: corpus.labels };
    let shape = format!("{} documents by {} terms", table.rows.len(), table.terms.len());
    ensure!(
        format.is_sparse() || table.rows.len() * table.terms.len() <= MAX_DENSE_CELLS,
        "{shape} are over the limit of {MAX_DENSE_CELLS} cells for a format that writes every \
         zero; use .libsvm or .mtx, or drop terms with --min-count"
    );
    ensure!(
        format != Format::C45 || !table.classes.is_empty(),
        "C4.5's files need labels; name them with --label-column, or use another format"
    );
    for (path, write) in &files {
        write_atomically(path, |out| Ok(write(out, &table)?))?;
    }
    let names: Vec<_> = files.iter().map(|(path, _)| path.display().to_string()).collect();
    note(&format!("Wrote {}: {shape}.", names.join(", ")));
    Ok(())
}

impl Args {
    fn recipe(&self) -> Result<Recipe> {
        let mut recipe = self.recipe.as_deref().map(read_recipe).transpose()?.unwrap_or_default();
        self.terms.apply(&mut recipe, self.recipe.is_some());
        recipe.text.stop_word_files.extend(self.stop_words.iter().map(file_name));
        let features = &mut recipe.features;
        if self.recipe.is_none() {
            features.weigh(TermValue::Count, Idf::None, false);
        }
        features.value = self.value.or(features.value);
        features.idf = self.idf.or(features.idf);
        features.l2 = self.l2.then_some(true).or(features.l2);
        with_files(recipe)
    }
}

fn write_market(out: &mut dyn Write, table: &Labelled) -> io::Result<()> {
    let rows = table.rows.iter().map(|row| row.iter().copied());
    matrix::write_market(out, "real", table.terms.len(), rows)
}

fn write_csv(out: &mut dyn Write, table: &Labelled) -> io::Result<()> {
    let numbers = (1..=table.rows.len()).map(|number| number.to_string()).collect();
    let mut fields = vec![Field { name: "doc_id".into(), values: numbers, leads: true }];
    if !table.classes.is_empty() {
        let values = table.spelt_labels(str::to_owned);
        fields.push(Field { name: Labelled::LABEL.into(), values, leads: false });
    }
    let rows = table.rows.iter().map(|row| row.iter().copied());
    matrix::write_grid(out, ',', &table.terms, &fields, rows)
}
