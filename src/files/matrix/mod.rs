//! Reads and writes document-term matrices, which are too wide and too large to be a `Table`.

mod cell;
mod coordinates;
mod error;
mod grid;
mod heading;
mod learners;
mod packed;
mod text;
mod write;

use std::io::Read;
use std::path::Path;

pub use error::Error;
pub use learners::{Labelled, write_arff, write_c45_data, write_c45_names, write_libsvm};
pub use packed::Packed;
pub use write::{write_grid, write_lines, write_market};

use self::text::Text;

const MAX_DOCUMENTS: usize = 10_000_000;
const MAX_TERMS: usize = 2_000_000;
/// Counts other than zero. Each takes two or three bytes.
const MAX_ENTRIES: usize = 200_000_000;
const MAX_LINE_BYTES: u64 = 20_000_000;

/// Which way a file lays its terms out.
#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Terms {
    Rows,
    Columns,
}

#[derive(Clone, Copy)]
pub enum Format {
    Csv { separator: char, terms: Terms },
    Docword,
    Market { terms: Terms },
}

/// What the user says of a file. What is left unsaid is worked out.
pub struct Hints<'a> {
    pub terms: Option<Terms>,
    /// Columns of a CSV, or rows if the terms are rows, that hold ids or labels.
    pub carry: &'a [String],
    /// The list of terms of a docword or Matrix Market file.
    pub vocabulary: Option<&'a Path>,
}

/// Something other than a count that each document has, such as an id or a label.
#[derive(Clone)]
pub struct Field {
    pub name: String,
    pub values: Vec<String>,
    /// Whether it comes before the counts.
    pub leads: bool,
}

pub struct Counts {
    pub terms: Vec<String>,
    /// For each term, its count in each document that holds it.
    pub postings: Vec<Packed>,
    pub documents: usize,
    pub fields: Vec<Field>,
    pub format: Format,
}

/// A file with one term or label a line, which goes with a sparse matrix.
pub struct Names {
    pub file: String,
    pub text: String,
}

/// Fetches the list of `"terms"` or of `"labels"`, if there is one.
pub type Companions<'a> = &'a dyn Fn(&str) -> Result<Option<Names>, Error>;

/// Reads a CSV, UCI docword or Matrix Market file, gzipped or not. `note` hears of what was guessed
/// or left out.
pub fn read(
    file: impl Read + Send + 'static,
    companions: Companions,
    hints: &Hints,
    note: &mut dyn FnMut(String),
) -> Result<Counts, Error> {
    let text = Text::new(file)?;
    match coordinates::recognise(text.opening()) {
        Some(_) if !hints.carry.is_empty() => Err(Error::WrongFlag("--carry", "a CSV")),
        Some(dialect) => coordinates::read(text, dialect, companions, hints, note),
        None if hints.vocabulary.is_some() => {
            Err(Error::WrongFlag("--vocabulary", "a docword or Matrix Market file"))
        }
        None => grid::read(text, hints, note),
    }
}

fn check_shape(documents: usize, terms: usize, entries: usize) -> Result<(), Error> {
    let limits = [
        (documents, MAX_DOCUMENTS, "documents"),
        (terms, MAX_TERMS, "terms"),
        (entries, MAX_ENTRIES, "counts other than zero"),
    ];
    match limits.into_iter().find(|(found, limit, _)| found > limit) {
        Some((_, limit, what)) => Err(Error::TooLarge { limit, what }),
        None => Ok(()),
    }
}

/// Names for what a file leaves unnamed.
fn numbered(count: usize) -> Vec<String> {
    (1..=count).map(|number| number.to_string()).collect()
}
