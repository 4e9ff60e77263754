//! What there is to say of each term of a corpus.

use std::cmp::Reverse;

use unicode_normalization::{UnicodeNormalization, is_nfc};

use super::CorpusTerms;
use super::frequency::{Frequency, Zipf, ranked};
use crate::features::Workspace;
use crate::files::Cell;
use crate::text::{LONGEST_WORDS, excerpt};

/// How many of a term's words a table for people shows.
const WORDS_SHOWN: usize = 5;
const SOFT_HYPHEN: char = '\u{ad}';

pub struct Term<'a> {
    text: &'a str,
    /// The mean and median are those of the documents that hold it.
    pub(super) frequency: Frequency,
    chi_square: Option<f64>,
    /// Each of its occurrences, as written.
    written: Vec<&'a str>,
    /// Each document that holds it, counted from 1, with its count there.
    documents: Vec<(u32, u32)>,
}

pub struct Statistics<'a> {
    pub(super) corpus: &'a CorpusTerms<'a>,
    /// Those selected: best first under chi-square, else commonest first.
    pub terms: Vec<Term<'a>>,
    /// The totals of all terms, selected or not.
    pub(super) ranked: Vec<u64>,
    pub(super) zipf: Option<Zipf>,
    per_document: bool,
}

impl<'a> Statistics<'a> {
    pub fn new(corpus: &'a CorpusTerms, per_document: bool) -> Self {
        let CorpusTerms { vectorizer, counts, selection, .. } = corpus;
        let mut documents = vec![Vec::new(); counts.columns];
        for (number, row) in (1..).zip(counts.rows()) {
            for &(term, count) in row.iter().filter(|(term, _)| selection.kept[*term as usize]) {
                documents[term as usize].push((number, count as u32));
            }
        }
        let all = vectorizer.vocabulary().iter().zip(documents).zip(written(corpus)).enumerate();
        let mut terms: Vec<Term> = all
            .filter(|(id, _)| selection.kept[*id])
            .map(|(id, (((text, _), documents), written))| Term {
                text,
                frequency: Frequency::of(documents.iter().map(|at| at.1.into()), documents.len()),
                chi_square: selection.chi_square.as_ref().map(|scores| scores[id]),
                written,
                documents,
            })
            .collect();
        let key = |term: &Term| term.chi_square.unwrap_or(term.frequency.total as f64);
        terms.sort_by(|a, b| key(b).total_cmp(&key(a)));
        let ranked = ranked(selection.totals.iter().copied());
        Self { corpus, terms, zipf: Zipf::fit(&ranked), ranked, per_document }
    }

    /// The headline figures, each with its name.
    pub fn figures(&self) -> Vec<(&'static str, String)> {
        let selection = &self.corpus.selection;
        let is_cut = self.terms.len() < self.ranked.len();
        let figures = [
            ("Documents", Some(self.corpus.texts.len().to_string())),
            ("Language", Some(format!("{:?}", self.corpus.vectorizer.settings.language))),
            ("Terms", Some(self.ranked.len().to_string())),
            ("Occurrences", Some(self.ranked.iter().sum::<u64>().to_string())),
            ("Zipf slope", self.zipf.map(|zipf| format!("{:.2}", zipf.slope))),
            ("Lower cut", selection.lower.map(|cut| cut.to_string())),
            ("Upper cut", selection.upper.map(|cut| cut.to_string())),
            ("Terms selected", is_cut.then(|| self.terms.len().to_string())),
        ];
        figures.into_iter().filter_map(|(name, value)| Some((name, value?))).collect()
    }

    /// The names of the cells of `row`.
    pub fn columns(&self) -> Vec<String> {
        let mut names = vec!["term", "total", "with", "without", "max", "mean", "median"];
        names.extend(self.corpus.selection.chi_square.as_ref().map(|_| "chi_square"));
        names.push("words");
        names.extend(self.per_document.then_some("per_document"));
        names.into_iter().map(String::from).collect()
    }

