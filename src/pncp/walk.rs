//! Reads every open tender of some states, and knows what it could not read.
//!
//! Each state is read from the search or, once that has failed, from the consultation.

use std::collections::{HashSet, VecDeque};
use std::fmt;

use serde::Serialize;

use super::listing::{Listing, Page, Source};
use super::reading::{Outcome, Reading};
use super::{Failure, Instant, Job, Reply, Step, Tender, back_off};
use crate::values::{DateTime, State};

/// How many requests may be under way together.
const AT_ONCE: usize = 4;
/// The consultation lets 20 calls a minute pass, in bursts of 10.
const BURST: usize = 10;
const BURST_MILLIS: u64 = 31_000;
/// It blocks whoever calls more often for some 25 s.
const BLOCK_MILLIS: u64 = 30_000;
/// Credenciamentos stay open for years.
const YEARS_AHEAD: u16 = 10;

pub struct Walk {
    readings: Vec<Reading>,
    retries: u32,
    last_year: u16,
    /// What is sent for `q`. Some have had an empty one refused.
    query: &'static str,
    /// Whether the consultation has refused a request without a modality.
    needs_modality: bool,
    /// When the latest calls to the consultation were made, and until when it blocks us.
    calls: VecDeque<Instant>,
    blocked_until: Instant,
    /// Of the search and of the consultation: how many states have given it up since it last answered.
    given_up: [usize; 2],
    /// Every tender handed out, since one may be listed under two states.
    handed_out: HashSet<String>,
}

/// A state whose tenders were not all read.
#[derive(Debug, PartialEq, Serialize)]
pub struct Gap {
    pub state: State,
    pub read: usize,
    /// None if PNCP never said.
    pub total: Option<usize>,
    /// None if every request was answered, and the pages still lacked rows.
    pub failure: Option<Failure>,
}

#[derive(Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Progress {
    pub read: usize,
    /// Of the states that have stated theirs.
    pub total: usize,
    /// The states that are read whole.
    pub whole: Vec<State>,
    /// Whether the slow service is in use.
    pub is_slow: bool,
    /// Why a request is being tried again.
    pub failure: Option<Failure>,
}

impl Walk {
    pub fn new(states: &[State], today: DateTime, retries: u32) -> Self {
        let mut states = states.to_vec();
        states.sort();
        states.dedup();
        Self {
            readings: states.into_iter().map(Reading::new).collect(),
            retries,
            last_year: today.year + YEARS_AHEAD,
            query: "",
            needs_modality: false,
            calls: VecDeque::new(),
            blocked_until: 0,
            given_up: [0; 2],
            handed_out: HashSet::new(),
        }
    }

    pub fn progress(&self) -> Progress {
        let under_way = || self.readings.iter().filter(|reading| reading.outcome.is_none());
        let whole = self.readings.iter().filter(|it| it.outcome == Some(Outcome::Whole));
        Progress {
            read: self.handed_out.len(),
            total: self.readings.iter().map(|it| it.total.unwrap_or(0).max(it.ids.len())).sum(),
            whole: whole.map(|reading| reading.state).collect(),
            is_slow: under_way().any(|reading| !reading.is_searching()),
            failure: under_way().find_map(|reading| reading.failure),
        }
    }

    /// Empty once the result is whole.
    pub fn gaps(&self) -> Vec<Gap> {
        let unfinished = self.readings.iter().filter(|it| it.outcome != Some(Outcome::Whole));
        let gap = |reading: &Reading| Gap {
            state: reading.state,
            read: reading.ids.len(),
            total: reading.total.filter(|&total| total > reading.ids.len()),
            failure: reading.failure,
        };
        unfinished.map(gap).collect()
    }

    /// When the consultation may next be called.
    fn next_call(&self) -> Instant {
        let burst_ends = (self.calls.len() == BURST).then(|| self.calls[0] + BURST_MILLIS);
        burst_ends.unwrap_or(0).max(self.blocked_until)
    }

    fn consultation(&self) -> VecDeque<Listing> {
        if self.needs_modality {
            Listing::by_modality(Source::Consultation).collect()
        } else {
            [Listing::new(Source::Consultation, None)].into()
        }
    }

