//! Reads the rows of a sheet as one table. A sheet may hold several, and a report repeats its header
//! on each page, so each run of rows is read under its own header and the runs are then joined.

use std::mem::take;

use super::furniture::is_furniture;
use super::header::{self, filled};
use super::ragged::Shape;
use super::{Record, Table};
use crate::files::{Cell, Error, Remark};
use crate::text::excerpt;

/// A long file comes in parts, and this is what lasts from one to the next.
#[derive(Default)]
pub struct Sections {
    /// For a CSV, whose rows may need mending.
    pub separator: Option<char>,
    /// The sheet's columns that are hidden.
    pub hidden: Vec<usize>,
    has_started: bool,
    /// The rows above the first header, which each page may repeat.
    titles: Vec<Record>,
    /// The top row of the header in force. Empty if the file has none.
    top: Vec<Cell>,
    names: Vec<String>,
    /// The sheet's columns that the table under this header has.
    kept: Vec<usize>,
    /// What the first table calls its text column, which the others' go under.
    text_name: Option<String>,
}

impl Sections {
    /// How many cells the header in force has.
    pub fn width(&self) -> usize {
        self.names.len()
    }

    pub fn read(&mut self, mut records: Vec<Record>, wanted: Option<&str>) -> Result<Table, Error> {
        let (mut table, mut run, mut at) = (Table::default(), Vec::<Record>::new(), 0);
        if !std::mem::replace(&mut self.has_started, true)
            && let Some(start) = header::find(&records, wanted).row()
        {
            self.titles = records[..start].to_vec();
            let (names, has_two_rows) = header::names(&records[start], &records[start + 1..]);
            (self.top, self.names) = (take(&mut records[start].cells), names);
            at = start + 1 + usize::from(has_two_rows);
        }
        let mut skipped = Vec::new();
        while at < records.len() {
            let record = take(&mut records[at]);
            at += 1;
            let is_title = |record: &Record| self.names.len() > 1 && filled(record).count() == 1;
            if self.top.is_empty() {
                run.push(record);
            } else if header::starts_again(&record, &self.top, run.last().is_some_and(is_title))
                || matches!(&run[..], [.., last, title] if is_title(title) && header::heads_a_summary(&record, last, &self.top))
            {
                let (names, has_two_rows) = header::names(&record, &records[at..]);
                at += usize::from(has_two_rows);
                if names != self.names {
                    while let Some(title) = run.pop_if(|record| is_title(record)) {
                        skipped.push(opening(&title));
                    }
                    table.append(self.table_of(take(&mut run), wanted)?)?;
                    (self.top, self.names, self.kept) = (record.cells, names, Vec::new());
                }
            } else if !self.titles.iter().any(|title| filled(title).eq(filled(&record))) {
                run.push(record);
            }
        }
        table.append(self.table_of(run, wanted)?)?;
        if !skipped.is_empty() {
            Remark::RowsSkipped { rows: skipped }.add_to(&mut table.remarks);
        }
        Ok(table)
    }

    /// The rows under one header.
    fn table_of(&mut self, mut records: Vec<Record>, wanted: Option<&str>) -> Result<Table, Error> {
        let mut remarks = Vec::new();
        if !self.names.is_empty() {
            let shape = Shape::of(&self.names, &records, wanted);
            let mut lines = Vec::new();
            if self.separator.is_some() {
                records = shape.join_lines(records, &mut lines);
            }
            let is_skipped = |record: &mut Record| {
                shape.text.is_some_and(|text| is_furniture(record, text, self.names.len()))
            };
            let rows: Vec<_> =
                records.extract_if(.., is_skipped).map(|row| opening(&row)).collect();
            if let Some(separator) = self.separator {
                shape.join_cells(&mut records, separator, &mut lines)?;
            }
            remarks.extend((!lines.is_empty()).then_some(Remark::LinesMended { lines }));
            remarks.extend((!rows.is_empty()).then_some(Remark::RowsSkipped { rows }));
        }
        let rows = records.into_iter().map(|record| record.cells).collect();
        let mut table =
            Table { remarks, ..Table::continuing(self.names.clone(), rows, &mut self.kept) };
        if !self.names.is_empty()
            && self.text_name.as_ref().is_none_or(|name| !table.columns.contains(name))
        {
            if let Ok(text) = table.text_column(wanted).or_else(|_| table.text_column(None)) {
                let name = self.text_name.get_or_insert_with(|| table.columns[text].clone());
                table.rename(text, name);
            } else if self.text_name.is_some() {
                // A later table with no text lists no notices.
                let rows: Vec<_> = table.rows.iter().map(|row| opening(row)).collect();
                let remarks =
                    Vec::from_iter((!rows.is_empty()).then_some(Remark::RowsSkipped { rows }));
                return Ok(Table { remarks, ..Table::default() });
            }
        }
        let hidden =
            self.kept.iter().zip(&table.columns).filter(|(column, _)| self.hidden.contains(column));
        table.hidden = hidden.map(|(_, name)| name.clone()).collect();
        Ok(table)
    }
}

fn opening(row: &[Cell]) -> String {
    excerpt(filled(row).next().unwrap_or_default(), 40)
}
