//! Every setting of a training run, with its default. docs/training.md describes each one.

mod check;
mod record;

use std::collections::{BTreeMap, BTreeSet};

use bincode::{Decode, Encode};
use serde::{Deserialize, Serialize};

use super::stop_words;
use crate::features::{Idf, Lengths, TermValue};
use crate::model::{Algorithm, Area};
use crate::text::{Language, Stemming};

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
    niches: Niches = Niches::default(),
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
    stop_word_files: Vec<String> = Vec::new(),
    /// The folded words of those files, which the caller reads.
    #[serde(skip)]
    further_stop_words: Vec<String> = Vec::new(),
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
    /// How far "para" moves it on, once a thing has been named: a purpose follows.
    purpose_step: f32 = 0.0,
    /// Whether words that an accent turns into other words are kept apart.
    learn_homographs: bool = false,
    /// Words that move it by less get no character n-grams. Higher is faster.
    char_ngrams_from: f32 = 0.1,
    idf: Option<Idf> = None,
    l2: Option<bool> = None,
});

table!(Labels {
    /// The name of the areas file.
    areas: Option<String> = None,
    /// What that file lists, which the caller reads.
    #[serde(skip)]
    listed_areas: Vec<Area> = Vec::new(),
    /// The name of the file that puts each niche in its area.
    niches: Option<String> = None,
    /// The name of the file with each niche's search words and trade terms.
    lexicon: Option<String> = None,
    /// What those two list, which the caller reads.
    #[serde(skip)]
    listed_niches: Vec<ListedNiche> = Vec::new(),
    /// Whether to learn the areas' groups instead of the areas.
    groups: bool = false,
    keep_top: Option<usize> = None,
    min_class_size: usize = 1,
});

/// A niche as its files give it.
#[derive(Clone, Debug, Default)]
pub struct ListedNiche {
    pub id: String,
    pub name: String,
    pub area: String,
    /// What its suppliers would search for.
    pub search: Vec<String>,
    /// The names of its goods and services.
    pub terms: Vec<String>,
}

table!(Niches {
    /// The cost of a margin violation in the SVM that scores them.
    c: f64 = 1.5,
    /// How much a term of the lexicon counts, as a row of its niche.
    lexicon_weight: f64 = 0.3,
    /// How much of its best niche's score an area gains.
    support: f32 = 0.35,
});

table!(Rows {
    /// Holds the row's niches.
    niches_column: String = "niches".into(),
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

/// Bundles store the variant's number: add new ones last.
#[derive(Clone, Copy, Debug, PartialEq, Encode, Decode, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Shape {
    /// exp(−gamma |x − y|²).
    Rbf,
    /// (gamma x·y + coef0) ^ degree.
    Polynomial,
    /// tanh(gamma x·y + coef0).
    Sigmoid,
}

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
    pub fn all_stop_words(&self, language: Language) -> BTreeSet<String> {
        let built_in = self.stop_words.then(|| stop_words::built_in(language));
        built_in.into_iter().flatten().chain(self.further_stop_words.iter().cloned()).collect()
    }
}

impl Features {
    pub fn selects_terms(&self) -> bool {
        self.min_count.or(self.max_count).is_some()
            || self.sd_below.or(self.sd_above).is_some()
            || self.chi_square.is_some()
    }

    pub fn weigh(&mut self, value: TermValue, idf: Idf, l2: bool) {
        (self.value, self.idf, self.l2) = (Some(value), Some(idf), Some(l2));
    }

    pub fn without_cuts(self) -> Self {
        Self { min_count: None, max_count: None, sd_below: None, sd_above: None, ..self }
    }
}
