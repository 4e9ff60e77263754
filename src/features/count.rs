//! Counts the documents that hold each term of a corpus.

use rayon::prelude::*;

use super::key::{Key, KeyMap};
use super::memory::{Term, Terms};
use super::scan::Scanner;
use super::{Lexicon, Settings};

/// Gives every new term the next id.
#[derive(Default)]
struct Interner {
    ids: KeyMap<u32>,
    terms: Vec<(Key, String)>,
}

impl Terms for Interner {
    fn find(&mut self, key: Key, spell: impl FnOnce() -> String) -> Option<Term> {
        let id = *self.ids.entry(key).or_insert_with(|| {
            self.terms.push((key, spell()));
            self.terms.len() as u32 - 1
        });
        Some(Term { id, idf: 1.0 })
    }
}

/// Every term of `texts` with the number of texts that hold it, in no particular order.
pub fn count_terms(texts: &[&str], settings: &Settings, lexicon: &Lexicon) -> Vec<(String, u32)> {
    let share = texts.len().div_ceil(rayon::current_num_threads()).max(1);
    let counts = texts.par_chunks(share).map(|texts| count(texts, settings, lexicon));
    let merged = counts.reduce_with(|mut all, part| {
        for (key, (term, df)) in part {
            all.entry(key).or_insert((term, 0)).1 += df;
        }
        all
    });
    merged.unwrap_or_default().into_values().collect()
}

fn count(texts: &[&str], settings: &Settings, lexicon: &Lexicon) -> KeyMap<(String, u32)> {
    let (mut scanner, mut interner) = (Scanner::default(), Interner::default());
    // For each term, its count and the number of the last text that raised it.
    let mut seen: Vec<(u32, u32)> = Vec::new();
    for (number, text) in (1..).zip(texts) {
        scanner.scan(text, settings, lexicon, &mut interner, |found| {
            for term in found.terms.iter().map(|term| term.id as usize) {
                if term >= seen.len() {
                    seen.resize(term + 1, (0, 0));
                }
                if seen[term].1 != number {
                    seen[term] = (seen[term].0 + 1, number);
                }
            }
        });
    }
    interner.terms.into_iter().zip(seen).map(|((key, term), (df, _))| (key, (term, df))).collect()
}
