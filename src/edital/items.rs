//! Reads an edital's table of items, for when its objeto names nothing in particular.

use std::ops::Range;

use super::Predict;
use super::tokens::{Tokens, has_digit};

/// A header's words stand within this many of its "item".
const HEADER_WORDS: usize = 16;
/// An item is named in its first words, and then specified at length.
const NAME_WORDS: usize = 12;
/// After this many words with no new row, the table is over.
const LONGEST_ROW: usize = 200;
const MAX_ROWS: usize = 80;
/// A row votes only if the model is this sure of it, since many are stray cells.
const LEAST_CONFIDENCE: f32 = 0.5;

const DESCRIPTIONS: &str =
    "descricao descritivo especificacao especificacoes discriminacao produto produtos material";
const MEASURES: &str = "quantidade quant quan qtd qtde qtdade unidade unid und valor";
const UNITS: &str =
    "un und unid unidade unidades cx caixa pct pacote kg par kit serv mes frasco rolo";
/// What is left of headers, units and prices before an item's name.
const CELLS: &str = "r item lote de do medida unitario unit total estimado mensal anual medio maximo \
    referencia ref codigo cod catmat catser marca preco detalhada";

/// How an objeto opens before it names anything.
const OPENING: &str = "registro preco precos para futura futuras eventual eventuais aquisicao aquisicoes compra \
    contratacao empresa empresas especializada especializadas fornecimento parcelado parcelada de e a o no em";
const ANY_GOODS: &str = "material materiais equipamento equipamentos bens itens produtos insumos permanente \
    permanentes consumo diversos";

/// Whether these words never get to what is bought: "registro de preços para futura aquisição".
pub fn names_nothing(tokens: &Tokens, mut words: Range<usize>) -> bool {
    words.all(|at| tokens.is(at, OPENING))
}

/// Whether an objeto gives only the purpose of its goods: "aquisição de equipamentos para a escola".
pub fn names_no_goods(objeto: &str) -> bool {
    let tokens = Tokens::new(objeto);
    (0..tokens.len()).take_while(|&at| tokens.is(at, OPENING) || tokens.is(at, ANY_GOODS)).any(
        |at| {
            tokens.is(at, ANY_GOODS)
                && tokens.is(at + 1, "para destinados destinado visando necessarios")
        },
    )
}

/// For each class, its share of the items that could be classified. Empty if there are none.
#[cold]
pub fn item_shares(text: &str, predict: Predict) -> Vec<f32> {
    let tokens = Tokens::new(text);
    let mut votes: Vec<f32> = Vec::new();
    for start in row_starts(&tokens) {
        let end = (start + 1..start + NAME_WORDS)
            .find(|&at| starts_row(&tokens, at))
            .unwrap_or(start + NAME_WORDS);
        let chances = predict(&text[tokens.span(start..end)]);
        if let Some(class) = chances.iter().position(|&chance| chance > LEAST_CONFIDENCE) {
            votes.resize(chances.len(), 0.0);
            votes[class] += chances[class];
        }
    }
    let total: f32 = votes.iter().sum();
    votes.iter().map(|vote| vote / total).collect()
}

/// The first word of each item's name.
#[cold]
fn row_starts(tokens: &Tokens) -> Vec<usize> {
    let labelled = (0..tokens.len().saturating_sub(2)).filter(|&at| labels_item(tokens, at));
    let labelled: Vec<usize> = labelled.map(|at| at + 2).take(MAX_ROWS).collect();
    if labelled.len() > 1 {
        return labelled;
    }
    let (mut starts, mut open_until, mut at) = (Vec::new(), 0, 0);
    while at < tokens.len() && starts.len() < MAX_ROWS {
        if is_header(tokens, at) || (at < open_until && starts_row(tokens, at)) {
            while [CELLS, DESCRIPTIONS, MEASURES, UNITS].iter().any(|list| tokens.is(at, list)) {
                at += 1;
            }
            starts.extend((at < tokens.len()).then_some(at));
            open_until = at + LONGEST_ROW;
        }
        at += 1;
    }
    starts
}

fn is_header(tokens: &Tokens, at: usize) -> bool {
    let has = |list| (at + 1..at + HEADER_WORDS).any(|next| tokens.is(next, list));
    // "O valor do item" is prose.
    tokens.word(at) == "item"
        && !tokens.follows(at, 1, "o do no ao por cada um de")
        && has(DESCRIPTIONS)
        && has(MEASURES)
}

/// Comprasnet lists items as forms, each with the field "Descrição Detalhada:".
fn labels_item(tokens: &Tokens, at: usize) -> bool {
    tokens.word(at) == "descricao"
        && tokens.word(at + 1) == "detalhada"
        && tokens.gap(at + 2).trim_start().starts_with(':')
}

/// A row follows a price, or a unit and its quantity.
fn starts_row(tokens: &Tokens, at: usize) -> bool {
    let gap = tokens.gap(at);
    let is_price = |cell: &[u8]| matches!(cell, [.., b'0'..=b'9', b',', b'0'..=b'9', b'0'..=b'9']);
    let cells = || gap.as_bytes().split(u8::is_ascii_whitespace);
    let numbers = cells().filter(|cell| cell.first().is_some_and(u8::is_ascii_digit)).count();
    (numbers > 1 && cells().any(is_price)) || (has_digit(gap) && tokens.follows(at, 1, UNITS))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_purpose_alone_names_no_goods() {
        assert!(names_no_goods("Aquisição de equipamentos para a escola"));
        assert!(!names_no_goods("Aquisição de equipamentos de som para a escola"));
    }

    #[test]
    fn each_row_that_is_recognised_has_a_vote() {
        let table = "Item Descrição Unidade Quantidade 1 Pneu radial un 4 2 Pneu de trator un 2 \
            3 Papel sulfite cx 9 4 Outra coisa un 1";
        let shares = item_shares(table, &mut |item| {
            ["Pneu", "Papel"].map(|name| f32::from(item.starts_with(name))).into()
        });
        assert_eq!(shares, [2.0 / 3.0, 1.0 / 3.0]);
    }
}
