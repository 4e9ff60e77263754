//! Splits delimited text into rows of cells.
//!
//! A row is read as RFC 4180 says. Where it breaks those rules, as an inch mark that was not doubled
//! does, its line is read again with the stray quotation marks as text. No CSV library says which rows
//! it had to guess at.

use memchr::{memchr, memchr2, memchr3};

use crate::files::cell::{count_words, is_blank, is_figure};
use crate::files::export::formula::unguard;
use crate::files::limits::{MAX_COLUMNS, Tally};
use crate::files::table::Record;
use crate::files::{Cell, Error};

/// Splits nothing, because it has been taken out of the text by now.
pub const NO_SEPARATOR: u8 = 0;
/// A quotation mark still open after more bytes than any notice has is never closed.
const MAX_QUOTED_BYTES: usize = 4 * crate::MAX_TEXT_LENGTH;

pub struct Records<'a> {
    text: &'a str,
    separator: u8,
    /// The byte and the line that reading has reached.
    pub at: usize,
    pub line: usize,
    /// Whether spaces after a separator are no part of the cell.
    pub is_padded: bool,
    /// Whether more text follows, so that a quoted cell may be closed there.
    pub goes_on: bool,
    /// Whether the separator is only being tried, so that a row too wide is cut and not refused.
    pub is_trial: bool,
    /// How many cells a row is expected to have.
    pub width: usize,
    /// The lines on which a quotation mark was taken as text.
    pub mended: Vec<usize>,
    tally: Tally,
}

/// How quotation marks are read.
#[derive(Clone, Copy, PartialEq)]
enum Quoting {
    Strict,
    /// A cell ends at the first mark before a separator. With none on its line, it is not quoted.
    Lenient,
}

enum Split {
    /// The cells, and where the row's text ends.
    Row(Vec<Cell>, usize),
    Malformed,
    /// The text ends inside a quoted cell.
    Unfinished,
}

impl<'a> Records<'a> {
    pub fn new(text: &'a str, separator: u8) -> Self {
        let (mended, tally) = (Vec::new(), Tally::default());
        Self {
            text,
            separator,
            at: 0,
            line: 1,
            is_padded: false,
            goes_on: false,
            is_trial: false,
            width: 0,
            mended,
            tally,
        }
    }

    /// The next row that is not blank, and the byte at which it starts.
    pub fn read(&mut self) -> Result<Option<(usize, Record)>, Error> {
        while self.at < self.text.len() {
            let (start, line) = (self.at, self.line);
            let (cells, end) = match self.split(start, Quoting::Strict)? {
                Split::Row(cells, end) if !self.swallows_rows(start, end)? => (cells, end),
                Split::Unfinished if self.goes_on && self.text.len() - start < MAX_QUOTED_BYTES => {
                    break;
                }
                _ if self.goes_on
                    && self.end_of_line(self.next_line(self.end_of_line(start)))
                        == self.text.len() =>
                {
                    break;
                }
                _ => self.reread(start)?,
            };
            self.line += 1 + count_breaks(&self.text[start..end]);
            self.at = self.next_line(end);
            if !cells.iter().all(|cell| is_blank(cell)) {
                self.tally.add_row()?;
                cells
                    .iter()
                    .enumerate()
                    .try_for_each(|(column, cell)| self.tally.add_cell(column, cell))?;
                self.width = cells.len();
                return Ok(Some((start, Record { line, cells })));
            }
        }
        Ok(None)
    }

    /// Reads one line leniently, or refuses it if it may be the start of a cell that runs on.
    fn reread(&mut self, start: usize) -> Result<(Vec<Cell>, usize), Error> {
        let (cells, end) = self.lenient(start)?;
        let is_open =
            cells.iter().any(|cell| cell.starts_with('"') && cell.matches('"').count() == 1);
        // Lists and pasted cells are often not quoted at all, so there the mark is just text.
        if ![b'\t', NO_SEPARATOR].contains(&self.separator) {
            let is_regular = cells.len() == self.width
                && self.lenient(self.next_line(end))?.0.len() == self.width;
            if is_open && !is_regular {
                return Err(Error::UnclosedQuote { line: self.line });
            }
            self.mended.push(self.line);
        }
        Ok((cells, end))
    }

