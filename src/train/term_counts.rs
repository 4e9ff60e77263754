//! Counts the documents that hold each term of a corpus.

use rayon::prelude::*;

use crate::features::{Key, KeyMap, Scanner, Settings, Term, Terms, WordLists};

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
pub fn count_terms(
    texts: &[&str],
    settings: &Settings,
    word_lists: &WordLists,
) -> Vec<(String, u32)> {
    let share = texts.len().div_ceil(rayon::current_num_threads()).max(1);
    let counts = texts.par_chunks(share).map(|texts| count(texts, settings, word_lists));
    let merged = counts.reduce_with(|mut all, part| {
        for (key, (term, df)) in part {
            all.entry(key).or_insert((term, 0)).1 += df;
        }
        all
    });
    merged.unwrap_or_default().into_values().collect()
}

fn count(texts: &[&str], settings: &Settings, word_lists: &WordLists) -> KeyMap<(String, u32)> {
    let (mut scanner, mut interner) = (Scanner::default(), Interner::default());
    // For each term, its count and the number of the last text that raised it.
    let mut seen: Vec<(u32, u32)> = Vec::new();
    for (number, text) in (1..).zip(texts) {
        scanner.scan(text, settings, word_lists, &mut interner, |found| {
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::features::{Idf, TermValue, Vectorizer, Vocabulary, Workspace};
    use crate::text::{Language, Stemming};

    const CORPUS: [&str; 3] = ["compra de pneus e pneu novo", "compra de papel", "papel novo"];

    fn settings(value: TermValue, idf: Idf, l2: bool) -> Settings {
        Settings {
            language: Language::Portuguese,
            stemming: Stemming::Plural,
            word_ngrams: [1, 1],
            char_ngrams: [0, 0],
            value,
            position_scale: 6.0,
            idf,
            l2,
            char_ngrams_from: 0.3,
        }
    }

    /// The first text's terms and weights. "de" is a stop word and "compra" is boilerplate.
    fn weigh(settings: Settings) -> Vec<(String, f32)> {
        let word_lists =
            WordLists::new(vec![("de".into(), false)], vec![("compra".into(), 0)], Vec::new());
        let counts = count_terms(&CORPUS, &settings, &word_lists);
        let terms = counts.iter().map(|(term, df)| (term.as_str(), *df)).collect();
        let vectorizer = Vectorizer::new(settings, word_lists, Vocabulary::from_terms(terms, 3));
        let terms: Vec<_> = vectorizer.vocabulary().iter().collect();
        let mut workspace = Workspace::default();
        let row = vectorizer.vectorize(CORPUS[0], &mut workspace).row;
        row.iter().map(|&(id, weight)| (terms[id as usize].0.to_owned(), weight)).collect()
    }

    #[test]
    fn weights_follow_their_formulas() {
        let (ln, root) = (f32::ln, 6f32.sqrt());
        let smooth = ln(4.0 / 3.0) + 1.0;
        let cases = [
            (TermValue::Binary, Idf::None, false, [1.0, 1.0, 1.0]),
            (TermValue::Count, Idf::None, false, [1.0, 2.0, 1.0]),
            (TermValue::Frequency, Idf::None, false, [0.25, 0.5, 0.25]),
            (TermValue::Log, Idf::None, false, [1.0, 1.0 + ln(2.0), 1.0]),
            (TermValue::Position, Idf::None, false, [1.0, 1.0, 0.75]),
            (TermValue::Binary, Idf::Plain, false, [ln(1.5), ln(3.0), ln(1.5)]),
            (TermValue::Binary, Idf::Smooth, false, [smooth, ln(2.0) + 1.0, smooth]),
            (TermValue::Count, Idf::None, true, [1.0 / root, 2.0 / root, 1.0 / root]),
        ];
        for (value, idf, l2, expected) in cases {
            let (terms, weights): (Vec<_>, Vec<_>) =
                weigh(settings(value, idf, l2)).into_iter().unzip();
            assert_eq!(terms, ["compra", "pneu", "novo"]);
            let close = weights.iter().zip(expected).all(|(a, b)| (a - b).abs() < 1e-6);
            assert!(close, "{value:?} {idf:?} {l2}: {weights:?}");
        }
    }

    #[test]
    fn word_ngrams_skip_stop_words() {
        let row =
            weigh(Settings { word_ngrams: [2, 3], ..settings(TermValue::Count, Idf::None, false) });
        let terms: Vec<_> = row.iter().map(|(term, _)| term).collect();
        assert_eq!(
            terms,
            ["compra pneu", "pneu pneu", "compra pneu pneu", "pneu novo", "pneu pneu novo"]
        );
    }

    #[test]
    fn character_grams_are_a_block_of_their_own_without_boilerplate() {
        let row =
            weigh(Settings { char_ngrams: [7, 7], ..settings(TermValue::Binary, Idf::None, true) });
        let grams: Vec<_> = row.iter().filter(|(term, _)| term.starts_with('#')).collect();
        let spelt: Vec<_> = grams.iter().map(|(term, _)| term).collect();
        assert_eq!(spelt, ["#<pneus>", "#<pneu>", "#<novo>"]);
        assert!((grams.iter().map(|(_, weight)| weight * weight).sum::<f32>() - 1.0).abs() < 1e-6);
    }
}
