//! Reads the list in an XLSX workbook, which may run over several sheets.

use std::cmp::Reverse;
use std::io::Cursor;

use calamine::{DataRef, ExcelDateTime, Reader, SheetType, SheetVisible, Xlsx, XlsxError};

use super::cell::{is_blank, spell_number};
use super::limits::Tally;
use super::names::{self, TextName};
use super::table::Table;
use super::{Error, header};

/// The column that is added when rows come from more than one sheet.
const SHEET_COLUMN: &str = "Planilha";

type Workbook<'a> = Xlsx<Cursor<&'a [u8]>>;

pub fn read(bytes: &[u8], wanted: Option<&str>) -> Result<Table, Error> {
    let mut workbook = Workbook::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut tally = Tally::default();
    let mut sheets = Vec::new();
    for sheet in workbook.sheets_metadata().to_vec() {
        if sheet.typ == SheetType::WorkSheet && sheet.visible == SheetVisible::Visible {
            let rows = read_rows(&mut workbook, &sheet.name, &mut tally)?;
            if !rows.is_empty() {
                let start = header::find(&rows, wanted);
                let table = header::into_table(rows, start);
                let text = table.text_column(wanted).ok();
                // Excel allows 31 characters, and the name may be copied to every row.
                sheets.push(Sheet { name: sheet.name.chars().take(31).collect(), table, text });
            }
        }
    }
    join(sheets)
}

fn damaged(error: XlsxError) -> Error {
    Error::damaged("XLSX", error)
}

/// Reads cell by cell, so that one cell far from the rest does not cost the rectangle between them.
fn read_rows(
    workbook: &mut Workbook,
    sheet: &str,
    tally: &mut Tally,
) -> Result<Vec<Vec<String>>, Error> {
    let mut cells = workbook.worksheet_cells_reader(sheet).map_err(damaged)?;
    let mut rows: Vec<Vec<(u32, String)>> = Vec::new();
    let mut used_columns = std::collections::BTreeSet::new();
    let mut last_row = None;
    while let Some(cell) = cells.next_cell().map_err(damaged)? {
        tally.visit()?;
        let text = spell(cell.get_value());
        if is_blank(&text) {
            continue;
        }
        let (row, column) = cell.get_position();
        if last_row.replace(row) != Some(row) {
            tally.add_row()?;
            rows.push(Vec::with_capacity(used_columns.len()));
        }
        used_columns.insert(column);
        if let Some(row) = rows.last_mut() {
            tally.add_cell(row.len().max(used_columns.len() - 1), &text)?;
            row.push((column, text));
        }
    }
    let used_columns = Vec::from_iter(used_columns);
    let spread = |cells: Vec<(u32, String)>| {
        let mut row = vec![String::new(); used_columns.len()];
        for (column, text) in cells {
            row[used_columns.partition_point(|&used| used < column)] = text;
        }
        row
    };
    Ok(rows.into_iter().map(spread).collect())
}

fn spell(value: &DataRef) -> String {
    match value {
        DataRef::Empty | DataRef::Error(_) => String::new(),
        DataRef::SharedString(text) => (*text).to_owned(),
        DataRef::String(text) | DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => {
            text.clone()
        }
        DataRef::Int(number) => number.to_string(),
        DataRef::Float(number) => spell_number(*number),
        DataRef::Bool(truth) => truth.to_string(),
        DataRef::DateTime(moment) => spell_moment(moment),
    }
}

/// ISO 8601, the one spelling in which day and month cannot be confused.
fn spell_moment(moment: &ExcelDateTime) -> String {
    /// The days that Excel counts up to the year 10000.
    const DAYS: std::ops::Range<f64> = 0.0..2_958_466.0;
    let days = moment.as_f64();
    if !DAYS.contains(&days) {
        return spell_number(days);
    }
    if moment.is_duration() || days < 1.0 {
        let seconds = (days * 86_400.0).round() as u64;
        return format!("{:02}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
    }
    match moment.to_ymd_hms_milli() {
        (year, month, day, 0, 0, 0, _) => format!("{year}-{month:02}-{day:02}"),
        (year, month, day, hour, minute, second, _) => {
            format!("{year}-{month:02}-{day:02} {hour:02}:{minute:02}:{second:02}")
        }
    }
}

struct Sheet {
    name: String,
    table: Table,
    text: Option<usize>,
}

impl Sheet {
    fn text_header(&self) -> Option<&str> {
        self.text.map(|column| self.table.columns[column].as_str())
    }

    fn holds_objetos(&self) -> bool {
        matches!(
            self.text_header().and_then(names::text_name),
            Some(TextName::Exact | TextName::Objeto)
        )
    }
}

/// Joins the likeliest sheet with the others that hold the same kind of text.
fn join(sheets: Vec<Sheet>) -> Result<Table, Error> {
    let likelihood = |sheet: &&Sheet| {
        let is_named = sheet.text_header().and_then(names::text_name).is_some();
        let rows = sheet.table.rows.len();
        Reverse((rows > 0, sheet.holds_objetos(), is_named, sheet.text.is_some(), rows))
    };
    let main = sheets.iter().min_by_key(likelihood).ok_or(Error::Empty)?;
    let (main_name, main_columns) = (main.name.clone(), main.table.columns.clone());
    let text_header = main.text_header().map(str::to_owned);
    let belongs = |sheet: &Sheet| {
        let same_header = text_header
            .as_deref()
            .zip(sheet.text_header())
            .is_some_and(|(main, own)| names::key(main) == names::key(own));
        sheet.name == main_name
            || sheet.holds_objetos()
            || same_header
            || sheet.table.columns == main_columns
    };
    let (mut kept, skipped): (Vec<_>, Vec<_>) = sheets.into_iter().partition(belongs);
    let mut joined = Table::default();
    if kept.len() == 1 {
        joined = kept.remove(0).table;
    }
    for Sheet { name, mut table, text } in kept {
        if let (Some(column), Some(header)) = (text, &text_header) {
            table.columns[column].clone_from(header);
        }
        table.columns.push(SHEET_COLUMN.to_owned());
        table.rows.iter_mut().for_each(|row| row.push(name.clone()));
        joined.append(Table::new(table.columns, table.rows))?;
    }
    joined.skipped_sheets = skipped.into_iter().map(|sheet| sheet.name).collect();
    Ok(joined)
}
