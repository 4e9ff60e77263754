//! An edital's facts and items, as the card and the spreadsheets show them.

use std::cmp::Reverse;

use serde::Serialize;

use crate::facts::{Fact, FactSheet, Item};
use crate::files::Cell;
use crate::values::{DateTime, Value, reais};

/// Named as in JSON Lines.
pub const COLUMNS: [&str; 12] = [
    "buyer",
    "state",
    "modality",
    "number",
    "deadline",
    "session",
    "value",
    "criterion",
    "price_registration",
    "small_business",
    "platform",
    "items",
];

/// One for each of [`COLUMNS`].
pub fn cells(FactSheet { facts, items }: &FactSheet) -> [Cell; COLUMNS.len()] {
    let date = |fact: &Option<Fact<DateTime>>| fact.as_ref().map(|it| Cell::date(it.value));
    let value = facts.value.as_ref().and_then(|it| it.value.amount()).map(Cell::amount);
    let link = |it: &Fact<String>| Cell::link(&it.value, &format!("https://{}", it.value));
    [
        word(&facts.buyer).into(),
        word(&facts.state).into(),
        word(&facts.modality).into(),
        word(&facts.number).into(),
        date(&facts.deadline).unwrap_or_default(),
        date(&facts.session).unwrap_or_default(),
        value.unwrap_or_else(|| word(&facts.value).into()),
        word(&facts.criterion).into(),
        word(&facts.price_registration).into(),
        word(&facts.small_business).into(),
        facts.platform.as_ref().map(link).unwrap_or_default(),
        if items.is_empty() { Cell::default() } else { Cell::Number(items.len() as f64) },
    ]
}

/// The card's labels and values. A value is empty where nothing is stated.
pub fn lines(FactSheet { facts, items }: &FactSheet) -> [(&'static str, String); 9] {
    let date = |fact: &Option<Fact<DateTime>>| {
        fact.as_ref().map(|it| it.value.brazilian()).unwrap_or_default()
    };
    let value = match facts.value.as_ref().map(|it| it.value) {
        Some(Value::Amount(amount)) => reais(amount),
        _ => word(&facts.value),
    };
    let registers = facts.price_registration.as_ref().is_some_and(|it| it.value);
    let procedure = [
        joined(" ", [word(&facts.modality), word(&facts.number)]),
        word(&facts.criterion).replace('-', " "),
        if registers { "price registration".to_owned() } else { String::new() },
    ];
    [
        ("Deadline", date(&facts.deadline)),
        ("Session", date(&facts.session)),
        ("Value", value),
        ("Buyer", word(&facts.buyer)),
        ("State", word(&facts.state)),
        ("Procedure", joined(", ", procedure)),
        ("ME/EPP", word(&facts.small_business)),
        ("Platform", word(&facts.platform)),
        ("Items", by_niche(items)),
    ]
}

/// "31: 4 pneus, 2 baterias", for the few niches that have most.
fn by_niche(items: &[Item]) -> String {
    const SHOWN: usize = 6;
    let mut labels: Vec<_> =
        items.iter().filter_map(|it| it.niche.as_ref().or(it.area.as_ref())).collect();
    labels.sort();
    let mut groups: Vec<_> = labels.chunk_by(|a, b| a == b).collect();
    groups.sort_by_key(|group| Reverse(group.len()));
    let counts = groups.iter().take(SHOWN).map(|group| format!("{} {}", group.len(), group[0]));
    let more = (groups.len() > SHOWN).then(|| "…".to_owned());
    let total = if items.is_empty() { String::new() } else { items.len().to_string() };
    joined(": ", [total, joined(", ", counts.chain(more))])
}

fn joined(separator: &str, parts: impl IntoIterator<Item = String>) -> String {
    Vec::from_iter(parts.into_iter().filter(|part| !part.is_empty())).join(separator)
}

/// The word that JSON has for a value, with "yes" and "no" as in the column `review`.
fn word<T: Serialize>(fact: &Option<Fact<T>>) -> String {
    match fact.as_ref().and_then(|it| serde_json::to_value(&it.value).ok()) {
        Some(serde_json::Value::String(word)) => word,
        Some(serde_json::Value::Bool(is_so)) => if is_so { "yes" } else { "no" }.to_owned(),
        _ => String::new(),
    }
}
