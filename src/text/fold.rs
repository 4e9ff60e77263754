//! Removes the differences of case, accent and Unicode form.

use unicode_normalization::char::{decompose_compatible, is_combining_mark};

/// The text in lower case and without accents. Everything else is kept.
#[cfg(any(feature = "files", test))]
pub fn fold(text: &str) -> String {
    let mut folded = String::with_capacity(text.len());
    for c in text.chars() {
        fold_char(c, |plain| folded.push(plain));
    }
    folded
}

/// Emits what `c` folds to: nothing for an accent or a soft hyphen, several letters for a ligature.
#[inline]
pub fn fold_char(c: char, mut emit: impl FnMut(char)) {
    match c {
        '\0'..='\x7f' => emit(c.to_ascii_lowercase()),
        // Portuguese letters skip the table look-ups.
        'à'..='å' | 'À'..='Å' => emit('a'),
        'ç' | 'Ç' => emit('c'),
        'è'..='ë' | 'È'..='Ë' => emit('e'),
        'ì'..='ï' | 'Ì'..='Ï' => emit('i'),
        'ò'..='ö' | 'Ò'..='Ö' => emit('o'),
        'ù'..='ü' | 'Ù'..='Ü' => emit('u'),
        _ => fold_rare(c, &mut emit),
    }
}

#[cold]
fn fold_rare(c: char, emit: &mut dyn FnMut(char)) {
    decompose_compatible(c, |part| {
        for lower in part.to_lowercase() {
            match lower {
                '\u{ad}' | '\u{200c}' | '\u{200d}' | '\u{2060}' | '\u{feff}' => {}
                // These share their capital with another letter, and must fold as the capital does.
                'ß' => "ss".chars().for_each(&mut *emit),
                'ς' => emit('σ'),
                'ı' => emit('i'),
                _ if is_combining_mark(lower) => {}
                _ => emit(lower),
            }
        }
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn folds_case_accents_and_forms() {
        assert_eq!(fold("AQUISIÇÃO nº 3"), "aquisicao no 3");
        assert_eq!(fold("aquisic\u{327}a\u{303}o"), "aquisicao");
        assert_eq!(fold("o\u{fb01}ci\u{ad}na"), "oficina");
        assert_eq!(fold("Brası\u{301}lia, AÑO"), "brasilia, ano");
    }

    #[test]
    fn the_shortcuts_agree_with_unicode() {
        for c in '\0'..='\u{24f}' {
            let mut expected = String::new();
            fold_rare(c, &mut |plain| expected.push(plain));
            assert_eq!(fold(&c.to_string()), expected, "{c:?}");
        }
    }
}
