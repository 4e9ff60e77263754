//! Turns the command's arguments into notices.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, bail, ensure};

use crate::TextTooLong;
use crate::cli::inputs::is_output;
use crate::files::{self, Contents, Parts, Table};

/// Somewhere that notices come from.
pub enum Source {
    Text(String),
    Stdin,
    File(PathBuf),
    /// A folder that gave no files, and why.
    Unreadable(String),
}

/// What is known of where some notices came from.
#[derive(Clone)]
pub struct Origin {
    /// The path, or what stands for one in a message.
    pub name: String,
    pub is_file: bool,
    /// Whether it holds a notice a row, as opposed to being one notice.
    pub is_list: bool,
    pub columns: Vec<String>,
    /// The column of the text.
    pub text: usize,
}

/// The notices of one source, a part at a time. A document is one row of one cell.
pub struct Input {
    pub origin: Origin,
    /// How many notices came before `rows`.
    pub before: usize,
    pub rows: Vec<Vec<String>>,
    /// What the user should know of how it was read.
    pub notes: Vec<String>,
    later: Parts,
}

/// Lists the sources, with folders opened. A folder's file that is being written is left out.
pub fn sources(text: Option<&str>, paths: &[PathBuf], out: Option<&Path>) -> Result<Vec<Source>> {
    if let Some(text) = text {
        return Ok(vec![Source::Text(text.to_owned())]);
    }
    if paths.is_empty() {
        ensure!(
            !io::stdin().is_terminal(),
            "nothing to classify; give a file, a folder, --text or standard input"
        );
        return Ok(vec![Source::Stdin]);
    }
    let is_out = is_output(out);
    let mut sources = Vec::new();
    for path in paths {
        if path == Path::new("-") {
            sources.push(Source::Stdin);
        } else if !path.is_dir() {
            sources.push(Source::File(path.clone()));
        } else {
            match files::files_under(path) {
                Ok(files) if files.iter().all(|file| is_out(file)) => sources.push(
                    Source::Unreadable(format!("{}: the folder has no files", path.display())),
                ),
                Ok(files) => {
                    sources.extend(files.into_iter().filter(|file| !is_out(file)).map(Source::File))
                }
                Err(error) => sources.push(Source::Unreadable(error.to_string())),
            }
        }
    }
    Ok(sources)
}

/// Runs of sources to read at the same time. A large file is read alone, to bound the memory.
pub fn groups(sources: &[Source], threads: usize) -> impl Iterator<Item = &[Source]> {
    const LARGE: u64 = 5_000_000;
    let is_small = |source: &Source| matches!(source, Source::File(path) if path.metadata().is_ok_and(|file| file.len() < LARGE));
    sources
        .chunk_by(move |a, b| is_small(a) && is_small(b))
        .flat_map(move |run| run.chunks(2 * threads))
}

impl Source {
    pub fn name(&self) -> String {
        match self {
            Self::Text(_) => "--text".to_owned(),
            Self::Stdin => "standard input".to_owned(),
            Self::File(path) => path.display().to_string(),
            Self::Unreadable(_) => String::new(),
        }
    }

    /// Every error starts with the source's name.
    pub fn read(&self, column: Option<&str>, by_line: bool) -> Result<Input> {
        let mut later: Parts = match self {
            Self::Text(text) => Box::new(std::iter::once(Ok(Contents::Document(text.clone())))),
            Self::Stdin => files::read_stdin_parts(column, by_line),
            Self::File(path) => files::read_parts(path, column, by_line),
            Self::Unreadable(why) => bail!("{why}"),
        };
        let first = later.next().unwrap_or(Err(files::Error::Empty));
        let read = || {
            let (first, mut notes) = (first?, Vec::new());
            let (is_list, text) = match &first {
                Contents::Table(table) => (true, text_column(table, column, &mut notes)?),
                Contents::Document(text) => {
                    let is_blank = text.trim().is_empty() && !matches!(self, Self::Text(_));
                    ensure!(!is_blank, files::Error::Empty);
                    (by_line, 0)
                }
            };
            let (is_file, columns) = (matches!(self, Self::File(_)), vec!["objeto".to_owned()]);
            let origin = Origin { name: self.name(), is_file, is_list, columns, text };
            let mut input = Input { origin, before: 0, rows: Vec::new(), notes, later };
            input.hold(first)?;
            Ok(input)
        };
        read().map_err(|error| named(&self.name(), error))
    }
}

impl Input {
    /// Reads the next part into `rows`, which `before` must have been moved past. False at the end.
    pub fn advance(&mut self) -> Result<bool> {
        let Some(part) = self.later.next() else { return Ok(false) };
        let held = part.map_err(Into::into).and_then(|part| self.hold(part));
        held.map(|()| true).map_err(|error| named(&self.origin.name, error))
    }

    fn hold(&mut self, part: Contents) -> Result<()> {
        self.rows = match part {
            Contents::Document(text) if self.origin.is_list => {
                files::lines_of(&text)?.into_iter().map(|line| vec![line]).collect()
            }
            Contents::Document(text) => vec![vec![text]],
            Contents::Table(table) => {
                self.notes.extend(table.notes());
                self.origin.columns = table.columns;
                table.rows
            }
        };
        match self.rows.iter().position(|row| TextTooLong::check(&row[self.origin.text]).is_err()) {
            None => Ok(()),
            Some(index) if self.origin.is_list => {
                bail!("row {}: {TextTooLong}", self.before + index + 1)
            }
            Some(_) => bail!("{TextTooLong}; if it is a list with a notice a line, add --lines"),
        }
    }
}

fn text_column(table: &Table, column: Option<&str>, notes: &mut Vec<String>) -> Result<usize> {
    let text = table.text_column(column).map_err(|error| match column {
        Some(_) => error.into(),
        None => anyhow!("{error} with --column"),
    })?;
    if column.is_none() && !table.is_plainly_text(text) {
        let name = &table.columns[text];
        notes.push(format!("reading the column {name:?} (--column chooses another)"));
    }
    Ok(text)
}

fn named(name: &str, error: anyhow::Error) -> anyhow::Error {
    match error.downcast_ref() {
        Some(files::Error::InFile { .. }) => error,
        _ => anyhow!("{name}: {error}"),
    }
}
