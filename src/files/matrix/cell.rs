//! Reads a count as programs and spreadsheets spell it.

/// A blank cell is 0, and `3`, `3.0`, `3,0` and `3e+00` are 3. The error finishes a sentence about
/// the cell.
#[inline]
pub fn count(cell: &str) -> Result<u32, &'static str> {
    match cell.as_bytes() {
        [digit @ b'0'..=b'9'] | [digit @ b'0'..=b'9', b'.', b'0'] => Ok(u32::from(digit - b'0')),
        _ => cell.parse().or_else(|_| unusual_count(cell.trim())),
    }
}

fn unusual_count(cell: &str) -> Result<u32, &'static str> {
    if cell.is_empty() {
        return Ok(0);
    }
    let may_group_thousands = cell.split_once(['.', ',']).is_some_and(|(whole, rest)| {
        whole.len() <= 3 && !whole.starts_with('0') && rest.len() == 3 && !rest.contains(['e', 'E'])
    });
    match number(cell) {
        Some(_) if may_group_thousands => {
            Err("may hold a decimal or a thousands mark; save counts with neither")
        }
        Some(number) if number == f64::from(number as u32) => Ok(number as u32),
        Some(_) => Err("is not a count, which is a whole number from 0 to 4294967295"),
        None => Err("is not a count; correct it or, if it is among ids or labels, use --carry"),
    }
}

/// Any number, with a decimal point or comma.
pub fn number(cell: &str) -> Option<f64> {
    let cell = cell.trim();
    let number = cell.parse().or_else(|_| cell.replace(',', ".").parse());
    number.ok().filter(|number: &f64| number.is_finite())
}

/// Whether a cell is neither blank, a number, nor what R and pandas write for a missing one.
pub fn is_text(cell: &str) -> bool {
    !["", "NA", "NaN"].contains(&cell.trim()) && number(cell).is_none()
}
