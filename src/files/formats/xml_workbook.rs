//! Reads the XML spreadsheet of Excel 2003, which portals hand out under the name of an XLS.

use std::mem::take;

use super::grid::{Grid, date_cell};
use super::sheets::Sheets;
use super::xml::{Node, Tag, walk};
use crate::files::limits::Tally;
use crate::files::{Cell, Error, Table};
use crate::values::{DateOrder, DateTime};

pub fn is_one(opening: &str) -> bool {
    opening.contains("urn:schemas-microsoft-com:office:spreadsheet")
        && opening.contains("Workbook")
        && !opening.contains("<html")
}

pub fn read(text: &str, wanted: Option<&str>) -> Result<Table, Error> {
    let (mut sheets, mut grid, mut tally) =
        (Sheets::new(wanted), Grid::default(), Tally::default());
    let (mut name, mut link, mut kind, mut value) = <(String, String, String, String)>::default();
    // From 1, as the file counts.
    let (mut row, mut column, mut across, mut in_data) = (0u32, 0u32, 0, false);
    let text_of = |tag: Tag, name| tag.get(name).unwrap_or_default().into_owned();
    walk("XML spreadsheet", text.as_bytes(), |node| {
        match node {
            Node::Open("Worksheet", tag) => (name, row) = (text_of(tag, "Name"), 0),
            Node::Open("Row", tag) => {
                (row, column, across) =
                    (tag.number("Index").unwrap_or(row.saturating_add(1)), 0, 0);
                grid.hidden_rows.extend(tag.is_set("Hidden").then_some(row));
            }
            Node::Open("Cell", tag) => {
                column =
                    tag.number("Index").unwrap_or(column.saturating_add(across).saturating_add(1));
                (across, link) = (tag.number("MergeAcross").unwrap_or(0), text_of(tag, "HRef"));
                grid.merge(row, column, tag.number("MergeDown").unwrap_or(0u32).saturating_add(1));
            }
            Node::Open("Data", tag) => {
                kind = text_of(tag, "Type");
                // A comment's text has no type.
                in_data = !kind.is_empty();
            }
            Node::Text(text) if in_data => value.push_str(text),
            Node::Close("Data") if take(&mut in_data) => {
                let typed = match kind.as_str() {
                    "Number" => value
                        .trim()
                        .parse()
                        .ok()
                        .filter(|number: &f64| number.is_finite())
                        .map(Cell::number),
                    "DateTime" => DateTime::parse(&value, DateOrder::DayFirst).map(date_cell),
                    _ => None,
                };
                let mut cell = typed.unwrap_or(take(&mut value).into());
                cell.set_link(&link);
                grid.put(row, column, cell, &mut tally)?;
            }
            Node::Close("Worksheet") => sheets.add(&name, take(&mut grid), &mut tally)?,
            _ => {}
        }
        Ok(())
    })?;
    sheets.join()
}
