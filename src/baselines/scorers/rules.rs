//! An ordered list of rules. The first that fits a text decides.

use std::collections::BTreeSet;

use bincode::{BorrowDecode, Encode};

use super::condition::{Condition, spread};
use crate::features::Row;
use crate::model::List;

/// A rule's classes are counted as if it had also met this many rows drawn from the whole corpus.
const GRANTED_ROWS: f32 = 2.0;
/// A rule's class is at least this many times as likely as any other.
const LEAST_LEAD: f32 = 1.01;

#[derive(Clone, Encode, BorrowDecode)]
pub struct Rule {
    pub conditions: List<Condition>,
    pub class: u16,
    /// The classes of the training rows that it decides, each with its number of rows.
    pub rows: List<(u16, u32)>,
}

#[derive(Clone, Encode, BorrowDecode)]
pub struct Rules {
    /// The last has no conditions: it gives the default class.
    pub rules: List<Rule>,
    /// Each class's share of the training rows.
    pub priors: List<f32>,
    /// For each term tested, in order, the commonest ways that the corpus writes it, as UTF-8.
    pub words: List<(u32, List<List<u8>>)>,
}

impl Rule {
    /// How many training rows it decides, and how many of them rightly.
    pub fn coverage(&self) -> (u64, u64) {
        self.rows.iter().fold((0, 0), |(all, right), &(class, rows)| {
            (all + u64::from(rows), right + u64::from(if class == self.class { rows } else { 0 }))
        })
    }
}

impl Rules {
    /// The terms that any rule tests.
    pub fn terms(&self) -> BTreeSet<u32> {
        self.rules.iter().flat_map(|rule| rule.conditions.iter().map(|asked| asked.term)).collect()
    }

    pub fn words_of(&self, term: u32) -> Vec<String> {
        let found = self.words.binary_search_by_key(&term, |(term, _)| *term).ok();
        let words = found.iter().flat_map(|&at| self.words[at].1.iter());
        words.map(|word| String::from_utf8_lossy(word).into_owned()).collect()
    }

    fn deciding(&self, row: &Row, scratch: &mut Vec<f32>) -> &Rule {
        spread(row, scratch, |weights| {
            let fits = |rule: &&Rule| rule.conditions.iter().all(|asked| asked.holds(weights));
            self.rules.iter().find(fits).expect("the last rule fits every row")
        })
    }

    /// The logarithm of each class's share of the deciding rule's rows.
    pub(super) fn score(&self, row: &Row, scratch: &mut Vec<f32>, scores: &mut Vec<f32>) {
        let rule = self.deciding(row, scratch);
        // The default also takes every new text that the other rules fail to foresee, so its
        // training rows are only half believed.
        let doubt = if rule.conditions.is_empty() { rule.coverage().0 as f32 } else { 0.0 };
        scores.clear();
        scores.extend(self.priors.iter().map(|prior| prior * (GRANTED_ROWS + doubt)));
        for &(class, rows) in rule.rows.iter() {
            scores[usize::from(class)] += rows as f32;
        }
        let own = std::mem::take(&mut scores[usize::from(rule.class)]);
        scores[usize::from(rule.class)] =
            scores.iter().fold(own, |own, other| own.max(LEAST_LEAD * other));
        let total: f32 = scores.iter().sum();
        scores.iter_mut().for_each(|rows| *rows = (*rows / total).ln());
    }

    /// The terms that the deciding rule requires speak equally for its class.
    pub(super) fn contributions(&self, row: &Row, slopes: &[f32]) -> Vec<f32> {
        let rule = self.deciding(row, &mut Vec::new());
        let gain = |&(term, _): &(u32, f32)| {
            let required = rule.conditions.iter().any(|asked| asked.above && asked.term == term);
            if required { slopes[usize::from(rule.class)] } else { 0.0 }
        };
        row.iter().map(gain).collect()
    }

    pub(super) fn is_sound(&self, terms: usize, classes: usize) -> bool {
        let is_sound = |rule: &Rule| {
            let mut named = rule.rows.iter().map(|&(class, _)| class).chain([rule.class]);
            named.all(|class| usize::from(class) < classes)
                && rule.conditions.iter().all(|asked| asked.is_sound(terms))
        };
        self.priors.len() == classes
            && self.priors.iter().all(|prior| (1e-12..=1.0).contains(prior))
            && self.rules.last().is_some_and(|rule| rule.conditions.is_empty())
            && self.rules.iter().all(is_sound)
    }
}
