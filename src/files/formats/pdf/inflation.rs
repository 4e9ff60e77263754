//! Bounds what a PDF's streams unpack to, for which the library has no setting.

use std::io::{self, Cursor, Read};

use flate2::read::ZlibDecoder;
use hayro_interpret::hayro_syntax::object::dict::keys::{IMAGE, SUBTYPE};
use hayro_interpret::hayro_syntax::object::{Name, Object};
use hayro_interpret::hayro_syntax::{Filter, Pdf};

use crate::files::Error;
use crate::files::limits::MAX_PDF_STREAM_BYTES;

/// Deflate shrinks nothing by more than this.
const MOST_GROWTH: u64 = 1_032;

pub fn check(pdf: &Pdf) -> Result<(), Error> {
    for object in pdf.objects() {
        let Object::Stream(stream) = object else { continue };
        // Images are never unpacked.
        if stream.dict().get::<Name>(SUBTYPE).is_some_and(|kind| &*kind == IMAGE) {
            continue;
        }
        let layers =
            stream.filters().iter().take_while(|filter| **filter == Filter::FlateDecode).count();
        let packed = stream.raw_data();
        if (packed.len() as u64).saturating_mul(MOST_GROWTH.saturating_pow(layers as u32))
            <= MAX_PDF_STREAM_BYTES
        {
            continue;
        }
        let packed: Box<dyn Read> = Box::new(Cursor::new(packed.into_owned()));
        let unpack = |inner: Box<dyn Read>, _| -> Box<dyn Read> {
            Box::new(ZlibDecoder::new(inner.take(MAX_PDF_STREAM_BYTES)))
        };
        let mut unpacked = (0..layers.min(8)).fold(packed, unpack).take(MAX_PDF_STREAM_BYTES);
        // A damaged stream is the library's to make the best of.
        let _ = io::copy(&mut unpacked, &mut io::sink());
        if unpacked.limit() == 0 {
            return Err(Error::PdfTooHeavy);
        }
    }
    Ok(())
}
