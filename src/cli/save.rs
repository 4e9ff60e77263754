//! Writes a file whole or not at all.

use std::fs::File;
use std::io::{self, BufWriter, Seek, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::inputs::check_spares;

/// Lets `write` fill a new file, which then takes the place of `path`. On any failure an existing
/// file stays as it was.
pub fn write_atomically(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> Result<()>,
) -> Result<()> {
    check_writable(path)?;
    let replace = || {
        if is_device(path) {
            return write(&mut File::create(path)?);
        }
        // Through a link, so that the link stays one.
        let path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
        // The draft has no name, so a job that is interrupted or killed leaves nothing behind.
        let mut draft = BufWriter::new(tempfile::tempfile_in(folder_of(&path))?);
        write(&mut draft)?;
        Ok(put_in_place(draft.into_inner().map_err(io::IntoInnerError::into_error)?, &path)?)
    };
    // What `write` reads may fail too, and that is no fault of this file's.
    replace().map_err(|error| match error.chain().next() {
        Some(cause) if cause.is::<io::Error>() => error.context(cannot_write(path)),
        _ => error,
    })
}

pub fn write_text(path: &Path, text: &str) -> Result<()> {
    write_atomically(path, |file| Ok(file.write_all(text.as_bytes())?))
}

/// Fails now, if `write_atomically` would fail after a long job: `path` is an input, is read-only
/// or has no folder to be in.
pub fn check_writable(path: &Path) -> Result<()> {
    ensure!(!path.is_dir(), "{}: it is a folder", cannot_write(path));
    if is_device(path) {
        return Ok(());
    }
    check_spares(path)?;
    if let Ok(existing) = path.metadata() {
        // Renaming over a file asks no leave of the file itself.
        ensure!(!existing.permissions().readonly(), "{}: it is read-only", cannot_write(path));
        File::options().write(true).open(path).with_context(|| cannot_write(path))?;
    }
    let folder = folder_of(path);
    ensure!(folder.is_dir(), "{}: there is no folder {}", cannot_write(path), folder.display());
    tempfile::tempfile_in(folder).map(drop).with_context(|| cannot_write(path))
}

/// In lower case.
pub fn extension(path: &Path) -> Option<String> {
    path.extension().map(|extension| extension.to_string_lossy().to_lowercase())
}

fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", path.display())
}

/// A device or a pipe, such as /dev/stdout, is written to and never replaced.
fn is_device(path: &Path) -> bool {
    path.metadata().is_ok_and(|existing| !existing.is_file())
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

fn put_in_place(mut draft: File, path: &Path) -> io::Result<()> {
    // Made as any new file is: a temporary file's private permissions would outlive the rename.
    let mut copy = tempfile::Builder::new()
        .prefix(".crivo-")
        .make_in(folder_of(path), |path| File::create_new(path))?;
    if let Ok(existing) = path.metadata() {
        copy.as_file().set_permissions(existing.permissions())?;
    }
    draft.rewind()?;
    io::copy(&mut draft, copy.as_file_mut())?;
    copy.as_file().sync_all()?;
    copy.persist(path).map(drop).map_err(|failed| failed.error)
}
