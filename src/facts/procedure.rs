//! The modality of the purchase, and its number.

use serde::{Deserialize, Serialize};

use super::ballot::{Ballot, Stated, earliness};
use super::phrases::Passage;
use super::tokens::Tokens;

const HEAD: usize = 4_000;

/// The procedure by which the law has the purchase made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Modality {
    Pregao,
    Dispensa,
    Concorrencia,
    TomadaDePrecos,
    Convite,
    Credenciamento,
    ChamadaPublica,
    Inexigibilidade,
    Leilao,
    Concurso,
    DialogoCompetitivo,
    Rdc,
}

/// With whether the words mean nothing else, wherever they stand.
const NAMES: [(&str, (Modality, bool)); 21] = [
    ("pregao eletronico|presencial", (Modality::Pregao, true)),
    ("pregao*", (Modality::Pregao, false)),
    ("dispensa licitacao|eletronica|fisica|presencial", (Modality::Dispensa, true)),
    ("dispensa", (Modality::Dispensa, false)),
    ("contratacao|compra direta", (Modality::Dispensa, true)),
    ("cotacao eletronica", (Modality::Dispensa, true)),
    ("concorrencia publica|eletronica|presencial|internacional", (Modality::Concorrencia, true)),
    ("concorrencia", (Modality::Concorrencia, false)),
    ("tomada* preco|precos", (Modality::TomadaDePrecos, true)),
    ("carta convite", (Modality::Convite, true)),
    ("convite", (Modality::Convite, false)),
    ("credenciamento", (Modality::Credenciamento, false)),
    ("chamada publica", (Modality::ChamadaPublica, true)),
    ("chamamento publico", (Modality::ChamadaPublica, true)),
    ("inexigibilidade", (Modality::Inexigibilidade, false)),
    ("leilao publico|eletronico|presencial", (Modality::Leilao, true)),
    ("leilao", (Modality::Leilao, false)),
    ("concurso", (Modality::Concurso, false)),
    ("dialogo competitivo", (Modality::DialogoCompetitivo, true)),
    ("regime diferenciado contratac*", (Modality::Rdc, true)),
    ("rdc eletronico|presencial", (Modality::Rdc, true)),
];

/// What may stand between a modality and its number, besides fillers.
const QUALIFIERS: &str = "eletr*|presencial|public*|forma|srp|rp|sistema|registro|preco|precos|\
    licitacao|valor|fisica|internacional|nacional|n|nr|nro|num|numero|sob|edital|pe|tradicional|\
    com|sem|disputa";

pub fn modality(tokens: &Tokens) -> Option<Stated<Modality>> {
    let mentions = mentions(tokens);
    let mut ballot = Ballot::new();
    // A credenciamento is announced by a public call, and contracted by inexigibilidade.
    let accredits = tokens.find_all(tokens.head(600), "credenciamento|credenciar empresa*|pessoa*|prestador*|profissiona*|interessado*|leiloeiro*|institui*|fornecedor*|servico*|#|n").next();
    let is_inexigible =
        mentions.iter().any(|(_, it, weight)| *it == Modality::Inexigibilidade && *weight > 1.0);
    let has_dispensa = tokens.holds(&tokens.head(600), &["dispensa"]);
    for (passage, modality, weight) in mentions {
        match (modality, &accredits) {
            (Modality::ChamadaPublica | Modality::Inexigibilidade, Some(stated))
                if !has_dispensa =>
            {
                ballot.add(Modality::Credenciamento, stated.clone(), weight);
            }
            (Modality::Dispensa, _) if is_inexigible && !has_dispensa => {}
            _ => ballot.add(modality, passage, weight),
        }
    }
    ballot.winner(0.7, 1.3)
}

fn mentions(tokens: &Tokens) -> Vec<(Passage, Modality, f32)> {
    let weigh = |(passage, (modality, is_plain)): (Passage, (Modality, bool))| {
        let before = passage.start.saturating_sub(4)..passage.start;
        if tokens.is_declined(passage.start)
            || tokens.is(passage.start.wrapping_sub(1), "ampla|livre")
        {
            return None;
        }
        let is_announced =
            tokens.holds(&before, &["modalidade"]) || tokens.is_ticked(passage.start);
        let is_title = before.into_iter().any(|at| {
            tokens.is(at, "edital|aviso") && (at + 1..passage.start).all(|at| tokens.is_filler(at))
        });
        let is_numbered = number_after(tokens, passage.end).is_some();
        let weight = [(is_plain, 1.0), (is_announced, 3.0), (is_title, 1.5), (is_numbered, 3.0)];
        let weight: f32 = weight.iter().filter(|(holds, _)| *holds).map(|(_, weight)| weight).sum();
        (weight > 0.0).then(|| (passage.clone(), modality, weight * earliness(passage.start)))
    };
    tokens.find_each(tokens.head(HEAD), &NAMES).into_iter().filter_map(weigh).collect()
}

