//! Turns a learner's rules into a list that can be run and read.

use std::collections::{BTreeMap, HashMap};

use rayon::prelude::*;

use super::cases::{Case, Tally};
use crate::baselines::{Baseline, Condition, Rule, Rules};
use crate::features::{Vectorizer, Workspace};
use crate::model::List;
use crate::text::{LONGEST_WORDS, excerpt};

/// How many ways of writing a term are kept.
const WORDS_A_TERM: usize = 4;

#[derive(Clone)]
pub struct Draft {
    pub conditions: Vec<Condition>,
    pub class: u16,
    /// The training rows that it fits. Those that an earlier rule fits may be left out.
    pub rows: Vec<u32>,
}

/// The commonest class among the rows that no rule fits, or else in the whole corpus.
pub fn default_class(drafts: &[Draft], cases: &[Case], classes: usize) -> u16 {
    let mut left = cases.to_vec();
    drafts.iter().flat_map(|draft| &draft.rows).for_each(|&row| left[row as usize].weight = 0.0);
    let left = Tally::of(left, classes);
    if left.total > 0.0 { left } else { Tally::of(cases.iter().copied(), classes) }.majority().0
}

/// Adds the default, counts the rows that each rule decides, and drops the rules that decide none.
pub fn finish(mut drafts: Vec<Draft>, cases: &[Case], classes: usize) -> Baseline {
    let class = default_class(&drafts, cases, classes);
    drafts.push(Draft { conditions: Vec::new(), class, rows: (0..cases.len() as u32).collect() });
    let mut decided = vec![false; cases.len()];
    let rule = |Draft { conditions, class, rows }| {
        let mut counts: BTreeMap<u16, u32> = BTreeMap::new();
        for row in
            rows.into_iter().filter(|&row| !std::mem::replace(&mut decided[row as usize], true))
        {
            *counts.entry(cases[row as usize].class).or_default() += 1;
        }
        let is_used = !counts.is_empty() || conditions.is_empty();
        is_used.then(|| Rule {
            conditions: List(conditions),
            class,
            rows: counts.into_iter().collect(),
        })
    };
    let rules = drafts.into_iter().filter_map(rule).collect();

    // A class may have no row in one fold of a corpus, so each is granted one.
    let mut sizes = vec![1.0; classes];
    cases.iter().for_each(|case| sizes[usize::from(case.class)] += 1.0);
    let priors = sizes.iter().map(|size| size / (cases.len() + classes) as f32).collect();
    Baseline::Rules(Rules { rules, priors, words: List(Vec::new()) })
}

/// The commonest ways that the texts write each term that the rules test, for `Rules::words`.
pub fn words_behind(
    rules: &Rules,
    vectorizer: &Vectorizer,
    texts: &[&str],
) -> List<(u32, List<List<u8>>)> {
    let terms = rules.terms();
    let count = |texts: &[&str]| {
        let (mut counts, mut workspace) =
            (HashMap::<(u32, String), u32>::new(), Workspace::default());
        for text in texts {
            vectorizer.locate(text, &mut workspace, &mut |found| {
                if terms.contains(&found.term.id) {
                    let words: Vec<&str> = found.spans().map(|span| &text[span]).collect();
                    let written = excerpt(&words.join(" "), LONGEST_WORDS).to_lowercase();
                    *counts.entry((found.term.id, written)).or_default() += 1;
                }
            });
        }
        counts
    };
    let share = texts.len().div_ceil(rayon::current_num_threads()).max(1);
    let mut by_term: BTreeMap<u32, BTreeMap<String, u32>> = BTreeMap::new();
    for ((term, word), count) in texts.par_chunks(share).flat_map_iter(count).collect::<Vec<_>>() {
        *by_term.entry(term).or_default().entry(word).or_default() += count;
    }
    let commonest = |(term, words): (u32, BTreeMap<String, u32>)| {
        let mut words: Vec<_> = words.into_iter().collect();
        words.sort_by_key(|(_, count)| std::cmp::Reverse(*count));
        (
            term,
            words.into_iter().take(WORDS_A_TERM).map(|(word, _)| List(word.into_bytes())).collect(),
        )
    };
    by_term.into_iter().map(commonest).collect()
}
