//! The places where a document may state its objeto, each with its merit before the model is asked.

use std::ops::Range;

use super::tokens::{Tokens, has_digit};
use super::{items, passage};

/// How far a preamble's "torna público" reaches, in words.
const PREAMBLE_REACH: usize = 70;
/// How far into a passage its wording is judged.
const HEAD_WORDS: usize = 10;
/// A candidate with less merit is no objeto, even if nothing is better.
const LEAST_MERIT: f32 = 0.0;

/// Words of the clauses that regulate a tender, which an objeto's first words do not use.
const LEGAL: &str = "licitante licitantes pregoeiro pregoeira contratada contratante devera deverao podera \
    poderao sera serao proposta propostas edital habilitacao lance lances julgamento impugnacao sancoes \
    penalidades adjudicacao homologacao art artigo inciso lei decreto anexo anexos clausula quadro preambulo";

/// How a document announces a passage.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cue {
    None,
    /// "Torna público que realizará licitação para…"
    Preamble,
    /// "1. Do objeto"
    Heading,
    /// "Objeto:", "tem por objeto", "o objeto deste pregão é"
    Declaration,
}

pub struct Candidate {
    /// In bytes.
    pub passage: Range<usize>,
    /// The same in words.
    pub words: Range<usize>,
    pub cue: Cue,
    /// The word at which the cue, or else the passage, stands.
    pub announced_at: usize,
    pub merit: f32,
}

/// The first `most`, in the order of the document.
pub fn find(tokens: &Tokens, most: usize) -> Vec<Candidate> {
    let mut candidates = Vec::new();
    let (mut preamble_until, mut read_until) = (0, 0);
    for at in 0..tokens.len() {
        let (cue, start) = match tokens.word(at) {
            "objeto" | "objetivo" | "finalidade" => {
                (cue_of(tokens, at), passage::start(tokens, at + 1))
            }
            "torna" | "tornam" if tokens.is(at + 1, "publico publica se") => {
                preamble_until = at + PREAMBLE_REACH;
                continue;
            }
            _ if at >= read_until && opens_purchase(tokens, at) => {
                (if at < preamble_until { Cue::Preamble } else { Cue::None }, at)
            }
            _ => continue,
        };
        if start >= tokens.len() || (cue == Cue::None && start > at) {
            continue;
        }
        let words = start..passage::end(tokens, start);
        let merit = merit(tokens, cue, words.clone());
        if merit >= LEAST_MERIT {
            // Inside a good passage, "fornecimento de" starts no other. A cover's stray words are not one.
            read_until = if opens_purchase(tokens, start) { words.end } else { read_until };
            candidates.push(Candidate {
                passage: passage::bytes(tokens, words.clone()),
                words,
                cue,
                announced_at: at,
                merit,
            });
        }
        if candidates.len() == most {
            break;
        }
    }
    candidates
}

#[cold]
fn cue_of(tokens: &Tokens, at: usize) -> Cue {
    let has =
        tokens.follows(at, 1, "por como") && tokens.follows(at, 2, "tem ter tendo tera possui");
    if has {
        return Cue::Declaration;
    }
    if tokens.word(at) != "objeto" {
        return Cue::None;
    }
    let constitutes = (1..=3).any(|distance| tokens.follows(at, distance, "constitui constituem"));
    let is = tokens.follows(at, 1, "o cujo")
        && (1..=8).any(|next| {
            tokens.is(at + next, "e consiste") && at + next < passage::start(tokens, at + 1)
        });
    let in_a_sentence = tokens.follows(at, 1, "o ao do no pelo seu este deste mesmo");
    let heading = if tokens.follows(at, 1, "do") { at - 1 } else { at };
    let heading = if tokens.follows(heading, 1, "especificacao descricao definicao") {
        heading.saturating_sub(2)
    } else {
        heading
    };
    let numbered = has_digit(tokens.gap(heading))
        || tokens.follows(heading, 1, "i ii iii iv primeira segunda");
    let labelled = (1..=4).any(|next| {
        tokens.gap(at + next).trim_start().starts_with(':')
            && at + next <= passage::start(tokens, at + 1)
    });
    if constitutes || is || (labelled && (numbered || !in_a_sentence)) {
        Cue::Declaration
    } else if numbered || (!in_a_sentence && opens_purchase(tokens, passage::start(tokens, at + 1)))
    {
        Cue::Heading
    } else {
        Cue::None
    }
}

