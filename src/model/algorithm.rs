//! The learners that a bundle can name.

use bincode::{Decode, Encode};
use serde::{Deserialize, Serialize};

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
