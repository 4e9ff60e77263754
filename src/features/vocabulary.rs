//! The terms that a model knows.

use super::key::{self, Key, KeyMap};
use super::scan::Terms;

/// Starts a character n-gram's spelling. It sorts before every letter, so these terms come first.
pub(super) const CHARACTER_MARK: char = '#';

pub fn is_character_gram(term: &str) -> bool {
    term.starts_with(CHARACTER_MARK)
}

/// Terms in sorted order, each with the number of documents that held it. A term's id is its
/// place. Word n-grams are stems joined by spaces.
#[derive(Clone, Default)]
pub struct Vocabulary {
    /// All spellings end to end: one allocation keeps loading quick.
    spellings: String,
    ends: Vec<u32>,
    df: Vec<u32>,
    documents: u32,
    character_grams: u32,
    ids: KeyMap<u32>,
}

impl Vocabulary {
    pub fn with_capacity(terms: usize, documents: u32) -> Self {
        let mut vocabulary = Self { documents, ..Self::default() };
        vocabulary.ids.reserve(terms);
        vocabulary
    }

    /// The vocabulary of `terms`, which may come in any order.
    #[cfg(feature = "cli")]
    pub fn from_terms(mut terms: Vec<(&str, u32)>, documents: u32) -> Self {
        terms.sort_unstable();
        let mut vocabulary = Self::with_capacity(terms.len(), documents);
        for (term, df) in terms {
            vocabulary.push(term, df);
        }
        vocabulary
    }

    /// Adds a term that sorts after all the others.
    pub fn push(&mut self, term: &str, df: u32) {
        self.ids.insert(key_of(term), self.df.len() as u32);
        self.spellings.push_str(term);
        self.ends.push(self.spellings.len() as u32);
        self.df.push(df);
        self.character_grams += u32::from(is_character_gram(term));
    }

    pub fn len(&self) -> usize {
        self.df.len()
    }

    pub fn documents(&self) -> u32 {
        self.documents
    }

    pub fn df(&self) -> &[u32] {
        &self.df
    }

    /// Ids below this are character n-grams.
    pub(super) fn character_grams(&self) -> u32 {
        self.character_grams
    }

    /// Each term with its document count, in the order of their ids.
    pub fn iter(&self) -> impl Iterator<Item = (&str, u32)> {
        let starts = std::iter::once(&0).chain(&self.ends);
        let terms = starts
            .zip(&self.ends)
            .map(|(&start, &end)| &self.spellings[start as usize..end as usize]);
        terms.zip(self.df.iter().copied())
    }

    #[cfg(feature = "cli")]
    pub fn id(&self, term: &str) -> Option<usize> {
        self.ids.get(&key_of(term)).map(|&id| id as usize)
    }
}

impl Terms for &Vocabulary {
    #[inline]
    fn id(&mut self, key: Key, _: impl FnOnce() -> String) -> Option<u32> {
        self.ids.get(&key).copied()
    }
}

fn key_of(term: &str) -> Key {
    match term.strip_prefix(CHARACTER_MARK) {
        Some(gram) => key::of_character_gram(gram),
        None => match term.bytes().position(|byte| byte == b' ') {
            Some(space) => {
                key::of_sequence(key::of_word(&term[..space]), key_of(&term[space + 1..]))
            }
            None => key::of_word(term),
        },
    }
}
