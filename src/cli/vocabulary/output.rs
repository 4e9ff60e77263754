//! Where the command's result goes, and in what form.

use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::Path;

use anyhow::{Result, bail};

use crate::cli::save::{extension, write_atomically};
use crate::cli::terminal::note;
use crate::files::{Cell, write_csv};

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Format {
    /// For reading in a terminal
    Table,
    /// As Brazilian Excel opens it
    Csv,
    /// A report with charts, in one file
    Html,
}

pub struct Output<'a> {
    pub format: Format,
    file: Option<&'a Path>,
}

impl<'a> Output<'a> {
    pub fn new(format: Option<Format>, file: Option<&'a Path>) -> Result<Self> {
        let format = match (format, file.and_then(extension).as_deref()) {
            (Some(format), _) => format,
            (None, None | Some("txt")) => Format::Table,
            (None, Some("csv")) => Format::Csv,
            (None, Some("html" | "htm")) => Format::Html,
            _ => bail!("end --out in .csv, .html or .txt, or give --format"),
        };
        Ok(Self { format, file })
    }

    pub fn is_screen(&self) -> bool {
        self.file.is_none() && io::stdout().is_terminal()
    }

    pub fn text(&self, text: &str) -> Result<()> {
        self.write(|out| writeln!(out, "{text}"))
    }

    pub fn csv(&self, columns: &[String], rows: impl IntoIterator<Item = Vec<Cell>>) -> Result<()> {
        self.write(|out| write_csv(out, columns, rows))
    }

    fn write(&self, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
        if let Some(file) = self.file {
            write_atomically(file, |out| Ok(write(out)?))?;
            note(&format!("Wrote {}.", file.display()));
            return Ok(());
        }
        let mut out = BufWriter::new(io::stdout().lock());
        write(&mut out)?;
        Ok(out.flush()?)
    }
}
