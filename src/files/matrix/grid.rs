//! Reads a matrix from a CSV, a row at a time.

use std::io::{Read, Take};

use csv::StringRecord;

use super::heading::{self, Heading, Role};
use super::text::Text;
use super::{
    Counts, Error, Field, Format, Hints, MAX_LINE_BYTES, Packed, Terms, cell, check_shape,
};
use crate::files::cell::is_blank;
use crate::files::export::formula::unguard;
use crate::files::formats::delimited::{SEPARATORS, declared_separator};
use crate::files::table::header::OPENING_ROWS;
use crate::files::table::names::key;

pub fn read(mut text: Text, hints: &Hints, note: &mut dyn FnMut(String)) -> Result<Counts, Error> {
    let (separator, rest) = declared_separator(text.opening())
        .unwrap_or_else(|| (find_separator(text.opening()), text.opening()));
    text.skip(text.opening().len() - rest.len());
    let mut rows = Rows::new(text, separator);
    let mut opening = Vec::new();
    while opening.len() < OPENING_ROWS && rows.reader.position().byte() < MAX_LINE_BYTES {
        let Some(line) = rows.advance()? else { break };
        opening.push((rows.row.clone(), line));
    }
    let heading = heading::find(&opening.iter().map(|(row, _)| row).collect::<Vec<_>>(), hints)?;
    let (above, body) = opening.split_at(heading.rows);

    let mut builder = Builder::new(heading, hints, char::from(separator));
    builder.header = above.last().map(|(row, _)| row.clone());
    builder.spells_zeros = body.iter().any(|(row, _)| row.iter().any(|cell| cell.trim() == "0"));
    for (row, line) in body {
        builder.add(row, *line)?;
    }
    while let Some(line) = rows.advance()? {
        builder.add(&rows.row, line)?;
    }
    builder.finish(note)
}

/// The separator that lays most numbers bare. A list's is found by its header and its prose, and a
/// matrix has neither.
fn find_separator(opening: &str) -> u8 {
    let numbers = |separator: &u8| {
        let lines = opening.lines().filter(|line| !is_blank(line)).take(OPENING_ROWS);
        let cells = lines.flat_map(|line| line.split(char::from(*separator)));
        cells.filter_map(|cell| cell::number(cell.trim_matches('"'))).count()
    };
    SEPARATORS.into_iter().rev().max_by_key(numbers).unwrap_or(b',')
}

struct Rows {
    reader: csv::Reader<Take<Text>>,
    row: StringRecord,
}

impl Rows {
    fn new(text: Text, separator: u8) -> Self {
        let mut builder = csv::ReaderBuilder::new();
        builder.delimiter(separator).has_headers(false).flexible(true);
        Self { reader: builder.from_reader(text.take(0)), row: StringRecord::new() }
    }

    /// Moves to the next row that is not blank, and gives the line on which it ends.
    fn advance(&mut self) -> Result<Option<u64>, Error> {
        loop {
            self.reader.get_mut().set_limit(MAX_LINE_BYTES);
            let found = self.reader.read_record(&mut self.row);
            if self.reader.get_ref().limit() == 0 {
                return Err(Error::LongRow);
            } else if !found? {
                return Ok(None);
            } else if !self.row.iter().all(is_blank) {
                return Ok(Some(self.reader.position().line() - 1));
            }
        }
    }
}

struct Builder<'a> {
    heading: Heading,
    carry: &'a [String],
    /// Joined files repeat it.
    header: Option<StringRecord>,
    /// If so, a row with no counts at all is a remark, and not an empty document.
    spells_zeros: bool,
    /// How many rows held remarks or totals.
    remarks: usize,
    /// Of all the counts so far.
    sum: u64,
    entries: usize,
    /// The current row's entries.
    scanned: Vec<(u32, u64)>,
    counts: Counts,
}

impl<'a> Builder<'a> {
    fn new(heading: Heading, hints: &'a Hints, separator: char) -> Self {
        let Heading { names, roles, terms, .. } = &heading;
        let with = |role| (0..names.len()).filter(move |&column| roles[column] == role);
        let across: Vec<String> = with(Role::Count).map(|column| names[column].clone()).collect();
        let field = |column: usize| Field {
            name: names[column].clone(),
            values: if *terms == Terms::Rows { across.clone() } else { Vec::new() },
            leads: with(Role::Count).next() > Some(column),
        };
        let fields = with(Role::Name).map(field).collect();
        let format = Format::Csv { separator, terms: *terms };
        let (documents, terms) = match terms {
            Terms::Rows => (across.len(), Vec::new()),
            Terms::Columns => (0, across),
        };
        let postings = vec![Packed::default(); terms.len()];
        Self {
            heading,
            carry: hints.carry,
            header: None,
            spells_zeros: false,
            remarks: 0,
            sum: 0,
            entries: 0,
            scanned: Vec::new(),
            counts: Counts { terms, postings, documents, fields, format },
        }
    }

