//! Some rows of a matrix, turned to be read by term.
//!
//! Only the terms that those rows hold get a column, so a small set of rows is cheap to search
//! however large the vocabulary is.

use super::cases::Case;
use crate::train::matrix::Matrix;

#[derive(Clone, Copy, Default)]
pub struct Entry {
    pub row: u32,
    pub weight: f32,
}

/// The rows that hold one term.
pub struct Column<'a> {
    pub term: u32,
    entries: &'a mut [Entry],
    sorted: bool,
}

impl Column<'_> {
    /// Forgets the rows that have gone out of play, and puts the heaviest first. The other methods
    /// expect this to have been done.
    pub fn refresh(&mut self, cases: &[Case]) {
        let (entries, mut kept) = (std::mem::take(&mut self.entries), 0);
        for at in 0..entries.len() {
            entries[kept] = entries[at];
            kept += usize::from(cases[entries[at].row as usize].weight > 0.0);
        }
        self.entries = &mut entries[..kept];
        if !std::mem::replace(&mut self.sorted, true) {
            // Floats above zero are in the order of their bits.
            self.entries.sort_unstable_by_key(|entry| !entry.weight.to_bits());
        }
    }

    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    /// The rows from the heaviest down. After the last row of each weight comes the threshold that
    /// parts the rows so far from all the others.
    #[inline]
    pub fn descend(&self, cases: &[Case]) -> impl Iterator<Item = (Case, Option<f32>)> {
        self.entries.iter().enumerate().map(|(at, entry)| {
            let threshold = match self.entries.get(at + 1) {
                None => Some(0.0),
                Some(next) if next.weight == entry.weight => None,
                Some(next) => {
                    Some(next.weight.midpoint(entry.weight).min(entry.weight.next_down()))
                }
            };
            (cases[entry.row as usize], threshold)
        })
    }

    pub fn rows_above(&self, threshold: f32) -> impl Iterator<Item = u32> {
        self.entries.iter().take_while(move |entry| entry.weight > threshold).map(|entry| entry.row)
    }
}

pub struct Transposer<'a> {
    matrix: &'a Matrix,
    /// For each term, its count and then its next place. All zero between calls.
    places: Vec<usize>,
}

impl<'a> Transposer<'a> {
    pub fn new(matrix: &'a Matrix) -> Self {
        Self { matrix, places: vec![0; matrix.columns] }
    }

    /// The columns of these rows, whose entries are kept in `room`.
    pub fn columns<'b>(&mut self, rows: &[u32], room: &'b mut Vec<Entry>) -> Vec<Column<'b>> {
        let Self { matrix, places } = self;
        let entries = || {
            rows.iter().flat_map(|&row| {
                let held = matrix.row(row as usize).iter().filter(|(_, weight)| *weight > 0.0);
                held.map(move |&(term, weight)| (term as usize, Entry { row, weight }))
            })
        };
        let mut terms = Vec::new();
        entries().for_each(|(term, _)| {
            if places[term] == 0 {
                terms.push(term);
            }
            places[term] += 1;
        });
        let total = terms
            .iter()
            .fold(0, |start, &term| start + std::mem::replace(&mut places[term], start));
        room.resize(total, Entry::default());
        entries().for_each(|(term, entry)| {
            room[places[term]] = entry;
            places[term] += 1;
        });

        let (mut rest, mut start) = (room.as_mut_slice(), 0);
        let column = |term: usize| {
            let end = std::mem::take(&mut places[term]);
            let entries = rest.split_off_mut(..end - std::mem::replace(&mut start, end));
            Column { term: term as u32, entries: entries.expect("counted above"), sorted: false }
        };
        terms.into_iter().map(column).collect()
    }
}
