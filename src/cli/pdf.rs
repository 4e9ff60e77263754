//! Extracts a PDF's pages in a process of its own.
//!
//! A broken file may draw without end or take any amount of memory. Only a process boundary contains
//! both, so `crivo` runs itself as `crivo pdf-text`. The page has a worker for the same purpose.

use std::io::{self, BufWriter, Write};
use std::process::{self, Command, Stdio};
use std::time::Duration;

use crate::files::pdf::{self, Pages};
use crate::files::{Error, Options, read_within_limit};

/// The first argument that makes `crivo` call [`extract_and_exit`].
pub const SUBCOMMAND: &str = "pdf-text";

const MAX_BYTES_IN_MEMORY: u64 = 900_000_000;
const MAX_SECONDS: u64 = 60;

/// How the child process says why it has no pages.
const TOO_HEAVY: i32 = 1;
const LOCKED: i32 = 10;
const DAMAGED: i32 = 12;

/// How the command opens a file.
pub fn options(column: Option<&str>) -> Options {
    Options { column: column.map(str::to_owned), extract_pdf: extract_in_child }
}

fn extract_in_child(bytes: &[u8]) -> Result<Pages, Error> {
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
        Some(0) => serde_json::from_slice(&output.stdout).map_err(|_| pdf::damaged()),
        Some(LOCKED) => Err(Error::Locked),
        Some(DAMAGED) => Err(pdf::damaged()),
        _ => Err(Error::PdfTooHeavy),
    }
}

/// The child's side: a PDF on standard input, its pages as JSON on standard output.
pub fn extract_and_exit() -> ! {
    #[cfg(unix)]
    {
        // Where a limit cannot be set, the deadline below still holds.
        let _ = rlimit::Resource::DATA.set(MAX_BYTES_IN_MEMORY, MAX_BYTES_IN_MEMORY);
        let _ = rlimit::Resource::CORE.set(0, 0);
        // A parent that is killed cannot stop its child, which is then given another parent.
        let parent = std::os::unix::process::parent_id();
        std::thread::spawn(move || {
            while std::os::unix::process::parent_id() == parent {
                std::thread::sleep(Duration::from_millis(100));
            }
            process::exit(TOO_HEAVY);
        });
    }
    std::panic::set_hook(Box::new(|_| {}));
    std::thread::spawn(|| {
        std::thread::sleep(Duration::from_secs(MAX_SECONDS));
        process::exit(TOO_HEAVY);
    });
    let extract = || {
        let pages = pdf::extract(&read_within_limit(io::stdin())?)?;
        let mut out = BufWriter::new(io::stdout());
        serde_json::to_writer(&mut out, &pages).map_err(io::Error::from)?;
        Ok(out.flush()?)
    };
    process::exit(match std::panic::catch_unwind(extract) {
        Ok(Ok(())) => 0,
        Ok(Err(Error::Locked)) => LOCKED,
        Ok(Err(Error::PdfTooHeavy)) => TOO_HEAVY,
        _ => DAMAGED,
    })
}
