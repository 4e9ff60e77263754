//! The buyer's state, by the addresses and letterheads of the first pages.

use super::ballot::{Ballot, Stated, earliness};
use super::tokens::Tokens;
use crate::text::fold;
use crate::values::State;

const HEAD: usize = 20_000;

/// The first five digits at which each state's postcodes start.
const POSTCODES: [(u32, &str); 30] = [
    (1000, "SP"),
    (20000, "RJ"),
    (29000, "ES"),
    (30000, "MG"),
    (40000, "BA"),
    (49000, "SE"),
    (50000, "PE"),
    (57000, "AL"),
    (58000, "PB"),
    (59000, "RN"),
    (60000, "CE"),
    (64000, "PI"),
    (65000, "MA"),
    (66000, "PA"),
    (68900, "AP"),
    (69000, "AM"),
    (69300, "RR"),
    (69400, "AM"),
    (69900, "AC"),
    (70000, "DF"),
    (72800, "GO"),
    (73000, "DF"),
    (73700, "GO"),
    (76800, "RO"),
    (77000, "TO"),
    (78000, "MT"),
    (79000, "MS"),
    (80000, "PR"),
    (88000, "SC"),
    (90000, "RS"),
];

pub fn find(tokens: &Tokens) -> Option<Stated<State>> {
    let names: Vec<_> =
        State::all().map(|state| (fold(state.name()).replace(' ', ""), state)).collect();
    let mut ballot = Ballot::new();
    for at in tokens.head(HEAD) {
        let found = match tokens.word(at) {
            "estado" | "judiciaria" | "governo" => named(tokens, at, &names).map(|it| (it, 1.2)),
            "cep" => postcode(tokens, at).map(|it| (it, 0.9)),
            word if word.len() == 2 => coded(tokens, at).map(|it| (it, 1.0)),
            _ => None,
        };
        if let Some(((state, passage), weight)) = found {
            ballot.add(state, passage, weight * earliness(2 * at));
        }
    }
    ballot.winner(0.03, 1.4)
}

/// "Estado do Paraná". The longest name wins: Mato Grosso do Sul.
fn named(tokens: &Tokens, at: usize, names: &[(String, State)]) -> Option<Stated<State>> {
    let start = at + 2;
    let state = |end| {
        names
            .iter()
            .find(|(name, _)| name == tokens.joined(start..end))
            .map(|(_, state)| (*state, at..end))
    };
    tokens.is(at + 1, "de|do|da").then(|| (start + 1..start + 5).rev().find_map(state))?
}

fn postcode(tokens: &Tokens, at: usize) -> Option<Stated<State>> {
    let start = (at + 1..at + 5).find(|&at| tokens.is_digits(at))?;
    let mut digits = String::new();
    let end = (start..start + 5).find(|&at| {
        digits.extend(tokens.is_digits(at).then(|| tokens.word(at)));
        digits.len() >= 8
    })?;
    let prefix: u32 = digits[..5].parse().ok().filter(|_| digits.len() == 8)?;
    let (_, code) = POSTCODES.iter().rfind(|(first, _)| *first <= prefix)?;
    Some((State::from_code(code)?, at..end + 1))
}

/// "Patos/PB", "Patos – PB" or "patos.pb.gov.br".
fn coded(tokens: &Tokens, at: usize) -> Option<Stated<State>> {
    let place = at.checked_sub(2)?;
    let is_domain =
        || tokens.word(at - 1) == "." && tokens.phrase(at + 1, ". gov|leg br").is_some();
    let is_address = || {
        // In capitals, "APLICANDO-SE" and ", SE HOUVER" look like Sergipe.
        let is_pronoun =
            tokens.word(at - 1) == "," || tokens.word(at - 1) == "-" && tokens.is_glued(at);
        let is_word = tokens.word(at) == "se" && is_pronoun && tokens.is_capitals(place);
        // Every edital keeps "o horário de Brasília/DF".
        let is_clock = tokens.word(place) == "brasilia"
            && tokens.holds(&(at.saturating_sub(9)..at), &["hora*|fuso|tempo"]);
        tokens.is(at - 1, "/|-|(|,")
            && tokens.is_capitals(at)
            && tokens.is_capitalised(place)
            && tokens.word(place).len() > 2
            && !tokens.is(place, "torna|tornam|eletronico|pregao|anvisa|seges")
            && !is_word
            && !is_clock
    };
    (is_domain() || is_address())
        .then(|| Some((State::from_code(tokens.word(at))?, place..at + 1)))?
}
