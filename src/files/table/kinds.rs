//! Tells what a column holds, and by which conventions its amounts and dates are written.

use std::collections::HashSet;

use super::names::{has_word, holds, key};
use crate::files::cell::{is_web_address, spell_number};
use crate::files::formats::grid::moment_cell;
use crate::files::{Cell, Kind};
use crate::values::{DateOrder, DateTime, Decimal, State, parse_amount, parse_whole_amount};

/// A column with more different values than this is searched, not picked from.
const MAX_CHOICES: usize = 30;

const MONEY: &str = "valor preco montante estimad orcad custo adjudicado homologado";
const MONEY_WORDS: &str = "vl vlr vr r total orcamento value price amount";
const COUNTS: &str =
    "quant qtd itens prazo dias licitantes participantes percent registrode tomadade";
const CODES: &str =
    "numero codigo processo cnpj cpf telefone matricula empenho sequencial edital contrato";
const CODE_WORDS: &str = "n no nu nr num cod cd id cep ata ano item lote uasg ug";
const DATES: &str =
    "data abertura encerra prazo sessao publicacao inicio vigencia vencimento date deadline";
const NOT_STATES: &str = "modalidade tipo situacao status moeda medida";

/// How one column is read.
#[derive(Clone, Copy, Default)]
pub struct Reading {
    pub kind: Kind,
    /// Where the column's own cells show it, and then as the rest of the file does.
    pub decimal: Option<Decimal>,
    pub order: Option<DateOrder>,
}

impl Reading {
    /// From a column's name and a sample of its filled cells. With `has_types`, the file itself says
    /// which cells are numbers.
    pub fn of(name: &str, cells: &[&Cell], has_types: bool) -> Self {
        let kind = kind_of(name, cells, has_types);
        let texts = || cells.iter().filter(|cell| cell.typed().is_none()).map(|cell| &***cell);
        Self {
            kind,
            decimal: matches!(kind, Kind::Money | Kind::Number)
                .then(|| Decimal::of(texts()))
                .flatten(),
            order: (kind == Kind::Date).then(|| DateOrder::of(texts())).flatten(),
        }
    }

    /// Adds to a cell what it stands for, unless the file has said so.
    pub fn apply(self, cell: &mut Cell) {
        if self.kind == Kind::Date
            && let Some(days) = epoch_days(cell)
        {
            *cell = moment_cell(days, false, false);
        }
        if cell.typed().is_some_and(|typed| typed.number.is_some() || typed.date.is_some()) {
            return;
        }
        let decimal = self.decimal.unwrap_or_default();
        match self.kind {
            Kind::Money => {
                if let Some(amount) = parse_amount(cell, decimal) {
                    cell.typed_mut().number = Some(amount);
                }
            }
            Kind::Number => {
                if let Some(number) = parse_whole_amount(cell, decimal).filter(|_| !is_code(cell)) {
                    cell.typed_mut().number = Some(number);
                }
            }
            Kind::Date => {
                if let Some(date) = DateTime::parse(cell, self.order.unwrap_or_default()) {
                    cell.typed_mut().date = Some(date);
                }
            }
            Kind::State => {
                if let Some(state) = State::parse(cell) {
                    cell.typed_mut().state = Some(state);
                }
            }
            Kind::Link if link_of(cell).is_none() && is_address(cell) => {
                cell.set_link(&String::from(&**cell))
            }
            Kind::Link | Kind::Text | Kind::Choice => {}
        }
    }
}

