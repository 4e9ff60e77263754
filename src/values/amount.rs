//! Sums of money and other numbers.

use serde::{Deserialize, Serialize};

use super::{take_digits, take_while};
use crate::text::fold;

/// Anything longer is prose, even allowing for the sum written out in words.
const MAX_BYTES: usize = 300;

/// The mark before the decimals. It settles `1.500` and `1,500`; other spellings speak for themselves.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Decimal {
    /// `1.234,56`
    #[default]
    Comma,
    /// `1,234.56`
    Point,
}

impl Decimal {
    /// The mark that most of these amounts show beyond doubt, if any does.
    pub fn of<'a>(cells: impl IntoIterator<Item = &'a str>) -> Option<Self> {
        let vote = |cell: &str| match Written::split(&fold(cell)).and_then(|written| written.mark())
        {
            Some(Self::Comma) => 1,
            Some(Self::Point) => -1,
            None => 0,
        };
        match cells.into_iter().map(vote).sum::<i64>() {
            0 => None,
            1.. => Some(Self::Comma),
            _ => Some(Self::Point),
        }
    }
}

/// What a tender is estimated to cost.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Value {
    /// The buyer keeps it secret until the bids are in.
    Confidential,
    /// In reais.
    #[serde(untagged)]
    Amount(f64),
}

impl Value {
    /// Reads an amount, or words such as "sigiloso". Zero is how PNCP says confidential.
    pub fn parse(text: &str, decimal: Decimal) -> Option<Self> {
        if let Some(amount) = parse_amount(text, decimal) {
            return Some(Self::from(amount));
        }
        let text = fold(text.get(..text.len().min(MAX_BYTES))?);
        let is_secret = ["sigil", "confiden"].iter().any(|word| text.contains(word));
        let is_denied = ["nao ", "sem "].iter().any(|word| text.contains(word));
        (is_secret && !is_denied).then_some(Self::Confidential)
    }

    /// The sum, unless it is confidential.
    pub fn amount(self) -> Option<f64> {
        match self {
            Self::Amount(amount) => Some(amount),
            Self::Confidential => None,
        }
    }
}

impl From<f64> for Value {
    fn from(amount: f64) -> Self {
        if amount == 0.0 { Self::Confidential } else { Self::Amount(amount) }
    }
}

/// Reads `R$ 1.234,56`, `1234.56`, `1,234.56`, `1,5 milhão` or `R$ 2.000,00 (mensal)`.
pub fn parse_amount(text: &str, decimal: Decimal) -> Option<f64> {
    split_amount(text, decimal).map(|(amount, _)| amount)
}

/// As [`parse_amount`], but None where the text says more than the sum: `R$ 2.000,00 (mensal)`.
pub fn parse_whole_amount(text: &str, decimal: Decimal) -> Option<f64> {
    split_amount(text, decimal).and_then(|(amount, is_whole)| is_whole.then_some(amount))
}

fn split_amount(text: &str, decimal: Decimal) -> Option<(f64, bool)> {
    if text.len() > MAX_BYTES {
        return None;
    }
    let folded;
    let is_folded = text.bytes().all(|byte| byte.is_ascii() && !byte.is_ascii_uppercase());
    let text = if is_folded {
        text
    } else {
        folded = fold(text);
        &folded
    };
    let written = Written::split(text)?;
    Some((written.value(decimal)?, written.is_whole))
}

/// As `R$ 1.234,56`.
pub fn reais(amount: f64) -> String {
    let cents = (amount.abs() * 100.0).round() as u64;
    let mut whole = (cents / 100).to_string();
    for at in (1..whole.len()).rev().skip(2).step_by(3) {
        whole.insert(at, '.');
    }
    let sign = if amount < 0.0 && cents > 0 { "-" } else { "" };
    format!("{sign}R$ {whole},{:02}", cents % 100)
}

/// An amount taken apart.
struct Written<'a> {
    is_negative: bool,
    /// Digits, with the points, commas and spaces among them.
    figure: &'a str,
    /// The power of ten that `e5` or `mil` adds.
    exponent: i32,
    /// Whether no remark follows.
    is_whole: bool,
}

