//! Crivo sorts Brazilian procurement notices (*editais*) by business area and line of trade.
//!
//! ```
//! use crivo::{Classifier, Options};
//!
//! let mut classifier = Classifier::from_bytes(&std::fs::read("models/editais.crivo")?)?;
//! let answer = classifier.classify("Aquisição de pneus para a frota", &Options::default())?;
//! assert_eq!(answer.area, "autopecas");
//! assert_eq!(answer.niches[0].niche, "pneus");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! With `default-features = false` the crate is only the classifier. Models are made by the `crivo`
//! command.

// Each wasm module uses a part of the code. The command uses all of it, and its build lints it.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

mod answer;
#[cfg_attr(not(feature = "cli"), path = "baselines/absent.rs")]
mod baselines;
#[cfg(feature = "files")]
mod bulletin;
mod classifier;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
#[cfg(any(test, all(target_arch = "wasm32", not(feature = "files"))))]
mod correction;
mod edital;
#[cfg(feature = "files")]
#[doc(hidden)]
pub mod facts;
mod features;
#[cfg(feature = "files")]
#[doc(hidden)]
pub mod files;
#[cfg(any(feature = "fuzz", all(test, feature = "cli")))]
#[doc(hidden)]
pub mod fuzz;
#[cfg(feature = "cli")]
mod gpu;
mod model;
mod niche_search;
#[cfg(feature = "files")]
mod pncp;
mod profile;
#[cfg(feature = "cli")]
mod study;
mod text;
#[cfg(feature = "train")]
mod train;
mod values;
mod verdict;
#[cfg(target_arch = "wasm32")]
mod web;

pub use answer::{
    Classification, Evidence, Level, MAX_TEXT_LENGTH, Objeto, Options, Ranked, RankedNiche,
    TextTooLong,
};
pub use classifier::Classifier;
pub use model::{Area, BundleError, Niche};
pub use profile::{Match, Notice, Profile, ProfileError, Profiles, Span};
