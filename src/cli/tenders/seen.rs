//! The `--seen` file: which tenders each client has been sent, and how they stood then.

use std::collections::BTreeMap;
use std::path::Path;
use std::{fs, io};

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};

use crate::bulletin::News;
use crate::cli::save::write_atomically;
use crate::pncp::{Status, Tender};
use crate::values::{DateTime, Value};

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
pub struct Seen {
    crivo_seen: u32,
    /// Profiles' names. An empty one stands for runs without profiles.
    clients: Vec<String>,
    tenders: BTreeMap<String, Sent>,
}

#[derive(Serialize, Deserialize)]
struct Sent {
    /// The last day on which PNCP listed it.
    listed: DateTime,
    status: Status,
    deadline: Option<DateTime>,
    value: Option<Value>,
    /// The objeto's CRC-32.
    objeto: u32,
    /// Places in `Seen::clients`, in order.
    to: Vec<usize>,
}

impl Seen {
    /// A file that is missing or empty has seen nothing.
    pub fn read(path: &Path) -> Result<Self> {
        let read = || {
            let bytes = match fs::read(path) {
                Err(error) if error.kind() == io::ErrorKind::NotFound => Vec::new(),
                bytes => bytes?,
            };
            if bytes.trim_ascii().is_empty() {
                return Ok(Self {
                    crivo_seen: VERSION,
                    clients: Vec::new(),
                    tenders: BTreeMap::new(),
                });
            }
            let seen: Self = serde_json::from_slice(&bytes)
                .context("it is not a file that --seen wrote; name a new file to start afresh")?;
            ensure!(seen.crivo_seen == VERSION, "it was written by a newer Crivo");
            Ok(seen)
        };
        read().with_context(|| path.display().to_string())
    }

    /// The number by which `sift` knows a client.
    pub fn client(&mut self, name: &str) -> usize {
        self.clients.iter().position(|other| other == name).unwrap_or_else(|| {
            self.clients.push(name.to_owned());
            self.clients.len() - 1
        })
    }

    /// The names of the clients who have been sent a tender.
    pub fn recipients(&self, tender: &Tender) -> impl Iterator<Item = &String> {
        let places = self.tenders.get(&tender.id).into_iter().flat_map(|sent| &sent.to);
        places.filter_map(|&place| self.clients.get(place))
    }

    /// What is news of the tender to each of these clients, who are taken to be sent it now.
    /// That it has been withdrawn is news only to those who had it.
    pub fn sift(&mut self, tender: &Tender, clients: &[usize], now: DateTime) -> Vec<Option<News>> {
        let before = self.tenders.remove(&tender.id);
        let objeto = crc32fast::hash(tender.text.as_bytes());
        let change = before.as_ref().and_then(|before| {
            // A field that one service leaves out has not changed.
            let is_other_value =
                tender.value.zip(before.value).is_some_and(|(new, old)| new != old);
            let changes = [
                (tender.status != before.status, News::Status),
                (tender.deadline.is_some() && tender.deadline != before.deadline, News::Deadline),
                (is_other_value, News::Value),
                (objeto != before.objeto, News::Objeto),
            ];
            changes.into_iter().find_map(|(has_changed, news)| has_changed.then_some(news))
        });
        let (deadline, value, mut to) =
            before.map_or((None, None, Vec::new()), |it| (it.deadline, it.value, it.to));
        let is_open = tender.is_open(now);
        let news = |client| match to.binary_search(client) {
            Ok(_) => {
                change.filter(|&change| is_open || matches!(change, News::Status | News::Deadline))
            }
            Err(_) => is_open.then_some(News::New),
        };
        let news: Vec<_> = clients.iter().map(news).collect();

        if change.is_some() {
            to.retain(|client| clients.contains(client));
        }
        to.extend(clients.iter().filter(|_| is_open));
        to.sort_unstable();
        to.dedup();
        if !to.is_empty() {
            let (deadline, value) = (tender.deadline.or(deadline), tender.value.or(value));
            let listed = DateTime { time: None, ..now };
            let sent = Sent { listed, status: tender.status, deadline, value, objeto, to };
            self.tenders.insert(tender.id.clone(), sent);
        }
        news
    }

    /// Forgets tenders that are past their deadline and were last listed over three months ago.
    pub fn write(mut self, path: &Path, now: DateTime) -> Result<()> {
        let months = |date: DateTime| 12 * i32::from(date.year) + i32::from(date.month);
        self.tenders
            .retain(|_, sent| months(now) - months(sent.listed) <= 3 || sent.deadline > Some(now));
        write_atomically(
            path,
            |out| Ok(serde_json::to_writer(out, &self).map_err(io::Error::from)?),
        )
    }
}
