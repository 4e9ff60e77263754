//! Follows a table of items by its row numbers: extracted text has no ruled lines.

use super::cells::{self, Cells};
use super::{MAX_ITEMS, Row};
use crate::facts::phrases::Passage;
use crate::facts::tokens::Tokens;

/// In tokens. Some specifications run over two pages.
const LONGEST_ROW: usize = 4_000;

const NUMBERS: &str = "item|itens|lote|n|no|seq|ordem|ord";
const DESCRIPTIONS: &str = "descri*|especifica*|discrimina*|produto|produtos|material|materiais|\
    objeto|servico|servicos|medicamento*|denominacao";
const MEASURES: &str = "quant*|quan|qtd*|qde|qnt*|qte|unid*|und|un|unit*|valor*|vlr|vl|preco*";
const OTHER_HEADINGS: &str = "r|v|t|total|estimad*|mensal|anual|medi*|maxim*|minim*|ref|\
    referencia|cod|codigo|cat*|marca|modelo|detalhad*|fornecimento|compra|grupo|global|desconto";
/// A wrapped line that starts with a number goes on with one of these.
const AFTER_A_MEASURE: &str = "x|a|e|de|ou|mm|cm|ml|mg|g|gr|gramas|v|w|volts|gb|dias|anos|\
    polegadas|folhas|cores|vias|ghz|mhz|kg|m|l|litros|metros|usb";

/// Tables of fines and risks have items and descriptions too.
const OTHER_TABLES: &str = "grau|infrac*|multa*|penal*|risco*|ocorrencia*|pontu*|pontos|\
    incidencia|document*|requisito*|atende";
/// How many rows in a row may be lost before the table is taken to have ended.
const MAX_SKIP: usize = 3;

/// How a row starts. Those of one table start alike.
#[derive(Clone, Copy, PartialEq)]
struct Opening {
    mark: Option<char>,
    has_cells: bool,
}

/// The longest list. One may go on over several tables, a lot or a page in each.
pub fn find(tokens: &Tokens) -> Vec<Row> {
    let (mut best, mut list, mut read): (Vec<Row>, Vec<Row>, _) = Default::default();
    let mut budget = 4 * MAX_ITEMS;
    for at in tokens.find_all(0..tokens.len(), NUMBERS).map(|word| word.start) {
        let Some(body) = (at >= read && budget > 0).then(|| header_end(tokens, at)).flatten()
        else {
            continue;
        };
        let heading =
            (at.saturating_sub(60).max(read)..body).rev().find_map(|at| lot_heading(tokens, at));
        let Some((rows, end)) = rows(tokens, body, heading, list.last()) else { continue };
        (read, budget) = (end, budget.saturating_sub(rows.len()));
        let is_next_lot = list.last().is_some_and(|last| {
            lot_of(tokens, last).is_some() && lot_of(tokens, last) < lot_of(tokens, &rows[0])
        });
        if number_of(tokens, &rows[0]) == 1 && !is_next_lot {
            keep_longer(tokens, &mut best, std::mem::take(&mut list));
        }
        list.extend(rows);
    }
    keep_longer(tokens, &mut best, list);
    best
}

/// A list that lacks its first lots, or many of its rows, would pass for the whole.
fn keep_longer(tokens: &Tokens, best: &mut Vec<Row>, list: Vec<Row>) {
    let starts_late = list.first().is_some_and(|first| lot_of(tokens, first) > Some(1));
    let has_gaps = list.last().is_some_and(|last| 4 * list.len() < 3 * number_of(tokens, last));
    // A form for the proposal repeats the items, often without their quantities.
    let merit =
        |rows: &[Row]| 4 * rows.len() + rows.iter().filter(|row| row.quantity.is_some()).count();
    if merit(&list) > merit(best) && !starts_late && !has_gaps {
        *best = list;
    }
}

fn number_of(tokens: &Tokens, row: &Row) -> usize {
    row.number.and_then(|at| tokens.number(at)).unwrap_or(0)
}

fn lot_of(tokens: &Tokens, row: &Row) -> Option<usize> {
    tokens.number(row.lot?).or_else(|| roman(tokens.word(row.lot?)))
}

