//! Words as a supplier means them: the same whatever their case, accents and number.

use std::ops::Range;

use crate::text::fold_char;

/// Longer words are cut here, in bytes, so that one enormous word costs no memory.
const MAX_WORD: usize = 48;

/// Singulars that end in "s". By their endings alone, "gases" and "bases" cannot be told apart.
const ENDING_IN_S: [&str; 10] = [
    "gas",
    "mes",
    "pais",
    "lilas",
    "retros",
    "frances",
    "ingles",
    "portugues",
    "chines",
    "japones",
];

/// Once the final "s" is gone, these bring a plural and its singular to one spelling, which need
/// not be a word: "pastel" and "pastéis" to "pasti", as "portátil" and "portáteis" to "portati".
#[rustfmt::skip]
const ENDINGS: [(&str, &str); 17] = [
    ("mae", "mae"), ("oe", "ao"), ("ae", "ao"), ("ai", "al"), ("oi", "ol"), ("ui", "ul"),
    ("tei", "ti"), ("tel", "ti"), ("cei", "ci"), ("cel", "ci"), ("sei", "si"), ("sel", "si"),
    ("ei", "el"), ("il", "i"), ("re", "r"), ("ze", "z"), ("n", "m"),
];

/// Gives `visit` each word of the text, with its byte range. Runs of digits are words too, apart
/// from the letters beside them, so that "S10", "S-10" and "S 10" are the same phrase.
pub fn each_word(text: &str, visit: &mut dyn FnMut(&str, Range<usize>)) {
    let mut word = String::new();
    let (mut start, mut is_number) = (0, false);
    let mut finish = |word: &mut String, span: Range<usize>| {
        // The "s" of "EPI's" and "pneu(s)" is a plural, and no word.
        let before = text[..span.start].strip_suffix(['\'', '’', '´', '`', '(']);
        let is_plural_mark =
            word == "s" && before.is_some_and(|before| before.ends_with(char::is_alphabetic));
        if !word.is_empty() && !is_plural_mark {
            remove_number(word);
            visit(word, span);
        }
        word.clear();
    };
    for (at, c) in text.char_indices() {
        fold_char(c, |plain| {
            let is_digit = plain.is_ascii_digit();
            let belongs = is_digit || plain.is_alphabetic();
            if !word.is_empty() && (!belongs || is_digit != is_number) {
                finish(&mut word, start..at);
            }
            if word.is_empty() {
                (start, is_number) = (at, is_digit);
            }
            if belongs && word.len() < MAX_WORD {
                word.push(plain);
            }
        });
    }
    finish(&mut word, start..text.len());
}

/// The text's words with one space between each two. A phrase is in a text if its key is in the
/// text's key, between spaces.
pub fn search_key(text: &str) -> String {
    let mut key = String::with_capacity(text.len());
    each_word(text, &mut |word, _| {
        if !key.is_empty() {
            key.push(' ');
        }
        key.push_str(word);
    });
    key
}

fn remove_number(word: &mut String) {
    // Shorter words are abbreviations, such as the states "RS" and "RN".
    if word.len() < 3 {
        return;
    }
    if word.strip_suffix("es").is_some_and(|singular| ENDING_IN_S.contains(&singular)) {
        word.truncate(word.len() - 2);
    }
    if ENDING_IN_S.contains(&word.as_str()) {
        return;
    }
    if word.ends_with('s') {
        word.pop();
    }
    if let Some((ending, shared)) = ENDINGS.iter().find(|(ending, _)| word.ends_with(ending)) {
        word.truncate(word.len() - ending.len());
        word.push_str(shared);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_plural_is_its_singular() {
        let pairs = "pneu PNEUS, pão pães, botijão botijões, mão mãos, material materiais, \
            papel papéis, pastel pastéis, lençol lençóis, álcool álcoois, azul azuis, refil refis, \
            portátil portáteis, fóssil fósseis, pincel pincéis, item itens, van vans, luz luzes, \
            gaze gazes, talher talheres, árvore árvores, gás gases, base bases, mês meses, \
            francês franceses, prótese próteses, pá pás, boi bois, lei leis, táxi táxis, \
            kit kits, mãe mães, EPI EPI's, pneu pneu(s)";
        for pair in pairs.split(", ") {
            let (singular, plural) = pair.split_once(' ').unwrap();
            assert_eq!(search_key(singular), search_key(plural), "{pair}");
        }
    }

    #[test]
    fn different_words_stay_apart() {
        let pairs = "mel mil, mãe mão, dose do, pneu pneumático, impresso impressora, RS RN, \
            mês ME, gás GA, carro carreta";
        for pair in pairs.split(", ") {
            let (one, other) = pair.split_once(' ').unwrap();
            assert_ne!(search_key(one), search_key(other), "{pair}");
        }
    }

    #[test]
    fn digits_are_words_and_punctuation_only_parts_them() {
        assert_eq!(search_key("Diesel S10"), search_key("DIESEL (S-10)"));
        assert_eq!(search_key("papel A4, 75g/m²"), "papel a 4 75 g m");
    }

    #[test]
    fn words_point_at_the_original() {
        let text = "🧼 2SABÕES—em\u{a0}po\u{301}.";
        let mut words = Vec::new();
        each_word(text, &mut |_, span| words.push(&text[span]));
        assert_eq!(words, ["2", "SABÕES", "em", "po\u{301}"]);
    }
}
