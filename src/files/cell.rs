//! What a single cell holds, and how a number is spelt in one.

pub fn is_blank(cell: &str) -> bool {
    cell.trim().is_empty()
}

/// A number, a date or a code such as 13/2022.
pub fn is_figure(cell: &str) -> bool {
    let cell = cell.trim_start_matches("R$");
    cell.contains(|c: char| c.is_ascii_digit()) && !cell.contains(char::is_alphabetic)
}

/// The words of a cell, without numbers and codes.
pub fn count_words(cell: &str) -> usize {
    let is_word = |word: &&str| {
        word.contains(char::is_alphabetic) && !word.contains(|c: char| c.is_ascii_digit())
    };
    cell.split_whitespace().take(200).filter(is_word).count()
}

/// With a decimal comma, since in Brazil 1.234 is over a thousand, and to Excel's 15 digits.
pub fn spell_number(number: f64) -> String {
    let mut spelled = number.to_string();
    if spelled.len() > 15 {
        spelled = format!("{number:.14e}").parse().unwrap_or(number).to_string();
    }
    spelled.replace('.', ",")
}
