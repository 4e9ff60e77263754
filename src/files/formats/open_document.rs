//! Reads OpenDocument: the text of an ODT, and the sheets of an ODS.

use std::io::Read;

use super::docx::end_with;
use super::grid::Grid;
use super::package::walk_part;
use super::sheets::Sheets;
use super::xml::{Node, Skipper, Tag};
use crate::files::archive::Archive;
use crate::files::cell::is_blank;
use crate::files::limits::{Tally, check_size};
use crate::files::{Cell, Error, Table};
use crate::values::{DateOrder, DateTime};

const CONTENT: &str = "content.xml";

/// For a file that does not state its type. None if it is no OpenDocument at all.
pub fn is_spreadsheet(archive: &mut Archive, content: usize) -> Option<bool> {
    let mut opening = Vec::new();
    archive.reader(content).ok()?.take(1_000_000).read_to_end(&mut opening).ok()?;
    let opening = String::from_utf8_lossy(&opening);
    opening.contains("opendocument").then(|| opening.contains(":spreadsheet"))
}

/// A line for each paragraph and each row of a table.
pub fn read(archive: &mut Archive) -> Result<String, Error> {
    let mut prose = Prose::default();
    walk_content("ODT", archive, |node| {
        match node {
            Node::Close("table-cell") => end_with(&mut prose.text, '\t'),
            Node::Close("table-row") => end_with(&mut prose.text, '\n'),
            node => prose.visit(&node),
        }
        check_size(prose.text.len() as u64)
    })?;
    Ok(prose.text)
}

/// Leaves out comments, notes and tracked removals.
fn walk_content(
    format: &'static str,
    archive: &mut Archive,
    mut visit: impl FnMut(Node) -> Result<(), Error>,
) -> Result<(), Error> {
    let mut is_locked = false;
    walk_part(format, archive, "META-INF/manifest.xml", |node| {
        is_locked |= matches!(node, Node::Open("encryption-data", _));
        Ok(())
    })?;
    if is_locked {
        return Err(Error::Locked);
    }
    let mut skipper = Skipper::default();
    let walked = walk_part(format, archive, CONTENT, |node| match node {
        _ if skipper.skips(&node) => Ok(()),
        Node::Open("annotation" | "note" | "tracked-changes" | "binary-data", _) => {
            skipper.skip();
            Ok(())
        }
        node => visit(node),
    });
    walked.map(drop)
}

#[derive(Default)]
struct Prose {
    text: String,
    open_paragraphs: usize,
}

impl Prose {
    fn visit(&mut self, node: &Node) {
        match node {
            Node::Open("p" | "h", _) => self.open_paragraphs += 1,
            Node::Close("p" | "h") => {
                self.open_paragraphs = self.open_paragraphs.saturating_sub(1);
                self.text.push('\n');
            }
            _ if self.open_paragraphs == 0 => {}
            Node::Open("s", _) => self.text.push(' '),
            Node::Open("tab", _) => self.text.push('\t'),
            Node::Open("line-break", _) => self.text.push('\n'),
            Node::Text(text) => self.text.push_str(text),
            _ => {}
        }
    }
}

pub fn read_sheets(archive: &mut Archive, wanted: Option<&str>) -> Result<Table, Error> {
    let (mut sheets, mut sheet, mut tally) =
        (Sheets::new(wanted), Sheet::default(), Tally::default());
    let (mut style, mut hiding_styles) = (String::new(), Vec::new());
    walk_content("ODS", archive, |node| {
        let text = |tag: Tag, name| tag.get(name).unwrap_or_default().into_owned();
        match node {
            Node::Open("style", tag) => style = text(tag, "name"),
            Node::Open("table-properties", tag) if text(tag, "display") == "false" => {
                hiding_styles.push(style.clone())
            }
            Node::Open("table", tag) => {
                let is_hidden = hiding_styles.contains(&text(tag, "style-name"));
                sheet = Sheet { name: text(tag, "name"), is_hidden, ..Sheet::default() };
            }
            _ if sheet.is_hidden => {}
            Node::Close("table") => {
                sheets.add(&sheet.name, std::mem::take(&mut sheet.grid), &mut tally)?
            }
            node => sheet.visit(node, &mut tally)?,
        }
        Ok(())
    })?;
    sheets.join()
}

