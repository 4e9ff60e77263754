//! `crivo classify`: one answer for each notice, in order.

mod earlier;
mod facts;
mod format;
mod input;
mod items;
mod job;
mod json_lines;
mod listing;
mod output;
mod sheet;

use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::PathBuf;

use anyhow::{Result, anyhow, ensure};
use indicatif::ProgressBar;

pub use self::earlier::is_earlier_output;
use self::format::Format;
use self::job::Job;
use self::output::Details;
use super::model::ModelArg;
use super::numbers;
use super::profiles;
use super::save::write_atomically;
use super::terminal::note;
use crate::model::Classes;
use crate::profile::nearest::nearest;
use crate::train::LabelIndex;
use crate::{Classifier, Options};

/// Say which business area each notice belongs to
///
/// A table or JSON Lines file holds one notice a row. A TXT, PDF, DOCX or standard input is one
/// notice, in which the objeto is found.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  crivo classify --text \"Aquisição de merenda escolar\"
  crivo classify editais/ --explain
  crivo classify list.csv --only-areas limpeza,expediente --out mine.xlsx")]
pub struct Args {
    /// Editais (PDF, Word, ODT, HTML, TXT), lists (CSV, Excel, ODS, JSON), and ZIPs or folders of them; "-" or none reads standard input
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
    /// Keep only notices in these areas or niches, second areas included (`crivo info` lists them); may be repeated
    #[arg(long, value_name = "ID,ID")]
    only_areas: Vec<String>,
    /// Say which of this file's profiles each notice is for; every notice is still answered
    #[arg(long, value_name = "FILE")]
    profiles: Option<PathBuf>,
    /// How many areas to rank for each notice [default: 3 for one notice and in jsonl, else 1]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..))]
    top: Option<u16>,
    /// Mark answers for review under this confidence, from 0 to 1 [default: the model's own]
    #[arg(long, value_name = "P", value_parser = numbers::probability)]
    threshold: Option<f32>,
    /// Show the words that decided each answer
    #[arg(long)]
    explain: bool,
    /// How to write the answers [default: by the extension of --out, else table]
    #[arg(long, value_enum)]
    format: Option<Format>,
    /// Write to this file instead of standard output
    #[arg(short, long, value_name = "FILE")]
    out: Option<PathBuf>,
    #[command(flatten)]
    model: ModelArg,
}

pub fn run(args: Args) -> Result<()> {
    let format = Format::choose(args.format, args.out.as_deref())?;
    let on_screen = args.out.is_none() && io::stdout().is_terminal();
    ensure!(
        !(on_screen && format == Format::Xlsx),
        "a workbook cannot be shown in a terminal; add --out FILE.xlsx"
    );
    let classifier = args.model.classifier()?;
    let wanted = known_areas(&args.only_areas, &classifier)?;
    let profiles = args.profiles.as_deref().map(|path| profiles::load(path, &classifier));
    let profiles = profiles.transpose()?.map(|(_, ready)| ready);
    let sources = input::sources(args.text.as_deref(), &args.files, args.out.as_deref())?;

    let mut options = Options::default();
    options.top = args.top.map_or(options.top, usize::from);
    options.threshold = args.threshold;
    options.explain = args.explain;
    let details = Details::new(args.top, args.explain, profiles.is_some(), &sources, &classifier);
    let progress = if on_screen || sources.len() == 1 {
        ProgressBar::hidden()
    } else {
        ProgressBar::new(sources.len() as u64)
    };
    let classifiers = vec![classifier; rayon::current_num_threads()];
    let mut job = Job {
        column: args.column.as_deref(),
        lines: args.lines,
        out: args.out.as_deref(),
        options,
        profiles,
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

/// The ids that the user asked for, as the model spells them. An id may itself hold commas.
fn known_areas(asked: &[String], model: &Classifier) -> Result<Vec<String>> {
    let areas = model.areas();
    let classes =
        Classes { areas: areas.to_vec(), niches: model.niches().to_vec(), ..Classes::default() };
    let index = LabelIndex::new(&classes);
    let find = |id: &str| index.label_of(id).map(|label| classes.id_of(label).to_owned());
    let ids = asked.iter().flat_map(|list| match find(list) {
        Some(_) => vec![list.as_str()],
        None => list.split(',').collect(),
    });
    let unknown = |id: &str| {
        let nearest = nearest(id, &Vec::from_iter(classes.labels())).unwrap_or_default();
        let id = id.trim();
        anyhow!(
            "the model has no area or niche {id:?}; the nearest is {nearest:?}, and `crivo info` lists them"
        )
    };
    ids.map(|id| find(id).ok_or_else(|| unknown(id))).collect()
}
