//! Reads files and folders by their path.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};

use super::pdf;
use crate::files::{self, Error, Parsed, Parts, Table};

/// Makes an error's message start with the path.
pub fn in_file(path: &Path) -> impl Fn(Error) -> anyhow::Error {
    move |error| anyhow!("{}: {error}", path.display())
}

/// See [`files::parse_in_parts`].
pub fn read_parts(
    path: &Path,
    column: Option<&str>,
    by_line: bool,
) -> Result<Parts<Parsed>, Error> {
    files::parse_in_parts(
        &path.display().to_string(),
        File::open(path)?,
        &pdf::options(column),
        by_line,
    )
}

/// Reads a file that must be a table.
pub fn read_table(path: &Path) -> Result<Table> {
    let read =
        || match files::parse(&path.display().to_string(), &bytes(path)?, &pdf::options(None))? {
            Parsed::Table(table) => Ok(table),
            Parsed::Document(_) | Parsed::Folder(_) => Err(Error::NotATable),
        };
    read().map_err(in_file(path))
}

/// Reads a plain text file in any encoding, gzipped or not.
pub fn read_text(path: &Path) -> Result<String> {
    bytes(path).and_then(|bytes| files::plain_text(&bytes)).map_err(in_file(path))
}

fn bytes(path: &Path) -> Result<Vec<u8>, Error> {
    let file = File::open(path)?;
    files::check_size(file.metadata()?.len())?;
    files::read_within_limit(file)
}

/// The files in a folder and its subfolders, by name. Links to folders are not followed.
pub fn files_under(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for path in entries(folder)? {
        if path.is_file() {
            files.push(path);
        } else if path.is_dir() && !path.is_symlink() {
            files.extend(files_under(&path)?);
        }
    }
    Ok(files)
}

/// What a folder holds, by name, without what systems and office suites leave there.
pub fn entries(folder: &Path) -> Result<Vec<PathBuf>> {
    let list =
        || fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>, Error>>();
    let mut paths = list().map_err(in_file(folder))?;
    paths.retain(|path| !files::is_litter(&path.file_name().unwrap_or_default().to_string_lossy()));
    paths.sort();
    Ok(paths)
}
