//! Reads a profiles file, as the page exports it or as a person types it.

mod entry;
mod error;
mod json;
#[cfg(test)]
mod tests;

use std::collections::{BTreeSet, HashSet};

pub use entry::{Labels, states};
pub use error::Error;
use error::Fault;
use json::Json;
use serde::Serialize;

use super::decode::decode;
use crate::Profile;
use crate::text::fold;

pub const MAX_BYTES: usize = 20_000_000;
const VERSION: f64 = 2.0;

#[derive(Debug, Serialize)]
pub struct ProfilesFile {
    /// With ids and states as the model and PNCP spell them.
    pub profiles: Vec<Profile>,
    /// Fields that are the user's own, such as a client's e-mail address.
    pub ignored: BTreeSet<String>,
}

pub fn read_profiles(bytes: &[u8], labels: &Labels) -> Result<ProfilesFile, Error> {
    if bytes.len() > MAX_BYTES {
        return Err(Fault::TooLarge.into());
    }
    let text = decode(bytes).0;
    check_thousands(&text)?;
    let entries = entries(parse(&text)?)?;
    let mut file = ProfilesFile { profiles: Vec::new(), ignored: BTreeSet::new() };
    let mut names = HashSet::new();
    for (number, json) in (1..).zip(&entries) {
        let profile = entry::read(json, labels, &mut file.ignored).and_then(|profile| {
            names.insert(fold(&profile.name)).then_some(profile).ok_or(Fault::RepeatedName)
        });
        file.profiles.push(profile.map_err(|fault| Error {
            entry: Some(number),
            profile: entry::name(json),
            fault: Box::new(fault),
        })?);
    }
    Ok(file)
}

/// To a Brazilian `500.000` is half a million, and to JSON five hundred.
fn check_thousands(text: &str) -> Result<(), Fault> {
    for (key, value) in text.split(':').zip(text.split(':').skip(1)) {
        let given = value.trim_start().split(|c: char| !c.is_ascii_digit() && c != '.').next();
        let Some(given) = given.filter(|it| it.split('.').nth(1).is_some_and(|it| it.len() == 3))
        else {
            continue;
        };
        let key = key.trim_end_matches([' ', '"', '\'', '”']).to_lowercase().replace('_', "");
        let is_key = |field: &&str| key.ends_with(&field.replace('_', ""));
        if let Some(field) = ["min_value", "max_value"].into_iter().find(is_key) {
            return Err(Fault::Amount { field, given: given.to_owned() });
        }
    }
    Ok(())
}

fn parse(text: &str) -> Result<Json, Fault> {
    if text.trim().is_empty() {
        return Err(Fault::Shape);
    }
    // Word processors curl the quotation marks as they are typed.
    let straight = || Json::parse(&text.replace(['“', '”'], "\""));
    let one_a_line = || {
        let lines = text.lines().filter(|line| !line.trim().is_empty());
        lines.map(Json::parse).collect::<Result<_, _>>().map(Json::List)
    };
    Json::parse(text).or_else(|error| {
        straight().or_else(|_| one_a_line()).map_err(|_| {
            let line = error.position().map_or(text.lines().count(), |position| position.line + 1);
            let cause = error.to_string();
            Fault::Syntax {
                line,
                cause: cause.split(" at line ").next().unwrap_or_default().into(),
            }
        })
    })
}

/// The profiles of a file that has them under `profiles`, or is only their list, or only one.
fn entries(json: Json) -> Result<Vec<Json>, Fault> {
    let fields = match json {
        Json::List(entries) if !entries.is_empty() => return Ok(entries),
        Json::Object(fields) => fields,
        _ => return Err(Fault::Shape),
    };
    let place =
        |name: &str| fields.iter().position(|(key, _)| key.trim().eq_ignore_ascii_case(name));
    if let Some(given) = place("version").map(|at| fields[at].1.to_string())
        && given.parse().is_ok_and(|version: f64| version > VERSION)
    {
        return Err(Fault::Newer { given });
    }
    // The first release kept its profiles under `data`.
    match place("profiles").or(place("data")) {
        Some(at) => entries({ fields }.swap_remove(at).1),
        None if place("name").is_some() => Ok(vec![Json::Object(fields)]),
        None => Err(Fault::Shape),
    }
}
