//! A recipe with its open choices settled, which makes a model from any part of a corpus.

use std::collections::BTreeSet;

use super::matrix::Matrix;
use super::mlp::{Backend, Cpu};
use super::progress::Progress;
use super::recipe::Features;
use super::sample::Sample;
use super::training_set::{Targets, TrainingSet, Weights};
use super::{Error, Recipe, calibrate, mlp, prune, stop_words, svm, teacher, vocabulary};
use crate::features::{Idf, Settings, TermValue, Vectorizer};
use crate::model::{Algorithm, Classes, Model, Scorer};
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
/// The most weights in a network: 4 GB of them.
const MAX_WEIGHTS: usize = 1_000_000_000;

pub struct Plan<'a> {
    pub recipe: Recipe,
    pub classes: Classes,
    /// Where its networks are trained.
    pub backend: &'a dyn Backend,
    unlabelled: &'a [String],
    settings: Settings,
    stop_words: BTreeSet<String>,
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
        Ok(Self { recipe, classes, backend: &Cpu, unlabelled, settings, stop_words })
    }

    /// `texts` starts with the samples' texts.
    pub fn vectorizer(&self, samples: &[Sample], texts: &[&str]) -> Result<Vectorizer, Error> {
        vocabulary::fit(samples, texts, &self.settings, &self.stop_words, &self.recipe.features)
    }

    /// A model of these samples, still to be calibrated.
    pub fn fit(&self, samples: &[Sample], progress: &Progress) -> Result<Model, Error> {
        let Recipe { size, seed, .. } = &self.recipe;
        let texts: Vec<&str> = samples
            .iter()
            .map(|sample| sample.text)
            .chain(self.unlabelled.iter().map(String::as_str))
            .collect();
        let vectorizer = self.vectorizer(samples, &texts)?;
        self.check_weights(vectorizer.vocabulary().len())?;

        let matrix = Matrix::vectorize(&vectorizer, &texts);
        let mut targets = Targets::of(samples, self.classes.areas.len());
        if !self.unlabelled.is_empty() {
            targets = teacher::label(
                TrainingSet { matrix: &matrix, targets: &targets, pruned: None, seed: *seed },
                &self.recipe,
                self.backend,
                progress,
            )?;
        }
        let set = TrainingSet { matrix: &matrix, targets: &targets, pruned: None, seed: *seed };
        if !self.recipe.algorithm.is_network() {
            let stage = progress.stage("learning");
            let baseline = baselines::train(set, &self.recipe, &vectorizer, &texts, &stage)
                .ok_or(Error::NoBaselines(self.recipe.algorithm.name()))?;
            stage.check()?;
            return Ok(self.assemble(samples, &vectorizer, Scorer::Baseline(baseline)));
        }
        let weights = self.train_network(set, progress, "learning")?;
        let assemble = |vectorizer: &Vectorizer, weights: &Weights| {
            let network = weights.pack(weights.step_for(size.bits));
            self.assemble(samples, vectorizer, Scorer::Network(network))
        };
        let Some(max_kb) = size.max_kb else { return Ok(assemble(&vectorizer, &weights)) };

        let budget = (max_kb * 1000).saturating_sub(CALIBRATION_BYTES);
        let too_small = |smallest: usize| Error::Budget {
            max_kb,
            least_kb: (smallest + CALIBRATION_BYTES).div_ceil(1000),
        };
        let cut = |price| prune::drop_terms(&vectorizer, &weights, price, budget);
        let price = prune::lowest_price(budget, |price| {
            let (vectorizer, weights) = cut(price);
            assemble(&vectorizer, &weights)
        });
        let (vectorizer, pruned) = cut(price.map_err(too_small)?);
        let matrix = Matrix::vectorize(&vectorizer, &texts);
        let set = TrainingSet { matrix: &matrix, pruned: Some(&pruned), ..set };
        let weights = self.train_network(set, progress, "refitting after pruning")?;
        // Refitted weights may compress a little worse, and then a few more must go.
        let trim =
            |price| assemble(&vectorizer, &prune::drop_weights(&vectorizer, &weights, price));
        Ok(trim(prune::lowest_price(budget, trim).map_err(too_small)?))
    }

    fn train_network(
        &self,
        set: TrainingSet,
        progress: &Progress,
        name: &str,
    ) -> Result<Weights, Error> {
        let stage = &progress.stage(name);
        match self.recipe.algorithm {
            Algorithm::Mlp => mlp::train(set, &self.recipe.mlp, self.backend, stage),
            _ => svm::train(set, &self.recipe.svm, stage),
        }
    }

    fn assemble(&self, samples: &[Sample], vectorizer: &Vectorizer, scorer: Scorer) -> Model {
        Model {
            algorithm: self.recipe.algorithm,
            recipe: self.recipe.to_record(),
            rows: samples.len() as u32,
            classes: self.classes.clone(),
            finds_objeto: self.recipe.text.find_objeto == Some(true),
            vectorizer: vectorizer.clone(),
            scorer,
            calibration: calibrate::UNTESTED,
            second: calibrate::unweighted_second_area(samples),
        }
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
