//! Finds a supplier's niches from his own words.

use crate::edital::{self, DOCUMENT_WORDS};
use crate::model::{Classes, sort_by_score};
use crate::text::{Language, Stemming, stem, words_of};
use crate::{Classifier, Niche, Options};

/// A niche that scores less is not offered.
const LEAST_SCORE: f32 = 0.15;
/// What a purchase of an area in general gives to each of its niches.
const GENERAL_SCORE: f32 = 0.4;
/// Further lines of a query are not read.
const MAX_LINES: usize = 500;

impl Classifier {
    /// The niches that fit a few everyday words ("dedetização", "remédio"), a description of what a
    /// supplier sells, or notices that he has won, one a line. The best come first.
    pub fn find_niches(&mut self, query: &str) -> Vec<&Niche> {
        let found = self.search(query);
        found.into_iter().map(|niche| &self.niches()[niche]).collect()
    }

    /// The same as places in `niches()`.
    #[cold]
    pub(crate) fn search(&mut self, query: &str) -> Vec<usize> {
        let mut scores = vec![0.0; self.niches().len()];
        let is_edital = edital::is_edital(query) && words_of(query).nth(DOCUMENT_WORDS).is_some();
        let mut searched = Vec::new();
        for line in query.split(|c| c == '\n' && !is_edital).take(MAX_LINES) {
            if is_edital || edital::mentions_purchase(line) && words_of(line).nth(5).is_some() {
                self.add_answer(line, &mut scores);
                continue;
            }
            // A description lists things, and each is asked about alone.
            for thing in
                line.split([',', ';', '.']).flat_map(|part| part.split(" e ")).take(MAX_LINES)
            {
                let words = stems(edital::without_speaker(thing));
                if !words.is_empty() && searched.len() < MAX_LINES {
                    self.add_answer(edital::without_speaker(thing), &mut scores);
                    searched.push(words);
                }
            }
        }
        add_matches(&self.model.classes, &searched, &mut scores);
        let mut found: Vec<usize> =
            (0..scores.len()).filter(|&niche| scores[niche] >= LEAST_SCORE).collect();
        sort_by_score(&mut found, |&niche| scores[niche]);
        found
    }

    #[cold]
    fn add_answer(&mut self, text: &str, scores: &mut [f32]) {
        let model = self.model.clone();
        let Ok(verdict) = self.judge(text, &Options::default()) else { return };
        let (first, class) = (model.classes.areas.len(), verdict.ranked[0]);
        for chance in verdict.chances.iter().filter(|chance| chance.probability >= LEAST_SCORE) {
            if let Some(niche) = chance.label.checked_sub(first) {
                scores[niche] += chance.probability;
            }
        }
        if verdict.notice && verdict.niches.is_empty() {
            for label in model.classes.niches_of(class) {
                scores[label - first] += GENERAL_SCORE * verdict.probabilities[class];
            }
        }
    }
}

/// Scores each niche whose name or search words are among the things, or are being typed.
#[cold]
fn add_matches(classes: &Classes, things: &[Vec<String>], scores: &mut [f32]) {
    for (niche, score) in classes.niches.iter().zip(scores).filter(|_| !things.is_empty()) {
        let phrases: Vec<_> = niche.search.split(';').chain([&*niche.name]).map(stems).collect();
        for thing in things {
            *score += phrases.iter().map(|phrase| likeness(thing, phrase)).fold(0.0, f32::max);
        }
    }
}

/// From 0 to 1: the share of words that they have in common, if one holds all of the other's.
#[cold]
fn likeness(thing: &[String], phrase: &[String]) -> f32 {
    let is_typed = |(place, word): &(usize, &String)| {
        let is_last = place + 1 == thing.len();
        phrase.iter().any(|known| known == *word || is_last && known.starts_with(&**word))
    };
    let shared = thing.iter().enumerate().filter(is_typed).count();
    let holds = shared > 0 && shared >= thing.len().min(phrase.len());
    if holds { (shared as f32 / thing.len().max(phrase.len()) as f32).min(1.0) } else { 0.0 }
}

/// The words that may name something, in the singular.
#[cold]
fn stems(text: &str) -> Vec<String> {
    let names = |word: &String| {
        word.len() > 1
            && !matches!(&**word, "de" | "da" | "do" | "das" | "dos" | "em" | "para" | "com")
    };
    words_of(text)
        .filter(names)
        .map(|word| stem(&word, Language::Portuguese, Stemming::Plural))
        .collect()
}
