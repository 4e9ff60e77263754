//! Works out, from its first rows, how a CSV lays out a matrix.
//!
//! The header of a list is told by its names. That of a matrix may hold any words or figures, and
//! is told by the counts below it.

use std::collections::HashSet;

use csv::StringRecord;

use super::cell::{is_text, number};
use super::{Error, Hints, Terms, numbered};
use crate::files::cell::is_blank;
use crate::files::export::formula::unguard;
use crate::files::table::names::key;

const TERM_NAMES: &str = "term terms termo termos termino word words palavra palavras palabra \
    stem radical token feature";
const ID_NAMES: &str = "id docid documentid doc docs document documento paper paperid file \
    filename arquivo index unnamed";
const LABEL_NAMES: &str = "label class classe classlabel category categoria rotulo target";
const TOTAL_NAMES: &str = "total totals totais totalgeral grandtotal sum soma all";
/// A first column that rises over this many rows numbers them.
const RISING_ROWS: usize = 8;

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Count,
    /// Names the row's term or, where terms are columns, is carried along with its document.
    Name,
    /// Has no name, and must stay blank.
    Padding,
    /// Holds totals, or describes a term and would mean nothing once terms are summed.
    LeftOut,
}

pub struct Heading {
    /// The number of rows before the counts: the titles, and the header if there is one.
    pub rows: usize,
    pub names: Vec<String>,
    pub roles: Vec<Role>,
    pub terms: Terms,
}

pub fn is_label_name(name: &str) -> bool {
    is_among(name, LABEL_NAMES)
}

/// "Total" is also a word, so its counts must add up too before it is left out.
pub fn is_total_name(name: &str) -> bool {
    is_among(name, TOTAL_NAMES)
}

/// `opening` holds no blank row.
pub fn find(opening: &[&StringRecord], hints: &Hints) -> Result<Heading, Error> {
    let (rows, names) = header(opening).ok_or(Error::NoCounts)?;
    let body = &opening[rows..];
    let cells = |column: usize| {
        body.iter().filter_map(move |row| row.get(column)).filter(|cell| !is_blank(cell))
    };
    let holds_text =
        |column| 2 * cells(column).filter(|cell| is_text(cell)).count() > cells(column).count();
    let mut roles: Vec<Role> = (0..names.len())
        .map(|column| match (holds_text(column), names[column].is_empty()) {
            (true, _) => Role::Name,
            (false, true) if cells(column).next().is_none() => Role::Padding,
            (false, true) => Role::Name,
            (false, false) => Role::Count,
        })
        .collect();
    let used: Vec<usize> = (0..names.len()).filter(|&at| roles[at] != Role::Padding).collect();
    let counted = || used.iter().filter(|&&column| roles[column] == Role::Count);
    let (Some(_), &[first, .., last]) = (counted().find(|&&at| cells(at).count() > 0), &used[..])
    else {
        return Err(Error::NoCounts);
    };

    let texts = || used.iter().copied().filter(|&column| holds_text(column));
    let named = texts().find(|&column| is_among(&names[column], TERM_NAMES));
    let side = named.or(texts().next()).unwrap_or(first);
    let is_field = |name: &str| is_among(name, ID_NAMES) || is_label_name(name);
    let across = are_words(counted().map(|&column| names[column].as_str()));
    let down = holds_text(side) && are_words(cells(side));
    let terms = match hints.terms {
        Some(terms) => terms,
        None if named.is_some() => Terms::Rows,
        None if is_field(&names[side]) && (across || !down) => Terms::Columns,
        None if across == down => return Err(Error::Orientation),
        None if across => Terms::Columns,
        None => Terms::Rows,
    };

    if terms == Terms::Rows {
        for &column in &used {
            if roles[column] == Role::Name || column < side && is_field(&names[column]) {
                roles[column] = Role::LeftOut;
            }
        }
        roles[side] = Role::Name;
    } else if hints.carry.is_empty() {
        let rises = cells(first).count() >= RISING_ROWS && rise(cells(first));
        for &column in &used {
            let numbers_rows = column == first && rises;
            if roles[column] == Role::Count && !numbers_rows && !is_field(&names[column]) {
                break;
            }
            roles[column] = Role::Name;
        }
        if is_field(&names[last]) {
            roles[last] = Role::Name;
        }
    } else {
        for wanted in hints.carry {
            let position = wanted.parse().ok().filter(|at| (1..=names.len()).contains(at));
            let column = (names.iter().position(|name| name == wanted))
                .or_else(|| names.iter().position(|name| key(name) == key(wanted)))
                .or(position.map(|at: usize| at - 1));
            roles[column.ok_or_else(|| Error::NoSuchField(wanted.clone(), "column"))?] = Role::Name;
        }
    }
    if let Some(column) = total_column(&names, &roles, body) {
        roles[column] = Role::LeftOut;
    }
    Ok(Heading { rows, names, roles, terms })
}

