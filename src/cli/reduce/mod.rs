//! `crivo reduce`.

mod steps;

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use indicatif::{ProgressBar, ProgressFinish};

use self::steps::StepArgs;
use super::matrix_files::{companion, read_matrix};
use super::save::{check_writable, write_atomically, write_text};
use super::terminal::{note, print, table};
use super::terms::StemArgs;
use crate::files::matrix::{self, Counts, Format, Hints, Terms};
use crate::files::write_csv;
use crate::study::report;
use crate::study::terms::{Reduction, Rule, Thresholds, listed};
use crate::text::Stemming;

/// Shrink a matrix of word counts
///
/// It sums the terms that share a stem, drops terms by the rules below, and drops the documents
/// left empty. The default thresholds suit long papers.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  crivo reduce docword.nips.txt.gz --out reduced
  crivo reduce counts.csv --skip common,even,faint --rare-share 0.01 --top 500 --out reduced")]
pub struct Args {
    /// A CSV, UCI docword or Matrix Market file, gzipped or not
    #[arg(value_name = "MATRIX")]
    matrix: PathBuf,
    /// The folder for the new matrix, the lists of what was dropped, and the report
    #[arg(short, long, value_name = "FOLDER")]
    out: PathBuf,
    /// Which way the terms run [default: worked out]
    #[arg(long)]
    terms: Option<Terms>,
    /// A CSV's column (or row, if terms are rows) of ids or labels; may be repeated [default: found]
    #[arg(long, value_name = "NAME")]
    carry: Vec<String>,
    /// The terms of a docword or Matrix Market file, one a line [default: found beside it]
    #[arg(long, value_name = "FILE")]
    vocabulary: Option<PathBuf>,
    #[command(flatten)]
    stems: StemArgs,
    #[command(flatten)]
    steps: StepArgs,
}

pub fn run(args: Args) -> Result<()> {
    let thresholds = Thresholds::from(args.steps);
    let (source, folder) = (args.matrix.canonicalize().ok(), args.out.canonicalize().ok());
    let is_within = |folder: &Path| {
        source.as_deref().is_some_and(|file| file == folder || file.parent() == Some(folder))
    };
    ensure!(
        !folder.as_deref().is_some_and(is_within),
        "--out must be a folder other than the matrix's own, whose files it would replace"
    );
    ensure!(!args.out.is_file(), "--out names a folder, and {} is a file", args.out.display());

    let spinner = ProgressBar::new_spinner().with_finish(ProgressFinish::AndClear);
    spinner.enable_steady_tick(Duration::from_millis(120));
    spinner.set_message("Reading");
    let name = args.matrix.display();
    let mut say = |text: String| spinner.suspend(|| note(&format!("{name}: {text}")));
    let hints =
        Hints { terms: args.terms, carry: &args.carry, vocabulary: args.vocabulary.as_deref() };
    let mut counts = read_matrix(&args.matrix, &hints, &mut say).context(name.to_string())?;

    spinner.set_message("Reducing");
    let language = args.stems.language.unwrap_or_else(|| listed::guess_language(&counts.terms));
    if args.stems.language.is_none() && thresholds.runs(Rule::Stems) {
        say(format!("taking the terms as {language:?}; --language names another"));
    }
    let stemming = args.stems.stemming.unwrap_or(Stemming::Snowball);
    let stem = |term: &str| listed::stem_term(term, language, stemming);
    let reduction = Reduction::of(&mut counts, &thresholds, stem);

    spinner.set_message("Writing");
    std::fs::create_dir_all(&args.out)
        .with_context(|| format!("cannot make the folder {}", args.out.display()))?;
    let page = args.out.join("report.html");
    check_writable(&page)?;
    let written = save_matrix(counts, &args.out)?;
    for sheet in reduction.sheets() {
        let file = args.out.join(sheet.name).with_extension("csv");
        write_atomically(&file, |out| Ok(write_csv(out, &sheet.columns, sheet.rows)?))?;
    }
    let source = args.matrix.file_name().unwrap_or_default().to_string_lossy();
    let lede = format!("What was dropped from {source}, and why.");
    write_text(&page, &report::page("Reduction", &lede, reduction.report()))?;
    drop(spinner);

    print(&table(reduction.steps(), 2))?;
    reduction.warnings().iter().for_each(|warning| note(&format!("warning: {warning}")));
    note(&format!("Wrote {}, with the lists and report.html beside it.", written.display()));
    Ok(())
}

/// Writes the matrix as it came, with the lists that its format needs. Returns its path.
fn save_matrix(counts: Counts, folder: &Path) -> Result<PathBuf> {
    let (name, terms) = match counts.format {
        Format::Csv { .. } => ("matrix.csv", None),
        Format::Docword => ("docword.txt", Some("vocab.txt")),
        Format::Market { .. } => ("matrix.mtx", Some("matrix.terms.txt")),
    };
    let file = folder.join(name);
    if let Some(terms) = terms {
        let labels = counts.fields.first().map(|field| (companion(&file, "labels"), &field.values));
        for (path, lines) in labels.into_iter().chain([(folder.join(terms), &counts.terms)]) {
            write_atomically(&path, |out| Ok(matrix::write_lines(out, lines)?))?;
        }
    }
    write_atomically(&file, |out| Ok(counts.write(out)?))?;
    Ok(file)
}
