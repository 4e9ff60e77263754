//! Until when proposals are taken, and when bidding opens.
//!
//! `spellings` reads a day or a time, `moments` joins the two, `labels` tells what a label
//! announces, and `entries` gives each moment its label. This file chooses among the entries.

mod entries;
mod labels;
mod moments;
mod spellings;

use self::entries::Entry;
use self::labels::Event;
use self::spellings::{day, is_stamp};
use super::ballot::{Ballot, Stated};
use super::tokens::Tokens;
use crate::values::DateTime;

/// About twenty pages. Later dates are of deliveries, and of other tenders' prices.
const HEAD: usize = 12_000;

pub struct Schedule {
    pub deadline: Option<Stated<DateTime>>,
    pub session: Option<Stated<DateTime>>,
}

pub fn find(tokens: &Tokens) -> Schedule {
    let mut entries = entries::find(tokens, tokens.head(HEAD));
    if entries.iter().all(|entry| matches!(entry.event, Event::Other | Event::Unlabelled)) {
        entries = anywhere(tokens);
    }
    drop_strays(&mut entries);
    let is_stated = |event| entries.iter().any(|entry| entry.event == event);
    let elect = |event| elect(&entries, event);
    // The most exact wording decides, unless it gives only the day.
    let kinds = [Event::Bidding, Event::Session, Event::Unsealing];
    let openings: Vec<_> = kinds.into_iter().filter(|&event| is_stated(event)).map(elect).collect();
    let timed = openings.iter().find(|it| it.as_ref().is_none_or(|(when, _)| when.time.is_some()));
    let mut session = timed.or(openings.first()).cloned().flatten();

    let mut deadline = match &session {
        _ if is_stated(Event::ProposalsEnd) => elect(Event::ProposalsEnd),
        Some(session) => closing(&entries, session),
        None if openings.is_empty() => elect(Event::Proposals),
        None => None,
    };
    if let (Some((closes, _)), Some((opens, _))) = (&deadline, &session) {
        let has_times = closes.time.is_some() && opens.time.is_some();
        // One of the two is left over from another edital, or mistyped.
        if !(0..=15).contains(&closes.days_until(*opens)) || has_times && closes > opens {
            (deadline, session) = (None, None);
        } else if day(*closes) == day(*opens) && closes.time.is_none() {
            deadline = session.clone();
        }
    }
    // "Até as 9h do dia 5, quando serão abertos".
    let opens_then = |(_, passage): &Stated<DateTime>| {
        tokens
            .continued(passage.end, "quando|ocasiao|momento|oportunidade ~5 abert*|sessao", 8)
            .is_some()
    };
    session = session.or(deadline.clone().filter(opens_then));
    let start = elect(Event::ProposalsStart);
    let is_possible = |(when, _): &Stated<DateTime>| {
        start.as_ref().is_none_or(|(start, _)| day(*start) <= day(*when))
    };
    Schedule { deadline: deadline.filter(is_possible), session: session.filter(is_possible) }
}

/// What stands pages after the schedule, and is weeks away from it, is about something else.
fn drop_strays(entries: &mut Vec<Entry>) {
    let is_schedule = |entry: &&Entry| {
        entry.when.time.is_some()
            && !matches!(entry.event, Event::Other | Event::Unlabelled | Event::ProposalsStart)
    };
    if let Some((when, weight)) =
        entries.iter().find(is_schedule).map(|entry| (entry.when, entry.weight))
    {
        entries
            .retain(|entry| entry.weight > 0.6 * weight || when.days_until(entry.when).abs() <= 1);
    }
}

/// Where a long table of items comes before the schedule. So far in, only "às 9h do dia 5" counts,
/// and with no label it is the session if the document sets no other time.
fn anywhere(tokens: &Tokens) -> Vec<Entry> {
    let mut entries = entries::find(tokens, 0..tokens.len());
    entries.retain(|entry| {
        let with_lead = entry.passage.start.saturating_sub(1)..entry.passage.end;
        entry.when.time.is_some()
            && tokens.holds(&with_lead, &["as #"])
            && !is_stamp(tokens, &entry.passage)
    });
    let is_alone = entries.windows(2).all(|pair| pair[0].when == pair[1].when);
    for entry in &mut entries {
        entry.weight = 1.0;
        if is_alone && entry.event == Event::Unlabelled && tokens.holds(&entry.passage, &["do dia"])
        {
            entry.event = Event::Session;
        }
    }
    entries
}

/// With no deadline stated, proposals close when they are first opened.
fn closing(entries: &[Entry], session: &Stated<DateTime>) -> Option<Stated<DateTime>> {
    let near = entries.iter().filter(|entry| {
        !matches!(entry.event, Event::Other | Event::ProposalsStart | Event::Bidding)
            && entry.passage.start.abs_diff(session.1.start) < 300
            && entry.when.time.is_some()
            && entry.when < session.0
            && entry.when.days_until(session.0) <= 1
    });
    match near.min_by_key(|entry| entry.when) {
        // It may be the deadline, under a label that was not understood.
        Some(entry) if entry.event == Event::Unlabelled => None,
        Some(entry) if day(entry.when) < day(session.0) && entry.event == Event::Proposals => None,
        Some(entry) => Some((entry.when, entry.passage.clone())),
        None => Some(session.clone()),
    }
}

fn elect(entries: &[Entry], event: Event) -> Option<Stated<DateTime>> {
    let stated = || entries.iter().filter(move |entry| entry.event == event);
    let mut days = Ballot::new();
    stated().for_each(|entry| days.add(day(entry.when), entry.passage.clone(), entry.weight));
    let (chosen, passage) = days.winner(0.1, 1.4)?;
    let mut times = Ballot::new();
    for entry in stated().filter(|entry| day(entry.when) == chosen && entry.when.time.is_some()) {
        times.add(entry.when, entry.passage.clone(), entry.weight);
    }
    if times.is_empty() { Some((chosen, passage)) } else { times.winner(0.0, 1.25) }
}
