//! Turns the command's arguments into notices.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, bail, ensure};

use crate::answer::utf16_length;
use crate::cli::terminal::printable;
use crate::corpus::{self, Contents, Table};
use crate::{MAX_TEXT_LENGTH, TextTooLong};

/// Somewhere that notices come from.
pub enum Source {
    Text(String),
    Stdin,
    File(PathBuf),
    /// A folder that gave no files, and why.
    Unreadable(String),
}

/// What is known of where some notices came from.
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

/// The notices of one source. A document is one row of one cell.
pub struct Input {
    pub origin: Origin,
    pub rows: Vec<Vec<String>>,
    /// What the user should know of how it was read.
    pub notes: Vec<String>,
}

/// Lists the sources, with folders opened. `out` is never one of them.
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
    let out = out.and_then(|out| out.canonicalize().ok());
    let is_out = |path: &Path| out.is_some() && path.canonicalize().ok() == out;
    let mut sources = Vec::new();
    for path in paths {
        if path == Path::new("-") {
            sources.push(Source::Stdin);
        } else if is_out(path) {
            bail!(
                "--out would overwrite {}, which is being read",
                printable(&path.display().to_string())
            );
        } else if !path.is_dir() {
            sources.push(Source::File(path.clone()));
        } else {
            match corpus::files_under(path) {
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
        let named = |error: anyhow::Error| anyhow!("{}: {error}", self.name());
        let contents = match self {
            Self::Text(text) => Contents::Document(text.clone()),
            Self::Stdin => corpus::read_stdin(column).map_err(|error| named(error.into()))?,
            Self::File(path) => corpus::read_file(path, column)?,
            Self::Unreadable(why) => bail!("{why}"),
        };
        let input = match contents {
            Contents::Document(text) => self.document(text, by_line),
            Contents::Table(table) => self.list(table, column),
        };
        input.and_then(within_length).map_err(named)
    }

    fn origin(&self, is_list: bool, columns: Vec<String>, text: usize) -> Origin {
        Origin { name: self.name(), is_file: matches!(self, Self::File(_)), is_list, columns, text }
    }

    fn document(&self, text: String, by_line: bool) -> Result<Input> {
        ensure!(matches!(self, Self::Text(_)) || !text.trim().is_empty(), corpus::Error::Empty);
        let texts = if by_line { corpus::lines_of(&text)? } else { vec![text] };
        Ok(Input {
            origin: self.origin(by_line, vec!["objeto".to_owned()], 0),
            rows: texts.into_iter().map(|text| vec![text]).collect(),
            notes: Vec::new(),
        })
    }

    fn list(&self, table: Table, column: Option<&str>) -> Result<Input> {
        let text = table.text_column(column).map_err(|error| match column {
            Some(_) => error.into(),
            None => anyhow!("{error} with --column"),
        })?;
        let mut notes = Vec::new();
        if column.is_none() && !table.is_plainly_text(text) {
            notes.push(format!(
                "reading the column {:?} (--column chooses another)",
                table.columns[text]
            ));
        }
        notes.extend(table.notes());
        Ok(Input { origin: self.origin(true, table.columns, text), rows: table.rows, notes })
    }
}

/// Checked before any answer is written, so that a file gets all its answers or none.
fn within_length(input: Input) -> Result<Input> {
    let is_too_long =
        |text: &str| text.len() > MAX_TEXT_LENGTH && utf16_length(text) > MAX_TEXT_LENGTH;
    match input.rows.iter().position(|row| is_too_long(&row[input.origin.text])) {
        None => Ok(input),
        Some(index) if input.origin.is_list => bail!("row {}: {TextTooLong}", index + 1),
        Some(_) => bail!("{TextTooLong}; if it is a list with a notice a line, add --lines"),
    }
}
