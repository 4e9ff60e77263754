//! Format 1, which is read and never written.

use super::parts::{Outcome, Reader, read_core};
use crate::model::Model;

pub fn decode(payload: &[u8]) -> Outcome<Model> {
    let mut reader = Reader(payload);
    let mut model = read_core(&mut reader, 1)?;
    model.second = reader.take()?;
    reader.finish().map(|()| model)
}
