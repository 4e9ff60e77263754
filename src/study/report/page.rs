//! The page around a report, and its tables. Every string given is escaped.

use std::ops::Range;

use maud::{DOCTYPE, Markup, PreEscaped, html};

/// One file that loads nothing and runs nothing.
pub fn page(title: &str, lede: &str, body: Markup) -> String {
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta http-equiv="Content-Security-Policy"
                    content="default-src 'none'; style-src 'unsafe-inline'";
                title { (title) " · Crivo" }
                style { (PreEscaped(include_str!("report.css"))) }
            }
            body {
                header {
                    p.brand { "Crivo " (env!("CARGO_PKG_VERSION")) }
                    h1 { (title) }
                    p.lede { (lede) }
                }
                main { (body) }
            }
        }
    };
    page.into_string()
}

/// `about` says how to read it, and may be empty.
pub fn section(title: &str, about: &str, body: Markup) -> Markup {
    html! {
        section {
            h2 { (title) }
            @if !about.is_empty() { p.about { (about) } }
            (body)
        }
    }
}

/// The first row is the header. The columns in `numbers` are aligned to the right, and the row
/// `chosen`, counted from 0 below the header, stands out.
pub fn table(
    rows: impl IntoIterator<Item = impl AsRef<[String]>>,
    numbers: Range<usize>,
    chosen: Option<usize>,
) -> Markup {
    let mut rows = rows.into_iter();
    let header = rows.next();
    html! {
        div.scroll { table.data {
            thead { tr {
                @for (column, name) in header.iter().flat_map(AsRef::as_ref).enumerate() {
                    th.number[numbers.contains(&column)] scope="col" { (name) }
                }
            } }
            tbody { @for (number, row) in rows.enumerate() {
                tr.chosen[chosen == Some(number)] {
                    @for (column, cell) in row.as_ref().iter().enumerate() {
                        td.number[numbers.contains(&column)] { (cell) }
                    }
                }
            } }
        } }
    }
}

/// A few headline figures, each with its name.
pub fn figures<'a>(figures: impl IntoIterator<Item = (&'a str, String)>) -> Markup {
    html! {
        dl.figures { @for (name, value) in figures { div { dt { (name) } dd { (value) } } } }
    }
}

/// Two to a line, or three if there are just three, where the page is wide enough.
pub fn side_by_side(parts: impl IntoIterator<Item = Markup>) -> Markup {
    html! { div.pair { @for part in parts { div { (part) } } } }
}
