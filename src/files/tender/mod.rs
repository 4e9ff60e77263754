//! Reads a ZIP. The parts of one tender make one document; unrelated files make a list.

mod kind;

use std::cmp::Reverse;

use self::kind::Kind;
use super::archive::{Archive, Budget};
use super::document::Attachment;
use super::formats::Office;
use super::join::join;
use super::objeto::{Clarity, Objeto};
use super::open::{Binary, parse_within};
use super::{Contents, Document, Error, List, Note, Options, Parsed, Remark, Table, is_litter};

pub fn read(
    name: &str,
    archive: Archive,
    options: &Options,
    budget: &mut Budget,
) -> Result<Parsed, Error> {
    let mut found =
        Found { name, options, parts: Vec::new(), tables: Vec::new(), failures: Vec::new() };
    found.unpack("", archive, budget)?;
    found.assemble()
}

struct Part {
    path: String,
    document: Document,
    kind: Kind,
    objeto: Objeto,
    /// Those such as `31/2024` in its opening: of the tender, of its process, of a decree.
    numbers: Vec<(u32, u32)>,
}

impl Part {
    fn new(path: String, document: Document) -> Self {
        let text = &document.text;
        let (kind, objeto, numbers) = (Kind::of(&path, text), Objeto::of(text), numbers_in(text));
        Self { path, document, kind, objeto, numbers }
    }

    fn folder(&self) -> &str {
        folder_of(&self.path)
    }

    /// Whether it states other goods under other numbers.
    fn is_foreign_to(&self, head: &Self) -> bool {
        let is_stated =
            |part: &Self| part.objeto.clarity == Clarity::Stated && !part.numbers.is_empty();
        is_stated(self)
            && is_stated(head)
            && self.objeto.likeness(&head.objeto) == 0.0
            && !self.numbers.iter().any(|number| head.numbers.contains(number))
    }

    /// Whether it belongs to the tender that `head`, which ranks no lower, states.
    fn belongs_with(&self, head: &Self) -> bool {
        let likeness = self.objeto.likeness(&head.objeto);
        let are_editais = self.kind.max(head.kind) < Kind::Aviso;
        let cites = |one: &Self, other: &Self| Some(one.numbers.contains(other.numbers.first()?));
        match cites(self, head).zip(cites(head, self)).map(|(one, other)| one || other) {
            Some(true) => likeness > 0.3,
            Some(false) => !are_editais && self.kind != head.kind && likeness > 0.8,
            None if are_editais => self.objeto.is_same(&head.objeto),
            None => likeness > 0.6,
        }
    }
}

fn folder_of(path: &str) -> &str {
    path.rsplit_once('/').map_or("", |(folder, _)| folder)
}

fn numbers_in(text: &str) -> Vec<(u32, u32)> {
    let opening = &text[..text.floor_char_boundary(1_500)];
    let number = |code: &str| {
        let (number, year) = code.trim_matches('.').split_once('/')?;
        let year = year.parse().ok().filter(|year| (2010..2100).contains(year))?;
        Some((number.parse().ok()?, year))
    };
    opening.split(|c: char| !matches!(c, '0'..='9' | '/' | '.')).filter_map(number).collect()
}

/// The files of an archive and of those inside it, by their paths.
struct Found<'a> {
    name: &'a str,
    options: &'a Options,
    parts: Vec<Part>,
    tables: Vec<(String, Table)>,
    failures: Vec<(String, Error)>,
}

