//! Lists of items that are no tables.

use super::Row;
use super::cells::figure;
use super::tables::lot_heading;
use crate::facts::phrases::Passage;
use crate::facts::tokens::Tokens;

/// The federal portal's "relação de itens": "1 - Name", then a form of labelled fields.
pub fn relation(tokens: &Tokens) -> Vec<Row> {
    let labels = tokens.find_all(0..tokens.len(), "descricao detalhada :");
    let labels: Vec<_> = labels.filter(|label| tokens.opens_line(label.start)).collect();
    let row = |(index, label): (usize, &Passage)| {
        let is_title = |&at: &usize| {
            tokens.opens_line(at) && tokens.is_digits(at) && tokens.word(at + 1) == "-"
        };
        let number = (label.start.saturating_sub(60)..label.start).rfind(is_title)?;
        let fields = label.end..labels.get(index + 1).map_or(tokens.len(), |next| next.start);
        let field = |name| tokens.find_all(fields.clone(), name).next();
        let line = |name| field(name).and_then(|label| tokens.lines(label.end..fields.end).next());
        // The detail mostly repeats the catalogue's name, and otherwise says more than it.
        let detail = label.end..field("tratamento diferenciado :")?.start;
        let is_telling = detail.len() > 1 && !tokens.is(detail.start, "conforme|vide|ver");
        Some(Row {
            lot: line("grupo :").map(|line| line.end - 1),
            number: Some(number),
            description: if is_telling { detail } else { number + 2..label.start },
            quantity: field("quantidade total :")
                .and_then(|label| figure(tokens, label.end))
                .map(|it| it.value),
            unit: line("unidade fornecimento :").filter(|line| line.len() < 6),
        })
    };
    labels.iter().enumerate().filter_map(row).collect()
}

/// Lines such as "Lote 1 – Pneus", numbered in order.
pub fn lots(tokens: &Tokens) -> Vec<Row> {
    let mut rows: Vec<Row> = Vec::new();
    for word in tokens.find_all(0..tokens.len(), "lote|grupo") {
        let Some(lot) = lot_heading(tokens, word.start) else { continue };
        let Some(line) = tokens.lines(lot..tokens.len()).next() else { continue };
        let is_named = tokens.is(lot + 1, "-|:")
            && tokens.is_word(lot + 2)
            && lot + 2 < line.end
            && !tokens.is(lot + 2, "r|valor|exclusiv*|ampla|cota");
        if is_named && tokens.number(lot) == Some(rows.len() + 1) {
            rows.push(Row { lot: Some(lot), description: lot + 2..line.end, ..Row::default() });
        }
    }
    if rows.len() > 1 { rows } else { Vec::new() }
}
