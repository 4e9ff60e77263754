//! Writes workbooks whose sheets have a frozen header with filters.

use std::collections::{HashMap, HashSet};
use std::io::Write;

use rust_xlsxwriter::{ExcelDateTime, Format, Url, Worksheet, XlsxError};

use super::MONEY_FORMAT;
use crate::files::cell::{Typed, is_safe_link};
use crate::files::{Cell, Column, Error, Kind, Role};
use crate::values::DateTime;

/// What Excel allows: UTF-16 units in a cell, in a sheet's name and in an address; rows under a
/// header; and links on a sheet.
const MAX_CELL_LENGTH: usize = 32_767;
const MAX_NAME_LENGTH: usize = 31;
const MAX_LINK_LENGTH: usize = 2_000;
const MAX_ROWS: u32 = 1_048_575;
const MAX_LINKS: usize = 65_530;
/// The rows whose cells set the columns' widths.
const MEASURED_ROWS: u32 = 200;

/// Takes a row at a time. The command keeps none of them in memory.
#[derive(Default)]
pub struct Workbook {
    book: rust_xlsxwriter::Workbook,
    names: HashSet<String>,
    formats: HashMap<String, Format>,
    sheets: usize,
    sheet: OpenSheet,
}

#[derive(Default)]
struct OpenSheet {
    name: String,
    columns: Vec<Column>,
    widths: Vec<usize>,
    /// The header's row, and the last one written.
    top: u32,
    rows: u32,
    links: usize,
}

impl Workbook {
    /// `name` is cut, cleaned and numbered as Excel requires.
    pub fn add_sheet(&mut self, name: &str, columns: &[Column]) -> Result<(), Error> {
        self.close_sheet()?;
        #[cfg(feature = "cli")]
        self.book.add_worksheet_with_constant_memory()?;
        #[cfg(not(feature = "cli"))]
        self.book.add_worksheet();
        self.open_sheet(name, columns, 0)
    }

    /// A sheet for reading and printing: under a title, with long texts wrapped. It is held in
    /// memory, since a workbook may have more of these than a process may have open files.
    pub fn add_report(&mut self, name: &str, title: &str, columns: &[Column]) -> Result<(), Error> {
        self.close_sheet()?;
        let worksheet = self.book.add_worksheet().set_landscape().set_print_fit_to_pages(1, 0);
        let large = Format::new().set_bold().set_font_size(14);
        worksheet.write_string_with_format(0, 0, cut(title, MAX_CELL_LENGTH), &large)?;
        for (place, column) in (0..u16::MAX).zip(columns) {
            if column.role == Some(Role::Text) {
                worksheet.set_column_format(place, &Format::new().set_text_wrap())?;
            }
        }
        self.open_sheet(name, columns, 1)
    }

    fn open_sheet(&mut self, name: &str, columns: &[Column], top: u32) -> Result<(), Error> {
        let worksheet = self.book.worksheet_from_index(self.sheets)?;
        worksheet.set_name(sheet_name(name, &mut self.names))?;
        let (header, bold) = (super::header(columns), Format::new().set_bold());
        for (column, name) in (0..u16::MAX).zip(&header) {
            worksheet.write_string_with_format(top, column, cut(name, MAX_CELL_LENGTH), &bold)?;
        }
        let widths = header.iter().map(|name| name.len() + 2).collect();
        self.sheet = OpenSheet {
            name: name.to_owned(),
            columns: columns.to_vec(),
            widths,
            top,
            rows: top,
            links: 0,
        };
        self.sheets += 1;
        Ok(())
    }

    /// Past Excel's limit on rows, the sheet goes on in another.
    pub fn add_row(&mut self, row: &[Cell]) -> Result<(), Error> {
        if self.sheet.rows == MAX_ROWS {
            self.add_sheet(&self.sheet.name.clone(), &self.sheet.columns.clone())?;
        }
        let Self { book, formats, sheets, sheet, .. } = self;
        let worksheet = book.worksheet_from_index(sheets.saturating_sub(1))?;
        sheet.rows += 1;
        for (column, cell) in (0..u16::MAX).zip(row).take(sheet.columns.len()) {
            if sheet.rows <= MEASURED_ROWS {
                let width = &mut sheet.widths[usize::from(column)];
                let is_money = sheet.columns[usize::from(column)].kind == Kind::Money;
                *width = (cell.len() + if is_money { 8 } else { 0 }).max(*width);
            }
            match cell {
                Cell::Text(text) => write_text(worksheet, sheet.rows, column, text)?,
                Cell::Typed(typed) => sheet.write(worksheet, column, typed, formats)?,
                Cell::Number(number) if number.is_finite() => {
                    worksheet.write_number(sheet.rows, column, *number)?;
                }
                Cell::Number(_) => {}
            }
        }
        Ok(())
    }

