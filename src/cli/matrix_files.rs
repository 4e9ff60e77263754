//! Finds a document-term matrix on disk, and the lists of terms and labels that go with it.

use std::fs::File;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};

use super::disk::{entries, read_text};
use crate::files::matrix::{self, Counts, Hints, Names};

/// `path` is the matrix, or a folder with a docword file.
pub fn read_matrix(path: &Path, hints: &Hints, note: &mut dyn FnMut(String)) -> Result<Counts> {
    let path = if path.is_dir() { docword_in(path)? } else { path.to_owned() };
    let companions = |kind: &str| {
        let file = match kind {
            "terms" => hints.vocabulary.map(Path::to_owned).or_else(|| vocabulary_beside(&path)),
            _ => Some(companion(&path, kind)).filter(|file| file.is_file()),
        };
        let read = |file: PathBuf| {
            anyhow::Ok(Names { text: read_text(&file)?, file: file.display().to_string() })
        };
        file.map(read).transpose().map_err(|error| matrix::Error::Companion(error.to_string()))
    };
    Ok(matrix::read(File::open(&path)?, &companions, hints, note)?)
}

/// The file beside a sparse matrix that names its `"terms"` or gives its `"labels"`.
pub fn companion(matrix: &Path, kind: &str) -> PathBuf {
    let is_gzipped = matrix.extension().is_some_and(|extension| extension == "gz");
    let unzipped = if is_gzipped { matrix.with_extension("") } else { matrix.to_owned() };
    unzipped.with_extension(format!("{kind}.txt"))
}

/// What `crivo table` writes beside a matrix, or UCI's `vocab.kos.txt` for `docword.kos.txt.gz`.
fn vocabulary_beside(path: &Path) -> Option<PathBuf> {
    let name = path.file_name()?.to_string_lossy();
    let uci = name.strip_prefix("docword").unwrap_or(".txt").trim_end_matches(".gz");
    let files = [companion(path, "terms"), path.with_file_name(format!("vocab{uci}"))];
    files.into_iter().find(|file| file.is_file())
}

fn docword_in(folder: &Path) -> Result<PathBuf> {
    let mut files = entries(folder)?;
    files.retain(|file| {
        file.is_file()
            && file.file_name().is_some_and(|name| name.to_string_lossy().starts_with("docword"))
    });
    <[PathBuf; 1]>::try_from(files).map(|[file]| file).map_err(|_| {
        anyhow!("a folder must hold exactly one file named docword…; name the matrix itself")
    })
}
