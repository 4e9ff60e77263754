//! Shrinks a count matrix: sums words into stems, then drops terms and documents by rule.

use std::cmp::Reverse;
use std::collections::HashMap;

use clap::ValueEnum;
use rayon::prelude::*;

use super::frequency::Frequency;
use crate::files::matrix::{Counts, Packed};

/// The steps, in their order.
#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Rule {
    /// Sum the terms that share a stem
    Stems,
    /// Drop terms in most documents that stand out in none
    Common,
    /// Drop terms in most documents whose mean and median count are close
    Even,
    /// Drop terms whose maximum count is low
    Faint,
    /// Drop terms in few documents
    Rare,
    /// Drop terms in nearly all documents
    Frequent,
    /// Drop documents left empty
    Empty,
    /// Keep only the most frequent terms
    Top,
}

impl Rule {
    pub fn name(self) -> String {
        self.to_possible_value().expect("no rule is hidden").get_name().into()
    }
}

/// `crivo reduce --help` says what each means.
pub struct Thresholds {
    pub skip: Vec<Rule>,
    pub common_max: u64,
    pub common_share: f64,
    pub even_gap: f64,
    pub even_share: f64,
    pub faint_max: u64,
    pub review_max: u64,
    pub rare_share: f64,
    pub frequent_share: f64,
    pub top: Option<u32>,
}

impl Thresholds {
    pub fn runs(&self, rule: Rule) -> bool {
        !self.skip.contains(&rule) && (rule != Rule::Top || self.top.is_some())
    }

    /// The first rule on a term's own counts that drops it.
    fn judge(&self, term: &Frequency, documents: usize) -> Option<Rule> {
        let share = term.present as f64 / documents as f64;
        let is_even = (term.mean - term.median).abs() <= self.even_gap;
        let rules = [
            (Rule::Common, term.max < self.common_max && share >= self.common_share),
            (Rule::Even, is_even && share >= self.even_share),
            (Rule::Faint, term.max < self.faint_max),
            (Rule::Rare, share < self.rare_share),
            (Rule::Frequent, share > self.frequent_share),
        ];
        rules.into_iter().find_map(|(rule, holds)| (holds && self.runs(rule)).then_some(rule))
    }

    /// What a step acts on, in words.
    pub(super) fn condition(&self, rule: Rule) -> String {
        let Self { common_max, even_gap, faint_max, .. } = self;
        let of_all = |share: f64| format!("{}% of the documents", (share * 1e6).round() / 1e4);
        match rule {
            Rule::Stems => "shares its stem with another term".into(),
            Rule::Common => {
                format!("maximum under {common_max}, in at least {}", of_all(self.common_share))
            }
            Rule::Even => format!(
                "mean within {even_gap} of the median, in at least {}",
                of_all(self.even_share)
            ),
            Rule::Faint => format!("maximum under {faint_max}"),
            Rule::Rare => format!("in under {}", of_all(self.rare_share)),
            Rule::Frequent => format!("in over {}", of_all(self.frequent_share)),
            Rule::Empty => "document with no term left".into(),
            Rule::Top => format!("not among the {} most frequent", self.top.unwrap_or(0)),
        }
    }
}

/// A term after the first step.
pub struct Stem {
    pub name: String,
    /// The terms that were summed into it, without their means and medians.
    pub words: Vec<(String, Frequency)>,
    /// The mean and median are over all documents.
    pub frequency: Frequency,
    pub dropped_by: Option<Rule>,
}

/// A document's total count at three stages.
#[derive(Clone, Copy, Default)]
pub struct Length {
    pub before: u64,
    pub before_top: u64,
    pub after: u64,
}

/// The record of what was done to a matrix.
pub struct Reduction<'a> {
    pub(super) thresholds: &'a Thresholds,
    pub(super) stems: Vec<Stem>,
    pub(super) lengths: Vec<Length>,
    /// Each dropped document's number from 1, and its id or label if it has one.
    pub(super) dropped_documents: Vec<(usize, String)>,
}