    pub fn finish(mut self, out: impl Write + Send) -> Result<(), Error> {
        self.close_sheet()?;
        Ok(self.book.save_to_writer(out)?)
    }

    fn close_sheet(&mut self) -> Result<(), XlsxError> {
        let OpenSheet { columns, widths, top, rows, .. } = &self.sheet;
        let Some(last) = columns.len().checked_sub(1) else { return Ok(()) };
        let worksheet = self.book.worksheet_from_index(self.sheets - 1)?;
        for ((place, column), width) in (0..u16::MAX).zip(columns).zip(widths) {
            worksheet.set_column_width(place, (width + 2).clamp(10, 60) as f64)?;
            if column.hidden {
                worksheet.set_column_hidden(place)?;
            }
        }
        worksheet.set_freeze_panes(top + 1, 0)?.autofilter(*top, 0, *rows, last as u16)?;
        Ok(())
    }
}

impl OpenSheet {
    fn write(
        &mut self,
        worksheet: &mut Worksheet,
        column: u16,
        cell: &Typed,
        formats: &mut HashMap<String, Format>,
    ) -> Result<(), XlsxError> {
        let mut format = |usual: &str| {
            let code = cell.format.as_deref().unwrap_or(usual);
            formats
                .entry(code.to_owned())
                .or_insert_with(|| Format::new().set_num_format(code))
                .clone()
        };
        if let Some(link) = cell.link.as_deref().filter(|link| is_safe_link(link)) {
            // The library refuses an address that Excel would.
            let url = || Url::new(link).set_text(cut(&cell.text, MAX_CELL_LENGTH));
            if self.links >= MAX_LINKS
                || link.len() > MAX_LINK_LENGTH
                || worksheet.write_url(self.rows, column, url()).is_err()
            {
                return write_text(worksheet, self.rows, column, &cell.with_address(&cell.text));
            }
            self.links += 1;
            if cell.number.is_none() && cell.date.is_none() {
                return Ok(());
            }
        }
        if let Some(date) = cell.whole_date() {
            let usual = if date.time.is_some() { "dd/mm/yyyy hh:mm" } else { "dd/mm/yyyy" };
            worksheet.write_datetime_with_format(
                self.rows,
                column,
                excel_date(date)?,
                &format(usual),
            )?;
        } else if let Some(number) = cell.whole_number() {
            let usual = match self.columns[usize::from(column)].kind {
                Kind::Money => MONEY_FORMAT,
                // Excel would show a CNPJ as 1,2E+13.
                _ if number.abs() >= 1e11 => "0",
                _ => "General",
            };
            worksheet.write_number_with_format(self.rows, column, number, &format(usual))?;
        } else {
            write_text(worksheet, self.rows, column, &cell.text)?;
        }
        Ok(())
    }
}

fn write_text(
    worksheet: &mut Worksheet,
    row: u32,
    column: u16,
    text: &str,
) -> Result<(), XlsxError> {
    worksheet.write_string(row, column, cut(text, MAX_CELL_LENGTH)).map(drop)
}

fn excel_date(date: DateTime) -> Result<ExcelDateTime, XlsxError> {
    let time = date.time.unwrap_or_default();
    ExcelDateTime::from_ymd(date.year, date.month, date.day)?.and_hms(
        time.hour.into(),
        time.minute,
        time.second,
    )
}

impl From<XlsxError> for Error {
    fn from(error: XlsxError) -> Self {
        match error {
            XlsxError::IoError(error) => Self::Io(error),
            error => Self::Unwritable(error.to_string()),
        }
    }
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
