//! The forms in which tenders are written.

use std::collections::HashMap;
use std::io::Write;
use std::path::Path;

use anyhow::{Result, bail};
use serde::Serialize;

use super::sieve::Kept;
use crate::bulletin::{self, Bulletin, Edition, Entry, News};
use crate::cli::save::extension;
use crate::cli::terminal::{printable, write_json_line};
use crate::pncp::Tender;
use crate::text::excerpt;
use crate::values::{Value, reais};
use crate::{Classification, Level, Profile};

/// How many characters of the objeto a terminal is shown.
const OBJETO_SHOWN: usize = 160;

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    /// For reading in a terminal
    Table,
    /// A row for each client and tender, as Brazilian Excel opens it
    Csv,
    /// One JSON object a tender
    Jsonl,
    /// A workbook with a sheet for each client
    Xlsx,
    /// A page with a section for each client
    Html,
}

impl Format {
    pub fn of(path: &Path) -> Result<Self> {
        Ok(match extension(path).as_deref() {
            None | Some("txt") => Self::Table,
            Some("csv") => Self::Csv,
            Some("jsonl" | "ndjson") => Self::Jsonl,
            Some("xlsx") => Self::Xlsx,
            Some("html" | "htm") => Self::Html,
            Some(other) => bail!(
                "cannot write {other:?} files; end --out in .html, .xlsx, .csv, .jsonl or .txt, or give --format"
            ),
        })
    }

    pub fn extension(self) -> &'static str {
        match self {
            Self::Table => "txt",
            Self::Csv => "csv",
            Self::Jsonl => "jsonl",
            Self::Xlsx => "xlsx",
            Self::Html => "html",
        }
    }
}

pub struct Output<'a> {
    kept: &'a [Kept],
    /// What each of those buys, in words.
    trades: Vec<String>,
    /// One for each profile, or one for everything.
    clients: Vec<Client<'a>>,
    edition: Edition<'a>,
}

struct Client<'a> {
    name: Option<&'a str>,
    /// For each of his tenders: its place among those kept, and his place among its matches.
    tenders: Vec<(usize, usize)>,
}

#[derive(Serialize)]
struct Line<'a> {
    #[serde(flatten)]
    answer: &'a Classification,
    tender: Tender,
    #[serde(skip_serializing_if = "Option::is_none")]
    news: Option<&'a News>,
}

impl<'a> Output<'a> {
    pub fn new(kept: &'a [Kept], profiles: &'a [Profile], edition: Edition<'a>) -> Self {
        let client =
            |profile: &'a Profile| Client { name: Some(&profile.name), tenders: Vec::new() };
        let mut clients: Vec<_> = profiles.iter().map(client).collect();
        let numbers: HashMap<_, _> = profiles.iter().map(|it| &it.name).zip(0..).collect();
        for (place, kept) in kept.iter().enumerate() {
            for (rank, found) in kept.answer.matches.iter().flatten().enumerate() {
                let number: usize = numbers[&found.profile];
                clients[number].tenders.push((place, rank));
            }
        }
        if profiles.is_empty() {
            clients
                .push(Client { name: None, tenders: (0..kept.len()).map(|it| (it, 0)).collect() });
        }
        let trades = kept.iter().map(|kept| trade(&kept.answer)).collect();
        Self { kept, trades, clients, edition }
    }

    /// For one client, or for all.
    pub fn write(&self, out: &mut dyn Write, format: Format, client: Option<usize>) -> Result<()> {
        let clients = client.map_or(&self.clients[..], |number| &self.clients[number..=number]);
        let bulletin =
            |client: &Client<'a>| Bulletin::new(client.name, self.entries(client).collect());
        let bulletins = || clients.iter().map(bulletin).collect::<Vec<_>>();
        match (format, client) {
            (Format::Html, _) => bulletin::write_html(out, &bulletins(), &self.edition)?,
            (Format::Xlsx, _) => bulletin::write_xlsx(out, &bulletins(), &self.edition)?,
            (Format::Csv, _) => bulletin::write_csv(out, &bulletins())?,
            (Format::Table, _) => clients.iter().try_for_each(|client| self.list(out, client))?,
            (Format::Jsonl, None) => {
                for Kept { tender, answer, news } in self.kept {
                    // A tender that is new to one client may have changed for another.
                    let news = news.iter().find(|&&news| news != News::New).or(news.first());
                    line(out, tender, answer, news)?;
                }
            }
            (Format::Jsonl, Some(number)) => {
                for &(place, rank) in &self.clients[number].tenders {
                    // One client's file does not name the others.
                    let Kept { tender, answer, news } = &self.kept[place];
                    let matches = answer.matches.as_ref().map(|all| vec![all[rank].clone()]);
                    line(
                        out,
                        tender,
                        &Classification { matches, ..answer.clone() },
                        news.get(rank),
                    )?;
                }
            }
        }
        Ok(())
    }

    fn entries<'s>(&'s self, client: &Client) -> impl Iterator<Item = Entry<'s>> {
        client.tenders.iter().map(|&(place, rank)| {
            let Kept { tender, answer, news } = &self.kept[place];
            let level = answer.matches.as_ref().map(|matches| matches[rank].level);
            Entry { tender, trade: &self.trades[place], level, news: news.get(rank).copied() }
        })
    }

    fn list(&self, out: &mut dyn Write, client: &Client) -> Result<()> {
        if let Some(name) = client.name {
            writeln!(out, "== {} ({})\n", printable(name), client.tenders.len())?;
        }
        for entry @ Entry { tender, trade, level, .. } in self.entries(client) {
            let deadline = tender.deadline.map_or("no deadline".to_owned(), |it| it.brazilian());
            let value = match tender.value {
                Some(Value::Amount(amount)) => reais(amount),
                Some(Value::Confidential) => "confidential".to_owned(),
                None => "no value".to_owned(),
            };
            let maybe = if level == Some(Level::Maybe) { "maybe" } else { "" };
            let state = tender.state.map_or("", |state| state.code());
            let [buyer, city, url] = [&tender.buyer, &tender.city, &tender.url]
                .map(|it| it.as_deref().unwrap_or_default());
            let lines: [&[&str]; 4] = [
                &[&deadline, &value, trade, maybe, entry.remark()],
                &[&excerpt(&tender.text, OBJETO_SHOWN)],
                &[buyer, city, state],
                &[url],
            ];
            for (indent, parts) in ["", "  ", "  ", "  "].iter().zip(lines) {
                let parts: Vec<_> = parts.iter().copied().filter(|it| !it.is_empty()).collect();
                writeln!(out, "{indent}{}", printable(&parts.join(" · ")))?;
            }
            writeln!(out)?;
        }
        Ok(())
    }
}

fn line(
    out: &mut dyn Write,
    tender: &Tender,
    answer: &Classification,
    news: Option<&News>,
) -> Result<()> {
    // The answer has the text already, as its objeto.
    let tender = Tender { text: String::new(), ..tender.clone() };
    write_json_line(out, &Line { answer, tender, news })
}

/// Its niches, or else its area.
fn trade(answer: &Classification) -> String {
    let niches = Vec::from_iter(answer.niches.iter().map(|niche| niche.name.as_str()));
    if niches.is_empty() { answer.name.clone() } else { niches.join("; ") }
}
