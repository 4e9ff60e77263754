//! The targets that read users' files.

use std::collections::HashSet;
use std::io::{self, Cursor, Write};

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use super::BREAK;
use crate::files::matrix::{self, Hints, Names, Terms};
use crate::files::{self, Contents, CsvWriter, Options, Workbook};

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

pub fn html(bytes: &[u8]) {
    check_read("a.html", bytes, None);
    check_read("a.xls", bytes, None);
}

pub fn open_document(bytes: &[u8]) {
    check_office("a.ods", bytes, &["content.xml", "mimetype"]);
}

pub fn zip(bytes: &[u8]) {
    check_office("a.zip", bytes, &["edital.txt", "a/anexo.html", "a/1.txt", "itens.csv", "b.json"]);
}

/// For the formats that their seeds' signatures choose.
pub fn any(bytes: &[u8]) {
    check_read("a", bytes, None);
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
    let options = Options { column: column.map(String::from), ..Options::default() };
    let Ok(Contents::List(list)) = files::open(name, bytes, &options) else { return };
    assert!(list.rows.iter().all(|row| row.cells.len() == list.columns.len()), "{list:?}");
    let ids: HashSet<_> = list.rows.iter().map(|row| &row.id).collect();
    assert_eq!(ids.len(), list.rows.len());
    let (mut csv, mut workbook) =
        (CsvWriter::new(io::sink(), &list.columns).unwrap(), Workbook::default());
    workbook.add_sheet(name, &list.columns).unwrap();
    for row in &list.rows {
        csv.add_row(&row.cells).unwrap();
        workbook.add_row(&row.cells).unwrap();
    }
}

/// A matrix, and then its list of terms.
pub fn matrix(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    let mut files = text.split(BREAK).map(String::from);
    let (file, listed) = (files.next().unwrap_or_default(), files.next());
    let companions = |kind: &str| {
        let names = |text| Names { file: kind.to_owned(), text };
        Ok(listed.clone().filter(|_| kind == "terms").map(names))
    };
    let carried = ["id".to_owned()];
    for (terms, carry) in
        [(None, &[][..]), (Some(Terms::Rows), &[]), (Some(Terms::Columns), &carried)]
    {
        let hints = Hints { terms, carry, vocabulary: None };
        let Ok(counts) = matrix::read(Cursor::new(file.clone()), &companions, &hints, &mut drop)
        else {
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
