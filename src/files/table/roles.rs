//! Tells which columns hold a tender's buyer, place, deadline, value and link.

use super::names::{holds, key};
use crate::files::{Column, Kind, Role};

/// The kinds of column that may have a role, the stems of its names from the best to the worst (an
/// empty one stands for any name), and the stems that rule a name out.
struct Wanted(Role, &'static [Kind], &'static [&'static str], &'static str);

const WORDS: &[Kind] = &[Kind::Text, Kind::Choice];
const WANTED: [Wanted; 6] = [
    Wanted(
        Role::State,
        &[Kind::State],
        &["ufsigla siglauf", "uf estado state", ""],
        "subrog fornecedor vencedor contratad",
    ),
    Wanted(
        Role::Value,
        &[Kind::Money],
        &["totalestimado", "estimad orcad referencia", "total global", ""],
        "unitario garantia",
    ),
    Wanted(
        Role::Deadline,
        &[Kind::Date],
        &[
            "encerra limite fim final prazo fecha deadline",
            "abertura sessao disputa certame realizacao",
        ],
        "vigencia contrato impugna esclarec recurso execucao homolog",
    ),
    Wanted(
        Role::Buyer,
        WORDS,
        &[
            "orgaoentidaderazao",
            "nomeorgao orgaonome comprador buyer",
            "orgao entidade contratante",
            "nomeug unidadegestora",
        ],
        "subrog superior cnpj codigo poder esfera municipio uf tipo sigla",
    ),
    Wanted(
        Role::City,
        WORDS,
        &["municipio cidade city"],
        "subrog codigo ibge fornecedor capacidade",
    ),
    Wanted(Role::Link, &[Kind::Link], &["edital pncp", "link url", ""], ""),
];

/// Gives each role to its best column, among those for which `has_words` holds if it needs words.
pub fn assign(columns: &mut [Column], has_words: impl Fn(usize) -> bool) {
    let keys: Vec<_> = columns.iter().map(|column| key(&column.name)).collect();
    for Wanted(role, kinds, names, excluded) in WANTED {
        let may_be = |&index: &usize| {
            let column = &columns[index];
            column.role.is_none()
                && !column.hidden
                && kinds.contains(&column.kind)
                && !holds(&keys[index], excluded)
                && (kinds != WORDS || has_words(index))
        };
        let best = names.iter().find_map(|stems| {
            let named =
                (0..keys.len()).filter(|&index| stems.is_empty() || holds(&keys[index], stems));
            named.filter(may_be).min_by_key(|&index| keys[index].len())
        });
        if let Some(best) = best {
            columns[best].role = Some(role);
        }
    }
}
