//! Writes tables for spreadsheets: CSV as Brazilian Excel expects it, and XLSX.

use std::collections::HashSet;
use std::io::Write;

use rust_xlsxwriter::{ExcelDateTime, Format, Workbook, Worksheet, XlsxError};

use super::cell::spell_number;
use super::{Error, formula};

/// What Excel holds in one cell, in UTF-16 units.
const MAX_CELL_LENGTH: usize = 32_767;
/// What Excel allows in a sheet's name, in UTF-16 units.
const MAX_NAME_LENGTH: usize = 31;

/// A value to write.
#[derive(Debug, Clone, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(untagged)]
pub enum Cell {
    /// Text, which never becomes a formula.
    Text(String),
    /// A number.
    Number(f64),
}

#[cfg(feature = "cli")]
impl Cell {
    /// Rounded to four decimal places.
    pub fn probability(probability: f32) -> Self {
        Self::Number((f64::from(probability) * 1e4).round() / 1e4)
    }
}

impl From<String> for Cell {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&str> for Cell {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

/// One sheet of a workbook to write.
#[derive(Debug, Clone, PartialEq)]
pub struct Sheet {
    /// Any text: it is cut, cleaned and numbered as Excel requires.
    pub name: String,
    /// The header.
    pub columns: Vec<String>,
    /// The rows below it.
    pub rows: Vec<Vec<Cell>>,
}

/// Writes UTF-8 with a byte order mark, semicolons, CRLF and decimal commas.
pub fn write_csv(
    mut out: impl Write,
    columns: &[String],
    rows: impl IntoIterator<Item = Vec<Cell>>,
) -> std::io::Result<()> {
    out.write_all("\u{FEFF}".as_bytes())?;
    let header = columns.iter().map(|name| Cell::from(name.as_str())).collect();
    let mut line = String::new();
    for row in [header].into_iter().chain(rows) {
        line.clear();
        for (column, cell) in row.iter().enumerate() {
            if column > 0 {
                line.push(';');
            }
            match cell {
                Cell::Text(text) => push_text(&mut line, text),
                Cell::Number(number) if number.is_finite() => line.push_str(&spell_number(*number)),
                Cell::Number(_) => {}
            }
        }
        line.push_str("\r\n");
        out.write_all(line.as_bytes())?;
    }
    out.flush()
}

/// Unlike a general CSV writer this also quotes commas and tabs: a spreadsheet set to split at
/// those would otherwise find the start of a cell, and so of a formula, in the middle of the text.
pub(super) fn push_text(line: &mut String, text: &str) {
    let text = text.replace(|c: char| c.is_control() && !matches!(c, '\t' | '\r' | '\n'), " ");
    let text = formula::guard(&text);
    if text.contains([';', ',', '\t', '"', '\r', '\n']) {
        line.extend(["\"", &text.replace('"', "\"\""), "\""]);
    } else {
        line.push_str(&text);
    }
}

/// Writes a workbook whose sheets have a frozen header with filters. A column of text that spells
/// only numbers or only dates, as the readers spell them, is written as numbers or dates again.
pub fn write_xlsx(sheets: &[Sheet]) -> Result<Vec<u8>, Error> {
    let write = || {
        let mut workbook = Workbook::new();
        let mut taken = HashSet::new();
        for sheet in sheets {
            fill(workbook.add_worksheet().set_name(sheet_name(&sheet.name, &mut taken))?, sheet)?;
        }
        workbook.save_to_buffer()
    };
    write().map_err(|error| Error::Unwritable(error.to_string()))
}

fn fill(worksheet: &mut Worksheet, sheet: &Sheet) -> Result<(), XlsxError> {
    let bold = Format::new().set_bold();
    let day = Format::new().set_num_format("dd/mm/yyyy");
    let moment = Format::new().set_num_format("dd/mm/yyyy hh:mm");
    let last_row = u32::try_from(sheet.rows.len()).map_err(|_| XlsxError::RowColumnLimitError)?;
    for (column, name) in (0..u16::MAX).zip(&sheet.columns) {
        let cells = || sheet.rows.iter().map(|row| row.get(usize::from(column)));
        let texts = || {
            cells().filter_map(|cell| match cell {
                Some(Cell::Text(text)) if !text.is_empty() => Some(text.as_str()),
                _ => None,
            })
        };
        let all_numbers = texts().all(|text| as_number(text).is_some());
        let all_dates = texts().all(|text| as_date(text).is_some());
        let longest = texts().take(200).map(str::len).fold(name.len() + 2, usize::max);
        worksheet.set_column_width(column, (longest + 2).clamp(10, 60) as f64)?;
        worksheet.write_string_with_format(0, column, cut(name, MAX_CELL_LENGTH), &bold)?;
        for (row, cell) in (1..).zip(cells()) {
            match cell {
                Some(Cell::Number(number)) if number.is_finite() => {
                    worksheet.write_number(row, column, *number)?
                }
                Some(Cell::Text(text)) => {
                    if all_numbers && let Some(number) = as_number(text) {
                        worksheet.write_number(row, column, number)?
                    } else if all_dates && let Some(date) = as_date(text) {
                        let format = if text.contains(' ') { &moment } else { &day };
                        worksheet.write_datetime_with_format(row, column, date, format)?
                    } else {
                        worksheet.write_string(row, column, cut(text, MAX_CELL_LENGTH))?
                    }
                }
                _ => continue,
            };
        }
    }
    if let Some(last_column) = sheet.columns.len().checked_sub(1) {
        worksheet.set_freeze_panes(1, 0)?.autofilter(0, 0, last_row, last_column as u16)?;
    }
    Ok(())
}

/// Only what reads back the same, so 0027 stays text; and so does a CNPJ, which Excel would
/// show as 1,2E+13.
fn as_number(text: &str) -> Option<f64> {
    let number: f64 = text.get(..text.len().min(24))?.replace(',', ".").parse().ok()?;
    (number.abs() < 1e11 && spell_number(number) == text).then_some(number)
}

fn as_date(text: &str) -> Option<ExcelDateTime> {
    let shape = || text.bytes().map(|byte| if byte.is_ascii_digit() { b'0' } else { byte });
    let is_iso = shape().eq(*b"0000-00-00") || shape().eq(*b"0000-00-00 00:00:00");
    is_iso.then(|| ExcelDateTime::parse_from_str(text).ok()).flatten()
}

fn cut(text: &str, most_units: usize) -> &str {
    if text.len() <= most_units {
        return text;
    }
    let mut units = 0;
    let mut past_limit = text.char_indices().skip_while(|(_, c)| {
        units += c.len_utf16();
        units <= most_units
    });
    past_limit.next().map_or(text, |(end, _)| &text[..end])
}

fn sheet_name(wanted: &str, taken: &mut HashSet<String>) -> String {
    let is_edge = |c: char| c == '\'' || c.is_whitespace();
    let clean = wanted.replace(|c: char| c.is_control() || "[]:*?/\\".contains(c), " ");
    let base =
        Some(clean.trim_matches(is_edge)).filter(|name| !name.is_empty()).unwrap_or("Planilha");
    let mut suffix = String::new();
    let mut copy = 1;
    loop {
        let name = format!(
            "{}{suffix}",
            cut(base, MAX_NAME_LENGTH - suffix.len()).trim_end_matches(is_edge)
        );
        // Excel keeps "History" for itself.
        if !name.eq_ignore_ascii_case("history") && taken.insert(name.to_lowercase()) {
            return name;
        }
        copy += 1;
        suffix = format!(" ({copy})");
    }
}