/// Up to 39.
fn roman(word: &str) -> Option<usize> {
    let units = word.trim_start_matches('x');
    let unit = ["", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"]
        .iter()
        .position(|it| *it == units)?;
    Some(10 * (word.len() - units.len()) + unit).filter(|number| (1..40).contains(number))
}

/// Where the rows start, if a table's header starts at `at`.
fn header_end(tokens: &Tokens, at: usize) -> Option<usize> {
    if !tokens.opens_line(at) || !tokens.is_capitalised(at) || !tokens.is(at, NUMBERS) {
        return None;
    }
    let end = (at + 1..at + 70).find(|&at| tokens.is_digits(at) && tokens.opens_line(at))?;
    let is_heading = |at| {
        [NUMBERS, DESCRIPTIONS, MEASURES, OTHER_HEADINGS].iter().any(|words| tokens.is(at, words))
    };
    let words = (at..end).filter(|&at| !tokens.is_filler(at) && !tokens.is_furniture(at));
    let (known, other): (Vec<_>, Vec<_>) = words.partition(|&at| is_heading(at));
    let has = |words| tokens.holds(&(at..end), &[words]);
    let is_of_items = has(DESCRIPTIONS)
        && (has(MEASURES) || tokens.is(at, "item|itens|lote"))
        && !has(OTHER_TABLES);
    (known.len() > other.len() && is_of_items).then_some(end)
}

/// The token that names a lot, if a line such as "LOTE 02" starts at `at`.
pub fn lot_heading(tokens: &Tokens, at: usize) -> Option<usize> {
    let is_heading =
        tokens.opens_line(at) && tokens.is(at, "lote|grupo") && tokens.is_capitalised(at);
    let name = is_heading.then(|| (at + 1..at + 5).find(|&at| !tokens.is(at, "n|no|o|.|:")))??;
    ((tokens.is_digits(name) || roman(tokens.word(name)).is_some()) && !tokens.opens_line(name))
        .then_some(name)
}

/// The rows from `body` on, and where they end. They count from 1, or on from `last`.
fn rows(
    tokens: &Tokens,
    body: usize,
    heading: Option<usize>,
    last: Option<&Row>,
) -> Option<(Vec<Row>, usize)> {
    let resumed = last.map_or(1, |row| number_of(tokens, row) + 1);
    let is_first =
        |number| number == 1 || last.is_some() && (resumed..resumed + MAX_SKIP).contains(&number);
    let mut at = (body..body + 30)
        .find(|&at| tokens.opens_line(at) && tokens.number(at).is_some_and(is_first))?;
    let like = opening(tokens, at)?;
    let mut lot = heading.or(last.filter(|_| tokens.number(at) != Some(1)).and_then(|row| row.lot));
    let mut rows = Vec::new();
    loop {
        let (next, end) = next_row(tokens, at, like);
        let row = Row { lot, number: Some(at), ..cells::split(tokens, at + 1..end) };
        rows.push(row);
        let Some(next) = next.filter(|_| rows.len() < MAX_ITEMS) else { return Some((rows, end)) };
        lot = (end..next).rev().find_map(|at| lot_heading(tokens, at)).or(lot);
        at = next;
    }
}

/// How the row starts, if `at` is a row's number with a description after it.
fn opening(tokens: &Tokens, at: usize) -> Option<Opening> {
    let mark = tokens.is_mark(at + 1).then(|| tokens.word(at + 1).chars().next()).flatten();
    let goes_on = tokens.is_digits(at + 2) && tokens.is_glued(at + 2);
    let stands_alone = !tokens.is_glued(at + 1) || tokens.is(at + 1, ".|)|-") && !goes_on;
    if !tokens.opens_line(at) || !stands_alone || tokens.is_furniture(at) {
        return None;
    }
    let cells = Cells::read(tokens, at + 1..tokens.len());
    let name = (cells.end..cells.end + 120).find(|&at| !tokens.is_furniture(at))?;
    let name = name + usize::from(tokens.is(name, "\"|“|[|("));
    // Numbers one under the other: the table was extracted column by column.
    let is_below = |at: usize| {
        tokens.opens_line(at + 1)
            && tokens
                .number::<u16>(at)
                .zip(tokens.number::<u16>(at + 1))
                .is_some_and(|(a, b)| b.checked_sub(a) == Some(1))
    };
    let is_stacked = is_below(at) && (is_below(at + 1) || cells.count == 1);
    let is_described = tokens.is_word(name)
        && tokens.written(name..name + 1).contains(char::is_uppercase)
        && !tokens.is(name, AFTER_A_MEASURE)
        && !tokens.is(name, "do|da|dos|das|valor|total|descricao|objeto|xx*|r");
    (is_described && !cells.has_price && !is_stacked)
        .then_some(Opening { mark, has_cells: cells.count > 0 })
}

/// Where the row after `row` starts, if one does, and where `row` ends.
fn next_row(tokens: &Tokens, row: usize, like: Opening) -> (Option<usize>, usize) {
    let number = tokens.number::<usize>(row).unwrap_or(0) + 1;
    let (mut end, mut best, mut is_new_lot) = (None, None, false);
    let reach = row + 2..(row + LONGEST_ROW).min(tokens.len());
    for at in reach.clone().filter(|&at| tokens.opens_line(at) && !tokens.is_furniture(at)) {
        let skipped = tokens.number::<usize>(at).and_then(|stated| {
            if is_new_lot && stated == 1 { Some(0) } else { stated.checked_sub(number) }
        });
        if let Some((skipped, opening)) =
            skipped.filter(|&it| it <= MAX_SKIP).and_then(|it| Some((it, opening(tokens, at)?)))
        {
            let follows_cell = tokens.is_digits(at - 1)
                || cells::unit(tokens, at - 1).is_some()
                || tokens.is_furniture(at - 1);
            // A table that writes 01 does not write 2.
            let is_padded_alike = tokens.word(at).len() >= tokens.word(row).len() || is_new_lot;
            let merit = match (skipped, opening == like) {
                _ if !is_padded_alike => 0,
                (0, true) => return (Some(at), end.unwrap_or(at)),
                (0, false) if follows_cell && opening.mark == like.mark || is_new_lot => 2,
                (_, true) if follows_cell => 1,
                _ => 0,
            };
            match best {
                // The rows have gone on, so no better one is to come.
                Some(_) if merit == 1 => break,
                Some((before, _)) if before >= merit => {}
                _ if merit > 0 => best = Some((merit, at)),
                _ => {}
            }
        }
        let is_lot = lot_heading(tokens, at).is_some();
        if is_lot || header_end(tokens, at).is_some() || is_total(tokens, at) {
            is_new_lot |= is_lot;
            end.get_or_insert(at);
        } else if ends_table(tokens, row..at) || end.is_some_and(|end| at > end + 150) {
            end.get_or_insert(at);
            break;
        }
    }
    let (next, end) = (best.map(|(_, at)| at), end.unwrap_or(reach.end));
    (next, next.map_or(end, |next| end.min(next)))
}

fn is_total(tokens: &Tokens, at: usize) -> bool {
    let is_named = tokens.phrase(at, "valor total|global").is_some()
        || tokens.is(at, "total|subtotal") && !tokens.is_word(at + 1);
    is_named && tokens.is_capitalised(at)
}

/// Whether a clause or an annex starts where `row` has come to.
fn ends_table(tokens: &Tokens, row: Passage) -> bool {
    let at = row.end;
    // Unlike "3.7GHz" and "2.0 X16".
    let opens_prose = |word| {
        tokens.is_capitalised(word) && (tokens.is(word, "a|o") || !tokens.is(word, AFTER_A_MEASURE))
    };
    let is_clause = tokens.opens_sentence(at)
        && tokens.is_digits(at)
        && tokens.word(at + 1) == "."
        && tokens.is_glued(at + 2)
        && tokens.is_digits(at + 2)
        && (at + 3..at + 8).find(|&at| tokens.is_word(at)).is_some_and(opens_prose);
    // A specification may number its own clauses after its item.
    let is_own =
        tokens.number::<usize>(at) == tokens.number(row.start) && tokens.word(at + 2) == "1";
    let is_section = tokens.is_digits(at)
        && tokens.phrase(at, "# .|- do|da|dos|das").is_some()
        && tokens.is_capitals(at + 2);
    is_clause && !is_own || is_section || tokens.is(at, "anexo|clausula") && tokens.is_capitals(at)
}
