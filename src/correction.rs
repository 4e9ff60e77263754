//! Which texts does a person's correction apply to?

use crate::text::fold;

/// What may stand around "objeto" in the label before one: "1. Descrição do objeto da compra:".
const BEFORE_OBJETO: &[&str] = &["do", "descricao", "resumo"];
const AFTER_OBJETO: &[&str] = &["da", "resumido", "compra", "licitacao", "contratacao"];

/// The words of an objeto that any edital could have.
const STOCK: &str = "o a e de do da dos das para por no na em objeto presente licitacao pregao \
    escolha proposta mais vantajosa sistema registro preco precos futura futuras eventual eventuais \
    aquisicao aquisicoes compra contratacao empresa especializada fornecimento parcelado prestacao \
    servico servicos bens itens produtos materiais diversos";
/// Where an objeto stops naming what is bought, and starts to refer to the edital.
const REFERENCES: &[&str] = &["conforme", "acordo", "termos", "descritos", "especificados"];

/// The same for two texts that differ only in case, accents, spacing, punctuation or a leading
/// "Objeto:". A blank text has none. Keys are stored, so that of a given text must never change.
#[cold]
pub fn key(text: &str) -> Option<u64> {
    let folded = fold(text);
    let letters = words(&folded).skip(label_length(&folded)).flat_map(str::bytes);
    hash(letters).or_else(|| hash(folded.split_whitespace().flat_map(str::bytes)))
}

/// Whether an objeto is only stock wording, so that editais which share it may buy anything.
#[cold]
pub fn is_stock_phrase(objeto: &str) -> bool {
    words(&fold(objeto))
        .take_while(|word| !REFERENCES.contains(word))
        .all(|word| is_number(word) || STOCK.split(' ').any(|stock| stock == word))
}

fn words(folded: &str) -> impl Iterator<Item = &str> {
    folded
        .split(|c: char| !c.is_alphabetic() && !c.is_ascii_digit())
        .filter(|word| !word.is_empty())
}

fn is_number(word: &str) -> bool {
    word.bytes().all(|byte| byte.is_ascii_digit())
}

/// How many of the first words only announce the objeto.
#[cold]
fn label_length(folded: &str) -> usize {
    let before =
        words(folded).take_while(|word| is_number(word) || BEFORE_OBJETO.contains(word)).count();
    let mut rest = words(folded).skip(before);
    if rest.next() != Some("objeto") {
        return 0;
    }
    // "Objeto: compra de pneus" keeps its "compra", which "Objeto da compra: pneus" does not.
    let label = folded.split_once(':').map_or("", |(label, _)| label);
    let mut after = words(label).skip(before + 1);
    let is_longer = after.all(|word| AFTER_OBJETO.contains(&word));
    (before + 1).max(if is_longer { words(label).count() } else { 0 })
}

/// FNV-1a, of at least one byte.
fn hash(bytes: impl Iterator<Item = u8>) -> Option<u64> {
    bytes.fold(None, |hash, byte| {
        Some(
            (hash.unwrap_or(0xcbf2_9ce4_8422_2325) ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3),
        )
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spellings_of_a_text_have_one_key() {
        for text in [
            "COMPRA DE PNEUS E CAMARAS.",
            "Objeto: compra de pneus e câmaras",
            "1. DO OBJETO - Compra de pneus\r\ne câ-\nmaras;",
            "Descrição do objeto da compra: “compra de pneus e câmaras”",
        ] {
            assert_eq!(key(text), key("Compra de pneus e câmaras"), "{text}");
        }
    }

    #[test]
    fn other_words_or_numbers_make_another_key() {
        assert_ne!(key("Pneus aro 14"), key("Pneus aro 15"));
        assert_ne!(key("10 pneus"), key("20 pneus"));
        assert_ne!(key("Objeto de arte: busto"), key("busto"));
        assert_ne!(key("🚜"), key("🧼"));
        assert_eq!(key(" \n"), None);
    }

    #[test]
    fn a_stored_key_stays_valid() {
        // FNV's published value for "foobar".
        assert_eq!(key("Objeto: Fóo, bar."), Some(0x8594_4171_f739_67e8));
    }

    #[test]
    fn a_stock_phrase_names_no_goods_before_it_refers_to_the_edital() {
        assert!(is_stock_phrase("Registro de preços para eventual compra, conforme o Anexo I."));
        assert!(is_stock_phrase("Contratação de serviços, de acordo com o termo de referência"));
        assert!(!is_stock_phrase("Registro de preços para compra de pneus, conforme o Anexo I."));
    }
}
