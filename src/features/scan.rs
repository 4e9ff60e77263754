//! Finds the terms of a text, in order, doing the work on each distinct word only once.

use std::hint::black_box;
use std::ops::Range;

use super::key::{self, Key, KeyMap};
use super::vocabulary::CHARACTER_MARK;
use super::{Lexicon, Settings};
use crate::text::{Words, stem};

/// The scanner starts afresh when it has met this many words, so its memory stays flat.
const MAX_REMEMBERED: usize = 50_000;
/// How many words are looked up together.
const BATCH: usize = 64;
/// A rare stop word ("ele", "foi") is as much a sign of other prose as this many unknown pairs.
const RARE_STOP_WORD_PAIRS: u32 = 3;
/// Pairs taken as known in every text, so that a short one is judged by its words.
const GRANTED_PAIRS: u32 = 2;
/// The least familiarity of a text that opens as the corpus's do, however rare its other words.
const STOCK_OPENING: f32 = 0.5;

/// Gives terms their ids: a finished vocabulary, or the counter that is building one.
pub trait Terms {
    fn find(&mut self, key: Key, spell: impl FnOnce() -> String) -> Option<Term>;

    /// Says that `find` will soon be asked for this key.
    fn expect(&self, _: Key) {}
}

/// A term's idf travels with its id, which spares a look-up in a large table for each use.
#[derive(Clone, Copy)]
pub struct Term {
    pub id: u32,
    pub idf: f32,
}

/// One appearance of a term in a text.
pub struct Occurrence<'a> {
    pub term: Term,
    /// How much content comes before it: boilerplate counts for less than a word.
    pub position: f32,
    /// The words it is made of, last first.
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
    stock_opening: bool,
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

#[derive(Clone, Copy)]
enum Word {
    Stop { rare: bool },
    Content(Content),
}

#[derive(Clone, Copy, Default)]
struct Content {
    key: Key,
    pace: f32,
    /// Its place in `Scanner::stems`.
    stem: u32,
    /// Its own term, if any, and then its character n-grams: a range of `Scanner::terms`.
    terms: (u32, u32),
    known: bool,
    opens: bool,
}

#[derive(Clone, Copy, Default)]
struct Placed {
    key: Key,
    stem: u32,
    position: f32,
    start: usize,
    end: usize,
}

/// Remembers words between texts, so it must always be given the same settings and terms.
#[derive(Clone, Default)]
pub struct Scanner {
    words: KeyMap<Word>,
    stems: Vec<String>,
    terms: Vec<Term>,
    folded: String,
    batch: Vec<(Key, Range<usize>, Option<Word>)>,
}

impl Scanner {
    #[inline]
    pub fn scan(
        &mut self,
        text: &str,
        settings: &Settings,
        lexicon: &Lexicon,
        terms: &mut impl Terms,
        mut visit: impl FnMut(Occurrence),
    ) -> Tally {
        if self.words.len() > MAX_REMEMBERED {
            *self = Self::default();
        }
        let [shortest, longest] = settings.word_ngrams.map(usize::from);
        let mut tally = Tally::default();
        let mut recent = [Placed::default(); Settings::LONGEST_WORD_NGRAM as usize];
        let mut position = 0.0;
        let mut words = Words::new(text);
        let mut next = 0;
        self.batch.clear();
        loop {
            if next == self.batch.len() {
                self.read_batch(&mut words, terms);
                next = 0;
            }
            let Some((key, Range { start, end }, word)) = self.batch.get(next).cloned() else {
                break;
            };
            next += 1;
            let word =
                word.unwrap_or_else(|| self.meet(key, &text[start..end], settings, lexicon, terms));
            let word = match word {
                Word::Content(word) => word,
                Word::Stop { rare } => {
                    tally.rare_stop_words += u32::from(rare);
                    continue;
                }
            };
            let placed = Placed { key: word.key, stem: word.stem, position, start, end };
            recent = [placed, recent[0], recent[1]];
            tally.stock_opening |= word.opens && tally.words == 0;
            tally.words += 1;
            tally.known_words += u32::from(word.known);
            for &term in &self.terms[word.terms.0 as usize..word.terms.1 as usize] {
                visit(Occurrence { term, position, words: &recent[..1] });
            }
            for length in 2..=longest.min(tally.words as usize) {
                let (words, first) = (&recent[..length], recent[length - 1]);
                if length < shortest {
                    continue;
                }
                let later = words[..length - 1].iter().rev();
                let key = later.fold(first.key, |key, word| key::of_sequence(key, word.key));
                let term = terms.find(key, || self.spell(words));
                if length == 2 {
                    tally.pairs += 1;
                    tally.known_pairs += u32::from(term.is_some());
                }
                if let Some(term) = term {
                    visit(Occurrence { term, position: first.position, words });
                }
            }
            position += word.pace;
        }
        tally
    }

