//! The wasm-bindgen boundary. One crate builds two modules: the engine, and with the `files`
//! feature the readers and writers that the page loads on demand.

#[cfg(not(feature = "files"))]
mod engine;
#[cfg(feature = "files")]
mod files;
#[cfg(not(feature = "files"))]
mod matches;
#[cfg(not(feature = "files"))]
mod text;

use wasm_bindgen::prelude::*;

/// Without this a panic would show in the console as a bare "unreachable".
#[wasm_bindgen(start)]
fn report_panics() {
    std::panic::set_hook(Box::new(|panic| {
        web_sys::console::error_1(&panic.to_string().into());
    }));
}
