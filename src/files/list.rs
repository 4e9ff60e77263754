//! The one row type. A spreadsheet, pasted cells, a folder of editais and PNCP all become a `List`.

use std::collections::HashMap;
use std::hash::Hasher;

use serde::{Deserialize, Serialize};
use siphasher::sip::SipHasher13;

use super::cell::is_blank;
use super::document::Origin;
use super::{Cell, Document, Note};
use crate::values::{DateTime, State, Value};

/// What a file turns out to hold.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Contents {
    Document(Document),
    List(List),
}

/// One notice a row.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct List {
    /// The names of the files that it was read from.
    pub files: Vec<String>,
    pub columns: Vec<Column>,
    pub rows: Vec<Row>,
    pub notes: Vec<Note>,
}

/// One notice of a list.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Row {
    /// PNCP's control number where the row has one, else a hash of what the row says.
    pub id: String,
    /// What to classify: the objeto's cell, or the whole text of an edital.
    pub text: String,
    #[serde(flatten)]
    pub fields: Fields,
    /// One for each of the list's columns.
    pub cells: Vec<Cell>,
    /// Where the row is a whole edital. Its cell under the text column is then empty.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub document: Option<Box<Origin>>,
}

/// What a row says of its tender, read by the conventions of its own file.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Fields {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub buyer: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub state: Option<State>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub city: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub deadline: Option<DateTime>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub value: Option<Value>,
    /// Always `http:` or `https:`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub link: Option<String>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Column {
    /// As the file wrote it.
    pub name: String,
    pub kind: Kind,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub role: Option<Role>,
    /// Hidden in the workbook, so not to be shown unasked.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub hidden: bool,
}

/// How a column is shown, sorted and filtered.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    #[default]
    Text,
    /// Text with few different values.
    Choice,
    Money,
    Number,
    Date,
    State,
    Link,
}

/// What rows take from a column.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Role {
    Text,
    File,
    Buyer,
    State,
    City,
    Deadline,
    Value,
    Link,
}

impl Column {
    pub fn new(name: &str, kind: Kind, role: Option<Role>) -> Self {
        Self { name: name.to_owned(), kind, role, hidden: false }
    }

    /// The text column of what has no header of its own.
    pub fn objeto() -> Self {
        Self::new("objeto", Kind::Text, Some(Role::Text))
    }

    /// The column that says which file each row came from.
    pub fn file() -> Self {
        Self::new("Arquivo", Kind::Text, Some(Role::File))
    }
}

impl From<&str> for Column {
    fn from(name: &str) -> Self {
        Self::new(name, Kind::Text, None)
    }
}

impl List {
    /// A notice for each of `texts`.
    pub fn of_texts(file: &str, texts: Vec<String>) -> Self {
        let row = |text: String| Row {
            id: hash([text.as_str()]),
            cells: vec![text.as_str().into()],
            text,
            ..Row::default()
        };
        let mut rows: Vec<_> = texts.into_iter().map(row).collect();
        number_repeats(&mut rows);
        Self { files: vec![file.into()], columns: vec![Column::objeto()], rows, notes: Vec::new() }
    }
}

/// Ends the second row with an id in `#2`, the third in `#3` and so on.
pub fn number_repeats(rows: &mut [Row]) {
    let mut counts = HashMap::with_capacity(rows.len());
    let count = |row: &Row| {
        *counts.entry(hash_number([unnumbered(&row.id)])).and_modify(|n| *n += 1).or_insert(1)
    };
    let copies: Vec<usize> = rows.iter().map(count).collect();
    for (row, copy) in rows.iter_mut().zip(copies).filter(|(_, copy)| *copy > 1) {
        row.id = format!("{}#{copy}", unnumbered(&row.id));
    }
}

fn unnumbered(id: &str) -> &str {
    id.split_once('#').map_or(id, |(id, _)| id)
}

/// An id for these texts, blank ones aside. Users' marks are stored under it, so it must not change.
pub fn hash<'a>(texts: impl IntoIterator<Item = &'a str>) -> String {
    format!("{:016x}", hash_number(texts))
}

fn hash_number<'a>(texts: impl IntoIterator<Item = &'a str>) -> u64 {
    let mut hasher = SipHasher13::new();
    for text in texts.into_iter().filter(|text| !is_blank(text)) {
        hasher.write(text.trim().as_bytes());
        hasher.write(&[0xFF]);
    }
    hasher.finish()
}
