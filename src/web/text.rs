//! The rules about text that need no model, as www/page/text.ts calls them.

use wasm_bindgen::prelude::*;

use crate::{correction, text};

/// In lower case and without accents.
#[wasm_bindgen]
pub fn fold(text: &str) -> String {
    text::fold(text)
}

/// The same for all the texts that one correction applies to.
#[wasm_bindgen(js_name = correctionKey)]
pub fn correction_key(text: &str) -> Option<u64> {
    correction::key(text)
}

/// Whether an objeto is only the wording that any edital could have.
#[wasm_bindgen(js_name = isStockPhrase)]
pub fn is_stock_phrase(objeto: &str) -> bool {
    correction::is_stock_phrase(objeto)
}
