//! The forms in which answers are written, and the simplest of them, JSON Lines.

use std::io::Write;
use std::path::Path;

use anyhow::{Result, bail};
use serde::Serialize;

use super::Args;
use super::input::{Origin, Source};
use super::listing::Listing;
use super::sheet::Spreadsheet;
use crate::{Area, Classification};

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    /// For reading in a terminal
    Table,
    /// The original columns and the answers, as Brazilian Excel opens them
    Csv,
    /// One JSON object a line
    Jsonl,
    /// The original columns and the answers, as a workbook
    Xlsx,
}

impl Format {
    pub fn choose(given: Option<Self>, out: Option<&Path>) -> Result<Self> {
        if let Some(format) = given {
            return Ok(format);
        }
        let extension = out
            .and_then(Path::extension)
            .map(|extension| extension.to_string_lossy().to_lowercase());
        Ok(match extension.as_deref() {
            None | Some("txt") => Self::Table,
            Some("csv") => Self::Csv,
            Some("jsonl" | "ndjson") => Self::Jsonl,
            Some("xlsx") => Self::Xlsx,
            Some(other) => bail!(
                "cannot write {other:?} files; end --out in .csv, .xlsx, .jsonl or .txt, or give --format"
            ),
        })
    }

    pub fn output<'a>(self, out: &'a mut dyn Write, details: &'a Details) -> Box<dyn Output + 'a> {
        match self {
            Self::Table => Box::new(Listing::new(out, details)),
            Self::Jsonl => Box::new(JsonLines(out)),
            Self::Csv | Self::Xlsx => Box::new(Spreadsheet::new(out, details, self)),
        }
    }
}

/// Takes the answers in order.
pub trait Output {
    /// Comes before the answers of each part of a source, even if it has none.
    fn begin(&mut self, _origin: &Origin) -> Result<()> {
        Ok(())
    }

    /// `number` counts the notices of a source from 1.
    fn add(
        &mut self,
        origin: &Origin,
        number: usize,
        row: Vec<String>,
        answer: &Classification,
    ) -> Result<()>;

    /// Shows what can be shown so far.
    fn flush(&mut self) -> Result<()>;

    fn finish(&mut self) -> Result<()> {
        self.flush()
    }
}

/// What a layout needs to know before the first answer.
pub struct Details {
    /// How many areas a row shows after the best.
    pub runners_up: usize,
    pub explain: bool,
    pub several_sources: bool,
    /// In characters.
    pub longest_source: usize,
    pub areas: Vec<Area>,
}

impl Details {
    pub fn new(args: &Args, sources: &[Source], areas: &[Area]) -> Self {
        Self {
            runners_up: args.top.map_or(1, usize::from).min(areas.len()) - 1,
            explain: args.explain,
            several_sources: sources.len() > 1,
            longest_source: sources
                .iter()
                .map(|source| source.name().chars().count())
                .max()
                .unwrap_or(0),
            areas: areas.to_vec(),
        }
    }
}

/// The words that decided the answer, weightiest first.
pub fn deciding_words(answer: &Classification) -> String {
    const SHOWN: usize = 6;
    let passage: Vec<u16> = answer.objeto.text.encode_utf16().collect();
    let mut evidence: Vec<_> = answer.evidence.iter().flatten().collect();
    evidence.sort_by(|a, b| b.weight.total_cmp(&a.weight));
    let words = evidence.iter().take(SHOWN).map(|stretch| {
        String::from_utf16_lossy(
            &passage[stretch.start - answer.objeto.start..stretch.end - answer.objeto.start],
        )
    });
    words.collect::<Vec<_>>().join(", ")
}

struct JsonLines<'a>(&'a mut dyn Write);

#[derive(Serialize)]
struct Line<'a> {
    #[serde(flatten)]
    answer: &'a Classification,
    #[serde(skip_serializing_if = "Option::is_none")]
    source: Option<Place<'a>>,
}

#[derive(Serialize)]
struct Place<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    file: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    row: Option<usize>,
}

impl Output for JsonLines<'_> {
    fn add(
        &mut self,
        origin: &Origin,
        number: usize,
        _: Vec<String>,
        answer: &Classification,
    ) -> Result<()> {
        let place = Place {
            file: origin.is_file.then_some(&origin.name),
            row: origin.is_list.then_some(number),
        };
        let json = serde_json::to_string(&Line {
            answer,
            source: (origin.is_file || origin.is_list).then_some(place),
        })?;
        // JSON lets DEL and the C1 controls through, and terminals act on some of them.
        let mut written = 0;
        for (at, control) in json.char_indices().filter(|(_, c)| c.is_control()) {
            write!(self.0, "{}\\u{:04x}", &json[written..at], u32::from(control))?;
            written = at + control.len_utf8();
        }
        Ok(writeln!(self.0, "{}", &json[written..])?)
    }

    fn flush(&mut self) -> Result<()> {
        Ok(self.0.flush()?)
    }
}
