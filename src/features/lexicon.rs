//! What the vectorizer knows of single words apart from its vocabulary: which are stop words,
//! which are boilerplate, and which open a typical text.

use super::key::{self, Key, KeyMap};

/// The pace of a word that says as much as a word can.
const FULL_PACE: u8 = 16;

#[derive(Clone, Default)]
pub struct Lexicon {
    stop_words: Vec<(String, bool)>,
    paces: Vec<(String, u8)>,
    openings: Vec<String>,
    stop_index: KeyMap<bool>,
    pace_index: KeyMap<u8>,
}

impl Lexicon {
    /// `stop_words` holds folded words, each with whether the corpus hardly ever uses it.
    /// `paces` holds stems, each with how many sixteenths of a place it moves the position on.
    /// `openings` holds the few stems that many of the corpus's texts begin with.
    pub fn new(
        stop_words: Vec<(String, bool)>,
        paces: Vec<(String, u8)>,
        openings: Vec<String>,
    ) -> Self {
        Self {
            stop_index: stop_words.iter().map(|(word, rare)| (key::of_word(word), *rare)).collect(),
            pace_index: paces.iter().map(|(stem, pace)| (key::of_word(stem), *pace)).collect(),
            stop_words,
            paces,
            openings,
        }
    }

    pub fn stop_words(&self) -> &[(String, bool)] {
        &self.stop_words
    }

    pub fn paces(&self) -> &[(String, u8)] {
        &self.paces
    }

    pub fn openings(&self) -> &[String] {
        &self.openings
    }

    /// The stored pace for a share of a full one, or none where the full pace needs no entry.
    #[cfg(feature = "cli")]
    pub fn pace_of_share(share: f32) -> Option<u8> {
        Some((share * f32::from(FULL_PACE)).round() as u8).filter(|&pace| pace < FULL_PACE)
    }

    /// For a stop word, whether it is a rare one.
    pub(super) fn stop_word(&self, word: Key) -> Option<bool> {
        self.stop_index.get(&word).copied()
    }

    pub(super) fn pace(&self, stem: Key) -> f32 {
        f32::from(*self.pace_index.get(&stem).unwrap_or(&FULL_PACE)) / f32::from(FULL_PACE)
    }
}