/// The modality's own number or, failing that, the edital's. Never that of the administrative process.
pub fn number(tokens: &Tokens, modality: Option<Modality>) -> Option<Stated<String>> {
    let is_named = |named| {
        Some(named) == modality
            || modality == Some(Modality::Credenciamento) && named == Modality::ChamadaPublica
    };
    let own = mentions(tokens)
        .into_iter()
        .filter(|(_, named, _)| is_named(*named))
        .map(|(passage, ..)| passage);
    let own: Vec<_> = own.filter_map(|name| number_after(tokens, name.end)).collect();
    let edital = tokens
        .find_all(tokens.head(HEAD / 4), "edital|licitacao|aviso")
        .filter(|name| !tokens.holds(&(name.start.saturating_sub(3)..name.start), &["processo"]));
    let numbers = if own.is_empty() {
        edital.filter_map(|name| number_after(tokens, name.end)).collect()
    } else {
        own
    };
    let mut ballot = Ballot::new();
    for passage in numbers {
        // 5/2025 and 005/2025 are one number.
        let key = tokens.joined(passage.clone()).trim_start_matches('0');
        ballot.add(key, passage.clone(), earliness(4 * passage.start));
    }
    let (_, passage) = ballot.winner(0.1, 1.05)?;
    Some((tokens.written(passage.clone()).split_whitespace().collect(), passage))
}

fn number_after(tokens: &Tokens, name_end: usize) -> Option<Passage> {
    let mut start = (name_end..name_end + 14)
        .find(|&at| !(tokens.is_filler(at) || tokens.is(at, QUALIFIERS)))?;
    let is_announced = (name_end..start).any(|at| tokens.is(at, "n|no|nr|nro|num|numero"));
    // An acronym may come first: "Nº SMS 12/2025", "PMX Nº 12/2025".
    if tokens.is_capitals(start)
        && tokens.word(start).len() <= 7
        && !tokens.opens_line(start)
        && !tokens.is(start, "xx*|lei|art|uasg|cnpj|dia|data|ano|proc*|pa")
    {
        start = (start + 1..start + 8).find(|&at| {
            !(tokens.is_mark(at)
                || tokens.is(at, "n|no")
                || tokens.is_word(at) && tokens.is_glued(at))
        })?;
    }
    let is_year = |at| tokens.number::<u16>(at).is_some_and(|year| (1990..2100).contains(&year));
    let mut end = start + 1;
    for at in start + 1..start + 14 {
        // Letters count only before the year: "080/PMX/2025", but not the end of "02/2025-CPL".
        let is_joined = tokens.is_glued(at)
            || tokens.is_digits(at - 1) && tokens.word(at) == "/"
            || tokens.word(at - 1) == "/" && tokens.is_digits(at);
        if !is_joined
            || tokens.is_mark(at) && !tokens.is(at, "/|.|-")
            || tokens.is_word(at) && (start + 1..at).any(is_year)
        {
            break;
        }
        if tokens.is_digits(at) {
            end = at + 1;
        }
    }
    let has_year = end > start + 1
        && ((start..end).any(is_year)
            || tokens.word(end - 2) == "/" && tokens.word(end - 1).len() == 2);
    let is_date = end == start + 5
        && tokens.word(start).len() <= 2
        && tokens.word(start + 2).len() <= 2
        && tokens.word(start + 1) == tokens.word(start + 3);
    let is_blank =
        tokens.number(start) == Some(0u64) && end <= start + 3 || tokens.is(start - 1, "/|_*");
    let is_serial = is_announced
        && end == start + 1
        && (3..=6).contains(&tokens.word(start).len())
        && !is_year(start)
        && tokens.word(end) != "/";
    (tokens.is_digits(start) && (has_year || is_serial) && !is_date && !is_blank)
        .then_some(start..end)
}
