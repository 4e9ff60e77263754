//! How the winner is chosen.

use serde::{Deserialize, Serialize};

use super::ballot::{Ballot, Stated, earliness};
use super::ticks;
use super::tokens::Tokens;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Criterion {
    LowestPrice,
    HighestDiscount,
    TechniqueAndPrice,
    BestTechnique,
    HighestBid,
    HighestReturn,
}

const NAMES: [(&str, Criterion); 8] = [
    ("menor preco|precos|valor|taxa", Criterion::LowestPrice),
    ("menor percentual taxa", Criterion::LowestPrice),
    ("maior percentual|porcentagem|indice|taxa? desconto*", Criterion::HighestDiscount),
    ("tecnica preco", Criterion::TechniqueAndPrice),
    ("melhor tecnica preco", Criterion::TechniqueAndPrice),
    ("melhor tecnica", Criterion::BestTechnique),
    ("maior lance|oferta|preco|outorga", Criterion::HighestBid),
    ("maior retorno economico", Criterion::HighestReturn),
];

pub fn find(tokens: &Tokens) -> Option<Stated<Criterion>> {
    let mentions = tokens.find_each(0..tokens.len(), &NAMES);
    let mut ballot = Ballot::new();
    for (index, (passage, criterion)) in mentions.iter().enumerate() {
        let at = passage.start;
        // "Menor preço ou maior desconto" is a model's wording, and chooses neither.
        let mut beside = mentions[index.saturating_sub(1)..].iter().take(3);
        let is_listed = beside.any(|(other, rival)| {
            let gap = passage.end.min(other.end)..at.max(other.start);
            rival != criterion
                && !tokens.is_declined(other.start)
                && gap.len() <= 6
                && tokens.holds(&gap, &["ou|/"])
        });
        let is_refused = ticks::answer(tokens, passage.end).is_some_and(|(is_yes, _)| !is_yes)
            && tokens.is(passage.end, ":|?");
        if tokens.is_declined(at) || is_refused || is_listed && !tokens.is_ticked(at) {
            continue;
        }
        let is_announced =
            tokens.holds(&(at.saturating_sub(12)..at), &["criterio|tipo|julgamento"]);
        let weight = if tokens.is_ticked(at) {
            4.0
        } else if is_announced && !tokens.is_supposed(at) {
            3.0
        } else if at < 1_000 && *criterion != Criterion::HighestBid {
            1.0
        } else {
            0.0
        };
        // A discount is often called the way to the lowest price, and is then what bidders offer.
        let is_means = *criterion == Criterion::LowestPrice
            && mentions.get(index + 1).is_some_and(|(next, it)| {
                *it == Criterion::HighestDiscount
                    && next.start < passage.end + 10
                    && !tokens.is_declined(next.start)
            });
        if !is_means {
            ballot.add(*criterion, passage.clone(), weight * earliness(at));
        }
    }
    ballot.winner(0.05, 1.3)
}
