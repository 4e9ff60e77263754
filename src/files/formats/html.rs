//! Reads a web page: as a list if it holds a table of notices, and otherwise as a document.

use std::mem::take;

use html5gum::{DefaultEmitter, StartTag, Token, Tokenizer};

use super::docx::end_with;
use super::grid::Grid;
use super::sheets::Sheets;
use crate::files::cell::opens_with;
use crate::files::limits::{MAX_COLUMNS, MAX_XML_DEPTH, Tally};
use crate::files::objeto::{Clarity, Objeto};
use crate::files::open::extension_of;
use crate::files::table::header::{self, Header};
use crate::files::table::{Record, Sections};
use crate::files::{Cell, Error, Parsed, Table};
use crate::text::excerpt;

/// Elements that end a line, and those whose content is not shown.
const BLOCKS: &str = "p div br li ul ol h1 h2 h3 h4 h5 h6 hr section article header footer dd dt \
    blockquote pre caption fieldset legend form main nav";
const UNSEEN: &str = "script style title template select noscript svg xml";

/// More text than a portal's menus and footers have.
const PAGE_FURNITURE_BYTES: usize = 20_000;

pub fn is_one(opening: &str) -> bool {
    const OPENERS: &str = "!doctype html head body table div meta style p span h1 h2 form link script center font title !--";
    let opens_as = |tag: &str| {
        opens_with(&opening[1..], tag) && !opening[1 + tag.len()..].starts_with(char::is_alphabetic)
    };
    opening.starts_with('<')
        && (OPENERS.split(' ').any(opens_as)
            || ["<html", "<HTML", "<table"].iter().any(|tag| opening.contains(tag)))
}

pub fn read(name: &str, markup: &str, wanted: Option<&str>) -> Result<Parsed, Error> {
    let mut emitter = DefaultEmitter::default();
    emitter.naively_switch_states(true);
    let mut page = Page::default();
    for Ok(token) in Tokenizer::new_with_emitter(markup, emitter) {
        page.visit(token)?;
    }
    while !page.open.is_empty() {
        page.close_table()?;
    }
    let is_named_as_list =
        wanted.is_some() || ["xls", "xlsx", "csv"].contains(&extension_of(name).as_str());
    let has_header = |rows: &Vec<Record>| {
        rows.len() > 1
            && matches!(header::find(rows, wanted), Header::Known(_))
            && !header::is_cover(rows)
    };
    if page.tables.iter().any(has_header) || !is_named_as_list {
        page.tables.retain(has_header);
    }
    let mut sheets = Sheets::new(wanted);
    for (number, rows) in (1..).zip(page.tables) {
        sheets.add_table(&format!("Tabela {number}"), Sections::default().read(rows, wanted)?, 0);
    }
    // An edital has tables too: of its items, and sometimes one that repeats its objeto.
    let is_list = |table: &Table| {
        let listed: usize = table.rows.iter().flatten().map(|cell| cell.len()).sum();
        let is_mostly_prose = page.text.len() > PAGE_FURNITURE_BYTES + 2 * listed;
        let states_objeto = |text: &str| Objeto::of(text).clarity == Clarity::Stated;
        let is_bare = page.outside.split_whitespace().count() < 100;
        if is_named_as_list {
            true
        } else if table.holds_objetos() {
            !is_mostly_prose && (is_bare && table.rows.len() > 1 || !states_objeto(&page.outside))
        } else {
            !(is_mostly_prose
                || page.text.to_lowercase().contains("objeto") && states_objeto(&page.text))
        }
    };
    match sheets.join() {
        Ok(table) if is_list(&table) => Ok(Parsed::Table(table)),
        Ok(_) | Err(Error::Empty) if is_error_page(name, &page.text) => {
            Err(Error::ErrorReply(format!("{:?}", excerpt(&page.text, 120))))
        }
        Ok(_) | Err(Error::Empty) => Parsed::document(name, page.text, Vec::new()),
        Err(error) => Err(error),
    }
}

/// A page with no objeto that opens with an HTTP status, or came in place of another kind of file.
fn is_error_page(name: &str, text: &str) -> bool {
    let is_status = |word: &str| word.parse().is_ok_and(|status: u16| (400..600).contains(&status));
    let stands_in = ["pdf", "zip", "docx", "xlsx", "csv"].contains(&extension_of(name).as_str());
    (stands_in || text.split_whitespace().take(3).any(is_status))
        && Objeto::of(text).clarity == Clarity::Absent
}

#[derive(Default)]
struct Page {
    text: String,
    /// The text that is in no table.
    outside: String,
    /// The element whose content is being passed over.
    unseen: Option<String>,
    /// Innermost last.
    open: Vec<OpenTable>,
    tables: Vec<Vec<Record>>,
    tally: Tally,
}