impl<'a> Reduction<'a> {
    /// Reduces `counts` in place. `stem` is used unless that step is off.
    pub fn of(
        counts: &mut Counts,
        thresholds: &'a Thresholds,
        stem: impl Fn(&str) -> String,
    ) -> Self {
        let documents = counts.documents;
        let families = families(counts, thresholds.runs(Rule::Stems).then_some(stem));
        let (mut stems, postings): (Vec<Stem>, Vec<Packed>) = families
            .into_par_iter()
            .map_init(|| vec![0; documents], |sums, family| sum(family, sums))
            .unzip();
        for stem in &mut stems {
            stem.dropped_by = thresholds.judge(&stem.frequency, documents);
        }
        if let Some(top) = thresholds.top.filter(|_| thresholds.runs(Rule::Top)) {
            let mut left: Vec<_> = stems.iter_mut().filter(|it| it.dropped_by.is_none()).collect();
            left.sort_by_key(|stem| Reverse(stem.frequency.total));
            left.into_iter().skip(top as usize).for_each(|stem| stem.dropped_by = Some(Rule::Top));
        }

        let mut lengths = vec![Length::default(); documents];
        for (stem, postings) in stems.iter().zip(&postings) {
            for (document, count) in postings.iter() {
                let length = &mut lengths[document as usize];
                length.before += count;
                length.before_top += count * u64::from(stem.reaches(Rule::Top));
                length.after += count * u64::from(stem.dropped_by.is_none());
            }
        }
        let kept = stems.iter().zip(postings).filter(|(stem, _)| stem.dropped_by.is_none());
        (counts.terms, counts.postings) = kept.map(|(stem, it)| (stem.name.clone(), it)).unzip();
        let mut reduction = Self { thresholds, stems, lengths, dropped_documents: Vec::new() };
        reduction.drop_documents(counts);
        reduction
    }

    pub(super) fn keeps(&self, document: &Length) -> bool {
        document.before_top > 0 || !self.thresholds.runs(Rule::Empty)
    }

    fn drop_documents(&mut self, counts: &mut Counts) {
        let kept: Vec<bool> = self.lengths.iter().map(|length| self.keeps(length)).collect();
        let mut places = Vec::new();
        for (document, &is_kept) in kept.iter().enumerate() {
            places.push((document - self.dropped_documents.len()) as u32);
            if !is_kept {
                let id = counts.fields.first().map(|field| field.values[document].clone());
                self.dropped_documents.push((document + 1, id.unwrap_or_default()));
            }
        }
        if self.dropped_documents.is_empty() {
            return;
        }
        counts.documents -= self.dropped_documents.len();
        for postings in &mut counts.postings {
            *postings = postings.iter().map(|(at, count)| (places[at as usize], count)).collect();
        }
        for field in &mut counts.fields {
            let mut kept = kept.iter();
            field.values.retain(|_| kept.next() == Some(&true));
        }
    }
}

impl Stem {
    /// Whether no earlier step dropped it.
    pub fn reaches(&self, step: Rule) -> bool {
        self.dropped_by.is_none_or(|rule| rule as u8 >= step as u8)
    }
}

/// A stem and its words, each with its counts.
type Family = (String, Vec<(String, Packed)>);

/// Takes the terms out of `counts`, grouped by stem in the order of their first words.
fn families(counts: &mut Counts, stem: Option<impl Fn(&str) -> String>) -> Vec<Family> {
    let (mut families, mut places) = (Vec::<Family>::new(), HashMap::new());
    for (term, postings) in counts.terms.drain(..).zip(counts.postings.drain(..)) {
        let name = stem.as_ref().map_or_else(|| term.clone(), |stem| stem(&term));
        let new = families.len();
        let place = if stem.is_some() { *places.entry(name.clone()).or_insert(new) } else { new };
        if place == new {
            families.push((name, Vec::new()));
        }
        families[place].1.push((term, postings));
    }
    families
}

/// `sums` has a place for each document, and is all zeros between calls.
fn sum((name, family): Family, sums: &mut [u64]) -> (Stem, Packed) {
    let (mut holders, mut words) = (Vec::new(), Vec::new());
    for (word, postings) in family {
        let mut read = Frequency::default();
        for (document, count) in postings.iter() {
            if sums[document as usize] == 0 {
                holders.push(document);
            }
            sums[document as usize] += count;
            read.add(count);
        }
        words.push((word, read));
    }
    // The stable sort merges the words' runs.
    holders.sort();
    let frequency = Frequency::of(holders.iter().map(|&at| sums[at as usize]), sums.len());
    let postings = holders.into_iter().map(|at| (at, std::mem::take(&mut sums[at as usize])));
    (Stem { name, words, frequency, dropped_by: None }, postings.collect())
}
