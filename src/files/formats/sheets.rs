//! Joins the sheets of a workbook that hold the same kind of text.

use std::cmp::Reverse;

use super::grid::Grid;
use crate::files::limits::Tally;
use crate::files::table::names;
use crate::files::{Error, Remark, Table};

/// The column that is added when rows come from more than one sheet.
const SHEET_COLUMN: &str = "Planilha";

pub struct Sheets<'a> {
    wanted: Option<&'a str>,
    sheets: Vec<Sheet>,
}

struct Sheet {
    name: String,
    table: Table,
    text: Option<usize>,
    hidden_rows: usize,
}

impl Sheet {
    fn text_header(&self) -> Option<&str> {
        self.text.map(|column| self.table.columns[column].as_str())
    }

    fn holds_objetos(&self) -> bool {
        self.text_header()
            .and_then(names::text_name)
            .is_some_and(|name| name <= names::TextName::Objetivo)
    }
}

impl<'a> Sheets<'a> {
    pub fn new(wanted: Option<&'a str>) -> Self {
        Self { wanted, sheets: Vec::new() }
    }

    pub fn add(&mut self, name: &str, grid: Grid, tally: &mut Tally) -> Result<(), Error> {
        if !grid.is_empty() {
            let hidden_rows = grid.count_hidden();
            let table = Table { has_types: true, ..grid.into_table(self.wanted, tally)? };
            self.add_table(name, table, hidden_rows);
        }
        Ok(())
    }

    pub fn add_table(&mut self, name: &str, table: Table, hidden_rows: usize) {
        let text = table.text_column(self.wanted).ok();
        // Excel allows 31 characters, and the name may be copied to every row.
        self.sheets.push(Sheet { name: name.chars().take(31).collect(), table, text, hidden_rows });
    }

    /// The likeliest sheet, and the others like it.
    pub fn join(self) -> Result<Table, Error> {
        let likelihood = |sheet: &&Sheet| {
            let is_named = sheet.text_header().and_then(names::text_name).is_some();
            let rows = sheet.table.rows.len();
            Reverse((rows > 0, sheet.holds_objetos(), is_named, sheet.text.is_some(), rows))
        };
        let main = self.sheets.iter().min_by_key(likelihood).ok_or(Error::Empty)?;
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
        let (mut kept, skipped): (Vec<_>, Vec<_>) = self.sheets.into_iter().partition(belongs);

        let rows = kept.iter().map(|sheet| sheet.hidden_rows).sum();
        let mut joined = if kept.len() == 1 { kept.remove(0).table } else { Table::default() };
        for Sheet { name, mut table, text, .. } in kept {
            if let (Some(column), Some(header)) = (text, &text_header) {
                table.rename(column, header);
            }
            table.columns.push(SHEET_COLUMN.to_owned());
            table.columns = crate::files::table::distinct_names(&table.columns);
            table.rows.iter_mut().for_each(|row| row.push(name.as_str().into()));
            joined.append(table)?;
        }
        if !skipped.is_empty() {
            let sheets = skipped.into_iter().map(|sheet| sheet.name).collect();
            joined.remarks.push(Remark::SheetsSkipped { sheets });
        }
        if rows > 0 || !joined.hidden.is_empty() {
            joined.remarks.push(Remark::HiddenCells { rows, columns: joined.hidden.clone() });
        }
        Ok(joined)
    }
}
