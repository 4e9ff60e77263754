//! `crivo classify`: one answer for each notice, in order.

mod format;
mod input;
mod listing;
mod sheet;

use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::PathBuf;

use anyhow::{Error, Result, bail, ensure};
use indicatif::ProgressBar;
use rayon::prelude::*;

use self::format::{Details, Format, Output};
use self::input::{Input, Source};

use super::model::ModelArg;
use super::save::write_atomically;
use super::terminal::{note, printable};
use crate::text::fold;
use crate::{Area, Classification, Classifier, Options};

/// Say which business area each notice belongs to
///
/// A table or JSON Lines file holds one notice a row. A TXT, PDF, DOCX or standard input is one
/// notice, in which the objeto is found.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  crivo classify --text \"Aquisição de merenda escolar\"
  crivo classify editais/ --explain
  crivo classify list.csv --areas limpeza,expediente --out mine.xlsx")]
pub struct Args {
    /// Editais (PDF, DOCX, TXT), lists (CSV, TSV, XLSX, JSON, JSON Lines) or folders of them; "-" or none reads standard input
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Classify this text instead of files
    #[arg(long, conflicts_with_all = ["files", "column"], allow_hyphen_values = true)]
    text: Option<String>,
    /// Take each line of a document as a notice
    #[arg(long)]
    lines: bool,
    /// A list's text column, by name or position from 1 [default: found by its name and content]
    #[arg(long, value_name = "COLUMN")]
    column: Option<String>,
    /// Keep only notices in these areas, second areas included (`crivo info` lists them)
    #[arg(long, value_name = "ID,ID", value_delimiter = ',')]
    areas: Vec<String>,
    /// How many areas to rank for each notice [default: 3 for one notice and in jsonl, else 1]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..))]
    top: Option<u16>,
    /// Mark answers for review under this confidence, from 0 to 1 [default: the model's own]
    #[arg(long, value_name = "P", value_parser = probability)]
    threshold: Option<f32>,
    /// Show the words that decided each answer
    #[arg(long)]
    explain: bool,
    /// How to write the answers [default: by the extension of --out, else table]
    #[arg(long, value_enum)]
    format: Option<Format>,
    /// Write to this file instead of standard output
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    #[command(flatten)]
    model: ModelArg,
}

pub fn probability(text: &str) -> Result<f32, &'static str> {
    let number = text.replace(',', ".").parse().ok();
    number
        .filter(|number| (0.0..=1.0).contains(number))
        .ok_or("give a number from 0 to 1, such as 0.8")
}

pub fn run(args: Args) -> Result<()> {
    let format = Format::choose(args.format, args.out.as_deref())?;
    let on_screen = args.out.is_none() && io::stdout().is_terminal();
    ensure!(
        !(on_screen && format == Format::Xlsx),
        "a workbook cannot be shown in a terminal; add --out FILE.xlsx"
    );
    let classifier = args.model.classifier()?;
    let wanted = known_areas(&args.areas, classifier.areas())?;
    let sources = input::sources(args.text.as_deref(), &args.files, args.out.as_deref())?;

    let mut options = Options::default();
    options.top = args.top.map_or(options.top, usize::from);
    options.threshold = args.threshold;
    options.explain = args.explain;
    let details = Details::new(&args, &sources, classifier.areas());
    let progress = if on_screen || sources.len() == 1 {
        ProgressBar::hidden()
    } else {
        ProgressBar::new(sources.len() as u64)
    };
    let classifiers = vec![classifier; rayon::current_num_threads()];
    let mut job = Job {
        args: &args,
        options,
        wanted,
        classifiers,
        progress,
        notices: 0,
        kept: 0,
        failures: 0,
    };

    let mut write = |out: &mut dyn Write| job.answer_all(&sources, format.output(out, &details));
    match &args.out {
        Some(path) => write_atomically(path, |out| write(out))?,
        None => write(&mut BufWriter::new(io::stdout().lock()))?,
    }
    if let Some(summary) = job.summary() {
        note(&summary);
    }
    ensure!(job.failures == 0, "{} of {} files could not be read", job.failures, sources.len());
    Ok(())
}

