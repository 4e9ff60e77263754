//! The 26 states and the Federal District.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::text::fold;

const STATES: [(&str, &str); 27] = [
    ("AC", "Acre"),
    ("AL", "Alagoas"),
    ("AM", "Amazonas"),
    ("AP", "Amapá"),
    ("BA", "Bahia"),
    ("CE", "Ceará"),
    ("DF", "Distrito Federal"),
    ("ES", "Espírito Santo"),
    ("GO", "Goiás"),
    ("MA", "Maranhão"),
    ("MG", "Minas Gerais"),
    ("MS", "Mato Grosso do Sul"),
    ("MT", "Mato Grosso"),
    ("PA", "Pará"),
    ("PB", "Paraíba"),
    ("PE", "Pernambuco"),
    ("PI", "Piauí"),
    ("PR", "Paraná"),
    ("RJ", "Rio de Janeiro"),
    ("RN", "Rio Grande do Norte"),
    ("RO", "Rondônia"),
    ("RR", "Roraima"),
    ("RS", "Rio Grande do Sul"),
    ("SC", "Santa Catarina"),
    ("SE", "Sergipe"),
    ("SP", "São Paulo"),
    ("TO", "Tocantins"),
];

/// Anything longer is prose, not a place.
const MAX_BYTES: usize = 100;

/// A federative unit. It is displayed and stored as its code.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct State(u8);

impl State {
    /// In the order of their codes.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..STATES.len() as u8).map(Self)
    }

    /// From `SP` or `sp`.
    pub fn from_code(code: &str) -> Option<Self> {
        Self::all().find(|state| state.code().eq_ignore_ascii_case(code))
    }

    /// Reads `sp`, `São Paulo`, `Campinas/SP` or `SP - São Paulo`.
    pub fn parse(text: &str) -> Option<Self> {
        let text = Some(text.trim()).filter(|text| text.len() <= MAX_BYTES)?;
        let Some((before, last)) =
            text.trim_end_matches(')').rsplit_once(['-', '–', '/', '(', ','])
        else {
            return Self::from_code(text).or_else(|| Self::from_name(text));
        };
        Self::from_code(last.trim()).or_else(|| {
            Self::from_code(before.trim())
                .filter(|&state| Self::from_name(last.trim()) == Some(state))
        })
    }

    fn from_name(name: &str) -> Option<Self> {
        let name = fold(name);
        let could_be = |state: &Self| state.name().chars().count() == name.len();
        Self::all().filter(could_be).find(|state| fold(state.name()) == name)
    }

    /// `SP`.
    pub fn code(self) -> &'static str {
        STATES[usize::from(self.0)].0
    }

    /// `São Paulo`.
    pub fn name(self) -> &'static str {
        STATES[usize::from(self.0)].1
    }
}

impl fmt::Display for State {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.code())
    }
}

impl fmt::Debug for State {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.code())
    }
}

impl Serialize for State {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.serialize_str(self.code())
    }
}

impl<'de> Deserialize<'de> for State {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        let text = String::deserialize(input)?;
        Self::parse(&text)
            .ok_or_else(|| de::Error::custom(format!("\"{text}\" is no Brazilian state")))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_codes_names_and_places() {
        for text in [
            "SP",
            " sp ",
            "SAO PAULO",
            "Campinas/SP",
            "Embu-Guaçu - SP",
            "Santos (SP)",
            "SP - São Paulo",
        ] {
            assert_eq!(State::parse(text).map(State::code), Some("SP"), "{text}");
        }
        for text in ["", "XX", "Campinas", "PE - 12/2025", "SP - Bahia"] {
            assert_eq!(State::parse(text), None, "{text}");
        }
        assert!(State::all().all(|state| State::parse(state.name()) == Some(state)));
    }
}
