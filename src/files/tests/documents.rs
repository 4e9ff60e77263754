//! Documents, and workbooks that other programs wrote.

use super::{archive, document, list, refusal};
use crate::files::Remark;

fn fixture(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/fuzz/seeds/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn word(body: &str) -> String {
    format!("<w:document><w:body>{body}</w:body></w:document>")
}

/// A page for each content stream. They can draw with /F, which has one width too few, with /G, whose
/// encoding is predefined, and the image /Scan. A page with no content is listed and missing.
fn pdf(pages: &[&str]) -> String {
    let kids = String::from_iter((0..pages.len()).map(|page| format!("{} 0 R ", 10 + 2 * page)));
    let mut file = format!(
        "%PDF-1.4\n1 0 obj <</Type/Catalog/Pages 2 0 R>> endobj
        2 0 obj <</Type/Pages/Kids[{kids}]/Count {}/MediaBox[0 0 600 800]/Resources<</XObject<</Scan 3 0 R>>/Font<<
        /F<</Type/Font/Subtype/Type1/BaseFont/Helvetica/Encoding/StandardEncoding/FirstChar 32/LastChar 33/Widths[278]>>
        /G<</Type/Font/Subtype/Type0/BaseFont/STSong-Light/Encoding/UniGB-UCS2-H/DescendantFonts[<</Type/Font
        /Subtype/CIDFontType0/BaseFont/STSong-Light/CIDSystemInfo<</Registry(Adobe)/Ordering(GB1)/Supplement 2>>>>]>> >> >> >> endobj
        3 0 obj <</Subtype/Image/Width 1/Height 1/ColorSpace/DeviceGray/BitsPerComponent 8/Length 1>> stream\nx\nendstream endobj\n",
        pages.len()
    );
    for (id, content) in (10..).step_by(2).zip(pages).filter(|(_, content)| !content.is_empty()) {
        file += &format!(
            "{id} 0 obj <</Type/Page/Parent 2 0 R/Contents {0} 0 R>> endobj\n{0} 0 obj <</Length {1}>> stream\n{content}\nendstream endobj\n",
            id + 1,
            content.len()
        );
    }
    file + "trailer <</Root 1 0 R>>\n%%EOF"
}

const OBJETO: &str = "BT /F 10 Tf 50 700 Td (Objeto: compra de pneus.) Tj ET";
const RULES: &str = "BT /F 10 Tf 50 700 Td (Os recursos seguem a lei.) Tj ET";
const SCAN: &str = "q 600 0 0 800 0 0 cm /Scan Do Q";

#[test]
fn odd_fonts_are_read_and_an_overprint_is_read_once() {
    let pages = [&format!("{OBJETO} {OBJETO}"), "BT /G 10 Tf <0070006E00650075> Tj ET"];
    assert_eq!(document("a", pdf(&pages)).text, "Objeto: compra de pneus.\n\u{C}pneu\n");
}

#[test]
fn a_missing_or_scanned_page_is_named_and_the_rest_is_read() {
    let read = document("a.pdf", pdf(&[OBJETO, SCAN, "", RULES]));
    assert!(read.text.ends_with("\u{C}\u{C}\u{C}Os recursos seguem a lei.\n"), "{}", read.text);
    let remarks: Vec<_> = read.notes.into_iter().map(|note| note.remark).collect();
    assert_eq!(
        remarks,
        [Remark::PagesScanned { pages: vec![2] }, Remark::PagesUnreadable { pages: vec![3] }]
    );
}

#[test]
fn a_scan_is_refused_unless_it_has_its_text_too() {
    let stamped = format!(
        "{SCAN} BT /F 8 Tf (Documento assinado digitalmente por Fulano de Tal, conforme a lei) Tj ET"
    );
    for pages in [&[SCAN][..], &[&stamped], &[SCAN, RULES]] {
        assert_eq!(refusal("a.pdf", pdf(pages)), "file-scanned");
    }
    let recognised = format!(
        "{SCAN} BT 3 Tr /F 9 Tf (Objeto: compra de pneus para a frota de ambulancias.) Tj ET"
    );
    assert_eq!(document("a.pdf", pdf(&[&recognised])).notes, []);
}

#[test]
fn a_format_is_told_by_its_bytes_whatever_the_name() {
    for name in ["a.zip", "a.csv", "download.aspx"] {
        assert!(
            document(name, format!("\r\n<!-- cabeçalho -->{}", pdf(&[OBJETO])))
                .text
                .contains("pneus")
        );
    }
    assert_eq!(
        document("a.pdf", "EDITAL\nObjeto: compra de pneus").text,
        "EDITAL\nObjeto: compra de pneus"
    );
    assert_eq!(refusal("a.pdf", b"7z\xBC\xAF\x27\x1C"), "7z");
    assert_eq!(refusal("a.pdf", b"\xFF\xD8\xFF\xE0"), "image");
}

#[test]
fn each_word_processors_format_gives_the_same_text() {
    for name in ["office/edital.doc", "rtf/edital.rtf", "opendocument/edital.odt"] {
        assert_eq!(
            document("a", fixture(name)).text.trim_end(),
            "EDITAL Nº 7/2030\nObjeto: aquisição de pão “francês” – veja o portal.\nItem\tDescrição\n1\tPão",
            "{name}"
        );
    }
}

#[test]
fn each_spreadsheets_format_gives_the_same_rows() {
    for name in [
        "office/lista.xls",
        "office/lista.xlsb",
        "opendocument/lista.ods",
        "html/lista.xml",
        "xlsx/lista.xlsx",
    ] {
        let rows = list("a", fixture(name)).rows;
        let describe = |row: crate::files::Row| {
            format!("{} {}", row.text, serde_json::to_string(&row.fields).unwrap())
        };
        assert_eq!(
            Vec::from_iter(rows.into_iter().map(describe)),
            [
                r#"Compra de pão {"state":"SP","deadline":"2030-07-04T09:30","value":1234.5}"#,
                r#"Compra de pneus {"state":"SP","deadline":"2030-07-05","value":20.0}"#
            ],
            "{name}"
        );
    }
}

#[test]
fn word_hides_text_by_run_and_by_style_and_imports_other_parts() {
    let body = word(
        r#"<w:p><w:r><w:t>Compra de</w:t><w:ptab/></w:r><w:r><w:rPr><w:rStyle w:val="Nota"/></w:rPr><w:t>leite</w:t></w:r>
        <w:r><w:rPr><w:vanish w:val="0"/></w:rPr><w:t>pneus</w:t></w:r></w:p><w:altChunk r:id="c"/><w:p><w:r><w:t>Fim</w:t></w:r></w:p>"#,
    );
    let related = |all: &[[&str; 3]]| {
        let one = |[id, kind, target]: &[&str; 3]| {
            format!(r#"<Relationship Id="{id}" Type="x/{kind}" Target="{target}"/>"#)
        };
        format!("<Relationships>{}</Relationships>", String::from_iter(all.iter().map(one)))
    };
    let utf16: Vec<u8> =
        format!("\u{FEFF}{body}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let file = archive(&[
        ("_rels/.rels", related(&[["a", "officeDocument", "/word/Document22.xml"]]).as_bytes()),
        ("word/document22.xml", &utf16),
        ("word/_rels/document22.xml.rels", related(&[["s", "styles", "s.xml"], ["c", "aFChunk", "../c.htm"]]).as_bytes()),
        ("word/s.xml", br#"<w:styles><w:style w:styleId="Nota"><w:rPr><w:vanish/></w:rPr></w:style></w:styles>"#),
        ("c.htm", b"<html><p>para a frota"),
    ]);
    assert_eq!(document("a", file).text, "Compra de\tpneus\npara a frota\nFim\n");
}

#[test]
fn a_workbook_keeps_its_masks_and_survives_a_bad_number() {
    let cells = r#"<c t="str"><v>Compra de pneus</v></c><c t="n"><v>1234,5</v></c><c s="1"><v>394460000141</v></c>
        <c s="2"><v>45832.39583</v></c><c t="d"><v>2030-07-04T09:30:00</v></c>"#;
    let header = String::from_iter(
        ["Objeto", "Valor", "CNPJ", "Hora", "Dia"]
            .map(|name| format!(r#"<c t="str"><v>{name}</v></c>"#)),
    );
    let file = archive(&[
        ("xl/Workbook.xml", br#"<workbook><sheet name="A" r:id="a"/></workbook>"#),
        ("xl/_rels/Workbook.xml.rels", br#"<Relationship Id="a" Type="x/worksheet" Target="1.xml"/>"#),
        ("xl/styles.xml", br#"<s><numFmt numFmtId="164" formatCode="00\.000\.000\/0000\-00"/><cellXfs><xf/><xf numFmtId="164"/><xf numFmtId="22"/></cellXfs></s>"#),
        ("xl/1.xml", format!("<sheetData><row>{header}</row><row>{cells}</row></sheetData>").as_bytes()),
    ]);
    let row = &list("a", file).rows[0];
    assert_eq!(
        row.cells[1..],
        ["1234,5", "00.394.460/0001-41", "2025-06-24 09:30:00", "2030-07-04 09:30:00"]
    );
    assert_eq!(row.fields.value, Some(1234.5.into()));
}

#[test]
fn a_web_page_with_an_objeto_and_its_items_is_a_document() {
    let page = "<!DOCTYPE html><title>Portal</title><style>p{}</style><h1>Edital</h1><p>Objeto: aquisi&ccedil;&atilde;o de <b>pn</b>eus.
        <table><tr><td>Item<td>Descrição<tr><td>1<td><p>Pneu aro 15</p></table>";
    assert_eq!(
        document("a.html", page).text,
        "Edital\nObjeto: aquisição de pneus.\nItem\tDescrição\n1\tPneu aro 15\n"
    );
}
