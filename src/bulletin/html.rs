//! Bulletins as one page that needs nothing else and runs no script.

use std::io::{self, Write};

use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::{Bulletin, Edition, Entry};
use crate::Level;
use crate::files::is_web_address;
use crate::values::{Value, reais};

/// A section for each bulletin.
pub fn write_html(
    out: &mut dyn Write,
    bulletins: &[Bulletin],
    edition: &Edition,
) -> io::Result<()> {
    let title = match bulletins {
        [only] => only.title(),
        _ => "Licitações por cliente".to_owned(),
    };
    let head = html! {
        (DOCTYPE)
        (PreEscaped(r#"<html lang="pt-BR">"#))
        meta charset="utf-8";
        meta name="viewport" content="width=device-width, initial-scale=1";
        meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'";
        title { (title) }
        style { (PreEscaped(include_str!("bulletin.css"))) }
        @if let Some(warning) = edition.warning { p.warning { (warning) } }
    };
    writeln!(out, "{}", head.0)?;
    for bulletin in bulletins {
        writeln!(out, "{}", section(bulletin, edition).0)?;
    }
    writeln!(out, "<footer>Prazos no horário de Brasília. Confira sempre o edital.</footer></html>")
}

fn section(bulletin: &Bulletin, edition: &Edition) -> Markup {
    let count = match bulletin.entries.len() {
        0 => "Nenhuma licitação".to_owned(),
        1 => "1 licitação".to_owned(),
        count => format!("{count} licitações, a de prazo mais próximo primeiro"),
    };
    html! {
        section {
            h1 { (bulletin.title()) }
            p.summary { (count) ". Boletim de " (edition.date.brazilian()) "." }
            @if !bulletin.entries.is_empty() {
                table {
                    thead { tr { th { "Prazo" } th { "Objeto" } th.value { "Valor estimado" } th { "Links" } } }
                    tbody { @for entry in &bulletin.entries { (row(entry)) "\n" } }
                }
            }
        }
    }
}

fn row(entry: &Entry) -> Markup {
    let tender = entry.tender;
    let place = [tender.city.as_deref(), tender.state.map(|state| state.code())];
    let place = place.into_iter().flatten().collect::<Vec<_>>().join("/");
    let about =
        [tender.buyer.as_deref(), Some(&place), tender.modality.as_deref(), Some(entry.trade)];
    let about: Vec<_> = about.into_iter().flatten().filter(|part| !part.is_empty()).collect();
    let links = [("Edital", &tender.url), ("Plataforma", &tender.platform)];
    html! {
        tr {
            td.deadline { (tender.deadline.map_or("Não informado".to_owned(), |it| it.brazilian())) }
            td {
                @if !entry.remark().is_empty() { b.tag { (entry.remark()) } " " }
                @if entry.level == Some(Level::Maybe) { b.tag.maybe { "Talvez" } " " }
                (tender.text) " "
                small { (about.join(" · ")) }
            }
            td.value {
                @match tender.value {
                    Some(Value::Amount(amount)) => (reais(amount)),
                    Some(Value::Confidential) => "Sigiloso",
                    None => "Não informado",
                }
            }
            td {
                @for (name, link) in links {
                    @if let Some(link) = link.as_deref().filter(|link| is_web_address(link)) {
                        a href=(link) rel="noreferrer" { (name) } " "
                    }
                }
            }
        }
    }
}