    /// Which of the columns hold numbers.
    pub fn numbers(&self) -> std::ops::Range<usize> {
        1..self.columns().len() - 1 - usize::from(self.per_document)
    }

    pub fn row(&self, term: &Term) -> Vec<Cell> {
        self.cells(term, usize::MAX)
    }

    /// The header and the first `most` terms, for people to read.
    pub fn table(&self, most: usize) -> impl Iterator<Item = Vec<String>> {
        let spell = |(column, cell): (usize, Cell)| match cell {
            // The first four numbers are whole.
            Cell::Number(number) => format!("{number:.*}", if column <= 4 { 0 } else { 2 }),
            cell => cell.into_text(),
        };
        let rows = self.terms.iter().take(most).map(move |term| {
            self.cells(term, WORDS_SHOWN).into_iter().enumerate().map(spell).collect()
        });
        std::iter::once(self.columns()).chain(rows)
    }

    fn cells(&self, term: &Term, most_words: usize) -> Vec<Cell> {
        let Frequency { total, present, max, mean, median } = term.frequency;
        let absent = self.corpus.texts.len() - present;
        let numbers = [total as f64, present as f64, absent as f64, max as f64, mean, median];
        let mut cells = vec![Cell::from(term.text)];
        cells.extend(numbers.into_iter().chain(term.chi_square).map(rounded));
        let all = words(&term.written);
        let shown = all.iter().take(most_words);
        let mut words: Vec<_> = shown.map(|(word, count)| format!("{word} ({count})")).collect();
        words.extend((all.len() > most_words).then(|| "…".into()));
        cells.push(words.join(", ").into());
        if self.per_document {
            let counts = term.documents.iter().map(|(number, count)| format!("{number}={count}"));
            cells.push(counts.collect::<Vec<_>>().join(" ").into());
        }
        cells
    }
}

/// A number with no more decimals than anyone reads.
pub(super) fn rounded(number: f64) -> Cell {
    Cell::Number((number * 1e4).round() / 1e4)
}

/// For each selected term, the stretches of text that gave rise to it. An n-gram's include the
/// stop words that it skipped.
fn written<'a>(corpus: &CorpusTerms<'a>) -> Vec<Vec<&'a str>> {
    let mut written = vec![Vec::new(); corpus.counts.columns];
    let mut workspace = Workspace::default();
    for text in &corpus.texts {
        corpus.vectorizer.locate(text, &mut workspace, &mut |found| {
            let term = found.term.id as usize;
            let whole = found.spans().reduce(|first, later| first.start..later.end);
            written[term].extend(whole.filter(|_| corpus.selection.kept[term]).map(|at| &text[at]));
        });
    }
    written
}

/// The distinct words in lower case, with their counts, commonest first.
fn words(written: &[&str]) -> Vec<(String, u64)> {
    let mut distinct: Vec<_> = written.iter().map(|written| (*written, 1)).collect();
    sum_repeats(&mut distinct);
    let tidy = |(written, count): (&str, u64)| {
        let mut lower = written.to_lowercase();
        if !is_nfc(&lower) || lower.contains(SOFT_HYPHEN) {
            lower = lower.nfc().filter(|&c| c != SOFT_HYPHEN).collect();
        }
        let parts = lower.split(|c: char| !c.is_alphabetic()).filter(|part| !part.is_empty());
        (excerpt(&parts.collect::<Vec<_>>().join(" "), LONGEST_WORDS), count)
    };
    let mut words = distinct.into_iter().map(tidy).collect();
    sum_repeats(&mut words);
    words.sort_by_key(|(_, count)| Reverse(*count));
    words
}

/// Sorts the entries, and makes one of those that count the same thing.
fn sum_repeats<T: Ord>(entries: &mut Vec<(T, u64)>) {
    entries.sort_by(|a, b| a.0.cmp(&b.0));
    entries.dedup_by(|later, kept| {
        let is_repeat = later.0 == kept.0;
        kept.1 += if is_repeat { later.1 } else { 0 };
        is_repeat
    });
}
