//! Turns words into a sparse row of numbers. Training and inference share all of it.

#[cfg(feature = "cli")]
mod count;
mod key;
mod lexicon;
mod memory;
mod scan;
mod settings;
mod vectorizer;
mod vocabulary;

#[cfg(feature = "cli")]
pub use count::count_terms;
pub use key::{KeyMap, of_id as key_of_id};
pub use lexicon::Lexicon;
pub use settings::Settings;
#[cfg(feature = "cli")]
pub use settings::{Idf, Lengths, TermValue};
pub use vectorizer::{Row, Vectorizer, Workspace};
#[cfg(feature = "cli")]
pub use vocabulary::is_character_gram;
pub use vocabulary::{FrontCoded, Vocabulary};