#[derive(Default)]
struct OpenTable {
    grid: Grid,
    row: u32,
    next_column: usize,
    /// For each column, the first row that no cell from above covers.
    free_from: Vec<u32>,
    /// The column of the open cell.
    cell: Option<u32>,
    text: String,
    link: String,
}

impl Page {
    fn visit(&mut self, token: Token) -> Result<(), Error> {
        let name_of = |name: &[u8]| String::from_utf8_lossy(name).into_owned();
        let is_among =
            |names: &str, name: &str| names.split_whitespace().any(|known| known == name);
        match token {
            Token::EndTag(tag) if self.unseen.is_some() => {
                drop(self.unseen.take_if(|name| name.as_bytes() == &**tag.name))
            }
            _ if self.unseen.is_some() => {}
            Token::String(text) => self.write(&String::from_utf8_lossy(&text.value)),
            Token::StartTag(tag) => match name_of(&tag.name).as_str() {
                "table" if self.open.len() == MAX_XML_DEPTH => {
                    return Err(Error::damaged("HTML", "its tables are nested too deeply"));
                }
                "table" => {
                    self.end_line();
                    self.open.push(OpenTable::default());
                }
                "tr" => self.end_row()?,
                "td" | "th" => {
                    self.end_cell()?;
                    self.open.last_mut().into_iter().for_each(|table| table.start_cell(&tag));
                }
                "a" => {
                    if let Some(table) = self.open.last_mut().filter(|table| table.link.is_empty())
                    {
                        table.link = attribute(&tag, "href");
                    }
                }
                name if is_among(UNSEEN, name) && !tag.self_closing => {
                    self.unseen = Some(name.to_owned())
                }
                name if is_among(BLOCKS, name) => self.end_line(),
                _ => {}
            },
            Token::EndTag(tag) => match name_of(&tag.name).as_str() {
                "table" => self.close_table()?,
                "td" | "th" => self.end_cell()?,
                name if is_among(BLOCKS, name) => self.end_line(),
                _ => {}
            },
            _ => {}
        }
        Ok(())
    }

    /// The whole text, and that of the open cell or else of what is outside the tables.
    fn texts(&mut self) -> [&mut String; 2] {
        [&mut self.text, self.open.last_mut().map_or(&mut self.outside, |table| &mut table.text)]
    }

    fn write(&mut self, piece: &str) {
        for text in self.texts() {
            for c in piece.chars() {
                if !c.is_whitespace() {
                    text.push(c);
                } else if text.ends_with(|last: char| !last.is_whitespace()) {
                    text.push(' ');
                }
            }
        }
    }

    fn end_line(&mut self) {
        for text in self.texts() {
            if text.ends_with(' ') {
                text.pop();
            }
            if text.ends_with(|last: char| !last.is_whitespace()) {
                text.push('\n');
            }
        }
    }

    fn end_cell(&mut self) -> Result<(), Error> {
        let Some(table) = self.open.last_mut() else { return Ok(()) };
        let (text, link) = (take(&mut table.text), take(&mut table.link));
        let Some(column) = table.cell.take() else { return Ok(()) };
        end_with(&mut self.text, '\t');
        // A link that shows only an icon is still worth having.
        let text = if text.is_empty() && opens_with(&link, "http") { &link } else { text.trim() };
        table.grid.put(table.row, column, Cell::link(text, &link), &mut self.tally)
    }

    fn end_row(&mut self) -> Result<(), Error> {
        self.end_cell()?;
        if let Some(table) = self.open.last_mut() {
            (table.row, table.next_column) = (table.row + 1, 0);
            end_with(&mut self.text, '\n');
        }
        Ok(())
    }

    fn close_table(&mut self) -> Result<(), Error> {
        self.end_row()?;
        if let Some(table) = self.open.pop().filter(|table| !table.grid.is_empty()) {
            self.tables.push(table.grid.into_records(&mut self.tally)?);
        }
        Ok(())
    }
}

impl OpenTable {
    fn start_cell(&mut self, tag: &StartTag<()>) {
        let [rows, columns] = ["rowspan", "colspan"]
            .map(|name| attribute(tag, name).trim().parse().unwrap_or(1u16).max(1));
        while self.free_from.get(self.next_column).is_some_and(|free| *free > self.row) {
            self.next_column += 1;
        }
        let column = self.next_column;
        self.next_column += usize::from(columns);
        if rows > 1 && self.next_column <= MAX_COLUMNS {
            self.free_from.resize(self.free_from.len().max(self.next_column), 0);
            self.free_from[column..self.next_column].fill(self.row + u32::from(rows));
            self.grid.merge(self.row, column as u32, rows.into());
        }
        self.cell = Some(column as u32);
    }
}

fn attribute(tag: &StartTag<()>, name: &str) -> String {
    let value = tag.attributes.get(name.as_bytes());
    value.map_or(String::new(), |value| String::from_utf8_lossy(&value.value).into_owned())
}
