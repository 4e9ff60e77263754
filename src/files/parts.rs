//! Reads a long list in parts, so that memory does not grow with its length.
//!
//! CSV, TSV, JSON Lines and plain lines come in parts of about a megabyte. Every other file, and
//! any short one, is one part. A part's columns start with those of the part before.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use super::contents::{Contents, Plain, extension_of, is_container, read_bytes};
use super::decode::decode;
use super::delimited::Splitter;
use super::limits::check_size;
use super::stream::TextStream;
use super::{Error, Table, json};

pub type Parts = Box<dyn Iterator<Item = Result<Contents, Error>> + Send>;

/// Gives at least one part, or an error. Errors name the path. Only with `by_line` is a document
/// given in parts, each of whole lines.
pub fn read_parts(path: &Path, column: Option<&str>, by_line: bool) -> Parts {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let parts = File::open(path).map_err(Error::from);
    let parts = flatten(parts.and_then(|file| open(&name, file, column, by_line)));
    let path = path.to_owned();
    Box::new(parts.map(move |part| part.map_err(|error| error.in_file(&path))))
}

/// Reads standard input as it would a file with no extension.
pub fn read_stdin_parts(column: Option<&str>, by_line: bool) -> Parts {
    flatten(open("", std::io::stdin(), column, by_line))
}

fn flatten(parts: Result<Parts, Error>) -> Parts {
    parts.unwrap_or_else(|error| Box::new(std::iter::once(Err(error))))
}

pub(super) fn open(
    name: &str,
    reader: impl Read + Send + 'static,
    column: Option<&str>,
    by_line: bool,
) -> Result<Parts, Error> {
    let stream = TextStream::new(reader)?;
    let extension = extension_of(name);
    let is_long_text = !stream.is_short() && !is_container(stream.opening(), &extension);
    let opening = if is_long_text { decode(stream.opening()) } else { "".into() };
    // What is wrong with the opening is found again, and reported, when the file is read whole.
    let layout = match Plain::of(&extension, &opening, column) {
        Ok(Plain::Delimited { tabs_expected }) => {
            Layout::Delimited(Splitter::new(&opening.replace('\0', " "), tabs_expected, column))
        }
        Ok(Plain::Json) if json::opens_as_lines(&opening) => Layout::JsonLines(Vec::new()),
        Ok(Plain::Document) if by_line => Layout::Lines,
        _ => return Ok(Box::new(std::iter::once(read_bytes(name, &stream.into_bytes()?, column)))),
    };
    let column = column.map(str::to_owned);
    Ok(Box::new(LongList { stream, layout, column, text: String::new(), goes_on: true }))
}

enum Layout {
    Delimited(Splitter),
    /// With the columns met so far.
    JsonLines(Vec<String>),
    Lines,
}

struct LongList {
    stream: TextStream,
    layout: Layout,
    column: Option<String>,
    /// Decoded, and not yet given out.
    text: String,
    goes_on: bool,
}

impl Iterator for LongList {
    type Item = Result<Contents, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.goes_on {
            let part = self.read_part();
            self.goes_on &= part.is_ok();
            if let Some(part) = part.transpose() {
                return Some(part);
            }
        }
        None
    }
}

impl LongList {
    /// None if the text so far holds no whole row.
    fn read_part(&mut self) -> Result<Option<Contents>, Error> {
        // Doubling keeps the time linear when one row runs on through many pieces.
        let unfinished = self.text.len();
        while self.goes_on && self.text.len() <= 2 * unfinished {
            self.goes_on = self.stream.read_more(&mut self.text)?;
            check_size(self.text.len() as u64)?;
        }
        if self.text.contains('\0') {
            self.text = self.text.replace('\0', " ");
        }
        let (text, column) = (&self.text, self.column.as_deref());
        let whole_lines = match self.goes_on {
            true => &text[..text.rfind(['\n', '\r']).map_or(0, |end| end + 1)],
            false => text,
        };
        let (part, read) = match &mut self.layout {
            Layout::Delimited(splitter) => {
                let (table, read) = splitter.read(text, self.goes_on, column)?;
                let is_early = |table: &Table| table.rows.is_empty() && self.goes_on;
                (table.filter(|table| !is_early(table)).map(Contents::Table), read)
            }
            _ if whole_lines.trim().is_empty() => (None, whole_lines.len()),
            Layout::JsonLines(columns) => {
                let mut table = Table { columns: columns.clone(), ..Table::default() };
                table.append(json::read(whole_lines, column)?)?;
                columns.clone_from(&table.columns);
                (Some(Contents::Table(table)), whole_lines.len())
            }
            Layout::Lines => (Some(Contents::Document(whole_lines.to_owned())), whole_lines.len()),
        };
        self.text.drain(..read);
        Ok(part)
    }
}
