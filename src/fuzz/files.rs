//! The targets that read users' files.

use std::io::{self, Cursor, Write};

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use crate::files::matrix::{self, Hints, Terms};
use crate::files::{self, Cell, Contents};

/// Parts one input into several files.
const BREAK: &str = "\n~~\n";

pub fn csv(bytes: &[u8]) {
    check_read("a.csv", bytes, None);
    check_read("a.tsv", bytes, Some("nome"));
    check_read("a.txt", bytes, None);
}

pub fn json(bytes: &[u8]) {
    check_read("a.json", bytes, None);
    check_read("a.jsonl", bytes, Some("nome"));
}

pub fn docx(bytes: &[u8]) {
    check_office("a.docx", bytes, &["word/document.xml"]);
}

pub fn xlsx(bytes: &[u8]) {
    let parts = [
        "xl/worksheets/1.xml",
        "xl/worksheets/2.xml",
        "xl/sharedStrings.xml",
        "xl/styles.xml",
        "xl/workbook.xml",
        "xl/_rels/workbook.xml.rels",
        "_rels/.rels",
    ];
    check_office("a.xlsx", bytes, &parts);
}

/// An input that is no archive is packed as one, so that it gets past the archive's checksums.
fn check_office(name: &str, bytes: &[u8], parts: &[&str]) {
    if bytes.starts_with(b"PK") {
        return check_read(name, bytes, None);
    }
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let stored = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    for (part, content) in parts.iter().zip(String::from_utf8_lossy(bytes).split(BREAK)) {
        zip.start_file(part, stored).unwrap();
        zip.write_all(content.as_bytes()).unwrap();
    }
    check_read(name, &zip.finish().unwrap().into_inner(), None);
}

fn check_read(name: &str, bytes: &[u8], column: Option<&str>) {
    // Only the `crivo` command can start the process that reads a PDF.
    if bytes.starts_with(b"%PDF-") {
        return;
    }
    let Ok(Contents::Table(table)) = files::read_bytes(name, bytes, column) else { return };
    assert!(table.rows.iter().all(|row| row.len() == table.columns.len()), "{table:?}");
    assert!(table.text_column(column).ok().is_none_or(|text| text < table.columns.len()));
    let rows = table.rows.into_iter().map(|row| row.into_iter().map(Cell::Text).collect());
    files::write_csv(io::sink(), &table.columns, rows).unwrap();
}

/// A matrix, and then its list of terms.
pub fn matrix(bytes: &[u8]) {
    let folder = tempfile::tempdir().unwrap();
    let text = String::from_utf8_lossy(bytes);
    for (name, content) in ["m", "vocab.txt"].iter().zip(text.split(BREAK)) {
        std::fs::write(folder.path().join(name), content).unwrap();
    }
    let carried = ["id".to_owned()];
    for (terms, carry) in
        [(None, &[][..]), (Some(Terms::Rows), &[]), (Some(Terms::Columns), &carried)]
    {
        let hints = Hints { terms, carry, vocabulary: None };
        let Ok(counts) = matrix::read(&folder.path().join("m"), &hints, &mut drop) else {
            continue;
        };
        let mut entries = counts.postings.iter().flat_map(matrix::Packed::iter);
        assert!(entries.all(|(document, _)| (document as usize) < counts.documents));
        assert!(counts.fields.iter().all(|field| field.values.len() == counts.documents));
        assert_eq!(counts.terms.len(), counts.postings.len());
        drop(entries);
        counts.write(&mut io::sink()).unwrap();
    }
}
