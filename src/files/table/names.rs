//! The names that text and label columns go by.

use crate::files::cell::is_blank;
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
    material materiais notice o of ou processo produto resumida resumido servico servicos sucinta tender";

/// Anything longer is a sentence, not the name of a column.
const MAX_NAME_BYTES: usize = 80;

/// How surely a name announces the notices' text, surest first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum TextName {
    /// `objeto`, `text`.
    Exact,
    /// `objetoCompra`, `Resumo do objeto`.
    Objeto,
    /// `OBJETIVO`, as some offices call the objeto.
    Objetivo,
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
    } else if key.contains("objetivo") && !key.contains("objetivos") {
        Some(TextName::Objetivo)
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
                .split(|c: char| c.is_whitespace() || c == '/')
                .filter(|word| word.contains(char::is_alphabetic))
                .all(is_part_of_name)
}

/// Whether the [`key`] of a name holds any of `stems`, which spaces part.
pub fn holds(key: &str, stems: &str) -> bool {
    stems.split_whitespace().any(|stem| key.contains(stem))
}

/// Whether any word of `name` is one of `words`. `ufSigla` and `NU_EDITAL` have two words each.
pub fn has_word(name: &str, words: &str) -> bool {
    let mut spaced = String::new();
    for (before, c) in " ".chars().chain(name.chars()).zip(name.chars()) {
        if before.is_lowercase() && c.is_uppercase() {
            spaced.push(' ');
        }
        spaced.push(c);
    }
    let is_listed = |word: &str| words.split_whitespace().any(|listed| listed == word);
    fold(&spaced).split(|c: char| !c.is_alphanumeric()).any(is_listed)
}
