//! Turns the command's arguments into notices.

use std::fs::File;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, bail, ensure};

use crate::cli::inputs::is_output;
use crate::cli::{disk, pdf};
use crate::files::{self, Column, Contents, Document, Note, Parts, Remark, Role, Row};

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
    pub columns: Vec<Column>,
}

impl Origin {
    /// The row's file. Within an archive, that is the archive's path and then the part's.
    pub fn path_of<'a>(&'a self, row: &'a Row) -> &'a str {
        let column = self.columns.iter().position(|column| column.role == Some(Role::File));
        column.map_or(&self.name, |column| &row.cells[column])
    }

    /// The part of an archive that the row came from.
    pub fn part_of<'a>(&'a self, row: &'a Row) -> Option<&'a str> {
        self.path_of(row).strip_prefix(&self.name)?.strip_prefix('/')
    }
}

/// The notices of one source, a part at a time. A document is one row.
pub struct Input {
    pub origin: Origin,
    /// How many notices came before `rows`.
    pub before: usize,
    pub rows: Vec<Row>,
    /// What the user should know of how it was read, each after its file's name.
    pub notes: Vec<String>,
    later: Parts<Contents>,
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
            match disk::files_under(path) {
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
        let (name, options) = (self.name(), pdf::options(column));
        let later = match self {
            Self::Text(text) => Ok(text_as_parts(&name, text, by_line)),
            Self::Stdin => files::open_in_parts(&name, io::stdin(), &options, by_line),
            Self::File(path) => File::open(path)
                .map_err(Into::into)
                .and_then(|file| files::open_in_parts(&name, file, &options, by_line)),
            Self::Unreadable(why) => bail!("{why}"),
        };
        let later = later.map_err(|error| explain(&name, error))?;
        let is_file = matches!(self, Self::File(_));
        let origin = Origin { name, is_file, is_list: true, columns: Vec::new() };
        let mut input = Input { origin, before: 0, rows: Vec::new(), notes: Vec::new(), later };
        if !input.advance()? {
            return Err(explain(&input.origin.name, files::Error::Empty));
        }
        if input.rows.is_empty() {
            input.notes.push(format!("{}: there are no rows under the header", input.origin.name));
        }
        Ok(input)
    }
}

/// A text that is typed is never taken for a file's content, and may be empty.
fn text_as_parts(name: &str, text: &str, by_line: bool) -> Parts<Contents> {
    let contents = match by_line {
        true => {
            files::lines_of(text).map(|lines| Contents::List(files::List::of_texts(name, lines)))
        }
        false => {
            Ok(Contents::Document(Document::new(name, text.to_owned(), Vec::new()).with_facts()))
        }
    };
    Box::new(std::iter::once(contents))
}

impl Input {
    /// Reads the next part into `rows`, which `before` must have been moved past. False at the end.
    pub fn advance(&mut self) -> Result<bool> {
        let Some(part) = self.later.next() else { return Ok(false) };
        let list = match part.map_err(|error| explain(&self.origin.name, error))? {
            Contents::List(list) => list,
            Contents::Document(document) => {
                self.origin.is_list = false;
                document.into_list()
            }
        };
        self.notes.extend(list.notes.iter().map(describe));
        (self.origin.columns, self.rows) = (list.columns, list.rows);
        Ok(true)
    }
}

fn describe(note: &Note) -> String {
    let is_guess = matches!(note.remark, Remark::ColumnGuessed { .. });
    format!(
        "{}: {}{}",
        note.file,
        note.message,
        if is_guess { " (--column chooses another)" } else { "" }
    )
}

/// The error, after the source's name and with the flag that would help.
fn explain(name: &str, error: files::Error) -> anyhow::Error {
    let advice = match error.code() {
        "no-text-column" => " with --column",
        "text-too-long" => "; if it is a list with a notice a line, add --lines",
        _ => "",
    };
    anyhow!("{name}: {error}{advice}")
}
