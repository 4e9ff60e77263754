//! Weighs the terms of a text.

use std::ops::Range;

use super::key::Key;
use super::scan::{Occurrence, Scanner};
use super::settings::TermValue;
use super::word_cache::{Term, Terms};
use super::{Settings, Vocabulary, WordLists};

/// Term ids with their weights, in order of first appearance.
pub type Row = [(u32, f32)];

/// Nearly every term is in fewer documents than this.
const TABULATED: u32 = 1024;
/// A row grows by this many terms at a time.
const ROOM: usize = 128;

#[derive(Clone)]
pub struct Vectorizer {
    pub settings: Settings,
    pub word_lists: WordLists,
    vocabulary: Vocabulary,
    /// The idf of each document count up to `TABULATED`.
    idf: Vec<f32>,
}

/// The buffers and the word cache of one thread. It serves one vectorizer only.
#[derive(Clone, Default)]
pub struct Workspace {
    scanner: Scanner,
    row: Vec<(u32, f32)>,
    /// A bit for each term in `row`. All zero between texts.
    seen: Vec<u32>,
    /// When repeats count, how often each term was seen. All zero between texts.
    counts: Vec<u32>,
    first_terms: Vec<u32>,
}

impl Workspace {
    /// The last row made.
    pub fn row(&self) -> &Row {
        &self.row
    }

    /// For each word of the last text but the stop words, where its new terms start in the row.
    pub fn first_terms(&self) -> &[u32] {
        &self.first_terms
    }

    /// See `Scanner::opening`.
    pub fn opening(&self) -> impl Iterator<Item = (Range<usize>, f32)> {
        self.scanner.opening()
    }
}

/// A text as numbers.
pub struct Vector<'a> {
    pub row: &'a Row,
    pub reading: Reading,
}

/// How a text compares with the corpus's.
#[derive(Clone, Copy)]
pub struct Reading {
    /// From 0 to 1, how much it reads like them.
    pub familiarity: f32,
    /// Whether it begins as many of them do.
    pub stock_opening: bool,
}

impl Vectorizer {
    pub fn new(settings: Settings, word_lists: WordLists, vocabulary: Vocabulary) -> Self {
        let idf = (0..TABULATED).map(|df| settings.idf.of(df, vocabulary.documents())).collect();
        Self { settings, word_lists, vocabulary, idf }
    }

    /// The same vectorizer over other terms.
    pub fn with_terms(&self, terms: Vec<(&str, u32)>) -> Self {
        let vocabulary = Vocabulary::from_terms(terms, self.vocabulary.documents());
        Self::new(self.settings.clone(), self.word_lists.clone(), vocabulary)
    }

    pub fn vocabulary(&self) -> &Vocabulary {
        &self.vocabulary
    }

    pub fn vectorize<'a>(&self, text: &str, workspace: &'a mut Workspace) -> Vector<'a> {
        let Workspace { scanner, row, seen, counts, first_terms } = workspace;
        first_terms.clear();
        let Settings { value, position_scale, .. } = self.settings;
        seen.resize(self.vocabulary.len().div_ceil(32), 0);
        counts.resize(if self.counts_repeats() { self.vocabulary.len() } else { 0 }, 0);
        let (seen, counts, mut length) = (&mut seen[..], &mut counts[..], 0);
        let fading = if value == TermValue::Position { position_scale.recip() } else { 0.0 };
        let tally = scanner.scan(
            text,
            &self.settings,
            &self.word_lists,
            &mut &*self,
            #[inline(always)]
            |found| {
                if row.len() < length + found.terms.len() {
                    row.resize(length + found.terms.len() + ROOM, (0, 0.0));
                }
                if found.is_word() {
                    first_terms.push(length as u32);
                }
                let divisor = 1.0 + fading * found.position();
                length += add_unseen(found.terms, divisor, seen, &mut row[length..]);
                if !counts.is_empty() {
                    found.terms.iter().for_each(|term| counts[term.id as usize] += 1);
                }
            },
        );

        row.truncate(length);
        for (term, weight) in row.iter_mut() {
            seen[*term as usize / 32] = 0;
            if let Some(count) = counts.get_mut(*term as usize) {
                let count = std::mem::take(count) as f32;
                *weight *= match value {
                    TermValue::Frequency => count / tally.words as f32,
                    TermValue::Log => 1.0 + count.ln(),
                    _ => count,
                };
            }
        }
        if self.settings.l2 {
            // A misspelt word speaks through its character n-grams. It keeps its share of the words'
            // length, or the boilerplate around it would grow to fill that and drown them.
            let grams = self.vocabulary.character_grams();
            let keeps_share = value == TermValue::Position && grams > 0;
            let unknown =
                if keeps_share { tally.unknown_squares * self.idf[1].powi(2) } else { 0.0 };
            scale_blocks(row, grams, unknown);
        }
        let reading =
            Reading { familiarity: tally.familiarity(), stock_opening: tally.stock_opening };
        Vector { row, reading }
    }

    /// Whether a term's later occurrences add to its weight.
    pub fn counts_repeats(&self) -> bool {
        !matches!(self.settings.value, TermValue::Binary | TermValue::Position)
    }

    /// Visits every occurrence of a known term, in order.
    pub fn locate(&self, text: &str, workspace: &mut Workspace, visit: &mut dyn FnMut(Occurrence)) {
        workspace.scanner.scan(text, &self.settings, &self.word_lists, &mut &*self, |found| {
            found.occurrences().for_each(&mut *visit)
        });
    }
}

/// Writes the terms not yet `seen` at the start of `room`, and counts them. Every term is written,
/// and a repeat is then written over, as repeats come in no order that a branch could foresee.
#[inline]
fn add_unseen(terms: &[Term], divisor: f32, seen: &mut [u32], room: &mut Row) -> usize {
    let mut added = 0;
    for &Term { id, idf } in terms {
        let (bits, bit) = (&mut seen[id as usize / 32], 1 << (id % 32));
        room[added] = (id, idf / divisor);
        added += usize::from(*bits & bit == 0);
        *bits |= bit;
    }
    added
}

/// Scales the terms below `boundary`, and the others, each to unit length. The square of the others'
/// length starts at `unknown`.
fn scale_blocks(row: &mut Row, boundary: u32, unknown: f32) {
    let block = |term: u32| usize::from(term < boundary);
    let (mut others, mut below) = (unknown, 0.0);
    for &(term, weight) in &*row {
        // Both sums are written, so that they stay in registers and nothing branches.
        let square = weight * weight;
        let share = f32::from(term < boundary) * square;
        others += square - share;
        below += share;
    }
    let scales = [others, below].map(|sum| if sum > 0.0 { 1.0 / sum.sqrt() } else { 0.0 });
    for (term, weight) in row {
        *weight *= scales[block(*term)];
    }
}

impl Terms for &Vectorizer {
    #[inline]
    fn find(&mut self, key: Key, _: impl FnOnce() -> String) -> Option<Term> {
        let (id, df) = self.vocabulary.find(key)?;
        let compute = || self.settings.idf.of(df, self.vocabulary.documents());
        Some(Term { id, idf: self.idf.get(df as usize).copied().unwrap_or_else(compute) })
    }
}
