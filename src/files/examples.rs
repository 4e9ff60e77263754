//! Reads the texts to learn from, with or without labels.

use std::mem::take;
use std::path::Path;

use super::contents::{Contents, lines_of};
use super::disk::{entries, files_under, read_file};
use super::limits::check_corpus;
use super::names::LABEL_NAMES;
use super::parts::read_parts;
use super::{Error, Original, Table, columns};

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
pub struct Example {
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
/// `note` hears of what the reader mended or left out.
pub fn read_corpus(
    path: &Path,
    columns: &Columns,
    mut note: impl FnMut(String),
) -> Result<Vec<Example>, Error> {
    let mut read = |file: &Path| {
        from_list(file, columns, &mut note, None).map_err(|error| error.in_file(file))
    };
    if !path.is_dir() {
        read(path)
    } else if columns.needs == Needs::Labels || entries(path)?.iter().any(|entry| entry.is_dir()) {
        from_class_folders(path, columns).map_err(|error| error.in_file(path))
    } else {
        let files = files_under(path)?.into_iter().map(|file| read(&file));
        Ok(files.collect::<Result<Vec<_>, _>>()?.into_iter().flatten().collect())
    }
}

/// As [`read_corpus`], and also keeps every cell.
pub fn read_whole_corpus(
    path: &Path,
    columns: &Columns,
    note: impl FnMut(String),
) -> Result<(Vec<Example>, Original), Error> {
    if path.is_dir() {
        let examples = read_corpus(path, columns, note)?;
        let original = Original::of(&examples);
        return Ok((examples, original));
    }
    let mut original = Original::default();
    let examples = from_list(path, columns, note, Some(&mut original));
    Ok((examples.map_err(|error| error.in_file(path))?, original))
}

/// Reads unlabelled texts: a table's text column, or the lines of a document.
pub fn read_texts(path: &Path, column: Option<&str>) -> Result<Vec<String>, Error> {
    let (mut texts, mut bytes, mut place) = (Vec::new(), 0, None);
    let add = |part: Result<Contents, Error>| {
        let part = match part? {
            Contents::Document(text) => lines_of(&text)?,
            Contents::Table(table) => {
                let place = *place.insert(place.map_or_else(|| table.text_column(column), Ok)?);
                table.rows.into_iter().map(|mut row| take(&mut row[place])).collect()
            }
        };
        bytes += part.iter().map(String::len).sum::<usize>();
        texts.extend(part);
        check_corpus(texts.len(), bytes)
    };
    read_parts(path, column, true).try_for_each(add).map_err(|error| error.in_file(path))?;
    Ok(texts)
}

fn texts_of(table: Table, column: Option<&str>) -> Result<Vec<String>, Error> {
    let column = table.text_column(column)?;
    Ok(table.rows.into_iter().map(|mut row| take(&mut row[column])).collect())
}

fn from_list(
    path: &Path,
    wanted: &Columns,
    mut note: impl FnMut(String),
    mut original: Option<&mut Original>,
) -> Result<Vec<Example>, Error> {
    let (mut examples, mut bytes, mut places) = (Vec::new(), 0, None);
    let by_line = wanted.needs == Needs::Texts { lines: true };
    for part in read_parts(path, wanted.text.as_deref().or(wanted.label.as_deref()), by_line) {
        let table = match part? {
            Contents::Table(table) => table,
            Contents::Document(_) if wanted.needs == Needs::Labels => return Err(Error::NotATable),
            Contents::Document(text) => {
                let texts = if by_line { lines_of(&text)? } else { vec![text] };
                Table::new(vec!["text".into()], texts.into_iter().map(|text| vec![text]).collect())
            }
        };
        table.notes().into_iter().for_each(&mut note);
        let (text, label) =
            *places.insert(places.map_or_else(|| find_columns(&table, wanted), Ok)?);
        if let (Some(original), Some(label)) = (&mut original, label) {
            original.append(Original { table: table.clone(), text, label })?;
        }
        let extra: Vec<_> = wanted.extra.iter().map(|name| table.column(&[name])).collect();
        for mut row in table.rows {
            bytes += row[text].len();
            examples.push(Example {
                label: label.map_or("", |label| row[label].trim()).to_owned(),
                extra: extra
                    .iter()
                    .map(|column| column.map_or("", |column| row[column].trim()).to_owned())
                    .collect(),
                text: take(&mut row[text]),
            });
        }
        check_corpus(examples.len(), bytes)?;
    }
    Ok(examples)
}

/// The text's column and the label's.
fn find_columns(table: &Table, wanted: &Columns) -> Result<(usize, Option<usize>), Error> {
    let text = table.text_column(wanted.text.as_deref())?;
    if table.columns.len() == 1 && table.column(LABEL_NAMES).is_some() {
        return Err(Error::NoTextColumn { columns: table.columns.clone() });
    }
    let label = match &wanted.label {
        Some(name) => Some(table.named_column(name)?),
        None => columns::find_label(table, text),
    };
    if label.is_none() && wanted.needs == Needs::Labels {
        return Err(Error::NoLabelColumn { columns: table.columns.clone() });
    }
    if Some(text) == label {
        return Err(Error::NoTextColumn { columns: table.columns.clone() });
    }
    Ok((text, label))
}

fn from_class_folders(folder: &Path, columns: &Columns) -> Result<Vec<Example>, Error> {
    let mut examples = Vec::new();
    for class in entries(folder)?.iter().filter(|path| path.is_dir()) {
        let label = class.file_name().unwrap_or_default().to_string_lossy();
        for file in files_under(class)? {
            let texts = match read_file(&file, None)? {
                Contents::Document(text) => vec![text],
                Contents::Table(table) => texts_of(table, columns.text.as_deref())
                    .map_err(|error| error.in_file(&file))?,
            };
            examples.extend(texts.into_iter().map(|text| Example {
                text,
                label: label.trim().to_owned(),
                extra: vec![String::new(); columns.extra.len()],
            }));
        }
    }
    if examples.is_empty() { Err(Error::NoClassFolders) } else { Ok(examples) }
}
