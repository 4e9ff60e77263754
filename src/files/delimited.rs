//! Reads CSV, TSV and plain lists.

use std::collections::BTreeMap;
use std::mem::take;

use super::Error;
use super::cell::is_blank;
use super::header::{self, Header, OPENING_ROWS};
use super::limits::{MAX_CELLS, MAX_COLUMNS, Tally};
use super::table::Table;
use super::{formula, ragged};

/// In order of preference: the rarer in prose, the likelier to be meant as a separator.
pub const SEPARATORS: [u8; 4] = *b"\t;|,";
/// Splits nothing, because it has been taken out of the text by now.
const NO_SEPARATOR: u8 = 0;

/// How much of a file is tried with each separator.
const SAMPLE_BYTES: usize = 2_000_000;

/// Non-blank rows, and the line on which each starts.
#[derive(Default)]
struct Records {
    rows: Vec<Vec<String>>,
    lines: Vec<usize>,
    /// The line that reading has reached.
    line: usize,
    /// Whether the last row is left unread, and if so its length in bytes.
    goes_on: bool,
    unread: usize,
}

pub fn read(text: &str, tabs_expected: bool, wanted: Option<&str>) -> Result<Table, Error> {
    Splitter::new(text, tabs_expected, wanted).read(text, false, wanted)?.0.ok_or(Error::Empty)
}

/// Reads a file whole or in parts, by the separator and the header that its opening shows.
pub struct Splitter {
    separator: u8,
    /// The bytes of a `sep=` line still to be passed over.
    declaration: usize,
    /// The line on which the next part starts.
    line: usize,
    /// Known once a row has been read, and empty if the file has no header.
    header: Option<Vec<String>>,
    /// The file's columns that the table has.
    kept: Vec<usize>,
}

impl Splitter {
    /// With `tabs_expected`, only a known header can show that the separator is something else.
    pub fn new(opening: &str, tabs_expected: bool, wanted: Option<&str>) -> Self {
        let (separator, rest) = declared_separator(opening)
            .unwrap_or_else(|| (find_separator(opening, tabs_expected, wanted), opening));
        let declaration = opening.len() - rest.len();
        Self { separator, declaration, line: 1, header: None, kept: Vec::new() }
    }

    /// The rows of `text`, if it has any, and how many of its bytes they took. If the file
    /// `goes_on`, the last row may be cut short and is left for the next call.
    pub fn read(
        &mut self,
        text: &str,
        goes_on: bool,
        wanted: Option<&str>,
    ) -> Result<(Option<Table>, usize), Error> {
        // The parser indexes a whole line before its cells can be counted.
        if text.bytes().filter(|&byte| byte == self.separator).count() > 2 * MAX_CELLS {
            return Err(Error::TooManyCells);
        }
        let mut records = Records { line: self.line, goes_on, ..Records::default() };
        split(&text[take(&mut self.declaration)..], self.separator, usize::MAX, &mut records)?;
        let Records { mut rows, mut lines, line, unread, .. } = records;
        self.line = line;
        if rows.is_empty() {
            return Ok((None, text.len() - unread));
        }
        let start = match &self.header {
            None => header::find(&rows, wanted).row(),
            Some(header) if header.is_empty() => None,
            Some(header) => {
                rows.insert(0, header.clone());
                lines.insert(0, 0);
                Some(0)
            }
        };
        self.header = Some(start.map(|start| rows[start].clone()).unwrap_or_default());
        let mut mended_lines = Vec::new();
        if let Some(start) = start {
            let rows = &mut rows[start..];
            mended_lines = ragged::mend(rows, &lines[start..], char::from(self.separator), wanted)?;
            unpad(rows);
        }
        let header = header::take_from(&mut rows, start);
        let table = Table { mended_lines, ..Table::continuing(header, rows, &mut self.kept) };
        Ok((Some(table), text.len() - unread))
    }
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

fn opening_rows(text: &str, separator: u8) -> Vec<Vec<String>> {
    let mut records = Records::default();
    // A wrong separator may well fail. The rows before the failure are still evidence.
    let end =
        (0..=text.len().min(SAMPLE_BYTES)).rfind(|&end| text.is_char_boundary(end)).unwrap_or(0);
    let _ = split(&text[..end], separator, OPENING_ROWS, &mut records);
    records.rows
}

/// The commonest number of cells, and the share of rows that have it.
fn usual_width(rows: &[Vec<String>]) -> (usize, f32) {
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
    let candidates = if tabs_expected { &trials[..1] } else { &trials[..] };
    let even = candidates.iter().find(|(separator, start, rows)| {
        let rows = &rows[start.row().unwrap_or(0)..];
        let (width, share) = usual_width(rows);
        let is_padded_header = start.row().is_some() && rows.len() > 3 && share == 1.0;
        match separator {
            b'\t' => width > 1,
            _ => width > 1 && share >= 0.8 && (is_padded_header || !is_punctuation(rows)),
        }
    });
    even.map_or(NO_SEPARATOR, |(separator, ..)| *separator)
}

/// In prose a comma or semicolon is followed by a space or ends the line.
fn is_punctuation(rows: &[Vec<String>]) -> bool {
    let as_in_prose = |row: &&Vec<String>| {
        let mut later = row.iter().skip(1);
        later.clone().any(|cell| cell.starts_with(' ')) || later.all(String::is_empty)
    };
    rows.iter().filter(as_in_prose).count() * 2 > rows.len()
}

fn reader(text: &str, separator: u8, quoting: bool) -> csv::Reader<&[u8]> {
    csv::ReaderBuilder::new()
        .delimiter(separator)
        .quoting(quoting)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes())
}

