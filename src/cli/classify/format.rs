//! The forms in which answers are written.

use std::io::Write;
use std::path::Path;

use anyhow::{Result, bail};

use super::json_lines::JsonLines;
use super::listing::Listing;
use super::output::{Details, Output};
use super::sheet::Spreadsheet;
use crate::cli::save::extension;

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    /// For reading in a terminal
    Table,
    /// The original columns and the answers, as Brazilian Excel opens them
    Csv,
    /// One JSON object a line
    Jsonl,
    /// The original columns and the answers, as a workbook
    Xlsx,
}

impl Format {
    pub fn choose(given: Option<Self>, out: Option<&Path>) -> Result<Self> {
        if let Some(format) = given {
            return Ok(format);
        }
        Ok(match out.and_then(extension).as_deref() {
            None | Some("txt") => Self::Table,
            Some("csv") => Self::Csv,
            Some("jsonl" | "ndjson") => Self::Jsonl,
            Some("xlsx") => Self::Xlsx,
            Some(other) => bail!(
                "cannot write {other:?} files; end --out in .csv, .xlsx, .jsonl or .txt, or give --format"
            ),
        })
    }

    pub fn output<'a>(self, out: &'a mut dyn Write, details: &'a Details) -> Box<dyn Output + 'a> {
        match self {
            Self::Table => Box::new(Listing::new(out, details)),
            Self::Jsonl => Box::new(JsonLines(out)),
            Self::Csv | Self::Xlsx => Box::new(Spreadsheet::new(out, details, self == Self::Xlsx)),
        }
    }
}
