//! Reads files and folders by their path. Every error names the path.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use super::contents::{Contents, read_bytes, unpack};
use super::decode::decode;
use super::limits::{check_size, read_within_limit};
use super::{Error, Table};

/// Reads a document or a list. See [`read_bytes`].
pub fn read_file(path: &Path, column: Option<&str>) -> Result<Contents, Error> {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    with_bytes(path, |bytes| read_bytes(&name, bytes, column))
}

/// Reads a file that must be a list.
pub fn read_table(path: &Path) -> Result<Table, Error> {
    match read_file(path, None)? {
        Contents::Table(table) => Ok(table),
        Contents::Document(_) => Err(Error::NotATable.in_file(path)),
    }
}

/// Reads a plain text file in any encoding, gzipped or not.
pub fn read_text(path: &Path) -> Result<String, Error> {
    with_bytes(path, |bytes| Ok(decode(&unpack(bytes)?).into_owned()))
}

fn with_bytes<T>(path: &Path, read: impl FnOnce(&[u8]) -> Result<T, Error>) -> Result<T, Error> {
    let load = || {
        let file = File::open(path)?;
        check_size(file.metadata()?.len())?;
        read_within_limit(file)
    };
    load().and_then(|bytes| read(&bytes)).map_err(|error| error.in_file(path))
}

/// The files in a folder and its subfolders, by name. Links to folders are not followed.
pub fn files_under(folder: &Path) -> Result<Vec<PathBuf>, Error> {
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
pub(super) fn entries(folder: &Path) -> Result<Vec<PathBuf>, Error> {
    let list =
        || fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>, Error>>();
    let mut paths = list().map_err(|error| error.in_file(folder))?;
    paths.retain(|path| {
        let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        !(name.starts_with('.')
            || name.starts_with("~$")
            || ["thumbs.db", "desktop.ini", "__macosx"].contains(&name.as_str()))
    });
    paths.sort();
    Ok(paths)
}
