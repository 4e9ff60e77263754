//! Finds the terms of a text, in order.

use std::ops::Range;

use super::key::{self, Key};
use super::word_cache::{Content, Term, Terms, Word, WordCache};
use super::{Settings, WordLists};
use crate::text::Spans;

/// How many words are looked up together.
const BATCH: usize = 64;
/// A rare stop word ("ele", "foi") is as much a sign of other prose as this many unknown pairs.
const RARE_STOP_WORD_PAIRS: u32 = 3;
/// Pairs taken as known in every text, so that a short one is judged by its words.
const GRANTED_PAIRS: u32 = 2;
/// The least familiarity of a text that opens as the corpus's do, however rare its other words.
const STOCK_OPENING: f32 = 0.5;
/// After this much content a thing has been named, so "para" leads to its purpose.
const NAMED_THING: f32 = 0.8;

/// A word or a word n-gram of a text, with the terms read from it.
pub struct Ngram<'a> {
    pub terms: &'a [Term],
    words: &'a [Placed],
}

impl Ngram<'_> {
    /// How much content comes before it: boilerplate counts for less than a word.
    #[inline]
    pub fn position(&self) -> f32 {
        self.words[0].position
    }

    #[inline]
    pub fn is_word(&self) -> bool {
        self.words.len() == 1
    }

    pub fn occurrences(&self) -> impl Iterator<Item = Occurrence<'_>> {
        self.terms.iter().map(|&term| Occurrence { term, words: self.words })
    }
}

/// One appearance of a term in a text.
pub struct Occurrence<'a> {
    pub term: Term,
    words: &'a [Placed],
}

impl Occurrence<'_> {
    /// The byte ranges of its words.
    pub fn spans(&self) -> impl ExactSizeIterator<Item = Range<usize>> {
        self.words.iter().map(|word| word.start..word.end)
    }
}

/// How much of a text the vocabulary knew.
#[derive(Clone, Copy, Default)]
pub struct Tally {
    /// Words other than stop words.
    pub words: u32,
    known_words: u32,
    pairs: u32,
    known_pairs: u32,
    rare_stop_words: u32,
    pub stock_opening: bool,
    /// The sum of the squares of what the unknown words would be worth by their position.
    pub unknown_squares: f32,
}

impl Tally {
    /// From 0 to 1, how much the text reads like the corpus. Other prose may use its words, but
    /// seldom in the same pairs.
    pub fn familiarity(&self) -> f32 {
        let pairs = self.pairs + GRANTED_PAIRS + RARE_STOP_WORD_PAIRS * self.rare_stop_words;
        let known_pairs = (self.known_pairs + GRANTED_PAIRS) as f32 / pairs as f32;
        let known = known_pairs * self.known_words as f32 / self.words.max(1) as f32;
        if self.stock_opening { known.max(STOCK_OPENING) } else { known }
    }
}

/// A word of the text, other than a stop word.
#[derive(Clone, Copy)]
struct Placed {
    word: Content,
    position: f32,
    start: usize,
    end: usize,
    /// The terms of two words and of three that end with it.
    sequences: [Option<Term>; 2],
}

/// Remembers words between texts, so it must always be given the same settings and terms.
#[derive(Clone, Default)]
pub struct Scanner {
    cache: WordCache,
    written: Vec<(Key, Range<usize>, Option<Word>)>,
    placed: Vec<Placed>,
    /// The text's first batch, if it had several.
    opening: Vec<Placed>,
}

impl Scanner {
    /// Scanning mostly waits for memory. So words go through each step a batch at a time, in short
    /// loops where the processor can wait for many at once.
    #[inline]
    pub fn scan(
        &mut self,
        text: &str,
        settings: &Settings,
        word_lists: &WordLists,
        terms: &mut impl Terms,
        mut visit: impl FnMut(Ngram),
    ) -> Tally {
        self.cache.make_room();
        self.placed.clear();
        self.opening.clear();
        let (mut words, mut tally) = (Spans::new(text), Tally::default());
        while self.read_batch(text, &mut words) {
            if self.opening.is_empty() {
                self.opening.extend(&self.placed);
            }
            // The last words stay, for the n-grams that run on into this batch.
            self.placed.drain(..self.placed.len().saturating_sub(2));
            let new = self.placed.len();
            self.place(text, settings, word_lists, terms, &mut tally);
            self.placed.iter().for_each(|placed| self.cache.prefetch(&placed.word));
            self.find_sequences(new, settings, terms, &mut tally);
            for (at, placed) in self.placed.iter().enumerate().skip(new) {
                let terms = self.cache.terms_of(&placed.word);
                visit(Ngram { terms, words: std::slice::from_ref(placed) });
                for (before, term) in (1..).zip(placed.sequences) {
                    if let Some(term) = term {
                        visit(Ngram { terms: &[term], words: &self.placed[at - before..=at] });
                    }
                }
            }
        }
        tally
    }

    /// The first few dozen words of the last text, without stop words, and their positions.
    pub fn opening(&self) -> impl Iterator<Item = (Range<usize>, f32)> {
        let words = if self.opening.is_empty() { &self.placed } else { &self.opening };
        words.iter().map(|word| (word.start..word.end, word.position))
    }

    /// False if no word was left.
    fn read_batch(&mut self, text: &str, words: &mut Spans) -> bool {
        self.written.clear();
        for span in words.filter(|span| span.len() > 1).take(BATCH) {
            self.written.push((key::of_written(text, span.clone()), span, None));
        }
        for (key, _, word) in &mut self.written {
            *word = self.cache.get(*key);
        }
        !self.written.is_empty()
    }

    #[inline(never)]
    fn place(
        &mut self,
        text: &str,
        settings: &Settings,
        word_lists: &WordLists,
        terms: &mut impl Terms,
        tally: &mut Tally,
    ) {
        let mut position =
            self.placed.last().map_or(0.0, |last| last.position + last.word.informativeness);
        for &(key, Range { start, end }, word) in &self.written {
            let insert = || self.cache.insert(key, &text[start..end], settings, word_lists, terms);
            match word.unwrap_or_else(insert) {
                Word::Stop { rare, purpose } => {
                    tally.rare_stop_words += u32::from(rare);
                    let follows_thing = purpose & (position >= NAMED_THING);
                    position += f32::from(follows_thing) * word_lists.purpose_step;
                }
                Word::Content(word) => {
                    tally.stock_opening |= word.opens & (tally.words == 0);
                    tally.words += 1;
                    tally.known_words += u32::from(word.known);
                    if !word.known {
                        let scale = settings.position_scale;
                        tally.unknown_squares += (scale / (scale + position)).powi(2);
                    }
                    self.placed.push(Placed { word, position, start, end, sequences: [None; 2] });
                    position += word.informativeness;
                }
            }
        }
    }

    /// Looks up the word n-grams that end at `new` or later.
    #[inline(never)]
    fn find_sequences(
        &mut self,
        new: usize,
        settings: &Settings,
        terms: &mut impl Terms,
        tally: &mut Tally,
    ) {
        let [shortest, longest] = settings.word_ngrams.map(usize::from);
        for length in shortest.max(2)..=longest {
            for at in new.max(length - 1)..self.placed.len() {
                let words = self.placed[at + 1 - length..=at].iter().map(|placed| &placed.word);
                let key = words.clone().map(|word| word.key).reduce(key::of_sequence);
                let term = key.and_then(|key| terms.find(key, || self.cache.spell(words)));
                self.placed[at].sequences[length - 2] = term;
                tally.pairs += u32::from(length == 2);
                tally.known_pairs += u32::from(length == 2 && term.is_some());
            }
        }
    }
}
