//! The files that an audit writes. Both keep the corpus's own columns.

use std::collections::HashMap;
use std::path::Path;

use anyhow::{Result, bail};

use super::findings::{Finding, Findings};
use crate::cli::corpus::Original;
use crate::cli::labelled::Source;
use crate::cli::save::{check_writable, extension, write_atomically};
use crate::files::{self, Cell, Sheet};

/// Starts the names of the added columns. Those of an earlier audit are replaced.
const PREFIX: &str = "audit_";
const ADDED: [&str; 7] = ["doubt", "suspect", "suggested", "confidence", "conflict", "row", "file"];
const ADDED_FOR_NICHES: [&str; 3] = ["niche", "niche_doubt", "niche_suggested"];

pub struct Destination<'a> {
    pub path: &'a Path,
    is_workbook: bool,
}

impl<'a> Destination<'a> {
    /// Fails now, if the file could not or should not be written after the audit.
    pub fn new(path: &'a Path) -> Result<Self> {
        let is_workbook = match extension(path).as_deref() {
            Some("xlsx") => true,
            Some("csv") => false,
            _ => bail!("cannot write {}: end its name in .csv or .xlsx", path.display()),
        };
        check_writable(path)?;
        Ok(Self { path, is_workbook })
    }

    pub fn write(&self, sheet: Sheet) -> Result<()> {
        write_atomically(self.path, |file| {
            if self.is_workbook {
                Ok(file.write_all(&files::write_xlsx(&[sheet])?)?)
            } else {
                Ok(files::write_csv(file, &sheet.columns, sheet.rows)?)
            }
        })
    }
}

/// Every row in the ranking's order. It is one sheet, so that once corrected it is a corpus.
pub fn for_review(findings: &Findings, source: &Source) -> Sheet {
    let table = &source.original.table;
    let added = &ADDED[..ADDED.len() - usize::from(!findings.names_files)];
    let of_niches = ADDED_FOR_NICHES.iter().filter(|_| !findings.niches.is_empty());
    let niches: HashMap<_, _> =
        findings.niches.iter().map(|found| (found.place.in_table, found)).collect();
    let niche_places = added.len();
    let added: Vec<String> =
        added.iter().chain(of_niches).map(|name| format!("{PREFIX}{name}")).collect();
    let mut columns = table.columns.clone();
    let places = files::place_names(&mut columns, &added);
    let conflicts: HashMap<usize, f64> = (1..)
        .zip(&findings.conflicts)
        .flat_map(|(number, rows)| rows.iter().map(move |row| (row.place.in_table, number.into())))
        .collect();

    let row = |finding: &Finding| {
        let mut cells = table.rows[finding.place.in_table].clone();
        cells.resize(columns.len(), "".into());
        let found = [
            Cell::probability(finding.doubt),
            if finding.suspect { "yes" } else { "no" }.into(),
            finding.suggested.into(),
            Cell::probability(finding.confidence),
            conflicts
                .get(&finding.place.in_table)
                .map_or("".into(), |&number| Cell::Number(number)),
            Cell::Number(finding.place.row as f64),
            (*finding.place.file).into(),
        ];
        let niche = niches.get(&finding.place.in_table).map_or([""; 3].map(Cell::from), |found| {
            [found.niche.into(), Cell::probability(found.doubt), found.suggested.into()]
        });
        let found = found.into_iter().take(niche_places).chain(niche);
        places.iter().zip(found).for_each(|(&place, cell)| cells[place] = cell);
        cells
    };
    let rows = findings.ranking.iter().map(row).collect();
    Sheet { name: "Audit".into(), columns, rows }
}

/// The corpus in its own order, with its suspects relabelled or else left out.
pub fn cleaned(findings: &Findings, source: &Source, relabel: bool) -> Sheet {
    let Original { table, label, .. } = &source.original;
    let mut rows: Vec<_> = table.rows.iter().cloned().map(Some).collect();
    for suspect in findings.ranking.iter().filter(|finding| finding.suspect) {
        match &mut rows[suspect.place.in_table] {
            Some(cells) if relabel => cells[*label] = suspect.suggested.into(),
            row => *row = None,
        }
    }
    let rows = rows.into_iter().flatten().collect();
    Sheet { name: "Corpus".into(), columns: table.columns.clone(), rows }
}