    fn add(&mut self, row: &StringRecord, line: u64) -> Result<(), Error> {
        let Self { heading: Heading { roles, terms, .. }, counts, .. } = self;
        let with = |role| row.iter().zip(&*roles).filter(move |(_, other)| **other == role);
        let texts = |role| with(role).map(|(cell, _)| unguard(cell.trim()).to_owned());
        if self.header.as_ref() == Some(row) {
            return Ok(());
        }
        let is_remark = self.spells_zeros && with(Role::Count).all(|(cell, _)| is_blank(cell));
        let numbers = with(Role::Count).filter_map(|(cell, _)| cell::count(cell).ok());
        let is_total = texts(Role::Name).any(|name| heading::is_total_name(&name))
            && self.sum > 0
            && numbers.map(u64::from).sum::<u64>() == self.sum;
        if is_remark || is_total {
            self.remarks += 1;
            return Ok(());
        }
        let is_short = roles.iter().skip(row.len()).any(|role| *role != Role::Padding);
        if is_short || row.len() > roles.len() && !row.iter().skip(roles.len()).all(is_blank) {
            return Err(Error::RaggedRow { line, cells: row.len(), columns: roles.len() });
        }

        if *terms == Terms::Columns {
            for &(term, count) in scan(row, roles, line, &mut self.scanned)? {
                counts.postings[term as usize].push(counts.documents as u32, count);
            }
            for (field, value) in counts.fields.iter_mut().zip(texts(Role::Name)) {
                field.values.push(value);
            }
            counts.documents += 1;
        } else {
            let name = texts(Role::Name).next().unwrap_or_default();
            let holds_labels = || with(Role::Count).any(|(cell, _)| cell::is_text(cell));
            if self.carry.iter().any(|wanted| key(wanted) == key(&name))
                || heading::is_label_name(&name) && holds_labels()
            {
                counts.fields.push(Field {
                    name,
                    values: texts(Role::Count).collect(),
                    leads: true,
                });
                // Labels take room too, and so count towards the limit.
                self.entries += size_of::<String>() * counts.documents;
            } else {
                let entries = scan(row, roles, line, &mut self.scanned)?;
                counts.postings.push(entries.iter().copied().collect());
                counts.terms.push(name);
            }
        }
        self.entries += self.scanned.len();
        self.sum += self.scanned.drain(..).map(|(_, count)| count).sum::<u64>();
        check_shape(counts.documents, counts.terms.len(), self.entries)
    }

    fn finish(self, note: &mut dyn FnMut(String)) -> Result<Counts, Error> {
        let Self { heading: Heading { names, roles, terms, .. }, counts, .. } = self;
        let is_carried =
            |name: &str| counts.fields.iter().any(|field| key(&field.name) == key(name));
        if terms == Terms::Rows
            && let Some(missing) = self.carry.iter().find(|wanted| !is_carried(wanted))
        {
            return Err(Error::NoSuchField(missing.clone(), "row"));
        }
        if counts.documents == 0 || counts.terms.is_empty() {
            return Err(Error::NoCounts);
        }
        let (layout, carried) = match terms {
            Terms::Rows => ("rows", &counts.fields[1..]),
            Terms::Columns => ("columns", &counts.fields[..]),
        };
        let carried: Vec<_> = carried.iter().map(|field| &field.name).collect();
        note(match carried.len() {
            0 => format!("the terms are {layout}"),
            _ => format!("the terms are {layout}; carrying {carried:?} along"),
        });
        let left_out = names.iter().zip(roles).filter(|(_, role)| *role == Role::LeftOut);
        for (name, _) in left_out {
            note(format!("left out the column {name:?}"));
        }
        if self.remarks > 0 {
            note(format!("left out rows of remarks or totals: {}", self.remarks));
        }
        Ok(counts)
    }
}

/// Adds each count but the zeros to `entries`, with its place among the row's counts.
fn scan<'a>(
    row: &StringRecord,
    roles: &[Role],
    line: u64,
    entries: &'a mut Vec<(u32, u64)>,
) -> Result<&'a [(u32, u64)], Error> {
    let mut place = 0;
    for (column, (cell, role)) in row.iter().zip(roles).enumerate() {
        if *role == Role::Count {
            let count =
                cell::count(cell).map_err(|problem| Error::cell(line, column, cell, problem))?;
            if count > 0 {
                entries.push((place, count.into()));
            }
            place += 1;
        } else if *role == Role::Padding && !is_blank(cell) {
            return Err(Error::cell(line, column, cell, "is in a column with no name"));
        }
    }
    Ok(entries)
}
