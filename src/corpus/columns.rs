//! Tells which column holds the text and which the label.

use std::collections::HashSet;

use super::table::{Table, is_blank, unnamed_column};
use crate::text::fold;

pub const LABEL_NAMES: &[&str] =
    &["label", "area", "class", "classe", "categoria", "category", "rotulo"];
const TEXT_NAMES: &[&str] = &["text", "texto", "objeto"];
const DESCRIPTION_WORDS: &[&str] = &[
    "descricao",
    "description",
    "descripcion",
    "especificacao",
    "resumo",
    "ementa",
    "assunto",
    "text",
    "texto",
];

/// What else the name of a text column is made of, as in "Resumo do objeto da licitação".
const QUALIFIERS: &str = "a as breve completa completo compra compras contratacao contratado contrato \
    da das de desc detalhada detalhado do dos ds e edital item itens licitacao licitacoes licitado \
    material notice o of ou processo produto resumida resumido servico sucinta tender";

/// How many rows, spread over the table, a column is judged by.
const SAMPLED_ROWS: usize = 500;
/// Anything longer is a sentence, not the name of a column.
const MAX_NAME_BYTES: usize = 80;

/// How surely a name announces the notices' text, surest first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum TextName {
    /// `objeto`, `text`.
    Exact,
    /// `objetoCompra`, `Resumo do objeto`.
    Objeto,
    /// `Descrição`, `Especificação do item`.
    Description,
}

/// What is left of a name without case, accents, spaces and punctuation.
pub fn key(name: &str) -> String {
    let key: String = fold(name).chars().filter(|c| c.is_alphanumeric()).collect();
    if key.is_empty() { name.trim().to_owned() } else { key }
}

/// Whether `name` is one that text columns go by.
pub fn text_name(name: &str) -> Option<TextName> {
    let name = name.trim().trim_end_matches(':');
    // "Objeto: aquisição de papel" is a notice.
    if name.len() > MAX_NAME_BYTES
        || name.contains([':', ',', ';', '\t', '|'])
        || name.split_whitespace().count() > 5
    {
        return None;
    }
    let key = key(name);
    let folded = fold(name);
    let mut words = folded.split(|c: char| !c.is_alphanumeric());
    if TEXT_NAMES.contains(&key.as_str()) {
        Some(TextName::Exact)
    } else if key.contains("objeto") && !key.contains("objetos") || key == "objetos" {
        Some(TextName::Objeto)
    } else if key.contains("descricao") || words.any(|word| DESCRIPTION_WORDS.contains(&word)) {
        Some(TextName::Description)
    } else {
        None
    }
}

/// Whether `cell` can only be a name: a text or label column's, or the one that the user asked for.
/// "Revisão de texto" would do as a name in a header, but does not show that its row is one.
pub fn is_known_name(cell: &str, wanted: Option<&str>) -> bool {
    if cell.len() > 4 * MAX_NAME_BYTES || is_blank(cell) {
        return false;
    }
    let name = key(cell);
    let is_wanted = |wanted: &str| wanted.parse::<usize>().is_err() && key(wanted) == name;
    let is_part_of_name = |word: &str| {
        text_name(word).is_some() || QUALIFIERS.split(' ').any(|qualifier| qualifier == key(word))
    };
    wanted.is_some_and(is_wanted)
        || LABEL_NAMES.contains(&name.as_str())
        || text_name(cell).is_some()
            && cell
                .split_whitespace()
                .filter(|word| word.contains(char::is_alphabetic))
                .all(is_part_of_name)
}

/// The words of a cell, without numbers and codes.
pub fn count_words(cell: &str) -> usize {
    let is_word = |word: &&str| {
        word.contains(char::is_alphabetic) && !word.contains(|c: char| c.is_ascii_digit())
    };
    cell.split_whitespace().take(200).filter(is_word).count()
}

/// How much prose a column holds.
struct Prose {
    /// Words per filled cell.
    mean_words: f32,
    /// Words in distinct cells, so that a buyer's long name on every row counts once.
    distinct_words: usize,
}

fn measure(table: &Table, column: usize) -> Prose {
    let step = table.rows.len().div_ceil(SAMPLED_ROWS).max(1);
    let cells = table.rows.iter().step_by(step).map(|row| row[column].as_str());
    let (mut filled, mut words, mut distinct_words) = (0, 0, 0);
    let mut seen = HashSet::new();
    for cell in cells.filter(|cell| !is_blank(cell)) {
        let count = count_words(cell);
        filled += 1;
        words += count;
        if seen.insert(cell) {
            distinct_words += count;
        }
    }
    Prose { mean_words: words as f32 / filled.max(1) as f32, distinct_words }
}

/// The best-named column that holds phrases; failing that a well-named one with any words, or the
/// one with most prose.
pub fn find_text(table: &Table) -> Option<usize> {
    if table.columns.len() == 1 {
        return Some(0);
    }
    let rank = |column: usize| {
        let prose = measure(table, column);
        let name = text_name(&table.columns[column]);
        let kind = match name {
            Some(_) if prose.mean_words >= 2.0 => 0,
            Some(TextName::Exact) if prose.distinct_words > 0 => 1,
            Some(_) if prose.distinct_words > 0 => 2,
            Some(TextName::Exact | TextName::Objeto)
                if prose.distinct_words == 0
                    && table.rows.iter().all(|row| is_blank(&row[column])) =>
            {
                3
            }
            None if prose.mean_words >= 2.0 => 4,
            Some(TextName::Exact) => 5,
            _ => return None,
        };
        Some((kind, name, std::cmp::Reverse(prose.distinct_words), column))
    };
    (0..table.columns.len()).filter_map(rank).min().map(|(.., column)| column)
}

/// The column with a label's usual name or, in two columns with no header, the one beside the text.
pub fn find_label(table: &Table, text: usize) -> Option<usize> {
    let named =
        LABEL_NAMES.iter().filter_map(|name| table.column(&[name])).find(|&column| column != text);
    named.or_else(|| (table.columns == [unnamed_column(0), unnamed_column(1)]).then(|| 1 - text))
}