/// Equal rows and cells are written once, with how often they repeat.
#[derive(Default)]
struct Sheet {
    name: String,
    is_hidden: bool,
    grid: Grid,
    declared_columns: u32,
    row: u32,
    row_repeats: u32,
    /// The row so far: each cell's first column, its repeats and itself.
    cells: Vec<(u32, u32, Cell)>,
    column: u32,
    cell_repeats: u32,
    value: Option<Cell>,
    link: String,
    prose: Prose,
}

impl Sheet {
    fn visit(&mut self, node: Node, tally: &mut Tally) -> Result<(), Error> {
        let count = |tag: Tag, name| tag.number(name).unwrap_or(1u32).max(1);
        let is_hidden = |tag: Tag| tag.get("visibility").is_some_and(|value| value != "visible");
        match node {
            Node::Open("table-column", tag) => {
                let first = self.declared_columns;
                self.declared_columns = first.saturating_add(count(tag, "number-columns-repeated"));
                self.grid
                    .hidden_columns
                    .extend(is_hidden(tag).then_some(first..self.declared_columns));
            }
            Node::Open("table-row", tag) => {
                (self.column, self.row_repeats) = (0, count(tag, "number-rows-repeated"));
                self.grid.hidden_rows.extend(is_hidden(tag).then_some(self.row));
            }
            Node::Open("table-cell" | "covered-table-cell", tag) => {
                tally.visit()?;
                (self.cell_repeats, self.value) =
                    (count(tag, "number-columns-repeated"), value_of(tag));
                self.grid.merge(self.row, self.column, count(tag, "number-rows-spanned"));
            }
            Node::Open("a", tag) => self.link = tag.get("href").unwrap_or_default().into_owned(),
            Node::Close("table-cell" | "covered-table-cell") => {
                let shown = std::mem::take(&mut self.prose.text);
                let mut cell = with_mask(self.value.take(), shown.trim_end_matches('\n'));
                cell.set_link(&std::mem::take(&mut self.link));
                if !is_blank(&cell) {
                    tally.add_text(&cell)?;
                    self.cells.push((self.column, self.cell_repeats, cell));
                }
                self.column = self.column.saturating_add(self.cell_repeats);
            }
            Node::Close("table-row") => {
                let (cells, next) =
                    (std::mem::take(&mut self.cells), self.row.saturating_add(self.row_repeats));
                for row in (self.row..next).take_while(|_| !cells.is_empty()) {
                    for (first, repeats, cell) in &cells {
                        for column in *first..first.saturating_add(*repeats) {
                            self.grid.put(row, column, cell.clone(), tally)?;
                        }
                    }
                }
                self.row = next;
            }
            node => self.prose.visit(&node),
        }
        Ok(())
    }
}

fn value_of(cell: Tag) -> Option<Cell> {
    match cell.get("date-value") {
        Some(date) => DateTime::parse(&date, DateOrder::DayFirst).map(super::grid::date_cell),
        None => cell.number("value").filter(|number: &f64| number.is_finite()).map(Cell::number),
    }
}

/// A percentage or a code with leading zeros keeps the text that the sheet shows.
fn with_mask(value: Option<Cell>, shown: &str) -> Cell {
    let Some(mut cell) = value else { return shown.into() };
    let typed = cell.typed_mut();
    if typed.number.is_some() && shown.ends_with('%') {
        (typed.text, typed.format) = (shown.to_owned(), Some("0.00%".into()));
    } else if typed.number.is_some() && super::grid::looks_masked(shown) {
        return shown.into();
    }
    cell
}
