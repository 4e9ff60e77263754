//! Reads the text of a Word document: a line for each paragraph and each row of a table.

use std::collections::HashSet;

use super::package::{of_kind, relationships, walk_part};
use super::xml::{Node, Skipper, Tag};
use crate::files::archive::{Archive, Budget};
use crate::files::error::Foreign;
use crate::files::limits::check_size;
use crate::files::open::parse_within;
use crate::files::{Error, Options, Parsed, Remark};

/// `main` is the name of the document's body within the archive.
pub fn read(
    archive: &mut Archive,
    main: &str,
    options: &Options,
    budget: &mut Budget,
) -> Result<(String, Vec<Remark>), Error> {
    let mut related = relationships(archive, main)?;
    let hidden_styles = match of_kind(&related, "styles") {
        Some(part) => hidden_styles(archive, &part)?,
        None => HashSet::new(),
    };
    let mut body = Body { hidden_styles, ..Body::default() };
    walk_part("DOCX", archive, main, |node| {
        body.visit(node);
        check_size(body.text.len() as u64)
    })?;
    let (mut text, mut remarks, mut copied) = (String::new(), Vec::new(), 0);
    for (at, id) in body.imports {
        // A cell's last break is replaced by one of the same length, so the place still holds.
        text.push_str(body.text.get(copied..at).unwrap_or_default());
        copied = at;
        let Some(index) = related.remove(&id).and_then(|found| archive.find(&found.target)) else {
            continue;
        };
        match budget.within(1, |budget| imported(&archive.bytes(index)?, options, budget)) {
            Ok(imported) => text.extend([imported.trim_end(), "\n"]),
            Err(Error::ArchiveTooLarge) => return Err(Error::ArchiveTooLarge),
            Err(error) => remarks.push(Remark::part_skipped(&error)),
        }
    }
    text.push_str(body.text.get(copied..).unwrap_or_default());
    Ok((text, remarks))
}

/// The text of a web page, RTF or DOCX that the body holds whole.
fn imported(bytes: &[u8], options: &Options, budget: &mut Budget) -> Result<String, Error> {
    if bytes.starts_with(b"MIME-Version") {
        return Err(Error::Unsupported(Foreign::Binary));
    }
    Ok(match parse_within("", bytes, options, budget)? {
        Parsed::Document(document) => document.text,
        Parsed::Table(table) => table.to_text(),
        Parsed::Folder(_) => return Err(Error::Unsupported(Foreign::Binary)),
    })
}

fn hidden_styles(archive: &mut Archive, part: &str) -> Result<HashSet<String>, Error> {
    let (mut hidden, mut style) = (HashSet::new(), None);
    walk_part("DOCX", archive, part, |node| {
        match node {
            Node::Open("style", tag) => style = tag.get("styleId").map(String::from),
            Node::Open("vanish", tag) if is_on(tag) => hidden.extend(style.take()),
            _ => {}
        }
        Ok(())
    })?;
    Ok(hidden)
}

fn is_on(toggle: Tag) -> bool {
    toggle.get("val").is_none_or(|value| !["0", "false", "off"].contains(&&*value))
}

#[derive(Default)]
struct Body {
    text: String,
    /// Where in the text another part belongs, and the id of that part.
    imports: Vec<(usize, String)>,
    hidden_styles: HashSet<String>,
    skipper: Skipper,
    in_text: bool,
    in_hidden_paragraph: bool,
    in_hidden_run: bool,
}

impl Body {
    fn visit(&mut self, node: Node) {
        if self.skipper.skips(&node) {
            return;
        }
        let hides =
            |tag: Tag| tag.get("val").is_some_and(|style| self.hidden_styles.contains(&*style));
        match node {
            // Tab stops, tracked changes, and the second copy of a text box kept for old readers.
            Node::Open("tabs" | "del" | "moveFrom" | "rPrChange" | "pPrChange" | "Fallback", _) => {
                self.skipper.skip()
            }
            Node::Open("p", _) => self.in_hidden_paragraph = false,
            Node::Open("pStyle", tag) => self.in_hidden_paragraph = hides(tag),
            Node::Open("r", _) => self.in_hidden_run = self.in_hidden_paragraph,
            Node::Open("rStyle", tag) => self.in_hidden_run |= hides(tag),
            Node::Open("vanish", tag) => self.in_hidden_run = is_on(tag),
            Node::Open("altChunk", tag) => {
                self.imports.extend(tag.get("id").map(|id| (self.text.len(), id.into())))
            }
            Node::Open("t", _) => self.in_text = true,
            Node::Open("tab" | "ptab", _) => self.write("\t"),
            Node::Open("br" | "cr", _) => self.write("\n"),
            Node::Open("noBreakHyphen", _) => self.write("-"),
            Node::Text(text) if self.in_text => self.write(text),
            Node::Close("t") => self.in_text = false,
            Node::Close("p") => self.text.push('\n'),
            Node::Close("tc") => end_with(&mut self.text, '\t'),
            Node::Close("tr") => end_with(&mut self.text, '\n'),
            _ => {}
        }
    }

    fn write(&mut self, text: &str) {
        if !self.in_hidden_run {
            self.text.push_str(text);
        }
    }
}

/// Replaces the break that ended a cell's last paragraph, or a row's last cell.
pub fn end_with(text: &mut String, separator: char) {
    if text.ends_with(['\n', '\t']) {
        text.pop();
    }
    text.push(separator);
}
