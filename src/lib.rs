//! Crivo sorts Brazilian procurement notices (*editais*) by business area.
//!
//! ```
//! use crivo::{Classifier, Options};
//!
//! let mut classifier = Classifier::from_bytes(&std::fs::read("models/editais.crivo")?)?;
//! let answer = classifier.classify("Aquisição de pneus para a frota", &Options::default())?;
//! assert_eq!(answer.area, "autopecas");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! With `default-features = false` the crate is only the classifier. Models are made by the `crivo`
//! command.

mod answer;
mod classifier;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
mod edital;
mod features;
#[cfg(feature = "files")]
mod files;
#[cfg(any(feature = "fuzz", all(test, feature = "cli")))]
#[doc(hidden)]
pub mod fuzz;
mod model;
#[cfg(feature = "cli")]
mod study;
mod text;
#[cfg(feature = "cli")]
mod train;
#[doc(hidden)]
pub mod values;
#[cfg(target_arch = "wasm32")]
mod web;

pub use answer::{Classification, Evidence, MAX_TEXT_LENGTH, Objeto, Options, Ranked, TextTooLong};
pub use classifier::Classifier;
pub use model::{Area, BundleError};
