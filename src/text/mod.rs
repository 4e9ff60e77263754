//! Turns a text into plain words: folded, with their offsets, and stemmed.

mod byte_bits;
mod fold;
mod spacing;
mod spans;
mod stem;
#[cfg_attr(target_arch = "wasm32", path = "unicode_js.rs")]
mod unicode;
mod words;

pub use byte_bits::{eight_bytes, first_eight, lowercase_letters};
pub use fold::{fold, fold_char};
pub use spacing::single_spaced;
pub use spacing::{LONGEST_WORDS, excerpt, label_key};
pub use spans::Spans;
pub use stem::{Language, Stemming, stem};
pub use words::{Words, words_of};
