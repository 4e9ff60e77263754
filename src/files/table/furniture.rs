//! Tells the rows of a report that are no notices: totals, footers and the titles of groups.

use super::header::filled;
use super::names::key;
use crate::files::Cell;
use crate::files::cell::{count_words, is_blank, is_figure};
use crate::text::fold;

/// The first words of a total or a footer.
const OPENERS: &str = "total totais subtotal soma somatorio fonte emitido emissao gerado impresso \
    atualizado pagina pag folha obs observacao observacoes nota legenda";
/// What else a total is called by, as in "Valor total geral".
const TOTAL_WORDS: &str = "total totais subtotal sub soma geral valor de do da dos das r registros \
    itens processos licitacoes contratos mes ano periodo pagina parcial global estimado quantidade";

/// `text` is the text column, in a table of so many `columns`.
pub fn is_furniture(row: &[Cell], text: usize, columns: usize) -> bool {
    let own = row.get(text).filter(|cell| !is_blank(cell));
    match own {
        _ if columns < 2 => false,
        // A rule of dashes.
        _ if !row.iter().any(|cell| cell.contains(char::is_alphanumeric)) => true,
        Some(own) if own.len() > 120 => false,
        // Under the text column, "Fonte de alimentação" is a notice.
        Some(own) => {
            let others = || filled(row).filter(|cell| *cell != own.trim());
            others().all(is_figure) && is_total(own) || others().next().is_none() && is_footer(own)
        }
        None => {
            let is_title = |cell: &str| {
                columns > 2 && filled(row).count() == 1 && cell.len() > 2 && count_words(cell) > 0
            };
            filled(row).any(|cell| is_total(cell) || is_page_number(cell))
                || filled(row).next().is_some_and(|first| has_opener(first) || is_title(first))
        }
    }
}

/// "Fonte: Sistema de Compras", "Emitido em 01/02/2025", "Página 2 de 7".
pub fn is_footer(cell: &str) -> bool {
    let mut words = cell.split_whitespace();
    let is_label = words.next().is_some_and(|word| word.ends_with(':'));
    let is_dated = words.next() == Some("em") && words.next().is_some_and(is_figure);
    (is_label || is_dated) && has_opener(cell) || is_page_number(cell)
}

fn has_opener(cell: &str) -> bool {
    let first = key(cell.split_whitespace().next().unwrap_or_default());
    OPENERS.split_whitespace().any(|opener| opener == first)
}

fn is_total(cell: &str) -> bool {
    let cell = fold(cell);
    let mut words = cell.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
    (cell.contains("tota") || cell.contains("soma"))
        && words.all(|word| TOTAL_WORDS.split_whitespace().any(|known| known == word))
}

fn is_page_number(cell: &str) -> bool {
    let letters: String = fold(cell).chars().filter(|c| c.is_alphabetic()).collect();
    cell.contains(|c: char| c.is_ascii_digit())
        && ["pagina", "pag", "folha", "fl"]
            .contains(&letters.strip_suffix("de").unwrap_or(&letters))
}
