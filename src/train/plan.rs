//! A recipe with its open choices settled, which makes a model from any part of a corpus.

use std::collections::{BTreeSet, HashSet};

use super::base::Known;
use super::matrix::Matrix;
use super::mlp::{Backend, Cpu};
use super::progress::Progress;
use super::recipe::Features;
use super::sample::Sample;
use super::training_set::{Targets, TrainingSet, Weights};
use super::{Error, Recipe, calibrate, mlp, niches, prune, stop_words, svm, teacher, vocabulary};
use crate::features::{Idf, Settings, TermValue, Vectorizer};
use crate::model::{Algorithm, Classes, Dense, FORMAT_VERSION, Model, Scorer, SparseLayer};
use crate::text::{Language, words_of};
use crate::{baselines, edital};

/// Texts with a median under this many words name their subject first, as notices do.
const SHORT_TEXT: usize = 120;
/// A corpus with fewer rows cannot spare the terms that it has seen only once.
const SMALL_CORPUS: usize = 100;
/// How many texts are read to settle the open choices.
const SAMPLED_TEXTS: usize = 1_000;
/// Room left in a budget for the numbers that calibration fills in.
const CALIBRATION_BYTES: usize = 200;
/// The same for the odds of labels, and for each label's part in them.
const ODDS_BYTES: [usize; 2] = [1_900, 3];
/// Weights that are still to be pruned keep this many more bits, so that rounding does not decide.
const SPARE_BITS: u32 = 2;
/// The most weights in a network: 4 GB of them.
const MAX_WEIGHTS: usize = 1_000_000_000;

pub struct Plan<'a> {
    pub recipe: Recipe,
    pub classes: Classes,
    /// Where its networks are trained.
    pub backend: &'a dyn Backend,
    /// Whether it learns niches and second areas, where the corpus has them.
    pub learns_labels: bool,
    /// The model that it builds on.
    pub base: Option<Known<'a>>,
    unlabelled: Vec<&'a str>,
    settings: Settings,
    stop_words: BTreeSet<String>,
}

/// What one fit learns from, whatever its vocabulary.
struct Corpus<'a> {
    /// The rows given, and then the lexicon's.
    samples: &'a [Sample<'a>],
    /// Theirs, and then the unlabelled ones.
    texts: &'a [&'a str],
    /// How many rows were given.
    rows: u32,
    areas: Targets,
    labels: Option<Targets>,
}

impl<'a> Plan<'a> {
    pub fn new(
        mut recipe: Recipe,
        classes: Classes,
        samples: &[Sample],
        unlabelled: &'a [String],
    ) -> Result<Self, Error> {
        let sampled_texts = || {
            samples.iter().step_by(samples.len().div_ceil(SAMPLED_TEXTS)).map(|sample| sample.text)
        };
        let mut lengths: Vec<usize> = sampled_texts().map(|text| words_of(text).count()).collect();
        lengths.sort_unstable();
        let Recipe { algorithm, text, features, mlp, .. } = &mut recipe;
        let language =
            *text.language.get_or_insert_with(|| stop_words::guess_language(sampled_texts()));
        let short = lengths[lengths.len() / 2] < SHORT_TEXT;
        let no_documents = lengths[lengths.len() * 99 / 100] < edital::DOCUMENT_WORDS;
        text.find_objeto.get_or_insert(language == Language::Portuguese && short && no_documents);
        features.min_df.get_or_insert(if samples.len() < SMALL_CORPUS { 1 } else { 2 });
        suit_learner(*algorithm, features);
        let settings = Settings {
            language,
            stemming: text.stemming,
            word_ngrams: *features.word_ngrams.get_or_insert([1, 2]),
            char_ngrams: *features.char_ngrams.get_or_insert([5, 5]),
            value: *features.value.get_or_insert(if short {
                TermValue::Position
            } else {
                TermValue::Log
            }),
            position_scale: features.position_scale,
            char_ngrams_from: features.char_ngrams_from,
            idf: *features.idf.get_or_insert(Idf::Smooth),
            l2: *features.l2.get_or_insert(true),
        };
        settings.check().map_err(|rule| Error::Recipe(format!("features.{rule}")))?;
        // Character n-grams say each word several times over, so more terms can be spared.
        mlp.input_dropout.get_or_insert(if settings.char_ngrams == [0, 0] { 0.2 } else { 0.5 });

        let stop_words = text.all_stop_words(language);
        let mut unlabelled: Vec<&str> = unlabelled.iter().map(String::as_str).collect();
        if !unlabelled.is_empty() {
            let labelled: HashSet<&str> = samples.iter().map(|sample| sample.text).collect();
            unlabelled.retain(|text| !labelled.contains(text));
        }
        Ok(Self {
            recipe,
            classes,
            backend: &Cpu,
            learns_labels: false,
            base: None,
            unlabelled,
            settings,
            stop_words,
        })
    }

