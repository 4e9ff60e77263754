//! `crivo tenders`: today's open tenders, sieved for each client.

mod destination;
mod fetch;
mod output;
mod seen;
mod sieve;

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail};
use jiff::Timestamp;
use jiff::tz::{Offset, offset};

use self::destination::Destination;
use self::output::{Format, Output};
use self::seen::Seen;
use super::model::ModelArg;
use super::pncp_address::PncpArg;
use super::profiles;
use super::save::check_writable;
use super::terminal::note;
use crate::Profile;
use crate::bulletin::Edition;
use crate::pncp::{RETRIES, TIMEOUT, Walk};
use crate::values::{DateTime, State};

/// Brazil has had no daylight saving time since 2019.
const BRASILIA: Offset = offset(-3);

/// Fetch the open tenders from PNCP, and keep those for each client
///
/// If some cannot be fetched, it says which and exits 1. An existing --out and --seen are then left
/// as they were.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  crivo tenders --state RS,SC --out open.xlsx
  crivo tenders --profiles clients.json --seen seen.json --format html --out today/")]
pub struct Args {
    /// Only these states; may be repeated [default: those that the profiles want, else all]
    #[arg(long, alias = "states", value_name = "UF,UF")]
    state: Vec<String>,
    /// Keep only the tenders that match a profile of this file, as the page exports it
    #[arg(long, value_name = "FILE")]
    profiles: Option<PathBuf>,
    /// Keep only what is new or changed since the runs that this file remembers, and update it
    #[arg(long, value_name = "FILE")]
    seen: Option<PathBuf>,
    /// How to write the tenders [default: by the extension of --out, html in a folder, else table]
    #[arg(long, value_enum)]
    format: Option<Format>,
    /// Write to this file instead of standard output; a folder gets a file for each profile
    #[arg(short, long, value_name = "PATH")]
    out: Option<PathBuf>,
    /// How long one request may take
    #[arg(long, value_name = "SECONDS", default_value_t = TIMEOUT, value_parser = clap::value_parser!(u64).range(1..=3600))]
    timeout: u64,
    /// How often a failed request is made again, ever later
    #[arg(long, value_name = "N", default_value_t = RETRIES)]
    retries: u32,
    #[command(flatten)]
    pncp: PncpArg,
    #[command(flatten)]
    model: ModelArg,
}

pub fn run(args: Args) -> Result<()> {
    let classifier = args.model.classifier()?;
    let loaded = args.profiles.as_deref().map(|path| profiles::load(path, &classifier));
    let (profiles, ready) = loaded.transpose()?.unzip();
    let profiles = profiles.unwrap_or_default();
    let states = states(&args.state, &profiles)?;
    let destination = Destination::new(args.out.as_deref(), args.format, &profiles)?;
    args.seen.as_deref().map(check_writable).transpose()?;
    let mut seen = args.seen.as_deref().map(Seen::read).transpose()?;

    let mut walk = Walk::new(&states, now()?, args.retries);
    let mut tenders =
        fetch::fetch(&mut walk, &args.pncp.address.url, Duration::from_secs(args.timeout))?;
    let gaps = walk.gaps();
    gaps.iter().for_each(|gap| note(&gap.to_string()));
    if tenders.is_empty() && !gaps.is_empty() {
        bail!("no tender could be fetched from {}, so nothing was written", args.pncp.address.url);
    }

    let now = now()?;
    let open = tenders.iter().filter(|tender| tender.is_open(now)).count();
    // That a tender has been withdrawn is news to those who were sent it.
    tenders.retain(|tender| seen.is_some() || tender.is_open(now));
    let mut kept = sieve::classify(tenders, &classifier, ready.as_ref(), seen.as_ref())?;
    if let Some(seen) = &mut seen {
        sieve::keep_news(&mut kept, seen, &profiles, now);
    }

    let lacking: Vec<_> = gaps.iter().map(|gap| gap.state.code()).collect();
    let warning = format!("Lista incompleta: faltam licitações de {}.", lacking.join(", "));
    let edition = Edition { date: now, warning: (!gaps.is_empty()).then_some(&warning) };
    let place = destination.write(&Output::new(&kept, &profiles, edition), gaps.is_empty())?;
    let count = format!("{} of {open} open tenders", kept.len());
    note(&place.map_or(format!("Kept {count}."), |place| format!("Wrote {count} to {place}.")));
    if !gaps.is_empty() {
        let unchanged = if seen.is_some() { ", so --seen was left as it was" } else { "" };
        bail!("the result is not whole for {}{unchanged}", lacking.join(", "));
    }
    seen.zip(args.seen).map_or(Ok(()), |(seen, path)| seen.write(&path, now))
}

fn now() -> Result<DateTime> {
    let now = BRASILIA.to_datetime(Timestamp::now());
    DateTime::new(now.year() as u16, now.month() as u8, now.day() as u8)
        .and_then(|day| day.at(now.hour() as u8, now.minute() as u8, 0))
        .context("this computer's clock is wrong")
}

/// Those asked for, or else those that some profile wants.
fn states(asked: &[String], profiles: &[Profile]) -> Result<Vec<State>> {
    if asked.is_empty() {
        let wants = |profile: &Profile, state: State| {
            profile.states.is_empty() || profile.states.iter().any(|code| code == state.code())
        };
        let is_wanted =
            |state: &State| profiles.is_empty() || profiles.iter().any(|it| wants(it, *state));
        return Ok(State::all().filter(is_wanted).collect());
    }
    let mut states = Vec::new();
    for given in asked.iter().flat_map(|list| list.split([',', ';', '|'])) {
        states.extend(
            crate::files::profiles::states(given).map_err(|fault| anyhow!("--state: {fault}"))?,
        );
    }
    if states.is_empty() {
        bail!("--state names no state; give codes such as RS,SC");
    }
    Ok(states)
}