/// "Aquisição de", "contratação de", "registro de preços para".
pub fn opens_purchase(tokens: &Tokens, at: usize) -> bool {
    match tokens.word(at) {
        "registro" => {
            tokens.is(at + 2, "preco precos")
                && tokens.is(at + 3, "para visando objetivando futura eventual")
        }
        "aquisicao" | "aquisicoes" | "contratacao" | "compra" | "fornecimento" | "prestacao"
        | "execucao" | "locacao" | "credenciamento" | "construcao" | "reforma" | "concessao"
        | "alienacao" | "assinatura" | "subscricao" => {
            // "Agente de contratação do município" and "prazo de execução de" name no purchase.
            let named =
                !tokens.follows(at, 1, "de da do na") || tokens.follows(at, 2, "precos preco");
            // "Compra emergencial: não" is a field of a form.
            let is_field =
                tokens.gap(at + 2).trim_start().starts_with(':') && !tokens.is(at + 1, "de");
            named
                && !is_field
                && (tokens.is(at + 1, "de parcelada parcelado futura eventual emergencial")
                    || tokens.is(at + 2, "dispensa"))
        }
        _ => false,
    }
}

#[cold]
fn merit(tokens: &Tokens, cue: Cue, words: Range<usize>) -> f32 {
    let announced = match cue {
        Cue::None => 0.0,
        Cue::Preamble => 1.0,
        Cue::Heading => 2.5,
        Cue::Declaration => 3.0,
    };
    let head = words.start..words.end.min(words.start + HEAD_WORDS);
    let worded = match head.clone().position(|at| opens_purchase(tokens, at)) {
        Some(distance) => 2.5 - 0.2 * distance as f32,
        None => 0.0,
    };
    let legal = head.filter(|&at| tokens.is(at, LEGAL)).count() as f32;
    let stub = f32::from(words.len() < 3)
        + 0.5 * f32::from(items::names_nothing(tokens, words.clone()))
        + f32::from(
            passage::after_leader(tokens, words.start) || passage::after_leader(tokens, words.end),
        );
    let depth = (words.start as f32 / 400.0).ln_1p();
    announced + worded - 1.5 * legal - 3.0 * stub - 0.7 * depth
}

#[cfg(test)]
mod tests {
    use super::*;

    fn found(text: &str) -> Vec<Candidate> {
        find(&Tokens::new(text), 10)
    }

    #[test]
    fn each_way_of_announcing_has_its_cue() {
        for (opening, cue) in [
            ("Objeto:", Cue::Declaration),
            ("Este pregão tem por objeto a", Cue::Declaration),
            ("O objeto deste pregão é a", Cue::Declaration),
            ("1. DO OBJETO 1.1.", Cue::Heading),
            ("A Câmara torna público que fará", Cue::Preamble),
            ("Ofício sobre", Cue::None),
        ] {
            let text = format!("{opening} aquisição de pneus novos.");
            let first = &found(&text)[0];
            assert_eq!(
                (first.cue, &text[first.passage.clone()]),
                (cue, "aquisição de pneus novos")
            );
        }
    }

    #[test]
    fn clauses_about_the_objeto_are_no_candidates() {
        assert!(
            found("O licitante descreverá o objeto ofertado ao agente de contratação de plantão.")
                .is_empty()
        );
    }

    #[test]
    fn a_table_of_contents_has_less_merit_than_its_clause() {
        let text = "1. DO OBJETO ........... 3 2. DOS PRAZOS ........... 4 Fim. 1. DO OBJETO 1.1. Compra de pneus novos.";
        let best = found(text).into_iter().max_by(|a, b| a.merit.total_cmp(&b.merit)).unwrap();
        assert_eq!(&text[best.passage], "Compra de pneus novos");
    }
}