/// The last column of counts, if it sums the others, as in a pivot table.
fn total_column(names: &[String], roles: &[Role], body: &[&StringRecord]) -> Option<usize> {
    let last = roles.iter().rposition(|role| *role == Role::Count)?;
    let adds_up = |row: &&StringRecord| {
        let others = row.iter().zip(&roles[..last]).filter(|(_, role)| **role == Role::Count);
        let sum: f64 = others.filter_map(|(cell, _)| number(cell)).sum();
        sum == row.get(last).and_then(number).unwrap_or(0.0)
    };
    let has_others = roles[..last].contains(&Role::Count);
    (has_others && is_total_name(&names[last]) && body.iter().all(adds_up)).then_some(last)
}

/// How many rows come before the counts, and the name of each column.
fn header(opening: &[&StringRecord]) -> Option<(usize, Vec<String>)> {
    let filled = |row: &StringRecord| row.iter().filter(|cell| !is_blank(cell)).count();
    let widest = opening.iter().map(|row| filled(row)).max()?;
    // A header may leave its corner blank. A title fills fewer cells, or has a fuller header below.
    let is_header =
        |row: &StringRecord| filled(row) == widest && row.iter().all(|cell| number(cell).is_none());
    let at = (0..opening.len()).find(|&at| {
        let over_header = opening.get(at + 1).is_some_and(|next| is_header(next));
        filled(opening[at]) == widest || filled(opening[at]) + 1 == widest && !over_header
    })?;
    let mut names: Vec<String> =
        opening[at].iter().map(|name| unguard(name.trim().trim_matches('"')).to_owned()).collect();
    // R's write.table gives the column of row names no cell in the header.
    let below = opening.get(at + 1);
    if below.is_some_and(|row| row.len() == names.len() + 1 && !is_blank(&row[names.len()])) {
        names.insert(0, String::new());
    }
    let (corner, rest) = names.split_first()?;
    let rest = || rest.iter().map(String::as_str).filter(|name| !name.is_empty());
    let is_data = !corner.is_empty()
        && !is_among(corner, TERM_NAMES)
        && !rest().any(is_text)
        && !rise(rest());
    if is_data {
        return Some((at, [vec!["term".to_owned()], numbered(names.len() - 1)].concat()));
    }
    Some((at + 1, names))
}

/// Whether `name` is in a list, whatever its case, punctuation and number: "Doc 12" is "doc".
fn is_among(name: &str, list: &str) -> bool {
    let key = key(name);
    list.split(' ').any(|known| known == key.trim_end_matches(|c: char| c.is_ascii_digit()))
}

/// Whether these look like a vocabulary: distinct words, as ids and labels are not.
fn are_words<'a>(names: impl Iterator<Item = &'a str>) -> bool {
    let (mut all, mut words) = (0, HashSet::new());
    for name in names {
        all += 1;
        if !name.contains(|c: char| c.is_ascii_digit() || c == '.') || is_among(name, TERM_NAMES) {
            words.insert(name);
        }
    }
    3 * words.len() > 2 * all
}

fn rise<'a>(cells: impl Iterator<Item = &'a str>) -> bool {
    cells.map(number).is_sorted_by(|a, b| a.is_some() && a < b)
}
