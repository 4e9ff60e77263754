//! Rows of cells under named columns.

use std::collections::{HashMap, HashSet};
use std::mem::take;

use super::cell::is_blank;
use super::limits::check_shape;
use super::{Error, names};
use crate::text::single_spaced;

/// A list read from a file. Every row has one cell per column, and no row is wholly blank.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Table {
    /// Distinct, non-empty names. A column that the file leaves unnamed is "Coluna 3".
    pub columns: Vec<String>,
    /// The rows below the header, in the file's order.
    pub rows: Vec<Vec<String>>,
    /// Sheets of a workbook that hold something, but not the list's text column.
    pub skipped_sheets: Vec<String>,
    /// Lines of a CSV that had more cells than the header, and whose pieces were joined again.
    pub mended_lines: Vec<usize>,
}

impl Table {
    /// Names the columns from `header` and pads the rows. Columns with no name and no cell go.
    pub(super) fn new(header: Vec<String>, rows: Vec<Vec<String>>) -> Self {
        Self::continuing(header, rows, &mut Vec::new())
    }

    /// The same for a later part of a list. `kept` lists the file's columns that the earlier parts
    /// had, and those now in use are added to it.
    pub(super) fn continuing(
        header: Vec<String>,
        rows: Vec<Vec<String>>,
        kept: &mut Vec<usize>,
    ) -> Self {
        let width = rows.iter().map(Vec::len).fold(header.len(), usize::max);
        let mut used = vec![false; width];
        for row in rows.iter().chain([&header]) {
            for (used, cell) in used.iter_mut().zip(row) {
                *used = *used || !is_blank(cell);
            }
        }
        let new = (0..width).filter(|column| used[*column] && !kept.contains(column));
        kept.extend(new.collect::<Vec<_>>());
        let keep = |mut row: Vec<String>| -> Vec<String> {
            kept.iter().map(|&column| row.get_mut(column).map(take).unwrap_or_default()).collect()
        };
        let columns = distinct_names(&keep(header));
        Self { columns, rows: rows.into_iter().map(keep).collect(), ..Self::default() }
    }

    /// The column called by the first of `names` that the table has. Case, accents, spaces and
    /// punctuation do not count.
    pub fn column(&self, names: &[&str]) -> Option<usize> {
        names.iter().find_map(|name| {
            let key = names::key(name);
            let exact = self.columns.iter().position(|column| column == name);
            exact.or_else(|| self.columns.iter().position(|column| names::key(column) == key))
        })
    }

    /// What the user should know of how the file was read.
    pub fn notes(&self) -> Vec<String> {
        let mut notes = Vec::new();
        if self.rows.is_empty() {
            notes.push("there are no rows under the header".to_owned());
        }
        if !self.skipped_sheets.is_empty() {
            notes.push(format!(
                "left out sheets that lack the text column: {}",
                self.skipped_sheets.join(", ")
            ));
        }
        if let Some((first, others)) = self.mended_lines.split_first() {
            let others = if others.is_empty() {
                String::new()
            } else {
                format!(" and {} more", others.len())
            };
            notes.push(format!("joined the pieces of a cell split by an unquoted separator, on line {first}{others}"));
        }
        notes
    }

    pub(super) fn named_column(&self, name: &str) -> Result<usize, Error> {
        // `data[].objetoCompra` is how JSON tools spell the column `objetoCompra`.
        let within_list = name.rsplit("[].").next().unwrap_or(name);
        let position = name.parse().ok().filter(|n| (1..=self.columns.len()).contains(n));
        self.column(&[name, within_list]).or(position.map(|n: usize| n - 1)).ok_or_else(|| {
            Error::NoSuchColumn { name: name.to_owned(), columns: self.columns.clone() }
        })
    }

    /// Adds the rows of `other`, matching columns by name and adding those that are new.
    pub(super) fn append(&mut self, other: Table) -> Result<(), Error> {
        let places = place_columns(&mut self.columns, &other.columns);
        let width = self.columns.len();
        check_shape(self.rows.len() + other.rows.len(), width)?;
        if self.rows.first().is_some_and(|row| row.len() < width) {
            self.rows.iter_mut().for_each(|row| row.resize(width, String::new()));
        }
        for row in other.rows {
            let mut placed = vec![String::new(); width];
            for (cell, &place) in row.into_iter().zip(&places) {
                placed[place] = cell;
            }
            self.rows.push(placed);
        }
        Ok(())
    }
}

/// Where each of `names` is among `all`, to which the missing ones are added.
pub fn place_columns(all: &mut Vec<String>, names: &[String]) -> Vec<usize> {
    let mut free: HashMap<String, Vec<usize>> = HashMap::new();
    for (place, name) in all.iter().enumerate().rev() {
        free.entry(names::key(name)).or_default().push(place);
    }
    let place = |name: &String| {
        free.get_mut(&names::key(name)).and_then(Vec::pop).unwrap_or_else(|| {
            all.push(name.clone());
            all.len() - 1
        })
    };
    names.iter().map(place).collect()
}

/// What a column is called when the file does not say.
pub(super) fn unnamed_column(index: usize) -> String {
    format!("Coluna {}", index + 1)
}

fn distinct_names(header: &[String]) -> Vec<String> {
    let mut taken = HashSet::new();
    let name = |(index, cell): (usize, &String)| {
        let mut base = single_spaced(cell);
        if base.is_empty() {
            base = unnamed_column(index);
        }
        let (mut name, mut copy) = (base.clone(), 1);
        while !taken.insert(name.clone()) {
            copy += 1;
            name = format!("{base} ({copy})");
        }
        name
    };
    header.iter().enumerate().map(name).collect()
}
