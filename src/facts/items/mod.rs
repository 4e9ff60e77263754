//! The items or lots that an edital lists.

mod cells;
mod forms;
mod tables;

use serde::{Deserialize, Serialize};

use super::phrases::Passage;
use super::tokens::Tokens;
use crate::Match;
use crate::answer::utf16_length;

/// An item is named in its first words, and then specified at length.
const NAME_WORDS: usize = 24;
const MAX_ITEMS: usize = 5_000;

/// One thing that is bought. Offsets are in UTF-16 units.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Item {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lot: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub number: Option<String>,
    /// The opening of its description.
    pub text: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub quantity: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub unit: Option<String>,
    pub start: usize,
    pub end: usize,
    /// The attachment in whose text the offsets count, if not the document's own.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub part: Option<String>,
    /// This and the next two come from [`settle`](super::settle), where the model is sure of them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub area: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub niche: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub matches: Option<Vec<Match>>,
}

/// An item as tokens.
#[derive(Clone, Default)]
struct Row {
    lot: Option<usize>,
    number: Option<usize>,
    description: Passage,
    quantity: Option<f64>,
    unit: Option<Passage>,
}

/// The fullest list in the document: editais print theirs again in each annex.
pub(super) fn find(tokens: &Tokens) -> Vec<Item> {
    let rows = Some(forms::relation(tokens)).filter(|rows| !rows.is_empty());
    let rows = rows.or_else(|| Some(tables::find(tokens)).filter(|rows| !rows.is_empty()));
    let (mut bytes, mut units) = (0, 0);
    let item = |row: Row| {
        let (text, end) = name(tokens, row.description.clone());
        let source = Some(tokens.bytes(row.description.start..end)).filter(|it| !it.is_empty())?;
        units += utf16_length(tokens.text.get(bytes..source.start)?);
        bytes = source.start;
        let written = |at: usize| tokens.written(at..at + 1).to_owned();
        Some(Item {
            lot: row.lot.map(written),
            number: row.number.map(written),
            text,
            quantity: row.quantity,
            unit: row.unit.map(|unit| crate::text::single_spaced(tokens.written(unit))),
            start: units,
            end: units + utf16_length(&tokens.text[source]),
            ..Item::default()
        })
    };
    rows.unwrap_or_else(|| forms::lots(tokens))
        .into_iter()
        .take(MAX_ITEMS)
        .filter_map(item)
        .collect()
}

/// A description's first words on one line, and the token at which they end.
fn name(tokens: &Tokens, description: Passage) -> (String, usize) {
    const MAX_BYTES: usize = 400;
    let (mut text, mut words, mut end) = (String::new(), 0, description.start);
    for at in description.filter(|&at| !tokens.is_furniture(at)) {
        let written = tokens.written(at..at + 1);
        words += usize::from(!tokens.is_glued(at));
        if words > NAME_WORDS || text.len() + written.len() > MAX_BYTES {
            text.push('…');
            break;
        }
        text.extend((!tokens.is_glued(at) && !text.is_empty()).then_some(' '));
        text.push_str(written);
        end = at + 1;
    }
    (text.trim_end_matches([' ', '-', '–', ',', ';', ':', '|']).to_owned(), end)
}
