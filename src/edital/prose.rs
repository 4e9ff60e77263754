//! Tells a notice from other Portuguese text.
//!
//! An objeto names a thing, or says that it is bought. News, a story or a chat may use its very
//! words, but in a sentence with a subject and a verb, and with no word of buying.

use super::tokens::Tokens;
use crate::text::Words;

const BUYING: &str = "aquisicao aquisicoes adquirir contratacao contratacoes contratar contrato compra compras \
    fornecimento fornecer prestacao locacao credenciamento licitacao licitatorio pregao dispensa inexigibilidade \
    edital objeto objetivo registro srp servico servicos execucao concessao manutencao inscricao pagamento \
    despesa despesas empenho solicitacao solicito solicitamos requisicao termo aditivo convenio atender \
    atendimento demanda necessidades destinado destinados destinada destinadas referente presente";
/// What people type to try a page.
const TRIAL: &str = "teste testes testando testar test testing exemplo ola oi alo hello bom boa dia tarde noite \
    asdf asdfg qwerty abc xxx texto lorem ipsum um uma o a e de do isto isso apenas so novo meu sistema \
    edital objeto licitacao";
/// How a sentence opens, and a name of goods does not.
const SUBJECTS: &str = "o a os as um uma eu ele ela eles elas nos voce voces meu minha meus minhas nosso nossa \
    hoje ontem amanha quando como onde qual quais quem quanto que porque se nao ola oi era havia isso isto";
const VERBS: &str = "foi foram era eram estava estavam estou sou somos fui vou vamos vai vao disse fez quero \
    gosto gostaria acho tenho tinha houve";
/// Endings of verbs in the past, and of "we".
const VERB_ENDINGS: [&str; 8] = ["ou", "iu", "aram", "eram", "iram", "avam", "amos", "emos"];
/// How a supplier opens when he says what he sells.
const SPEAKER: &str = "eu nos minha nossa empresa loja firma a o e sou somos uma um tenho temos vendo vendemos \
    vende faco fazemos faz presto prestamos presta forneco fornecemos fornece trabalho trabalhamos trabalha \
    atuo atuamos atua com de em na no tambem";
/// An objeto with no stock opening shows what it is within this many bytes.
const OPENING_BYTES: usize = 600;

fn opening(text: &str) -> Tokens<'_> {
    Tokens::new(
        (0..=OPENING_BYTES.min(text.len())).rev().find_map(|end| text.get(..end)).unwrap_or(text),
    )
}

fn has(tokens: &Tokens, list: &str) -> bool {
    (0..tokens.len()).any(|at| tokens.is(at, list))
}

pub fn mentions_purchase(text: &str) -> bool {
    has(&opening(text), BUYING)
}

/// `foreign` tells that its words and their pairs are unlike a notice's, and `recognised` that the
/// model sees an area in it all the same.
pub fn is_other_prose(text: &str, foreign: bool, recognised: bool) -> bool {
    let tokens = opening(text);
    let is_verb = |at: usize| {
        let word = tokens.word(at);
        tokens.is(at, VERBS)
            || VERB_ENDINGS.iter().any(|end| word.len() > end.len() + 2 && word.ends_with(end))
    };
    let is_sentence =
        || tokens.len() >= 4 && (tokens.is(0, SUBJECTS) || (0..tokens.len()).any(is_verb));
    let is_trial = (0..tokens.len()).all(|at| tokens.is(at, TRIAL));
    is_trial || !has(&tokens, BUYING) && (foreign && !recognised || is_sentence())
}

/// "Pneus", of "Eu vendo pneus".
pub fn without_speaker(text: &str) -> &str {
    let (mut words, mut word) = (Words::new(text), String::new());
    while let Some(span) = words.next_into(&mut word) {
        if !SPEAKER.split(' ').any(|known| known == word) {
            return &text[span.start..];
        }
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sentences_and_trial_words_are_no_notices() {
        for text in [
            "Teste 123",
            "olá, bom dia",
            "O arroz ficou mais caro",
            "Pneus furaram na estrada ontem",
        ] {
            assert!(is_other_prose(text, false, true), "{text}");
        }
    }

    #[test]
    fn names_of_goods_and_sentences_that_buy_are_notices() {
        for text in
            ["Teste de gravidez", "Pneus e câmaras de ar", "A escola precisa da compra de arroz"]
        {
            assert!(!is_other_prose(text, false, true), "{text}");
        }
    }

    #[test]
    fn strange_words_are_a_notice_only_if_the_model_sees_an_area_in_them() {
        assert_eq!(
            [true, false].map(|seen| is_other_prose("Xilazinas 2%", true, seen)),
            [false, true]
        );
    }
}
