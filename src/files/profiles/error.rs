//! Why a profiles file was refused.

use std::fmt;

use serde::Serialize;

/// A fault, with the entry that has it.
#[derive(Debug, PartialEq, Serialize, thiserror::Error)]
pub struct Error {
    /// Which profile, from 1.
    pub entry: Option<usize>,
    /// Its name.
    pub profile: Option<String>,
    #[serde(flatten)]
    pub fault: Box<Fault>,
}

/// The page words these in Portuguese, by their `code`.
#[derive(Debug, PartialEq, Serialize, thiserror::Error)]
#[serde(tag = "code")]
pub enum Fault {
    #[serde(rename = "profiles-syntax")]
    #[error("line {line} is not valid JSON: {cause}")]
    Syntax { line: usize, cause: String },
    #[serde(rename = "profiles-shape")]
    #[error(r#"there is no profile in it; write {{"version": 2, "profiles": [{{"name": "…", "niches": ["…"]}}]}}"#)]
    Shape,
    #[serde(rename = "profiles-too-large")]
    #[error("it is larger than the limit of 20 MB")]
    TooLarge,
    #[serde(rename = "profiles-newer")]
    #[error("it is of version {given}, and this Crivo reads up to version 2")]
    Newer { given: String },
    #[serde(rename = "profiles-name")]
    #[error(r#"it has no "name""#)]
    NoName,
    #[serde(rename = "profiles-repeated")]
    #[error("an earlier profile has the same name")]
    RepeatedName,
    #[serde(rename = "profiles-field")]
    #[error("there is no field {given:?}; did you mean {nearest:?}?")]
    Field { given: String, nearest: &'static str },
    #[serde(rename = "profiles-type")]
    #[error("{field:?} must be {wanted}, but is {given}")]
    Type { field: &'static str, wanted: &'static str, given: String },
    #[serde(rename = "profiles-label")]
    #[error("the model has no area or niche {given:?}; the nearest is {nearest:?}")]
    Label { field: &'static str, given: String, nearest: String },
    #[serde(rename = "profiles-state")]
    #[error("{given:?} is not a state; the nearest is {nearest:?}")]
    State { given: String, nearest: String },
    #[serde(rename = "profiles-word")]
    #[error("{given:?} in {field:?} has no word to look for")]
    Word { field: &'static str, given: String },
    #[serde(rename = "profiles-amount")]
    #[error(r#"{field:?} is {given}; write an amount in reais as 500000 or as "R$ 500.000,00""#)]
    Amount { field: &'static str, given: String },
    #[serde(rename = "profiles-range")]
    #[error(r#""min_value" is over "max_value""#)]
    Range,
}

impl From<Fault> for Error {
    fn from(fault: Fault) -> Self {
        Self { entry: None, profile: None, fault: Box::new(fault) }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match (self.entry, &self.profile) {
            (Some(entry), Some(name)) => write!(out, "profile {entry}, {name:?}: ")?,
            (Some(entry), None) => write!(out, "profile {entry}: ")?,
            _ => {}
        }
        self.fault.fmt(out)
    }
}
