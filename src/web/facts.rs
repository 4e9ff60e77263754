//! An edital's facts and items, as JavaScript asks for them. They cross as JSON.

use wasm_bindgen::prelude::*;

use super::files::{from_json, to_json};
use crate::facts::{self, Item};
use crate::{Classification, Match};

/// A `FactSheet`.
#[wasm_bindgen(js_name = findFacts)]
pub fn find_facts(text: &str) -> String {
    to_json(&facts::find(text))
}

/// What to classify for each of these items' texts.
#[wasm_bindgen(js_name = asPurchases)]
pub fn as_purchases(items: Vec<String>) -> Vec<String> {
    items.iter().map(|item| facts::as_purchase(item)).collect()
}

/// Takes the four arguments of [`facts::settle`] as an array, and gives back the first two.
#[wasm_bindgen]
pub fn settle(arguments: &str) -> Result<String, JsValue> {
    type Arguments = (Classification, Vec<Item>, Vec<Classification>, Vec<Match>);
    let (mut objeto, mut items, answers, allowed): Arguments = from_json(arguments)?;
    facts::settle(&mut objeto, &mut items, &answers, &allowed);
    Ok(to_json(&(objeto, items)))
}