    fn fail(&mut self, id: usize, failure: Failure, query: &str, now: Instant) {
        let is_search = self.readings[id].is_searching();
        // While the search is down, each further state gives it one try, in case it is back.
        let retries = if is_search && self.is_down(true) { 0 } else { self.retries };
        let reading = &mut self.readings[id];
        let listing = &mut reading.listings[0];
        reading.failure = Some(failure);
        if is_search && failure == Failure::Status(400) && query.is_empty() {
            self.query = "%20";
            return;
        }
        if !is_search && listing.modality.is_none() && matches!(failure, Failure::Status(400 | 422))
        {
            self.needs_modality = true;
            let listings = self.consultation();
            return self.readings[id].begin_pass(listings);
        }
        reading.failures += 1;
        if failure.is_refusal() || reading.failures > retries {
            return self.give_up(id, failure);
        }
        if reading.failures > 1 {
            listing.shrink_pages();
        }
        // A browser cannot see a 429, so the consultation's waits add up to more than its block.
        reading.not_before = now + back_off(reading.failures + u32::from(!is_search));
        if !is_search && failure == Failure::Status(429) {
            self.blocked_until = now + BLOCK_MILLIS;
        }
    }

    /// A service that several states have given up in a row is down.
    fn is_down(&self, is_search: bool) -> bool {
        self.given_up[usize::from(!is_search)] >= AT_ONCE
    }

    /// Takes a state from the search to the consultation, or from that to failure.
    fn give_up(&mut self, id: usize, failure: Failure) {
        let listings = self.consultation();
        let reading = &mut self.readings[id];
        let is_search = reading.is_searching();
        self.given_up[usize::from(!is_search)] += 1;
        reading.failure = Some(failure);
        if is_search {
            reading.passes = 0;
            return reading.begin_pass(listings);
        }
        reading.outcome = Some(Outcome::Failed);
        if self.is_down(true) && self.is_down(false) {
            for reading in self.readings.iter_mut().filter(|it| it.outcome.is_none()) {
                (reading.asked, reading.failure) = (None, Some(failure));
                reading.outcome = Some(Outcome::Failed);
            }
        }
    }
}

impl Job for Walk {
    /// The tenders that no earlier reply had, closed and revoked ones too.
    type Found = Vec<Tender>;

    fn step(&mut self, now: Instant) -> Step {
        let next_call = self.next_call();
        let unfinished =
            self.readings.iter_mut().enumerate().filter(|(_, it)| it.outcome.is_none());
        let (mut is_done, mut soonest) = (true, None::<Instant>);
        for (id, reading) in unfinished.take(AT_ONCE) {
            is_done = false;
            if reading.asked.is_some() {
                continue;
            }
            let ready = reading.not_before.max(if reading.is_searching() { 0 } else { next_call });
            if ready > now {
                soonest = Some(soonest.map_or(ready, |soonest| soonest.min(ready)));
                continue;
            }
            if !reading.is_searching() {
                self.calls.push_back(now);
                self.calls.drain(..self.calls.len().saturating_sub(BURST));
            }
            reading.asked = Some(self.query);
            let path = reading.listings[0].path(reading.state, self.query, self.last_year);
            return Step::Ask { id, path };
        }
        if is_done { Step::Done } else { Step::Wait { millis: soonest.map(|at| at - now) } }
    }

    fn take(&mut self, id: usize, reply: Reply, now: Instant) -> Vec<Tender> {
        let Some(query) = self.readings.get_mut(id).and_then(|reading| reading.asked.take()) else {
            return Vec::new();
        };
        let reading = &mut self.readings[id];
        match Page::read(reply) {
            Ok(page) if reading.is_plausible(&page) => {
                self.given_up[usize::from(!reading.is_searching())] = 0;
                let mut tenders = reading.add(page);
                tenders.retain(|tender| self.handed_out.insert(tender.id.clone()));
                return tenders;
            }
            Ok(_) => self.give_up(id, Failure::Unreadable),
            Err(failure) => self.fail(id, failure, query, now),
        }
        Vec::new()
    }
}

impl fmt::Display for Gap {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Self { state, read, .. } = self;
        match self.total {
            Some(total) => write!(out, "{state}: {} of {total} tenders are missing", total - read)?,
            None if *read == 0 => write!(out, "{state}: all tenders are missing")?,
            None => write!(out, "{state}: {read} tenders were read, and more may be missing")?,
        }
        match self.failure {
            Some(failure) => write!(out, ", because {failure}"),
            None => write!(out, ", because PNCP's pages did not hold them"),
        }
    }
}
