//! Is this notice for this supplier?

pub(crate) mod index;
pub(crate) mod nearest;
mod phrases;
#[cfg(test)]
mod tests;
pub(crate) mod words;

pub use index::Profiles;
use serde::{Deserialize, Serialize};

use crate::Level;

/// What one supplier wants to see. A notice matches by any of `areas`, `niches` and `words`,
/// unless `without`, `states` or the value rules it out.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Profile {
    /// What matches call it.
    pub name: String,
    /// Ids of areas.
    pub areas: Vec<String>,
    /// Ids of niches.
    pub niches: Vec<String>,
    /// Whole words and phrases of the objeto, whatever their case, accents and plurals.
    pub words: Vec<String>,
    /// Words and phrases that rule a notice out.
    pub without: Vec<String>,
    /// Such as `RS`. None means all.
    pub states: Vec<String>,
    /// In reais.
    pub min_value: Option<f64>,
    /// In reais.
    pub max_value: Option<f64>,
}

/// A text with what else is known of it. What is unknown rules no profile out.
#[derive(Clone, Copy, Debug, Default)]
pub struct Notice<'a> {
    /// An objeto, or a whole edital.
    pub text: &'a str,
    /// The buyer's state, such as `RS`.
    pub state: Option<&'a str>,
    /// The estimated total in reais. Zero, which portals give for a confidential one, is unknown.
    pub value: Option<f64>,
    /// Ids of the areas or niches that it is known to buy, as from a person's correction. Profiles
    /// then go by these, and not by the model's guess.
    pub labels: &'a [&'a str],
}

/// A profile that a notice is for.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Match {
    /// The profile's name.
    pub profile: String,
    /// `Maybe` is a general purchase in the profile's area, or a doubtful one.
    pub level: Level,
    /// Where each of the profile's own words first is in the text, if evidence was asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub words: Option<Vec<Span>>,
}

/// A stretch of the caller's text, in UTF-16 units.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Span {
    /// Where it starts.
    pub start: usize,
    /// Where it ends.
    pub end: usize,
}

/// What is wrong with a profile.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum ProfileError {
    /// An id that the model lacks.
    #[error(
        "profile \"{profile}\": the model has no area or niche \"{given}\"; the nearest is \"{nearest}\""
    )]
    UnknownLabel {
        /// The profile's name.
        profile: String,
        /// The id as it was given.
        given: String,
        /// The model's id that is most like it.
        nearest: String,
    },
    /// Not one of Brazil's 27.
    #[error("profile \"{profile}\": \"{given}\" is not a state")]
    UnknownState {
        /// The profile's name.
        profile: String,
        /// The state as it was given.
        given: String,
    },
    /// An entry of `words` or `without` with no letter or digit, which no text could hold.
    #[error("profile \"{profile}\": \"{given}\" has no word to look for")]
    NoWord {
        /// The profile's name.
        profile: String,
        /// The entry as it was given.
        given: String,
    },
    /// No value could pass.
    #[error("profile \"{profile}\": min_value is over max_value")]
    EmptyRange {
        /// The profile's name.
        profile: String,
    },
}
