//! Answers as CSV or XLSX: the original columns, then the answer's.

use std::io::{self, BufReader, BufWriter, Seek, Write};

use anyhow::{Context, Result};
use tempfile::SpooledTempFile;

use super::earlier::ANSWER_COLUMNS;
use super::facts;
use super::input::Origin;
use super::output::{Details, Output, deciding_words, matched, niche_ids};
use crate::facts::FactSheet;
use crate::files::{self, Cell, Column, CsvWriter, Role, Row, Workbook};
use crate::text::single_spaced;
use crate::{Classification, Level};

/// Rows past this many bytes wait in a temporary file.
const HELD_IN_MEMORY: usize = 8_000_000;
const CANNOT_HOLD: &str = "cannot keep the rows in a temporary file";

/// Holds the rows until the end, because a later file or row may bring new columns.
pub struct Spreadsheet<'a> {
    out: &'a mut dyn Write,
    details: &'a Details,
    is_workbook: bool,
    /// The file's column, and then the original columns of all sources.
    columns: Vec<Column>,
    /// Where the current source's columns are among them.
    places: Vec<usize>,
    names_files: bool,
    /// Whether any row is an edital.
    has_facts: bool,
    /// The original cells and the answer's, as JSON, one row after another.
    rows: BufWriter<SpooledTempFile>,
}

impl<'a> Spreadsheet<'a> {
    pub fn new(out: &'a mut dyn Write, details: &'a Details, is_workbook: bool) -> Self {
        Self {
            out,
            details,
            is_workbook,
            columns: vec![Column::file()],
            places: Vec::new(),
            names_files: details.several_sources,
            has_facts: false,
            rows: BufWriter::new(SpooledTempFile::new(HELD_IN_MEMORY)),
        }
    }

    fn answer_cells(&self, answer: &Classification) -> Vec<Cell> {
        let yes_or_no = |is: bool| Cell::from(if is { "yes" } else { "no" });
        let mut cells = vec![
            answer.area.as_str().into(),
            answer.name.as_str().into(),
            answer.group.as_str().into(),
            Cell::probability(answer.confidence),
            yes_or_no(answer.review),
            answer.also.join(", ").into(),
        ];
        for runner in answer.ranking.iter().skip(1).take(self.details.runners_up) {
            cells.extend([runner.area.as_str().into(), Cell::probability(runner.probability)]);
        }
        if self.details.explain {
            cells.push(deciding_words(answer).into());
        }
        if self.details.has_niches {
            let names: Vec<_> = answer.niches.iter().map(|niche| niche.name.as_str()).collect();
            cells.extend([niche_ids(answer).join(", ").into(), names.join("; ").into()]);
        }
        cells.extend(self.details.tells_outside.then(|| yes_or_no(answer.outside)));
        if self.details.has_profiles {
            cells.extend([Level::Yes, Level::Maybe].map(|level| matched(answer, level).into()));
        }
        cells
    }

    fn header(&self) -> Vec<Column> {
        let mut added = ANSWER_COLUMNS.map(String::from).to_vec();
        for rank in 2..self.details.runners_up + 2 {
            added.extend([format!("area_{rank}"), format!("probability_{rank}")]);
        }
        added.extend(self.details.explain.then(|| "evidence".to_owned()));
        if self.details.has_niches {
            added.extend(["niches", "niche_names"].map(String::from));
        }
        added.extend(self.details.tells_outside.then(|| "outside".to_owned()));
        if self.details.has_profiles {
            added.extend(["matches", "maybe"].map(String::from));
        }
        // An original column keeps its name, so the added ones all give way together.
        let mut prefix = String::new();
        let is_taken = |name: String| {
            self.columns.iter().any(|column| column.name.eq_ignore_ascii_case(&name))
        };
        let file = self.names_files.then(|| "file".to_owned());
        while added.iter().chain(&file).any(|name| is_taken(format!("{prefix}{name}"))) {
            prefix.push_str("crivo_");
        }
        let prefixed = |name: &String| Column::from(format!("{prefix}{name}").as_str());
        let fact = |name: &str| {
            let mut name = format!("{prefix}{name}");
            while is_taken(name.clone()) {
                name.insert_str(0, "crivo_");
            }
            Column::from(name.as_str())
        };
        file.iter()
            .map(prefixed)
            .chain(self.columns[1..].iter().cloned())
            .chain(added.iter().map(prefixed))
            .chain(facts::COLUMNS.into_iter().filter(|_| self.has_facts).map(fact))
            .collect()
    }
}

impl Output for Spreadsheet<'_> {
    fn begin(&mut self, origin: &Origin) -> Result<()> {
        self.places = files::place_columns(&mut self.columns, &origin.columns);
        let is_archive =
            origin.is_list && origin.columns.iter().any(|column| column.role == Some(Role::File));
        self.names_files |= origin.is_file && !origin.is_list || is_archive;
        Ok(())
    }

    fn add(&mut self, origin: &Origin, _: usize, row: &Row, answer: &Classification) -> Result<()> {
        let (blank, path) = (Cell::default(), origin.path_of(row).into());
        let objeto = row.document.as_ref().map(|_| single_spaced(&answer.objeto.text).into());
        let mut original = vec![&blank; self.columns.len()];
        for (cell, &place) in row.cells.iter().zip(&self.places) {
            let is_text = self.columns[place].role == Some(Role::Text);
            original[place] = objeto.as_ref().filter(|_| is_text).unwrap_or(cell);
        }
        original[0] = if self.names_files { &path } else { &blank };
        let sheet = row.document.as_ref().map(|document| &*document.sheet);
        let sheet = sheet.filter(|sheet| origin.is_file || **sheet != FactSheet::default());
        self.has_facts |= sheet.is_some();
        let mut added = self.answer_cells(answer);
        added.extend(sheet.into_iter().flat_map(facts::cells));
        let held = (original, added);
        serde_json::to_writer(&mut self.rows, &held).context(CANNOT_HOLD)
    }

    fn flush(&mut self) -> Result<()> {
        Ok(())
    }

    fn finish(&mut self) -> Result<()> {
        let columns = self.header();
        let (width, first) = (self.columns.len(), usize::from(!self.names_files));
        self.rows.rewind().context(CANNOT_HOLD)?;
        let held = serde_json::Deserializer::from_reader(BufReader::new(self.rows.get_mut()));
        let mut rows = held.into_iter().map(|held| {
            let (mut cells, answer): (Vec<Cell>, Vec<Cell>) = held.context(CANNOT_HOLD)?;
            cells.resize(width, Cell::default());
            cells.extend(answer);
            cells.resize(first + columns.len(), Cell::default());
            anyhow::Ok(cells)
        });
        if self.is_workbook {
            let mut workbook = Workbook::default();
            workbook.add_sheet("Crivo", &columns)?;
            rows.try_for_each(|row| anyhow::Ok(workbook.add_row(&row?[first..])?))?;
            let mut file = SpooledTempFile::new(HELD_IN_MEMORY);
            workbook.finish(&mut file)?;
            file.rewind().context(CANNOT_HOLD)?;
            io::copy(&mut file, &mut self.out)?;
        } else {
            let mut csv = CsvWriter::new(&mut self.out, &columns)?;
            rows.try_for_each(|row| anyhow::Ok(csv.add_row(&row?[first..])?))?;
        }
        Ok(self.out.flush()?)
    }
}