    pub fn has_unlabelled(&self) -> bool {
        !self.unlabelled.is_empty()
    }

    /// `texts` starts with the samples' texts.
    pub fn vectorizer(&self, samples: &[Sample], texts: &[&str]) -> Result<Vectorizer, Error> {
        vocabulary::fit(samples, texts, &self.settings, &self.stop_words, &self.recipe.features)
    }

    /// A model of these samples, still to be calibrated.
    pub fn fit(&self, samples: &[Sample], progress: &Progress) -> Result<Model, Error> {
        let (Recipe { size, .. }, rows) = (&self.recipe, samples.len() as u32);
        let samples = [samples, &niches::lexicon_samples(&self.recipe, &self.classes)].concat();
        let texts = samples.iter().map(|sample| sample.text).chain(self.unlabelled.iter().copied());
        let texts: Vec<&str> = texts.collect();
        let vectorizer = self.vectorizer(&samples, &texts)?;
        self.check_weights(vectorizer.vocabulary().len())?;

        let matrix = Matrix::vectorize(&vectorizer, &texts);
        let (areas, labels) = self.targets(&samples, &matrix, progress)?;
        let corpus = Corpus { samples: &samples, texts: &texts, rows, areas, labels };
        let Some(max_kb) = size.max_kb else {
            return self.learn(&corpus, vectorizer, matrix, None, size.bits, progress);
        };
        let fine = (size.bits + SPARE_BITS).min(16);
        let model = self.learn(&corpus, vectorizer, matrix, None, fine, progress)?;

        let odds = |_| ODDS_BYTES[0] + ODDS_BYTES[1] * self.classes.label_count();
        let reserved = CALIBRATION_BYTES + model.labels.as_ref().map_or(0, odds);
        let budget = (max_kb * 1000).saturating_sub(reserved);
        let too_small = |smallest: usize| Error::Budget {
            max_kb,
            least_kb: (smallest + reserved).div_ceil(1000),
        };
        let cut = |price| prune::drop_terms(&model, price, size.bits, budget);
        let pruned = cut(prune::lowest_price(budget, cut).map_err(too_small)?);
        let matrix = Matrix::vectorize(&pruned.vectorizer, &texts);
        let refitting = progress.within("after pruning");
        let model = self.learn(
            &corpus,
            pruned.vectorizer.clone(),
            matrix,
            Some(&pruned),
            fine,
            &refitting,
        )?;
        // Refitted weights may compress a little worse, and then a few more must go.
        let trim = |price| prune::drop_weights(&model, price, size.bits);
        Ok(trim(prune::lowest_price(budget, trim).map_err(too_small)?))
    }

    /// What each head is to learn. A teacher labels the rows of the matrix that follow the samples.
    fn targets(
        &self,
        samples: &[Sample],
        matrix: &Matrix,
        progress: &Progress,
    ) -> Result<(Targets, Option<Targets>), Error> {
        let areas = Targets::of(samples, self.classes.areas.len());
        let labels = self.learns_labels.then(|| niches::targets(samples, &self.classes)).flatten();
        if self.unlabelled.is_empty() {
            return Ok((areas, labels));
        }
        let set = |targets| TrainingSet { matrix, targets, pruned: None, seed: self.recipe.seed };
        let teach = |labels| {
            let progress = progress.within("niches");
            teacher::several_labels(
                set(labels),
                &areas.weights,
                &self.recipe,
                self.backend,
                &progress,
            )
        };
        let taught =
            labels.as_ref().filter(|_| !self.classes.niches.is_empty()).map(teach).transpose()?;
        Ok((
            teacher::one_class(set(&areas), &self.recipe, self.backend, progress)?,
            taught.or(labels),
        ))
    }

