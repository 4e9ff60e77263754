//! A sparse line of counts in about two bytes each, so that even a dense matrix fits in memory.

/// Places with their counts, as LEB128 numbers: the step from the last place, then the count.
/// Places may come in any order and may repeat, but rising ones take least room.
#[derive(Clone, Default)]
pub struct Packed {
    bytes: Vec<u8>,
    last: u32,
}

impl Packed {
    #[inline]
    pub fn push(&mut self, place: u32, count: u64) {
        for mut number in [u64::from(place.wrapping_sub(self.last)), count] {
            while number >= 0x80 {
                self.bytes.push(number as u8 | 0x80);
                number >>= 7;
            }
            self.bytes.push(number as u8);
        }
        self.last = place;
    }

    pub fn iter(&self) -> impl Iterator<Item = (u32, u64)> {
        let (mut bytes, mut place) = (self.bytes.iter(), 0u32);
        let mut number = move || {
            let (mut number, mut shift) = (0, 0);
            loop {
                let byte = bytes.next()?;
                number |= u64::from(byte & 0x7f) << shift;
                if byte & 0x80 == 0 {
                    return Some(number);
                }
                shift += 7;
            }
        };
        std::iter::from_fn(move || {
            place = place.wrapping_add(number()? as u32);
            Some((place, number()?))
        })
    }

    /// Turns columns into rows, freeing each column as it goes.
    pub(super) fn transpose(columns: Vec<Self>, rows: usize) -> Vec<Self> {
        let mut transposed = vec![Self::default(); rows];
        for (place, column) in (0..).zip(columns) {
            column.iter().for_each(|(row, count)| transposed[row as usize].push(place, count));
        }
        transposed
    }
}

impl FromIterator<(u32, u64)> for Packed {
    fn from_iter<I: IntoIterator<Item = (u32, u64)>>(entries: I) -> Self {
        let mut packed = Self::default();
        entries.into_iter().for_each(|(place, count)| packed.push(place, count));
        packed.bytes.shrink_to_fit();
        packed
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_entries_come_back_as_they_went_in() {
        let entries = [(0, 1), (127, 128), (5, u64::MAX), (5, 3), (u32::MAX, 16_384), (0, 0)];
        let packed: Packed = entries.into_iter().collect();
        assert_eq!(packed.iter().collect::<Vec<_>>(), entries);
    }
}
