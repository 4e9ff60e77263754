//! Reads the text of a PDF. hayro interprets the pages, `page` joins what they draw into lines, and
//! `scans` tells the pages whose words are only a picture.

mod inflation;
mod page;
mod scans;

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use hayro_interpret::hayro_syntax::object::dict::keys::{CONTENTS, COUNT, KIDS, PAGES};
use hayro_interpret::hayro_syntax::object::{Array, Dict};
use hayro_interpret::hayro_syntax::{self, LoadPdfError, Pdf};
use hayro_interpret::kurbo::Affine;
use hayro_interpret::{
    Context, InterpreterCache, InterpreterSettings, InterpreterWarning, RectExt, interpret_page,
};
use serde::{Deserialize, Serialize};

use self::page::Canvas;
use crate::files::limits::MAX_PDF_PAGES;
use crate::files::objeto::{Clarity, Objeto};
use crate::files::{Error, Remark};

/// What was drawn on a PDF's pages, as far as the limits on pages and on text.
#[derive(Default, Serialize, Deserialize)]
pub struct Pages {
    pub read: Vec<Page>,
    total: usize,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Page {
    pub text: String,
    /// Whether an image, or a mass of outlines, fills much of it.
    is_pictured: bool,
    /// Whether much of its text could not be read.
    is_unreadable: bool,
}

pub fn extract(bytes: &[u8]) -> Result<Pages, Error> {
    let start = memchr::memmem::find(&bytes[..bytes.len().min(1024)], b"%PDF-").unwrap_or(0);
    // Loading tries the empty password, which opens files that only forbid printing or copying.
    let pdf = Pdf::new(bytes[start..].to_vec()).map_err(|error| match error {
        LoadPdfError::Decryption(_) => Error::Locked,
        LoadPdfError::Invalid => damaged(),
    })?;
    inflation::check(&pdf)?;
    let missing = missing_pages(&pdf);
    let mut pages = Pages { read: Vec::new(), total: pdf.pages().len() + missing.len() };
    let (cache, mut found, mut length) = (InterpreterCache::new(), pdf.pages().iter(), 0);
    for index in 0..pages.total.min(MAX_PDF_PAGES) {
        let drawn = missing.binary_search(&index).is_err().then(|| found.next()).flatten();
        // One odd page does not cost the others.
        let page =
            drawn.and_then(|page| catch_unwind(AssertUnwindSafe(|| draw(page, &cache))).ok());
        let page = page.unwrap_or(Page { is_unreadable: true, ..Page::default() });
        length += page.text.len() + 1;
        if length > crate::MAX_TEXT_LENGTH && index > 0 {
            break;
        }
        pages.read.push(page);
    }
    Ok(pages)
}

pub fn damaged() -> Error {
    Error::damaged("PDF", "its pages cannot be read")
}

fn draw<'a>(page: &hayro_syntax::page::Page<'a>, cache: &InterpreterCache<'a>) -> Page {
    let lacks_a_font = Arc::new(AtomicBool::new(false));
    let warned = Arc::clone(&lacks_a_font);
    let warning_sink = Arc::new(move |warning| {
        warned.fetch_or(matches!(warning, InterpreterWarning::UnsupportedFont), Ordering::Relaxed);
    });
    let settings = InterpreterSettings { warning_sink, ..InterpreterSettings::default() };
    let bounds = page.intersected_crop_box().to_kurbo();
    let mut canvas = Canvas::default();
    interpret_page(
        page,
        &mut Context::new(Affine::IDENTITY, bounds, cache, page.xref(), settings),
        &mut canvas,
    );
    let mut drawn = canvas.into_page(bounds.area());
    let lacks_content = page.raw().contains_key(CONTENTS)
        && page.page_stream().is_none_or(|content| {
            let length = page
                .raw()
                .get::<hayro_syntax::object::Stream>(CONTENTS)
                .map_or(0, |stream| stream.raw_data().len());
            content.is_empty() && length > 20
        });
    drawn.is_unreadable |=
        lacks_content || lacks_a_font.load(Ordering::Relaxed) && drawn.text.len() < 200;
    drawn
}

/// The places, from 0, of pages that the file lists and lacks. The library passes over them.
fn missing_pages(pdf: &Pdf) -> Vec<usize> {
    let tree =
        pdf.xref().get::<Dict>(pdf.xref().root_id()).and_then(|root| root.get::<Dict>(PAGES));
    let is_short =
        |tree: &Dict| tree.get::<usize>(COUNT).is_some_and(|count| count > pdf.pages().len());
    let (mut unvisited, mut missing, mut index) =
        (Vec::from_iter(tree.filter(is_short).map(Some)), Vec::new(), 0);
    // A tree may loop.
    for _ in 0..2 * MAX_PDF_PAGES {
        let Some(node) = unvisited.pop().filter(|_| unvisited.len() < MAX_PDF_PAGES) else { break };
        match node.as_ref().and_then(|node| node.get::<Array>(KIDS)) {
            Some(kids) => {
                let resolve = |kid: hayro_syntax::object::MaybeRef<
                    hayro_syntax::object::Object<'_>,
                >| kid.as_obj_ref();
                let kids: Vec<_> = kids.raw_iter().filter_map(resolve).collect();
                unvisited
                    .extend(kids.into_iter().rev().map(|kid| pdf.xref().get::<Dict>(kid.into())));
            }
            None => {
                missing.extend(node.is_none().then_some(index));
                index += 1;
            }
        }
    }
    missing
}

impl Pages {
    /// The pages, parted by form feeds. With some not read, the rest must state the objeto.
    pub(in crate::files) fn into_text(self) -> Result<(String, Vec<Remark>), Error> {
        let scanned = scans::find(&self.read);
        let unreadable = (1..).zip(&self.read).filter(|(_, page)| page.is_unreadable);
        let unreadable: Vec<_> = unreadable
            .map(|(number, _)| number)
            .filter(|page| scanned.binary_search(page).is_err())
            .collect();
        let read = self.read.len();
        let text = Vec::from_iter(self.read.into_iter().map(|page| page.text)).join("\u{C}");
        let mut lost = [&scanned[..], &unreadable].concat();
        lost.sort_unstable();
        if !text.contains(char::is_alphabetic) {
            return Err(if scanned.is_empty() && (read == 0 || !unreadable.is_empty()) {
                damaged()
            } else {
                Error::Scanned
            });
        }
        // The objeto is most often on the first page, and any other passage may read like a purchase.
        let needed = if lost.first() == Some(&1) { Clarity::Stated } else { Clarity::Guessed };
        if !lost.is_empty() && Objeto::of(&text).clarity < needed {
            if scanned.is_empty() {
                let pages = crate::files::note::numbered("page", &lost);
                return Err(Error::damaged("PDF", format!("the text of {pages} cannot be read")));
            }
            return Err(if scanned.len() == read {
                Error::Scanned
            } else {
                Error::PagesScanned(lost)
            });
        }
        let remarks = [
            (!scanned.is_empty()).then_some(Remark::PagesScanned { pages: scanned }),
            (!unreadable.is_empty()).then_some(Remark::PagesUnreadable { pages: unreadable }),
            (read < self.total).then_some(Remark::PagesUnread { read, total: self.total }),
        ];
        Ok((text, remarks.into_iter().flatten().collect()))
    }
}
