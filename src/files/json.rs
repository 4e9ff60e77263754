//! Reads JSON and JSON Lines as a table, with nested objects flattened to dotted columns.
//!
//! Values stay as slices of the text until they become cells: a tree of the whole file would take
//! many times its size.

use std::collections::HashMap;
use std::fmt;

use serde::Deserializer as _;
use serde::de::{self, DeserializeSeed, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;

use super::cell::is_blank;
use super::limits::{MAX_DEPTH, MAX_ROWS, Tally};
use super::names::{is_known_name, text_name};
use super::table::Table;
use super::{Error, header};

/// Longer keys are cut, because each is repeated in the name of every column below it.
const MAX_KEY_CHARS: usize = 200;

/// Names under which APIs put their results.
const ENVELOPES: &[&str] =
    &["data", "dados", "result", "results", "resultado", "records", "content", "_embedded"];

pub fn read(text: &str, wanted: Option<&str>) -> Result<Table, Error> {
    let mut list = List { wanted, ..List::default() };
    for value in serde_json::Deserializer::from_str(text).into_iter::<&RawValue>() {
        let value = value.map_err(damaged)?;
        if is_array(value) {
            list.add_all(value, 0)?;
        } else {
            list.add(value, 0)?;
        }
    }
    if list.rows.is_empty() {
        Err(Error::Empty)
    } else if list.places.is_empty() {
        let start = header::find(&list.rows, wanted);
        Ok(header::into_table(list.rows, start))
    } else {
        let mut names = Vec::from_iter(list.places);
        names.sort_by_key(|&(_, place)| place);
        Ok(Table::new(names.into_iter().map(|(name, _)| name).collect(), list.rows))
    }
}

/// Whether the text opens with a JSON object or array, and not with "[URGENTE] Aquisição…".
pub fn opens_as_json(text: &str) -> bool {
    let mut marks = text.chars().filter(|c| !c.is_whitespace());
    match (marks.next(), marks.next()) {
        (Some('{'), Some('"')) | (Some('['), Some('{' | '"')) => true,
        (Some('['), Some('[' | ']')) => serde_json::from_str::<&RawValue>(text).is_ok(),
        _ => false,
    }
}

/// Whether the first line is a whole record, and more lines follow.
#[cfg(feature = "cli")]
pub fn opens_as_lines(text: &str) -> bool {
    text.trim().split_once('\n').is_some_and(|(line, _)| {
        serde_json::from_str::<&RawValue>(line).is_ok_and(|record| !is_array(record))
    })
}

#[derive(Default)]
struct List<'a> {
    wanted: Option<&'a str>,
    places: HashMap<String, usize>,
    rows: Vec<Vec<String>>,
    tally: Tally,
}

impl List<'_> {
    fn add_all(&mut self, array: &RawValue, depth: usize) -> Result<(), Error> {
        children(array)?.into_iter().try_for_each(|(_, item)| self.add(item, depth + 1))
    }

    /// Adds a record, or the records of an envelope such as `{"data": […], "totalPaginas": 3}`.
    fn add(&mut self, value: &RawValue, depth: usize) -> Result<(), Error> {
        let mut row = Vec::new();
        if is_object(value) {
            let members = children(value)?;
            if let Some(records) = self.enveloped(value, &members, depth)? {
                return self.add_all(records, depth + 1);
            }
            self.flatten("", members, depth, &mut row)?;
        } else if is_array(value) {
            for (place, (_, item)) in children(value)?.into_iter().enumerate() {
                self.set(&mut row, place, spell(item)?)?;
            }
        } else if value.get() != "null" {
            let place = self.place("text".to_owned());
            self.set(&mut row, place, spell(value)?)?;
        }
        // A record whose fields are all empty is still a record, unlike a blank line.
        if !row.is_empty() && (!self.places.is_empty() || !row.iter().all(|cell| is_blank(cell))) {
            self.tally.add_row()?;
            self.rows.push(row);
        }
        Ok(())
    }

    /// The list inside an object that has no text of its own and is mostly that list.
    fn enveloped<'v>(
        &self,
        object: &RawValue,
        members: &[(String, &'v RawValue)],
        depth: usize,
    ) -> Result<Option<&'v RawValue>, Error> {
        if depth > MAX_DEPTH {
            return Err(Error::TooDeep);
        }
        let is_nested = |value: &RawValue| is_array(value) || is_object(value);
        let Some((name, largest)) = members
            .iter()
            .filter(|(_, value)| is_nested(value))
            .max_by_key(|(_, value)| value.get().len())
        else {
            return Ok(None);
        };
        let is_own_text = |(name, value): &(String, &RawValue)| {
            !is_nested(value) && is_known_name(name, self.wanted)
        };
        let is_envelope = ENVELOPES.contains(&name.as_str());
        let is_mostly_list = largest.get().len() * 3 > object.get().len();
        if !is_envelope && (!is_mostly_list || members.iter().any(is_own_text)) {
            Ok(None)
        } else if is_object(largest) {
            self.enveloped(largest, &children(largest)?, depth + 1)
        } else {
            let holds_records = largest.get()[1..].trim_start().starts_with('{');
            Ok((holds_records
                || is_envelope && children(largest)?.is_empty()
                || members.len() == 1
                || text_name(name).is_some())
            .then_some(largest))
        }
    }

    fn flatten(
        &mut self,
        prefix: &str,
        members: Vec<(String, &RawValue)>,
        depth: usize,
        row: &mut Vec<String>,
    ) -> Result<(), Error> {
        if depth > MAX_DEPTH {
            return Err(Error::TooDeep);
        }
        for (key, value) in members {
            let name = format!("{prefix}{key}");
            if is_object(value) {
                self.flatten(&format!("{name}."), children(value)?, depth + 1, row)?;
            } else {
                let place = self.place(name);
                self.set(row, place, spell(value)?)?;
            }
        }
        Ok(())
    }

    fn place(&mut self, name: String) -> usize {
        let next = self.places.len();
        *self.places.entry(name).or_insert(next)
    }

    fn set(&mut self, row: &mut Vec<String>, place: usize, cell: String) -> Result<(), Error> {
        self.tally.add_cell(place, &cell)?;
        if row.len() <= place {
            row.resize(self.places.len().max(place + 1), String::new());
        }
        row[place] = cell;
        Ok(())
    }
}

