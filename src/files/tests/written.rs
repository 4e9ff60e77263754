//! What the writers produce, and that it reads back.

use std::io::Cursor;

use calamine::{Data, Reader, Xlsx};
use proptest::prelude::*;

use super::table;
use crate::files::{Cell, Sheet, write_csv, write_xlsx};

fn sheet(name: &str, columns: &[&str], rows: &[&[&str]]) -> Sheet {
    Sheet {
        name: name.into(),
        columns: columns.iter().map(|&name| name.into()).collect(),
        rows: rows.iter().map(|row| row.iter().map(|&cell| cell.into()).collect()).collect(),
    }
}

fn csv(sheet: &Sheet) -> String {
    let mut bytes = Vec::new();
    write_csv(&mut bytes, &sheet.columns, sheet.rows.clone()).unwrap();
    String::from_utf8(bytes).unwrap()
}

#[test]
fn csv_is_as_brazilian_excel_expects_and_holds_no_formula() {
    let mut sheet = sheet(
        "",
        &["=a", "b"],
        &[&[" +1+1", "-12,5"], &["@x", "a,=b"], &["-a\u{1B}", "diz \"oi\"\n"]],
    );
    sheet.rows.push(vec![Cell::Number(-0.25), Cell::Number(f64::NAN)]);
    let expected = "\u{FEFF}'=a;b\r\n' +1+1;\"-12,5\"\r\n'@x;\"a,=b\"\r\n'-a ;\"diz \"\"oi\"\"\n\"\r\n-0,25;\r\n";
    assert_eq!(csv(&sheet), expected);
}

#[test]
fn xlsx_keeps_text_as_text_and_numbers_and_dates_as_such() {
    let columns = ["objeto", "valor", "número", "cnpj", "dia"];
    let row = ["=1+1", "1234,5", "0027", "12345678000199", "2025-02-01 09:30:00"];
    let bytes = write_xlsx(&[sheet("A", &columns, &[&row])]).unwrap();
    assert_eq!(table("a.xlsx", &bytes).rows, [row]);

    let mut book = Xlsx::new(Cursor::new(bytes)).unwrap();
    assert!(book.worksheet_formula("A").unwrap().is_empty());
    let cells = book.worksheet_range("A").unwrap();
    assert!(matches!(
        cells[1],
        [Data::String(_), Data::Float(1234.5), Data::String(_), Data::String(_), Data::DateTime(_)]
    ));
}

#[test]
fn any_sheet_name_and_any_length_of_cell_can_be_written() {
    let long = "😀".repeat(20_000);
    let names = ["a/b: [c]", "", "Loja", "LOJA", "'History'", &long];
    let bytes = write_xlsx(&names.map(|name| sheet(name, &["objeto"], &[&[&long]]))).unwrap();
    let written = Xlsx::new(Cursor::new(bytes)).unwrap().sheet_names();
    assert_eq!(
        written,
        ["a b   c", "Planilha", "Loja", "LOJA (2)", "History (2)", &"😀".repeat(15)]
    );
}

proptest! {
    #![proptest_config(super::seeded())]

    #[test]
    fn a_written_csv_reads_back_as_it_was(texts in prop::collection::vec("[-=+@'\";,|\t\r\n aç1]{0,8}", 1..5)) {
        let rows: Vec<_> = texts.iter().map(|text| [text.as_str(), "obras"]).collect();
        let slices: Vec<&[&str]> = rows.iter().map(|row| &row[..]).collect();
        prop_assert_eq!(table("a.csv", csv(&sheet("", &["text", "area"], &slices))).rows, rows);
    }
}
