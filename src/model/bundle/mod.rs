//! The envelope around a stored model, which tells a good file from every kind of bad one.

mod format1;
mod layer;
mod list;
mod parts;
mod sections;

pub use list::List;

use crc::{CRC_32_ISO_HDLC, Crc, Table};

use super::Model;

/// As in PNG, the first byte is not text and the line ending shows a transfer in text mode.
const MAGIC: [u8; 8] = *b"\x89CRIVO\r\n";
/// The magic, then the format version, the payload's length and its CRC-32, each a little-endian u32.
const HEADER: usize = MAGIC.len() + 12;
pub const FORMAT_VERSION: u32 = 2;

/// Why some bytes cannot be loaded as a model.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum BundleError {
    /// Some other kind of file.
    #[error("not a Crivo bundle")]
    Foreign,
    /// A web page, most likely a server's error page.
    #[error("an HTML page, not a Crivo bundle: the server probably sent an error page")]
    Html,
    /// The file ends early.
    #[error("the bundle is cut short after {length} bytes: copy or download it again")]
    Truncated {
        /// How many bytes there are.
        length: usize,
    },
    /// The file has been altered.
    #[error("the bundle is corrupt: {0}")]
    Corrupt(&'static str),
    /// A later Crivo wrote it.
    #[error(
        "the bundle has format {version}, newer than the {FORMAT_VERSION} this Crivo reads: update Crivo"
    )]
    Newer {
        /// The bundle's format version.
        version: u32,
    },
    /// A later Crivo wrote it, with a part that this one does not know and cannot do without.
    #[error("the bundle has a part that this Crivo does not know: update Crivo")]
    UnknownSection,
    /// A sound model of a kind that needs the `cli` feature, which the browser's engine lacks.
    #[error(
        "it is a {algorithm} model, which only the crivo command runs: for the browser, train with --algorithm svm or mlp"
    )]
    Unsupported {
        /// The algorithm that made it.
        algorithm: &'static str,
    },
}

impl Model {
    /// The model in a bundle, and the bundle's checksum. Every length and index is checked, so that
    /// no later use of the model can panic.
    pub fn from_bundle(bytes: &[u8]) -> Result<(Self, u32), BundleError> {
        if !MAGIC.starts_with(&bytes[..bytes.len().min(MAGIC.len())]) {
            return Err(if is_html(bytes) { BundleError::Html } else { BundleError::Foreign });
        }
        let truncated = BundleError::Truncated { length: bytes.len() };
        let Some((header, payload)) = bytes.split_at_checked(HEADER) else { return Err(truncated) };
        let [version, length, checksum] = [8, 12, 16].map(|at| {
            u32::from_le_bytes([header[at], header[at + 1], header[at + 2], header[at + 3]])
        });
        if version > FORMAT_VERSION {
            return Err(BundleError::Newer { version });
        }
        let intact = crc32(payload) == checksum;
        if !intact && payload.len() < length as usize {
            return Err(truncated);
        }
        if !intact || version == 0 || payload.len() != length as usize {
            return Err(BundleError::Corrupt("its contents do not match its header and checksum"));
        }
        let model = if version == 1 { format1::decode(payload) } else { sections::decode(payload) };
        Ok((parts::checked(model?)?, checksum))
    }

    pub fn to_bundle(&self) -> Vec<u8> {
        seal(FORMAT_VERSION, &sections::encode(self))
    }
}

/// The payload behind its header.
pub fn seal(version: u32, payload: &[u8]) -> Vec<u8> {
    let fields = [version, payload.len() as u32, crc32(payload)];
    [&MAGIC, fields.map(u32::to_le_bytes).as_flattened(), payload].concat()
}

/// Its tables are made here: as constants they would be an eighth of the engine's download.
fn crc32(bytes: &[u8]) -> u32 {
    Crc::<u32, Table<16>>::new(std::hint::black_box(&CRC_32_ISO_HDLC)).checksum(bytes)
}

fn is_html(bytes: &[u8]) -> bool {
    let opening = &bytes[..bytes.len().min(512)];
    [&b"<!doctype html"[..], b"<html", b"<head", b"<body", b"<title", b"<h1"]
        .iter()
        .any(|tag| opening.windows(tag.len()).any(|window| window.eq_ignore_ascii_case(tag)))
}
