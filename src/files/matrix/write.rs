//! Writes a matrix as CSV, UCI docword or Matrix Market. Each row is its entries, by rising place.

use std::fmt::{Display, Write as _};
use std::io::{Result, Write};

use super::{Counts, Field, Format, Packed, Terms};
use crate::files::export::push_text;

impl Counts {
    /// Writes the counts in the format that they were read from.
    pub fn write(self, out: &mut dyn Write) -> Result<()> {
        let Self { terms, postings, documents, fields, format } = self;
        let (lines, width) = match format {
            Format::Csv { terms: Terms::Rows, .. } | Format::Market { terms: Terms::Rows } => {
                (postings, documents)
            }
            _ => (Packed::transpose(postings, documents), terms.len()),
        };
        let rows = || lines.iter().map(Packed::iter);
        match format {
            Format::Docword => {
                writeln!(out, "{documents}\n{width}\n{}", rows().flatten().count())?;
                write_entries(out, rows())
            }
            Format::Market { .. } => write_market(out, "integer", width, rows()),
            Format::Csv { separator, terms: Terms::Columns } => {
                write_grid(out, separator, &terms, &fields, rows())
            }
            // The documents' ids make the header, and their labels the rows below it.
            Format::Csv { separator, terms: Terms::Rows } => {
                for Field { name, values, .. } in &fields {
                    let mut line = Line::new(separator);
                    line.texts([name].into_iter().chain(values));
                    line.end(out)?;
                }
                let side = Field { name: String::new(), values: terms, leads: true };
                write_rows(out, separator, width, &[side], rows())
            }
        }
    }
}

/// Writes a CSV with a document a row, under a header of `terms` and the fields' names.
pub fn write_grid<T: Display>(
    out: &mut dyn Write,
    separator: char,
    terms: &[String],
    fields: &[Field],
    rows: impl Iterator<Item = impl IntoIterator<Item = (u32, T)>>,
) -> Result<()> {
    let mut header = Line::new(separator);
    header.texts(on_side(fields, true).map(|field| &field.name));
    header.texts(terms);
    header.texts(on_side(fields, false).map(|field| &field.name));
    header.end(out)?;
    write_rows(out, separator, terms.len(), fields, rows)
}

fn write_rows<T: Display>(
    out: &mut dyn Write,
    separator: char,
    width: usize,
    fields: &[Field],
    rows: impl Iterator<Item = impl IntoIterator<Item = (u32, T)>>,
) -> Result<()> {
    let mut line = Line::new(separator);
    for (number, row) in rows.enumerate() {
        line.texts(on_side(fields, true).map(|field| &field.values[number]));
        line.numbers(row, width);
        line.texts(on_side(fields, false).map(|field| &field.values[number]));
        line.end(out)?;
    }
    Ok(())
}

fn on_side(fields: &[Field], leads: bool) -> impl Iterator<Item = &Field> {
    fields.iter().filter(move |field| field.leads == leads)
}

/// `kind` is `"integer"` or `"real"`.
pub fn write_market<T: Display>(
    out: &mut dyn Write,
    kind: &str,
    width: usize,
    rows: impl ExactSizeIterator<Item = impl IntoIterator<Item = (u32, T)>> + Clone,
) -> Result<()> {
    writeln!(out, "%%MatrixMarket matrix coordinate {kind} general")?;
    writeln!(out, "{} {width} {}", rows.len(), rows.clone().flatten().count())?;
    write_entries(out, rows)
}

fn write_entries<T: Display>(
    out: &mut dyn Write,
    rows: impl Iterator<Item = impl IntoIterator<Item = (u32, T)>>,
) -> Result<()> {
    for (number, row) in (1..).zip(rows) {
        for (place, value) in row {
            writeln!(out, "{number} {} {value}", place + 1)?;
        }
    }
    Ok(())
}

/// Writes the terms or the labels that go with a sparse matrix, one a line.
pub fn write_lines(out: &mut dyn Write, lines: &[String]) -> Result<()> {
    lines.iter().try_for_each(|line| writeln!(out, "{}", line.replace(char::is_control, " ")))
}

/// Cells, each followed by the separator.
pub(super) struct Line {
    text: String,
    separator: char,
}

impl Line {
    /// Only the separators that `push_text` quotes are safe, and any other becomes a comma.
    pub fn new(separator: char) -> Self {
        let separator = if [';', '\t'].contains(&separator) { separator } else { ',' };
        Self { text: String::new(), separator }
    }

    fn texts<'a>(&mut self, cells: impl IntoIterator<Item = &'a String>) {
        for cell in cells {
            push_text(&mut self.text, cell);
            self.text.push(self.separator);
        }
    }

    pub fn cell(&mut self, value: impl Display) {
        write!(self.text, "{value}{}", self.separator).expect("a string takes any text");
    }

    /// The entries with zeros between them, `width` cells in all.
    pub fn numbers<T: Display>(&mut self, row: impl IntoIterator<Item = (u32, T)>, width: usize) {
        let mut next = 0;
        for (place, value) in row {
            self.zeros(place as usize - next);
            self.cell(value);
            next = place as usize + 1;
        }
        self.zeros(width - next);
    }

    fn zeros(&mut self, count: usize) {
        (0..count).for_each(|_| self.text.extend(['0', self.separator]));
    }

    /// Writes the line out and starts another.
    pub fn end(&mut self, out: &mut dyn Write) -> Result<()> {
        self.text.pop();
        writeln!(out, "{}", self.text)?;
        self.text.clear();
        Ok(())
    }
}
