//! Whether a text says what is bought, as far as can be told with no model.

use std::collections::HashSet;

use crate::edital::{self, Basis};
use crate::text::fold;

/// How words that announce a purchase begin.
const PURCHASES: &str = "aquisic compra contratac fornecimento prestacao locacao execucao construcao \
    reforma manutencao registro credenciamento objeto";
/// How words begin that any objeto may have, and that so tell none from another.
const COMMON: &str = "empresa especializ preco futur eventua servico para presente licitac pregao \
    eletronic escolha proposta vantajosa parcelad visando pessoa juridica formacao sistema selecao \
    objetiv tendo dispensa menor item itens lote materia divers";
/// From here on an objeto says who it is for, which unrelated editais of one buyer share.
const TRAILERS: &str =
    "atender atendimento destinad conforme necessidade secretaria municip prefeitura";

/// How plainly a text says what is bought, least first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Clarity {
    Absent,
    /// Some passage reads like a purchase.
    Guessed,
    /// The text calls a passage its objeto, or is short and is one.
    Stated,
}

pub struct Objeto {
    pub clarity: Clarity,
    /// The stems of its first few telling words.
    goods: HashSet<String>,
}

impl Objeto {
    pub fn of(text: &str) -> Self {
        let found = edital::find(text, &mut |_| Vec::new());
        let passage = fold(&text[found.passage]);
        let words = || passage.split(|c: char| !c.is_alphabetic()).filter(|word| word.len() > 3);
        let is_among =
            |list: &str, word: &str| list.split_whitespace().any(|stem| word.starts_with(stem));
        let clarity = match found.basis {
            Basis::Stated => Clarity::Stated,
            Basis::Whole if words().take(12).any(|word| is_among(PURCHASES, word)) => {
                Clarity::Stated
            }
            Basis::Guessed => Clarity::Guessed,
            Basis::Whole | Basis::Missing => Clarity::Absent,
        };
        let telling = words().filter(|word| !is_among(PURCHASES, word) && !is_among(COMMON, word));
        let goods = telling
            .skip_while(|word| is_among(TRAILERS, word))
            .take_while(|word| !is_among(TRAILERS, word))
            .take(8);
        Self { clarity, goods: goods.map(|word| word.chars().take(4).collect()).collect() }
    }

    pub fn is_same(&self, other: &Self) -> bool {
        !self.goods.is_empty() && self.goods == other.goods
    }

    /// From 0 to 1: the share of the shorter objeto's goods that the other names too.
    pub fn likeness(&self, other: &Self) -> f32 {
        let shared = self.goods.intersection(&other.goods).count();
        shared as f32 / self.goods.len().min(other.goods.len()).max(1) as f32
    }
}
