//! Writes UTF-8 with a byte order mark, semicolons, CRLF and decimal commas.

use std::io::{self, Write};

use super::formula;
use crate::files::cell::{Typed, spell_number};
use crate::files::{Cell, Column};
use crate::values::{Decimal, parse_whole_amount};

pub struct CsvWriter<W> {
    out: W,
    /// A CSV cannot hide a column, so it leaves the hidden ones out.
    shown: Vec<bool>,
    line: String,
}

impl<W: Write> CsvWriter<W> {
    pub fn new(out: W, columns: &[Column]) -> io::Result<Self> {
        Self::under(
            out,
            super::header(columns),
            columns.iter().map(|column| !column.hidden).collect(),
        )
    }

    pub(super) fn under(mut out: W, header: Vec<String>, shown: Vec<bool>) -> io::Result<Self> {
        out.write_all("\u{FEFF}".as_bytes())?;
        let mut csv = Self { out, shown, line: String::new() };
        csv.add_row(&Vec::from_iter(header.into_iter().map(Cell::Text)))?;
        Ok(csv)
    }

    pub fn add_row(&mut self, row: &[Cell]) -> io::Result<()> {
        let Self { out, shown, line } = self;
        line.clear();
        let cells = row.iter().enumerate().filter(|(column, _)| shown.get(*column) != Some(&false));
        for (place, (_, cell)) in cells.enumerate() {
            if place > 0 {
                line.push(';');
            }
            match cell {
                Cell::Text(text) => push_text(line, text),
                Cell::Typed(typed) => push_text(line, &typed.with_address(&spell(typed))),
                Cell::Number(number) if number.is_finite() => line.push_str(&spell_number(*number)),
                Cell::Number(_) => {}
            }
        }
        line.push_str("\r\n");
        out.write_all(line.as_bytes())
    }

    pub fn finish(mut self) -> io::Result<W> {
        self.out.flush()?;
        Ok(self.out)
    }
}

/// The cell as it was written, unless Brazilian Excel would read that as something else.
fn spell(cell: &Typed) -> String {
    let text = cell.text.trim();
    let is_english = |number| {
        parse_whole_amount(text, Decimal::Comma).is_some_and(|read| read != number)
            || Decimal::of([text]) == Some(Decimal::Point)
    };
    let is_iso = text.get(4..5) == Some("-") && !text.contains('T');
    match (cell.whole_number(), cell.whole_date()) {
        (Some(number), _) if cell.format.is_none() && is_english(number) => spell_number(number),
        (_, Some(date)) if !is_iso => date.brazilian(),
        _ => cell.text.clone(),
    }
}

/// Unlike a general CSV writer this also quotes commas and tabs: a spreadsheet set to split at
/// those would otherwise find the start of a cell, and so of a formula, in the middle of the text.
pub fn push_text(line: &mut String, text: &str) {
    let text = text.replace(|c: char| c.is_control() && !matches!(c, '\t' | '\r' | '\n'), " ");
    let text = formula::guard(&text);
    if text.contains([';', ',', '\t', '"', '\r', '\n']) {
        line.extend(["\"", &text.replace('"', "\"\""), "\""]);
    } else {
        line.push_str(&text);
    }
}
