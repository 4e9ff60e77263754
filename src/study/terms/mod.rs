//! Studies the terms of a corpus or of a count matrix, and chooses among them.

mod charts;
mod corpus;
mod frequency;
pub mod listed;
mod reduce;
mod reduce_report;
mod report;
mod statistics;
mod sweep;

pub use corpus::CorpusTerms;
pub use reduce::{Reduction, Rule, Thresholds};
pub use statistics::Statistics;
pub use sweep::Sweep;
