//! One open purchase.

use serde::{Deserialize, Serialize};

use super::ORIGIN;
use crate::values::{DateTime, State, Value};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Tender {
    /// PNCP's control number.
    pub id: String,
    /// Its page on PNCP.
    pub url: Option<String>,
    /// The objeto.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub text: String,
    pub buyer: Option<String>,
    /// The buyer's department, where it has another name.
    pub unit: Option<String>,
    pub state: Option<State>,
    pub city: Option<String>,
    /// As PNCP names it: `Pregão - Eletrônico`.
    pub modality: Option<String>,
    pub published: Option<DateTime>,
    /// When proposals close, in Brasília time.
    pub deadline: Option<DateTime>,
    pub value: Option<Value>,
    pub price_registration: Option<bool>,
    /// Where to bid.
    pub platform: Option<String>,
    pub status: Status,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    #[default]
    Published,
    Revoked,
    Annulled,
    Suspended,
}

impl Tender {
    /// Whether a proposal can still be made. A deadline with no time lasts through its day.
    pub fn is_open(&self, now: DateTime) -> bool {
        let is_past = |deadline: DateTime| match deadline.time {
            Some(_) => deadline < now.to_minute(),
            None => deadline < DateTime { time: None, ..now },
        };
        self.status == Status::Published && !self.deadline.is_some_and(is_past)
    }
}

/// What PNCP's addresses know a purchase by. Its parts are safe in a path.
pub struct Key {
    pub cnpj: String,
    pub year: u16,
    pub sequence: u32,
}

impl Key {
    pub fn new(cnpj: &str, year: &str, sequence: &str) -> Option<Self> {
        // Since 2026 a CNPJ may hold letters.
        let is_cnpj = cnpj.len() == 14 && cnpj.bytes().all(|byte| byte.is_ascii_alphanumeric());
        let (year, sequence) = (year.parse().ok()?, sequence.parse().ok()?);
        is_cnpj.then(|| Self { cnpj: cnpj.to_owned(), year, sequence })
    }

    /// From `44935278000126-1-000343/2025`.
    pub fn parse(control_number: &str) -> Option<Self> {
        let (cnpj, rest) = control_number.split_once("-1-")?;
        let (sequence, year) = rest.split_once('/')?;
        Self::new(cnpj, year, sequence)
    }

    pub fn control_number(&self) -> String {
        format!("{}-1-{:06}/{}", self.cnpj, self.sequence, self.year)
    }

    pub fn page(&self) -> String {
        format!("{ORIGIN}/app/editais/{}/{}/{}", self.cnpj, self.year, self.sequence)
    }
}
