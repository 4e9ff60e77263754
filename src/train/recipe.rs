//! Every setting of a training run, as a TOML file. docs/training.md describes each one.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use clap::ValueEnum;
use serde::{Deserialize, Serialize};

use super::Error;
use crate::corpus;
use crate::features::{Idf, Lengths, TermValue};
use crate::model::Algorithm;
use crate::model::native::Shape;
use crate::text::{Language, Stemming, stop_words};

/// Declares a table of the recipe with each setting's default beside it.
macro_rules! table {
    ($(#[$doc:meta])* $name:ident { $($(#[$about:meta])* $field:ident: $type:ty = $default:expr,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Debug, Serialize, Deserialize)]
        #[serde(default, deny_unknown_fields)]
        pub struct $name { $($(#[$about])* pub $field: $type,)* }

        impl Default for $name {
            fn default() -> Self {
                Self { $($field: $default,)* }
            }
        }
    };
}

table!(Recipe {
    algorithm: Algorithm = Algorithm::Svm,
    seed: u64 = 1,
    text: Text = Text::default(),
    features: Features = Features::default(),
    labels: Labels = Labels::default(),
    rows: Rows = Rows::default(),
    svm: Svm = Svm::default(),
    mlp: Mlp = Mlp::default(),
    #[serde(rename = "kernel-svm")]
    kernel_svm: KernelSvm = KernelSvm::default(),
    forest: Forest = Forest::default(),
    c45rules: C45rules = C45rules::default(),
    cn2: Cn2 = Cn2::default(),
    teacher: Teacher = Teacher::default(),
    size: Size = Size::default(),
    calibration: Calibration = Calibration::default(),
});

table!(Text {
    /// Guessed from the corpus if absent.
    language: Option<Language> = None,
    stemming: Stemming = Stemming::Plural,
    /// Whether to drop the language's built-in stop words.
    stop_words: bool = true,
    stop_word_files: Vec<PathBuf> = Vec::new(),
    /// If absent, true for a corpus of short Portuguese texts.
    find_objeto: Option<bool> = None,
});

// An absent setting is chosen by `Plan::new`, to suit the learner and the corpus.
table!(Features {
    word_ngrams: Option<Lengths> = None,
    char_ngrams: Option<Lengths> = None,
    /// Terms in fewer documents are dropped. If absent, 2, or 1 for a small corpus.
    min_df: Option<u32> = None,
    /// Terms in a larger share of the documents are dropped.
    max_df: f64 = 1.0,
    /// Keeps only this many terms, those in most documents.
    max_features: Option<usize> = None,
    /// Terms that occur fewer times in the whole corpus are dropped.
    min_count: Option<u32> = None,
    /// Terms that occur more times are dropped.
    max_count: Option<u32> = None,
    /// Drops terms whose count is over this many standard deviations below the mean.
    sd_below: Option<f64> = None,
    /// The same above the mean.
    sd_above: Option<f64> = None,
    /// Keeps only this many terms, those that tell most of the class.
    chi_square: Option<usize> = None,
    /// If absent, `position` for short texts and `log` for long ones.
    value: Option<TermValue> = None,
    position_scale: f32 = 3.0,
    /// Whether words that say little of the class move the position on by less than others.
    learn_boilerplate: bool = true,
    /// Words that move it by less get no character n-grams. Higher is faster.
    char_ngrams_from: f32 = 0.1,
    idf: Option<Idf> = None,
    l2: Option<bool> = None,
});

table!(Labels {
    areas: Option<PathBuf> = None,
    /// Whether to learn the areas' groups instead of the areas.
    groups: bool = false,
    keep_top: Option<usize> = None,
    min_class_size: usize = 1,
});

table!(Rows {
    /// Holds a second area bought in the same notice.
    second_column: String = "second".into(),
    /// Rows that share its value are held out together.
    buyer_column: String = "buyer".into(),
    source_column: String = "source".into(),
    /// How much a row counts, by its source. Other rows count 1.
    weights: BTreeMap<String, f64> = BTreeMap::new(),
});

table!(Svm {
    /// The cost of a margin violation. Higher fits the corpus more closely.
    c: f64 = 0.8,
    /// Training stops when the rows' root mean square gradient is smaller.
    tolerance: f64 = 0.02,
    max_epochs: usize = 100,
});

table!(Mlp {
    hidden: Vec<usize> = vec![128],
    epochs: usize = 15,
    /// Multiplies the steps of every layer. They fall to zero over the epochs.
    learning_rate: f64 = 1.0,
    /// The share of a row's terms hidden at each step. If absent, it goes by the kinds of term.
    input_dropout: Option<f64> = None,
    /// The share of hidden units silenced at each step.
    dropout: f64 = 0.2,
    /// Whether each input is divided by its largest value in the corpus.
    scale_inputs: bool = false,
    /// The share of rows set aside for early stopping. 0 turns it off.
    validation: f64 = 0.05,
    /// Training stops after this many epochs without a lower loss on those rows.
    patience: usize = 4,
});

table!(KernelSvm {
    kernel: Shape = Shape::Rbf,
    /// The cost of a margin violation. Higher fits the corpus more closely.
    c: f64 = 10.0,
    /// If absent, one over the number of terms times the variance of their weights.
    gamma: Option<f64> = None,
    /// If absent, 1 for the polynomial kernel and 0 for the sigmoid.
    coef0: Option<f64> = None,
    degree: u8 = 3,
    /// Training stops when no pair of rows is further than this from the optimum.
    tolerance: f64 = 0.001,
    cache_mb: usize = 1000,
});

table!(Forest {
    trees: usize = 100,
    /// How many of a node's terms are tried. If absent, the square root of the vocabulary's size.
    terms: Option<usize> = None,
    /// The least weight of rows on each side of a split.
    min_leaf: f64 = 0.0,
});

table!(C45rules {
    /// Lower prunes the tree and the rules harder.
    confidence: f64 = 0.25,
    /// The least weight of rows on each side of a split.
    min_leaf: f64 = 2.0,
});

table!(Cn2 {
    /// How many rules are narrowed further at each step of the search.
    beam: usize = 5,
    max_conditions: usize = 5,
    /// A condition that chance would match more often than this is passed over.
    significance: f64 = 0.01,
});

table!(Teacher {
    /// MLPs that, with an SVM, label the unlabelled texts for the model to learn from.
    networks: usize = 2,
    hidden: Vec<usize> = vec![256],
    /// How much a row labelled by the teacher counts.
    weight: f64 = 0.5,
});

table!(Size {
    /// The most that the bundle may weigh gzipped, in units of 1,000 bytes.
    max_kb: Option<usize> = None,
    /// Bits for each first-layer weight, from 2 to 16.
    bits: u32 = 8,
});

table!(Calibration {
    folds: usize = 5,
    /// Folds are held out in turn until this many rows have been scored.
    rows: usize = 2000,
    /// The sources whose rows resemble real traffic. Empty means all.
    sources: Vec<String> = Vec::new(),
    /// The accuracy wanted of answers not marked for review.
    review_accuracy: f64 = 0.98,
    /// The largest share of answers to mark, even if that accuracy is missed.
    review_share: f64 = 0.25,
    /// The precision wanted of second areas.
    also_precision: f64 = 0.75,
});

impl Text {
    /// The built-in stop words, if they are wanted, and those of the files.
    pub fn all_stop_words(&self, language: Language) -> Result<BTreeSet<String>, Error> {
        let mut words =
            if self.stop_words { stop_words::built_in(language) } else { BTreeSet::new() };
        for file in &self.stop_word_files {
            words.extend(stop_words::words_of(&corpus::read_text(file)?));
        }
        Ok(words)
    }
}

impl Recipe {
    /// Reads a recipe. The files that it names are taken from its folder.
    pub fn read(path: &Path) -> Result<Self, Error> {
        let mut recipe: Self = toml::from_str(&corpus::read_text(path)?)
            .map_err(|error| Error::Recipe(format!("{}: {error}", path.display())))?;
        let folder = path.parent().unwrap_or(path);
        for file in recipe.files_mut() {
            *file = folder.join(&file);
        }
        Ok(recipe)
    }

    /// The files that it names.
    pub fn files_mut(&mut self) -> impl Iterator<Item = &mut PathBuf> {
        self.labels.areas.iter_mut().chain(&mut self.text.stop_word_files)
    }

    /// The recipe as a bundle records it. Files keep only their names, so that a published bundle
    /// shows nothing of its author's folders.
    pub fn to_record(&self) -> String {
        let mut recipe = self.clone();
        for file in recipe.files_mut() {
            *file = file.file_name().unwrap_or_default().to_string_lossy().into_owned().into();
        }
        let text = toml::to_string(&recipe).expect("a checked recipe is valid TOML");
        // The networks' tables always stay, as the teacher reads them.
        let idle = |table: &str| {
            let learner = table.strip_prefix('[').and_then(|table| table.split(']').next());
            let learner = learner.and_then(|name| Algorithm::from_str(name, false).ok());
            learner.is_some_and(|learner| !learner.is_network() && learner != self.algorithm)
        };
        text.split_inclusive("\n\n").filter(|table| !idle(table)).collect()
    }

    pub fn check(&self) -> Result<(), Error> {
        let Self { features, labels, rows, svm, mlp, teacher, size, calibration, .. } = self;
        let Self { kernel_svm: kernel, forest, c45rules, cn2, .. } = self;
        let positive = |value: f64| value > 0.0 && value < 1e6;
        let share = |value: f64| (0.0..=1.0).contains(&value);
        let part = |value: f64| (0.0..=0.9).contains(&value);
        let layers = |widths: &[usize]| {
            !widths.is_empty() && widths.iter().all(|width| (1..=16_384).contains(width))
        };
        let rules = [
            (i64::try_from(self.seed).is_ok(), "seed must be under 2^63"),
            (
                features.max_df > 0.0 && share(features.max_df),
                "features.max_df must be above 0 and at most 1",
            ),
            (features.max_features != Some(0), "features.max_features must be at least 1"),
            (
                features.max_count.is_none_or(|most| most >= features.min_count.unwrap_or(1)),
                "features.max_count must be at least 1, and at least min_count",
            ),
            (
                features.sd_below.iter().chain(&features.sd_above).all(|k| (0.0..1e6).contains(k)),
                "features.sd_below and sd_above must be 0 or more",
            ),
            (
                features.chi_square.is_none_or(|best| (1..=1_000_000_000).contains(&best)),
                "features.chi_square must be from 1 to a billion",
            ),
            (
                labels.keep_top.is_none_or(|top| (1..=65_535).contains(&top)),
                "labels.keep_top must be from 1 to 65535",
            ),
            (!labels.groups || labels.areas.is_some(), "training on groups needs an areas file"),
            (rows.weights.values().all(|&weight| positive(weight)), "rows.weights must be above 0"),
            (positive(svm.c) && positive(svm.tolerance), "svm.c and svm.tolerance must be above 0"),
            (
                svm.max_epochs > 0 && mlp.epochs > 0,
                "svm.max_epochs and mlp.epochs must be at least 1",
            ),
            (
                layers(&mlp.hidden) && layers(&teacher.hidden),
                "hidden must list widths from 1 to 16384",
            ),
            (positive(mlp.learning_rate), "mlp.learning_rate must be above 0"),
            (
                mlp.input_dropout.is_none_or(part) && part(mlp.dropout),
                "mlp dropouts must be from 0 to 0.9",
            ),
            (part(mlp.validation), "mlp.validation must be from 0 to 0.9"),
            (
                [kernel.c, kernel.tolerance].into_iter().chain(kernel.gamma).all(positive),
                "kernel-svm.c, gamma and tolerance must be above 0 and under a million",
            ),
            (
                kernel.coef0.is_none_or(|coef0| coef0.abs() < 1e6),
                "kernel-svm.coef0 must be within a million of 0",
            ),
            ((1..=10).contains(&kernel.degree), "kernel-svm.degree must be from 1 to 10"),
            ((1..=10_000).contains(&forest.trees), "forest.trees must be from 1 to 10000"),
            (forest.terms != Some(0), "forest.terms must be at least 1"),
            (forest.min_leaf >= 0.0 && c45rules.min_leaf >= 0.0, "min_leaf must be 0 or more"),
            (
                c45rules.confidence > 0.0 && c45rules.confidence <= 0.5,
                "c45rules.confidence must be above 0 and at most 0.5",
            ),
            (
                [cn2.beam, cn2.max_conditions].iter().all(|count| (1..=100).contains(count)),
                "cn2.beam and cn2.max_conditions must be from 1 to 100",
            ),
            (
                cn2.significance > 0.0 && share(cn2.significance),
                "cn2.significance must be above 0 and at most 1",
            ),
            (
                size.max_kb.is_none() || self.algorithm.is_network(),
                "only svm and mlp can be pruned to a size: leave out --max-kb and size.max_kb",
            ),
            (positive(teacher.weight), "teacher.weight must be above 0"),
            ((2..=16).contains(&size.bits), "size.bits must be from 2 to 16"),
            (
                size.max_kb.is_none_or(|kb| (1..=4_000_000).contains(&kb)),
                "size.max_kb must be from 1 to 4000000",
            ),
            (
                calibration.folds >= 2 && calibration.rows > 0,
                "calibration needs at least 2 folds and 1 row",
            ),
            (
                [calibration.review_accuracy, calibration.review_share, calibration.also_precision]
                    .into_iter()
                    .all(share),
                "calibration's accuracy, share and precision must be from 0 to 1",
            ),
        ];
        match rules.iter().find(|(holds, _)| !holds) {
            Some((_, rule)) => Err(Error::Recipe((*rule).into())),
            None => Ok(()),
        }
    }
}
