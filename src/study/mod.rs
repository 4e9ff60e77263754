//! Measures how good a model, a recipe or a corpus's labels are.

mod answers;
mod audit;
mod evaluation;
pub mod grid;
mod metrics;
mod niche_audit;
mod niches;
mod noise;
pub mod report;
mod split;
mod strongest;
pub mod terms;
mod trial;

pub use answers::{Answer, Answers};
pub use audit::{Audit, audit};
pub use evaluation::{Evaluation, evaluate};
pub use metrics::{Report, percent};
pub use niche_audit::{NicheDoubt, audit_niches};
pub use noise::Verdict;
pub use split::Split;
pub use strongest::strongest_terms;
pub use trial::{Measures, Trial, trial};

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Train(#[from] crate::train::Error),
    #[error("the corpus has too few {units} to be split into {parts} parts")]
    TooFew { units: &'static str, parts: usize },
    #[error("bad grid: {0}")]
    Grid(String),
}
