//! Tells which column says what is bought.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::Table;
use super::names::{TextName, has_word, holds, key, text_name};
use crate::files::Error;
use crate::files::cell::{count_words, is_blank};

/// How many rows, spread over the table, a column is judged by.
const SAMPLED_ROWS: usize = 500;

/// What names speak of, when their columns hold words but not what is bought.
const OTHER_SUBJECTS: &str = "fornecedor contratad contratante empresa razaosocial credor favorecido \
    vencedor licitante orgao entidade secretaria unidade municipio cidade endereco logradouro \
    responsavel pregoeiro gestor fiscal modalidade situacao status criterio amparo fundament \
    justificativa usuario servidor";
/// With one of these, such a name speaks of the purchase after all: "Item contratado".
const GOODS: &str = "objet produto item material servico oportunidade";
/// Words that make a cell the name of a firm, and first words that make it a public body's.
const FIRMS: &str = "ltda eireli epp me cia";
const BODIES: &str =
    "prefeitura secretaria municipio camara ministerio fundo fundacao universidade tribunal";

impl Table {
    /// The column that holds the notices: the one `wanted`, by name or by position from 1, or else
    /// the likeliest.
    pub fn text_column(&self, wanted: Option<&str>) -> Result<usize, Error> {
        match wanted {
            Some(name) => self.named_column(name),
            None => {
                find_text(self).ok_or_else(|| Error::NoTextColumn { columns: self.columns.clone() })
            }
        }
    }

    /// Whether a column is so plainly the text that choosing it needs no mention.
    pub fn is_plainly_text(&self, column: usize) -> bool {
        self.columns.len() == 1 || text_name(&self.columns[column]) == Some(TextName::Exact)
    }

    /// Whether it lists notices, as opposed to the items of one.
    pub(in crate::files) fn holds_objetos(&self) -> bool {
        let name = find_text(self).and_then(|column| text_name(&self.columns[column]));
        name.is_some_and(|name| name <= TextName::Objetivo)
    }
}

/// How much prose a column holds.
#[derive(Default)]
struct Prose {
    filled: usize,
    words: usize,
    /// Words in distinct cells, so that a buyer's long name on every row counts once.
    distinct_words: usize,
    /// Distinct cells of three words or more. A placeholder such as "Não se aplica" counts once at most.
    phrases: usize,
}

fn measure(table: &Table, column: usize) -> Prose {
    let (mut prose, mut seen) = (Prose::default(), HashSet::<&str>::new());
    for cell in table.sample(column, SAMPLED_ROWS) {
        let count = count_words(cell);
        prose.filled += 1;
        prose.words += count;
        if seen.insert(cell) {
            prose.phrases += usize::from(count >= 3);
            prose.distinct_words += count;
        }
    }
    prose
}

/// Whether the column is about who buys or sells, or how, by its name or else by its cells.
fn is_about_others(table: &Table, column: usize) -> bool {
    // A long name says what it is about in its first words.
    let name = &Vec::from_iter(table.columns[column].split_whitespace().take(5)).join(" ");
    let is_party = |cell: &str| {
        let first = cell.split_whitespace().next().unwrap_or_default();
        count_words(cell) <= 12 && (has_word(cell, FIRMS) || has_word(first, BODIES))
    };
    let cells = table.sample(column, 50);
    let lists_parties =
        || cells.clone().filter(|cell| is_party(cell)).count() * 2 > cells.clone().count();
    !holds(&key(name), GOODS)
        && (holds(&key(name), OTHER_SUBJECTS)
            || key(name) == "nome"
            || text_name(name).is_none() && lists_parties())
}

/// The best-named column that holds phrases; failing that a well-named one with any words, or the
/// one with most prose.
fn find_text(table: &Table) -> Option<usize> {
    if table.columns.len() == 1 {
        return Some(0);
    }
    // A name that is a whole sentence goes by its first word.
    let by_opening =
        |name: &str| text_name(name.split_whitespace().next()?).map(|_| TextName::Description);
    let names: Vec<_> =
        table.columns.iter().map(|name| text_name(name).or_else(|| by_opening(name))).collect();
    let rank = |column: usize| {
        let (prose, name) = (measure(table, column), names[column]);
        let has_phrases = prose.filled > 0 && prose.words >= 2 * prose.filled;
        let is_empty = || table.rows.iter().all(|row| is_blank(&row[column]));
        let tier = match name {
            Some(_) if has_phrases => 0,
            Some(TextName::Exact) if prose.words > 0 => 1,
            Some(_) if prose.words > 0 => 2,
            Some(TextName::Exact | TextName::Objeto) if is_empty() => 3,
            None if has_phrases => 4,
            Some(TextName::Exact) => 5,
            _ => return None,
        };
        (!is_about_others(table, column)).then_some(((tier, name), prose, column))
    };
    let (named, unnamed): (Vec<_>, Vec<_>) =
        (0..names.len()).partition(|&column| names[column].is_some());
    let mut ranked: Vec<_> = named.into_iter().filter_map(rank).collect();
    if ranked.iter().all(|((tier, _), ..)| *tier > 4) {
        ranked.extend(unnamed.into_iter().filter_map(rank));
    }
    let best = ranked.iter().map(|(rank, ..)| *rank).min()?;
    ranked.retain(|(rank, ..)| *rank == best);
    // Among equals, one that leaves many rows without a phrase loses, however wordy it is.
    let most_phrases = ranked.iter().map(|(_, prose, _)| prose.phrases).max()?;
    ranked.retain(|(_, prose, _)| prose.phrases * 5 >= most_phrases * 4);
    ranked
        .iter()
        .min_by_key(|(_, prose, _)| Reverse(prose.distinct_words))
        .map(|(.., column)| *column)
}
