//! Reads the text of a PDF, in a process of its own.
//!
//! On a broken file the extractor may panic, recurse without end or inflate a stream to gigabytes.
//! Only a process boundary contains all three, so `crivo` runs itself as `crivo pdf-text`.

mod page;

use std::collections::HashSet;
use std::io::{self, Write};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::process::{self, Command, Stdio};
use std::time::Duration;

use pdf_extract::{Document, Object, output_doc_page};

use self::page::Page;
use super::Error;
use super::limits::{MAX_PDF_BYTES_IN_MEMORY, MAX_PDF_SECONDS, read_within_limit};

/// The first argument that makes `crivo` call [`extract_and_exit`].
pub const SUBCOMMAND: &str = "pdf-text";

/// How the child process says why it has no text.
const LOCKED: i32 = 10;
const SCANNED: i32 = 11;
const DAMAGED: i32 = 12;

pub fn read(bytes: &[u8]) -> Result<String, Error> {
    let mut child = Command::new(std::env::current_exe()?)
        .arg(SUBCOMMAND)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()?;
    if let Some(mut input) = child.stdin.take() {
        // The child reads everything before it writes. If it dies first, its status says so.
        let _ = input.write_all(bytes);
    }
    let output = child.wait_with_output()?;
    match output.status.code() {
        Some(0) => Ok(String::from_utf8_lossy(&output.stdout).into_owned()),
        Some(LOCKED) => Err(Error::Locked),
        Some(SCANNED) => Err(Error::Scanned),
        Some(DAMAGED) => Err(Error::damaged("PDF", "its pages cannot be read")),
        _ => Err(Error::PdfTooHeavy),
    }
}

/// The child's side: a PDF on standard input, its text on standard output.
pub fn extract_and_exit() -> ! {
    #[cfg(unix)]
    {
        // Where a limit cannot be set, the deadline below still holds.
        let _ = rlimit::Resource::DATA.set(MAX_PDF_BYTES_IN_MEMORY, MAX_PDF_BYTES_IN_MEMORY);
        let _ = rlimit::Resource::CORE.set(0, 0);
        // A parent that is killed cannot stop its child, which is then given another parent.
        let parent = std::os::unix::process::parent_id();
        std::thread::spawn(move || {
            while std::os::unix::process::parent_id() == parent {
                std::thread::sleep(Duration::from_millis(100));
            }
            process::exit(1);
        });
    }
    std::panic::set_hook(Box::new(|_| {}));
    std::thread::spawn(|| {
        std::thread::sleep(Duration::from_secs(MAX_PDF_SECONDS));
        process::exit(1);
    });
    let bytes = read_within_limit(io::stdin()).unwrap_or_default();
    let text = catch_unwind(|| extract(&bytes)).unwrap_or(Err(DAMAGED));
    let print = |text: String| {
        io::stdout().write_all(text.as_bytes()).and_then(|()| io::stdout().flush()).map_err(|_| 1)
    };
    process::exit(text.and_then(print).err().unwrap_or(0))
}

fn extract(bytes: &[u8]) -> Result<String, i32> {
    // Loading tries the empty password, which opens files that only forbid printing or copying.
    let mut document = Document::load_mem(bytes).map_err(|error| match error {
        pdf_extract::Error::InvalidPassword | pdf_extract::Error::Decryption(_) => LOCKED,
        _ => DAMAGED,
    })?;
    if document.is_encrypted() {
        return Err(LOCKED);
    }
    let images = empty_images(&mut document);
    let numbers: Vec<u32> = document.get_pages().into_keys().collect();
    let pages: Vec<String> =
        numbers.iter().filter_map(|&number| page_text(&document, number)).collect();
    if pages.len() * 2 <= numbers.len() {
        return Err(DAMAGED);
    }
    let text = pages.join("\u{C}");
    if is_scanned(&text, pages.len(), images) { Err(SCANNED) } else { Ok(text) }
}

/// The extractor would inflate each image and parse its pixels as drawing commands.
fn empty_images(document: &mut Document) -> usize {
    let mut count = 0;
    for stream in document.objects.values_mut().filter_map(|object| object.as_stream_mut().ok()) {
        if stream.dict.get(b"Subtype").and_then(Object::as_name).is_ok_and(|name| name == b"Image")
        {
            stream.set_plain_content(Vec::new());
            count += 1;
        }
    }
    count
}

/// One page with an odd font does not cost the others.
fn page_text(document: &Document, number: u32) -> Option<String> {
    let mut page = Page::default();
    let extract = AssertUnwindSafe(|| output_doc_page(document, &mut page, number));
    let is_whole = matches!(catch_unwind(extract), Ok(Ok(())));
    let text = page.text();
    (is_whole || !text.trim().is_empty()).then_some(text)
}

/// A scan has no words, or only those of a signature stamped on the image of every page.
fn is_scanned(text: &str, pages: usize, images: usize) -> bool {
    const WORDS_IN_A_STAMP: usize = 60;
    let words: HashSet<&str> =
        text.split_whitespace().filter(|word| word.chars().all(char::is_alphabetic)).collect();
    words.is_empty() || pages > 2 && images >= pages && words.len() < WORDS_IN_A_STAMP
}
