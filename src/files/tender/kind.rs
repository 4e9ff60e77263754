//! What a part of an archive is to its tender.

use crate::files::table::names::has_word;
use crate::text::fold;

/// The first is likeliest to state the objeto.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    Edital,
    Unknown,
    Aviso,
    /// A termo de referência or a study.
    Reference,
    /// A form, a list of items, a draft contract or a message to bidders.
    Annex,
}

/// What names and titles call each kind, without spaces, accents and capitals.
const CALLED: [(Kind, &str); 4] = [
    (Kind::Edital, "edital minutadoedital minutadeedital"),
    (Kind::Aviso, "aviso extrato"),
    (Kind::Reference, "termodereferencia termoreferencia projetobasico estudotecnico memorial"),
    (
        Kind::Annex,
        "anexo apendice modelo minuta relacaodeitens relacaoitens listadeitens planilha declaracao \
         errata mensagem comunicado parecer atadereg",
    ),
];
/// These name annexes too, but may as well open a line on an edital's cover.
const NAMED: &str = "proposta esclarecimento impugnacao cronograma orcamento pesquisadepreco mapade \
    portaria despacho homologacao formulario leiame publicacao contrato matrizderisco itens";
const TITLE_LINES: usize = 12;

impl Kind {
    /// The first telling word decides: "Edital e anexos" is an edital, and "Anexo do edital" is not.
    pub fn of(path: &str, text: &str) -> Self {
        let name = path.rsplit('/').next().unwrap_or(path);
        let letters_of_name = letters(name);
        let called = || {
            CALLED
                .into_iter()
                .flat_map(|(kind, words)| words.split_whitespace().map(move |word| (kind, word)))
        };
        let named = called().chain(NAMED.split_whitespace().map(|word| (Self::Annex, word)));
        let mut in_name: Vec<_> =
            named.filter_map(|(kind, word)| Some((letters_of_name.find(word)?, kind))).collect();
        in_name.sort();
        let in_name: Vec<_> = in_name.into_iter().map(|(_, kind)| kind).collect();
        let lines = text.lines().map(letters).filter(|line| !line.is_empty()).take(TITLE_LINES);
        let in_title: Vec<_> = lines
            .filter_map(|line| {
                called().find(|(_, word)| line.starts_with(word)).map(|(kind, _)| kind)
            })
            .collect();
        match (&in_name[..], &in_title[..]) {
            ([Self::Edital, ..], _) => Self::Edital,
            _ if in_name.contains(&Self::Reference) || has_word(name, "tr etp") => Self::Reference,
            // Portals call any attachment "anexo".
            ([Self::Annex], [Self::Edital]) if letters_of_name.starts_with("anexo") => Self::Edital,
            (
                [] | [Self::Annex, ..],
                [Self::Annex, Self::Reference, ..] | [Self::Reference, ..],
            ) => Self::Reference,
            ([first, ..], _) | ([], [first, ..]) => *first,
            ([], []) => Self::Unknown,
        }
    }
}

fn letters(text: &str) -> String {
    fold(&text[..text.floor_char_boundary(200)]).chars().filter(char::is_ascii_alphabetic).collect()
}
