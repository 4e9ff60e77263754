//! Finds the words that an accent turns into other words: "maca" and "maçã", "forro" and "forró".

use std::collections::{BTreeMap, BTreeSet, HashMap};

use super::Sample;
use crate::features::Settings;
use crate::text::{Words, stem};

/// Each spelling must stand in this many texts.
const LEAST_TEXTS: u32 = 5;
/// The most that the classes of the two spellings may overlap, from 0 to 1.
const MOST_OVERLAP: f32 = 0.2;
/// The share of each spelling's texts that its commonest class must have, or it tells of no trade.
const LEAST_FOCUS: f32 = 0.4;

#[derive(Default)]
struct Uses {
    /// Without an accent and with one, the texts of each class.
    classes: [BTreeMap<usize, u32>; 2],
    forms: BTreeSet<String>,
}

/// Their folded forms, sorted.
pub fn learn(samples: &[Sample], settings: &Settings) -> Vec<String> {
    let (mut stems, mut word): (HashMap<String, Uses>, _) = Default::default();
    // Where a text has no accent at all, its writer may have left every one out.
    for sample in samples.iter().filter(|sample| !sample.text.is_ascii()) {
        let mut words = Words::new(sample.text);
        while let Some(span) = words.next_into(&mut word) {
            let accented = usize::from(!sample.text[span.clone()].is_ascii());
            // Capitals, too, often go without their accents.
            if accented == 0 && !sample.text[span].ends_with(char::is_lowercase) {
                continue;
            }
            let uses = stems.entry(stem(&word, settings.language, settings.stemming)).or_default();
            *uses.classes[accented].entry(sample.class).or_default() += 1;
            if !uses.forms.contains(&word) {
                uses.forms.insert(word.clone());
            }
        }
    }
    let homographs = stems.into_values().filter(|uses| differ(&uses.classes));
    let forms: BTreeSet<String> =
        homographs.flat_map(|uses| uses.forms).filter(|form| form.len() > 2).collect();
    forms.into_iter().collect()
}

fn differ(classes: &[BTreeMap<usize, u32>; 2]) -> bool {
    let totals = classes.each_ref().map(|counts| counts.values().sum::<u32>());
    let share = |spelling: usize, class: &usize| {
        classes[spelling].get(class).map_or(0.0, |&count| count as f32 / totals[spelling] as f32)
    };
    let is_focused = |spelling: usize| {
        classes[spelling].keys().any(|class| share(spelling, class) >= LEAST_FOCUS)
    };
    let overlap: f32 = classes[0].keys().map(|class| share(0, class).min(share(1, class))).sum();
    totals.iter().all(|&total| total >= LEAST_TEXTS)
        && overlap <= MOST_OVERLAP
        && (0..2).all(is_focused)
}
