//! A long list read in parts is the list read whole.

use std::io::{Cursor, Write};

use flate2::{Compression, write::GzEncoder};

use super::table;
use crate::files::{Error, Options, Parsed, Table, lines_of, parse_in_parts};

const ROWS: usize = 3_300;

fn list(row: impl Fn(usize, &str) -> String) -> String {
    let filler = "para as escolas ".repeat(60);
    (0..ROWS).map(|number| row(number, &filler)).collect()
}

fn parts(name: &str, bytes: &[u8], by_line: bool) -> Result<Vec<Parsed>, Error> {
    parse_in_parts(name, Cursor::new(bytes.to_vec()), &Options::default(), by_line)?.collect()
}

#[track_caller]
fn assert_same_as_whole(name: &str, bytes: &[u8]) {
    let (parts, mut joined) = (parts(name, bytes, false).unwrap(), Table::default());
    assert!(parts.len() > 1, "{name} came whole");
    for part in parts {
        let Parsed::Table(part) = part else { panic!("{name} is no table") };
        assert!(part.columns.starts_with(&joined.columns));
        joined.append(part).unwrap();
    }
    assert_eq!(joined.rows.len(), ROWS);
    assert!(joined == table(name, bytes), "{name} differs");
}

#[test]
fn a_csv_keeps_its_layout_from_part_to_part() {
    let rows = list(|number, filler| match number {
        3_000 => format!("{number};;Aquisição; {filler};9\r\nid;;objeto;valor\r\n"),
        _ => format!("{number};;\"Compra\r\n{filler}\r\nde \"\"pneus\"\"\";9\r\n\r\n"),
    });
    let text = format!("Relatorio\r\n\r\nid;;objeto;valor\r\n{rows}");
    // The only accents come long after the first part.
    assert_same_as_whole("a.csv", &encoding_rs::WINDOWS_1252.encode(&text).0);
    let utf16: Vec<u8> =
        format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_same_as_whole("a.csv", &utf16);
}

#[test]
fn columns_may_first_appear_in_a_later_part() {
    let late = |number| if number > 3_000 { "SP" } else { "" };
    let rows = list(|number, filler| format!("{number}\tAquisição {filler}\t{}\n", late(number)));
    assert_same_as_whole("a.tsv", rows.as_bytes());

    let records = list(|number, filler| match late(number) {
        "" => format!("{{\"objeto\":\"Aquisição {filler}\"}}\n"),
        state => format!("{{\"uf\":\"{state}\",\"objeto\":\"{filler}\"}}\n"),
    });
    let mut gzipped = GzEncoder::new(Vec::new(), Compression::none());
    gzipped.write_all(records.as_bytes()).unwrap();
    assert_same_as_whole("a.jsonl.gz", &gzipped.finish().unwrap());
}

#[test]
fn a_document_is_cut_only_at_lines_and_only_if_asked() {
    let text = list(|number, filler| format!("Aquisição {number} {filler}\r"));
    assert!(
        parts("a.txt", text.as_bytes(), false).unwrap()
            == [Parsed::document("a.txt", text.clone(), Vec::new()).unwrap()]
    );
    let lines = |part| match part {
        Parsed::Document(document) => lines_of(&document.text).unwrap(),
        _ => panic!("a table"),
    };
    let parts = parts("a.txt", text.as_bytes(), true).unwrap();
    assert!(parts.len() > 1 && parts.into_iter().flat_map(lines).eq(lines_of(&text).unwrap()));
}

#[test]
fn a_late_fault_is_told_by_its_line_in_the_file() {
    let rows = list(|number, filler| format!("{number};{filler}\n"));
    let error = parts("a.csv", format!("id;objeto\n{rows}1;\"a\nb\n").as_bytes(), false);
    assert_eq!(error.err().and_then(|error| error.details().line), Some(ROWS + 2));
}
