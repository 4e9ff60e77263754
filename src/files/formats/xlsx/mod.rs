//! Reads an XLSX workbook.
//!
//! One pass over a sheet gives its values with their formats, links, merges and hidden rows. calamine
//! takes a pass for each, does not tell what is hidden, and refuses a workbook for one bad number.

mod formats;

use std::collections::HashMap;
use std::mem::take;

use self::formats::NumberFormat;
use super::grid::{Grid, date_cell};
use super::package::{Relationship, of_kind, relationships, walk_part};
use super::sheets::Sheets;
use super::xml::{Node, Skipper, Tag};
use crate::files::archive::Archive;
use crate::files::limits::{MAX_CELLS, Tally};
use crate::files::{Cell, Error, Table};
use crate::values::{DateOrder, DateTime};

/// `main` is the name of the workbook's own part within the archive.
pub fn read(archive: &mut Archive, main: &str, wanted: Option<&str>) -> Result<Table, Error> {
    let mut related = relationships(archive, main)?;
    let part = |kind: &str| of_kind(&related, kind).unwrap_or(format!("xl/{kind}.xml"));
    let strings = shared_strings(archive, &part("sharedStrings"))?;
    let mut book =
        Book { strings, formats: formats::read(archive, &part("styles"))?, is_1904: false };
    let mut visible = Vec::new();
    walk_part("XLSX", archive, main, |node| {
        match node {
            Node::Open("workbookPr", tag) => book.is_1904 |= tag.is_set("date1904"),
            Node::Open("sheet", tag) if tag.get("state").is_none_or(|state| state == "visible") => {
                let found = tag.get("id").and_then(|id| related.remove(&*id));
                visible.extend(
                    found.map(|found| {
                        (tag.get("name").unwrap_or_default().into_owned(), found.target)
                    }),
                );
            }
            _ => {}
        }
        Ok(())
    })?;
    // Two sheets may not share a part, or a small file could take any time.
    let mut parts = std::collections::HashSet::new();
    visible.retain(|(_, part)| parts.insert(part.to_lowercase()));
    let (mut sheets, mut tally) = (Sheets::new(wanted), Tally::default());
    for (name, part) in visible {
        let mut sheet = Sheet { links: relationships(archive, &part)?, ..Sheet::default() };
        if !walk_part("XLSX", archive, &part, |node| sheet.visit(node, &book, &mut tally))? {
            return Err(Error::damaged("XLSX", format!("the sheet {name:?} is missing")));
        }
        sheets.add(&name, sheet.grid, &mut tally)?;
    }
    sheets.join()
}

/// What the sheets share.
struct Book {
    strings: Vec<String>,
    /// By the number of a cell's style.
    formats: Vec<NumberFormat>,
    is_1904: bool,
}

fn shared_strings(archive: &mut Archive, part: &str) -> Result<Vec<String>, Error> {
    let (mut strings, mut text, mut in_text) = (Vec::new(), String::new(), false);
    let (mut skipper, mut tally) = (Skipper::default(), Tally::default());
    walk_part("XLSX", archive, part, |node| {
        match node {
            _ if skipper.skips(&node) => {}
            Node::Open("rPh", _) => skipper.skip(),
            Node::Open("t", _) => in_text = true,
            Node::Close("t") => in_text = false,
            Node::Text(piece) if in_text => {
                tally.add_text(piece)?;
                text.push_str(piece);
            }
            Node::Close("si") if strings.len() == MAX_CELLS => return Err(Error::TooManyCells),
            Node::Close("si") => strings.push(unescape(take(&mut text))),
            _ => {}
        }
        Ok(())
    })?;
    Ok(strings)
}

#[derive(Default)]
struct Sheet {
    grid: Grid,
    links: HashMap<String, Relationship>,
    skipper: Skipper,
    /// From 0. `next_row` and `column` serve where a row or a cell does not say where it is.
    row: u32,
    next_row: u32,
    column: u32,
    /// Of the open cell.
    kind: String,
    style: usize,
    value: String,
    formula: String,
    inside: Inside,
}

#[derive(Default, PartialEq)]
enum Inside {
    #[default]
    Neither,
    Value,
    Formula,
}

