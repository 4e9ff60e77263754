//! The arguments that name a corpus.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde::Serialize;

use super::corpus::Original;
use super::corpus::{Columns, Labelled, Needs, read_corpus, read_whole_corpus};
use super::terminal::note;
use crate::TextTooLong;
use crate::train::Example;
use crate::train::recipe::Rows;

#[derive(Clone, clap::Args)]
pub struct CorpusArgs {
    /// CSV, TSV, XLSX, JSON or JSON Lines files, or folders with one subfolder a class
    #[arg(required = true, value_name = "CORPUS")]
    corpora: Vec<PathBuf>,
    /// The text column, by name or by position from 1 [default: found by its name]
    #[arg(long, value_name = "COLUMN")]
    column: Option<String>,
    /// The label column, by name or by position from 1 [default: found by its name]
    #[arg(long, value_name = "COLUMN")]
    label_column: Option<String>,
}

/// The corpora as one table, and where each example came from.
#[derive(Default)]
pub struct Source {
    pub original: Original,
    pub places: Vec<Place>,
}

#[derive(Serialize)]
pub struct Place {
    pub file: String,
    /// From 1, among the file's rows that are not blank.
    pub row: usize,
    /// Its row of `Source::original`.
    #[serde(skip)]
    pub in_table: usize,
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

    /// Whether the arguments are plain words, and name no file.
    pub fn looks_like_words(&self) -> bool {
        let is_word = |path: &PathBuf| path.to_string_lossy().chars().all(char::is_alphabetic);
        self.corpora.iter().all(|path| is_word(path) && !path.exists())
    }

    /// The rows that have both a text and a label. The others are counted aloud.
    pub fn read(&self, rows: &Rows) -> Result<Vec<Example>> {
        self.gather(rows, Needs::Labels, read_examples)
    }

    /// The same, with all that is needed to write the corpus back.
    pub fn read_whole(&self, rows: &Rows) -> Result<(Vec<Example>, Source)> {
        let mut source = Source::default();
        let examples = self.gather(rows, Needs::Labels, |path, columns| {
            let (examples, original) = read_whole_corpus(path, columns, notes_on(path))?;
            let (file, before) = (path.display().to_string(), source.original.table.rows.len());
            let usable =
                (0..examples.len()).filter(|&row| is_usable(&examples[row], columns.needs));
            let place = |row| Place { file: file.clone(), row: row + 1, in_table: before + row };
            source.places.extend(usable.map(place));
            source.original.append(original)?;
            Ok(examples)
        })?;
        Ok((examples, source))
    }

    /// The rows that have a text, labelled or not. With `lines`, each line of a document is one.
    pub fn read_any(&self, rows: &Rows, lines: bool) -> Result<Vec<Example>> {
        let examples = self.gather(rows, Needs::Texts { lines }, read_examples)?;
        if matches!(&examples[..], [only] if !lines && only.text.trim().contains('\n')) {
            note("The corpus is one document: --lines takes each of its lines as a text.");
        }
        Ok(examples)
    }

    fn gather(
        &self,
        rows: &Rows,
        needs: Needs,
        mut read: impl FnMut(&Path, &Columns) -> Result<Vec<Labelled>>,
    ) -> Result<Vec<Example>> {
        let extra =
            [&rows.second_column, &rows.buyer_column, &rows.source_column, &rows.niches_column]
                .map(String::clone)
                .into();
        let columns =
            Columns { text: self.column.clone(), label: self.label_column.clone(), extra, needs };
        let (needed, lacking) = match needs {
            Needs::Labels => ("both a text and a label", "no text or no label"),
            Needs::Texts { .. } => ("a text", "no text"),
        };
        let mut examples = Vec::new();
        for path in &self.corpora {
            let mut rows = read(path, &columns)?;
            let all = rows.len();
            check_lengths(path, rows.iter().map(|row| &row.text))?;
            rows.retain(|row| is_usable(row, needs));
            ensure!(!rows.is_empty(), "{}: no row has {needed}", path.display());
            if rows.len() < all {
                notes_on(path)(format!(
                    "left out {} of {all} rows, which have {lacking}",
                    all - rows.len()
                ));
            }
            let has_niches =
                rows.iter().any(|row| row.extra.last().is_some_and(|cell| !cell.is_empty()));
            examples.extend(rows.into_iter().map(|Labelled { text, label, extra }| {
                let [second, buyer, source, niches] =
                    extra.try_into().expect("one for each column");
                let niches_cell = has_niches.then_some(niches);
                Example { text, label, second, niches_cell, niches: None, buyer, source }
            }));
        }
        Ok(examples)
    }
}

/// No model takes a longer text, so none learns from one.
pub fn check_lengths<'a>(path: &Path, texts: impl Iterator<Item = &'a String>) -> Result<()> {
    (1..).zip(texts).try_for_each(|(row, text)| {
        TextTooLong::check(text).with_context(|| format!("{}: row {row}", path.display()))
    })
}

fn read_examples(path: &Path, columns: &Columns) -> Result<Vec<Labelled>> {
    read_corpus(path, columns, notes_on(path))
}

fn is_usable(example: &Labelled, needs: Needs) -> bool {
    !example.text.trim().is_empty() && (needs != Needs::Labels || !example.label.is_empty())
}

fn notes_on(path: &Path) -> impl Fn(String) {
    move |text| note(&format!("{}: {text}", path.display()))
}
