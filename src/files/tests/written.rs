//! What the writers produce, and that it reads back.

use std::io::Cursor;

use calamine::{Data, Reader, Xlsx};
use proptest::prelude::*;

use super::{list, table};
use crate::files::{Cell, CsvWriter, List, Sheet, Typed, Workbook, write_csv, write_xlsx};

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
    let file = "objeto;valor;número;cnpj;dia\n=1+1;1234.5;0027;12345678000199;2025-02-01T09:30:00";
    let List { columns, rows, .. } = list("a.csv", file);
    let (mut workbook, mut bytes) = (Workbook::default(), Vec::new());
    workbook.add_sheet("A", &columns).unwrap();
    workbook.add_row(&rows[0].cells).unwrap();
    workbook.finish(&mut bytes).unwrap();
    let row = ["=1+1", "1234,5", "0027", "12345678000199", "2025-02-01 09:30:00"];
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

fn export(list: &List) -> (String, Vec<u8>) {
    let (mut csv, mut workbook) =
        (CsvWriter::new(Vec::new(), &list.columns).unwrap(), Workbook::default());
    workbook.add_sheet("A", &list.columns).unwrap();
    for row in &list.rows {
        csv.add_row(&row.cells).unwrap();
        workbook.add_row(&row.cells).unwrap();
    }
    let mut bytes = Vec::new();
    workbook.finish(&mut bytes).unwrap();
    (String::from_utf8(csv.finish().unwrap()).unwrap(), bytes)
}

fn awkward(name: &str) -> List {
    list(
        name,
        std::fs::read(format!(
            "{}/tests/fixtures/awkward/lists/{name}",
            env!("CARGO_MANIFEST_DIR")
        ))
        .unwrap(),
    )
}

#[test]
fn csv_respells_only_what_brazilian_excel_would_misread() {
    let file = "objeto|valor|teto R$|prazo|data\n<r>a</r> _x0041_|190604.6|1.000,00|7/14/2030|2030-07-04T09:30:00\n\
        b|250,000|R$ 2,00 (mensal)|7/4/2030 (adiada)|2030-07-04";
    let read = list("a.csv", file);
    let (csv, xlsx) = export(&read);
    assert_eq!(
        Vec::from_iter(csv.lines().skip(1)),
        [
            "<r>a</r> _x0041_;\"190604,6\";\"1.000,00\";14/07/2030;04/07/2030 09:30",
            "b;250000;\"R$ 2,00 (mensal)\";7/4/2030 (adiada);2030-07-04"
        ]
    );
    let back = table("a.xlsx", xlsx).rows;
    assert_eq!(
        back[0],
        ["<r>a</r> _x0041_", "190604,6", "1000", "2030-07-14", "2030-07-04 09:30:00"]
    );
    assert_eq!(back[1][2..4], ["R$ 2,00 (mensal)", "7/4/2030 (adiada)"]);
}

#[test]
fn a_workbooks_links_zeros_and_formats_survive_both_exports() {
    let read = awkward("links-and-formats.xlsx");
    let (csv, xlsx) = export(&read);
    for kept in [
        ";00394460000141;00.394.460/0001-41;01310-100;",
        "\"12,5%\"",
        ";Abrir (https://pncp.gov.br/e/0);",
    ] {
        assert!(csv.contains(kept), "{kept} in {csv}");
    }
    for (back, row) in list("a.xlsx", xlsx).rows.iter().zip(&read.rows) {
        for (back, cell) in back.cells.iter().zip(&row.cells) {
            let format = cell.typed().and_then(|typed| typed.format.clone());
            let back = back.typed().map_or(back.clone(), |typed| {
                Typed { format: typed.format.clone().filter(|_| format.is_some()), ..typed.clone() }
                    .into()
            });
            assert_eq!(&back, cell);
        }
    }
}

#[test]
fn a_hidden_column_stays_hidden_or_out() {
    let (csv, xlsx) = export(&awkward("hidden-cells.xlsx"));
    assert!(csv.starts_with("\u{FEFF}N;Objeto\r\n") && !csv.contains("33"));
    assert_eq!(table("a.xlsx", xlsx).hidden, ["Margem interna"]);
}
