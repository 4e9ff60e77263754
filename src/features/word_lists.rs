//! What the vectorizer knows of single words apart from its vocabulary: which are stop words,
//! which are boilerplate, which open a typical text, and which change their meaning with an accent.

use super::key::{self, Key, KeyMap};

/// Informativeness is stored in sixteenths.
const FULLY_INFORMATIVE: u8 = 16;

#[derive(Clone, Default)]
pub struct WordLists {
    stop_words: Vec<(String, bool)>,
    boilerplate: Vec<(String, u8)>,
    openings: Vec<String>,
    homographs: Vec<String>,
    /// How far "para" moves the position on, once a thing has been named.
    pub purpose_step: f32,
    stop_index: KeyMap<bool>,
    boilerplate_index: KeyMap<u8>,
}

impl WordLists {
    /// `stop_words` holds folded words, each with whether the corpus hardly ever uses it.
    /// `boilerplate` holds stems, each with its informativeness: how far it moves the position on.
    /// `openings` holds the few stems that many of the corpus's texts begin with.
    pub fn new(
        stop_words: Vec<(String, bool)>,
        boilerplate: Vec<(String, u8)>,
        openings: Vec<String>,
    ) -> Self {
        Self {
            stop_index: stop_words.iter().map(|(word, rare)| (key::of_word(word), *rare)).collect(),
            boilerplate_index: boilerplate
                .iter()
                .map(|(stem, informativeness)| (key::of_word(stem), *informativeness))
                .collect(),
            stop_words,
            boilerplate,
            openings,
            ..Self::default()
        }
    }

    /// Takes sorted, folded words that are other words when accented: "maca" and "maçã".
    pub fn set_homographs(&mut self, homographs: Vec<String>) {
        self.homographs = homographs;
    }

    pub fn homographs(&self) -> &[String] {
        &self.homographs
    }

    pub(super) fn is_homograph(&self, folded: &str) -> bool {
        self.homographs.binary_search_by(|known| known.as_str().cmp(folded)).is_ok()
    }

    pub fn stop_words(&self) -> &[(String, bool)] {
        &self.stop_words
    }

    pub fn boilerplate(&self) -> &[(String, u8)] {
        &self.boilerplate
    }

    pub fn openings(&self) -> &[String] {
        &self.openings
    }

    /// What is stored for an informativeness from 0 to 1. None for a word that is no boilerplate.
    pub fn quantize_informativeness(share: f32) -> Option<u8> {
        Some((share * f32::from(FULLY_INFORMATIVE)).round() as u8)
            .filter(|&informativeness| informativeness < FULLY_INFORMATIVE)
    }

    /// For a stop word, whether it is a rare one.
    pub(super) fn stop_word(&self, word: Key) -> Option<bool> {
        self.stop_index.get(&word).copied()
    }

    pub(super) fn informativeness(&self, stem: Key) -> f32 {
        f32::from(*self.boilerplate_index.get(&stem).unwrap_or(&FULLY_INFORMATIVE))
            / f32::from(FULLY_INFORMATIVE)
    }
}
