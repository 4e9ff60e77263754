//! XLSX and DOCX.

use rust_xlsxwriter::{ExcelDateTime, Format, Workbook};

use super::{document, refusal, table, texts};
use crate::files::Remark;

fn workbook(sheets: &[(&str, &[&[&str]])]) -> Workbook {
    let mut workbook = Workbook::new();
    for (name, rows) in sheets {
        let sheet = workbook.add_worksheet().set_name(*name).unwrap();
        sheet.write_row_matrix(2, 1, rows.iter().map(|row| row.iter().copied())).unwrap();
    }
    workbook
}

fn archive(part: &str, content: &str) -> Vec<u8> {
    super::archive(&[(part, content.as_bytes())])
}

#[test]
fn numbers_and_dates_are_spelled_without_ambiguity() {
    let mut book = workbook(&[(
        "A",
        &[&["Licitações"], &["Objeto", "Valor", "CNPJ", "Dia", "Hora"], &["Compra de papel"]],
    )]);
    let sheet = book.worksheet_from_index(0).unwrap();
    sheet.write_row(4, 2, [0.1 + 0.2, 12_345_678_000_199.0]).unwrap();
    for (column, moment) in [(4, "2025-02-01"), (5, "2025-02-01 09:30:00")] {
        let format = Format::new().set_num_format("dd/mm/yy");
        sheet
            .write_datetime_with_format(
                4,
                column,
                ExcelDateTime::parse_from_str(moment).unwrap(),
                &format,
            )
            .unwrap();
    }
    let table = table("a.xlsx", book.save_to_buffer().unwrap());
    assert_eq!(
        table.rows,
        [["Compra de papel", "0,3", "12345678000199", "2025-02-01", "2025-02-01 09:30:00"]]
    );
}

#[test]
fn sheets_with_notices_are_joined_and_the_others_named() {
    let mut book = workbook(&[
        ("Capa", &[&["Relatório de compras do ano"]]),
        ("Março", &[&["Objeto", "UF"], &["Compra de papel", "SP"]]),
        ("Legenda", &[&["Sigla", "Descrição"], &["SP", "São Paulo"], &["RJ", "Rio de Janeiro"]]),
        ("Abril", &[&["uf", "Objeto da compra", "Nota"], &["RJ", "Compra de pneus", "x"]]),
        ("Rascunho", &[&["Objeto"], &["Compra escondida"]]),
        ("Vazia", &[]),
    ]);
    book.worksheet_from_index(4).unwrap().set_hidden(true);
    let table = table("a.xlsx", book.save_to_buffer().unwrap());
    assert_eq!(table.columns, ["Objeto", "UF", "Planilha", "Nota"]);
    assert_eq!(
        table.rows,
        [["Compra de papel", "SP", "Março", ""], ["Compra de pneus", "RJ", "Abril", "x"]]
    );
    let sheets = vec!["Capa".into(), "Legenda".into()];
    assert_eq!(table.remarks, [Remark::SheetsSkipped { sheets }]);
}

#[test]
fn a_cell_in_the_far_corner_costs_one_row_and_one_column() {
    let mut book = workbook(&[("A", &[&["Objeto"], &["Compra de papel"]])]);
    book.worksheet_from_index(0).unwrap().write(1_048_575, 16_383, "x").unwrap();
    assert_eq!(texts("a.xlsx", book.save_to_buffer().unwrap()), ["Compra de papel", ""]);
}

#[test]
fn one_shared_string_cannot_multiply_past_the_limit() {
    let long = "a".repeat(32_000);
    let mut book = Workbook::new();
    book.add_worksheet().write_column(0, 0, vec![long.as_str(); 6_300]).unwrap();
    assert_eq!(refusal("a.xlsx", book.save_to_buffer().unwrap()), "file-too-large");
}

#[test]
fn a_word_document_gives_its_paragraphs_and_tables() {
    let body = r#"<w:document><w:body>
        <w:p><w:pPr><w:tabs><w:tab/></w:tabs></w:pPr><w:r><w:t>DO OB</w:t></w:r><w:r><w:t>JETO</w:t></w:r></w:p>
        <w:p><w:del><w:r><w:delText>Leite</w:delText></w:r></w:del><w:r><w:instrText>PAGE</w:instrText>
          <w:t xml:space="preserve">P&#227;o &amp; café</w:t><w:br/><w:t>frescos</w:t></w:r></w:p>
        <w:tbl><w:tr><w:tc><w:p><w:r><w:t>1</w:t></w:r></w:p></w:tc><w:tc><w:p><w:r><w:t>Pão</w:t></w:r></w:p></w:tc></w:tr></w:tbl>
        </w:body></w:document>"#;
    let read = document("a.docx", archive("word/document.xml", body)).text;
    assert_eq!(read, "DO OBJETO\nPão & café\nfrescos\n1\tPão\n");
}

#[test]
fn an_archive_that_claims_gigabytes_is_refused_unread() {
    let mut bytes = archive("word/document.xml", "<w:document/>");
    let directory = bytes.windows(4).position(|mark| mark == b"PK\x01\x02").unwrap();
    bytes[directory + 24..directory + 28].copy_from_slice(&3_000_000_000_u32.to_le_bytes());
    assert_eq!(refusal("a.docx", bytes), "file-too-large");
}

#[test]
fn a_large_part_may_not_be_one_text_or_one_deep_nest() {
    let large = |piece: &str| archive("xl/workbook.xml", &piece.repeat(41_000_000 / piece.len()));
    assert_eq!(refusal("a.xlsx", large("aaaa")), "file-too-large");
    assert_eq!(refusal("a.xlsx", large("<a>")), "file-damaged");
}

#[test]
fn cut_locked_and_foreign_archives_say_which_they_are() {
    let whole = workbook(&[("A", &[&["Objeto"]])]).save_to_buffer().unwrap();
    assert_eq!(refusal("a.xlsx", &whole[..whole.len() / 2]), "file-damaged");
    assert_eq!(
        refusal("a.docx", archive("word/document.xml", &"<a>".repeat(2_000))),
        "file-damaged"
    );
    let mut locked = cfb::CompoundFile::create(std::io::Cursor::new(Vec::new())).unwrap();
    locked.create_stream("EncryptedPackage").unwrap();
    assert_eq!(refusal("a.xlsx", locked.into_inner().into_inner()), "file-locked");
}
