//! The reading of one state, checked against the totals that PNCP states.
//!
//! Pages shift while they are read, as tenders are updated and close. So a pass that falls short of
//! its total is followed by another, which ends as soon as the missing rows have turned up.

use std::collections::{HashSet, VecDeque};

use super::listing::{Listing, Page, Source, WINDOW};
use super::{Failure, Instant, Tender};
use crate::values::State;

/// No state has this many open: a reply that says so has ignored its filters.
const MOST_IN_A_STATE: usize = 100_000;
/// How many times a state is read before its missing rows are given up.
const PASSES: usize = 3;

pub struct Reading {
    pub state: State,
    /// What is left of this pass. The first is being read.
    pub listings: VecDeque<Listing>,
    /// How many have ended.
    pub passes: usize,
    pass: Pass,
    /// Of the tenders of all passes.
    pub ids: HashSet<String>,
    /// The highest that was stated.
    pub total: Option<usize>,
    /// Of the request being tried.
    pub failures: u32,
    pub failure: Option<Failure>,
    pub not_before: Instant,
    /// The query that the request under way was sent with.
    pub asked: Option<&'static str>,
    pub outcome: Option<Outcome>,
}

#[derive(Default)]
struct Pass {
    /// As it began.
    listings: VecDeque<Listing>,
    ids: HashSet<String>,
    /// The highest total of the listing being read, and the sum of those before it.
    total: usize,
    earlier_totals: usize,
    rows: usize,
    /// Whether a listing ran on to the end of the search's window without stating a total.
    is_cut: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Outcome {
    Whole,
    Short,
    Failed,
}

impl Reading {
    pub fn new(state: State) -> Self {
        let mut reading = Self {
            state,
            listings: VecDeque::new(),
            passes: 0,
            pass: Pass::default(),
            ids: HashSet::new(),
            total: None,
            failures: 0,
            failure: None,
            not_before: 0,
            asked: None,
            outcome: None,
        };
        reading.begin_pass([Listing::new(Source::Newest, None)].into());
        reading
    }

    pub fn begin_pass(&mut self, listings: VecDeque<Listing>) {
        self.pass = Pass { listings: listings.clone(), ..Pass::default() };
        (self.listings, self.failures, self.not_before) = (listings, 0, 0);
    }

    pub fn is_searching(&self) -> bool {
        self.pass.listings[0].is_search()
    }

    /// False for a page of some other list than was asked for.
    pub fn is_plausible(&self, page: &Page) -> bool {
        let elsewhere =
            page.tenders.iter().filter(|it| it.state.is_some_and(|it| it != self.state));
        page.total.unwrap_or(self.pass.rows) < MOST_IN_A_STATE
            && (page.rows < 10 || 2 * elsewhere.count() < page.rows)
    }

    /// Takes the page that was asked for, and returns its tenders.
    pub fn add(&mut self, mut page: Page) -> Vec<Tender> {
        (self.failures, self.failure) = (0, None);
        let pass = &mut self.pass;
        for tender in &mut page.tenders {
            tender.state.get_or_insert(self.state);
            self.ids.insert(tender.id.clone());
            pass.ids.insert(tender.id.clone());
        }
        pass.rows += page.rows;
        pass.total = pass.total.max(page.total.unwrap_or(0));
        if page.total.is_some() {
            self.total = self.total.max(Some(pass.earlier_totals + pass.total));
        }
        let listing = &mut self.listings[0];
        if !listing.advance(&page) {
            pass.is_cut |= listing.is_search() && page.total.is_none() && pass.rows >= WINDOW;
            pass.earlier_totals += std::mem::take(&mut pass.total);
            self.listings.pop_front();
        }
        if self.passes > 0 && self.has_all() {
            self.outcome = Some(Outcome::Whole);
        } else if self.listings.is_empty() {
            self.end_pass();
        }
        page.tenders
    }

    fn has_all(&self) -> bool {
        self.total.is_some_and(|total| self.ids.len() >= total)
    }

    fn end_pass(&mut self) {
        let Pass { listings, ids, earlier_totals: stated, is_cut, .. } = &self.pass;
        // A pass by modality cannot vouch for a modality that it does not know of.
        let is_split_search = self.is_searching() && listings.len() > 1;
        // Nor can an empty reply undo a total that an earlier one stated.
        let agrees = ids.len() >= *stated && 2 * ids.len() >= self.total.unwrap_or(0);
        self.passes += 1;
        if self.has_all() || agrees && !is_cut && !is_split_search {
            self.outcome = Some(Outcome::Whole);
        } else if self.passes == PASSES {
            self.outcome = Some(Outcome::Short);
        } else if !self.is_searching() {
            self.begin_pass(listings.clone());
        } else if self.total > Some(WINDOW) && self.passes == 1 {
            self.begin_pass(Listing::by_modality(Source::Newest).collect());
        } else {
            // What was updated meanwhile is now at the top, so that end is tried first.
            let source = if self.passes == 1 && !is_cut { Source::Newest } else { Source::Oldest };
            self.begin_pass([Listing::new(source, None)].into());
        }
    }
}
