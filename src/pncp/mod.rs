//! Which request to PNCP comes next, and what is in its reply?
//!
//! Nothing here does I/O or reads a clock. A [`Job`] hands out requests and takes their replies, so
//! the command and the page share its paging, pacing, retries and fallback.

#[cfg(any(test, feature = "fuzz", target_arch = "wasm32"))]
pub mod details;
mod listing;
mod reading;
mod record;
mod reply;
mod tender;
#[cfg(test)]
mod tests;
mod walk;

pub use reply::{Failure, Reply};
use serde::Serialize;
pub use tender::{Status, Tender};
pub use walk::Walk;

/// Where requests go by default, and where links always lead.
pub const ORIGIN: &str = "https://pncp.gov.br";
/// How long a request may take, in seconds. A healthy page takes 3 to 5, and a sick one minutes.
pub const TIMEOUT: u64 = 30;
/// How often a failed request is made again.
pub const RETRIES: u32 = 4;
/// Ten times the largest page that is asked for.
pub const MAX_REPLY_BYTES: u64 = 20_000_000;

/// Milliseconds since any fixed moment.
pub type Instant = u64;

/// What the caller should do now.
#[derive(Debug, PartialEq, Serialize)]
#[serde(tag = "step", rename_all = "lowercase")]
pub enum Step {
    /// Start this GET, and ask for the next step at once.
    Ask {
        id: usize,
        path: String,
    },
    /// Wait for a reply, or for at most these milliseconds.
    Wait {
        millis: Option<u64>,
    },
    Done,
}

/// A series of requests, some of which may be under way together.
pub trait Job {
    /// What one reply adds.
    type Found;

    fn step(&mut self, now: Instant) -> Step;

    /// Takes the reply to the request that was handed out with this `id`.
    fn take(&mut self, id: usize, reply: Reply, now: Instant) -> Self::Found;
}

/// How long to wait after this many failures in a row: 1 s, 2 s, 4 s, and so on up to a minute.
fn back_off(failures: u32) -> u64 {
    (500 << failures.min(7)).min(60_000)
}
