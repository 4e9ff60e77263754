//! One tender's items and files.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::record::Field;
use super::tender::Key;
use super::{Failure, Instant, Job, Reply, Step, back_off};
use crate::values::Value;

/// Without a size PNCP gives the first ten, and no sign that there are more.
const PAGE: usize = 100;
const MOST_PAGES: usize = 100;
/// Few, because a person is waiting.
const RETRIES: u32 = 2;
const LISTS: [&str; 2] = ["itens", "arquivos"];

#[derive(Debug, Default, PartialEq, Serialize)]
pub struct Details {
    pub items: Vec<Item>,
    /// The edital first.
    pub files: Vec<File>,
    /// Why the lists are not whole.
    pub failure: Option<Failure>,
}

#[derive(Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Item {
    pub number: Option<usize>,
    pub text: String,
    pub quantity: Option<f64>,
    pub unit: Option<String>,
    /// For the whole quantity.
    pub value: Option<Value>,
    /// Only micro and small businesses may bid for it.
    pub small_business: bool,
}

#[derive(Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct File {
    pub title: String,
    pub kind: Option<String>,
    pub url: String,
    pub is_edital: bool,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Record {
    numero_item: Field,
    descricao: Field,
    quantidade: Field,
    unidade_medida: Field,
    valor_total: Field,
    orcamento_sigiloso: Field,
    tipo_beneficio: Field,
    url: Field,
    titulo: Field,
    status_ativo: Field,
    tipo_documento_id: Field,
    tipo_documento_nome: Field,
}

/// Reads both lists, side by side.
pub struct DetailsJob {
    key: Key,
    lists: [List; 2],
    pub details: Details,
}

#[derive(Default)]
struct List {
    pages: usize,
    failures: u32,
    not_before: Instant,
    is_asked: bool,
    is_done: bool,
}

impl DetailsJob {
    /// None if `id` is no control number.
    pub fn new(id: &str) -> Option<Self> {
        Some(Self { key: Key::parse(id)?, lists: Default::default(), details: Details::default() })
    }
}

impl Job for DetailsJob {
    type Found = ();

    fn step(&mut self, now: Instant) -> Step {
        let is_idle = |list: &List| !list.is_asked && !list.is_done;
        if let Some(id) = self.lists.iter().position(|it| is_idle(it) && it.not_before <= now) {
            let list = &mut self.lists[id];
            list.is_asked = true;
            let (Key { cnpj, year, sequence }, name, page) = (&self.key, LISTS[id], list.pages + 1);
            let base = format!("/api/pncp/v1/orgaos/{cnpj}/compras/{year}/{sequence}");
            let path = format!("{base}/{name}?pagina={page}&tamanhoPagina={PAGE}");
            return Step::Ask { id, path };
        }
        if self.lists.iter().all(|list| list.is_done) {
            return Step::Done;
        }
        let waits = self.lists.iter().filter(|it| is_idle(it)).map(|it| it.not_before - now);
        Step::Wait { millis: waits.min() }
    }

    fn take(&mut self, id: usize, reply: Reply, now: Instant) {
        let Some(list) = self.lists.get_mut(id) else { return };
        list.is_asked = false;
        let rows = match reply.json::<Vec<&RawValue>>() {
            Ok(rows) => rows.unwrap_or_default(),
            Err(failure) => {
                list.failures += 1;
                list.not_before = now + back_off(list.failures);
                list.is_done = failure.is_refusal() || list.failures > RETRIES;
                if list.is_done {
                    self.details.failure = Some(failure);
                }
                return;
            }
        };
        (list.pages, list.failures) = (list.pages + 1, 0);
        list.is_done = rows.len() != PAGE || list.pages == MOST_PAGES;
        if rows.len() == PAGE && list.is_done {
            self.details.failure = Some(Failure::Unreadable);
        }
        let records = rows.iter().filter_map(|row| serde_json::from_str(row.get()).ok());
        if id == 0 {
            self.details.items.extend(records.filter_map(item));
        } else {
            self.details.files.extend(records.filter_map(file));
            self.details.files.sort_by_key(|file| !file.is_edital);
        }
    }
}

fn item(record: Record) -> Option<Item> {
    let is_secret = record.orcamento_sigiloso.flag() == Some(true);
    Some(Item {
        number: record.numero_item.count(),
        text: record.descricao.text()?,
        quantity: record.quantidade.number(),
        unit: record.unidade_medida.text(),
        value: record
            .valor_total
            .number()
            .map(Value::from)
            .or(is_secret.then_some(Value::Confidential)),
        small_business: record.tipo_beneficio.count() == Some(1),
    })
}

fn file(record: Record) -> Option<File> {
    let url = record.url.link().filter(|_| record.status_ativo.flag() != Some(false))?;
    let kind = record.tipo_documento_nome.text();
    let title = record.titulo.text().or(kind.clone()).unwrap_or_else(|| "Arquivo".to_owned());
    let decoded = percent_encoding::percent_decode_str(&title).decode_utf8().map(String::from);
    Some(File {
        title: decoded.unwrap_or(title),
        kind,
        url,
        is_edital: record.tipo_documento_id.count() == Some(2),
    })
}
