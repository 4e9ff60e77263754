//! Writes tables for spreadsheets: CSV as Brazilian Excel expects it, and XLSX.

mod csv;
pub(super) mod formula;
mod xlsx;

use std::io::{self, Write};

pub use self::csv::CsvWriter;
#[cfg(feature = "cli")]
pub(super) use self::csv::push_text;
pub use self::xlsx::Workbook;
use super::cell::Typed;
use super::table::distinct_names;
use super::{Cell, Column, Error};
use crate::values::{DateOrder, DateTime, Decimal, parse_whole_amount};

pub(super) const MONEY_FORMAT: &str = "\"R$\" #,##0.00";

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

/// A whole CSV, under a header that is written as it is given.
pub fn write_csv(
    out: impl Write,
    columns: &[String],
    rows: impl IntoIterator<Item = Vec<Cell>>,
) -> io::Result<()> {
    let mut csv = CsvWriter::under(out, columns.to_vec(), vec![true; columns.len()])?;
    rows.into_iter().try_for_each(|row| csv.add_row(&row))?;
    csv.finish().map(drop)
}

/// A whole workbook.
pub fn write_xlsx(sheets: &[Sheet]) -> Result<Vec<u8>, Error> {
    let (mut workbook, mut bytes) = (Workbook::default(), Vec::new());
    for Sheet { name, columns, rows } in sheets {
        workbook
            .add_sheet(name, &Vec::from_iter(columns.iter().map(|name| name.as_str().into())))?;
        rows.iter().try_for_each(|row| workbook.add_row(row))?;
    }
    workbook.finish(&mut bytes)?;
    Ok(bytes)
}

/// A name that repeats an earlier one is numbered.
fn header(columns: &[Column]) -> Vec<String> {
    distinct_names(&Vec::from_iter(columns.iter().map(|column| column.name.clone())))
}

impl Typed {
    /// The number, unless the text says more, which would be lost: "R$ 2.000,00 (mensal)".
    fn whole_number(&self) -> Option<f64> {
        let is_whole =
            || self.format.is_some() || parse_whole_amount(&self.text, Decimal::Comma).is_some();
        self.number.filter(|number| number.is_finite() && is_whole())
    }

    /// The date, unless the text says more: "04/07/2025 (adiada)".
    fn whole_date(&self) -> Option<DateTime> {
        let reads = |order| DateTime::parse_whole(&self.text, order).is_some();
        self.date.filter(|_| {
            self.format.is_some() || reads(DateOrder::DayFirst) || reads(DateOrder::MonthFirst)
        })
    }

    /// The text and then its link, for where a cell cannot have one.
    fn with_address(&self, text: &str) -> String {
        match self.link.as_deref().filter(|link| *link != text.trim()) {
            Some(link) if text.is_empty() => link.to_owned(),
            Some(link) => format!("{text} ({link})"),
            None => text.to_owned(),
        }
    }
}
