//! The readers, as JavaScript calls them. Lists cross as JSON, which a browser parses
//! several times faster than wasm could build its objects. `www/files/types.ts` has their shapes.

use std::collections::HashMap;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;

use crate::files::{self, Contents, Error, Note, Options, Parsed, Row};
use crate::text::label_key;
use crate::values::{self, Decimal};

/// About how many cells and bytes of text are handed out at once: few enough not to hold up a
/// keystroke while they are parsed.
const CELLS_AT_ONCE: usize = 20_000;
const BYTES_AT_ONCE: usize = 2_000_000;
/// A workbook's rows take about this many times its size.
const GROWTH: usize = 20;

/// Documents and lists on their way to JavaScript.
#[wasm_bindgen]
pub struct Opened {
    head: String,
    rows: Vec<std::vec::IntoIter<Row>>,
}

#[wasm_bindgen]
impl Opened {
    /// Reads a file. Every function here throws a `FileError`.
    #[wasm_bindgen(js_name = fromFile)]
    pub fn from_file(
        name: &str,
        bytes: &js_sys::Uint8Array,
        column: Option<String>,
    ) -> Result<Opened, JsValue> {
        let options = Options { column, ..Options::default() };
        let bytes = copy(bytes)?;
        make_room(bytes.len().saturating_mul(GROWTH));
        Ok(Self::new(vec![files::open(name, &bytes, &options)?]))
    }

    /// Joins `Contents`, each in JSON, into a list of the editais and a list of the tables.
    pub fn gathered(contents: Vec<String>) -> Result<Opened, JsValue> {
        let contents =
            contents.into_iter().map(|json| from_json(&json)).collect::<Result<_, _>>()?;
        Ok(Self::new(files::gather(contents)?.into_iter().map(Contents::List).collect()))
    }

    /// An array of `Contents`, whose lists lack their rows.
    pub fn head(&mut self) -> String {
        std::mem::take(&mut self.head)
    }

    /// The next rows of the list at this place in the head. None after the last.
    #[wasm_bindgen(js_name = nextRows)]
    pub fn next_rows(&mut self, place: usize) -> Option<String> {
        let (mut batch, mut cells, mut bytes) = (Vec::new(), 0, 0);
        while cells < CELLS_AT_ONCE
            && bytes < BYTES_AT_ONCE
            && let Some(row) = self.rows.get_mut(place)?.next()
        {
            (cells, bytes) = (cells + row.cells.len(), bytes + row.text.len());
            batch.push(row);
        }
        (!batch.is_empty()).then(|| to_json(&batch))
    }

    fn new(mut contents: Vec<Contents>) -> Self {
        let take_rows = |contents: &mut Contents| match contents {
            Contents::List(list) => {
                list.add_fact_columns();
                std::mem::take(&mut list.rows).into_iter()
            }
            Contents::Document(_) => Vec::new().into_iter(),
        };
        let rows = contents.iter_mut().map(take_rows).collect();
        Self { head: to_json(&contents), rows }
    }
}

#[derive(Deserialize)]
struct Label {
    id: String,
    name: String,
}

#[derive(Serialize)]
struct Example<'a> {
    text: &'a str,
    label: &'a str,
    known: bool,
}

#[derive(Serialize)]
struct Corpus<'a> {
    examples: Vec<Example<'a>>,
    notes: Vec<Note>,
}

/// Reads a table of texts and labels as `crivo train` does. `labels` are those that are known.
#[wasm_bindgen(js_name = readCorpus)]
pub fn read_corpus(
    name: &str,
    bytes: &js_sys::Uint8Array,
    labels: &str,
) -> Result<String, JsValue> {
    let Parsed::Table(table) = files::parse(name, &copy(bytes)?, &Options::default())? else {
        return Err(Error::NotATable.into());
    };
    let (text, label) = match table.corpus_columns(None, None) {
        Ok((text, Some(label))) => (text, label),
        Err(rivals @ Error::RivalLabelColumns { .. }) => return Err(rivals.into()),
        _ => return Err(Error::NoLabelColumn { columns: table.columns }.into()),
    };
    let labels: Vec<Label> = from_json(labels)?;
    let by_name = labels.iter().map(|label| (label_key(&label.name), label.id.as_str()));
    let ids: HashMap<_, _> = by_name
        .chain(labels.iter().map(|label| (label_key(&label.id), label.id.as_str())))
        .collect();
    let examples = table.rows.iter().filter(|row| !row[text].trim().is_empty()).map(|row| {
        let id = ids.get(&label_key(&row[label])).copied();
        Example {
            text: row[text].trim(),
            label: id.unwrap_or(row[label].trim()),
            known: id.is_some(),
        }
    });
    let notes = table.remarks.iter().map(|remark| remark.clone().about(name)).collect();
    Ok(to_json(&Corpus { examples: examples.collect(), notes }))
}

/// Whether a pasted text is rows copied from a spreadsheet, and not an edital or its cover.
#[wasm_bindgen(js_name = isCells)]
pub fn is_cells(pasted: &str) -> bool {
    files::is_cells(pasted)
}

/// Reads `R$ 1.234,56` or `80 mil`.
#[wasm_bindgen(js_name = parseAmount)]
pub fn parse_amount(typed: &str) -> Option<f64> {
    values::parse_amount(typed, Decimal::Comma)
}

/// Grows the memory in one step, ahead of many small allocations. The allocator would grow it by
/// 64 KB at a time, and browsers collect garbage over and over as it does. Pages that are never
/// written cost nothing.
fn make_room(bytes: usize) {
    const MOST_BYTES: usize = 256 << 20;
    let mut room = Vec::<u8>::new();
    // If it fails, the small allocations may still succeed.
    let _ = room.try_reserve_exact(bytes.min(MOST_BYTES));
    std::hint::black_box(room);
}

/// The size is checked first, because a module's memory never shrinks.
fn copy(bytes: &js_sys::Uint8Array) -> Result<Vec<u8>, Error> {
    files::check_size(bytes.length().into())?;
    Ok(bytes.to_vec())
}

pub(super) fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("plain data has no keys but strings")
}

pub(super) fn from_json<T: DeserializeOwned>(json: &str) -> Result<T, JsValue> {
    serde_json::from_str(json).map_err(|error| js_sys::TypeError::new(&error.to_string()).into())
}

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        let details = js_sys::JSON::parse(&to_json(&error.details())).unwrap_or_default();
        js_sys::Object::assign(&js_sys::Error::new(&error.to_string()), details.unchecked_ref())
            .into()
    }
}
