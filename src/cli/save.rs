//! Writes a file whole or not at all.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use tempfile::NamedTempFile;

/// Lets `write` fill a new file beside `path`, which then takes its place. On any failure an
/// existing file stays as it was.
pub fn write_atomically(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> Result<()>,
) -> Result<()> {
    let replace = || {
        // A device or a pipe, such as /dev/stdout, is written to and never replaced.
        if path.metadata().is_ok_and(|existing| !existing.is_file()) {
            return write(&mut File::create(path)?);
        }
        // Through a link, so that the link stays one.
        let path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
        let mut draft = draft(&path)?;
        if let Ok(existing) = path.metadata() {
            draft.as_file().set_permissions(existing.permissions())?;
        }
        let mut file = BufWriter::new(draft.as_file_mut());
        write(&mut file)?;
        file.into_inner().map_err(io::IntoInnerError::into_error)?.sync_all()?;
        Ok(draft.persist(path).map(drop).map_err(|failed| failed.error)?)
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

/// Fails now, if `write_atomically` would fail after a long job.
pub fn check_writable(path: &Path) -> Result<()> {
    ensure!(!path.is_dir(), "{}: it is a folder", cannot_write(path));
    if path.exists() && !path.is_file() {
        return Ok(());
    }
    draft(path).map(drop).with_context(|| cannot_write(path))
}

/// Fails if writing `path` would replace one of the command's own inputs.
pub fn check_spares<'a>(path: &Path, inputs: impl IntoIterator<Item = &'a PathBuf>) -> Result<()> {
    let Ok(written) = path.canonicalize() else { return Ok(()) };
    ensure!(
        !inputs.into_iter().any(|input| input.canonicalize().is_ok_and(|read| read == written)),
        "{} is being read, and would be replaced: give another name",
        path.display()
    );
    Ok(())
}

/// In lower case.
pub fn extension(path: &Path) -> Option<String> {
    path.extension().map(|extension| extension.to_string_lossy().to_lowercase())
}

fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", path.display())
}

fn draft(path: &Path) -> io::Result<NamedTempFile> {
    let folder =
        path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    if !folder.is_dir() {
        return Err(io::Error::other(format!("there is no folder {}", folder.display())));
    }
    // Made as any new file is: a temporary file's private permissions would outlive the rename.
    tempfile::Builder::new().prefix(".crivo-").make_in(folder, |path| File::create_new(path))
}
