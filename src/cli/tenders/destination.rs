//! Where the output goes: standard output, a file, or a file for each client.

use std::collections::HashMap;
use std::fs;
use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::{Path, PathBuf, is_separator};

use anyhow::{Context, Result, bail, ensure};
use rayon::prelude::*;

use super::output::{Format, Output};
use crate::Profile;
use crate::cli::save::{check_writable, write_atomically};
use crate::text::fold;

/// Leaves room for a number and an extension, in letters of up to four bytes.
const LONGEST_NAME: usize = 55;

pub struct Destination {
    format: Format,
    place: Place,
}

enum Place {
    Stdout,
    File(PathBuf),
    /// With each profile's file.
    Folder(PathBuf, Vec<PathBuf>),
}

impl Destination {
    /// Fails now, and not after a long fetch, if the output could not be written.
    pub fn new(out: Option<&Path>, format: Option<Format>, profiles: &[Profile]) -> Result<Self> {
        let Some(out) = out else {
            let format = format.unwrap_or(Format::Table);
            ensure!(
                !(format == Format::Xlsx && io::stdout().is_terminal()),
                "a workbook cannot be shown in a terminal; add --out FILE.xlsx"
            );
            return Ok(Self { format, place: Place::Stdout });
        };
        if !out.is_dir() && !out.to_string_lossy().ends_with(is_separator) {
            check_writable(out)?;
            let format = format.map_or_else(|| Format::of(out), Ok)?;
            return Ok(Self { format, place: Place::File(out.to_owned()) });
        }
        let shown = out.display();
        ensure!(!profiles.is_empty(), "{shown} is a folder; name a file, or add --profiles");
        fs::create_dir_all(out).with_context(|| format!("cannot create {shown}"))?;
        let format = format.unwrap_or(Format::Html);
        let mut owners = HashMap::new();
        let file = |Profile { name, .. }: &Profile| {
            let path = out.join(format!("{}.{}", file_name(name), format.extension()));
            // Telling them apart by their order would one day send one client the other's.
            if let Some(other) = owners.insert(path.clone(), name.clone()) {
                bail!("{other:?} and {name:?} would both get {}; rename one", path.display());
            }
            check_writable(&path).map(|()| path)
        };
        let files = profiles.iter().map(file).collect::<Result<_>>()?;
        Ok(Self { format, place: Place::Folder(out.to_owned(), files) })
    }

    /// Returns where it wrote. A result that is not whole replaces no file: it is put beside it, until
    /// a whole one comes.
    pub fn write(&self, output: &Output, is_whole: bool) -> Result<Option<String>> {
        let write = |path: &Path, client| {
            let (beside, is_spared) = (partial(path), !is_whole && path.is_file());
            let path = if is_spared { &beside } else { path };
            write_atomically(path, |out| output.write(out, self.format, client))?;
            if is_whole && beside.is_file() && check_writable(&beside).is_ok() {
                let shown = beside.display();
                fs::remove_file(&beside).with_context(|| format!("cannot remove {shown}"))?;
            }
            anyhow::Ok((path.to_owned(), is_spared))
        };
        match &self.place {
            Place::Stdout => {
                let mut out = BufWriter::new(io::stdout().lock());
                output.write(&mut out, self.format, None)?;
                Ok(out.flush().map(|()| None)?)
            }
            Place::File(path) => Ok(Some(write(path, None)?.0.display().to_string())),
            Place::Folder(folder, files) => {
                let written = files.par_iter().enumerate().map(|(at, path)| write(path, Some(at)));
                let is_spared = written.collect::<Result<Vec<_>>>()?.iter().any(|(_, is)| *is);
                let how =
                    if is_spared { ", as .partial files beside the earlier ones" } else { "" };
                Ok(Some(format!("{}{how}", folder.display())))
            }
        }
    }
}

/// `open.xlsx` gives `open.partial.xlsx`.
fn partial(path: &Path) -> PathBuf {
    let partial = path.with_extension("partial");
    let mut name = partial.into_os_string();
    if let Some(extension) = path.extension() {
        name.extend([".".as_ref(), extension]);
    }
    name.into()
}

/// "Pneus São José" gives `pneus-sao-jose`, which no system refuses or takes for a path.
fn file_name(client: &str) -> String {
    let folded = fold(client);
    let words: Vec<_> =
        folded.split(|c: char| !c.is_alphanumeric()).filter(|it| !it.is_empty()).collect();
    let name: String = words.join("-").chars().take(LONGEST_NAME).collect();
    // A name that was cut is told apart by the whole of it.
    if name.is_empty() || name.chars().count() == LONGEST_NAME {
        return format!("{name}_{:08x}", crc32fast::hash(client.as_bytes()));
    }
    name
}
