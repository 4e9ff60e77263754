//! Turns a text into plain words: folded, with their offsets, and stemmed.

mod fold;
#[cfg(feature = "cli")]
pub mod listed;
#[cfg(feature = "files")]
mod spacing;
mod spans;
mod stem;
#[cfg(feature = "cli")]
pub mod stop_words;
mod words;

pub use fold::fold;
#[cfg(feature = "files")]
pub use spacing::single_spaced;
#[cfg(feature = "cli")]
pub use spacing::{LONGEST_WORDS, excerpt};
pub use spans::{Spans, eight_bytes};
pub use stem::{Language, Stemming, stem};
pub use words::Words;
