//! A trained model: how it scores a row, how sure it is, why, and how it is stored.

mod bundle;
mod calibration;
mod evidence;
mod float_bits;
mod list;
mod network;
mod payload;
mod rank;
mod scorer;
mod second;
mod softmax;
mod sparse;
mod sum;

pub use bundle::{BundleError, FORMAT_VERSION, seal};
pub use calibration::Calibration;
pub use evidence::stretches;
pub use list::List;
pub use network::{Activations, Dense, Network};
pub use rank::{best_of, rank};
pub use scorer::Scorer;
pub use second::{Predictors, SecondArea};
pub use softmax::{exp_of_negative, highest, softmax};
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
#[serde(rename_all = "kebab-case")]
pub enum Algorithm {
    Svm,
    Mlp,
    KernelSvm,
    Forest,
    C45rules,
    Cn2,
}

impl Algorithm {
    pub const ALL: [Self; 6] =
        [Self::Svm, Self::Mlp, Self::KernelSvm, Self::Forest, Self::C45rules, Self::Cn2];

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

impl Classes {
    /// The number of the label with this id.
    pub fn label(&self, id: &str) -> Option<usize> {
        self.areas.iter().position(|area| area.id == id)
    }

    /// The id and name of each label, in order.
    pub fn labels(&self) -> impl Iterator<Item = (&str, &str)> {
        self.areas.iter().map(|area| (area.id.as_str(), area.name.as_str()))
    }

    /// The area that a label is, or is in.
    pub fn area_of(&self, label: usize) -> usize {
        label
    }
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
}