    /// Reads the next words and recalls them. Scanning mostly waits for memory, and in these short
    /// loops the processor waits for many words at once.
    fn read_batch(&mut self, words: &mut Words, terms: &impl Terms) {
        self.batch.clear();
        while self.batch.len() < BATCH {
            let Some(span) = words.next_into(&mut self.folded) else { break };
            if self.folded.len() > 1 {
                self.batch.push((key::of_word(&self.folded), span, None));
            }
        }
        for (key, _, word) in &mut self.batch {
            *word = self.words.get(key).copied();
        }
        let (mut pairs, mut count, mut previous) = ([0; BATCH], 0, 0);
        for (.., word) in &self.batch {
            if let Some(Word::Content(word)) = word {
                black_box(self.terms.get(word.terms.0 as usize).copied());
                pairs[count] = key::of_sequence(previous, word.key);
                (count, previous) = (count + 1, word.key);
            }
        }
        pairs[..count].iter().for_each(|&pair| terms.expect(pair));
    }

    fn spell(&self, words: &[Placed]) -> String {
        let stems: Vec<&str> =
            words.iter().rev().map(|word| &*self.stems[word.stem as usize]).collect();
        stems.join(" ")
    }

    /// Works out all that a word of the text stands for, and remembers it.
    #[inline(never)]
    fn meet(
        &mut self,
        key: Key,
        written: &str,
        settings: &Settings,
        lexicon: &Lexicon,
        terms: &mut impl Terms,
    ) -> Word {
        if let Some(met_in_this_batch) = self.words.get(&key) {
            return *met_in_this_batch;
        }
        Words::new(written).next_into(&mut self.folded);
        let word = match lexicon.stop_word(key) {
            Some(rare) => Word::Stop { rare },
            None => {
                let stem = stem(&self.folded, settings.language, settings.stemming);
                let key = key::of_word(&stem);
                let first = self.terms.len();
                let has_single_words = settings.word_ngrams[0] == 1;
                if has_single_words {
                    self.terms.extend(terms.find(key, || stem.clone()));
                }
                let known = !has_single_words || self.terms.len() > first;
                self.add_character_grams(settings, terms);
                let opens = lexicon.openings().contains(&stem);
                self.stems.push(stem);
                Word::Content(Content {
                    key,
                    pace: lexicon.pace(key),
                    stem: self.stems.len() as u32 - 1,
                    terms: (first as u32, self.terms.len() as u32),
                    known,
                    opens,
                })
            }
        };
        self.words.insert(key, word);
        word
    }

    /// The n-grams of `<word>`. A word too short for any is one n-gram, whole.
    fn add_character_grams(&mut self, settings: &Settings, terms: &mut impl Terms) {
        let [shortest, longest] = settings.char_ngrams.map(usize::from);
        if longest == 0 {
            return;
        }
        let word = ["<", &self.folded, ">"].concat();
        let count = word.chars().count();
        for length in shortest.min(count)..=longest.min(count) {
            let starts = word.char_indices().map(|(at, _)| at);
            let ends = starts.clone().chain([word.len()]).skip(length);
            for gram in starts.zip(ends).map(|(start, end)| &word[start..end]) {
                let key = key::of_character_gram(gram);
                self.terms
                    .extend(terms.find(key, || format!("{}{gram}", char::from(CHARACTER_MARK))));
            }
        }
    }
}
