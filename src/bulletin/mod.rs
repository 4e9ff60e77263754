//! A client's tenders as a page or a sheet that is fit to send, in Portuguese.

mod html;
mod sheet;

pub use html::write_html;
use serde::{Deserialize, Serialize};
pub use sheet::{write_csv, write_xlsx};

use crate::Level;
use crate::pncp::{Status, Tender};
use crate::values::{DateTime, Time};

/// The tenders of one client, or of none.
pub struct Bulletin<'a> {
    pub client: Option<&'a str>,
    /// The nearest deadline first.
    entries: Vec<Entry<'a>>,
}

#[derive(Clone, Copy)]
pub struct Entry<'a> {
    pub tender: &'a Tender,
    /// The names of its niches, or of its area.
    pub trade: &'a str,
    pub level: Option<Level>,
    pub news: Option<News>,
}

/// What a reader who has had earlier bulletins does not know yet.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum News {
    New,
    Status,
    Deadline,
    Value,
    Objeto,
    /// It left the list before its deadline, with no word of why. Only the page follows that.
    Gone,
}

/// What holds for all the bulletins of a file.
pub struct Edition<'a> {
    /// In Brasília time.
    pub date: DateTime,
    /// What a reader must be told first, such as that some states are missing.
    pub warning: Option<&'a str>,
}

impl<'a> Bulletin<'a> {
    pub fn new(client: Option<&'a str>, mut entries: Vec<Entry<'a>>) -> Self {
        entries.sort_by_key(|entry| by_deadline(entry.tender));
        Self { client, entries }
    }

    fn title(&self) -> String {
        self.client
            .map_or("Licitações abertas".to_owned(), |name| format!("Licitações para {name}"))
    }
}

/// Orders tenders from the nearest deadline to none.
pub fn by_deadline(tender: &Tender) -> impl Ord + use<'_> {
    let end_of_day = Time { hour: 23, minute: 59, second: 59 };
    let deadline = tender.deadline.map(|it| DateTime { time: it.time.or(Some(end_of_day)), ..it });
    (deadline.is_none(), deadline, &tender.id)
}

impl Entry<'_> {
    /// Empty for an open tender of which nothing is news.
    pub fn remark(&self) -> &'static str {
        match (self.tender.status, self.news) {
            (Status::Revoked, _) => "Revogada",
            (Status::Annulled, _) => "Anulada",
            (Status::Suspended, _) => "Suspensa",
            (_, Some(News::New)) => "Nova",
            (_, Some(News::Status)) => "Reaberta",
            (_, Some(News::Deadline)) => "Prazo alterado",
            (_, Some(News::Value)) => "Valor alterado",
            (_, Some(News::Objeto)) => "Objeto alterado",
            (_, Some(News::Gone)) => "Saiu da lista do PNCP",
            (_, None) => "",
        }
    }
}
