//! Reads the texts to learn from, with or without labels.

mod original;

use std::mem::take;
use std::path::Path;

use anyhow::{Result, ensure};

pub use self::original::Original;
use super::disk::{entries, files_under, in_file, read_parts};
use crate::files::{Error, Parsed, Table, check_corpus, lines_of};

/// Which columns of a corpus to read.
#[derive(Debug, Clone, Default)]
pub struct Columns {
    /// The text's column, by name or position from 1. Found by its usual names if not given.
    pub text: Option<String>,
    /// The label's column, likewise.
    pub label: Option<String>,
    /// Further columns, by name. A file need not have them.
    pub extra: Vec<String>,
    pub needs: Needs,
}

/// One labelled text. The text or the label may be empty.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Labelled {
    /// The text as the file has it.
    pub text: String,
    /// The label, trimmed.
    pub label: String,
    /// One trimmed value for each of [`Columns::extra`], empty where the file lacks the column.
    pub extra: Vec<String>,
}

/// What a corpus must hold.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub enum Needs {
    #[default]
    Labels,
    /// Labels are read if there are any. A document is one text or, with `lines`, a text a line,
    /// and a folder with no subfolders gives the texts of its files.
    Texts { lines: bool },
}

/// Reads a table with a text and a label column, or a folder with one subfolder of files per class.
/// `note` hears of what the reader mended or left out. Every error names its file.
pub fn read_corpus(
    path: &Path,
    columns: &Columns,
    mut note: impl FnMut(String),
) -> Result<Vec<Labelled>> {
    let mut read = |file: &Path| from_list(file, columns, &mut note, None).map_err(in_file(file));
    if !path.is_dir() {
        read(path)
    } else if columns.needs == Needs::Labels || entries(path)?.iter().any(|entry| entry.is_dir()) {
        from_class_folders(path, columns)
    } else {
        let files = files_under(path)?.into_iter().map(|file| read(&file));
        Ok(files.collect::<Result<Vec<_>>>()?.into_iter().flatten().collect())
    }
}

/// As [`read_corpus`], and also keeps every cell.
pub fn read_whole_corpus(
    path: &Path,
    columns: &Columns,
    note: impl FnMut(String),
) -> Result<(Vec<Labelled>, Original)> {
    if path.is_dir() {
        let examples = read_corpus(path, columns, note)?;
        let original = Original::of(&examples);
        return Ok((examples, original));
    }
    let mut original = Original::default();
    let examples = from_list(path, columns, note, Some(&mut original));
    Ok((examples.map_err(in_file(path))?, original))
}

/// Reads unlabelled texts: a table's text column, or the lines of a document.
pub fn read_texts(path: &Path, column: Option<&str>) -> Result<Vec<String>> {
    texts_in(path, column, true).map_err(in_file(path))
}

fn texts_in(path: &Path, column: Option<&str>, by_line: bool) -> Result<Vec<String>, Error> {
    let (mut texts, mut bytes, mut place) = (Vec::new(), 0, None);
    for part in read_parts(path, column, by_line)? {
        let table = as_table(part?, by_line)?;
        let find = || if table.columns.len() == 1 { Ok(0) } else { table.text_column(column) };
        let place = *place.insert(place.map_or_else(find, Ok)?);
        bytes += table.rows.iter().map(|row| row[place].len()).sum::<usize>();
        texts.extend(table.rows.into_iter().map(|mut row| take(&mut row[place]).into_text()));
        check_corpus(texts.len(), bytes)?;
    }
    Ok(texts)
}

/// A document is one text or, `by_line`, a text a line.
fn as_table(part: Parsed, by_line: bool) -> Result<Table, Error> {
    let texts = match part {
        Parsed::Table(table) => return Ok(table),
        Parsed::Document(document) if by_line => lines_of(&document.text)?,
        Parsed::Document(document) => vec![document.text],
        Parsed::Folder(list) => list.rows.into_iter().map(|row| row.text).collect(),
    };
    Ok(Table::new(vec!["text".into()], texts.into_iter().map(|text| vec![text.into()]).collect()))
}

fn from_list(
    path: &Path,
    wanted: &Columns,
    mut note: impl FnMut(String),
    mut original: Option<&mut Original>,
) -> Result<Vec<Labelled>, Error> {
    let (mut examples, mut bytes, mut places) = (Vec::new(), 0, None);
    let by_line = wanted.needs == Needs::Texts { lines: true };
    for part in read_parts(path, wanted.text.as_deref().or(wanted.label.as_deref()), by_line)? {
        let part = part?;
        if wanted.needs == Needs::Labels && !matches!(part, Parsed::Table(_)) {
            return Err(Error::NotATable);
        }
        let table = as_table(part, by_line)?;
        table.remarks.iter().for_each(|remark| note(remark.to_string()));
        let find = || table.corpus_columns(wanted.text.as_deref(), wanted.label.as_deref());
        let (text, label) = *places.insert(places.map_or_else(find, Ok)?);
        if label.is_none() && wanted.needs == Needs::Labels {
            return Err(Error::NoLabelColumn { columns: table.columns });
        }
        if let (Some(original), Some(label)) = (&mut original, label) {
            original.append(Original { table: table.clone(), text, label })?;
        }
        let extra: Vec<_> = wanted.extra.iter().map(|name| table.column(&[name])).collect();
        for mut row in table.rows {
            bytes += row[text].len();
            let cell =
                |column: Option<usize>| column.map_or("", |column| row[column].trim()).to_owned();
            let (label, extra) = (cell(label), extra.iter().copied().map(cell).collect());
            examples.push(Labelled { label, extra, text: take(&mut row[text]).into_text() });
        }
        check_corpus(examples.len(), bytes)?;
    }
    Ok(examples)
}

fn from_class_folders(folder: &Path, columns: &Columns) -> Result<Vec<Labelled>> {
    let mut examples = Vec::new();
    for class in entries(folder)?.iter().filter(|path| path.is_dir()) {
        let label = class.file_name().unwrap_or_default().to_string_lossy();
        for file in files_under(class)? {
            let texts = texts_in(&file, columns.text.as_deref(), false).map_err(in_file(&file))?;
            examples.extend(texts.into_iter().map(|text| Labelled {
                text,
                label: label.trim().to_owned(),
                extra: vec![String::new(); columns.extra.len()],
            }));
        }
    }
    ensure!(
        !examples.is_empty(),
        "{}: a folder given as a corpus needs one subfolder of files per class; \
         if a table in it holds the labels, give that file",
        folder.display()
    );
    Ok(examples)
}

#[cfg(test)]
mod tests;