fn count_lines(text: &str) -> usize {
    text.matches('\n').count().max(text.matches('\r').count())
}

/// Splits `text` into at most `most` rows.
fn split(mut text: &str, separator: u8, most: usize, records: &mut Records) -> Result<(), Error> {
    let mut tally = Tally::default();
    let mut record = csv::StringRecord::new();
    let mut quoted = reader(text, separator, true);
    let (mut offset, line) = (0, &mut records.line);
    // What may be read twice after stray quotation marks, which keeps the time linear.
    let mut spare = 4 * text.len();
    let damaged = |error| Error::damaged("CSV", error);
    while records.rows.len() < most && quoted.read_record(&mut record).map_err(damaged)? {
        let end = quoted.position().byte() as usize;
        let raw = text[offset..end].trim_start_matches(['\r', '\n']);
        let start = end - raw.len();
        *line += count_lines(&text[..start][text[..offset].trim_end_matches(['\r', '\n']).len()..]);
        if records.goes_on && text[end..].trim_start_matches(['\r', '\n']).is_empty() {
            records.unread = text.len() - start;
            break;
        }
        let mut body = raw.trim_end_matches(['\r', '\n']);
        offset = end;
        if ran_on(&record, raw) {
            // Lists and pasted cells are often not quoted at all, so there the mark is just text.
            if ![b'\t', NO_SEPARATOR].contains(&separator) || raw.len() > spare {
                return Err(Error::UnclosedQuote { line: *line });
            }
            spare -= raw.len();
            body = raw.split(['\r', '\n']).next().unwrap_or(raw);
            reader(body, separator, false).read_record(&mut record).map_err(damaged)?;
            text = &text[start + body.len()..];
            (quoted, offset) = (reader(text, separator, true), 0);
        }
        if !record.iter().all(is_blank) {
            let cells = record.iter().take(MAX_COLUMNS);
            records.rows.push(cells.map(|cell| formula::unguard(cell).to_owned()).collect());
            records.lines.push(*line);
            tally.add_row()?;
            // Spreadsheets may pad rows with thousands of empty cells, which do no harm.
            for (column, cell) in record.iter().enumerate() {
                if column < MAX_COLUMNS || !is_blank(cell) {
                    tally.add_cell(column, cell)?;
                }
            }
        }
        *line += count_lines(body);
    }
    Ok(())
}

/// Whether a cell spans lines only because its opening quotation mark was never properly closed.
fn ran_on(record: &csv::StringRecord, mut raw: &str) -> bool {
    record.iter().filter(|cell| cell.contains(['\r', '\n'])).any(|cell| {
        let opened = format!("\"{}", cell.trim_end_matches(' ').replace('"', "\"\""));
        let after = raw
            .split_once(&opened)
            .and_then(|(_, after)| after.trim_start_matches(' ').strip_prefix('"'));
        after.map(|after| raw = after).is_none()
    })
}

/// Undoes the spaces of `id, objeto, valor`, which also hid any quotation marks from the parser.
fn unpad(rows: &mut [Vec<String>]) {
    if rows[0].len() > 1 && rows[0][1..].iter().all(|name| name.starts_with(' ')) {
        for cell in rows.iter_mut().flat_map(|row| row.iter_mut().skip(1)) {
            let bare = cell.trim_start_matches(' ');
            let quoted = bare.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
            *cell = quoted.map_or(bare.to_owned(), |inner| inner.replace("\"\"", "\""));
        }
    }
}
