//! Reads Excel's two binary formats, XLS and XLSB.

use std::io::Cursor;

use calamine::{Data, Dimensions, Reader, SheetType, SheetVisible, Xls, XlsError, Xlsb};

use super::grid::{Grid, date_cell, moment_cell};
use super::sheets::Sheets;
use crate::files::archive::Archive;
use crate::files::limits::{MAX_HELD_BYTES, Tally};
use crate::files::{Cell, Error, Table};
use crate::values::{DateOrder, DateTime};

pub fn read_xls(bytes: &[u8], wanted: Option<&str>) -> Result<Table, Error> {
    let damaged = |error| match error {
        XlsError::Password => Error::Locked,
        error => Error::damaged("XLS or DOC", error),
    };
    let mut book = Xls::new(Cursor::new(bytes)).map_err(damaged)?;
    let (mut sheets, mut tally) = (Sheets::new(wanted), Tally::default());
    for name in visible_sheets(&book) {
        let (range, mut grid) = (book.worksheet_range(&name).map_err(damaged)?, Grid::default());
        let (top, left) = range.start().unwrap_or_default();
        for (row, column, value) in range.used_cells() {
            let cell = cell_of(value, book.has_1904_epoch());
            grid.put(top + row as u32, left + column as u32, cell, &mut tally)?;
        }
        merge(&mut grid, book.merge_cells_by_sheet_name(&name).map_err(damaged)?);
        sheets.add(&name, grid, &mut tally)?;
    }
    sheets.join()
}

pub fn read_xlsb(
    bytes: &[u8],
    archive: &mut Archive,
    wanted: Option<&str>,
) -> Result<Table, Error> {
    if archive.size > MAX_HELD_BYTES {
        return Err(Error::UnpacksTooLarge { part: "the workbook", limit: MAX_HELD_BYTES });
    }
    archive.verify()?;
    let damaged = |error| Error::damaged("XLSB", error);
    let mut book = Xlsb::new(Cursor::new(bytes)).map_err(damaged)?;
    let (mut sheets, mut tally, is_1904) =
        (Sheets::new(wanted), Tally::default(), book.has_1904_epoch());
    for name in visible_sheets(&book) {
        let mut grid = Grid::default();
        merge(&mut grid, book.merge_cells_by_sheet_name(&name).map_err(damaged)?);
        let mut cells = book.worksheet_cells_reader(&name).map_err(damaged)?;
        while let Some(cell) = cells.next_cell().map_err(damaged)? {
            let (row, column) = cell.get_position();
            grid.put(row, column, cell_of(&cell.get_value().clone().into(), is_1904), &mut tally)?;
        }
        sheets.add(&name, grid, &mut tally)?;
    }
    sheets.join()
}

fn visible_sheets<'a>(book: &impl Reader<Cursor<&'a [u8]>>) -> Vec<String> {
    let sheets = book.sheets_metadata().iter();
    let shown = sheets.filter(|sheet| {
        sheet.typ == SheetType::WorkSheet && sheet.visible == SheetVisible::Visible
    });
    shown.map(|sheet| sheet.name.clone()).collect()
}

fn merge(grid: &mut Grid, merged: Vec<Dimensions>) {
    for Dimensions { start: (top, column), end: (bottom, _) } in merged {
        grid.merge(top, column, bottom.saturating_sub(top).saturating_add(1));
    }
}

fn cell_of(value: &Data, is_1904: bool) -> Cell {
    match value {
        Data::Empty | Data::Error(_) => Cell::default(),
        Data::String(text) | Data::DurationIso(text) => text.as_str().into(),
        Data::DateTimeIso(text) => {
            DateTime::parse(text, DateOrder::DayFirst).map_or(text.as_str().into(), date_cell)
        }
        Data::Int(number) => Cell::number(*number as f64),
        Data::Float(number) if number.is_finite() => Cell::number(*number),
        Data::Float(_) => Cell::default(),
        Data::Bool(truth) => truth.to_string().into(),
        Data::DateTime(moment) => moment_cell(moment.as_f64(), moment.is_duration(), is_1904),
    }
}
