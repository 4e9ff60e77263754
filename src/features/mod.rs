//! Turns words into a sparse row of numbers. Training and inference share all of it.

mod key;
mod scan;
mod settings;
mod vectorizer;
mod vocabulary;
mod word_cache;
mod word_lists;

pub use key::{
    Key, KeyMap, of_id as key_of_id, of_sequence as key_of_sequence, of_word as key_of_word,
};
pub use scan::Scanner;
pub use settings::{Idf, Lengths, Settings, TermValue};
pub use vectorizer::{Reading, Row, Vectorizer, Workspace};
pub use vocabulary::{FrontCoded, Vocabulary, is_character_gram};
pub use word_cache::{Term, Terms};
pub use word_lists::WordLists;
