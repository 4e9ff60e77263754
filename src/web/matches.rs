//! Profiles and what is known of a notice, read from the objects that www/api has checked.

use wasm_bindgen::prelude::*;

use crate::profile::index::Hit;
use crate::profile::words;
use crate::{Level, Profile};

#[wasm_bindgen]
extern "C" {
    pub type JsProfile;
    #[wasm_bindgen(method, getter)]
    fn name(this: &JsProfile) -> String;
    #[wasm_bindgen(method, getter)]
    fn areas(this: &JsProfile) -> Vec<String>;
    #[wasm_bindgen(method, getter)]
    fn niches(this: &JsProfile) -> Vec<String>;
    #[wasm_bindgen(method, getter)]
    fn words(this: &JsProfile) -> Vec<String>;
    #[wasm_bindgen(method, getter)]
    fn without(this: &JsProfile) -> Vec<String>;
    #[wasm_bindgen(method, getter)]
    fn states(this: &JsProfile) -> Vec<String>;
    #[wasm_bindgen(method, getter)]
    fn min_value(this: &JsProfile) -> Option<f64>;
    #[wasm_bindgen(method, getter)]
    fn max_value(this: &JsProfile) -> Option<f64>;

    /// A plain string has none of these.
    pub type JsNotice;
    #[wasm_bindgen(method, getter)]
    pub fn state(this: &JsNotice) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    pub fn value(this: &JsNotice) -> Option<f64>;
    #[wasm_bindgen(method, getter)]
    pub fn labels(this: &JsNotice) -> Option<Vec<String>>;
}

impl From<&JsProfile> for Profile {
    fn from(given: &JsProfile) -> Self {
        Self {
            name: given.name(),
            areas: given.areas(),
            niches: given.niches(),
            words: given.words(),
            without: given.without(),
            states: given.states(),
            min_value: given.min_value(),
            max_value: given.max_value(),
        }
    }
}

/// The text's words without case, accents or plurals, with one space between each two.
#[wasm_bindgen(js_name = searchKey)]
pub fn search_key(text: &str) -> String {
    words::search_key(text)
}

/// How many there are; then for each its profile, whether it is sure, and its words (start, end)
/// after their count.
pub fn write_hits(hits: &[Hit], output: &mut Vec<f32>) {
    output.push(hits.len() as f32);
    for Hit { profile, level, words } in hits {
        output.extend([*profile as f32, f32::from(*level == Level::Yes), words.len() as f32]);
        output.extend(words.iter().flat_map(|span| [span.start as f32, span.end as f32]));
    }
}
