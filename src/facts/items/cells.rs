//! Tells a row's description from the codes, units, quantities and prices around it.

use super::Row;
use crate::facts::phrases::Passage;
use crate::facts::tokens::Tokens;
use crate::values::{Decimal, parse_amount};

const UNITS: &str = "un|und|unds|uni|unid|unidade|unidades|ud|cx|caixa|caixas|pct|pcte|pc|pca|\
    peca|pacote|pacotes|emb|kg|quilo|ton|tonelada|l|lt|litro|litros|m|mt|metro|metros|m²|m³|km|\
    par|pares|kit|cj|conj|conjunto|jg|jogo|serv|sv|svc|servico|mes|meses|ano|h|hora|horas|diaria|\
    fr|frasco|amp|ampola|comp|cpr|comprimido|capsula|bisnaga|tubo|rl|rolo|resma|fardo|fd|galao|gl|\
    lata|pote|saco|sc|dz|duzia|bloco|licenca|vb";

pub struct Figure {
    pub value: f64,
    pub end: usize,
    pub is_price: bool,
    /// A catalogue's code, or a number in the row's own column.
    is_code: bool,
}

/// A number that stands alone, unlike those in "12V" or "175/70".
pub fn figure(tokens: &Tokens, at: usize) -> Option<Figure> {
    let has_sign = tokens.word(at) == "r" && tokens.word(at + 1) == "$";
    let start = if has_sign { at + 2 } else { at };
    let mut end = start + 1;
    while end < start + 12
        && tokens.is(end, ".|,")
        && tokens.is_glued(end)
        && tokens.is_digits(end + 1)
        && tokens.is_glued(end + 1)
    {
        end += 2;
    }
    if !tokens.is_digits(start) || tokens.is_glued(at) || tokens.is_glued(end) {
        return None;
    }
    let value = parse_amount(tokens.joined(start..end), Decimal::Comma);
    let is_price =
        has_sign || end > start + 1 && tokens.word(end - 2) == "," && tokens.word(end - 1) != "00";
    let is_code = value.is_none() || tokens.word(start).len() > 4 && !is_price;
    Some(Figure { value: value.unwrap_or(0.0), end, is_price, is_code })
}

/// Where a unit of measure ends.
pub fn unit(tokens: &Tokens, at: usize) -> Option<usize> {
    let end = at + 1 + usize::from(tokens.is_glued(at + 1) && tokens.is(at + 1, ".|2|3|²|³"));
    // "Por 12 meses" is a description's end.
    let is_prose = tokens.word(at).len() > 4
        && !tokens.is_capitalised(at)
        && !tokens.gap(at).contains('\t')
        && (tokens.gap(at) == " " || tokens.word(at) == "meses");
    (tokens.is_word(at)
        && !is_prose
        && !tokens.is_glued(at)
        && !tokens.is_glued(end)
        && tokens.is(at, UNITS))
    .then_some(end)
}

/// A run of units and figures.
#[derive(Default)]
pub struct Cells {
    pub end: usize,
    pub count: usize,
    pub has_price: bool,
    unit: Option<Passage>,
    numbers: Vec<f64>,
}

impl Cells {
    pub fn read(tokens: &Tokens, within: Passage) -> Self {
        let mut cells = Self { end: within.start, ..Self::default() };
        while cells.end < within.end && cells.count < 8 {
            let at = cells.end;
            if tokens.is_furniture(at) || cells.has_price && tokens.opens_line(at) {
                break;
            }
            // "Caixa de som" and "Serviço de pintura" are descriptions.
            let is_cell = |&end: &usize| {
                !tokens.is_word(end)
                    || tokens.gap(end) != " "
                    || cells.count > 0 && tokens.is_capitalised(end) && !tokens.is_filler(end)
                    || tokens.word(at).len() <= 4
                        && !tokens.is(at, "kit|par|cabo|jogo|tubo|saco|pote|lata|rolo|peca")
            };
            if let Some(figure) = figure(tokens, at) {
                // "30,00" may be a quantity, but not after one.
                cells.has_price |= figure.is_price
                    || tokens.word(figure.end - 2) == "," && !cells.numbers.is_empty();
                cells.numbers.extend((!figure.is_code && !cells.has_price).then_some(figure.value));
                cells.end = figure.end;
            } else if let Some(end) =
                unit(tokens, at).filter(is_cell).filter(|_| cells.unit.is_none())
            {
                (cells.unit, cells.end) = (Some(at..end), end);
            } else if tokens.is(at, "-|.|)") || tokens.word(at) == "|" {
                cells.end += 1;
                continue;
            } else {
                break;
            }
            cells.count += 1;
        }
        cells
    }

    /// The one number beside a unit or before a price.
    fn quantity(&self) -> Option<f64> {
        match self.numbers[..] {
            [quantity] if self.unit.is_some() || self.has_price => Some(quantity),
            _ => None,
        }
    }
}

/// Splits what follows a row's number.
pub fn split(tokens: &Tokens, row: Passage) -> Row {
    let leading = Cells::read(tokens, row.clone());
    let closes = |at: usize| {
        // Most words are far from any figure, and need not be looked up among the units.
        if !(at..at + 3).any(|at| tokens.is_digits(at) || at >= row.end)
            && !tokens.gap(at).contains('\t')
        {
            return None;
        }
        let cells = Cells::read(tokens, at..row.end);
        let ends_line = cells.end >= row.end || tokens.opens_line(cells.end);
        let is_apart = tokens.gap(at).contains('\t') || cells.end >= row.end;
        let is_plain = cells.has_price && (cells.count > 1 || tokens.opens_line(at))
            || cells.quantity().is_some()
                && (tokens.opens_line(at) || leading.unit.is_none() && unit(tokens, at).is_some());
        (cells.count > 0 && !tokens.is_mark(at) && ends_line && (is_apart || is_plain))
            .then_some((at, cells))
    };
    let (mut end, mut closing) =
        (leading.end + 1..row.end).find_map(closes).unwrap_or((row.end, Cells::default()));
    // "…caixa com 12 UND 30 9,90": the description keeps its own last number.
    if let Some(unit) = closing.unit.clone().filter(|unit| {
        unit.start > end
            && figure(tokens, unit.end).is_some_and(|it| !it.is_price)
            && !tokens.opens_line(end)
    }) {
        (end, closing) = (unit.start, Cells::read(tokens, unit.start..row.end));
    }
    let cell_end = (leading.end + 1..end).find(|&at| tokens.gap(at).contains('\t'));
    let (quantity, unit) =
        (leading.quantity().or(closing.quantity()), leading.unit.or(closing.unit));
    Row { description: leading.end..cell_end.unwrap_or(end), quantity, unit, ..Row::default() }
}