    /// Trains every head. The weights that `pruned` lacks stay at zero.
    fn learn(
        &self,
        corpus: &Corpus,
        vectorizer: Vectorizer,
        matrix: Matrix,
        pruned: Option<&Model>,
        bits: u32,
        progress: &Progress,
    ) -> Result<Model, Error> {
        let recipe = &self.recipe;
        let unpack =
            |layer: &SparseLayer, dense: &[Dense]| Weights::unpack(layer, 0..layer.terms(), dense);
        let kept = pruned
            .and_then(|model| model.scorer.network())
            .map(|old| unpack(&old.first, &old.dense));
        let set = TrainingSet {
            matrix: &matrix,
            targets: &corpus.areas,
            pruned: kept.as_ref(),
            seed: recipe.seed,
        };
        let pack = |weights: Weights| Scorer::Network(weights.pack(weights.step_for(bits)));
        let stage = progress.stage("learning");
        let mut base = None;
        let scorer = match (recipe.algorithm, &self.base) {
            (_, Some(known)) => {
                let (weights, part) = known.learn(set, corpus.samples, &recipe.svm, &stage)?;
                base = Some(part);
                pack(weights)
            }
            (Algorithm::Svm, _) => pack(svm::train(set, &recipe.svm, &stage)?),
            (Algorithm::Mlp, _) => pack(mlp::train(set, &recipe.mlp, self.backend, &stage)?),
            (other, _) => baselines::train(set, recipe, &vectorizer, corpus.texts, &stage)
                .map(Scorer::Baseline)
                .ok_or(Error::NoBaselines(other.name()))?,
        };
        stage.check()?;
        drop(stage);

        let learn_labels = |targets| {
            let kept =
                pruned.and_then(|model| model.labels.as_ref()).map(|old| unpack(&old.layer, &[]));
            let set = TrainingSet { targets, pruned: kept.as_ref(), ..set };
            niches::head(
                set,
                corpus.samples,
                &self.classes,
                recipe,
                bits,
                &progress.stage("learning niches"),
            )
        };
        Ok(Model {
            format: FORMAT_VERSION,
            algorithm: recipe.algorithm,
            recipe: recipe.to_record(),
            rows: corpus.rows,
            classes: self.classes.clone(),
            finds_objeto: recipe.text.find_objeto == Some(true),
            labels: corpus.labels.as_ref().map(learn_labels).transpose()?,
            vectorizer,
            scorer,
            calibration: calibrate::UNTESTED,
            second: None,
            base,
            least_score: None,
        })
    }

    fn check_weights(&self, terms: usize) -> Result<(), Error> {
        let Recipe { algorithm, mlp, teacher, .. } = &self.recipe;
        let count = |hidden: &[usize]| {
            let widths = [&[terms], hidden, &[self.classes.areas.len()]].concat();
            widths.windows(2).map(|shape| shape[0] * shape[1]).sum::<usize>()
        };
        let own = match algorithm {
            Algorithm::Svm => count(&[]),
            Algorithm::Mlp => count(&mlp.hidden),
            _ => 0,
        };
        let weights =
            if self.unlabelled.is_empty() { own } else { own.max(count(&teacher.hidden)) };
        if weights > MAX_WEIGHTS { Err(Error::TooManyWeights { terms, weights }) } else { Ok(()) }
    }
}

/// Fills in the features that the recipe leaves open, where a learner wants others than a network.
fn suit_learner(algorithm: Algorithm, features: &mut Features) {
    if !algorithm.is_network() {
        // These combine words themselves, and n-grams only slow them.
        features.word_ngrams.get_or_insert([1, 1]);
        features.char_ngrams.get_or_insert([0, 0]);
    }
    if matches!(algorithm, Algorithm::Forest | Algorithm::C45rules | Algorithm::Cn2) {
        // These ask about one term at a time, so its weight should not depend on the text's others.
        features.value.get_or_insert(TermValue::Count);
        features.idf.get_or_insert(Idf::None);
        features.l2.get_or_insert(false);
    }
}
