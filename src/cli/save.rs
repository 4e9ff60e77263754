//! Writes a file whole or not at all.

use std::io::{BufWriter, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};

/// Lets `write` fill a new file beside `path`, which then takes its place. On any failure an
/// existing file stays as it was.
pub fn write_atomically(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> Result<()>,
) -> Result<()> {
    let cannot_write = || format!("cannot write {}", path.display());
    // A device or a pipe, such as /dev/stdout, is written to and never replaced.
    if path.metadata().is_ok_and(|existing| !existing.is_file()) {
        return write(&mut std::fs::File::create(path).with_context(cannot_write)?);
    }
    let mut file = BufWriter::new(draft(path).with_context(cannot_write)?);
    write(&mut file)?;
    let finish = || {
        let file = file.into_inner().map_err(std::io::IntoInnerError::into_error)?;
        file.as_file().sync_all()?;
        anyhow::Ok(file.persist(path).map(drop)?)
    };
    finish().with_context(cannot_write)
}

pub fn write_text(path: &Path, text: &str) -> Result<()> {
    write_atomically(path, |file| Ok(file.write_all(text.as_bytes())?))
}

/// Fails now, if `write_atomically` would fail after a long job.
pub fn check_writable(path: &Path) -> Result<()> {
    ensure!(!path.is_dir(), "cannot write {}: it is a folder", path.display());
    draft(path).map(drop).with_context(|| format!("cannot write {}", path.display()))
}

/// In lower case.
pub fn extension(path: &Path) -> Option<String> {
    path.extension().map(|extension| extension.to_string_lossy().to_lowercase())
}

fn draft(path: &Path) -> Result<tempfile::NamedTempFile> {
    let folder =
        path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    ensure!(folder.is_dir(), "there is no folder {}", folder.display());
    // Made as any new file is: a temporary file's private permissions would outlive the rename.
    Ok(tempfile::Builder::new()
        .prefix(".crivo-")
        .make_in(folder, |path| std::fs::File::create_new(path))?)
}
