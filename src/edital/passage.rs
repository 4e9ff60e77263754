//! Where a statement of the objeto begins and ends.

use std::ops::Range;

use super::tokens::Tokens;

const MAX_WORDS: usize = 75;
const MAX_LEAD_IN: usize = 40;
/// Before this many words a passage has not yet said what is bought, so only a full stop or a
/// cover's label ends it.
const LEAST_WORDS: usize = 4;

/// Words that lead up to a statement: "do presente pregão é a escolha da proposta mais vantajosa para".
const LEAD_IN: &str = "a o as os e de da do desta deste dessa desse na no em para por como com se \
    presente objeto objetivo finalidade tem ter tendo constitui consiste sera visa visando trata destina \
    licitacao licitatorio pregao eletronico eletronica presencial procedimento certame dispensa direta aviso \
    edital processo concorrencia tomada convite chamada chamamento publica publico inexigibilidade termo \
    referencia instrumento convocatorio contrato srp escolha selecao selecionar proposta propostas mais \
    vantajosa vantajosas administracao lote unico definicao descricao resumido sucinta clausula primeira";
/// Words that open a field of a cover, or the next section.
const LABELS: &str = "valor data criterio modalidade tipo local horario abertura sessao modo processo \
    contratante orgao prazo observacao observacoes participacao preferencia endereco inicio recebimento \
    fundamento justificativa periodo natureza regime link sumario dotacao entrega envio acolhimento plataforma";
/// A footer is known by this many words, and its page ends within `FOOTER_REACH` of its start.
const FOOTER_WORDS: usize = 5;
const FOOTER_REACH: usize = 60;

/// The first word from `at` on that does not merely lead up to the statement.
pub fn start(tokens: &Tokens, at: usize) -> usize {
    let leads_in = |&at: &usize| {
        // "Objeto da contratação" names the procedure; "é a contratação de" starts the statement.
        let procedure = tokens.is(at, "contratacao compra")
            && tokens.follows(at, 1, "da desta presente de")
            && !tokens.is(at + 1, "de");
        procedure || tokens.is(at, LEAD_IN)
    };
    (at..at + MAX_LEAD_IN).find(|at| !leads_in(at)).unwrap_or(at)
}

/// The word after the statement's last.
pub fn end(tokens: &Tokens, start: usize) -> usize {
    let limit = tokens.len().min(start + MAX_WORDS);
    let ends = |&at: &usize| {
        ends_sentence(tokens, at)
            || opens_field(tokens, at)
            || (at - start >= LEAST_WORDS && refers_elsewhere(tokens, at))
    };
    (start + 1..limit).find(ends).unwrap_or(limit)
}

/// The statement's bytes, with the number or bracket that may close it: "no ano de 2025".
pub fn bytes(tokens: &Tokens, words: Range<usize>) -> Range<usize> {
    let gap = tokens.gap(words.end);
    let tail = &gap[..full_stop(gap).or(gap.rfind(',')).unwrap_or(gap.len())];
    let closes = |c: char| c == ')' || (c.is_ascii_digit() && tail.len() < gap.len());
    let span = tokens.span(words);
    span.start..span.end + tail.rfind(closes).map_or(0, |last| last + 1)
}

/// The statement up to the page's footer, if that interrupts it. A footer starts a line just before
/// the page ends, and stands on other pages after other words.
#[cold]
pub fn before_footer(tokens: &Tokens, words: Range<usize>) -> Range<usize> {
    let is_footer = |&at: &usize| {
        let repeats = |&other: &usize| {
            tokens.word(other - 1) != tokens.word(at - 1)
                && (0..FOOTER_WORDS).all(|next| tokens.word(other + next) == tokens.word(at + next))
        };
        tokens.gap(at).contains('\n')
            && (at..at + FOOTER_REACH).any(|next| tokens.gap(next).contains('\u{c}'))
            && (1..tokens.len()).filter(repeats).nth(1).is_some()
    };
    let Some(footer) = (words.start + LEAST_WORDS..words.end).find(is_footer) else { return words };
    words.start..footer - usize::from(tokens.follows(footer, 1, "de do da dos das e para"))
}