impl Sheet {
    fn visit(&mut self, node: Node, book: &Book, tally: &mut Tally) -> Result<(), Error> {
        match node {
            _ if self.skipper.skips(&node) => {}
            Node::Open("c", tag) => {
                self.style = 0;
                self.kind.clear();
                tag.for_each(|name, value| match name {
                    "r" => self.column = place(value).map_or(self.column, |(_, column)| column),
                    "s" => self.style = value.parse().unwrap_or(0),
                    "t" => value.clone_into(&mut self.kind),
                    _ => {}
                });
            }
            Node::Open("v" | "t", _) => self.inside = Inside::Value,
            Node::Open("f", _) => self.inside = Inside::Formula,
            Node::Close("v" | "t" | "f") => self.inside = Inside::Neither,
            Node::Text(text) if self.inside == Inside::Value => self.value.push_str(text),
            Node::Text(text) if self.inside == Inside::Formula => self.formula.push_str(text),
            Node::Close("c") => {
                let cell = self.take_cell(book);
                self.grid.put(self.row, self.column, cell, tally)?;
                self.column = self.column.saturating_add(1);
            }
            Node::Open("row", tag) => {
                self.row =
                    tag.number::<u32>("r").map_or(self.next_row, |row| row.saturating_sub(1));
                (self.next_row, self.column) = (self.row.saturating_add(1), 0);
                self.grid.hidden_rows.extend(tag.is_set("hidden").then_some(self.row));
            }
            Node::Open("col", tag)
                if tag.is_set("hidden") && self.grid.hidden_columns.len() < 16_384 =>
            {
                let [first, last] = ["min", "max"].map(|name| tag.number::<u32>(name).unwrap_or(0));
                self.grid.hidden_columns.push(first.saturating_sub(1)..last);
            }
            Node::Open("mergeCell", tag) => {
                if let Some([(top, column), (bottom, _)]) = corners(tag) {
                    self.grid.merge(top, column, bottom.saturating_sub(top) + 1);
                }
            }
            Node::Open("hyperlink", tag) => self.link(tag, tally)?,
            Node::Open("rPh" | "extLst", _) => self.skipper.skip(),
            _ => {}
        }
        Ok(())
    }

    fn take_cell(&mut self, book: &Book) -> Cell {
        let value = self.value.trim();
        let mut cell = match self.kind.as_str() {
            "s" => value
                .parse()
                .ok()
                .and_then(|index: usize| book.strings.get(index))
                .cloned()
                .unwrap_or_default()
                .into(),
            "str" | "inlineStr" => unescape(self.value.clone()).into(),
            _ if value.is_empty() => Cell::default(),
            "e" => Cell::default(),
            "b" => if value == "0" { "false" } else { "true" }.into(),
            "d" => DateTime::parse(value, DateOrder::DayFirst).map_or(value.into(), date_cell),
            _ => match (value.parse::<f64>(), book.formats.get(self.style)) {
                (Ok(number), Some(format)) if number.is_finite() => {
                    format.cell(number, book.is_1904)
                }
                (Ok(number), None) if number.is_finite() => Cell::number(number),
                _ => value.into(),
            },
        };
        let arguments = self.formula.trim_start_matches('=').strip_prefix("HYPERLINK(\"");
        if let Some((address, rest)) = arguments.and_then(|arguments| arguments.split_once('"'))
            && rest.trim_start().starts_with([',', ')'])
        {
            // A formula that was never calculated has no value to show.
            if cell.is_empty() || cell == "0" {
                cell = rest.split('"').nth(1).unwrap_or(address).into();
            }
            cell.set_link(address);
        }
        self.value.clear();
        self.formula.clear();
        cell
    }

    fn link(&mut self, tag: Tag, tally: &mut Tally) -> Result<(), Error> {
        let found = tag.get("id").and_then(|id| self.links.get(&*id));
        let (Some(found), Some([(top, column), (bottom, _)])) = (found, corners(tag)) else {
            return Ok(());
        };
        let address = tag
            .get("location")
            .map_or(found.target.clone(), |anchor| format!("{}#{anchor}", found.target));
        for row in top..=bottom {
            tally.visit()?;
            if let Some(cell) = self.grid.cell_mut(row, column) {
                tally.add_text(&address)?;
                cell.set_link(&address);
            }
        }
        Ok(())
    }
}

/// The first and the last cell of a range such as `B2:C5`.
fn corners(tag: Tag) -> Option<[(u32, u32); 2]> {
    let range = tag.get("ref")?;
    let (first, last) = range.split_once(':').unwrap_or((&range, &range));
    Some([place(first)?, place(last)?])
}

/// The row and the column of a name such as `B7`, from 0.
fn place(name: &str) -> Option<(u32, u32)> {
    let (letters, digits) = name
        .split_at(name.find(|c: char| !c.is_ascii_alphabetic()).filter(|&letters| letters <= 3)?);
    let column = letters.bytes().fold(0, |column, letter| column * 26 + u32::from(letter & 0x1F));
    Some((digits.parse::<u32>().ok()?.checked_sub(1)?, column.checked_sub(1)?))
}

/// Excel writes a character that XML cannot hold as `_x000D_`.
fn unescape(text: String) -> String {
    if !text.contains("_x") {
        return text;
    }
    let (mut plain, mut rest) = (String::new(), text.as_str());
    while let Some((before, after)) = rest.split_once("_x") {
        let digits = after.get(..5).and_then(|code| code.strip_suffix('_'));
        let character =
            digits.and_then(|digits| char::from_u32(u32::from_str_radix(digits, 16).ok()?));
        plain.push_str(before);
        match character {
            Some(character) => plain.push(character),
            None => plain.push_str("_x"),
        }
        rest = &after[if character.is_some() { 5 } else { 0 }..];
    }
    plain + rest
}
