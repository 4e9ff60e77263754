//! A ZIP of one tender, and a ZIP of several.

use super::{archive, document, list, refusal, texts};
use crate::files::Remark;

fn edital(number: u32, objeto: &str) -> Vec<u8> {
    let rules = "O licitante responde pela veracidade das declarações que fizer. ".repeat(60);
    format!("PREFEITURA DE VILA EXEMPLO\nPREGÃO Nº {number}/2030\n1. DO OBJETO\n1.1 O objeto da presente licitação é a aquisição de {objeto}, para atender a Secretaria de Obras.\n2. DAS REGRAS\n{rules}").into()
}

const REFERENCE: &[u8] =
    "TERMO DE REFERÊNCIA\nObjeto: compra de material rodante de borracha.".as_bytes();
const FORM: &[u8] = "Modelo de proposta\nObjeto: compra de ________".as_bytes();
const ITEMS: &[u8] = "Item;Descrição;Quantidade\n1;Pneu aro 15;4\n2;Pneu aro 16;8".as_bytes();

#[test]
fn the_parts_of_one_tender_give_one_document() {
    let inner = archive(&[("sei/2.txt", &edital(7, "pneus novos")), ("sei/1.txt", FORM)]);
    let file = archive(&[
        ("Anexo I.txt", REFERENCE),
        ("Aviso.txt", "Pregão 7/2030. Objeto: aquisição de pneus.".as_bytes()),
        ("brasao.png", b"\x89PNG\r\n"),
        ("__MACOSX/._x", b"\0\0\0\0"),
        ("documentos.zip", &inner),
        ("itens.csv", ITEMS),
    ]);
    let read = document("a.pdf", file);
    assert_eq!(read.origin.path(), "a.pdf/documentos.zip/sei/2.txt");
    assert_eq!(read.origin.attachments.len(), 4);
    assert!(read.origin.attachments.iter().any(|part| part.text.contains("1\tPneu aro 15\t4")));
    assert!(
        matches!(&read.notes[..], [note] if note.file == "a.pdf/brasao.png" && matches!(note.remark, Remark::PartSkipped { .. }))
    );
}

#[test]
fn with_no_edital_the_termo_de_referencia_states_the_objeto() {
    let file = archive(&[("1.txt", FORM), ("2.txt", REFERENCE), ("3.csv", ITEMS)]);
    assert_eq!(document("a.zip", file).origin.part.as_deref(), Some("2.txt"));
}

#[test]
fn unrelated_editais_are_a_list_even_if_they_buy_the_same() {
    let file = archive(&[
        ("a/edital.txt", &edital(1, "pneus novos")),
        ("a/tr.txt", REFERENCE),
        ("b/edital.txt", &edital(2, "pneus novos")),
        ("c.txt", &edital(2, "leite em pó")),
    ]);
    let rows = list("x.zip", file).rows;
    assert_eq!(
        Vec::from_iter(rows.iter().map(|row| &*row.cells[0])),
        ["x.zip/a/edital.txt", "x.zip/b/edital.txt", "x.zip/c.txt"]
    );
    assert_eq!(rows[0].document.as_ref().unwrap().attachments[0].name, "a/tr.txt");
    assert_eq!(
        texts("a.zip", archive(&[("1.txt", b"Pneus aro 15"), ("2.txt", b"Leite integral")])).len(),
        2
    );
}

#[test]
fn a_draft_or_a_termo_of_another_tender_is_no_annex() {
    for title in ["MINUTA DO EDITAL", "TERMO DE REFERÊNCIA"] {
        let other = [format!("{title}\n").as_bytes(), &edital(2, "leite em pó")].concat();
        let first = [b"EDITAL\n", &edital(1, "pneus novos")[..]].concat();
        assert_eq!(texts("a.zip", archive(&[("1.txt", &first), ("2.txt", &other)])).len(), 2);
    }
}

#[test]
fn lists_in_an_archive_are_joined() {
    let (first, second) =
        (b"objeto;uf\nCompra de pneus;SP", b"[{\"objetoCompra\":\"Compra de papel\"}]");
    assert_eq!(texts("a.zip", archive(&[("1.csv", first)])), ["Compra de pneus"]);
    assert_eq!(
        texts("a.zip", archive(&[("1.csv", first), ("2.json", second)])),
        ["Compra de pneus", "Compra de papel"]
    );
}

#[test]
fn an_archive_with_nothing_readable_is_refused_for_its_parts_own_cause() {
    assert_eq!(refusal("a.zip", archive(&[("edital.rar", b"Rar!\x1A\x07\0")])), "rar");
    assert_eq!(refusal("a.zip", archive(&[])), "file-empty");
}

#[test]
fn archives_past_a_limit_are_refused() {
    let nest =
        |depth| (0..depth).fold(b"Compra de pneus".to_vec(), |inner, _| archive(&[("a", &inner)]));
    assert_eq!(document("a.zip", nest(4)).text, "Compra de pneus");
    assert_eq!(refusal("a.zip", nest(5)), "archive-too-large");
    let names: Vec<_> = (0..2_001).map(|number| number.to_string()).collect();
    let files: Vec<_> = names.iter().map(|name| (name.as_str(), &b"a"[..])).collect();
    assert_eq!(refusal("a.zip", archive(&files)), "archive-too-large");
}
