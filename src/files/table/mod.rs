//! From the cells of a sheet to rows under named columns, and what those columns mean.

mod furniture;
pub(super) mod header;
mod kinds;
pub(super) mod names;
mod ragged;
mod roles;
mod schema;
mod sections;
mod text_column;

use std::collections::{HashMap, HashSet};
use std::mem::take;
use std::ops::Deref;

pub(super) use self::names::LABEL_NAMES;
pub(super) use self::schema::Schema;
pub(super) use self::sections::Sections;
use super::cell::is_blank;
use super::limits::check_shape;
use super::{Cell, Error, Remark};
use crate::text::single_spaced;

/// A row as the file has it, which is not blank. It dereferences to its cells.
#[derive(Debug, Clone, Default)]
pub(super) struct Record {
    /// Where it starts in the file, from 1.
    pub line: usize,
    pub cells: Vec<Cell>,
}

impl Deref for Record {
    type Target = [Cell];

    fn deref(&self) -> &[Cell] {
        &self.cells
    }
}

/// A list as its file has it. Every row has one cell per column.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Table {
    /// Distinct, non-empty names. A column that the file leaves unnamed is "Coluna 3".
    pub columns: Vec<String>,
    /// The rows below the header, in the file's order.
    pub rows: Vec<Vec<Cell>>,
    /// The names of the columns that the workbook hides.
    pub hidden: Vec<String>,
    /// Whether the format tells numbers from text, so that a text of digits is a code.
    pub has_types: bool,
    pub remarks: Vec<Remark>,
}

impl Table {
    /// Names the columns from `header` and pads the rows. Columns with no name and no cell go.
    pub fn new(header: Vec<String>, rows: Vec<Vec<Cell>>) -> Self {
        Self::continuing(header, rows, &mut Vec::new())
    }

    /// The same for a later part of a list. `kept` lists the file's columns that the earlier parts
    /// had, and those now in use are added to it.
    fn continuing(header: Vec<String>, mut rows: Vec<Vec<Cell>>, kept: &mut Vec<usize>) -> Self {
        let width = rows.iter().map(Vec::len).fold(header.len(), usize::max);
        let is_used = |&column: &usize| {
            header.get(column).is_some_and(|name| !is_blank(name))
                || rows.iter().any(|row| row.get(column).is_some_and(|cell| !is_blank(cell)))
        };
        let new: Vec<_> =
            (0..width).filter(|column| !kept.contains(column)).filter(is_used).collect();
        kept.extend(new);
        let is_whole = kept.iter().copied().eq(0..kept.len());
        for row in &mut rows {
            if is_whole {
                row.resize(kept.len(), Cell::default());
            } else {
                *row = kept
                    .iter()
                    .map(|&column| row.get_mut(column).map(take).unwrap_or_default())
                    .collect();
            }
        }
        let names: Vec<_> =
            kept.iter().map(|&column| header.get(column).cloned().unwrap_or_default()).collect();
        Self { columns: distinct_names(&names), rows, ..Self::default() }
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

    pub(super) fn named_column(&self, name: &str) -> Result<usize, Error> {
        // `data[].objetoCompra` is how JSON tools spell the column `objetoCompra`.
        let within_list = name.rsplit("[].").next().unwrap_or(name);
        let position = name.parse().ok().filter(|n| (1..=self.columns.len()).contains(n));
        self.column(&[name, within_list]).or(position.map(|n: usize| n - 1)).ok_or_else(|| {
            Error::NoSuchColumn { name: name.to_owned(), columns: self.columns.clone() }
        })
    }

    /// Gives `column` this name, so that [`append`](Self::append) puts it under its namesake.
    pub fn rename(&mut self, column: usize, name: &str) {
        if let Some(namesake) = self.column(&[name]) {
            self.columns.swap(namesake, column);
        }
        name.clone_into(&mut self.columns[column]);
    }

    /// Adds the rows of `other`, matching columns by name and adding those that are new.
    pub fn append(&mut self, mut other: Table) -> Result<(), Error> {
        let places = place_names(&mut self.columns, &other.columns);
        let width = self.columns.len();
        check_shape(self.rows.len() + other.rows.len(), width)?;
        if self.rows.first().is_some_and(|row| row.len() < width) {
            self.rows.iter_mut().for_each(|row| row.resize(width, Cell::default()));
        }
        self.rows.extend(other.rows.into_iter().map(|row| spread(row, &places, width)));
        other.hidden.retain(|name| !self.hidden.contains(name));
        self.hidden.append(&mut other.hidden);
        self.has_types |= other.has_types;
        other.remarks.into_iter().for_each(|remark| remark.add_to(&mut self.remarks));
        Ok(())
    }

    /// A line for each row, with tabs between its cells.
    pub(super) fn to_text(&self) -> String {
        let line =
            |row: &Vec<Cell>| Vec::from_iter(row.iter().map(|cell| single_spaced(cell))).join("\t");
        Vec::from_iter([self.columns.join("\t")].into_iter().chain(self.rows.iter().map(line)))
            .join("\n")
    }

    /// The filled cells of a column, in at most about `most` rows spread over the table.
    fn sample(&self, column: usize, most: usize) -> impl Iterator<Item = &Cell> + Clone {
        let rows = self.rows.iter().step_by(self.rows.len().div_ceil(most).max(1));
        rows.map(move |row| &row[column]).filter(|cell| !is_blank(cell))
    }
}

/// A row of `width` cells, with each of `cells` at its place.
pub fn spread(mut cells: Vec<Cell>, places: &[usize], width: usize) -> Vec<Cell> {
    if places.iter().copied().eq(0..cells.len()) {
        cells.resize(width, Cell::default());
        return cells;
    }
    let mut placed = vec![Cell::default(); width];
    cells.into_iter().zip(places).for_each(|(cell, &place)| placed[place] = cell);
    placed
}

/// Where each of `names` is among `all`, to which the missing ones are added.
pub fn place_names(all: &mut Vec<String>, names: &[String]) -> Vec<usize> {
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
pub fn unnamed_column(index: usize) -> String {
    format!("Coluna {}", index + 1)
}

pub fn distinct_names(header: &[String]) -> Vec<String> {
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
