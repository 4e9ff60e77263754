//! Answers as CSV or XLSX: the original columns, then the answer's.

use std::io::{BufReader, BufWriter, Seek, Write};

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};
use tempfile::SpooledTempFile;

use super::earlier::ANSWER_COLUMNS;
use super::input::Origin;
use super::output::{Details, Output, deciding_words};
use crate::Classification;
use crate::files::{self, Cell, Sheet};
use crate::text::single_spaced;

/// Rows past this many bytes wait in a temporary file.
const HELD_IN_MEMORY: usize = 8_000_000;
const CANNOT_HOLD: &str = "cannot keep the rows in a temporary file";

/// Holds the rows until the end, because a later file or row may bring new columns.
pub struct Spreadsheet<'a> {
    out: &'a mut dyn Write,
    details: &'a Details,
    is_workbook: bool,
    /// The original columns of all sources.
    columns: Vec<String>,
    /// Where the current source's columns are among them.
    places: Vec<usize>,
    names_files: bool,
    /// As JSON, one after another.
    rows: BufWriter<SpooledTempFile>,
}

/// The file, the original cells and the answer's.
#[derive(Serialize, Deserialize)]
struct Row(String, Vec<String>, Vec<Cell>);

impl<'a> Spreadsheet<'a> {
    pub fn new(out: &'a mut dyn Write, details: &'a Details, is_workbook: bool) -> Self {
        Self {
            out,
            details,
            is_workbook,
            columns: Vec::new(),
            places: Vec::new(),
            names_files: details.several_sources,
            rows: BufWriter::new(SpooledTempFile::new(HELD_IN_MEMORY)),
        }
    }

    fn answer_cells(&self, answer: &Classification) -> Vec<Cell> {
        let mut cells = vec![
            answer.area.as_str().into(),
            answer.name.as_str().into(),
            answer.group.as_str().into(),
            Cell::probability(answer.confidence),
            if answer.review { "yes" } else { "no" }.into(),
            answer.also.join(", ").into(),
        ];
        for runner in answer.ranking.iter().skip(1).take(self.details.runners_up) {
            cells.extend([runner.area.as_str().into(), Cell::probability(runner.probability)]);
        }
        if self.details.explain {
            cells.push(deciding_words(answer).into());
        }
        cells
    }

    fn header(&self) -> Vec<String> {
        let mut added = ANSWER_COLUMNS.map(String::from).to_vec();
        for rank in 2..self.details.runners_up + 2 {
            added.extend([format!("area_{rank}"), format!("probability_{rank}")]);
        }
        added.extend(self.details.explain.then(|| "evidence".to_owned()));
        // An original column keeps its name, so the added ones all give way together.
        let mut prefix = String::new();
        let is_taken =
            |name: String| self.columns.iter().any(|column| column.eq_ignore_ascii_case(&name));
        let file = self.names_files.then(|| "file".to_owned());
        while added.iter().chain(&file).any(|name| is_taken(format!("{prefix}{name}"))) {
            prefix.push_str("crivo_");
        }
        let prefixed = |name: &String| format!("{prefix}{name}");
        file.iter()
            .map(prefixed)
            .chain(self.columns.iter().cloned())
            .chain(added.iter().map(prefixed))
            .collect()
    }
}

impl Output for Spreadsheet<'_> {
    fn begin(&mut self, origin: &Origin) -> Result<()> {
        self.places = files::place_columns(&mut self.columns, &origin.columns);
        self.names_files |= origin.is_file && !origin.is_list;
        Ok(())
    }

    fn add(
        &mut self,
        origin: &Origin,
        _: usize,
        row: &[String],
        answer: &Classification,
    ) -> Result<()> {
        let mut original = vec![String::new(); self.columns.len()];
        for (column, (cell, &place)) in row.iter().zip(&self.places).enumerate() {
            let is_document = !origin.is_list && column == origin.text;
            original[place] =
                if is_document { single_spaced(&answer.objeto.text) } else { cell.clone() };
        }
        let file = if self.names_files { origin.name.clone() } else { String::new() };
        let row = Row(file, original, self.answer_cells(answer));
        serde_json::to_writer(&mut self.rows, &row).context(CANNOT_HOLD)
    }

    fn flush(&mut self) -> Result<()> {
        Ok(())
    }

    fn finish(&mut self) -> Result<()> {
        let columns = self.header();
        let (width, names_files) = (self.columns.len(), self.names_files);
        self.rows.rewind().context(CANNOT_HOLD)?;
        let held = serde_json::Deserializer::from_reader(BufReader::new(self.rows.get_mut()));
        let mut failure = Ok(());
        let rows = held.into_iter().map_while(|row| row.map_err(|error| failure = Err(error)).ok());
        let rows = rows.map(|Row(file, mut original, answer)| {
            original.resize(width, String::new());
            names_files
                .then_some(file)
                .into_iter()
                .chain(original)
                .map(Cell::Text)
                .chain(answer)
                .collect()
        });
        if !self.is_workbook {
            files::write_csv(&mut self.out, &columns, rows)?;
        } else {
            let sheet = Sheet { name: "Crivo".to_owned(), columns, rows: rows.collect() };
            self.out.write_all(&files::write_xlsx(&[sheet])?)?;
        }
        failure.context(CANNOT_HOLD)?;
        Ok(self.out.flush()?)
    }
}
