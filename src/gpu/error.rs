//! What can go wrong with a GPU, in words that say what to do about it.

use indicatif::BinaryBytes;

#[derive(Clone, Debug, thiserror::Error)]
pub enum Error {
    #[error(
        "no GPU adapter was found: install a Vulkan, Metal or DirectX 12 driver, or use --device cpu"
    )]
    NoAdapter,
    #[error("no hardware GPU was found")]
    NoHardware,
    #[error("{gpu} cannot be used: {cause}")]
    Unusable { gpu: String, cause: String },
    #[error(
        "{what} would take {} in one buffer, and {gpu} allows {}",
        BinaryBytes(*bytes),
        BinaryBytes(*limit)
    )]
    TooLarge { gpu: String, what: String, bytes: u64, limit: u64 },
    #[error(
        "{gpu} has no memory left for {what} ({}, on top of {}): narrow the layers or lower features.max_features",
        BinaryBytes(*bytes),
        BinaryBytes(*held)
    )]
    OutOfMemory { gpu: String, what: String, bytes: u64, held: u64 },
    #[error("{gpu} was lost during training ({cause}): try again, or use --device cpu")]
    Lost { gpu: String, cause: String },
}

impl From<Error> for crate::train::Error {
    fn from(error: Error) -> Self {
        Self::Backend(error.to_string())
    }
}
