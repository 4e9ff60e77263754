//! Stands for `unicode` in wasm, where JavaScript has the tables: ours would be a fifth of the
//! engine's download.

use std::cell::RefCell;

use js_sys::JsString;

/// Asking JavaScript is slow, so an answer stays until another character takes its slot.
const SLOTS: usize = 4096;

thread_local! {
    static KNOWN: RefCell<Vec<(char, String)>> = RefCell::new(vec![('\0', '\0'.into()); SLOTS]);
}

pub fn decompose_lowercase(c: char, emit: &mut dyn FnMut(char)) {
    KNOWN.with_borrow_mut(|known| {
        let slot = &mut known[c as usize % SLOTS];
        if slot.0 != c {
            *slot = (c, JsString::from(c).normalize("NFD").to_lower_case().into());
        }
        slot.1.chars().for_each(emit);
    });
}
