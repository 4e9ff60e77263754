//! One profile of a file.

use std::collections::{BTreeSet, HashMap};

use super::error::Fault;
use super::json::Json;
use crate::Profile;
use crate::profile::nearest::{edit_distance, nearest};
use crate::profile::words::search_key;
use crate::text::single_spaced;
use crate::values::{Decimal, State, parse_amount};

/// Each field, with what people write when they mean it. Ignoring one of those would change in
/// silence what a client is sent.
const FIELDS: [(&str, &[&str]); 8] = [
    ("name", &["nome"]),
    ("areas", &[]),
    ("niches", &["ramos", "nichos"]),
    ("words", &["palavras", "palavras chave", "keywords", "phrases", "terms", "termos"]),
    ("without", &["sem", "exceto", "excluir", "exclusoes", "exclude", "exclusions", "except"]),
    ("states", &["estados", "ufs"]),
    ("min_value", &["min", "minimum", "valor min", "valor minimo", "value min"]),
    ("max_value", &["max", "maximum", "valor max", "valor maximo", "value max"]),
];

/// The areas and niches of a model, which a file may name by id or by name.
pub struct Labels<'a> {
    /// The id and name of each area, then of each niche.
    all: Vec<(&'a str, &'a str)>,
    areas: usize,
    places: HashMap<String, usize>,
}

impl<'a> Labels<'a> {
    /// The first `areas` of `all` are areas.
    pub fn new(all: Vec<(&'a str, &'a str)>, areas: usize) -> Self {
        let names = all.iter().enumerate().map(|(place, (_, name))| (search_key(name), place));
        let ids = all.iter().enumerate().map(|(place, (id, _))| (search_key(id), place));
        let exact = all.iter().enumerate().map(|(place, (id, _))| (id.to_string(), place));
        Self { places: names.rev().chain(ids).chain(exact).collect(), all, areas }
    }

    /// The id that `given` stands for.
    pub fn id(&self, given: &str) -> Option<&'a str> {
        self.place(given).map(|place| self.all[place].0)
    }

    pub fn nearest(&self, given: &str) -> &'a str {
        nearest(given, &self.all).unwrap_or_default()
    }

    fn place(&self, given: &str) -> Option<usize> {
        self.places.get(given).or_else(|| self.places.get(&search_key(given))).copied()
    }
}

pub fn name(entry: &Json) -> Option<String> {
    let Json::Object(fields) = entry else { return None };
    let (_, name) = fields.iter().find(|(key, _)| spelling(key) == "name")?;
    matches!(name, Json::Text(_) | Json::Number(_))
        .then(|| single_spaced(&name.to_string()))
        .filter(|name| !name.is_empty())
}

pub fn read(
    entry: &Json,
    labels: &Labels,
    ignored: &mut BTreeSet<String>,
) -> Result<Profile, Fault> {
    let Json::Object(fields) = entry else { return Err(Fault::NoName) };
    let mut profile = Profile::default();
    for (key, value) in fields {
        match field(key)? {
            Some(field @ ("areas" | "niches")) => {
                for given in texts(field, value, |whole| labels.id(whole).is_some())? {
                    let place = labels.place(&given).ok_or_else(|| Fault::Label {
                        field,
                        nearest: labels.nearest(&given).to_owned(),
                        given,
                    })?;
                    let is_area = place < labels.areas;
                    let ids = if is_area { &mut profile.areas } else { &mut profile.niches };
                    add(ids, labels.all[place].0);
                }
            }
            Some(field @ "words") => profile.words.extend(phrases(field, value)?),
            Some(field @ "without") => profile.without.extend(phrases(field, value)?),
            Some(field @ "states") => {
                for given in texts(field, value, |_| false)? {
                    states(&given)?.iter().for_each(|state| add(&mut profile.states, state.code()));
                }
            }
            Some(field @ "min_value") => profile.min_value = amount(field, value)?,
            Some(field @ "max_value") => profile.max_value = amount(field, value)?,
            Some(_) => {}
            None => ignored.extend([key.clone()]),
        }
    }
    if profile.min_value.zip(profile.max_value).is_some_and(|(least, most)| least > most) {
        return Err(Fault::Range);
    }
    Ok(Profile { name: name(entry).ok_or(Fault::NoName)?, ..profile })
}