impl Found<'_> {
    fn unpack(
        &mut self,
        prefix: &str,
        mut archive: Archive,
        budget: &mut Budget,
    ) -> Result<(), Error> {
        let is_file = |name: &str| {
            !name.ends_with('/') && !name.split('/').any(|step| step != "." && is_litter(step))
        };
        let mut files: Vec<_> = archive.names.iter().cloned().zip(0..).collect();
        files.retain(|(name, _)| is_file(name));
        files.sort();
        budget.within(files.len(), |budget| {
            for (name, index) in files {
                let path = format!("{prefix}{name}");
                match archive.bytes(index).and_then(|bytes| self.add(&path, &bytes, budget)) {
                    Err(Error::ArchiveTooLarge) => return Err(Error::ArchiveTooLarge),
                    Err(error) => self.failures.push((path, error)),
                    Ok(()) => {}
                }
            }
            Ok(())
        })
    }

    fn add(&mut self, path: &str, bytes: &[u8], budget: &mut Budget) -> Result<(), Error> {
        if let Some(Binary::Zip) = Binary::of(bytes) {
            let mut inner = Archive::open(bytes)?;
            if Office::of(&mut inner).is_none() {
                budget.spend(inner.size)?;
                return self.unpack(&format!("{path}/"), inner, budget);
            }
        }
        let name = self.full(path);
        match parse_within(&name, bytes, self.options, budget)? {
            Parsed::Table(table) => self.tables.push((path.to_owned(), table)),
            parsed => match parsed.into_contents(&name, self.options)? {
                Contents::Document(document) => {
                    self.parts.push(Part::new(path.to_owned(), document))
                }
                Contents::List(_) => return Err(Error::ArchiveTooLarge),
            },
        }
        Ok(())
    }

    fn full(&self, path: &str) -> String {
        format!("{}/{path}", self.name)
    }

    fn assemble(mut self) -> Result<Parsed, Error> {
        if let ([], [_], []) = (&self.parts[..], &self.tables[..], &self.failures[..]) {
            return Ok(Parsed::Table(self.tables.remove(0).1));
        }
        let mut lists = self.sort_tables();
        let tenders = group(std::mem::take(&mut self.parts), !lists.is_empty());
        let mut documents: Vec<_> = tenders.into_iter().map(|parts| self.document(parts)).collect();
        if documents.is_empty() && lists.is_empty() {
            // A scanned edital says more of what to do than the logo beside it.
            let failure = self.failures.into_iter().min_by_key(|(path, error)| {
                (matches!(error, Error::Unsupported(_) | Error::Empty), Kind::of(path, ""))
            });
            let in_part = |(part, error)| Error::InPart { part, error: Box::new(error) };
            return Err(failure.map_or(Error::Empty, in_part));
        }
        let skipped = self
            .failures
            .iter()
            .map(|(path, error)| Remark::part_skipped(error).about(&self.full(path)));
        let skipped: Vec<Note> = skipped.collect();
        if documents.len() == 1 && lists.is_empty() {
            documents[0].notes.extend(skipped);
            return Ok(Parsed::Document(documents.remove(0)));
        }
        lists.splice(..0, documents.into_iter().map(|it| it.with_facts().into_list()));
        let mut list = join(lists)?;
        list.files = vec![self.name.to_owned()];
        list.notes.extend(skipped);
        Ok(Parsed::Folder(list))
    }

    /// Returns the lists of notices. Beside an edital, any other table is its list of items.
    fn sort_tables(&mut self) -> Vec<List> {
        let has_edital = self.parts.iter().any(|part| part.objeto.clarity == Clarity::Stated);
        let mut lists = Vec::new();
        for (path, table) in std::mem::take(&mut self.tables) {
            let name = self.full(&path);
            let lists_notices = table.holds_objetos() && Kind::of(&path, "") < Kind::Reference;
            if has_edital && !lists_notices {
                let document = Document::new(&name, table.to_text(), Vec::new());
                self.parts.push(Part { kind: Kind::Annex, ..Part::new(path, document) });
                continue;
            }
            match Parsed::Table(table).into_contents(&name, self.options) {
                Ok(Contents::List(list)) => lists.push(list),
                Ok(Contents::Document(document)) => self.parts.push(Part::new(path, document)),
                Err(error) => self.failures.push((path, error)),
            }
        }
        lists
    }

    /// The first part, with the others attached.
    fn document(&self, mut parts: Vec<Part>) -> Document {
        let Part { path, mut document, .. } = parts.remove(0);
        document.origin.name = self.name.to_owned();
        document.origin.part = Some(path);
        let attach = |part: Part| Attachment { name: part.path, text: part.document.text };
        document.origin.attachments = parts.into_iter().map(attach).collect();
        document
    }
}

/// The parts of each tender, headed by the one that best states its objeto.
fn group(mut parts: Vec<Part>, is_folder: bool) -> Vec<Vec<Part>> {
    let standing = |part: &Part| (Reverse(part.objeto.clarity), part.kind);
    parts.sort_by_key(standing);
    let mut tenders: Vec<Vec<Part>> = Vec::new();
    let mut loose = Vec::new();
    for part in parts {
        // An annex words the objeto its own way. Only with no edital in its folder does it head a tender.
        let is_outranked = |tender: &Vec<Part>| {
            let head = &tender[0];
            let is_lesser = part.kind >= Kind::Reference && head.kind < part.kind
                || part.kind == Kind::Annex
                || part.objeto.clarity < head.objeto.clarity
                    && (part.kind != Kind::Edital || head.kind >= Kind::Aviso);
            is_lesser
                && (part.kind == Kind::Annex || !part.is_foreign_to(head))
                && (part.folder().starts_with(head.folder())
                    || head.folder().starts_with(part.folder()))
        };
        if let Some(tender) = tenders.iter_mut().find(|tender| part.belongs_with(&tender[0])) {
            tender.push(part);
        } else if tenders.iter().any(is_outranked) {
            loose.push(part);
        } else {
            tenders.push(vec![part]);
        }
    }
    let heads = tenders.len();
    for part in loose {
        let mut beside = (0..heads).filter(|&tender| {
            let folder = tenders[tender][0].folder();
            heads == 1 && !is_folder || !folder.is_empty() && part.folder().starts_with(folder)
        });
        match (beside.next(), beside.next()) {
            (Some(tender), None) => tenders[tender].push(part),
            _ => tenders.push(vec![part]),
        }
    }
    tenders.sort_by(|a, b| a[0].path.cmp(&b[0].path));
    tenders
}
