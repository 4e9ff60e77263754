//! Reads the formats that list a matrix's entries a line each: UCI docword and Matrix Market.

use std::io::{BufRead, BufReader, Read};

use super::text::Text;
use super::{
    Companions, Counts, Error, Field, Format, Hints, MAX_LINE_BYTES, Names, Packed, Terms, cell,
    check_shape, numbered,
};

#[derive(Clone, Copy, PartialEq)]
pub enum Dialect {
    Docword,
    /// Matrix Market with a row, a column and a value on each line.
    Coordinate,
    /// The same with no value, which is then 1.
    Pattern,
    /// Only the values, column after column.
    Array,
    /// Symmetric or complex.
    Unsupported,
}

pub fn recognise(opening: &str) -> Option<Dialect> {
    let mut lines = opening.lines().map(str::trim).filter(|line| !line.is_empty());
    let first = lines.next()?.to_lowercase();
    let Some(banner) = first.strip_prefix("%%matrixmarket") else {
        let sizes = [first.as_str()].into_iter().chain(lines).take(3);
        let is_docword = sizes.filter(|size| size.parse::<u64>().is_ok()).count() == 3;
        return is_docword.then_some(Dialect::Docword);
    };
    Some(match banner.split_whitespace().collect::<Vec<_>>()[..] {
        [_, _, "complex", _] => Dialect::Unsupported,
        ["matrix", "coordinate", "pattern", "general"] => Dialect::Pattern,
        ["matrix", "coordinate", _, "general"] => Dialect::Coordinate,
        ["matrix", "array", _, "general"] => Dialect::Array,
        _ => Dialect::Unsupported,
    })
}

pub fn read(
    text: Text,
    dialect: Dialect,
    companions: Companions,
    hints: &Hints,
    note: &mut dyn FnMut(String),
) -> Result<Counts, Error> {
    let mut lines = Lines { reader: BufReader::new(text), line: String::new(), number: 0 };
    let [rows, columns, announced] = lines.sizes(dialect)?;
    if rows.min(columns) == 0 {
        return Err(Error::NoCounts);
    }
    let names = companions("terms")?.map(List::new);
    let listed = names.as_ref().map(|names| names.lines.len());
    let layout = match hints.terms {
        Some(Terms::Rows) if dialect == Dialect::Docword => {
            return Err(Error::WrongFlag("--terms rows", "a CSV or Matrix Market file"));
        }
        Some(layout) => layout,
        None if dialect == Dialect::Docword => Terms::Columns,
        None if listed.is_none() || rows == columns => return Err(Error::Orientation),
        None if listed == Some(rows) => Terms::Rows,
        None => Terms::Columns,
    };
    let orient = |row, column| if layout == Terms::Rows { (column, row) } else { (row, column) };
    let (documents, terms) = orient(rows, columns);
    check_shape(documents, terms, announced)?;
    let terms = match names {
        Some(names) => names.of_length(terms, "terms")?,
        None => {
            note("found no list of terms, so they are numbered; --vocabulary names one".into());
            numbered(terms)
        }
    };
    let mut fields = Vec::new();
    if let Some(labels) = companions("labels")? {
        let values = List::new(labels).of_length(documents, "documents")?;
        fields.push(Field { name: "label".into(), values, leads: false });
    }

    let (mut postings, mut found) = (vec![Packed::default(); terms.len()], 0);
    while lines.advance()? {
        if found < announced {
            let (row, column, count) = lines.entry(dialect, [rows, columns], found)?;
            let (document, term) = orient(row, column);
            if count > 0 {
                postings[term].push(document as u32, count.into());
            }
        }
        found += 1;
    }
    if found != announced {
        return Err(Error::EntryCount { announced, found });
    }
    let format = match dialect {
        Dialect::Docword => Format::Docword,
        _ => Format::Market { terms: layout },
    };
    Ok(Counts { terms, postings, documents, fields, format })
}

/// A file with one term or label a line.
struct List {
    file: String,
    lines: Vec<String>,
}

impl List {
    fn new(Names { file, text }: Names) -> Self {
        let lines = text.split(['\r', '\n']).map(str::trim).filter(|line| !line.is_empty());
        Self { file, lines: lines.map(String::from).collect() }
    }

    fn of_length(self, expected: usize, what: &'static str) -> Result<Vec<String>, Error> {
        match self.lines.len() {
            lines if lines == expected => Ok(self.lines),
            lines => Err(Error::ListLength { file: self.file, lines, expected, what }),
        }
    }
}

struct Lines {
    reader: BufReader<Text>,
    line: String,
    number: u64,
}

impl Lines {
    /// Moves to the next line that is neither blank nor a comment. False at the end.
    fn advance(&mut self) -> Result<bool, Error> {
        loop {
            self.line.clear();
            self.number += 1;
            match self.reader.by_ref().take(MAX_LINE_BYTES).read_line(&mut self.line)? as u64 {
                0 => return Ok(false),
                MAX_LINE_BYTES => return Err(Error::LongRow),
                _ if self.line.trim().is_empty() || self.line.starts_with('%') => {}
                _ => return Ok(true),
            }
        }
    }

    fn bad(&self, problem: &'static str) -> Error {
        Error::BadLine { line: self.number, problem }
    }

    /// The numbers of rows, columns and entries.
    fn sizes(&mut self, dialect: Dialect) -> Result<[usize; 3], Error> {
        if dialect == Dialect::Unsupported {
            return Err(Error::BadLine {
                line: 1,
                problem: "must announce a general, real matrix",
            });
        }
        let mut sizes = Vec::new();
        for _ in 0..if dialect == Dialect::Docword { 3 } else { 1 } {
            self.advance()?;
            sizes.extend(self.line.split_whitespace().take(4).map(|size| size.parse().ok()));
        }
        match (dialect == Dialect::Array, &sizes[..]) {
            (true, &[Some(rows), Some(columns)]) => {
                Ok([rows, columns, usize::saturating_mul(rows, columns)])
            }
            (false, &[Some(rows), Some(columns), Some(entries)]) => Ok([rows, columns, entries]),
            _ => Err(self.bad("must give the size of the matrix")),
        }
    }

    /// The row and column, from 0, and the count of the entry that follows `before` others.
    fn entry(
        &self,
        dialect: Dialect,
        [rows, columns]: [usize; 2],
        before: usize,
    ) -> Result<(usize, usize, u32), Error> {
        let mut cells = self.line.split_ascii_whitespace().enumerate();
        let mut next = || {
            let (place, cell) = cells.next().ok_or_else(|| self.bad("has too few numbers"))?;
            cell::count(cell).map_err(|problem| Error::cell(self.number, place, cell, problem))
        };
        let (row, column) = match dialect {
            Dialect::Array => (before % rows + 1, before / rows + 1),
            _ => (next()? as usize, next()? as usize),
        };
        let count = if dialect == Dialect::Pattern { 1 } else { next()? };
        if cells.next().is_some() {
            Err(self.bad("has too many numbers"))
        } else if (1..=rows).contains(&row) && (1..=columns).contains(&column) {
            Ok((row - 1, column - 1, count))
        } else {
            Err(self.bad("is outside the matrix, whose rows and columns count from 1"))
        }
    }
}
