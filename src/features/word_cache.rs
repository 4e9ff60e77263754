//! Works out what a word stands for, once, and remembers it.

use super::key::{self, CHARACTER_MARK, Key, KeyMap};
use super::{Settings, WordLists};
use crate::text::{Words, stem};

/// The cache starts afresh when it holds this many spellings, so its size stays flat.
const MAX_REMEMBERED: usize = 100_000;

/// Starts a homograph that was written with its accent.
const ACCENT_MARK: char = '\'';

/// Gives terms their ids: a finished vocabulary, or the counter that is building one.
pub trait Terms {
    fn find(&mut self, key: Key, spell: impl FnOnce() -> String) -> Option<Term>;
}

/// A term's idf travels with its id, which spares a look-up in a large table for each use.
#[derive(Clone, Copy)]
pub struct Term {
    pub id: u32,
    pub idf: f32,
}

#[derive(Clone, Copy)]
pub enum Word {
    /// A stop word, or a single letter.
    Stop {
        rare: bool,
        /// Whether it leads from a thing to its purpose.
        purpose: bool,
    },
    Content(Content),
}

#[derive(Clone, Copy)]
pub struct Content {
    /// The key of its stem.
    pub key: Key,
    pub informativeness: f32,
    /// Where its stem starts in `WordCache::stems`.
    stem: u32,
    /// Its own term, if any, and then its character n-grams: a range of `WordCache::terms`.
    first_term: u32,
    terms: u16,
    /// Whether the vocabulary has its stem.
    pub known: bool,
    /// Whether many of the corpus's texts begin with it.
    pub opens: bool,
}

#[derive(Clone, Default)]
pub struct WordCache {
    /// By `key::of_written`.
    words: KeyMap<Word>,
    /// Each followed by a space.
    stems: String,
    terms: Vec<Term>,
    folded: String,
}

impl WordCache {
    /// Words got earlier are void afterwards.
    pub fn make_room(&mut self) {
        if self.words.len() > MAX_REMEMBERED {
            self.words.clear();
            self.stems.clear();
            self.terms.clear();
        }
    }

    #[inline]
    pub fn get(&self, written: Key) -> Option<Word> {
        self.words.get(&written).copied()
    }

    #[inline]
    pub fn terms_of(&self, word: &Content) -> &[Term] {
        &self.terms[word.first_term as usize..][..word.terms.into()]
    }

    /// Starts bringing a word's terms into the processor's cache.
    #[inline]
    pub fn prefetch(&self, word: &Content) {
        std::hint::black_box(self.terms.get(word.first_term as usize).map_or(0, |term| term.id));
    }

    pub fn spell<'a>(&self, words: impl Iterator<Item = &'a Content>) -> String {
        let stem = |word: &Content| self.stems[word.stem as usize..].split_inclusive(' ').next();
        let mut spelling: String = words.filter_map(stem).collect();
        spelling.pop();
        spelling
    }

    /// Learns a spelling that `get` did not know.
    #[inline(never)]
    pub fn insert(
        &mut self,
        key: Key,
        written: &str,
        settings: &Settings,
        word_lists: &WordLists,
        terms: &mut impl Terms,
    ) -> Word {
        Words::new(written).next_into(&mut self.folded);
        if !written.is_ascii() && word_lists.is_homograph(&self.folded) {
            self.folded.insert(0, ACCENT_MARK);
        }
        let plain = key::of_written(&self.folded, 0..self.folded.len());
        let word = self.get(plain).unwrap_or_else(|| self.analyze(settings, word_lists, terms));
        for spelling in [key, plain] {
            self.words.insert(spelling, word);
        }
        word
    }

    fn analyze(
        &mut self,
        settings: &Settings,
        word_lists: &WordLists,
        terms: &mut impl Terms,
    ) -> Word {
        if self.folded.len() == 1 {
            return Word::Stop { rare: false, purpose: false };
        }
        if let Some(rare) = word_lists.stop_word(key::of_word(&self.folded)) {
            return Word::Stop { rare, purpose: matches!(&*self.folded, "para" | "for") };
        }
        let stem = stem(&self.folded, settings.language, settings.stemming);
        let key = key::of_word(&stem);
        let (first, informativeness) = (self.terms.len(), word_lists.informativeness(key));
        let has_single_words = settings.word_ngrams[0] == 1;
        if has_single_words {
            self.terms.extend(terms.find(key, || stem.clone()));
        }
        let known = !has_single_words || self.terms.len() > first;
        if informativeness >= settings.char_ngrams_from || !has_single_words {
            self.add_character_grams(settings, terms);
        }
        let content = Content {
            key,
            informativeness,
            stem: self.stems.len() as u32,
            first_term: first as u32,
            terms: (self.terms.len() - first) as u16,
            known,
            opens: word_lists.openings().contains(&stem),
        };
        self.stems.extend([&stem, " "]);
        Word::Content(content)
    }

    /// The n-grams of `<word>`. A word too short for any is one n-gram, whole.
    fn add_character_grams(&mut self, settings: &Settings, terms: &mut impl Terms) {
        let [shortest, longest] = settings.char_ngrams.map(usize::from);
        if longest == 0 {
            return;
        }
        let word = &mut self.folded;
        word.insert(0, '<');
        word.push('>');
        let count = word.chars().count();
        for length in shortest.min(count)..=longest.min(count) {
            let starts = (0..=word.len()).filter(|&at| word.is_char_boundary(at));
            for gram in
                starts.clone().zip(starts.skip(length)).map(|(start, end)| &word[start..end])
            {
                let key = key::of_character_gram(gram);
                self.terms
                    .extend(terms.find(key, || format!("{}{gram}", char::from(CHARACTER_MARK))));
            }
        }
    }
}
