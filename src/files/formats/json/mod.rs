//! Reads JSON and JSON Lines as a table, with nested objects flattened to dotted columns.
//!
//! Values stay as slices of the text until they become cells: a tree of the whole file would take
//! many times its size.

mod values;

use std::collections::HashMap;

use serde_json::value::RawValue;

use self::values::{children, damaged, is_array, is_object, spell, without_nan};
use crate::files::cell::is_blank;
use crate::files::limits::{MAX_DEPTH, Tally};
use crate::files::table::names::{is_known_name, text_name};
use crate::files::table::{Record, Sections, Table};
use crate::files::{Cell, Error};

/// Names under which APIs put their results.
const ENVELOPES: &[&str] = &[
    "data",
    "dados",
    "result",
    "results",
    "resultado",
    "records",
    "content",
    "_embedded",
    "value",
];
/// Names under which servers say what went wrong.
const COMPLAINTS: &[&str] = &["message", "mensagem", "detail", "error", "erro", "errors", "erros"];

type Members<'a> = Vec<(String, &'a RawValue)>;

pub fn read(text: &str, wanted: Option<&str>) -> Result<Table, Error> {
    let text = without_nan(text);
    let mut list = List { wanted, ..List::default() };
    for value in serde_json::Deserializer::from_str(&text).into_iter::<&RawValue>() {
        let value = value.map_err(damaged)?;
        if is_array(value) {
            list.add_all(value, 0)?;
        } else if value.get().len() < text.trim().len() || !list.add_whole(value)? {
            list.add(value, 0)?;
        }
    }
    let table = if list.rows.is_empty() {
        return Err(Error::Empty);
    } else if list.places.is_empty() {
        let records = (1..).zip(list.rows).map(|(line, cells)| Record { line, cells });
        Sections::default().read(records.collect(), wanted)?
    } else {
        let mut names = Vec::from_iter(list.places);
        names.sort_by_key(|&(_, place)| place);
        Table::new(names.into_iter().map(|(name, _)| name).collect(), list.rows)
    };
    Ok(Table { has_types: true, ..table })
}

/// Whether the text opens with a JSON object or array, and not with "[URGENTE] Aquisição…".
pub fn opens_as_json(text: &str) -> bool {
    let mut marks = text.chars().filter(|c| !c.is_whitespace());
    match (marks.next(), marks.next()) {
        (Some('{'), Some('"')) | (Some('['), Some('{' | '"')) => true,
        (Some('['), Some('[' | ']')) => {
            serde_json::from_str::<&RawValue>(&without_nan(text)).is_ok()
        }
        _ => false,
    }
}

/// Whether the first line is a whole record, and more lines follow.
pub fn opens_as_lines(text: &str) -> bool {
    text.trim().split_once('\n').is_some_and(|(line, _)| {
        serde_json::from_str::<&RawValue>(&without_nan(line)).is_ok_and(|record| !is_array(record))
    })
}

#[derive(Default)]
struct List<'a> {
    wanted: Option<&'a str>,
    places: HashMap<String, usize>,
    rows: Vec<Vec<Cell>>,
    tally: Tally,
}

