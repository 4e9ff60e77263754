//! The readers on real exports and corpora.

use std::path::{Path, PathBuf};

use crate::cli::corpus::{Columns, read_corpus};
use crate::cli::disk::{files_under, read_table};

fn shared(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared").join(path)
}

#[test]
#[ignore = "needs ../shared"]
fn portal_exports_give_every_row_and_the_right_text_column() {
    for (file, rows, column) in [
        ("portal-transparencia.csv", 40, "Objeto"),
        ("londrina.csv", 40, "Resumo objeto"),
        ("belo-jardim.csv", 40, "OBJETO"),
        ("pncp-page.json", 10, "objetoCompra"),
    ] {
        let table = read_table(&shared("exports").join(file)).unwrap();
        let text = table.text_column(None).unwrap();
        assert_eq!((table.rows.len(), table.columns[text].as_str()), (rows, column));
        assert!(table.rows.iter().any(|row| row[text].contains("ção")), "{file}");
    }
}

#[test]
#[ignore = "needs ../shared"]
fn corpora_give_every_example() {
    for (file, examples) in [
        ("corpus/train.tsv", 63_015),
        ("corpus/dev.tsv", 3_013),
        ("corpus/catalogue.tsv", 19_595),
        ("benchmarks/minas-gerais/train.tsv", 10_508),
        ("benchmarks/reuters-r8/test.tsv", 2_189),
        ("benchmarks/syskill-webert.csv", 332),
    ] {
        assert_eq!(
            read_corpus(&shared(file), &Columns::default(), drop).unwrap().len(),
            examples,
            "{file}"
        );
    }
    assert_eq!(read_table(&shared("corpus/areas.tsv")).unwrap().rows.len(), 56);
}

#[test]
#[ignore = "needs ../shared"]
fn an_archive_of_unrelated_editais_gives_a_row_for_each() {
    let files = files_under(&shared("editais/text")).unwrap();
    let read = |file: &PathBuf| {
        (file.file_name().unwrap().to_string_lossy().into_owned(), std::fs::read(file).unwrap())
    };
    let files: Vec<_> = files.iter().map(read).collect();
    let parts: Vec<_> = files.iter().map(|(name, text)| (name.as_str(), &text[..])).collect();
    assert_eq!(super::list("a.zip", super::archive(&parts)).rows.len(), 42);
}
