//! Unicode's tables of canonical decomposition and of case.

/// Emits the character's letter and its accents, in lower case.
pub fn decompose_lowercase(c: char, emit: &mut dyn FnMut(char)) {
    unicode_normalization::char::decompose_canonical(c, |part| {
        part.to_lowercase().for_each(&mut *emit)
    });
}
