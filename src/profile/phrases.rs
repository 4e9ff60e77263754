//! Finds any number of words and phrases in one pass over a text.

use std::ops::Range;

use super::words::each_word;
use crate::features::{KeyMap, key_of_sequence, key_of_word};

/// Stands before a phrase's first word.
const START: u64 = 1;

/// Phrases, each with the numbers that it was added under.
#[derive(Debug, Default)]
pub struct Phrases {
    /// Also holds each phrase's opening words, so that a search knows when to read on.
    owners: KeyMap<Vec<u32>>,
}

impl Phrases {
    /// Returns false if the phrase has no word.
    pub fn add(&mut self, phrase: &str, owner: u32) -> bool {
        let mut key = START;
        each_word(phrase, &mut |word, _| {
            key = key_of_sequence(key, key_of_word(word));
            self.owners.entry(key).or_default();
        });
        self.owners.get_mut(&key).map(|owners| owners.push(owner)).is_some()
    }

    /// Gives `found` the owners and the byte range of each phrase in the text, by where it ends.
    pub fn find<'a>(&'a self, text: &str, found: &mut dyn FnMut(&'a [u32], Range<usize>)) {
        if self.owners.is_empty() {
            return;
        }
        // The phrases that may still be under way: their key so far, and where they began.
        let mut begun: Vec<(u64, usize)> = Vec::new();
        each_word(text, &mut |word, span| {
            let word = key_of_word(word);
            begun.push((START, span.start));
            begun.retain_mut(|(key, start)| {
                *key = key_of_sequence(*key, word);
                let Some(owners) = self.owners.get(key) else { return false };
                if !owners.is_empty() {
                    found(owners, *start..span.end);
                }
                true
            });
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn finds_whole_phrases_also_inside_one_another() {
        let mut phrases = Phrases::default();
        for (owner, phrase) in
            (0..).zip(["ar condicionado", "ar", "filtro de ar comprimido", "pneu"])
        {
            assert!(phrases.add(phrase, owner));
        }
        assert!(!phrases.add(" - ", 9));
        let text = "Filtros de AR-CONDICIONADO para armário pneumático";
        let mut found = Vec::new();
        phrases.find(text, &mut |owners, span| {
            found.extend(owners.iter().map(|&owner| (owner, &text[span.clone()])));
        });
        assert_eq!(found, [(1, "AR"), (0, "AR-CONDICIONADO")]);
    }
}