fn is_object(value: &RawValue) -> bool {
    value.get().starts_with('{')
}

fn is_array(value: &RawValue) -> bool {
    value.get().starts_with('[')
}

fn damaged(error: serde_json::Error) -> Error {
    Error::damaged("JSON", error)
}

/// A value as a cell. A list of plain values is joined; a list of anything else stays JSON.
fn spell(value: &RawValue) -> Result<String, Error> {
    let json = value.get();
    Ok(match json.as_bytes()[0] {
        b'"' => serde_json::Deserializer::from_str(json)
            .deserialize_bytes(LossyString)
            .map_err(damaged)?,
        b'n' => String::new(),
        b't' | b'f' | b'{' => json.to_owned(),
        b'[' => {
            let items = children(value)?;
            if items.iter().any(|(_, item)| is_object(item) || is_array(item)) {
                json.lines().map(str::trim).collect()
            } else {
                items.iter().map(|(_, item)| spell(item)).collect::<Result<Vec<_>, _>>()?.join("; ")
            }
        }
        // Digit for digit, since a long id does not fit a float.
        _ => json.strip_suffix(".0").unwrap_or(json).replace('.', ","),
    })
}

/// The members of an object, or the items of an array with empty names, in the file's order.
fn children(value: &RawValue) -> Result<Vec<(String, &RawValue)>, Error> {
    let mut found = Vec::new();
    match serde_json::Deserializer::from_str(value.get()).deserialize_any(Children(&mut found)) {
        Ok(()) => Ok(found),
        Err(_) if found.len() > MAX_ROWS => Err(Error::TooManyRows),
        Err(error) => Err(damaged(error)),
    }
}

/// Stops after more children than a table may have rows, which the parser reports as an error.
struct Children<'a, 'de>(&'a mut Vec<(String, &'de RawValue)>);

impl Children<'_, '_> {
    fn check<E: de::Error>(&self) -> Result<(), E> {
        if self.0.len() > MAX_ROWS { Err(E::custom("too many values")) } else { Ok(()) }
    }
}

impl<'de> Visitor<'de> for Children<'_, 'de> {
    type Value = ();

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("an object or an array")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<(), A::Error> {
        while let Some(mut key) = map.next_key_seed(LossyString)? {
            if let Some((end, _)) = key.char_indices().nth(MAX_KEY_CHARS) {
                key.truncate(end);
            }
            self.0.push((key, map.next_value()?));
            self.check()?;
        }
        Ok(())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<(), A::Error> {
        while let Some(item) = items.next_element()? {
            self.0.push((String::new(), item));
            self.check()?;
        }
        Ok(())
    }
}

/// Reads a string even if it has half a surrogate pair, as text cut short by JavaScript may.
struct LossyString;

impl<'de> DeserializeSeed<'de> for LossyString {
    type Value = String;

    fn deserialize<D: de::Deserializer<'de>>(self, json: D) -> Result<String, D::Error> {
        json.deserialize_bytes(self)
    }
}

impl Visitor<'_> for LossyString {
    type Value = String;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a string")
    }

    fn visit_bytes<E>(self, bytes: &[u8]) -> Result<String, E> {
        Ok(String::from_utf8_lossy(bytes).into_owned())
    }
}