impl<'a> Written<'a> {
    fn split(folded: &'a str) -> Option<Self> {
        let skip = |text: &'a str, prefix: &str| match text.strip_prefix(prefix) {
            Some(rest) => (true, rest.trim_start()),
            None => (false, text),
        };
        let (minus_before, rest) = skip(folded.trim(), "-");
        let (is_money, rest) = skip(rest, "r$");
        let (minus_after, rest) = skip(rest, "-");
        let (figure, rest) =
            take_while(rest, |c| matches!(c, '0'..='9' | '.' | ',' | ' ' | '\u{202f}'));
        let figure = figure.trim_end_matches(|c: char| !c.is_ascii_digit());
        let (exponent, rest) = take_exponent(rest)?;
        let rest = skip(skip(rest.trim_start(), "de ").1, "reais").1;
        let is_remark =
            rest.starts_with('(') || is_money && !rest.contains(|c: char| c.is_ascii_digit());
        (figure.starts_with(|c: char| c.is_ascii_digit()) && (rest.is_empty() || is_remark))
            .then_some(Self {
                is_negative: minus_before || minus_after,
                figure,
                exponent,
                is_whole: rest.is_empty(),
            })
    }

    /// The decimal mark, if the figure can be read with only one of the two.
    fn mark(&self) -> Option<Decimal> {
        match (self.parts(Decimal::Comma), self.parts(Decimal::Point)) {
            (Some(_), None) => Some(Decimal::Comma),
            (None, Some(_)) => Some(Decimal::Point),
            _ => None,
        }
    }

    /// The whole part and the decimals, if the figure is well formed with this mark.
    fn parts(&self, decimal: Decimal) -> Option<(&'a str, &'a str)> {
        let mark = if decimal == Decimal::Comma { ',' } else { '.' };
        let (whole, decimals) = self.figure.split_once(mark).unwrap_or((self.figure, ""));
        let mut groups = whole.split(|c: char| !c.is_ascii_digit());
        let first = groups.next()?;
        let is_grouped =
            first.len() <= 3 && !first.starts_with('0') && groups.all(|group| group.len() == 3);
        ((first == whole || is_grouped) && take_digits(decimals).1.is_empty())
            .then_some((whole, decimals))
    }

    /// Works in integers: 1.1 × 1000 is not 1100, and a parser of floats would swell the engine.
    fn value(&self, preferred: Decimal) -> Option<f64> {
        const MAX_DIGITS: u64 = 10u64.pow(17);
        let (whole, decimals) = [preferred, Decimal::Comma, Decimal::Point]
            .into_iter()
            .find_map(|mark| self.parts(mark))?;
        let decimals = decimals.trim_end_matches('0');
        let (mut digits, mut exponent) = (0u64, self.exponent - decimals.len() as i32);
        for digit in whole.chars().chain(decimals.chars()).filter_map(|c| c.to_digit(10)) {
            if digits < MAX_DIGITS {
                digits = digits * 10 + u64::from(digit);
            } else {
                exponent += 1;
            }
        }
        let scale = (0..exponent.abs()).fold(1.0, |scale, _| scale * 10.0);
        let size = if exponent < 0 { digits as f64 / scale } else { digits as f64 * scale };
        size.is_finite().then_some(if self.is_negative { -size } else { size })
    }
}

fn take_exponent(text: &str) -> Option<(i32, &str)> {
    let (word, rest) = take_while(text, |c| c.is_ascii_lowercase());
    Some(match word {
        "mil" => (3, rest),
        "mi" | "milhao" | "milhoes" => (6, rest),
        "bi" | "bilhao" | "bilhoes" => (9, rest),
        "e" if !rest.starts_with(' ') => (rest.parse::<i8>().ok()?.into(), ""),
        _ => (0, text),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_amounts_as_people_and_programs_write_them() {
        for (text, amount) in [
            ("R$ 1.234,56", 1234.56),
            ("r$1234", 1234.0),
            ("R$\u{a0}1 234,50", 1234.5),
            ("1234.56", 1234.56),
            ("1,234.56", 1234.56),
            ("1,250,000", 1_250_000.0),
            ("1.500", 1500.0),
            ("0.125", 0.125),
            ("1.000,0000", 1000.0),
            ("-R$ 5,00", -5.0),
            ("R$ -5,00", -5.0),
            ("1,1 mil", 1100.0),
            ("R$ 1,5 Milhão", 1_500_000.0),
            ("2 bilhões de reais", 2e9),
            ("1,5E+6", 1_500_000.0),
            ("R$ 350.000,00 (trezentos e cinquenta mil reais)", 350_000.0),
            ("2.000,00 (mensal)", 2000.0),
            ("R$ 2.000,00 por mês", 2000.0),
        ] {
            assert_eq!(parse_amount(text, Decimal::Comma), Some(amount), "{text}");
        }
    }

    #[test]
    fn codes_dates_and_prose_are_no_amounts() {
        for text in [
            "",
            "R$",
            "13/2022",
            "1.2.3",
            "04.07.2025",
            "12 meses",
            "R$ 1,00 a R$ 2,00",
            "1e999",
            "3 4",
        ] {
            assert_eq!(parse_amount(text, Decimal::Comma), None, "{text}");
        }
    }

    #[test]
    fn the_column_settles_what_one_cell_cannot() {
        assert_eq!(Decimal::of(["250,000", "1,250,000", "900"]), Some(Decimal::Point));
        assert_eq!(Decimal::of(["1.500", "190604.6"]), Some(Decimal::Point));
        assert_eq!(Decimal::of(["1.500", "R$ 2,5"]), Some(Decimal::Comma));
        assert_eq!(Decimal::of(["1.500", "900", "a definir"]), None);
        assert_eq!(parse_amount("250,000", Decimal::Point), Some(250_000.0));
        assert_eq!(parse_amount("1.500", Decimal::Point), Some(1.5));
        assert_eq!(parse_amount("1.234,56", Decimal::Point), Some(1234.56));
    }

    #[test]
    fn zero_and_sigiloso_are_confidential() {
        let parse = |text| Value::parse(text, Decimal::Comma);
        assert_eq!(parse("0,00"), Some(Value::Confidential));
        assert_eq!(parse("Orçamento SIGILOSO"), Some(Value::Confidential));
        assert_eq!(parse("não sigiloso"), None);
        assert_eq!(parse("10"), Some(Value::Amount(10.0)));
    }

    #[test]
    fn writes_reais() {
        let written = [0.5, 999.999, 1_234_567.891, -100.0].map(reais);
        assert_eq!(written, ["R$ 0,50", "R$ 1.000,00", "R$ 1.234.567,89", "-R$ 100,00"]);
    }
}
