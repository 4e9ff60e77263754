//! The number formats of a workbook, which say whether a number is a date, a code or an amount.

use std::collections::HashMap;
use std::sync::Arc;

use crate::files::archive::Archive;
use crate::files::cell::spell_number;
use crate::files::formats::grid::{looks_masked, moment_cell};
use crate::files::formats::package::walk_part;
use crate::files::formats::xml::Node;
use crate::files::{Cell, Error};

/// Excel's own limits.
const MAX_STYLES: usize = 65_536;
const MAX_CODE_LENGTH: usize = 255;

#[derive(Clone, Default)]
pub struct NumberFormat {
    /// None for General, and for the dates that Excel shows as the reader's country does.
    code: Option<Arc<str>>,
    shows: Shows,
}

#[derive(Clone, Default)]
enum Shows {
    #[default]
    Amount,
    Moment {
        is_span: bool,
    },
    Percentage,
    /// Digits set into a pattern, as those of a CEP are.
    Code,
}

/// The format of each style.
pub fn read(archive: &mut Archive, part: &str) -> Result<Vec<NumberFormat>, Error> {
    let (mut codes, mut ids, mut in_cell_styles) = (HashMap::new(), Vec::new(), false);
    walk_part("XLSX", archive, part, |node| {
        match node {
            Node::Open("numFmt", tag) if codes.len() < MAX_STYLES && ids.is_empty() => {
                let code = tag.get("formatCode").filter(|code| code.len() <= MAX_CODE_LENGTH);
                codes.extend(tag.number::<u32>("numFmtId").zip(code.map(String::from)));
            }
            Node::Open("cellXfs", _) => in_cell_styles = true,
            Node::Close("cellXfs") => in_cell_styles = false,
            Node::Open("xf", tag) if in_cell_styles && ids.len() < MAX_STYLES => {
                ids.push(tag.number("numFmtId").unwrap_or(0))
            }
            _ => {}
        }
        Ok(())
    })?;
    let mut known = HashMap::new();
    let format =
        |id: u32| known.entry(id).or_insert_with(|| NumberFormat::new(id, codes.get(&id))).clone();
    Ok(ids.into_iter().map(format).collect())
}

impl NumberFormat {
    fn new(id: u32, custom: Option<&String>) -> Self {
        let code = match (custom, id) {
            (Some(code), _) if !code.eq_ignore_ascii_case("general") && code != "@" => code,
            (Some(_), _) => return Self::default(),
            (None, 1) => "0",
            (None, 2) => "0.00",
            (None, 3 | 37 | 38 | 41) => "#,##0",
            (None, 4 | 39 | 40 | 43) => "#,##0.00",
            (None, 9) => "0%",
            (None, 10) => "0.00%",
            (None, 17) => "mmm-yy",
            (None, 18 | 20) => "hh:mm",
            (None, 14..=22 | 45..=47) => {
                return Self { code: None, shows: Shows::Moment { is_span: id == 46 } };
            }
            (None, _) => return Self::default(),
        };
        let first = pieces(code.split(';').next().unwrap_or(code));
        let has =
            |marks: &str| first.iter().any(|(c, is_literal)| !is_literal && marks.contains(*c));
        let shows = if has("dmyhsDMYHS") && !code.to_lowercase().contains("general") {
            Shows::Moment {
                is_span: ["[h", "[m]", "[mm]", "[s"].iter().any(|span| code.contains(span)),
            }
        } else if has("%") {
            Shows::Percentage
        } else if !has(".?Ee")
            && [7.0, 1_234_567_890.0].iter().any(|&number| looks_masked(&fill(code, number)))
        {
            Shows::Code
        } else {
            Shows::Amount
        };
        Self { code: Some(code.into()), shows }
    }

    pub fn cell(&self, number: f64, is_1904: bool) -> Cell {
        let mut cell = match self.shows {
            Shows::Moment { is_span } => moment_cell(number, is_span, is_1904),
            _ => Cell::number(number),
        };
        if let (Cell::Typed(typed), Some(code)) = (&mut cell, &self.code) {
            match self.shows {
                Shows::Percentage => typed.text = format!("{}%", spell_number(number * 100.0)),
                Shows::Code if number >= 0.0 && number.fract() == 0.0 => {
                    typed.text = fill(code, number)
                }
                _ => {}
            }
            typed.format = Some(Arc::clone(code));
        }
        cell
    }
}

/// The characters of a format's section, and whether each stands for itself. Colours, conditions and
/// padding are left out.
fn pieces(section: &str) -> Vec<(char, bool)> {
    let (mut pieces, mut chars) = (Vec::new(), section.chars());
    while let Some(c) = chars.next() {
        match c {
            '"' => pieces.extend(chars.by_ref().take_while(|c| *c != '"').map(|c| (c, true))),
            '\\' => pieces.extend(chars.next().map(|c| (c, true))),
            '[' => drop(chars.find(|c| *c == ']')),
            '_' | '*' => drop(chars.next()),
            c => pieces.push((c, false)),
        }
    }
    pieces
}

/// A whole number in a pattern such as `00000-000` or `[<=99999999]####-####;(##) ####-####`.
fn fill(code: &str, number: f64) -> String {
    let holds = |section: &&str| {
        let bound = section.split_once("[<").and_then(|(_, rest)| rest.split_once(']'));
        bound.is_none_or(|(bound, _)| {
            bound.trim_start_matches('=').parse().is_ok_and(|bound: f64| number <= bound)
        })
    };
    let (mut digits, mut reversed) = (format!("{number:.0}"), Vec::new());
    let mut pattern = pieces(code.split(';').find(holds).unwrap_or("0"));
    while let Some(piece) = pattern.pop() {
        match piece {
            ('0', false) => reversed.push(digits.pop().unwrap_or('0')),
            ('#', false) => reversed.extend(digits.pop()),
            (',', false) => {}
            (c, _) => reversed.push(c),
        }
        // The first place takes all the digits that are left.
        if !pattern.iter().any(|piece| matches!(piece, ('0' | '#', false))) {
            reversed.extend(digits.drain(..).rev());
        }
    }
    String::from_iter(reversed.into_iter().rev()).trim().to_owned()
}