    /// Whether a row spans lines only because a stray mark on one was paired with that on another.
    fn swallows_rows(&self, start: usize, end: usize) -> Result<bool, Error> {
        if self.width < 2 || self.end_of_line(start) >= end {
            return Ok(false);
        }
        // A line's columns of figures, if it could be a row. In prose a space follows the separator.
        let shape = |cells: Vec<Cell>| {
            let figures = Vec::from_iter(cells.iter().map(|cell| is_figure(cell)));
            let is_tabular = || {
                cells.iter().all(|cell| !cell.starts_with(' ') && !cell.is_empty())
                    && cells.iter().any(|cell| count_words(cell) > 0 && cell.contains(' '))
            };
            (cells.len() == self.width && (figures.contains(&true) || is_tabular()))
                .then_some(figures)
        };
        let (cells, mut at) = self.lenient(start)?;
        let Some(first) = shape(cells) else { return Ok(false) };
        while at < end {
            let (cells, next) = self.lenient(self.next_line(at))?;
            if shape(cells).as_ref() != Some(&first) {
                return Ok(false);
            }
            at = next;
        }
        Ok(true)
    }

    fn lenient(&self, start: usize) -> Result<(Vec<Cell>, usize), Error> {
        Ok(match self.split(start, Quoting::Lenient)? {
            Split::Row(cells, end) => (cells, end),
            Split::Malformed | Split::Unfinished => (Vec::new(), self.end_of_line(start)),
        })
    }

    fn split(&self, mut at: usize, quoting: Quoting) -> Result<Split, Error> {
        let bytes = self.text.as_bytes();
        let mut cells = Vec::with_capacity(self.width);
        // Once a line shows no closing mark, searching it again for each cell would take quadratic time.
        let mut may_close = true;
        loop {
            while self.is_padded && !cells.is_empty() && bytes.get(at) == Some(&b' ') {
                at += 1;
            }
            let quoted = match (bytes.get(at), quoting) {
                (Some(b'"'), Quoting::Strict) => match self.closing_mark(at + 1) {
                    Some(mark) if self.ends_cell(mark + 1).is_some() => Some(mark),
                    Some(_) => return Ok(Split::Malformed),
                    None => return Ok(Split::Unfinished),
                },
                (Some(b'"'), Quoting::Lenient) if may_close => {
                    let mark = self.last_mark_of_cell(at + 1);
                    may_close = mark.is_some();
                    mark
                }
                _ => None,
            };
            let (cell, end): (Cell, _) = match quoted {
                Some(mark) => {
                    let inner = unguard(&self.text[at + 1..mark]);
                    let cell = if inner.contains('"') {
                        inner.replace("\"\"", "\"").into()
                    } else {
                        inner.into()
                    };
                    (cell, self.ends_cell(mark + 1).unwrap_or(mark + 1))
                }
                None => {
                    let end = memchr3(self.separator, b'\r', b'\n', &bytes[at..])
                        .map_or(bytes.len(), |found| at + found);
                    (unguard(&self.text[at..end]).into(), end)
                }
            };
            // Spreadsheets may pad rows with thousands of empty cells, which do no harm.
            if cells.len() < MAX_COLUMNS {
                cells.push(cell);
            } else if !is_blank(&cell) && !self.is_trial {
                return Err(Error::TooManyColumns);
            }
            if bytes.get(end) != Some(&self.separator) {
                return Ok(Split::Row(cells, end));
            }
            at = end + 1;
        }
    }

    /// The next quotation mark that is not doubled.
    fn closing_mark(&self, mut at: usize) -> Option<usize> {
        let bytes = self.text.as_bytes();
        loop {
            at += memchr(b'"', &bytes[at..])?;
            if bytes.get(at + 1) != Some(&b'"') {
                return Some(at);
            }
            at += 2;
        }
    }

    /// The next quotation mark on this line that a separator or the line's end follows.
    fn last_mark_of_cell(&self, mut at: usize) -> Option<usize> {
        let bytes = self.text.as_bytes();
        loop {
            at += memchr3(b'"', b'\r', b'\n', &bytes[at..])
                .filter(|found| bytes[at + found] == b'"')?;
            if self.ends_cell(at + 1).is_some() {
                return Some(at);
            }
            at += 1;
        }
    }

    /// Where the cell ends, if only spaces stand between here and there.
    fn ends_cell(&self, at: usize) -> Option<usize> {
        let rest = self.text[at..].trim_start_matches(' ');
        let is_end =
            rest.bytes().next().is_none_or(|byte| [self.separator, b'\r', b'\n'].contains(&byte));
        is_end.then_some(self.text.len() - rest.len())
    }

    fn end_of_line(&self, at: usize) -> usize {
        memchr2(b'\r', b'\n', &self.text.as_bytes()[at..])
            .map_or(self.text.len(), |found| at + found)
    }

    fn next_line(&self, end: usize) -> usize {
        (end + if self.text[end..].starts_with("\r\n") { 2 } else { 1 }).min(self.text.len())
    }
}

fn count_breaks(text: &str) -> usize {
    let count = |byte| memchr::memchr_iter(byte, text.as_bytes()).count();
    count(b'\n').max(count(b'\r'))
}
