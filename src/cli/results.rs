//! The `--format` and `--report` flags of the commands that score models.

use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::Result;

use super::save::{check_writable, write_text};
use super::terminal::{ReportFormat, note, print, print_json};

#[derive(clap::Args)]
pub struct ResultArgs {
    /// How to print the scores. JSON gives them as shares from 0 to 1
    #[arg(long, default_value = "table")]
    format: ReportFormat,
    /// Also write a self-contained page of tables and charts
    #[arg(long, value_name = "FILE.html", value_parser = page_name)]
    report: Option<PathBuf>,
}

/// The extension keeps `--report corpus.csv`, with the page's name forgotten, from replacing a corpus.
fn page_name(name: &str) -> Result<PathBuf, &'static str> {
    let is_page = [".html", ".htm"].iter().any(|end| name.to_lowercase().ends_with(end));
    if is_page { Ok(name.into()) } else { Err("end the report's name in .html") }
}

impl ResultArgs {
    pub fn has_report(&self) -> bool {
        self.report.is_some()
    }

    /// Fails before the work, if the report could not be written after it.
    pub fn check(&self) -> Result<()> {
        self.report.as_deref().map_or(Ok(()), check_writable)
    }

    pub fn report(&self, page: impl FnOnce() -> String) -> Result<()> {
        if let Some(path) = &self.report {
            write_text(path, &page())?;
            note(&format!("Wrote {}.", path.display()));
        }
        Ok(())
    }

    pub fn print(&self, json: &impl serde::Serialize, text: impl FnOnce() -> String) -> Result<()> {
        match self.format {
            ReportFormat::Json => print_json(json),
            ReportFormat::Table => print(&text()),
        }
    }
}

pub fn note_unknown_labels(labels: &BTreeMap<String, usize>) {
    if let Some(label) = labels.keys().next() {
        let rows: usize = labels.values().sum();
        note(&format!(
            "{rows} rows count as wrong because the model has no area for their label, such as {label:?}."
        ));
    }
}
