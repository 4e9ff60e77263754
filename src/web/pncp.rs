//! The walks through PNCP, as www/page/tenders/in-worker.ts drives them.

use serde::Serialize;
use serde_wasm_bindgen::from_value;
use wasm_bindgen::prelude::*;

use crate::pncp::{self, Job, MAX_REPLY_BYTES, RETRIES, Reply, TIMEOUT, details};
use crate::values::{DateTime, State};

/// Reads the open tenders of some states.
#[wasm_bindgen]
pub struct Walk(pncp::Walk);

#[wasm_bindgen]
impl Walk {
    /// No states means all.
    #[wasm_bindgen(constructor)]
    pub fn new(states: JsValue, today: JsValue) -> Result<Self, JsValue> {
        let (mut states, today): (Vec<State>, DateTime) = (from_value(states)?, from_value(today)?);
        if states.is_empty() {
            states.extend(State::all());
        }
        Ok(Self(pncp::Walk::new(&states, today, RETRIES)))
    }

    /// What to do now.
    pub fn step(&mut self, now: f64) -> Result<JsValue, JsValue> {
        plain(&self.0.step(now as u64))
    }

    /// The tenders that the reply adds.
    pub fn take(
        &mut self,
        id: usize,
        status: i16,
        body: &[u8],
        now: f64,
    ) -> Result<JsValue, JsValue> {
        plain(&self.0.take(id, reply(status, body), now as u64))
    }

    /// How far it has come.
    pub fn progress(&self) -> Result<JsValue, JsValue> {
        plain(&self.0.progress())
    }

    /// What it has not read.
    pub fn gaps(&self) -> Result<JsValue, JsValue> {
        plain(&self.0.gaps())
    }
}

/// Reads one tender's items and files.
#[wasm_bindgen]
pub struct DetailsJob(details::DetailsJob);

#[wasm_bindgen]
impl DetailsJob {
    /// Nothing if `id` is no control number.
    pub fn of(id: &str) -> Option<Self> {
        details::DetailsJob::new(id).map(Self)
    }

    /// What to do now.
    pub fn step(&mut self, now: f64) -> Result<JsValue, JsValue> {
        plain(&self.0.step(now as u64))
    }

    /// Takes a reply.
    pub fn take(&mut self, id: usize, status: i16, body: &[u8], now: f64) {
        self.0.take(id, reply(status, body), now as u64);
    }

    /// What it has read.
    pub fn details(&self) -> Result<JsValue, JsValue> {
        plain(&self.0.details)
    }
}

/// How long a request may take, in milliseconds.
#[wasm_bindgen(js_name = requestTimeout)]
pub fn request_timeout() -> f64 {
    1000.0 * TIMEOUT as f64
}

/// How much of a reply is worth reading.
#[wasm_bindgen(js_name = maxReplyBytes)]
pub fn max_reply_bytes() -> f64 {
    MAX_REPLY_BYTES as f64
}

/// A status of 0 stands for a failed fetch, and of -1 for a timeout.
fn reply(status: i16, body: &[u8]) -> Reply<'_> {
    match status {
        ..0 => Reply::TimedOut,
        0 => Reply::Unreachable,
        _ => Reply::Answered { status: status as u16, body },
    }
}

/// Through JSON, which for 500 tenders is quicker than setting each field from wasm.
fn plain(value: &impl Serialize) -> Result<JsValue, JsValue> {
    js_sys::JSON::parse(&serde_json::to_string(value).map_err(JsError::from)?)
}
