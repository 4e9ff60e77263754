//! A trained model: how it scores a row, how sure it is, why, and how it is stored.

mod bundle;
mod calibration;
mod evidence;
mod list;
#[cfg(feature = "cli")]
pub mod native;
mod network;
mod payload;
mod rank;
mod scorer;
mod second;
mod softmax;
mod sparse;
mod sum;

pub use bundle::BundleError;
#[cfg(feature = "cli")]
pub use bundle::FORMAT_VERSION;
#[cfg(any(feature = "fuzz", all(test, feature = "cli")))]
pub use bundle::seal;
pub use calibration::Calibration;
pub use evidence::stretches;
pub use list::List;
#[cfg(feature = "cli")]
pub use network::Dense;
pub use network::{Activations, Network};
#[cfg(feature = "cli")]
pub use rank::best_of;
pub use rank::rank;
pub use scorer::Scorer;
pub use second::SecondArea;
#[cfg(feature = "cli")]
pub use second::Signs;
#[cfg(feature = "cli")]
pub use softmax::{highest, softmax};
#[cfg(feature = "cli")]
pub use sparse::SparseLayer;

use bincode::{Decode, Encode};
use serde::{Deserialize, Serialize};

use crate::features::{Vectorizer, Workspace};

/// A class that a model can answer.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Area {
    /// What results call it: the label in the corpus.
    #[serde(rename = "area")]
    pub id: String,
    /// What people call it. The id, unless an areas file gave a name.
    pub name: String,
    /// Its broad category, or empty.
    pub group: String,
    /// The heading under which people browse for it, or empty.
    pub sector: String,
}

/// Bundles store the variant's number: add new ones last.
#[derive(Clone, Copy, Debug, PartialEq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "kebab-case")]
pub enum Algorithm {
    /// One-vs-rest linear support vector machine
    Svm,
    /// Neural network with ReLU hidden layers
    Mlp,
    /// One-vs-rest support vector machine with a kernel (not for the browser)
    KernelSvm,
    /// Random forest (not for the browser)
    Forest,
    /// Readable rules, from a pruned decision tree (not for the browser)
    C45rules,
    /// Readable rules, by beam search (not for the browser)
    Cn2,
}

impl Algorithm {
    /// What the command line and recipes call it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Svm => "svm",
            Self::Mlp => "mlp",
            Self::KernelSvm => "kernel-svm",
            Self::Forest => "forest",
            Self::C45rules => "c45rules",
            Self::Cn2 => "cn2",
        }
    }

    /// Whether it makes a network: the one kind of model that a browser runs, and that can be
    /// pruned or corrected.
    pub fn is_network(self) -> bool {
        matches!(self, Self::Svm | Self::Mlp)
    }
}

/// The classes of a model, and how a corpus's labels map onto them.
#[derive(Clone, Default)]
pub struct Classes {
    pub areas: Vec<Area>,
    /// Labels that were trained as another class: their group, or the class for rare labels.
    pub aliases: Vec<(String, u32)>,
    /// The class that rare labels were folded into.
    pub rest: Option<u32>,
}

/// Everything that a bundle holds.
#[derive(Clone)]
pub struct Model {
    pub algorithm: Algorithm,
    /// The recipe that made it, as TOML, with every setting spelt out.
    pub recipe: String,
    /// How many labelled rows it learnt from.
    pub rows: u32,
    pub classes: Classes,
    /// Whether a whole document is searched for its objeto, or classified entire.
    pub finds_objeto: bool,
    pub vectorizer: Vectorizer,
    pub scorer: Scorer,
    pub calibration: Calibration,
    pub second: Option<SecondArea>,
}

impl Model {
    /// The chance of each class for a text taken as it stands.
    pub fn probabilities(
        &self,
        text: &str,
        workspace: &mut Workspace,
        activations: &mut Activations,
    ) -> Vec<f32> {
        let vector = self.vectorizer.vectorize(text, workspace);
        let mut probabilities = Vec::new();
        self.calibration.probabilities(
            self.scorer.score(vector.row, activations),
            vector.familiarity,
            &mut probabilities,
        );
        probabilities
    }

    /// For a rule model, how many rules it has besides its default, and how many terms they test.
    #[cfg(feature = "cli")]
    pub fn rule_counts(&self) -> Option<(usize, usize)> {
        let Scorer::Native(native::Native::Rules(rules)) = &self.scorer else { return None };
        Some((rules.rules.len() - 1, rules.terms().len()))
    }
}
