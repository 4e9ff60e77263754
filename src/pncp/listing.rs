//! One of PNCP's paged lists of a state's open tenders, and the place reached in it.

use serde::Deserialize;
use serde_json::value::RawValue;

use super::record::{self, Field};
use super::{Failure, Reply, Tender};
use crate::values::State;

/// The search refuses any page that ends past this row.
pub const WINDOW: usize = 10_000;
const LARGE_PAGE: usize = 500;
/// Some have seen connections reset on large pages, and none on these.
const SMALL_PAGE: usize = 100;
const CONSULTATION_PAGE: usize = 50;
/// PNCP's modalities, with the commonest first.
const MODALITIES: [u8; 13] = [6, 8, 12, 4, 7, 5, 9, 1, 13, 2, 3, 10, 11];

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Source {
    /// The search, from the latest update back.
    Newest,
    /// The search from its other end.
    Oldest,
    Consultation,
}

#[derive(Debug, Clone)]
pub struct Listing {
    pub source: Source,
    pub modality: Option<u8>,
    /// How many rows have been passed.
    offset: usize,
    size: usize,
}

pub struct Page {
    /// How many rows the whole list is said to have.
    pub total: Option<usize>,
    /// How many the page has, readable or not.
    pub rows: usize,
    pub tenders: Vec<Tender>,
}

#[derive(Deserialize)]
struct Envelope<'a> {
    #[serde(alias = "data", borrow)]
    items: Option<Vec<&'a RawValue>>,
    #[serde(alias = "totalRegistros", default)]
    total: Field,
}

impl Page {
    pub fn read(reply: Reply) -> Result<Self, Failure> {
        let Some(Envelope { items, total }) = reply.json()? else {
            return Ok(Self { total: None, rows: 0, tenders: Vec::new() });
        };
        let total = total.count();
        // An error in JSON, sent with a 200, must not pass for a state with no tenders.
        let items = items.or((total == Some(0)).then(Vec::new)).ok_or(Failure::Unreadable)?;
        let tenders = items.iter().filter_map(|record| record::tender(record)).collect();
        Ok(Self { total, rows: items.len(), tenders })
    }
}

impl Listing {
    pub fn new(source: Source, modality: Option<u8>) -> Self {
        let size = if source == Source::Consultation { CONSULTATION_PAGE } else { LARGE_PAGE };
        Self { source, modality, offset: 0, size }
    }

    pub fn by_modality(source: Source) -> impl Iterator<Item = Self> {
        MODALITIES.into_iter().map(move |id| Self::new(source, Some(id)))
    }

    pub fn is_search(&self) -> bool {
        self.source != Source::Consultation
    }

    pub fn is_at_start(&self) -> bool {
        self.offset == 0
    }

    /// `query` is what stands for no words, and `last_year` bounds the consultation's deadlines.
    pub fn path(&self, state: State, query: &str, last_year: u16) -> String {
        let (page, size) = (self.offset / self.size + 1, self.size);
        let modality = |name| self.modality.map_or(String::new(), |id| format!("&{name}={id}"));
        if !self.is_search() {
            return format!(
                "/api/consulta/v1/contratacoes/proposta?dataFinal={last_year}1231{}&uf={state}&pagina={page}&tamanhoPagina={size}",
                modality("codigoModalidadeContratacao")
            );
        }
        let order = if self.source == Source::Newest { "-data" } else { "data" };
        format!(
            "/api/search/?q={query}&tipos_documento=edital&status=recebendo_proposta&ordenacao={order}&ufs={state}{}&pagina={page}&tam_pagina={size}",
            modality("modalidades")
        )
    }

    pub fn shrink_pages(&mut self) {
        if self.size > SMALL_PAGE {
            self.size = SMALL_PAGE;
            self.offset -= self.offset % SMALL_PAGE;
        }
    }

    /// Moves past the page. Returns whether another follows.
    pub fn advance(&mut self, page: &Page) -> bool {
        if page.rows == 0 {
            return false;
        }
        // A first page that is far short of both the size asked for and the total shows a cap.
        if self.is_at_start() && page.total > Some(page.rows) && 2 * page.rows <= self.size {
            self.size = page.rows;
        }
        self.offset += self.size;
        let has_more = page.total.map_or(page.rows >= self.size, |total| self.offset < total);
        has_more && !(self.is_search() && self.offset + self.size > WINDOW)
    }
}
