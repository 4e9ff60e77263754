//! The wasm-bindgen boundary. One crate builds three modules: the engine, and two that the page
//! loads on demand: with the `files` feature the readers and writers, and with `train` the trainer.

#[cfg(feature = "files")]
mod bulletin;
#[cfg(not(any(feature = "files", feature = "train")))]
mod engine;
#[cfg(feature = "files")]
mod facts;
#[cfg(feature = "files")]
mod files;
#[cfg(not(any(feature = "files", feature = "train")))]
mod matches;
#[cfg(feature = "files")]
mod pncp;
#[cfg(feature = "files")]
mod profiles_file;
#[cfg(not(any(feature = "files", feature = "train")))]
mod text;
#[cfg(feature = "train")]
mod train;
#[cfg(feature = "files")]
mod writer;

use wasm_bindgen::prelude::*;

/// Without this a panic would show in the console as a bare "unreachable".
#[wasm_bindgen(start)]
fn report_panics() {
    std::panic::set_hook(Box::new(|panic| {
        web_sys::console::error_1(&panic.to_string().into());
    }));
}
