//! A list that is safe to decode from a file that lies about its length.

use std::ops::Deref;

use bincode::de::BorrowDecoder;
use bincode::error::DecodeError;
use bincode::{BorrowDecode, Decode, Encode};

/// The most that is reserved for a list on the file's word alone.
const TRUSTED_BYTES: usize = 1 << 19;

/// Encoded as a `Vec`, but it grows as it is read, where a `Vec` would allocate whatever length
/// the file claims.
#[derive(Clone, Encode)]
pub struct List<T>(pub Vec<T>);

impl<'a, C, T: BorrowDecode<'a, C>> BorrowDecode<'a, C> for List<T> {
    fn borrow_decode<D: BorrowDecoder<'a, Context = C>>(
        decoder: &mut D,
    ) -> Result<Self, DecodeError> {
        let length = u64::decode(decoder)?;
        let mut items =
            Vec::with_capacity(length.min((TRUSTED_BYTES / size_of::<T>()) as u64) as usize);
        for _ in 0..length {
            items.push(T::borrow_decode(decoder)?);
        }
        Ok(Self(items))
    }
}

impl<T> FromIterator<T> for List<T> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        Self(items.into_iter().collect())
    }
}

impl<T> Deref for List<T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.0
    }
}
