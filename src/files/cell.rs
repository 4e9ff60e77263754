//! One cell of a table: its text, and what that stands for.

use std::ops::Deref;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::values::{DateTime, State};

/// It dereferences to its text.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Cell {
    /// Text, which never becomes a formula.
    Text(String),
    Typed(Box<Typed>),
    /// A figure that Crivo worked out. It has no text, and no reader gives one.
    Number(f64),
}

/// A text with at most one of `number`, `date` and `state`.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Typed {
    /// As the file wrote it.
    pub text: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub number: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub date: Option<DateTime>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub state: Option<State>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub link: Option<Box<str>>,
    /// Excel's number format.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub format: Option<Arc<str>>,
}

impl Cell {
    /// A number as a workbook or JSON holds it.
    pub fn number(number: f64) -> Self {
        Typed { text: spell_number(number), number: Some(number), ..Typed::default() }.into()
    }

    /// A sum in reais.
    pub fn amount(amount: f64) -> Self {
        let mut cell = Self::number(amount);
        cell.typed_mut().format = Some(super::export::MONEY_FORMAT.into());
        cell
    }

    pub fn date(date: DateTime) -> Self {
        Typed { text: date.brazilian(), date: Some(date), ..Typed::default() }.into()
    }

    /// Plain text, unless `address` is a web or e-mail address.
    pub fn link(text: &str, address: &str) -> Self {
        let mut cell = Self::from(text);
        cell.set_link(address);
        cell
    }

    /// Rounded to four decimal places.
    pub fn probability(probability: f32) -> Self {
        Self::Number((f64::from(probability) * 1e4).round() / 1e4)
    }

    pub fn typed(&self) -> Option<&Typed> {
        if let Self::Typed(typed) = self { Some(typed) } else { None }
    }

    pub(super) fn typed_mut(&mut self) -> &mut Typed {
        if self.typed().is_none() {
            *self = Typed { text: std::mem::take(self).into_text(), ..Typed::default() }.into();
        }
        let Self::Typed(typed) = self else { unreachable!("it has just been made so") };
        typed
    }

    /// Only web and e-mail addresses are kept, since any other may run a program.
    pub(super) fn set_link(&mut self, address: &str) {
        if is_safe_link(address.trim()) {
            self.typed_mut().link = Some(address.trim().into());
        }
    }

    pub fn into_text(self) -> String {
        match self {
            Self::Text(text) => text,
            Self::Typed(typed) => typed.text,
            Self::Number(number) => spell_number(number),
        }
    }
}

impl Default for Cell {
    fn default() -> Self {
        Self::Text(String::new())
    }
}

impl Deref for Cell {
    type Target = str;

    fn deref(&self) -> &str {
        match self {
            Self::Text(text) => text,
            Self::Typed(typed) => &typed.text,
            Self::Number(_) => "",
        }
    }
}

impl From<String> for Cell {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&str> for Cell {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl From<Typed> for Cell {
    fn from(typed: Typed) -> Self {
        Self::Typed(Box::new(typed))
    }
}

impl PartialEq<&str> for Cell {
    fn eq(&self, text: &&str) -> bool {
        **self == **text
    }
}

pub fn opens_with(text: &str, opening: &str) -> bool {
    text.get(..opening.len()).is_some_and(|start| start.eq_ignore_ascii_case(opening))
}

pub fn is_web_address(text: &str) -> bool {
    ["http://", "https://"]
        .iter()
        .any(|scheme| opens_with(text, scheme) && text.len() > scheme.len())
        && !text.contains(char::is_control)
}

pub fn is_safe_link(address: &str) -> bool {
    is_web_address(address) || opens_with(address, "mailto:") && !address.contains(char::is_control)
}

pub fn is_blank(cell: &str) -> bool {
    cell.trim_start().is_empty()
}

/// A number, a date or a code such as 13/2022.
pub fn is_figure(cell: &str) -> bool {
    let cell = cell.trim_start_matches("R$");
    !cell.contains(char::is_alphabetic) && cell.contains(|c: char| c.is_ascii_digit())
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