/// "2. Dos prazos", "3 – DA ENTREGA".
pub fn opens_section(tokens: &Tokens, at: usize) -> bool {
    if !matches!(tokens.word(at), "do" | "da" | "dos" | "das") {
        return false;
    }
    let number = tokens.gap(at).trim_end().strip_suffix(['.', '-', '–', ')']).map(str::trim_end);
    let before = number.and_then(|number| number.strip_suffix(|c: char| c.is_ascii_digit()));
    before.is_some_and(|before| before.ends_with(char::is_whitespace))
}

/// Whether a row of dots, as in a table of contents, comes before this word.
pub fn after_leader(tokens: &Tokens, at: usize) -> bool {
    tokens.gap(at).bytes().filter(|&byte| byte == b'.').count() > 6
}

fn ends_sentence(tokens: &Tokens, at: usize) -> bool {
    let abbreviated = tokens.word(at - 1).len() == 1
        || tokens.follows(at, 1, "no art av dr dra sr sra prof profa etc ltda ref mat serv sec mun esp exp equip aprox pe sto sta");
    full_stop(tokens.gap(at))
        .is_some_and(|place| place > 0 || !abbreviated || tokens.gap(at).len() > 4)
}

/// The first full stop that does not stand inside a number or an address.
fn full_stop(gap: &str) -> Option<usize> {
    let bytes = gap.as_bytes();
    (0..bytes.len()).find(|&at| {
        bytes[at] == b'.' && bytes.get(at + 1).is_some_and(|next| !next.is_ascii_digit())
    })
}

/// "Valor estimado:", "Data da sessão", "Critério de julgamento".
pub fn opens_field(tokens: &Tokens, at: usize) -> bool {
    if !tokens.is(at, LABELS)
        || tokens.gap(at).contains('(')
        || tokens.follows(at, 1, "de do da o a no na pelo por um em e com")
    {
        return false;
    }
    let stock = tokens.is(at + 1, "total estimado global maximo")
        || tokens.is(at + 2, "sessao julgamento abertura disputa");
    stock || (1..=4).any(|next| tokens.gap(at + next).trim_start().starts_with(':'))
}

/// "Conforme condições", "de acordo com", "nos termos": the rest only points at the annexes.
fn refers_elsewhere(tokens: &Tokens, at: usize) -> bool {
    match tokens.word(at) {
        "conforme" | "consoante" | "observadas" | "observados" => true,
        "de" => tokens.is(at + 1, "acordo"),
        "nos" | "nas" | "em" => tokens.is(at + 1, "termos condicoes conformidade"),
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The statement after a text's first word.
    fn statement(text: &str) -> &str {
        let tokens = Tokens::new(text);
        let start = start(&tokens, 1);
        &text[bytes(&tokens, start..end(&tokens, start))]
    }

    #[test]
    fn it_starts_after_the_lead_in() {
        let text = "Objeto da presente contratação é a escolha da proposta mais vantajosa para a contratação de vigias";
        assert_eq!(statement(text), "contratação de vigias");
    }

    #[test]
    fn it_ends_at_a_full_stop_a_field_or_a_reference() {
        for rest in [
            ". Os lances",
            "\nValor estimado R$ 9,00",
            "\nLocal: sede",
            ", conforme o anexo",
            " nos termos da lei",
        ] {
            assert_eq!(
                statement(&format!("Objeto: compra de pneus novos{rest}")),
                "compra de pneus novos"
            );
        }
    }

    #[test]
    fn abbreviations_and_numbers_end_nothing() {
        let wanted = "reforma da escola Prof. Ana na Av. Um, com 1.200 metros, no ano de 2031";
        assert_eq!(statement(&format!("Objeto: {wanted}. Outra frase")), wanted);
    }
}
