//! Reads CSV, TSV and plain lists.

use std::collections::BTreeMap;
use std::mem::take;

use super::records::{NO_SEPARATOR, Records};
use crate::files::Error;
use crate::files::Remark;
use crate::files::cell::count_words;
use crate::files::table::header::{self, Header, OPENING_ROWS};
use crate::files::table::{Record, Sections, Table};

/// In order of preference: the rarer in prose, the likelier to be meant as a separator.
pub const SEPARATORS: [u8; 4] = *b"\t;|,";

/// How much of a file is tried with each separator.
const SAMPLE_BYTES: usize = 2_000_000;
/// How many rows at the end of a part may be pieces of a row that the next part completes.
const HELD_BACK: usize = 100;

pub fn read(text: &str, tabs_expected: bool, wanted: Option<&str>) -> Result<Table, Error> {
    Splitter::new(text, tabs_expected, wanted).read(text, false, wanted)?.0.ok_or(Error::Empty)
}

/// Reads a file whole or in parts, by the separator and the header that its opening shows.
pub struct Splitter {
    separator: u8,
    /// The bytes of a `sep=` line still to be passed over.
    declaration: usize,
    /// Whether a space follows each separator, as in `id, objeto, valor`.
    is_padded: bool,
    /// The line on which the next part starts.
    line: usize,
    sections: Sections,
}

impl Splitter {
    /// With `tabs_expected`, only a header can show that the separator is something else.
    pub fn new(opening: &str, tabs_expected: bool, wanted: Option<&str>) -> Self {
        let (separator, rest) = declared_separator(opening)
            .unwrap_or_else(|| (find_separator(opening, tabs_expected, wanted), opening));
        let rows = opening_rows(rest, separator);
        let header = header::find(&rows, wanted).row().map_or(&[][..], |row| &rows[row][1..]);
        let is_padded = !header.is_empty() && header.iter().all(|name| name.starts_with(' '));
        let mut sections = Sections::default();
        sections.separator = Some(separator.into());
        Self { separator, declaration: opening.len() - rest.len(), is_padded, line: 1, sections }
    }

    /// The rows of `text`, if it has any, and how many of its bytes they took. If the file
    /// `goes_on`, its last rows may be cut short and are left for the next call.
    pub fn read(
        &mut self,
        text: &str,
        goes_on: bool,
        wanted: Option<&str>,
    ) -> Result<(Option<Table>, usize), Error> {
        let mut records = Records::new(text, self.separator);
        (records.at, records.line) = (take(&mut self.declaration), self.line);
        (records.is_padded, records.goes_on) = (self.is_padded, goes_on);
        records.width = self.sections.width();
        let (mut rows, mut starts) = (Vec::new(), Vec::new());
        while let Some((start, record)) = records.read()? {
            rows.push(record);
            starts.push(start);
        }
        let (mut read, mut mended) = (records.at, records.mended);
        self.line = records.line;
        if goes_on && let Some(last) = rows.len().checked_sub(1) {
            let tail = last.saturating_sub(HELD_BACK)..rows.len();
            let held = tail.max_by_key(|&row| rows[row].len()).unwrap_or(last);
            (read, self.line) = (starts[held], rows[held].line);
            rows.truncate(held);
            mended.retain(|line| *line < self.line);
        }
        if rows.is_empty() {
            return Ok((None, read));
        }
        let mut table = self.sections.read(rows, wanted)?;
        if !mended.is_empty() {
            Remark::LinesMended { lines: mended }.add_to(&mut table.remarks);
        }
        Ok((Some(table), read))
    }
}

/// Whether the text is the cover of an edital: labels beside their values, one of them the objeto.
pub fn is_cover(text: &str, wanted: Option<&str>) -> bool {
    wanted.is_none()
        && [b'\t', b';'].iter().any(|&separator| {
            let rows = opening_rows(text, separator);
            (separator == b'\t' || rows.len() < OPENING_ROWS) && header::is_cover(&rows)
        })
}

