//! Answers as JSON Lines: the JavaScript result, and where its notice came from.

use std::io::Write;

use anyhow::Result;
use serde::Serialize;

use super::input::Origin;
use super::output::Output;
use crate::Classification;
use crate::cli::terminal::write_json_line;
use crate::facts::{Facts, Item};
use crate::files::Row;

pub struct JsonLines<'a>(pub &'a mut dyn Write);

#[derive(Serialize)]
struct Line<'a> {
    #[serde(flatten)]
    answer: &'a Classification,
    #[serde(skip_serializing_if = "Option::is_none")]
    facts: Option<&'a Facts>,
    #[serde(skip_serializing_if = "<[Item]>::is_empty")]
    items: &'a [Item],
    #[serde(skip_serializing_if = "Option::is_none")]
    source: Option<Place<'a>>,
}

#[derive(Serialize)]
struct Place<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    file: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    row: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    part: Option<&'a str>,
}

impl Output for JsonLines<'_> {
    fn add(
        &mut self,
        origin: &Origin,
        number: usize,
        row: &Row,
        answer: &Classification,
    ) -> Result<()> {
        let place = Place {
            file: origin.is_file.then_some(&origin.name),
            row: origin.is_list.then_some(number),
            part: origin.part_of(row),
        };
        let sheet = row.document.as_ref().map(|document| &document.sheet);
        let line = Line {
            answer,
            facts: sheet.map(|sheet| &sheet.facts).filter(|facts| **facts != Facts::default()),
            items: sheet.map_or(&[], |sheet| &sheet.items),
            source: (origin.is_file || origin.is_list || place.part.is_some()).then_some(place),
        };
        write_json_line(self.0, &line)
    }

    fn flush(&mut self) -> Result<()> {
        Ok(self.0.flush()?)
    }
}
