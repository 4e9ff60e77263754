//! Takes JSON values apart, a level at a time.

use std::borrow::Cow;
use std::fmt;
use std::mem::take;

use serde::Deserializer as _;
use serde::de::{self, DeserializeSeed, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;

use crate::files::limits::MAX_ROWS;
use crate::files::{Cell, Error};

/// Longer keys are cut, because each is repeated in the name of every column below it.
const MAX_KEY_CHARS: usize = 200;

pub fn is_object(value: &RawValue) -> bool {
    value.get().starts_with('{')
}

pub fn is_array(value: &RawValue) -> bool {
    value.get().starts_with('[')
}

pub fn damaged(error: serde_json::Error) -> Error {
    Error::damaged("JSON", error)
}

/// A value as a cell. A list of plain values is joined; a list of anything else stays JSON.
pub fn spell(value: &RawValue) -> Result<Cell, Error> {
    let json = value.get();
    Ok(Cell::Text(match json.as_bytes()[0] {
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
                let texts = items.iter().map(|(_, item)| spell(item).map(Cell::into_text));
                texts.collect::<Result<Vec<_>, _>>()?.join("; ")
            }
        }
        // A long id does not fit a float, and stays digit for digit.
        _ => match json.parse::<f64>() {
            Ok(number) if number.abs() < 1e15 => return Ok(Cell::number(number)),
            _ => json.strip_suffix(".0").unwrap_or(json).replace('.', ","),
        },
    }))
}

/// The text with `null` for the `NaN` and `Infinity` that Python writes.
pub fn without_nan(text: &str) -> Cow<'_, str> {
    if !text.contains("NaN") && !text.contains("Infinity") {
        return text.into();
    }
    let (mut plain, mut copied) = (String::with_capacity(text.len()), 0);
    let (mut in_string, mut is_escaped) = (false, false);
    for (at, byte) in text.bytes().enumerate() {
        match byte {
            _ if take(&mut is_escaped) || at < copied => {}
            b'\\' => is_escaped = true,
            b'"' => in_string = !in_string,
            b'N' | b'I' | b'-' if !in_string => {
                if let Some(word) = ["NaN", "Infinity", "-Infinity"]
                    .iter()
                    .find(|word| text[at..].starts_with(*word))
                {
                    plain.extend([&text[copied..at], "null"]);
                    copied = at + word.len();
                }
            }
            _ => {}
        }
    }
    (plain + &text[copied..]).into()
}

/// The members of an object, or the items of an array with empty names, in the file's order.
pub fn children(value: &RawValue) -> Result<Vec<(String, &RawValue)>, Error> {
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
