//! Tells the caller how a run is going, and lets it cancel the run.

use std::ops::ControlFlow;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};

use super::Error;

#[derive(Clone, Copy, Debug)]
pub enum Event<'a> {
    /// A stage, such as "Fold 2: learning", has done so much of its work.
    Advanced {
        stage: &'a str,
        done: u64,
        total: u64,
    },
    /// The stage is over.
    Finished,
    /// Something that the user should know.
    Note(&'a str),
    /// An MLP starts a pass over its rows. Training has no clock, so the caller times it.
    EpochStarted,
    EpochEnded,
}

/// Called from any thread. `Break` cancels the run, which then ends with `Error::Cancelled`.
pub type Callback<'a> = &'a (dyn Fn(Event) -> ControlFlow<()> + Sync);

/// The callback, and the name of the pass that it is told of: a held-out fold, or the final model.
pub struct Progress<'a> {
    callback: Callback<'a>,
    pass: String,
}

impl<'a> Progress<'a> {
    pub const fn new(callback: Callback<'a>) -> Self {
        Self { callback, pass: String::new() }
    }

    #[cfg(test)]
    pub const SILENT: Self = Self::new(&|_| ControlFlow::Continue(()));

    /// The same for a part of this pass.
    pub fn within(&self, part: &str) -> Self {
        let pass =
            if self.pass.is_empty() { part.into() } else { format!("{}, {part}", self.pass) };
        Self { callback: self.callback, pass }
    }

    pub fn stage(&self, name: &str) -> Stage<'a> {
        Stage {
            callback: self.callback,
            name: format!("{}: {name}", self.pass),
            done: AtomicU64::new(0),
            total: AtomicU64::new(1),
            cancelled: AtomicBool::new(false),
        }
    }
}

/// One learner's work, counted in units of its own choice.
pub struct Stage<'a> {
    callback: Callback<'a>,
    name: String,
    done: AtomicU64,
    total: AtomicU64,
    cancelled: AtomicBool,
}

impl Stage<'_> {
    pub fn start(&self, total: u64) {
        self.total.store(total, Relaxed);
        self.reach(0);
    }

    pub fn advance(&self, units: u64) {
        self.report(self.done.fetch_add(units, Relaxed) + units);
    }

    pub fn reach(&self, done: u64) {
        self.done.store(done, Relaxed);
        self.report(done);
    }

    pub fn note(&self, text: &str) {
        self.tell(Event::Note(text));
    }

    pub fn tell(&self, event: Event) {
        self.cancelled.fetch_or((self.callback)(event).is_break(), Relaxed);
    }

    /// Fails once the callback has asked to cancel.
    pub fn check(&self) -> Result<(), Error> {
        if self.cancelled.load(Relaxed) { Err(Error::Cancelled) } else { Ok(()) }
    }

    fn report(&self, done: u64) {
        self.tell(Event::Advanced { stage: &self.name, done, total: self.total.load(Relaxed) });
    }
}

impl Drop for Stage<'_> {
    fn drop(&mut self) {
        self.tell(Event::Finished);
    }
}
