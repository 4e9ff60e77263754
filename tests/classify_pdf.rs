//! `crivo classify` on PDFs.

mod common;

use common::{Scratch, shared};
use lopdf::{
    Document, EncryptionState, EncryptionVersion, Object, Permissions, Stream, dictionary,
};

const NOTICE: &str = "BT /F 10 Tf 50 700 Td (Compra de pneus e baterias) Tj 0 -18 Td (para a frota) Tj \
    0 -18 Td (de caminh\\365es.) Tj 0 -40 Td [(Sem) -300 (ma) -10 (is.)] TJ ET";

/// A page for each content stream. They can draw the font /F, the image /Scan and /Loop, which draws itself.
fn document(pages: &[&str]) -> Document {
    let mut pdf = Document::with_version("1.5");
    let tree = pdf.new_object_id();
    let font = dictionary! {"Type" => "Font", "Subtype" => "Type1", "BaseFont" => "Helvetica", "Encoding" => "WinAnsiEncoding"};
    let looping =
        pdf.add_object(Stream::new(dictionary! {"Subtype" => "Form"}, b"/Loop Do".to_vec()));
    let mut kids = Vec::new();
    for content in pages {
        let scan = pdf.add_object(Stream::new(dictionary! {"Subtype" => "Image", "Width" => 3, "Height" => 3, "ColorSpace" => "DeviceGray", "BitsPerComponent" => 8}, vec![0; 9]));
        let contents = pdf.add_object(Stream::new(dictionary! {}, content.as_bytes().to_vec()));
        let resources = dictionary! {
            "Font" => dictionary! {"F" => font.clone()},
            "XObject" => dictionary! {"Scan" => scan, "Loop" => looping},
        };
        let size = [0, 0, 595, 842].map(Object::from).to_vec();
        let page = dictionary! {"Type" => "Page", "Parent" => tree, "Contents" => contents, "Resources" => resources, "MediaBox" => size};
        kids.push(Object::from(pdf.add_object(page)));
    }
    pdf.set_object(
        tree,
        dictionary! {"Type" => "Pages", "Count" => pages.len() as i64, "Kids" => kids},
    );
    let catalog = pdf.add_object(dictionary! {"Type" => "Catalog", "Pages" => tree});
    pdf.trailer.set("Root", catalog);
    pdf.trailer.set("ID", vec![Object::string_literal("id"); 2]);
    pdf
}

fn bytes(mut pdf: Document) -> Vec<u8> {
    let mut bytes = Vec::new();
    pdf.save_to(&mut bytes).unwrap();
    bytes
}

fn encrypted(user_password: &str) -> Vec<u8> {
    let mut pdf = document(&[NOTICE]);
    let permissions = Permissions::empty();
    let version = EncryptionVersion::V2 {
        document: &pdf,
        owner_password: "owner",
        user_password,
        key_length: 128,
        permissions,
    };
    let state = EncryptionState::try_from(version).unwrap();
    pdf.encrypt(&state).unwrap();
    bytes(pdf)
}

fn classify(pdf: impl AsRef<[u8]>) -> common::Run {
    Scratch::new().write("a.pdf", pdf).run(&["classify", "a.pdf", "--format", "jsonl"])
}

#[test]
fn widely_spaced_lines_stay_one_paragraph_on_upright_and_rotated_pages() {
    for page in [NOTICE.to_owned(), format!("0 1 -1 0 842 0 cm {NOTICE}")] {
        let text = &crivo::files::pdf::extract(&bytes(document(&[&page]))).unwrap().read[0].text;
        assert_eq!(text, "Compra de pneus e baterias\npara a frota\nde caminhões.\n\nSem mais.\n");
    }
}

#[test]
fn a_page_with_a_missing_font_does_not_cost_the_others() {
    assert_eq!(
        classify(bytes(document(&["BT /Missing 1 Tf (x) Tj ET", NOTICE, NOTICE]))).ok().areas(),
        ["autopecas"]
    );
}

#[test]
fn a_scan_is_named_as_one_even_with_a_stamp_on_each_page() {
    classify(bytes(document(&["595 0 0 842 0 0 cm /Scan Do"]))).fails_with("probably scanned");
    classify(bytes(document(
        &["q 595 0 0 842 0 0 cm /Scan Do Q BT /F 8 Tf (Assinado digitalmente) Tj ET"; 3],
    )))
    .fails_with("probably scanned");
}

#[test]
fn a_password_stops_it_only_if_it_is_needed_to_open_the_file() {
    classify(encrypted("secret")).fails_with("locked by a password");
    assert_eq!(classify(encrypted("")).ok().areas(), ["autopecas"]);
}

#[test]
fn broken_files_fail_alone() {
    let (scratch, good) = (Scratch::new(), bytes(document(&[NOTICE])));
    scratch
        .write("in/cut.pdf", &good[..100])
        .write("in/endless.pdf", bytes(document(&["/Loop Do"])))
        .write("in/good.pdf", good);
    let run = scratch.run(&["classify", "in", "--format", "jsonl"]);
    let run =
        run.fails_with("cut.pdf: this PDF file is damaged").fails_with("endless.pdf: this PDF");
    assert_eq!(run.areas(), ["autopecas"]);
}

#[test]
#[ignore = "needs ../shared"]
fn real_pdfs_get_the_area_of_their_text() {
    let scratch = Scratch::new();
    let pdfs =
        scratch.run(&["classify", &shared("editais/pdf"), "--format", "jsonl"]).ok().json_lines();
    assert_eq!(pdfs.len(), 10);
    for pdf in pdfs {
        let text = pdf["source"]["file"]
            .as_str()
            .unwrap()
            .replace("editais/pdf", "editais/text")
            .replace(".pdf", ".txt");
        let areas = scratch.run(&["classify", &text, "--format", "jsonl"]).ok().areas();
        assert_eq!(pdf["area"], areas[0], "{text}");
    }
}
