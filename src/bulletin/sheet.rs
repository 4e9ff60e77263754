//! Bulletins as a workbook or a CSV, which `crivo classify` and the page can read again.

use std::io::{self, Write};

use super::{Bulletin, Edition, Entry};
use crate::Level;
use crate::files::{self, Cell, Column, Error, Kind, Role, Workbook};
use crate::values::Value;

const COLUMNS: [&str; 12] = [
    "Prazo",
    "Objeto",
    "Valor",
    "Órgão",
    "Cidade",
    "UF",
    "Modalidade",
    "Ramo",
    "Observação",
    "Link",
    "Plataforma",
    "Nº de controle PNCP",
];

/// A sheet for each bulletin, under its title. Those with no tender come last.
pub fn write_xlsx(
    out: &mut dyn Write,
    bulletins: &[Bulletin],
    edition: &Edition,
) -> Result<(), Error> {
    let column = |name| Column {
        kind: if name == "Valor" { Kind::Money } else { Kind::Text },
        role: (name == "Objeto").then_some(Role::Text),
        ..Column::from(name)
    };
    let mut bulletins = Vec::from_iter(bulletins);
    bulletins.sort_by_key(|bulletin| bulletin.entries.is_empty());
    let mut workbook = Workbook::default();
    for bulletin in bulletins {
        let warning = edition.warning.unwrap_or_default();
        let none = if bulletin.entries.is_empty() { "Nenhuma licitação. " } else { "" };
        let title = format!("{}, {}. {none}{warning}", bulletin.title(), edition.date.brazilian());
        workbook.add_report(
            bulletin.client.unwrap_or("Licitações"),
            title.trim_end(),
            &COLUMNS.map(column),
        )?;
        bulletin.entries.iter().try_for_each(|entry| workbook.add_row(&cells(entry)))?;
    }
    let mut bytes = Vec::new();
    workbook.finish(&mut bytes)?;
    out.write_all(&bytes).map_err(Error::Io)
}

/// One bulletin after another, with the client in a last column.
pub fn write_csv(out: &mut dyn Write, bulletins: &[Bulletin]) -> io::Result<()> {
    let has_clients = bulletins.iter().any(|bulletin| bulletin.client.is_some());
    let columns = COLUMNS.into_iter().chain(has_clients.then_some("Cliente")).map(String::from);
    let rows = bulletins.iter().flat_map(|bulletin| {
        let row = |entry| cells(entry).into_iter().chain(bulletin.client.map(Cell::from)).collect();
        bulletin.entries.iter().map(row)
    });
    files::write_csv(out, &Vec::from_iter(columns), rows)
}

fn cells(entry: &Entry) -> [Cell; 12] {
    let tender = entry.tender;
    let text = |text: &Option<String>| Cell::from(text.as_deref().unwrap_or_default());
    let link =
        |link: &Option<String>| link.as_deref().map(|it| Cell::link(it, it)).unwrap_or_default();
    let remarks = [entry.remark(), if entry.level == Some(Level::Maybe) { "Talvez" } else { "" }];
    [
        tender.deadline.map(Cell::date).unwrap_or_default(),
        tender.text.as_str().into(),
        match tender.value {
            Some(Value::Amount(amount)) => Cell::amount(amount),
            Some(Value::Confidential) => "Sigiloso".into(),
            None => Cell::default(),
        },
        text(&tender.buyer),
        text(&tender.city),
        tender.state.map_or("", |state| state.code()).into(),
        text(&tender.modality),
        entry.trade.into(),
        Vec::from_iter(remarks.into_iter().filter(|it| !it.is_empty())).join("; ").into(),
        link(&tender.url),
        link(&tender.platform),
        tender.id.as_str().into(),
    ]
}
