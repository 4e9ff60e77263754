//! Removes the differences of case, accent and Unicode form.

use super::unicode::decompose_lowercase;

const LIGATURES: [&str; 7] = ["ff", "fi", "fl", "ffi", "ffl", "st", "st"];

/// The text in lower case and without accents. Everything else is kept.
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

/// Only canonical decomposition is looked up, and the compatibility forms of Latin letters are spelt out here.
#[cold]
fn fold_rare(c: char, emit: &mut dyn FnMut(char)) {
    let letter = |number: u32| char::from(b'a' + (number % 26) as u8);
    decompose_lowercase(c, &mut |lower| {
        match lower {
            // Accents, and characters that do not show.
            '\u{300}'..='\u{36f}'
            | '\u{ad}'
            | '\u{200c}'
            | '\u{200d}'
            | '\u{2060}'
            | '\u{feff}' => {}
            'ª' => emit('a'),
            'º' => emit('o'),
            '\u{a0}' => emit(' '),
            // These share their capital with another letter, and must fold as the capital does.
            'ß' => "ss".chars().for_each(&mut *emit),
            'ς' => emit('σ'),
            'µ' => emit('μ'),
            'ı' => emit('i'),
            // Ligatures from PDFs, full-width letters, and the bold and italic of social media.
            'ﬀ'..='ﬆ' => LIGATURES[lower as usize - 'ﬀ' as usize].chars().for_each(&mut *emit),
            'ａ'..='ｚ' => emit(letter(lower as u32 - 'ａ' as u32)),
            '𝐀'..='𝚣' => emit(letter(lower as u32 - '𝐀' as u32)),
            _ => emit(lower),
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
        assert_eq!(fold("𝐏𝐧𝐞𝐮 Ｐｎｅｕ"), "pneu pneu");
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