/// Whether tabs part most of the text's several lines into the same number of cells.
pub fn has_even_tabs(text: &str) -> bool {
    let rows = opening_rows(text, b'\t');
    let start = header::find(&rows, None);
    let (width, share) = usual_width(&rows[start.row().unwrap_or(0)..]);
    let has_prose = |column: usize| {
        rows.iter().any(|row| row.get(column).is_some_and(|cell| count_words(cell) > 0))
    };
    // "1.<tab>Do objeto" is a numbered clause, as Word copies it.
    let is_numbered = width == 2
        && !matches!(start, Header::Known(_))
        && !has_prose(0)
        && rows.iter().all(|row| row[0].contains(['.', ')']));
    rows.len() > 1 && width > 1 && share >= 0.8 && !is_numbered
}

/// Whether the text opens as a table with a known header and several columns, whatever its name.
pub fn has_known_header(text: &str, wanted: Option<&str>) -> bool {
    declared_separator(text).is_some()
        || SEPARATORS.iter().any(|&separator| {
            let rows = opening_rows(text, separator);
            let (width, share) = usual_width(&rows);
            header::find(&rows, wanted) == Header::Known(0)
                && width > 1
                && rows[0].len() == width
                && rows.len() > 1
                && share > 0.9
        })
}

/// Excel's `sep=;` first line. What follows starts with that line's end, so line numbers hold.
pub fn declared_separator(text: &str) -> Option<(u8, &str)> {
    let (line, rest) = text.split_at(text.find(['\r', '\n'])?);
    match line.trim_matches('"').as_bytes() {
        [name @ .., b'=', separator]
            if name.eq_ignore_ascii_case(b"sep") && separator.is_ascii() =>
        {
            Some((*separator, rest))
        }
        _ => None,
    }
}

fn opening_rows(text: &str, separator: u8) -> Vec<Record> {
    let mut records = Records::new(&text[..text.floor_char_boundary(SAMPLE_BYTES)], separator);
    records.is_trial = true;
    // A wrong separator may well fail. The rows before the failure are still evidence.
    let rows = std::iter::from_fn(|| records.read().ok().flatten());
    rows.take(OPENING_ROWS).map(|(_, record)| record).collect()
}

/// The commonest number of cells, and the share of rows that have it.
fn usual_width(rows: &[Record]) -> (usize, f32) {
    let mut counts = BTreeMap::new();
    for row in rows {
        *counts.entry(row.len()).or_insert(0) += 1;
    }
    let (width, count) = counts.into_iter().max_by_key(|&(_, count)| count).unwrap_or((0, 0));
    (width, count as f32 / rows.len().max(1) as f32)
}

/// The separator that reveals a known header or, failing that, the one that splits rows evenly.
fn find_separator(text: &str, tabs_expected: bool, wanted: Option<&str>) -> u8 {
    let trials = SEPARATORS.map(|separator| {
        let rows = opening_rows(text, separator);
        (separator, header::find(&rows, wanted), rows)
    });
    // A title may also split into names, but few of the rows below it will then match it.
    let by_header = trials.iter().rev().filter_map(|(separator, start, rows)| {
        let Header::Known(header) = *start else { return None };
        let width = rows[header].len();
        let matching = rows[header..].iter().filter(|row| row.len() == width).count();
        Some((*separator, width, matching))
    });
    if let Some((separator, width, _)) =
        by_header.max_by_key(|&(_, width, matching)| (width > 1, matching, width))
    {
        return if width > 1 { separator } else { NO_SEPARATOR };
    }
    let even = trials.iter().find(|(separator, start, rows)| {
        let rows = &rows[start.row().unwrap_or(0)..];
        let (width, share) = usual_width(rows);
        let is_plainly_table = start.row().is_some() && rows.len() > 3 && share == 1.0;
        match separator {
            b'\t' => width > 1,
            _ if tabs_expected => width > 1 && is_plainly_table && !is_punctuation(rows),
            _ => width > 1 && share >= 0.8 && (is_plainly_table || !is_punctuation(rows)),
        }
    });
    even.map_or(NO_SEPARATOR, |(separator, ..)| *separator)
}

/// In prose a comma or semicolon is followed by a space or ends the line.
fn is_punctuation(rows: &[Record]) -> bool {
    let as_in_prose = |row: &&Record| {
        let mut later = row.iter().skip(1);
        later.clone().any(|cell| cell.starts_with(' ')) || later.all(|cell| cell.is_empty())
    };
    rows.iter().filter(as_in_prose).count() * 2 > rows.len()
}
