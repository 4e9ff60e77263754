//! Reads a long list in parts, so that memory does not grow with its length.
//!
//! CSV, TSV, JSON Lines and plain lines come in parts of about a megabyte. Every other file, and
//! any short one, is one part. A part's columns start with those of the part before.

use std::io::Read;
use std::mem::take;

use super::decode::decode;
use super::formats::delimited::Splitter;
use super::formats::json;
use super::limits::check_size;
use super::open::{Binary, Plain, extension_of};
use super::stream::TextStream;
use super::table::Schema;
use super::{Contents, Document, Error, List, Options, Parsed, Remark, Table, lines_of, parse};
use crate::TextTooLong;

/// At least one part, or an error.
pub type Parts<T> = Box<dyn Iterator<Item = Result<T, Error>> + Send>;

/// With `by_line`, a document becomes a list of its lines. Repeated ids are numbered within a part.
pub fn open_in_parts(
    name: &str,
    reader: impl Read + Send + 'static,
    options: &Options,
    by_line: bool,
) -> Result<Parts<Contents>, Error> {
    let parts = parse_in_parts(name, reader, options, by_line)?;
    let (name, options) = (name.to_owned(), options.clone());
    let mut schema = None;
    Ok(Box::new(parts.map(move |part| match part? {
        Parsed::Table(table) => {
            let known = schema
                .take()
                .map_or_else(|| Schema::new(&name, &table, options.column.as_deref()), Ok);
            schema.insert(known?).list(table).map(Contents::List)
        }
        Parsed::Document(Document { text, notes, .. }) if by_line => {
            let lines = lines_of(&text)?;
            lines
                .iter()
                .try_for_each(|line| TextTooLong::check(line))
                .map_err(|_| Error::TextTooLong)?;
            Ok(Contents::List(List { notes, ..List::of_texts(&name, lines) }))
        }
        other => other.into_contents(&name, &options),
    })))
}

/// Only with `by_line` is a document given in parts, each of whole lines.
pub fn parse_in_parts(
    name: &str,
    reader: impl Read + Send + 'static,
    options: &Options,
    by_line: bool,
) -> Result<Parts<Parsed>, Error> {
    let stream = TextStream::new(reader)?;
    let column = options.column.as_deref();
    let is_long_text = !stream.is_short() && Binary::of(stream.opening()).is_none();
    let opening = if is_long_text { decode(stream.opening()).0 } else { "".into() };
    // What is wrong with the opening is found again, and reported, when the file is read whole.
    let layout = match Plain::of(&extension_of(name), &opening, column) {
        Ok(Plain::Delimited { tabs_expected }) => {
            Layout::Delimited(Splitter::new(&opening.replace('\0', " "), tabs_expected, column))
        }
        Ok(Plain::Json) if json::opens_as_lines(&opening) => Layout::JsonLines,
        Ok(Plain::Document) if by_line => Layout::Lines,
        _ => return Ok(Box::new(std::iter::once(parse(name, &stream.into_bytes()?, options)))),
    };
    Ok(Box::new(LongList {
        stream,
        layout,
        name: name.to_owned(),
        column: options.column.clone(),
        columns: Vec::new(),
        text: String::new(),
        goes_on: true,
    }))
}

enum Layout {
    Delimited(Splitter),
    JsonLines,
    Lines,
}

struct LongList {
    stream: TextStream,
    layout: Layout,
    name: String,
    column: Option<String>,
    /// The columns met so far.
    columns: Vec<String>,
    /// Decoded, and not yet given out.
    text: String,
    goes_on: bool,
}

impl Iterator for LongList {
    type Item = Result<Parsed, Error>;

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
    fn read_part(&mut self) -> Result<Option<Parsed>, Error> {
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
                (table.filter(|table| !is_early(table)).map(Parsed::Table), read)
            }
            _ if whole_lines.trim().is_empty() => (None, whole_lines.len()),
            Layout::JsonLines => {
                (Some(Parsed::Table(json::read(whole_lines, column)?)), whole_lines.len())
            }
            Layout::Lines => {
                let document = Document::new(&self.name, whole_lines.to_owned(), Vec::new());
                (Some(Parsed::Document(document)), whole_lines.len())
            }
        };
        self.text.drain(..read);
        part.map(|part| self.continuing(part)).transpose()
    }

    /// The part under the columns of those before it, with a remark on any letters lost.
    fn continuing(&mut self, part: Parsed) -> Result<Parsed, Error> {
        let count = take(&mut self.stream.lost);
        let lost = (count > 0).then_some(Remark::BadBytes { count });
        Ok(match part {
            Parsed::Table(part) => {
                let mut table = Table { columns: take(&mut self.columns), ..Table::default() };
                table.append(part)?;
                table.remarks.extend(lost);
                self.columns.clone_from(&table.columns);
                Parsed::Table(table)
            }
            Parsed::Document(mut document) => {
                document.notes.extend(lost.map(|lost| lost.about(&self.name)));
                Parsed::Document(document)
            }
            folder => folder,
        })
    }
}