impl List<'_> {
    fn add_all(&mut self, array: &RawValue, depth: usize) -> Result<(), Error> {
        children(array)?.into_iter().try_for_each(|(_, item)| self.add(item, depth + 1))
    }

    /// Adds a file that is one object, if that is a table by columns or by keyed rows, as pandas
    /// writes them. Returns whether it was. Refuses a server's complaint.
    fn add_whole(&mut self, value: &RawValue) -> Result<bool, Error> {
        let members = if is_object(value) { children(value)? } else { return Ok(false) };
        let names_text =
            |members: &Members| members.iter().any(|(name, _)| is_known_name(name, self.wanted));
        if !names_text(&members)
            && let Some(complaint) = complaint(&members)?
        {
            return Err(Error::ErrorReply(complaint));
        }
        let is_nested = |(_, value): &(String, &RawValue)| is_object(value) || is_array(value);
        if members.is_empty() || !members.iter().all(is_nested) {
            return Ok(false);
        }
        let first = children(members[0].1)?;
        if !names_text(&members)
            && names_text(&first)
            && members.iter().all(|(_, row)| is_object(row))
            && !first.iter().any(|(_, value)| is_array(value) && value.get().contains('{'))
            && members.len() > 1
        {
            return members.into_iter().try_for_each(|(_, row)| self.add(row, 1)).map(|()| true);
        }
        let mut columns = Vec::new();
        for (name, column) in &members {
            let cells = children(column)?;
            let has_same_keys =
                cells.iter().map(|(key, _)| key).eq(first.iter().map(|(key, _)| key));
            // `{"objeto": {"nome": …}}` is one record, and `{"data": [{…}]}` an envelope.
            let is_indexed = members.len() > 1
                || first.iter().all(|(key, _)| key.bytes().all(|byte| byte.is_ascii_digit()));
            if !has_same_keys
                || !is_indexed
                || cells.is_empty()
                || cells.iter().all(is_nested) && (members.len() == 1 || !names_text(&members))
            {
                return Ok(false);
            }
            cells.iter().try_for_each(|_| self.tally.visit())?;
            columns.push((name, cells));
        }
        for index in 0..first.len() {
            let record =
                columns.iter().map(|(name, cells)| ((*name).clone(), cells[index].1)).collect();
            let mut row = Vec::new();
            self.flatten("", record, 1, &mut row)?;
            self.tally.add_row()?;
            self.rows.push(row);
        }
        Ok(true)
    }

    /// Names the cells of rows that are arrays, by the `columns` of pandas or the `fields` of CKAN.
    fn name_cells(&mut self, members: &Members) -> Result<(), Error> {
        let listed = members.iter().find(|(name, value)| {
            ["columns", "fields"].contains(&name.as_str()) && is_array(value)
        });
        let Some((_, names)) = listed.filter(|_| self.places.is_empty()) else { return Ok(()) };
        for (_, field) in children(names)? {
            let about = if is_object(field) { children(field)? } else { Vec::new() };
            let name = about
                .iter()
                .find(|(key, _)| key == "id" || key == "name")
                .map_or(field, |(_, name)| name);
            let mut name = spell(name)?.into_text();
            while self.places.contains_key(&name) {
                name.push(' ');
            }
            let place = self.place(name);
            self.tally.add_cell(place, "")?;
        }
        Ok(())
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
        &mut self,
        object: &RawValue,
        members: &Members<'v>,
        depth: usize,
    ) -> Result<Option<&'v RawValue>, Error> {
        if depth > MAX_DEPTH {
            return Err(Error::TooDeep);
        }
        let is_nested = |value: &RawValue| is_array(value) || is_object(value);
        // A record's own "data" is a date, and so is not nested.
        let is_envelope = |name: &String| ENVELOPES.contains(&name.as_str());
        let Some((name, largest)) = members
            .iter()
            .filter(|(_, value)| is_nested(value))
            .max_by_key(|(name, value)| (is_envelope(name), value.get().len()))
        else {
            return Ok(None);
        };
        let is_own_text = |(name, value): &(String, &RawValue)| {
            !is_nested(value) && is_known_name(name, self.wanted)
        };
        let is_envelope = is_envelope(name);
        let is_mostly_list = largest.get().len() * 3 > object.get().len();
        if !is_envelope && (!is_mostly_list || members.iter().any(is_own_text)) {
            Ok(None)
        } else if is_object(largest) {
            self.enveloped(largest, &children(largest)?, depth + 1)
        } else {
            let first = largest.get()[1..].trim_start();
            let holds_rows = is_envelope && first.starts_with('[');
            if holds_rows {
                self.name_cells(members)?;
            }
            Ok((holds_rows
                || first.starts_with('{')
                || is_envelope && children(largest)?.is_empty()
                || members.len() == 1
                || text_name(name).is_some())
            .then_some(largest))
        }
    }

    fn flatten(
        &mut self,
        prefix: &str,
        members: Members,
        depth: usize,
        row: &mut Vec<Cell>,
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

    fn set(&mut self, row: &mut Vec<Cell>, place: usize, cell: Cell) -> Result<(), Error> {
        self.tally.add_cell(place, &cell)?;
        if row.len() <= place {
            row.resize(self.places.len().max(place + 1), Cell::default());
        }
        row[place] = cell;
        Ok(())
    }
}

/// What a server says went wrong, if the object is its error reply.
fn complaint(members: &Members) -> Result<Option<String>, Error> {
    let member = |wanted: &str| {
        members.iter().find(|(name, _)| name.eq_ignore_ascii_case(wanted)).map(|(_, value)| *value)
    };
    let is_said =
        |value: &&RawValue| !["null", "false", "[]", "{}", "\"\"", "0"].contains(&value.get());
    let status = ["status", "statusCode", "code", "codigo"].into_iter().filter_map(member);
    let status = status
        .filter_map(|value| value.get().trim_matches('"').parse::<u16>().ok())
        .find(|status| (400..600).contains(status));
    let has_failed = status.is_some()
        || member("success").is_some_and(|value| value.get() == "false")
        || COMPLAINTS[3..].iter().filter_map(|name| member(name)).any(|value| is_said(&value))
        || members.len() == 1
            && COMPLAINTS.contains(&members[0].0.as_str())
            && !is_array(members[0].1);
    if !has_failed
        || members
            .iter()
            .any(|(name, value)| ENVELOPES.contains(&name.as_str()) && value.get().contains('{'))
    {
        return Ok(None);
    }
    let said =
        COMPLAINTS.iter().filter_map(|name| member(name)).find(is_said).map(spell).transpose()?;
    let parts = [
        status.map(|status| format!("status {status}")),
        said.map(|said| format!("{:?}", crate::text::excerpt(&said, 120))),
    ];
    Ok(Some(Vec::from_iter(parts.into_iter().flatten()).join(": ")))
}
