//! The arguments that name a labelled corpus.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use super::terminal::note;
use crate::corpus::{Columns, Example, read_corpus};

#[derive(Clone, clap::Args)]
pub struct CorpusArgs {
    /// CSV, TSV, XLSX, JSON or JSON Lines files, or folders with one subfolder a class
    #[arg(required = true, value_name = "CORPUS")]
    corpora: Vec<PathBuf>,
    /// The text column, by name or by position from 1 [default: found by its name]
    #[arg(long, visible_alias = "text-column", value_name = "COLUMN")]
    column: Option<String>,
    /// The label column, by name or by position from 1 [default: found by its name]
    #[arg(long, value_name = "COLUMN")]
    label_column: Option<String>,
}

impl CorpusArgs {
    /// Another file, with the same columns.
    pub fn like(&self, path: &Path) -> Self {
        Self { corpora: vec![path.to_owned()], ..self.clone() }
    }

    /// The files' names without their folders, for a report that may be passed on.
    pub fn names(&self) -> String {
        let names = self.corpora.iter().map(|path| path.file_name().unwrap_or(path.as_os_str()));
        names.map(|name| name.to_string_lossy()).collect::<Vec<_>>().join(", ")
    }

    /// The rows that have both a text and a label. The others are counted aloud.
    pub fn read(&self, extra: Vec<String>) -> Result<Vec<Example>> {
        let columns =
            Columns { text: self.column.clone(), label: self.label_column.clone(), extra };
        let mut examples = Vec::new();
        for path in &self.corpora {
            let mut rows =
                read_corpus(path, &columns, |text| note(&format!("{}: {text}", path.display())))?;
            let all = rows.len();
            rows.retain(|row| !row.text.trim().is_empty() && !row.label.is_empty());
            ensure!(!rows.is_empty(), "{}: no row has both a text and a label", path.display());
            if rows.len() < all {
                note(&format!(
                    "{}: left out {} of {all} rows, which have no text or no label",
                    path.display(),
                    all - rows.len()
                ));
            }
            examples.append(&mut rows);
        }
        Ok(examples)
    }
}
