//! What came back, and whether it is worth asking again.

use serde::{Deserialize, Serialize};

/// The outcome of one request.
#[derive(Debug, Clone, Copy)]
pub enum Reply<'a> {
    Answered {
        status: u16,
        body: &'a [u8],
    },
    TimedOut,
    /// No connection, a reset, or in a browser any error that came without CORS headers.
    Unreachable,
}

/// Why a request gave nothing. The page words these in Portuguese, by their `code`.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, thiserror::Error)]
#[serde(tag = "code", content = "status", rename_all = "kebab-case")]
pub enum Failure {
    #[error("the connection failed")]
    Unreachable,
    #[error("no reply came in time")]
    TimedOut,
    #[error("the reply was HTTP {0}")]
    Status(u16),
    #[error("the reply was not the list asked for")]
    Unreadable,
}

impl Failure {
    /// The request itself is at fault, so the same one would fail again.
    pub fn is_refusal(self) -> bool {
        matches!(self, Self::Status(400..=499)) && !matches!(self, Self::Status(408 | 422 | 429))
    }
}

impl<'a> Reply<'a> {
    /// The body as a `T`, or None for a 204, by which PNCP says that nothing matched.
    pub(super) fn json<T: Deserialize<'a>>(self) -> Result<Option<T>, Failure> {
        match self {
            Self::Answered { status: 204, .. } => Ok(None),
            Self::Answered { status: 200, body } => {
                let body = body.strip_prefix("\u{feff}".as_bytes()).unwrap_or(body);
                serde_json::from_slice(body).map(Some).map_err(|_| Failure::Unreadable)
            }
            Self::Answered { status, .. } => Err(Failure::Status(status)),
            Self::TimedOut => Err(Failure::TimedOut),
            Self::Unreachable => Err(Failure::Unreachable),
        }
    }
}