/// The ids that the user asked for, as the model spells them.
fn known_areas(asked: &[String], areas: &[Area]) -> Result<Vec<String>> {
    let find = |id: &str| {
        let exact = areas.iter().find(|area| area.id == id);
        match exact.or_else(|| areas.iter().find(|area| fold(&area.id) == fold(id))) {
            Some(area) => Ok(area.id.clone()),
            None => {
                let ids: Vec<_> = areas.iter().map(|area| area.id.as_str()).collect();
                bail!("the model has no area {id:?}; its areas are {}", printable(&ids.join(", ")))
            }
        }
    };
    asked.iter().map(|id| find(id.trim())).collect()
}

fn is_wanted(wanted: &[String], area: &str, also: &[String]) -> bool {
    wanted.is_empty() || wanted.iter().any(|id| id == area || also.contains(id))
}

struct Job<'a> {
    args: &'a Args,
    options: Options,
    /// The areas to keep. Empty keeps all.
    wanted: Vec<String>,
    /// One for each thread.
    classifiers: Vec<Classifier>,
    progress: ProgressBar,
    notices: usize,
    kept: usize,
    failures: usize,
}

impl Job<'_> {
    fn answer_all(&mut self, sources: &[Source], mut output: Box<dyn Output + '_>) -> Result<()> {
        for group in input::groups(sources, self.classifiers.len()) {
            let (column, lines) = (self.args.column.as_deref(), self.args.lines);
            let inputs: Vec<_> =
                group.par_iter().map(|source| source.read(column, lines)).collect();
            for input in inputs {
                let unread = match input {
                    Ok(input) => self.answer(input, output.as_mut())?,
                    Err(error) => Some(error),
                };
                if let Some(message) = unread.map(|error| printable(&error.to_string())) {
                    ensure!(sources.len() > 1, message);
                    self.failures += 1;
                    self.progress.suspend(|| note(&format!("error: {message}")));
                }
                self.progress.inc(1);
            }
        }
        self.progress.finish_and_clear();
        // Failing here leaves an earlier --out file as it was.
        ensure!(self.failures < sources.len(), "none of the {} files could be read", sources.len());
        output.finish()
    }

    /// Fails if the answers cannot be written. Returns the error, if any, that ended the reading.
    fn answer(&mut self, mut input: Input, output: &mut dyn Output) -> Result<Option<Error>> {
        loop {
            for text in input.notes.drain(..) {
                self.progress.suspend(|| note(&format!("{}: {text}", input.origin.name)));
            }
            let (origin, before) = (input.origin.clone(), input.before);
            let rows = std::mem::take(&mut input.rows);
            input.before += rows.len();
            output.begin(&origin)?;
            let (answers, goes_on) =
                rayon::join(|| self.classify(&rows, origin.text), || input.advance());
            for ((number, row), answer) in (before + 1..).zip(rows).zip(answers?) {
                self.notices += 1;
                if is_wanted(&self.wanted, &answer.area, &answer.also) {
                    self.kept += 1;
                    output.add(&origin, number, row, &answer)?;
                }
            }
            output.flush()?;
            if !matches!(goes_on, Ok(true)) {
                return Ok(goes_on.err());
            }
        }
    }

    fn classify(&mut self, rows: &[Vec<String>], text: usize) -> Result<Vec<Classification>> {
        let shares = rows.par_chunks(rows.len().div_ceil(self.classifiers.len()).max(1));
        let options = &self.options;
        let answers = shares.zip(&mut self.classifiers).flat_map_iter(|(rows, classifier)| {
            rows.iter().map(move |row| classifier.classify(&row[text], options))
        });
        Ok(answers.collect::<Result<_, _>>()?)
    }

    /// What the answers alone do not show: where they went, and how many were left out.
    fn summary(&self) -> Option<String> {
        let noun = if self.notices == 1 { "notice" } else { "notices" };
        let count = if self.wanted.is_empty() {
            format!("{} {noun}", self.notices)
        } else {
            format!("{} of {} {noun}", self.kept, self.notices)
        };
        match &self.args.out {
            Some(path) => Some(format!("Wrote {count} to {}", path.display())),
            None => (!self.wanted.is_empty()).then(|| format!("Kept {count}")),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::is_wanted;

    #[test]
    fn a_second_area_is_enough_to_keep_a_notice() {
        let wanted = ["limpeza".to_owned()];
        assert!(is_wanted(&wanted, "expediente", &wanted));
        assert!(!is_wanted(&wanted, "expediente", &["obras".to_owned()]));
    }
}
