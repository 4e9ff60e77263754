//! A rectangle of a layer's parameters in one buffer. A layer too large for one takes several.

use std::ops::Range;

use ndarray::{Array2, ArrayView2, Axis, s};
use wgpu::Buffer;

use super::Error;
use super::memory::{Memory, PIECE};

/// A width as the kernels store it: in whole quads, the rest being zeros.
pub fn padded(width: usize) -> usize {
    width.next_multiple_of(4)
}

/// Cuts `lines` rows or columns, each of `length` numbers, into runs of at most `bytes`. Runs are
/// whole quads of lines, and whole workgroups' worth where there is room.
pub fn cuts(lines: usize, length: usize, bytes: u64) -> impl Iterator<Item = Range<usize>> {
    let most = bytes as usize / (4 * padded(length));
    let run = if most >= 128 { most / 128 * 128 } else { (most / 4 * 4).max(4) };
    let run = if padded(lines) <= most { lines } else { run };
    (0..lines).step_by(run).map(move |start| start..lines.min(start + run))
}

pub struct Slab {
    pub rows: Range<usize>,
    pub columns: Range<usize>,
    pub values: Buffer,
    /// Adam's means and squares, for the parameters that use it.
    pub averages: Vec<Buffer>,
    /// A copy of the values at their best epoch, if early stopping is on.
    pub best: Option<Buffer>,
}

/// What a slab needs besides its values.
#[derive(Clone, Copy)]
pub struct Extras {
    pub adam: bool,
    pub best: bool,
}

impl Slab {
    pub fn upload(
        memory: &Memory,
        name: &str,
        whole: ArrayView2<f32>,
        [rows, columns]: [Range<usize>; 2],
        extras: Extras,
    ) -> Result<Self, Error> {
        let own = whole.slice(s![rows.clone(), columns.clone()]);
        let width = padded(columns.len());
        let words = padded(rows.len()) * width;
        let values = memory.zeros(name, words)?;
        for (number, piece) in own.axis_chunks_iter(Axis(0), piece_rows(width)).enumerate() {
            let mut stored = Array2::zeros((piece.nrows(), width));
            stored.slice_mut(s![.., ..columns.len()]).assign(&piece);
            let start = number * piece_rows(width) * width;
            memory.write(&values, start, stored.as_slice().expect("standard order"))?;
        }
        let more = |what: &str| memory.zeros(&format!("{what} of {name}"), words);
        let averages = (0..if extras.adam { 2 } else { 0 }).map(|_| more("Adam's averages"));
        Ok(Self {
            averages: averages.collect::<Result<_, _>>()?,
            best: extras.best.then(|| more("early stopping's copy")).transpose()?,
            rows,
            columns,
            values,
        })
    }

    /// Copies one of this slab's buffers to its place in the whole layer.
    pub fn download(
        &self,
        memory: &Memory,
        buffer: &Buffer,
        whole: &mut Array2<f32>,
    ) -> Result<(), Error> {
        let mut own = whole.slice_mut(s![self.rows.clone(), self.columns.clone()]);
        let width = padded(self.columns.len());
        for (number, mut piece) in own.axis_chunks_iter_mut(Axis(0), piece_rows(width)).enumerate()
        {
            let read =
                memory.read(buffer, number * piece_rows(width) * width, piece.nrows() * width)?;
            let stored = ArrayView2::from_shape((piece.nrows(), width), &read).expect("whole rows");
            piece.assign(&stored.slice(s![.., ..self.columns.len()]));
        }
        Ok(())
    }
}

fn piece_rows(width: usize) -> usize {
    PIECE / (4 * width)
}
