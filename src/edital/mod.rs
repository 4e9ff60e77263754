//! Finds the objeto in a whole document.
//!
//! It reads only folded words and the punctuation between them. Capitals and line breaks vary
//! with whatever extracted the text, so nothing depends on them.

mod candidates;
mod items;
mod passage;
mod prose;
mod tokens;

use std::ops::Range;

pub use items::{item_shares, names_no_goods};
pub use prose::{is_other_prose, mentions_purchase, without_speaker};

use candidates::{Candidate, Cue};
use tokens::Tokens;

/// A text with more words is never taken whole. The longest real objetos have about 420.
pub const DOCUMENT_WORDS: usize = 450;
/// A shorter text is searched only if this many words come before it announces an objeto.
const PREAMBLE_WORDS: usize = 8;
/// Later mentions are annexes repeating themselves.
const MAX_CANDIDATES: usize = 200;
/// How many of the best-placed candidates the model is asked about.
const SHORTLIST: usize = 8;
/// What is classified of a document with no objeto.
const OPENING_WORDS: usize = 40;

/// Gives the chance of each class for a passage.
pub type Predict<'a> = &'a mut dyn FnMut(&str) -> Vec<f32>;

pub struct Found {
    /// In bytes.
    pub passage: Range<usize>,
    pub basis: Basis,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Basis {
    /// The text is itself an objeto.
    Whole,
    /// The document says that this is its objeto.
    Stated,
    /// It reads like a purchase, but the document does not call it the objeto.
    Guessed,
    /// There is no objeto: the passage is only the opening, or a stock phrase that names nothing.
    Missing,
}

impl Found {
    pub fn whole(text: &str) -> Self {
        Self { passage: 0..text.len(), basis: Basis::Whole }
    }
}

pub fn find(text: &str, predict: Predict) -> Found {
    // Words take two bytes at least. Most notices leave here, without being split twice.
    if text.len() < 2 * DOCUMENT_WORDS && !may_announce(text) {
        return Found::whole(text);
    }
    let tokens = Tokens::new(text);
    if tokens.len() <= DOCUMENT_WORDS && !opens_with_preamble(&tokens) {
        return Found::whole(text);
    }
    let candidates = candidates::find(&tokens, MAX_CANDIDATES);
    let Some(Candidate { words, cue, .. }) = choose(text, candidates, predict) else {
        return Found { passage: tokens.span(0..OPENING_WORDS), basis: Basis::Missing };
    };
    let basis = match cue {
        _ if items::names_nothing(&tokens, words.clone()) => Basis::Missing,
        Cue::None => Basis::Guessed,
        _ => Basis::Stated,
    };
    Found { passage: passage::bytes(&tokens, passage::before_footer(&tokens, words)), basis }
}

/// Whether a text states an objeto after a cover or a preamble, as no list of objetos does.
pub fn is_edital(text: &str) -> bool {
    opens_with_preamble(&Tokens::new(text))
}

/// Whether "objeto", "objetivo" or "torna público" may stand anywhere but at the very start.
fn may_announce(text: &str) -> bool {
    let rest = text.as_bytes().get(PREAMBLE_WORDS..).unwrap_or_default();
    let from = |skip| rest.get(skip..).unwrap_or_default().iter().map(|byte| byte | 0x20);
    // No early exit and no branch, so that the compiler tests sixteen places at once.
    from(0).zip(from(1)).zip(from(2)).zip(from(3)).fold(false, |found, (((a, b), c), d)| {
        let is = |word: &[u8; 4]| (a == word[0]) & (b == word[1]) & (c == word[2]) & (d == word[3]);
        found | is(b"bjet") | is(b"torn")
    })
}

/// Whether a text is an aviso, a cover or a set of clauses, rather than an objeto from its first word.
fn opens_with_preamble(tokens: &Tokens) -> bool {
    let opens_as_objeto = (0..PREAMBLE_WORDS)
        .any(|at| tokens.word(at) == "objeto" || candidates::opens_purchase(tokens, at));
    let before_objeto = (0..tokens.len()).take_while(|&at| tokens.word(at) != "objeto");
    let is_laid_out = || {
        before_objeto.filter(|&at| passage::opens_field(tokens, at)).nth(1).is_some()
            || (1..tokens.len()).any(|at| passage::opens_section(tokens, at))
    };
    let is_announced = |from: usize| {
        let first = candidates::find(tokens, 1).pop();
        first.is_some_and(|first| first.cue != Cue::None && first.announced_at >= from)
    };
    !opens_as_objeto && is_announced(PREAMBLE_WORDS) || is_laid_out() && is_announced(0)
}

/// Adds to each candidate's merit how clearly it names a purchase, and how well another agrees:
/// an edital states its objeto on the cover, in a clause and again in its annexes.
#[cold]
fn choose(text: &str, mut candidates: Vec<Candidate>, predict: Predict) -> Option<Candidate> {
    let mut shortlist = Vec::new();
    while shortlist.len() < SHORTLIST {
        let Some(best) = highest(candidates.iter().map(|candidate| candidate.merit)) else { break };
        let candidate = candidates.remove(best);
        candidates.retain(|other| {
            other.passage.end <= candidate.passage.start
                || other.passage.start >= candidate.passage.end
        });
        let chances = predict(&text[candidate.passage.clone()]);
        shortlist.push((candidate, chances));
    }
    let weigh = |(place, (candidate, chances)): (usize, &(Candidate, Vec<f32>))| {
        let others = shortlist.iter().enumerate().filter(|(other, _)| *other != place);
        let agreements = others
            .map(|(_, (_, other))| chances.iter().zip(other).map(|(a, b)| a * b).sum::<f32>());
        candidate.merit + chances.iter().fold(0.0, |a, b| b.max(a)) + agreements.fold(0.0, f32::max)
    };
    let best = highest(shortlist.iter().enumerate().map(weigh))?;
    Some(shortlist.swap_remove(best).0)
}

/// The place of the first highest value.
fn highest(values: impl Iterator<Item = f32>) -> Option<usize> {
    values
        .enumerate()
        .reduce(|best, next| if next.1 > best.1 { next } else { best })
        .map(|(place, _)| place)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The model is sure of tyres, and of nothing else.
    fn found(text: &str) -> (Basis, &str) {
        let mut predict =
            |passage: &str| if passage.contains("pneus") { vec![1.0, 0.0] } else { vec![0.3, 0.3] };
        let Found { passage, basis } = find(text, &mut predict);
        (basis, &text[passage])
    }

    fn document(opening: &str) -> String {
        format!("{opening} {}", "Os prazos correm em dias úteis. ".repeat(DOCUMENT_WORDS / 5))
    }

    #[test]
    fn a_short_text_is_its_own_objeto_unless_a_preamble_announces_one() {
        assert_eq!(found("Objeto: compra de pneus. Prazo: já").0, Basis::Whole);
        let aviso =
            "A Câmara de Vila Exemplo avisa a todos os interessados. Objeto: compra de pneus. Fim";
        assert_eq!(found(aviso), (Basis::Stated, "compra de pneus"));
    }

    #[test]
    fn a_cover_or_a_clause_gives_its_objeto_however_early() {
        for text in [
            "Órgão: Câmara\nModalidade: Pregão\nObjeto: compra de pneus novos\nEntrega de propostas: hoje",
            "TERMO DE REFERÊNCIA 1. DO OBJETO: 1.1 compra de pneus novos. 2. DOS PRAZOS: um ano",
            "Ata do pregão de número um da Vila Exemplo. Compra emergencial: Não. Objeto da compra: compra de pneus novos.",
        ] {
            assert_eq!(found(text), (Basis::Stated, "compra de pneus novos"));
        }
    }

    #[test]
    fn a_stock_phrase_is_no_objeto_and_a_footer_no_part_of_one() {
        let stock =
            "Objeto: registro de preços para futura e eventual aquisição, conforme o anexo.";
        assert_eq!(found(&document(stock)).0, Basis::Missing);
        let footer = "\nModelo aprovado pela consultoria da vila\n\u{c}";
        let pages =
            format!("Capa{footer}Objeto: compra de pneus novos do{footer}trator. Prazos{footer}");
        assert_eq!(found(&document(&pages)).1, "compra de pneus novos");
    }

    #[test]
    fn a_document_states_implies_or_lacks_its_objeto() {
        assert_eq!(
            found(&document("Objeto: compra de pneus.")),
            (Basis::Stated, "compra de pneus")
        );
        assert_eq!(found(&document("Sobre compra de pneus.")), (Basis::Guessed, "compra de pneus"));
        assert_eq!(found(&document("Ata da reunião.")).0, Basis::Missing);
    }

    #[test]
    fn the_model_decides_between_passages_of_equal_merit() {
        let text = document("Objeto: compra de bens diversos. Objeto: compra de pneus novos.");
        assert_eq!(found(&text).1, "compra de pneus novos");
    }
}