/// The same for `max_value`, `maxValue` and `Max value`, and for `state` and `states`.
fn spelling(key: &str) -> String {
    search_key(key).replace(' ', "")
}

/// The field that a key names, or none if the key is like no field.
fn field(key: &str) -> Result<Option<&'static str>, Fault> {
    let given = spelling(key);
    if let Some((field, _)) = FIELDS.iter().find(|(field, _)| spelling(field) == given) {
        return Ok(Some(field));
    }
    let is_meant = |(field, synonyms): &&(&str, &[&str])| {
        edit_distance(&given, &spelling(field)) <= 1 + given.len() / 7
            || synonyms.iter().any(|synonym| spelling(synonym) == given)
    };
    match FIELDS.iter().find(is_meant) {
        Some((nearest, _)) => Err(Fault::Field { given: key.to_owned(), nearest }),
        None => Ok(None),
    }
}

/// The entries of a list, which may also be typed as one text: "RS, SC". A text that `is_whole`
/// keeps its commas.
fn texts(
    field: &'static str,
    value: &Json,
    is_whole: impl Fn(&str) -> bool,
) -> Result<Vec<String>, Fault> {
    let items = match value {
        Json::List(items) => items.as_slice(),
        one => std::slice::from_ref(one),
    };
    let mut texts = Vec::new();
    for item in items {
        match item {
            Json::Null => {}
            Json::Number(_) => texts.push(item.to_string()),
            Json::Text(text) if is_whole(text) => texts.push(text.clone()),
            Json::Text(text) => texts.extend(parts(text).map(single_spaced)),
            _ => {
                return Err(Fault::Type {
                    field,
                    wanted: "a list of texts",
                    given: item.to_string(),
                });
            }
        }
    }
    texts.retain(|text| !text.is_empty());
    Ok(texts)
}

/// Cuts at separators, but not at the comma of "cabo 2,5 mm".
fn parts(text: &str) -> impl Iterator<Item = &str> {
    let mut after_digit = false;
    let is_separator = move |c: char| {
        let is_decimal = std::mem::replace(&mut after_digit, c.is_ascii_digit());
        matches!(c, ';' | '|' | '\n') || (c == ',' && !is_decimal)
    };
    text.split(", ").flat_map(move |part| part.split(is_separator))
}

fn phrases(field: &'static str, value: &Json) -> Result<Vec<String>, Fault> {
    let phrases = texts(field, value, |_| false)?;
    match phrases.iter().find(|phrase| search_key(phrase).is_empty()) {
        Some(given) => Err(Fault::Word { field, given: given.clone() }),
        None => Ok(phrases),
    }
}

/// One state in any spelling, or several codes: "RS SC", "RS/SC".
pub fn states(given: &str) -> Result<Vec<State>, Fault> {
    let codes = given.split([' ', '/']).filter(|code| !code.is_empty() && *code != "e");
    let several: Option<Vec<_>> =
        codes.map(|code| State::from_code(&code.to_uppercase())).collect();
    several.or_else(|| State::parse(given).map(|state| vec![state])).ok_or_else(|| {
        let known: Vec<_> = State::all().map(|state| (state.code(), state.name())).collect();
        Fault::State {
            given: given.into(),
            nearest: nearest(given, &known).unwrap_or_default().into(),
        }
    })
}

fn amount(field: &'static str, value: &Json) -> Result<Option<f64>, Fault> {
    let amount = match value {
        Json::Null => return Ok(None),
        Json::Text(text) if text.trim().is_empty() => return Ok(None),
        Json::Text(text) => parse_amount(text, Decimal::Comma),
        Json::Number(number) => Some(*number),
        _ => None,
    };
    let amount = amount.filter(|amount| amount.is_finite() && *amount >= 0.0);
    amount.map(Some).ok_or_else(|| Fault::Amount { field, given: value.to_string() })
}

fn add(list: &mut Vec<String>, item: &str) {
    if !list.iter().any(|other| other == item) {
        list.push(item.to_owned());
    }
}