fn kind_of(name: &str, cells: &[&Cell], has_types: bool) -> Kind {
    // The rest may say "sigiloso" or "a definir".
    let mostly = |test: &dyn Fn(&Cell) -> bool| {
        cells.iter().filter(|cell| test(cell)).count() * 10 > cells.len() * 6
    };
    let is_amount = |cell: &Cell| parse_amount(cell, Decimal::Comma).is_some();
    let key = key(name);
    let has_codes = cells.iter().filter(|cell| is_code(cell)).count() * 10 > cells.len();
    let names_code = holds(&key, CODES) || has_word(name, CODE_WORDS);
    let names_money = !holds(&key, COUNTS)
        && (key.contains("valor")
            || !names_code && !has_codes && (holds(&key, MONEY) || has_word(name, MONEY_WORDS))
            || has_word(name, "preco vl vlr"))
        || mostly(&|cell| cell.starts_with("R$") || format_of(cell).contains("R$"));
    let names_date = holds(&key, DATES) || has_word(name, "dt dia fim");
    let is_date = |cell: &Cell| match cell.typed() {
        Some(typed) if typed.date.is_some() || names_date && epoch_days(cell).is_some() => true,
        // Eight digits, or `1.2.25`, are a date only where the column's name says so.
        _ if !names_date && (cell.len() <= 8 && !cell.contains('/')) => false,
        _ => [DateOrder::DayFirst, DateOrder::MonthFirst]
            .iter()
            .any(|&order| DateTime::parse(cell, order).is_some()),
    };
    if names_money && mostly(&is_amount) {
        Kind::Money
    } else if mostly(&is_date)
        || names_date && cells.iter().any(|cell| is_date(cell)) && !mostly(&is_amount)
    {
        Kind::Date
    } else if names_money && cells.iter().any(|cell| is_amount(cell)) {
        Kind::Money
    } else if mostly(&|cell| link_of(cell).is_some() || is_address(cell)) {
        Kind::Link
    } else if !has_codes
        && mostly(&|cell| is_number(cell, has_types))
        && (has_types || are_spelled_alike(cells, names_code))
    {
        Kind::Number
    } else if !holds(&key, NOT_STATES) && mostly(&|cell| State::parse(cell).is_some()) {
        Kind::State
    } else {
        let different: HashSet<&str> = cells.iter().map(|cell| &***cell).collect();
        if !cells.is_empty() && different.len() <= MAX_CHOICES.min(cells.len() / 2) {
            Kind::Choice
        } else {
            Kind::Text
        }
    }
}

/// Excel's count of days for the milliseconds since 1970 in which pandas writes a date.
fn epoch_days(cell: &Cell) -> Option<f64> {
    let milliseconds = cell.typed()?.number.filter(|number| (9e11..5e12).contains(number))?;
    Some(milliseconds / 86_400_000.0 + 25_569.0)
}

/// Digits that a number would lose: leading zeros, or more than Excel shows.
fn is_code(cell: &str) -> bool {
    let digits = cell.bytes().take_while(u8::is_ascii_digit).count();
    digits > 11 || digits > 1 && cell.starts_with('0')
}

fn is_number(cell: &Cell, has_types: bool) -> bool {
    match cell.typed().and_then(|typed| typed.number) {
        Some(number) => **cell == spell_number(number) || cell.ends_with('%'),
        None => !has_types && parse_whole_amount(cell, Decimal::Comma).is_some(),
    }
}

/// Items 1.1 and 1.10 are no numbers, and neither is the process 12.345.
fn are_spelled_alike(cells: &[&Cell], names_code: bool) -> bool {
    let is_integer = |cell: &&Cell| cell.bytes().all(|byte| byte.is_ascii_digit());
    let decimals = |cell: &&Cell| cell.rsplit_once(['.', ',']).map(|(_, decimals)| decimals.len());
    let lengths: HashSet<_> = cells.iter().filter_map(decimals).collect();
    let is_padded =
        |cell: &&Cell| decimals(cell).is_some_and(|length| length != 3) && cell.ends_with('0');
    if names_code {
        cells.iter().all(is_integer)
    } else {
        lengths.len() <= 1 || !cells.iter().any(is_padded)
    }
}

fn is_address(cell: &str) -> bool {
    is_web_address(cell.trim()) && !cell.trim().contains(' ')
}

pub fn link_of(cell: &Cell) -> Option<&str> {
    cell.typed()?.link.as_deref()
}

fn format_of(cell: &Cell) -> &str {
    cell.typed().and_then(|typed| typed.format.as_deref()).unwrap_or_default()
}
