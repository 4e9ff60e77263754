//! Gathers the cells of a sheet by their places, so that one far from the rest does not cost the
//! rectangle between them.

use std::collections::BTreeSet;
use std::ops::Range;

use calamine::{ExcelDateTime, ExcelDateTimeType};

use crate::files::cell::{Typed, is_blank, is_figure};
use crate::files::limits::Tally;
use crate::files::table::{Record, Sections};
use crate::files::{Cell, Error, Table};
use crate::values::{DateTime, Time};

#[derive(Default)]
pub struct Grid {
    /// Each row that is not blank, with its number and its cells' columns.
    rows: Vec<(u32, Vec<(u32, Cell)>)>,
    used_columns: BTreeSet<u32>,
    /// Each cell that spans rows, by its column and those rows.
    merges: Vec<(u32, Range<u32>)>,
    /// In ascending order.
    pub hidden_rows: Vec<u32>,
    pub hidden_columns: Vec<Range<u32>>,
}

impl Grid {
    /// Cells come row by row.
    pub fn put(
        &mut self,
        row: u32,
        column: u32,
        cell: Cell,
        tally: &mut Tally,
    ) -> Result<(), Error> {
        tally.visit()?;
        if is_blank(&cell) {
            return Ok(());
        }
        if self.rows.last().is_none_or(|(last, _)| *last != row) {
            tally.add_row()?;
            let usual = self.rows.last().map_or(0, |(_, cells)| cells.len());
            self.rows.push((row, Vec::with_capacity(usual)));
        }
        self.used_columns.insert(column);
        if let Some((_, cells)) = self.rows.last_mut() {
            tally.add_cell(cells.len().max(self.used_columns.len() - 1), &cell)?;
            cells.push((column, cell));
        }
        Ok(())
    }

    /// The cell at this place spans so many rows, and holds for each of them.
    pub fn merge(&mut self, row: u32, column: u32, rows: u32) {
        if rows > 1 {
            self.merges.push((column, row..row.saturating_add(rows)));
        }
    }

    pub fn cell_mut(&mut self, row: u32, column: u32) -> Option<&mut Cell> {
        let index = self.rows.binary_search_by_key(&row, |(number, _)| *number).ok()?;
        self.rows[index].1.iter_mut().find(|(place, _)| *place == column).map(|(_, cell)| cell)
    }

    pub fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    /// How many of its rows are hidden.
    pub fn count_hidden(&self) -> usize {
        self.rows.iter().filter(|(row, _)| self.hidden_rows.binary_search(row).is_ok()).count()
    }

    pub fn into_table(self, wanted: Option<&str>, tally: &mut Tally) -> Result<Table, Error> {
        let is_hidden =
            |column: &u32| self.hidden_columns.iter().any(|hidden| hidden.contains(column));
        let mut sections = Sections::default();
        sections.hidden = (0..)
            .zip(&self.used_columns)
            .filter(|(_, column)| is_hidden(column))
            .map(|(place, _)| place)
            .collect();
        sections.read(self.into_records(tally)?, wanted)
    }

    pub fn into_records(self, tally: &mut Tally) -> Result<Vec<Record>, Error> {
        let columns = Vec::from_iter(self.used_columns);
        let record = |(row, placed): (u32, Vec<(u32, Cell)>)| {
            let mut cells = vec![Cell::default(); columns.len()];
            for (column, cell) in placed {
                cells[columns.partition_point(|&used| used < column)] = cell;
            }
            Record { line: (row as usize).saturating_add(1), cells }
        };
        let mut records: Vec<_> = self.rows.into_iter().map(record).collect();
        for (column, rows) in self.merges {
            let first =
                records.binary_search_by_key(&(rows.start as usize + 1), |record| record.line);
            let (Ok(first), Ok(column)) = (first, columns.binary_search(&column)) else { continue };
            let cell = records[first][column].clone();
            for record in records[first + 1..]
                .iter_mut()
                .take_while(|record| record.line <= rows.end as usize)
            {
                tally.visit()?;
                tally.add_text(&cell)?;
                record.cells[column] = cell.clone();
            }
        }
        Ok(records)
    }
}

/// Spelled as ISO 8601, in which day and month cannot be confused.
pub fn date_cell(date: DateTime) -> Cell {
    let date = DateTime { time: date.time.filter(|time| *time != Time::default()), ..date };
    let day = DateTime { time: None, ..date };
    let text = match date.time {
        Some(Time { hour, minute, second }) => format!("{day} {hour:02}:{minute:02}:{second:02}"),
        None => day.to_string(),
    };
    Typed { text, date: Some(date), ..Typed::default() }.into()
}

/// A number of days that Excel shows as a date, a time of day or, with `is_span`, a length of time.
pub fn moment_cell(days: f64, is_span: bool, is_1904: bool) -> Cell {
    /// The days that Excel counts up to the year 10000.
    const DAYS: Range<f64> = 0.0..2_958_466.0;
    let mut cell = Cell::number(days);
    let seconds = (days * 86_400.0).round() as u64;
    if !DAYS.contains(&days) {
        return cell;
    } else if is_span || days < 1.0 {
        let typed = cell.typed_mut();
        typed.text = format!("{:02}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
        typed.format = Some("[h]:mm:ss".into());
        return cell;
    }
    let whole_days =
        ExcelDateTime::new((seconds / 86_400) as f64, ExcelDateTimeType::DateTime, is_1904);
    let (year, month, day, ..) = whole_days.to_ymd_hms_milli();
    let [hour, minute, second] =
        [seconds / 3600 % 24, seconds / 60 % 60, seconds % 60].map(|part| part as u8);
    match DateTime::new(year, month, day).and_then(|date| date.at(hour, minute, second)) {
        Some(date) => date_cell(date),
        None => format!("{year}-{month:02}-{day:02}").into(),
    }
}

/// Whether a number is shown as a code, with leading zeros or with marks among its digits.
pub fn looks_masked(shown: &str) -> bool {
    let inner = shown.trim_matches(|c: char| !c.is_ascii_digit());
    is_figure(shown)
        && (inner.contains(['-', '/']) || matches!(inner.as_bytes(), [b'0', b'0'..=b'9', ..]))
}
