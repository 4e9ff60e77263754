//! Weighs the terms of a text.

use std::ops::Range;

use super::key::Key;
use super::memory::{Term, Terms};
use super::scan::{Occurrence, Scanner};
use super::settings::TermValue;
use super::{Lexicon, Settings, Vocabulary};

/// Term ids with their weights, in order of first appearance.
pub type Row = [(u32, f32)];

/// Nearly every term is in fewer documents than this.
const TABULATED: u32 = 1024;
/// A row grows by this many terms at a time.
const ROOM: usize = 128;

#[derive(Clone)]
pub struct Vectorizer {
    pub settings: Settings,
    pub lexicon: Lexicon,
    vocabulary: Vocabulary,
    /// The idf of each document count up to `TABULATED`.
    idf: Vec<f32>,
}

/// The buffers and the word memory of one thread. It serves one vectorizer only.
#[derive(Clone, Default)]
pub struct Workspace {
    scanner: Scanner,
    row: Vec<(u32, f32)>,
    /// A bit for each term in `row`. All zero between texts.
    seen: Vec<u32>,
    /// When repeats count, how often each term was seen. All zero between texts.
    counts: Vec<u32>,
}

impl Workspace {
    /// The last row made.
    pub fn row(&self) -> &Row {
        &self.row
    }

    /// See `Scanner::opening`.
    pub fn opening(&self) -> impl Iterator<Item = (Range<usize>, f32)> {
        self.scanner.opening()
    }
}

/// A text as numbers.
pub struct Vector<'a> {
    pub row: &'a Row,
    /// From 0 to 1, how much the text reads like the corpus.
    pub familiarity: f32,
}

impl Vectorizer {
    pub fn new(settings: Settings, lexicon: Lexicon, vocabulary: Vocabulary) -> Self {
        let idf = (0..TABULATED).map(|df| settings.idf.of(df, vocabulary.documents())).collect();
        Self { settings, lexicon, vocabulary, idf }
    }

    /// The same vectorizer over other terms.
    #[cfg(feature = "cli")]
    pub fn with_terms(&self, terms: Vec<(&str, u32)>) -> Self {
        let vocabulary = Vocabulary::from_terms(terms, self.vocabulary.documents());
        Self::new(self.settings.clone(), self.lexicon.clone(), vocabulary)
    }

    pub fn vocabulary(&self) -> &Vocabulary {
        &self.vocabulary
    }

    pub fn vectorize<'a>(&self, text: &str, workspace: &'a mut Workspace) -> Vector<'a> {
        let Workspace { scanner, row, seen, counts } = workspace;
        let Settings { value, position_scale, .. } = self.settings;
        seen.resize(self.vocabulary.len().div_ceil(32), 0);
        counts.resize(if self.counts_repeats() { self.vocabulary.len() } else { 0 }, 0);
        let (seen, counts, mut length) = (&mut seen[..], &mut counts[..], 0);
        let fading = if value == TermValue::Position { position_scale.recip() } else { 0.0 };
        let tally = scanner.scan(
            text,
            &self.settings,
            &self.lexicon,
            &mut &*self,
            #[inline(always)]
            |found| {
                if row.len() < length + found.terms.len() {
                    row.resize(length + found.terms.len() + ROOM, (0, 0.0));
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
        Vector { row, familiarity: tally.familiarity() }
    }

    /// Whether a term's later occurrences add to its weight.
    pub fn counts_repeats(&self) -> bool {
        !matches!(self.settings.value, TermValue::Binary | TermValue::Position)
    }

    /// Visits every occurrence of a known term, in order.
    pub fn locate(&self, text: &str, workspace: &mut Workspace, visit: &mut dyn FnMut(Occurrence)) {
        workspace.scanner.scan(text, &self.settings, &self.lexicon, &mut &*self, |found| {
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

#[cfg(all(test, feature = "cli"))]
mod tests {
    use super::*;
    use crate::features::{Idf, count_terms};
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
        let lexicon =
            Lexicon::new(vec![("de".into(), false)], vec![("compra".into(), 0)], Vec::new());
        let counts = count_terms(&CORPUS, &settings, &lexicon);
        let terms = counts.iter().map(|(term, df)| (term.as_str(), *df)).collect();
        let vectorizer = Vectorizer::new(settings, lexicon, Vocabulary::from_terms(terms, 3));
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
